"""Reads a PIR program, the JSON format that Paddle 3 saves. `pir_schema` lists the JSON keys."""

from typing import Any

from netclean.errors import CorruptFileError
from netclean.formats.common.graphs import check_graph_depth
from netclean.formats.paddle import params
from netclean.formats.paddle.model import (
    FLATTENED_WEIGHT_PATTERN,
    STACK_TRACE_ATTRIBUTE,
    PaddleModel,
    finalize_interface,
    get_port_slot,
)
from netclean.formats.paddle.pir_schema import decode_attribute, decode_tensor_type, format_value_name
from netclean.formats.paddle.release_table import get_latest_pir_version
from netclean.formats.paddle.schema import DTYPES
from netclean.ir.graph import Graph, Op, OpDescriptor, Port, Traits, Weight
from netclean.ir.model import ModelSource
from netclean.ir.tensor import TensorType
from netclean.ops.catalog import Catalog
from netclean.ops.schema import bind_parameters
from netclean.util import limits
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.json_document import JsonDocument
from netclean.wire.schema import encode_text

_NUMERIC_TYPES = {"bool", "int", "long", "float", "double"}
TRAITS = Traits(
    input_field="data",
    output_field="fetch",
    routine_weight_pattern=FLATTENED_WEIGHT_PATTERN,
    has_numbered_values=True,
    has_separate_weight_files=True,
    has_named_dims=False,
    validates_arguments=True,
    dtypes=DTYPES,
    trace_attribute=STACK_TRACE_ATTRIBUTE,
    # Paddle's op headers declare a scalar of any type as a float, and an int array as longs.
    compatible_attribute_types={**dict.fromkeys(_NUMERIC_TYPES, _NUMERIC_TYPES), "longs": {"intarray"}},
)
_OP_TYPE_PREFIXES_BY_DIALECT = {"0": "builtin.", "1": "", "2": "cf.", "3": "custom_op.", "4": "dist_op."}
_MAIN_BLOCK_FIELD_PATH = (("program", SINGULAR_INDEX), ("regions", 0), ("blocks", 0))


def read_model(source: ModelSource) -> PaddleModel:
    """Read the PIR program at `source.path`, and the record headers of its params.

    Raise CorruptFileError if the JSON is not a valid PIR program.
    """
    document = JsonDocument(source.files[source.path])
    root = document.parse_root()
    model = PaddleModel(source, Catalog("pir", source.options.ops), document)
    try:
        version = max(int(root["base_code"]["version"]), 0)
        main_block = root["program"]["regions"][0]["blocks"][0]
        main_graph = _PirGraphBuilder(model, version).build_graph(main_block, _MAIN_BLOCK_FIELD_PATH, depth=0)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise CorruptFileError(f"the JSON is not a valid PIR program ({type(error).__name__}: {error})") from None
    model.graphs = [main_graph]
    model.pir_version = version
    model.properties["PIR version"] = str(version)
    if version > get_latest_pir_version():
        model.notes.append(
            f"op signatures not checked: PIR version is {version}; the latest supported is {get_latest_pir_version()}"
        )
    finalize_interface(main_graph)
    params.attach_params(model, [])
    return model


class _PirGraphBuilder:
    """Converts the blocks of a parsed PIR program to graphs."""

    def __init__(self, model: PaddleModel, pir_version: int) -> None:
        self._model = model
        self._pir_version = pir_version
        self._descriptor_cache: dict[tuple[object, ...], OpDescriptor] = {}

    def build_graph(self, block: Any, field_path: FieldPath, depth: int) -> Graph:
        """Convert `block` and its nested blocks. `depth` is the nesting depth, which is 0 for the main block."""
        check_graph_depth(depth)
        limits.check_limit(len(block["ops"]), limits.MAX_GRAPH_ENTRIES, "entries in a graph")
        graph = Graph("", TRAITS, self._model.source.path, field_path, "ops")
        graph.is_isolated = depth == 0
        graph.is_positional = depth > 0
        arguments = [*block.get("args", ()), *block.get("kwargs", ())]
        graph.implicit_values = {format_value_name(argument["#"]) for argument in arguments}
        for op_index, raw_op in enumerate(block["ops"]):
            results = raw_op.get("O", [])
            if not isinstance(results, list):  # a parameter op's single result is not wrapped in a list
                results = [results]
            inputs = [format_value_name(operand["%"]) for operand in raw_op.get("I", ())]
            outputs = [format_value_name(result["%"]) for result in results]
            op = graph.create_op(op_index, self._intern_descriptor(raw_op, len(inputs), len(outputs)), inputs, outputs)
            graph.ops.append(op)
            result_types = [decode_tensor_type(result.get("TT")) for result in results]
            graph.types.update(zip(outputs, result_types, strict=True))
            if op.descriptor.role and depth == 0:
                _add_port_or_weight(op, raw_op, result_types[0])
            for region_index, region in enumerate(raw_op.get("regions", ())):
                for block_index, sub_block in enumerate(region["blocks"]):
                    sub_block_path = (*op.field_path, ("regions", region_index), ("blocks", block_index))
                    graph.attach_subgraph(op, self.build_graph(sub_block, sub_block_path, depth + 1))
                    op.graphs[-1].name = f"region {region_index}"
                    op.descriptor.is_pure = False
        self._model.collect_stack_traces(graph, "A")
        return graph

    def _intern_descriptor(self, raw_op: Any, input_count: int, output_count: int) -> OpDescriptor:
        """Return the descriptor of `raw_op`, shared by all ops with the same type, arity and attributes."""
        is_parameter = raw_op["#"] == "p"
        key = (raw_op["#"], input_count, output_count, "" if is_parameter else str(raw_op.get("A")))
        if key not in self._descriptor_cache:
            dialect, _, name = ("0.parameter" if is_parameter else raw_op["#"]).partition(".")
            op_type = _OP_TYPE_PREFIXES_BY_DIALECT.get(dialect, f"{dialect}.") + name
            raw_attributes = [] if is_parameter else raw_op["A"]
            attributes = [(str(entry["N"]), decode_attribute(entry["AT"])) for entry in raw_attributes]
            schema = self._model.catalog.find_schema(op_type, self._pir_version)
            descriptor = OpDescriptor(op_type, schema, attributes, *bind_parameters(schema, input_count, output_count))
            descriptor.has_known_version = self._pir_version <= get_latest_pir_version()
            self._descriptor_cache[key] = descriptor
        return self._descriptor_cache[key]


def _add_port_or_weight(op: Op, raw_op: Any, tensor: TensorType) -> None:
    """Add the input, output or weight that `op` declares to its graph. `tensor` is the type of the op's result."""
    graph = op.graph
    descriptor = op.descriptor
    slot = get_port_slot(descriptor)
    if descriptor.role == "output":
        if op.inputs:
            name = str(descriptor.get_attribute("name"))
            graph.outputs.append(Port(graph, op.field_path, name, op.inputs[0], tensor, op, slot))
        return
    if descriptor.role == "weight":
        name = str(raw_op["A"][3])
        is_persistable = raw_op.get("OA", [True])[0]
    else:
        result_flags = {flag["N"]: decode_attribute(flag["AT"]).value for flag in raw_op.get("OA", ())}
        name = str(descriptor.get_attribute("name"))
        is_persistable = any(result_flags.get("persistable") or ())
    encode_text(name)  # raises UnicodeEncodeError if the JSON escapes produced an unencodable surrogate
    if is_persistable:
        graph.weights.append(Weight(graph, op.field_path, name, op.outputs[0], tensor, lambda: None, op))
    elif descriptor.role == "input":
        graph.inputs.append(Port(graph, op.field_path, name, op.outputs[0], tensor, op, slot))
    op.name = name
