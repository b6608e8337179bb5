"""Paddle targets and migrations, on programs that one real release exports and another runs."""

import shutil
from pathlib import Path

import pytest

import netclean
from netclean.formats.paddle.release_table import load_releases
from netclean.formats.paddle.schema import SCHEMA
from netclean.ops.catalog import Catalog
from netclean.passes import registry
from tests.differential.support import (
    ORACLES,
    compute_outputs,
    copy_paddle_corpus,
    list_outputs,
    run_models,
    to_approx_outputs,
)
from tests.support.corpus_manifest import copy_model
from tests.support.helpers import write_test_file
from tools.runtimes import run_runtime_script

PIR_MODELS = (
    "pool2d pool3d lp_pool2d expand_as kthvalue repeat_interleave leaky_relu softplus logit pad3d group_norm interp"
)
RELATIVE_TOLERANCE = 1e-6


def export_programs(release, names, pir=False):
    """Export the space-separated programs `names` of export_paddle.py with `release`, and return their paths."""
    directory = Path(release).resolve()
    request = {"pir": pir, "names": names.split(), "directory": directory}
    run_runtime_script(f"paddle-{release}", ORACLES / "export_paddle.py", request)
    return [directory / name / ("m.json" if pir else "m.pdmodel") for name in names.split()]


def assert_migration_restores_outputs(paths, expected_outputs, target, second_release):
    """Assert that `check` reports each program that fails or differs in the release `target`, and that there is one.

    Then fix the programs for `target`, and assert that they compute `expected_outputs` there and in `second_release`.
    """
    expected_outputs = to_approx_outputs(expected_outputs, rel=RELATIVE_TOLERANCE)
    results = zip(paths, list_outputs(run_models(f"paddle-{target}", paths)), expected_outputs, strict=True)
    incompatible_paths = [path for path, actual, expected in results if actual != expected]
    assert incompatible_paths
    assert [path for path in incompatible_paths if netclean.check(path, target=f"paddle=={target}").ok] == []
    assert netclean.fix(*paths, target=f"paddle=={target}").ok
    for release in (target, second_release):
        assert compute_outputs(f"paddle-{release}", paths) == expected_outputs


def test_fix_with_old_trace_attributes_preserves_outputs_across_releases(models):
    path = copy_model(models / "cases/paddle/trace-old-attributes/m.pdmodel", "case")
    assert netclean.fix(path).changed
    for release in ("1.8.5", "2.6.2", "3.3.1"):
        assert compute_outputs(f"paddle-{release}", [path]) == [[[3, 11]]]


def test_pir_downgrade_of_pooling_case_restores_outputs(models):
    paths = [copy_model(models / "cases/paddle/pir-pool-from-3.3/m.json", "case")]
    assert_migration_restores_outputs(paths, compute_outputs("paddle-3.3.1", paths), "3.0.0", "3.3.1")


@pytest.mark.parametrize(
    ("source", "target"), [("3.3.1", "3.0.0"), ("3.3.1", "3.2.2"), ("3.2.2", "3.1.1"), ("3.1.1", "3.0.0")]
)
def test_pir_downgrade_of_exports_restores_outputs(source, target):
    paths = export_programs(source, PIR_MODELS, pir=True)
    expected = compute_outputs(f"paddle-{source}", paths)
    if (source, target) == ("3.2.2", "3.1.1"):
        # 3.1.1 ignores the only attribute that 3.2.2 added, so these programs already work before the fix.
        assert netclean.fix(*paths, target=f"paddle=={target}").changed
        assert compute_outputs(f"paddle-{target}", paths) == to_approx_outputs(expected, rel=RELATIVE_TOLERANCE)
    else:
        assert_migration_restores_outputs(paths, expected, target, "3.3.1")


@pytest.mark.parametrize("target", ["3.1.1", "3.2.2", "3.3.1"])
def test_target_verdicts_on_first_pir_version_match_later_releases(target):
    paths = export_programs("3.0.0", PIR_MODELS, pir=True)
    verdicts = [file.exit_code == 0 for file in netclean.check(*paths, target=f"paddle=={target}").files]
    assert verdicts == ["outputs" in response for response in run_models(f"paddle-{target}", paths)]


def test_migration_of_renamed_attributes_restores_outputs():
    paths = export_programs("1.8.5", "trace roll flip")
    assert_migration_restores_outputs(paths, compute_outputs("paddle-1.8.5", paths), "3.3.1", "1.8.5")


def set_op_version(path, op_type, version):
    """Set the version of `op_type` in a program's op version map. If `version` is None, remove the whole map."""
    program = SCHEMA.parse_message("ProgramDesc", path.read_bytes())
    if version is None:
        program.ClearField("op_version_map")
    for pair in program.op_version_map.pair:
        if pair.op_name == op_type:
            pair.op_version.version = version
    write_test_file(path, program.SerializeToString())


@pytest.mark.parametrize("older_release", ["2.6.2", "1.8.5"])
def test_migration_of_assign_value_in_both_directions_restores_outputs(older_release):
    paths = export_programs("3.0.0", "assign_value assign_integers")
    expected = compute_outputs("paddle-3.0.0", paths)
    assert_migration_restores_outputs(paths, expected, older_release, "3.3.1")
    for path in paths:
        set_op_version(path, "assign_value", 1)
    assert_migration_restores_outputs(paths, expected, "3.3.1", "3.0.0")


def test_migration_of_set_value_in_both_directions_restores_outputs():
    [path] = export_programs("2.6.2", "set_value")
    expected = compute_outputs("paddle-2.6.2", [path])
    assert netclean.fix(path, target="paddle==2.4").changed
    assert b"fp32_values" in path.read_bytes()
    assert compute_outputs("paddle-2.6.2", [path]) == compute_outputs("paddle-3.3.1", [path]) == expected

    set_op_version(path, "set_value", None)
    untargeted_path = Path(shutil.copytree(path.parent, "untargeted"), path.name)
    assert netclean.fix(untargeted_path).changed
    assert compute_outputs("paddle-2.6.2", [untargeted_path]) == expected
    assert_migration_restores_outputs([path], expected, "2.6.2", "3.3.1")


def compute_compat_verdict(path, release):
    """Return the verdict of `compat`, such as "runs", for the program at `path` in the Paddle `release`."""
    verdicts = {result.release: result.verdict for result in netclean.compat(path).releases}
    return verdicts[release]


@pytest.mark.parametrize("release", load_releases())
def test_compat_on_corpus_matches_runtime(models, release):
    paths = copy_paddle_corpus(models)
    actual = {path.parent.name: compute_compat_verdict(path, release) == "runs" for path in paths}
    responses = zip(paths, run_models(f"paddle-{release}", paths), strict=True)
    assert actual == {path.parent.name: "outputs" in response for path, response in responses}


@pytest.mark.parametrize("release", list(load_releases())[1:])
def test_op_versions_and_pass_verdicts_match_runtime(release):
    expected = run_runtime_script(f"paddle-{release}", ORACLES / "paddle_passes.py", list(registry))
    op_versions = netclean.op_versions(release)
    catalog = Catalog("paddle", {})
    op_types = {op_type for op_type in catalog.list_op_types() if catalog.find_schema(op_type).is_in_release(release)}
    assert op_versions == {
        name: version for name, version in expected["versions"].items() if name in op_types and version
    }
    assert len(expected["verdicts"]) >= 3
    verdicts = {name: registry.verdict(name, op_versions).compatible for name in expected["verdicts"]}
    assert verdicts == expected["verdicts"]
