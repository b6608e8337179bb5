"""Shape rules for ops that transform each element of one main input."""

from netclean.inference.abstract_value import AbstractValue, format_dims
from netclean.inference.constant_folding import fold_elementwise
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.arguments import FLOAT_DTYPES
from netclean.inference.shapes.shape_math import is_provably_gt
from netclean.inference.symbolic_dims import divide_dims
from netclean.ir.tensor import TensorType


@shape_rule("same", is_retypable=True, preserves_shape=True)
def infer_unary(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, and its folded elements if they are known.

    The rule's argument `operation` names the function to fold.
    """
    x = context.get_input()
    if x.dims is None or x.elements is None:
        return x.dims
    return AbstractValue(None, x.dims, fold_elementwise(context.get_string("operation"), [x], x.dims))


@shape_rule("identity", moves_data=True, is_identity=True, preserves_shape=True)
def infer_identity(context: InferenceContext) -> ShapeResult:
    """Return the input unchanged."""
    return context.get_input()


@shape_rule("pass_all")
def infer_identity_n(context: InferenceContext) -> list[ShapeResult]:
    """Return every input unchanged."""
    return [*context.inputs]


def get_float_dtype(context: InferenceContext) -> str | None:
    """Return the first input's dtype if it is a float, and otherwise None."""
    return context.get_input().dtype if context.get_input().dtype in FLOAT_DTYPES else None


@shape_rule("keep_floats")
def infer_float_unary(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, with its dtype only if that is a float: other dtypes depend on the runtime."""
    return AbstractValue(get_float_dtype(context), context.get_shape())


@shape_rule("cast", moves_data=True, is_retypable=True)
def infer_cast(context: InferenceContext) -> ShapeResult:
    """Return the input without its dtype. The caller casts the elements to the dtype that the schema gives."""
    return context.get_input()._replace(dtype=None)


@shape_rule("bit_cast")
def infer_bit_cast(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that both dtypes have the same width."""
    source = context.get_input().dtype
    target = context.traits.dtypes.get(context.get_int("to"))
    widths = {TensorType(dtype, (8,)).byte_count for dtype in (source, target)}
    if len(widths - {None}) > 1:
        raise InferenceError(f"cannot bitcast {source} to {target}: the bit widths differ")
    return context.get_shape()


@shape_rule("scale_and_shift")
def infer_scale_shift(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, with known elements multiplied by the rule's argument `scale` and added to `shift`.

    The addition comes first unless the argument `shifts_last` is set.
    """
    x = context.get_input()
    if x.dims is None or x.elements is None:
        return x.dims
    try:
        scale, shift = (context.get_dim(argument, flexible=True) for argument in ("scale", "shift"))
    except CannotInferError:
        return x.dims
    steps = [("multiply", scale), ("add", shift)]
    if not context.get_argument("shifts_last"):
        steps.reverse()
    for operation, operand in steps:
        operands = [x, AbstractValue(None, (), (operand,))]
        x = x._replace(elements=fold_elementwise(operation, operands, context.require_shape()))
    return x._replace(dtype=None)


@shape_rule("clip")
def infer_clip(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, and fold its elements if there is only a lower bound."""
    x = context.get_input()
    if x.dims is None or x.elements is None or context.get_input_indices("max") or not context.get_input_indices("min"):
        return x.dims
    lower_bound = context.get_input("min")._replace(dims=())
    return AbstractValue(None, x.dims, fold_elementwise("maximum", [x, lower_bound], x.dims))


@shape_rule("clip_between")
def infer_clip_by_value(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    The bounds in the rule's arguments `low` and `high` must be scalars or have that shape.
    """
    x = context.require_shape()
    for argument in ("low", "high"):
        if context.get_shape(argument) != ():
            context.check_shape(argument, x)
    return x


@shape_rule("band")
def infer_band_part(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking the band widths. A negative width keeps the entire triangle."""
    x = context.require_shape(min_rank=2)
    for argument, length in zip(("num_lower", "num_upper"), x[-2:], strict=True):
        if is_provably_gt(context.get_dim(argument), length):
            raise InferenceError(
                f"has {context.get_dim(argument)} diagonals, which is out of range for {format_dims(x)}", length
            )
    return x


@shape_rule("dropout")
def infer_dropout(context: InferenceContext) -> list[ShapeResult]:
    """Return the input's shape for the output and the mask. A constant dropout ratio must be in [0, 1)."""
    ratio = context.get_input("ratio").elements
    if ratio and isinstance(ratio[0], float) and not 0 <= ratio[0] < 1:
        raise InferenceError(f"expects a ratio in [0, 1), but got {ratio[0]:g}")
    return [context.get_shape()] * 2


@shape_rule("at_least")
def infer_unary_with_min_rank(context: InferenceContext) -> ShapeResult:
    """Return the input's shape. The rule's argument `rank` is its minimum rank."""
    return context.require_shape(min_rank=context.get_int("rank"))


@shape_rule("along_axis")
def infer_unary_with_axis(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that the rule's argument `axis`, if known, is in range."""
    x = context.require_shape(min_rank=1)
    if context.get_dim("axis") is not None:
        context.normalize_axis(context.get_int("axis"), x)
    return x


@shape_rule("along_axes")
def infer_unary_with_axes(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that the op's input `axes`, if constant, lists distinct valid axes."""
    x = context.require_shape()
    if context.get_input("axes").elements is not None:
        context.get_axes("axes", x)
    return x


@shape_rule("with_bias")
def infer_bias_add(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    The rule's argument `bias` must match its last axis, and `skip`, a residual input, the entire shape.
    """
    x = context.require_shape(min_rank=1)
    context.check_shape("bias", x[-1:])
    return context.check_shape("skip", x)


@shape_rule("gated_halves")
def infer_gated_split(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the last axis halved.

    The rule's argument `bias` must match that axis of the input.
    """
    x = context.require_shape(min_rank=1)
    context.check_shape("bias", x[-1:])
    return (*x[:-1], divide_dims(x[-1], 2))
