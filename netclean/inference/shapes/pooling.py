"""Shape rules for pooling ops and their inverses."""

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.shape_math import count_windows, divide_exactly
from netclean.inference.shapes.sliding_window import (
    build_image_shape,
    build_window_axes,
    compute_input_dim,
    compute_output_dims,
    read_padding,
    read_paired_pads,
    read_repeated_ints,
    read_spatial_dims,
    split_fixed_rank_image,
    split_image_shape,
)
from netclean.inference.symbolic_dims import (
    Dim,
    compute_product,
    divide_dims_ceil,
    is_provably_le,
    subtract_dims,
    sum_dims,
)


def _get_adaptive_dims(window: Dims) -> list[Dim]:
    """Return the output dimensions of adaptive pooling, which `window` lists, with None for each 0."""
    return [dim or None for dim in window]


@shape_rule("pool", declares_layout=True)
def infer_pool(context: InferenceContext) -> list[ShapeResult]:
    """Return the output shape of pooling.

    The rule's arguments are `window` (the kernel shape), `global` (pool each spatial axis to 1), `adaptive` (`window`
    is the output size) and `indices` (windowed pooling has a second output of the same shape).
    """
    batch, channels, spatial_dims = split_image_shape(context, context.require_shape(min_rank=3))
    if context.get_argument("global"):
        return [build_image_shape(context, batch, channels, (1,) * len(spatial_dims))]
    raw_window = read_repeated_ints(context, "window", 1)
    if context.get_argument("spare_axes") and len(raw_window) > len(spatial_dims):
        raise CannotInferError
    window = read_spatial_dims(context, "window", len(spatial_dims), 1 if context.has_argument("window") else 0)
    if len(raw_window) > len(spatial_dims) and compute_product(raw_window) != compute_product(window):
        raise CannotInferError  # the window also spans the channel axis
    if context.get_argument("adaptive"):
        return [build_image_shape(context, batch, channels, _get_adaptive_dims(window))]
    if context.is_strict:
        for width, *pads in zip(window, *read_padding(context, len(spatial_dims)), strict=True):
            if any(is_provably_le(width, pad) for pad in pads):
                raise InferenceError(
                    f"expects padding smaller than kernel {format_dims(window)}, but got {format_dims(pads)}"
                )
    output_dims = compute_output_dims(context, spatial_dims, window, is_pool=True)
    result = build_image_shape(context, batch, channels, output_dims)
    return [result, result] if context.get_argument("indices") else [result]


def _compute_pooled_dim(context: InferenceContext, dim: Dim, width: int, stride: int, pads: tuple[int, ...]) -> Dim:
    """Return the number of windows of `width` along one padded axis, or None if runtimes disagree."""
    if stride == 0:
        raise InferenceError(f"expects {context.format_argument('strides')} to be positive, but got 0")
    if stride < 0:
        return None
    if context.get_argument("padding") == "SAME":
        return None if context.get_argument("ceil") else divide_dims_ceil(dim, stride)
    slack = subtract_dims(dim if context.get_argument("padding") == "VALID" else sum_dims((dim, *pads)), width)
    if is_provably_le(slack, -1):
        return None
    return count_windows(slack, stride, rounds_up=bool(context.get_argument("ceil")))


@shape_rule("pool_image", declares_layout=True)
def infer_fixed_rank_pool(context: InferenceContext) -> list[ShapeResult]:
    """Return the output shapes of pooling whose alternating start and end pads may exceed the window.

    The rule's arguments include `rank` (the required input rank), `ceil` (count every partial window) and `count` (the
    number of outputs).
    """
    context, batch, channels, spatial_dims = split_fixed_rank_image(context)
    window = context.get_ints("window", flexible=True)
    strides = context.get_ints("strides")
    context.check_length("window", window, len(spatial_dims))
    context.check_length("strides", strides, len(spatial_dims))
    pads = read_paired_pads(context, len(spatial_dims))
    output_dims: list[Dim]
    if context.get_argument("global"):
        output_dims = [1] * len(spatial_dims)
    elif context.get_argument("adaptive"):
        if min(window) < 0:
            raise InferenceError(f"cannot pool to output size {format_dims(window)}")
        output_dims = _get_adaptive_dims(window)
    else:
        pairs = zip(pads[::2], pads[1::2], strict=True)
        output_dims = [
            _compute_pooled_dim(context, *axis_arguments)
            for axis_arguments in zip(spatial_dims, window, strides, pairs, strict=True)
        ]
    return [build_image_shape(context, batch, channels, output_dims)] * context.get_int("count", 1)


@shape_rule("unpool")
def infer_unpool(context: InferenceContext) -> ShapeResult:
    """Return the output shape of the inverse of pooling.

    The rule's argument `output_shape`, if given, overrides the computed shape.
    """
    x = context.check_shape("I", context.require_shape(min_rank=3))
    window_axes = build_window_axes(context, read_spatial_dims(context, "window", len(x) - 2, 1))
    if context.has_argument("output_shape"):
        context.check_shape("output_shape", (len(x),))
        return context.get_dims("output_shape")
    return None if window_axes is None else (*x[:2], *map(compute_input_dim, x[2:], window_axes))


@shape_rule("columns_to_image")
def infer_col2im(context: InferenceContext) -> ShapeResult:
    """Return the shape of an image assembled from columns, each of which is a flattened block.

    The op's inputs `image_shape` and `block_shape` list the spatial dimensions of the image and of a block.
    """
    batch, rows, columns = context.require_rank("x", 3)
    context.check_shape("block_shape", context.require_rank("image_shape", 1))
    image_dims = context.get_dims("image_shape")
    block = context.get_dims("block_shape")
    channels = divide_exactly(
        rows, compute_product(block), f"cannot divide {rows} rows into blocks of {format_dims(block)}"
    )
    block_count = compute_product(compute_output_dims(context, image_dims, block))
    context.unify_dims(
        columns, block_count, f"expects {block_count} columns for image {format_dims(image_dims)}, but got {columns}"
    )
    return (batch, channels, *image_dims)
