"""Shape rules for Fourier transforms and window functions."""

from netclean.inference.abstract_value import Dims, format_dims
from netclean.inference.constraints import are_provably_unequal
from netclean.inference.context import InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.shape_math import count_windows, is_provably_gt
from netclean.inference.symbolic_dims import Dim, add_dims, divide_dims, is_provably_le, multiply_dims, subtract_dims


@shape_rule("window")
def infer_window(context: InferenceContext) -> ShapeResult:
    """Return the shape of a vector whose length is the op's input `size`."""
    dim = context.get_dim("size")
    if is_provably_le(dim, -1):
        raise InferenceError(f"cannot create a window of length {dim}")
    return (dim,)


def _check_complex(dims: Dims) -> None:
    """Check that the last axis of `dims` has length 1, for real numbers, or 2, for complex ones."""
    if are_provably_unequal(dims[-1], 1) and are_provably_unequal(dims[-1], 2):
        raise InferenceError(f"expects a last dimension of 1 (real) or 2 (complex), but got shape {format_dims(dims)}")


def _count_onesided_bins(length: Dim) -> Dim:
    """Return the number of non-redundant frequency bins in the transform of `length` real samples."""
    return add_dims(divide_dims(length, 2), 1)


@shape_rule("fourier")
def infer_dft(context: InferenceContext) -> ShapeResult:
    """Return the output shape of a discrete Fourier transform along the rule's argument `axis`.

    The attribute `onesided` omits the redundant bins, and together with `inverse` makes the output real.
    """
    x = context.require_shape(min_rank=2)
    _check_complex(x)
    is_real_inverse = context.get_argument("onesided") and context.get_argument("inverse")
    if context.get_argument("onesided"):
        context.unify_dims(
            x[-1], 2 if is_real_inverse else 1, f"cannot compute a one-sided transform of {format_dims(x)}"
        )
    component_count = 1 if is_real_inverse else 2
    if context.get_input_indices("axis") and context.get_dim("axis") is None:
        return (*[None] * (len(x) - 1), component_count)
    axis = context.normalize_axis(context.get_int("axis", -2), x)
    if axis == len(x) - 1:
        raise InferenceError("cannot transform the last axis, which contains the real and imaginary parts")
    if context.get_input_indices("dft_length"):
        length = context.get_dim("dft_length")
    else:
        length = multiply_dims(subtract_dims(x[axis], 1), 2) if is_real_inverse else x[axis]
    if is_provably_le(length, 0):
        raise InferenceError(f"has the invalid transform length {length}")
    if context.get_argument("onesided") and not is_real_inverse:
        length = _count_onesided_bins(length)
    return (*x[:axis], length, *x[axis + 1 : -1], component_count)


@shape_rule("short_time_fourier")
def infer_stft(context: InferenceContext) -> ShapeResult:
    """Infer a short-time Fourier transform, as [batch, frames, bins, 2]."""
    x = context.require_rank("x", 2, 3)
    if len(x) == 3:
        _check_complex(x)
    [frame] = context.check_shape("window", (context.get_dim("frame_length"),))
    step = context.get_dim("frame_step")
    if is_provably_le(step, 0) or is_provably_le(frame, 0) or is_provably_gt(frame, x[1]):
        raise InferenceError(f"cannot split {format_dims(x)} into frames of length {frame} with step {step}")
    frame_count = count_windows(subtract_dims(x[1], frame), step)
    bin_count = _count_onesided_bins(frame) if context.get_int("onesided", 1) else frame
    return x[0], frame_count, bin_count, 2


@shape_rule("mel_weights")
def infer_mel_weights(context: InferenceContext) -> ShapeResult:
    """Infer the matrix that maps frequency bins to mel bins."""
    return _count_onesided_bins(context.get_dim("dft_length")), context.get_dim("num_mel_bins")
