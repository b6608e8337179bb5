"""The indices that a file assigns to its inputs or outputs have a duplicate or a gap.

In Paddle these are the `col` attributes of the feed and fetch ops. Of two entries that share an index, one is silently
lost. A gap is an index that callers cannot use.

`fix` renumbers the entries from 0, in their current order. The fix is unsafe if two inputs share an index, because
their intended order is unknown.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Applicability, Finding, Fix, Severity
from netclean.ir.edits import RenumberPorts
from netclean.ir.graph import Port, find_duplicates
from netclean.ir.model import Model

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for graph in context.model.graphs:
        yield from _check_slots("input", graph.inputs)
        yield from _check_slots("output", graph.outputs)


def _check_slots(side: str, ports: list[Port]) -> Iterator[Finding]:
    """Yield a finding unless `ports` are numbered consecutively from zero, with or without their duplicates.

    `side` is "input" or "output".
    """
    if any(port.slot is None for port in ports) or _find_misnumbered_index(ports) is None:
        return
    duplicate_indices = find_duplicates(port.name for port in ports)
    unique_ports = [port for index, port in enumerate(ports) if index not in duplicate_indices]
    index = _find_misnumbered_index(unique_ports)
    if index is None:
        return
    port = unique_ports[index]
    if index > 0 and unique_ports[index - 1].slot == port.slot:
        message = f'{side}s "{unique_ports[index - 1].name}" and "{port.name}" both have index {port.slot}'
    else:
        message = f'{side} "{port.name}" has index {port.slot}, expected {index}'
    is_order_ambiguous = side == "input" and len({port.slot for port in unique_ports}) < len(unique_ports)
    applicability: Applicability = "unsafe" if is_order_ambiguous else "safe"
    reason = "the intended order of inputs that share an index is unknown" if is_order_ambiguous else ""
    fix = Fix(applicability, f"renumber the {side}s from 0", [RenumberPorts(ports)], moves_slots=True, reason=reason)
    yield Finding(message, port, port.name, fix)


def _find_misnumbered_index(ports: list[Port]) -> int | None:
    """Return the index of the first port whose slot differs from its index, or None."""
    for index, port in enumerate(ports):
        if port.slot != index:
            return index
    return None
