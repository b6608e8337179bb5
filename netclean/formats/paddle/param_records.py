"""Reading and writing of the record headers in a params file. Tensor data is never read here."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from netclean.errors import CorruptFileError
from netclean.formats.paddle.schema import SCHEMA, decode_tensor_desc, encode_tensor_desc
from netclean.ir.tensor import DataExtent, TensorType
from netclean.storage.content import Content
lazy from netclean.wire.binary import encode_message

_MAX_LOD_LEVELS = 64
_MAX_TENSOR_DESC_BYTES = 1024


class ParamRecord(NamedTuple):
    """One stored tensor: a header from `start_offset` to `data_offset`, followed by the data."""

    start_offset: int
    data_offset: int
    end_offset: int  # past the end of the file if the file is truncated
    tensor: TensorType


def read_record(content: Content, start_offset: int) -> ParamRecord | None:
    """Parse the record header at `start_offset`. Return None if the header is invalid or truncated."""
    try:
        offset = start_offset + 12
        record_version, lod_level_count = struct.unpack("<IQ", content.read_range(start_offset, offset))
        for _ in range(min(lod_level_count, _MAX_LOD_LEVELS)):
            offset += 8 + struct.unpack("<Q", content.read_range(offset, offset + 8))[0]
        desc_offset = offset + 8
        tensor_version, desc_byte_count = struct.unpack("<Ii", content.read_range(offset, desc_offset))
        if record_version or tensor_version:
            return None
        data_offset = desc_offset + desc_byte_count
        if not 0 < desc_byte_count < _MAX_TENSOR_DESC_BYTES or data_offset > len(content):
            return None
        tensor = decode_tensor_desc(SCHEMA.parse_message("TensorDesc", content.read_range(desc_offset, data_offset)))
    except struct.error, CorruptFileError:
        return None
    if tensor.byte_count is None:
        return None
    return ParamRecord(start_offset, data_offset, data_offset + tensor.byte_count, tensor)


def encode_record_header(tensor: TensorType) -> bytes:
    """Return the bytes that precede the data of `tensor` in a params file."""
    tensor_desc = encode_message(SCHEMA, "TensorDesc", encode_tensor_desc(tensor))
    return struct.pack("<IQIi", 0, 0, 0, len(tensor_desc)) + tensor_desc


def iter_records(content: Content, max_count: int) -> Iterator[ParamRecord]:
    """Yield up to `max_count` consecutive records, stopping at the end of the file or at an invalid header."""
    offset = 0
    for _ in range(max_count):
        record = read_record(content, offset) if offset < len(content) else None
        if record is None:
            break
        yield record
        offset = record.end_offset


def build_data_extent(record: ParamRecord | None, path: Path, content: Content) -> DataExtent:
    """Return the extent of `record` in the params file at `path`, or an unreadable extent if `record` is None."""
    if record is None:
        reason = f"has no readable record in {path.name}"
        return DataExtent(file=path.name, end_offset=len(content), unreadable_reason=reason)
    return DataExtent(header=record.tensor, file=path.name, end_offset=record.end_offset, file_size=len(content))
