"""Reads one version of a remote file through cached range requests."""

from bisect import bisect_right, insort
from collections import deque
from collections.abc import Hashable, Iterator
from concurrent.futures import Future
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from netclean.errors import RemoteError
from netclean.storage.remote import client
from netclean.storage.remote.client import MAX_REQUEST_BYTES, RangeFetcher, RangeResponse
from netclean.storage.remote.prefetch import STRIDE_TOLERANCE_BYTES, Prefetcher
from netclean.storage.store import FileChangedError

_FIRST_REQUEST_BYTES = 2**15  # enough for a small model, and for most headers
_MAX_CACHED_BYTES = 2**24  # for all files of one model


class _RangeRequest(NamedTuple):
    start: int
    end: int
    response: Future[RangeResponse]


class _RangeChecksum(NamedTuple):
    """The CRC-32 of the prefix of a range that was read."""

    end: int
    checksum: int


_get_start = attrgetter("start")


class RangeCache:
    """Bounds the memory of a model's range requests by evicting the oldest."""

    def __init__(self) -> None:
        self._entries: deque[tuple[list[_RangeRequest], _RangeRequest]] = deque()
        self._byte_count = 0

    def add_request(self, file_requests: list[_RangeRequest], request: _RangeRequest) -> None:
        """Insert `request` into its file's sorted `file_requests`, from which an eviction later removes it."""
        insort(file_requests, request, key=_get_start)
        self._entries.append((file_requests, request))
        self._byte_count += request.end - request.start

    def evict_oldest(self) -> None:
        """Remove the oldest requests until the cache is within its size limit."""
        while self._byte_count > _MAX_CACHED_BYTES:
            file_requests, request = self._entries.popleft()
            file_requests.remove(request)
            self._byte_count -= request.end - request.start

    def cancel_requests(self) -> None:
        for _, request in self._entries:
            request.response.cancel()
        self._entries.clear()


class RemoteFile:
    """Requests its first range on construction, and waits for the response only when it is needed."""

    def __init__(self, path: Path, fetch_range: RangeFetcher, cache: RangeCache) -> None:
        self._path = path
        self._fetch_range = fetch_range
        self._cache = cache
        self._requests: list[_RangeRequest] = []  # sorted and disjoint
        self._prefetcher = Prefetcher()
        self._first_response: Future[RangeResponse] | RangeResponse = self._submit_request(
            0, _FIRST_REQUEST_BYTES
        ).response
        self._checksums: dict[int, _RangeChecksum] = {}  # by start offset; only for a file without a version
        self._are_responses_atomic = True

    @property
    def _metadata(self) -> RangeResponse:
        if isinstance(self._first_response, Future):
            self._first_response = self._first_response.result()._replace(data=b"")
        return self._first_response

    @property
    def size(self) -> int:
        return self._metadata.size

    @property
    def version(self) -> Hashable:
        return self._metadata.version

    def read_range(self, start: int, end: int) -> bytes:
        """Return the bytes from `start` to `end`, clipped to the file's size, and prefetch the predicted ranges.

        Raise FileChangedError if a response is from another version of the file.
        """
        end = min(end, self.size)
        if start >= end:
            return b""
        is_cached = not any(self._iter_gaps(start, end))
        predictions = self._prefetcher.record_read(start, end, is_cached)
        if not is_cached:
            self._request_gaps(start, self._prefetcher.compute_fetch_end(start, end))
        for prediction in predictions:
            if any(self._iter_gaps(prediction.start, prediction.stop)):
                padded_start = max(prediction.start - STRIDE_TOLERANCE_BYTES, 0)
                self._request_gaps(padded_start, prediction.stop + STRIDE_TOLERANCE_BYTES)
        chunks = [
            self._get_data(request, end)[max(start - request.start, 0) : end - request.start]
            for request in self._iter_overlapping_requests(start, end)
        ]
        self._cache.evict_oldest()
        return b"".join(chunks)

    def start_revalidation(self, is_only_file: bool) -> list[_RangeRequest]:
        """Submit and return the requests with which `finish_revalidation` detects a change.

        A file with a version needs one byte, and a file without one needs every range that was read. If `is_only_file`,
        no other file was read, so a file that has a version or was read in one response needs no request.
        """
        if self.version is None:
            is_single_response = is_only_file and len(self._checksums) < 2 and self._are_responses_atomic
            ranges = [] if is_single_response else [(start, entry.end) for start, entry in self._checksums.items()]
        else:
            ranges = [] if is_only_file or not self.size else [(0, 1)]
        pool = client.get_request_pool()
        return [_RangeRequest(start, end, pool.submit(self._fetch_checksum, start, end)) for start, end in ranges]

    def finish_revalidation(self, requests: list[_RangeRequest]) -> None:
        """Wait for the `requests` from `start_revalidation`. Raise FileChangedError if the file has changed."""
        for request in requests:
            checksum = int.from_bytes(self._wait_for_response(request).data)
            if self.version is None and checksum != self._checksums[request.start].checksum:
                raise FileChangedError(self._path)

    def _fetch_checksum(self, start: int, end: int) -> RangeResponse:
        """Fetch a range, and return the response with its data replaced by the data's 4-byte CRC-32."""
        response = self._fetch_range(start, end)
        return response._replace(data=crc32(response.data).to_bytes(4))

    def _iter_overlapping_requests(self, start: int, end: int) -> Iterator[_RangeRequest]:
        start_index = max(bisect_right(self._requests, start, key=_get_start) - 1, 0)
        end_index = bisect_right(self._requests, end - 1, key=_get_start)
        return (request for request in self._requests[start_index:end_index] if request.end > start)

    def _iter_gaps(self, start: int, end: int) -> Iterator[range]:
        """Yield the parts of a range that no cached request covers."""
        end = min(end, self.size)
        for request in self._iter_overlapping_requests(start, end):
            if start < request.start:
                yield range(start, request.start)
            start = request.end
        if start < end:
            yield range(start, end)

    def _request_gaps(self, start: int, end: int) -> None:
        """Submit requests for the parts of a range that no cached request covers."""
        for gap in list(self._iter_gaps(start, end)):
            for offset in gap[::MAX_REQUEST_BYTES]:
                self._submit_request(offset, min(offset + MAX_REQUEST_BYTES, gap.stop))

    def _submit_request(self, start: int, end: int) -> _RangeRequest:
        request = _RangeRequest(start, end, client.get_request_pool().submit(self._fetch_range, start, end))
        self._cache.add_request(self._requests, request)
        return request

    def _wait_for_response(self, request: _RangeRequest) -> RangeResponse:
        """Return the response. Raise FileChangedError if the file was deleted or now has another version."""
        try:
            response = request.response.result()
        except FileNotFoundError:
            raise FileChangedError(self._path) from None
        if response.size != self.size or self.version not in (None, response.version):
            raise FileChangedError(self._path)
        return response

    def _get_data(self, request: _RangeRequest, read_end: int) -> bytes:
        """Wait for `request` and return its data. Without a file version, checksum the data up to `read_end`."""
        response = self._wait_for_response(request)
        if len(response.data) != min(request.end, self.size) - request.start:
            raise RemoteError(client.INVALID_RANGE_MESSAGE)
        if self.version is None:
            self._are_responses_atomic &= response.is_atomic
            self._extend_checksum(request.start, min(read_end, request.end), response.data)
        return response.data

    def _extend_checksum(self, start: int, end: int, data: bytes) -> None:
        """Extend the stored checksum of `data`, which begins at the file offset `start`, up to the offset `end`."""
        entry = self._checksums.get(start, _RangeChecksum(start, 0))
        if end > entry.end:
            self._checksums[start] = _RangeChecksum(end, crc32(data[entry.end - start : end - start], entry.checksum))
