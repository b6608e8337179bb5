"""Helpers for the tests that run external programs."""

import re
import subprocess

from tests.support.builders.caffe2 import build_net
from tests.support.helpers import ROOT, compile_text_model

DUPLICATE_INPUT_MODEL = compile_text_model(build_net("y = Relu(x)", inputs="x x", outputs="y"))
GIT_COMMAND = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com")


def assert_command_succeeds(*command, cwd=None):
    """Run `command`, assert that its exit code is 0, and return its standard output."""
    process = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert process.returncode == 0, process.stdout[-3000:] + process.stderr[-3000:]
    return process.stdout


def create_repository(directory):
    """Make `directory` a git repository, and commit all of its files to the branch main."""
    for arguments in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Add files"]):
        assert_command_succeeds(*GIT_COMMAND, *arguments, cwd=directory)


def find_ci_example(marker):
    """Return the only YAML block in docs/ci.md that contains `marker`."""
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text(), re.DOTALL)
    [example] = [block for block in blocks if marker in block]
    return example
