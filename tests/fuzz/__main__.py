"""Run one fuzz target under atheris: `python -m tests.fuzz TARGET SECONDS`. Inputs and crashes go to build/fuzz."""

import os
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["netclean", "yaml", "tomllib"]):
    import importlib
    import pkgutil
    import tomllib  # noqa: F401

    import netclean

    for module in pkgutil.walk_packages(netclean.__path__, "netclean."):
        importlib.import_module(module.name)

from tests.fuzz.targets import FUZZERS

name, duration_seconds = sys.argv[1:3]
target, build_seeds = FUZZERS[name]
corpus_directory = Path("build", "fuzz", name).resolve()
corpus_directory.mkdir(parents=True, exist_ok=True)
os.chdir(tempfile.mkdtemp(prefix="netclean-fuzz-"))
os.fsync = lambda file_descriptor: None  # syncing slows the fuzzer and exposes no bugs
for index, seed in enumerate(build_seeds()):
    (corpus_directory / f"seed-{index}").write_bytes(seed)

limits = [f"-max_total_time={duration_seconds}", "-timeout=10", "-rss_limit_mb=1024", "-max_len=8192"]
atheris.Setup([sys.argv[0], str(corpus_directory), f"-artifact_prefix={corpus_directory}-", *limits], target)
atheris.Fuzz()
