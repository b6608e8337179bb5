"""Image layouts and sliding-window arithmetic, shared by the rules for convolutions, pooling and images."""

from collections.abc import Sequence
from typing import NamedTuple

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.context import CannotInferError, InferenceContext, InferenceError
from netclean.inference.shapes.shape_math import check_multiple, count_windows, is_provably_gt
from netclean.inference.symbolic_dims import (
    Dim,
    add_dims,
    divide_dims_ceil,
    is_provably_le,
    multiply_dims,
    subtract_dims,
    sum_dims,
)

_PADDING_MODES_BY_CODE = {0: "EXPLICIT", 1: "VALID", 2: "SAME", 3: "EXPLICIT"}
_CEIL_PADDING_CODE = 3


def split_image_shape(context: InferenceContext, dims: Dims) -> tuple[Dim, Dim, Dims]:
    """Return the batch, the channels and the spatial dimensions of `dims`, in the op's layout."""
    return (dims[0], dims[-1], dims[1:-1]) if context.is_channels_last else (dims[0], dims[1], dims[2:])


def build_image_shape(context: InferenceContext, batch: Dim, channels: Dim, spatial_dims: Sequence[Dim]) -> Dims:
    """Return the shape of an image in the op's layout."""
    return (batch, *spatial_dims, channels) if context.is_channels_last else (batch, channels, *spatial_dims)


def normalize_order(context: InferenceContext) -> InferenceContext:
    """Return a context in which the rule's argument `order` is channels last only for NWC, NHWC and NDHWC."""
    return context.replace_arguments(order=context.get_argument("order") in ("NWC", "NHWC", "NDHWC"))


def split_fixed_rank_image(context: InferenceContext) -> tuple[InferenceContext, Dim, Dim, Dims]:
    """Return `normalize_order(context)`, and the input's batch, channels and spatial dimensions.

    The rule's argument `rank` is the required rank or a list of them, by default 4.
    """
    context = normalize_order(context)
    ranks = context.get_argument("rank", 4)
    x = context.require_rank("x", *(ranks if isinstance(ranks, list) else [ranks]))
    return context, *split_image_shape(context, x)


def get_axis_or_channel_axis(context: InferenceContext, rank: int) -> int:
    """Return the rule's argument `axis`, made non-negative for `rank`, or else the channel axis of a 4D image."""
    if context.has_argument("axis"):
        return context.normalize_axis(context.get_int("axis"), rank)
    if (order := context.get_string("order", "NCHW")).upper() not in ("NCHW", "NHWC"):
        raise InferenceError(f'expects "order" to be "NCHW" or "NHWC", but got "{order}"')
    return context.normalize_axis(3 if context.is_channels_last else 1, rank)


def check_groups(count: Dim, groups: int, noun: str = "channels") -> None:
    """Check that `groups` divides `count`. `noun` names what is counted, in the error message."""
    check_multiple(count, groups, f"cannot divide {count} {noun} into {groups} groups")


def read_repeated_ints(context: InferenceContext, argument: str, count: int) -> tuple[int, ...]:
    """Return the integers in `argument`. A single integer is repeated `count` times."""
    value = context.get_argument(argument)
    return (value,) * count if isinstance(value, int) else context.get_ints(argument)


def _expand_to_axes(values: tuple[int, ...], count: int, default: int) -> Dims:
    """Return `count` dimensions: `values`, `default` for each if there are none, or unknown for another length."""
    if not values:
        return (default,) * count
    return values if len(values) == count else (None,) * count


def read_spatial_dims(context: InferenceContext, argument: str, spatial_rank: int, default: int) -> Dims:
    """Return one value of `argument` per spatial axis.

    The list may also cover the batch and channel axes. Each value is `default` if the argument is absent. A list of
    another length is an error if `context.is_strict`, and otherwise unknown.
    """
    values = read_repeated_ints(context, argument, spatial_rank)
    if values and context.is_strict:
        context.check_length(argument, values, spatial_rank + 2 if context.get_argument("every_axis") else spatial_rank)
        if min(values) < min(default, 1):
            raise InferenceError(f"has the invalid value {format_dims(values)} for {context.format_argument(argument)}")
    if len(values) == spatial_rank + 2:
        batch, channels, spatial_dims = split_image_shape(context, values)
        if context.get_argument("every_axis") and (batch, channels) != (1, 1):
            if batch == 1 and context.get_argument("across_channels"):
                raise CannotInferError
            raise InferenceError(
                f"expects 1 on the batch and channel axes of {context.format_argument(argument)}, "
                f"but got {format_dims(values)}"
            )
        return spatial_dims
    return _expand_to_axes(values, spatial_rank, default)


def read_padding(context: InferenceContext, spatial_rank: int) -> tuple[Dims, Dims]:
    """Return the padding before and after each spatial axis.

    The rule's argument `pads` has one number per axis, or all the starts and then all the ends. If the argument
    `pads_in_pairs` is set, starts and ends alternate.
    """
    pads = read_repeated_ints(context, "pads", 2 * spatial_rank)
    if pads and context.get_argument("every_axis"):
        context.check_length("pads", pads, 2 * spatial_rank + 4)
        spatial_pads = pads[2:-2] if context.is_channels_last else pads[4:]
        if sum(map(abs, spatial_pads)) != sum(map(abs, pads)):
            raise InferenceError(f"expects no padding on the batch and channel axes, but got {format_dims(pads)}")
        pads = spatial_pads
    if pads and context.is_strict:
        context.check_length("pads", pads, 2 * spatial_rank)
        if min(pads) < 0 and not context.get_argument("crops"):
            raise InferenceError(f"has the invalid value {format_dims(pads)} for {context.format_argument('pads')}")
    if len(pads) == 2 * spatial_rank:
        if context.get_argument("pads_in_pairs"):
            return pads[::2], pads[1::2]
        return pads[:spatial_rank], pads[spatial_rank:]
    symmetric_pads = _expand_to_axes(pads, spatial_rank, 0)
    return symmetric_pads, symmetric_pads


def read_paired_pads(context: InferenceContext, spatial_rank: int) -> tuple[int, ...]:
    """Return alternating start and end pads. The op may have one number for both ends of an axis."""
    pads = context.get_ints("pads")
    if len(pads) == spatial_rank:
        return tuple(pad for pad in pads for _ in range(2))
    if len(pads) != 2 * spatial_rank:
        name = context.format_argument("pads")
        raise InferenceError(f"expects {spatial_rank} or {2 * spatial_rank} values in {name}, but got {len(pads)}")
    return pads


class WindowAxis(NamedTuple):
    """The geometry of a sliding window along one axis. `before` and `after` are the padding."""

    kernel_extent: Dim  # the window's length, including its dilation
    stride: Dim
    before: Dim
    after: Dim


def get_padding_mode(context: InferenceContext) -> str:
    """Return "EXPLICIT", "VALID" or "SAME", or another string for a mode that is not supported."""
    if isinstance(code := context.get_argument("padding"), int):
        return _PADDING_MODES_BY_CODE.get(code, "")
    mode = context.get_string("padding", "EXPLICIT").replace("NOTSET", "EXPLICIT") or "EXPLICIT"
    return "SAME" if mode in ("SAME_UPPER", "SAME_LOWER") else mode


def build_window_axes(context: InferenceContext, window: Dims) -> list[WindowAxis] | None:
    """Return the geometry of the kernel shape `window` along each axis.

    Return None if the schema does not define the strides or the explicit pads, or the padding mode is not supported.
    """
    spatial_rank = len(window)
    mode = get_padding_mode(context)
    is_known = mode in ("SAME", "VALID") or (mode == "EXPLICIT" and "pads" in context.arguments)
    if "strides" not in context.arguments or not is_known:
        return None
    kernel_extents = (
        add_dims(multiply_dims(dilation, subtract_dims(width, 1)), 1)
        for width, dilation in zip(window, read_spatial_dims(context, "dilations", spatial_rank, 1), strict=True)
    )
    pads = read_padding(context, spatial_rank) if mode == "EXPLICIT" else ((0,) * spatial_rank,) * 2
    return list(map(WindowAxis, kernel_extents, read_spatial_dims(context, "strides", spatial_rank, 1), *pads))


def _compute_output_dim(context: InferenceContext, dim: Dim, window_axis: WindowAxis, is_pool: bool) -> Dim:
    """Return the number of window positions along an axis of length `dim`, or None if runtimes disagree."""
    kernel_extent, stride, before, after = window_axis
    if not (is_provably_le(1, stride) and is_provably_le(1, kernel_extent)):
        return None
    if get_padding_mode(context) == "SAME":
        # Runtimes disagree on SAME pooling with rounding up or with dilation.
        if is_pool and context.get_argument("ceil"):
            return None
        if is_pool and max(read_repeated_ints(context, "dilations", 1), default=1) > 1:
            return None
        return divide_dims_ceil(dim, stride)
    padded = sum_dims((dim, before, after))
    slack = subtract_dims(padded, kernel_extent)
    if is_provably_le(slack, -1):
        tolerance = multiply_dims(stride, 2) if is_pool else stride  # pooling may produce an empty output
        if context.get_argument("every_axis") or is_provably_le(add_dims(slack, tolerance), 0):
            context.fail_if_strict(
                f"has kernel size {kernel_extent}, which exceeds the padded input size {padded}", dim
            )
        return None
    floor_count = count_windows(slack, stride)
    if not (context.get_argument("ceil") or (is_pool and context.get_argument("padding") == _CEIL_PADDING_CODE)):
        return floor_count
    # Runtimes disagree on a last window that extends beyond the input.
    ceil_count = count_windows(slack, stride, rounds_up=True)
    if not context.is_strict:
        return floor_count if floor_count == ceil_count and before == after == 0 else None
    last_start = multiply_dims(subtract_dims(ceil_count, 1), stride)
    has_narrow_padding = is_provably_le(add_dims(after, stride), kernel_extent)
    starts_inside = has_narrow_padding or is_provably_gt(add_dims(dim, before), last_start)
    return ceil_count if starts_inside else None


def compute_output_dims(context: InferenceContext, dims: Dims, window: Dims, is_pool: bool = False) -> list[Dim]:
    """Return the spatial dimensions that result from sliding `window` over `dims`.

    Each is None if it is unknown or runtimes disagree.
    """
    window_axes = build_window_axes(context, window)
    if window_axes is None:
        return [None] * len(dims)
    return [
        _compute_output_dim(context, dim, window_axis, is_pool)
        for dim, window_axis in zip(dims, window_axes, strict=True)
    ]


def compute_input_dim(dim: Dim, window_axis: WindowAxis) -> Dim:
    """Return the smallest input length for which the window has `dim` positions."""
    padded = add_dims(multiply_dims(subtract_dims(dim, 1), window_axis.stride), window_axis.kernel_extent)
    return subtract_dims(padded, add_dims(window_axis.before, window_axis.after))
