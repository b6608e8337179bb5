"""The options that select a run's files and control its output and exit code."""

import pytest
from click.shell_completion import ShellComplete

import netclean
from netclean import cli
from netclean.errors import NetcleanError
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file

MODEL = build_net("y = Relu(x)", inputs="x", outputs="y accuracy")


def test_cli_without_path_scans_working_directory_only_for_default_check():
    write_test_file("models/m.pb", MODEL)
    assert [run_cli(*command.split()).status for command in ("check", "check --skip-unknown", "fix")] == [1, 0, 2]


def test_check_with_exit_zero_exits_0_on_findings_and_2_on_missing_file():
    assert [run_cli("check", "--exit-zero", path).status for path in (write_test_file("m.pb", MODEL), "absent")] == [
        0,
        2,
    ]


@pytest.mark.parametrize("output_format", ["full", "concise"])
def test_quiet_prints_findings_without_summary(output_format):
    result = run_cli("check", "-q", "--output-format", output_format, write_test_file("m.pb", MODEL))
    assert (result.status, "dangling-output" in result.out, "model checked" in result.out) == (1, True, False)
    assert run_cli("check", "-q", "--ignore", "dangling-output") == (0, "", "")


def test_color_flag_overrides_terminal_detection(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    model_path = write_test_file("m.pb", MODEL)
    assert "\x1b[" in run_cli("check", model_path, "--color", "always").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" not in run_cli("check", model_path, "--color", "never").out
    assert "\x1b[" in run_cli("check", model_path).out


def test_exclude_flag_replaces_configured_patterns():
    write_test_file("netclean.toml", 'exclude = ["third"]')
    kept_path = write_test_file("third/m.pb", MODEL)
    write_test_file("old/m.pb", MODEL)
    assert [file.path for file in netclean.check(".", exclude="old").files] == [kept_path]
    assert 'the exclude pattern "third"' in run_cli("check", "third").out


def test_check_with_model_bytes_raises_netclean_error():
    with pytest.raises(NetcleanError, match=r"expected a path or URL .* got bytes"):
        netclean.check(b"\x08\x01")


@pytest.mark.parametrize(
    ("arguments", "incomplete", "expected"),
    [
        ("check --target", "opset==17,paddle==3.3", "opset==17,paddle==3.3.1"),
        ("fuse --passes", "conv_bn", "conv_bn_fuse_pass"),
    ],
)
def test_shell_completion_lists_values(arguments, incomplete, expected):
    completions = ShellComplete(cli.netclean, {}, "netclean", "").get_completions(arguments.split(), incomplete)
    assert expected in [completion.value for completion in completions]


def test_help_groups_options_and_lists_exit_codes():
    output = run_cli("fix", "--help").out
    assert output.index("Fixes:") < output.index("--prune", output.index("Fixes:")) < output.index("Exit codes:")
