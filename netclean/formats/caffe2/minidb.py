"""Read a MiniDB file, in which each record is a key length, a value length, the key and a BlobProto.

In an exported model, the first record contains the nets.
"""

import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from netclean.errors import CorruptFileError
from netclean.formats.caffe2.schema import BLOB_FIELDS, DTYPES, SCHEMA
from netclean.formats.caffe2.sniffing import META_KEY
from netclean.formats.common.protobuf import compute_data_extent
from netclean.ir.tensor import DataExtent, StoredTensor, TensorType
from netclean.storage.content import ConcatenatedContent, Content, Patch
from netclean.util import limits
from netclean.wire.document import ProtoDocument
from netclean.wire.element_count import CountRange, ElementCounter
from netclean.wire.schema import Message, decode_text

_RECORD_HEADER = struct.Struct("<II")  # the lengths of the key and the value
_MAX_KEY_BYTES = 2**16
_CHUNK_SEPARATOR = "#%"  # in a key, between the blob name and the chunk index
_COUNTABLE_FIELDS = {"float32": "float_data", "float64": "double_data", "int32": "int32_data", "int64": "int64_data"}


class _DatabaseRecord(NamedTuple):
    key: str
    value_offset: int
    end_offset: int


class _BlobChunk(NamedTuple):
    tensor: TensorType  # of the entire blob
    value_count: CountRange
    data: Content


class MiniDb:
    """`nets` is the value of the first record, and `blobs` are the other records by name. Weights are not read."""

    def __init__(self, content: Content) -> None:
        self._content = content
        records = _iter_records(content)
        self._nets_record = next(records)
        self.nets = content.slice_range(self._nets_record.value_offset, self._nets_record.end_offset)
        chunks_by_name: dict[str, list[_BlobChunk]] = defaultdict(list)
        for record in records:
            blob_name, _, _ = record.key.partition(_CHUNK_SEPARATOR)
            chunks_by_name[blob_name].append(self._read_chunk(record))
        self.blobs = {name: _merge_chunks(name, chunks) for name, chunks in chunks_by_name.items()}

    def replace_nets(self, nets: Content) -> Content:
        """Return the content of the database with `nets` as the value of its first record."""
        header = _RECORD_HEADER.pack(len(META_KEY), len(nets))
        return self._content.apply_patches([Patch(0, self._nets_record.end_offset, (header, META_KEY, *nets.pieces))])

    def _read_chunk(self, record: _DatabaseRecord) -> _BlobChunk:
        """Return the part of a blob in `record`. A non-tensor has no type. Raise CorruptFileError if invalid."""
        document = ProtoDocument(self._content.slice_range(record.value_offset, record.end_offset), SCHEMA, "BlobProto")
        try:
            blob = document.parse_root()
        except CorruptFileError as error:
            raise CorruptFileError(f'record "{record.key}": {error}') from None
        if not blob.HasField("tensor"):
            return _BlobChunk(TensorType(), CountRange(0, 0), document.content)
        proto = blob.tensor
        tensor = TensorType(DTYPES.get(proto.data_type), tuple(proto.dims))
        value_count = _count_chunk_values(proto, tensor, document)
        return _BlobChunk(tensor, value_count, document.concatenate_payloads(proto, BLOB_FIELDS))


def _count_chunk_values(proto: Message, tensor: TensorType, document: ProtoDocument) -> CountRange:
    """Return the value count that the TensorProto `proto` declares, or the stored count if the two conflict."""
    declared_count = tensor.element_count or 0
    if proto.HasField("segment"):
        declared_count = proto.segment.end - proto.segment.begin
    field_name = _COUNTABLE_FIELDS.get(tensor.dtype or "")
    if field_name is not None and not proto.data_format:
        stored_count = ElementCounter(document, max_read_bytes=0).count_elements(proto, field_name)
        if not stored_count.minimum <= declared_count <= stored_count.maximum:
            return stored_count
    return CountRange(declared_count, declared_count)


def _merge_chunks(name: str, chunks: list[_BlobChunk]) -> StoredTensor:
    """Return the blob `name` that consists of `chunks`."""
    tensor = chunks[0].tensor
    data = ConcatenatedContent(chunk.data for chunk in chunks)
    conflicting_tensors = [chunk.tensor for chunk in chunks if chunk.tensor != tensor]
    if conflicting_tensors:
        extent = DataExtent(unreadable_reason=f"has conflicting records: {tensor} and {conflicting_tensors[0]}")
    elif tensor.shape is None:
        extent = DataExtent()
    else:
        minimum = sum(chunk.value_count.minimum for chunk in chunks)
        maximum = sum(chunk.value_count.maximum for chunk in chunks)
        extent = compute_data_extent(tensor, CountRange(minimum, maximum))
    return StoredTensor(tensor, lambda: data, None, ((tensor, extent),), name)


def _iter_records(content: Content) -> Iterator[_DatabaseRecord]:
    """Yield the key and offsets of each record. Raise CorruptFileError for an invalid or truncated record."""
    offset = 0
    record_count = 0
    while offset < len(content):
        record_count += 1
        limits.check_limit(record_count, limits.MAX_GRAPH_ENTRIES, "records in a database")
        key_offset = offset + _RECORD_HEADER.size
        header = content.read_range(offset, key_offset)
        key_bytes, value_bytes = _RECORD_HEADER.unpack(header) if len(header) == _RECORD_HEADER.size else (0, 0)
        if not 0 < key_bytes <= _MAX_KEY_BYTES or not value_bytes:
            raise CorruptFileError(f"invalid record header at byte {offset:,}")
        value_offset = key_offset + key_bytes
        key = decode_text(content.read_range(key_offset, value_offset))
        offset = value_offset + value_bytes
        if offset > len(content):
            raise CorruptFileError(f'record "{key}" is truncated by {offset - len(content):,} bytes')
        yield _DatabaseRecord(key, value_offset, offset)
