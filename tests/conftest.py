"""Command-line options and pytest fixtures for all tests."""

import logging
from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite the expected output in fixtures and docs")
    parser.addoption("--models", type=Path, help="a directory that contains cases/, corpus/ and failures/")
    parser.addoption("--mutants", type=int, default=60, help="the number of mutants for each format")
    parser.addoption("--nets", type=int, default=200, help="the number of random nets for positional calls")
    parser.addoption("--seed", type=int, default=0, help="the first seed of the mutants and random nets")


@pytest.fixture(autouse=True)
def temporary_working_directory(tmp_path, monkeypatch):
    """Run each test in its own temporary directory, without forced colors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)


@pytest.fixture(autouse=True)
def internal_error_log(tmp_path_factory):
    """Fail any test in which netclean logs an internal error. The log is a file so that workers can write to it."""
    log_path = tmp_path_factory.getbasetemp() / "internal-errors.log"
    handler = logging.FileHandler(log_path, delay=True)
    logging.getLogger("netclean").addHandler(handler)
    yield log_path
    logging.getLogger("netclean").removeHandler(handler)
    handler.close()
    if log_path.exists() and (tracebacks := log_path.read_text()):
        log_path.unlink()
        pytest.fail(tracebacks, pytrace=False)


@pytest.fixture(scope="session")
def models(request):
    """Return the `--models` directory, or skip the test if the option is not set."""
    directory = request.config.getoption("--models")
    if directory is None:
        pytest.skip("needs --models")
    return request.config.invocation_params.dir / directory
