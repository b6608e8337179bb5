"""Exit codes, terminal output, error handling and start-up of the command line and the matching API functions."""

import json
import os
import re
import subprocess
import sys

import pytest

import netclean
from netclean import rule_registry
from netclean.reporter import progress
from tests.support.builders.caffe2 import build_net
from tests.support.builders.onnx import build_onnx_model
from tests.support.helpers import (
    FIXTURES,
    Fixture,
    compile_text_model,
    list_reported_rules,
    parse_typed_message,
    run_cli,
    write_test_file,
)

NET_WITH_WARNING = build_net("y = Relu(x)", inputs="x extra", outputs="y")
NET_WITH_ERROR = build_net("y = Relu(x)", inputs="x x", outputs="y")


@pytest.mark.parametrize(
    ("model_text", "arguments", "expected_exit_code"),
    [
        (NET_WITH_WARNING, "check", 0),
        (NET_WITH_WARNING, "check --strict", 1),
        (NET_WITH_WARNING, "check --strict --ignore unused-input,cycle", 0),
        (NET_WITH_WARNING, "fix --dry-run", 0),
        (NET_WITH_WARNING, "fix --dry-run --unsafe-fixes", 1),
        (NET_WITH_ERROR, "check", 1),
        (NET_WITH_ERROR, "check --select cycle", 0),
        (NET_WITH_ERROR, "fix", 0),
        (NET_WITH_ERROR, "fix -o absent/out.pb", 2),
        (NET_WITH_ERROR, "fix -o out.pb other.pb", 2),
        (NET_WITH_ERROR, "fix --as-caffe2 --prune", 2),
        (NET_WITH_ERROR, "check --nonsense", 2),
    ],
)
def test_cli_exit_code_follows_findings_and_flags(model_text, arguments, expected_exit_code):
    assert run_cli(*arguments.split(), write_test_file("model.pb", model_text)).status == expected_exit_code


def test_check_unknown_rule_prints_suggestion_and_json():
    result = run_cli("check", "model.pb", "--select", "dead-ops", "--output-format", "json")
    assert (result.status, json.loads(result.out)["files"]) == (2, [])
    assert 'did you mean "dead-op"' in result.err


def test_prune_with_ignored_error_changes_nothing():
    model_path = write_test_file("model.pb", build_net("y = Relu(x)", "z = Relu(x)", inputs="x x", outputs="y"))
    assert not netclean.fix(model_path, prune=True, ignore="duplicate-input").changed


def test_fix_json_report_has_documented_keys():
    write_test_file("a.pb", NET_WITH_ERROR)
    write_test_file("b.pb", b"")
    fixed_file, skipped_file = json.loads(run_cli("fix", ".", "--output-format", "json").out)["files"]
    assert fixed_file.items() >= {"path": "a.pb", "format": "caffe2", "status": "checked", "changed": True}.items()
    expected_fields = {"rule": "duplicate-input", "severity": "error", "value": "x", "op": None, "suggestion": None}
    assert fixed_file["findings"][0].items() >= {**expected_fields, "fix": "safe", "fixed": True}.items()
    assert (skipped_file["status"], skipped_file["format"], bool(skipped_file["reason"])) == ("skipped", None, True)


@pytest.mark.parametrize("rule", rule_registry.list_rule_names())
def test_registered_rule_has_page_and_fixture(rule):
    assert rule in run_cli("explain").out
    assert len(run_cli("explain", rule).out.split("\n\n")) >= 4
    assert any(f"[{rule}]: " in path.read_text(encoding="utf-8") for path in FIXTURES.glob("*/*.txt"))


@pytest.mark.parametrize("no_color", ["", "1"])
def test_check_on_terminal_wraps_text_and_escapes_names(no_color, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "NO_COLOR": no_color, "COLUMNS": "60", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    if not no_color:
        monkeypatch.delenv("NO_COLOR")
    stdout = run_cli(
        "check", write_test_file("model.pb", build_net("y = Relu(x)", inputs="x", outputs=r"y w[/b]:cat:\033[2J"))
    ).out
    unstyled_text = re.sub(r"\x1b\[[\d;]*m", "", stdout)
    assert r"w[/b]:cat:\x1b[2J" in unstyled_text
    assert "\x1b" not in unstyled_text
    assert max(len(line) for line in unstyled_text.splitlines() if not line.startswith("   |")) <= 60
    assert ("31m" in stdout) == (not no_color)


def test_progress_bar_after_delay_prints_counts(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "_DISPLAY_DELAY_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    progress_bar = progress.ProgressBar()
    progress_bar.update_progress(3, 7)
    progress_bar.close()
    assert "3/7" in capsys.readouterr().err


def test_cli_with_closed_stdout_pipe_prints_no_error():
    read_descriptor, write_descriptor = os.pipe()
    os.close(read_descriptor)
    process = subprocess.run(
        [sys.executable, "-m", "netclean", "explain"], stdout=write_descriptor, stderr=subprocess.PIPE
    )
    os.close(write_descriptor)
    assert process.stderr == b""


def run_in_subprocess(*arguments):
    """Run `python -m netclean` with `arguments`, and return the completed process."""
    return subprocess.run([sys.executable, "-m", "netclean", *arguments], capture_output=True, encoding="utf-8")


@pytest.mark.skipif(sys.platform != "win32", reason="on other platforms the shell expands glob patterns")
def test_check_on_windows_expands_glob_patterns():
    write_test_file("a.pb", NET_WITH_ERROR)
    write_test_file("b.pb", NET_WITH_ERROR)
    assert "2 models checked" in run_in_subprocess("check", "*.pb").stdout


def test_github_annotation_with_non_ascii_path_is_utf_8():
    write_test_file("modèles/模型.pb", NET_WITH_ERROR)
    assert " file=modèles/模型.pb," in run_in_subprocess("check", ".", "--output-format", "github").stdout


def test_version_flag_prints_package_version():
    assert run_cli("--version").out == f"netclean {netclean.__version__}\n"


def test_fix_demo_model_fixes_all_findings():
    report = netclean.fix(FIXTURES / "demo" / "predict_net.pbtxt", output="out.pbtxt")
    assert list_reported_rules(report) == ["duplicate-input", "duplicate-output", "undefined-input", "dangling-output"]
    assert all(finding.fixed for finding in report.findings)


def test_check_api_with_unknown_flag_raises():
    with pytest.raises(netclean.NetcleanError, match='unknown flag "prune"'):
        netclean.check("model.pb", prune=True)


def test_cleanup_external_io_of_in_memory_net_matches_caffe2():
    net_def = parse_typed_message(
        "caffe2", "NetDef", compile_text_model(build_net("y = Add(x, w)", inputs="u x u", outputs="y w u undefined y"))
    )
    netclean.cleanup_external_inputs_and_outputs(net_def)
    assert (net_def.external_input, net_def.external_output) == (["u", "x", "w"], ["y", "u"])


def test_prune_with_mistyped_output_fails_with_suggestion():
    model_path = write_test_file("model.pb", build_net("y = Relu(x)", "embedding = Relu(x)", inputs="x", outputs="y"))
    assert 'did you mean "embedding"' in netclean.fix(model_path, prune=True, outputs="embeding").files[0].reason
    assert netclean.fix(model_path, prune=True, outputs="embedding").findings == []


def test_prune_removes_long_dead_chain():
    ops = [f"{prefix}{step + 1} = Add(a{step}, b{step})" for step in range(200) for prefix in "ab"]
    model_path = write_test_file("model.pb", build_net(*ops, "y = Add(a0, b0)", inputs="a0 b0", outputs="y"))
    assert netclean.fix(model_path, prune=True).files[0].ops == 1


def test_check_after_internal_error_continues_with_next_file(monkeypatch, internal_error_log):
    monkeypatch.setattr("netclean.cleaner.fix_loop.build_diagnostics", lambda *arguments: 1 / 0)
    write_test_file("a.pb", NET_WITH_ERROR)
    write_test_file("b.pb", build_net("y = Relu(x)", inputs="x", outputs="y"))
    failed_file, valid_file = netclean.check("a.pb", "b.pb").files
    assert ("ZeroDivisionError" in failed_file.reason, valid_file.status) == (True, "checked")
    assert "1 / 0" in internal_error_log.read_text()
    internal_error_log.write_text("")


CRASHING_CLI_SCRIPT = """
from netclean.inference import shapes
from netclean import cli
shapes.SHAPE_RULES["same"] = lambda context: context.no_such_method()
cli.main()
"""


@pytest.mark.parametrize("command", ["check", "compat"])
@pytest.mark.parametrize("traceback_setting", ["", "1"])
def test_cli_shape_rule_crash_exits_2_with_optional_traceback(command, traceback_setting):
    model_path = Fixture("onnx/renamed-output").write_model_files()
    environment = {**os.environ, "NETCLEAN_TRACEBACK": traceback_setting}
    process = subprocess.run(
        [sys.executable, "-c", CRASHING_CLI_SCRIPT, command, model_path],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (process.returncode, "Traceback" in process.stderr) == (2, bool(traceback_setting))
    assert "NETCLEAN_TRACEBACK=1" in process.stdout + process.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "shell_arguments", [">&-", ">/dev/full", "--output-format json >/dev/full", "-j -1 --output-format json >/dev/full"]
)
def test_check_with_unwritable_stdout_exits_2(shell_arguments):
    write_test_file("m.pb", NET_WITH_ERROR)
    process = subprocess.run(
        ["sh", "-c", f'"$0" -m netclean check m.pb {shell_arguments}', sys.executable], capture_output=True
    )
    assert process.returncode == 2
    assert b"Traceback" not in process.stderr
    assert b"error: " in process.stderr


def test_check_invalid_flag_value_prints_json_error():
    assert "--jobs" in json.loads(run_cli("check", "model.pb", "--jobs", "-1", "--output-format", "json").out)["error"]


def test_fix_as_caffe2_ignores_configuration_and_init_net():
    write_test_file("netclean.toml", 'keep-slots = true\nignore = ["duplicate-input"]')
    write_test_file("init_net.pb", b"\xff" * 9)
    model_path = write_test_file("predict_net.pb", build_net("y = Add(x, w)", inputs="x x w", outputs="y"))
    [finding] = netclean.fix(model_path, as_caffe2=True).findings
    assert (finding.rule, finding.fixed) == ("duplicate-input", True)


LIST_IMPORTS_SCRIPT = """
import sys
from netclean import cli
exit_code = cli.run_command_line()
print(*(name for name in sys.modules if name.startswith("netclean")), file=sys.stderr)
sys.exit(exit_code)
"""
# Imports dominate the run time of a small check. Make a new import lazy before raising this limit.
MAX_IMPORTED_MODULES = 172


def test_check_of_one_onnx_model_imports_bounded_module_count():
    model_text = build_onnx_model("h = Add(x, w)", "y = Relu(h)", inputs="x", outputs="y", weights="w:2")
    model_path = write_test_file("model.onnx", compile_text_model(model_text))
    command = [sys.executable, "-c", LIST_IMPORTS_SCRIPT, "check", model_path]
    module_names = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "netclean.formats.onnx.reader" in module_names
    assert len(module_names) <= MAX_IMPORTED_MODULES, sorted(module_names)
