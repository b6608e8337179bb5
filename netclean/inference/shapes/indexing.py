"""Shape rules for ops that gather or scatter elements by index, or select them by value."""

from collections.abc import Sequence

from netclean.inference.abstract_value import AbstractValue, Dims, Element, count_foldable_elements, format_dims
from netclean.inference.constant_folding import get_static_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import get_flexible_axis
from netclean.inference.shapes.shape_math import insert_axis, is_provably_gt, replace_dim, select_along_axes
from netclean.inference.symbolic_dims import Dim, is_provably_le


def check_indices(indices: Sequence[Element] | None, length: Dim) -> None:
    """Check that each constant index is in range for an axis of `length`. A negative one counts from the end."""
    for index in indices or ():
        if isinstance(index, int) and isinstance(length, int) and not -length <= index < length:
            raise InferenceError(f"has index {index}, which is out of range for a dimension of {length}", length)


def check_non_negative_indices(context: InferenceContext, argument: str, length: Dim) -> None:
    """Check that each constant index in the input `argument` is in [0, `length`)."""
    indices = context.get_input(argument).elements or ()
    if (min_index := min((index for index in indices if isinstance(index, int)), default=0)) < 0:
        raise InferenceError(f"expects non-negative indices, but got {min_index}")
    check_indices(indices, length)


def _format_index_mismatch(indices: Dims, x: Dims) -> str:
    return f"cannot use indices of shape {format_dims(indices)} with input {format_dims(x)}"


def _fold_gather(context: InferenceContext, source: AbstractValue, axis: int, dims: Dims) -> AbstractValue:
    """Return a value of shape `dims`, with the gathered elements if `source` and the indices are constant."""
    indices = context.get_input("indices").elements
    constant_indices = tuple(index for index in indices or () if isinstance(index, int))
    if source.elements is None or count_foldable_elements(dims) is None or constant_indices != indices:
        return AbstractValue(None, dims)
    valid_indices = range(get_static_dims(source.dims)[axis])
    normalized_indices = [valid_indices[index] for index in constant_indices]
    return AbstractValue(None, dims, select_along_axes(source, {axis: normalized_indices}))


@shape_rule("gather", consumes_weights=True)
def infer_gather(context: InferenceContext) -> AbstractValue:
    """Infer a gather: the shape of the rule's argument `indices` replaces the input's axis at its argument `axis`."""
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", 0), x)
    check_indices(context.get_input("indices").elements, x[axis])
    dims = (*x[:axis], *context.require_shape("indices"), *x[axis + 1 :])
    return _fold_gather(context, context.get_input(), axis, dims)


@shape_rule("select_along")
def infer_index_select(context: InferenceContext) -> ShapeResult:
    """Infer a gather whose indices are a scalar, a vector or an [n, 1] matrix. Raise CannotInferError for others."""
    x = context.require_shape(min_rank=1)
    indices = context.require_shape("indices")
    axis = get_flexible_axis(context, x) if context.has_argument("axis") else 0
    if indices[1:] == (1,):
        context = context.replace_shape("indices", indices[:1])
    elif len(indices) > 1:
        raise CannotInferError  # releases disagree on a matrix of indices
    return infer_gather(context.replace_arguments(axis=axis))


@shape_rule("look_up", consumes_weights=True)
def infer_embedding(context: InferenceContext) -> ShapeResult:
    """Return the shape of the indices, followed by the row length of the matrix in the rule's argument `table`.

    If the argument `column` is set, the indices end in an axis of 1, which is dropped.
    """
    rows, width = context.require_rank("table", 2)
    indices = context.require_shape("indices")
    check_indices(context.get_input("indices").elements, rows)
    if context.get_argument("column"):
        message = f"expects indices with a last dimension of 1, but got shape {format_dims(indices)}"
        context.unify_shapes(indices[-1:], (1,), message)
        indices = indices[:-1]
    return (*indices, width)


@shape_rule("take", consumes_weights=True)
def infer_batch_gather(context: InferenceContext) -> ShapeResult:
    """Infer a gather in which the input and the indices share leading axes.

    The rule's argument `batch_dims` is their number.
    """
    return gather_batched(context, context.get_input())


def gather_batched(context: InferenceContext, source: AbstractValue) -> ShapeResult:
    """Return the result of a gather from `source` by the rule's arguments `indices` and `axis`.

    The argument `batch_dims` is the number of leading axes that `source` shares with the indices.
    """
    x = source.dims
    indices = context.require_shape("indices")
    if x is None:
        raise CannotInferError
    batch_rank = context.get_int("batch_dims", 0)
    if not -len(indices) <= batch_rank <= len(indices):
        raise InferenceError(f"cannot use {batch_rank} batch dimensions with indices of shape {format_dims(indices)}")
    if batch_rank < 0:
        batch_rank += len(indices)
    axis = context.normalize_axis(context.get_int("axis", batch_rank), x)
    if axis < batch_rank:
        raise CannotInferError
    batch = context.unify_shapes(x[:batch_rank], indices[:batch_rank], _format_index_mismatch(indices, x))
    dims = (*batch, *x[batch_rank:axis], *indices[batch_rank:], *x[axis + 1 :])
    check_non_negative_indices(context, "indices", x[axis])
    return dims if batch_rank else _fold_gather(context, source, axis, dims)


@shape_rule("gather_elements")
def infer_gather_elements(context: InferenceContext) -> Dims:
    """Return the shape of the indices, which may exceed the input's only along the rule's argument `axis`."""
    x = context.require_shape(min_rank=1)
    indices = context.require_rank("indices", len(x))
    axis = context.normalize_axis(context.get_int("axis", 0), x)
    check_indices(context.get_input("indices").elements, x[axis])
    for other_axis, (indices_dim, input_dim) in enumerate(zip(indices, x, strict=True)):
        if other_axis != axis and is_provably_gt(indices_dim, input_dim):
            raise InferenceError(_format_index_mismatch(indices, x), indices_dim, input_dim)
    return indices


@shape_rule("scatter_elements")
def infer_scatter_elements(context: InferenceContext) -> ShapeResult:
    """Return the input's shape. The op's input `updates` must have the shape of its input `indices`."""
    context.check_shape("updates", infer_gather_elements(context))
    return context.get_shape()


@shape_rule("gather_nd")
def infer_gather_nd(context: InferenceContext) -> Dims:
    """Return the shape of a gather in which the last axis of the indices holds coordinates in the input."""
    x = context.require_shape(min_rank=1)
    indices = context.require_shape("indices", min_rank=1)
    batch_rank = context.get_int("batch_dims", 0)
    depth = indices[-1]
    if not isinstance(depth, int):
        raise CannotInferError
    if not 0 <= batch_rank < min(len(x), len(indices)) or batch_rank + depth > len(x):
        raise InferenceError(_format_index_mismatch(indices, x), depth)
    for offset in range(depth):
        check_indices((context.get_input("indices").elements or ())[offset::depth], x[batch_rank + offset])
    return (*indices[:-1], *x[batch_rank + depth :])


@shape_rule("take_points")
def infer_non_negative_gather_nd(context: InferenceContext) -> ShapeResult:
    """Return the result of `infer_gather_nd`, after checking that no constant index is negative."""
    check_non_negative_indices(context, "indices", None)
    return infer_gather_nd(context)


@shape_rule("scatter_nd")
def infer_scatter_nd(context: InferenceContext) -> ShapeResult:
    """Return the input's shape. The op's input `updates` must have the shape that `infer_gather_nd` returns."""
    if context.get_shape("indices") and isinstance(context.require_shape("indices")[-1], int):
        context.check_shape("updates", infer_gather_nd(context))
    return context.get_shape()


@shape_rule("scatter_into_cache")
def infer_tensor_scatter(context: InferenceContext) -> ShapeResult:
    """Return the shape of a cache, after checking that the op's input `update` fits into it along the written axis."""
    cache = context.require_shape(min_rank=2)
    axis = context.normalize_axis(context.get_int("axis", -2), cache)
    if axis == 0:
        raise InferenceError("cannot write along the batch axis")
    update = context.check_shape("update", replace_dim(cache, axis, None))
    if is_provably_gt(update[axis], cache[axis]):
        raise InferenceError(
            f"cannot write update {format_dims(update)} into cache {format_dims(cache)}", update[axis], cache[axis]
        )
    context.check_shape("write_indices", cache[:1])
    return cache


@shape_rule("one_hot")
def infer_one_hot(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the rule's argument `depth`, the class count, inserted at its argument `axis`."""
    context.check_shape("values", (2,))
    x = context.require_shape()
    depth = context.get_dim("depth")
    if is_provably_le(depth, 0):
        raise InferenceError(f"expects a positive depth, but got {depth}")
    axis = context.normalize_axis(context.get_int("axis", -1), len(x) + 1)
    return insert_axis(x, axis, depth)


@shape_rule("one_hot_last")
def infer_trailing_one_hot(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, followed by the class count in the rule's flexible argument `depth`."""
    return (*context.require_shape(), context.get_dim("depth", flexible=True))


@shape_rule("reverse_sequence")
def infer_reverse_sequence(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking the op's input `sequence_lens` against the batch and time axes."""
    x = context.require_shape(min_rank=2)
    batch = context.get_int("batch_axis", 1)
    time = context.get_int("time_axis", 0)
    if min(batch, time) < 0:
        return x
    if {batch, time} != {0, 1}:
        raise InferenceError(
            f"expects the batch and time axes to be 0 and 1 in either order, but got {batch} and {time}"
        )
    context.check_shape("sequence_lens", (x[batch],))
    check_sequence_lengths(context, x[time])
    return x


def check_sequence_lengths(context: InferenceContext, max_length: Dim) -> None:
    """Check that each constant in the op's input `sequence_lens` is in [0, `max_length`]."""
    for length in context.get_input("sequence_lens").elements or ():
        if isinstance(length, int) and (length < 0 or is_provably_le(max_length, length - 1)):
            raise InferenceError(f"expects sequence lengths from 0 to {max_length}, but got {length}", max_length)


@shape_rule("top_along")
def infer_axis_top_k(context: InferenceContext) -> list[ShapeResult]:
    """Return the shapes of the top values and their indices.

    Both are the input's shape with the rule's argument `k` at its argument `axis`. `k` may not exceed the length of
    that axis.
    """
    x = context.require_shape(min_rank=1)
    k = context.get_dim("k")
    axis = context.normalize_axis(context.get_int("axis", -1), x)
    if is_provably_le(k, -1) or is_provably_gt(k, x[axis]):
        raise InferenceError(f"cannot select the top {k} elements from a dimension of {x[axis]}", x[axis])
    return [replace_dim(x, axis, k)] * 2


@shape_rule("top_k")
def infer_top_k(context: InferenceContext) -> list[ShapeResult]:
    """Return the result of `infer_axis_top_k`, after checking that an input that supplies k has the shape [1]."""
    context.check_shape("k", (1,))
    return infer_axis_top_k(context)


@shape_rule("top_k_padded")
def infer_padded_top_k(context: InferenceContext) -> list[ShapeResult]:
    """Return the shapes of the top values and their indices.

    Both are the input's shape with the rule's argument `k` at its argument `axis`. `k` may exceed the length of that
    axis.
    """
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", -1), x)
    return [replace_dim(x, axis, context.require_positive_int("k"))] * 2


@shape_rule("non_zero")
def infer_nonzero(context: InferenceContext) -> ShapeResult:
    """Infer a matrix with one column of coordinates per non-zero element."""
    x = context.get_shape()
    return len(x) if x else None, None


@shape_rule("true_places")
def infer_nonzero_indices(context: InferenceContext) -> ShapeResult:
    """Infer a matrix with one row of coordinates per non-zero element."""
    x = context.get_shape()
    return None, None if x is None else len(x)


@shape_rule("compress")
def infer_compress(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with an unknown length at the rule's argument `axis`.

    Without that argument, the result is a vector of unknown length.
    """
    if not context.has_argument("axis"):
        return (None,)
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis"), x)
    return replace_dim(x, axis, None)


@shape_rule("unique")
def infer_unique(context: InferenceContext) -> list[ShapeResult]:
    """Infer the unique slices, their indices, the inverse indices and the counts."""
    return [infer_compress(context), (None,), (None,), (None,)]
