"""
HTTP GET requests with redirects, deadlines and retries, on httpx2.

obstore is unsuitable for this: it sends the original URL, including its signature, as the Referer of a redirect.
"""

import logging
import os
import random
import re
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from typing import NamedTuple

import httpx2
from huggingface_hub import utils as hub_utils

from netclean._version import __version__
from netclean.errors import RemoteError
from netclean.storage.remote import client
from netclean.storage.remote.credentials import build_auth_headers

_RETRYABLE_STATUSES = (408, 429, 500, 502, 503, 504)
_MAX_RETRY_DELAY_SECONDS = 90  # four such delays outlast the Hub's rate-limit window of five minutes
_MAX_REDIRECTS = 30
_MAX_DISCARDED_BYTES = 2**16
_session_lock = threading.Lock()

# httpx2 logs each URL, including its signature, at the INFO level.
logging.getLogger("httpx2").addFilter(lambda record: not str(record.threadName).startswith(client.THREAD_NAME_PREFIX))


class RequestTarget(NamedTuple):
    url: str
    headers: Mapping[str, str]


class Deadline:
    """Limits the total time of a transfer, since the timeout applies only to each read from the socket."""

    def __init__(self) -> None:
        self._start_time = time.monotonic()
        self._seconds_per_range = client.DEADLINE_FACTOR * client.get_timeout_seconds()
        self._byte_count = 0

    def iter_body(self, response: httpx2.Response) -> Iterator[bytes]:
        """Yield the decoded body of `response`. Each MAX_REQUEST_BYTES received extend the deadline.

        Raise RemoteError if the deadline passes.
        """
        for chunk in response.iter_bytes():
            self._byte_count += len(chunk)
            range_count = 1 + self._byte_count // client.MAX_REQUEST_BYTES
            if time.monotonic() - self._start_time > range_count * self._seconds_per_range:
                raise RemoteError(client.TIMEOUT_MESSAGE)
            yield chunk

    def read_body(self, response: httpx2.Response, max_bytes: int) -> bytes:
        """Return at most `max_bytes` of the body. The connection is reusable only if the body is no longer."""
        body = bytearray()
        for chunk in self.iter_body(response):
            body += chunk
            if len(body) > max_bytes:
                break
        return bytes(body[:max_bytes])


@contextmanager
def open_response(target: RequestTarget, deadline: Deadline) -> Iterator[httpx2.Response]:
    """Send a GET request, follow its redirects and yield the streaming response. Raise HTTPStatusError unless 2xx."""
    with _session_lock:
        session = _create_session(os.getpid(), client.get_connection_count())
    request = session.build_request("GET", target.url, headers=target.headers, timeout=client.get_timeout_seconds())
    for _ in range(_MAX_REDIRECTS):
        with closing(session.send(request, stream=True)) as response:
            if response.is_success:
                yield response
                return
            deadline.read_body(response, _MAX_DISCARDED_BYTES)
        if response.next_request is None:
            raise httpx2.HTTPStatusError(response.reason_phrase, request=request, response=response)
        previous_host = request.url.host
        request = response.next_request  # httpx2 has removed Authorization if the origin differs
        if request.url.host != previous_host:
            request.headers.update(build_auth_headers(str(request.url), is_redirect=True))
    raise RemoteError(f"the server redirected the request {_MAX_REDIRECTS} times")


@cache
def _create_session(process_id: int, connection_count: int) -> httpx2.Client:
    """Return a cached HTTP client. `process_id` is only a cache key, so that a forked process gets its own.

    Raise RemoteError if the certificate or proxy settings are invalid.
    """
    try:
        return httpx2.Client(
            headers={"User-Agent": f"netclean/{__version__}", "Accept-Encoding": "identity"},
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=connection_count),
        )
    except OSError:  # a FileNotFoundError would be reported as a missing model
        raise RemoteError("cannot load the CA certificates; check SSL_CERT_FILE") from None
    except ImportError, ValueError, httpx2.InvalidURL:
        raise RemoteError("cannot use the proxy; check HTTP_PROXY, HTTPS_PROXY and ALL_PROXY") from None


def build_response_error(response: httpx2.Response) -> Exception:
    return client.build_status_error(response.status_code)


def call_with_retries[Result](
    operation: Callable[[], Result], build_error: Callable[[httpx2.Response], Exception]
) -> Result:
    """Return the result of `operation`, retrying it a limited number of times after a transient HTTP failure.

    On a final failure, raise the result of `build_error` for an error response, and otherwise RemoteError. No httpx2
    exception propagates, since its message contains the URL.
    """
    retry_count = 0
    while True:
        try:
            return operation()
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            response: httpx2.Response | None = getattr(error, "response", None)
            if retry_count >= _get_retry_limit(error, response):
                raise (RemoteError(_describe_error(error)) if response is None else build_error(response)) from None
        backoff_seconds = client.INITIAL_BACKOFF_SECONDS * (2**retry_count + random.random())
        requested_seconds = 0 if response is None else _parse_retry_delay(response)
        time.sleep(min(max(backoff_seconds, requested_seconds), _MAX_RETRY_DELAY_SECONDS))
        retry_count += 1


def _get_retry_limit(error: Exception, response: httpx2.Response | None) -> int:
    """Return the maximum retry count for `error` and its `response`, which is 0 for a permanent failure."""
    if response is not None:
        return client.MAX_RETRIES if response.status_code in _RETRYABLE_STATUSES else 0
    if isinstance(error, httpx2.TimeoutException):
        return 1
    is_transient = isinstance(error, httpx2.NetworkError | httpx2.RemoteProtocolError)
    return client.MAX_RETRIES if is_transient and not _is_certificate_error(error) else 0


def _parse_retry_delay(response: httpx2.Response) -> float:
    """Return the delay in seconds that the RateLimit or Retry-After header requests, or 0."""
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        rate_limit = hub_utils.parse_ratelimit_headers(response.headers)  # type: ignore[attr-defined]
        if rate_limit and rate_limit.remaining == 0:
            return rate_limit.reset_in_seconds + 1  # the header's value is rounded down
    retry_after = response.headers.get("Retry-After", "")
    if re.fullmatch(r"[0-9]+", retry_after):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _is_certificate_error(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, ssl.SSLCertVerificationError):
            return True
        error = error.__cause__ or error.__context__
    return False


def _describe_error(error: Exception) -> str:
    if _is_certificate_error(error):
        return client.CERTIFICATE_ERROR_MESSAGE
    if isinstance(error, httpx2.TimeoutException):
        return client.TIMEOUT_MESSAGE
    return client.CONNECTION_ERROR_MESSAGE
