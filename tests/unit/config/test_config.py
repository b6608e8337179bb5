"""Configuration files: discovery, validation, filters, and their interaction with command-line flags."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import netclean
from netclean.config.settings import SettingsResolver
from netclean.loader import file_names
from netclean.runner import executors
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import list_reported_rules, read_directory_tree, run_cli, write_test_file
from tests.support.random_models import FILE_BUILDERS, FIXABLE_DEFECTS, write_random_model

MODEL = build_net("y = Relu(x)", "z[0] = Relu(x)", inputs="x aux_1 aux_2", outputs="y")
ALL_FINDING_RULES = ["unused-input", "unused-input", "dead-op"]


@pytest.mark.parametrize(
    ("config_text", "flags", "expected_rules"),
    [
        ("", {}, ALL_FINDING_RULES),
        ('select = ["dead-op"]', {}, ["dead-op"]),
        ('select = ["dead-op"]', {"select": "unused-input"}, ALL_FINDING_RULES[:2]),
        ('ignore = ["dead-op"]', {"select": "dead-op"}, ["dead-op"]),
        ('ignore = ["dead-op"]', {"ignore": "unused-input"}, []),
        ('ignore = ["dead-op"]', {"isolated": True}, ALL_FINDING_RULES),
        (
            'per-file-ignores = { "models/*.pb" = ["dead-op"], "other.pb" = ["unused-input"] }',
            {},
            ALL_FINDING_RULES[:2],
        ),
        ('per-file-ignores = { "**/m.pb" = ["dead-op"] }', {}, ALL_FINDING_RULES[:2]),
        ('per-value-ignores = { aux_1 = ["unused-input"], "z[0]" = ["dead-op"] }', {}, ALL_FINDING_RULES[:1]),
        ('per-value-ignores = { "aux_*" = ["unused-input"], "*" = ["cycle"] }', {}, ["dead-op"]),
    ],
)
@pytest.mark.parametrize("config_name", ["netclean.toml", "pyproject.toml"])
def test_configuration_and_flags_filter_findings(config_name, config_text, flags, expected_rules):
    header = "[tool.netclean]\r\n" if config_name == "pyproject.toml" else ""
    write_test_file(config_name, f"\ufeff# Réglages\r\n{header}\t{config_text}\r\n")
    assert list_reported_rules(netclean.check(write_test_file("models/m.pb", MODEL), **flags)) == expected_rules


@pytest.mark.parametrize("command", ["show", "compat"])
def test_show_and_compat_with_invalid_configuration_fail_unless_isolated_or_config_is_passed(command):
    write_test_file("netclean.toml", "strict = 3")
    write_test_file("other.toml", "")
    model_path = write_test_file("m.pb", MODEL)
    statuses = [
        run_cli(command, model_path, *flags).status for flags in ([], ["--isolated"], ["--config", "other.toml"])
    ]
    assert statuses == [2, 0, 0]


def test_nested_configurations_apply_only_nearest():
    write_test_file("netclean.toml", 'ignore = ["dead-op"]')
    write_test_file("a/pyproject.toml", "[tool.other]\nthis is not even TOML")
    write_test_file("b/pyproject.toml", '[tool.netclean]\nignore = ["unused-input"]')
    files = netclean.check(write_test_file("a/m.pb", MODEL), write_test_file("b/deep/m.pb", MODEL)).files
    assert list(map(list_reported_rules, files)) == [ALL_FINDING_RULES[:2], ["dead-op"]]
    assert list_reported_rules(netclean.check("b", config="netclean.toml")) == ALL_FINDING_RULES[:2]


def test_negated_flag_overrides_boolean_setting():
    write_test_file("netclean.toml", "strict = true\nkeep-slots = true")
    model_path = write_test_file("m.pb", MODEL)
    assert [run_cli("check", model_path, *flags).status for flags in ([], ["--no-strict"])] == [
        1,
        0,
    ]
    model_path = write_test_file("m.pb", build_net("y = Relu(x)", inputs="x", outputs="undefined y"))
    assert [run_cli("fix", model_path, *flags).status for flags in ([], ["--no-keep-slots"])] == [1, 0]


def test_configuration_in_subdirectory_supplies_ops_and_target():
    write_test_file("project/netclean.toml", 'ops = "ops.yaml"\ntarget = "opset==13"')
    write_test_file("project/ops.yaml", "Mystery: {}")
    assert list_reported_rules(netclean.check(write_random_model("caffe2", 0, ["unknown-op"], "project/a"))) == []
    assert list_reported_rules(netclean.check(write_random_model("onnx", 0, [], "project/b"))) == ["op-version"]


def test_exclude_applies_to_named_file_only_when_forced():
    write_test_file("netclean.toml", 'exclude = ["vendor/", "old/*.pb"]')
    for name in ("a/vendor/m.pb", "old/m.pb", "m.pb"):
        write_test_file(name, MODEL)
    assert [str(file.path) for file in netclean.check(".").files] == ["m.pb"]
    assert [len(netclean.check("old/m.pb", force_exclude=is_forced).files) for is_forced in (False, True)] == [1, 0]


def test_prune_with_dead_op_in_per_value_ignores_changes_no_file():
    write_test_file("netclean.toml", 'per-value-ignores = { "z*" = ["dead-op"] }')
    assert not netclean.fix(write_test_file("m.pb", MODEL), prune=True).changed


@pytest.mark.parametrize(
    ("config_text", "expected_message"),
    [
        ("keep_slots = true", 'did you mean "keep-slots"'),
        ('ignore = ["dead-ops"]', 'did you mean "dead-op"'),
        ('per-value-ignores = { x = ["cylce"] }', 'did you mean "cycle"'),
        ('per-file-ignores = { x = "cycle" }', "a table of patterns"),
        ("strict = 1", "true or false"),
        ("select = [1]", "a list of strings"),
        ("strict =", "Invalid value"),
        ('ops = "absent.yaml"', "absent.yaml: no such file"),
    ],
)
def test_invalid_configuration_error_names_file_and_cause(config_text, expected_message):
    write_test_file("netclean.toml", config_text)
    result = run_cli("fix", write_test_file("m.pb", MODEL))
    assert (result.status, result.out) == (2, "")
    assert "netclean.toml: " in result.err
    assert expected_message in result.err


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
def test_is_excluded_with_path_on_other_drive_matches_pattern():
    settings = SettingsResolver({"config": write_test_file("netclean.toml", 'exclude = ["old"]')})
    assert settings.is_excluded(r"Q:\models\old\model.pb")
    assert not settings.is_excluded(r"Q:\models\model.pb")


def test_fix_report_and_files_are_independent_of_job_count(monkeypatch, tmp_path):
    monkeypatch.setattr(executors, "_MIN_SECONDS_PER_PROCESS", 1e-9)
    results = []
    for jobs in (1, 3):
        for index, format in enumerate([*FILE_BUILDERS] * 4):
            write_random_model(format, index, FIXABLE_DEFECTS, f"{jobs}/{index}")
        monkeypatch.chdir(str(jobs))
        results.append((netclean.fix(".", prune=True, jobs=jobs), read_directory_tree()))
        monkeypatch.chdir(tmp_path)
    assert results[0] == results[1]
    assert results[0][0].ok


@pytest.mark.parametrize(
    "names", ["predict_net.pbtxt init_net.pb", "a.pb a_init.pb", "net.pb param_init_net.pb", "m.json m.pdmodel"]
)
def test_files_sharing_companion_have_same_file_group(names):
    assert len({file_names.get_file_group(Path(name)) for name in names.split()}) == 1


def test_shell_completion_completes_rule_names():
    completion_variables = {
        "_NETCLEAN_COMPLETE": "bash_complete",
        "COMP_WORDS": "netclean check --ignore cycle,dead",
        "COMP_CWORD": "3",
    }
    process = subprocess.run(
        [sys.executable, "-m", "netclean"], env=os.environ | completion_variables, capture_output=True, text=True
    )
    assert process.stdout.split() == ["plain,cycle,dead-op"]


@pytest.mark.parametrize("command", ["check", "fix", "explain", "ops", "compat", "fuse", "show", "diff"])
def test_command_help_has_example(command):
    assert re.search(f"Examples?:\n    netclean {command}", run_cli(command, "--help").out)
