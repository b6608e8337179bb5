"""Converts NodeDef messages to the ops, inputs and weights of an IR graph."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, partial
from typing import Any

from netclean.formats.tensorflow.descriptors import (
    DEVICE_ATTRIBUTE,
    get_called_functions,
    get_colocated_nodes,
    get_declared_dtype,
    has_inconsistent_dtype,
)
from netclean.formats.tensorflow.model import FunctionLibrary, TensorFlowModel
from netclean.formats.tensorflow.schema import ATTRIBUTE_DTYPES, decode_attribute
from netclean.formats.tensorflow.value_names import OutputRanges, ValueNameTable
from netclean.ir.graph import Attribute, Graph, Op, OpDescriptor, Port, Traits, Weight
from netclean.ir.tensor import StoredTensor, TensorType
from netclean.ops.schema import OpSchema, bind_parameters
from netclean.wire.document import ProtoDocument
from netclean.wire.schema import Message, decode_text

TRAITS = Traits(
    is_ordered=False,
    lists_outputs=False,
    enforces_declared_shapes=True,
    validates_arguments=True,
    has_named_dims=False,
    dtypes=ATTRIBUTE_DTYPES,
)
_MAX_OUTPUT_COUNT = 1024  # the limit for an output count that one integer attribute specifies
_SCALAR_PLACEHOLDER_VERSION = 22  # in graphs of older producers, an empty placeholder shape means an unknown shape


class GraphBuilder:
    """Builds one GraphDef and the functions in its `library`, which share descriptors.

    `follows_schemas` is False if the nodes may not conform to TensorFlow's op schemas, and must not be validated.
    """

    def __init__(
        self,
        model: TensorFlowModel,
        document: ProtoDocument,
        library: FunctionLibrary,
        producer_version: int,
        follows_schemas: bool,
    ) -> None:
        self._model = model
        self._library = library
        self._producer_version = producer_version
        self._follows_schemas = follows_schemas
        self._decode_attribute = cache(partial(decode_attribute, document))
        self._descriptors: dict[tuple[object, ...], OpDescriptor] = {}
        self._output_ranges: dict[OpDescriptor, OutputRanges | None] = {}  # None if the outputs are unknown
        self._resize_outputs = cache(_resize_outputs)

    def add_nodes(
        self, graph: Graph, nodes: Message, external_references: Iterable[str], is_function: bool
    ) -> ValueNameTable:
        """Add an op to `graph` for each of `nodes`, and return the graph's name table.

        `external_references` are the tensor names that are used other than as node inputs, for example in a signature.
        """
        descriptors = self._descriptors
        append_op = graph.ops.append
        raw_inputs: dict[Op, list[str]] = {}
        for index, node in enumerate(nodes):
            inputs = node.input[:]
            has_control_inputs = "^" in "".join(map(decode_text, inputs))
            data_inputs = inputs
            if has_control_inputs:
                data_inputs = [name for name in map(decode_text, inputs) if name[:1] != "^"]
            key = (node.op, node.device, len(data_inputs), *node.attr[:])
            descriptor = descriptors.get(key) or self._create_descriptor(key)
            op = graph.create_op(index, descriptor, data_inputs, (), node.name)
            append_op(op)
            if has_control_inputs:
                raw_inputs[op] = list(map(decode_text, inputs))

        name_table = ValueNameTable(graph, self._output_ranges, external_references, is_function)
        self._model.name_tables[graph] = name_table
        self._model.libraries[graph] = self._library
        self._model.raw_inputs.update(raw_inputs)
        for op, inputs in raw_inputs.items():
            op.uses = [*op.inputs, *(name_table.resolve_node(name[1:]) for name in inputs if name.startswith("^"))]
        for op in graph.find_ops(lambda descriptor: self._output_ranges[descriptor] is None):
            op.descriptor = self._resize_outputs(op.descriptor, len(op.outputs))
            graph.descriptors.add(op.descriptor)
        for op in graph.find_ops(_needs_registration):
            self._register_op(op, name_table)
        return name_table

    def _create_descriptor(self, key: tuple[Any, ...]) -> OpDescriptor:
        """Create and cache the descriptor for `key`: the op type, device, data input count and raw attributes."""
        raw_op_type, raw_device, input_count, *encoded_attributes = key
        op_type = decode_text(raw_op_type)
        attributes = list(map(self._decode_attribute, encoded_attributes))
        if raw_device:
            attributes.append((DEVICE_ATTRIBUTE, Attribute("string", decode_text(raw_device))))
        function = self._library.get(op_type)
        schema = self._model.catalog.find_schema(op_type) or (function.schema if function else None)
        descriptor = OpDescriptor(op_type, schema, attributes, (), ("",))
        self._descriptors[key] = descriptor

        operand_counts = _read_operand_counts(descriptor, schema) if schema else {}
        descriptor.inputs, _ = bind_parameters(schema, input_count, 0, operand_counts)
        is_oversized = schema is not None and _has_too_many_outputs(descriptor, schema)
        can_validate = self._follows_schemas and not is_oversized
        descriptor.has_known_version = can_validate and all(attribute.type != "any" for _, attribute in attributes)
        output_ranges = _compute_output_ranges(schema, operand_counts) if schema and can_validate else None
        self._output_ranges[descriptor] = output_ranges
        if output_ranges is not None:
            descriptor.outputs = tuple(parameter for parameter, indices in output_ranges.items() for _ in indices)
        descriptor.is_pure &= bool(output_ranges)
        descriptor.is_standard = schema is not None and op_type not in self._model.source.options.ops

        is_direct_call = function is not None and schema is function.schema
        callee_names = {"": op_type} if is_direct_call else get_called_functions(descriptor)
        descriptor.functions = {
            attribute: self._library[name].graph for attribute, name in callee_names.items() if name in self._library
        }
        return descriptor

    def _register_op(self, op: Op, name_table: ValueNameTable) -> None:
        """Record in the graph the input port or weight that `op` defines, its colocated nodes and its output shapes."""
        graph = op.graph
        descriptor = op.descriptor
        if descriptor.role == "input" and not name_table.is_function:
            tensor_type = self._get_placeholder_type(descriptor)
            graph.inputs.append(Port(graph, op.field_path, op.name, op.outputs[0], tensor_type, op))
        elif descriptor.role == "weight":
            _add_weight(op)
        if "_class" in descriptor.attributes:
            colocated_nodes = get_colocated_nodes(descriptor).values()
            graph.roots.update(name_table.resolve_node(name) for name in colocated_nodes if name != op.name)
        shapes = descriptor.attributes.get("_output_shapes")
        if shapes is None or shapes.type != "shapes":
            return
        if not descriptor.role and self._output_ranges.get(descriptor):
            graph.types.update((name, shape) for name, shape in zip(op.outputs, shapes.value, strict=False) if name)

    def _get_placeholder_type(self, descriptor: OpDescriptor) -> TensorType:
        """Return a placeholder's declared type. In a graph from an old producer, an empty shape means unknown."""
        dtype = get_declared_dtype(descriptor)
        shape_attribute = descriptor.get_attribute("shape")
        if not isinstance(shape_attribute, TensorType):
            return TensorType(dtype)
        if not shape_attribute.shape and self._producer_version < _SCALAR_PLACEHOLDER_VERSION:
            return TensorType(dtype)
        return TensorType(dtype, shape_attribute.shape)


def _needs_registration(descriptor: OpDescriptor) -> bool:
    """Return whether `GraphBuilder._register_op` has anything to record for the op."""
    return bool(descriptor.role) or "_class" in descriptor.attributes or "_output_shapes" in descriptor.attributes


def _add_weight(op: Op) -> None:
    """Add the value of a constant op to the weights of its graph. An inconsistent dtype is recorded as unknown."""
    stored = op.descriptor.get_attribute("value")
    if not isinstance(stored, StoredTensor):
        return
    graph = op.graph
    value_name = op.outputs[0]
    tensor_type = stored.tensor._replace(dtype=None) if has_inconsistent_dtype(op.descriptor) else stored.tensor
    weight = Weight(graph, op.field_path, op.name, value_name, tensor_type, stored.read_data, op, stored.extents)
    graph.weights.append(weight)
    if stored.values is not None:
        graph.constants[value_name] = stored.values


def _resize_outputs(descriptor: OpDescriptor, output_count: int) -> OpDescriptor:
    """Return a copy of `descriptor` with `output_count` unnamed outputs, or `descriptor` itself for at most one.

    This is for an op whose outputs are known only from their uses.
    """
    if output_count > 1:
        descriptor = copy(descriptor)
        descriptor.outputs = ("",) * output_count
    return descriptor


def _read_operand_counts(descriptor: OpDescriptor, schema: OpSchema) -> dict[str, int]:
    """Return the value of each attribute that specifies the length of a list of inputs or outputs."""
    counts = {}
    for parameter in (*(schema.inputs or ()), *(schema.outputs or ())):
        count = descriptor.get_attribute_count(parameter.count_attribute)
        if count is not None:
            counts[parameter.count_attribute] = count
    return counts


def _has_too_many_outputs(descriptor: OpDescriptor, schema: OpSchema) -> bool:
    """Return whether an attribute of the op specifies an output count above `_MAX_OUTPUT_COUNT`."""
    counts = (descriptor.get_attribute(parameter.count_attribute) for parameter in schema.outputs or ())
    return any(isinstance(count, int) and count > _MAX_OUTPUT_COUNT for count in counts)


def _compute_output_ranges(schema: OpSchema, operand_counts: Mapping[str, int]) -> OutputRanges | None:
    """Return the output indices of each non-empty output parameter, or None if any count is unknown."""
    if schema.outputs is None:
        return None
    output_ranges = {}
    start_index = 0
    for parameter in schema.outputs:
        is_singular = parameter.min_count == parameter.max_count
        count = 1 if is_singular else operand_counts.get(parameter.count_attribute, -1)
        if count < 0:
            return None
        if count:
            output_ranges[parameter.name] = range(start_index, start_index + count)
        start_index += count
    return output_ranges
