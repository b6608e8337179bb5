"""Models on a mock of the Hugging Face Hub."""

import json
import os
import pickle
import shutil
import time
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from netclean.storage.remote.hub import HubClient
from netclean.storage.remote.url_parser import parse_url
from tests.integration.remote.servers import HttpServer, create_ssl_context
from tests.integration.remote.support import run_in_subprocess
from tests.support.builders.safetensors import ShardedModel
from tests.support.helpers import read_directory_tree, run_cli, write_test_file
from tests.support.random_models import write_random_model

COMMIT = "c" * 40
PAGE_SIZE = 2


class MockHub(HttpServer):
    """Serves org/repo with a paginated tree. `siblings` is empty, as if the Hub had truncated it."""

    def __init__(self, repository_type="models", revision="v1", ssl_context=None):
        super().__init__("hub", ssl_context)
        self._api_path = f"api/{repository_type}/org/repo"
        self._revision = revision
        prefix = "" if repository_type == "models" else repository_type
        self.files_directory = Path("hub", prefix, "org/repo/resolve", COMMIT)
        ShardedModel.create_llama(self.files_directory / "llama")
        self.fault_injector = self.serve_api

    def serve_api(self, request):
        """Reply to a request for the repository's metadata or tree. Return False for any other request."""
        if request.name in (self._api_path, f"{self._api_path}/revision/{self._revision}"):
            return request.send_reply(200, body=json.dumps({"id": "org/repo", "sha": COMMIT, "siblings": []}).encode())
        if request.name != f"{self._api_path}/tree/{COMMIT}":
            return False
        entries = [{"type": "directory", "path": "llama"}]
        entries += [
            {"type": "file", "path": Path(name).as_posix()} for name in read_directory_tree(self.files_directory)
        ]
        start = int(dict(parse_qsl(urlsplit(request.path).query)).get("cursor", 0))
        end = start + PAGE_SIZE
        headers = {"Link": f'<{self.url}/{request.name}?cursor={end}>; rel="next"'} if end < len(entries) else {}
        return request.send_reply(200, headers, json.dumps(entries[start:end]).encode())

    def run_check(self, url, **variables):
        """Run `netclean check URL` in a subprocess that uses this Hub, and return its standard output."""
        result = run_in_subprocess("check", url, "--output-format", "concise", HF_ENDPOINT=self.url, **variables)
        assert result.stderr == ""
        return result.stdout


@pytest.fixture
def hub():
    with MockHub() as server:
        yield server


def test_check_repository_reads_all_pages_at_one_commit_with_token(hub):
    write_random_model("paddle", 1, ["duplicate-input"], hub.files_directory)
    netrc_path = write_test_file("netrc", "default login stored password old")
    output = hub.run_check("hf://org/repo@v1", HF_TOKEN="hf_dummy", NETRC=str(netrc_path))
    local_output = run_cli("check", hub.files_directory, "--output-format", "concise").out
    assert output == local_output.replace(f"{hub.files_directory}{os.sep}", "hf://org/repo@v1/")
    assert {headers.get("authorization") for _, _, headers in hub.requests} == {"Bearer hf_dummy"}


@pytest.mark.parametrize(("repository_type", "revision"), [("models", "refs/pr/1"), ("datasets", "refs/convert/onnx")])
def test_check_uri_with_type_and_ref_finds_model(repository_type, revision):
    with MockHub(repository_type, revision) as hub:
        assert "1 model checked: all clean" in hub.run_check(f"hf://{repository_type}/org/repo@{revision}/llama")


@pytest.mark.parametrize(
    ("path_part", "status", "error_code", "expected_text"),
    [
        ("/resolve/", 401, "GatedRepo", "gated; request access, and set HF_TOKEN"),
        ("/api/", 404, "RevisionNotFound", "no such revision"),
        ("/api/", 401, "RepoNotFound", "repository not found"),
        ("/tree/", 200, "", "cannot list the repository"),
    ],
)
def test_check_repository_error_reports_cause(hub, path_part, status, error_code, expected_text):
    def inject_error(request):
        if path_part in request.path:
            return request.send_reply(status, {"X-Error-Code": error_code}, b"text")
        return hub.serve_api(request)

    hub.fault_injector = inject_error
    assert expected_text in hub.run_check("hf://org/repo")


def test_check_repository_with_503_on_each_first_attempt_succeeds(hub):
    failed_paths = set()

    def fail_first_attempt(request):
        if request.path in failed_paths:
            return hub.serve_api(request)
        failed_paths.add(request.path)
        return request.send_reply(503)

    hub.fault_injector = fail_first_attempt
    assert "1 model checked: all clean" in hub.run_check("hf://org/repo")


def test_check_repository_with_stalled_listing_times_out(hub):
    def serve_without_listing(request):
        if "/tree/" not in request.path:
            return hub.serve_api(request)
        time.sleep(2)
        return True

    hub.fault_injector = serve_without_listing
    assert "timed out" in hub.run_check("hf://org/repo", NETCLEAN_TIMEOUT="0.3")


def test_check_repository_offline_makes_no_request(hub):
    assert "HF_HUB_OFFLINE is set" in hub.run_check("hf://org/repo", HF_HUB_OFFLINE="1")
    assert hub.requests == []


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_check_repository_with_private_ca_uses_ssl_cert_file():
    with MockHub(ssl_context=create_ssl_context("ca.pem")) as hub:
        assert "1 model checked: all clean" in hub.run_check("hf://org/repo", SSL_CERT_FILE="ca.pem")
        assert "for a private CA, set SSL_CERT_FILE" in hub.run_check("hf://org/repo")
        assert "check SSL_CERT_FILE" in hub.run_check(f"{hub.url}/m.onnx", SSL_CERT_FILE="missing.pem")


def test_hub_client_after_pickling_lists_files_without_new_request(hub, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", hub.url)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    client = HubClient(parse_url("hf://org/repo"))
    objects, subdirectories = client.list_directory("")
    assert (objects, subdirectories) == ([], ["llama"])
    hub.requests.clear()
    assert list(pickle.loads(pickle.dumps(client)).walk_objects("llama")) == list(client.walk_objects("")) != []
    assert hub.requests == []
