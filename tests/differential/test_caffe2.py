"""Findings and fixes for Caffe2 nets, compared with the Caffe2 runtime."""

import random
import subprocess
from pathlib import Path

import netclean
from tests.differential.support import ORACLES, compute_outputs, fix_repairable_cases, list_outputs, run_models
from tests.support.builders.caffe2 import build_net
from tests.support.builders.caffe2_operators import IMAGE_SHAPE, INVALID_NETS, VALID_NETS
from tests.support.helpers import (
    FIXTURES,
    Fixture,
    compile_text_model,
    list_reported_rules,
    parse_typed_message,
    write_test_file,
)
from tools.runtimes import build_caffe2_cleanup, run_runtime_script


def test_fix_on_repairable_cases_makes_them_run(models):
    cases = fix_repairable_cases(models, "caffe2")
    del cases["all-four"]  # its op types do not exist in Caffe2
    outputs = dict(zip(cases, compute_outputs("caffe2", cases.values()), strict=True))
    assert outputs["data-undeclared"] == outputs["weight-undeclared"] == [[2, 6]]
    assert outputs["ops-out-of-order"] == [[-1, -2]]


def test_fix_on_rejected_fixtures_makes_them_run():
    names = ["all-four", "layout", "data-undeclared", "in-place-input", "typo-in-input", "typo-in-output", "many"]
    paths = [
        Fixture(f"caffe2/{name}").write_model_files(f"{name}{as_binary}", as_binary)
        for name in names
        for as_binary in (False, True)
    ]
    assert all("error" in response for response in run_models("caffe2", paths))
    assert netclean.fix(*paths, unsafe_fixes=True).ok
    outputs = compute_outputs("caffe2", paths)
    assert outputs[::2] == outputs[1::2]


def test_fix_on_demo_makes_it_run():
    for path in (FIXTURES / "demo").glob("*.pbtxt"):
        write_test_file(path.name, path.read_bytes())
    netclean.fix("predict_net.pbtxt")
    [[probabilities]] = compute_outputs("caffe2", ["predict_net.pbtxt"], shape=[1, 1, 8, 8])
    assert len(probabilities) == 10
    assert round(sum(probabilities), 3) == 1


def generate_random_net(rng):
    """Return a binary NetDef in which every input and output name is drawn from eight letters."""

    def choose_names(max_count):
        return " ".join(rng.choices("abcdefgh", k=rng.randint(0, max_count)))

    ops = [f"{choose_names(2)} = Op({choose_names(3)})" for _ in range(rng.randint(1, 6))]
    return compile_text_model(build_net(*ops, inputs=choose_names(5), outputs=choose_names(5)))


def test_as_caffe2_on_random_nets_matches_native_cleanup():
    rng = random.Random(18194)
    nets = [generate_random_net(rng) for _ in range(3000)]
    paths = [write_test_file(f"{index}.pb", data) for index, data in enumerate(nets)]
    subprocess.run([build_caffe2_cleanup(), *[*(path, f"{path}.expected") for path in paths]], check=True)
    assert netclean.fix(*paths, as_caffe2=True).ok
    for path, data in zip(paths, nets, strict=True):
        expected = parse_typed_message("caffe2", "NetDef", Path(f"{path}.expected").read_bytes())
        assert parse_typed_message("caffe2", "NetDef", path.read_bytes()) == expected
        in_memory_net = parse_typed_message("caffe2", "NetDef", data)
        netclean.cleanup_external_inputs_and_outputs(in_memory_net)
        assert in_memory_net == expected


def test_runtime_on_single_op_nets_rejects_only_invalid_ones():
    texts = VALID_NETS | {name: text for name, (_, text) in INVALID_NETS.items()}
    paths = [write_test_file(f"{index}.pb", compile_text_model(text)) for index, text in enumerate(texts.values())]
    responses = zip(texts, run_models("caffe2", paths, shape=IMAGE_SHAPE), strict=True)
    assert {name: response for name, response in responses if ("error" in response) != (name in INVALID_NETS)} == {}


def test_fix_on_predictor_exports_repairs_all_but_missing_parameter():
    exports = {
        "valid": {"outputs": ["y", "z"]},
        "dangling": {"outputs": ["ghost", "y", "y", "z"]},
        "undeclared": {"outputs": ["y", "z"], "undeclared": ["data", "w"]},
        "duplicate": {"outputs": ["y", "y", "z"]},
        "missing-parameter": {"outputs": ["y", "z"], "omitted_parameters": ["rows"]},
    }
    oracle = ORACLES / "export_caffe2.py"
    requests = [{"export": Path(f"{name}.minidb").resolve(), **export} for name, export in exports.items()]
    assert run_runtime_script("caffe2", oracle, requests) == [{}] * len(exports)

    def run_exports(suffix):
        paths = [Path(name + suffix).resolve() for name in exports]
        requests = [{"model": path, "database": path.with_suffix(".minidb")} for path in paths]
        return list_outputs(run_runtime_script("caffe2", oracle, requests))

    for suffix in (".pb", ".minidb"):
        y, z = run_exports(suffix)[0]
        assert run_exports(suffix) == [[y, z], None, None, [y, y, z], None]
        assert set(list_reported_rules(netclean.check(f"valid{suffix}"))) == {"unused-input"}
        reports = [netclean.fix(name + suffix, ignore="unused-input") for name in exports]
        assert [report.ok for report in reports] == [True, True, True, True, False]
        assert not reports[-1].changed
        assert run_exports(suffix) == [[y, z], [y, z], [y, z], [y, y, z], None]
