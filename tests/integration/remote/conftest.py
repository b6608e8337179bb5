"""Fixtures that start servers on loopback, and hide real credentials from the clients."""

import os
import socket
from pathlib import Path

import pytest

import netclean
from tests.integration.remote.servers import HOST, HttpServer, build_s3_environment, run_seaweed
from tests.integration.remote.support import normalize_report, write_registry

_VARIABLE_PREFIXES = ("AWS_", "GOOGLE_", "AZURE_", "HF_", "NETCLEAN_TIMEOUT", "NETCLEAN_CONNECTIONS")


@pytest.fixture(autouse=True)
def no_credentials(monkeypatch, tmp_path):
    """Hide real accounts and proxies from the clients."""
    for name in list(os.environ):
        if name.startswith(_VARIABLE_PREFIXES) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("NETRC", os.devnull)
    monkeypatch.setenv("HF_HOME", str(tmp_path / ".hub"))


@pytest.fixture
def http_server():
    """Serve the new directory site/ over HTTP."""
    Path("site").mkdir()
    with HttpServer("site") as server:
        yield server


@pytest.fixture
def closed_port():
    """Reserve a port on which nothing listens."""
    with socket.socket() as reserved_socket:
        reserved_socket.bind((HOST, 0))
        yield reserved_socket.getsockname()[1]


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    with run_seaweed(tmp_path_factory.mktemp("seaweed")) as server:
        yield server


@pytest.fixture(scope="session")
def s3_registry(s3_server, tmp_path_factory, request):
    """Return the URL of a registry in S3, and the reports for the same files on disk."""
    models = request.getfixturevalue("models") if request.config.getoption("--models") else None
    directory = write_registry(tmp_path_factory.mktemp("registry"), models)
    url = s3_server.upload_directory(directory, "registry")
    return url, normalize_report(netclean.check(directory, isolated=True), directory)


@pytest.fixture
def s3(s3_server, no_credentials, monkeypatch):
    """Return the S3 server, with its endpoint and dummy account set in the environment."""
    for name, value in build_s3_environment(s3_server.url).items():
        monkeypatch.setenv(name, value)
    return s3_server
