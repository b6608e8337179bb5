"""Shape rules for ops that quantize, dequantize, pack or unpack tensors."""

from netclean.inference.abstract_value import format_dims
from netclean.inference.context import InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.indexing import infer_gather
from netclean.inference.shapes.shape_math import replace_dim
from netclean.inference.symbolic_dims import Dim, compute_product, divide_dims_ceil, is_provably_le, multiply_dims
from netclean.ir.tensor import TensorType


@shape_rule("quantise", consumes_weights=True)
def infer_quantize(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    The rule's argument `scale` must have one element, or one per index or block along its argument `axis`.
    """
    x = context.get_shape()
    scale = context.get_shape("scale")
    block_size = context.get_int("block_size", 0)
    if block_size < 0:
        raise InferenceError(f'expects "block_size" to be non-negative, but got {block_size}')
    if x is None or scale is None:
        return x
    if len(scale) <= 1 and not is_provably_le(2, compute_product(scale)):
        context.check_element_count("zero_point", compute_product(scale))
        if context.get_shape("zero_point"):
            context.require_rank("zero_point", 0, 1)
        return x
    if context.descriptor.schema and "axis" not in context.descriptor.schema.attributes:
        raise InferenceError(f"expects a scalar scale in this opset, but got shape {format_dims(scale)}")
    axis = context.normalize_axis(context.get_int("axis", 1), x)
    expected = replace_dim(x, axis, divide_dims_ceil(x[axis], block_size)) if block_size else (x[axis],)
    message = (
        f"expects scales {format_dims(expected)} for axis {axis} of {format_dims(x)}, but got {format_dims(scale)}"
    )
    context.check_shape("zero_point", context.unify_shapes(expected, scale, message))
    return x


@shape_rule("quantise_dynamically")
def infer_dynamic_quantize(context: InferenceContext) -> list[ShapeResult]:
    """Infer the quantized tensor, and its scalar scale and zero point."""
    return [context.get_shape(), (), ()]


@shape_rule("gather_quantised")
def infer_quantized_gather(context: InferenceContext) -> ShapeResult:
    """Infer a gather from a quantized table. A uint8 packs several elements along the last axis."""
    dims = infer_gather(context).dims
    if not dims or context.get_input().dtype != "uint8":
        return dims
    return (*dims[:-1], multiply_dims(dims[-1], 8 // context.require_positive_int("bits", 4)))


def _count_words(context: InferenceContext, code_count: Dim, word_dtype: str | None) -> Dim:
    """Return the number of words of `word_dtype` that hold `code_count` packed codes.

    A code is a quantized integer, and a word is one element of the packed tensor.
    """
    has_radix = context.has_argument("radix")
    if context.has_argument("bits") == has_radix or context.has_argument("group_size") != has_radix:
        raise InferenceError('requires either "bits", or "radix" and "group_size"')
    group_size = context.require_positive_int("group_size", 1)
    radix = context.require_positive_int("radix", 2)
    if group_size >= 64 or radix > 256:
        raise InferenceError(f'expects "group_size" < 64 and "radix" <= 256, but got {group_size} and {radix}')
    width = context.require_positive_int("bits", (radix**group_size - 1).bit_length())
    bit_count = multiply_dims(divide_dims_ceil(code_count, group_size), width)
    word_bits = TensorType(word_dtype, (8,)).byte_count  # the bytes in 8 words equal the bits in one
    return divide_dims_ceil(bit_count, word_bits)


@shape_rule("pack_codes")
def infer_pack_codes(context: InferenceContext) -> ShapeResult:
    """Return the input's shape after its quantized integers are bit-packed along the rule's argument `axis`."""
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", -1), x)
    word_dtype = context.traits.dtypes.get(context.get_int("output_type"))
    return replace_dim(x, axis, _count_words(context, x[axis], word_dtype))


@shape_rule("unpack_codes")
def infer_unpack_codes(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the rule's argument `count`, the number of packed integers, at its argument `axis`.

    The length of that axis must be the number of words that pack them.
    """
    x = context.require_shape(min_rank=1)
    count = context.get_dim("count")
    axis = context.normalize_axis(context.get_int("axis", -1), x)
    word_count = _count_words(context, count, context.get_input().dtype)
    context.unify_dims(x[axis], word_count, f"cannot unpack {count} codes from {format_dims(x)}")
    return replace_dim(x, axis, count)


@shape_rule("dequantise_packed")
def infer_packed_dequantize(context: InferenceContext) -> ShapeResult:
    """Return the shape that the rule's argument `shape` lists. The input must be a vector."""
    context.require_rank("x", 1)
    return context.get_ints("shape")
