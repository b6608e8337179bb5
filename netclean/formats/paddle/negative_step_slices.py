"""Detection and repair of slices with a negative step that run to the start of an axis.

No `end` value expresses such a slice in every release, so the fix rewrites the op to avoid it. A `case` parameter is
one of `CASE_NAMES`, the `case` of a semantic change in the catalog.
"""

from typing import NamedTuple

from netclean.context import RuleContext
from netclean.diagnostics import Fix
from netclean.formats.paddle.model import PaddleModel
from netclean.ir.edits import Edit, InsertOpBefore, SetAttribute
from netclean.ir.graph import Attribute, Op

CASE_NAMES = ("end of -1", "end beyond the start")

_UNKNOWN_DIM = 9_999_999  # replaces an undeclared dim; exporters write a larger magnitude for an unbounded end
_UNBOUNDED_END = 2**31 - 1


class _SliceRange(NamedTuple):
    """The slice of one axis. A bound is None if a tensor supplies it at run time."""

    axis: int
    start: int | None
    end: int | None
    step: int | None
    dim: int

    def matches_case(self, case: str) -> bool:
        """Return whether the step is negative and the end is as `case` states: -1, or before the axis's start."""
        if self.step is None or self.end is None or self.step >= 0:
            return False
        if case == "end of -1":
            return self.end == -1
        if self.start is None or self.dim == _UNKNOWN_DIM:
            return self.end < -self.dim
        return self.end < -self.dim and 0 in range(self.dim)[self.start :: self.step]

    def to_forward_range(self) -> _SliceRange:
        """Return the range that selects the same elements from the flipped axis. This range must run to the start."""
        start = 0 if self.start is None or self.start >= self.dim else -self.start - 1
        return self._replace(start=start, end=_UNBOUNDED_END, step=-(self.step or 0))


def matches_case(model: PaddleModel, op: Op, case: str) -> bool:
    """Return whether `op` slices any axis with a negative step and the `case` "end of -1" or "end beyond the start"."""
    return any(axis_range.matches_case(case) for axis_range in _list_slice_ranges(model, op))


def build_slice_fix(context: RuleContext[PaddleModel], op: Op, case: str, expects_case_semantics: bool) -> Fix | None:
    """Build a fix that makes `op` compute the same result in every release, or return None if there is none.

    `expects_case_semantics` is true if the exporter intended the semantics that the catalog records for `case`.
    """
    model = context.model
    input_name = op.get_input("Input") or ""
    ranges = _list_slice_ranges(model, op)
    has_dynamic_bounds = any("Tensor" in slot and slot != "ValueTensor" for slot in op.descriptor.inputs)
    if has_dynamic_bounds:
        return None
    if expects_case_semantics and case == "end of -1":  # the intended result is empty
        return None
    if expects_case_semantics or op.descriptor.type == "set_value":
        end = 0 if expects_case_semantics else -_UNBOUNDED_END
        ranges = [
            axis_range._replace(end=end) if axis_range.matches_case(case) else axis_range for axis_range in ranges
        ]
        old_ends = [axis_range.end for axis_range in _list_slice_ranges(model, op)]
        new_ends = [axis_range.end for axis_range in ranges]
        return Fix("safe", f"change attribute ends from {old_ends} to {new_ends}", _build_bound_edits(op, ranges))
    starts_in_bounds = all(
        axis_range.start is not None and axis_range.start >= -axis_range.dim for axis_range in ranges
    )
    if model.get_declared_type(op, input_name).dtype is None or not starts_in_bounds:
        return None
    axes = Attribute("ints", tuple(axis_range.axis for axis_range in ranges if axis_range.matches_case(case)))
    attributes = {"axis": axes, "dims": axes}  # Paddle 1 names the attribute "dims"
    flip_edit = InsertOpBefore(op, input_name, "flip", attributes, context.generate_name(f"{input_name}_flipped", 0))
    ranges = [axis_range.to_forward_range() if axis_range.matches_case(case) else axis_range for axis_range in ranges]
    edits = [flip_edit, *_build_bound_edits(op, ranges)]
    return Fix("safe", f'replace the negative stride with a flip of "{input_name}" and a positive stride', edits)


def _get_bound_attribute_names(op: Op) -> tuple[str, str, str]:
    """Return the names of the attributes that contain the starts, ends and steps of `op`."""
    steps_name = "steps" if op.descriptor.type == "set_value" else "strides"
    return "starts", "ends", steps_name


def _resolve_bounds(model: PaddleModel, op: Op, attribute_name: str, axis_count: int) -> list[int | None]:
    """Return one bound per axis, from the attribute or from the inputs that override it. An unknown bound is None."""
    tensor_slot = f"{attribute_name.title()}Tensor"
    list_slot = f"{tensor_slot}List"
    list_inputs = [name for name, slot in zip(op.inputs, op.descriptor.inputs, strict=True) if slot == list_slot]
    values = None if tensor_slot in op.descriptor.inputs else op.descriptor.get_attribute(attribute_name)
    if list_inputs:
        values = [model.fill_constant_values.get(name) for name in list_inputs]
    if not isinstance(values, tuple | list) or len(values) != axis_count:
        return [None] * axis_count
    return [int(value) if isinstance(value, int | float) and abs(value) < 2**63 else None for value in values]


def _list_slice_ranges(model: PaddleModel, op: Op) -> list[_SliceRange]:
    """Return the range that `op` selects on each sliced axis, or [] if its "axes" attribute is invalid."""
    axes = op.descriptor.get_attribute("axes")
    if not isinstance(axes, tuple) or not all(isinstance(axis, int) for axis in axes):
        return []
    shape = model.get_declared_type(op, op.get_input("Input")).shape or ()
    dims_by_axis = {axis: dim for axis, dim in enumerate(shape) if isinstance(dim, int)}
    starts, ends, steps = (_resolve_bounds(model, op, name, len(axes)) for name in _get_bound_attribute_names(op))
    return [
        _SliceRange(axis, start, end, step, dims_by_axis.get(axis, _UNKNOWN_DIM))
        for axis, start, end, step in zip(axes, starts, ends, steps, strict=True)
    ]


def _build_bound_edits(op: Op, ranges: list[_SliceRange]) -> list[Edit]:
    """Return the edits that set the starts, ends and steps of `op` to those of `ranges`."""
    _, starts, ends, steps, _ = zip(*ranges, strict=True)
    attributes = op.descriptor.attributes
    return [
        SetAttribute(op, name, attributes[name]._replace(value=values))
        for name, values in zip(_get_bound_attribute_names(op), (starts, ends, steps), strict=True)
        if None not in values and values != attributes[name].value
    ]
