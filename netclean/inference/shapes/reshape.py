"""Shape rules for ops that reshape, transpose, expand or tile a tensor."""

import math
from collections.abc import Sequence
from itertools import starmap, zip_longest

from netclean.inference.abstract_value import AbstractValue, Dims, count_foldable_elements, format_dims
from netclean.inference.constant_folding import broadcast_elements, get_static_dims, select_elements
from netclean.inference.constraints import DimConstraint
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import get_flexible_axes, get_flexible_axis
from netclean.inference.shapes.broadcasting import broadcast_shapes, check_broadcastable
from netclean.inference.shapes.generators import read_shape_vector
from netclean.inference.shapes.shape_math import (
    check_multiple,
    divide_exactly,
    has_negative_dim,
    is_provably_not_unit,
    replace_dim,
)
from netclean.inference.symbolic_dims import (
    Dim,
    SymbolicDim,
    compute_product,
    divide_dims,
    is_provably_le,
    multiply_dims,
)


def _make_reshaped_value(context: InferenceContext, dims: Sequence[Dim]) -> AbstractValue:
    """Return a value of shape `dims` with the elements of the first input."""
    return AbstractValue(None, tuple(dims), context.get_input().elements)


def _reshape_input(context: InferenceContext, target: Dims) -> AbstractValue:
    """Return the first input reshaped to `target`."""
    source = context.get_shape()
    try:
        return _make_reshaped_value(context, _resolve_target_shape(context, source, target))
    except InferenceError as error:
        # The error has two element counts. Add their factors, which provenance can trace to a value.
        source_dims = source or ()
        unshared_dims = set(source_dims) ^ set(target)
        factors = [dim for dim in (*source_dims, *target) if is_provably_le(1, dim) and dim in unshared_dims]
        raise InferenceError(str(error), *dict.fromkeys((*factors, *error.dims))) from None


def _resolve_target_shape(context: InferenceContext, source: Dims | None, target: Dims) -> Sequence[Dim]:
    """Return `target` with -1 inferred from the shape `source`, and with each 0 copied from it.

    If the rule's argument `literal_zero` is set, a 0 is kept. Raise InferenceError if the element counts cannot match.
    """
    message = f"cannot reshape {'its input' if source is None else format_dims(source)} to {format_dims(target)}"
    if target.count(-1) > 1 or any(isinstance(dim, int) and dim < -1 for dim in target):
        context.fail_if_strict(f"{message}: the only valid negative dimension is a single -1")
    copies_zeros = context.get_argument("literal_zero") != 1
    copied_axes = {axis for axis, dim in enumerate(target) if copies_zeros and dim == 0}
    if source is None:
        return [None if dim == -1 or axis in copied_axes else dim for axis, dim in enumerate(target)]
    if copied_axes and max(copied_axes) >= len(source):
        context.fail_if_strict(f"{message}: the 0 at index {max(copied_axes)} has no input dimension to copy")
    dims = [source[axis] if axis in copied_axes else dim for axis, dim in enumerate(target)]
    # A copied dimension cancels out, even if it is unknown.
    uncopied_dims = [dim for axis, dim in enumerate(source) if axis not in copied_axes]
    source_count = compute_product(uncopied_dims)
    target_count = compute_product(dim for axis, dim in enumerate(target) if axis not in copied_axes and dim != -1)
    if 0 in source:
        inferred_dim = divide_dims(compute_product(source), compute_product(dim for dim in dims if dim != -1))
    elif -1 in dims:
        if target_count == 0:
            context.fail_if_strict(message)
        inferred_dim = divide_exactly(source_count, target_count, message)
    else:
        if dims.count(None) == 1 and None in target:
            dims[dims.index(None)] = divide_dims(source_count, compute_product(filter(None, target)))
        elif source_count is None and target_count is not None:
            check_multiple(target_count, compute_product(filter(None, uncopied_dims)), message)
        else:
            subject = "remaining element counts" if copied_axes else "element counts"
            context.unify_dims(source_count, target_count, message, subject)
        return dims
    return [inferred_dim if dim == -1 else dim for dim in dims]


@shape_rule("reshape", moves_data=True)
def infer_reshape(context: InferenceContext) -> ShapeResult:
    """Return the input reshaped to the rule's argument `to`, a vector input or an attribute."""
    if context.is_strict:
        context.require_rank("to", 1)
    target = context.get_dims("to")
    if not target and not context.is_strict:
        raise CannotInferError
    return _reshape_input(context, target)


@shape_rule("reshape_to", moves_data=True)
def infer_flexible_reshape(context: InferenceContext) -> ShapeResult:
    """Return the input reshaped to the shape in the rule's flexible argument `to`."""
    return _reshape_input(context, context.get_dims("to", flexible=True))


def _merge_axes(context: InferenceContext, first: int, last: int) -> AbstractValue:
    """Return the first input with the axes from `first` to `last`, inclusive, merged into one."""
    x = context.require_shape()
    return _make_reshaped_value(context, (*x[:first], compute_product(x[first : last + 1]), *x[last + 1 :]))


@shape_rule("flatten", moves_data=True)
def infer_flatten(context: InferenceContext) -> ShapeResult:
    """Return the input with the axes from the rule's argument `first` to its argument `last`, inclusive, merged.

    If the schema defines the argument `axis`, return a matrix whose columns are the axes from there on instead.
    """
    if "axis" not in context.arguments:
        rank = len(context.require_shape())
        first = context.normalize_axis(context.get_int("first", 1), rank)
        last = context.normalize_axis(context.get_int("last", -1), rank)
        return _merge_axes(context, first, last)
    x = context.get_shape()
    if x is None:
        return None, None
    axis = context.get_int("axis", 1)
    if axis != len(x):
        axis = context.normalize_axis(axis, x)
    return _make_reshaped_value(context, (compute_product(x[:axis]), compute_product(x[axis:])))


@shape_rule("flatten_all", moves_data=True)
def infer_flatten_all(context: InferenceContext) -> ShapeResult:
    """Flatten the input to a vector."""
    return (compute_product(context.require_shape(min_rank=1)),)


@shape_rule("merge_axes", moves_data=True)
def infer_flatten_range(context: InferenceContext) -> ShapeResult:
    """Return the input with the axes from the rule's flexible argument `first` to `last`, inclusive, merged.

    A scalar counts as rank 1.
    """
    x = context.require_shape()
    if context.get_int("last") >= max(len(x), 1):  # the runtime reads out of bounds
        raise CannotInferError
    first = get_flexible_axis(context, x, "first")
    last = get_flexible_axis(context, x, "last")
    if first > last:
        raise InferenceError(f"cannot flatten from axis {first} to the earlier axis {last}")
    return _merge_axes(context, first, last)


@shape_rule("squeeze", moves_data=True)
def infer_squeeze(context: InferenceContext) -> ShapeResult:
    """Return the input without the axes in the rule's argument `axes`, or else without every axis of length 1.

    A listed axis must have length 1.
    """
    context.require_rank("axes", 1)
    x = context.require_shape()
    axes = context.get_axes("axes", x, distinct=False)
    if not axes:
        if context.has_argument("axes") or not all(isinstance(dim, int) or is_provably_le(2, dim) for dim in x):
            raise CannotInferError
        return _make_reshaped_value(context, [dim for dim in x if dim != 1])
    for axis in axes:
        context.unify_dims(x[axis], 1, f"cannot squeeze axis {axis} of {format_dims(x)}: expected a dimension of 1")
    return _make_reshaped_value(context, [dim for axis, dim in enumerate(x) if axis not in axes])


@shape_rule("drop_ones", moves_data=True)
def infer_lenient_squeeze(context: InferenceContext) -> ShapeResult:
    """Return the input without its axes of length 1, among those in the rule's argument `axes` if it lists any."""
    x = context.require_shape()
    axes = get_flexible_axes(context, x) or range(len(x))
    candidates = {axis: dim for axis, dim in enumerate(x) if axis in axes}
    if not all(dim == 1 or is_provably_not_unit(dim) for dim in candidates.values()):
        raise CannotInferError
    return _make_reshaped_value(context, [dim for axis, dim in enumerate(x) if candidates.get(axis) != 1])


@shape_rule("unsqueeze", moves_data=True)
def infer_unsqueeze(context: InferenceContext) -> ShapeResult:
    """Return the input with dimensions of 1 inserted at the rule's argument `axes`, which index the output."""
    if context.get_shape("axes") is not None:
        context.require_rank("axes", 0, 1)
    x = context.require_shape()
    raw_axes = context.get_dims("axes")
    rank = len(x) + len(raw_axes)
    if symbolic_axes := [axis for axis in raw_axes if isinstance(axis, SymbolicDim) and axis.high == math.inf]:
        context.constraints.append(DimConstraint(symbolic_axes[0], rank, "less than {}"))
    if symbolic_axes or None in raw_axes:
        return (None,) * rank
    axes = set(context.get_axes("axes", rank))
    input_dims = iter(x)
    return _make_reshaped_value(context, [1 if axis in axes else next(input_dims) for axis in range(rank)])


def _check_non_negative_axes(axes: Sequence[int]) -> None:
    if has_negative_dim(axes):
        raise InferenceError(f"expects non-negative axes, but got {format_dims(axes)}")


@shape_rule("expand_dims", moves_data=True)
def infer_expand_dims(context: InferenceContext) -> ShapeResult:
    """Return the input with dimensions of 1 inserted at the rule's argument `axes`.

    They may repeat, but may not be negative.
    """
    axes = tuple(sorted(set(context.get_ints("axes"))))
    _check_non_negative_axes(axes)
    return infer_unsqueeze(context.replace_arguments(axes=axes))


@shape_rule("insert_ones", moves_data=True)
def infer_sequential_unsqueeze(context: InferenceContext) -> ShapeResult:
    """Return the input with a dimension of 1 inserted at each axis in the rule's argument `axes`, in turn.

    Each indexes the result of the previous insertion.
    """
    dims = list(context.require_shape())
    for axis in context.get_ints("axes", flexible=True):
        dims.insert(context.normalize_axis(axis, len(dims) + 1), 1)
    return _make_reshaped_value(context, dims)


@shape_rule("transpose", moves_data=True)
def infer_transpose(context: InferenceContext) -> ShapeResult:
    """Return the input with its axes permuted by the rule's argument `axes`, or reversed if that is empty."""
    permutation = context.get_ints("axes")
    x = (None,) * len(permutation) if permutation and context.get_shape() is None else context.require_shape()
    if permutation and len(permutation) != len(x):
        raise InferenceError(f"expects a permutation of {len(x)} axes for {format_dims(x)}, but got {len(permutation)}")
    if context.is_strict:
        _check_non_negative_axes(permutation)
    axes = context.get_axes("axes", x) or list(reversed(range(len(x))))
    axis_indices = [range(length) for length in get_static_dims(x)]
    elements = select_elements(context.get_input(), axis_indices, axes)
    return AbstractValue(None, tuple(x[axis] for axis in axes), elements)


@shape_rule("permute", moves_data=True)
def infer_permute(context: InferenceContext) -> ShapeResult:
    """Return the input with its axes permuted by the rule's argument `axes`, which is required and may be negative."""
    permutation = context.get_dims("axes")
    x = context.require_rank("x", len(permutation))
    if not all(isinstance(axis, int) for axis in permutation):
        return (None,) * len(x)
    return infer_transpose(context.replace_arguments(axes=tuple(context.get_axes("axes", x))))


@shape_rule("move_channels", moves_data=True)
def infer_layout_switch(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the channel axis moved.

    It moves from index 1 to the end if the rule's argument `to_last` is set, and otherwise from the end to index 1.
    """
    batch, *other_dims = context.require_shape(min_rank=3)
    if context.get_argument("to_last"):
        return (batch, *other_dims[1:], other_dims[0])
    return (batch, other_dims[-1], *other_dims[:-1])


def _broadcast_input(context: InferenceContext, dims: Dims) -> AbstractValue:
    """Return a value of shape `dims` with the broadcast elements of the first input."""
    return AbstractValue(None, dims, broadcast_elements(context.get_input(), dims))


@shape_rule("expand", moves_data=True)
def infer_expand(context: InferenceContext) -> ShapeResult:
    """Return the input broadcast with the shape that the rule's argument `shape` lists. Either may be expanded."""
    context.require_rank("shape", 1)
    target = context.get_dims("shape")
    if has_negative_dim(target):
        raise InferenceError(f"cannot expand to {format_dims(target)}")
    return _broadcast_input(context, broadcast_shapes(context, context.require_shape(), target))


@shape_rule("expand_to", moves_data=True)
def infer_expand_to(context: InferenceContext) -> ShapeResult:
    """Return the input broadcast to the shape of the input in the rule's argument `like`.

    Without one, the argument `to` lists the shape, in which -1 keeps a dimension.
    """
    x = context.require_shape()
    if context.get_input_indices("like"):
        target = context.require_shape("like")
    else:
        target = context.get_dims("to", flexible=True)
    added_rank = len(target) - len(x)
    if added_rank < 0 or has_negative_dim(target[:added_rank]):
        raise InferenceError(f"cannot expand {format_dims(x)} to {format_dims(target)}")
    dims = tuple(x[axis - added_rank] if dim == -1 else dim for axis, dim in enumerate(target))
    if any(is_provably_le(dim, 0) for dim in dims):  # releases disagree on non-positive dimensions
        raise CannotInferError
    check_broadcastable(context, "x", dims)
    return _broadcast_input(context, dims)


@shape_rule("stretch_to_shape", moves_data=True)
def infer_broadcast_to(context: InferenceContext) -> ShapeResult:
    """Return the input broadcast to exactly the shape that the rule's argument `to` lists."""
    dims = read_shape_vector(context, "to")
    x = context.get_shape()
    if x is not None:
        message = f"cannot broadcast {format_dims(x)} to {format_dims(dims)}"
        context.unify_shapes(broadcast_shapes(context, x, dims), dims, message)
    return _broadcast_input(context, dims)


def _repeat_shape(x: Dims, repeats: Dims) -> Dims:
    """Return the shape `x` multiplied by `repeats`. The shorter of the two is left-padded with ones."""
    if has_negative_dim(repeats):
        raise InferenceError(f"has the invalid repeat counts {format_dims(repeats)}")
    return tuple(starmap(multiply_dims, zip_longest(reversed(x), reversed(repeats), fillvalue=1)))[::-1]


@shape_rule("tile", moves_data=True)
def infer_tile(context: InferenceContext) -> ShapeResult:
    """Return the input tiled by the rule's argument `repeats`, which must have one count per axis."""
    x = context.require_shape()
    context.check_shape("repeats", (len(x),))
    repeats = context.get_dims("repeats") if context.get_shape("repeats") == (len(x),) else (None,) * len(x)
    dims = _repeat_shape(x, repeats)
    if count_foldable_elements(dims) is None:
        return dims
    lengths_and_repeats = zip(get_static_dims(x), get_static_dims(repeats), strict=False)
    axis_indices = [[*range(length)] * repeat_count for length, repeat_count in lengths_and_repeats]
    return AbstractValue(None, dims, select_elements(context.get_input(), axis_indices))


@shape_rule("repeat_whole", moves_data=True)
def infer_lenient_tile(context: InferenceContext) -> ShapeResult:
    """Return the input's shape tiled by the rule's argument `times`, which may have more or fewer counts than axes."""
    return _repeat_shape(context.require_shape(), context.get_dims("times", flexible=True))


@shape_rule("repeat_axis", moves_data=True)
def infer_axis_tile(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the dimension at the rule's argument `axis` multiplied by its argument `tiles`.

    With further inputs, all the dimensions are unknown.
    """
    x = context.require_shape(min_rank=1)
    if len(context.inputs) > 1:
        return (None,) * len(x)
    axis = context.normalize_axis(context.get_int("axis", 0), x)
    return replace_dim(x, axis, multiply_dims(x[axis], context.require_positive_int("tiles", 1)))
