"""Time netclean and its baselines as whole processes, and print Markdown tables: `python -m benchmarks [WORD...]`.

With arguments, only the scenarios whose model or labels contain one of the words are run.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.scenarios import NETCLEAN, SCENARIOS, SELF_TIMING_PREFIX, read_hook_entry
from netclean.formats import FORMATS
from tools.runtimes import CACHE, ENVIRONMENT, ROOT

MODEL_CACHE = CACHE / "benchmark-models"
# The pre-commit scenarios find netclean through PATH.
CHILD_ENVIRONMENT = ENVIRONMENT | {"PATH": f"{NETCLEAN.parent}{os.pathsep}{os.environ['PATH']}"}
MIN_ROUNDS = 3
MAX_ROUNDS = 15
TIME_BUDGET_SECONDS = 6  # for each scenario; it applies after MIN_ROUNDS
MAXRSS_UNITS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e3


class Measurement(NamedTuple):
    seconds: float
    peak_megabytes: float

    def __str__(self):
        return f"{self.seconds:.3f} s, {self.peak_megabytes:.0f} MB"


def prepare_model_directory(model_name):
    """Return the cached directory that contains the benchmark model, and generate the model on first use."""
    directory = MODEL_CACHE / model_name
    if not directory.exists():
        partial_directory = directory.with_suffix(".partial")
        shutil.rmtree(partial_directory, ignore_errors=True)
        # A subprocess, because this process's memory counts toward the peak memory of the timed processes.
        subprocess.run([sys.executable, "-m", "benchmarks.models", partial_directory, model_name], cwd=ROOT, check=True)
        partial_directory.rename(directory)
        os.sync()
    return directory


def measure_command(command, model_name):
    """Run `command` once in a temporary directory with the model's files, and return its time and peak memory.

    The files are hard links into the cache. That is safe because netclean replaces files and never modifies them.
    """
    with tempfile.TemporaryDirectory(dir=MODEL_CACHE) as directory:
        shutil.copytree(prepare_model_directory(model_name), directory, copy_function=os.link, dirs_exist_ok=True)
        with open(Path(directory, ".log"), "w+") as log:
            start_time = time.perf_counter()
            process = subprocess.Popen(command, cwd=directory, stdout=log, stderr=log, env=CHILD_ENVIRONMENT)
            _, wait_status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start_time
            process.returncode = os.waitstatus_to_exitcode(wait_status)
            log.seek(0)
            output = log.read()
    if process.returncode not in (0, 1) or re.search("^Traceback", output, re.MULTILINE):
        raise SystemExit(f"{command} failed on {model_name}:\n{output[-2000:]}")
    if self_timing := re.search(rf"^{SELF_TIMING_PREFIX} (\S+)", output, re.MULTILINE):
        seconds = float(self_timing[1])
    return Measurement(seconds, usage.ru_maxrss / MAXRSS_UNITS_PER_MEGABYTE)


def compute_medians(measurements):
    """Return a Measurement with the median of each field of `measurements`."""
    return Measurement(*map(median, zip(*measurements, strict=True)))


def measure_scenario(scenario):
    """Run netclean and the baseline alternately, and return the median measurement of each."""
    netclean_run = scenario.netclean.build_arguments(), scenario.model
    baseline_run = scenario.baseline.build_arguments(), scenario.baseline_model or scenario.model
    measure_command(*netclean_run)  # warms the page cache
    measure_command(*baseline_run)
    netclean_measurements = []
    baseline_measurements = []
    deadline = time.monotonic() + TIME_BUDGET_SECONDS
    for round_index in range(MAX_ROUNDS):
        if round_index >= MIN_ROUNDS and time.monotonic() >= deadline:
            break
        netclean_measurements.append(measure_command(*netclean_run))
        baseline_measurements.append(measure_command(*baseline_run))
    return compute_medians(netclean_measurements), compute_medians(baseline_measurements)


def print_timing_row(scenario):
    """Measure `scenario`, and print a Markdown row with both costs and the ratio of baseline to netclean time."""
    netclean, baseline = measure_scenario(scenario)
    ratio = f"{baseline.seconds / netclean.seconds:.2f}x"
    cells = [scenario.model, scenario.netclean.label, str(netclean), scenario.baseline.label, str(baseline), ratio]
    print(f"| {' | '.join(cells)} |", flush=True)


def print_import_row(format, file_name):
    """Print how many netclean modules the check hook imports for one file, and which belong to other formats."""
    command = [sys.executable, "-v", "-m", *read_hook_entry().split(), file_name]
    directory = prepare_model_directory(f"staged-{format}-200")
    import_log = subprocess.run(command, cwd=directory, capture_output=True, text=True).stderr
    modules = set(re.findall(r"^import '(netclean\S*)'", import_log, re.MULTILINE))
    other_packages = tuple(f"netclean.formats.{name}" for name in FORMATS if name != format)
    other_modules = [name.removeprefix("netclean.formats.") for name in modules if name.startswith(other_packages)]
    print(f"| {format}-200 | {len(modules)} | {', '.join(sorted(other_modules))} |")


def main():
    filter_words = sys.argv[1:]
    subprocess.run([sys.executable, "-m", "compileall", "-q", ROOT / "netclean"], check=True)  # as pip does on install
    MODEL_CACHE.mkdir(parents=True, exist_ok=True)
    print("| model | command | netclean | beside | its cost | ratio |\n|---|---|---|---|---|---|")
    for scenario in SCENARIOS:
        description = f"{scenario.model} {scenario.netclean.label} {scenario.baseline.label}"
        if not filter_words or any(word in description for word in filter_words):
            print_timing_row(scenario)
    if not filter_words or "modules" in filter_words:
        print("\n| a hook's run on | our modules that it imports | those of other formats |\n|---|---|---|")
        print_import_row("onnx", "model.onnx")
        print_import_row("caffe2", "model.pb")


if __name__ == "__main__":
    main()
