"""Decide what removing or renaming a duplicate input does to callers that bind inputs by index.

A positional call writes its N values to the first N inputs, and the last value written to a name wins. Removing a
duplicate shifts the later inputs down, so a call that fed the duplicate then writes one input further than before.
A repair is safe if every call that worked either returns the same results or fails.
"""

from collections.abc import Collection
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from netclean.analysis.dataflow import Dataflow
from netclean.ir.graph import Op, find_duplicates, walk_ops
from netclean.ir.model import WeightsFile

# The shape rules of ops that run on data in place of a weight: the elementwise ops, and those that take any shape.
_SHAPE_AGNOSTIC_RULES = frozenset(
    {"legacy_broadcast", "alike", "same", "slope_by_channel", "identity", "cast", "dropout", "along_axis"}
    | {"join_or_stack", "expand_dims", "flatten", "flatten_all", "transpose", "reduce", "reduce_ends"}
)


class Hazard(Enum):
    """Why a call could still succeed, with different results, after a duplicate is removed."""

    REQUIRED_DATA = auto()  # every working call feeds the duplicate, so the earlier entry can be renamed
    OPTIONAL_DATA = auto()  # a call may stop before the duplicate, or continue past it
    OVERWRITTEN_INPUT = auto()  # no op would reject the duplicate's value in the next input
    UNKNOWN_ROLES = auto()  # the next two inputs may be a data input and a weight


class RemovalHazard(NamedTuple):
    kind: Hazard
    inputs: list[str]  # the later inputs that cause the hazard


class PositionalCalls:
    """The roles of one graph's inputs. `missing_weights` are those that `weights_file` should contain but does not."""

    def __init__(self, dataflow: Dataflow, weights_file: WeightsFile | None, missing_weights: Collection[str]) -> None:
        self._dataflow = dataflow
        graph = dataflow.graph
        self._graph = graph
        self._input_names = [port.value for port in graph.inputs]
        is_exhaustive = weights_file is not None and weights_file.is_exhaustive
        self._has_init_net = is_exhaustive and not dataflow.input_names.isdisjoint(
            dataflow.weight_names | graph.placeholders
        )
        weights = missing_weights if self._has_init_net else dataflow.weight_operands
        self._weights = dataflow.weight_names.union(weights, graph.handles)

    def find_hazards(self) -> dict[int, RemovalHazard]:
        """Return the hazard of each duplicate input whose removal is unsafe, by index."""
        if self._graph.parent or not (self._graph.traits.allows_duplicate_inputs and self._dataflow.can_run):
            return {}
        duplicates = find_duplicates(self._input_names)
        hazards = {}
        hazards_by_name: dict[str, RemovalHazard] = {}
        next_inputs: list[str] = []
        later_data: dict[Hazard, str] = {}
        for index, name in reversed(list(enumerate(self._input_names))):
            if index not in duplicates:
                next_inputs = [name, *next_inputs[:1]]
                if kind := self._classify_data(name):
                    later_data[kind] = name
                continue
            # A retained duplicate of the next input is fed later, and replaces the value that would be rejected.
            inherited_hazard = hazards_by_name.get(next_inputs[0]) if next_inputs else None
            hazard = self._find_hazard(next_inputs, later_data) or inherited_hazard
            if hazard:
                hazards[index] = hazards_by_name[name] = hazard
        return hazards

    def _classify_data(self, name: str) -> Hazard | None:
        """Return `REQUIRED_DATA` if calls must feed the input `name`, and `OPTIONAL_DATA` if they may.

        Return None if it is not known to be a data input that is used.
        """
        if not self._graph.traits.has_untyped_inputs:
            return Hazard.REQUIRED_DATA
        if not self._has_init_net or name in self._weights or name not in self._consumers:
            return None
        return Hazard.OPTIONAL_DATA if name in self._graph.placeholders else Hazard.REQUIRED_DATA

    def _find_hazard(self, next_inputs: list[str], later_data: dict[Hazard, str]) -> RemovalHazard | None:
        """Return the hazard of removing one duplicate, or None if its removal is safe.

        `next_inputs` has the next two inputs that are not duplicates. `later_data` has the nearest later data input of
        each kind.
        """
        for kind in (Hazard.REQUIRED_DATA, Hazard.OPTIONAL_DATA):
            if kind in later_data:
                return RemovalHazard(kind, [later_data[kind]])
        match next_inputs:
            # This holds for a duplicate weight too, since a stored value may be a placeholder for data.
            case [first, *_] if self._has_init_net and first not in self._rejecting_inputs:
                return RemovalHazard(Hazard.OVERWRITTEN_INPUT, [first])
            case [first, second] if not (self._has_init_net or first in self._weights):
                if second not in self._weights or second not in self._rejecting_inputs:
                    return RemovalHazard(Hazard.UNKNOWN_ROLES, next_inputs)
        return None

    @cached_property
    def _consumers(self) -> dict[str, list[Op]]:
        """The ops that read the initial value of each name, for each name whose initial value is read or returned."""
        consumers: dict[str, list[Op]] = {}
        written_names: set[str] = set()
        for op in walk_ops(self._graph.ops):
            for name in set(op.uses) - written_names:
                consumers.setdefault(name, []).append(op)
            if op.graph is self._graph and not op.graphs:  # a sub-net's writes are conditional
                written_names.update(op.outputs)
        return {name: [] for name in self._dataflow.output_names - written_names} | consumers

    @cached_property
    def _rejecting_inputs(self) -> set[str]:
        """The inputs for which a data tensor makes the call fail, as it does for a Conv filter."""
        return self._graph.handles | {
            name
            for name, ops in self._consumers.items()
            if ops and all(op.descriptor.shape_rule_name not in _SHAPE_AGNOSTIC_RULES for op in ops)
        }
