"""The store for URLs. It delegates local paths, such as the destination of a copy, to the local store."""

import errno
from collections.abc import Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import override

from netclean.errors import NetcleanError, RemoteError
from netclean.storage.remote import client
from netclean.storage.remote.client import AccessDeniedError, Client, InvalidKeyError, ListingClient
from netclean.storage.remote.file import RangeCache, RemoteFile
from netclean.storage.remote.listing_cache import Listing, ListingCache, get_next_names
from netclean.storage.remote.url_parser import HTTP_SCHEMES, OBJECT_STORE_SCHEMES, ParsedUrl, parse_url
from netclean.storage.store import LOCAL_STORE, DirectoryEntry, FileChangedError, FileStat, PathKind, Store
from netclean.storage.urls import Url
lazy from netclean.storage.remote.http import HttpClient
lazy from netclean.storage.remote.hub import HubClient
lazy from netclean.storage.remote.object_store import ObjectStoreClient

_DIRECTORY_STATUS = FileStat("directory", 0, None)
_EMPTY_FILE_STATUS = FileStat("file", 0, None)
_MAX_PREFETCHED_FILES = 16
_MAX_OPEN_FILES = 256  # in a store that is not from `open_model`


def locate_url(raw_url: str, stores: dict[str, RemoteStore]) -> tuple[Url, RemoteStore]:
    """Return the path and the store of a URL. URLs in one bucket or repository share an entry of `stores`."""
    parsed_url = parse_url(raw_url)
    store_key = raw_url if parsed_url.scheme in HTTP_SCHEMES else str(parsed_url.root)
    if store_key not in stores:
        remote_client = _create_client(parsed_url)
        listings = ListingCache(remote_client) if isinstance(remote_client, ListingClient) else None
        stores[store_key] = RemoteStore(parsed_url.root, remote_client, listings)
    stores[store_key].register_argument(parsed_url.url)
    return parsed_url.url, stores[store_key]


def _create_client(parsed_url: ParsedUrl) -> Client:
    # Validate the settings here, so that an invalid one is reported once instead of once per model.
    client.get_timeout_seconds()
    client.get_connection_count()
    if parsed_url.scheme in HTTP_SCHEMES:
        return HttpClient(parsed_url)
    if parsed_url.scheme in OBJECT_STORE_SCHEMES:
        return ObjectStoreClient(parsed_url)
    return HubClient(parsed_url)


class RemoteStore(Store):
    """Not thread-safe. Each model is read through its own store from `open_model`, with shared listings."""

    is_remote = True

    def __init__(
        self, root: Url, remote_client: Client, listings: ListingCache | None, model_path: Path | None = None
    ) -> None:
        self._root = root
        self._client = remote_client
        self._listings = listings
        self._model_path = model_path
        self._argument_probes: dict[Path, Future[bool] | None] = {}  # whether each argument is a directory
        self._range_cache = RangeCache()
        self._open_files: dict[Path, RemoteFile] = {}
        self._read_files: dict[Path, RemoteFile] = {}
        self._missing_paths: set[Path] = set()
        self._next_path: Path | None = None  # follows the last opened file in its listing
        self._sequential_open_count = 0
        self.can_list = listings is not None

    @override
    def __reduce__(self) -> tuple[type[RemoteStore], tuple[Url, Client, ListingCache | None]]:
        return RemoteStore, (self._root, self._client, self._listings)

    def register_argument(self, url: Url) -> None:
        """Record `url` as a path argument, and start testing whether it is a directory if the store can list.

        Unless it is a directory, `get_path_kind` reports it as a file without testing that it exists.
        """
        self._argument_probes[url] = self._listings.probe_directory(self._get_key(url)) if self._listings else None

    @override
    @contextmanager
    def open_model(self, model: Path) -> Iterator[Store]:
        """Yield a new store for reading `model`. On exit, raise FileChangedError if a file that was read changed."""
        store = RemoteStore(self._root, self._client, self._listings, model)
        try:
            yield store
            store._verify_files_unchanged()
        except NetcleanError:  # bytes from two versions may look like corruption
            store._verify_files_unchanged()
            raise
        finally:
            store._range_cache.cancel_requests()

    @override
    def get_path_kind(self, path: Path) -> PathKind | None:
        """Return the kind of `path`, or None if it does not exist. Raise RemoteError if a request fails.

        A path from `register_argument` is assumed to be a file unless it is a directory.
        """
        if path in self._argument_probes:
            # A file may be readable although its bucket cannot be listed.
            with self._add_path_context(path), suppress(AccessDeniedError, FileNotFoundError):
                if (probe := self._argument_probes[path]) and probe.result():
                    return "directory"
            return "directory" if path == self._root else "file"
        if isinstance(path, Url) and self._is_below_root(path) and (listing := self._get_parent_listing(path)):
            return listing.get_kind(path.name)
        return super().get_path_kind(path)

    @override
    def get_stat(self, path: Path) -> FileStat:
        if not isinstance(path, Url):
            return LOCAL_STORE.get_stat(path)
        if path == self._root:
            return _DIRECTORY_STATUS
        if not self._is_below_root(path):
            raise PermissionError(errno.EACCES, f"The path is outside {self._root}")
        if path not in self._open_files and (status := self._get_cached_stat(path)):
            return status
        with self._add_path_context(path):
            try:
                file = self._open_file(path)
                if self._listings and path == self._model_path:
                    self._listings.invalidate_if_stale(self._get_key(path), file.version)
                return FileStat("file", file.size, (file.size, file.version))
            except (FileNotFoundError, AccessDeniedError) as error:
                self._open_files.pop(path)
                return self._infer_unreadable_path_stat(path, error)

    @override
    def read_range(self, path: Path, start: int, end: int, version: Hashable) -> bytes:
        if not isinstance(path, Url):
            return LOCAL_STORE.read_range(path, start, end, version)
        with self._add_path_context(path):
            file = self._read_files[path] = self._open_file(path)
            if (file.size, file.version) != version:
                raise FileChangedError(path)
            return file.read_range(start, end)

    @override
    def prefetch_files(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path not in self._open_files and path not in self._missing_paths and self._is_below_root(path):
                fetch_range = self._client.create_fetcher(self._get_key(path))
                self._open_files[path] = RemoteFile(path, fetch_range, self._range_cache)

    @override
    def ensure_unchanged(self, path: Path, version: Hashable) -> None:
        """Raise FileChangedError if any remote file that was read has changed, or a local `path` lost `version`."""
        if not isinstance(path, Url):
            LOCAL_STORE.ensure_unchanged(path, version)
        self._verify_files_unchanged()

    @override
    def list_directory(self, directory: Path) -> list[DirectoryEntry]:
        if not isinstance(directory, Url):
            return LOCAL_STORE.list_directory(directory)
        if self._listings is None or not directory.is_relative_to(self._root):
            raise OSError(errno.ENOTSUP, "Cannot list a directory over HTTP; specify each model's URL")
        with self._add_path_context(self._model_path or directory):
            try:
                listing = self._listings.fetch_listing(self._get_key(directory))
            except (AccessDeniedError, InvalidKeyError) as error:
                raise PermissionError(errno.EACCES, f"Cannot list the directory: {error}") from None
        entries = [DirectoryEntry(directory / name, "file") for name in listing.file_names]
        entries += [DirectoryEntry(directory / name, "directory") for name in listing.directory_names]
        return sorted(entries, key=lambda entry: entry.path.name)

    @override
    def get_directory_version(self, directory: Path) -> Hashable:
        if self._listings is None or not directory.is_relative_to(self._root):
            return None
        listing = self._listings.get_cached_listing(self._get_key(directory))
        return listing.version if listing else None

    @override
    def is_link(self, path: Path) -> bool:
        return not isinstance(path, Url) and LOCAL_STORE.is_link(path)

    @override
    def resolve_path(self, path: Path) -> Path:
        return path if isinstance(path, Url) else LOCAL_STORE.resolve_path(path)

    def _is_below_root(self, path: Path) -> bool:
        depth = len(self._root.parts)
        return path.parts[:depth] == self._root.parts and len(path.parts) > depth and ".." not in path.parts

    def _get_key(self, path: Path) -> str:
        return "/".join(path.parts[len(self._root.parts) :])

    def _get_parent_listing(self, path: Path) -> Listing | None:
        return self._listings.get_cached_listing(self._get_key(path).rpartition("/")[0]) if self._listings else None

    def _get_cached_stat(self, path: Path) -> FileStat | None:
        """Return the status of `path`, or None if that needs a request. Raise FileNotFoundError if known missing."""
        if path in self._missing_paths:
            raise client.build_not_found_error()
        if (listing := self._get_parent_listing(path)) is None:
            return None
        kind = listing.get_kind(path.name)
        if kind is None:
            raise client.build_not_found_error()
        if kind == "directory":
            return _DIRECTORY_STATUS
        return _EMPTY_FILE_STATUS if listing.objects[path.name].is_empty else None

    def _infer_unreadable_path_stat(self, path: Path, error: Exception) -> FileStat:
        """Return the status of `path`, whose read failed with `error`, if it is a directory. Otherwise raise.

        Raise RemoteError if access is denied to the model itself or to a listed file, and otherwise FileNotFoundError.
        A denied companion is added to `self.access_denied_paths`.
        """
        if self._listings:
            with suppress(AccessDeniedError):
                key = self._get_key(path)
                listing = self._listings.peek_listing(key.rpartition("/")[0])
                kind = listing.get_kind(path.name) if listing else None
                if kind == "directory" or (listing is None and self._listings.probe_directory(key).result()):
                    return _DIRECTORY_STATUS
                if listing and kind is None:
                    raise client.build_not_found_error()
                if kind == "file" and isinstance(error, AccessDeniedError):
                    raise RemoteError(str(error))
        if isinstance(error, AccessDeniedError):
            if self._model_path in (None, path):
                raise error
            self.access_denied_paths = [*self.access_denied_paths, path]
        self._missing_paths.add(path)
        raise client.build_not_found_error()

    def _open_file(self, path: Path) -> RemoteFile:
        """Return the open file at `path`. If files are being opened in listing order, prefetch the following ones."""
        if self._model_path is None and len(self._open_files) > _MAX_OPEN_FILES:
            self._open_files.clear()
            self._read_files.clear()
            self._missing_paths.clear()
        if path not in self._open_files or path == self._next_path:
            self._sequential_open_count = self._sequential_open_count + 1 if path == self._next_path else 0
            listing = self._get_parent_listing(path) if self._model_path else None
            next_names = get_next_names(listing.file_names, path.name, _MAX_PREFETCHED_FILES) if listing else []
            self._next_path = path.with_name(next_names[0]) if next_names else None
            prefetch_count = 4 * max(self._sequential_open_count - 1, 0)
            self.prefetch_files([path, *map(path.with_name, next_names[:prefetch_count])])
        return self._open_files[path]

    def _verify_files_unchanged(self) -> None:
        """Raise FileChangedError unless the bytes read from all files since the last call coexisted at one time."""
        files, self._read_files = self._read_files, {}
        requests = {path: file.start_revalidation(is_only_file=len(files) == 1) for path, file in files.items()}
        for path, file in files.items():
            with self._add_path_context(path):
                file.finish_revalidation(requests[path])

    @contextmanager
    def _add_path_context(self, path: Path) -> Iterator[None]:
        """Attach the model's URL to a RemoteError, and name `path` in the message if it is a companion."""
        try:
            yield
        except RemoteError as error:
            failure = error if self._model_path in (None, path) else RemoteError(f"{path.name}: {error}")
            failure.url = self._model_path or path
            raise failure from None
