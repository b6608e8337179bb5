"""An op's input shapes or constant arguments are invalid, or a declared shape differs from the inferred shape.

An invalid op fails when the model loads or first runs. An incorrect declaration misleads the tools and optimizers that
rely on it.

The finding shows each operand's type and the source of the conflicting sizes. The only fix deletes a conflicting
`value_info`; it is unsafe, because the declaration may be correct and the op incorrect.

An unknown dimension matches any size, and weight shapes are read from their headers. The finding is a warning inside a
conditional subgraph, which may never run with these shapes, and for a declaration that ONNX's own inference cannot
validate. Paddle recomputes the shapes of variables at run time, so its stale shapes are not reported.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import dropwhile

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.inference.abstract_value import AbstractValue, format_dims
from netclean.inference.graph_inference import GraphInference, OpError
from netclean.inference.provenance import ProvenanceTracker, TracedValue, contains_dim
from netclean.inference.shapes import get_rule_traits
from netclean.ir.graph import Op
from netclean.ir.model import Model
from netclean.rules._inference_errors import (
    ErrorGroup,
    add_op_key,
    build_declaration_removal_fix,
    build_error_finding,
    check_weight_declarations,
    describe_conflict,
    describe_operands,
    get_severity_override,
    group_errors,
)
from netclean.util.text import format_list, format_remainder
lazy from netclean.ir.printer import format_value, get_display_attributes

SEVERITY: Severity = "error"
_MAX_TRACED_OPERANDS = 4
_MAX_TRACED_OPS = 3  # for each source of a mismatching dimension
_MAX_ATTRIBUTES = 6
_OP_ADVICE = "correct the weight, attribute or input shape that the wrong size comes from, or re-export the model"
_SHARED_NAMES_ADVICE = "if input dimensions that share a name may differ in size, give each dimension its own name"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    provenance = ProvenanceTracker()
    for graph_inference in context.inference.graph_inferences:
        yield from map(add_op_key, _check_graph(context, graph_inference, provenance))


def _check_graph(
    context: RuleContext[Model], graph_inference: GraphInference, provenance: ProvenanceTracker
) -> Iterator[Finding]:
    """Yield the shape findings of one graph: for weight declarations, and for each group of errors or conflicts."""
    yield from check_weight_declarations(graph_inference, lambda conflict: conflict.is_shape_conflict, _format_shape)
    errors = [error for error in graph_inference.errors if not (error.is_dtype_error or error.layout_mismatch)]
    conflicts = [op_conflict for op_conflict in graph_inference.conflicts if op_conflict.conflict.is_shape_conflict]
    if not (errors or conflicts) or graph_inference.is_unreachable:
        return
    unvalidated_ops = _find_unvalidated_ops(context.model, graph_inference, provenance) if conflicts else set()
    for group in group_errors(graph_inference, errors, conflicts, partial(_get_root_key, provenance, graph_inference)):
        if not group.errors:
            yield _build_declaration_finding(group, unvalidated_ops)
        elif group.errors[0].op in context.inference.ops_failing_on_shared_names:
            yield _build_op_finding(group, provenance)._replace(severity="warning", advice=_SHARED_NAMES_ADVICE)
        else:
            yield _build_op_finding(group, provenance)


def _format_shape(value: AbstractValue) -> str:
    return format_dims(value.dims or ())


def _find_dim_sources(provenance: ProvenanceTracker, error: OpError, operand: TracedValue) -> dict[object, TracedValue]:
    """Map each mismatching dimension of `error` that occurs in `operand` to the value that introduces it."""
    return {
        dim: provenance.find_dim_source(operand, dim)
        for dim in error.exception.dims
        if contains_dim(operand.abstract_value, dim)
    }


def _get_root_key(provenance: ProvenanceTracker, graph_inference: GraphInference, error: OpError) -> Hashable:
    """Return a key that is equal for errors whose mismatching dimensions are equal and have the same source."""
    operands = provenance.trace_inputs(graph_inference, error.op)
    sources = [*_find_dim_sources(provenance, error, operand).values() for operand in operands]
    return (sources[0].producer, frozenset(error.exception.dims)) if sources else error.op


def _build_op_finding(group: ErrorGroup, provenance: ProvenanceTracker) -> Finding:
    """Return the finding for the errors in `group`. Its details name the source of each mismatching dimension."""
    error = group.errors[0]

    def describe_dim_sources(operand: TracedValue) -> str:
        dims_by_source: dict[TracedValue, list[object]] = defaultdict(list)
        for dim, source in _find_dim_sources(provenance, error, operand).items():
            if source != operand:
                dims_by_source[source].append(dim)
        return "; ".join(
            (f"sizes {format_list(dims)} come" if len(dims) > 1 else f"size {dims[0]} comes")
            + f" from {source}, {source.abstract_value}"
            for source, dims in dims_by_source.items()
        )

    operands = provenance.trace_inputs(group.graph_inference, error.op)
    details = describe_operands(operands, describe_dim_sources)
    sources_by_operand = {
        operand: sources
        for operand in operands[:_MAX_TRACED_OPERANDS]
        if (sources := _find_dim_sources(provenance, error, operand))
    }
    dim_sources = dict.fromkeys([*sources.values() for sources in sources_by_operand.values()])
    details += dict.fromkeys([*_trace_computations(provenance, source) for source in dim_sources])
    details += _describe_expected_matrix(error, operands)
    if attributes := _format_attributes(error.op):
        details.append(f"{error.op} has {attributes}")
    return build_error_finding(group, details, _format_shape)._replace(
        severity=get_severity_override(group.graph_inference),
        advice=_OP_ADVICE,
        operand=[*sources_by_operand][-1].name if sources_by_operand else None,
    )


def _trace_computations(provenance: ProvenanceTracker, value: TracedValue) -> Iterator[str]:
    """Yield a detail for the op that computes `value`, and for the op before each one that only moves data."""
    for _ in range(_MAX_TRACED_OPS):
        op = value.producer
        if not isinstance(op, Op) or value.is_constant:
            return
        yield _describe_computation(provenance, value.graph_inference, op)
        if not (op.inputs and get_rule_traits(op.descriptor).moves_data):
            return
        value = provenance.trace_value(value.graph_inference, op.inputs[0], op)


def _describe_expected_matrix(error: OpError, operands: list[TracedValue]) -> list[str]:
    """Return a detail with the weight shape that matches the first operand of a matrix product, if unambiguous."""
    if len(operands) < 2 or not get_rule_traits(error.op.descriptor).has_matrix or operands[1].kind != "weight":
        return []
    data, weight = operands[:2]
    data_dims, weight_dims = data.abstract_value.dims, weight.abstract_value.dims or ()
    if not data_dims or len(weight_dims) != 2 or data_dims[-1] in weight_dims:
        return []
    expected_dims = tuple(data_dims[-1] if dim in error.exception.dims else dim for dim in weight_dims)
    if data_dims[-1] not in error.exception.dims or expected_dims.count(data_dims[-1]) != 1:
        return []
    return [f'if the shape of "{data.display_name}" is correct, {weight} must have shape {format_dims(expected_dims)}']


def _describe_computation(provenance: ProvenanceTracker, graph_inference: GraphInference, op: Op) -> str:
    """Return a detail with the operands and the attributes from which `op` computes its output shape."""
    operands = provenance.trace_inputs(graph_inference, op)[:_MAX_TRACED_OPERANDS]
    values = [f'"{operand.display_name}" {operand.abstract_value}' for operand in operands if operand.name]
    attributes = _format_attributes(op)
    return f"{op} computes its shape from {format_list([*values, attributes] if attributes else values) or 'no input'}"


def _format_attributes(op: Op) -> str:
    """Return the first nonzero integer attributes of `op`, which are those that may determine a shape."""
    texts = [
        f"{name}={format_value(value)}"
        for name, value in get_display_attributes(op).items()
        if value and type(value[0] if isinstance(value, tuple) else value) is int
    ]
    return ", ".join(texts[:_MAX_ATTRIBUTES])


def _build_declaration_finding(group: ErrorGroup, unvalidated_ops: set[Op]) -> Finding:
    """Return the finding for the conflicts in `group`. It is a warning if all of them are at `unvalidated_ops`."""
    dataflow = group.graph_inference.dataflow
    first = group.conflicts[0]
    names = dict.fromkeys(conflict.name for conflict in group.conflicts)
    declarations = dataflow.find_declarations(names)
    can_fix = declarations and first.name not in dataflow.output_names
    # Exporters write an empty shape for an unknown one, so a conflict with an empty shape is only a warning too.
    is_error = any(
        op_conflict.conflict.declared.dims and op_conflict.op not in unvalidated_ops for op_conflict in group.conflicts
    )
    return Finding(
        describe_conflict(first, _format_shape) + format_remainder(len(names) - 1, "declaration"),
        first.op,
        first.name,
        build_declaration_removal_fix(declarations) if can_fix else None,
        advice="correct the declaration or the input shapes",
        severity=get_severity_override(group.graph_inference) if is_error else "warning",
    )


def _find_unvalidated_ops(model: Model, graph_inference: GraphInference, provenance: ProvenanceTracker) -> set[Op]:
    """Return the ops whose shapes ONNX's own inference cannot compute, so that no runtime or checker validates them."""

    def has_computed_shape_operand(op: Op) -> bool:
        operands = provenance.trace_inputs(graph_inference, op)
        return any(operand.abstract_value.elements and not operand.is_constant for operand in operands)

    ops = graph_inference.ops
    if graph_inference.frame or model.source.options.dims:
        return set(ops)
    root_ops = [op for op in ops if op.graphs or (op.descriptor.schema and op.descriptor.schema.is_loosely_inferred)]
    root_ops += filter(has_computed_shape_operand, ops)
    # ONNX's inference reports no error from the first non-standard op onward.
    trailing_ops = dropwhile(lambda op: op.descriptor.is_standard, ops)
    return {*graph_inference.find_dependent_ops(root_ops), *trailing_ops}
