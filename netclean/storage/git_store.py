"""A store for a revision or the index of a git repository, addressed by working tree paths."""

import errno
import os
from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, override

from netclean.errors import NetcleanError
from netclean.storage.git import GitRepository, TreeEntry
from netclean.storage.lfs import MAX_POINTER_BYTES, LfsPointer, parse_pointer
from netclean.storage.store import LOCAL_STORE, DirectoryEntry, FileStat, PathKind, Store

_MAX_SYMLINK_DEPTH = 40


class MissingLfsObjectError(NetcleanError):
    """The object that a Git LFS pointer refers to has not been fetched."""


class _LocalFile(NamedTuple):
    path: Path
    stat: FileStat


type _DataSource = _LocalFile | str  # a str is a blob id


class GitStore(Store):
    """The `files` of a revision or the index. A Git LFS pointer is replaced by its object.

    A file is read from the working tree unless it is in `modified_paths`. `revision` is used only in messages.
    """

    def __init__(
        self,
        repository: GitRepository,
        files: Mapping[str, TreeEntry],
        modified_paths: Collection[Path],
        revision: str = "",
    ) -> None:
        self._repository = repository
        self._files = files
        self._modified_paths = modified_paths
        self._revision = revision
        self._data_sources: dict[Path, _DataSource] = {}
        self._version = object()  # the store is immutable

    @cached_property
    def _directories(self) -> dict[str, set[str]]:
        """The entry names of each directory, by its name relative to the repository root."""
        directories: dict[str, set[str]] = defaultdict(set, {"": set()})
        for name in self._files:
            while name:
                parent_name, _, entry_name = name.rpartition("/")
                is_parent_indexed = parent_name in directories
                directories[parent_name].add(entry_name)
                if is_parent_indexed:
                    break
                name = parent_name
        return dict(directories)

    @cached_property
    def _has_links(self) -> bool:
        return any(entry.is_link for entry in self._files.values())

    def _to_relative_name(self, path: Path) -> str | None:
        """Return git's name for the absolute `path`, or None if it is outside the repository."""
        root_parts = self._repository.root.parts
        if path.parts[: len(root_parts)] != root_parts:
            return None
        return "/".join(path.parts[len(root_parts) :])

    def _find_entry(self, path: Path) -> TreeEntry | None:
        return self._files.get(self._to_relative_name(path) or "")

    @override
    def is_link(self, path: Path) -> bool:
        entry = self._find_entry(self.resolve_parent(path))
        return entry is not None and entry.is_link

    @override
    def resolve_path(self, path: Path) -> Path:
        """Return the absolute `path` with the symlinks of the revision resolved, up to a maximum depth."""
        path = Path(os.path.abspath(path))
        if not self._has_links:
            return path
        for _ in range(_MAX_SYMLINK_DEPTH):
            target = self._follow_first_link(path)
            if target is None:
                break
            path = target
        return path

    def _follow_first_link(self, path: Path) -> Path | None:
        """Return `path` with its outermost symlink replaced by the link's target, or None if it has no symlink."""
        for prefix in (*reversed(path.parents), path):
            entry = self._find_entry(prefix)
            if entry and entry.is_link:
                target = os.fsdecode(self._repository.peek_blob(entry.blob_id).head)
                return Path(os.path.normpath(prefix.parent / target / path.relative_to(prefix)))
        return None

    @override
    def get_path_kind(self, path: Path) -> PathKind | None:
        resolved_path = self.resolve_path(path)
        if entry := self._find_entry(resolved_path):
            return "other" if entry.is_link else "file"
        return "directory" if self._to_relative_name(resolved_path) in self._directories else None

    @override
    def list_directory(self, directory: Path) -> list[DirectoryEntry]:
        if self.get_path_kind(directory) != "directory":
            raise _build_not_found_error(directory)
        entry_names = self._directories[self._to_relative_name(self.resolve_path(directory)) or ""]
        paths = [directory / name for name in sorted(entry_names)]
        return [DirectoryEntry(path, self.get_path_kind(path) or "other", self.is_link(path)) for path in paths]

    @override
    def get_directory_version(self, directory: Path) -> Hashable:
        return self._version

    @override
    def get_stat(self, path: Path) -> FileStat:
        """Return the kind, length and version of `path`. For a Git LFS pointer, describe its object.

        Raise FileNotFoundError if the revision has no such path, and MissingLfsObjectError if the object is
        unavailable.
        """
        kind = self.get_path_kind(path)
        if kind is None:
            raise _build_not_found_error(path)
        if kind != "file":
            return FileStat(kind, 0, None)
        source = self._get_data_source(path)
        if isinstance(source, _LocalFile):
            return source.stat
        return FileStat("file", self._repository.peek_blob(source).byte_count, source)

    @override
    def read_range(self, path: Path, start_offset: int, end_offset: int, version: Hashable) -> bytes:
        """Return the bytes between the offsets. `version` is ignored, because each path has one data source."""
        return self._read_source(self._get_data_source(path), start_offset, end_offset)

    def _read_source(self, source: _DataSource, start_offset: int, end_offset: int) -> bytes:
        if isinstance(source, _LocalFile):
            return LOCAL_STORE.read_range(source.path, start_offset, end_offset, source.stat.version)
        blob = self._repository.peek_blob(source)
        if min(end_offset, blob.byte_count) <= len(blob.head):
            return blob.head[start_offset:end_offset]
        with self._repository.extract_blob(source).open("rb") as file:
            file.seek(start_offset)
            return file.read(end_offset - start_offset)

    def _get_data_source(self, path: Path) -> _DataSource:
        if path not in self._data_sources:
            self._data_sources[path] = self._select_data_source(self.resolve_path(path))
        return self._data_sources[path]

    def _select_data_source(self, path: Path) -> _DataSource:
        """Return the working tree file, the blob or the Git LFS object that has the data of the resolved `path`."""
        entry = self._find_entry(path)
        if entry is None:
            raise _build_not_found_error(path)
        source: _DataSource = entry.blob_id
        # In a sparse checkout, an unmodified file may be absent from the working tree.
        if path not in self._modified_paths and LOCAL_STORE.get_path_kind(path) == "file":
            source = _LocalFile(path, LOCAL_STORE.get_stat(path))
        pointer = parse_pointer(self._read_source(source, 0, MAX_POINTER_BYTES))
        return self._find_lfs_object(path, pointer) if pointer else source

    def _find_lfs_object(self, path: Path, pointer: LfsPointer) -> _LocalFile:
        """Return the object that the `pointer` at `path` refers to, or raise MissingLfsObjectError."""
        object_path = self._repository.get_lfs_object_path(pointer.digest)
        stat = LOCAL_STORE.get_stat(object_path) if LOCAL_STORE.get_path_kind(object_path) == "file" else None
        if stat is None or stat.byte_count != pointer.byte_count:
            reason = "is not in this clone" if stat is None else "has the wrong size"
            command = f"git lfs fetch origin {self._revision}" if self._revision else "git lfs pull"
            raise MissingLfsObjectError(
                f"the Git LFS object of {path.name}, {pointer.digest[:10]}, {reason}; run `{command}`"
            )
        return _LocalFile(object_path, stat)


def _build_not_found_error(path: Path) -> OSError:
    return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
