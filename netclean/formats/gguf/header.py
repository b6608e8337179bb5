"""Parses the header of one GGUF file: the metadata, followed by the tensor entries.

The file does not record the header's length, so the header must be parsed sequentially.
"""

import struct
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from netclean.errors import CorruptFileError
from netclean.formats.common.shards import TensorEntry, check_element_count
from netclean.formats.gguf.file_names import MAGIC
from netclean.formats.gguf.ggml_types import TYPES_BY_ID, BlockTensorType
from netclean.ir.tensor import MAX_RANK
from netclean.storage.content import Content
from netclean.util import limits

MIN_VERSION = 2
MAX_VERSION = 3
TOKENS_KEY = "tokenizer.ggml.tokens"
_DEFAULT_ALIGNMENT_BYTES = 32
# In the order of the type codes.
_VALUE_TYPES = ("u8", "i8", "u16", "i16", "u32", "i32", "f32", "bool", "string", "array", "u64", "i64", "f64")
_STRUCT_FORMATS = dict(zip(_VALUE_TYPES, "BbHhIif?  Qqd", strict=True))
_LENGTH_PREFIX_BYTES = 8
_MIN_METADATA_ENTRY_BYTES = 13
_MIN_TENSOR_INFO_BYTES = 24
_ESTIMATED_STRING_BYTES = 18  # of a token or a merge, including its length prefix
_INITIAL_READ_BYTES = 2**15
_MAX_DECODED_ARRAY_LENGTH = 1024  # enough for an array with one element per layer


class MetadataValue(NamedTuple):
    type: str  # such as "u32" or "string[]"
    value: Any  # None for an array that is longer than `_MAX_DECODED_ARRAY_LENGTH`
    length: int = 0  # of an array
    checksum: int = 0  # the CRC-32 of an array's encoded elements

    def __str__(self) -> str:
        return f"<{self.length:,} values #{self.checksum:08x}>" if self.value is None else str(self.value)


class GgufHeader(NamedTuple):
    version: int
    is_big_endian: bool = False
    metadata: Mapping[str, MetadataValue] = frozendict()
    entries: Sequence[TensorEntry] = ()
    type_ids: Sequence[int] = ()  # the ggml type of each of `entries`
    data_offset: int = 0
    alignment: int = _DEFAULT_ALIGNMENT_BYTES
    duplicate_token: tuple[str, int, int] | None = None  # the token and its two ids
    is_parsed: bool = True  # False if the version is newer than `MAX_VERSION` and parsing failed

    def get_value(self, key: str, *allowed_types: str) -> Any:
        """Return the value of the metadata `key`, or None if it is missing or has none of `allowed_types`."""
        entry = self.metadata.get(key)
        return entry.value if entry and entry.type in allowed_types else None


def align_offset(offset: int, alignment: int) -> int:
    """Round `offset` up to a multiple of `alignment`."""
    return offset + -offset % alignment


def read_header(content: Content) -> GgufHeader:
    """Return the header of `content`. Raise CorruptFileError if it is invalid.

    If parsing fails for a version newer than the supported ones, return an empty header whose `is_parsed` is False.
    """
    reader = _HeaderReader(content)
    if reader.read_bytes(len(MAGIC)) != MAGIC:
        raise CorruptFileError('the file does not start with "GGUF"')
    version_bytes = reader.read_bytes(4)
    is_big_endian = version_bytes[:2] == b"\0\0" and any(version_bytes)
    version = int.from_bytes(version_bytes, "big" if is_big_endian else "little")
    if version < MIN_VERSION:
        raise CorruptFileError(f"unsupported GGUF version {version}; llama.cpp requires {MIN_VERSION} or later")
    reader.byte_order = ">" if is_big_endian else "<"
    try:
        return _read_header_body(reader, version, is_big_endian)
    except CorruptFileError:
        if MAX_VERSION < version < 2**8:
            return GgufHeader(version, is_big_endian, is_parsed=False)
        raise


def _read_header_body(reader: _HeaderReader, version: int, is_big_endian: bool) -> GgufHeader:
    """Parse everything after the version field."""
    tensor_count = reader.read_count("tensors", _MIN_TENSOR_INFO_BYTES, limits.MAX_GRAPH_ENTRIES)
    key_count = reader.read_count("keys", _MIN_METADATA_ENTRY_BYTES, limits.MAX_GGUF_KEYS)
    metadata: dict[str, MetadataValue] = {}
    duplicate_token = None
    for _ in range(key_count):
        key = reader.read_name("key")
        if key in metadata:
            raise CorruptFileError(f'duplicate key "{key}"')
        metadata[key], strings = reader.read_value(key)
        if key == TOKENS_KEY:
            duplicate_token = _find_duplicate_token(strings)
    alignment = metadata.get("general.alignment", MetadataValue("u32", _DEFAULT_ALIGNMENT_BYTES))
    if alignment.type != "u32" or alignment.value.bit_count() != 1:
        raise CorruptFileError(f"general.alignment is {alignment} ({alignment.type}), expected a u32 power of two")
    tensor_infos = [reader.read_tensor_info() for _ in range(tensor_count)]
    data_offset = align_offset(reader.offset, alignment.value)
    entries = []
    type_ids = []
    for name, tensor, type_id, relative_offset in tensor_infos:
        start_offset = data_offset + relative_offset
        entries.append(TensorEntry(name, tensor, start_offset, start_offset + (tensor.byte_count or 0)))
        type_ids.append(type_id)
    return GgufHeader(
        version, is_big_endian, metadata, entries, type_ids, data_offset, alignment.value, duplicate_token
    )


def _find_duplicate_token(tokens: Sequence[bytes]) -> tuple[str, int, int] | None:
    """Return the first duplicate token and its two ids, or None. llama.cpp renames empty tokens, so they are exempt."""
    if len(set(tokens)) == len(tokens):
        return None
    first_ids: dict[bytes, int] = {}
    for token_id, token in enumerate(tokens):
        if token and token in first_ids:
            return _decode_string(token), first_ids[token], token_id
        first_ids[token] = token_id
    return None


def _decode_string(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


class _HeaderReader:
    """A sequential reader whose buffer grows geometrically, so that a header needs few reads of the file."""

    def __init__(self, content: Content) -> None:
        self.byte_order = "<"  # a `struct` format prefix
        self.offset = 0
        self._content = content
        self._buffer = b""

    def _fill_buffer(self, end_offset: int, estimated_end_offset: int = 0) -> None:
        """Buffer the file up to `end_offset`. If that needs a read, also prefetch up to `estimated_end_offset`.

        Raise CorruptFileError if `end_offset` exceeds the file size or the header size limit.
        """
        if end_offset <= len(self._buffer):
            return
        if end_offset > len(self._content):
            raise CorruptFileError(f"the file is truncated at byte {len(self._content):,}, inside the header")
        if end_offset > limits.MAX_GGUF_HEADER_BYTES:
            raise CorruptFileError(f"the header exceeds the maximum of {limits.MAX_GGUF_HEADER_BYTES:,} bytes")
        buffer_size = max(end_offset, estimated_end_offset, 3 * len(self._buffer) // 2, _INITIAL_READ_BYTES)
        self._buffer += self._content.read_range(len(self._buffer), min(buffer_size, limits.MAX_GGUF_HEADER_BYTES))

    def read_bytes(self, byte_count: int) -> bytes:
        self.offset += byte_count
        self._fill_buffer(self.offset)
        return self._buffer[self.offset - byte_count : self.offset]

    def read_numbers(self, value_type: str, count: int = 1) -> tuple[Any, ...]:
        """Read and return `count` numbers of `value_type`, such as "u32"."""
        struct_format = f"{self.byte_order}{count}{_STRUCT_FORMATS[value_type]}"
        return struct.unpack(struct_format, self.read_bytes(struct.calcsize(struct_format)))

    def read_count(self, description: str, min_item_bytes: int, max_count: int) -> int:
        """Read and return an item count.

        Raise CorruptFileError if it exceeds `max_count`, or if that many items of `min_item_bytes` cannot fit in the
        header. `description` names the items in the error message.
        """
        count: int = self.read_numbers("u64")[0]
        if count > max_count or count * min_item_bytes > limits.MAX_GGUF_HEADER_BYTES:
            limit = min(max_count, limits.MAX_GGUF_HEADER_BYTES // min_item_bytes)
            raise CorruptFileError(f"the header declares {count:,} {description}; the maximum is {limit:,}")
        if self.offset + count * min_item_bytes > len(self._content):
            raise CorruptFileError(
                f"the header declares {count:,} {description}, but the file ends at byte {len(self._content):,}: "
                "the header is truncated, or the count is wrong"
            )
        return count

    def read_name(self, subject: str) -> str:
        """Read and return a name, or raise CorruptFileError if it is empty. `subject` is "key" or "tensor"."""
        byte_count = self.read_count(f"bytes for the name of a {subject}", 1, limits.MAX_KEY_BYTES)
        if not byte_count:
            raise CorruptFileError(f"empty {subject} name at byte {self.offset:,}")
        return _decode_string(self.read_bytes(byte_count))

    def read_value(self, key: str) -> tuple[MetadataValue, Sequence[bytes]]:
        """Read the value of `key`, and return it with its undecoded strings.

        The strings are empty unless the value is the token list or a short string array.
        """
        value_type = self._read_value_type(key)
        if value_type == "array":
            return self._read_array(key)
        if value_type == "string":
            byte_count = self.read_count(f'bytes for "{key}"', 1, limits.MAX_GGUF_HEADER_BYTES)
            return MetadataValue(value_type, _decode_string(self.read_bytes(byte_count))), ()
        return MetadataValue(value_type, self.read_numbers(value_type)[0]), ()

    def _read_value_type(self, key: str) -> str:
        """Read a type code, and return its name. Raise CorruptFileError, naming `key`, if the code is unknown."""
        type_code: int = self.read_numbers("u32")[0]
        if type_code >= len(_VALUE_TYPES):
            raise CorruptFileError(f'key "{key}" has the unknown value type {type_code}')
        return _VALUE_TYPES[type_code]

    def _read_array(self, key: str) -> tuple[MetadataValue, Sequence[bytes]]:
        """Read the array value of `key`, and return the same pair as `read_value`. A long array is not decoded."""
        element_type = self._read_value_type(key)
        if element_type == "array":
            raise CorruptFileError(f'key "{key}" is a nested array, which llama.cpp does not support')
        is_string = element_type == "string"
        min_element_bytes = _LENGTH_PREFIX_BYTES if is_string else struct.calcsize("<" + _STRUCT_FORMATS[element_type])
        length = self.read_count(f'elements for "{key}"', min_element_bytes, limits.MAX_GRAPH_ENTRIES)
        should_decode = length <= _MAX_DECODED_ARRAY_LENGTH
        start_offset = self.offset
        strings: list[bytes] = []
        elements = None
        if is_string:
            strings = self._read_strings(length, should_collect=should_decode or key == TOKENS_KEY)
            if should_decode:
                elements = list(map(_decode_string, strings))
        elif should_decode:
            elements = list(self.read_numbers(element_type, length))
        else:
            self.read_bytes(length * min_element_bytes)
        checksum = zlib.crc32(memoryview(self._buffer)[start_offset : self.offset])
        return MetadataValue(f"{element_type}[]", elements, length, checksum), strings

    def _read_strings(self, count: int, should_collect: bool) -> list[bytes]:
        """Advance over `count` strings, and return them if `should_collect` or an empty list otherwise.

        This dominates the parse time, so the inner loop consumes all buffered strings without a method call.
        """
        unpack_length = struct.Struct(self.byte_order + "Q").unpack_from
        strings: list[bytes] = []
        offset = self.offset
        index = 0
        while index < count:
            self._fill_buffer(offset + _LENGTH_PREFIX_BYTES, offset + (count - index) * _ESTIMATED_STRING_BYTES)
            self._fill_buffer(offset + _LENGTH_PREFIX_BYTES + unpack_length(self._buffer, offset)[0])
            buffer = self._buffer
            buffer_size = len(buffer)
            while index < count and (start_offset := offset + _LENGTH_PREFIX_BYTES) <= buffer_size:
                end_offset = start_offset + unpack_length(buffer, offset)[0]
                if end_offset > buffer_size:
                    break
                if should_collect:
                    strings.append(buffer[start_offset:end_offset])
                offset = end_offset
                index += 1
        self.offset = offset
        return strings

    def read_tensor_info(self) -> tuple[str, BlockTensorType, int, int]:
        """Return a tensor's name, type (innermost dim first), ggml type id, and offset within the data section."""
        name = self.read_name("tensor")
        [rank] = self.read_numbers("u32")
        if rank > MAX_RANK:
            raise CorruptFileError(f'tensor "{name}" declares {rank:,} dimensions')
        shape = self.read_numbers("i64", rank)
        if any(dim < 0 for dim in shape):
            raise CorruptFileError(f'tensor "{name}" has a negative dimension')
        check_element_count(name, shape)
        [type_id] = self.read_numbers("u32")
        [relative_offset] = self.read_numbers("u64")
        dtype = TYPES_BY_ID[type_id].name if type_id in TYPES_BY_ID else None
        return name, BlockTensorType(dtype, shape), type_id, relative_offset
