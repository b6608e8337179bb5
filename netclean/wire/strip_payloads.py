"""Remove the weights from a binary message, so that the remainder can be parsed in memory."""

from netclean.storage.content import Content
from netclean.util import limits
from netclean.wire.binary import DELIMITED, GROUP, LARGE_FIELD_BYTES, encode_delimited, encode_tag, encode_varint
from netclean.wire.field_scanner import SHORT_DELIMITED_TAGS, FieldScanner, WireField
from netclean.wire.schema import ProtoField, ProtoSchema

SKIPPED_FIELD_NUMBER = 100000  # of `skipped`, which stores (field number, start offset, end offset) for each payload


def strip_payloads(content: Content, schema: ProtoSchema, message_type: str) -> bytes:
    """Return `content` without large payloads (weight fields) and large unknown fields.

    Each payload's range is recorded in a field named "skipped" that is added to its message. Raise NetcleanError if
    `content` is corrupt or exceeds a limit.
    """
    limits.check_limit(len(content), limits.MAX_PROTOBUF_BYTES, "bytes in a protobuf file")
    stripper = _PayloadStripper(content, schema)
    stripper.strip_message(message_type, 0, len(content), depth=1)
    return b"".join(stripper.output_parts)


class _PayloadStripper:
    def __init__(self, content: Content, schema: ProtoSchema) -> None:
        self._scanner = FieldScanner(content)
        self._schema = schema
        self.output_parts: list[bytes] = []
        self._output_bytes = 0

    def _append_output(self, data: bytes) -> None:
        self.output_parts.append(data)
        self._output_bytes += len(data)

    def _copy_range(self, start_offset: int, end_offset: int) -> None:
        output_bytes = self._output_bytes + end_offset - start_offset
        limits.check_limit(output_bytes, limits.MAX_GRAPH_BYTES, "bytes in a graph, excluding weights")
        self._append_output(self._scanner.read_range(start_offset, end_offset))

    def _strip_submessage(self, message_type: str, wire_field: WireField, depth: int) -> None:
        """Append the stripped value of `wire_field`. Its length prefix is reserved first and filled in afterwards."""
        prefix_index = len(self.output_parts)
        initial_bytes = self._output_bytes
        self.output_parts.append(b"")
        self.strip_message(message_type, wire_field.body_offset, wire_field.end_offset, depth + 1)
        length_prefix = encode_varint(self._output_bytes - initial_bytes)
        self.output_parts[prefix_index] = length_prefix
        self._output_bytes += len(length_prefix)

    def strip_message(self, message_type: str, start_offset: int, end_offset: int, depth: int) -> None:
        """Append the stripped fields of the message between the offsets to `output_parts`."""
        limits.check_limit(depth, limits.MAX_MESSAGE_DEPTH, "nested messages")
        fields = self._schema.get_fields_by_number(message_type)
        scanner = self._scanner
        offset = start_offset
        copy_offset = start_offset  # of the first byte that is not yet copied or dropped
        parent_remaining_count = scanner.remaining_field_count
        scanner.remaining_field_count = limits.MAX_GRAPH_ENTRIES
        while wire_field := scanner.find_next_field(offset, end_offset, SHORT_DELIMITED_TAGS):
            offset = wire_field.end_offset
            field = fields.get(wire_field.number)
            if field is None or wire_field.wire_type == GROUP:
                if offset - wire_field.body_offset > LARGE_FIELD_BYTES:
                    self._copy_range(copy_offset, wire_field.start_offset)
                    copy_offset = offset
            elif field.is_payload:
                payload_offset = wire_field.body_offset
                if wire_field.wire_type != DELIMITED:  # unpacked numbers, each with its own tag
                    payload_offset = wire_field.start_offset
                    is_trailing = message_type in self._schema.trailing and payload_offset > start_offset
                    if is_trailing and end_offset - payload_offset > LARGE_FIELD_BYTES:
                        offset = end_offset
                    else:
                        offset = scanner.find_run_end(wire_field, end_offset)
                if offset - payload_offset > LARGE_FIELD_BYTES:
                    self._copy_range(copy_offset, wire_field.start_offset)
                    self._append_output(_encode_placeholder(field, payload_offset, offset))
                    copy_offset = offset
            elif field.is_repeated and wire_field.wire_type != DELIMITED:
                offset = scanner.find_run_end(wire_field, end_offset)
            elif field.message_type and offset - wire_field.body_offset > LARGE_FIELD_BYTES:
                self._copy_range(copy_offset, wire_field.value_offset)
                self._strip_submessage(field.message_type, wire_field, depth)
                copy_offset = offset
        self._copy_range(copy_offset, end_offset)
        scanner.remaining_field_count = parent_remaining_count


def _encode_placeholder(field: ProtoField, start_offset: int, end_offset: int) -> bytes:
    """Return the encoded "skipped" field that records a payload's offsets in its place.

    A singular `field` also gets an empty value, to clear an earlier one.
    """
    triple = b"".join(map(encode_varint, (field.number, start_offset, end_offset)))
    skipped_entry = encode_varint(SKIPPED_FIELD_NUMBER << 3 | DELIMITED) + encode_delimited(triple)
    return skipped_entry if field.is_repeated else encode_tag(field) + encode_delimited(b"") + skipped_entry
