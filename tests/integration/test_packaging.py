"""netclean works when it is installed as users install it, from a clean copy of the project's files."""

import os
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.integration.support import DUPLICATE_INPUT_MODEL, GIT_COMMAND, assert_command_succeeds, create_repository
from tests.support.builders.safetensors import ShardedModel
from tests.support.helpers import write_test_file
from tests.support.random_models import FILE_BUILDERS, write_random_model
from tools.runtimes import get_runtime_python


def install_netclean(source_repository, install_method, extras):
    """Install netclean into a new virtual environment, from a "wheel" or from "git", and return its executable."""
    url = f"git+file://localhost{source_repository}"
    if install_method == "wheel":
        assert_command_succeeds(sys.executable, "-m", "pip", "wheel", "--no-deps", source_repository)
        [wheel] = Path().glob("*.whl")
        url = wheel.resolve().as_uri()
    assert_command_succeeds(sys.executable, "-m", "venv", "env")
    assert_command_succeeds("env/bin/pip", "install", f"netclean{extras} @ {url}")
    return Path("env/bin").resolve() / "netclean"


def check_over_http(netclean, file_name):
    """Serve the working directory on loopback, run `netclean check` on the file's URL, and return the process."""
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{file_name}"
        process = subprocess.run([netclean, "check", url], capture_output=True, text=True)
        server.shutdown()
    return process


@pytest.mark.parametrize("extras", ["", "[remote,dask]"], ids=["base", "extras"])
@pytest.mark.parametrize("install_method", ["wheel", "git"])
def test_installed_package_runs_readme_commands(source_repository, install_method, extras):
    netclean = install_netclean(source_repository, install_method, extras)
    assert "1 fixed" in assert_command_succeeds(netclean, "fix", write_test_file("model.pb", DUPLICATE_INPUT_MODEL))

    models = {format: write_random_model(format, 0, [], f"repo/models/{format}").resolve() for format in FILE_BUILDERS}
    ShardedModel.create_llama(Path("repo/models/llama"))
    assert "all clean" in assert_command_succeeds(netclean, "check", "--read-weights", "models", cwd="repo")
    create_repository("repo")
    assert_command_succeeds(netclean, "diff", "--base", "main", "--breaking", cwd="repo")
    for model in models.values():
        assert_command_succeeds(netclean, "show", model)
        assert_command_succeeds(netclean, "compat", model)
    assert "dtype" in assert_command_succeeds(netclean, "explain", "type-mismatch")

    shutil.copy(models["onnx"], "model.onnx")
    process = check_over_http(netclean, "model.onnx")
    assert process.returncode == (0 if extras else 2)
    assert ("netclean[remote]" in process.stdout + process.stderr) == (not extras)


def test_check_hook_fails_until_fix_hook_has_run(source_repository):
    write_test_file("repo/model.pb", DUPLICATE_INPUT_MODEL)
    write_test_file("repo/tensor.pb", b"\x08\x02\x10\x01\x4a\x08" + bytes(8))  # a TensorProto, which is not a model
    assert_command_succeeds(*GIT_COMMAND, "init", cwd="repo")
    environment = os.environ | {"PRE_COMMIT_HOME": str(Path("home").resolve())}

    def run_hook(hook_id):
        assert_command_succeeds(*GIT_COMMAND, "add", ".", cwd="repo")
        arguments = ["-m", "pre_commit", "try-repo", source_repository, hook_id, "--all-files"]
        return subprocess.run([get_runtime_python("pre-commit"), *arguments], cwd="repo", env=environment).returncode

    assert [run_hook(hook_id) for hook_id in ("netclean-check", "netclean-fix", "netclean-check")] == [1, 1, 0]
