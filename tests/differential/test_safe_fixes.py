"""After one random mutation, `fix` followed by `fix --prune` neither breaks a working caller nor hides the defect."""

import random
import shutil
import zlib
from collections import Counter
from itertools import batched
from pathlib import Path
from typing import NamedTuple

import pytest

import netclean
from tests.differential.support import (
    are_outputs_preserved,
    get_oracle_script,
    list_outputs,
    load_default_model,
    read_input_types,
)
from tests.mutation import seed_models
from tests.mutation.graph_mutations import GRAPH_MUTATIONS, corrupt_input_name
from tests.mutation.mutators import MUTATORS, Caffe2Mutator
from tests.support.helpers import read_directory_tree, write_test_file
from tools.runtimes import run_runtime_script


class FixedMutant(NamedTuple):
    description: str
    seed_model: seed_models.SeedModel
    mutant_path: Path
    fixed_path: Path
    is_detectable: bool  # whether the mutated file contains evidence of the mutation
    is_ok: bool  # whether both runs of `fix` exited with 0


class ModelCall(NamedTuple):
    seed_model: seed_models.SeedModel
    path: Path  # of the seed model, or of a model derived from it
    feeds: list


def copy_seed_model(seed_model, output_directory):
    """Copy the directory of `seed_model` to `output_directory`, and return the path of the copy's model file."""
    shutil.copytree(seed_model.path.parent, output_directory)
    return Path(output_directory, seed_model.path.name)


def build_feeds(path, is_positional):
    """Return a (name, data seed) pair for each input up to the last data input.

    The seed depends on the input's index if `is_positional`, and otherwise on its name. A weight's seed is None, which
    makes the oracle feed the stored value.
    """
    graph = load_default_model(path).graphs[0]
    names = [port.name for port in graph.inputs]
    weight_names = {weight.name for weight in graph.weights}
    data_indices = [names.index(name) for name in names if name not in weight_names and "blobs_queue" not in name]
    feeds = []
    for index, name in enumerate(names[: max(data_indices, default=-1) + 1]):
        data_seed = index + 1 if is_positional else zlib.crc32(name.encode()) % 1000
        feeds.append((name, None if name in weight_names else data_seed))
    return feeds


def build_call_by_name(seed_model, path):
    """Return a ModelCall of the model at `path` in which the data of each input depends on its name."""
    return ModelCall(seed_model, path, build_feeds(path, is_positional=False))


def run_calls(format, calls):
    """Return the outputs of each ModelCall, or None for a call that fails."""
    requests = [
        {
            "model": call.path.resolve(),
            "inputs": read_input_types(call.path),
            "feeds": call.feeds,
            "shape": call.seed_model.input_shape,
            "check": False,
        }
        for call in calls
    ]
    runtime = seed_models.RUNTIMES[format]
    return list_outputs(run_runtime_script(runtime, get_oracle_script(runtime), requests))


def mutate_and_fix(format, seed_model, seed):
    """Apply the random mutation of `seed` to two copies of `seed_model`, fix the second, and return a FixedMutant."""
    rng = random.Random(seed)
    mutate = rng.choice(GRAPH_MUTATIONS)
    mutator = MUTATORS[format](seed_model.path.read_bytes())
    is_detectable = mutate(rng, mutator)
    mutant_path = write_test_file(copy_seed_model(seed_model, f"{seed}/mutant"), mutator.serialize_model())
    fixed_path = write_test_file(copy_seed_model(seed_model, f"{seed}/fixed"), mutator.serialize_model())
    reports = [netclean.fix(fixed_path), netclean.fix(fixed_path, prune=True)]
    assert [report.files[0].reason for report in reports] == [None, None]
    description = f"{mutate.__name__} in {seed_model.path}, seed {seed}"
    is_ok = all(report.ok for report in reports)
    return FixedMutant(description, seed_model, mutant_path, fixed_path, is_detectable, is_ok)


def index_outputs_by_name(path, outputs):
    """Map the output names of the model at `path` to the oracle's positional `outputs`."""
    names = [port.name for port in load_default_model(path).graphs[0].outputs]
    if path.name == "saved_model.pb":  # the oracle returns the default signature's outputs, sorted by name
        names = sorted({name for name in names if name.startswith("serving_default/")})
    return dict(zip(names, outputs, strict=False))


def classify_fix(mutant, original_outputs, mutant_outputs, fixed_outputs, fixed_outputs_by_name):
    """Return the effect of the fixes on the FixedMutant `mutant`. An outputs parameter is None if its call failed.

    `mutant_outputs` and `fixed_outputs` come from a positional call written for the mutant. `original_outputs` and
    `fixed_outputs_by_name` come from a call that feeds inputs by name.
    """
    did_mutant_run = mutant_outputs is not None
    if did_mutant_run and (fixed_outputs is None or not are_outputs_preserved(mutant_outputs, fixed_outputs)):
        return "caller broken"
    if not mutant.is_ok:
        return "reported"
    if fixed_outputs_by_name is not None:
        expected = index_outputs_by_name(mutant.seed_model.path, original_outputs)
        actual = index_outputs_by_name(mutant.fixed_path, fixed_outputs_by_name)
        if expected.items() <= actual.items():
            return "restored"
    return "defect hidden" if mutant.is_detectable and not did_mutant_run else "undetectable"


@pytest.mark.parametrize("format", MUTATORS)
def test_fix_after_random_mutation_breaks_no_caller_and_hides_no_defect(format, models, request):
    mutant_count = request.config.getoption("--mutants")
    first_seed = request.config.getoption("--seed")
    corpus_models = seed_models.copy_corpus_models(format, models, "real")
    random_models = seed_models.generate_random_models(format, range(first_seed, first_seed + 40), "generated")
    calls = [build_call_by_name(seed_model, seed_model.path) for seed_model in (*corpus_models, *random_models)]
    original_outputs = {call.path: outputs for call, outputs in zip(calls, run_calls(format, calls), strict=True)}
    assert [path for path, outputs in original_outputs.items() if not outputs] == []

    result_counts = Counter()
    mutants_to_run = []
    for seed in range(first_seed, first_seed + mutant_count):
        seed_model = random.Random(-seed).choice(random_models if seed % 2 else corpus_models)
        mutant = mutate_and_fix(format, seed_model, seed)
        is_changed = read_directory_tree(mutant.fixed_path.parent) != read_directory_tree(mutant.mutant_path.parent)
        if mutant.is_ok or is_changed:
            mutants_to_run.append(mutant)
        else:
            result_counts["reported"] += 1

    calls = []
    for mutant in mutants_to_run:
        positional_feeds = build_feeds(mutant.mutant_path, is_positional=True)
        calls += [
            ModelCall(mutant.seed_model, mutant.mutant_path, positional_feeds),
            ModelCall(mutant.seed_model, mutant.fixed_path, positional_feeds),
            build_call_by_name(mutant.seed_model, mutant.fixed_path),
        ]
    failures = []
    for mutant, outputs in zip(mutants_to_run, batched(run_calls(format, calls), 3, strict=True), strict=True):
        result = classify_fix(mutant, original_outputs[mutant.seed_model.path], *outputs)
        result_counts[result] += 1
        if result in ("caller broken", "defect hidden"):
            failures.append(f"{result}: {mutant.description}")
    print(f"\n{format}: {dict(result_counts)}")
    assert not failures, "\n".join(failures)
    assert result_counts["restored"] > mutant_count / 10


@pytest.mark.parametrize("has_init_net", [True, False])
def test_fix_with_mistyped_operand_in_public_net_exits_1_and_changes_nothing(models, has_init_net):
    for seed_model in seed_models.prepare_zoo_nets(models, "zoo")[:3]:
        original_content = seed_model.path.read_bytes()
        if not has_init_net:
            seed_model.path.with_name("init_net.pb").unlink()
        for seed in range(150):
            net = Caffe2Mutator(original_content)
            corrupt_input_name(random.Random(seed), net)
            report = netclean.fix(write_test_file(seed_model.path, net.serialize_model()))
            assert (report.exit_code, report.changed) == (1, False), (seed_model.path, seed)


def corrupt_port_lists(rng, net):
    """Remove some input declarations of the Caffe2Mutator `net`, and add duplicate ports and a dangling output."""
    inputs = net.get_port_names("input")
    outputs = net.get_port_names("output")
    data_input = net.ops[0].input[0]
    last_operands = sorted({op.input[-1] for op in net.ops} & set(inputs))
    for name in {data_input, *rng.sample(last_operands, 3)}:
        inputs.remove(name)
    inputs.insert(rng.randrange(len(inputs)), rng.choice(inputs))
    outputs[:] = ["ghost", *outputs, *outputs]


def test_fix_with_corrupt_port_lists_restores_outputs_of_public_nets(models):
    zoo_nets = seed_models.prepare_zoo_nets(models, "zoo")
    calls = [build_call_by_name(seed_model, seed_model.path) for seed_model in zoo_nets]
    for seed, seed_model in enumerate(zoo_nets * 4):
        net = Caffe2Mutator(seed_model.path.read_bytes())
        corrupt_port_lists(random.Random(seed), net)
        path = write_test_file(copy_seed_model(seed_model, str(seed)), net.serialize_model())
        assert netclean.fix(path).ok
        calls.append(build_call_by_name(seed_model, path))
    outputs = run_calls("caffe2", calls)
    assert all(outputs)
    assert outputs == outputs[: len(zoo_nets)] * 5
