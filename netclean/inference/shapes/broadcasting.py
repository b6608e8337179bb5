"""Shape rules for elementwise ops with several inputs, whose shapes must be broadcast or equal."""

from itertools import zip_longest

from netclean.inference.abstract_value import AbstractValue, Dims, format_dims
from netclean.inference.constant_folding import fold_elementwise
from netclean.inference.constraints import DimConstraint, are_provably_unequal, solve_equality
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import get_list_inputs
from netclean.inference.shapes.elementwise import get_float_dtype
from netclean.inference.shapes.shape_math import is_provably_not_unit
from netclean.inference.symbolic_dims import Dim, compute_max, compute_product, is_provably_le

_FIRST_BROADCASTING_OPSET = 7


def _broadcast_dims(context: InferenceContext, left: Dim, right: Dim, message: str) -> Dim:
    """Return the broadcast of two dimensions, and record a constraint if a symbolic one is restricted.

    Return None if the result is unknown. Raise InferenceError with `message` if they cannot be broadcast.
    """
    if left == 1 or right == 1:
        return right if left == 1 else left
    if left is None or right is None:
        known_dim = right if left is None else left
        return known_dim if is_provably_le(2, known_dim) or known_dim == 0 else None
    if left == right or all(is_provably_not_unit(dim) for dim in (left, right)):
        return context.unify_dims(left, right, message, "dimensions")
    if isinstance(constraint := solve_equality(left, right), DimConstraint):
        context.constraints.append(constraint._replace(template="{} or 1"))
    if isinstance(left, int):
        return left
    return right if isinstance(right, int) else compute_max(left, right)


def broadcast_shapes(context: InferenceContext, left: Dims, right: Dims) -> Dims:
    """Return the broadcast of two shapes, by NumPy's rules. Raise InferenceError if they are incompatible."""
    if left == right:
        return left
    message = f"cannot broadcast {format_dims(left)} with {format_dims(right)}"
    pairs = zip_longest(reversed(left), reversed(right), fillvalue=1)
    return tuple(_broadcast_dims(context, left_dim, right_dim, message) for left_dim, right_dim in pairs)[::-1]


def check_broadcastable(context: InferenceContext, argument: str, dims: Dims) -> None:
    """Check that the input `argument`, if the op has it, can be broadcast to the shape `dims`."""
    input_shape = context.get_shape(argument)
    if input_shape is None:
        return
    message = f"cannot broadcast {context.format_argument(argument)} {format_dims(input_shape)} to {format_dims(dims)}"
    if len(input_shape) > len(dims):
        raise InferenceError(message)
    for source_dim, target_dim in zip(reversed(input_shape), reversed(dims), strict=False):
        if source_dim != 1:
            _check_dim_broadcastable(context, source_dim, target_dim, message)


def _check_dim_broadcastable(context: InferenceContext, source_dim: Dim, target_dim: Dim, message: str) -> None:
    """Check that `source_dim`, which is not the integer 1, can be broadcast to `target_dim`."""
    if target_dim == 1 or isinstance(source_dim, int):
        context.unify_dims(source_dim, target_dim, message, "dimensions")
    else:
        _broadcast_dims(context, source_dim, target_dim, message)


@shape_rule("broadcast")
def infer_broadcast(context: InferenceContext) -> AbstractValue:
    """Return the broadcast of the inputs, with its elements if they can be folded.

    The rule's arguments are `operands` (the inputs to broadcast, by default all), `operation` (the function to fold)
    and `axis` (where a shape of lower rank starts; -1 aligns it to the right).
    """
    values = context.get_inputs("operands") if "operands" in context.arguments else context.inputs
    shapes = [value.dims for value in values if value.dims is not None]
    axis = context.get_int("axis", -1)
    rank = max(map(len, shapes), default=0)
    result: Dims = ()
    for dims in shapes:
        if axis != -1 and len(dims) < rank:
            if not 0 <= axis <= rank - len(dims):
                raise CannotInferError
            dims += (1,) * (rank - len(dims) - axis)
        result = broadcast_shapes(context, result, dims)
    if len(shapes) < len(values):
        raise CannotInferError
    operation = context.get_string("operation")
    if operation in ("divide", "remainder") and "int" in (values[-1].dtype or "") and 0 in (values[-1].elements or ()):
        raise InferenceError("divides integers by zero")
    return AbstractValue(None, result, fold_elementwise(operation, values, result) if axis == -1 else None)


@shape_rule("broadcast_from")
def infer_axis_broadcast(context: InferenceContext) -> AbstractValue:
    """Return the broadcast of the inputs in the rule's arguments `x` and `y`.

    The shape of lower rank starts at the argument `axis`, or is right-aligned if that is -1.
    """
    shorter, longer = sorted((context.require_shape("x"), context.require_shape("y")), key=len)
    axis = context.get_int("axis", -1)
    if len(shorter) == len(longer) or not shorter:
        if axis not in (-1, 0) and shorter and any(map(are_provably_unequal, shorter, longer)):
            raise InferenceError(
                f"cannot use axis {axis} with equal-rank shapes {format_dims(shorter)} and {format_dims(longer)}"
            )
        return infer_broadcast(context.replace_arguments(axis=-1))
    if not -1 <= axis < len(longer):
        raise InferenceError(f"cannot align {format_dims(shorter)} with {format_dims(longer)} at axis {axis}")
    return infer_broadcast(context)


@shape_rule("legacy_broadcast")
def infer_legacy_broadcast(context: InferenceContext) -> ShapeResult:
    """Infer a binary op whose second input may match consecutive axes of the first.

    If the rule's argument `broadcast` is set, they match from the argument `axis` on, ignoring leading and trailing
    dimensions of 1 in the second input. Otherwise NumPy's rules apply.
    """
    if not context.get_argument("broadcast") or len(context.inputs) < 2:
        return infer_broadcast(context.replace_arguments(axis=None))
    x = context.require_shape()
    y = context.inputs[1].dims
    if y is None or context.has_argument("axis_str") or any(not is_provably_le(2, dim) and dim != 1 for dim in y):
        return x
    non_unit_axes = [axis for axis, dim in enumerate(y) if dim != 1]
    axis = context.get_int("axis", -1)
    start = len(x) - len(y) if axis == -1 else axis
    message = f"cannot broadcast {format_dims(y)} along axis {start} of {format_dims(x)}"
    if not non_unit_axes:
        return x
    if not 0 <= start <= len(x) - len(y):
        raise InferenceError(message)
    dims = list(x)
    for y_axis in range(non_unit_axes[0], non_unit_axes[-1] + 1):
        dims[start + y_axis] = context.unify_dims(x[start + y_axis], y[y_axis], message, "dimensions")
    return tuple(dims)


@shape_rule("quotient")
def infer_true_divide(context: InferenceContext) -> ShapeResult:
    """Return the broadcast shape of a division, with a dtype only if both inputs have the same float dtype.

    The dtype of an integer quotient depends on the runtime's release.
    """
    dtype = get_float_dtype(context) if context.get_input("y").dtype == context.get_input().dtype else None
    return AbstractValue(dtype, infer_axis_broadcast(context).dims)


@shape_rule("modulo")
def infer_modulo(context: InferenceContext) -> ShapeResult:
    """Return the broadcast of the inputs, after checking that the op's attribute `fmod` is 0 or 1."""
    if context.get_int("fmod", 0) not in (0, 1):
        raise InferenceError(f'expects "fmod" to be 0 or 1, but got {context.get_int("fmod")}')
    return infer_broadcast(context)


@shape_rule("with_slope")
def infer_prelu(context: InferenceContext) -> ShapeResult:
    """Broadcast the input with its slope. Before opset 7 the slope is per channel, and is not checked."""
    if (context.descriptor.opset or 0) < _FIRST_BROADCASTING_OPSET:
        return context.get_shape()
    return infer_broadcast(context)


@shape_rule("compare")
def infer_comparison(context: InferenceContext) -> ShapeResult:
    """Return the broadcast of the two inputs.

    Unless the rule's argument `strict` is set, the op outputs a scalar for incompatible shapes, so this raises
    CannotInferError if the shapes differ and neither is a scalar.
    """
    left, right = (value.dims for value in context.inputs)
    if not (context.get_argument("strict") or () in (left, right) or left == right):
        raise CannotInferError
    return infer_broadcast(context)


@shape_rule("alike")
def infer_same_shapes(context: InferenceContext) -> ShapeResult:
    """Return the shape that the first input and the inputs in the rule's argument `others` must all have."""
    x = context.require_shape()
    return context.check_shape("others", x)


@shape_rule("add_list")
def infer_add_n(context: InferenceContext) -> ShapeResult:
    """Return the shape that all tensors of a list must have. Empty tensors and equal element counts are accepted."""
    result, *other_shapes = (value.dims for value in get_list_inputs(context))
    if result is None:
        raise CannotInferError
    for dims in other_shapes:
        if dims is not None and compute_product(dims) not in (0, compute_product(result)) and 0 not in result:
            result = context.unify_shapes(
                result, dims, f"cannot add shapes {format_dims(result)} and {format_dims(dims)}"
            )
    return result


@shape_rule("select_rows")
def infer_row_select(context: InferenceContext) -> ShapeResult:
    """Infer a selection whose condition is a scalar, a vector with one element per row, or has the full shape."""
    dims = context.check_shape("e", context.require_shape("t"))
    condition = context.get_shape("condition")
    if condition:
        context.check_shape("condition", dims[:1] if len(condition) == 1 and dims else dims)
    elements = fold_elementwise("choose", context.inputs, dims) if condition in ((), dims) else None
    return AbstractValue(None, dims, elements)
