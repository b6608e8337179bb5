"""Represent a file's bytes as a piece table, so that a patched model needs memory only for its patches."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, override

from netclean.errors import NetcleanError
from netclean.storage.store import LOCAL_STORE, Store

CHUNK_BYTES = 2**20
_BUFFER_BYTES = 2**15


def _raise_mmap_threshold() -> None:
    """Allocate and free one large block, after which glibc reuses freed chunks instead of mapping each one anew.

    Mapping every chunk can double the time of a read.
    """
    bytes(16 * CHUNK_BYTES)


_raise_mmap_threshold()


class StoredFile:
    """One version of a regular file in `store`. Reading raises FileChangedError after the file has changed."""

    def __init__(self, path: Path, store: Store) -> None:
        self.path = path
        self.store = store
        kind, self.byte_count, self._version = store.get_stat(path)
        if kind != "file":
            raise NetcleanError(f"{path.name} is not a regular file")
        self._buffer_offset = 0
        self._buffer = b""

    def read_range(self, start_offset: int, end_offset: int) -> bytes:
        """Return the bytes between the offsets. Short reads of a local file share a read-ahead buffer."""
        if end_offset - start_offset > _BUFFER_BYTES or self.store.is_remote:
            return self.store.read_range(self.path, start_offset, end_offset, self._version)
        if not self._buffer_offset <= start_offset <= end_offset <= self._buffer_offset + len(self._buffer):
            self._buffer_offset = start_offset
            self._buffer = self.store.read_range(self.path, start_offset, start_offset + _BUFFER_BYTES, self._version)
        return self._buffer[start_offset - self._buffer_offset : end_offset - self._buffer_offset]

    def ensure_unchanged(self) -> None:
        """Raise FileChangedError if the file has changed since this object was created."""
        self.store.ensure_unchanged(self.path, self._version)


class FileSpan:
    """A byte range of a file that supports `len`, slicing and `bytes`. Only `bytes` reads the file."""

    __slots__ = ("end_offset", "file", "start_offset")

    def __init__(self, file: StoredFile, start_offset: int, end_offset: int) -> None:
        self.file = file
        self.start_offset = start_offset
        self.end_offset = end_offset

    def __len__(self) -> int:
        return self.end_offset - self.start_offset

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, FileSpan) or self.file is not other.file:
            return False
        return self.start_offset == other.start_offset and self.end_offset == other.end_offset

    def __hash__(self) -> int:
        return self.start_offset

    def __getitem__(self, bounds: slice) -> FileSpan:
        end_offset = min(self.start_offset + bounds.stop, self.end_offset)
        return FileSpan(self.file, self.start_offset + bounds.start, end_offset)

    def __bytes__(self) -> bytes:
        return self.file.read_range(self.start_offset, self.end_offset)


type Piece = bytes | FileSpan


class Patch(NamedTuple):
    """A replacement of the bytes from `start_offset` to `end_offset` by `pieces`."""

    start_offset: int
    end_offset: int
    pieces: tuple[Piece, ...] = ()

    @property
    def growth_bytes(self) -> int:
        """The change in length that the patch causes, which may be negative."""
        return sum(map(len, self.pieces)) - (self.end_offset - self.start_offset)


class Content:
    """An immutable byte sequence whose pieces are in memory or in files. Ranges are clipped to its length."""

    def __init__(self, pieces: Iterable[Piece] = ()) -> None:
        self.pieces = [piece for piece in pieces if len(piece)]
        self._offsets = [0, *accumulate(map(len, self.pieces))]

    @classmethod
    def from_file(cls, file: StoredFile) -> Content:
        return cls([FileSpan(file, 0, file.byte_count)])

    def __len__(self) -> int:
        return self._offsets[-1]

    def __bytes__(self) -> bytes:
        return self.read_range(0, len(self))

    def read_range(self, start_offset: int, end_offset: int) -> bytes:
        return b"".join(map(bytes, self._iter_pieces(start_offset, end_offset)))

    def slice_range(self, start_offset: int, end_offset: int) -> Content:
        """Return the content between the offsets, without reading it."""
        return Content(self._iter_pieces(start_offset, end_offset))

    def iter_chunks(self) -> Iterator[bytes]:
        """Yield the bytes in chunks of `CHUNK_BYTES`. The last chunk may be shorter."""
        return (self.read_range(offset, offset + CHUNK_BYTES) for offset in range(0, len(self), CHUNK_BYTES))

    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]:
        """Yield the data as little-endian elements of `dtype`. A subclass overrides this for any other encoding."""
        return self.iter_chunks()

    def is_entire_file(self, path: Path) -> bool:
        """Return whether this is one span that covers the file at `path`. No data is read."""
        span = self.pieces[0] if len(self.pieces) == 1 else None
        if not isinstance(span, FileSpan) or len(span) != span.file.byte_count:
            return False
        store = span.file.store
        return store.resolve_path(span.file.path) == store.resolve_path(path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Content) or len(self) != len(other):
            return False
        return self.pieces == other.pieces or all(map(bytes.__eq__, self.iter_chunks(), other.iter_chunks()))

    def __hash__(self) -> int:
        return len(self)

    def apply_patches(self, patches: Iterable[Patch], start_offset: int = 0, end_offset: int | None = None) -> Content:
        """Return the content between the offsets with `patches` applied. Raise ValueError if they overlap."""
        pieces: list[Piece] = []
        offset = start_offset
        for patch in sorted(patches, key=lambda patch: patch[:2]):
            if patch.start_offset < offset:
                raise ValueError("overlapping patches")
            pieces += self._iter_pieces(offset, patch.start_offset)
            pieces += patch.pieces
            offset = patch.end_offset
        pieces += self._iter_pieces(offset, len(self) if end_offset is None else end_offset)
        return Content(pieces)

    def _iter_pieces(self, start_offset: int, end_offset: int) -> Iterator[Piece]:
        """Yield the pieces between the offsets, with the first and the last one trimmed."""
        end_offset = min(end_offset, len(self))
        index = bisect_right(self._offsets, start_offset) - 1
        while 0 <= start_offset < end_offset:
            piece_offset = self._offsets[index]
            yield self.pieces[index][start_offset - piece_offset : end_offset - piece_offset]
            index += 1
            start_offset = self._offsets[index]


class ConcatenatedContent(Content):
    """A concatenation in which each part is decoded by its own `iter_decoded_chunks`."""

    def __init__(self, parts: Iterable[Content]) -> None:
        self._parts = [part for part in parts if part]
        super().__init__([*part.pieces for part in self._parts])

    @override
    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]:
        return (*part.iter_decoded_chunks(dtype) for part in self._parts)


class ChecksummedContent(Content, ABC):
    """Content with a stored checksum. `is_intact` is valid after `iter_decoded_chunks` has been exhausted."""

    is_intact = True

    @abstractmethod
    @override
    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]: ...


def align_chunks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the bytes of `chunks` in chunks of `CHUNK_BYTES`. The last chunk may be shorter."""
    buffer = b""
    for chunk in chunks:
        buffer += chunk
        aligned_bytes = len(buffer) - len(buffer) % CHUNK_BYTES
        for offset in range(0, aligned_bytes, CHUNK_BYTES):
            yield buffer[offset : offset + CHUNK_BYTES]
        buffer = buffer[aligned_bytes:]
    if buffer:
        yield buffer


class FileOverlay:
    """The content of one model's files by path: the patched content if a fix has set it, or else the stored file."""

    def __init__(self, store: Store = LOCAL_STORE) -> None:
        self.store = store
        self.originals: dict[Path, StoredFile] = {}  # the files that have been opened
        self.patched: dict[Path, Content] = {}

    def __getitem__(self, path: Path) -> Content:
        if path in self.patched:
            return self.patched[path]
        if path not in self.originals:
            self.originals[path] = StoredFile(path, self.store)
        return Content.from_file(self.originals[path])

    def __contains__(self, path: Path) -> bool:
        return path in self.patched or self.store.get_path_kind(path) == "file"

    def find_opened_paths(self, paths: Iterable[Path]) -> set[Path]:
        """Return those of the local `paths` whose file has been opened, under that path or through any link."""
        opened_ids = {_get_file_id(path) for path in self.originals if path.exists()}
        return {path for path in paths if path.exists() and _get_file_id(path) in opened_ids}


def _get_file_id(path: Path) -> tuple[int, int]:
    """Return the device and inode numbers of `path`."""
    stat_result = path.stat()
    return stat_result.st_dev, stat_result.st_ino
