"""Shape rules for ops that concatenate, stack, split or unstack tensors."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise, starmap

from netclean.inference.abstract_value import AbstractValue, Dims, count_foldable_elements, format_dims, list_elements
from netclean.inference.constant_folding import get_static_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import MAX_TRACKED_ITEMS, get_flexible_axis, get_list_inputs, make_list_outputs
from netclean.inference.shapes.shape_math import (
    divide_exactly,
    has_negative_dim,
    insert_axis,
    remove_axis,
    replace_dim,
    select_along_axes,
)
from netclean.inference.shapes.sliding_window import get_axis_or_channel_axis
from netclean.inference.symbolic_dims import (
    Dim,
    divide_dims_ceil,
    is_provably_le,
    multiply_dims,
    subtract_dims,
    sum_dims,
)
from netclean.util.text import format_count


def concat_values(context: InferenceContext, parts: Sequence[AbstractValue], axis: int) -> AbstractValue:
    """Return the concatenation of `parts` along `axis`, with its elements if they can be folded.

    Raise InferenceError if the shapes or `axis` are invalid, and CannotInferError if no part has a known rank.
    """
    shapes = [part.dims for part in parts if part.dims is not None]
    # Runtimes ignore the other dimensions of an empty part.
    nonempty_shapes = [dims for dims in shapes if 0 not in dims] or shapes[:1]
    if not nonempty_shapes or (nonempty_shapes != shapes and not context.is_strict):
        raise CannotInferError
    if not nonempty_shapes[0]:
        context.fail_if_strict("cannot concatenate scalars; expected rank 1 or higher")
    if not -len(nonempty_shapes[0]) <= axis < len(nonempty_shapes[0]):
        raise InferenceError(f"has axis {axis}, which is out of range for shape {format_dims(nonempty_shapes[0])}")
    axis %= len(nonempty_shapes[0])
    message = f"cannot concatenate {' and '.join(map(format_dims, list(dict.fromkeys(shapes))[:4]))} along axis {axis}"
    if len(set(map(len, shapes))) > 1:
        raise InferenceError(f"{message}: their ranks differ")
    other_dims = remove_axis(nonempty_shapes[0], axis)
    for dims in nonempty_shapes[1:]:
        other_dims = context.unify_shapes(other_dims, remove_axis(dims, axis), message, "on another axis, sizes")
    dims = insert_axis(other_dims, axis, sum_dims(None if part.dims is None else part.dims[axis] for part in parts))
    if count_foldable_elements(dims) is None or all(part.elements is None for part in parts):
        return AbstractValue(None, dims)
    row_count = math.prod(get_static_dims(dims[:axis]))
    part_elements = [list_elements(part) or () for part in parts]
    chunks = (
        part[row * len(part) // row_count : (row + 1) * len(part) // row_count]
        for row in range(row_count)
        for part in part_elements
    )
    return AbstractValue(None, dims, tuple(*chunk for chunk in chunks))


@shape_rule("concat")
def infer_concat(context: InferenceContext) -> ShapeResult:
    """Return the concatenation of the inputs along the rule's argument `axis`, by default the channel axis.

    With an argument `stride` of n, only every n-th input is a part.
    """
    stride = context.require_positive_int("stride", 1)  # a quantized part is followed by its scale and zero point
    parts = context.get_inputs()[::stride]
    return concat_values(context, parts, context.get_int("axis", -1 if context.is_channels_last else 1))


@shape_rule("join_list")
def infer_list_concat(context: InferenceContext) -> ShapeResult:
    """Return the concatenation of the tensors from `get_list_inputs` along the rule's flexible argument `axis`."""
    parts = get_list_inputs(context)
    axis = context.get_dim("axis", flexible=True)
    if not isinstance(axis, int):
        raise CannotInferError
    return concat_values(context, parts, axis)


@shape_rule("stack")
def infer_stack(context: InferenceContext) -> ShapeResult:
    """Return a list of equally shaped tensors stacked along a new axis, at the rule's argument `axis`."""
    parts = get_list_inputs(context)
    shapes = [part.dims for part in parts if part.dims is not None]
    if not shapes:
        raise CannotInferError
    dims = shapes[0]
    for other_shape in dict.fromkeys(shapes):
        message = f"cannot stack {format_dims(shapes[0])} and {format_dims(other_shape)}"
        dims = context.unify_shapes(dims, other_shape, message)
    axis = context.normalize_axis(context.get_int("axis"), len(dims) + 1)
    part_shape = insert_axis(dims, axis, 1)
    return concat_values(context, [AbstractValue(None, part_shape, part.elements) for part in parts], axis)


@shape_rule("join_or_stack")
def infer_concat_or_stack(context: InferenceContext) -> list[ShapeResult]:
    """Return the concatenated inputs, and the shape of a vector with one length per input.

    If the rule's argument `add_axis` is set, the inputs are stacked instead.
    """
    parts = context.get_inputs()
    lengths = (len(parts),)
    shapes = [part.dims for part in parts if part.dims is not None]
    if not shapes:
        return [None, lengths]
    dims = shapes[0]
    if context.get_argument("add_axis"):
        return [infer_stack(context.replace_arguments(axis=get_axis_or_channel_axis(context, len(dims) + 1))), lengths]
    if any(part.dims and part.dims[len(dims) :] == (1,) for part in parts):
        raise CannotInferError  # the runtime compares only the axes that the first part has
    return [concat_values(context, parts, get_axis_or_channel_axis(context, len(dims))), lengths]


@shape_rule("stitch")
def infer_dynamic_stitch(context: InferenceContext) -> ShapeResult:
    """Return the shape of tensors merged by index: an unknown length, followed by the shape of one slice.

    The rule's arguments `data` and `indices` list the inputs in pairs. A slice has the axes of a data tensor that
    follow those of its indices.
    """
    for indices, data in zip(context.get_inputs("indices"), context.get_inputs("data"), strict=False):
        if indices.dims is not None and data.dims is not None:
            return (None, *data.dims[len(indices.dims) :])
    raise CannotInferError


def split_input(context: InferenceContext, axis: int, lengths: Sequence[Dim]) -> list[AbstractValue]:
    """Return the parts of the first input that have `lengths` along `axis`, with their elements if known."""
    x = context.require_shape()
    shapes = [replace_dim(x, axis, length) for length in lengths]
    static_lengths = get_static_dims(tuple(lengths))
    if context.get_input().elements is None or len(static_lengths) < len(lengths):
        return [AbstractValue(None, dims) for dims in shapes]
    index_ranges = starmap(range, pairwise(accumulate(static_lengths, initial=0)))
    value = context.get_input()
    return [
        AbstractValue(None, dims, select_along_axes(value, {axis: indices}))
        for dims, indices in zip(shapes, index_ranges, strict=True)
    ]


def _format_split_mismatch(lengths: Dims, total_length: Dim) -> str:
    return f"cannot split a dimension of {total_length} into {format_dims(lengths)}"


def check_split_lengths(context: InferenceContext, lengths: Dims, total_length: Dim) -> None:
    """Check that `lengths` are non-negative and add up to `total_length`."""
    if has_negative_dim(lengths):
        raise InferenceError(_format_split_mismatch(lengths, total_length))
    context.unify_dims(sum_dims(lengths), total_length, _format_split_mismatch(lengths, total_length))


def _compute_equal_length(total_length: Dim, count: int) -> Dim:
    return divide_exactly(total_length, count, f"cannot split a dimension of {total_length} into {count} equal parts")


def _get_output_lengths(context: InferenceContext, total_length: Dim, explicit_lengths: Dims) -> Dims:
    """Return one length per output: `explicit_lengths` if there are any, and otherwise equal lengths.

    Raise InferenceError if they cannot add up to `total_length`.
    """
    count = len(context.descriptor.outputs)
    if not explicit_lengths:
        return (_compute_equal_length(total_length, count),) * count
    context.check_length("split", explicit_lengths, count)
    check_split_lengths(context, explicit_lengths, total_length)
    return explicit_lengths


def _compute_uneven_lengths(context: InferenceContext, total_length: Dim) -> Dims:
    """Return one length per output, all equal except the last, which may be shorter."""
    count = len(context.descriptor.outputs)
    declared_count = context.require_positive_int("num_outputs")
    message = f'has {format_count(count, "output")}, but "num_outputs" is {declared_count}'
    context.unify_dims(declared_count, count, message)
    length = divide_dims_ceil(total_length, count)
    last = subtract_dims(total_length, multiply_dims(length, count - 1))
    if is_provably_le(last, -1):
        raise InferenceError(f"cannot split a dimension of {total_length} into {count} parts", total_length)
    return (*[length] * (count - 1), last)


@shape_rule("split")
def infer_split(context: InferenceContext) -> list[ShapeResult]:
    """Return the parts of the input, split along the rule's argument `axis`.

    The argument `split` lists their lengths. Without it they are equal, except that the last may be shorter if the op
    has the attribute `num_outputs`.
    """
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", 0), x)
    if context.get_input_indices("split") and context.require_rank("split", 1)[0] is None:
        lengths: Dims = (None,) * len(context.descriptor.outputs)
    elif not context.get_dims("split") and context.has_argument("num_outputs"):
        lengths = _compute_uneven_lengths(context, x[axis])
    else:
        lengths = _get_output_lengths(context, x[axis], context.get_dims("split"))
    return [*split_input(context, axis, lengths)]


@shape_rule("split_or_unstack")
def infer_split_or_unstack(context: InferenceContext) -> list[ShapeResult]:
    """Return one part of the input per output.

    If the rule's argument `add_axis` is set, the parts do not have the split axis.
    """
    x = context.require_shape(min_rank=1)
    count = len(context.descriptor.outputs)
    axis = get_axis_or_channel_axis(context, len(x))
    explicit_lengths = (None,) * count if context.get_input_indices("split") else context.get_ints("split")
    lengths = _get_output_lengths(context, x[axis], explicit_lengths)
    if context.get_argument("add_axis"):
        return [remove_axis(x, axis)] * count
    return [*split_input(context, axis, lengths)]


def _resolve_remainder_length(lengths: Dims, total_length: Dim) -> Dims:
    """Return `lengths` with a single -1 replaced by `total_length` minus the sum of the others.

    Raise InferenceError if that is negative.
    """
    if lengths.count(-1) != 1:
        return lengths
    remainder = subtract_dims(total_length, sum_dims(length for length in lengths if length != -1))
    if is_provably_le(remainder, -1):
        raise InferenceError(_format_split_mismatch(lengths, total_length), total_length)
    return tuple(remainder if length == -1 else length for length in lengths)


@shape_rule("split_list")
def infer_list_split(context: InferenceContext) -> list[ShapeResult]:
    """Return the parts of the input, as separate outputs or one list.

    The rule's arguments are `axis`, `lengths` (one per part, of which one may be -1 for the remainder) and `count` (the
    number of equal parts, if there are no lengths).
    """
    x = context.require_shape(min_rank=1)
    axis = get_flexible_axis(context, x)
    lengths = context.get_dims("lengths", flexible=True)
    if not lengths and "count" in context.arguments:
        count = context.require_positive_int("count", 0)
        length = _compute_equal_length(x[axis], count)
        if count > max(MAX_TRACKED_ITEMS, len(context.descriptor.outputs)):
            raise CannotInferError
        lengths = (length,) * count
    if not context.get_argument("packed"):
        context.check_length("lengths", lengths, len(context.descriptor.outputs))
    lengths = _resolve_remainder_length(lengths, x[axis])
    check_split_lengths(context, lengths, x[axis])
    return make_list_outputs(context, split_input(context, axis, lengths))


@shape_rule("unstack")
def infer_unstack(context: InferenceContext) -> list[ShapeResult]:
    """Return one slice of the input per index along the rule's argument `axis`, as separate outputs or one list."""
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis"), x)
    if context.get_argument("packed"):
        count = x[axis]
        if not isinstance(count, int) or count > MAX_TRACKED_ITEMS:
            raise CannotInferError
    else:
        count = len(context.descriptor.outputs)
        context.unify_dims(x[axis], count, f"cannot unstack axis {axis} of {format_dims(x)} into {count} outputs")
    part_shape = remove_axis(x, axis)
    parts = split_input(context, axis, [1] * count)
    return make_list_outputs(context, [part._replace(dims=part_shape) for part in parts])
