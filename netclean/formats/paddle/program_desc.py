"""Reads a ProgramDesc, Paddle's protobuf program format."""

from collections import ChainMap
from collections.abc import Mapping
from functools import cache

from netclean.errors import CorruptFileError, NetcleanError
from netclean.formats.common.graphs import add_alias_roots, check_graph_depth
from netclean.formats.common.protobuf import open_document
from netclean.formats.paddle import params, sniffing
from netclean.formats.paddle.model import (
    FLATTENED_WEIGHT_PATTERN,
    STACK_TRACE_ATTRIBUTE,
    PaddleModel,
    finalize_interface,
    get_passthrough_outputs,
    get_port_slot,
)
from netclean.formats.paddle.schema import (
    DENSE_TENSOR_TYPE,
    DTYPES,
    SCHEMA,
    SELECTED_ROWS_TYPE,
    UNSAVED_VAR_TYPES,
    decode_attribute,
    decode_tensor_desc,
)
from netclean.ir.graph import Attribute, Declaration, Graph, Op, OpDescriptor, Port, Traits, Weight, walk_ops
from netclean.ir.model import ModelSource
from netclean.ir.tensor import TensorType
from netclean.ops.catalog import Catalog
from netclean.wire.schema import Message, decode_text

_NUMERIC_TYPES = {"bool", "int", "long", "float", "double", "scalar"}
_NUMERIC_LIST_TYPES = {f"{numeric_type}s" for numeric_type in _NUMERIC_TYPES}
# Paddle widens numeric attributes on load, and accepts a reference to a var for any of them.
_COMPATIBLE_ATTRIBUTE_TYPES = {
    **dict.fromkeys(_NUMERIC_TYPES, _NUMERIC_TYPES | {"var"}),
    **dict.fromkeys(_NUMERIC_LIST_TYPES, _NUMERIC_LIST_TYPES | {"var", "vars"}),
    "int": {"bool", "long", "scalar", "var"},
    "ints": {"bools", "longs", "scalars", "var", "vars"},
}
TRAITS = Traits(
    input_field="feed",
    output_field="fetch",
    routine_declaration_pattern=r"(^|[./_])tmp_\d+|_generated_var_\d+",
    routine_weight_pattern=FLATTENED_WEIGHT_PATTERN,
    allows_reassignment=True,
    allows_duplicate_inputs=True,
    has_separate_weight_files=True,
    trace_attribute=STACK_TRACE_ATTRIBUTE,
    compatible_attribute_types=_COMPATIBLE_ATTRIBUTE_TYPES,
    has_named_dims=False,
    validates_arguments=True,
    dtypes=DTYPES,
)
# The values that the quantization attributes have in an op that is not quantized.
_UNQUANTIZED_VALUES = {"quantization_type": "", "enable_int8": False, "mkldnn_data_type": "float32", "Scale_in": 1.0}
_EMPTY_VAR_NAME = "@EMPTY@"
_CONDITION_SLOTS = ("Cond", "Condition")


def read_model(source: ModelSource) -> PaddleModel:
    """Read the ProgramDesc at `source.path`, and the record headers of its params.

    Raise CorruptFileError if the file cannot be parsed, has no blocks or was altered by a text-mode copy.
    """
    content = source.files[source.path]
    if sniffing.has_text_mode_corruption(content.read_range(0, 64)):
        raise CorruptFileError("the file was altered by a text-mode copy or commit; transfer it again in binary mode")
    document = open_document(content, SCHEMA, source.file_type)
    program = document.parse_root()
    if not program.blocks:
        raise CorruptFileError("the program has no blocks")
    model = PaddleModel(source, Catalog("paddle", source.options.ops), document)
    _ProgramDescGraphBuilder(model, program.blocks).populate_model()
    version_code = program.version.version  # major * 10**6 + minor * 1000 + patch
    if version_code >= 10**6:
        model.exporter_release = f"{version_code // 10**6}.{version_code // 1000 % 1000}.{version_code % 1000}"
        model.properties["paddle"] = model.exporter_release
    if entries := program.op_version_map.pair:
        model.version_map_op_types = [decode_text(entry.op_name) for entry in entries]
        model.op_versions = {decode_text(entry.op_name): entry.op_version.version for entry in entries}
    return model


class _ProgramDescGraphBuilder:
    """Converts the flat list of blocks in a ProgramDesc to a main graph with nested subgraphs."""

    def __init__(self, model: PaddleModel, blocks: Message) -> None:
        self._model = model
        self._blocks = blocks
        self._unvisited_indices = set(range(len(blocks)))
        self._descriptor_cache: dict[tuple[object, ...], OpDescriptor] = {}
        self._decode_attribute = cache(decode_attribute)
        self._decode_var_type = cache(_decode_var_type)
        self._sub_block_weights: list[Weight] = []
        self._has_only_dense_weights = True
        self._is_training_program = any(block.forward_block_idx >= 0 for block in blocks)

    def populate_model(self) -> None:
        """Set the model's main graph, and attach its params."""
        model = self._model
        main_graph = self._build_graph(0, ChainMap(), depth=0)
        model.graphs = [main_graph]
        # Paddle's pruning leaves unreachable blocks in the file. The vars that they reference must be preserved.
        for block_index in self._unvisited_indices:
            block = self._blocks[block_index]
            main_graph.roots.update(decode_text(var.name) for var in block.vars)
            for op_desc in block.ops:
                _, argument_names = _flatten_slots([*op_desc.inputs, *op_desc.outputs])
                main_graph.roots.update(argument_names)
            self._sub_block_weights += self._declare_vars(self._create_empty_graph(block_index), block)
        main_graph.roots.update(weight.name for weight in self._sub_block_weights)
        finalize_interface(main_graph)
        if self._has_only_dense_weights:
            params.attach_params(model, self._sub_block_weights)
        else:
            model.notes.append("params file not checked: weights other than dense tensors are not supported")
            model.weights_lock_reason = "the params file has records of an unsupported type, so it cannot be edited"

    def _create_empty_graph(self, block_index: int) -> Graph:
        name = f"block {block_index}" if block_index else ""
        return Graph(name, TRAITS, self._model.source.path, (("blocks", block_index),), "ops")

    def _build_graph(self, block_index: int, parent_scope: ChainMap[str, TensorType], depth: int) -> Graph:
        """Convert a block and the blocks that its ops run. `depth` is the nesting depth, 0 for the main block."""
        block = self._blocks[block_index]
        graph = self._create_empty_graph(block_index)
        check_graph_depth(depth)
        self._unvisited_indices.discard(block_index)
        weights = self._declare_vars(graph, block)
        if block_index:
            self._sub_block_weights += weights
            graph.implicit_values.update(weight.name for weight in weights)
        else:
            graph.weights = weights
        if 0 <= block.forward_block_idx < len(self._blocks):  # a gradient block also sees its forward block's vars
            forward_names = {decode_text(var.name) for var in self._blocks[block.forward_block_idx].vars}
            graph.implicit_values |= forward_names
            parent_scope = parent_scope.new_child(dict.fromkeys(forward_names, TensorType()))
        scope = parent_scope.new_child(graph.types)

        graph.ops = [self._build_op(graph, op_index, op_desc) for op_index, op_desc in enumerate(block.ops)]
        add_alias_roots(graph)
        self._model.collect_stack_traces(graph, "attrs")
        for op in graph.find_ops(lambda descriptor: descriptor.role or _has_reference_attributes(descriptor)):
            if op.descriptor.role in ("input", "output") and depth == 0:
                _add_port(op, scope)
            self._resolve_reference_attributes(op, scope, depth)
        self._model.scopes[graph] = scope
        _add_state_roots(graph, {weight.name for weight in weights})
        return graph

    def _declare_vars(self, graph: Graph, block: Message) -> list[Weight]:
        """Add the types and declarations of the vars in `block` to `graph`, and return the block's weights."""
        weights = []
        types: dict[str, TensorType] = {}
        for var_index, var in enumerate(block.vars):
            name = decode_text(var.name)
            field_path = (*graph.field_path, ("vars", var_index))
            var_type, tensor = self._decode_var_type(var.type)
            if name in types or not (var.persistable or var_type in UNSAVED_VAR_TYPES):
                graph.declarations.append(Declaration(graph, field_path, name, tensor))
            elif var_type not in UNSAVED_VAR_TYPES:
                weights.append(Weight(graph, field_path, name, name, tensor, lambda: None))
                self._has_only_dense_weights &= var_type == DENSE_TENSOR_TYPE
            # Tensor arrays, scopes and readers exist without a producer.
            if var_type not in (DENSE_TENSOR_TYPE, SELECTED_ROWS_TYPE):
                graph.implicit_values.add(name)
            types.setdefault(name, tensor)
        graph.types = types
        return weights

    def _build_op(self, graph: Graph, op_index: int, op_desc: Message) -> Op:
        """Convert an OpDesc. Ops with the same type, slots and attributes share one descriptor."""
        input_slots, inputs = _flatten_slots(op_desc.inputs)
        output_slots, outputs = _flatten_slots(op_desc.outputs)
        encoded_attributes = op_desc.attrs[:]
        key = (op_desc.type, input_slots, output_slots, *encoded_attributes)
        descriptor = self._descriptor_cache.get(key)
        if descriptor is None:
            op_type = decode_text(op_desc.type)
            attributes = list(map(self._decode_attribute, encoded_attributes))
            schema = self._model.catalog.find_schema(op_type)
            if schema and _is_quantized(dict(attributes)):
                schema = schema.untyped
            descriptor = OpDescriptor(op_type, schema, attributes, input_slots, output_slots)
            descriptor.is_pure &= not _has_reference_attributes(descriptor)
            self._descriptor_cache[key] = descriptor
        return graph.create_op(op_index, descriptor, inputs, outputs)

    def _resolve_reference_attributes(self, op: Op, scope: ChainMap[str, TensorType], depth: int) -> None:
        """Add the vars that the attributes of `op` reference to its uses, and the blocks to its subgraphs.

        Raise CorruptFileError for a block index that is out of range.
        """
        block_count = len(self._blocks)
        for attribute_type, value in op.descriptor.attributes.values():
            values = value if isinstance(value, tuple) else (value,)
            if attribute_type in ("var", "vars"):
                op.uses = [*op.uses, *values]
            elif attribute_type in ("graph", "graphs"):
                for block_index in values:
                    if not 0 <= block_index < block_count:
                        raise CorruptFileError(
                            f"{op} references block {block_index}, but the block count is {block_count}"
                        )
                    if block_index in self._unvisited_indices:
                        self._attach_subgraph(op, self._build_graph(block_index, scope, depth + 1))

    def _attach_subgraph(self, op: Op, subgraph: Graph) -> None:
        """Attach `subgraph` to the control-flow `op`, and record the values that cross the block boundary.

        The op's inputs list every var that the block may access. The actual uses are found in the block, so only the
        condition counts as a use by the op itself.
        """
        graph = op.graph
        graph.attach_subgraph(op, subgraph)
        subgraph.is_isolated = False
        local_names = {declaration.name for declaration in subgraph.declarations}
        attributes = op.descriptor.attributes.values()
        names_in_attributes = {*attribute.value for attribute in attributes if attribute.type == "strings"}
        written_outer_names = {*nested_op.outputs for nested_op in walk_ops(subgraph.ops)} - local_names
        subgraph.implicit_values |= local_names & (names_in_attributes | set(op.inputs))
        subgraph.roots |= written_outer_names | names_in_attributes | set(op.outputs)
        is_loop_or_branch = op.descriptor.type in ("while", "conditional_block")
        subgraph.has_known_outputs = is_loop_or_branch and not self._is_training_program
        graph.implicit_values |= written_outer_names - set(op.outputs)
        graph.roots.update(op.inputs, names_in_attributes)
        op.uses = [name for name, slot in zip(op.inputs, op.descriptor.inputs, strict=True) if slot in _CONDITION_SLOTS]


def _add_port(op: Op, scope: Mapping[str, TensorType]) -> None:
    """Add the graph input that a feed `op` declares, or the graph output that a fetch `op` declares."""
    graph = op.graph
    is_input = op.descriptor.role == "input"
    ports = graph.inputs if is_input else graph.outputs
    names = op.outputs[:1] if is_input else op.inputs[:1]
    slot = get_port_slot(op.descriptor)
    for name in names:
        tensor = scope.get(name, TensorType())
        ports.append(Port(graph, op.field_path, name, name, tensor, op, slot, is_copyable=tensor.dtype is not None))
    op.uses = [] if is_input else names


def _add_state_roots(graph: Graph, weight_names: set[str]) -> None:
    """Add the weights and implicit values that ops write to `graph.roots`, because they are persistent state."""
    for op in graph.ops:
        if not weight_names.isdisjoint(op.outputs):
            graph.roots.update(weight_names.intersection(op.outputs) - get_passthrough_outputs(op))
    graph.roots |= graph.implicit_values.intersection([*op.outputs for op in graph.ops])


def _is_quantized(attributes: Mapping[str, Attribute]) -> bool:
    """Return whether an op targets a quantized backend, whose kernels mix integer and floating-point operands."""
    return any(name in attributes and attributes[name].value != value for name, value in _UNQUANTIZED_VALUES.items())


def _has_reference_attributes(descriptor: OpDescriptor) -> bool:
    """Return whether any attribute references a var or a block."""
    return any(attribute.type in ("var", "vars", "graph", "graphs") for attribute in descriptor.attributes.values())


def _flatten_slots(slots: Message) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the parameter name and the var name of each argument in `slots`, as two parallel tuples.

    `slots` are the inputs or outputs of an OpDesc. An omitted var has the name "".
    """
    slot_names = []
    var_names = []
    for slot in slots:
        slot_name = decode_text(slot.parameter)
        for name in slot.arguments[:]:
            slot_names.append(slot_name)
            var_names.append("" if name == _EMPTY_VAR_NAME else decode_text(name))
    return tuple(slot_names), tuple(var_names)


def _decode_var_type(encoded_type: bytes) -> tuple[int, TensorType]:
    """Return the type code and the tensor type in a serialized VarType.

    Raise NetcleanError if `encoded_type` is empty, as in a file from early 2018.
    """
    if not encoded_type:  # the field was an enum in early 2018, which the current schema does not parse
        raise NetcleanError("unsupported VarDesc layout from early 2018, which current Paddle releases cannot load")
    var_type = SCHEMA.parse_message("VarType", encoded_type)
    tensor = decode_tensor_desc(var_type.lod_tensor.tensor) if var_type.HasField("lod_tensor") else TensorType()
    return var_type.type, tensor
