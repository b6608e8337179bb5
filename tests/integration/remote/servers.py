"""Servers on loopback: an HTTP server with fault injection, a real S3 server, and a throttling proxy."""

import asyncio
import json
import os
import re
import socket
import ssl
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import override
from urllib.parse import unquote, urlsplit

# Lazy, since Wine cannot load obstore.
lazy from obstore.exceptions import BaseError
lazy from obstore.store import S3Store

from tools.runtimes import get_runtime_python

HOST = "127.0.0.1"
BUCKET = "models"
_CHUNK_BYTES = 2**16


class _RequestHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _handle_request(self):
        """Record the request, set `self.name` to its relative path, and serve that file unless a fault was injected."""
        server = self.server
        self.name = unquote(urlsplit(self.path).path).lstrip("/")
        server.requests.append((self.command, self.path, dict(self.headers)))
        if server.fault_injector(self):
            return
        path = server.directory / self.name
        if path.is_file():
            self._send_file(path)
        else:
            self.send_reply(404)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = _handle_request

    def send_reply(self, status, headers=None, body=b""):
        """Send a complete response, and return True, which a fault injector can return in turn."""
        self._send_headers(status, {"Content-Length": len(body), **(headers or {})})
        self.wfile.write(body)
        return True

    def _send_headers(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def _send_file(self, path):
        """Send the file at `path`, or its requested range if the server supports ranges."""
        server = self.server
        with open(path, "rb") as file:
            file_stat = os.fstat(file.fileno())
            start = 0
            end = file_stat.st_size
            status = 200
            headers = dict(server.extra_headers)
            if server.has_versions:
                headers["ETag"] = f'"{file_stat.st_ino}-{file_stat.st_mtime_ns}"'
                headers["Last-Modified"] = self.date_time_string(file_stat.st_mtime)
            range_match = re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers.get("Range", ""))
            if range_match and server.has_ranges:
                status = 206
                start = int(range_match[1])
                end = min(end, int(range_match[2]) + 1, start + server.max_range_bytes)
                headers["Content-Range"] = f"bytes {start}-{end - 1}/{file_stat.st_size if server.has_sizes else '*'}"
            if status == 206 and start >= end:
                self.send_reply(416)
                return
            self._send_headers(status, {"Content-Length": end - start, **headers})
            if end and self.command == "GET":
                server.sent_byte_counts.append(end - start)
                self.connection.sendfile(file, start, end - start)

    @override
    def log_message(self, *arguments):
        # Unlike the base class, write nothing to stderr.
        pass


class HttpServer(ThreadingHTTPServer):
    """Serves a directory. `fault_injector` receives each request first, and returns True if it has responded."""

    request_queue_size = 128
    has_ranges = True
    has_versions = True  # ETag and Last-Modified
    has_sizes = True  # in Content-Range
    max_range_bytes = 2**62
    extra_headers = frozendict()

    def __init__(self, directory, ssl_context=None):
        super().__init__((HOST, 0), _RequestHandler)
        if ssl_context:
            self.socket = ssl_context.wrap_socket(self.socket, server_side=True)
        self.directory = Path(directory).resolve()
        self.url = f"{'https' if ssl_context else 'http'}://{HOST}:{self.server_port}"
        self.fault_injector = lambda request: False
        self.requests = []  # (method, path, headers)
        self.sent_byte_counts = []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    @override
    def handle_error(self, request, address):
        """Ignore the error: clients close connections whose responses they no longer need."""

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


def create_ssl_context(certificate_path):
    """Write a self-signed certificate for HOST to `certificate_path`, and return a server context that uses it."""
    key_path = f"{certificate_path}.key"
    command = f"openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:{HOST}"
    arguments = ["-addext", "basicConstraints=CA:FALSE", "-keyout", key_path, "-out", certificate_path]
    subprocess.run([*command.split(), *arguments], check=True, capture_output=True)
    ssl_context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    ssl_context.load_cert_chain(certificate_path, key_path)
    return ssl_context


def find_free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]


def build_s3_environment(endpoint):
    """Return the environment variables that select the S3 server at `endpoint` and the dummy account."""
    return {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy-secret",
        "AWS_REGION": "us-east-1",
    }


class SeaweedServer:
    """The address of a running SeaweedFS S3 server, and a client for its bucket."""

    def __init__(self, port):
        self.port = port
        self.url = f"http://{HOST}:{port}"
        keys = {name.lower(): value for name, value in build_s3_environment(self.url).items()}
        self.store = S3Store(BUCKET, client_options={"allow_http": True}, **keys)

    def upload_directory(self, directory, prefix):
        """Upload the files below `directory`, and return the URL of the copy."""
        files = [path for path in Path(directory).rglob("*") if path.is_file()]
        keys = [f"{prefix}/{path.relative_to(directory).as_posix()}" for path in files]
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(self.store.put, keys, files))
        return f"s3://{BUCKET}/{prefix}"


@contextmanager
def run_seaweed(directory):
    """Run SeaweedFS in `directory` with one bucket and one dummy account, and yield its SeaweedServer."""
    account = {"name": "test", "credentials": [{"accessKey": "dummy", "secretKey": "dummy-secret"}]}
    (directory / "s3.json").write_text(json.dumps({"identities": [{**account, "actions": ["Admin"]}]}))
    names = [f"{part}.{port}" for part in ("s3", "master", "volume", "filer") for port in ("port", "port.grpc")]
    ports = dict(zip(names, find_free_ports(len(names)), strict=True))
    settings = {"dir": directory, "ip": HOST, "ip.bind": HOST, "s3.ip.bind": HOST, "s3.config": directory / "s3.json"}
    settings |= {"s3.port.iceberg": 0, "master.telemetry": "false", "master.volumeSizeLimitMB": 256, "volume.max": 64}
    flags = [f"-{name}={value}" for name, value in (settings | ports).items()]
    with open(directory / "log", "w") as log:
        command = [get_runtime_python("seaweedfs").with_name("weed"), "server", "-s3", *flags]
        process = subprocess.Popen(command, cwd=directory, stdout=log, stderr=log)
    try:
        server = SeaweedServer(ports["s3.port"])
        for _ in range(10):
            with suppress(BaseError, OSError):
                server.store.put("ready", bytes(4096))
                break
            time.sleep(0.5)
        else:
            raise RuntimeError((directory / "log").read_text()[-3000:])
        yield server
    finally:
        process.kill()
        process.wait()


class ThrottlingProxy:
    """Forwards connections to `port`, delays each request and limits the total bandwidth of the responses."""

    def __init__(self, port, delay_seconds=0.0, bits_per_second=float("inf")):
        self._port = port
        self._delay_seconds = delay_seconds
        self._seconds_per_byte = 8 / bits_per_second
        self._transfer_end_time = 0.0
        self.request_count = 0
        self.received_byte_count = 0
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(asyncio.start_server(self._handle_connection, HOST, 0))
        self.url = f"http://{HOST}:{self._server.sockets[0].getsockname()[1]}"
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._server.close)

    async def _handle_connection(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection(HOST, self._port)
        await asyncio.gather(
            self._copy_stream(from_client, to_server, self._record_request),
            self._copy_stream(from_server, to_client, self._record_response),
        )

    async def _copy_stream(self, reader, writer, get_delay):
        """Copy chunks from `reader` to `writer`, waiting `get_delay(chunk)` seconds before each."""
        with suppress(ConnectionError):
            while data := await reader.read(_CHUNK_BYTES):
                await asyncio.sleep(get_delay(data))
                writer.write(data)
                await writer.drain()
        writer.close()

    def _record_request(self, data):
        """Count a request, and return its delay in seconds."""
        self.request_count += 1
        return self._delay_seconds

    def _record_response(self, data):
        """Count a response chunk, and return the delay in seconds that keeps within the bandwidth limit."""
        self.received_byte_count += len(data)
        current_time = time.monotonic()
        # The 5 ms compensate for the overshoot of the last sleep.
        start_time = max(self._transfer_end_time, current_time - 0.005)
        self._transfer_end_time = start_time + len(data) * self._seconds_per_byte
        return self._transfer_end_time - current_time
