"""File system calls that differ between Linux, macOS and Windows."""

import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from netclean.errors import NetcleanError

if sys.platform == "win32":
    lazy from netclean.storage import windows
else:
    lazy import fcntl

DEFAULT_FILE_MODE = 0o666  # before the umask is applied
_RETRY_DELAYS_SECONDS = (0.01, 0.05, 0.2, 0.5, 1.0)


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Hold an exclusive lock on `directory`, if its file system supports locks."""
    if sys.platform == "win32":
        with windows.lock_path(directory):
            yield
    else:
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            with suppress(OSError):
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


@contextmanager
def lock_file(path: Path) -> Iterator[FileIO]:
    """Open or create `path` under an exclusive lock that ends with the process. Delete it on exit if it is empty."""
    if sys.platform == "win32":
        with windows.lock_path(path):
            try:
                with FileIO(os.open(path, os.O_RDWR | os.O_CREAT | os.O_BINARY), "r+") as file:
                    yield file
            finally:
                _delete_if_empty(path)
    else:
        while True:
            with FileIO(os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, DEFAULT_FILE_MODE), "r+") as file:
                with suppress(OSError):
                    fcntl.flock(file, fcntl.LOCK_EX)
                if not _is_open_file(path, file):  # the previous lock owner deleted it
                    continue
                try:
                    yield file
                finally:
                    _delete_if_empty(path)
                return


def _is_open_file(path: Path, file: FileIO) -> bool:
    """Return whether `path` still refers to the open `file`."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except FileNotFoundError:
        return False


def _delete_if_empty(path: Path) -> None:
    with suppress(OSError):
        if not path.stat().st_size:
            path.unlink()


def find_executable(name: str) -> str:
    """Return the path of the program `name` in an absolute directory of PATH, or raise FileNotFoundError.

    Given a bare name, Windows would first search the working directory.
    """
    for directory in filter(os.path.isabs, os.get_exec_path()):
        path = os.path.join(directory, f"{name}.exe" if sys.platform == "win32" else name)
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return path
    raise FileNotFoundError(name)


def sync_file(descriptor: int) -> None:
    """Flush the file `descriptor` to the storage device."""
    if sys.platform == "darwin":  # fsync leaves the data in the drive's cache
        with suppress(OSError):  # a network share supports only fsync
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_directory(directory: Path) -> None:
    """Flush the entries of `directory` to the storage device, ignoring any OSError."""
    with suppress(OSError):  # unsupported on Windows and some file systems; the data is already synced
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            sync_file(descriptor)
        finally:
            os.close(descriptor)


def replace_file(source: Path, target: Path) -> None:
    """Rename `source` over `target`. Retry on Windows, where that fails while another process has either open."""
    if sys.platform == "win32":
        for delay_seconds in _RETRY_DELAYS_SECONDS:
            with suppress(PermissionError):
                return os.replace(source, target)
            time.sleep(delay_seconds)
    return os.replace(source, target)


@contextmanager
def allow_replacement(paths: Iterable[Path]) -> Iterator[None]:
    """On Windows, which can't replace or delete a read-only file, clear that attribute of `paths` until exit.

    Raise NetcleanError if such a file has another hard link. On other platforms, do nothing.
    """
    with ExitStack() as exit_stack:
        if sys.platform == "win32":
            for path in paths:
                if not path.exists() or os.access(path, os.W_OK):
                    continue
                if path.stat().st_nlink > 1:  # the other hard links would stay writable
                    raise NetcleanError(
                        f"{path.name} is a read-only link, possibly into a cache; write a copy with --output"
                    )
                exit_stack.callback(_make_read_only, path)
                path.chmod(stat.S_IWRITE)
        yield


def _make_read_only(path: Path) -> None:
    with suppress(OSError):
        path.chmod(stat.S_IREAD)


def get_change_time_ns(path: Path) -> int:
    """Return when the file was last written, linked or renamed."""
    if sys.platform == "win32":  # st_ctime is the creation time, and FAT records no other
        return max(windows.get_change_time_ns(path), path.stat().st_ctime_ns)
    return path.stat().st_ctime_ns


def resolve_name_case(path: Path) -> Path:
    """Return `path` with the letter case that a case-insensitive file system stores for its name."""
    name = path.name
    with suppress(OSError):
        if sys.platform == "win32":
            name = windows.get_stored_name(path)
        elif sys.platform == "darwin":
            with open(path, "rb") as file:
                buffer = fcntl.fcntl(file, fcntl.F_GETPATH, bytes(os.pathconf(path, "PC_PATH_MAX")))
            name = os.path.basename(os.fsdecode(buffer.rstrip(b"\0")))
    return path.with_name(name) if name.lower() == path.name.lower() else path  # a link's target has another name
