"""Lists the other layouts in which an op's image or weight may have been stored."""

from collections.abc import Iterator

from netclean.inference.context import CannotInferError, InferenceContext
from netclean.inference.graph_inference import LayoutMismatch
from netclean.inference.shapes import get_rule_traits
from netclean.inference.shapes.convolutions import split_filter
from netclean.inference.shapes.matmul import get_weight_layout

_FILTER_LAYOUTS = ("out, in, ...", "in, out, ...", "..., in, out", "out, ..., in")


def list_layout_candidates(context: InferenceContext) -> list[LayoutMismatch]:
    """Return the layout mismatches that could explain a shape error. The caller must verify each."""
    try:
        return [*_iter_image_candidates(context), *_iter_weight_candidates(context)]
    except CannotInferError:
        return []


def _iter_image_candidates(context: InferenceContext) -> Iterator[LayoutMismatch]:
    """Yield the mismatch in which the first input has its channels on the opposite end, if that is possible."""
    x = context.get_shape()
    if not get_rule_traits(context.descriptor).checks_channels or x is None or len(x) < 3:
        return
    index = context.get_input_indices("x")[0]
    spatial_axes = "DHW"[-(len(x) - 2) :]
    channels_first, channels_last = f"NC{spatial_axes}", f"N{spatial_axes}C"
    if context.is_channels_last:
        if isinstance(x[1], int):
            yield LayoutMismatch(index, x, (x[0], *x[2:], x[1]), channels_last, channels_first, is_weight=False)
    elif isinstance(x[-1], int):
        yield LayoutMismatch(index, x, (x[0], x[-1], *x[1:-1]), channels_first, channels_last, is_weight=False)


def _iter_weight_candidates(context: InferenceContext) -> Iterator[LayoutMismatch]:
    """Yield a mismatch for each layout in which the op's matrix or filter may have been stored."""
    traits = get_rule_traits(context.descriptor)
    layout = get_weight_layout(context)
    weight = context.get_shape("w")
    if not weight:
        return
    index = context.get_input_indices("w")[0]
    if traits.has_matrix and len(weight) == 2:
        actual_layout = ", ".join(reversed(layout.split(", ")))
        yield LayoutMismatch(index, weight, weight[::-1], f"[{layout}]", f"[{actual_layout}]", is_weight=True)
    if traits.has_filter and len(weight) > 2 and layout in _FILTER_LAYOUTS:
        for actual_layout in _FILTER_LAYOUTS:
            output_channels, input_channels, kernel = split_filter(actual_layout, weight)
            dims_by_axis = {"out": (output_channels,), "in": (input_channels,), "...": kernel}
            transposed = tuple(*dims_by_axis[axis] for axis in layout.split(", "))
            yield LayoutMismatch(index, weight, transposed, f"[{layout}]", f"[{actual_layout}]", is_weight=True)
