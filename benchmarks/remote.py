"""Time checks through a throttling proxy to servers on loopback: `python -m benchmarks.remote [WORD...]`."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

# Lazy, because this process's memory counts toward the peak memory of the timed processes.
lazy from distributed import LocalCluster

from benchmarks.__main__ import prepare_model_directory
from tests.integration.remote.servers import HOST, HttpServer, ThrottlingProxy, build_s3_environment, run_seaweed
from tests.support.helpers import write_test_file
from tests.support.random_models import write_random_model

LATENCY_SECONDS = 0.03
BITS_PER_SECOND = 100e6
ROUND_COUNT = 3
CHECK_COMMAND = [sys.executable, "-m", "netclean", "check", "--isolated"]
DOWNLOAD_COMMAND = [sys.executable, "-c", "import sys, urllib.request; urllib.request.urlretrieve(*sys.argv[1:])"]


class Measurement(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    request_count: int
    received_byte_count: int


def measure_command(command, proxy, **variables):
    """Run `command` with the extra environment `variables`, and return its cost and its traffic through `proxy`."""
    initial_request_count = proxy.request_count
    initial_byte_count = proxy.received_byte_count
    environment = {"PATH": os.environ["PATH"], "NETRC": os.devnull, **build_s3_environment(proxy.url), **variables}
    start_time = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, wait_status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(wait_status)
    if process.returncode:
        raise SystemExit(f"{command} exited with {process.returncode}")
    return Measurement(
        seconds=time.perf_counter() - start_time,
        cpu_seconds=usage.ru_utime + usage.ru_stime,
        peak_megabytes=usage.ru_maxrss / 1e3,
        request_count=proxy.request_count - initial_request_count,
        received_byte_count=proxy.received_byte_count - initial_byte_count,
    )


def measure_median_check(path, proxy):
    """Check `path` ROUND_COUNT times, and return the measurement with the median duration."""
    measurements = sorted(measure_command([*CHECK_COMMAND, path], proxy) for _ in range(ROUND_COUNT))
    return measurements[ROUND_COUNT // 2]


def print_row(label, measurement, baseline_seconds=None):
    """Print `measurement` and the system load as a Markdown row, with the speedup over `baseline_seconds` if given."""
    cells = [
        label,
        f"{measurement.request_count:,}",
        f"{measurement.received_byte_count / 1e6:.2f} MB",
        f"{measurement.seconds:.2f} s",
        f"{measurement.cpu_seconds:.2f} s",
        f"{measurement.peak_megabytes:.0f} MB",
        f"{baseline_seconds:.1f} s, {baseline_seconds / measurement.seconds:.1f}x" if baseline_seconds else "",
        f"{os.getloadavg()[0]:.1f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


@contextmanager
def serve_model(model_name):
    """Yield an HTTP server for the benchmark model's directory, and a throttling proxy in front of that server."""
    with (
        HttpServer(prepare_model_directory(model_name)) as server,
        ThrottlingProxy(server.server_port, LATENCY_SECONDS, BITS_PER_SECOND) as proxy,
    ):
        yield server, proxy


def measure_single_model(model_name):
    """Time the check of one URL, with and without ETags. The baseline downloads the file and checks the copy."""
    with serve_model(model_name) as (server, proxy):
        url = f"{proxy.url}/model.onnx"
        with tempfile.TemporaryDirectory() as directory:
            local_path = Path(directory, "model.onnx")
            download_seconds = measure_command([*DOWNLOAD_COMMAND, url, local_path], proxy).seconds
            baseline_seconds = download_seconds + measure_median_check(local_path, proxy).seconds
        print_row(f"{model_name}, HTTP", measure_median_check(url, proxy), baseline_seconds)
        server.has_versions = False
        print_row(f"{model_name}, HTTP with no ETag", measure_median_check(url, proxy), baseline_seconds)


def measure_many_urls():
    """Time one check of 50 URLs, all of which serve the same model."""
    with serve_model("minilm") as (_, proxy):
        urls = [f"{proxy.url}/model.onnx?copy={index}" for index in range(50)]
        print_row("minilm 50 times, HTTP", measure_command([*CHECK_COMMAND, *urls], proxy))


def measure_sharded_model():
    with serve_model("shards-10gb") as (_, proxy):
        print_row("four shards, 10 GB, HTTP", measure_median_check(f"{proxy.url}/", proxy))


@contextmanager
def serve_registry(model_count):
    """Yield the S3 URL of `model_count` directories with one small ONNX model each, and a throttling proxy."""
    with tempfile.TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        data = write_random_model("onnx", 0, [], directory / "template").read_bytes()
        for index in range(model_count):
            write_test_file(directory / "registry" / f"{index:05}" / "model.onnx", data)
        with run_seaweed(directory) as server, ThrottlingProxy(server.port, LATENCY_SECONDS, BITS_PER_SECOND) as proxy:
            yield server.upload_directory(directory / "registry", "registry"), proxy


def measure_registry(model_count):
    """Time the check of an S3 prefix. The baseline uses a single connection."""
    with serve_registry(model_count) as (url, proxy):
        baseline_seconds = measure_command([*CHECK_COMMAND, url], proxy, NETCLEAN_CONNECTIONS="1").seconds
        print_row(f"{model_count:,} small models, S3", measure_median_check(url, proxy), baseline_seconds)


def measure_registry_on_dask(model_count):
    """Time the check of an S3 prefix in one process and on Dask. On Dask, CPU time and memory are the client's."""
    with serve_registry(model_count) as (url, proxy):
        print_row(f"{model_count:,} small models, S3", measure_command([*CHECK_COMMAND, url, "--jobs=1"], proxy))
        os.environ.update(build_s3_environment(proxy.url))  # for the workers
        addresses = {"host": HOST, "scheduler_kwargs": {"dashboard_address": f"{HOST}:0", "dashboard": False}}
        with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None, **addresses) as cluster:
            measurement = measure_command([*CHECK_COMMAND, url, "--scheduler", cluster.scheduler_address], proxy)
            print_row(f"{model_count:,} small models, S3, two Dask workers", measurement)


SCENARIOS = {
    "minilm": partial(measure_single_model, "minilm"),
    "onnx-1gib": partial(measure_single_model, "onnx-1gib"),
    "kokoro": partial(measure_single_model, "kokoro"),
    "copies": measure_many_urls,
    "shards": measure_sharded_model,
    "registry-1k": partial(measure_registry, 1000),
    "registry-6k": partial(measure_registry_on_dask, 6000),
}


def main():
    filter_words = sys.argv[1:]
    print("| check | requests | moved | time | CPU | memory | the slow way | load |\n|" + "---|" * 8)
    for name, run_scenario in SCENARIOS.items():
        if not filter_words or any(word in name for word in filter_words):
            run_scenario()


if __name__ == "__main__":
    main()
