"""Run scripts under the Python interpreters of real runtimes, which are installed on first use."""

import json
import os
import subprocess
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parent.parent
CACHE = Path(os.environ.get("NETCLEAN_RUNTIMES", Path.home() / ".cache" / "netclean-runtimes"))
ENVIRONMENT = {
    **os.environ,
    "ORT_DISABLE_TELEMETRY": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "GLOG_minloglevel": "2",
    "PYTHONDONTWRITEBYTECODE": "",  # runtimes are installed without bytecode, and compile it on first import
}


def get_runtime_python(runtime: str) -> Path:
    """Return the interpreter of `runtime`, a name that tools/install-runtime accepts. Install it if necessary."""
    subprocess.run([ROOT / "tools" / "install-runtime", runtime], check=True)
    return CACHE / runtime / "bin" / "python"


def run_runtime_script(runtime: str, script: Path, request: object = None):
    """Run `script` in `runtime` with `request` as JSON on standard input, and return the JSON on its last line."""
    process = subprocess.run(
        [get_runtime_python(runtime), script],
        input=json.dumps(request, default=str),
        capture_output=True,
        text=True,
        errors="replace",
        env=ENVIRONMENT,
    )
    if process.returncode:
        raise RuntimeError(f"{script.name} failed in {runtime}:\n{process.stderr[-3000:]}")
    return json.loads(process.stdout.splitlines()[-1])


def build_caffe2_cleanup() -> Path:
    """Return the path of a program that calls Caffe2's own cleanup function. Compile the program on first use."""
    prefix = get_runtime_python("caffe2").parent.parent
    source = ROOT / "tools" / "caffe2_cleanup.cc"
    program = prefix / "bin" / "caffe2_cleanup"
    with FileLock(program.with_suffix(".lock")):
        if not program.exists():
            torch_directory = min(prefix.glob("lib/python3.*/site-packages/torch"))
            command = ["g++", "-O2", source, "-o", program]
            for root in (torch_directory, prefix):
                command += [f"-I{root}/include", f"-L{root}/lib", f"-Wl,-rpath,{root}/lib"]
            subprocess.run([*command, "-ltorch_cpu", "-lc10", "-lprotobuf"], check=True)
    return program
