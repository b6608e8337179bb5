"""Report the differences between the ops, attributes, weights and declarations of two graphs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import TypeGuard

from netclean.differ.interface import diff_internal_ports, pair_ports
from netclean.differ.matching import NodePair, match_nodes
from netclean.differ.sequence_alignment import OptionalPair, pair_items, strip_numbers
from netclean.differ.structural_graph import Node, NodeOutput, StructuralGraph
from netclean.differ.weights import (
    TensorSource,
    annotate_with_values,
    diff_weights,
    has_same_storage_layout,
    is_weight_attribute,
)
from netclean.ir.graph import Graph, Op, OpDescriptor, Port, Weight
from netclean.ir.printer import format_op, format_value, get_display_attributes
from netclean.ir.tensor import StoredTensor, TensorType
from netclean.results import Change
from netclean.util.text import format_count

_MAX_ANCESTOR_COUNT = 256  # for each unmatched op, which keeps the cost linear


class DiffState:
    """The state that the `GraphDiffer` instances of one pair of models share."""

    def __init__(self, function_names: Mapping[str, str]) -> None:
        self.function_names = function_names  # old name to new name, for each matched function
        self.renumbered_count = 0  # the names that changed only in their numbering
        self.has_same_storage_layout = True  # whether all unchanged weights are also stored in the same way


class GraphDiffer:
    """Matches the nodes of two graphs, and reports their differences.

    `is_main` is true for the models' main graphs. For subgraphs, `parent` is the differ of the enclosing graphs.
    """

    def __init__(
        self,
        old: StructuralGraph,
        new: StructuralGraph,
        state: DiffState,
        is_main: bool,
        parent: GraphDiffer | None = None,
    ) -> None:
        self._old = old
        self._new = new
        self._state = state
        self._is_main = is_main
        self._parent = parent
        self._equal_descriptors: set[tuple[OpDescriptor, OpDescriptor]] = set()  # pairs with no attribute change
        self._input_pairs = pair_ports(old.graph.inputs, new.graph.inputs, old.graph, is_main)
        self._output_pairs = pair_ports(old.graph.outputs, new.graph.outputs, old.graph, is_main)
        self._matcher = match_nodes(old, new, list(self._iter_fixed_pairs()))
        self._matches = self._matcher.matches

    def list_changes(self) -> list[Change]:
        """Return all changes, including those in subgraphs. A change outside the main graph names its graph."""
        graph_name = None if self._is_main else self._new.graph.display_name
        changes = [*self._diff_ports(), *self._diff_ops(), *self._diff_weights(), *self._diff_declarations()]
        return [change._replace(graph=change.graph or graph_name) for change in changes]

    def _iter_fixed_pairs(self) -> Iterator[NodePair]:
        """Yield the pairs that need no heuristic: the ports, and the values that the graphs use but do not define."""
        port_nodes = (*self._old.inputs, *self._old.outputs, *self._new.inputs, *self._new.outputs)
        nodes_by_port_id = {id(node.element): node for node in port_nodes}
        for old_port, new_port in (*self._input_pairs, *self._output_pairs):
            if old_port and new_port:
                yield nodes_by_port_id[id(old_port)], nodes_by_port_id[id(new_port)]
        for name, old_node in self._old.external_values.items():
            if new_node := self._new.external_values.get(self._translate_external_name(name)):
                yield old_node, new_node

    def _translate_name(self, old_name: str) -> str:
        """Return the new graph's name for the old value `old_name`, or `old_name` if the value has no match."""
        if old_name not in self._old.definitions:
            return self._translate_external_name(old_name)
        old_node, output_index = self._old.definitions[old_name]
        new_node = self._matches.get(old_node)
        new_names = _get_output_names(new_node) if new_node else ()
        return new_names[output_index] if output_index < len(new_names) else old_name

    def _translate_external_name(self, old_name: str) -> str:
        """Return the new name of a value that an enclosing graph defines, or `old_name` if it has no match."""
        return self._parent._translate_name(old_name) if self._parent else old_name

    def _diff_ports(self) -> Iterator[Change]:
        """Yield the outputs that have a different producer and, outside the main graph, all other port changes."""
        if not self._is_main:
            yield from diff_internal_ports("input", self._input_pairs)
            yield from diff_internal_ports("output", self._output_pairs)
        for old in self._old.outputs:
            new = self._matches.get(old)
            if new and self._has_changed_inputs(old, new):
                assert isinstance(old.element, Port) and isinstance(new.element, Port)
                old_label = self._old.get_label(old.element.value)
                new_label = self._new.get_label(new.element.value)
                detail = "produced by a different op" if old_label == new_label else f'"{old_label}" -> "{new_label}"'
                yield Change("output", "changed", new.name, detail, aspect="inputs")

    def _diff_ops(self) -> Iterator[Change]:
        """Yield the change in op order, then the changed, the removed and the added ops."""
        op_pairs = [(node, self._matches[node]) for node in self._old.ops if node in self._matches]
        if self._old.graph.traits.is_ordered:
            new_indices = [_get_op(new).index for _, new in op_pairs if new.inputs]
            if inversion_count := sum(left > right for left, right in pairwise(new_indices)):
                yield Change("op", "moved", "order", f"differs in {format_count(inversion_count, 'position')}")
        for old, new in op_pairs:
            yield from self._diff_op_pair(old, new)
        for op in map(_get_op, self._matcher.list_unmatched(self._old.ops)):
            yield Change("op", "removed", format_op(op, self._old.labels), op_type=op.descriptor.type)
        for op in map(_get_op, self._matcher.list_unmatched(self._new.ops)):
            yield Change("op", "added", format_op(op, self._new.labels), op_type=op.descriptor.type)

    def _diff_op_pair(self, old: Node, new: Node) -> Iterator[Change]:
        """Yield the changes in a matched op, in its attributes and in its subgraphs."""
        old_op = _get_op(old)
        new_op = _get_op(new)
        if aspect := self._classify_op_change(old, new):
            old_call = format_op(old_op, self._old.labels)
            new_call = format_op(new_op, self._new.labels)
            if old_call != new_call:
                detail = f"-> {new_call}"
            elif aspect == "name":
                detail = f'name: "{old_op.name}" -> "{new_op.name}"'
            else:
                detail = "reads the output of a different op"
            yield Change("op", "changed", old_call, detail, aspect=aspect, op_type=new_op.descriptor.type)
        descriptors = old_op.descriptor, new_op.descriptor
        if descriptors not in self._equal_descriptors:
            attribute_changes = list(self._diff_attributes(old_op, new_op))
            if not attribute_changes:
                self._equal_descriptors.add(descriptors)
            yield from attribute_changes
        if old_op.graphs or new_op.graphs:
            yield from self._diff_subgraphs(old_op, new_op)

    def _classify_op_change(self, old: Node, new: Node) -> str | None:
        """Return the first property that differs between two matched ops: "type", "inputs" or "name", or else None.

        If the names differ only in their numbers, increment `DiffState.renumbered_count` and return None.
        """
        old_op = _get_op(old)
        new_op = _get_op(new)
        if old.kind != new.kind or len(old_op.outputs) != len(new_op.outputs):
            return "type"
        if self._has_changed_inputs(old, new):
            return "inputs"
        if old_op.name == new_op.name and old_op.outputs == new_op.outputs:
            return None
        if any(map(self._is_renamed, (old_op.name, *old_op.outputs), (new_op.name, *new_op.outputs))):
            return "name"
        self._state.renumbered_count += 1
        return None

    def _is_renamed(self, old_name: str, new_name: str) -> bool:
        """Return whether the names differ in more than their numbering.

        An op that is inserted after another op often receives that op's name, so the names of added and removed ops
        do not count.
        """
        if strip_numbers(old_name) == strip_numbers(new_name):
            return False
        return self._unmatched_op_names.isdisjoint((old_name, new_name))

    @cached_property
    def _unmatched_ops(self) -> list[Node]:
        """The removed ops, followed by the added ops."""
        return self._matcher.list_unmatched([*self._old.ops, *self._new.ops])

    @cached_property
    def _unmatched_op_names(self) -> set[str]:
        """The op names and output names of the removed and the added ops."""
        return {name for op in map(_get_op, self._unmatched_ops) for name in (op.name, *op.outputs) if name}

    def _has_changed_inputs(self, old: Node, new: Node) -> bool:
        """Return whether the nodes' inputs differ in a way that the added and removed ops do not explain."""
        if len(old.inputs) != len(new.inputs):
            return True
        return not all(map(self._is_equivalent_input, old.inputs, new.inputs))

    def _is_equivalent_input(self, old: NodeOutput, new: NodeOutput) -> bool:
        """Return whether both inputs derive from the same matched node, directly or through unmatched ops.

        Also return True for same-named graph inputs of which one is unmatched, or if neither has a matched ancestor.
        """
        if self._matcher.is_same_output(old, new):
            return True
        old_producer, _ = old
        new_producer, _ = new
        if old_producer in self._matches and new_producer in self._matches:
            return False
        has_same_name = old_producer.name == new_producer.name
        if has_same_name and isinstance(old_producer.element, Port) and isinstance(new_producer.element, Port):
            return True  # a duplicate of the input was added or removed
        if old_producer.element is None or new_producer.element is None:
            # No other change reports an external value, unless a node that defines its name was added or removed.
            defining_nodes = [node for node in (old_producer, new_producer) if node.element is not None]
            return has_same_name and bool(self._matcher.list_unmatched(defining_nodes))
        expected_ancestors = {self._matches[node] for node in self._get_matched_ancestors(old_producer)}
        actual_ancestors = self._get_matched_ancestors(new_producer)
        if not (expected_ancestors or actual_ancestors):
            return True
        return not expected_ancestors.isdisjoint(actual_ancestors)

    def _get_matched_ancestors(self, node: Node) -> frozenset[Node]:
        """Return the nearest matched nodes from which `node` is computed, or `node` itself if it is matched."""
        if node in self._matches:
            return frozenset([node])
        return self._ancestors_by_op.get(node, frozenset())

    @cached_property
    def _ancestors_by_op(self) -> dict[Node, frozenset[Node]]:
        """The nearest matched ancestors of each unmatched op."""
        ancestors_by_op: dict[Node, frozenset[Node]] = {}
        for node in self._unmatched_ops:
            ancestors: frozenset[Node] = frozenset()
            for producer, _ in node.inputs:
                is_matched = producer in self._matches
                inherited = frozenset([producer]) if is_matched else ancestors_by_op.get(producer, ancestors)
                if len(ancestors) < _MAX_ANCESTOR_COUNT and not inherited <= ancestors:
                    ancestors = ancestors | inherited if ancestors else inherited  # a chain of ops shares one set
            ancestors_by_op[node] = ancestors
        return ancestors_by_op

    def _diff_attributes(self, old: Op, new: Op) -> Iterator[Change]:
        """Yield the changed attributes. An attribute that stores a weight is reported as a weight."""
        old_attributes = get_display_attributes(old)
        new_attributes = get_display_attributes(new)
        for name in {**old_attributes, **new_attributes}:
            old_value = old_attributes.get(name)
            new_value = new_attributes.get(name)
            if isinstance(old_value, StoredTensor) and is_weight_attribute(new_value) and new.outputs:
                yield from self._diff_tensors(self._new.get_label(new.outputs[0]), old_value, new_value)
            elif _are_equal(old_value, new_value) or _is_default_toggled(old, new, name):
                continue
            elif self._is_renumbered_reference(old_value, new_value):
                self._state.renumbered_count += 1
            else:
                detail = (
                    f"{name}: {_format_attribute(old_attributes, name)} -> {_format_attribute(new_attributes, name)}"
                )
                call = format_op(new, self._new.labels)
                yield Change("attribute", "changed", call, detail, aspect=name, op_type=new.descriptor.type)

    def _is_renumbered_reference(self, old_value: object, new_value: object) -> bool:
        """Return whether two unequal attribute values refer to the same function, value or name scope."""
        if _is_name_scope(old_value) and _is_name_scope(new_value):
            return strip_numbers(old_value) == strip_numbers(new_value)
        return _are_equal(self._translate_attribute(old_value), new_value)

    def _translate_attribute(self, value: object) -> object:
        """Return the attribute `value` with each old function name or value name replaced by the new name."""
        if isinstance(value, str):
            return self._state.function_names.get(value) or self._translate_name(value)
        if type(value) is tuple:  # not a NamedTuple
            return tuple(map(self._translate_attribute, value))
        return value

    def _diff_subgraphs(self, old: Op, new: Op) -> Iterator[Change]:
        for old_graph, new_graph in _pair_graphs_by_name(old.graphs, new.graphs):
            if old_graph and new_graph:
                old_structure = StructuralGraph(old_graph, self._old.labels, self._state.function_names)
                new_structure = StructuralGraph(new_graph, self._new.labels, {})
                differ = GraphDiffer(old_structure, new_structure, self._state, is_main=False, parent=self)
                yield from differ.list_changes()
            elif graph := old_graph or new_graph:
                yield Change("graph", "removed" if old_graph else "added", graph.display_name)

    def _diff_weights(self) -> Iterator[Change]:
        for node in self._old.weights:
            old = _get_weight(node)
            if node in self._matches:
                yield from self._diff_weight_pair(old, _get_weight(self._matches[node]))
            else:
                yield Change("weight", "removed", old.name, str(old.tensor), old=old.tensor)
        for new in map(_get_weight, self._matcher.list_unmatched(self._new.weights)):
            yield Change("weight", "added", new.name, str(new.tensor), new=new.tensor)

    def _diff_weight_pair(self, old: Weight, new: Weight) -> Iterator[Change]:
        """Yield the changes in the name and the tensor of a matched weight."""
        if old.name != new.name:
            is_loaded_by_name = not self._new.ops  # as in a file that has only weights
            if is_loaded_by_name or strip_numbers(old.name) != strip_numbers(new.name):
                yield Change("weight", "changed", old.name, f'renamed to "{new.name}"', aspect="name")
            else:
                self._state.renumbered_count += 1
        for change in self._diff_tensors(new.name, old, new):
            yield annotate_with_values(change, old.graph.constants.get(old.value), new.graph.constants.get(new.value))

    def _diff_tensors(self, name: str, old: TensorSource, new: TensorSource) -> Iterator[Change]:
        """Yield the change in the tensor `name`, if any. Record if an unchanged tensor is stored differently."""
        if change := diff_weights(name, old, new):
            yield change
        elif not has_same_storage_layout(old, new):
            self._state.has_same_storage_layout = False

    def _diff_declarations(self) -> Iterator[Change]:
        """Yield the changes in the declared types of intermediate values."""
        old_declarations = [
            declaration._replace(name=self._translate_name(declaration.name))
            for declaration in self._old.graph.declarations
            if self._should_diff_declaration(declaration.name, self._old)
        ]
        new_declarations = [
            declaration
            for declaration in self._new.graph.declarations
            if self._should_diff_declaration(declaration.name, self._new)
        ]
        for old, new in pair_items(old_declarations, new_declarations, attrgetter("name")):
            if old and new:
                if _strip_dim_numbers(old.tensor) != _strip_dim_numbers(new.tensor):
                    detail = f"{old.tensor} -> {new.tensor}"
                    yield Change("declaration", "changed", new.name, detail, old=old.tensor, new=new.tensor)
            elif declaration := old or new:
                yield Change("declaration", "removed" if old else "added", declaration.name, str(declaration.tensor))

    def _should_diff_declaration(self, value_name: str, graph: StructuralGraph) -> bool:
        """Return False if another change covers the value: a weight, an input, or the output of an unmatched op."""
        if value_name not in graph.definitions:
            return True
        node, _ = graph.definitions[value_name]
        return node in self._matches and isinstance(node.element, Op)


def pair_graphs(old: Sequence[Graph], new: Sequence[Graph]) -> list[OptionalPair[Graph]]:
    """Pair two models' top-level graphs: the main graphs, then the others by name, then in numbering order."""
    main_pairs: list[OptionalPair[Graph]] = [(old[0], new[0])] if old and new else []
    old_functions = _sort_by_numbering(old[len(main_pairs) :])
    new_functions = _sort_by_numbering(new[len(main_pairs) :])
    return main_pairs + _pair_graphs_by_name(old_functions, new_functions)


def _sort_by_numbering(graphs: Sequence[Graph]) -> list[Graph]:
    """Sort `graphs` by name, such that "f_9" precedes "f_10"."""
    return sorted(graphs, key=lambda graph: (len(graph.name), graph.name))


def _pair_graphs_by_name(old: Sequence[Graph], new: Sequence[Graph]) -> list[OptionalPair[Graph]]:
    """Pair the graphs by their exact names, and the remaining graphs by their names without numbers."""
    return pair_items(old, new, attrgetter("name"), lambda graph: strip_numbers(graph.name))


def _strip_dim_numbers(tensor: TensorType) -> TensorType:
    """Return `tensor` without the numbers in its dimension names. Tools number unknown dimensions, as in "unk__12"."""
    if tensor.shape is None:
        return tensor
    return tensor._replace(shape=tuple(strip_numbers(dim) if isinstance(dim, str) else dim for dim in tensor.shape))


def _is_name_scope(value: object) -> TypeGuard[str]:
    """Return whether `value` is a string such as "/Linear_3/", which identifies the layer that an op was traced in."""
    return isinstance(value, str) and value.startswith("/") and value.endswith("/")


def _format_attribute(attributes: Mapping[str, object], name: str) -> str:
    return format_value(attributes[name]) if name in attributes else "unset"


def _get_op(node: Node) -> Op:
    assert isinstance(node.element, Op)
    return node.element


def _get_weight(node: Node) -> Weight:
    assert isinstance(node.element, Weight)
    return node.element


def _get_output_names(node: Node) -> Sequence[str]:
    """Return the names of the values that `node` defines."""
    if node.element is None:
        return [node.name]
    return node.element.outputs if isinstance(node.element, Op) else [node.element.value]


def _is_default_toggled(old: Op, new: Op, name: str) -> bool:
    """Return whether one op omits the attribute `name`, and the other sets it to that op's default."""
    values = (old.descriptor.get_attribute(name), new.descriptor.get_attribute(name))
    old_value, new_value = (tuple(value) if isinstance(value, list) else value for value in values)
    is_omitted = name not in old.descriptor.attributes or name not in new.descriptor.attributes
    return is_omitted and old_value is not None and old_value == new_value


def _are_equal(left: object, right: object) -> bool:
    """Return whether two attribute values are equal, treating NaN as equal to NaN."""
    return left == right or (isinstance(left, float | tuple) and repr(left) == repr(right))
