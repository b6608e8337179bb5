"""The TensorFlow protobuf schema, its dtype codes, and the conversion of attributes and tensors to IR values."""

from collections.abc import Iterator
from functools import partial
from typing import override

from netclean.errors import CorruptFileError
from netclean.formats.common.graphs import decode_small_constant
from netclean.ir.graph import Attribute
from netclean.ir.tensor import MAX_CONSTANT_ELEMENTS, DataExtent, Shape, StoredTensor, TensorType
from netclean.storage.content import ConcatenatedContent, Content
from netclean.wire.document import ProtoDocument
from netclean.wire.schema import Message, ProtoSchema, decode_text

_TYPED_FIELD_PREFIXES = "float double int string scomplex int64 bool dcomplex half uint32 uint64 float8"
_DATA_FIELDS = ("tensor_content", *(f"{prefix}_val" for prefix in _TYPED_FIELD_PREFIXES.split()))
SCHEMA = ProtoSchema(
    "tensorflow",
    embedded={"NodeDef.attr": "AttrEntry", "FunctionDef.attr": "AttrEntry"},
    payloads={"TensorProto": _DATA_FIELDS, "AttrValue": ("s",)},
    strict={"GraphDef", "NodeDef"},
)

_DTYPE_NAMES = """
    float32 float64 int32 uint8 int16 int8 string complex64 int64 bool qint8 quint8 qint32 bfloat16 qint16 quint16
    uint16 complex128 float16 resource variant uint32 uint64
"""
DTYPES = dict(enumerate(_DTYPE_NAMES.split(), start=1))  # by DataType code
# A tensor has one byte per element of these dtypes, whatever the bit width, so they are decoded only in attributes.
_NARROW_DTYPE_NAMES = """
    float8e5m2 float8e4m3fn float8e4m3fnuz float8e4m3b11fnuz float8e5m2fnuz int4 uint4 int2 uint2 float4e2m1fn
"""
_ALL_DTYPES = dict(enumerate((_DTYPE_NAMES + _NARROW_DTYPE_NAMES).split(), start=1))
REFERENCE_OFFSET = 100  # the difference between the code of a reference dtype and the code of its base dtype
ATTRIBUTE_DTYPES = _ALL_DTYPES | {code + REFERENCE_OFFSET: dtype for code, dtype in _ALL_DTYPES.items()}
# The repeated field that is the alternative to `tensor_content`, for each dtype whose constants are decoded.
_TYPED_DATA_FIELDS = {
    "bool": "bool_val",
    "int32": "int_val",
    "int64": "int64_val",
    "float32": "float_val",
    "float64": "double_val",
}
_MAX_PADDING_BYTES = 2**22  # a few bytes in the file can describe terabytes of repeated values
_ATTRIBUTE_TYPES_BY_FIELD = {"s": "string", "i": "int", "f": "float", "b": "bool"}


def decode_shape(proto: Message) -> Shape | None:
    """Convert a TensorShapeProto. An unknown rank or dimension becomes None."""
    if proto.unknown_rank:
        return None
    return tuple(dim.size if dim.size >= 0 else None for dim in proto.dim)


def read_string_values(stored: StoredTensor) -> list[str]:
    """Return the elements of a string tensor, or an empty list if they are not available in `string_val`."""
    data = stored.read_data()
    if stored.tensor.dtype != "string" or data is None:
        return []
    try:
        return list(map(decode_text, SCHEMA.parse_message("TensorProto", bytes(data)).string_val))
    except CorruptFileError:  # the strings are packed, or the parser skipped them because of their length
        return []


def decode_attribute(document: ProtoDocument, encoded: bytes) -> tuple[str, Attribute]:
    """Return the name and value of a serialized entry of an `attr` map."""
    entry = SCHEMA.parse_message("AttrEntry", encoded)
    name = decode_text(entry.key)
    attr_value = entry.value
    if attr_value.skipped:
        return name, Attribute("string", document.get_payload(attr_value, "s"))
    is_list = attr_value.HasField("list")
    present_fields = (attr_value.list if is_list else attr_value).ListFields()
    if not present_fields:
        return name, Attribute("", ())
    field_descriptor, value = present_fields[0]
    field = field_descriptor.name
    if field == "placeholder":  # the caller of the enclosing function supplies the value
        return name, Attribute("any", decode_text(value))
    value_type = _ATTRIBUTE_TYPES_BY_FIELD.get(field, field)
    if is_list:
        return name, Attribute(f"{value_type}s", tuple(_convert_value(document, field, element) for element in value))
    return name, Attribute(value_type, _convert_value(document, field, value))


def _convert_value(document: ProtoDocument, field: str, value: Message) -> object:
    """Convert the value or a list element in the `field` of an AttrValue to its IR representation."""
    if field == "tensor":
        return _read_tensor(document, value)
    if field == "shape":
        return TensorType(None, decode_shape(value))
    if field == "func":
        return decode_text(value.name)
    return decode_text(value) if field == "s" else value


def _read_tensor(document: ProtoDocument, proto: Message) -> StoredTensor:
    """Convert a TensorProto. Only the values of a small tensor are decoded."""
    tensor_type = TensorType(DTYPES.get(proto.dtype), decode_shape(proto.tensor_shape))
    values = decode_small_constant(tensor_type, proto.tensor_content, _read_typed_values(proto, tensor_type))
    byte_count = len(document.get_payload(proto, "tensor_content") if proto.skipped else proto.tensor_content)
    read_data = partial(_read_tensor_data, document, proto, tensor_type)
    return StoredTensor(tensor_type, read_data, values, ((tensor_type, DataExtent(byte_count or None)),))


def _read_typed_values(proto: Message, tensor_type: TensorType) -> list[int | float]:
    """Return the elements of a small tensor that uses a typed data field, or an empty list for any other tensor.

    The last value is repeated to fill the shape. If the field is empty, all elements are zero.
    """
    if proto.tensor_content or proto.skipped:
        return []
    element_count = tensor_type.element_count or 0
    if not 0 < element_count <= MAX_CONSTANT_ELEMENTS or tensor_type.dtype not in _TYPED_DATA_FIELDS:
        return []
    zero = 0.0 if tensor_type.dtype.startswith("float") else 0
    stored_values = getattr(proto, _TYPED_DATA_FIELDS[tensor_type.dtype])[:element_count]
    values = list(map(type(zero), stored_values)) or [zero]
    return values + values[-1:] * (element_count - len(values))


def _read_tensor_data(document: ProtoDocument, proto: Message, tensor_type: TensorType) -> Content:
    """Return the data of the TensorProto `proto`. A typed field decodes with its last value repeated to fill it."""
    data = document.concatenate_payloads(proto, _DATA_FIELDS)
    if tensor_type.byte_count is None or document.get_payload(proto, "tensor_content"):
        return data
    return _RepeatLastContent(data, tensor_type)


class _RepeatLastContent(ConcatenatedContent):
    """A typed data field whose last element is repeated to fill the shape. An empty field decodes to zeros."""

    def __init__(self, field_data: Content, tensor_type: TensorType) -> None:
        super().__init__([field_data])
        self._tensor_bytes = tensor_type.byte_count or 0
        self._element_bytes = TensorType(tensor_type.dtype, ()).byte_count or 1

    @override
    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]:
        """Yield the stored elements, then copies of the last to fill the shape, unless those exceed a size limit."""
        last_element = bytes(self._element_bytes)
        remaining_bytes = self._tensor_bytes
        for chunk in filter(None, super().iter_decoded_chunks(dtype)):
            last_element = chunk[-self._element_bytes :]
            remaining_bytes -= len(chunk)
            yield chunk
        if 0 < remaining_bytes <= _MAX_PADDING_BYTES:
            yield last_element * (remaining_bytes // self._element_bytes)
