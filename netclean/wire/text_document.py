"""Patch text protobuf, preserving its comments, layout, line endings and BOM."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, override

from netclean.errors import CorruptFileError
from netclean.storage.content import Content, Patch
from netclean.wire import text_lexer
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import FieldPath, FieldSpan, locate_span, remove_list_items
from netclean.wire.line_index import LineIndex
from netclean.wire.schema import ProtoSchema, encode_text
from netclean.wire.text_to_binary import convert_text_to_binary
lazy from netclean.wire.unknown_fields import iter_text_strings

_TRAILING_SEPARATOR = re.compile(rb"[ \t]*[,;]?[ \t]*")
# Group 1 is the comment, if any, with the whitespace before it.
_LINE_REMAINDER = re.compile(rb"[ \t]*[,;]?([ \t]*(?:#[^\r\n]*)?)(?=\r?\n|\Z)")
_DETACHED_SEPARATOR = re.compile(rb"(?:\s|#[^\n]*+)++([,;][ \t]*)")
_COMMENT_ENDING_IN_CR = re.compile(rb"#[^\r\n]*+\r(?!\r*\n|\Z)")
_LINE_END = re.compile(rb"\r?\n|\Z")
_MAX_INDENT_BYTES = 256  # bounds the search for the start of a line, in a file that is one long line


class TextDocument(ProtoDocument):
    """A text protobuf file. It is converted to binary for parsing, and patches apply to the original text."""

    def __init__(self, content: Content, schema: ProtoSchema, message_type: str) -> None:
        self._line_index = LineIndex(content)
        self._data = self._line_index.data
        if b"\r" in self._data and _COMMENT_ENDING_IN_CR.search(self._data):
            raise CorruptFileError(
                "a comment ends in CR without LF, so it includes the following lines; use LF or CRLF line endings"
            )
        super().__init__(Content([self._data]), schema, message_type)
        self._newline = b"\r\n" if b"\r\n" in self._data[:65536] else b"\n"
        self._message_cache: dict[int, dict[bytes, list[FieldSpan]]] = {}  # by the message's body offset

    @cached_property
    @override
    def binary_content(self) -> Content:
        return Content([convert_text_to_binary(self._data, self.schema, self.root.message_type)])

    @override
    def find_line_number(self, field_path: FieldPath) -> int:
        return self._line_index.find_line_number(locate_span(self, field_path).start_offset)

    @override
    def iter_unknown_strings(self) -> Iterable[str]:
        return iter_text_strings(self._data, self.schema, self.root.message_type)

    @override
    def find_spans(self, parent: FieldSpan, field_name: str) -> list[FieldSpan]:
        if parent.body_offset not in self._message_cache:
            self._message_cache[parent.body_offset] = self._scan_message(parent)
        return self._message_cache[parent.body_offset][field_name.encode()]

    def _scan_message(self, parent: FieldSpan) -> dict[bytes, list[FieldSpan]]:
        """Return the spans of all the fields of `parent`, by field name."""
        fields = self.schema.get_fields(parent.message_type)
        message_types = {name.encode(): field.message_type or "" for name, field in fields.items()}
        spans_by_name: dict[bytes, list[FieldSpan]] = defaultdict(list)
        depth = 0
        for kind, name, token in text_lexer.Lexer(self._data, parent.body_offset):
            if depth == 0:
                if kind == text_lexer.CLOSE:
                    break
                field_name = name
                first_token = token
                value_offset = token.start(kind)
            depth += (kind == text_lexer.OPEN) - (kind == text_lexer.CLOSE)
            if depth == 0:
                spans = spans_by_name[field_name]
                is_list_item = text_lexer.is_list_item(first_token)
                # Group 1 is the comma before a list item, and otherwise the field name.
                if is_list_item and first_token[1] and spans:
                    spans[-1] = spans[-1]._replace(comma_offset=first_token.start(1))
                start_offset = value_offset if is_list_item else first_token.start(1)
                message_type = message_types.get(field_name, "")
                spans.append(
                    FieldSpan(start_offset, value_offset, value_offset + 1, token.end(), message_type, is_list_item)
                )
        return spans_by_name

    @override
    def encode_value(self, parent: FieldSpan, field_name: str, value: Any) -> bytes:
        if isinstance(value, dict):
            fields = []
            for name, field_value in value.items():
                elements = field_value if isinstance(field_value, list | tuple) else [field_value]
                fields += _format_fields(name, (self.encode_value(parent, name, element) for element in elements))
            return b"{ %s }" % b" ".join(fields)
        if isinstance(value, str | bytes):
            return text_lexer.quote_string(encode_text(value))
        return repr(value).lower().encode()

    @override
    def build_insert_patch(
        self, parent: FieldSpan, field_name: str, values: list[bytes], anchor: FieldSpan | None, is_before: bool
    ) -> Patch:
        if anchor is None:
            return self._build_append_patch(parent, _format_fields(field_name, values))
        offset = anchor.start_offset if is_before else anchor.end_offset
        if anchor.is_list_item:
            separator = b", "
        else:
            values = _format_fields(field_name, values)
            indent = self._find_indent(anchor.start_offset)
            separator = b" " if indent is None else self._newline + indent
            if not is_before and indent is not None:
                line_remainder = _LINE_REMAINDER.match(self._data, offset)
                offset = line_remainder.end() if line_remainder else offset
        return Patch(offset, offset, tuple(value + separator if is_before else separator + value for value in values))

    def _build_append_patch(self, parent: FieldSpan, fields: list[bytes]) -> Patch:
        """Return a patch that adds the formatted `fields` at the end of `parent`."""
        offset = parent.end_offset if parent is self.root else parent.end_offset - 1
        indent = self._find_indent(offset)
        if parent is self.root:
            line_break = self._newline if indent is None else b""
            return Patch(offset, offset, (line_break, *(field + self._newline for field in fields)))
        if indent is None:
            return Patch(offset, offset, tuple(b" %s " % field for field in fields))
        return Patch(offset, offset, tuple(b"  " + field + self._newline + indent for field in fields))

    @override
    def iter_remove_patches(self, spans: list[FieldSpan], removed_indices: set[int]) -> Iterator[Patch]:
        yield from remove_list_items(self._data, spans, removed_indices)
        for index in removed_indices:
            if not spans[index].is_list_item:
                yield from self._remove_field(spans[index])

    def _remove_field(self, span: FieldSpan) -> Iterator[Patch]:
        """Yield the patches that remove the field at `span`, its separator, and its line if that becomes empty."""
        separator = _TRAILING_SEPARATOR.match(self._data, span.end_offset)
        start_offset = span.start_offset
        end_offset = separator.end() if separator else span.end_offset
        indent = self._find_indent(start_offset)
        if indent is not None and (line_end := _LINE_END.match(self._data, end_offset)):
            start_offset -= len(indent)
            end_offset = line_end.end()
        yield Patch(start_offset, end_offset)
        detached_separator = _DETACHED_SEPARATOR.match(self._data, span.end_offset)
        if detached_separator and detached_separator.start(1) >= end_offset:
            yield Patch(*detached_separator.span(1))

    @override
    def iter_resize_patches(self, span: FieldSpan, growth_bytes: int) -> Iterator[Patch]:
        """Yield nothing, because a text message has no length prefix."""
        return iter(())

    @override
    def iter_move_patches(self, moves: list[tuple[FieldSpan, FieldSpan]]) -> Iterator[Patch]:
        """Yield the patches that move the leading and the trailing comments of each (source, target) pair.

        Leading comments move only if every span starts its line, and trailing ones only if every span ends its line.
        """
        for find_comment_range in (self._find_leading_comments, self._find_trailing_comment):
            patches = []
            for source, target in moves:
                source_range = find_comment_range(source)
                target_range = find_comment_range(target)
                if source_range is None or target_range is None:
                    break
                patches.append(Patch(*target_range, (self._data[slice(*source_range)],)))
            else:
                yield from patches

    def _find_trailing_comment(self, span: FieldSpan) -> tuple[int, int] | None:
        """Return the possibly empty range of the comment after `span`, or None if `span` does not end its line."""
        line_remainder = None if span.is_list_item else _LINE_REMAINDER.match(self._data, span.end_offset)
        return line_remainder.span(1) if line_remainder else None

    def _find_leading_comments(self, span: FieldSpan) -> tuple[int, int] | None:
        """Return the possibly empty range of the comment lines above `span`, or None if it does not start its line."""
        indent = self._find_indent(span.start_offset)
        if indent is None or span.is_list_item:
            return None
        end_offset = span.start_offset - len(indent)
        start_offset = end_offset
        while start_offset:
            previous_line_offset = self._data.rfind(b"\n", 0, start_offset - 1) + 1
            if not self._data[previous_line_offset:start_offset].lstrip().startswith(b"#"):
                return start_offset, end_offset
            start_offset = previous_line_offset
        return end_offset, end_offset  # comments at the start of the file describe the file

    def _find_indent(self, offset: int) -> bytes | None:
        """Return the whitespace from the start of the line to `offset`, or None if other text precedes `offset`."""
        line_prefix = self._data[max(offset - _MAX_INDENT_BYTES, 0) : offset].rpartition(b"\n")[2]
        line_prefix = line_prefix.removeprefix(codecs.BOM_UTF8)
        return None if line_prefix.strip() else line_prefix


def _format_fields(field_name: str, values: Iterable[bytes]) -> list[bytes]:
    """Return `field_name: value` for each of the encoded `values`."""
    return [b"%s: %s" % (field_name.encode(), value) for value in values]
