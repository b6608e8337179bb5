"""The `Store` interface, through which every model file is read and listed, and its local implementation."""

import os
import stat
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from io import FileIO
from pathlib import Path
from typing import Any, Literal, NamedTuple, override

from netclean.errors import NetcleanError
lazy from netclean.storage import os_compat

type PathKind = Literal["file", "directory", "other"]  # after following symlinks; "other" is a pipe or a broken link

_MTIME_RESOLUTION_SECONDS = 2  # of the coarsest file system


class FileStat(NamedTuple):
    kind: PathKind
    byte_count: int
    version: Hashable  # changes whenever the file changes


class DirectoryEntry(NamedTuple):
    path: Path
    kind: PathKind
    is_link: bool = False


class FileChangedError(NetcleanError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} was modified by another process; run netclean again")


class Store(ABC):
    """A read-only file system. Failures raise OSError. A store without symlinks needs only the abstract methods."""

    is_remote = False  # whether each read is a network round trip, in which case the store buffers reads itself
    can_list = True
    access_denied_paths: Sequence[Path] = ()  # companions that were treated as missing because the server denied access

    @abstractmethod
    def get_stat(self, path: Path) -> FileStat:
        """Return the kind, length and version of `path`, following symlinks."""

    @abstractmethod
    def read_range(self, path: Path, start_offset: int, end_offset: int, version: Hashable) -> bytes:
        """Return the bytes between the offsets. Raise FileChangedError if the file no longer has `version`."""

    @abstractmethod
    def list_directory(self, directory: Path) -> list[DirectoryEntry]:
        """Return the entries of `directory`, sorted by name."""

    def summarize_directory[Summary](
        self, directory: Path, summarize: Callable[[list[DirectoryEntry]], Summary]
    ) -> Summary:
        """Return `summarize(entries)`. It is cached by directory version, since each model there may request it."""
        version = self.get_directory_version(directory)
        summaries = {} if version is None else _get_summary_cache(directory, version)
        if summarize not in summaries:
            summaries[summarize] = summarize(self.list_directory(directory))
        summary: Summary = summaries[summarize]
        return summary

    def get_directory_version(self, directory: Path) -> Hashable:
        """Return a value that identifies the current entries of `directory` among all stores, or None if unknown."""
        return None

    def open_model(self, model_path: Path) -> AbstractContextManager[Store]:
        """Return a context with the store to read one model from. It may raise FileChangedError on exit."""
        return nullcontext(self)

    def prefetch_files(self, paths: Iterable[Path]) -> None:  # noqa: B027
        """Hint that `paths` are about to be opened, so that a remote store can fetch them concurrently."""

    def ensure_unchanged(self, path: Path, version: Hashable) -> None:
        """Raise FileChangedError if `path` no longer has `version`."""
        if self.get_stat(path).version != version:
            raise FileChangedError(path)

    def is_link(self, path: Path) -> bool:
        return False

    def resolve_path(self, path: Path) -> Path:
        """Return the canonical form of `path`, with all symlinks resolved."""
        return path

    def resolve_parent(self, path: Path) -> Path:
        """Return `path` with its parent directory resolved. The last component may still be a symlink."""
        return self.resolve_path(path.parent) / path.name

    def resolve_name_case(self, path: Path) -> Path:
        """Return `path` with the letter case that a case-insensitive store has for its name."""
        return path

    def get_path_kind(self, path: Path) -> PathKind | None:
        """Return the kind of `path`, or None if it does not exist or is inaccessible."""
        try:
            return self.get_stat(path).kind
        except OSError, ValueError:
            return None


def _to_file_stat(stat_result: os.stat_result) -> FileStat:
    version = stat_result.st_ino, stat_result.st_size, stat_result.st_mtime_ns
    if stat.S_ISREG(stat_result.st_mode):
        return FileStat("file", stat_result.st_size, version)
    return FileStat("directory" if stat.S_ISDIR(stat_result.st_mode) else "other", 0, version)


class LocalStore(Store):
    """The local file system. Files are not memory-mapped, because truncating a mapped file kills the process."""

    @override
    def get_stat(self, path: Path) -> FileStat:
        return _to_file_stat(os.stat(path))

    @override
    def read_range(self, path: Path, start_offset: int, end_offset: int, version: Hashable) -> bytes:
        with FileIO(path) as file:
            file.seek(start_offset)
            data = file.read(end_offset - start_offset)
            if _to_file_stat(os.fstat(file.fileno())).version != version:
                raise FileChangedError(path)
        return data

    @override
    def list_directory(self, directory: Path) -> list[DirectoryEntry]:
        with os.scandir(directory) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
        return [self._convert_entry(directory / entry.name, entry) for entry in entries]

    def _convert_entry(self, path: Path, entry: os.DirEntry[str]) -> DirectoryEntry:
        if entry.is_file(follow_symlinks=False):  # needs no system call
            return DirectoryEntry(path, "file")
        return DirectoryEntry(path, self.get_path_kind(path) or "other", entry.is_symlink())

    @override
    def get_directory_version(self, directory: Path) -> Hashable:
        """Return a version that expires within seconds, or None if `directory` was modified too recently."""
        stat_result = os.stat(directory)
        current_time = time.time()
        if current_time - stat_result.st_mtime < _MTIME_RESOLUTION_SECONDS:  # another change could keep the same mtime
            return None
        # Some changes do not update a directory's mtime, so the version also expires.
        return stat_result.st_dev, _to_file_stat(stat_result), current_time // _MTIME_RESOLUTION_SECONDS

    @override
    def is_link(self, path: Path) -> bool:
        return os.path.islink(path)

    @override
    def resolve_path(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    @override
    def resolve_name_case(self, path: Path) -> Path:
        return path if sys.platform == "linux" else os_compat.resolve_name_case(path)


LOCAL_STORE = LocalStore()


@lru_cache(8)
def _get_summary_cache(directory: Path, version: Hashable) -> dict[Hashable, Any]:
    """Return the mutable mapping from function to result for one version of a directory."""
    return {}
