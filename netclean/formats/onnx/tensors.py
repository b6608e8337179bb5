"""Converts TensorProto messages to `StoredTensor`s, whose data is read on demand from the model or an external file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from netclean.formats.common.companions import (
    OUTSIDE_LINK_REASON,
    describe_missing_file,
    is_contained_path,
    is_outside_directory,
)
from netclean.formats.common.graphs import decode_small_constant
from netclean.formats.common.protobuf import compute_data_extent
from netclean.formats.onnx.schema import DATA_FIELDS, DTYPES, EXTERNAL_DATA_LOCATION
from netclean.ir.model import ModelSource
from netclean.ir.tensor import DataExtent, StoredTensor, TensorType
from netclean.storage.content import Content
from netclean.wire.document import ProtoDocument
from netclean.wire.element_count import ElementCounter
from netclean.wire.schema import Message, decode_text

type _DataReader = Callable[[], Content | None]

# The repeated field that is the alternative to `raw_data`, for each dtype that uses one entry per element.
_TYPED_DATA_FIELDS = {
    "float32": "float_data",
    "float64": "double_data",
    "int64": "int64_data",
    "string": "string_data",
    **dict.fromkeys(("uint32", "uint64"), "uint64_data"),
    **dict.fromkeys(("bool", "int8", "int16", "int32", "uint8", "uint16", "float16", "bfloat16"), "int32_data"),
}
_MAX_INT64_DIGITS = 19


def is_under_model_directories(source: ModelSource, path: Path) -> bool:
    """Return whether `path` resolves under the directory of the model or of the model's symlink target."""
    store = source.files.store
    directories = (store.resolve_path(source.path.parent), store.resolve_path(source.path).parent)
    return any(map(store.resolve_path(path).is_relative_to, directories))


class TensorReader:
    """Reads the tensors of one model, and records the dtypes and external data files that they use."""

    def __init__(self, source: ModelSource, document: ProtoDocument) -> None:
        self._source = source
        self._document = document
        self._element_counter = ElementCounter(document)
        self._directory = source.path.parent
        self._missing_reasons: dict[str, str | None] = {}  # by location; None if the file is available
        self.dtype_codes: set[int] = set()
        self.external_data_keys: set[str] = set()
        self.unchecked_files: set[Path] = set()  # onnxruntime loads these, but they are outside the model's directory

    @property
    def data_files(self) -> list[Path]:
        """The available external data files of the tensors that have been read."""
        return [self._directory / location for location, reason in self._missing_reasons.items() if not reason]

    def read_tensor(self, proto: Message) -> StoredTensor:
        """Convert a TensorProto. Only the values of a small inline tensor are decoded."""
        name = decode_text(proto.name)
        tensor_type = TensorType(DTYPES.get(proto.data_type), tuple(proto.dims[:]))
        self.dtype_codes.add(proto.data_type)
        if proto.data_location == EXTERNAL_DATA_LOCATION:
            read_data, extent = self._locate_external_data(proto, tensor_type)
            return StoredTensor(tensor_type, read_data, None, ((tensor_type, extent),), name)
        raw_data = proto.raw_data
        if raw_data and not (proto.skipped or proto.segment):
            extent = DataExtent(len(raw_data))
        else:
            extent = self._measure_inline_data(proto, tensor_type)
        values = decode_small_constant(tensor_type, raw_data, () if raw_data else _get_typed_values(proto, tensor_type))
        read_data = partial(self._document.concatenate_payloads, proto, DATA_FIELDS)
        return StoredTensor(tensor_type, read_data, values, ((tensor_type, extent),), name)

    def read_sparse_tensor(self, proto: Message) -> StoredTensor:
        """Convert a SparseTensorProto to one tensor with the dense shape."""
        return self.read_tensor(proto.values).combine_with(self.read_tensor(proto.indices), tuple(proto.dims))

    def _measure_inline_data(self, proto: Message, tensor_type: TensorType) -> DataExtent:
        """Return the extent of the data that is stored in the TensorProto itself."""
        if proto.segment:  # the message contains only part of the tensor
            return DataExtent()
        if byte_count := len(self._document.get_payload(proto, "raw_data")):
            return DataExtent(byte_count)
        field = _TYPED_DATA_FIELDS.get(tensor_type.dtype or "")
        if not proto.skipped:
            present_fields = [name for name in DATA_FIELDS if getattr(proto, name)]
            if not present_fields:
                return DataExtent(value_count=0)
            if field and field not in present_fields:
                reason = f"is {tensor_type}, but stores its values in {present_fields[0]}; expected {field}"
                return DataExtent(unreadable_reason=reason)
        if field is None or (field == "string_data" and proto.skipped):
            return DataExtent()
        return compute_data_extent(tensor_type, self._element_counter.count_elements(proto, field))

    def _locate_external_data(self, proto: Message, tensor_type: TensorType) -> tuple[_DataReader, DataExtent]:
        """Return a function that reads the tensor's range of its external data file, and the extent of that range.

        The function returns None if the data is unavailable, or if companions are not read.
        """
        if not self._source.options.read_companions:
            return _read_no_data, DataExtent()
        entries = {entry.key: decode_text(entry.value) for entry in proto.external_data}
        self.external_data_keys.update(map(decode_text, entries))
        location = entries.get("location", "")
        if location not in self._missing_reasons:
            self._missing_reasons[location] = self._check_location(location)
        offset_text = entries.get("offset") or "0"
        length_text = entries.get("length") or "0"
        if not (_is_unsigned_integer(offset_text) and _is_unsigned_integer(length_text)):
            reason = f'has external_data offset "{offset_text}" and length "{length_text}"; expected unsigned integers'
            return _read_no_data, DataExtent(file=location, unreadable_reason=reason)
        start_offset = int(offset_text)
        byte_count = int(length_text) or tensor_type.byte_count or 0
        end_offset = start_offset + byte_count
        if missing_reason := self._missing_reasons[location]:
            return _read_no_data, DataExtent(file=location, end_offset=end_offset, missing_reason=missing_reason)
        path = self._directory / location
        if path in self.unchecked_files:
            return _read_no_data, DataExtent()
        content = self._source.files[path]
        extent = DataExtent(byte_count, file=location, end_offset=end_offset, file_size=len(content))
        if end_offset > len(content):
            return _read_no_data, extent
        return partial(content.slice_range, start_offset, end_offset), extent

    def _check_location(self, location: str) -> str | None:
        """Return why the data file at `location` is unavailable, or None.

        A symlink that leaves the model's directory, and that onnxruntime accepts, is added to `unchecked_files`.
        """
        path = self._directory / location
        files = self._source.files
        if not is_contained_path(location):
            return "is outside the model's directory"
        if path not in files or not is_outside_directory(files.store, self._source.path, path):
            return describe_missing_file(files, path)
        if not is_under_model_directories(self._source, path):
            return OUTSIDE_LINK_REASON
        self.unchecked_files.add(path)
        return None


def _get_typed_values(proto: Message, tensor_type: TensorType) -> Sequence[Any]:
    """Return the elements in the tensor's typed data field, excluding any that the parser skipped."""
    field = _TYPED_DATA_FIELDS.get(tensor_type.dtype or "")
    return getattr(proto, field) if field else ()


def _is_unsigned_integer(text: str) -> bool:
    return text.isdecimal() and len(text) <= _MAX_INT64_DIGITS


def _read_no_data() -> None:
    """Return None, as the `read_data` of a tensor whose data is unavailable."""
