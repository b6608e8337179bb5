"""Build the excerpt of a finding: an op, a list entry or a tensor, with a caret line under the affected name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from netclean.diagnostics import Finding
from netclean.ir.graph import Declaration, Graph, Op, Port, Weight, get_slots
from netclean.util.display_width import measure_width

_MAX_OPERANDS = 6  # inputs or outputs per op
_QUOTED_NAME_PATTERN = re.compile(r'"([^"]*)"')
# The caret labels. The label of any other rule is its name, with spaces for hyphens.
_LABELS = frozendict(
    {
        "undefined-input": "undefined",
        "dangling-output": "not produced by any op",
        "duplicate-input": "duplicate",
        "duplicate-output": "duplicate",
        "duplicate-definition": "already defined",
        "unused-input": "never used",
        "unused-weight": "never used",
        "dead-op": "never used",
        "op-order": "used before its definition",
        "cycle": "part of a cycle",
        "op-signature": "does not match the schema",
        "op-version": "version mismatch",
        "no-outputs": "the last op",
        "weight-as-input": "also a weight",
        "input-after-weights": "listed after a weight",
        "slot-numbering": "unexpected index",
        "weight-values": "invalid values",
    }
)
# The rules whose `Finding.value` is the affected output. Other rules use the first output only to identify the op.
_OUTPUT_RULES = frozenset({"dead-op", "duplicate-definition", "auxiliary-output", "unused-weight", "weight-values"})


class _MarkedLine(NamedTuple):
    """A line of an excerpt, split around the text that the caret underlines."""

    prefix: str
    marked: str
    suffix: str = ""


class ExcerptBuilder:
    """Builds the excerpts of one model. It indexes each list once, so that an excerpt takes constant time."""

    def __init__(self) -> None:
        self._port_excerpts: dict[Graph, dict[int, tuple[list[str], _MarkedLine]]] = {}
        self._input_indices: dict[Op, dict[str, int]] = {}

    def build_excerpt(self, finding: Finding) -> tuple[str, ...]:
        """Return at most one context line, the marked line and the caret line, or () if there is nothing to show."""
        location = finding.location
        context: list[str] = []
        if isinstance(location, Port) and (port_excerpt := self._find_port_excerpt(location)):
            context, line = port_excerpt
        elif op := finding.op:
            context = [format_op(op.graph.ops[op.index - 1])] if op.index else []
            line = self._mark_op(op, finding)
        elif isinstance(location, Port | Weight | Declaration):
            line = _MarkedLine("", location.name, f": {location.tensor}" if location.tensor.dtype else "")
        else:
            return ()
        label = _LABELS.get(finding.rule, finding.rule.replace("-", " "))
        caret_line = f"{' ' * measure_width(line.prefix)}{'^' * max(measure_width(line.marked), 1)} {label}"
        return *context, "".join(line), caret_line

    def _find_port_excerpt(self, port: Port) -> tuple[list[str], _MarkedLine] | None:
        """Return the context lines and the marked line of `port`, or None if it is not in its graph's port lists."""
        graph = port.graph
        if graph not in self._port_excerpts:
            self._port_excerpts[graph] = {
                **_mark_ports(graph.traits.input_field, graph.inputs),
                **_mark_ports(graph.traits.output_field, graph.outputs),
            }
        return self._port_excerpts[graph].get(id(port))

    def _mark_op(self, op: Op, finding: Finding) -> _MarkedLine:
        """Return the line of `op` with the operand that `finding` names marked, or else with the op's type marked."""
        name = finding.value or ""
        op_type = op.descriptor.type
        if finding.rule in _OUTPUT_RULES and name in op.outputs:
            return _mark_output(op, name)
        assignment = f"{_format_operands(op.outputs)} = " if op.outputs else ""
        if op not in self._input_indices:
            self._input_indices[op] = {name: index for index, name in reversed(list(enumerate(op.inputs)))}
        indices = self._input_indices[op]
        names = _QUOTED_NAME_PATTERN.findall(finding.message.replace(str(op), ""))
        if name != op.first_output or name in names:
            names.insert(0, name)
        if finding.operand:
            names.insert(0, finding.operand)
        index = next((indices[name] for name in names if name and name in indices), None)
        if index is None:
            if output_name := next((name for name in names if name and name in op.outputs), None):
                return _mark_output(op, output_name)
            return _MarkedLine(assignment, op_type, f"({_format_operands(op.inputs)})")
        inputs = _mark_operand(op.inputs, index)
        return _MarkedLine(f"{assignment}{op_type}({inputs.prefix}", inputs.marked, f"{inputs.suffix})")


def format_op(op: Op) -> str:
    """Return `op` as `y = Type(x, w)`, with long operand lists truncated."""
    return op.format_call({}, _MAX_OPERANDS)


def _mark_output(op: Op, name: str) -> _MarkedLine:
    """Return the line of `op` with its output `name` marked."""
    outputs = _mark_operand(op.outputs, op.outputs.index(name))
    return outputs._replace(suffix=f"{outputs.suffix} = {op.descriptor.type}({_format_operands(op.inputs)})")


def _mark_ports(field: str, ports: Sequence[Port]) -> dict[int, tuple[list[str], _MarkedLine]]:
    """Map the `id` of each port to its context lines and its marked line. `field` is the name of the port list.

    Only a port with a duplicate name has context: the line of the first port with that name.
    """
    excerpts = {}
    first_lines: dict[str, str] = {}
    for port, index in zip(ports, get_slots(ports), strict=True):
        prefix = f'signature "{port.signature_name}": ' if port.signature_name else f"{field}[{index}]: "
        line = _MarkedLine(prefix, port.name)
        excerpts[id(port)] = [first_lines[port.name]] if port.name in first_lines else [], line
        first_lines.setdefault(port.name, "".join(line))
    return excerpts


def _format_operands(names: Sequence[str]) -> str:
    return "".join(_mark_operand(names, 0)) if names else ""


def _mark_operand(names: Sequence[str], index: int) -> _MarkedLine:
    """Return at most `_MAX_OPERANDS` of `names`, including and marking the one at `index`."""
    start = max(index + 1 - _MAX_OPERANDS, 0)
    end = start + _MAX_OPERANDS
    prefix = ("..., " if start else "") + "".join(f"{name or '_'}, " for name in names[start:index])
    suffix = "".join(f", {name or '_'}" for name in names[index + 1 : end]) + (", ..." if end < len(names) else "")
    return _MarkedLine(prefix, names[index] or "_", suffix)
