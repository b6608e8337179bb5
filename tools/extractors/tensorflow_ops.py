"""Print a catalog entry for each op of the installed TensorFlow."""

import json

import tensorflow as tf
from tensorflow.core.framework import op_def_pb2
from tensorflow.python.client import pywrap_tf_session as c_api


def format_parameter(argument):
    """Return an input or output in the catalog's syntax: NAME, or NAME*ATTRIBUTE if an attribute sets its count."""
    count_attribute = argument.number_attr or argument.type_list_attr
    return f"{argument.name}*{count_attribute}" if count_attribute else argument.name


def get_dtype_name(code):
    """Return netclean's name of the TensorFlow DataType `code`."""
    return tf.as_dtype(code).name.replace("_", "")


def format_attribute(attribute):
    """Return the type and default of `attribute` in the catalog's syntax, such as "int = 1"."""
    attribute_type = attribute.type[5:-1] + "s" if attribute.type.startswith("list(") else attribute.type
    if not attribute.HasField("default_value"):
        return attribute_type
    value = attribute.default_value
    defaults_by_type = {
        "bool": value.b,
        "int": value.i,
        "string": value.s.decode(errors="replace"),
        "type": value.type,
        "types": list(value.list.type),
    }
    if attribute_type not in defaults_by_type:
        return attribute_type + "?"
    return f"{attribute_type} = {json.dumps(defaults_by_type[attribute_type])}"


def get_parameter_types(op):
    """Return each parameter's dtype or type attribute, omitting a name whose input and output disagree."""
    terms = {}
    for argument in (*op.input_arg, *op.output_arg):
        term = argument.type_attr or argument.type_list_attr or get_dtype_name(argument.type)
        terms.setdefault(argument.name, set()).add(term)
    return {name: name_terms.pop() for name, name_terms in terms.items() if len(name_terms) == 1}


def build_entry(op):
    dtype_attributes = [attribute for attribute in op.attr if attribute.type == "type"]
    allowed = {attribute.name: attribute.allowed_values.list for attribute in op.attr}
    arguments = (*op.input_arg, *op.output_arg)
    optional_fields = {
        "attributes": {attribute.name: format_attribute(attribute) for attribute in op.attr},
        "types": get_parameter_types(op),
        "dtype": {attribute.name: f".{attribute.name}" for attribute in dtype_attributes},
        "constraints": {
            attribute.name: " ".join(sorted(map(get_dtype_name, allowed[attribute.name].type)))
            for attribute in dtype_attributes
            if allowed[attribute.name].type
        },
        "choices": {
            attribute.name: [choice.decode() for choice in allowed[attribute.name].s]
            for attribute in op.attr
            if attribute.type == "string" and allowed[attribute.name].s
        },
        "least": {attribute.name: attribute.minimum for attribute in op.attr if attribute.has_minimum},
        "references": " ".join(dict.fromkeys(argument.name for argument in arguments if argument.is_ref)),
        "effects": op.is_stateful or any(argument.is_ref for argument in op.input_arg),
    }
    signature = {
        "inputs": " ".join(map(format_parameter, op.input_arg)),
        "outputs": " ".join(map(format_parameter, op.output_arg)),
    }
    return signature | {key: value for key, value in optional_fields.items() if value}


ops = op_def_pb2.OpList.FromString(c_api.TF_GetBuffer(c_api.TF_GetAllOpList())).op
print(json.dumps({op.name: build_entry(op) for op in ops}))
