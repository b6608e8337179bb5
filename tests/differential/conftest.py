"""pytest fixtures for the differential tests."""

import pytest

from tests.differential.support import ORACLES
from tools.runtimes import run_runtime_script


@pytest.fixture(scope="session")
def onnx_testcases(tmp_path_factory):
    """Return the paths of the onnx package's test models. Each has a sibling `.inferred` file with ONNX's shapes."""
    directory = tmp_path_factory.mktemp("testcases")
    run_runtime_script("onnx", ORACLES / "onnx_testcases.py", directory)
    paths = sorted(directory.glob("*.onnx"))
    assert len(paths) > 2000
    return paths
