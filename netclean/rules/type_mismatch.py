"""An op does not support an input's dtype, its input dtypes differ, or a declared dtype differs from the inferred
dtype.

The runtime rejects the model. The usual cause is a float16 conversion that omitted a constant or a `Cast`.

The finding names the input, weight or `Cast` that introduces the dtype. `fix` widens an int32 constant to int64, which
is exact. `--unsafe-fixes` also converts other constants, corrects or inserts a `Cast`, and deletes a conflicting
`value_info`. A graph output keeps its declared dtype.
"""

from collections.abc import Hashable, Iterator
from functools import partial

from netclean.analysis.opset_mismatch import has_opset_mismatch
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.inference.abstract_value import AbstractValue
from netclean.inference.graph_inference import GraphInference, OpError
from netclean.inference.provenance import ProvenanceTracker, TracedValue
from netclean.ir.model import Model
from netclean.rules._inference_errors import (
    ErrorGroup,
    add_op_key,
    build_error_finding,
    check_weight_declarations,
    describe_conflict,
    describe_operands,
    group_errors,
)
from netclean.util.text import format_remainder
lazy from netclean.rules._dtype_fixes import DtypeFixBuilder

SEVERITY: Severity = "error"
_DTYPE_ADVICE = "correct the dtype at its source, or insert a cast before the op"
_LEADING_OPERAND_COUNT = 3  # the details describe these operands even if they are valid


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    provenance = ProvenanceTracker()
    for graph_inference in context.inference.graph_inferences:
        yield from map(add_op_key, _check_graph(context, graph_inference, provenance))


def _check_graph(
    context: RuleContext[Model], graph_inference: GraphInference, provenance: ProvenanceTracker
) -> Iterator[Finding]:
    """Yield the dtype findings of one graph: for weight declarations, and for each group of errors or conflicts."""
    yield from check_weight_declarations(graph_inference, lambda conflict: conflict.is_dtype_conflict, _get_dtype)
    errors = [
        error
        for error in graph_inference.errors
        if error.is_dtype_error and not has_opset_mismatch(context, error.op.descriptor)
    ]
    conflicts = [op_conflict for op_conflict in graph_inference.conflicts if op_conflict.conflict.is_dtype_conflict]
    if not (errors or conflicts):
        return
    fix_builder = DtypeFixBuilder(context, graph_inference, provenance)
    for group in group_errors(graph_inference, errors, conflicts, partial(_get_root_key, provenance, graph_inference)):
        if group.errors:
            yield _build_op_finding(group, provenance)._replace(fix=fix_builder.build_error_fix(group.errors))
        else:
            yield _build_declaration_finding(group)._replace(fix=fix_builder.build_conflict_fix(group.conflicts))


def _get_dtype(value: AbstractValue) -> str | None:
    return value.dtype


def _trace_invalid_operands(
    provenance: ProvenanceTracker, graph_inference: GraphInference, error: OpError
) -> list[TracedValue]:
    """Return the definitions of the inputs that have a wrong dtype in `error`."""
    op = error.op
    return [provenance.trace_value(graph_inference, op.inputs[index], op) for index in error.expected_dtypes]


def _get_root_key(provenance: ProvenanceTracker, graph_inference: GraphInference, error: OpError) -> Hashable:
    """Return a key that is equal for errors whose invalid operands get their dtypes from the same producers."""
    invalid_operands = _trace_invalid_operands(provenance, graph_inference, error)
    return frozenset(provenance.find_dtype_source(operand).producer for operand in invalid_operands) or error.op


def _build_op_finding(group: ErrorGroup, provenance: ProvenanceTracker) -> Finding:
    """Return the finding for the errors in `group`, which names the source of the first invalid operand's dtype."""

    def describe_dtype_source(operand: TracedValue) -> str:
        source = provenance.find_dtype_source(operand)
        return f"the dtype comes from {source}" if source != operand else ""

    error = group.errors[0]
    leading_operands = provenance.trace_inputs(group.graph_inference, error.op)[:_LEADING_OPERAND_COUNT]
    invalid_operands = _trace_invalid_operands(provenance, group.graph_inference, error)
    details = describe_operands(leading_operands + invalid_operands, describe_dtype_source)
    finding = build_error_finding(group, details, _get_dtype)._replace(advice=_DTYPE_ADVICE)
    if not invalid_operands:
        return finding
    source = provenance.find_dtype_source(invalid_operands[0])
    if source.producer is None:
        return finding
    return finding._replace(message=f"{finding.message}; {source.abstract_value.dtype} comes from {source}")


def _build_declaration_finding(group: ErrorGroup) -> Finding:
    first = group.conflicts[0]
    message = describe_conflict(first, _get_dtype) + format_remainder(len(group.conflicts) - 1, "declaration")
    advice = f'declare "{first.name}" with the dtype that the op produces, or insert a cast after the op'
    return Finding(message, first.op, first.name, advice=advice)
