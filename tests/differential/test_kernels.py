"""Findings for an onnxruntime target, compared with that release of onnxruntime."""

import math
from pathlib import Path

import pytest

import netclean
from tests.differential.support import (
    ORACLES,
    compare_verdicts,
    compute_outputs,
    copy_to_working_directory,
    run_models,
)
from tests.support.helpers import Fixture, list_reported_rules
from tools.runtimes import run_runtime_script

RELEASES = ["1.16.3", "1.20.1", "1.32.0"]


def generate_models(script_name, request, output_directory):
    """Run an oracle script, and return the models that it wrote to `output_directory`."""
    run_runtime_script("onnx", ORACLES / script_name, request)
    return sorted(output_directory.glob("*.onnx"))


@pytest.fixture(scope="module")
def variants(tmp_path_factory, pytestconfig):
    """Return the paths of the random ONNX models that onnx_variants.py generates from the --seed option."""
    directory = tmp_path_factory.mktemp("variants")
    request = {"directory": directory, "count": 1500, "seed": pytestconfig.getoption("seed")}
    return generate_models("onnx_variants.py", request, directory)


def fix_and_compare(paths, release, **run_options):
    """Fix the models for `release` of onnxruntime, run them in that release, and return a VerdictComparison."""
    files = netclean.fix(*paths, target=f"onnxruntime=={release}").files
    errors = [response.get("error") for response in run_models(f"onnxruntime-{release}", paths, **run_options)]
    return compare_verdicts(release, paths, [file.exit_code == 0 for file in files], errors)


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("source_fixture", ["onnx_testcases", "variants"])
def test_target_verdicts_match_runtime(request, source_fixture, release):
    """A model that has test inputs is run on them. Any other model is only loaded."""
    original_paths = request.getfixturevalue(source_fixture)
    paths = copy_to_working_directory(original_paths)
    comparison = fix_and_compare(paths, release, load_only=True, data=original_paths[0].parent)
    assert comparison.false_positives == []
    assert len(comparison.false_negatives) < 0.01 * comparison.accepted_count, comparison.false_negatives


@pytest.mark.parametrize("release", RELEASES)
def test_target_verdicts_on_unsupported_options_match_runtime(release):
    comparison = fix_and_compare(generate_models("onnx_settings.py", Path.cwd(), Path.cwd()), release)
    assert comparison.false_positives == []
    assert comparison.false_negatives == {}


@pytest.mark.parametrize("release", RELEASES)
def test_cast_insertion_with_missing_kernel_makes_model_load(variants, release):
    paths = copy_to_working_directory(variants)
    files = netclean.fix(*paths, target=f"onnxruntime=={release}", unsafe_fixes=True).files
    fixed_paths = [file.path for file in files if file.exit_code == 0 and "missing-kernel" in list_reported_rules(file)]
    print(f"{release}: casts repaired {len(fixed_paths)} of {len(paths)}")
    assert len(fixed_paths) > 50
    compute_outputs(f"onnxruntime-{release}", fixed_paths, load_only=True)


@pytest.mark.parametrize("release", RELEASES)
def test_cast_insertion_with_missing_kernel_computes_expected_outputs(release):
    path = Fixture("onnx/missing-kernel").write_model_files("model", as_binary=True)
    assert "Could not find an implementation" in run_models(f"onnxruntime-{release}", [path])[0]["error"]
    assert netclean.fix(path, target=f"onnxruntime=={release}", unsafe_fixes=True).ok
    expected = [math.atan(math.sinh(math.atan(x))) for x in (1, 2)]
    assert compute_outputs(f"onnxruntime-{release}", [path]) == [[pytest.approx(expected)]]
