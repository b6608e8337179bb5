"""Converts the FunctionDef messages in a graph's library to IR graphs."""

from collections.abc import Sequence
from typing import Any

from netclean.errors import CorruptFileError
from netclean.formats.tensorflow.graph_builder import TRAITS, GraphBuilder
from netclean.formats.tensorflow.model import LibraryFunction, TensorFlowModel
from netclean.formats.tensorflow.schema import ATTRIBUTE_DTYPES, decode_attribute
from netclean.ir.graph import FieldRef, Graph, Port
from netclean.ir.tensor import TensorType
from netclean.ops.schema import OpSchema
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.schema import Message, decode_text

# The recorded shape of a handle is ignored, because it may be the shape of the referenced value.
_HANDLE_DTYPES = ("resource", "variant")


def declare_function(
    model: TensorFlowModel, document: ProtoDocument, proto: Message, field_path: FieldPath
) -> LibraryFunction:
    """Return a function that has its schema and inputs, but no ops or outputs.

    Functions call each other, so all of them must be declared before `read_function_body` is called for any.
    """
    graph = Graph(f"function {decode_text(proto.signature.name)}", TRAITS, model.source.path, field_path, "node_def")
    graph.is_positional = True
    graph.allows_duplicate_ports = True
    graph.has_known_outputs = False
    input_shapes = _read_input_shapes(document, proto)
    for index, argument in enumerate(proto.signature.input_arg):
        name = decode_text(argument.name)
        dtype = ATTRIBUTE_DTYPES.get(argument.type)
        shape = input_shapes[index].shape if index < len(input_shapes) and dtype not in _HANDLE_DTYPES else None
        argument_path = (*field_path, ("signature", SINGULAR_INDEX), ("input_arg", index))
        graph.inputs.append(Port(graph, argument_path, name, name, TensorType(dtype, shape)))
    return LibraryFunction(graph, _build_call_schema(proto.signature))


def read_function_body(model: TensorFlowModel, builder: GraphBuilder, proto: Message, graph: Graph) -> None:
    """Add the ops and outputs of a FunctionDef to `graph`, which `declare_function` created."""
    returns = {decode_text(entry.key): (index, decode_text(entry.value)) for index, entry in enumerate(proto.ret)}
    returned_tensors = [tensor_name for _, tensor_name in returns.values()]
    name_table = builder.add_nodes(graph, proto.node_def, returned_tensors, is_function=True)
    for output_index, argument in enumerate(proto.signature.output_arg):
        name = decode_text(argument.name)
        if name in returns:
            return_index, tensor_name = returns[name]
            return_path = (*graph.field_path, ("ret", return_index))
            tensor_type = TensorType(ATTRIBUTE_DTYPES.get(argument.type))
            graph.outputs.append(Port(graph, return_path, name, name_table.resolve_tensor(tensor_name), tensor_type))
        else:
            graph.is_partial = True
            argument_path = (*graph.field_path, ("signature", SINGULAR_INDEX), ("output_arg", output_index))
            model.unreturned_outputs.append((FieldRef(graph, argument_path), name))


def _read_input_shapes(document: ProtoDocument, proto: Message) -> Sequence[TensorType]:
    """Return the shapes in the `_input_shapes` attribute of a FunctionDef, if it has one."""
    attributes = dict(decode_attribute(document, encoded) for encoded in proto.attr)
    shapes = attributes.get("_input_shapes")
    return shapes.value if shapes and shapes.type == "shapes" else ()


def _build_call_schema(signature: Message) -> OpSchema:
    """Return the schema of a node whose op type is the name of the function with `signature`, an OpDef.

    Raise CorruptFileError if a parameter name is invalid.
    """
    inputs = " ".join(map(_format_parameter, signature.input_arg))
    outputs = " ".join(map(_format_parameter, signature.output_arg))
    raw_schema: dict[str, Any] = {"inputs": inputs, "outputs": outputs, "effects": True}
    is_variadic = "*" in inputs or "*" in outputs
    if not is_variadic:
        raw_schema["shape"] = {"rule": "call_function"}
    try:
        return OpSchema("", raw_schema)
    except ValueError:
        message = f'function "{decode_text(signature.name)}" has an invalid parameter name'
        raise CorruptFileError(message) from None


def _format_parameter(argument: Message) -> str:
    """Return an ArgDef in the catalog's notation: "NAME", or "NAME*COUNT_ATTRIBUTE" for a list."""
    name = decode_text(argument.name)
    count_attribute = decode_text(argument.number_attr or argument.type_list_attr)
    return f"{name}*{count_attribute}" if count_attribute else name
