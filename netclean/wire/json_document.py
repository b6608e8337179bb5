"""Patch JSON, preserving every number, key and whitespace character outside the edited values."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import batched
from typing import Any

from netclean.errors import CorruptFileError
from netclean.storage.content import Content, Patch
from netclean.wire.edit_tree import FieldPath, FieldSpan, locate_span, remove_list_items
from netclean.wire.line_index import LineIndex

_SEPARATOR = re.compile(r"\s*[:,]?\s*")
_DECODER = json.JSONDecoder()


class JsonDocument:
    """A `PatchableDocument` in which an object is a message, a key is a field and an array is a repeated field."""

    def __init__(self, content: Content) -> None:
        self._line_index = LineIndex(content)
        data = self._line_index.data
        self.content = Content([data])
        start_offset = data.find(b"{")
        self.root = FieldSpan(start_offset, start_offset, start_offset + 1, len(data))
        self._separators = (", ", ": ") if b'": ' in data[:200] else (",", ":")
        self._member_cache: dict[int, dict[str, FieldSpan]] = {}  # by the object's body offset
        self._item_cache: dict[int, list[FieldSpan]] = {}  # by the array's body offset

    def parse_root(self) -> Any:
        """Return the parsed JSON value. Raise CorruptFileError if it is invalid or nested too deeply."""
        try:
            return json.loads(self._line_index.data.removeprefix(codecs.BOM_UTF8).decode(errors="surrogateescape"))
        except ValueError as error:
            raise CorruptFileError(f"invalid JSON: {error}") from None
        except RecursionError:
            raise CorruptFileError("the JSON is nested too deeply") from None

    @cached_property
    def _text(self) -> str:
        """The content with one character for each byte, so that string indices equal byte offsets."""
        return self._line_index.data.decode("latin-1")

    def find_line_number(self, field_path: FieldPath) -> int:
        is_single_line = self._line_index.find_line_number(len(self.content) - 1) == 1
        return 1 if is_single_line else self._line_index.find_line_number(locate_span(self, field_path).start_offset)

    def iter_unknown_strings(self) -> Iterable[str]:
        """Yield nothing: a JSON program refers to its values by number, so no string can name one."""
        return ()

    def _iter_values(self, offset: int) -> Iterator[tuple[Any, FieldSpan]]:
        """Yield each value and its span, from `offset` to the closing bracket. In an object, keys count as values."""
        text = self._text
        while (separator := _SEPARATOR.match(text, offset)) and text[separator.end()] not in "]}":
            start_offset = separator.end()
            value, offset = _DECODER.raw_decode(text, start_offset)
            next_separator = _SEPARATOR.match(text, offset)
            comma_offset = max(text.find(",", offset, next_separator.end() if next_separator else offset), 0)
            span = FieldSpan(
                start_offset, start_offset, start_offset + 1, offset, is_list_item=True, comma_offset=comma_offset
            )
            yield value, span

    def _find_members(self, parent: FieldSpan) -> dict[str, FieldSpan]:
        """Map each key of the object `parent` to the span of its value."""
        if parent.body_offset not in self._member_cache:
            pairs = batched(self._iter_values(parent.body_offset), 2, strict=True)
            self._member_cache[parent.body_offset] = {key: span for (key, _), (_, span) in pairs}
        return self._member_cache[parent.body_offset]

    def find_spans(self, parent: FieldSpan, field_name: str) -> list[FieldSpan]:
        """Return the span of each item if the key `field_name` has an array, else of its value, or [] if absent."""
        member = self._find_members(parent).get(field_name)
        if member is None:
            return []
        if self._text[member.start_offset] != "[":
            return [member]
        if member.body_offset not in self._item_cache:
            self._item_cache[member.body_offset] = [span for _, span in self._iter_values(member.body_offset)]
        return self._item_cache[member.body_offset]

    def encode_value(self, parent: FieldSpan, field_name: str, value: Any) -> bytes:
        return json.dumps(value, separators=self._separators, ensure_ascii=False).encode(errors="surrogateescape")

    def build_insert_patch(
        self, parent: FieldSpan, field_name: str, values: list[bytes], anchor: FieldSpan | None, is_before: bool
    ) -> Patch:
        """Return a patch that inserts `values` before or after `anchor` in an array that must already exist.

        If `anchor` is None, the array must have no remaining items.
        """
        comma = self._separators[0].encode()
        if anchor is None:
            offset = self._find_members(parent)[field_name].body_offset
            return Patch(offset, offset, (comma.join(values),))
        offset = anchor.start_offset if is_before else anchor.end_offset
        return Patch(offset, offset, tuple(value + comma if is_before else comma + value for value in values))

    def iter_remove_patches(self, spans: list[FieldSpan], removed_indices: set[int]) -> Iterator[Patch]:
        return remove_list_items(self._line_index.data, spans, removed_indices)

    def iter_resize_patches(self, span: FieldSpan, growth_bytes: int) -> Iterator[Patch]:
        return iter(())

    def iter_move_patches(self, moves: list[tuple[FieldSpan, FieldSpan]]) -> Iterator[Patch]:
        return iter(())
