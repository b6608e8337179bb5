"""Reads S3, Google Cloud Storage and Azure through obstore, which handles credentials, retries and pagination."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import lru_cache, partial
from http import HTTPStatus
from typing import TYPE_CHECKING, override

from obstore import exceptions
from obstore.store import from_url

from netclean.errors import RemoteError
from netclean.storage.remote import client
from netclean.storage.remote.client import InvalidKeyError, ListingClient, ObjectInfo, RangeFetcher, RangeResponse
from netclean.storage.remote.url_parser import ParsedUrl

if TYPE_CHECKING:  # these names exist only in obstore's stubs
    from obstore import ObjectMeta
    from obstore.store import ObjectStore


_VARIABLE_PREFIXES = {"s3": "AWS_", "gs": "GOOGLE_", "az": "AZURE_"}
_INVALID_KEY = re.compile(r'Path "(.*?)"(?: contained empty path segment|: Encountered illegal character)', re.DOTALL)
_MESSAGES_BY_PATTERN = {  # each pattern is searched for in obstore's error message
    "redirect without LOCATION": "the bucket is in another region; set AWS_REGION",
    "external_account": "workload identity federation is not supported; set GOOGLE_SERVICE_ACCOUNT to a key file",
    "InvalidCertificate": client.CERTIFICATE_ERROR_MESSAGE,
    "[Tt]oken|credential": "no credentials were found; for a public bucket, set {}SKIP_SIGNATURE=true",
    "timed out|TimedOut": client.TIMEOUT_MESSAGE,
    "NotPartial|Range request not supported": "the server does not support range requests",
    "Account must be specified": "set AZURE_STORAGE_ACCOUNT_NAME",
    "error sending request|body error": client.CONNECTION_ERROR_MESSAGE,
}


class ObjectStoreClient(ListingClient):
    """Reads one bucket. A pickled copy uses the credentials of its own process."""

    def __init__(self, parsed_url: ParsedUrl) -> None:
        self._bucket_url = str(parsed_url.root)
        self._variable_prefix = _VARIABLE_PREFIXES[parsed_url.scheme]
        self._store: ObjectStore | None = None

    @override
    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_store": None}

    @override
    def create_fetcher(self, key: str) -> RangeFetcher:
        return partial(self._fetch_range, key)

    @override
    def walk_objects(self, directory: str) -> Iterator[ObjectInfo]:
        with self._open_store() as store:
            for page in store.list(directory or None, chunk_size=client.PAGE_SIZE):
                yield from map(_build_object_info, page)

    @override
    def list_directory(self, directory: str) -> tuple[list[ObjectInfo], list[str]]:
        with self._open_store() as store:
            listing = store.list_with_delimiter(directory or None)
        return list(map(_build_object_info, listing["objects"])), list(listing["common_prefixes"])

    def _fetch_range(self, key: str, start: int, end: int) -> RangeResponse:
        with self._open_store() as store:
            try:
                response = store.get(key, options={"range": (start, end)})
            except exceptions.GenericError as error:
                # No range is satisfiable for an empty object, and the resulting error differs between servers.
                if re.search("[Rr]ange", str(error)) and store.head(key)["size"] <= start:
                    return RangeResponse(b"", 0, None)
                raise
            metadata = response.meta
            return RangeResponse(bytes(response.bytes()), metadata["size"], metadata["e_tag"])

    @contextmanager
    def _open_store(self) -> Iterator[ObjectStore]:
        """Yield the obstore client, and convert its errors to FileNotFoundError or RemoteError.

        The original messages may contain a signed request.
        """
        try:
            if self._store is None:
                variables = tuple(item for item in os.environ.items() if item[0].startswith(self._variable_prefix))
                self._store = _create_store(self._bucket_url, client.get_timeout_seconds(), variables, os.getpid())
            yield self._store
        except FileNotFoundError:
            raise client.build_not_found_error() from None
        except (exceptions.BaseError, ValueError, OSError) as error:
            raise self._convert_error(error) from None

    def _convert_error(self, error: Exception) -> Exception:
        if match := _INVALID_KEY.search(str(error)):
            return InvalidKeyError(f'the key "{match[1]}" has an empty, "." or ".." segment, or a control character')
        if status := _get_status(error):
            return client.build_status_error(status)
        # Remove the URLs, in which a key could match any pattern.
        text = re.sub(r"(https?://\S+?)(/latest/api/token|/token\b|/)\S*", r"\2", str(error))
        for pattern, message in _MESSAGES_BY_PATTERN.items():
            if re.search(pattern, text):
                return RemoteError(message.format(self._variable_prefix))
        return RemoteError(f"the request failed; check the {self._variable_prefix}* variables")


def _build_object_info(metadata: ObjectMeta) -> ObjectInfo:
    return ObjectInfo(metadata["path"], not metadata["size"], metadata["e_tag"])


def _get_status(error: Exception) -> int | None:
    """Return the HTTP status that the obstore `error` indicates, or None."""
    if isinstance(error, exceptions.PermissionDeniedError):
        return HTTPStatus.FORBIDDEN
    if isinstance(error, exceptions.UnauthenticatedError):
        return HTTPStatus.UNAUTHORIZED
    match = re.search(r"status code: (\d{3})", str(error))
    return int(match[1]) if match else None


@lru_cache(32)
def _create_store(url: str, timeout_seconds: float, variables: object, process_id: int) -> ObjectStore:
    """Create a client whose connections and tokens are reused while `variables` and `process_id` stay the same."""
    timeout = timedelta(seconds=timeout_seconds)
    return from_url(
        url,
        # Plain HTTP is used only if the user configures an http:// endpoint.
        client_options={"allow_http": True, "read_timeout": timeout, "timeout": client.DEADLINE_FACTOR * timeout},
        retry_config={
            "max_retries": client.MAX_RETRIES,
            "retry_timeout": max(1.5 * timeout, timedelta(seconds=1)),
            "backoff": {"init_backoff": timedelta(seconds=client.INITIAL_BACKOFF_SECONDS)},
        },
    )
