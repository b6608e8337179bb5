"""`check`, `scan` and `fix` on a real Dask cluster."""

import json
import logging
import os
import signal
from concurrent.futures import Future
from pathlib import Path

import dask
import pytest
from distributed import Client, LocalCluster
from distributed.cfexecutor import ClientExecutor

import netclean
from netclean.errors import NetcleanError
from netclean.runner import check_file
from netclean.storage.locator import parse_path_argument
from tests.integration.remote.servers import HOST
from tests.integration.remote.support import normalize_report
from tests.support.helpers import read_directory_tree, run_cli
from tests.support.random_models import FILE_BUILDERS, FIXABLE_DEFECTS, write_random_model


@pytest.fixture
def client(s3):
    """Start a cluster whose workers inherit the dummy account, and are restarted when killed."""
    worker_options = {"dashboard_address": None, "silence_logs": logging.CRITICAL, "local_directory": ".dask"}
    listeners = {"host": HOST, "scheduler_kwargs": {"dashboard_address": f"{HOST}:0", "dashboard": False}}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **listeners, **worker_options) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_check_with_killed_worker_reports_every_model(client, s3_registry):
    url, expected = s3_registry
    workers = client.run(os.getpid)
    counts_at_kill = []

    def kill_busy_worker(completed_count, total):
        busy_workers = [worker for worker, tasks in client.processing().items() if tasks]
        if busy_workers and not counts_at_kill:
            os.kill(workers[busy_workers[0]], signal.SIGKILL)
            counts_at_kill.append(completed_count)

    report = netclean.check(url, scheduler=client.scheduler.address, progress=kill_busy_worker)
    assert 0 < counts_at_kill[0] < len(report.files)
    assert normalize_report(report, parse_path_argument(url)) == expected


def test_fix_with_executor_resolves_relative_paths(client, monkeypatch):
    results = []
    for name, executor in (("local", None), ("cluster", client.get_executor())):
        Path(name).mkdir()
        with monkeypatch.context() as patch:
            patch.chdir(name)
            for index, format in enumerate([*FILE_BUILDERS] * 3):
                write_random_model(format, index, FIXABLE_DEFECTS, str(index))
            results.append((netclean.fix(".", prune=True, executor=executor), read_directory_tree()))
    assert results[0] == results[1]


def _patch_worker_to_crash(directory_name):
    """Make the calling Dask worker exit when it processes a model in the directory `directory_name`."""
    original_process_file = check_file.process_file

    def process_or_crash(path, *arguments):
        if path.parent.name == directory_name:
            os._exit(1)
        return original_process_file(path, *arguments)

    check_file.process_file = process_or_crash


def test_check_with_crashing_model_fails_only_that_model(client):
    client.cluster.scheduler.allowed_failures = 0
    client.register_worker_callbacks(lambda: _patch_worker_to_crash("07"))
    for index in range(24):
        write_random_model("onnx", index, [], f"models/{index:02}")
    report = json.loads(run_cli("check", "models", "--scheduler", client.scheduler.address, "--output-format=json").out)
    assert [file["status"] for file in report["files"]] == ["checked"] * 7 + ["failed"] + ["checked"] * 16


def test_check_with_unreachable_scheduler_reports_one_error(closed_port):
    with dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
        result = run_cli("check", write_random_model("onnx", 0, []), "--scheduler", f"tcp://{HOST}:{closed_port}")
    assert (result.status, result.err.count("\n"), "no Dask scheduler" in result.err) == (2, 1, True)


def test_scan_with_closed_scheduler_raises(client, s3_registry):
    url, expected = s3_registry
    files = []
    with (
        dask.config.set({"distributed.comm.timeouts.connect": "3s"}),
        pytest.raises(NetcleanError, match="workers"),
    ):
        for file in netclean.scan(url, scheduler=client.scheduler.address).files:
            files.append(file)
            client.cluster.close()
    assert 0 < len(files) < len(expected)


@pytest.mark.parametrize("uses_executor", [False, True])
def test_check_with_closed_scheduler_raises_instead_of_blocking(client, uses_executor, monkeypatch):
    def submit_pending_future(*arguments):
        client.cluster.close()
        return Future()

    workers = {"executor": client.get_executor()} if uses_executor else {"scheduler": client.scheduler.address}
    monkeypatch.setattr(ClientExecutor, "submit", submit_pending_future)
    with (
        dask.config.set({"distributed.comm.timeouts.connect": "3s"}),
        pytest.raises(NetcleanError, match="was lost"),
    ):
        netclean.check(write_random_model("onnx", 0, []), **workers)


def test_fix_interrupted_on_cluster_reports_written_files(client):
    def raise_interrupt(completed_count, total):
        raise KeyboardInterrupt

    for index in range(24):
        write_random_model("onnx", index, ["duplicate-input"], f"models/{index:02}")
    with pytest.raises(KeyboardInterrupt) as caught:
        netclean.fix("models", executor=client.get_executor(pure=False), progress=raise_interrupt)
    reported = {file.path for file in caught.value.report.files}
    assert reported == {file.path for file in netclean.check("models").files if file.exit_code == 0}
