"""An input dimension is declared dynamic, but the graph is valid for only some of its sizes.

The usual cause is an exporter that traced the size into a constant. The model runs at the traced size, and fails at
other sizes.

The finding names the dimension or the expression that is constrained, the required value and the constant. Re-export
the model with the size computed from the input, or declare the dimension as static. If a stale `value_info` imposes the
size, the unsafe fix deletes that declaration. `--dims batch=8` checks a model at specific sizes.
"""

from collections import defaultdict, deque
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.inference.abstract_value import format_dims
from netclean.inference.constraints import DimConstraint, solve_equality
from netclean.inference.graph_inference import GraphInference, OpDeclarationConflict
from netclean.inference.provenance import ProvenanceTracker, TracedValue, contains_dim
from netclean.inference.shapes import get_rule_traits
from netclean.inference.symbolic_dims import Dim, SymbolicDim, describe_dim
from netclean.ir.graph import Op
from netclean.ir.model import Model
from netclean.ir.tensor import MAX_RANK, Shape
from netclean.rules._inference_errors import build_declaration_removal_fix, describe_operands
from netclean.util.text import format_names, format_remainder

SEVERITY: Severity = "warning"
_MAX_TRACED_VALUES = 100  # per finding


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    reported_names: set[str] = set()
    shapes_by_dim = _group_input_shapes_by_dim(context.model)
    provenance = ProvenanceTracker()
    for graph_inference in context.inference.graph_inferences:
        if graph_inference.is_conditional:
            continue
        for op, constraint in graph_inference.constraints:
            is_reportable = _is_reportable(graph_inference, constraint, reported_names)
            if is_reportable and _has_input_shape_conflict(constraint, shapes_by_dim):
                reported_names |= _get_dim_names(constraint)
                yield _build_op_finding(provenance, graph_inference, op, constraint)
        for constraint, conflicts in _find_declared_constraints(graph_inference).items():
            if _is_reportable(graph_inference, constraint, reported_names):
                reported_names |= constraint.dim.names
                yield _build_declaration_finding(graph_inference, constraint, conflicts)


def _get_dim_names(constraint: DimConstraint) -> frozenset[str]:
    """Return the names of the dynamic dimensions on both sides of `constraint`."""
    if isinstance(constraint.value, int):
        return constraint.dim.names
    return constraint.dim.names | constraint.value.names


def _describe_constrained_dim(graph_inference: GraphInference, constraint: DimConstraint) -> str | None:
    return describe_dim(constraint.dim, graph_inference.graph.traits.has_named_dims)


def _is_reportable(graph_inference: GraphInference, constraint: DimConstraint, reported_names: set[str]) -> bool:
    """Return whether the constrained dimension has a description for users, and is not in `reported_names`."""
    has_description = bool(_describe_constrained_dim(graph_inference, constraint))
    return has_description and reported_names.isdisjoint(constraint.dim.names)


def _group_input_shapes_by_dim(model: Model) -> dict[object, set[Shape]]:
    """Map each dimension in the main graph's inputs to the input shapes that contain it."""
    shapes_by_dim: dict[object, set[Shape]] = defaultdict(set)
    for shape in {port.tensor.shape or () for graph in model.graphs[:1] for port in graph.inputs}:
        for dim in shape[:MAX_RANK]:
            shapes_by_dim[dim].add(shape[:MAX_RANK])
    return shapes_by_dim


def _has_input_shape_conflict(constraint: DimConstraint, shapes_by_dim: dict[object, set[Shape]]) -> bool:
    """Return whether `constraint` fixes a dynamic dimension, or relates dimensions that are declared independent.

    Two inputs may use different names for one dimension, so only the names within one input's shape are independent.
    """
    if isinstance(constraint.value, int):
        return True
    names = _get_dim_names(constraint)
    rarest_name = min(names, key=lambda name: len(shapes_by_dim[name]))
    return any(map(names.issubset, shapes_by_dim[rarest_name]))


def _build_op_finding(
    provenance: ProvenanceTracker, graph_inference: GraphInference, op: Op, constraint: DimConstraint
) -> Finding:
    """Return the finding for an `op` that is valid only if `constraint` holds."""
    operands = provenance.trace_inputs(graph_inference, op)
    required_value = constraint.value if isinstance(constraint.value, int) else f'"{constraint.value}"'
    message = (
        f"{op} requires {_describe_constrained_dim(graph_inference, constraint)} "
        f"to be {constraint.template.format(required_value)}"
    )
    if isinstance(constraint.value, int) and (source := _find_constant_source(provenance, operands, constraint)):
        message += f" because of {source}, {source.abstract_value}"
    advice = "re-export the model with the size computed from the input, or declare the dimension as static"
    details = [*_describe_dynamic_dims(constraint), *describe_operands(operands, lambda _: "")]
    return Finding(message, op, str(constraint.dim), advice=advice, details=details, dim=constraint.dim)


def _describe_dynamic_dims(constraint: DimConstraint) -> list[str]:
    """Return a detail that names the input dimensions in the constrained expression, or none if they are unnamed."""
    if not constraint.dim.is_named:
        return []
    return [f"the inputs declare {format_names(sorted(constraint.dim.names))} as dynamic"]


def _find_constant_source(
    provenance: ProvenanceTracker, operands: list[TracedValue], constraint: DimConstraint
) -> TracedValue | None:
    """Return the value that introduces the size in `constraint`, or else the first static operand, or else None."""

    def is_dynamic(value: TracedValue) -> bool:
        dims = (*(value.abstract_value.dims or ()), *(value.abstract_value.elements or ()))
        return any(isinstance(dim, SymbolicDim) and dim.names & constraint.dim.names for dim in dims)

    static_operands = [value for value in operands if value.producer and not is_dynamic(value)]
    for value in sorted(operands, key=is_dynamic):
        if not contains_dim(value.abstract_value, constraint.value):
            continue
        source = provenance.find_dim_source(value, constraint.value)
        if source.kind != "weight":
            return source
        # A channel count, which a weight determines, may equal the required size by coincidence.
        if not is_dynamic(value):
            return _find_upstream_constant(provenance, value, constraint.value) or source
    return static_operands[0] if static_operands else None


def _find_upstream_constant(provenance: ProvenanceTracker, value: TracedValue, size: Dim) -> TracedValue | None:
    """Return the nearest constant with the element `size` that reaches `value` through values that contain `size`."""
    pending_values = deque([value])
    for _ in range(_MAX_TRACED_VALUES):
        if not pending_values:
            break
        value = pending_values.popleft()
        if value.kind == "constant" and size in (value.abstract_value.elements or ()):
            return value
        if isinstance(value.producer, Op):
            operands = provenance.trace_inputs(value.graph_inference, value.producer, _MAX_TRACED_VALUES)
            pending_values += (operand for operand in operands if contains_dim(operand.abstract_value, size))
    return None


def _find_declared_constraints(graph_inference: GraphInference) -> dict[DimConstraint, list[OpDeclarationConflict]]:
    """Map each constraint that declarations impose on a dynamic dimension to those declarations' conflicts.

    The runtime folds a declared dimension into the ops that read a shape. It does not enforce an output's declaration.
    """
    if not graph_inference.graph.traits.enforces_declared_shapes:
        return {}
    conflicts_by_constraint = defaultdict(list)
    for op_conflict in graph_inference.conflicts:
        if op_conflict.name in graph_inference.dataflow.output_names or op_conflict.conflict.is_shape_conflict:
            continue
        for inferred_dim, declared_dim in op_conflict.conflict.fixed_dims:
            constraint = None if inferred_dim is None else solve_equality(inferred_dim, declared_dim)
            if isinstance(constraint, DimConstraint):
                conflicts_by_constraint[constraint].append(op_conflict)
    if not conflicts_by_constraint:
        return {}
    shape_dependencies = _find_shape_dependencies(graph_inference)
    return {
        constraint: conflicts
        for constraint, conflicts in conflicts_by_constraint.items()
        if any(conflict.op in shape_dependencies for conflict in conflicts)
    }


def _find_shape_dependencies(graph_inference: GraphInference) -> set[Op]:
    """Return the ops that read a shape, such as Shape, and every op upstream of them."""
    ops = set()
    required_names: set[str] = set()
    for op in reversed(graph_inference.ops):
        if get_rule_traits(op.descriptor).reads_shape or not required_names.isdisjoint(op.outputs):
            ops.add(op)
            required_names.update(filter(None, graph_inference.dataflow.uses[op.index]))
    return ops


def _build_declaration_finding(
    graph_inference: GraphInference, constraint: DimConstraint, conflicts: list[OpDeclarationConflict]
) -> Finding:
    """Return the finding for the declarations in `conflicts`, which impose `constraint`. Its fix deletes them."""
    first = conflicts[0]
    names = dict.fromkeys(conflict.name for conflict in conflicts)
    message = (
        f'the declared shape {format_dims(first.conflict.declared.dims or ())} of "{first.name}" '
        f"requires {_describe_constrained_dim(graph_inference, constraint)} "
        f"to be {constraint.value}{format_remainder(len(names) - 1, 'declaration')}"
    )
    fix = build_declaration_removal_fix(graph_inference.dataflow.find_declarations(names))
    return Finding(
        message, first.op, str(constraint.dim), fix, details=_describe_dynamic_dims(constraint), dim=constraint.dim
    )
