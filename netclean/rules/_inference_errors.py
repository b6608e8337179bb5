"""Groups inference errors by root cause, and builds the findings that the shape and dtype rules share."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from netclean.diagnostics import Finding, Fix, Severity
from netclean.inference.abstract_value import ABSENT, AbstractValue, from_tensor_type
from netclean.inference.graph_inference import GraphInference, OpDeclarationConflict, OpError
from netclean.inference.op_inference import DeclarationConflict
from netclean.ir.edits import Remove
from netclean.ir.graph import Declaration, Port
from netclean.util.text import format_names, format_remainder
lazy from netclean.inference.provenance import TracedValue

type ValueFormatter = Callable[[AbstractValue], object]  # selects what a message shows: the shape or the dtype

_MAX_DESCRIBED_OPERANDS = 6
_SOURCE_DESCRIPTIONS = frozendict({"input": "an input", "weight": "a weight", "constant": "a constant"})


class ErrorGroup(NamedTuple):
    """What one finding reports: errors with one root cause, or a declaration conflict and those downstream of it."""

    graph_inference: GraphInference
    errors: list[OpError]
    conflicts: list[OpDeclarationConflict]  # in a group with errors, these show where the graph first diverged


def group_errors(
    graph_inference: GraphInference,
    errors: Sequence[OpError],
    conflicts: Sequence[OpDeclarationConflict],
    get_root_key: Callable[[OpError], Hashable],
) -> list[ErrorGroup]:
    """Group `errors` by `get_root_key`, and `conflicts` by the first conflicting op that they depend on.

    Conflicts join the group of an error that depends on the same op. They are omitted if the runtime ignores
    declared shapes.
    """
    groups_by_root: dict[Hashable, ErrorGroup] = defaultdict(lambda: ErrorGroup(graph_inference, [], []))
    for error in errors:
        groups_by_root[get_root_key(error)].errors.append(error)
    if not (conflicts and graph_inference.graph.traits.enforces_declared_shapes):
        return list(groups_by_root.values())
    root_ops = graph_inference.find_dependent_ops(conflict.op for conflict in conflicts)
    groups_by_op = {
        root_ops[error.op]: group for group in groups_by_root.values() for error in group.errors if error.op in root_ops
    }
    for conflict in conflicts:
        root_op = root_ops[conflict.op]
        group = groups_by_op.get(root_op)
        if group is None:
            group = groups_by_root["declared", root_op]
        group.conflicts.append(conflict)
    return list(groups_by_root.values())


def get_severity_override(graph_inference: GraphInference) -> Severity | None:
    """Return "warning" for a conditional branch, which may never run on these shapes, and None for any other graph."""
    return "warning" if graph_inference.is_conditional else None


def describe_operands(operands: Sequence[TracedValue], describe_provenance: Callable[[TracedValue], str]) -> list[str]:
    """Return a detail line for each distinct operand. `describe_provenance` returns its optional suffix."""
    present_operands = [value for value in dict.fromkeys(operands) if value.abstract_value is not ABSENT]
    return [
        _describe_operand(value, describe_provenance(value)) for value in present_operands[:_MAX_DESCRIBED_OPERANDS]
    ]


def _describe_operand(value: TracedValue, provenance_note: str) -> str:
    """Return a line such as: "h" is float32[1, 8], from Relu (op 2)."""
    type_text = str(value.abstract_value)
    line = f'"{value.display_name}" is {"of unknown type" if type_text == "?" else type_text}'
    if value.producer:
        line += ", " + _SOURCE_DESCRIPTIONS.get(value.kind, f"from {value}")
    return f"{line}; {provenance_note}" if provenance_note else line


def describe_conflict(op_conflict: OpDeclarationConflict, format_value: ValueFormatter) -> str:
    """Return a sentence with an output's declared and inferred types, as `format_value` shows them."""
    declared = format_value(op_conflict.conflict.declared)
    inferred = format_value(op_conflict.conflict.inferred)
    return f'"{op_conflict.name}" is declared as {declared}, but {op_conflict.op} produces {inferred}'


def build_error_finding(group: ErrorGroup, operand_details: list[str], format_value: ValueFormatter) -> Finding:
    """Return the finding for the first error in `group`. Its details add the first conflict and the calling op."""
    error = group.errors[0]
    details = list(operand_details)
    if group.conflicts:
        details.append(describe_conflict(group.conflicts[0], format_value))
    frame = group.graph_inference.frame
    if frame and group.graph_inference.graph.parent is None:
        details.append(f"the enclosing function is called by {frame.op}")
    message = f"{error.op} {error.exception}{format_remainder(len(group.errors) - 1, 'op')}"
    return Finding(message, error.op, error.op.first_output, details=details)


def check_weight_declarations(
    graph_inference: GraphInference, is_conflict: Callable[[DeclarationConflict], bool], format_value: ValueFormatter
) -> Iterator[Finding]:
    """Yield at most one finding, for the ports and declarations whose type `is_conflict` with the stored weight's.

    Only a conflicting input is an error: a runtime validates a weight against the input of the same name, whereas
    only checkers validate its other declarations.
    """
    graph = graph_inference.graph
    if not (graph.traits.enforces_declared_shapes and graph.weights):
        return
    weight_types = {weight.value: weight.tensor for weight in graph.weights}
    declarations: list[Port | Declaration] = [*graph.inputs, *graph.outputs, *graph.declarations]
    differences = [
        (entry, DeclarationConflict(0, from_tensor_type(weight_types[entry.name]), from_tensor_type(entry.tensor)))
        for entry in declarations
        if weight_types.get(entry.name, entry.tensor) != entry.tensor
    ]
    conflicts = [(entry, conflict) for entry, conflict in differences if is_conflict(conflict)]
    if not conflicts:
        return
    first, conflict = conflicts[0]
    message = (
        f'weight "{first.name}" is declared as {format_value(conflict.declared)} '
        f"but stored as {format_value(conflict.inferred)}{format_remainder(len(conflicts) - 1, 'declaration')}"
    )
    fix = None
    if isinstance(first, Declaration):
        fix = build_declaration_removal_fix([entry for entry, _ in conflicts if isinstance(entry, Declaration)])
    is_input = any(first is port for port in graph.inputs)
    yield Finding(message, first, first.name, fix, severity=None if is_input else "warning")


def build_declaration_removal_fix(declarations: Sequence[Declaration]) -> Fix:
    """Return a fix that deletes `declarations`. It is unsafe, because they may be correct and the ops wrong."""
    noun = "declarations" if len(declarations) > 1 else "declaration"
    action = f"delete the {noun} of {format_names(dict.fromkeys(entry.name for entry in declarations))}"
    reason = f"the {noun} may be correct, and the graph incorrect"
    return Fix("unsafe", action, list(map(Remove, declarations)), reason=reason)


def add_op_key(finding: Finding) -> Finding:
    """Key `finding` by its op and value, so that a function that is inferred once per call is reported once."""
    return finding._replace(key=(finding.op, finding.value))
