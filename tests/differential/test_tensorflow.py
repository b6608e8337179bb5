"""Findings and fixes for TensorFlow models, compared with the TensorFlow runtime."""

import shutil
from pathlib import Path

import pytest

import netclean
from tests.differential.support import ORACLES, compute_outputs, fix_repairable_cases, list_corpus_models, run_models
from tests.support.corpus_manifest import copy_model
from tests.support.helpers import Fixture, list_reported_rules
from tools.runtimes import run_runtime_script


def test_fix_on_repairable_cases_restores_outputs(models):
    paths = [models / "cases/tensorflow/clean.pb", *fix_repairable_cases(models, "tensorflow").values()]
    expected, *fixed_outputs = compute_outputs("tensorflow", paths, fetches=["y:0"])
    assert fixed_outputs == [expected] * 2


def test_fix_on_fixtures_makes_them_run():
    names = ["repairs", "typo", "outputs"]
    paths = [Fixture(f"tensorflow/{name}").write_model_files(name, as_binary=True) for name in names]
    assert netclean.fix(*paths, prune=True, unsafe_fixes=True, outputs="y").ok
    assert compute_outputs("tensorflow", paths, fetches=["y:0"]) == [[[1.25, 2.5]], [[2, 4]], [[1, 2]]]


def test_prune_on_saved_models_keeps_them_importable(models):
    original_paths = [path for path in list_corpus_models(models) if path.name.endswith("saved_model.pb")]
    paths = [copy_model(path, str(index)) for index, path in enumerate(original_paths)]
    pruned_paths = [path for path in paths if netclean.fix(path, prune=True).changed]
    assert pruned_paths
    assert run_models("tensorflow", pruned_paths, import_only=True) == [{"outputs": []}] * len(pruned_paths)


def truncate_file(path):
    path.write_bytes(path.read_bytes()[:-1])


def extend_file(path):
    path.write_bytes(path.read_bytes() + b"more")


def flip_bit(path):
    data = bytearray(path.read_bytes())
    data[20] ^= 1
    path.write_bytes(data)


def generate_corrupt_copies(group_directory):
    """Yield copies of the SavedModel `group_directory`/valid, each with a corrupt file or a sibling's variables."""
    valid_directory = group_directory / "valid"
    for path in [*valid_directory.glob("variables/*"), *valid_directory.glob("assets/*")]:
        corruptions = {"missing": Path.unlink}
        if path.parent.name == "variables":
            corruptions |= {"truncated": truncate_file, "extended": extend_file}
        if path.suffix == ".index":
            corruptions["flipped"] = flip_bit
        for name, corrupt in corruptions.items():
            directory = shutil.copytree(valid_directory, Path(f"{group_directory.name}-{name}-{path.name}"))
            corrupt(directory / path.relative_to(valid_directory))
            yield directory
    for sibling in group_directory.iterdir():
        for name, pattern in (("variables", "*"), ("data", "*.data-*"), ("index", "*.index")):
            directory = shutil.copytree(valid_directory, Path(f"{group_directory.name}-{name}-of-{sibling.name}"))
            for path in (sibling / "variables").glob(pattern):
                shutil.copy(path, directory / "variables")
            yield directory


def test_check_on_corrupt_saved_model_reports_error_only_if_loading_fails():
    script = ORACLES / "tensorflow_saved_models.py"
    export_directory = Path("exports").resolve()
    export_directory.mkdir()
    groups = run_runtime_script("tensorflow", script, {"write": export_directory})
    directories = [*generate_corrupt_copies(export_directory / group) for group in groups]
    load_results = run_runtime_script("tensorflow", script, {"load": [path.resolve() for path in directories]})
    expected = dict(zip(directories, load_results, strict=True))
    assert {directory: netclean.check(directory).ok for directory in directories} == expected
    assert 10 < sum(load_results) < len(directories) / 2


def test_fix_on_frozen_graph_with_variable_updates_makes_it_run():
    expected = run_runtime_script("tensorflow", ORACLES / "tensorflow_references.py", Path("model.pb").resolve())
    [response] = run_models("tensorflow", ["model.pb"], fetches=["y:0"])
    assert "float_ref" in response["error"]
    assert list_reported_rules(netclean.fix("model.pb")) == ["type-mismatch"]
    assert netclean.fix("model.pb", unsafe_fixes=True).ok
    assert compute_outputs("tensorflow", ["model.pb"], fetches=["y:0"]) == [[pytest.approx(expected)]]
