"""Shape rules for ops that normalize or scale with one weight per channel or feature."""

from netclean.inference.abstract_value import format_dims
from netclean.inference.context import InferenceContext, InferenceError, ShapeResult
from netclean.inference.dtypes import make_mixed_dtypes_error
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.broadcasting import check_broadcastable
from netclean.inference.shapes.shape_math import is_provably_gt
from netclean.inference.shapes.sliding_window import build_image_shape, check_groups, normalize_order, split_image_shape
from netclean.inference.symbolic_dims import MAX_DIM, Dim, compute_product
from netclean.util.text import format_count

_HALF_PRECISION_DTYPES = ("float16", "bfloat16")


@shape_rule("norm", checks_channels=True)
def infer_norm(context: InferenceContext) -> list[ShapeResult]:
    """Return the output shape of a normalization.

    The inputs in the rule's argument `per_channel` must have one element per channel. If the argument `statistics` is
    set and the channel count is known, four per-channel output shapes follow.
    """
    # An op that computes its statistics from the batch does not read the running ones.
    running_statistics = [] if context.get_argument("from_batch") else context.get_inputs("running")
    x = context.get_shape()
    shapes = [value.dims for value in context.get_inputs("per_channel") + running_statistics if value.dims is not None]
    if context.get_argument("any_rank"):
        shapes = [(compute_product(dims),) for dims in shapes]
    if context.is_strict and any(len(dims) != 1 for dims in shapes):
        raise InferenceError(
            f"expects one value per channel, but got {' and '.join(map(format_dims, dict.fromkeys(shapes)))}"
        )
    channel_counts = sorted({dims[0] for dims in shapes if len(dims) == 1 and isinstance(dims[0], int)} - {0})
    if len(channel_counts) > 1:
        raise InferenceError(
            f"has weights with different channel counts: {' and '.join(map(str, channel_counts))}", *channel_counts
        )
    if x is not None:
        context.require_shape(min_rank=context.get_int("rank", 0))
    if x is None or len(x) < 2 or not channel_counts:
        return [x]
    batch, channels, spatial_dims = split_image_shape(context, x)
    message = f"has weights for {channel_counts[0]} channels, but the input shape is {format_dims(x)}"
    context.unify_dims(channels, channel_counts[0], message)
    statistics: list[ShapeResult] = [(channel_counts[0],)] * 4 if context.get_argument("statistics") else []
    return [build_image_shape(context, batch, channel_counts[0], spatial_dims), *statistics]


@shape_rule("batch_norm", checks_channels=True)
def infer_batch_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer a batch normalization, whose output count must match its training mode."""
    if context.descriptor.schema and "training_mode" in context.descriptor.schema.attributes:
        _check_output_count(context, "training_mode", 3 if context.get_argument("training_mode") else 1)
    if "is_test" in context.arguments:
        _check_output_count(context, "is_test", 1 if context.get_argument("is_test") else 5)
    return [context.get_shape()] if context.get_argument("spatial") == 0 else infer_norm(context)


def _check_output_count(context: InferenceContext, attribute: str, expected_count: int) -> None:
    """Check that the op has the `expected_count` outputs that the value of `attribute` implies."""
    if len(context.descriptor.outputs) != expected_count:
        actual_count = format_count(len(context.descriptor.outputs), "output")
        raise InferenceError(f'has {actual_count}, but "{attribute}" implies {expected_count}')


@shape_rule("group_norm")
def infer_group_norm(context: InferenceContext) -> list[ShapeResult]:
    """Return the input's shape for both outputs of a group normalization.

    The weights are per channel, or per group before the opset in the rule's argument `per_channel_since`.
    """
    x = context.require_shape(min_rank=2)
    groups = context.require_positive_int("groups")
    channels = split_image_shape(context, x)[1]
    check_groups(channels, groups)
    is_per_group = (context.descriptor.opset or MAX_DIM) < context.get_int("per_channel_since", 0)
    if context.get_argument("any_rank"):
        context.check_element_count("per_channel", channels)
    else:
        context.check_shape("per_channel", (groups if is_per_group else channels,))
    return [x, x]


def _check_precision(context: InferenceContext, argument: str) -> None:
    """Check that each input of `argument` has the first input's dtype, or float32 if that is a 16-bit float."""
    dtype = context.get_input().dtype
    allowed = ("float32", dtype) if dtype in _HALF_PRECISION_DTYPES else (dtype,)
    for index in context.get_input_indices(argument):
        weight_dtype = context.inputs[index].dtype
        if dtype and weight_dtype and weight_dtype not in allowed:
            raise make_mixed_dtypes_error((dtype, weight_dtype), [*context.get_input_indices("x"), index])


@shape_rule("channel_norm", checks_channels=True)
def infer_channel_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer the first output of a batch or group normalization.

    The inputs in the rule's argument `moments`, the mean and the variance, may have any shape with at least one element
    per channel.
    """
    _check_precision(context, "per_channel")
    _check_precision(context, "moments")
    context = normalize_order(context)
    if context.get_shape() is not None:
        channels = split_image_shape(context, context.require_rank("x", 2, 3, 4, 5))[1]
        moment_shapes = [value.dims for value in context.get_inputs("moments") if value.dims is not None]
        if any(is_provably_gt(channels, compute_product(dims)) for dims in moment_shapes):
            context.check_element_count("moments", channels)
    return (infer_group_norm(context) if context.has_argument("groups") else infer_norm(context))[:1]


@shape_rule("layer_norm")
def infer_layer_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer the output, mean and inverse deviation of a layer normalization.

    The rule's argument `axis` is the first normalized axis.
    """
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", -1), x)
    for argument in ("scale", "bias"):
        check_broadcastable(context, argument, x)
    statistics = (*x[:axis], *[1] * (len(x) - axis))
    return [x, statistics, statistics]


@shape_rule("normalise_rows")
def infer_row_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer a layer normalization whose statistics have one trailing axis of 1."""
    x = context.require_shape(min_rank=1)
    axis = context.normalize_axis(context.get_int("axis", 1), x)
    if context.get_argument("elementwise_affine"):
        context.check_element_count("per_feature", compute_product(x[axis:]))
    return [x, (*x[:axis], 1), (*x[:axis], 1)]


@shape_rule("feature_norm")
def infer_feature_norm(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    Each input in the rule's argument `per_feature` must be a vector with as many elements as the axes from the argument
    `axis` on.
    """
    _check_precision(context, "per_feature")
    x = context.require_shape(min_rank=1)
    context.check_shape("per_feature", (compute_product(x[context.normalize_axis(context.get_int("axis"), x) :]),))
    return x


@shape_rule("skip_layer_norm")
def infer_skip_layer_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer a layer normalization of the input plus a residual input: the output, two statistics and the sum."""
    x = context.require_rank("x", 2, 3)
    context.check_shape("per_feature", x[-1:])
    if (skip := context.get_shape("skip")) is not None:
        context.check_shape("skip", (None, *x[-2:]) if len(skip) == len(x) == 3 else x[-2:])
        check_broadcastable(context, "skip", x)
    statistics = (*x[:-1], 1)
    return [x, statistics, statistics, x]


@shape_rule("embed_layer_norm")
def infer_embed_layer_norm(context: InferenceContext) -> list[ShapeResult]:
    """Infer a layer normalization of summed embeddings: the output, the mask index and the sum."""
    batch, length = context.check_shape("like_ids", context.require_rank("x", 2))
    context.check_shape("position_ids", (None, length))
    hidden: Dim = None
    for value in context.get_inputs("tables"):
        if value.dims is not None:
            message = f"expects embeddings of size {hidden}, but got shape {format_dims(value.dims)}"
            _, hidden = context.unify_shapes((None, hidden), value.dims, message)
    [hidden] = context.check_shape("per_feature", (hidden,))
    return [(batch, length, hidden), (batch,), (batch, length, hidden)]


@shape_rule("mean_variance_norm")
def infer_mean_variance_norm(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that the rule's argument `axes`, by default 0, 2 and 3, is in range."""
    x = context.require_shape()
    for axis in context.get_ints("axes") or (0, 2, 3):
        context.normalize_axis(axis, x)
    return x


@shape_rule("response_norm")
def infer_local_response_norm(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, which needs rank 3 or higher.

    The rule's argument `size`, the window length, must be positive.
    """
    context.require_positive_int("size")
    return context.require_shape(min_rank=3)


@shape_rule("slope_by_channel")
def infer_channel_prelu(context: InferenceContext) -> ShapeResult:
    """Return the input's shape. The input in the rule's argument `slope` must have one element, or one per channel."""
    x = context.require_shape(min_rank=2)
    context.check_element_count("slope", 1, split_image_shape(context, x)[1])
    return x


@shape_rule("slope_by_mode")
def infer_mode_prelu(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    If the rule's argument `mode` is "channel", the slope must have one element per channel.
    """
    if context.get_argument("mode") == "channel":
        _, channels, _ = split_image_shape(normalize_order(context), context.require_shape(min_rank=2))
        context.check_element_count("slope", channels)
    return context.require_shape()
