"""Find breaking changes that the ports do not show: new errors, unsupported targets and new dimension constraints."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from netclean import rule_registry
from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.differ.port_compatibility import pair_port_dims
from netclean.differ.weights import count_weights_without_data
from netclean.inference.symbolic_dims import Dim, SymbolicDim, describe_dim
from netclean.ir.graph import Port
from netclean.ir.model import Model
from netclean.options import Target
from netclean.results import Change
from netclean.util.text import format_count

_CONSTRAINT_RULE = "pinned-size"


class _Constraint(NamedTuple):
    """A finding that an op restricts a dimension that is declared dynamic."""

    finding: Finding
    required_value: int | None  # the only valid value of the dimension, if known


def _filter_enabled(context: RuleContext[Model], findings: Iterable[Finding]) -> list[Finding]:
    """Return the findings that the options do not ignore."""
    return [finding for finding in findings if context.options.is_rule_enabled(finding.rule, finding.value)]


def _find_errors(context: RuleContext[Model], *targets: Target) -> list[Finding]:
    """Run the rules with `targets` in place of the configured targets, and return the errors."""
    target_context = copy(context)  # reuses the cached analyses
    target_context.options = context.options._replace(target=targets)
    return [
        finding for finding in _filter_enabled(context, rule_registry.run_rules(target_context)) if finding.is_error
    ]


def _find_target_errors(context: RuleContext[Model], target: Target) -> list[Finding]:
    """Return the errors that occur with `target` and do not occur without a target."""
    errors = [finding for finding in _find_errors(context, target) if finding.target]
    general_keys = {finding.key for finding in _find_errors(context)} if errors else set()
    return [finding for finding in errors if finding.key is None or finding.key not in general_keys]


def _summarize_errors(name: str, aspect: str, errors: Sequence[Finding]) -> Change:
    """Return a breaking change with the first error's message and the count of the other errors."""
    detail = errors[0].message
    if len(errors) > 1:
        detail += f"; and {format_count(len(errors) - 1, 'more error')}"
    return Change("model", "changed", name, detail, breaking=True, aspect=aspect)


def find_new_errors(old: RuleContext[Model], new: RuleContext[Model]) -> Iterator[Change]:
    """Yield a breaking change if only the new model has errors, or if only the new model has weights without data.

    `check` reports no error for a missing params file, which may be stored elsewhere. Its removal is still breaking.
    """
    errors = _find_errors(new)
    missing_count = count_weights_without_data(new.model)
    if errors and not _find_errors(old):
        yield _summarize_errors("no longer runs", "errors", errors)
    elif missing_count and not count_weights_without_data(old.model):
        detail = f"the data of {format_count(missing_count, 'weight')} is missing"
        yield Change("model", "changed", "no longer runs", detail, breaking=True, aspect="data")


def find_target_regressions(old: RuleContext[Model], new: RuleContext[Model]) -> Iterator[Change]:
    """Yield a breaking change for each configured target that supports the old model and rejects the new model."""
    formats = {context.model.source.file_type.format for context in (old, new)}
    for target in new.options.target:
        if formats != {target.format}:
            continue
        errors = _find_target_errors(new, target)
        if errors and not _find_target_errors(old, target):
            yield _summarize_errors(f"no longer runs on {target}", "target", errors)


def find_new_constraints(
    old: RuleContext[Model], new: RuleContext[Model], matched_inputs: Sequence[tuple[Port, Port]]
) -> Iterator[Change]:
    """Yield a breaking change for each constraint on an input dimension that the old model's callers could violate."""
    new_constraints = _find_constraints(new)
    old_constraints = _find_constraints(old) if new_constraints else []
    for constraint in new_constraints:
        for old_port, new_port in matched_inputs:
            is_new = any(
                _is_constrained(new_dim, constraint) and not _was_satisfied(constraint, old_dim, old_constraints)
                for old_dim, new_dim in pair_port_dims(old, old_port, new, new_port)
            )
            if is_new:
                message = constraint.finding.message
                yield Change("input", "changed", new_port.name, message, breaking=True, aspect="pinned")
                break


def _find_constraints(context: RuleContext[Model]) -> list[_Constraint]:
    """Return the enabled `pinned-size` findings, each with the value that its dimension must have, if known."""
    findings = _filter_enabled(context, rule_registry.run_rule(_CONSTRAINT_RULE, context))
    required_values: dict[object, int] = {
        (op, constraint.dim): constraint.value
        for graph_inference in context.inference.graph_inferences
        for op, constraint in graph_inference.constraints
        if isinstance(constraint.value, int)
    }
    return [_Constraint(finding, required_values.get((finding.op, finding.dim))) for finding in findings]


def _is_constrained(input_dim: Dim, constraint: _Constraint) -> bool:
    """Return whether `constraint` involves `input_dim`."""
    constrained_dim = constraint.finding.dim
    if constrained_dim is None or not isinstance(input_dim, SymbolicDim):
        return False
    if input_dim.is_named:
        return input_dim.names <= constrained_dim.names
    return describe_dim(input_dim) is not None and input_dim.names == constrained_dim.names


def _was_satisfied(constraint: _Constraint, old_dim: Dim, old_constraints: Sequence[_Constraint]) -> bool:
    """Return whether the old model already restricted `old_dim` as `constraint` requires.

    A static `old_dim` is assumed to satisfy a constraint whose value is unknown or whose subject is not a single name.
    """
    if isinstance(old_dim, int):
        is_single_name = (constraint.finding.value or "").isidentifier()
        return constraint.required_value in (None, old_dim) or not is_single_name
    return any(
        _is_constrained(old_dim, old_constraint) and old_constraint.required_value == constraint.required_value
        for old_constraint in old_constraints
    )
