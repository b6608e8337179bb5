"""Parses a large JSON object in batches of members, so that rejecting a malformed one takes bounded memory.

Parsed JSON can take 50 times the size of its text. Regular expressions find the batch boundaries without allocating,
and the caller's parser validates each batch.
"""

import codecs
import json
import re
from collections.abc import Callable, Generator, Iterator
from functools import cache
from typing import Any

from netclean.util import limits

type Members = dict[str, Any]

_MAX_DEPTH = 32
_SPACE = rb"[ \t\r\n]*+"
_STRING = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_CODE_POINT = rb"[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|(?![dD][89a-fA-F])[0-9a-fA-F]{4}"
_VALID_STRING = rb'"(?:[^"\\\0-\x1f]++|\\["\\/bfnrt]|\\u(?:%b))*+"' % _CODE_POINT


@cache
def _compile_batch_pattern() -> re.Pattern[bytes]:
    """Return a pattern for consecutive members, each with its terminator. It only balances quotes and brackets."""
    container = rb"(?!)"
    for _ in range(_MAX_DEPTH):
        container = rb'[\[{](?:[^"\[\]{}]++|%b|%b)*+[\]}]' % (_STRING, container)
    member = _SPACE + _STRING + rb'(?:[^"\[\]{},]++|%b|%b)*+' % (_STRING, container)
    return re.compile(rb"(?:%b,)*+(?:%b\})?" % (member, member))


class BatchParser:
    """Yields the members of the JSON object in `data`, and raises ValueError if it is malformed.

    No member may exceed `limits.MAX_JSON_MEMBER_BYTES`, except the object under `map_key` and the strings in it. That
    object is itself split: each part is yielded as `{map_key: part}`.
    """

    def __init__(self, data: bytes, map_key: str, parse_object: Callable[[bytes], Members]) -> None:
        self._data = data
        self._map_key = map_key
        self._parse_object = parse_object

    def iter_batches(self, keeps_long_strings: bool) -> Iterator[Members]:
        """Yield each batch. Without `keeps_long_strings`, an oversized string is validated and yielded as empty."""
        self._validate_utf8()
        start_offset = self._skip_pattern(_SPACE + rb"\{", 0, "an object")
        end_offset = yield from self._iter_object(start_offset, keeps_long_strings, is_map=False)
        self._skip_pattern(_SPACE + rb"\Z", end_offset, "the end of the text")

    def _validate_utf8(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")()
        for start_offset in range(0, len(self._data), limits.MAX_JSON_MEMBER_BYTES):
            decoder.decode(self._data[start_offset : start_offset + limits.MAX_JSON_MEMBER_BYTES])

    def _iter_object(self, start_offset: int, keeps_long_strings: bool, is_map: bool) -> Generator[Members, None, int]:
        """Yield the batches of the object whose members begin at `start_offset`, and return the offset after it."""
        if empty := self._match_pattern(_SPACE + rb"\}", start_offset):
            return empty.end()
        while self._data[start_offset - 1] != ord("}"):
            start_offset = self._skip_pattern(_SPACE + rb'(?=")', start_offset, "a key")
            batch = _compile_batch_pattern().match(
                self._data, start_offset, start_offset + limits.MAX_JSON_MEMBER_BYTES
            )
            if batch and batch.end() > start_offset:
                members = self._parse_members(start_offset, batch.end() - 1)
                yield {self._map_key: members} if is_map else members
                start_offset = batch.end()
            else:
                end_offset = yield from self._iter_oversized_member(start_offset, keeps_long_strings, is_map)
                start_offset = self._skip_pattern(_SPACE + rb"[,}]", end_offset, "',' or '}'")
        return start_offset

    def _iter_oversized_member(
        self, start_offset: int, keeps_long_strings: bool, is_map: bool
    ) -> Generator[Members, None, int]:
        """Yield the member at `start_offset`, which fits in no batch, and return the offset after its value.

        Raise ValueError unless it is the object under the parser's map key or, if `is_map`, a string in that object.
        """
        key_match = re.compile(_STRING + _SPACE + b":").match(
            self._data, start_offset, start_offset + limits.MAX_JSON_MEMBER_BYTES
        )
        if key_match:
            [key] = self._parse_object(b"{%b0}" % key_match[0])
            if is_map and (value := self._match_pattern(_SPACE + _VALID_STRING, key_match.end())):
                yield {
                    self._map_key: self._parse_members(start_offset, value.end()) if keeps_long_strings else {key: ""}
                }
                return value.end()
            if not is_map and key == self._map_key and (brace := self._match_pattern(_SPACE + rb"\{", key_match.end())):
                return (yield from self._iter_object(brace.end(), keeps_long_strings, is_map=True))
        raise ValueError(
            f"the member at byte {start_offset:,} is malformed, "
            f"or exceeds {limits.MAX_JSON_MEMBER_BYTES:,} bytes or {_MAX_DEPTH} levels"
        )

    def _parse_members(self, start_offset: int, end_offset: int) -> Members:
        """Return the JSON members between the two offsets. Raise ValueError with the byte offset if invalid."""
        try:
            return self._parse_object(b"{%b}" % self._data[start_offset:end_offset])
        except json.JSONDecodeError as error:
            offset = start_offset + len(error.doc[1 : error.pos].encode())
            raise ValueError(f"{error.msg}: byte {offset:,}") from None

    def _match_pattern(self, pattern: bytes, start_offset: int) -> re.Match[bytes] | None:
        return re.compile(pattern).match(self._data, start_offset)

    def _skip_pattern(self, pattern: bytes, start_offset: int, expected: str) -> int:
        """Return the offset after `pattern` at `start_offset`. Raise ValueError, naming `expected`, on a mismatch."""
        match = self._match_pattern(pattern, start_offset)
        if match is None:
            raise ValueError(f"expected {expected} at byte {start_offset:,}")
        return match.end()
