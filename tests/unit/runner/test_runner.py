"""Runs of many files: streaming, executors, worker processes, optional extras and URL parsing."""

import gc
import json
import os
import pickle
import subprocess
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import override

import pytest

import netclean
from netclean.errors import NetcleanError
from netclean.loader import dependents
from netclean.runner import executors, worker_pool
from tests.support.builders.caffe2 import build_fill_op, build_net
from tests.support.helpers import compile_text_model, run_cli, write_test_file
from tests.support.random_models import FILE_BUILDERS, FIXABLE_DEFECTS, write_random_model

CLEAN_MODEL = compile_text_model(build_net("y = Relu(x)", inputs="x", outputs="y"))
DUPLICATE_INPUT_MODEL = compile_text_model(build_net("y = Relu(x)", inputs="x x", outputs="y"))


@pytest.fixture
def small_window(monkeypatch):
    """Limit the worker pool's window to 4 tasks, so that a few models span several windows."""
    monkeypatch.setattr(worker_pool, "_WINDOW_SIZE", 4)


def test_scan_yields_reports_before_discovery_ends(small_window):
    paths = [write_test_file(f"models/{index:02}/m.pb", CLEAN_MODEL) for index in range(10)]
    totals = []
    files = iter(netclean.scan("models", progress=lambda completed_count, total: totals.append(total)).files)
    assert next(files).path == paths[0]
    paths.append(write_test_file("models/09/n.pb", CLEAN_MODEL))
    assert [file.path for file in files] == paths[1:]
    assert (totals[0], totals[-1]) == (None, 11)


def test_scan_of_clean_models_uses_constant_memory(small_window):
    for index in range(400):
        write_test_file(f"models/{index // 20}/{index}.pb", CLEAN_MODEL)
    traced_bytes = []
    tracemalloc.start()
    for index, _ in enumerate(netclean.scan("models").files):
        if index in (90, 390):
            gc.collect()
            traced_bytes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert traced_bytes[1] - traced_bytes[0] < 300 * 50


@pytest.mark.parametrize("executor_type", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_check_with_executor_returns_same_report(executor_type, small_window):
    for index, format in enumerate([*FILE_BUILDERS] * 3):
        write_random_model(format, index, FIXABLE_DEFECTS, str(index))
    with executor_type(2) as executor:
        assert netclean.check(".", executor=executor) == netclean.check(".")


UNGUARDED_SCRIPT = """
import threading
import netclean
from netclean.runner import executors

executors._MIN_SECONDS_PER_PROCESS = 1e-9
print("started")
threading.Thread(target=threading.Event().wait, daemon=True).start()
assert netclean.check("models", jobs=2) == netclean.check("models")
"""


def test_jobs_in_threaded_script_without_main_guard_runs_script_once():
    for index in range(4):
        write_test_file(f"models/{index}.pb", DUPLICATE_INPUT_MODEL)
    command = [sys.executable, "-W", "error", write_test_file("caller.py", UNGUARDED_SCRIPT)]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.returncode, process.stdout, process.stderr) == (0, "started\n", "")


@pytest.fixture
def process_counts(monkeypatch):
    """Use processes for any amount of work, and record the size of each pool."""
    counts = []
    pool_type = executors.ProcessPool
    monkeypatch.setattr(executors, "_MIN_SECONDS_PER_PROCESS", 1e-9)
    monkeypatch.setattr(executors, "ProcessPool", lambda run, count: counts.append(count) or pool_type(run, count))
    return counts


def test_worker_process_imports_nothing_from_working_directory(process_counts, monkeypatch):
    monkeypatch.setattr(sys, "path", list(filter(None, sys.path)))
    for name in ("pickle", "signal", "threading", "netclean"):
        write_test_file(f"{name}.py", "raise SystemExit(3)")
        write_test_file(f"{name}.pb", CLEAN_MODEL)
    assert netclean.check(".", jobs=2).ok
    assert process_counts == [2]


class ExitOnUnpickle:
    """An object that makes the process that unpickles it exit with status 7."""

    def __reduce__(self):
        return os._exit, (7,)


def test_worker_process_exit_raises_error_with_status(process_counts, monkeypatch):
    monkeypatch.setattr(executors, "partial", lambda *arguments: ExitOnUnpickle())
    for index in range(4):
        write_test_file(f"{index}.pb", CLEAN_MODEL)
    with pytest.raises(NetcleanError, match="exit status 7"):
        netclean.check(".", jobs=2)


@pytest.mark.parametrize("model_count", [5, 20])
def test_parallel_prune_scans_each_directory_once(model_count, monkeypatch):
    class PicklingExecutor(ThreadPoolExecutor):
        @override
        def submit(self, *call):
            return super().submit(*pickle.loads(pickle.dumps(call)))

    for directory in "ab":
        for index in range(model_count):
            write_test_file(f"{directory}/m{index}_predict.pb", build_net("y = Mul(x, w)", inputs="x w", outputs="y"))
            write_test_file(
                f"{directory}/m{index}_init.pb", build_net(build_fill_op("w", 2), build_fill_op("unused", 2))
            )
    scanned_models = []
    monkeypatch.setattr(dependents, "_iter_missing_weights", lambda model: scanned_models.append(model) or ())
    with PicklingExecutor(2) as executor:
        assert netclean.fix(".", prune=True, executor=executor).changed
    assert sorted(model.source.path for model in scanned_models) == sorted(Path.cwd().glob("*/*.pb"))


def test_check_outside_main_thread_does_not_disable_gc(monkeypatch):
    model_path = write_test_file("m.pb", CLEAN_MODEL)
    disable_calls = []
    monkeypatch.setattr(gc, "disable", lambda: disable_calls.append(True))
    with ThreadPoolExecutor(2) as executor:
        assert executor.submit(netclean.check, model_path).result().ok
        assert executor.submit(netclean.show, model_path).result().format == "caffe2"
        assert netclean.check(model_path, executor=executor).ok
    assert not disable_calls
    netclean.check(model_path)
    assert disable_calls


def test_summary_counts_findings_by_rule():
    for name, data in {"a.pb": DUPLICATE_INPUT_MODEL, "b.pb": DUPLICATE_INPUT_MODEL, "c.pb": CLEAN_MODEL}.items():
        write_test_file(name, data)
    assert "duplicate-input  2         2" in run_cli("check", ".").out.splitlines()
    rules = json.loads(run_cli("check", ".", "--output-format", "json").out)["rules"]
    assert rules == {"duplicate-input": {"findings": 2, "models": 2}}


def test_json_report_after_error_is_one_object(small_window):
    for index in range(9):
        write_test_file(f"{index}/m.pb", CLEAN_MODEL)
    write_test_file("8/netclean.toml", "strict = 3")
    result = run_cli("check", ".", "--output-format", "json")
    report = json.loads(result.out)
    assert (result.status, len(report["files"]), "netclean.toml" in report["error"]) == (2, 8, True)


CLI_WITHOUT_EXTRAS_SCRIPT = """
import sys
sys.modules.update(dict.fromkeys(["obstore", "httpx2", "huggingface_hub", "distributed"]))
from netclean import cli
exit_code = cli.run_command_line()
print(*sys.modules)
sys.exit(exit_code)
"""


def run_without_extras(*arguments):
    """Run the CLI in a subprocess that cannot import the optional packages. Its stdout ends with the module names."""
    return subprocess.run([sys.executable, "-c", CLI_WITHOUT_EXTRAS_SCRIPT, *arguments], capture_output=True, text=True)


def test_local_check_imports_no_remote_or_parallel_modules():
    process = run_without_extras("check", write_test_file("m.pb", CLEAN_MODEL))
    assert process.returncode == 0
    assert not any(name in process.stdout for name in ("storage.remote", "runner.dask", "concurrent", "socket"))


@pytest.mark.parametrize("url", ["https://127.0.0.1/m.onnx", "s3://bucket/m", "hf://org/repo"])
def test_check_url_without_extra_prints_install_command(url):
    process = run_without_extras("check", url)
    assert (process.returncode, "pip install 'netclean[remote]'" in process.stderr) == (2, True)


def test_check_scheduler_without_extra_prints_install_command():
    process = run_without_extras("check", write_test_file("m.pb", CLEAN_MODEL), "--scheduler", "127.0.0.1:1")
    assert (process.returncode, "pip install 'netclean[dask]'" in process.stderr) == (2, True)
