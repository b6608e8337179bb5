"""Record the temporary files of a write, so that the next run can remove them if the process is killed."""

import os
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from netclean.storage.os_compat import lock_file
from netclean.storage.staging import SUFFIX

_SEPARATOR = b"\0"


def get_journal_path(main_path: Path) -> Path:
    """Return the path of the journal for the primary file `main_path`. Finding it needs no directory listing."""
    checksum = crc32(os.fsencode(main_path.name.lower()))
    return main_path.parent / f".{checksum:08x}.journal{SUFFIX}"


def read_temporary_paths(main_path: Path) -> list[Path]:
    """Return the temporary files in the journal of `main_path`, without locking it."""
    journal_path = get_journal_path(main_path)
    return _parse_journal(journal_path.read_bytes(), main_path.parent) if journal_path.is_file() else []


def _parse_journal(data: bytes, directory: Path) -> list[Path]:
    names = map(os.fsdecode, data.split(_SEPARATOR))
    return [directory / name for name in names if name.endswith(SUFFIX)]


class Journal:
    """The temporary files of one model. While the journal is locked, no other live process writes that model."""

    def __init__(self, file: FileIO, directory: Path) -> None:
        self._file = file
        self._directory = directory
        self.temporary_paths = _parse_journal(file.readall(), directory)

    def create_temporary_path(self, target: Path) -> Path:
        """Record and return an unused path in the directory of `target`."""
        path = target.with_name(f".{os.urandom(8).hex()}{SUFFIX}")
        entry = path.relative_to(self._directory) if path.is_relative_to(self._directory) else path.absolute()
        self._file.write(_SEPARATOR + os.fsencode(entry))  # the separator also ends a truncated entry
        self.temporary_paths.append(path)
        return path

    def clear_entries(self) -> None:
        self._file.seek(0)
        self._file.truncate()
        self.temporary_paths.clear()


@contextmanager
def open_journal(main_path: Path) -> Iterator[Journal]:
    """Lock the journal of `main_path`, waiting for any live process that holds it. An empty one is deleted on exit."""
    with lock_file(get_journal_path(main_path)) as file:
        yield Journal(file, main_path.parent)
