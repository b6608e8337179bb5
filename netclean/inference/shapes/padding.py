"""Shape rules for ops that pad the ends of axes."""

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.shape_math import has_negative_dim, is_provably_gt, replace_dims
from netclean.inference.shapes.sliding_window import (
    build_image_shape,
    read_padding,
    split_fixed_rank_image,
    split_image_shape,
)
from netclean.inference.symbolic_dims import is_provably_le, sum_dims


def _add_padding(dims: Dims, before: Dims, after: Dims) -> Dims:
    return tuple(map(sum_dims, zip(dims, before, after, strict=True)))


def _check_reflection(context: InferenceContext, dims: Dims, before: Dims, after: Dims) -> None:
    """Check that each reflected pad is shorter than its axis, or no longer than it in the mode SYMMETRIC."""
    mode = context.get_string("mode")
    if mode not in ("reflect", "REFLECT", "SYMMETRIC"):
        return
    for dim, pad in zip((*dims, *dims), (*before, *after), strict=True):
        is_too_wide = is_provably_gt(pad, dim) if mode == "SYMMETRIC" else is_provably_le(dim, pad)
        if pad != 0 and is_too_wide:
            raise InferenceError(
                f"cannot reflect-pad a dimension of {dim} by {pad} in {format_dims(context.require_shape())}", dim
            )


@shape_rule("pad")
def infer_pad(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, padded along the rule's argument `axes` or else along every axis.

    The argument `pads` lists all the starts, then all the ends.
    """
    x = context.require_shape(min_rank=1)
    context.require_rank("axes", 1)
    try:
        axes = context.get_axes("axes", x, distinct=False) if context.has_argument("axes") else list(range(len(x)))
        pads = context.get_dims("pads")
    except CannotInferError:
        return (None,) * len(x)
    if (pads_shape := context.get_shape("pads")) is not None and pads_shape != (1, len(pads)):
        context.require_rank("pads", 1)
    context.check_length("pads", pads, 2 * len(axes))
    dims = tuple(x[axis] for axis in axes)
    before = pads[: len(axes)]
    after = pads[len(axes) :]
    padded = _add_padding(dims, before, after)
    for dim, result in zip(dims, padded, strict=True):
        if is_provably_le(result, -1):
            raise InferenceError(f"cannot pad {format_dims(x)} by {format_dims(pads)}", dim)
    _check_reflection(context, dims, before, after)
    return replace_dims(x, axes, padded)


def read_padding_table(context: InferenceContext, argument: str, row_count: int | None) -> tuple[Dims, Dims]:
    """Return the start and end columns of the non-negative [`row_count`, 2] input `argument`.

    An unknown pad is None.
    """
    context.check_shape(argument, (row_count, 2))
    pads = context.get_dims(argument) if context.get_shape(argument) else (None, None) * (row_count or 0)
    if has_negative_dim(pads):
        raise InferenceError(f"has the invalid value {format_dims(pads)} for {context.format_argument(argument)}")
    return pads[::2], pads[1::2]


@shape_rule("pad_by_pairs")
def infer_table_pad(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, padded by the rule's argument `paddings`, which has a (start, end) row per axis."""
    x = context.get_shape()
    before, after = read_padding_table(context, "paddings", None if x is None else len(x))
    if x is None:
        return (None,) * len(before) if before else None
    _check_reflection(context, x, before, after)
    return _add_padding(x, before, after)


def _add_interleaved_padding(context: InferenceContext, dims: Dims) -> Dims:
    """Return `dims` padded by the rule's argument `pads`, which alternates starts and ends.

    It begins with the last axis if the argument `last_first` is set.
    """
    pads = context.get_dims("pads", flexible=True)
    context.check_length("pads", pads, 2 * len(dims))
    before, after = pads[::2], pads[1::2]
    if context.get_argument("last_first"):
        before, after = before[::-1], after[::-1]
    _check_reflection(context, dims, before, after)
    return _add_padding(dims, before, after)


@shape_rule("pad_every_axis")
def infer_interleaved_pad(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with every axis padded. The rule's argument `pads` alternates starts and ends."""
    return _add_interleaved_padding(context, context.require_shape())


@shape_rule("pad_sides")
def infer_spatial_pad(context: InferenceContext) -> ShapeResult:
    """Return an image's shape with its spatial axes padded.

    The rule's arguments are `rank` (the required input rank) and `pads` (alternating starts and ends).
    """
    context, batch, channels, spatial_dims = split_fixed_rank_image(context)
    return build_image_shape(context, batch, channels, _add_interleaved_padding(context, spatial_dims))


@shape_rule("pad_image")
def infer_image_pad(context: InferenceContext) -> ShapeResult:
    """Return an image's shape with the padding from `read_padding` added to its height and width."""
    batch, channels, spatial_dims = split_image_shape(context, context.require_rank("x", 4))
    return build_image_shape(context, batch, channels, _add_padding(spatial_dims, *read_padding(context, 2)))


@shape_rule("crop_or_pad")
def infer_center_crop_pad(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the dimensions that the rule's argument `shape` lists.

    They replace the axes in the argument `axes`, or else every axis.
    """
    x = context.require_shape()
    axes = context.get_axes("axes", x) or range(len(x))
    context.check_shape("shape", (len(axes),))
    return replace_dims(x, axes, context.get_dims("shape"))
