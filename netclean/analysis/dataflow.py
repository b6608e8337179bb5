"""Use-def analysis: resolve each name that a graph reads to its definition."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from netclean.ir.graph import Declaration, Graph, Op, Port, Weight, find_ops, walk_ops
lazy from netclean.analysis.topological_sort import (
    add_hazard_dependencies,
    build_data_dependencies,
    find_cycles,
    sort_topologically,
)

RESERVED_INPUT_SUFFIX = "_unused"
_RESERVED_INPUT_PATTERN = re.compile(rf"(.+){RESERVED_INPUT_SUFFIX}(?:_\d+)?")


class UnresolvedUse(NamedTuple):
    """A use of `name` that no definition precedes."""

    name: str
    op: Op  # the op of the analyzed graph that depends on `name`
    consumer: Op  # the op that reads `name`: `op` itself, or an op in one of its subgraphs


class Dataflow:
    """The definitions and uses of the names in `graph`. `enclosing_scopes` has the names of each enclosing graph.

    One pass over the ops finds the unresolved uses. Cycles and a new op order are computed only if there are any.
    """

    def __init__(self, graph: Graph, enclosing_scopes: tuple[set[str], ...] = ()) -> None:
        self.graph = graph
        # The names that each op reads, by op index, including those that its subgraphs capture.
        self.uses: list[Sequence[str]] = list(map(attrgetter("uses"), graph.ops))
        self.subgraph_dataflows: list[Dataflow] = []
        self.undefined_uses: list[UnresolvedUse] = []
        self.forward_references: list[UnresolvedUse] = []  # uses whose producer is a later op
        self.cycles: list[list[Op]] = []
        self.sorted_ops: list[Op] | None = graph.ops  # a valid execution order; None if none exists or it is ambiguous
        self.captured_names: dict[str, Op | None] = {}  # the names read from enclosing scopes, with the first consumer
        self.captured_outputs: list[Port] = []  # the outputs that an enclosing scope defines
        self.dangling_outputs: list[Port] = []  # the outputs that nothing defines
        sources: Sequence[Port | Weight] = (
            graph.inputs if graph.traits.has_untyped_inputs else [*graph.inputs, *graph.weights]
        )
        # The names that are defined before the first op. "" is an omitted optional input.
        self.initial_names = {"", *graph.implicit_values, *[source.value for source in sources if source.op is None]}
        self.defined_names = set(self.initial_names)
        self._enclosing_scopes = () if graph.is_isolated else enclosing_scopes

        if unresolved_uses := self._walk_ops():
            self._classify_uses(unresolved_uses)
        for port in graph.outputs:
            if port.value not in self.defined_names:
                self._classify_undefined_output(port)
        written_names = self.defined_names - self.initial_names if self._enclosing_scopes else set()
        overlapping_scopes = filterfalse(written_names.isdisjoint, self._enclosing_scopes)
        self.shadowed_names = [*(scope & written_names) for scope in overlapping_scopes]

    def _classify_undefined_output(self, port: Port) -> None:
        """Add `port` to `captured_outputs` or to `dangling_outputs`."""
        if self._is_in_enclosing_scope(port.value):
            self.captured_outputs.append(port)
            self.captured_names[port.value] = port.op
        else:
            self.dangling_outputs.append(port)

    def _is_in_enclosing_scope(self, name: str) -> bool:
        return any(name in scope for scope in self._enclosing_scopes)

    def _walk_ops(self) -> list[UnresolvedUse]:
        """Define each op's outputs in file order, analyze its subgraphs, and return the unresolved uses."""
        unresolved_uses: list[UnresolvedUse] = []
        defined_names = self.defined_names
        are_defined = defined_names.issuperset
        define_names = defined_names.update
        nested_consumers: dict[tuple[Op, str], Op | None] = {}
        for op, uses in zip(self.graph.ops, self.uses, strict=True):
            if op.graphs:
                for graph in op.graphs:
                    dataflow = Dataflow(graph, (*self._enclosing_scopes, defined_names))
                    self.subgraph_dataflows.append(dataflow)
                    captured_names = dataflow.captured_names
                    nested_consumers.update(((op, name), consumer) for name, consumer in captured_names.items())
                    uses = self.uses[op.index] = [*uses, *captured_names]
            if not are_defined(uses):
                unresolved_uses += [
                    UnresolvedUse(name, op, nested_consumers.get((op, name)) or op)
                    for name in dict.fromkeys(uses)
                    if name not in defined_names
                ]
            define_names(op.outputs)
        return unresolved_uses

    def _classify_uses(self, unresolved_uses: list[UnresolvedUse]) -> None:
        """Record each use as a forward reference, a captured name or an undefined use, then sort the ops if needed."""
        producers: dict[str, Op | None] = {}
        for use in unresolved_uses:
            name = use.name
            if name not in producers:
                producers[name] = None if self._is_in_enclosing_scope(name) else self._find_later_producer(name)
            if producers[name]:
                self.forward_references.append(use)
            elif not self.graph.is_isolated:
                self.captured_names.setdefault(name, use.consumer)
            elif use.op.descriptor.role != "output":
                self.undefined_uses.append(use)
        if self.forward_references:
            self._sort_ops({name: op for name, op in producers.items() if op})

    def _find_later_producer(self, name: str) -> Op | None:
        """Return the first op that defines the unresolved `name`, or None. An in-place update is no definition."""
        traits = self.graph.traits
        if name not in self.defined_names or (traits.has_untyped_inputs and name in self.weight_names):
            return None
        for op in self.producers[name]:
            if not (traits.allows_reassignment and self.has_operand(op, name)):
                return op
        return None

    def _sort_ops(self, later_producers: dict[str, Op]) -> None:
        """Set `self.sorted_ops`, to None if there is a cycle or the order is ambiguous, and record any cycles.

        `later_producers` has the producer of each forward-referenced name.
        """
        graph = self.graph
        producer_indices = {name: op.index for name, op in later_producers.items()}
        dependencies = build_data_dependencies(graph, self.uses, producer_indices)
        self.sorted_ops = None
        if cycles := find_cycles(dependencies, list(producer_indices.values())):
            self._record_cycles([[graph.ops[index] for index in cycle] for cycle in cycles], later_producers)
            return
        if any(len(self.producers[name]) > 1 for name in later_producers) or self._has_subgraph_name_conflict():
            return
        if graph.traits.is_ordered:
            dependencies = add_hazard_dependencies(graph, self.uses, dependencies, producer_indices)
        sorted_indices = sort_topologically(dependencies)
        if sorted_indices is not None:
            self.sorted_ops = [graph.ops[index] for index in sorted_indices]

    def _record_cycles(self, cycles: list[list[Op]], later_producers: dict[str, Op]) -> None:
        """Store `cycles`, and remove the uses that close them from `self.forward_references`.

        In a graph with implicit inputs, those uses are recorded as undefined and no cycle is stored.
        """
        cycle_indices = {op: index for index, ops in enumerate(cycles) for op in ops}
        cyclic_uses = {
            use
            for use in self.forward_references
            if cycle_indices.get(use.op, -1) == cycle_indices.get(later_producers[use.name])
        }
        if self.graph.has_implicit_inputs:  # the name that closes a cycle is an implicit input, so there is no cycle
            self.undefined_uses += [use for use in self.forward_references if use in cyclic_uses]
        else:
            self.cycles = cycles
        self.forward_references = [use for use in self.forward_references if use not in cyclic_uses]

    def _has_subgraph_name_conflict(self) -> bool:
        """Return whether a subgraph writes a name that this graph also writes, so that its meaning depends on order."""
        if self.graph.traits.allows_reassignment:
            return False
        return any(
            not self.producers.keys().isdisjoint(dataflow.defined_names - dataflow.initial_names)
            for dataflow in self.list_dataflows()[1:]
        )

    @cached_property
    def weight_names(self) -> set[str]:
        """The value names of the stored weights."""
        return {weight.value for weight in self.graph.weights}

    @cached_property
    def input_names(self) -> set[str]:
        return {port.value for port in self.graph.inputs}

    @cached_property
    def reserved_inputs(self) -> set[str]:
        """The inputs that only reserve an index: renamed duplicates, such as `a_unused` for the input `a`."""
        matches = filter(None, map(_RESERVED_INPUT_PATTERN.fullmatch, self.input_names))
        return {match[0] for match in matches if match[1] in self.input_names}

    @cached_property
    def output_names(self) -> set[str]:
        return {port.value for port in self.graph.outputs}

    def has_operand(self, op: Op, name: str) -> bool:
        """Return whether `name` is in `op.inputs`, in amortized constant time."""
        if op not in self._input_sets:
            self._input_sets[op] = set(op.inputs)
        return name in self._input_sets[op]

    @cached_property
    def _input_sets(self) -> dict[Op, set[str]]:
        return {}

    def find_declarations(self, names: Iterable[str]) -> list[Declaration]:
        """Return all the graph's declarations of `names`, in the order of `names`."""
        return [*self._declarations_by_name.get(name, ()) for name in names]

    @cached_property
    def _declarations_by_name(self) -> dict[str, list[Declaration]]:
        declarations = defaultdict(list)
        for declaration in self.graph.declarations:
            declarations[declaration.name].append(declaration)
        return declarations

    @cached_property
    def producers(self) -> dict[str, list[Op]]:
        """The ops that write each name, in file order."""
        producers = defaultdict(list)
        for op in self.graph.ops:
            for name in op.outputs:
                producers[name].append(op)
        return dict(producers)

    @cached_property
    def consumers(self) -> dict[str, list[Op]]:
        """The ops that read each name, directly or in a subgraph, in file order."""
        consumers = defaultdict(list)
        for op, uses in zip(self.graph.ops, self.uses, strict=True):
            for name in uses:
                consumers[name].append(op)
        return dict(consumers)

    @cached_property
    def unused_results(self) -> dict[str, Op]:
        """The ops whose outputs are all unused, by primary output. Each write of a name is a separate value."""
        graph = self.graph
        if not (graph.has_known_outputs or graph.is_inference_graph):
            return {}
        persistent_names = graph.roots
        if graph.traits.has_untyped_inputs:
            persistent_names = graph.roots | self.input_names | self.weight_names
        live_names = set(self.output_names)
        unused_results: dict[str, Op] = {}
        for op in reversed(self.sorted_ops or graph.ops):
            if live_names.isdisjoint(op.outputs) and persistent_names.isdisjoint(op.outputs) and _is_value_producer(op):
                unused_results.setdefault(_get_primary_output(op), op)
            live_names.difference_update(op.outputs)
            live_names.update(self.uses[op.index])
        return unused_results

    @cached_property
    def subgraph_writes(self) -> dict[str, Op]:
        """The names that subgraphs with reassignment write, each with the op that contains the subgraph."""
        parent_ops: dict[str, Op] = {}
        for dataflow in self.subgraph_dataflows:
            graph = dataflow.graph
            if graph.parent and graph.traits.allows_reassignment:
                parent_ops |= {name: graph.parent for op in walk_ops(graph.ops) for name in op.outputs}
        return parent_ops

    @cached_property
    def weight_operands(self) -> set[str]:
        """The names that any op, including one in a subgraph, reads through a weight parameter of its schema."""
        ops = find_ops(self.graph.list_graphs(), lambda descriptor: descriptor.schema and descriptor.schema.weights)
        return {*op.get_weight_inputs() for op in ops}

    @property
    def can_run(self) -> bool:
        """Whether the graph passes the runtime's name resolution, which does not inspect subgraphs."""
        if self.dangling_outputs or self.cycles:
            return False
        if self.graph.has_implicit_inputs:
            return True
        return not any(self.has_operand(use.op, use.name) for use in (*self.undefined_uses, *self.forward_references))

    def list_dataflows(self) -> list[Dataflow]:
        """Return this dataflow and those of all nested subgraphs, in preorder."""
        dataflows = [self]
        for dataflow in self.subgraph_dataflows:
            dataflows += dataflow.list_dataflows()
        return dataflows


def _is_value_producer(op: Op) -> bool:
    """Return whether `op` runs for its outputs, rather than for side effects or to represent a port or weight."""
    if op.descriptor.role or not any(op.outputs):
        return False
    schema = op.descriptor.schema
    return not (schema and schema.has_effects and not op.graphs)


def _get_primary_output(op: Op) -> str:
    """Return the first named output of `op` that is not auxiliary, or else its first named output."""
    names = list(filter(None, op.outputs))
    auxiliary_names = set(op.get_auxiliary_outputs())
    for name in names:
        if name not in auxiliary_names:
            return name
    return names[0]
