"""The working tree of a sparse checkout, including the files that are only in the index, as in `git diff`."""

from collections.abc import Hashable
from pathlib import Path
from typing import override

from netclean.storage.git import GitRepository
from netclean.storage.git_store import GitStore
from netclean.storage.store import LOCAL_STORE, DirectoryEntry, FileStat, PathKind, Store


def open_working_tree(repository: GitRepository) -> Store:
    """Return the store of the working tree, including the files that a sparse checkout omits."""
    omitted_files = repository.list_skip_worktree_files()
    return SparseCheckoutStore(GitStore(repository, omitted_files, modified_paths=())) if omitted_files else LOCAL_STORE


class SparseCheckoutStore(Store):
    """Reads a path from disk if it exists there, and otherwise from the skip-worktree entries of the index."""

    def __init__(self, index_store: Store) -> None:
        self._index_store = index_store

    def _select_store(self, path: Path) -> tuple[Store, Path]:
        """Return the store that has `path`, and the resolved path to request from it."""
        resolved_path = self.resolve_path(path)
        store = LOCAL_STORE if LOCAL_STORE.get_path_kind(resolved_path) else self._index_store
        return store, resolved_path

    @override
    def get_path_kind(self, path: Path) -> PathKind | None:
        store, resolved_path = self._select_store(path)
        return store.get_path_kind(resolved_path)

    @override
    def get_stat(self, path: Path) -> FileStat:
        store, resolved_path = self._select_store(path)
        return store.get_stat(resolved_path)

    @override
    def read_range(self, path: Path, start_offset: int, end_offset: int, version: Hashable) -> bytes:
        store, resolved_path = self._select_store(path)
        return store.read_range(resolved_path, start_offset, end_offset, version)

    @override
    def list_directory(self, directory: Path) -> list[DirectoryEntry]:
        store, resolved_path = self._select_store(directory)
        names = {entry.path.name for entry in store.list_directory(resolved_path)}
        if store is LOCAL_STORE and self._index_store.get_path_kind(resolved_path) == "directory":
            names.update(entry.path.name for entry in self._index_store.list_directory(resolved_path))
        paths = [directory / name for name in sorted(names)]
        return [DirectoryEntry(path, self.get_path_kind(path) or "other", self.is_link(path)) for path in paths]

    @override
    def get_directory_version(self, directory: Path) -> Hashable:
        local_stat = LOCAL_STORE.get_stat(directory) if LOCAL_STORE.get_path_kind(directory) else None
        return self._index_store.get_directory_version(directory), local_stat

    @override
    def is_link(self, path: Path) -> bool:
        return LOCAL_STORE.is_link(path) or self._index_store.is_link(path)

    @override
    def resolve_path(self, path: Path) -> Path:
        return LOCAL_STORE.resolve_path(self._index_store.resolve_path(LOCAL_STORE.resolve_path(path)))
