"""Count the elements of a repeated numeric payload field, from its length where possible."""

from typing import NamedTuple

from netclean.wire import binary
from netclean.wire.document import ProtoDocument
from netclean.wire.schema import Message, ProtoField

_MAX_READ_BYTES = 2**20  # for each file; varints vary in length, so they must be read to be counted
_CONTINUATION_BYTES = bytes(range(128, 256))  # every byte of a varint except its last


class CountRange(NamedTuple):
    """Inclusive bounds of a count, which are equal if the count is exact."""

    minimum: int
    maximum: int


class ElementCounter:
    """Counts elements in `document`. After it has read `max_read_bytes` of varints, it only estimates their count."""

    def __init__(self, document: ProtoDocument, max_read_bytes: int = _MAX_READ_BYTES) -> None:
        self._document = document
        self._remaining_read_bytes = max_read_bytes

    def count_elements(self, message: Message, field_name: str) -> CountRange:
        """Return the bounds of the number of elements, parsed or skipped, in the field `field_name` of `message`."""
        field = self._document.schema.get_fields(message.DESCRIPTOR.name)[field_name]
        minimum = maximum = len(getattr(message, field_name))
        for start_offset, end_offset in self._document.list_skipped_ranges(message, field_name):
            skipped_count = self._count_skipped_elements(field, start_offset, end_offset)
            minimum += skipped_count.minimum
            maximum += skipped_count.maximum
        return CountRange(minimum, maximum)

    def _count_skipped_elements(self, field: ProtoField, start_offset: int, end_offset: int) -> CountRange:
        """Return the bounds of the element count between the offsets. They differ only for varints that are unread."""
        byte_count = end_offset - start_offset
        tag_bytes = self._document.get_element_tag_bytes(field, start_offset, end_offset)
        if element_bytes := binary.FIXED_WIDTH_BYTES.get(binary.get_wire_type(field)):
            count = byte_count // (tag_bytes + element_bytes)
        elif byte_count <= self._remaining_read_bytes:
            self._remaining_read_bytes -= byte_count
            data = self._document.binary_content.read_range(start_offset, end_offset)
            varint_count = len(data.translate(None, _CONTINUATION_BYTES))
            count = varint_count // 2 if tag_bytes else varint_count  # a tag is also a varint
        else:
            return CountRange(byte_count // (tag_bytes + binary.MAX_VARINT_BYTES), byte_count // (tag_bytes + 1))
        return CountRange(count, count)
