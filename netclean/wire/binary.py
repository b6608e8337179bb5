"""Encode and decode the varints, tags and values of protobuf's binary wire format."""

import struct
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from netclean.errors import CorruptFileError
from netclean.wire.schema import ProtoField, ProtoSchema, encode_text

VARINT, FIXED64, DELIMITED, GROUP, GROUP_END, FIXED32 = range(6)  # the wire types
LARGE_FIELD_BYTES = 2048  # a smaller field is passed to the protobuf parser without being scanned
MAX_VARINT_BYTES = 10
FIXED_WIDTH_BYTES = {FIXED64: 8, FIXED32: 4}
_WIRE_TYPES = {
    FieldDescriptor.TYPE_DOUBLE: FIXED64,
    FieldDescriptor.TYPE_FLOAT: FIXED32,
    FieldDescriptor.TYPE_STRING: DELIMITED,
    FieldDescriptor.TYPE_BYTES: DELIMITED,
    FieldDescriptor.TYPE_MESSAGE: DELIMITED,
}


def encode_varint(value: int) -> bytes:
    """Encode `value` as a varint. A negative value is encoded as its 64-bit two's complement."""
    value &= 2**64 - 1
    encoded = bytearray()
    while value > 127:
        encoded.append(value & 127 | 128)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)


def read_varint(data: bytes, offset: int) -> tuple[int, int]:
    """Return the unsigned varint at `offset` and the offset of the next byte.

    Raise CorruptFileError if it is truncated or too long.
    """
    value = shift = 0
    for byte in data[offset : offset + MAX_VARINT_BYTES]:
        offset += 1
        value |= (byte & 127) << shift
        if byte < 128:
            return value, offset
        shift += 7
    raise CorruptFileError(f"a varint is truncated or longer than {MAX_VARINT_BYTES} bytes")


def get_wire_type(field: ProtoField) -> int:
    """Return the wire type of one unpacked value of `field`."""
    return _WIRE_TYPES.get(field.type, VARINT)


def encode_tag(field: ProtoField) -> bytes:
    return encode_varint(field.number << 3 | get_wire_type(field))


def encode_delimited(data: bytes) -> bytes:
    """Return `data` with its length prefix."""
    return encode_varint(len(data)) + data


def encode_value(schema: ProtoSchema, field: ProtoField, value: Any) -> bytes:
    """Encode one value of `field`, without its tag. A message value is a dict, or bytes if it is already encoded."""
    if isinstance(value, dict) and field.message_type:
        return encode_delimited(encode_message(schema, field.message_type, value))
    if isinstance(value, str | bytes):
        return encode_delimited(encode_text(value))
    if field.type == FieldDescriptor.TYPE_FLOAT:
        return struct.pack("<f", value)
    if field.type == FieldDescriptor.TYPE_DOUBLE:
        return struct.pack("<d", value)
    return encode_varint(value)


def encode_message(schema: ProtoSchema, message_type: str, values: dict[str, Any]) -> bytes:
    """Encode a message from `values`, which maps each field name to a value, or to a list for a repeated field."""
    fields = schema.get_fields(message_type)
    parts = []
    for name, value in values.items():
        field = fields[name]
        elements = value if field.is_repeated else [value]
        parts += [encode_tag(field) + encode_value(schema, field, element) for element in elements]
    return b"".join(parts)
