"""Checks of the ops that keep their signature but compute a different result in some releases.

The catalog lists these changes under `behaviours`. Each has a `case`, which selects an entry of `_CASE_EVALUATORS`.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import SemanticChange, get_op_history
from netclean.formats.paddle.release_table import load_releases
from netclean.ir.graph import Op
from netclean.ir.tensor import TensorType
lazy from netclean.formats.paddle import negative_step_slices
lazy from netclean.ops.versions import format_version_range

# Whether a change affects an op's result for all input data, only for some input data, or never (None).
type _Impact = Literal["always", "sometimes"] | None


def check_semantic_changes(context: RuleContext[PaddleModel], releases: Sequence[str]) -> Iterator[Finding]:
    """Report the ops for which one of `releases` computes a different result than the exporter's release."""
    model = context.model
    for op, schema in model.find_ops_by_schema(lambda schema: get_op_history(schema).semantic_changes):
        for change in get_op_history(schema).semantic_changes:
            # Contains both True and False if the candidate releases disagree.
            exporter_states = {change.is_active_in(release) for release in model.candidate_exporter_releases}
            affected_releases = [release for release in releases if {change.is_active_in(release)} != exporter_states]
            if not affected_releases:
                continue
            if impact := _CASE_EVALUATORS[change.case](model, op):
                is_certain = impact == "always" and len(exporter_states) == 1
                yield _build_finding(context, op, change, affected_releases, is_certain)


def check_later_releases(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report the ops whose result is certain to differ in a release after the exporter's.

    These are warnings, because the model is valid in the exporter's release.
    """
    releases = list(load_releases())
    exporter_index = releases.index(context.model.candidate_exporter_releases[-1])
    for finding in check_semantic_changes(context, releases[exporter_index + 1 :]):
        if finding.severity is None:
            yield finding._replace(severity="warning")


def _build_finding(
    context: RuleContext[PaddleModel], op: Op, change: SemanticChange, affected_releases: list[str], is_certain: bool
) -> Finding:
    """Build the finding for `change`. It is a warning without a fix unless the result `is_certain` to differ."""
    uses_case_semantics = change.is_active_in(affected_releases[0])
    actual = change.semantics if uses_case_semantics else change.other_semantics
    intended = change.other_semantics if uses_case_semantics else change.semantics
    exporter = "the exporter's release" if is_certain else "other releases"
    release_range = format_version_range(affected_releases)
    message = f"{op}{_format_slice_bounds(op, change)} {actual} in paddle {release_range}, but {intended} in {exporter}"
    fix: Fix | None = None
    if is_certain and change.case in negative_step_slices.CASE_NAMES:
        fix = negative_step_slices.build_slice_fix(
            context, op, change.case, expects_case_semantics=not uses_case_semantics
        )
    advice = "run the model in the release that exported it, or export it again with the target release"
    return Finding(message, op, op.descriptor.type, fix, advice=advice, severity=None if is_certain else "warning")


def _format_slice_bounds(op: Op, change: SemanticChange) -> str:
    """Return a suffix such as " with strides=[-1], ends=[-1]" if `change` concerns a slice, and otherwise ""."""
    if change.case not in negative_step_slices.CASE_NAMES:
        return ""
    values_by_name = {name: op.descriptor.get_attribute(name) for name in ("strides", "steps", "ends")}
    bounds = [
        f"{name}={list(values)}" for name, values in values_by_name.items() if values and isinstance(values, tuple)
    ]
    return f" with {', '.join(bounds)}" if bounds else ""


def _to_certain_impact(condition: object) -> _Impact:
    """Return "always" (the result differs for all input data) if `condition` is true, and otherwise None."""
    return "always" if condition else None


def _to_possible_impact(condition: object) -> _Impact:
    """Return "sometimes" (the result differs for some input data) if `condition` is true, and otherwise None."""
    return "sometimes" if condition else None


def _get_numeric_attribute(op: Op, name: str) -> float:
    """Return the attribute `name` of `op`, or 0 if it is missing or not a number."""
    value = op.descriptor.get_attribute(name)
    return value if isinstance(value, int | float) else 0


def _get_input_type(model: PaddleModel, op: Op) -> TensorType:
    """Return the declared type of the op's "X" input."""
    return model.get_declared_type(op, op.get_input("X"))


def _assess_non_default_attributes(model: PaddleModel, op: Op) -> _Impact:
    """Return "always" if any attribute of `op` differs from its default value, and otherwise None."""
    attributes = op.descriptor.schema.attributes if op.descriptor.schema else {}
    return _to_certain_impact(
        any(op.descriptor.get_attribute(name) != attribute.default for name, attribute in attributes.items())
    )


def _assess_ceil_mode_average(model: PaddleModel, op: Op) -> _Impact:
    """Return "sometimes" for a sliding average pool that counts padding and uses ceil_mode, and otherwise None."""
    get_attribute = op.descriptor.get_attribute
    has_sliding_window = not (get_attribute("global_pooling") or get_attribute("adaptive"))
    is_inclusive_average = get_attribute("pooling_type") == "avg" and not get_attribute("exclusive")
    return _to_possible_impact(has_sliding_window and is_inclusive_average and get_attribute("ceil_mode"))


def _assess_non_square_input(model: PaddleModel, op: Op) -> _Impact:
    """Return "always" if the input's spatial dims differ, "sometimes" if one is unknown, and otherwise None."""
    spatial_dims = (_get_input_type(model, op).shape or ())[2:]
    if None in spatial_dims:
        return "sometimes"
    return _to_certain_impact(len(set(spatial_dims)) > 1)


def _assess_int32_sum(model: PaddleModel, op: Op) -> _Impact:
    """Return "always" if `op` has an int32 input and no explicit output dtype, and otherwise None."""
    is_int32 = _get_input_type(model, op).dtype == "int32"
    return _to_certain_impact(is_int32 and op.descriptor.get_attribute("out_dtype") == -1)


def _assess_fractional_scale(model: PaddleModel, op: Op) -> _Impact:
    """Return "sometimes" if `op` has a non-integer scale and does not align corners, and otherwise None."""
    is_fractional = _get_numeric_attribute(op, "scale") % 1
    return _to_possible_impact(is_fractional and not op.descriptor.get_attribute("align_corners"))


_CASE_EVALUATORS: dict[str, Callable[[PaddleModel, Op], _Impact]] = {
    "some data": lambda model, op: "sometimes",
    "integers": lambda model, op: _to_possible_impact(str(_get_input_type(model, op).dtype).startswith("int")),
    "int32 sum": _assess_int32_sum,
    "matrices": lambda model, op: _to_certain_impact(len(_get_input_type(model, op).shape or ()) == 2),
    "ellipsis": lambda model, op: _to_possible_impact("..." in str(op.descriptor.get_attribute("equation"))),
    "non-square input": _assess_non_square_input,
    "non-default attributes": _assess_non_default_attributes,
    "alpha above 1": lambda model, op: _to_certain_impact(_get_numeric_attribute(op, "alpha") > 1),
    "negative threshold": lambda model, op: _to_certain_impact(_get_numeric_attribute(op, "threshold") < 0),
    "ceil_mode average": _assess_ceil_mode_average,
    "fractional scale": _assess_fractional_scale,
    "end of -1": lambda model, op: _to_certain_impact(negative_step_slices.matches_case(model, op, "end of -1")),
    "end beyond the start": lambda model, op: _to_certain_impact(
        negative_step_slices.matches_case(model, op, "end beyond the start")
    ),
}
