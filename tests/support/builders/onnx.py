"""Builders of ONNX models in protobuf text format."""

import json

from netclean.formats.onnx.schema import DTYPES
from tests.support.builders import generate_ramp, indent_lines, parse_call, parse_shape

DTYPE_CODES = {name: code for code, name in DTYPES.items()}
# The TensorProto field that stores each dtype code. All other dtypes use int32_data.
_DATA_FIELDS = {1: "float_data", 7: "int64_data", 11: "double_data"}
# The AttributeProto field and type for each Python type.
_ATTRIBUTE_FIELDS = {int: ("i", "INT"), float: ("f", "FLOAT"), str: ("s", "STRING"), list: ("ints", "INTS")}


def _format_attribute_value(value):
    if isinstance(value, str) and value.startswith("  "):  # the indented result of `build_onnx_graph`
        return f"type: GRAPH g {{\n{value}}}"
    field, attribute_type = _ATTRIBUTE_FIELDS[type(value)]
    return f"type: {attribute_type} {field}: {json.dumps(value)}"


def build_onnx_attributes(**attributes):
    """Return one `attribute` field for each keyword: an int, float, string, list of ints or `build_onnx_graph` text."""
    return " ".join(
        f'attribute {{ name: "{name}" {_format_attribute_value(value)} }}' for name, value in attributes.items()
    )


def _parse_typed_name(text, default_dtype):
    """Split a name with an optional dtype, such as "x@float16", into the name and the dtype code."""
    name, _, dtype = text.partition("@")
    return name, DTYPE_CODES[dtype or default_dtype]


def _format_dim(dim):
    if dim == "?":
        return " dim { }"
    return f" dim {{ dim_value: {dim} }}" if dim.isdigit() else f' dim {{ dim_param: "{dim}" }}'


def build_onnx_value(field, declaration):
    """Return a ValueInfoProto, as the graph's `field`, for a `declaration` such as "x:Nx?x3" or "x@float16".

    The default type is float32[1, 2]. The shape "-" declares a scalar, and "*" declares no shape.
    """
    typed_name, _, shape = declaration.partition(":")
    name, dtype_code = _parse_typed_name(typed_name, "float32")
    dims = "" if shape == "-" else "".join(map(_format_dim, (shape or "1x2").split("x")))
    shape_field = "" if shape == "*" else f" shape {{{dims} }}"
    return f'{field} {{ name: "{name}" type {{ tensor_type {{ elem_type: {dtype_code}{shape_field} }} }} }}'


def build_onnx_weight(declaration):
    """Return an initializer: "w:2x3" is a float32 tensor, "s=2,3" an int64 vector, and "k==2" an int64 scalar.

    A name such as "w@float16" sets another dtype.
    """
    if "=" in declaration:
        typed_name, _, literal = declaration.partition("=")
        name, dtype_code = _parse_typed_name(typed_name, "int64")
        dims_field = "" if literal.startswith("=") else f" dims: {literal.count(',') + 1}"
        values = f"[{literal.lstrip('=')}]"
    else:
        typed_name, shape_text = declaration.split(":")
        name, dtype_code = _parse_typed_name(typed_name, "float32")
        shape = parse_shape(shape_text)
        dims_field = f" dims: {shape}"
        values = generate_ramp(shape)
        if dtype_code != DTYPE_CODES["float32"]:
            values = [1] * len(values)
    data_field = _DATA_FIELDS.get(dtype_code, "int32_data")
    return f'initializer {{ name: "{name}" data_type: {dtype_code}{dims_field} {data_field}: {values} }}'


def _format_names(names):
    return json.dumps(["" if name == "_" else name for name in names])


def build_onnx_node(call):
    """Return a NodeProto for a call such as "y = domain::Op(x, _)", where "_" is an empty name."""
    outputs, qualified_type, inputs, extra_fields = parse_call(call)
    domain, _, op_type = qualified_type.rpartition("::")
    fields = [f"input: {_format_names(inputs)}", f"output: {_format_names(outputs)}", f'op_type: "{op_type}"']
    if domain:
        fields.append(f'domain: "{domain}"')
    if extra_fields:
        fields.append(extra_fields)
    return f"node {{ {' '.join(fields)} }}"


def build_onnx_graph(*ops, inputs="", outputs="", weights="", extra_fields=()):
    """Return the indented fields of a GraphProto. `inputs`, `outputs` and `weights` each list declarations."""
    lines = ['name: "g"', *map(build_onnx_node, ops), *map(build_onnx_weight, weights.split())]
    lines += [build_onnx_value("input", declaration) for declaration in inputs.split()]
    lines += [build_onnx_value("output", declaration) for declaration in outputs.split()]
    return indent_lines([*lines, *extra_fields])


def build_onnx_model(*ops, ir=8, opsets=None, model_fields="", **graph_options):
    """Return a ModelProto of IR version `ir`, whose graph is `build_onnx_graph(*ops, **graph_options)`.

    `opsets` maps domains to versions, and defaults to opset 17. `model_fields` is text that follows the graph.
    """
    opsets = opsets or {"": 17}
    imports = "".join(f'opset_import {{ domain: "{domain}" version: {opsets[domain]} }}\n' for domain in opsets)
    return f"ir_version: {ir}\n{imports}graph {{\n{build_onnx_graph(*ops, **graph_options)}}}\n{model_fields}"


def build_external_weight(location, dims=2, **extra_entries):
    """Return the float32 initializer "w", stored in the file `location`. `extra_entries` are offset or length."""
    entries = {"location": location, **extra_entries}
    fields = " ".join(f'external_data {{ key: "{key}" value: "{value}" }}' for key, value in entries.items())
    return f'initializer {{ name: "w" data_type: 1 dims: {dims} data_location: EXTERNAL {fields} }}'
