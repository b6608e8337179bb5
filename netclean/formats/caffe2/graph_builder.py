"""Convert the NetDefs of one file to graphs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from pathlib import Path

from netclean.formats.caffe2.descriptors import Caffe2Descriptor, DescriptorCache
from netclean.formats.caffe2.schema import DTYPES, SCHEMA
from netclean.formats.caffe2.weights import collect_weights
from netclean.formats.common.graphs import add_alias_roots, check_graph_depth
from netclean.ir.graph import FieldRef, Graph, Op, OpDescriptor, Port, Traits, find_ops, walk_ops
from netclean.ops.catalog import Catalog
from netclean.wire.columnar import ColumnReader, iter_column_readers
from netclean.wire.document import ProtoDocument
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.schema import Message, decode_text
lazy from netclean.wire.text_to_binary import convert_text_to_binary

TRAITS = Traits(
    input_field="external_input",
    output_field="external_output",
    allows_reassignment=True,
    has_untyped_inputs=True,
    weights_are_inputs=True,
    allows_duplicate_inputs=True,
    validates_arguments=True,
    dtypes=DTYPES,
)

_INIT_FILE_STEM = re.compile(r"(?:(?<![A-Za-z])(?:init|INIT)|Init)(?![a-z])")
_HANDLE_NAME = re.compile(r"blobs_?queue|db_?reader", re.IGNORECASE)  # the names in a training input pipeline
# The ops whose subnets can access the blobs of the enclosing workspace.
_SHARED_WORKSPACE_OPS = {"If", "AsyncIf", "While", "ONNXWhile", "RecurrentNetwork"}
_EAGER_FIELDS = ("input", "output", "name", "type", "arg")


class GraphBuilder:
    """Builds the graphs of the file at `path`.

    `graph_cache` persists between fix iterations, so that the ops of an unchanged net are not built again.
    """

    def __init__(
        self, path: Path, document: ProtoDocument, catalog: Catalog, graph_cache: dict[object, Graph] | None
    ) -> None:
        self._path = path
        self._document = document
        self._graph_cache = graph_cache
        self._descriptor_cache = DescriptorCache(document, catalog)
        self._pending_subgraphs: list[Graph] = []  # those that `_resolve_shared_blobs` has not yet processed
        self._captured_names: dict[Graph, set[str]] = {}  # the declared inputs that come from the enclosing workspace
        self.debug_info: list[tuple[FieldRef, bytes]] = []

    def build_graph(self, net: Message, field_path: FieldPath) -> Graph:
        """Return the graph of the top-level NetDef `net` at `field_path`, with weights if it is an init net."""
        graph = self._convert_net(net, field_path, depth=0)
        self._resolve_shared_blobs()
        if _is_self_contained(graph):
            graph.weights = collect_weights(graph)
        is_init_net = bool(graph.weights or _INIT_FILE_STEM.search(self._path.stem))
        has_gradient_ops = any(descriptor.type.endswith("Gradient") for descriptor in graph.descriptors)
        graph.is_inference_graph = not is_init_net and not has_gradient_ops
        graph.has_known_outputs = bool(graph.outputs) and not is_init_net  # another net reads an init net's blobs
        graph.handles = {port.value for port in graph.inputs if _HANDLE_NAME.search(port.value)}
        for argument in net.arg:  # any string in a net's arguments may name a blob
            graph.roots.update(decode_text(name) for name in (argument.s, *argument.strings) if name)
        _mark_uncopyable_outputs(graph)
        return graph

    def _convert_net(self, net: Message, field_path: FieldPath, depth: int) -> Graph:
        """Return a graph with the ports, ops and subgraphs of `net`, which is nested in `depth` other nets.

        The ops of a top-level net are taken from the graph cache if possible. If the builder has a cache, the external
        inputs and outputs of such a `net` are cleared.
        """
        check_graph_depth(depth)
        graph = Graph(decode_text(net.name), TRAITS, self._path, field_path, "op")
        graph.inputs = _build_ports(graph, net, "external_input")
        graph.outputs = _build_ports(graph, net, "external_output")
        if depth or self._graph_cache is None:
            self._build_ops(graph, net, depth)
            return graph
        del net.external_input[:], net.external_output[:]  # the ops do not depend on them
        cache_key = (self._path, field_path, net.SerializeToString())
        initial_debug_info_count = len(self.debug_info)
        if cached_graph := self._graph_cache.pop(cache_key, None):
            graph.ops = cached_graph.ops
            graph.descriptors = cached_graph.descriptors
            for op in graph.ops:
                op.graph = graph
        else:
            self._build_ops(graph, net, depth)
        # A cache hit restores only the ops, so a net with any other derived state is not cached.
        has_subnets = not graph.descriptors.isdisjoint(self._descriptor_cache.subnet_arguments)
        has_debug_info = len(self.debug_info) != initial_debug_info_count
        if not (has_subnets or has_debug_info or graph.roots):
            self._graph_cache[cache_key] = graph
        return graph

    def _build_ops(self, graph: Graph, net: Message, depth: int) -> None:
        """Add the ops of `net` to `graph`, with their control inputs and subgraphs."""
        control_inputs: list[Sequence[str]] = []
        for reader in iter_column_readers(SCHEMA, "Operators", [net.op], _EAGER_FIELDS):
            self._add_op_batch(graph, reader, net.device_option)
            control_inputs += reader.read_repeated_column("control_input")
        if any(control_inputs):
            _add_control_inputs(graph, control_inputs)
        add_alias_roots(graph)
        for op in graph.find_ops(lambda descriptor: descriptor in self._descriptor_cache.subnet_arguments):
            self._build_subgraphs(op, depth + 1)

    def _add_op_batch(self, graph: Graph, reader: ColumnReader, net_device: bytes) -> None:
        """Add the ops in `reader` to `graph`. `net_device` is the encoded DeviceOption of their net."""
        inputs = reader.read_repeated_column("input")
        outputs = reader.read_repeated_column("output")
        devices: Iterable[tuple[bytes | None, bytes]] = repeat((None, net_device))
        if reader.has_field("device_option"):
            op_devices = reader.read_repeated_column("device_option")
            devices = [(values[-1] if values else None, net_device) for values in op_devices]
        op_types = reader.read_singular_column("type")
        arguments = reader.read_repeated_column("arg")
        keys = zip(op_types, map(len, inputs), map(len, outputs), arguments, devices, strict=False)
        get_cached_descriptor = self._descriptor_cache.descriptors.get
        descriptors = [get_cached_descriptor(key) or self._descriptor_cache.add_descriptor(key) for key in keys]
        ops = graph.add_ops(descriptors, inputs, outputs, reader.read_singular_column("name"))
        if reader.has_field("debug_info"):
            for op, text in zip(ops, reader.read_singular_column("debug_info"), strict=True):
                if text:
                    self.debug_info.append((FieldRef(graph, (*op.field_path, ("debug_info", SINGULAR_INDEX))), text))

    def _build_subgraphs(self, op: Op, depth: int) -> None:
        """Attach a subgraph to `op` for each net in its arguments."""
        for index, argument in enumerate(self._descriptor_cache.subnet_arguments[op.descriptor]):
            argument_path = (*op.field_path, ("arg", index))
            for net, net_path in self._iter_subnets(op, argument, argument_path):
                subgraph = self._convert_net(net, net_path, depth)
                subgraph.name = decode_text(argument.name)
                subgraph.has_known_outputs = False
                subgraph.is_read_only = net_path == argument_path  # no field path leads into a string
                op.graph.attach_subgraph(op, subgraph)
                subgraph.outputs = [port._replace(is_copyable=False) for port in subgraph.outputs]
                self._bind_subgraph(op, subgraph)

    def _iter_subnets(self, op: Op, argument: Message, argument_path: FieldPath) -> Iterator[tuple[Message, FieldPath]]:
        """Yield each NetDef in `argument` with its field path. A net in a text string has `argument_path` itself."""
        for index, net in enumerate(argument.nets):
            yield net, (*argument_path, ("nets", index))
        schema = op.descriptor.schema
        if argument.HasField("n"):
            yield argument.n, (*argument_path, ("n", SINGULAR_INDEX))
        elif schema and decode_text(argument.name) in schema.graphs:
            text = bytes(self._document.get_payload(argument, "s"))
            if text:
                yield SCHEMA.parse_message("NetDef", convert_text_to_binary(text, SCHEMA, "NetDef")), argument_path

    def _bind_subgraph(self, op: Op, subgraph: Graph) -> None:
        """Record which blobs of `subgraph` its parent `op` supplies, and which come from the enclosing workspace."""
        op_type = op.descriptor.type
        used_names = {*subgraph_op.uses for subgraph_op in walk_ops(subgraph.ops)}
        declared_names = [port.value for port in subgraph.inputs]
        is_positional = op_type not in ("If", "AsyncIf", "While", "Do")
        subgraph.is_positional = is_positional
        subgraph.allows_duplicate_ports = is_positional
        if op_type != "Do":
            op.graph.roots.update(used_names, declared_names, _collect_written_names(subgraph))
        if op_type == "RecurrentNetwork" and subgraph.name == "backward_step_net":  # only the gradient op runs it
            subgraph.implicit_values = used_names
            return
        supplied_names = _find_supplied_names(op, declared_names, used_names)
        if not declared_names:
            subgraph.implicit_values = supplied_names
            subgraph.is_isolated = op_type not in _SHARED_WORKSPACE_OPS
        elif op_type in _SHARED_WORKSPACE_OPS:
            local_names = supplied_names | _collect_written_names(subgraph)
            self._captured_names[subgraph] = used_names.intersection(declared_names) - local_names
        if op_type != "Do":
            self._pending_subgraphs.append(subgraph)

    def _resolve_shared_blobs(self) -> None:
        """Let each subgraph read the blobs that another one writes, which the enclosing net does not declare."""
        written_names = {subgraph: {*op.outputs for op in subgraph.ops} for subgraph in self._pending_subgraphs}
        producer_counts = Counter(name for names in written_names.values() for name in names)
        for subgraph in self._pending_subgraphs:
            local_names = written_names[subgraph]
            input_names = {*op.inputs for op in subgraph.ops}
            shared_names = {name for name in input_names if producer_counts[name] > int(name in local_names)}
            if not subgraph.is_isolated:
                subgraph.implicit_values |= shared_names
            elif subgraph.parent:
                captured_names = self._captured_names.get(subgraph, set()) - shared_names
                subgraph.parent.uses = [*subgraph.parent.uses, *sorted(captured_names)]
        self._pending_subgraphs.clear()


def _build_ports(graph: Graph, net: Message, field_name: str) -> list[Port]:
    """Return a port for each name in `field_name` of `net`, which is "external_input" or "external_output"."""
    names = map(decode_text, getattr(net, field_name))
    return [Port(graph, (*graph.field_path, (field_name, index)), name, name) for index, name in enumerate(names)]


def _find_supplied_names(op: Op, declared_names: list[str], used_names: set[str]) -> set[str]:
    """Return the blobs that `op` creates for a subnet with the inputs `declared_names`, which reads `used_names`.

    For an op type whose subnet interface is unknown, return all `used_names`.
    """
    descriptor = op.descriptor
    if descriptor.type == "ONNXWhile":
        return set(declared_names[: max(len(op.inputs), 2)])
    if descriptor.type == "RecurrentNetwork":
        link_names = descriptor.get_attribute("link_internal", ())
        if isinstance(link_names, tuple):
            return {*link_names, descriptor.get_attribute("timestep", "timestep")}
    if descriptor.type == "Do" and not descriptor.get_attribute("reuse_workspace"):
        inner_blobs = descriptor.get_attribute("inner_blobs")
        if isinstance(inner_blobs, tuple):
            return set(inner_blobs)
    return set() if descriptor.type in _SHARED_WORKSPACE_OPS else used_names


def _mark_uncopyable_outputs(graph: Graph) -> None:
    """Mark each output of `graph` that a Copy op cannot duplicate. Do nothing unless two outputs have the same value.

    Copy accepts only a tensor on the net's device.
    """
    if len({port.value for port in graph.outputs}) == len(graph.outputs):
        return
    uncopyable_names = {*op.outputs for op in find_ops(graph.list_graphs(), _has_uncopyable_outputs)}
    graph.outputs = [port._replace(is_copyable=port.value not in uncopyable_names) for port in graph.outputs]


def _has_uncopyable_outputs(descriptor: OpDescriptor) -> bool:
    """Return whether the op's outputs may be non-tensors, or its own device option selects a non-CPU device."""
    if descriptor.schema and descriptor.schema.is_opaque:
        return True
    return isinstance(descriptor, Caffe2Descriptor) and descriptor.is_off_cpu


def _add_control_inputs(graph: Graph, control_inputs: Sequence[Sequence[str | bytes]]) -> None:
    """Add each op's `control_inputs` to its uses. Like the runtime, ignore a name that no earlier op writes."""
    written_names: set[str] = set()
    for op, raw_names in zip(graph.ops, control_inputs, strict=True):
        names = list(map(decode_text, raw_names))
        graph.roots.update(names)
        if dependencies := [name for name in names if name in written_names]:
            op.uses = [*op.inputs, *dependencies]
        written_names.update(op.outputs)


def _collect_written_names(graph: Graph) -> set[str]:
    """Return the outputs of all ops in `graph` and its subgraphs."""
    return {name for op in walk_ops(graph.ops) for name in op.outputs}


def _is_self_contained(graph: Graph) -> bool:
    """Return whether `graph` has no inputs and produces every blob that it reads, as an init net does."""
    if graph.inputs or not graph.ops or graph.ops[0].inputs:
        return False
    return _collect_written_names(graph).issuperset(name for op in graph.ops for name in op.uses)
