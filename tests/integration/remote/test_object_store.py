"""Models in buckets: a real S3 server, and mocks for the other providers and for faults."""

import base64
import json
import os
import shutil
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

import netclean
from netclean.storage.locator import parse_path_argument
from netclean.storage.remote import listing_cache
from netclean.storage.remote.client import ObjectInfo
from netclean.storage.remote.store import RemoteStore
from tests.integration.remote.servers import (
    BUCKET,
    HttpServer,
    ThrottlingProxy,
    build_s3_environment,
    create_ssl_context,
)
from tests.integration.remote.support import (
    build_external_data_model,
    normalize_report,
    run_in_subprocess,
    write_layered_model,
)
from tests.support.builders.safetensors import ShardedModel, TensorData
from tests.support.helpers import read_directory_tree, run_cli, write_test_file
from tests.support.random_models import FILE_BUILDERS, write_random_model


def test_check_prefix_matches_local_reports(s3, s3_registry):
    url, expected = s3_registry
    assert sum(len(file.findings) for file in expected) > 300
    assert normalize_report(netclean.check(url), parse_path_argument(url)) == expected


def test_check_model_newer_than_listing_finds_new_companion(s3, monkeypatch):
    write_test_file("old/m.onnx", build_external_data_model("v1.data"))
    write_test_file("new/m.onnx", build_external_data_model("v2.data"))
    write_test_file("old/v1.data", bytes(8))
    write_test_file("new/v2.data", bytes(8))
    url = s3.upload_directory("old", "renewed")
    uploaded_urls = []

    def upload_after_listing(cache, directory, listing=listing_cache.ListingCache.fetch_listing):
        result = listing(cache, directory)
        uploaded_urls.append(s3.upload_directory("new", "renewed"))
        return result

    monkeypatch.setattr(listing_cache.ListingCache, "fetch_listing", upload_after_listing)
    assert (netclean.check(url).findings, uploaded_urls) == ([], [url])


def test_listing_omits_directory_markers():
    """A console makes an empty object for each directory, which some clients list as a file."""
    keys = [
        ObjectInfo("a", is_empty=True),
        ObjectInfo("a/b.onnx", is_empty=True),
        ObjectInfo("a/b.onnx/m.onnx"),
        ObjectInfo("a/c", is_empty=True),
    ]
    listing = listing_cache.ListingCache(SimpleNamespace(walk_objects=lambda directory: keys)).fetch_listing("a")
    assert (listing.file_names, listing.directory_names) == (["c"], ["b.onnx"])


def test_summarize_directory_for_two_models_in_one_directory_runs_once():
    root = parse_path_argument("s3://bucket")
    store = RemoteStore(
        root,
        None,
        listing_cache.ListingCache(
            SimpleNamespace(walk_objects=lambda directory: [ObjectInfo("a/x"), ObjectInfo("a/y")])
        ),
    )
    store.list_directory(root / "a")  # as discovery does
    calls = []
    for name in "xy":
        with store.open_model(root / "a" / name) as visit:
            visit.summarize_directory(root / "a", calls.append)
    assert [[entry.path.name for entry in entries] for entries in calls] == [["x", "y"]]


def test_check_object_matches_local_report(s3):
    paths = [write_random_model(format, 3, ["duplicate-input"], f"named/{format} é#1%20+") for format in FILE_BUILDERS]
    paths += [paths[-1].parent, ShardedModel.create_llama("named/llama").path, write_test_file("named/empty.onnx", b"")]
    url = s3.upload_directory("named", "named")
    for path in paths:
        result = netclean.check(f"{url}/{path.relative_to('named').as_posix()}")
        assert normalize_report(result, parse_path_argument(url)) == normalize_report(netclean.check(path), "named")


def test_check_paginated_listing_reports_every_model(s3, monkeypatch):
    data = write_random_model("onnx", 0, [], "one").read_bytes()
    names = [f"flat/{index:04}.onnx" for index in range(1100)] + [f"v{index:02}/a/m.onnx" for index in range(70)]
    for name in names:
        write_test_file(Path("many", name), data)
    url = s3.upload_directory("many", "many")
    for key_limit in (10_000, 50):  # the lower limit forces one listing per directory
        monkeypatch.setattr(listing_cache, "_MAX_RECURSIVE_KEYS", key_limit)
        report = netclean.check(url, f"{url}/flat/0001.onnx", f"{url}/v01")
        assert ([str(file.path) for file in report.files], report.ok) == ([f"{url}/{name}" for name in names], True)
    assert netclean.check(f"{url}/flat/none.onnx").files[0].reason == "no such file on the server"


def test_check_prefix_with_jobs_matches_single_process(s3, monkeypatch):
    monkeypatch.setattr("netclean.runner.worker_pool._WINDOW_SIZE", 8)
    for index, format in enumerate([*FILE_BUILDERS] * 4):
        write_random_model(format, index, ["duplicate-input"], f"long/{index}")
    url = s3.upload_directory("long", "long")
    assert netclean.check(url, jobs=2) == netclean.check(url)


def test_check_shards_fetches_only_headers(s3, monkeypatch):
    tensors = {f"layers.{index}.weight": TensorData([2**16], bytes([index + 1]) * 2**18) for index in range(24)}
    shards = [f"weights-{index:05}-of-00008.safetensors" for index in range(1, 9)]
    Path("shards").mkdir()
    ShardedModel("shards").save_tensors(tensors, shards)
    url = s3.upload_directory("shards", "shards")
    with ThrottlingProxy(s3.port) as proxy:
        monkeypatch.setenv("AWS_ENDPOINT_URL", proxy.url)
        assert netclean.check(url).ok
    assert proxy.received_byte_count < 50_000 * len(shards)


def test_show_diff_and_fix_accept_prefix(s3):
    write_random_model("tensorflow", 1, ["duplicate-input"], "saved")
    write_test_file("saved/assets/vocabulary/list.txt", "word")
    url = s3.upload_directory("saved", "saved")
    assert run_cli("show", url).out == run_cli("show", "saved").out.replace("saved/", f"{url}/")
    assert run_cli("diff", url, "saved").status == 0
    for source, copy in (("saved", "local"), (url, "remote")):
        assert netclean.fix(source, output=copy).files[0].written
    assert read_directory_tree("remote") == read_directory_tree("local")


def test_check_invalid_bucket_or_credentials_reports_cause(s3, monkeypatch):
    assert netclean.check("s3://no-such-bucket/models").files[0].reason == "no such file on the server"
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "hunter2")
    for url in (f"s3://{BUCKET}", f"s3://{BUCKET}/ready"):
        [file] = netclean.check(url).files
        assert file.reason.endswith("access denied (HTTP 403)")


def _build_provider_environment(scheme, endpoint):
    """Return the environment variables that direct the client for `scheme` to `endpoint`, with a dummy account."""
    if scheme == "gs":
        account = dict.fromkeys(("private_key", "private_key_id", "client_email"), "")
        account |= {"gcs_base_url": endpoint, "disable_oauth": True}
        return {"GOOGLE_SERVICE_ACCOUNT_KEY": json.dumps(account), "GOOGLE_APPLICATION_CREDENTIALS": os.devnull}
    if scheme == "az":
        key = base64.b64encode(b"dummy").decode()
        return {"AZURE_STORAGE_ENDPOINT": endpoint, "AZURE_STORAGE_ACCOUNT_NAME": "a", "AZURE_STORAGE_ACCOUNT_KEY": key}
    return build_s3_environment(endpoint)


@pytest.fixture(params=["s3", "gs", "az"])
def mock_object_url(request, http_server, monkeypatch):
    """Return the URL of a model in a bucket that serves objects and denies listing."""
    for name, value in _build_provider_environment(request.param, http_server.url).items():
        monkeypatch.setenv(name, value)
    write_layered_model("site/bucket/m.onnx")
    http_server.fault_injector = lambda request: "?" in request.path and request.send_reply(403)
    return f"{request.param}://bucket/m.onnx"


def test_check_object_uses_range_requests(mock_object_url, http_server):
    assert netclean.check(mock_object_url).ok
    assert sum(http_server.sent_byte_counts) < Path("site/bucket/m.onnx").stat().st_size / 10


def _replace_model(request):
    """Change the model's ETag before each request that does not start at offset 0."""
    if not request.headers["Range"].startswith("bytes=0-"):
        Path("site/bucket/m.onnx").touch()


SERVER_ERRORS = {
    "429": (lambda request: request.send_reply(429), "too many requests"),
    "403": (lambda request: request.send_reply(403), "access denied"),
    "404": (lambda request: request.send_reply(404), "no such file"),
    "stall": (lambda request: time.sleep(1) or True, "timed out"),
    "no ranges": (lambda request: setattr(request.server, "has_ranges", False), "does not support range requests"),
    "replaced": (_replace_model, "modified by another process"),
}


@pytest.mark.parametrize("error_name", SERVER_ERRORS)
def test_check_object_server_error_reports_cause(mock_object_url, http_server, error_name, monkeypatch):
    monkeypatch.setenv("NETCLEAN_TIMEOUT", "0.5" if error_name in ("stall", "429") else "20")
    fault_injector, expected_text = SERVER_ERRORS[error_name]
    http_server.fault_injector = lambda request: (
        request.send_reply(403) if "?" in request.path else fault_injector(request)
    )
    [file] = netclean.check(mock_object_url).files
    assert (file.status, expected_text in file.reason) == ("failed", True), file.reason


def _serve_listing(request, keys):
    """Answer an S3 ListObjectsV2 request with `keys` and return True. Return False for any other request.

    This mock is needed because SeaweedFS cannot store a key with an empty segment.
    """
    parameters = dict(parse_qsl(urlsplit(request.path).query))
    if "list-type" not in parameters:
        return False
    prefix = parameters.get("prefix", "")
    elements = set()
    for key in (key for key in keys if key.startswith(prefix)):
        name, separator, _ = key.removeprefix(prefix).partition("/")
        if separator and "delimiter" in parameters:
            elements.add(f"<CommonPrefixes><Prefix>{prefix}{name}/</Prefix></CommonPrefixes>")
        else:
            metadata = "<Size>1</Size><LastModified>2026-01-01T00:00:00.000Z</LastModified>"
            elements.add(f"<Contents><Key>{key}</Key>{metadata}</Contents>")
    return request.send_reply(200, body=f"<ListBucketResult>{''.join(sorted(elements))}</ListBucketResult>".encode())


@pytest.mark.parametrize("invalid_segment", ["", "."])
def test_check_prefix_with_invalid_key_fails_only_its_directory(http_server, invalid_segment, monkeypatch):
    for name, value in build_s3_environment(http_server.url).items():
        monkeypatch.setenv(name, value)
    model_keys = ["models/a/m.onnx", "models/logs/m.onnx", "models/m.onnx"]
    for key in model_keys:
        write_layered_model(f"site/bucket/{key}", layers=1)
    http_server.fault_injector = lambda request: _serve_listing(
        request, [*model_keys, f"models/logs/{invalid_segment}/x.txt"]
    )
    files = {str(file.path).removeprefix("s3://bucket/"): file for file in netclean.check("s3://bucket/models").files}
    statuses = {key: file.status for key, file in files.items()}
    assert statuses == {"models/a/m.onnx": "checked", "models/logs": "failed", "models/m.onnx": "checked"}
    assert f'the key "models/logs/{invalid_segment}/' in files["models/logs"].reason
    for key in model_keys:
        assert netclean.check(f"s3://bucket/{key}").ok


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_check_object_with_private_ca_uses_ssl_cert_file():
    write_layered_model("site/bucket/m.onnx", layers=1)
    with HttpServer("site", create_ssl_context("ca.pem")) as server:
        server.fault_injector = lambda request: "?" in request.path and request.send_reply(403)
        variables = build_s3_environment(server.url)
        assert run_in_subprocess("check", "s3://bucket/m.onnx", SSL_CERT_FILE="ca.pem", **variables).returncode == 0
        assert "set SSL_CERT_FILE" in run_in_subprocess("check", "s3://bucket/m.onnx", **variables).stdout


def test_check_object_with_external_account_reports_unsupported_credentials(monkeypatch):
    monkeypatch.setenv(
        "GOOGLE_APPLICATION_CREDENTIALS", str(write_test_file("account.json", '{"type": "external_account"}'))
    )
    assert "workload identity federation is not supported" in netclean.check("gs://bucket/m.onnx").files[0].reason
