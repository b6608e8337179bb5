"""Reads byte ranges of files on an HTTP server."""

import re
import tempfile
import threading
import weakref
from collections.abc import Callable, Hashable
from http import HTTPStatus
from typing import IO, NamedTuple, override
from urllib.parse import quote, urlsplit

import httpx2

from netclean.errors import RemoteError
from netclean.storage.remote import client, transport
from netclean.storage.remote.client import Client, RangeFetcher, RangeResponse
from netclean.storage.remote.credentials import build_auth_headers
from netclean.storage.remote.transport import Deadline, RequestTarget
from netclean.storage.remote.url_parser import ParsedUrl
from netclean.util.text import format_bytes

_MAX_DOWNLOAD_BYTES = 2**31
_CONTENT_RANGE = re.compile(r"(?i)bytes (?P<start>\d{1,19})-(?P<last>\d{1,19})/(?P<size>\d{1,19}|\*)")
# S3 servers repeat the "aws-chunked" of an upload, although the stored bytes are not encoded.
_IDENTITY_ENCODINGS = frozenset({"", "identity", "aws-chunked"})


class HttpClient(Client):
    """Reads the directory of one URL. Every request carries that URL's credentials and query."""

    def __init__(self, parsed_url: ParsedUrl) -> None:
        self._url_parts = urlsplit(parsed_url.raw_url)
        self._file_key = parsed_url.url.name if parsed_url.url != parsed_url.root else None

    @override
    def create_fetcher(self, key: str) -> RangeFetcher:
        parts = self._url_parts
        path = parts.path
        if key != self._file_key:
            path = f"{path.rpartition('/')[0]}/{quote(key, errors='surrogateescape')}"
        url = parts._replace(netloc=parts.netloc.rpartition("@")[2], path=path).geturl()
        return HttpResource(RequestTarget(url, build_auth_headers(parts.geturl()))).fetch_range


class _Download(NamedTuple):
    file: IO[bytes]
    size: int
    version: Hashable


class HttpResource:
    """One remote file. If the URL is immutable, `fixed_version` replaces the server's validators."""

    def __init__(
        self,
        target: RequestTarget,
        fixed_version: str | None = None,
        build_error: Callable[[httpx2.Response], Exception] = transport.build_response_error,
    ) -> None:
        self._original_target = target
        self._redirect_target: RequestTarget | None = None
        self._fixed_version = fixed_version
        self._build_error = build_error
        self._download: _Download | None = None
        self._lock = threading.Lock()

    def fetch_range(self, start: int, end: int) -> RangeResponse:
        """Return the bytes from `start` to `end` with the file's size and version, retrying transient failures."""
        return transport.call_with_retries(lambda: self._assemble_range(start, end), self._build_error)

    def _assemble_range(self, start: int, end: int) -> RangeResponse:
        """Request the range until it is complete, since a 206 response may contain only a prefix of it."""
        deadline = Deadline()
        first_part = self._fetch_part(start, end, deadline)
        chunks = [first_part.data]
        offset = start + len(first_part.data)
        while offset < min(end, first_part.size):
            part = self._fetch_part(offset, end, deadline)
            if (part.size, part.version) != (first_part.size, first_part.version):
                raise httpx2.RemoteProtocolError("the file changed between two responses")  # causes a retry
            chunks.append(part.data)
            offset += len(part.data)
        return first_part._replace(data=b"".join(chunks), is_atomic=len(chunks) == 1)

    def _fetch_part(self, start: int, end: int, deadline: Deadline) -> RangeResponse:
        """Fetch a prefix of the range. Reuse the target of an earlier redirect until it fails, as on expiry."""
        if self._download:
            return self._read_download(self._download, start, end)
        if self._redirect_target:
            try:
                return self._request_part(self._redirect_target, start, end, deadline)
            except httpx2.HTTPStatusError:
                self._redirect_target = None
        try:
            return self._request_part(self._original_target, start, end, deadline)
        except httpx2.HTTPStatusError as error:
            if error.response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return RangeResponse(b"", 0, None)  # the file is empty, or has shrunk
            raise

    def _request_part(self, target: RequestTarget, start: int, end: int, deadline: Deadline) -> RangeResponse:
        """Request a range from `target`, return at least a prefix of it, and record the target of any redirect.

        If the server ignores the range or omits the file size, download the whole file.
        """
        range_target = target._replace(headers={**target.headers, "Range": f"bytes={start}-{end - 1}"})
        with transport.open_response(range_target, deadline) as response:
            if response.url != target.url:
                authorization = response.request.headers.get("Authorization")
                headers = {"Authorization": authorization} if authorization else {}
                self._redirect_target = RequestTarget(str(response.url), headers)
            if response.status_code == HTTPStatus.OK:
                return self._read_download(self._download_file(response, deadline), start, end)
            content_end, size = _parse_content_range(response, start)
            if size is not None:
                data = deadline.read_body(response, min(end, content_end) - start)
                if not data and start < size:
                    raise RemoteError(client.INVALID_RANGE_MESSAGE)
                return RangeResponse(data, size, self._get_version(response))
        # "bytes a-b/*" omits the size, which only the whole file gives.
        with transport.open_response(target, deadline) as response:
            return self._read_download(self._download_file(response, deadline), start, end)

    def _get_version(self, response: httpx2.Response) -> Hashable:
        """Return the fixed version, or else the ETag, or else a reliable Last-Modified time, or else None."""
        modified_time = response.headers.get("Last-Modified")
        if modified_time == response.headers.get("Date"):  # the file may change again within the same second
            modified_time = None
        version: str | None = self._fixed_version or response.headers.get("ETag") or modified_time
        return version

    def _download_file(self, response: httpx2.Response, deadline: Deadline) -> _Download:
        """Return a temporary file with the body of `response`, or the download that another thread has saved.

        Raise RemoteError if the status is not 200, or if the body exceeds the download limit.
        """
        if response.status_code != HTTPStatus.OK:
            raise RemoteError(client.INVALID_RANGE_MESSAGE)
        with self._lock:
            if self._download is None:
                content_length = response.headers.get("Content-Length", "")
                _check_download_size(int(content_length) if content_length.isdecimal() else 0)
                file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, file.close)
                for chunk in deadline.iter_body(response):
                    file.write(chunk)
                    _check_download_size(file.tell())
                self._download = _Download(file, file.tell(), self._get_version(response))
            return self._download

    def _read_download(self, download: _Download, start: int, end: int) -> RangeResponse:
        with self._lock:
            download.file.seek(start)
            return RangeResponse(download.file.read(end - start), download.size, download.version)


def _parse_content_range(response: httpx2.Response, expected_start: int) -> tuple[int, int | None]:
    """Return the end offset of a 206 response's body, and the file size if the server knows it.

    Raise RemoteError if the response is compressed, or is not a range that starts at `expected_start`.
    """
    match = _CONTENT_RANGE.fullmatch(response.headers.get("Content-Range", ""))
    if response.status_code != HTTPStatus.PARTIAL_CONTENT or match is None or int(match["start"]) != expected_start:
        raise RemoteError(client.INVALID_RANGE_MESSAGE)
    encodings = response.headers.get_list("Content-Encoding", split_commas=True)
    if not _IDENTITY_ENCODINGS.issuperset(map(str.lower, encodings)):
        raise RemoteError("the server compressed the requested byte range; download the file")
    return max(int(match["last"]) + 1, expected_start), None if match["size"] == "*" else int(match["size"])


def _check_download_size(byte_count: int) -> None:
    if byte_count > _MAX_DOWNLOAD_BYTES:
        limit = format_bytes(_MAX_DOWNLOAD_BYTES)
        raise RemoteError(
            f"the server does not support range requests, and the file exceeds {limit}; download the file"
        )
