"""Builders of Paddle programs: a ProgramDesc in protobuf text format, or PIR as JSON."""

import json
import re

from tests.support.builders import indent_lines, parse_shape, split_names

# The OpDesc.Attr type and field for each Python type.
_ATTRIBUTE_FIELDS = {bool: ("BOOLEAN", "b"), int: ("INT", "i"), float: ("FLOAT", "f"), str: ("STRING", "s")}
_PIR_ATTRIBUTE_TYPES = {bool: "0.a_bool", int: "0.a_i32", float: "0.a_f32", str: "0.a_str"}
_FEED_FETCH_VARIABLE_TYPES = {"feed": "FEED_MINIBATCH", "fetch": "FETCH_LIST"}


def _build_attribute(name, value):
    if isinstance(value, tuple):
        attribute_type, field, value = value
    elif isinstance(value, list):
        element_type, _ = _ATTRIBUTE_FIELDS[type(value[0])]
        attribute_type = f"{element_type}S"
        field = attribute_type.lower()
    else:
        attribute_type, field = _ATTRIBUTE_FIELDS[type(value)]
    return f'attrs {{ name: "{name}" type: {attribute_type} {field}: {json.dumps(value)} }}'


def build_paddle_op(call, **attributes):
    """Return an OpDesc for a call such as "Out:y = sum(X:a+b)", where "+" joins the values of one slot.

    An attribute's type follows from its Python type. For any other type, pass the tuple (type, field, value).
    """
    outputs, op_type, inputs = re.fullmatch(r"(?:(.*) = )?(\w+)\((.*)\)", call).groups("")
    fields = [f'type: "{op_type}"']
    for field, bindings in (("inputs", inputs), ("outputs", outputs)):
        for binding in split_names(bindings):
            slot, names = binding.split(":")
            fields.append(f'{field} {{ parameter: "{slot}" arguments: {json.dumps(names.split("+"))} }}')
    fields += [_build_attribute(name, value) for name, value in attributes.items()]
    return f"ops {{ {' '.join(fields)} }}"


def build_feed_op(name, col):
    return build_paddle_op(f"Out:{name} = feed(X:feed)", col=col)


def build_fetch_op(name, col):
    return build_paddle_op(f"Out:fetch = fetch(X:{name})", col=col)


def build_block(*ops, variables="", index=0):
    """Return the BlockDesc at `index`. `variables` declares float32 tensors, as in "x:1x2 w!:2"; "!" marks a weight."""
    is_main_block = index == 0
    lines = [f"idx: {index} parent_idx: {-1 if is_main_block else 0}"]
    if is_main_block:
        for name, variable_type in _FEED_FETCH_VARIABLE_TYPES.items():
            lines.append(f'vars {{ name: "{name}" type {{ type: {variable_type} }} persistable: true }}')
    for declaration in variables.split():
        name, _, shape = declaration.partition(":")
        tensor_type = f"type: LOD_TENSOR lod_tensor {{ tensor {{ data_type: FP32 dims: {parse_shape(shape)} }} }}"
        persistable_field = " persistable: true" if "!" in name else ""
        lines.append(f'vars {{ name: "{name.rstrip("!")}" type {{ {tensor_type} }}{persistable_field} }}')
    return f"blocks {{\n{indent_lines([*lines, *ops])}}}\n"


def _build_pir_attribute(value):
    """Return `value` as a typed PIR attribute. A list is an int64 array, and a dict is already typed."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list):
        return {"#": "0.a_array", "D": [{"#": "0.a_i64", "D": element} for element in value]}
    return {"#": _PIR_ATTRIBUTE_TYPES[type(value)], "D": value}


def build_pir_op(op_type, inputs=(), result=None, shape=(1, 2), **attributes):
    """Return the JSON object of a PIR op with one float32 output of `shape`. `inputs` and `result` are value ids.

    The `op_type` "p" is a parameter and "data" is a program input. Both require the attribute `name`.
    """
    output = {"%": result, "TT": {"#": "0.t_dtensor", "D": [{"#": "0.t_f32"}, list(shape), "NCHW", [], 0]}}
    if op_type == "p":
        return {"#": "p", "A": [0, 1, 1, attributes["name"]], "O": output, "OA": [1, 0, 1]}
    if op_type == "data":
        attributes["shape"] = {"#": "1.a_intarray", "D": shape}
        attributes["place"] = {"#": "1.a_place", "D": [0, 0, ""]}
        attributes["dtype"] = {"#": "1.a_dtype", "D": "float32"}
    return {
        "#": f"1.{op_type}",
        "A": [{"AT": _build_pir_attribute(value), "N": name} for name, value in attributes.items()],
        "I": [{"%": value_id} for value_id in inputs],
        "O": [output],
        "OA": [],
    }


def build_pir_program(*ops, version=4):
    """Return the JSON text of a PIR program, with each of `ops` on its own line."""
    header = json.dumps({"base_code": {"magic": "pir", "trainable": True, "version": version}}).removesuffix("}")
    block_start = '"program": {"regions": [{"#": "region_0", "blocks": [{"#": "block_0", "args": [], "ops": ['
    return f"{header},\n{block_start}\n" + ",\n".join(map(json.dumps, ops)) + "\n]}]}]}}\n"
