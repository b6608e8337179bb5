"""Pair the inputs and outputs of two graphs, and report which of their changes break callers."""

from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from netclean.context import RuleContext
from netclean.differ.port_compatibility import PortCompatibility
from netclean.differ.sequence_alignment import OptionalPair, pair_items, strip_numbers
from netclean.ir.graph import Graph, Port, get_slots
from netclean.ir.model import Model
from netclean.ir.printer import format_tensor_type, list_compute_ops
from netclean.results import Change

type Direction = Literal["input", "output"]


def pair_ports(old: Sequence[Port], new: Sequence[Port], graph: Graph, is_main: bool) -> list[OptionalPair[Port]]:
    """Return (old, new) pairs by name, then by position, with None for an added or removed port.

    `graph` is the old graph. A port of a signature falls back to its type instead of its position, and a weight's port
    is paired only by name. Unless `is_main`, typed lists of equal length are paired by position alone, because the
    calling op binds them by position.
    """
    if not is_main and not graph.traits.has_untyped_inputs and len(old) == len(new):
        return list(zip(old, new, strict=True))
    indices_by_port_id = {id(port): index for ports in (old, new) for index, port in enumerate(ports)}
    weight_port_ids = {id(port) for ports in (old, new) for port in _list_weight_ports(ports)}

    def get_fallback_key(port: Port) -> Hashable:
        if id(port) in weight_port_ids:
            return id(port)  # unique, so such a port is paired only by name
        if port.signature_name:
            return port.signature_name, port.tensor
        return indices_by_port_id[id(port)]

    return pair_items(old, new, attrgetter("name"), get_fallback_key)


def _list_weight_ports(ports: Sequence[Port]) -> list[Port]:
    """Return the ports whose value is a weight. Callers need not feed these ports."""
    weight_values = {weight.value for weight in ports[0].graph.weights} if ports else set()
    return [port for port in ports if port.value in weight_values]


def diff_internal_ports(direction: Direction, port_pairs: list[OptionalPair[Port]]) -> Iterator[Change]:
    """Yield the port changes of a subgraph or function. None is breaking, since callers cannot access these ports."""
    for old, new in port_pairs:
        if old and new:
            if strip_numbers(old.name) != strip_numbers(new.name):
                yield Change(direction, "changed", old.name, f'renamed to "{new.name}"', aspect="name")
            if old.tensor != new.tensor:
                detail = f"{old.tensor} -> {new.tensor}"
                yield Change(direction, "changed", new.name, detail, old=old.tensor, new=new.tensor)
        elif port := old or new:
            yield Change(direction, "removed" if old else "added", port.name, format_tensor_type(port.tensor))


class _PortList(NamedTuple):
    """The inputs or the outputs of a main graph."""

    ports: Sequence[Port]
    slots: dict[int, int]  # by `id(port)`, for the ports that callers can bind by position
    optional_values: set[str]  # the values that callers need not feed or fetch

    def describe_port(self, port: Port) -> str:
        """Return the slot and the type of `port`, as far as they are known."""
        slot_text = f"index {self.slots[id(port)]}" if id(port) in self.slots else ""
        return ", ".join(filter(None, (slot_text, format_tensor_type(port.tensor))))


def _map_slots(graph: Graph, ports: Sequence[Port]) -> dict[int, int]:
    """Map the id of each port to its slot. The ports of a graph with unordered ops have no slots."""
    if not graph.traits.is_ordered:
        return {}
    return {id(port): slot for port, slot in zip(ports, get_slots(ports), strict=True)}


def _collect_inputs(graph: Graph) -> _PortList:
    """Return the signature inputs of `graph` if it has any, and otherwise its inputs. Weights are optional."""
    if graph.named_inputs:
        return _PortList(graph.named_inputs, {}, set())
    weight_values = {weight.value for weight in graph.weights}
    required_ports = [port for port in graph.inputs if port.value not in weight_values]
    slots = _map_slots(graph, graph.inputs if graph.traits.has_untyped_inputs else required_ports)
    return _PortList(graph.inputs, slots, weight_values)


def _collect_outputs(graph: Graph) -> _PortList:
    ports = [port for port in graph.outputs if not port.is_internal]
    return _PortList(ports, _map_slots(graph, ports), {port.value for port in ports})


class InterfaceDiffer:
    """Compares the inputs and outputs of two models' main graphs."""

    def __init__(self, old: RuleContext[Model], new: RuleContext[Model]) -> None:
        self._old = old.model.graphs[0]
        self._new = new.model.graphs[0]
        self._port_lists: dict[Direction, tuple[_PortList, _PortList]] = {
            "input": (_collect_inputs(self._old), _collect_inputs(self._new)),
            "output": (_collect_outputs(self._old), _collect_outputs(self._new)),
        }
        self._port_pairs: dict[Direction, list[OptionalPair[Port]]] = {
            direction: pair_ports(old_list.ports, new_list.ports, self._old, is_main=True)
            for direction, (old_list, new_list) in self._port_lists.items()
        }
        old_ports = (*self._old.named_inputs, *self._old.outputs)
        self._old_signature_names = {port.signature_name for port in old_ports} | {""}
        self.matched_inputs = [
            (old_port, new_port) for old_port, new_port in self._port_pairs["input"] if old_port and new_port
        ]
        self._compatibility = PortCompatibility(old, new, self.matched_inputs)

    def iter_changes(self) -> Iterator[Change]:
        for direction, port_pairs in self._port_pairs.items():
            for old, new in port_pairs:
                if old and new:
                    yield from self._diff_port_pair(direction, old, new)
                elif old:
                    yield from self._report_removed_port(direction, old)
                elif new:
                    yield from self._report_added_port(direction, new)
        if not (self._old.outputs or self._old.has_known_outputs):
            yield from self._diff_implicit_outputs()

    def _report_removed_port(self, direction: Direction, port: Port) -> Iterator[Change]:
        """Yield the removal of `port`, unless its weight was removed too, which is reported separately."""
        old_list, new_list = self._port_lists[direction]
        is_optional = port.value in old_list.optional_values
        is_weight = direction == "input" and is_optional and self._old.traits.weights_are_inputs
        if not is_weight or port.value in new_list.optional_values:
            detail = old_list.describe_port(port)
            yield Change(direction, "removed", port.name, detail, breaking=not is_weight, old=port.tensor)

    def _report_added_port(self, direction: Direction, port: Port) -> Iterator[Change]:
        """Yield the addition of `port`, unless its weight was added too, which is reported separately."""
        old_list, new_list = self._port_lists[direction]
        is_optional = port.value in new_list.optional_values
        is_weight = direction == "input" and is_optional and self._new.traits.weights_are_inputs
        if not is_weight or port.value in old_list.optional_values:
            is_required = not is_optional and port.signature_name in self._old_signature_names
            detail = new_list.describe_port(port)
            yield Change(direction, "added", port.name, detail, breaking=is_required, new=port.tensor)

    def _diff_port_pair(self, direction: Direction, old: Port, new: Port) -> Iterator[Change]:
        """Yield the changes in the default value, name, slot and type of a matched port."""
        old_list, new_list = self._port_lists[direction]
        if direction == "input" and old.value in old_list.optional_values:
            if new.value not in new_list.optional_values:
                detail = "default value removed; callers must now feed this input"
                yield Change(direction, "changed", new.name, detail, breaking=True)
            if self._old.traits.weights_are_inputs:
                return
        if old.name != new.name:
            yield Change(direction, "changed", old.name, f'renamed to "{new.name}"', breaking=True, aspect="name")
        old_slot = old_list.slots.get(id(old))
        new_slot = new_list.slots.get(id(new))
        if old_slot != new_slot and None not in (old_slot, new_slot):
            yield Change(direction, "moved", new.name, f"index {old_slot} -> {new_slot}", breaking=True)
        diff_type = self._compatibility.diff_input if direction == "input" else self._compatibility.diff_output
        if change := diff_type(old, new):
            yield change

    def _diff_implicit_outputs(self) -> Iterator[Change]:
        """Yield the changes in the values that no old op uses.

        If a model declares no outputs, callers fetch values by name, so such values are assumed to be its outputs.
        """
        old_used_values = {*op.uses for op in self._old.ops}
        new_defined_values = {*op.outputs for op in self._new.ops}
        for op in list_compute_ops(self._old):
            if op.descriptor.is_pure and op.inputs and old_used_values.isdisjoint(op.outputs):
                port = Port(self._old, op.field_path, op.outputs[0], op.outputs[0])
                if port.value not in new_defined_values:
                    yield Change("output", "removed", port.name, "implicit output is no longer produced", breaking=True)
                elif change := self._compatibility.diff_output(port, port):
                    yield change
