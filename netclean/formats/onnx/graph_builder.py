"""Converts GraphProto and FunctionProto messages to IR graphs."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache

from netclean.formats.common.graphs import check_graph_depth
from netclean.formats.onnx.descriptors import DescriptorCache
from netclean.formats.onnx.opsets import OpsetResolver
from netclean.formats.onnx.schema import DTYPES, SCHEMA, decode_type, is_copyable
from netclean.formats.onnx.tensors import TensorReader
from netclean.ir.graph import Declaration, FieldRef, Graph, Op, OpDescriptor, Port, Traits, Weight, walk_ops
from netclean.ir.model import Model
from netclean.ir.tensor import StoredTensor, TensorType
from netclean.wire.columnar import ColumnReader, iter_column_readers
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.schema import Message, decode_text

type _PendingGraphs = list[tuple[Graph, Message]]  # graphs of one nesting depth whose nodes have not been read

_EAGER_NODE_FIELDS = ("input", "output", "name", "op_type", "attribute")
_STACK_FRAME_PATTERN = re.compile(rb'\.py\(\d+\)|File "[^"\n]*", line \d+')
_STACK_TRACE_KEY = "pkg.torch.onnx.stack_trace"


class GraphBuilder:
    """Builds all graphs of one model, which share the caches of types and descriptors."""

    def __init__(self, model: Model, document: ProtoDocument, ir_version: int) -> None:
        self._model = model
        self._traits = Traits(
            input_field="graph.input",
            output_field="graph.output",
            weights_are_inputs=ir_version < 4,
            keeps_output_slots=True,
            requires_unique_op_names=True,
            rejects_unknown_attributes=True,
            enforces_declared_shapes=True,
            imports_opsets=True,
            supports_cast_edits=True,
            validates_arguments=True,
            dtypes=DTYPES,
        )
        self.tensor_reader = TensorReader(model.source, document)
        self._types: dict[bytes, TensorType] = {}  # by serialized TypeProto
        self._is_copyable = cache(is_copyable)
        self._descriptor_cache = DescriptorCache(document, self.tensor_reader)
        self._copy_as_impure = cache(_copy_as_impure)

    def collect_dtype_codes(self) -> set[int]:
        """Return the `TensorProto.DataType` codes of all tensors and declarations that have been read."""
        declared_codes = {SCHEMA.parse_message("TypeProto", encoded).tensor_type.elem_type for encoded in self._types}
        return self.tensor_reader.dtype_codes | declared_codes

    def build_graph(self, proto: Message, field_path: FieldPath, resolver: OpsetResolver, depth: int = 0) -> Graph:
        """Convert the GraphProto at `field_path`, including its subgraphs. `depth` is its nesting depth."""
        graph = self._create_graph_without_ops(decode_text(proto.name), proto, field_path, resolver)
        self._populate_graphs([(graph, proto)], resolver, depth)
        return graph

    def build_function(self, proto: Message, field_path: FieldPath, resolver: OpsetResolver) -> Graph:
        """Convert the FunctionProto at `field_path`, including its subgraphs."""
        traits = self._traits._replace(requires_unique_op_names=False)
        graph = Graph(f"function {decode_text(proto.name)}", traits, self._model.source.path, field_path, "node")
        graph.is_positional = True
        graph.inputs = _read_function_ports(graph, proto, "input", resolver)
        graph.outputs = _read_function_ports(graph, proto, "output", resolver)
        for index, encoded in enumerate(proto.attribute_proto):
            name, default = self._descriptor_cache.decode_attribute(encoded)
            graph.defaults[name] = default
            # The default of a graph attribute runs in the function's scope, so it can use the function's values.
            for _, default_proto in self._descriptor_cache.subgraph_protos.get(encoded, ()):
                default_path = (*field_path, ("attribute_proto", index))
                default_graph = self.build_graph(default_proto, default_path, resolver, depth=1)
                self._model.inactive_graphs.append(default_graph)
                graph.roots |= collect_used_names(default_graph)
        self._add_declarations(graph, proto)
        self._populate_graphs([(graph, proto)], resolver, depth=0)
        if any(map(_may_run_caller_graph, walk_ops(graph.ops))):  # the caller's graph can use any value
            graph.roots |= {*op.outputs for op in walk_ops(graph.ops)}
        return graph

    def _create_graph_without_ops(
        self, name: str, proto: Message, field_path: FieldPath, resolver: OpsetResolver
    ) -> Graph:
        """Return a graph with the ports, weights and declarations of a GraphProto."""
        graph = Graph(name, self._traits, self._model.source.path, field_path, "node")
        graph.inputs = self._read_ports(graph, proto, "input", resolver)
        graph.outputs = self._read_ports(graph, proto, "output", resolver)
        for index, initializer in enumerate(proto.initializer):
            _add_weight(graph, ("initializer", index), self.tensor_reader.read_tensor(initializer))
        for index, initializer in enumerate(proto.sparse_initializer):
            _add_weight(graph, ("sparse_initializer", index), self.tensor_reader.read_sparse_tensor(initializer))
        if not self._traits.weights_are_inputs:
            for port in graph.inputs:  # a caller can override an initializer that is also an input
                graph.constants.pop(port.value, None)
        for annotation in proto.quantization_annotation:
            graph.roots.add(decode_text(annotation.tensor_name))
            graph.roots.update(decode_text(entry.value) for entry in annotation.quant_parameter_tensor_names)
        self._add_declarations(graph, proto)
        return graph

    def _decode_type(self, encoded: bytes) -> TensorType:
        if encoded not in self._types:
            self._types[encoded] = decode_type(encoded)
        return self._types[encoded]

    def _read_ports(self, graph: Graph, proto: Message, field: str, resolver: OpsetResolver) -> list[Port]:
        """Return the ports in the `field` of a GraphProto, which is "input" or "output"."""
        ports = []
        for index, value_info in enumerate(getattr(proto, field)):
            name = decode_text(value_info.name)
            tensor_type = self._decode_type(value_info.type)
            can_copy = field == "input" or self._is_copyable(value_info.type, resolver.versions.get("", 1))
            field_path = (*graph.field_path, (field, index))
            ports.append(Port(graph, field_path, name, name, tensor_type, is_copyable=can_copy))
        return ports

    def _add_declarations(self, graph: Graph, proto: Message) -> None:
        """Add a declaration to `graph` for each value_info entry of the GraphProto or FunctionProto `proto`."""
        for index, value_info in enumerate(proto.value_info):
            field_path = (*graph.field_path, ("value_info", index))
            tensor_type = self._decode_type(value_info.type)
            graph.declarations.append(Declaration(graph, field_path, decode_text(value_info.name), tensor_type))

    def _populate_graphs(self, graphs: _PendingGraphs, resolver: OpsetResolver, depth: int) -> None:
        """Add the ops to `graphs`, and recursively to their subgraphs.

        All graphs of one nesting depth are read together, so that many small graphs share one `ColumnReader`.
        """
        check_graph_depth(depth)
        subgraphs: _PendingGraphs = []
        for nodes in iter_column_readers(SCHEMA, "Nodes", [proto.node for _, proto in graphs], _EAGER_NODE_FIELDS):
            subgraphs += self._add_ops(graphs, nodes, resolver)
        if subgraphs:
            self._populate_graphs(subgraphs, resolver, depth + 1)
        for subgraph, _ in subgraphs:
            self._propagate_side_effects(subgraph)

    def _propagate_side_effects(self, subgraph: Graph) -> None:
        """Mark the parent op of `subgraph` as impure if `subgraph` contains an impure op."""
        parent_op = subgraph.parent
        if parent_op is None or not parent_op.descriptor.is_pure:
            return
        if not all(descriptor.is_pure for descriptor in subgraph.descriptors):
            parent_op.descriptor = self._copy_as_impure(parent_op.descriptor)
            parent_op.graph.descriptors.add(parent_op.descriptor)

    def _add_ops(self, graphs: _PendingGraphs, nodes: ColumnReader, resolver: OpsetResolver) -> _PendingGraphs:
        """Add each of `nodes` to its graph in `graphs`, and return the subgraphs of those nodes."""
        inputs = nodes.read_repeated_column("input")
        outputs = nodes.read_repeated_column("output")
        names = nodes.read_singular_column("name")
        descriptors = self._descriptor_cache.get_descriptors(nodes, inputs, outputs, resolver)
        ops = []
        for graph_index, rows in nodes.row_ranges:
            graph, _ = graphs[graph_index]
            ops += graph.add_ops(descriptors[rows], inputs[rows], outputs[rows], names[rows])
        if nodes.has_field("doc_string") or nodes.has_field("metadata_props"):
            doc_strings = nodes.read_singular_column("doc_string")
            metadata_column = nodes.read_repeated_column("metadata_props")
            for op, doc_string, metadata in zip(ops, doc_strings, metadata_column, strict=True):
                self._model.debug_info += _iter_stack_traces(op, doc_string, metadata)
        descriptors_with_subgraphs = self._descriptor_cache.descriptors_with_subgraphs
        if descriptors_with_subgraphs.isdisjoint(descriptors):
            return []
        subgraphs: _PendingGraphs = []
        for op, attributes in zip(ops, nodes.read_repeated_column("attribute"), strict=True):
            if op.descriptor in descriptors_with_subgraphs:
                subgraphs += self._attach_subgraphs(op, attributes, resolver)
        return subgraphs

    def _attach_subgraphs(self, op: Op, attributes: Sequence[bytes], resolver: OpsetResolver) -> _PendingGraphs:
        """Attach a graph without ops to `op` for each GraphProto in its serialized `attributes`, and return them."""
        subgraphs = []
        for index, encoded in enumerate(attributes):
            name, _ = self._descriptor_cache.decode_attribute(encoded)
            for path_segment, proto in self._descriptor_cache.subgraph_protos.get(encoded, ()):
                field_path = (*op.field_path, ("attribute", index), path_segment)
                subgraph = self._create_graph_without_ops(name, proto, field_path, resolver)
                subgraph.is_isolated = False
                subgraph.is_positional = True
                subgraph.serialized = encoded
                op.graph.attach_subgraph(op, subgraph)
                subgraphs.append((subgraph, proto))
        return subgraphs


def collect_used_names(graph: Graph) -> set[str]:
    """Return the names of all values that `graph` and its subgraphs consume or return."""
    graphs = graph.list_graphs()
    returned_names = {port.value for nested_graph in graphs for port in nested_graph.outputs}
    return returned_names | {*op.inputs for nested_graph in graphs for op in nested_graph.ops}


def _read_function_ports(graph: Graph, proto: Message, field: str, resolver: OpsetResolver) -> list[Port]:
    """Return the untyped ports in the `field` of a FunctionProto, which is "input" or "output"."""
    has_identity_op = "" in resolver.versions
    return [
        Port(graph, (*graph.field_path, (field, index)), name, name, is_copyable=has_identity_op)
        for index, name in enumerate(map(decode_text, getattr(proto, field)))
    ]


def _add_weight(graph: Graph, path_segment: tuple[str, int], stored: StoredTensor) -> None:
    """Add an initializer to `graph`. `path_segment` is its (field, index) within the GraphProto."""
    name = stored.name
    field_path = (*graph.field_path, path_segment)
    graph.weights.append(Weight(graph, field_path, name, name, stored.tensor, stored.read_data, None, stored.extents))
    if stored.values is not None:
        graph.constants[name] = stored.values


def _copy_as_impure(descriptor: OpDescriptor) -> OpDescriptor:
    impure_descriptor = copy(descriptor)
    impure_descriptor.is_pure = False
    return impure_descriptor


def _may_run_caller_graph(op: Op) -> bool:
    """Return whether `op` may receive a subgraph from the caller of its function, through an attribute reference."""
    accepts_graphs = bool(op.descriptor.schema and op.descriptor.schema.graphs)
    return accepts_graphs and any(attribute.type == "any" for attribute in op.descriptor.attributes.values())


def _iter_stack_traces(op: Op, doc_string: bytes, metadata: Sequence[bytes]) -> Iterator[tuple[FieldRef, bytes]]:
    """Yield the location and text of each Python stack trace in a node's `doc_string` and serialized `metadata`."""
    if doc_string and _STACK_FRAME_PATTERN.search(doc_string):
        yield FieldRef(op.graph, (*op.field_path, ("doc_string", SINGULAR_INDEX))), doc_string
    for index, encoded in enumerate(metadata):
        if _STACK_TRACE_KEY.encode() not in encoded:
            continue
        entry = SCHEMA.parse_message("Pair", encoded)
        if entry.key == _STACK_TRACE_KEY:
            yield FieldRef(op.graph, (*op.field_path, ("metadata_props", index))), entry.value
