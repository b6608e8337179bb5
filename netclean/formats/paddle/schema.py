"""The type codes of a ProgramDesc and its params, and the encoding and decoding of its messages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from netclean.ir.graph import Attribute
from netclean.ir.tensor import Shape, TensorType
from netclean.wire.schema import Message, ProtoSchema, decode_text

SCHEMA = ProtoSchema(
    "paddle",
    embedded={"OpDesc.attrs": "Attr", "VarDesc.type": "VarType"},
    payloads={},
    aliases={"dense_tensor": "lod_tensor"},
)

type ArgumentsBySlot = Mapping[str, Sequence[str]]

DTYPES = {
    **dict(enumerate(("bool", "int16", "int32", "int64", "float16", "float32", "float64"))),
    **dict(enumerate(("uint64", "uint8", "int8", "bfloat16", "complex64", "complex128"), start=19)),
    32: "float8e4m3fn",
    33: "float8e5m2",
    36: "uint16",
    37: "uint32",
    38: "uint64",
}
DENSE_TENSOR_TYPE = 7
SELECTED_ROWS_TYPE = 8
UNSAVED_VAR_TYPES = {9, 10, 15, 17}  # feed minibatch, fetch list, reader and raw

# In the order of the attribute type codes.
_VALUE_FIELDS_BY_ATTRIBUTE_TYPE = {
    "int": "i",
    "float": "f",
    "string": "s",
    "ints": "ints",
    "floats": "floats",
    "strings": "strings",
    "bool": "b",
    "bools": "bools",
    "graph": "block_idx",
    "long": "l",
    "graphs": "blocks_idx",
    "longs": "longs",
    "doubles": "float64s",
    "var": "var_name",
    "vars": "vars_name",
    "double": "float64",
    "scalar": "scalar",
    "scalars": "scalars",
}
_ATTRIBUTE_TYPES_BY_CODE = dict(enumerate(_VALUE_FIELDS_BY_ATTRIBUTE_TYPE.items()))  # to (attribute type, value field)
# The type codes of a Scalar message. A complex value remains serialized.
_SCALAR_CODES_BY_TYPE: dict[type, int] = {bool: 1, int: 2, float: 3, bytes: 4}
_SCALAR_FIELDS_BY_CODE = {1: "b", 2: "i", 3: "r", 4: "c"}


def decode_shape(dims: Iterable[int]) -> Shape:
    """Convert stored `dims` to a shape, in which a negative dim becomes None."""
    return tuple(int(dim) if dim >= 0 else None for dim in dims)


def encode_dims(tensor: TensorType) -> list[int]:
    """Return the dims of `tensor`, with -1 for each unknown dim."""
    return [dim if isinstance(dim, int) else -1 for dim in tensor.shape or ()]


def decode_tensor_desc(tensor_desc: Message) -> TensorType:
    return TensorType(DTYPES.get(tensor_desc.data_type), decode_shape(tensor_desc.dims))


def encode_tensor_desc(tensor: TensorType) -> dict[str, Any]:
    """Return the fields of a TensorDesc message for `tensor`."""
    dtype_codes = [code for code, dtype in DTYPES.items() if dtype == tensor.dtype]
    return {"data_type": dtype_codes[0], "dims": encode_dims(tensor)}


def encode_var_desc(name: str, tensor: TensorType) -> dict[str, Any]:
    """Return the fields of a VarDesc message that declares a dense tensor."""
    return {"name": name, "type": {"type": DENSE_TENSOR_TYPE, "lod_tensor": {"tensor": encode_tensor_desc(tensor)}}}


def encode_op_desc(
    op_type: str, inputs: ArgumentsBySlot, outputs: ArgumentsBySlot, attributes: Mapping[str, Attribute]
) -> dict[str, Any]:
    """Return the fields of an OpDesc message."""
    return {
        "inputs": _encode_slots(inputs),
        "outputs": _encode_slots(outputs),
        "type": op_type,
        "attrs": [encode_attribute(name, attribute) for name, attribute in attributes.items()],
    }


def _encode_slots(arguments_by_slot: ArgumentsBySlot) -> list[dict[str, Any]]:
    """Return the fields of an OpDesc's inputs or outputs, given the var names for each parameter name."""
    return [{"parameter": slot, "arguments": names} for slot, names in arguments_by_slot.items()]


def decode_attribute(encoded_attribute: bytes) -> tuple[str, Attribute]:
    """Return the name and the typed value in a serialized Attr message."""
    message = SCHEMA.parse_message("Attr", encoded_attribute)
    attribute_type, value_field = _ATTRIBUTE_TYPES_BY_CODE.get(message.type, ("unknown", "type"))
    value = getattr(message, value_field)
    decode_element: Callable[[Any], Any] | None = None
    if attribute_type.startswith("scalar"):
        decode_element = _decode_scalar
    elif attribute_type.startswith(("string", "var")):
        decode_element = decode_text
    if attribute_type.endswith("s"):
        value = tuple(map(decode_element, value) if decode_element else value)
    elif decode_element:
        value = decode_element(value)
    return decode_text(message.name), Attribute(attribute_type, value)


def encode_attribute(name: str, attribute: Attribute) -> dict[str, Any]:
    """Return the fields of an Attr message."""
    attribute_type, value = attribute
    if attribute_type == "scalars":
        value = list(map(_encode_scalar, value))
    elif attribute_type == "scalar":
        value = _encode_scalar(value)
    type_code = list(_VALUE_FIELDS_BY_ATTRIBUTE_TYPE).index(attribute_type)
    return {"name": name, "type": type_code, _VALUE_FIELDS_BY_ATTRIBUTE_TYPE[attribute_type]: value}


def _decode_scalar(scalar: Message) -> Any:
    """Return the value of a Scalar message. An unknown type code is treated as complex."""
    return getattr(scalar, _SCALAR_FIELDS_BY_CODE.get(scalar.type, "c"))


def _encode_scalar(value: Any) -> dict[str, Any]:
    type_code = _SCALAR_CODES_BY_TYPE[type(value)]
    return {"type": type_code, _SCALAR_FIELDS_BY_CODE[type_code]: value}
