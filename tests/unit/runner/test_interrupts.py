"""After SIGINT or SIGTERM, the report is well-formed and lists exactly the files that were written."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import netclean
from netclean.runner import check_file, executors
from netclean.storage import atomic_write
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file

REPAIRABLE_MODEL = build_net("y = Relu(x)", inputs="x x", outputs="y")
PARSERS = {"json": json.loads, "sarif": json.loads, "gitlab": json.loads, "junit": ElementTree.fromstring}
OUTPUT_FORMATS = ["full", "concise", "github", *PARSERS]


def write_models(model_count):
    """Write `model_count` fixable models, and return their paths in sorted order."""
    return [write_test_file(f"m{index:03}.pbtxt", REPAIRABLE_MODEL) for index in range(model_count)]


def find_changed_paths(paths):
    """Return the `paths` whose content differs from what `write_models` wrote."""
    return [path for path in paths if path.read_text() != REPAIRABLE_MODEL]


def parse_written_paths(output_format, stdout, stderr):
    """Return the paths that a report lists as written. Raise if `stdout` is not well-formed for `output_format`."""
    PARSERS.get(output_format, str)(stdout)
    if output_format == "json":
        return [Path(*file["written"]) for file in json.loads(stdout)["files"]]
    return list(map(Path, re.findall(r"(?m)^(?:note:)? +wrote +(\S+)", stdout + stderr)))


def inject_interrupt(monkeypatch, module, function_name, call_number):
    """Patch the function `function_name` of `module` to raise SIGINT after call number `call_number`, from 1."""
    function = getattr(module, function_name)
    results = []

    def call_and_interrupt(*arguments, **keywords):
        results.append(function(*arguments, **keywords))
        if len(results) == call_number:
            signal.raise_signal(signal.SIGINT)
        return results[-1]

    monkeypatch.setattr(module, function_name, call_and_interrupt)


@pytest.fixture(autouse=True)
def default_sigint_handler():
    """Install Python's SIGINT handler, because a shell starts a background job with SIGINT ignored."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, handler) is signal.default_int_handler


@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_fix_interrupted_after_write_reports_that_file(output_format, monkeypatch):
    paths = write_models(4)
    inject_interrupt(monkeypatch, atomic_write, "write_files", 2)
    exit_code, stdout, stderr = run_cli("fix", ".", "--output-format", output_format)
    assert exit_code == 130
    assert parse_written_paths(output_format, stdout, stderr) == find_changed_paths(paths) == paths[:2]


@pytest.mark.parametrize("command", ["check", "fix"])
@pytest.mark.parametrize("output_format", OUTPUT_FORMATS)
def test_run_interrupted_in_first_file_prints_empty_report(command, output_format, monkeypatch):
    paths = write_models(2)
    inject_interrupt(monkeypatch, check_file.load, "identify_source", 1)
    exit_code, stdout, stderr = run_cli(command, ".", "--output-format", output_format)
    assert (exit_code, "interrupted" in stderr) == (130, True)
    assert parse_written_paths(output_format, stdout, stderr) == find_changed_paths(paths) == []


def test_check_interrupted_while_printing_completes_json(monkeypatch):
    write_models(4)
    inject_interrupt(monkeypatch, json, "dumps", 2)
    result = run_cli("check", ".", "--output-format", "json")
    report = json.loads(result.out)
    assert (result.status, len(report["files"]), "interrupted" in report["error"]) == (130, 2, True)


def test_fix_api_interrupted_after_last_write_raises_with_report(monkeypatch):
    paths = write_models(1)
    inject_interrupt(monkeypatch, atomic_write, "write_files", 1)
    with pytest.raises(KeyboardInterrupt) as caught:
        netclean.fix(".")
    assert [file.path for file in caught.value.report.files] == find_changed_paths(paths) == paths


@pytest.mark.parametrize("jobs", [1, 2])
def test_fix_api_interrupted_by_callback_reports_written_files(jobs, monkeypatch):
    def raise_interrupt(completed_count, total_count):
        raise KeyboardInterrupt

    monkeypatch.setattr(executors, "_MIN_SECONDS_PER_PROCESS", 1e-9)
    paths = write_models(200)
    with pytest.raises(KeyboardInterrupt) as caught:
        netclean.fix(".", jobs=jobs, progress=raise_interrupt)
    assert [file.path for file in caught.value.report.files] == find_changed_paths(paths) != []


SELF_SIGNALING_CLI = """
import os, signal, sys
from netclean import cli
from netclean.reporter.progress import ProgressBar
from netclean.runner import executors

send_signal, signal_number = getattr(os, sys.argv.pop()), int(sys.argv.pop())
signal.signal(signal.SIGINT, signal.default_int_handler)
executors._MIN_SECONDS_PER_PROCESS = 1e-9
# timeout(1) also sends its signal twice.
ProgressBar.update_progress = lambda *arguments: send_signal(os.getpid(), signal_number)
ProgressBar.clear_for_output = ProgressBar.update_progress
cli.main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups and cannot handle SIGTERM")
@pytest.mark.parametrize("function_name", ["kill", "killpg"])
@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_parallel_fix_after_repeated_signal_reports_written_files(signal_number, function_name):
    paths = write_models(200)
    arguments = ["fix", ".", "--jobs=2", "--output-format=json", str(signal_number), function_name]
    command = [sys.executable, "-W", "error", "-c", SELF_SIGNALING_CLI, *arguments]
    process = subprocess.run(command, capture_output=True, text=True, start_new_session=True)
    assert (process.returncode, process.stderr.strip().count("\n")) == (130, 0)
    assert parse_written_paths("json", process.stdout, "") == find_changed_paths(paths) != paths
    assert sorted(os.listdir()) == [path.name for path in paths]
