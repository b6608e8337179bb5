"""The interface of a remote client, and the settings, request pool and errors that all clients share."""

import errno
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http import HTTPStatus
from typing import NamedTuple

from netclean.errors import RemoteError, UsageError

PAGE_SIZE = 1000  # keys in one listing response
MAX_REQUEST_BYTES = 2**21
MAX_RETRIES = 4
INITIAL_BACKOFF_SECONDS = 0.2
DEADLINE_FACTOR = 30  # the total time allowed for one request, in multiples of NETCLEAN_TIMEOUT
THREAD_NAME_PREFIX = "netclean-request"
TIMEOUT_MESSAGE = "the request timed out; increase NETCLEAN_TIMEOUT"
CONNECTION_ERROR_MESSAGE = "the connection to the server failed"
CERTIFICATE_ERROR_MESSAGE = "the server's certificate is not trusted; for a private CA, set SSL_CERT_FILE"
INVALID_RANGE_MESSAGE = "the response does not contain the requested byte range"


class RangeResponse(NamedTuple):
    """A byte range of an object, with the size and version of the whole object."""

    data: bytes
    size: int
    version: Hashable  # None if the server gives no validator that detects every replacement
    is_atomic: bool = True  # False if `data` was assembled from several responses


class ObjectInfo(NamedTuple):
    key: str  # relative to the root of the bucket or repository
    is_empty: bool = False
    etag: str | None = None


type RangeFetcher = Callable[[int, int], RangeResponse]


class Client(ABC):
    """Reads objects by key. A missing key raises FileNotFoundError, and any other failure RemoteError."""

    @abstractmethod
    def create_fetcher(self, key: str) -> RangeFetcher:
        """Return a function that fetches a range of `key`, which may extend past its end. Make no request yet."""


class ListingClient(Client):
    """A client that can list. A directory is a key without a trailing slash, and the root is the empty key."""

    @abstractmethod
    def walk_objects(self, directory: str) -> Iterator[ObjectInfo]:
        """Yield the objects at any depth below `directory`."""

    @abstractmethod
    def list_directory(self, directory: str) -> tuple[list[ObjectInfo], list[str]]:
        """Return the objects and the subdirectory keys directly in `directory`."""


class AccessDeniedError(RemoteError):
    """The server answered 401 or 403, which some servers also do for a missing file."""


class InvalidKeyError(RemoteError):
    """A request or a listing contains a key that the client cannot represent."""


def build_status_error(status: int) -> Exception:
    """Return the exception for an HTTP `status`: FileNotFoundError, AccessDeniedError or another RemoteError."""
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return build_not_found_error()
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return AccessDeniedError(f"access denied (HTTP {status})")
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return RemoteError(f"too many requests (HTTP {status}); decrease NETCLEAN_CONNECTIONS")
    return RemoteError(f"the request failed (HTTP {status})")


def build_not_found_error() -> FileNotFoundError:
    return FileNotFoundError(errno.ENOENT, "No such file on the server")


def get_connection_count() -> int:
    return int(_read_setting("NETCLEAN_CONNECTIONS", default=32, minimum=1, maximum=1024))


def get_timeout_seconds() -> float:
    return _read_setting("NETCLEAN_TIMEOUT", default=20, minimum=0.1, maximum=86400)


def _read_setting(name: str, default: float, minimum: float, maximum: float) -> float:
    """Return the number in the environment variable `name`, or `default`. Raise UsageError if it is invalid."""
    try:
        if minimum <= (value := float(os.environ.get(name) or default)) <= maximum:
            return value
    except ValueError:
        pass
    raise UsageError(f"invalid {name} {os.environ.get(name)!r}; expected a number from {minimum} to {maximum}")


def get_request_pool() -> ThreadPoolExecutor:
    """Return the pool that runs every request of this process. Its tasks must not wait for queued tasks."""
    return _create_request_pool(os.getpid(), get_connection_count())


@cache
def _create_request_pool(process_id: int, thread_count: int) -> ThreadPoolExecutor:
    """Return a cached thread pool. `process_id` is only a cache key, so that a forked process gets its own."""
    return ThreadPoolExecutor(thread_count, THREAD_NAME_PREFIX)
