"""Scan the fields of binary protobuf, reading only their tags and lengths."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from netclean.errors import CorruptFileError
from netclean.storage.content import CHUNK_BYTES, Content
from netclean.util import limits
from netclean.wire.binary import (
    DELIMITED,
    FIXED32,
    FIXED64,
    FIXED_WIDTH_BYTES,
    GROUP,
    GROUP_END,
    LARGE_FIELD_BYTES,
    VARINT,
    read_varint,
)

_LARGE_LENGTH_HIGH_BYTE = LARGE_FIELD_BYTES >> 7  # the second byte of LARGE_FIELD_BYTES as a varint
_MAX_FIELD_NUMBER = 2**29 - 1
_WINDOW_BYTES = 16384
_MAX_HEADER_BYTES = 20  # a tag and a length
_VALUE_PATTERNS = {VARINT: rb"[\x80-\xff]{0,9}+[\x00-\x7f]", FIXED64: rb".{8}", FIXED32: rb".{4}"}

# Lookup tables for `FieldScanner.find_next_field`, indexed by the first byte of a tag. Nonzero means skippable.
NO_SKIPPABLE_TAGS = bytes(256)
SHORT_DELIMITED_TAGS = bytes(8 < tag < 128 and tag & 7 == DELIMITED for tag in range(256))


@cache
def build_skippable_tags(field_number: int) -> bytes:
    """Return a table for `FieldScanner.find_next_field` that skips the other length-delimited fields.

    It is `SHORT_DELIMITED_TAGS` without the tag of `field_number`.
    """
    return bytes(is_skippable and tag >> 3 != field_number for tag, is_skippable in enumerate(SHORT_DELIMITED_TAGS))


class WireField(NamedTuple):
    """The location of one encoded field."""

    number: int
    wire_type: int
    start_offset: int  # of the tag
    value_offset: int  # of the length prefix, or of the data if there is none
    body_offset: int  # of the data
    end_offset: int


def _build_invalid_tag_error(offset: int) -> CorruptFileError:
    return CorruptFileError(f"invalid protobuf tag at byte {offset:,}")


class FieldScanner:
    """Reads tags and lengths through a small sliding window, so the data of a large field is never read."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._window_offset = 0
        self._window = b""
        self.remaining_field_count = limits.MAX_GRAPH_ENTRIES  # callers reset it for each message

    def read_range(self, start_offset: int, end_offset: int) -> bytes:
        """Return a range of the content, from the window if it contains the range."""
        if self._window_offset <= start_offset and end_offset <= self._window_offset + len(self._window):
            return self._window[start_offset - self._window_offset : end_offset - self._window_offset]
        return self.content.read_range(start_offset, end_offset)

    def _move_window(self, offset: int) -> int:
        """Make the window contain a field header at `offset`, and return the header's index in the window."""
        if not self._window_offset <= offset <= self._window_offset + len(self._window) - _MAX_HEADER_BYTES:
            self._window_offset = offset
            self._window = self.content.read_range(offset, offset + _WINDOW_BYTES)
        return offset - self._window_offset

    def read_field(self, offset: int) -> WireField:
        """Return the field at `offset`. Its `end_offset` is not checked against the end of its message.

        Raise CorruptFileError if its tag or length is invalid.
        """
        field = self._read_header(offset)
        if field.wire_type == GROUP:
            return field._replace(end_offset=self._find_group_end(field))
        if field.wire_type == GROUP_END:
            raise _build_invalid_tag_error(offset)
        return field

    def _read_header(self, offset: int) -> WireField:
        """Return the field at `offset`, treating the start and end tags of a group as fields without data."""
        tag_index = self._move_window(offset)
        tag, value_index = read_varint(self._window, tag_index)
        number = tag >> 3
        wire_type = tag & 7
        body_index = value_index
        if wire_type == DELIMITED:
            length, body_index = read_varint(self._window, value_index)
            end_index = body_index + length
        elif wire_type == VARINT:
            end_index = read_varint(self._window, value_index)[1]
        else:
            end_index = value_index + FIXED_WIDTH_BYTES.get(wire_type, 0)
        if not 0 < number <= _MAX_FIELD_NUMBER or wire_type > FIXED32:
            raise _build_invalid_tag_error(offset)
        base = self._window_offset
        return WireField(number, wire_type, offset, base + value_index, base + body_index, base + end_index)

    def _find_group_end(self, start_tag: WireField) -> int:
        """Return the offset after the end tag that matches `start_tag`."""
        open_group_numbers = [start_tag.number]
        offset = start_tag.end_offset
        with suppress(CorruptFileError):
            while len(open_group_numbers) <= limits.MAX_MESSAGE_DEPTH:
                self._count_fields(1)
                field = self._read_header(offset)
                offset = field.end_offset
                if field.wire_type == GROUP:
                    open_group_numbers.append(field.number)
                elif field.wire_type == GROUP_END and field.number != open_group_numbers.pop():
                    break
                if not open_group_numbers:
                    return offset
        raise _build_invalid_tag_error(start_tag.start_offset)

    def _count_fields(self, field_count: int) -> None:
        """Subtract `field_count` from `remaining_field_count`, and raise NetcleanError if that becomes negative."""
        self.remaining_field_count -= field_count
        if self.remaining_field_count < 0:
            total_count = limits.MAX_GRAPH_ENTRIES - self.remaining_field_count
            limits.check_limit(total_count, limits.MAX_GRAPH_ENTRIES, "entries in a graph")

    def find_next_field(self, start_offset: int, end_offset: int, skippable_tags: bytes) -> WireField | None:
        """Return the first field from `start_offset` in a message that ends at `end_offset`, or None at its end.

        A field below `LARGE_FIELD_BYTES` whose tag is set in the lookup table `skippable_tags` may be skipped. Raise
        CorruptFileError if the field is invalid or truncated.
        """
        while start_offset < end_offset:
            start_index = index = self._move_window(start_offset)
            window = self._window
            end_index = end_offset - self._window_offset
            stop_index = min(len(window), end_index) - 2
            skipped_count = 0
            while index < stop_index and skippable_tags[window[index]]:
                if (low_byte := window[index + 1]) < 128:
                    next_index = index + low_byte + 2
                elif (high_byte := window[index + 2]) < _LARGE_LENGTH_HIGH_BYTE:
                    next_index = index + (high_byte << 7) + low_byte - 125  # -128 continuation bit, +3 header bytes
                else:
                    break
                if next_index > end_index:
                    break
                index = next_index
                skipped_count += 1
            self._count_fields(skipped_count or 1)
            if index == start_index:
                field = self.read_field(start_offset)
                if field.end_offset > end_offset:
                    missing_bytes = field.end_offset - end_offset
                    raise CorruptFileError(
                        f"the field at byte {start_offset:,} is truncated by {missing_bytes:,} bytes"
                    )
                return field
            start_offset += index - start_index
        return None

    def iter_fields(self, start_offset: int, end_offset: int, field_number: int) -> Iterator[WireField]:
        """Yield each occurrence of `field_number` in the message between the offsets."""
        skippable_tags = build_skippable_tags(field_number)
        self.remaining_field_count = limits.MAX_GRAPH_ENTRIES
        while field := self.find_next_field(start_offset, end_offset, skippable_tags):
            if field.number == field_number:
                yield field
            start_offset = field.end_offset

    def find_run_end(self, first_field: WireField, end_offset: int) -> int:
        """Return the offset after the consecutive unpacked numbers that start at `first_field` and share its tag."""
        tag_pattern = re.escape(self.read_range(first_field.start_offset, first_field.value_offset))
        run_pattern = re.compile(b"(?:%s%s)*+" % (tag_pattern, _VALUE_PATTERNS[first_field.wire_type]), re.DOTALL)
        offset = first_field.end_offset
        read_bytes = LARGE_FIELD_BYTES // 8
        while True:
            match = run_pattern.match(self.read_range(offset, min(offset + read_bytes, end_offset)))
            if not match or not match.end():
                return offset
            offset += match.end()
            read_bytes = min(read_bytes * 8, CHUNK_BYTES)
