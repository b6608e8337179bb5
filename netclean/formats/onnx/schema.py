"""The ONNX protobuf schema, its type codes, and the conversion of TypeProto messages and op names."""

from netclean.ir.tensor import TensorType
from netclean.wire.schema import Message, ProtoSchema, decode_text

DATA_FIELDS = ("raw_data", "float_data", "int32_data", "string_data", "int64_data", "double_data", "uint64_data")
EXTERNAL_DATA_LOCATION = 1  # TensorProto.DataLocation.EXTERNAL
SCHEMA = ProtoSchema(
    "onnx",
    embedded={
        "GraphProto.node": "NodeProto",
        "FunctionProto.node": "NodeProto",
        "NodeProto.attribute": "AttributeProto",
        "FunctionProto.attribute_proto": "AttributeProto",
        "ValueInfoProto.type": "TypeProto",
    },
    payloads={"TensorProto": DATA_FIELDS, "AttributeProto": ("s", "floats", "ints")},
)

_DTYPE_NAMES = """
    float32 uint8 int8 uint16 int16 int32 int64 string bool float16 float64 uint32 uint64 complex64 complex128 bfloat16
    float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz uint4 int4 float4e2m1 float8e8m0 uint2 int2
    float6e2m3 float6e3m2
"""
DTYPES = dict(enumerate(_DTYPE_NAMES.split(), start=1))  # by TensorProto.DataType code

# The AttributeProto field that contains the value of each attribute type, in the order of the type codes from 1.
ATTRIBUTE_TYPES = {
    "float": "f",
    "int": "i",
    "string": "s",
    "tensor": "t",
    "graph": "g",
    "floats": "floats",
    "ints": "ints",
    "strings": "strings",
    "tensors": "tensors",
    "graphs": "graphs",
    "sparse": "sparse_tensor",
    "sparses": "sparse_tensors",
    "type": "tp",
    "types": "type_protos",
}
CONTAINER_TYPES = ("sequence", "map", "sparse_tensor", "optional")
# The first opset in which Identity accepts a dtype or a container, where that is not opset 1.
_IDENTITY_OPSETS_BY_DTYPE = {
    "bfloat16": 13,
    **{dtype: 19 for dtype in DTYPES.values() if dtype.startswith(("float8e4", "float8e5"))},
}
_IDENTITY_OPSETS_BY_CONTAINER = {"optional_type": 16, "sequence_type": 14}  # outermost first
_FIRST_CODE_WITHOUT_IDENTITY = 21  # onnxruntime has no Identity kernel for uint4 or any later dtype


def decode_type(encoded: bytes) -> TensorType:
    """Convert a serialized TypeProto to a `TensorType`."""
    return convert_type_proto(SCHEMA.parse_message("TypeProto", encoded))


def convert_type_proto(type_proto: Message) -> TensorType:
    """Convert a TypeProto to a `TensorType`. A container has no shape, and its dtype is its formatted type."""
    if not type_proto.HasField("tensor_type"):
        return TensorType(_format_type(type_proto))
    tensor_type = type_proto.tensor_type
    shape = tuple(
        dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else decode_text(dim.dim_param) or None
        for dim in tensor_type.shape.dim
    )
    return TensorType(DTYPES.get(tensor_type.elem_type), shape if tensor_type.HasField("shape") else None)


def _find_container_type(type_proto: Message) -> str | None:
    """Return the element of `CONTAINER_TYPES` that `type_proto` describes, or None."""
    for container in CONTAINER_TYPES:
        if type_proto.HasField(f"{container}_type"):
            return container
    return None


def _format_type(type_proto: Message) -> str | None:
    """Return a type name such as "float32" or "sequence(map(int64,float32))", or None if any dtype is unknown."""
    container = _find_container_type(type_proto)
    if container is None:
        return DTYPES.get(type_proto.tensor_type.elem_type)
    container_proto = getattr(type_proto, f"{container}_type")
    if container == "map":
        arguments = [DTYPES.get(container_proto.key_type), _format_type(container_proto.value_type)]
    elif container == "sparse_tensor":
        arguments = [DTYPES.get(container_proto.elem_type)]
    else:
        arguments = [_format_type(container_proto.elem_type)]
    return f"{container}({','.join(map(str, arguments))})" if all(arguments) else None


def is_copyable(encoded_type: bytes, opset: int) -> bool:
    """Return whether Identity accepts a serialized TypeProto in `opset`, and onnxruntime has a kernel for it."""
    type_proto = SCHEMA.parse_message("TypeProto", encoded_type)
    min_opset = 1
    for field, container_opset in _IDENTITY_OPSETS_BY_CONTAINER.items():
        if type_proto.HasField(field):
            type_proto = getattr(type_proto, field).elem_type
            min_opset = max(min_opset, container_opset)
    if _find_container_type(type_proto):
        return False
    dtype = DTYPES.get(type_proto.tensor_type.elem_type, "")
    if dtype in _IDENTITY_OPSETS_BY_DTYPE:
        is_in_container = min_opset > 1
        return not is_in_container and opset >= _IDENTITY_OPSETS_BY_DTYPE[dtype]
    return type_proto.tensor_type.elem_type < _FIRST_CODE_WITHOUT_IDENTITY and opset >= min_opset


def normalize_domain(domain: str | bytes) -> str:
    """Return `domain` as text, with "ai.onnx" replaced by its equivalent, the empty string."""
    return "" if domain == "ai.onnx" else decode_text(domain)


def format_op_type(domain: str, name: str | bytes) -> str:
    """Return the IR's op type: "DOMAIN::NAME", or "NAME" in the default domain."""
    return f"{domain}::{decode_text(name)}" if domain else decode_text(name)


def get_function_op_type(function: Message) -> str:
    """Return the op type of the calls to a FunctionProto."""
    return format_op_type(normalize_domain(function.domain), function.name)
