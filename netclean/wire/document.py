"""A protobuf file that is parsed without its weights and can be patched."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from netclean.storage.content import ConcatenatedContent, Content, Patch
from netclean.wire import binary
from netclean.wire.edit_tree import FieldPath, FieldSpan
from netclean.wire.field_scanner import FieldScanner
from netclean.wire.repeated_numbers import PayloadSpan, RepeatedNumbers
from netclean.wire.schema import Message, ProtoField, ProtoSchema
from netclean.wire.strip_payloads import strip_payloads
lazy from netclean.wire.unknown_fields import iter_binary_strings


class ProtoDocument:
    """A binary protobuf file whose root is a `message_type`. It implements `PatchableDocument`."""

    def __init__(self, content: Content, schema: ProtoSchema, message_type: str) -> None:
        self.content = content
        self.schema = schema
        self.root = FieldSpan(0, 0, 0, len(content), message_type)
        self._scanner = FieldScanner(content)
        self._span_cache: dict[tuple[int, str], list[FieldSpan]] = {}  # by the parent's body offset and the field name

    @cached_property
    def binary_content(self) -> Content:
        """The document in the binary wire format. The offsets of skipped payloads refer to this content."""
        return self.content

    def parse_root(self) -> Message:
        """Return the root message without its large payloads (weight fields), which `get_payload` gives access to.

        Raise CorruptFileError if the message is invalid.
        """
        message_type = self.root.message_type
        return self.schema.parse_message(message_type, strip_payloads(self.binary_content, self.schema, message_type))

    def get_payload(self, message: Message, field_name: str) -> Content:
        """Return the data of the weight field `field_name` of `message`, whether `parse_root` parsed or skipped it."""
        field = self.schema.get_fields(message.DESCRIPTOR.name)[field_name]
        value = getattr(message, field_name)
        skipped_ranges = self.list_skipped_ranges(message, field_name)
        if not field.is_repeated:
            # The last occurrence wins, and `strip_payloads` clears any value that precedes a skipped one.
            if skipped_ranges and not value:
                return self.binary_content.slice_range(*skipped_ranges[-1])
            return Content([value])
        encoded = type(message)(**{field_name: value}).SerializeToString()
        if binary.get_wire_type(field) == binary.DELIMITED:
            skipped_values = [self.binary_content.slice_range(*offsets) for offsets in skipped_ranges]
            return ConcatenatedContent([Content([encoded]), *skipped_values])
        spans = [
            PayloadSpan(self.binary_content.slice_range(*offsets), self.get_element_tag_bytes(field, *offsets))
            for offsets in skipped_ranges
        ]
        return RepeatedNumbers(field, value, encoded, spans)

    def concatenate_payloads(self, message: Message, field_names: Iterable[str]) -> Content:
        return ConcatenatedContent(self.get_payload(message, field_name) for field_name in field_names)

    def get_element_tag_bytes(self, field: ProtoField, start_offset: int, end_offset: int) -> int:
        """Return the length of the tag before each number in a skipped range of `field`, or 0 if they are packed."""
        packed_tag = binary.encode_varint(field.number << 3 | binary.DELIMITED)
        header = packed_tag + binary.encode_varint(end_offset - start_offset)
        header_offset = start_offset - len(header)
        is_packed = header_offset >= 0 and self.binary_content.read_range(header_offset, start_offset) == header
        return 0 if is_packed else len(binary.encode_tag(field))

    def list_skipped_ranges(self, message: Message, field_name: str) -> list[tuple[int, int]]:
        """Return the start and end offset of each range of the payload field `field_name` that was not parsed."""
        field_number = self.schema.get_fields(message.DESCRIPTOR.name)[field_name].number
        values = message.skipped[:]
        triples = zip(values[::3], values[1::3], values[2::3], strict=False)
        return [(start_offset, end_offset) for number, start_offset, end_offset in triples if number == field_number]

    def find_line_number(self, field_path: FieldPath) -> int | None:
        """Return None, because a binary document has no lines."""
        return None

    def iter_unknown_strings(self) -> Iterable[str]:
        return iter_binary_strings(self.content, self.schema, self.root.message_type)

    def find_spans(self, parent: FieldSpan, field_name: str) -> list[FieldSpan]:
        key = parent.body_offset, field_name
        if key not in self._span_cache:
            self._span_cache[key] = self._scan_spans(parent, field_name)
        return self._span_cache[key]

    def _scan_spans(self, parent: FieldSpan, field_name: str) -> list[FieldSpan]:
        field = self.schema.get_fields(parent.message_type)[field_name]
        message_type = field.message_type or ""
        wire_type = binary.get_wire_type(field)
        wire_fields = self._scanner.iter_fields(parent.body_offset, parent.end_offset, field.number)
        # The last four items of a WireField are the offsets of a FieldSpan.
        return [
            FieldSpan(*wire_field[2:], message_type) for wire_field in wire_fields if wire_field.wire_type == wire_type
        ]

    def encode_value(self, parent: FieldSpan, field_name: str, value: Any) -> bytes:
        return binary.encode_value(self.schema, self.schema.get_fields(parent.message_type)[field_name], value)

    def build_insert_patch(
        self, parent: FieldSpan, field_name: str, values: list[bytes], anchor: FieldSpan | None, is_before: bool
    ) -> Patch:
        tag = binary.encode_tag(self.schema.get_fields(parent.message_type)[field_name])
        offset = parent.end_offset
        if anchor is not None:
            offset = anchor.start_offset if is_before else anchor.end_offset
        return Patch(offset, offset, tuple(tag + value for value in values))

    def iter_remove_patches(self, spans: list[FieldSpan], removed_indices: set[int]) -> Iterator[Patch]:
        return (Patch(spans[index].start_offset, spans[index].end_offset) for index in removed_indices)

    def iter_resize_patches(self, span: FieldSpan, growth_bytes: int) -> Iterator[Patch]:
        """Yield the patch that updates the length prefix of `span`."""
        byte_count = span.end_offset - span.body_offset + growth_bytes
        yield Patch(span.value_offset, span.body_offset, (binary.encode_varint(byte_count),))

    def iter_move_patches(self, moves: list[tuple[FieldSpan, FieldSpan]]) -> Iterator[Patch]:
        """Yield nothing, because a binary document has no comments to move."""
        return iter(())
