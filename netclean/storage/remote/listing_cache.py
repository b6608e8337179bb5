"""Groups a bucket's keys into directory listings with few requests, and caches the most recently used."""

import threading
from bisect import bisect_left, bisect_right
from collections import OrderedDict, defaultdict
from collections.abc import Hashable, Iterable
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple, override

from netclean.storage.remote import client
from netclean.storage.remote.client import InvalidKeyError, ListingClient, ObjectInfo
from netclean.storage.store import PathKind

_MAX_RECURSIVE_KEYS = 10 * client.PAGE_SIZE  # a directory with fewer keys below it is listed recursively
_MAX_CACHED_NAMES = 10 * _MAX_RECURSIVE_KEYS
_PREFETCH_DIRECTORY_COUNT = 32
_MAX_PENDING_LISTINGS = 8 * _PREFETCH_DIRECTORY_COUNT


class Listing(NamedTuple):
    file_names: list[str]  # sorted
    directory_names: list[str]  # sorted
    objects: dict[str, ObjectInfo]  # by file name
    version: Hashable  # unique to this listing

    def get_kind(self, name: str) -> PathKind | None:
        if name in self.objects:
            return "file"
        index = bisect_left(self.directory_names, name)
        return "directory" if self.directory_names[index : index + 1] == [name] else None

    @property
    def cache_cost(self) -> int:
        """The number of names, capped so that a very large directory stays cached while it is traversed."""
        return 1 + min(len(self.file_names) + len(self.directory_names), _MAX_RECURSIVE_KEYS)


type _Listings = dict[str, Listing]  # by directory key


def get_next_names(sorted_names: list[str], name: str, count: int) -> list[str]:
    """Return up to `count` of the `sorted_names` that sort after `name`."""
    start_index = bisect_right(sorted_names, name)
    return sorted_names[start_index : start_index + count]


class ListingCache:
    """A thread-safe LRU cache. A pickled copy is empty."""

    def __init__(self, listing_client: ListingClient) -> None:
        self._client = listing_client
        self._lock = threading.Lock()
        self._listings: OrderedDict[str, Listing] = OrderedDict()
        self._total_cost = 0
        self._pending: dict[str, Future[_Listings]] = {}
        self._peeks: OrderedDict[str, Future[None]] = OrderedDict()

    @override
    def __reduce__(self) -> tuple[type[ListingCache], tuple[ListingClient]]:
        return ListingCache, (self._client,)

    def get_cached_listing(self, directory: str) -> Listing | None:
        with self._lock:
            if directory in self._listings:
                self._listings.move_to_end(directory)
            return self._listings.get(directory)

    def fetch_listing(self, directory: str) -> Listing:
        """Return the listing of `directory`, and prefetch those of its next siblings."""
        if listing := self.get_cached_listing(directory):
            return listing
        parent, separator, name = directory.rpartition("/")
        parent_listing = self.get_cached_listing(parent) if directory else None
        sibling_names = parent_listing.directory_names if parent_listing else []
        next_names = get_next_names(sibling_names, name, _PREFETCH_DIRECTORY_COUNT)
        with self._lock:
            for key in (directory, *(parent + separator + name for name in next_names)):
                if key not in self._pending and (key == directory or key not in self._listings):
                    self._pending[key] = client.get_request_pool().submit(self._request_listings, key)
            future = self._pending[directory]
            while len(self._pending) > _MAX_PENDING_LISTINGS:  # the traversal skipped the oldest
                del self._pending[next(iter(self._pending))]
        try:
            listings = future.result()
        finally:
            with self._lock:
                self._pending.pop(directory, None)
        self._store_listings(listings)
        return listings[directory]

    def peek_listing(self, directory: str) -> Listing | None:
        """Return the listing of `directory`, or None if it is uncached and its keys do not fit in one response."""
        with self._lock:
            if directory not in self._peeks:
                self._peeks[directory] = client.get_request_pool().submit(self._cache_first_page, directory)
            future = self._peeks[directory]
            if len(self._peeks) > _MAX_PENDING_LISTINGS:
                self._peeks.popitem(last=False)
        future.result()
        return self.get_cached_listing(directory)

    def invalidate_if_stale(self, key: str, version: Hashable) -> None:
        """Drop the listing that contains `key` if `version` differs from its ETag, since companions may be new too."""
        directory, _, name = key.rpartition("/")
        with self._lock:
            info = self._listings[directory].objects.get(name) if directory in self._listings else None
            if info and info.etag and info.etag.strip('"') != str(version).strip('"'):
                self._total_cost -= self._listings.pop(directory).cache_cost
                self._peeks.pop(directory, None)

    def probe_directory(self, key: str) -> Future[bool]:
        """Start a request that determines whether any object is below `key`."""
        return client.get_request_pool().submit(self._has_children, key)

    def _has_children(self, key: str) -> bool:
        try:
            return any(info.key != key for info in self._client.walk_objects(key))
        except InvalidKeyError:
            return True

    def _cache_first_page(self, directory: str) -> None:
        self._store_listings(self._list_recursively(directory, client.PAGE_SIZE))

    def _request_listings(self, directory: str) -> _Listings:
        """Return the listings of `directory` and its descendants, or only its own if a recursive listing fails."""
        if listings := self._list_recursively(directory, _MAX_RECURSIVE_KEYS):
            return listings
        objects, subdirectories = self._client.list_directory(directory)
        return {directory: _build_listing([info for info in objects if info.key != directory], subdirectories)}

    def _list_recursively(self, directory: str, key_limit: int) -> _Listings:
        """Return all listings at and below `directory`, or {} if it has an invalid key or at least `key_limit` keys."""
        try:
            objects = list(islice(self._client.walk_objects(directory), key_limit))
        except InvalidKeyError:
            return {}
        return _group_by_directory(directory, objects) if len(objects) < key_limit else {}

    def _store_listings(self, listings: _Listings) -> None:
        with self._lock:
            for directory, listing in listings.items():
                if directory not in self._listings:
                    self._listings[directory] = listing
                    self._total_cost += listing.cache_cost
            while self._total_cost > _MAX_CACHED_NAMES:
                self._total_cost -= self._listings.popitem(last=False)[1].cache_cost


def _group_by_directory(root: str, objects: list[ObjectInfo]) -> _Listings:
    """Return the listing of `root` and of each directory below it, given all the `objects` below `root`."""
    files: dict[str, list[ObjectInfo]] = defaultdict(list)
    subdirectories: dict[str, list[str]] = {root: []}
    for info in objects:
        if len(info.key) <= len(root):  # the directory marker of `root`
            continue
        directory = info.key.rpartition("/")[0]
        files[directory].append(info)
        children: list[str] = []
        while directory not in subdirectories:
            subdirectories[directory] = children
            children = [directory]
            directory = directory.rpartition("/")[0]
        subdirectories[directory] += children
    return {directory: _build_listing(files[directory], children) for directory, children in subdirectories.items()}


def _build_listing(objects: list[ObjectInfo], subdirectories: Iterable[str]) -> Listing:
    """Build a listing without directory markers, which are empty objects with the key of a directory."""
    directory_names = set(map(_get_name, subdirectories))
    files = {_get_name(info.key): info for info in objects}
    files = {name: info for name, info in files.items() if not (info.is_empty and name in directory_names)}
    return Listing(sorted(files), sorted(directory_names), files, version=object())


def _get_name(key: str) -> str:
    return key.rpartition("/")[2]
