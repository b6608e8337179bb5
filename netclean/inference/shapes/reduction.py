"""Shape rules for reductions, cumulative ops and losses."""

from collections.abc import Collection

from netclean.inference.abstract_value import AbstractValue, Dims, Elements, count_foldable_elements, format_dims
from netclean.inference.constant_folding import fold_elementwise
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import FLOAT_DTYPES, get_flexible_axes
from netclean.inference.shapes.indexing import check_indices, check_non_negative_indices
from netclean.inference.symbolic_dims import compute_product


def _should_keep_axes(context: InferenceContext) -> bool:
    return context.get_int("keepdims", 1) == 1


def _reduce_shape(x: Dims, axes: Collection[int], keeps_axes: bool) -> Dims:
    """Return the shape `x` without `axes`, or with them set to 1 if `keeps_axes`."""
    if keeps_axes:
        return tuple(1 if axis in axes else dim for axis, dim in enumerate(x))
    return tuple(dim for axis, dim in enumerate(x) if axis not in axes)


@shape_rule("reduce")
def infer_reduce(context: InferenceContext) -> ShapeResult:
    """Return the input's shape reduced along the rule's argument `axes`.

    Without axes, every axis is reduced, or none if `noop_with_empty_axes` is set. A result of one element is folded
    with the function that the argument `operation` names.
    """
    if context.get_input_indices("axes"):
        [axis_count] = context.require_rank("axes", 1)
    else:
        axis_count = len(context.get_ints("axes"))
    x = context.get_shape()
    if axis_count == 0 and context.get_argument("noop_with_empty_axes"):
        return x
    if x is None:
        return () if axis_count == 0 and not _should_keep_axes(context) else None
    if axis_count != 0 and (not isinstance(axis_count, int) or None in context.get_dims("axes")):
        if not _should_keep_axes(context):
            raise CannotInferError
        return tuple(1 if dim == 1 else None for dim in x)
    axes = context.get_axes("axes", x, distinct=False) if axis_count else range(len(x))
    dims = _reduce_shape(x, axes, _should_keep_axes(context))
    dtype = context.get_input().dtype
    elements = context.get_input().elements
    operation = context.get_string("operation")
    if not (elements and operation) or count_foldable_elements(dims) != 1:
        return dims
    result: Elements | None = elements[:1]
    for element in elements[1:]:
        operands = [AbstractValue(dtype, (), result), AbstractValue(dtype, (), (element,))]
        result = fold_elementwise(operation, operands, ())
    return AbstractValue(None, dims, result)


@shape_rule("reduce_listed")
def infer_explicit_axes_reduce(context: InferenceContext) -> ShapeResult:
    """Return the input's shape reduced along the rule's argument `axes`, which must be distinct.

    An empty list reduces nothing.
    """
    x = context.require_shape()
    axes = context.get_dims("axes")
    if not all(isinstance(axis, int) for axis in axes):
        return (None,) * len(x) if context.get_argument("keepdims") else None
    return infer_reduce(context.replace_arguments(axes=tuple(context.get_axes("axes", x)), noop_with_empty_axes=True))


def _get_accumulator_dtype(context: InferenceContext) -> str | None:
    """Return the output dtype that the rule's argument `stated_type` declares.

    If the op leaves that argument unset, return the input's dtype if it is a float or int64. Otherwise return None, so
    that the schema or a declaration determines the dtype.
    """
    dtype = context.get_input().dtype
    declared_dtype = context.get_argument("stated_type")
    if isinstance(declared_dtype, int) and declared_dtype in context.traits.dtypes:
        return context.traits.dtypes[declared_dtype]
    if declared_dtype in context.traits.dtypes.values():
        return str(declared_dtype)
    return dtype if "stated_type" in context.arguments and dtype in (*FLOAT_DTYPES, "int64") else None


@shape_rule("reduce_axes")
def infer_flexible_reduce(context: InferenceContext) -> list[ShapeResult]:
    """Return the input reduced along the rule's flexible argument `axes`, or along every axis if there are none.

    The argument `count` is the number of outputs, which are equal.
    """
    x = context.get_shape()
    if x is None:
        return [AbstractValue(_get_accumulator_dtype(context))]
    axes = [] if context.get_argument("all") else get_flexible_axes(context, x)
    if context.get_argument("distinct"):
        context.replace_arguments(axes=tuple(axes)).get_axes("axes", max(len(x), 1))
    dims = _reduce_shape(x, axes or range(len(x)), bool(context.get_argument("keep")))
    return [AbstractValue(_get_accumulator_dtype(context), dims)] * context.get_int("count", 1)


@shape_rule("run_along")
def infer_cumulative(context: InferenceContext) -> list[ShapeResult]:
    """Return the input's shape, or a vector of as many elements if the rule's argument `flatten` is set."""
    x = context.require_shape()
    if context.get_argument("flatten"):
        return [AbstractValue(_get_accumulator_dtype(context), (compute_product(x),))]
    get_flexible_axes(context, x)
    return [AbstractValue(_get_accumulator_dtype(context), x)] * context.get_int("count", 1)


@shape_rule("reduce_ends")
def infer_outer_axes_reduce(context: InferenceContext) -> ShapeResult:
    """Return the input's shape without its last axes, or without its first if the rule's argument `front` is set.

    The attribute `num_reduce_dim` is the number of removed axes.
    """
    x = context.require_shape()
    count = context.get_int("num_reduce_dim", 1)
    if not 0 <= count <= len(x):
        raise InferenceError(f"cannot reduce {count} axes of {format_dims(x)}")
    return x[count:] if context.get_argument("front") else x[: len(x) - count]


@shape_rule("index_of_extreme")
def infer_argmax(context: InferenceContext) -> ShapeResult:
    """Return the shape of the indices of the maxima or minima along the rule's argument `axis`."""
    x = context.require_shape(min_rank=1)
    return _reduce_shape(x, [context.normalize_axis(context.get_int("axis", 0), x)], _should_keep_axes(context))


@shape_rule("sum_segments")
def infer_segment_sum(context: InferenceContext) -> ShapeResult:
    """Return the shape of one summed row per segment. The rule's argument `lengths` has one element per segment."""
    context.check_shape("weights", context.require_rank("indices", 1))
    return (context.require_rank("lengths", 1)[0], *context.require_shape(min_rank=1)[1:])


@shape_rule("pool_sequences")
def infer_sequence_pool(context: InferenceContext) -> ShapeResult:
    """Infer one row per sequence. The input's rows are those of all the sequences, concatenated."""
    return (None, *context.require_shape(min_rank=1)[1:])


@shape_rule("determinant")
def infer_determinant(context: InferenceContext) -> ShapeResult:
    """Remove the last two axes, which must be equal."""
    x = context.require_shape(min_rank=2)
    context.unify_dims(x[-1], x[-2], f"expects square matrices, but got shape {format_dims(x)}")
    return x[:-2]


@shape_rule("multinomial")
def infer_multinomial(context: InferenceContext) -> ShapeResult:
    """Return [input rows, samples per row], the latter from the op's attribute `sample_size`."""
    return context.require_rank("x", 2)[0], context.require_positive_int("sample_size", 1)


@shape_rule("loss")
def infer_loss(context: InferenceContext) -> list[ShapeResult]:
    """Infer a classification loss and the log probabilities, after checking the labels against the class count."""
    x = context.require_shape(min_rank=2)
    labels = context.check_shape("labels", (x[0], *x[2:]))
    context.require_rank("weights", 1)
    ignored = context.get_argument("ignore_index")
    for classes in (x[1], *(context.get_shape("weights") or ())):
        check_indices([label for label in context.get_input("labels").elements or () if label != ignored], classes)
    return [labels if context.get_string("reduction") == "none" else (), x]


@shape_rule("cross_entropy")
def infer_cross_entropy(context: InferenceContext) -> list[ShapeResult]:
    """Return the shapes of the loss per row and of the gradient.

    Their dimensions are known only if the rule's argument `sparse` is set, which means that the labels are class
    indices.
    """
    x = context.require_rank("x", 2)
    if context.get_argument("sparse"):
        context.check_shape("labels", x[:1])
        check_non_negative_indices(context, "labels", x[1])
        return [x[:1], x]
    return [(None,), (None, None)]
