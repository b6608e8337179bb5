"""Baseline files: which findings they hide, how they are updated, and invalid files."""

import json
from pathlib import Path

import pytest

import netclean
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import read_directory_tree, run_cli, write_test_file

BASELINE = Path("baseline.json")
DANGLING_OUTPUT_MODEL = build_net("y = Relu(x)", inputs="x", outputs="y accuracy")
CLEAN_MODEL = build_net("y = Relu(x)", inputs="x", outputs="y")


@pytest.fixture(autouse=True)
def initial_baseline(temporary_working_directory):
    """Write two models with one finding each, a strict configuration, and a baseline that lists both findings."""
    write_test_file("netclean.toml", 'baseline = "baseline.json"\nstrict = true')
    write_test_file("models/a.pb", DANGLING_OUTPUT_MODEL)
    write_test_file("models/b.pb", DANGLING_OUTPUT_MODEL)
    assert run_cli("check", "--update-baseline").status == 0


def list_baseline_models():
    return list(json.loads(BASELINE.read_text())["models"])


def test_baseline_hides_listed_findings_and_counts_them():
    report = netclean.check("models")
    assert (report.exit_code, report.findings, [file.baselined for file in report.files]) == (0, [], [1, 1])
    assert netclean.check("models", isolated=True).exit_code == 1
    assert "no new findings, 2 hidden by the baseline" in run_cli("check").out
    assert json.loads(run_cli("check", "models", "--output-format", "json").out)["files"][0]["baselined"] == 1


def test_baseline_new_value_of_listed_rule_fails():
    report = netclean.check(write_test_file("models/a.pb", build_net("y = Relu(x)", inputs="x", outputs="y loss")))
    assert (report.exit_code, [finding.value for finding in report.findings]) == (1, ["loss"])


def test_baseline_hides_only_listed_count():
    model_path = write_test_file("models/a.pb", build_net("y = Relu(x)", inputs="x x", outputs="y"))
    netclean.check(model_path, update_baseline=True)
    write_test_file(model_path, build_net("y = Relu(x)", inputs="x x x", outputs="y"))
    [file] = netclean.check(model_path).files
    assert (file.baselined, [finding.rule for finding in file.findings]) == (1, ["duplicate-input"])


def test_baseline_shifted_op_index_stays_hidden():
    model_path = write_test_file("models/a.pb", build_net("y = Add(x, w)", inputs="x", outputs="y"))
    netclean.check(model_path, update_baseline=True)
    write_test_file(model_path, build_net("h = Relu(x)", "y = Add(h, w)", inputs="x", outputs="y"))
    [file] = netclean.check(model_path).files
    assert (file.baselined, file.findings) == (1, ())


def test_baseline_moved_checkout_and_other_working_directory_change_nothing(monkeypatch):
    expected = BASELINE.read_bytes()
    for name, data in read_directory_tree().items():
        write_test_file(f"moved/{name}", data)
    monkeypatch.chdir("moved/models")
    assert [run_cli("check", *flags).status for flags in ([], ["--update-baseline"])] == [0, 0]
    assert Path("..", BASELINE).read_bytes() == expected


def test_update_baseline_with_subset_of_models_or_rules_keeps_other_entries():
    netclean.check(write_test_file("models/a.pb", CLEAN_MODEL), update_baseline=True)
    netclean.check("models", select="dead-op", update_baseline=True)
    assert list_baseline_models() == ["models/b.pb"]


def test_update_baseline_with_deleted_model_removes_its_entry():
    Path("models/a.pb").unlink()
    netclean.check("models", update_baseline=True)
    assert list_baseline_models() == ["models/b.pb"]


def test_update_baseline_interrupted_leaves_baseline_file_unchanged():
    def interrupt_after_first_file(completed_count, total_count):
        if completed_count >= 1:
            raise KeyboardInterrupt

    expected = BASELINE.read_bytes()
    write_test_file("models/a.pb", CLEAN_MODEL)
    with pytest.raises(KeyboardInterrupt):
        netclean.check("models", update_baseline=True, progress=interrupt_after_first_file)
    assert BASELINE.read_bytes() == expected


def test_baseline_hides_unreadable_file_only_while_unchanged():
    model_path = write_test_file("models/a.pb", b"version https://git-lfs.github.com/spec/v1\n")
    assert [run_cli("check", *flags).status for flags in ([], ["--update-baseline"], [])] == [2, 0, 0]
    assert netclean.check(model_path).files[0].status == "skipped"
    write_test_file(model_path, b"version https://git-lfs.github.com/spec/v2\n")
    assert run_cli("check").status == 2
    assert netclean.check(write_test_file(model_path, DANGLING_OUTPUT_MODEL)).ok


def test_baseline_with_bom_and_crlf_hides_findings():
    BASELINE.write_bytes(b"\xef\xbb\xbf" + BASELINE.read_bytes().replace(b"\n", b"\r\n"))
    assert run_cli("check").status == 0


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("<<<<<<< HEAD", "line 1"),
        ("[]", "expected an object"),
        ('{"version": 2}', '"version" is 2; expected 1'),
        ('{"version": 1, "models": {"a.pb": 1}}', "array of entries"),
        ('{"version": 1, "models": {"a.pb": [{"rule": "cycle", "count": 0}]}}', '"a.pb" has the entry'),
    ],
)
@pytest.mark.parametrize("command", ["fix models", "check --update-baseline"])
def test_invalid_baseline_exits_2_without_writing(command, text, expected_message):
    BASELINE.write_text(text)
    expected_files = read_directory_tree()
    result = run_cli(*command.split())
    assert (result.status, read_directory_tree()) == (2, expected_files)
    assert "baseline.json: invalid baseline file: " in result.err
    assert expected_message in result.err


@pytest.mark.parametrize(
    ("flags", "expected_message"),
    [("--baseline absent.json", "baseline file not found"), ("--isolated --update-baseline", "requires --baseline")],
)
def test_check_without_baseline_file_exits_2(flags, expected_message):
    result = run_cli("check", *flags.split())
    assert result.status == 2
    assert expected_message in result.err
