"""Models on an HTTP server, with injected faults."""

import base64
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from pathlib import Path
from types import SimpleNamespace

import pytest

import netclean
from netclean.storage import os_compat
from netclean.storage.locator import parse_path_argument
from netclean.storage.remote import client, transport
from tests.integration.remote.servers import HOST, HttpServer
from tests.integration.remote.support import build_external_data_model, normalize_report, write_layered_model
from tests.support.builders.safetensors import INDEX_NAME, SHARD_NAMES, ShardedModel
from tests.support.helpers import Fixture, list_reported_rules, read_directory_tree, run_cli, write_test_file
from tests.support.random_models import FILE_BUILDERS, write_random_model

SECRETS = ("hunter2", "s1gnature")


def add_secrets(url):
    """Return `url` with the password and the query signature in SECRETS."""
    return url.replace("://", "://user:hunter2@") + "?sig=s1gnature"


def check_single_file(url, **flags):
    """Check `url`, and return its only file report."""
    [file] = netclean.check(url, **flags).files
    return file


def assert_matches_local_report(http_server, name, **flags):
    """Assert that the file `name` has the same report over HTTP as on disk, and is checked."""
    remote = netclean.check(f"{http_server.url}/{name}", **flags)
    local = netclean.check(f"site/{name}", **flags)
    assert normalize_report(remote, parse_path_argument(http_server.url)) == normalize_report(local, "site")
    assert remote.files[0].status == "checked"


@pytest.mark.parametrize("format", FILE_BUILDERS)
def test_check_url_finds_same_companions_as_on_disk(http_server, format):
    model = write_random_model(format, 1, ["duplicate-input"], "site/my models")
    assert_matches_local_report(http_server, f"my models/{model.name}")


def test_check_url_skips_weights_and_prefetches_layers(http_server):
    model = write_layered_model("site/m.onnx", layers=24)
    round_trip_times = []

    def simulate_latency(request):
        """Hold the response until the current round trip ends. Concurrent requests share one round trip."""
        if not round_trip_times or time.monotonic() > round_trip_times[-1]:
            round_trip_times.append(time.monotonic() + 0.05)
        time.sleep(max(round_trip_times[-1] - time.monotonic(), 0))

    http_server.fault_injector = simulate_latency
    assert_matches_local_report(http_server, "m.onnx")
    assert sum(http_server.sent_byte_counts) < model.stat().st_size / 15
    assert len(round_trip_times) < 36 < len(http_server.requests)


def test_check_url_with_read_weights_fetches_weights(http_server):
    model = write_layered_model("site/m.onnx", layers=24)
    model.write_bytes(model.read_bytes()[:-4] + b"\0\0\xc0\x7f")
    assert_matches_local_report(http_server, "m.onnx", read_weights=True)
    assert sum(http_server.sent_byte_counts) < 1.2 * model.stat().st_size
    assert list_reported_rules(check_single_file(f"{http_server.url}/m.onnx", read_weights=True)) == ["weight-values"]


@pytest.mark.parametrize("name", ["", INDEX_NAME, SHARD_NAMES[1]])
def test_check_url_without_directory_listing_finds_shards_and_reports_missing_one(http_server, name):
    directory = ShardedModel.create_llama("site/llama")
    assert netclean.check(f"{http_server.url}/llama/{name}").ok
    directory.delete_files(SHARD_NAMES[2])
    assert list_reported_rules(netclean.check(f"{http_server.url}/llama/{name}")) == ["missing-weight"]


def test_show_compat_and_diff_accept_url(http_server):
    model = write_layered_model("site/m.onnx", layers=2)
    url = f"{http_server.url}/m.onnx"
    for arguments in (["show"], ["compat"], ["show", "--ops-listing"]):
        assert run_cli(*arguments, url).out == run_cli(*arguments, model).out.replace(str(model), url)
    assert netclean.diff(url, model) == []
    other = write_layered_model("other.onnx", layers=2, seed=1)
    assert netclean.diff(url, other) == netclean.diff(model, other) != []


@pytest.mark.parametrize("format", ["caffe2", "paddle", "pir", "onnx"])
def test_fix_url_writes_only_local_copy(http_server, format):
    model = write_random_model(format, 1, ["duplicate-input"], "site")
    url = f"{http_server.url}/{model.name}"
    for source, directory in ((model, "local"), (url, "remote"), (url, "remote")):
        Path(directory).mkdir(exist_ok=True)
        assert netclean.fix(source, output=directory).changed
    assert read_directory_tree("remote") == read_directory_tree("local")
    assert netclean.fix(url, dry_run=True, prune=True).files[0].would_change
    for arguments in ([url], [model, "-o", url]):
        result = run_cli("fix", *arguments)
        assert (result.status, "cannot write to a URL" in result.err) == (2, True)
    assert {method for method, _, _ in http_server.requests} == {"GET"}


def test_directory_url_is_checked_but_not_copied(http_server):
    write_random_model("tensorflow", 1, [], "site/saved")
    assert check_single_file(f"{http_server.url}/saved/").status == "checked"
    assert "cannot copy a directory model" in run_cli("fix", f"{http_server.url}/saved/", "-o", "copy").err
    assert "cannot list a directory" in check_single_file(f"{http_server.url}/").reason


def test_check_url_without_range_support_downloads_once(http_server):
    model = write_layered_model("site/m.onnx")
    http_server.has_ranges = False
    assert_matches_local_report(http_server, "m.onnx")
    assert http_server.sent_byte_counts == [model.stat().st_size]


@pytest.mark.parametrize("has_versions", [True, False])
@pytest.mark.parametrize("request_count", [1, 2, 9])
@pytest.mark.parametrize("arguments", [["check"], ["show"], ["fix", "-o", "copy.onnx"]])
def test_url_replaced_during_read_fails(http_server, has_versions, request_count, arguments):
    write_layered_model("site/m.onnx")
    replacement = write_layered_model("new.onnx", seed=1)  # of the same size
    http_server.has_versions = has_versions
    replacement_lock = threading.Lock()

    def replace_model(request):
        if len(http_server.requests) > request_count and replacement_lock.acquire(blocking=False):
            os_compat.replace_file(replacement, Path("site/m.onnx"))

    http_server.fault_injector = replace_model
    result = run_cli(*arguments, f"{http_server.url}/m.onnx")
    assert (result.status, "m.onnx was modified" in result.out + result.err) == (2, True)
    assert not Path("copy.onnx").exists()


def test_url_replaced_before_companion_read_fails(http_server):
    write_random_model("paddle", 1, [], "site")
    write_random_model("paddle", 2, [], "new")

    def replace_model(request):
        if request.name == "m.pdiparams":
            for path in Path("new").iterdir():
                os.replace(path, http_server.directory / path.name)

    http_server.fault_injector = replace_model
    assert "m.pdmodel was modified" in check_single_file(f"{http_server.url}/m.pdmodel").reason


def _wait_without_replying(request):
    time.sleep(1)
    return True


def _truncate_response(request):
    """Send fewer bytes than Content-Length declares, and close the connection."""
    request.close_connection = True
    return request.send_reply(206, {"Content-Length": 999, "Content-Range": "bytes 0-998/999"}, b"abc")


def _send_compressed_range(request):
    return request.send_reply(206, {"Content-Range": "bytes 0-2/3", "Content-Encoding": "gzip"}, b"abc")


def _send_slowly(request):
    """Send bytes more often than the timeout, until the client disconnects."""
    request.send_reply(206, {"Content-Length": 2**15, "Content-Range": f"bytes 0-{2**15 - 1}/{2**15}"})
    while True:
        request.wfile.write(b"a")
        time.sleep(0.02)


SERVER_ERRORS = {
    "403": (lambda request: request.send_reply(403), "access denied"),
    "429": (lambda request: request.send_reply(429), "too many requests"),
    "500": (lambda request: request.send_reply(500), "HTTP 500"),
    "stall": (_wait_without_replying, "timed out"),
    "truncated": (_truncate_response, "connection"),
    "other range": (
        lambda request: request.send_reply(206, {"Content-Range": "bytes 5-7/999"}, b"abc"),
        "requested byte range",
    ),
    "short range": (
        lambda request: request.send_reply(206, {"Content-Range": "bytes 0-2/999"}, b"abc"),
        "requested byte range",
    ),
    "empty range": (
        lambda request: request.send_reply(206, {"Content-Range": "bytes 0-2/999"}),
        "requested byte range",
    ),
    "compressed range": (_send_compressed_range, "compressed"),
    "slow body": (_send_slowly, "timed out"),
    "loop": (lambda request: request.send_reply(302, {"Location": request.path}), "redirected the request 30 times"),
    "oversized": (
        lambda request: request.send_reply(200, {"Content-Length": 2**40}),
        "does not support range requests",
    ),
}


@pytest.mark.parametrize("failing_name", ["m.onnx", "m.data"])
@pytest.mark.parametrize("error_name", SERVER_ERRORS)
def test_check_url_server_error_is_not_reported_as_missing_file(http_server, error_name, failing_name, monkeypatch):
    write_test_file("site/m.onnx", build_external_data_model("m.data"))
    write_test_file("site/m.data", bytes(8))
    fault_injector, expected_text = SERVER_ERRORS[error_name]
    http_server.fault_injector = lambda request: request.name == failing_name and fault_injector(request)
    monkeypatch.setattr(client, "INITIAL_BACKOFF_SECONDS", 0)
    if error_name in ("stall", "slow body"):
        monkeypatch.setattr(client, "DEADLINE_FACTOR", 2)
        monkeypatch.setenv("NETCLEAN_TIMEOUT", "0.4")
    file = check_single_file(add_secrets(f"{http_server.url}/m.onnx"))
    assert (file.status, file.findings) == ("failed", ())
    assert expected_text in file.reason
    assert file.reason.startswith("m.data: ") == (failing_name == "m.data")
    assert not any(secret in file.reason for secret in SECRETS)


def test_check_url_with_missing_empty_or_unreachable_file_reports_cause(http_server, closed_port):
    write_test_file("site/m.onnx", build_external_data_model("m.data"))
    write_test_file("site/empty.onnx", b"")
    assert_matches_local_report(http_server, "m.onnx")
    assert check_single_file(f"{http_server.url}/other.onnx").reason == "no such file on the server"
    assert check_single_file(f"{http_server.url}/empty.onnx").reason == "parse error: the file is empty"
    assert "connection" in check_single_file(f"http://{HOST}:{closed_port}/m.onnx").reason


def test_check_url_retries_after_429(http_server):
    write_layered_model("site/m.onnx")
    requested_ranges = set()

    def reject_first_attempt(request):
        is_new = request.headers["Range"] not in requested_ranges
        requested_ranges.add(request.headers["Range"])
        return is_new and request.send_reply(429)

    http_server.fault_injector = reject_first_attempt
    assert_matches_local_report(http_server, "m.onnx")


def test_check_url_with_denied_optional_companion_adds_note(http_server):
    model = write_random_model("caffe2", 1, [], "site")
    http_server.fault_injector = lambda request: request.name != model.name and request.send_reply(403)
    file = check_single_file(add_secrets(f"{http_server.url}/{model.name}"))
    assert (file.exit_code, "refused init_net.pb" in file.notes[-1]) == (0, True)


@pytest.mark.parametrize(
    "location", ["../m.data", "/m.data", "%2e%2e/m.data", "..%2fm.data", r"..\\m.data", "?/../m.data"]
)
def test_check_url_companion_outside_directory_is_not_requested(http_server, location):
    write_test_file("site/inner/m.onnx", build_external_data_model(location))
    write_test_file("site/m.data", bytes(8))
    assert list_reported_rules(netclean.check(f"{http_server.url}/inner/m.onnx")) == ["missing-weight"]
    assert all(path.startswith("/inner/") and "/../" not in path for _, path, _ in http_server.requests)


def test_redirect_to_other_host_omits_secrets(http_server):
    write_layered_model("other_host/m.onnx")
    with HttpServer("other_host") as other_server:
        http_server.fault_injector = lambda request: request.send_reply(302, {"Location": f"{other_server.url}/m.onnx"})
        assert netclean.check(add_secrets(f"{http_server.url}/m.onnx")).ok
    password = base64.b64encode(b"user:hunter2").decode()
    [(_, path, headers)] = http_server.requests  # the redirect is cached
    assert (path, headers["Authorization"]) == ("/m.onnx?sig=s1gnature", f"Basic {password}")
    assert not any(secret in str(other_server.requests) for secret in (*SECRETS, password))


def test_reports_for_signed_url_omit_secrets(http_server):
    model = Fixture("onnx/typo").write_model_files("site")
    url = add_secrets(f"{http_server.url}/{model.name}")
    missing_url = add_secrets(f"{http_server.url}/missing.onnx")
    formats = ["full", "concise", "json", "github", "sarif", "gitlab", "junit"]
    runs = [["check", url, missing_url, "--output-format", format] for format in formats]
    runs += [["diff", url, other, "--output-format", "json"] for other in (url, missing_url)]
    runs += [["show", url], ["compat", missing_url], ["show", url, url], ["fix", url], ["fix", model, "-o", url]]
    runs += [["check", model, flag, url] for flag in ("--weights", "--config", "--ops")]
    for arguments in runs:
        result = run_cli(*arguments)
        assert HOST in result.out + result.err
        assert not any(secret in result.out + result.err for secret in SECRETS), arguments


def test_check_urls_with_different_queries_reports_each(http_server):
    write_layered_model("site/m.onnx", layers=1)
    assert len(netclean.check(*(f"{http_server.url}/m.onnx?version={index}" for index in (1, 2, 2))).files) == 2


def test_check_urls_concurrently_reuses_connections(http_server, monkeypatch):
    monkeypatch.setenv("NETCLEAN_CONNECTIONS", "4")
    names = [write_layered_model(f"site/{index}.onnx", layers=2).name for index in range(12)]
    barrier = threading.Barrier(4)
    ports = set()

    def wait_at_barrier(request):
        ports.add(request.client_address)
        if len(http_server.requests) <= 4:
            barrier.wait(20)

    http_server.fault_injector = wait_at_barrier
    report = netclean.check(*(f"{http_server.url}/{name}" for name in names))
    assert ([file.path.name for file in report.files], report.ok, len(ports)) == (names, True, 4)


def test_check_url_uses_working_directory_configuration(http_server):
    model = Fixture("onnx/typo").write_model_files("site/old")
    write_test_file("site/old/netclean.toml", "select = ['cycle']")
    url = f"{http_server.url}/old/{model.name}"
    [rule] = list_reported_rules(netclean.check(url))
    write_test_file("netclean.toml", f"[per-file-ignores]\n'{http_server.url}/old' = ['{rule}']")
    assert rule not in list_reported_rules(netclean.check(url))


@pytest.mark.skipif(sys.platform == "win32", reason="no process can catch SIGTERM there")
def test_sigterm_with_pending_requests_exits_immediately(http_server):
    requested = threading.Event()
    finished = threading.Event()
    http_server.fault_injector = lambda request: requested.set() or finished.wait(100)
    command = [sys.executable, "-m", "netclean", "check", f"{http_server.url}/a.onnx", f"{http_server.url}/b.onnx"]
    with subprocess.Popen(command, env=os.environ | {"NETCLEAN_TIMEOUT": "100"}) as process:
        assert requested.wait(60)
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 130
    finished.set()


@pytest.mark.parametrize(
    "settings",
    [
        {"extra_headers": {"Content-Encoding": "aws-chunked"}},
        {"extra_headers": {"Content-Encoding": ""}},
        {"max_range_bytes": 5000},
        {"max_range_bytes": 5000, "has_versions": False},
        {"has_sizes": False},
    ],
    ids=str,
)
def test_check_url_accepts_valid_206_variants(http_server, settings):
    write_layered_model("site/m.onnx", layers=1)
    vars(http_server).update(settings)
    assert_matches_local_report(http_server, "m.onnx", read_weights=True)


@pytest.mark.parametrize("has_versions", [True, False])
def test_check_url_replaced_between_partial_responses_reads_new_version_or_fails(http_server, has_versions):
    write_test_file("site/m.onnx", build_external_data_model("../old.data"))
    replacement = write_test_file("new.onnx", build_external_data_model("../new.data").replace(b"Add", b"Sub"))
    http_server.has_versions = has_versions
    http_server.max_range_bytes = replacement.read_bytes().index(b"Sub") + 1

    def replace_model(request):
        if len(http_server.requests) == 2:
            os_compat.replace_file(replacement, Path("site/m.onnx"))

    http_server.fault_injector = replace_model
    file = check_single_file(f"{http_server.url}/m.onnx")
    if has_versions:
        assert file.findings == check_single_file(f"{http_server.url}/m.onnx").findings != ()
    else:
        assert "m.onnx was modified" in file.reason


def test_check_url_retries_truncated_response(http_server):
    write_layered_model("site/m.onnx", layers=1)
    http_server.fault_injector = lambda request: len(http_server.requests) == 1 and _truncate_response(request)
    assert_matches_local_report(http_server, "m.onnx")


@pytest.mark.parametrize(
    ("headers", "expected_delay"),
    [
        ({"Retry-After": "7"}, 7),
        ({"Retry-After": formatdate(1020, usegmt=True)}, 20),
        ({"Retry-After": "9" * 400}, 90),
        ({"Retry-After": "soon"}, 0),
        ({"RateLimit": '"resolvers";r=0;t=55'}, 56),
        ({"RateLimit": '"resolvers";r=9;t=55'}, 0),
    ],
)
def test_retry_delay_follows_response_headers(http_server, headers, expected_delay, monkeypatch):
    delays = []
    monkeypatch.setattr(transport, "time", SimpleNamespace(sleep=delays.append, time=lambda: 1000, monotonic=lambda: 0))
    monkeypatch.setattr(client, "INITIAL_BACKOFF_SECONDS", 0)
    http_server.fault_injector = lambda request: request.send_reply(429, headers)
    assert "too many requests" in check_single_file(f"{http_server.url}/m.onnx").reason
    assert (delays, len(http_server.requests)) == ([expected_delay] * 4, 5)


@pytest.mark.parametrize("entry", [f"machine {HOST}", "default"])
@pytest.mark.parametrize(
    ("user_info", "query", "expected"),
    [
        ("", "", b"stored:old"),
        ("", "?version=2", b"stored:old"),
        ("typed:n%40w@", "", b"typed:n@w"),
        ("", "?a=1&X-Amz-Signature=0", None),
    ],
)
def test_explicit_credentials_override_netrc(http_server, entry, user_info, query, expected, monkeypatch):
    write_test_file("site/m.onnx", build_external_data_model("m.data"))
    write_test_file("site/m.data", bytes(8))
    monkeypatch.setenv("NETRC", str(write_test_file("netrc", f"{entry} login stored password old")))
    assert netclean.check(f"http://{user_info}{HOST}:{http_server.server_port}/m.onnx{query}").ok
    expected_header = expected and f"Basic {base64.b64encode(expected).decode()}"
    assert {headers.get("Authorization") for _, _, headers in http_server.requests} == {expected_header}


@pytest.mark.parametrize(("entry", "is_sent"), [("default", False), ("machine localhost", True)])
def test_redirect_target_gets_only_its_own_netrc_entry(http_server, entry, is_sent, monkeypatch):
    write_layered_model("other_host/m.onnx", layers=1)
    monkeypatch.setenv("NETRC", str(write_test_file("netrc", f"{entry} login stored password old")))
    with HttpServer("other_host") as other_server:
        location = f"http://localhost:{other_server.server_port}/m.onnx"
        http_server.fault_injector = lambda request: request.send_reply(302, {"Location": location})
        assert netclean.check(f"{http_server.url}/m.onnx").ok
    assert {"Authorization" in headers for _, _, headers in other_server.requests} == {is_sent}


def test_log_for_signed_url_omits_secrets(http_server, caplog):
    write_layered_model("site/m.onnx", layers=1)
    with caplog.at_level(logging.DEBUG):
        assert netclean.check(add_secrets(f"{http_server.url}/m.onnx")).ok
    assert not any(secret in caplog.text for secret in SECRETS)
