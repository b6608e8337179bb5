"""When a fix starts worker processes, and what it reports if one of them is killed."""

import json
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from itertools import count

import pytest

import netclean
from netclean.runner import executors, process_pool, worker_pool
from tests.support.builders.caffe2 import build_net
from tests.support.helpers import run_cli, write_test_file

REPAIRABLE_MODEL = build_net("y = Relu(x)", inputs="x x", outputs="y")


def write_models(model_count):
    return [write_test_file(f"m{index:03}.pbtxt", REPAIRABLE_MODEL) for index in range(model_count)]


@pytest.fixture
def process_counts(monkeypatch):
    """Record the size of each process pool."""
    counts = []
    pool_type = executors.ProcessPool
    monkeypatch.setattr(executors, "ProcessPool", lambda run, size: counts.append(size) or pool_type(run, size))
    return counts


@pytest.mark.parametrize(
    ("model_count", "seconds_per_model", "expected_counts"), [(8, 0.001, []), (30, 0.01, []), (8, 0.3, [2])]
)
def test_fix_with_large_files_starts_processes_only_if_measured_cost_is_high(
    model_count, seconds_per_model, expected_counts, process_counts, monkeypatch
):
    monkeypatch.setattr(executors, "_SECONDS_PER_BYTE", 1)  # every file counts as large
    monkeypatch.setattr(worker_pool, "thread_time", count(step=seconds_per_model).__next__)
    paths = write_models(model_count)
    report = netclean.fix(".", prune=True, jobs=2)
    assert process_counts == expected_counts
    assert [(file.path, file.changed) for file in report.files] == [(path, True) for path in paths]


def test_fix_with_many_files_starts_processes_without_measuring_cost(process_counts, monkeypatch):
    monkeypatch.setattr(executors, "_SECONDS_PER_FILE", 0.1)
    monkeypatch.delattr(worker_pool, "thread_time")
    write_models(8)
    assert netclean.fix(".", prune=True, jobs=2).ok
    assert process_counts == [2]


EXIT_AFTER_WRITE = """
import os
from netclean.runner import check_file

process_file = check_file.process_file

def process_file_and_exit(path, *arguments):
    report = process_file(path, *arguments)
    return os._exit(9) if path.name == {file_name!r} else report

check_file.process_file = process_file_and_exit
"""


def find_changed_names(paths):
    """Return the file names of the `paths` whose content is no longer REPAIRABLE_MODEL."""
    return [path.name for path in paths if path.read_text() != REPAIRABLE_MODEL]


@pytest.mark.parametrize("file_name", ["m000.pbtxt", "m001.pbtxt", "m006.pbtxt", "m011.pbtxt"])
def test_fix_with_killed_worker_reports_finished_files_and_names_unknown_file(file_name, monkeypatch):
    monkeypatch.setattr(executors, "_MIN_SECONDS_PER_PROCESS", 1e-9)
    monkeypatch.setattr(executors, "_BATCHES_PER_PROCESS", 2)
    prelude = EXIT_AFTER_WRITE.format(file_name=file_name)
    monkeypatch.setattr(process_pool, "_BOOTSTRAP", prelude + process_pool._BOOTSTRAP)
    paths = write_models(12)
    exit_code, stdout, stderr = run_cli("fix", ".", "--jobs=2", "--output-format=json")
    reported_names = [file["path"] for file in json.loads(stdout)["files"]] if stdout else []
    assert exit_code == 2
    assert sorted([*reported_names, file_name]) == find_changed_names(paths)
    assert "exit status 9" in stderr
    assert f"the state of {file_name} is unknown" in stderr


def test_fix_with_broken_executor_names_every_file_of_failed_batch():
    class BreakingExecutor(ThreadPoolExecutor):
        def submit(self, run_batch, tasks):
            def run_batch_and_break():
                reports = run_batch(tasks)
                if tasks[0].path.name == "m002.pbtxt":
                    raise BrokenExecutor("killed")
                return reports

            return super().submit(run_batch_and_break)

    paths = write_models(16)
    expected_message = "the state of m002.pbtxt and m003.pbtxt is unknown"
    with BreakingExecutor(1) as executor, pytest.raises(netclean.NetcleanError, match=expected_message) as caught:
        netclean.fix(".", executor=executor, jobs=2)
    reported_names = [file.path.name for file in caught.value.report.files]
    assert sorted([*reported_names, "m002.pbtxt", "m003.pbtxt"]) == find_changed_names(paths)
