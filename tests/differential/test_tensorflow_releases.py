"""Findings and migrations for a TensorFlow target, compared with that release of TensorFlow."""

from pathlib import Path

import pytest

import netclean
from tests.differential.support import ORACLES, compare_verdicts, compute_outputs, copy_to_working_directory, run_models
from tests.support.helpers import list_reported_rules
from tools.runtimes import run_runtime_script

# 1.13 rejects an unknown attribute, and 2.7 ignores it.
RELEASES = ["1.13.2", "2.7.4"]


@pytest.fixture(scope="module")
def variants(tmp_path_factory, pytestconfig):
    """Return the paths of the random graphs that tensorflow_variants.py generates from the --seed option."""
    directory = tmp_path_factory.mktemp("variants")
    request = {"directory": directory, "count": 1000, "seed": pytestconfig.getoption("seed")}
    run_runtime_script("tensorflow", ORACLES / "tensorflow_variants.py", request)
    return sorted(directory.glob("*.pb"))


def is_accepted(file):
    """Return whether the file report `file` predicts that the graph loads: no error and no missing-kernel finding."""
    return file.exit_code == 0 and "missing-kernel" not in list_reported_rules(file)


@pytest.mark.parametrize("release", RELEASES)
def test_target_verdicts_match_runtime(variants, release):
    paths = copy_to_working_directory(variants)
    files = netclean.fix(*paths, target=f"tensorflow=={release}", select=["op-version", "missing-kernel"]).files
    errors = run_runtime_script(f"tensorflow-{release}", ORACLES / "tensorflow_kernel_check.py", paths)
    comparison = compare_verdicts(release, paths, [is_accepted(file) for file in files], errors)
    assert comparison.false_positives == []
    assert len(comparison.false_negatives) < 0.01 * comparison.accepted_count, comparison.false_negatives


def test_migration_to_old_release_preserves_outputs():
    path = Path("frozen.pb")
    run_runtime_script("tensorflow", ORACLES / "tensorflow_convnet.py", path)
    [[expected]] = compute_outputs("tensorflow", [path], fetches=["y:0"])
    assert "NodeDef mentions attr" in run_models("tensorflow-1.13.2", [path], fetches=["y:0"])[0]["error"]
    assert not netclean.fix(path, target="tensorflow==2.7").changed
    assert compute_outputs("tensorflow-2.7.4", [path], fetches=["y:0"]) == [[pytest.approx(expected, abs=1e-5)]]

    report = netclean.fix(path, target="tensorflow==1.13")
    assert (report.ok, report.changed) == (True, True)
    assert compute_outputs("tensorflow", [path], fetches=["y:0"]) == [[expected]]
    assert compute_outputs("tensorflow-1.13.2", [path], fetches=["y:0"]) == [[pytest.approx(expected, abs=1e-5)]]
