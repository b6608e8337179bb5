"""After `fix` with default options, a positional call that worked in Caffe2 returns the same results or fails.

With no init net, a call is assumed not to feed a duplicate that it does not need to.
"""

from collections import Counter
from typing import NamedTuple

import netclean
from tests.differential.support import ORACLES, are_outputs_preserved
from tests.support.builders.positional_nets import RandomNet
from tests.support.helpers import write_test_file
from tools.runtimes import run_runtime_script


class FixedNet(NamedTuple):
    text: str
    has_init_net: bool
    repairs: list[str]  # for each duplicate input


def fix_net(random_net, is_init_net_visible):
    """Fix `random_net` and return a FixedNet. Its init net is used if `is_init_net_visible` and it is not empty."""
    has_init_net = is_init_net_visible and bool(random_net.weights or random_net.placeholders)
    path = write_test_file("model.pbtxt", random_net.format_net())
    weights = write_test_file("weights.pbtxt", random_net.format_init_net()) if has_init_net else None
    report = netclean.fix(path, weights=weights)
    assert report.files[0].status == "checked"
    findings = [finding for finding in report.findings if finding.rule == "duplicate-input"]
    return FixedNet(path.read_text(), has_init_net, [classify_repair(finding) for finding in findings])


def classify_repair(finding):
    """Return "withheld", "renamed" or "removed": what the fix did to the duplicate input of `finding`."""
    if not finding.fixed:
        return "withheld"
    return "renamed" if "_unused" in finding.action else "removed"


def find_fed_duplicates(random_net, length):
    """Return the indices of the duplicate inputs that a call with `length` values feeds."""
    return [index for index, name in enumerate(random_net.inputs[:length]) if name in random_net.inputs[:index]]


def is_unneeded_duplicate_fed(random_net, length):
    """Return whether the call feeds a duplicate that no data input follows."""
    fed_names = random_net.inputs[:length]
    last_data_index = max((fed_names.index(name) for name in random_net.data if name in fed_names), default=-1)
    return any(index > last_data_index for index in find_fed_duplicates(random_net, length))


def classify_call(random_net, fixed_net, length, expected, actual):
    """Return a label, such as "same results", for a call with `length` values.

    `expected` and `actual` are its outputs before and after the fix. `actual` is None if the call failed.
    """
    if not fixed_net.has_init_net and is_unneeded_duplicate_fed(random_net, length):
        return "outside the assumption"
    if actual is None:
        return "error" if find_fed_duplicates(random_net, length) else "error with no duplicate fed"
    return "same results" if are_outputs_preserved(expected, actual) else "different results"


def test_fix_on_random_nets_never_changes_the_results_of_a_working_call(request):
    net_count = request.config.getoption("--nets")
    first_seed = request.config.getoption("--seed")
    seeds = range(first_seed, first_seed + net_count)
    random_nets = [RandomNet(seed) for seed in seeds]
    fixed_pairs = [[fix_net(random_net, is_visible) for is_visible in (True, False)] for random_net in random_nets]
    requests = [
        {
            "net": random_net.format_net(),
            "init_net": random_net.format_init_net(),
            "fixed_nets": [fixed_net.text for fixed_net in fixed_nets],
            "shapes": [random_net.shapes[name] for name in random_net.inputs],
        }
        for random_net, fixed_nets in zip(random_nets, fixed_pairs, strict=True)
    ]
    responses = run_runtime_script("caffe2", ORACLES / "run_caffe2_positional_calls.py", requests)

    calls = Counter()
    repairs = Counter()
    failures = []
    for seed, random_net, fixed_nets, response in zip(seeds, random_nets, fixed_pairs, responses, strict=True):
        assert "calls" in response, (seed, response)
        assert bool(response["calls"]) == random_net.can_run, seed
        repairs.update((fixed_net.has_init_net, repair) for fixed_net in fixed_nets for repair in fixed_net.repairs)
        for call in response["calls"]:
            for fixed_net, actual in zip(fixed_nets, call["actual"], strict=True):
                result = classify_call(random_net, fixed_net, call["length"], call["expected"], actual)
                calls[result] += 1
                if result in ("different results", "error with no duplicate fed"):
                    failures.append(f"{result}: {seed=}, {fixed_net.has_init_net=}, length={call['length']}")
    print(f"\ncalls: {dict(calls)}\nduplicate inputs by (has_init_net, repair): {dict(repairs)}")
    assert not failures, "\n".join(failures[:20])
    assert calls["same results"] > net_count
    assert repairs[False, "renamed"] == 0
    assert repairs[False, "removed"] > repairs[False, "withheld"] > 0
    assert min(repairs[True, repair] for repair in ("removed", "renamed", "withheld")) > net_count / 10
