"""Extract the strings from fields that the schema does not declare. Any of them may be the name of a value."""

from collections.abc import Iterator
from contextlib import suppress

from netclean.errors import CorruptFileError
from netclean.storage.content import Content
from netclean.util import limits
from netclean.wire import binary
from netclean.wire.field_scanner import NO_SKIPPABLE_TAGS, FieldScanner, WireField
from netclean.wire.schema import ProtoSchema, decode_text
lazy from netclean.wire import text_lexer

_MAX_DEPTH = 8
_MAX_STRING_BYTES = 2**20


def iter_possible_strings(content: Content) -> Iterator[str]:
    """Yield `content` as a string, and every string in it if it parses as a binary message."""
    if len(content) <= _MAX_STRING_BYTES:
        yield decode_text(bytes(content))
    yield from _iter_message_strings(FieldScanner(content), 0, len(content), _MAX_DEPTH)


def _iter_message_strings(scanner: FieldScanner, offset: int, end_offset: int, remaining_depth: int) -> Iterator[str]:
    """Yield the strings in the range from `offset` to `end_offset`, as far as it parses as a message."""
    if not remaining_depth:
        return
    with suppress(CorruptFileError):
        while wire_field := scanner.find_next_field(offset, end_offset, NO_SKIPPABLE_TAGS):
            offset = wire_field.end_offset
            if wire_field.wire_type == binary.DELIMITED:
                yield from _iter_field_strings(scanner, wire_field, remaining_depth - 1)


def _iter_field_strings(scanner: FieldScanner, wire_field: WireField, remaining_depth: int) -> Iterator[str]:
    """Yield the value of `wire_field` if it is short, and the strings in it if it is a message."""
    if wire_field.end_offset - wire_field.body_offset <= binary.LARGE_FIELD_BYTES:
        yield decode_text(scanner.read_range(wire_field.body_offset, wire_field.end_offset))
    yield from _iter_message_strings(scanner, wire_field.body_offset, wire_field.end_offset, remaining_depth)


def iter_binary_strings(content: Content, schema: ProtoSchema, root_type: str) -> Iterator[str]:
    """Yield the strings in the undeclared fields of `content`, which is a binary message of `root_type`."""
    scanner = FieldScanner(content)
    pending_messages = [(root_type, 0, len(content))]
    while pending_messages:
        message_type, offset, end_offset = pending_messages.pop()
        fields = schema.get_fields_by_number(message_type)
        scanner.remaining_field_count = limits.MAX_GRAPH_ENTRIES
        while wire_field := scanner.find_next_field(offset, end_offset, NO_SKIPPABLE_TAGS):
            field = fields.get(wire_field.number)
            offset = wire_field.end_offset
            if wire_field.wire_type == binary.GROUP:
                yield from _iter_message_strings(scanner, wire_field.body_offset, wire_field.end_offset, _MAX_DEPTH)
            elif wire_field.wire_type != binary.DELIMITED:
                if field and field.is_repeated:
                    offset = scanner.find_run_end(wire_field, end_offset)
            elif field is None:
                yield from _iter_field_strings(scanner, wire_field, _MAX_DEPTH)
            elif field.message_type:
                pending_messages.append((field.message_type, wire_field.body_offset, wire_field.end_offset))


def iter_text_strings(data: bytes, schema: ProtoSchema, root_type: str) -> Iterator[str]:
    """Yield the strings in the undeclared fields of `data`, which is a text message of `root_type`."""
    message_types = [root_type]  # of the open blocks; "" for an undeclared block
    for kind, name, token in text_lexer.Lexer(data):
        field = schema.get_fields(message_types[-1]).get(name.decode()) if message_types[-1] else None
        if kind == text_lexer.CLOSE:
            message_types.pop()
        elif kind == text_lexer.OPEN:
            message_types.append((field and field.message_type) or "")
        elif field is None:
            with suppress(ValueError):  # a number or an enum value
                yield from iter_possible_strings(Content([text_lexer.unquote_string(token[text_lexer.SCALAR])]))
