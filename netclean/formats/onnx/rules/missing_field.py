"""A required ONNX field is not set: `ir_version`, a type or a name.

onnxruntime cannot load the model. The usual cause is code that builds or edits the protobuf messages directly.

There is no fix, because the intended value cannot be derived from the file.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.schema import SCHEMA
from netclean.ir.graph import Declaration, Graph, Port
from netclean.wire.schema import Message
lazy from netclean.formats.onnx.targets.opset import compute_min_ir_version

SEVERITY: Severity = "error"
_MIN_SUGGESTED_IR_VERSION = 8  # the first version with local functions


def check_model(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report an unset ir_version, missing types in the main graph, and outputs or function inputs without a name."""
    model = context.model
    if not model.proto.HasField("ir_version"):
        ir_version = max(compute_min_ir_version(model), _MIN_SUGGESTED_IR_VERSION)
        advice = f"set ir_version, for example to {ir_version}, or re-export the model"
        yield Finding("required field ir_version is not set", advice=advice)
    yield from _check_value_types(model.graphs[0], model.proto.graph)
    yield from _check_initializer_types(model.graphs[0], model.proto.graph)
    ports = [*graph.outputs for graph in context.graphs]
    ports += [*function.inputs for function in model.graphs[1:]]
    for port in ports:
        if not port.name:
            direction, index = port.field_path[-1]
            advice = f"name the {direction}, or remove the {direction} if it is unused"
            yield Finding(f"{direction}[{index}] has an empty name", port, advice=advice)


def _check_value_types(graph: Graph, graph_proto: Message) -> Iterator[Finding]:
    """Report each port or declaration whose type has no element type, and each input that has no type.

    The runtime infers a type that is omitted entirely, except for an input that the caller must supply.
    """
    weight_names = {weight.name for weight in graph.weights}
    labeled_values: list[tuple[str, Port | Declaration]] = [("input", port) for port in graph.inputs]
    labeled_values += [("output", port) for port in graph.outputs]
    labeled_values += [("value_info", value) for value in graph.declarations if value.tensor.dtype is None]
    advice = "set type.tensor_type.elem_type to the dtype of the value"
    for label, value in labeled_values:
        field, index = value.field_path[-1]
        encoded_type = getattr(graph_proto, field)[index].type
        if _is_element_type_missing(SCHEMA.parse_message("TypeProto", encoded_type)):
            yield Finding(f'{label} "{value.name}" has no elem_type', value, value.name, advice=advice)
        elif label == "input" and not encoded_type and value.name not in weight_names:
            yield Finding(f'input "{value.name}" has no type', value, value.name, advice=advice)


def _check_initializer_types(graph: Graph, graph_proto: Message) -> Iterator[Finding]:
    """Report each dense initializer that has no `data_type`."""
    for weight in graph.weights:
        field, index = weight.field_path[-1]
        if field == "initializer" and not graph_proto.initializer[index].data_type:
            advice = "set data_type, or re-export the model"
            yield Finding(f'initializer "{weight.name}" has no data_type', weight, weight.name, advice=advice)


def _is_element_type_missing(type_proto: Message) -> bool:
    """Return whether a tensor, sequence or optional type has no `elem_type`, at any nesting depth."""
    for field in ("sequence_type", "optional_type"):
        if type_proto.HasField(field):
            container = getattr(type_proto, field)
            return not container.HasField("elem_type") or _is_element_type_missing(container.elem_type)
    return type_proto.HasField("tensor_type") and not type_proto.tensor_type.elem_type
