"""Print single-op probe models for each op that is defined as a function, at each opset and combination of types.

A function body depends on the op's attributes and shapes, so those come from the onnx package's test cases.
"""

import json
from base64 import b64encode
from itertools import product

import onnx
from onnx import helper
from onnx.backend.test.case.node import collect_testcases
from onnxruntime.capi.onnxruntime_pybind11_state import get_all_operator_schema

# onnxruntime's schemas do not show which have a function body. These load with types that have no kernel.
RUNTIME_FUNCTIONS = {"Gelu", "FastGelu", "QuickGelu", "LayerNormalization"}
TYPE_ATTRIBUTES = ("dtype", "output_datatype")
MAX_EXAMPLE_COUNT = 2


def get_dtype_code(tensor_type):
    """Return the TensorProto data type of a string such as "tensor(float)"."""
    return getattr(onnx.TensorProto, tensor_type.removeprefix("tensor(")[:-1].upper())


def get_type_variable(param):
    """Return the type variable or fixed type of the onnx or onnxruntime schema parameter `param`."""
    return getattr(param, "type_str", None) or param.typeStr


def get_slots_by_variable(schema):
    """Return the slots, such as "in0 in1 out0", of each type variable that a model can choose."""
    params = {f"in{index}": param for index, param in enumerate(schema.inputs)}
    free_variables = set(map(get_type_variable, schema.inputs))
    if schema.attributes.keys() & TYPE_ATTRIBUTES:
        free_variables.add(get_type_variable(schema.outputs[0]))
    params |= {f"out{index}": param for index, param in enumerate(schema.outputs)}
    variables = [constraint.type_param_str for constraint in schema.type_constraints]
    return {
        variable: " ".join(slot for slot, param in params.items() if get_type_variable(param) == variable)
        for variable in variables
        if variable in free_variables
    }


def matches_schema(graph, schema):
    """Return whether the single node of `graph` is valid for `schema`, with only tensor inputs and no subgraph."""
    [node] = graph.node
    if any(attribute.name not in schema.attributes or attribute.HasField("g") for attribute in node.attribute):
        return False
    if not all(value.type.HasField("tensor_type") for value in graph.input):
        return False
    return schema.min_input <= len(node.input) <= schema.max_input and len(node.output) <= schema.max_output


def select_examples(graphs, schema):
    """Return the simplest of `graphs` that match `schema`, as a list for each tuple of bound type variables."""
    examples_by_variables = {}
    for graph in sorted(graphs, key=lambda graph: (len(graph.input), len(graph.node[0].attribute), graph.name)):
        if matches_schema(graph, schema):
            bound_variables = {
                get_type_variable(param)
                for param, name in zip(schema.inputs, graph.node[0].input, strict=False)
                if name
            }
            bound_variables.add(get_type_variable(schema.outputs[0]))
            examples_by_variables.setdefault(
                tuple(variable for variable in get_slots_by_variable(schema) if variable in bound_variables), []
            ).append(graph)
    return {
        bound_variables: [*examples[:MAX_EXAMPLE_COUNT], *select_other_modes(examples)]
        for bound_variables, examples in examples_by_variables.items()
    }


def select_other_modes(examples):
    """Return one example for each combination of string attributes that the first `examples` do not cover.

    A string attribute, such as Gelu's "tanh", may select another function body.
    """

    def get_string_attributes(graph):
        return tuple((attribute.name, attribute.s) for attribute in graph.node[0].attribute if attribute.s)

    first_by_mode = {get_string_attributes(graph): graph for graph in reversed(examples)}
    covered_modes = set(map(get_string_attributes, examples[:MAX_EXAMPLE_COUNT]))
    return [graph for mode, graph in first_by_mode.items() if mode not in covered_modes]


def make_probe_model(example, schema, opset, types):
    """Return the graph `example` as a base64 model at `opset`, with `types` for its type variables.

    The model has no IR version, because that depends on the release that loads it.
    """
    model = onnx.ModelProto(graph=example)
    imports = {"": 13, schema.domain: opset}
    model.opset_import.extend(helper.make_opsetid(domain, version) for domain, version in imports.items())
    [node] = model.graph.node
    node.domain = schema.domain
    variables = dict(zip(node.input, map(get_type_variable, schema.inputs), strict=False))
    for value in model.graph.input:
        if variables.get(value.name) in types:
            value.type.tensor_type.elem_type = get_dtype_code(types[variables[value.name]])
    for value in model.graph.output:
        value.ClearField("type")
    for name in schema.attributes.keys() & TYPE_ATTRIBUTES:
        other_attributes = [attribute for attribute in node.attribute if attribute.name != name]
        del node.attribute[:]
        node.attribute.extend(
            [
                *other_attributes,
                helper.make_attribute(name, get_dtype_code(types[get_type_variable(schema.outputs[0])])),
            ]
        )
    return b64encode(model.SerializeToString()).decode()


def iter_probes(schema, opset, graphs):
    """Yield the op, the opset, the types by slots and the probe models of each combination of types."""
    allowed = {constraint.type_param_str: constraint.allowed_type_strs for constraint in schema.type_constraints}
    slots_by_variable = get_slots_by_variable(schema)
    examples = select_examples(graphs, schema)
    probed_variables = [
        variable for variable in slots_by_variable if any(variable in bound_variables for bound_variables in examples)
    ]
    for bound_variables, group in examples.items():
        for choice in product(*[allowed[variable] for variable in bound_variables]):
            types = dict(zip(bound_variables, choice, strict=True))
            yield {
                "op": f"{schema.domain}::{schema.name}" if schema.domain else schema.name,
                "opset": opset,
                "types": {
                    slots_by_variable[variable]: [types[variable]] if variable in types else []
                    for variable in probed_variables
                },
                "models": [make_probe_model(example, schema, opset, types) for example in group],
            }


def iter_standard_functions():
    """Yield each ONNX function's schema with each opset that has it, because the opset selects the body's ops."""
    for domain, name in sorted({(schema.domain, schema.name) for schema in onnx.defs.get_all_schemas_with_history()}):
        for opset in range(1, onnx.defs.onnx_opset_version() + 1):
            if not domain and onnx.defs.has(name, opset):
                schema = onnx.defs.get_schema(name, opset)
                if schema.has_function or schema.has_context_dependent_function:
                    yield schema, opset


def iter_runtime_functions():
    """Yield the schema of each of `RUNTIME_FUNCTIONS` with each opset at which onnxruntime defines it."""
    for schema in get_all_operator_schema():
        if schema.name in RUNTIME_FUNCTIONS and schema.since_version == 1:
            opsets = [1] if schema.domain else range(7, onnx.defs.get_schema(schema.name).since_version)
            yield from ((schema, opset) for opset in opsets)


def make_unary_graph(name):
    node = helper.make_node(name, ["x"], ["y"])
    input_info = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [2])
    return helper.make_graph([node], name, [input_info], [onnx.ValueInfoProto(name="y")])


graphs = {name: [make_unary_graph(name)] for name in RUNTIME_FUNCTIONS}
for case in collect_testcases(None):
    if len(case.model.graph.node) == 1:
        graphs.setdefault(case.model.graph.node[0].op_type, []).append(case.model.graph)
all_probes = []
for schema, opset in [*iter_standard_functions(), *iter_runtime_functions()]:
    all_probes.extend(iter_probes(schema, opset, graphs.get(schema.name, [])))
print(json.dumps(all_probes))
