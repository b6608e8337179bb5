"""Reads a repository on the Hugging Face Hub at one commit."""

import json
import threading
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple, override

import httpx2
from huggingface_hub import HfApi, errors, hf_hub_url
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status, parse_hf_uri  # type: ignore[attr-defined]

from netclean.errors import RemoteError
from netclean.storage.remote import client, transport
from netclean.storage.remote.client import AccessDeniedError, ListingClient, ObjectInfo, RangeFetcher
from netclean.storage.remote.http import HttpResource
from netclean.storage.remote.transport import Deadline, RequestTarget
from netclean.storage.remote.url_parser import ParsedUrl

_MAX_PAGE_BYTES = 2**26


class _Commit(NamedTuple):
    sha: str
    file_keys: list[str]  # sorted


class HubClient(ListingClient):
    """Resolves the revision once. A pickled copy keeps the commit, and uses the token of its own process."""

    def __init__(self, parsed_url: ParsedUrl) -> None:
        self._repository = parse_hf_uri(str(parsed_url.root))
        self._commit: _Commit | None = None
        self._failure_message: str | None = None
        self._lock = threading.Lock()

    @override
    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_lock": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    @override
    def create_fetcher(self, key: str) -> RangeFetcher:
        get_resource = cache(partial(self._create_resource, key))  # deferred, since it may resolve the revision
        return lambda start, end: get_resource().fetch_range(start, end)

    @override
    def walk_objects(self, directory: str) -> Iterator[ObjectInfo]:
        keys = self._get_commit().file_keys
        if directory:  # "0" is the character after "/"
            keys = keys[bisect_left(keys, f"{directory}/") : bisect_left(keys, f"{directory}0")]
        return map(ObjectInfo, keys)

    @override
    def list_directory(self, directory: str) -> tuple[list[ObjectInfo], list[str]]:
        files = []
        subdirectories = set()
        for info in self.walk_objects(directory):
            separator_index = info.key.find("/", len(directory) + 1)
            if separator_index < 0:
                files.append(info)
            else:
                subdirectories.add(info.key[:separator_index])
        return files, list(subdirectories)

    def _create_resource(self, key: str) -> HttpResource:
        sha = self._get_commit().sha
        url = hf_hub_url(self._repository.id, key, repo_type=self._repository.type, revision=sha)
        return HttpResource(RequestTarget(url, build_hf_headers()), sha, _build_hub_error)

    def _get_commit(self) -> _Commit:
        """Return the commit, fetching it on first use, or raise RemoteError.

        A failure is cached too, so that waiting threads do not repeat the requests in turn.
        """
        with self._lock:
            if self._commit is None and self._failure_message is None:
                try:
                    self._commit = self._fetch_commit()
                except RemoteError as error:
                    self._failure_message = str(error)
            if self._commit is None:
                raise RemoteError(self._failure_message)
            return self._commit

    def _fetch_commit(self) -> _Commit:
        repository = self._repository
        api = HfApi()
        fetch_info = partial(
            api.repo_info,
            repository.id,
            repo_type=repository.type,
            revision=repository.revision,
            timeout=client.get_timeout_seconds(),
        )
        try:
            sha = str(transport.call_with_retries(fetch_info, _build_hub_error).sha)
            tree_url = f"{api.endpoint}/api/{repository.type}s/{repository.id}/tree/{sha}?recursive=true"
            return _Commit(sha, sorted(_iter_file_keys(tree_url)))
        except errors.OfflineModeIsEnabled:
            raise RemoteError("HF_HUB_OFFLINE is set") from None
        except OSError, ValueError, TypeError, KeyError:
            raise RemoteError("cannot list the repository; check HF_ENDPOINT and SSL_CERT_FILE") from None


def _iter_file_keys(page_url: str | None) -> Iterator[str]:
    """Yield the file paths of a paginated tree listing. `HfApi.list_repo_tree` has no timeout, so it could hang."""
    while page_url:
        file_keys, page_url = transport.call_with_retries(partial(_fetch_tree_page, page_url), _build_hub_error)
        yield from file_keys


def _fetch_tree_page(url: str) -> tuple[list[str], str | None]:
    """Return the file paths on one page, and the URL of the next page or None."""
    is_same_origin = httpx2.URL(url).origin == httpx2.URL(HfApi().endpoint).origin
    target = RequestTarget(url, build_hf_headers() if is_same_origin else {})
    deadline = Deadline()
    with transport.open_response(target, deadline) as response:
        entries = json.loads(deadline.read_body(response, _MAX_PAGE_BYTES))
    return [entry["path"] for entry in entries if entry["type"] == "file"], response.links.get("next", {}).get("url")


def _build_hub_error(response: httpx2.Response) -> Exception:
    try:
        hf_raise_for_status(response)
    except errors.GatedRepoError:
        return AccessDeniedError("the repository is gated; request access, and set HF_TOKEN")
    except errors.RepositoryNotFoundError:
        return RemoteError("repository not found; for a private repository, set HF_TOKEN")
    except errors.RevisionNotFoundError:
        return RemoteError("the repository has no such revision")
    except errors.HfHubHTTPError:
        pass
    return transport.build_response_error(response)
