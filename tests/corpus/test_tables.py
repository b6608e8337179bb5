"""Every row of cases/EXPECTED.tsv and corpus/MANIFEST.tsv."""

from operator import itemgetter

import pytest

import netclean
from netclean.loader import load
from netclean.options import Options
from tests.support.corpus_manifest import GLOW_ONLY_MODELS, RENAMED_OUTPUTS, copy_model, read_table
from tests.support.helpers import find_inference_conflicts, list_reported_rules, read_directory_tree

# For each test parameter, the table that supplies its rows and the column that names a row.
TABLES = {"case": ("cases/EXPECTED.tsv", "model"), "entry": ("corpus/MANIFEST.tsv", "file")}


def pytest_generate_tests(metafunc):
    directory = metafunc.config.getoption("--models")
    for parameter in TABLES.keys() & metafunc.fixturenames:
        table_name, id_column = TABLES[parameter]
        if directory:
            metafunc.parametrize(parameter, read_table(directory, table_name), ids=itemgetter(id_column))
        else:
            metafunc.parametrize(parameter, [])


def assert_check_result(path, expected):
    """Assert that checking `path` matches `expected`, a table cell of comma-separated rule names and keywords."""
    report = netclean.check(path)
    if expected in ("not-a-model", "companion"):
        assert report.exit_code == 2
        assert netclean.check(path, skip_unknown=True).files[0].status == "skipped"
        return
    assert report.files[0].status == "checked"
    for expectation in expected.split(","):
        if expectation == "nothing":
            assert not report.findings
        elif expectation == "no-error":
            assert [finding.message for finding in report.findings if finding.severity == "error"] == []
        elif expectation != "readable":
            assert expectation in list_reported_rules(report)


def test_check_and_fix_on_case_match_expected_table(case, models):
    path = copy_model(models / "cases" / case["model"], "case")
    assert_check_result(path, case["reports"])
    original_files = read_directory_tree()
    report = netclean.fix(path)
    if case["model"] in RENAMED_OUTPUTS:
        assert (report.exit_code, report.changed) == (1, False)
        assert report.findings[0].suggestion
    elif case["default_fix"] == "kept":
        assert read_directory_tree() == original_files
    elif case["default_fix"] == "repaired":
        assert (report.exit_code, report.changed) == (0, True)
        assert set(list_reported_rules(netclean.check(path))).isdisjoint(case["reports"].split(","))
    graph = load.load_model(path, Options()).graphs[0]
    for ports, expected_names in ((graph.inputs, case["inputs_after"]), (graph.outputs, case["outputs_after"])):
        if expected_names:
            assert [port.name for port in ports] == expected_names.split()


def test_check_on_corpus_model_matches_manifest(entry, models):
    assert_check_result(models / "corpus" / entry["file"], entry["expected"])


@pytest.mark.parametrize("options", [{}, {"prune": True}, {"prune": True, "unsafe_fixes": True}], ids=str)
def test_fix_on_corpus_model_is_idempotent_and_does_not_increase_exit_code(entry, models, options):
    original_path = models / "corpus" / entry["file"]
    path = copy_model(original_path, "entry")
    original_files = read_directory_tree()
    report = netclean.fix(path, skip_unknown=True, **options)
    assert report.exit_code <= netclean.check(original_path, skip_unknown=True).exit_code
    assert report.changed == (read_directory_tree() != original_files)
    assert not netclean.fix(path, skip_unknown=True, **options).changed


def test_inference_on_valid_corpus_model_matches_declarations(entry, models):
    if entry["expected"] == "no-error" and entry["file"] not in GLOW_ONLY_MODELS:
        model = load.load_model(models / "corpus" / entry["file"], Options())
        assert find_inference_conflicts(model) == []
