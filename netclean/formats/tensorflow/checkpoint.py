"""Reads the tensors of a checkpoint from its index file, and validates them against its data shards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import override

from netclean.errors import CorruptFileError
from netclean.formats.common.companions import check_companion_access, describe_missing_file
from netclean.formats.common.graphs import create_weights_graph
from netclean.formats.common.shards import Shard
from netclean.formats.tensorflow import sstable
from netclean.formats.tensorflow.schema import DTYPES, SCHEMA, decode_shape
from netclean.ir.graph import Graph, Weight
from netclean.ir.model import Model
from netclean.ir.tensor import DataExtent, TensorType
from netclean.storage.content import ChecksummedContent, Content
from netclean.wire.binary import LARGE_FIELD_BYTES, MAX_VARINT_BYTES, read_varint
from netclean.wire.schema import Message, decode_text

OBJECT_GRAPH_KEY = "_CHECKPOINTABLE_OBJECT_GRAPH"
_HEADER_KEY = b""
# The key of a slice of a partitioned variable starts with this prefix, the variable's name and this terminator.
_SLICE_KEY_PREFIX = b"\0"
_SLICE_NAME_TERMINATOR = b"\0\1"
_LENGTH_CHECKSUM_BYTES = 4
_MAX_VERIFIED_TENSORS_PER_SHARD = 8

type _DataShard = Shard[tuple[()]]  # a data shard has no header, so `header` is () if it was opened and None otherwise


def add_checkpoint(model: Model, index_path: Path, expected_types: Mapping[str, TensorType]) -> Graph:
    """Add the tensors of a checkpoint to `model` as a graph of weights, and return that graph.

    `expected_types` contains the type that the model's graph declares for each checkpoint key.

    Raise CorruptFileError if the index is invalid. A missing or corrupt shard is recorded in the weights' extents.
    """
    records = dict(sstable.iter_entries(model.source.files[index_path]))
    if _HEADER_KEY not in records:
        raise CorruptFileError("the checkpoint index has no header entry")
    header = SCHEMA.parse_message("BundleHeaderProto", records.pop(_HEADER_KEY))
    shard_reader = _ShardReader(model, index_path, header.num_shards)
    entries = {key: SCHEMA.parse_message("BundleEntryProto", value) for key, value in records.items()}
    slices_by_variable: dict[bytes, list[Message]] = defaultdict(list)
    for key in records:
        if key.startswith(_SLICE_KEY_PREFIX):
            variable_key, _, _ = key.removeprefix(_SLICE_KEY_PREFIX).partition(_SLICE_NAME_TERMINATOR)
            slices_by_variable[variable_key].append(entries.pop(key))

    graph = create_weights_graph(index_path)
    for index, (key, entry) in enumerate(entries.items()):
        name = decode_text(key)
        stored_type = _get_tensor_type(entry)
        slices = slices_by_variable[key] if entry.slices else [entry]
        extents = [(_get_tensor_type(slice_entry), shard_reader.measure_entry(slice_entry)) for slice_entry in slices]
        if name in expected_types:
            index_extent = DataExtent(stored_type.byte_count, header=stored_type, file=index_path.name)
            extents.append((expected_types[name], index_extent))
        read_data = partial(shard_reader.read_tensor_data, slices)
        graph.weights.append(Weight(graph, (("entries", index),), name, name, stored_type, read_data, extents=extents))
    model.graphs.append(graph)
    model.variables = [weight for weight in graph.weights if weight.name != OBJECT_GRAPH_KEY]
    return graph


def _get_tensor_type(entry: Message) -> TensorType:
    return TensorType(DTYPES.get(entry.dtype), decode_shape(entry.shape))


class _ChecksummedSlices(ChecksummedContent):
    """The concatenated slices of a tensor. Decoding them verifies the checksum of each.

    Strings and variants are not verified, because their checksums are not computed from the stored bytes alone.
    """

    def __init__(self, slices: Sequence[Content], checksums: Sequence[int]) -> None:
        super().__init__([*content.pieces for content in slices])
        self._slices = list(zip(slices, checksums, strict=True))

    @override
    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]:
        """Yield the stored bytes, and set `is_intact` to False on a checksum mismatch if `dtype` has a fixed width."""
        has_fixed_width = bool(TensorType(dtype, ()).byte_count)
        for content, expected_checksum in self._slices:
            crc = 0
            for chunk in content.iter_chunks():
                crc = sstable.extend_crc(crc, chunk)
                yield chunk
            if has_fixed_width and sstable.mask_crc(crc) != expected_checksum:
                self.is_intact = False


class _ShardReader:
    """Opens the data shards of one checkpoint on demand. An `entry` is a BundleEntryProto from the index."""

    def __init__(self, model: Model, index_path: Path, shard_count: int) -> None:
        self._model = model
        self._index_path = index_path
        self._shard_count = shard_count
        self._known_companions = set(model.companions)  # a SavedModel has already listed its whole directory
        self._shards: dict[int, _DataShard] = {}
        self._verified_counts: dict[int, int] = defaultdict(int)  # the number of checksummed tensors by shard ID

    def read_tensor_data(self, entries: Sequence[Message]) -> Content | None:
        """Return the data of a tensor whose slices are `entries`, or None if any slice is unavailable."""
        slices = [self._read_entry(entry) for entry in entries]
        available_slices = [content for content in slices if content is not None]
        if len(available_slices) < len(slices):
            return None
        return _ChecksummedSlices(available_slices, [entry.crc32c for entry in entries])

    def measure_entry(self, entry: Message) -> DataExtent:
        """Return the extent of `entry` in its shard, with the reason if the data is missing or inconsistent."""
        shard = self._get_shard(entry.shard_id)
        if shard.header is None:
            return DataExtent(file=shard.name, missing_reason=shard.missing_reason)
        end_offset = entry.offset + entry.size
        extent = DataExtent(entry.size, file=shard.name, end_offset=end_offset, file_size=len(shard.content))
        data = self._read_entry(entry)
        if data is not None and not self._is_consistent_with_index(entry, data):
            reason = f'does not match its data in "{shard.name}", which is corrupt or from another checkpoint'
            return extent._replace(unreadable_reason=reason)
        return extent

    def _get_shard(self, shard_id: int) -> _DataShard:
        """Return the data shard `shard_id`, which is opened on first use."""
        if shard_id not in self._shards:
            file_name = f"{self._index_path.stem}.data-{shard_id:05}-of-{self._shard_count:05}"
            self._shards[shard_id] = self._open_shard(self._index_path.with_name(file_name))
        return self._shards[shard_id]

    def _open_shard(self, path: Path) -> _DataShard:
        """Return the shard at `path`, and add it to the model's companions unless it is missing.

        The result has no content if the file is missing or may not be opened. If companions are not read, it is not
        added either.
        """
        model = self._model
        source = model.source
        if not source.options.read_companions:
            return Shard(path.name)
        may_open = check_companion_access(model, path)
        missing_reason = describe_missing_file(source.files, path) if may_open else None
        if missing_reason:
            return Shard(path.name, missing_reason=missing_reason)
        if path not in self._known_companions:
            model.companions.append(path)
        return Shard(path.name, (), source.files[path]) if may_open else Shard(path.name)

    def _read_entry(self, entry: Message) -> Content | None:
        """Return the byte range of `entry`, or None if its shard is unavailable or too short."""
        shard = self._get_shard(entry.shard_id)
        end_offset = entry.offset + entry.size
        if shard.header is None or end_offset > len(shard.content):
            return None
        return shard.content.slice_range(entry.offset, end_offset)

    def _is_consistent_with_index(self, entry: Message, data: Content) -> bool:
        """Return False if an inexpensive test shows that `data` is corrupt or belongs to another checkpoint.

        The tests are the length prefix of a single string, and the checksums of the first small tensors of a shard.
        """
        tensor_type = _get_tensor_type(entry)
        if tensor_type.dtype == "string" and tensor_type.element_count == 1:
            try:
                string_length, prefix_length = read_varint(data.read_range(0, MAX_VARINT_BYTES), 0)
            except CorruptFileError:
                return False
            return prefix_length + _LENGTH_CHECKSUM_BYTES + string_length == len(data)
        if tensor_type.byte_count != len(data) or len(data) > LARGE_FIELD_BYTES:
            return True
        if self._verified_counts[entry.shard_id] == _MAX_VERIFIED_TENSORS_PER_SHARD:
            return True
        self._verified_counts[entry.shard_id] += 1
        return bool(sstable.compute_checksum(bytes(data)) == entry.crc32c)
