"""Print a catalog entry for each version of each op of the installed onnx, and of onnxruntime's own ops."""

import json
import math
import re

import onnx
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

ATTRIBUTE_TYPES = "any float int string tensor graph floats ints strings tensors graphs sparse sparses type types"
CATALOG_TYPE_NAMES = {"float": "float32", "double": "float64", "seq": "sequence"}


def format_parameters(parameters, min_count):
    """Return an op's inputs or outputs in the catalog's syntax, such as "X W B?"."""
    words = []
    for index, parameter in enumerate(parameters):
        option = str(parameter.option).rpartition(".")[2]
        suffix = {"Single": "", "Optional": "?"}.get(option, "+" if min_count > index else "*")
        words.append(parameter.name.replace(" ", "_") + suffix)
    return " ".join(words)


def format_attribute(attribute):
    """Return the type and default of `attribute` in the catalog's syntax, such as "int = 1"."""
    attribute_type = ATTRIBUTE_TYPES.split()[int(attribute.type)]
    if attribute.required:
        return attribute_type
    default = onnx.AttributeProto.FromString(attribute._default_value)
    if attribute_type == "int" and default.HasField("i"):
        return f"{attribute_type} = {default.i}"
    if attribute_type == "float" and default.HasField("f") and math.isfinite(default.f):
        return f"{attribute_type} = {default.f:.7g}"
    if attribute_type == "string" and default.HasField("s"):
        return f"{attribute_type} = {json.dumps(default.s.decode())}"
    return attribute_type + "?"


def normalize_type_name(text):
    """Return netclean's name of an ONNX type: `seq(tensor(double))` is `sequence(float64)`."""
    text = re.sub(r"\btensor\((\w+)\)", r"\1", text.replace(" ", ""))
    return re.sub(r"\w+", lambda word: CATALOG_TYPE_NAMES.get(word[0], word[0]), text)


def build_type_entry(schema):
    """Return the catalog keys "types" and "constraints" for `schema`.

    A variable that allows one type is replaced by that type. Both are empty if one name has two different types.
    """
    allowed = {
        constraint.type_param_str: sorted(map(normalize_type_name, constraint.allowed_type_strs))
        for constraint in schema.type_constraints
    }
    terms = {}
    constraints = {}
    for parameter in (*schema.inputs, *schema.outputs):
        # onnxruntime names these two fields in camel case.
        term = getattr(parameter, "type_str", None) or parameter.typeStr
        is_heterogeneous = not (
            parameter.is_homogeneous if hasattr(parameter, "is_homogeneous") else parameter.isHomogeneous
        )
        if len(allowed.get(term, ())) > 1:
            constraints[term] = " ".join(allowed[term])
            term = "*" + term if is_heterogeneous else term
        else:
            term = allowed[term][0] if term in allowed else normalize_type_name(term)
        if terms.setdefault(parameter.name.replace(" ", "_"), term) != term:
            return {"types": {}, "constraints": {}}  # An input and an output share a name but not a type.
    return {"types": terms, "constraints": constraints}


def build_entry(schema):
    return {
        "deprecated": schema.deprecated,
        "inputs": format_parameters(schema.inputs, schema.min_input),
        "outputs": format_parameters(schema.outputs, schema.min_output),
        "attributes": {name: format_attribute(attribute) for name, attribute in sorted(schema.attributes.items())},
        **build_type_entry(schema),
    }


def build_entries_by_version(schemas):
    """Return the catalog entries of `schemas`, by qualified op name and then by version."""
    ops = {}
    for schema in schemas:
        name = f"{schema.domain}::{schema.name}" if schema.domain else schema.name
        ops.setdefault(name, {})[schema.since_version] = build_entry(schema)
    return ops


runtime_schemas = [schema for schema in get_all_operator_schema() if "internal" not in schema.domain]
standard_schemas = onnx.defs.get_all_schemas_with_history()
opsets = {
    schema.domain: schema.since_version for schema in sorted(standard_schemas, key=lambda schema: schema.since_version)
}
opsets[""] = onnx.defs.onnx_opset_version()
print(
    json.dumps(
        {
            "standard": build_entries_by_version(standard_schemas),
            "runtime": build_entries_by_version(runtime_schemas),
            "opsets": opsets,
        }
    )
)
