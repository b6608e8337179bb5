"""Convert protobuf's text format to binary, so that one reader handles both."""

import re
from array import array

from google.protobuf.descriptor import FieldDescriptor

from netclean.util import limits
from netclean.util.similarity import suggest_closest_match
from netclean.wire import binary
from netclean.wire.schema import ProtoField, ProtoSchema
from netclean.wire.text_lexer import CLOSE, OPEN, SCALAR, Lexer, check_block_count, is_list_item, unquote_string

type _FieldTable = dict[bytes, tuple[ProtoField, bytes]]  # the declaration and the encoded tag, by field name

_BOOLEANS = {b"true": 1, b"True": 1, b"t": 1, b"false": 0, b"False": 0, b"f": 0}


def convert_text_to_binary(data: bytes, schema: ProtoSchema, root_type: str) -> bytes:
    """Return the binary encoding of the text `data`, a message of `root_type`, or raise CorruptFileError.

    An undeclared field is an error in the message types of `schema.strict`, and is dropped elsewhere. That loses no
    data, because patches apply to the original text.
    """
    check_block_count(data)
    lexer = Lexer(data)
    field_tables = _FieldTableCache(schema)
    message_type = root_type
    field_table = field_tables[root_type]
    encoded = bytearray()
    singular_names = set[bytes]()  # of the singular fields that the current message has set
    parent_states: list[tuple[str, _FieldTable, bytearray, set[bytes], bytes]] = []
    for kind, name, token in lexer:
        if kind == CLOSE:
            if not parent_states:
                raise lexer.build_error("unmatched closing brace", token.end())
            submessage = encoded
            message_type, field_table, encoded, singular_names, tag = parent_states.pop()
            if tag:
                encoded += tag + binary.encode_varint(len(submessage))
                encoded += submessage
            continue
        field, tag = field_table.get(name, (None, b""))
        try:
            if field is None and message_type in schema.strict:
                suggestion = suggest_closest_match(name.decode(), map(bytes.decode, field_table))
                raise ValueError(f'unknown field "{name.decode()}" in {message_type}{suggestion}')
            if field and not field.is_repeated:
                if name in singular_names:
                    raise ValueError(f'duplicate non-repeated field "{name.decode()}" in {message_type}')
                singular_names.add(name)
            if kind == OPEN:
                if field and not field.message_type and field.type != FieldDescriptor.TYPE_BYTES:
                    raise ValueError(f'field "{name.decode()}" is a block; expected a scalar value')
                parent_states.append((message_type, field_table, encoded, singular_names, tag))
                limits.check_limit(len(parent_states), limits.MAX_MESSAGE_DEPTH, "nested messages")
                message_type = (field and field.message_type) or ""
                field_table = field_tables[message_type]
                encoded = bytearray()
                singular_names = set()
            elif field:
                encoded += tag + _encode_scalar(schema, field, token[SCALAR])
                if field.is_payload and field.type == FieldDescriptor.TYPE_FLOAT and not is_list_item(token):
                    encoded += _consume_float_run(lexer, name, tag)
        except ValueError as error:
            raise lexer.build_error(str(error), token.end()) from None
    if parent_states:
        raise lexer.build_error("unexpected end of file; expected a closing brace", len(data))
    return bytes(encoded)


class _FieldTableCache(dict[str, _FieldTable]):
    """The field table of each message type, built on first access. The type "" is that of an undeclared block."""

    def __init__(self, schema: ProtoSchema) -> None:
        super().__init__({"": {}})
        self._schema = schema

    def __missing__(self, message_type: str) -> _FieldTable:
        fields = self._schema.get_fields(message_type)
        aliased_fields = {alias: fields[name] for alias, name in self._schema.aliases.items() if name in fields}
        self[message_type] = {
            name.encode(): (field, binary.encode_tag(field)) for name, field in (fields | aliased_fields).items()
        }
        return self[message_type]


def _encode_scalar(schema: ProtoSchema, field: ProtoField, token: bytes) -> bytes:
    """Encode `token` as a value of `field`, without a tag. Raise ValueError if the field's type does not allow it."""
    try:
        if field.message_type:
            raise ValueError
        if field.type in (FieldDescriptor.TYPE_STRING, FieldDescriptor.TYPE_BYTES):
            return binary.encode_delimited(unquote_string(token))
        if field.type in (FieldDescriptor.TYPE_FLOAT, FieldDescriptor.TYPE_DOUBLE):
            value = float(token if token.lower().endswith(b"inf") else token.rstrip(b"fF"))
            return array("f" if field.type == FieldDescriptor.TYPE_FLOAT else "d", [value]).tobytes()
        if field.type == FieldDescriptor.TYPE_BOOL and token in _BOOLEANS:
            return binary.encode_varint(_BOOLEANS[token])
        if token[:1].isupper() and field.type == FieldDescriptor.TYPE_INT32:
            # An unknown enum value may come from a newer release, so it is not an error.
            return binary.encode_varint(schema.enum_values.get(token.decode(), 0))
        if b"x" in token.lower():
            return binary.encode_varint(int(token, 16))
        is_octal = token.lstrip(b"-")[:1] == b"0"
        return binary.encode_varint(int(token, 8 if is_octal else 10))
    except ValueError, OverflowError:
        raise ValueError(f'invalid value {token[:40].decode(errors="replace")} for field "{field.name}"') from None


def _consume_float_run(lexer: Lexer, field_name: bytes, tag: bytes) -> bytearray:
    """Advance `lexer` past the consecutive decimal values of `field_name`, and return them encoded with `tag`.

    This is a fast path, because such values are the bulk of a text file that contains weights.
    """
    run_pattern = re.compile(rb"(?:\s++%s: -?\d++(?:\.\d++)?+(?:e[-+]?\d++)?+(?=\s)){0,65536}+" % field_name)
    match = run_pattern.match(lexer.data, lexer.offset)
    if not match:
        return bytearray()
    lexer.offset = match.end()
    packed_floats = array("f", map(float, match[0].split()[1::2])).tobytes()
    encoded = bytearray((tag + bytes(4)) * (len(packed_floats) // 4))
    for byte_index in range(4):
        encoded[len(tag) + byte_index :: len(tag) + 4] = packed_floats[byte_index::4]
    return encoded
