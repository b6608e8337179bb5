"""Liveness analysis: find the ops and values that cannot affect a graph's outputs."""

from collections.abc import Set

from netclean.analysis.dataflow import Dataflow
from netclean.ir.graph import Op


class Liveness:
    """The result of one backward pass over a graph. `extra_roots` are names to keep live, besides `Graph.roots`.

    Each write of a name is a separate value, so a write that is overwritten before any read is dead.
    """

    def __init__(self, dataflow: Dataflow, extra_roots: Set[str] = frozenset()) -> None:
        self._dataflow = dataflow
        graph = dataflow.graph
        uses = dataflow.uses
        self.dead_ops: list[Op] = []  # in reverse execution order
        allows_reassignment = graph.traits.allows_reassignment
        has_known_outputs = graph.has_known_outputs
        roots = graph.roots | extra_roots
        persistent_names = set(roots)
        if graph.traits.has_untyped_inputs:  # an external value outlives the run, so a write to it is a side effect
            undefined_names = [use.name for use in dataflow.undefined_uses]
            persistent_names.update(dataflow.input_names, undefined_names, dataflow.weight_names)
        live_names = {port.value for port in graph.outputs}
        are_dead = live_names.isdisjoint
        are_temporary = persistent_names.isdisjoint
        mark_live = live_names.update
        mark_dead = live_names.difference_update
        for op in reversed(dataflow.sorted_ops or ()):
            descriptor = op.descriptor
            # An input op is never removed, so one with control inputs keeps them live.
            if descriptor.is_pure and has_known_outputs and not (descriptor.role == "input" and op.uses):
                if are_dead(op.outputs) and are_temporary(op.outputs):
                    self.dead_ops.append(op)
                    continue
                if allows_reassignment and descriptor.role is None:
                    mark_dead(op.outputs)
            mark_live(uses[op.index])
        live_names |= roots
        self.live_names = live_names  # includes every input and weight that can affect an output
        # `live_names` and the names that dead ops read.
        self.used_names = live_names.union(*[uses[op.index] for op in self.dead_ops]) if self.dead_ops else live_names

    def collect_prunable_names(self) -> set[str]:
        """Return the names that pruning could delete: dead inputs, dead weights and the outputs of dead ops."""
        source_names = self._dataflow.weight_names | self._dataflow.input_names
        return (source_names - self.live_names).union(*[op.outputs for op in self.dead_ops])

    def group_dead_ops(self) -> dict[Op | None, list[Op]]:
        """Map each dead sink (a dead op with no consumer) to the dead ops that feed only that sink.

        The key None has the dead ops that feed several sinks. Ops that represent an input or weight are omitted.
        """
        ops_by_sink: dict[Op | None, list[Op]] = {None: []}
        sinks_by_name: dict[str, set[Op | None]] = {}
        for op in self.dead_ops:
            if op.descriptor.role in ("input", "weight") and not op.uses:
                continue
            reachable_sinks = {*sinks_by_name.pop(name, ()) for name in op.outputs if name}
            sink: Op | None = op
            if reachable_sinks:
                sink = reachable_sinks.pop() if len(reachable_sinks) == 1 else None
                ops_by_sink[sink].append(op)
            else:
                ops_by_sink[op] = []
            for name in self._dataflow.uses[op.index]:
                sinks_by_name.setdefault(name, set()).add(sink)
        return dict(reversed(ops_by_sink.items()))
