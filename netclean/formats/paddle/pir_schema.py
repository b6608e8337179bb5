"""Encoding and decoding of the values, types, attributes and ops in a PIR program's JSON.

The JSON keys are abbreviated: "#" is a tag such as an op type, "%" a value id, "D" data, "I" operands, "O" results,
"TT" a result's type, "A" attributes, "OA" result attributes, and "N" and "AT" an attribute's name and value.
"""

from collections.abc import Sequence
from typing import Any

from netclean.formats.paddle.schema import decode_shape, encode_dims
from netclean.ir.graph import Attribute
from netclean.ir.tensor import TensorType

_TAGS_BY_ATTRIBUTE_TYPE = {
    "bool": "0.a_bool",
    "int": "0.a_i32",
    "long": "0.a_i64",
    "float": "0.a_f32",
    "double": "0.a_f64",
    "string": "0.a_str",
}
_ATTRIBUTE_TYPES_BY_TAG = {tag: attribute_type for attribute_type, tag in _TAGS_BY_ATTRIBUTE_TYPE.items()}
_DTYPE_PREFIXES = {"f": "float", "bf": "bfloat", "i": "int", "ui": "uint", "c": "complex"}


def format_value_name(value_id: int) -> str:
    """Return a name such as "%3", or "" for the id 0, which marks an omitted operand."""
    return f"%{value_id:d}" if value_id else ""


def parse_value_id(value_name: str) -> int:
    """Return the id in a name from `format_value_name`."""
    return int(value_name[1:] or 0)


def decode_tensor_type(raw_type: Any) -> TensorType:
    """Return the type of a dense tensor, or an unknown type if `raw_type` is anything else."""
    if not raw_type or raw_type["#"] != "0.t_dtensor":
        return TensorType()
    element_type, dims = raw_type["D"][:2]
    dtype = _decode_dtype(element_type["#"].rpartition("t_")[2])
    return TensorType(dtype, decode_shape(dims))


def _decode_dtype(tag: str) -> str | None:
    """Expand a tag such as "f32" to a dtype such as "float32". Return None for an unknown tag."""
    prefix = tag.rstrip("0123456789")
    if prefix in _DTYPE_PREFIXES:
        return _DTYPE_PREFIXES[prefix] + tag.removeprefix(prefix)
    return tag if tag == "bool" else None


def encode_tensor_type(tensor: TensorType) -> dict[str, Any]:
    """Encode a floating-point tensor type, with the default layout and offset."""
    element_type = {"#": f"0.t_{str(tensor.dtype).replace('float', 'f')}"}
    return {"#": "0.t_dtensor", "D": [element_type, encode_dims(tensor), "NCHW", [], 0]}


def decode_attribute(raw_attribute: Any) -> Attribute:
    """Decode the "AT" member of an attribute. An empty array has the type ""."""
    tag = raw_attribute["#"]
    value = raw_attribute.get("D", raw_attribute.get("VD"))
    if tag == "0.a_array":
        elements = [decode_attribute(element) for element in value]
        return Attribute(f"{elements[0].type}s" if elements else "", tuple(element.value for element in elements))
    attribute_type = _ATTRIBUTE_TYPES_BY_TAG.get(tag, tag.rpartition("a_")[2])
    return Attribute(attribute_type, tuple(value) if isinstance(value, list) else value)


def encode_attribute(name: str, attribute: Attribute) -> dict[str, Any]:
    """Encode a scalar or list attribute as an entry of an op's "A" array."""
    if attribute.type in _TAGS_BY_ATTRIBUTE_TYPE:
        return {"AT": {"#": _TAGS_BY_ATTRIBUTE_TYPE[attribute.type], "D": attribute.value}, "N": name}
    element_type = attribute.type[:-1]
    elements = [{"#": _TAGS_BY_ATTRIBUTE_TYPE[element_type], "D": element} for element in attribute.value]
    return {"AT": {"#": "0.a_array", "D": elements}, "N": name}


def encode_op(tag: str, operand_names: Sequence[str], results: list[Any], attributes: list[Any]) -> dict[str, Any]:
    """Encode an op. `tag` includes the dialect, as in "1.assign"; `results` and `attributes` are already encoded."""
    operands = [{"%": parse_value_id(name)} for name in operand_names]
    return {"#": tag, "A": attributes, "I": operands, "O": results, "OA": []}
