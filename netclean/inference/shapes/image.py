"""Shape rules for image ops: decoding, object detection, resampling and block rearrangement."""

import math
from collections.abc import Sequence
from fractions import Fraction
from struct import pack, unpack

from netclean.inference.abstract_value import Dims, Element, format_dims, from_tensor_type, list_elements
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.indexing import check_non_negative_indices
from netclean.inference.shapes.padding import read_padding_table
from netclean.inference.shapes.shape_math import divide_exactly, has_negative_dim, is_provably_gt, replace_dims
from netclean.inference.shapes.sliding_window import (
    build_image_shape,
    check_groups,
    split_fixed_rank_image,
    split_image_shape,
)
from netclean.inference.symbolic_dims import (
    MAX_DIM,
    Dim,
    add_dims,
    compute_product,
    divide_dims,
    is_provably_le,
    multiply_dims,
    subtract_dims,
)
from netclean.ir.tensor import TensorType

_MAX_EXACT_DENOMINATOR = 1024  # a scale with a larger denominator is assumed to be a rounded fraction


@shape_rule("decode_image")
def infer_image_decoder(context: InferenceContext) -> ShapeResult:
    """Return [height, width, channels] of a decoded image. Only the channels are known: 1 for grayscale, or else 3."""
    context.require_rank("x", 1)
    return None, None, 1 if context.get_string("pixel_format") == "Grayscale" else 3


@shape_rule("decode_to_channels")
def infer_decode_with_channels(context: InferenceContext) -> ShapeResult:
    """Return [height, width, channels] of a decoded image.

    Only the channel count is known, from the rule's argument `channels`, unless that is 0.
    """
    return None, None, context.get_int("channels", 0) or None


@shape_rule("parse_examples")
def infer_parse_examples(context: InferenceContext) -> list[ShapeResult]:
    """Infer parsed features. The shape of a dense feature is the input's, followed by its declared shape."""
    x = context.get_shape()
    declared_shapes = context.get_argument("dense_shapes", ())
    dense_shapes = (from_tensor_type(shape).dims for shape in declared_shapes if isinstance(shape, TensorType))
    results: list[ShapeResult] = []
    for parameter in context.descriptor.outputs:
        if parameter == "dense_values":
            feature_shape = next(dense_shapes, None)
            results.append(None if x is None or feature_shape is None else (*x, *feature_shape))
        else:
            results.append((None, None) if parameter == "sparse_indices" else (None,))
    return results


@shape_rule("anchor_boxes")
def infer_prior_box(context: InferenceContext) -> list[ShapeResult]:
    """Infer two outputs with 4 numbers for each anchor of each pixel of the input."""
    return [(*context.require_rank("x", 4)[2:], None, 4)] * 2


@shape_rule("decode_grid")
def infer_yolo_box(context: InferenceContext) -> list[ShapeResult]:
    """Infer the boxes and scores of a grid in which each anchor has a box, a confidence and class scores."""
    batch, channels, height, width = context.require_rank("x", 4)
    anchors = len(context.get_ints("anchors")) // 2
    classes = context.require_positive_int("class_num")
    expected = anchors * (classes + (6 if context.get_argument("iou_aware") else 5))
    context.unify_dims(
        channels, expected, f"expects {expected} channels for its anchors and classes, but got {channels}"
    )
    boxes = multiply_dims(multiply_dims(height, width), anchors)
    return [(batch, boxes, 4), (batch, boxes, classes)]


@shape_rule("code_boxes")
def infer_box_coder(context: InferenceContext) -> ShapeResult:
    """Return the shape of the boxes in the rule's argument `boxes`, encoded or decoded against those in `priors`."""
    priors = context.check_shape("priors", (None, 4))[0]
    if context.get_argument("code_type") == "decode_center_size":
        return context.check_shape("boxes", (None, None, 4))
    return context.check_shape("boxes", (None, 4))[0], priors, 4


@shape_rule("non_max_suppression")
def infer_non_max_suppression(context: InferenceContext) -> ShapeResult:
    """Return the shape of the selected (batch, class, box) index triples.

    A constant IoU threshold must be in [0, 1].
    """
    batch, boxes, _ = context.check_shape("boxes", (None, None, 4))
    context.check_shape("scores", (batch, None, boxes))
    threshold = context.get_input("iou_threshold").elements
    if threshold and isinstance(threshold[0], float) and not 0 <= threshold[0] <= 1:
        raise InferenceError(f'expects "iou_threshold" in [0, 1], but got {threshold[0]:g}')
    return None, 3


@shape_rule("keep_best_boxes")
def infer_nms_indices(context: InferenceContext) -> list[ShapeResult]:
    """Infer the indices of the selected boxes, and the optional scores and count."""
    context.check_shape("scores", context.check_shape("boxes", (None, 4))[:1])
    return [
        (None,),
        *((None,) if parameter == "selected_scores" else () for parameter in context.descriptor.outputs[1:]),
    ]


@shape_rule("roi_align")
def infer_roi_align(context: InferenceContext) -> ShapeResult:
    """Infer one pooled image per region, with the regions' batch indices in a separate input."""
    channels = context.require_rank("x", 4)[1]
    regions, _ = context.check_shape("rois", (None, 4))
    [regions] = context.check_shape("batch_indices", (regions,))
    if context.get_int("sampling_ratio", 0) < 0:
        raise InferenceError(
            f'expects "sampling_ratio" to be non-negative, but got {context.get_int("sampling_ratio")}'
        )
    height = context.require_positive_int("output_height", 1)
    width = context.require_positive_int("output_width", 1)
    return regions, channels, height, width


@shape_rule("roi_pool")
def infer_roi_pool(context: InferenceContext) -> ShapeResult:
    """Return [regions, channels, height, width], with the last two from the op's attribute `pooled_shape`.

    A region is a batch index and 4 coordinates.
    """
    pooled = context.get_ints("pooled_shape")
    context.check_length("pooled_shape", pooled, 2)
    return (context.check_shape("rois", (None, 5))[0], context.require_rank("x", 4)[1], *pooled)


@shape_rule("pool_regions")
def infer_ordered_roi_pool(context: InferenceContext) -> ShapeResult:
    """Infer one pooled image per region, in the layout that the rule's argument `order` names, such as NCHW."""
    channels = split_image_shape(context, context.require_rank("x", 4))[1]
    regions = context.require_rank("rois", 2)[0]
    pooled_dims = context.require_positive_int("pooled_h", 1), context.require_positive_int("pooled_w", 1)
    return build_image_shape(context, regions, channels, pooled_dims)


def _round_to_float32(number: float) -> float:
    return float(unpack("f", pack("f", number))[0])


def _scale_dim(dim: Dim, scale: Element) -> Dim:
    """Return `dim * scale`, rounded down, or None if the result depends on the runtime's precision."""
    if not isinstance(scale, int | float) or not math.isfinite(scale):
        return None
    if isinstance(dim, int):  # runtimes compute in float32 or in float64
        exact = dim * scale
        return int(exact) if exact < MAX_DIM and int(exact) == int(_round_to_float32(exact)) else None
    fraction = Fraction(scale)
    if fraction.denominator > _MAX_EXACT_DENOMINATOR:
        return None
    return divide_dims(multiply_dims(dim, fraction.numerator), fraction.denominator)


def _scale_dims(dims: Sequence[Dim], scales: Sequence[Element], min_scale: float = 0) -> Dims:
    """Return `dims` multiplied by `scales`, which must be positive and at least `min_scale`."""
    known_scales = [scale for scale in scales[: len(dims)] if isinstance(scale, int | float)]
    if any(scale <= 0 or scale < min_scale for scale in known_scales):
        raise InferenceError(
            f"expects {f'scales >= {min_scale:g}' if min_scale else 'positive scales'}, but got {format_dims(scales)}"
        )
    return tuple(map(_scale_dim, dims, scales))


def _check_target_dims(dims: Dims, min_dim: int = 1) -> Dims:
    """Return `dims`, after checking that none is below `min_dim`."""
    if any(is_provably_gt(min_dim, dim) for dim in dims):
        raise InferenceError(f"cannot resize to {format_dims(dims)}")
    return dims


def _has_nonempty_argument(context: InferenceContext, argument: str) -> bool:
    """Return whether the op has `argument`. Exporters pass an empty tensor for an omitted input."""
    if not context.get_input_indices(argument):
        return context.has_argument(argument)
    dims = context.get_shape(argument)
    if dims is None or not isinstance(compute_product(dims), int):
        raise CannotInferError
    return 0 not in dims


@shape_rule("resize")
def infer_resize(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, resized along the rule's argument `axes` or else along every axis.

    Exactly one of the arguments `sizes` (the new dimensions) and `scales` (their factors) must be given.
    """
    x = context.require_shape(min_rank=1)
    axes = context.get_axes("axes", x) or range(len(x))
    try:
        by_sizes = _has_nonempty_argument(context, "sizes")
        by_scales = _has_nonempty_argument(context, "scales")
    except CannotInferError:
        return replace_dims(x, axes, [None] * len(axes))
    if by_sizes == by_scales:
        raise InferenceError(
            f'expects exactly one of "scales" and "sizes", but got {"both" if by_sizes else "neither"}'
        )
    if context.get_string("coordinate_transformation_mode") == "tf_crop_and_resize":
        if context.get_input_indices("roi") and _has_nonempty_argument(context, "roi"):
            context.check_element_count("roi", 2 * len(axes))
        if by_scales:  # runtimes disagree on whether `roi` affects the output shape
            return (None,) * len(x)
    if by_sizes:
        return replace_dims(x, axes, _read_target_dims(context, len(axes)))
    if context.get_input_indices("scales"):
        scales = list_elements(context.get_input("scales"))
    else:
        scales = context.get_argument("scales")
    if not isinstance(scales, tuple):
        raise CannotInferError
    context.check_length("scales", scales, len(axes))
    scaled_dims = _scale_dims([x[axis] for axis in axes], scales, context.get_argument("least_scale", 0))
    return replace_dims(x, axes, scaled_dims)


def _read_target_dims(context: InferenceContext, count: int) -> Dims:
    """Return the `count` dimensions in the rule's argument `sizes`. Each is None if the aspect ratio is preserved."""
    dims = context.get_dims("sizes")
    context.check_length("sizes", dims, count)
    _check_target_dims(dims, min_dim=0)
    return dims if context.get_string("keep_aspect_ratio_policy", "stretch") == "stretch" else (None,) * count


@shape_rule("scale_image")
def infer_image_scale(context: InferenceContext) -> ShapeResult:
    """Return an image's shape scaled by the op's attributes `height_scale` and `width_scale`.

    With a second input, the height and the width are unknown.
    """
    batch, channels, spatial_dims = split_image_shape(context, context.require_rank("x", 4))
    if len(context.inputs) > 1:
        return build_image_shape(context, batch, channels, (None, None))
    scales = [context.get_argument("height_scale", 1), context.get_argument("width_scale", 1)]
    return build_image_shape(context, batch, channels, _scale_dims(spatial_dims, scales))


def _compute_interpolated_dims(context: InferenceContext, spatial_dims: Dims) -> Dims:
    """Return the output's spatial dimensions for an input with `spatial_dims`.

    They come from the inputs in the rule's argument `sizes`, or else from the factors in `scales`, or else from the
    attributes `out_d`, `out_h` and `out_w`.
    """
    if context.get_input_indices("sizes"):
        target = context.get_dims("sizes", flexible=True)
        context.check_length("sizes", target, len(spatial_dims))
        return target
    scales = context.get_elements("scales")
    if scales in ((), (0,), (-1,)):
        target = tuple(context.get_int(name, 0) for name in ("out_d", "out_h", "out_w"))
        return _check_target_dims(target[-len(spatial_dims) :])
    if len(scales) == 1 and (context.get_input_indices("scales") or not context.get_argument("scales_each")):
        scales *= len(spatial_dims)
    context.check_length("scales", scales[: len(spatial_dims)], len(spatial_dims))
    return _scale_dims(spatial_dims, scales)


@shape_rule("interpolate")
def infer_interpolate(context: InferenceContext) -> ShapeResult:
    """Return the shape of an image with resized spatial axes. The rule's argument `rank` is the required input rank."""
    context, batch, channels, spatial_dims = split_fixed_rank_image(context)
    try:
        return build_image_shape(context, batch, channels, _compute_interpolated_dims(context, spatial_dims))
    except CannotInferError:
        return build_image_shape(context, batch, channels, [None] * len(spatial_dims))


def _read_image_size(context: InferenceContext) -> Dims:
    """Return the height and the width in the op's input `size`, with None for each that is unknown."""
    context.check_shape("size", (2,))
    return _check_target_dims(context.get_dims("size")) if context.get_shape("size") == (2,) else (None, None)


@shape_rule("resize_to")
def infer_image_resize(context: InferenceContext) -> ShapeResult:
    """Return the shape of a channels-last image resized to the height and the width in the op's input `size`."""
    if context.get_argument("align_corners") and context.get_argument("half_pixel_centers"):
        raise InferenceError('cannot enable both "align_corners" and "half_pixel_centers"')
    batch, _, _, channels = context.require_rank("x", 4)
    return (batch, *_read_image_size(context), channels)


@shape_rule("crop_and_resize")
def infer_crop_and_resize(context: InferenceContext) -> ShapeResult:
    """Infer one resized channels-last crop per box."""
    boxes = context.check_shape("box_ind", context.check_shape("boxes", (None, 4))[:1])
    batch, _, _, channels = context.require_rank("x", 4)
    check_non_negative_indices(context, "box_ind", batch)
    return (*boxes, *_read_image_size(context), channels)


@shape_rule("grid_sample")
def infer_grid_sample(context: InferenceContext) -> ShapeResult:
    """Infer an image with the first input's channels and the spatial dimensions of the op's input `grid`."""
    x = context.require_shape(min_rank=3)
    grid = context.check_shape("grid", (x[0], *[None] * (len(x) - 2), len(x) - 2))
    return (grid[0], x[1], *grid[1:-1])


@shape_rule("affine_grid")
def infer_affine_grid(context: InferenceContext) -> ShapeResult:
    """Infer the sampling grid for an image whose shape is listed in the op's input `size`."""
    context.require_rank("size", 1)
    image_shape = context.get_dims("size")
    if len(image_shape) not in (4, 5):
        raise InferenceError(f'expects 4 or 5 values in "size", but got {len(image_shape)}')
    spatial_rank = len(image_shape) - 2
    context.check_shape("theta", (image_shape[0], spatial_rank, spatial_rank + 1))
    return (image_shape[0], *image_shape[2:], spatial_rank)


def _count_blocks(dim: Dim, block: Dim) -> Dim:
    """Return the number of blocks in `dim`. `block` must divide it."""
    return divide_exactly(dim, block, f"cannot divide a dimension of {dim} by block size {block}")


def _split_unpacked_image(context: InferenceContext) -> tuple[InferenceContext, Dim, Dim, Dims]:
    """Return `split_fixed_rank_image`, or raise CannotInferError for a layout with vectorized channels."""
    if context.get_argument("order") == "NCHW_VECT_C":  # the channels are split across two axes
        raise CannotInferError
    return split_fixed_rank_image(context)


@shape_rule("depth_to_space")
def infer_depth_to_space(context: InferenceContext) -> ShapeResult:
    """Return an image's shape with channels moved into square blocks, whose side is the rule's argument `blocksize`."""
    context, batch, channels, spatial_dims = _split_unpacked_image(context)
    block = context.require_positive_int("blocksize")
    channels = divide_exactly(channels, block**2, f"cannot divide {channels} channels into {block}x{block} blocks")
    return build_image_shape(context, batch, channels, [multiply_dims(dim, block) for dim in spatial_dims])


@shape_rule("space_to_depth")
def infer_space_to_depth(context: InferenceContext) -> ShapeResult:
    """Return an image's shape with square blocks moved into channels.

    The rule's argument `blocksize` is a block's side.
    """
    context, batch, channels, spatial_dims = _split_unpacked_image(context)
    block = context.require_positive_int("blocksize")
    block_counts = [_count_blocks(dim, block) for dim in spatial_dims]
    return build_image_shape(context, batch, multiply_dims(channels, block**2), block_counts)


def _read_block_arguments(context: InferenceContext, table: str) -> tuple[Dims, Dims, Dims]:
    """Return the input's shape, the block shape, and the total padding or cropping per block axis in `table`."""
    block = context.get_dims("block_shape")
    if not block or any(is_provably_le(dim, 0) for dim in block):
        raise InferenceError(f"has the invalid block shape {format_dims(block)}")
    margins = tuple(map(add_dims, *read_padding_table(context, table, len(block))))
    return context.require_shape(min_rank=len(block) + 1), block, margins


@shape_rule("space_to_batch")
def infer_space_to_batch(context: InferenceContext) -> ShapeResult:
    """Infer a move of spatial blocks into the batch, after padding."""
    x, block, padding = _read_block_arguments(context, "paddings")
    spatial_dims = map(_count_blocks, map(add_dims, x[1:], padding), block)
    return (multiply_dims(x[0], compute_product(block)), *spatial_dims, *x[len(block) + 1 :])


@shape_rule("batch_to_space")
def infer_batch_to_space(context: InferenceContext) -> ShapeResult:
    """Infer a move of the batch into spatial blocks, followed by cropping."""
    x, block, crops = _read_block_arguments(context, "crops")
    message = f"cannot divide batch size {x[0]} into blocks of {format_dims(block)}"
    batch = divide_exactly(x[0], compute_product(block), message)
    spatial_dims = list(map(subtract_dims, map(multiply_dims, x[1:], block), crops))
    if has_negative_dim(spatial_dims):
        raise InferenceError(f"crops {format_dims(x)} to the negative dimensions {format_dims(spatial_dims)}")
    return (batch, *spatial_dims, *x[len(block) + 1 :])


@shape_rule("shuffle_groups")
def infer_channel_shuffle(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, after checking that the rule's argument `groups` divides the channel count."""
    context, batch, channels, spatial_dims = split_fixed_rank_image(context)
    check_groups(channels, context.require_positive_int("groups"))
    return build_image_shape(context, batch, channels, spatial_dims)
