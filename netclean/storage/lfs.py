"""Recognize and parse Git LFS pointer files."""

import codecs
import re
from typing import NamedTuple

from netclean.storage.content import Content

MAX_POINTER_BYTES = 1024
_PREFIX = b"version https://git-lfs"
_POINTER = re.compile(_PREFIX + rb"\S+\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d{1,19})\s*")


class LfsPointer(NamedTuple):
    digest: str
    byte_count: int


def is_pointer(content: Content) -> bool:
    """Return whether `content` starts like a pointer, even if an editor has made the pointer invalid."""
    return content.read_range(0, 64).removeprefix(codecs.BOM_UTF8).startswith(_PREFIX)


def parse_pointer(data: bytes) -> LfsPointer | None:
    """Return the object that `data` refers to, or None if `data` is not a valid pointer."""
    match = _POINTER.fullmatch(data)
    return LfsPointer(match[1].decode(), int(match[2])) if match else None
