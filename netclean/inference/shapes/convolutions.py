"""Shape rules for forward and transposed convolutions."""

from itertools import zip_longest

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.generators import read_shape_vector
from netclean.inference.shapes.matmul import check_bias, get_weight_layout
from netclean.inference.shapes.shape_math import divide_exactly
from netclean.inference.shapes.sliding_window import (
    build_image_shape,
    build_window_axes,
    check_groups,
    compute_input_dim,
    compute_output_dims,
    get_padding_mode,
    read_paired_pads,
    read_repeated_ints,
    read_spatial_dims,
    split_fixed_rank_image,
    split_image_shape,
)
from netclean.inference.symbolic_dims import (
    Dim,
    SymbolicDim,
    add_dims,
    compute_min,
    compute_product,
    is_provably_le,
    multiply_dims,
    subtract_dims,
)


def split_filter(layout: str, weight: Dims) -> tuple[Dim, Dim, Dims]:
    """Return the output channels, input channels per group and kernel shape of the filter shape `weight`.

    `layout` lists its axes, as in "out, in, ...". Raise CannotInferError if it has no "..." for the kernel axes.
    """
    axes = layout.split(", ")
    if "..." not in axes:
        raise CannotInferError
    start = axes.index("...")
    spatial_rank = len(weight) - 2
    channel_axes = axes[:start] + axes[start + 1 :]
    channel_dims = dict(zip(channel_axes, weight[:start] + weight[start + spatial_rank :], strict=True))
    output_channels = channel_dims.get("out", compute_product(channel_dims.values()))
    return output_channels, channel_dims["in"], weight[start : start + spatial_rank]


def _get_conv_shapes(context: InferenceContext) -> tuple[Dims, Dims, str]:
    """Return the shapes of the input and the filter, which must have one rank, and the message for a mismatch."""
    x = context.get_shape()
    weight = context.get_shape("w")
    rank = len(weight if weight is not None else context.require_shape(min_rank=3))
    x, weight = ((None,) * rank if dims is None else dims for dims in (x, weight))
    message = f"cannot convolve input {format_dims(x)} with filter {format_dims(weight)}"
    if rank < 3:
        context.fail_if_strict(f"{message}: expected rank 3 or higher")
    if len(x) != rank:
        raise InferenceError(f"{message}: ranks {len(x)} and {rank} differ")
    if context.is_strict:
        context.require_rank("bias", 1)
    return x, weight, message


def _get_kernel_shape(context: InferenceContext, kernel: Dims, message: str) -> Dims:
    """Return the filter's `kernel` dimensions, unified with the declared ones in the rule's argument `window`."""
    declared_kernel = read_repeated_ints(context, "window", len(kernel))
    if declared_kernel and context.is_strict:
        context.check_length("window", declared_kernel, len(kernel))
    return tuple(
        context.unify_dims(dim, declared_dim, message, "actual and declared kernel sizes")
        for dim, declared_dim in zip_longest(kernel, declared_kernel[: len(kernel)])
    )


@shape_rule(
    "conv", multiplies=True, implies_input_shape=True, declares_layout=True, checks_channels=True, has_filter=True
)
def infer_conv(context: InferenceContext) -> Dims:
    """Return the output shape of a convolution.

    If the rule's argument `any_groups` is set, the group count follows from the channel counts, not from the argument
    `groups`.
    """
    x, weight, message = _get_conv_shapes(context)
    output_channels, input_channels, kernel = split_filter(get_weight_layout(context), weight)
    batch, channels, spatial_dims = split_image_shape(context, x)
    are_inputs_swapped = (
        context.traits.has_untyped_inputs
        and isinstance(output_channels, SymbolicDim)
        and isinstance(compute_product(x), int)
    )
    if are_inputs_swapped and context.has_argument("bias"):
        raise InferenceError("has swapped operands: the input is a weight and the filter is data")
    if context.get_argument("any_groups"):
        channel_message = f"{message}: the input has {channels} channels, expected a multiple of {input_channels}"
        if isinstance(implicit_groups := divide_exactly(channels, input_channels, channel_message), int):
            check_groups(output_channels, implicit_groups, "outputs")
    else:
        groups = context.require_positive_int("groups", 1)
        context.unify_dims(channels, multiply_dims(input_channels, groups), message, "channel counts")
        check_groups(output_channels, groups, "outputs")
    check_bias(context, output_channels, weight)
    output_dims = compute_output_dims(context, spatial_dims, _get_kernel_shape(context, kernel, message))
    result = build_image_shape(context, batch, output_channels, output_dims)
    return context.check_shape("residual", result)


@shape_rule("deformable_conv", multiplies=True)
def infer_deformable_conv(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a deformable convolution, after checking the op's inputs `offset` and `mask`."""
    result = infer_conv(context)
    groups = context.require_positive_int("offset_group", 1)
    check_groups(context.require_rank("x", len(result))[1], groups)
    sample_count = multiply_dims(compute_product(context.require_rank("w", len(result))[2:]), groups)
    context.check_shape("offset", (result[0], multiply_dims(sample_count, len(result) - 2), *result[2:]))
    context.check_shape("mask", (result[0], sample_count, *result[2:]))
    return result


@shape_rule("conv_transpose", multiplies=True, implies_input_shape=True, declares_layout=True)
def infer_conv_transpose(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a transposed convolution.

    The rule's argument `output_shape`, if given, overrides the computed spatial dimensions.
    """
    x, weight, message = _get_conv_shapes(context)
    output_channels, input_channels, kernel = split_filter(get_weight_layout(context), weight)
    batch, channels, spatial_dims = split_image_shape(context, x)
    groups = context.require_positive_int("groups", 1)
    check_groups(context.unify_dims(channels, input_channels, message, "channel counts"), groups)
    output_channels = multiply_dims(output_channels, groups)
    check_bias(context, output_channels, weight)
    window_axes = build_window_axes(context, _get_kernel_shape(context, kernel, message))
    output_padding = read_spatial_dims(context, "output_padding", len(spatial_dims), 0)
    if output_shape := context.get_ints("output_shape"):
        if len(output_shape) != len(x):
            context.check_length("output_shape", output_shape, len(spatial_dims))
        return build_image_shape(context, batch, output_channels, output_shape[-len(spatial_dims) :])
    if window_axes is None:
        return build_image_shape(context, batch, output_channels, [None] * len(spatial_dims))
    output_dims = list(map(add_dims, map(compute_input_dim, spatial_dims, window_axes), output_padding))
    if get_padding_mode(context) == "SAME":
        strided_dims = [
            multiply_dims(dim, window_axis.stride) for dim, window_axis in zip(spatial_dims, window_axes, strict=True)
        ]
        output_dims = list(map(compute_min, output_dims, strided_dims))
    if any(is_provably_le(dim, 0) for dim in output_dims):
        context.fail_if_strict(f"produces the empty shape {format_dims(output_dims)} for input {format_dims(x)}")
    return build_image_shape(context, batch, output_channels, output_dims)


def _normalize_conv_arguments(context: InferenceContext) -> InferenceContext:
    """Return a context for `infer_conv`, given an op whose padding mode overrides its alternating start and end pads.

    The input must have the rank in the rule's argument `rank`.
    """
    context, _, _, spatial_dims = split_fixed_rank_image(context)
    context.require_rank("w", len(spatial_dims) + 2)
    pads = read_paired_pads(context, len(spatial_dims))
    mode = context.get_argument("padding")
    if mode not in ("SAME", "VALID"):
        mode = "EXPLICIT" if min(pads) >= 0 else "unknown"
    dilations = context.get_ints("dilations")[: len(spatial_dims)]
    if len(dilations) < len(spatial_dims):  # the runtime reads out of bounds
        mode = "unknown"
    if mode == "SAME":
        dilations = ()
    return context.replace_arguments(pads=pads, pads_in_pairs=True, padding=mode, dilations=dilations)


@shape_rule("convolve", multiplies=True, declares_layout=True, checks_channels=True, has_filter=True)
def infer_fixed_rank_conv(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a convolution whose pads alternate starts and ends.

    The input must have the rank in the rule's argument `rank`.
    """
    return infer_conv(_normalize_conv_arguments(context))


@shape_rule("convolve_back", multiplies=True, declares_layout=True)
def infer_fixed_rank_conv_transpose(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a transposed convolution whose pads alternate starts and ends.

    The input must have the rank in the rule's argument `rank`.
    """
    context = _normalize_conv_arguments(context)
    if context.get_argument("padding") == "SAME":
        context = context.replace_arguments(padding="unknown")
    return infer_conv_transpose(context.replace_arguments(output_shape=context.get_ints("output_shape", flexible=True)))


@shape_rule("conv_backwards", multiplies=True)
def infer_conv_input_gradient(context: InferenceContext) -> ShapeResult:
    """Return the shape of the gradient of a convolution's input, which the rule's argument `sizes` lists.

    A forward convolution of that shape must have the shape of the argument `given`, the output's gradient. If only
    spatial dimensions are listed, the batch is that of `given` and the channels are unknown.
    """
    gradient_shape = context.get_shape("given")
    input_shape = read_shape_vector(context, "sizes")
    if gradient_shape is None:
        return input_shape if len(input_shape) > 2 else None
    if len(input_shape) == len(gradient_shape) - 2:  # it lists only the spatial dimensions
        batch, _, _ = split_image_shape(context, gradient_shape)
        return build_image_shape(context, batch, None, input_shape)
    context.check_length("sizes", input_shape, len(gradient_shape))
    forward_shape = infer_conv(context.replace_arguments(x=context.arguments["sizes"]).replace_shape("x", input_shape))
    message = (
        f"cannot compute input {format_dims(input_shape)} from gradient {format_dims(gradient_shape)}: "
        f"expected gradient shape {format_dims(forward_shape)}"
    )
    context.unify_shapes(forward_shape, gradient_shape, message)
    return input_shape


@shape_rule("causal_conv", multiplies=True)
def infer_causal_conv(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output and the state of a depthwise causal convolution over one axis."""
    x = context.require_rank("x", 3)
    channels, _, width = context.check_shape("weight", (x[1], 1, None))
    context.check_shape("bias", (channels,))
    state_length = multiply_dims(subtract_dims(width, 1), context.require_positive_int("dilation", 1))
    return [x, context.check_shape("past_state", (x[0], channels, state_length))]
