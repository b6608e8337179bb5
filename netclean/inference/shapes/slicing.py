"""Shape rules for ops that select a range of indices along each axis."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from netclean.inference.abstract_value import AbstractValue, Dims, format_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import get_flexible_axes
from netclean.inference.shapes.indexing import check_indices
from netclean.inference.shapes.shape_math import (
    check_step,
    compute_range_length,
    has_negative_dim,
    is_provably_gt,
    select_along_axes,
)
from netclean.inference.symbolic_dims import Dim, add_dims, compute_max, compute_min, is_provably_le, subtract_dims
from netclean.util.text import format_count

_UNBOUNDED = 2**31 - 1  # exporters write at least this for an open-ended slice


def _clamp_slice_index(index: Dim, length: Dim, low: int, high: Dim) -> Dim:
    """Return `index` counted from the start of an axis of `length`, and clamped to [`low`, `high`].

    Return None if its sign is unknown.
    """
    if isinstance(index, int) and abs(index) >= _UNBOUNDED:
        return high if index > 0 else low
    if is_provably_le(index, -1):
        return compute_max(add_dims(index, length), low)
    if index == 0 and low == 0:
        return 0
    return compute_min(index, high) if is_provably_le(0, index) else None


def _resolve_slice(length: Dim, start: Dim, end: Dim, step: Dim) -> tuple[Dim, range | None]:
    """Return the element count of a slice of an axis of `length`, and its indices if they are constant."""
    check_step(step)
    if length == 0:
        return 0, None
    if not isinstance(step, int):
        return None, None
    if step > 0:
        first = _clamp_slice_index(start, length, 0, length)
        stop = _clamp_slice_index(end, length, 0, length)
    elif isinstance(end, int) and end >= _UNBOUNDED:  # runtimes disagree on an open end with a negative step
        return None, None
    else:
        last = subtract_dims(length, 1)
        first = _clamp_slice_index(start, length, 0, last)
        stop = _clamp_slice_index(end, length, -1, last)
    count = compute_range_length(first, stop, step)
    if isinstance(first, int) and isinstance(count, int):
        return count, range(first, first + count * step, step)
    return count, None


@shape_rule("slice", moves_data=True)
def infer_slice(context: InferenceContext) -> ShapeResult:
    """Return the input sliced by the rule's arguments `starts`, `ends`, `axes` and `steps`.

    They must have equal lengths.
    """
    count: Dim = None
    for name in filter(context.has_argument, ("starts", "ends", "axes", "steps")):
        length = context.require_rank(name, 1)[0] if context.get_input_indices(name) else len(context.get_ints(name))
        count = context.unify_dims(count, length, "expects equally long starts, ends, axes and steps", "lengths")
    x = context.require_shape(min_rank=1)
    try:
        starts = context.get_dims("starts")
        ends = context.get_dims("ends")
        axes = context.get_axes("axes", x) or [context.normalize_axis(axis, x) for axis in range(len(starts))]
        steps = context.get_dims("steps") or (1,) * len(starts)
    except CannotInferError:
        return (None,) * len(x)
    dims = list(x)
    axis_indices: dict[int, range | None] = dict.fromkeys(axes)
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=False):
        dims[axis], axis_indices[axis] = _resolve_slice(x[axis], start, end, step)
    return AbstractValue(None, tuple(dims), select_along_axes(context.get_input(), axis_indices))


def _read_bounds(context: InferenceContext, argument: str, count: int) -> Dims:
    """Return the `count` bounds in a flexible `argument`, or None for each if they are unknown."""
    try:
        bounds = context.get_dims(argument, flexible=True)
    except CannotInferError:
        return (None,) * count
    if context.get_argument("unchecked_lists") and len(bounds) != count:
        raise CannotInferError
    context.check_length(argument, bounds, count)
    return bounds


@shape_rule("slice_axes", moves_data=True)
def infer_flexible_slice(context: InferenceContext) -> ShapeResult:
    """Return the input sliced by the rule's flexible arguments `axes`, `starts`, `ends` and `steps`.

    The axes in the argument `dropped` must then have length 1, and are removed.
    """
    x = context.require_shape(min_rank=1)
    axes = get_flexible_axes(context, x)
    starts, ends = (_read_bounds(context, argument, len(axes)) for argument in ("starts", "ends"))
    steps = _read_bounds(context, "steps", len(axes)) if "steps" in context.arguments else (1,) * len(axes)
    dropped_axes = get_flexible_axes(context, x, "dropped")
    dims = list(x)
    axis_indices: dict[int, range | None] = {}
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=True):
        if axis in dropped_axes and (start, end) == (-1, 0):  # this encodes x[-1]
            end = _UNBOUNDED
        if is_provably_le(step, -1) and not (is_provably_le(0, end) and is_provably_le(0, add_dims(start, x[axis]))):
            dims[axis], axis_indices[axis] = None, None  # releases disagree on where this slice ends
        else:
            dims[axis], axis_indices[axis] = _resolve_slice(x[axis], start, end, step)
    for axis in dropped_axes:
        context.unify_dims(
            dims[axis], 1, f"cannot remove axis {axis} of {format_dims(dims)}: expected a dimension of 1"
        )
    output_dims = tuple(dim for axis, dim in enumerate(dims) if axis not in dropped_axes)
    return AbstractValue(None, output_dims, select_along_axes(context.get_input(), axis_indices))


@shape_rule("slice_from_to", moves_data=True)
def infer_bounded_slice(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with its leading axes sliced by the rule's arguments `starts` and `ends`.

    A bound of -1 is the end of its axis, and a bound past the end is clamped. Bounds that are inputs give unknown
    dimensions.
    """
    x = context.require_shape(min_rank=1)
    if context.get_input_indices("starts"):
        return (None,) * len(x)
    starts = context.get_ints("starts")
    ends = context.get_ints("ends")
    context.check_length("ends", ends, len(starts))
    if len(starts) > len(x):
        raise InferenceError(f"expects at most {len(x)} starts for {format_dims(x)}, but got {len(starts)}")

    def resolve_bound(bound: int, length: Dim) -> Dim:
        if bound < 0:
            return add_dims(length, bound + 1)
        return min(bound, length) if isinstance(length, int) else bound

    dims = [
        subtract_dims(resolve_bound(end, dim), resolve_bound(start, dim))
        for start, end, dim in zip(starts, ends, x, strict=False)
    ]
    if has_negative_dim(dims):
        raise InferenceError(f"cannot slice {format_dims(x)} from {format_dims(starts)} to {format_dims(ends)}")
    return (*dims, *x[len(dims) :])


@shape_rule("cut", moves_data=True)
def infer_sized_slice(context: InferenceContext) -> ShapeResult:
    """Return the slice whose offsets are the op's input `begin` and whose lengths are its input `size`.

    A length of -1 takes all the remaining elements.
    """
    starts = context.get_dims("begin")
    counts = context.get_dims("size")
    context.check_length("size", counts, len(starts))
    x = context.require_rank("x", len(starts))
    dims = []
    axis_indices: dict[int, range | None] = {}
    for axis, (length, start, count) in enumerate(zip(x, starts, counts, strict=True)):
        remaining = subtract_dims(length, start)
        if has_negative_dim((start, remaining)) or is_provably_le(count, -2) or is_provably_gt(count, remaining):
            raise InferenceError(
                f"cannot slice {format_dims(counts)} from {format_dims(x)} at offset {format_dims(starts)}", length
            )
        if count == -1:
            count = remaining
        elif not is_provably_le(0, count):
            count = None
        dims.append(count)
        axis_indices[axis] = range(start, start + count) if isinstance(start, int) and isinstance(count, int) else None
    return AbstractValue(None, tuple(dims), select_along_axes(context.get_input(), axis_indices))


class _Subscript(NamedTuple):
    """One item of a NumPy-style subscript. An index is stored in `start`."""

    kind: Literal["...", "new", "index", "range"]
    start: Dim = 0
    end: Dim = _UNBOUNDED
    step: Dim = 1


def _iter_subscripts(context: InferenceContext) -> Iterator[_Subscript]:
    """Yield the subscripts that the op's inputs `begin`, `end` and `strides` and its bit mask attributes encode."""
    lists = [context.get_dims(name) for name in ("begin", "end", "strides")]
    if len(set(map(len, lists))) > 1:
        raise InferenceError(
            f'expects equally long "begin", "end" and "strides", but got lengths {list(map(len, lists))}'
        )
    for index, (start, end, step) in enumerate(zip(*lists, strict=True)):
        masks = ("ellipsis", "new_axis", "shrink_axis", "begin", "end")
        flags = {name for name in masks if context.get_int(f"{name}_mask") >> index & 1}
        if "ellipsis" in flags:
            yield _Subscript("...")
        elif "new_axis" in flags:
            yield _Subscript("new")
        elif step == 0 or ("shrink_axis" in flags and is_provably_le(step, 0)):
            raise InferenceError(f"expects a {'nonzero' if step == 0 else 'positive'} stride, but got {step}")
        elif "shrink_axis" in flags:
            yield _Subscript("index", start)
        else:
            first, last = (_UNBOUNDED, -_UNBOUNDED) if is_provably_le(step, -1) else (0, _UNBOUNDED)
            if "begin" in flags:
                start = first
            if "end" in flags:
                end = last
            yield _Subscript("range", start, end, step)


def _expand_ellipsis(subscripts: list[_Subscript], x: Dims) -> list[_Subscript]:
    """Return `subscripts` with the ellipsis, which is last by default, expanded to one full range per axis."""
    kinds = [subscript.kind for subscript in subscripts]
    indexed_count = kinds.count("index") + kinds.count("range")
    if indexed_count > len(x):
        raise InferenceError(f"has {format_count(indexed_count, 'subscript')}, but {format_dims(x)} has rank {len(x)}")
    index = kinds.index("...") if "..." in kinds else len(kinds)
    return [*subscripts[:index], *[_Subscript("range")] * (len(x) - indexed_count), *subscripts[index + 1 :]]


@shape_rule("subscript", moves_data=True)
def infer_strided_slice(context: InferenceContext) -> ShapeResult:
    """Infer a NumPy-style subscript, with bit masks for the ellipsis, new axes, single indices and open bounds."""
    ellipsis_mask = context.get_int("ellipsis_mask")
    if ellipsis_mask & (ellipsis_mask - 1):
        raise InferenceError("has more than one ellipsis")
    subscripts = list(_iter_subscripts(context))
    x = context.require_shape()
    lengths = enumerate(x)
    dims: list[Dim] = []
    axis_indices: dict[int, Sequence[int] | None] = dict.fromkeys(range(len(x)))
    for kind, start, end, step in _expand_ellipsis(subscripts, x):
        if kind == "new":
            dims.append(1)
            continue
        axis, length = next(lengths)
        if kind == "index":
            check_indices([start], length)
            if isinstance(start, int) and isinstance(length, int):
                axis_indices[axis] = [start % length]
        elif is_provably_le(step, -1) and not (start == _UNBOUNDED or is_provably_le(0, add_dims(start, length))):
            dims.append(None)  # the slice may start before the first element
        else:
            count, axis_indices[axis] = _resolve_slice(length, start, end, step)
            dims.append(count)
    return AbstractValue(None, tuple(dims), select_along_axes(context.get_input(), axis_indices))
