"""Shape rules for ops that generate a tensor from numbers, or from the shape of another tensor."""

from typing import Any

from netclean.inference.abstract_value import (
    AbstractValue,
    Dims,
    Elements,
    count_foldable_elements,
    format_dims,
    from_tensor_type,
)
from netclean.inference.constant_folding import as_dim
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.shape_math import check_step, compute_range_length, has_negative_dim
from netclean.inference.symbolic_dims import add_dims, compute_product, is_provably_le
from netclean.ir.tensor import MAX_CONSTANT_ELEMENTS, StoredTensor

_DTYPES_BY_ATTRIBUTE_TYPE = {"int": "int64", "float": "float32", "string": "string"}


def _check_non_negative(dims: Dims) -> None:
    if has_negative_dim(dims):
        raise InferenceError(f"cannot create a tensor of shape {format_dims(dims)}")


def read_shape_vector(context: InferenceContext, argument: str) -> Dims:
    """Return the non-negative shape that the vector `argument` lists.

    Raise InferenceError for a negative dimension, and CannotInferError if the vector's length is unknown.
    """
    context.require_rank(argument, 1)
    dims = context.get_dims(argument)
    _check_non_negative(dims)
    return dims


def _make_filled_value(dims: Dims, elements: Elements) -> ShapeResult:
    """Return a tensor of shape `dims` that contains `elements`.

    A single element is repeated. The elements are unknown if the shape is not small and static, or their count does not
    match it.
    """
    count = count_foldable_elements(dims)
    if count is not None and len(elements) == 1:
        elements *= count
    return AbstractValue(None, dims, elements if len(elements) == count else None)


@shape_rule("fill", moves_data=True, is_retypable=True)
def infer_fill(context: InferenceContext) -> ShapeResult:
    """Infer a tensor whose shape is the rule's argument `to`, filled with its argument `value`.

    A negative dimension is an error if `context.is_strict`, and otherwise unknown.
    """
    if not context.has_argument("to"):
        raise CannotInferError
    target = read_shape_vector(context, "to") if context.is_strict else context.get_dims("to")
    dims = tuple(None if is_provably_le(dim, -1) else dim for dim in target)
    value = context.get_argument("value")
    if isinstance(value, StoredTensor):
        if value.tensor.shape != (1,):
            context.fail_if_strict(f'expects "value" to have shape [1], but got {value.tensor}')
        value = value.values[0] if value.values else None
    if not isinstance(value, int | float):
        return dims
    integer_value = as_dim(value)
    return _make_filled_value(dims, (value if integer_value is None else integer_value,))


@shape_rule("fill_to", moves_data=True)
def infer_full(context: InferenceContext) -> ShapeResult:
    """Infer a tensor from the rule's flexible arguments `to` (its shape) and `value` (its elements, if known)."""
    dims = context.get_dims("to", flexible=True)
    _check_non_negative(dims)
    try:
        return _make_filled_value(dims, context.get_elements("value"))
    except CannotInferError:
        return dims


@shape_rule("fill_by_batch")
def infer_fill_batch_size_like(context: InferenceContext) -> ShapeResult:
    """Return the shape in the op's attribute `shape`, with the batch size at `output_dim_idx` and for each -1.

    The batch size is the input's dimension at `input_dim_idx`. Both indices are attributes.
    """
    x = context.require_shape()
    dims = list(context.get_ints("shape"))
    dims[context.normalize_axis(context.get_int("output_dim_idx"), len(dims))] = -1
    batch = x[context.normalize_axis(context.get_int("input_dim_idx"), x)]
    return tuple(batch if dim == -1 else dim for dim in dims)


@shape_rule("counted_by")
def infer_shape_from_counts(context: InferenceContext) -> ShapeResult:
    """Return a shape with one dimension for each input or attribute in the rule's argument `counts`.

    A count of -1 repeats the first.
    """
    counts = [
        context.replace_arguments(count=source).get_dim("count", flexible=True)
        for source in context.get_sources("counts")
    ]
    return tuple(counts[0] if count == -1 else count for count in counts)


@shape_rule("eye")
def infer_eye(context: InferenceContext) -> ShapeResult:
    """Return the shape of an identity matrix. Only custom schemas use this rule."""
    rows = context.get_int("rows", -1)
    columns = context.get_int("columns", -1)
    if rows < 0:
        raise CannotInferError
    return rows, rows if columns < 0 else columns


@shape_rule("matrix_like", is_retypable=True)
def infer_eye_like(context: InferenceContext) -> ShapeResult:
    """Return the shape of the input, which must be a matrix."""
    return context.require_rank("x", 2)


@shape_rule("constant")
def infer_constant(context: InferenceContext) -> ShapeResult:
    """Infer a constant from the rule's argument `value`, which is a stored tensor, a list or a scalar attribute."""
    value = context.get_argument("value", () if context.get_argument("may_be_empty") else None)
    if isinstance(value, StoredTensor):
        return from_tensor_type(value.tensor, value.values)
    source_attributes = [attribute for attribute in context.descriptor.attributes.values() if attribute.value is value]
    dtype = None
    if source_attributes and not context.has_argument("dtype"):
        dtype = _DTYPES_BY_ATTRIBUTE_TYPE.get(source_attributes[0].type.removesuffix("s"))
    if not isinstance(value, tuple | int | float | str):
        return None if value is None else AbstractValue(dtype, (None,))
    elements: tuple[Any, ...] = value if isinstance(value, tuple) else (value,)
    dims = (len(value),) if isinstance(value, tuple) else ()
    is_small = len(elements) <= MAX_CONSTANT_ELEMENTS and all(isinstance(element, int | float) for element in elements)
    return AbstractValue(dtype, dims, elements if is_small else None)


@shape_rule("range")
def infer_range(context: InferenceContext) -> ShapeResult:
    """Infer the vector from the rule's argument `start` up to its argument `limit`, in steps of `delta`."""
    start = context.get_dim("start")
    limit = context.get_dim("limit")
    step = context.get_dim("delta")
    check_step(step)
    if not isinstance(step, int):
        return (None,)
    dims = (compute_range_length(start, limit, step),)
    count = count_foldable_elements(dims)
    if count is None:
        return AbstractValue(None, dims)
    return AbstractValue(None, dims, tuple(add_dims(start, index * step) for index in range(count)))


@shape_rule("scalar")
def infer_scalar(context: InferenceContext) -> ShapeResult:
    """Return the shape of a scalar."""
    return ()


@shape_rule("vectors")
def infer_dynamic_vectors(context: InferenceContext) -> list[ShapeResult]:
    """Return a vector of unknown length for every output."""
    return [(None,)] * len(context.descriptor.outputs)


@shape_rule("shape", reads_shape=True)
def infer_shape(context: InferenceContext) -> ShapeResult:
    """Return a vector of the input's dimensions, sliced by the rule's arguments `start` and `end`.

    Its length is unknown if the input's rank is.
    """
    x = context.get_shape()
    if x is None:
        return (None,)
    dims = x[context.get_int("start", 0) : context.get_int("end", len(x))]
    return AbstractValue(None, (len(dims),), dims)


@shape_rule("shapes")
def infer_shape_n(context: InferenceContext) -> list[ShapeResult]:
    """Return, for each input, a vector whose elements are its dimensions."""
    return [
        (None,) if value.dims is None else AbstractValue(None, (len(value.dims),), value.dims)
        for value in context.inputs
    ]


@shape_rule("rank")
def infer_rank(context: InferenceContext) -> ShapeResult:
    """Return a scalar that holds the input's rank."""
    x = context.get_shape()
    return AbstractValue(None, (), (None if x is None else len(x),))


@shape_rule("size", reads_shape=True)
def infer_size(context: InferenceContext) -> ShapeResult:
    """Return a scalar that holds the input's element count."""
    x = context.get_shape()
    return AbstractValue(None, (), (None if x is None else compute_product(x),))
