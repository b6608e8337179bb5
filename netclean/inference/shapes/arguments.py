"""Tensor lists and axes that an op may encode in several ways, shared by the shape rules."""

from collections.abc import Sequence

from netclean.inference.abstract_value import AbstractValue, Dims
from netclean.inference.context import CannotInferError, InferenceContext, ShapeResult
from netclean.inference.dtypes import make_mixed_dtypes_error

FLOAT_DTYPES = ("float32", "float16", "float64", "bfloat16")
MAX_TRACKED_ITEMS = 64  # the items of a longer list or sequence are unknown


def require_items(packed: AbstractValue) -> tuple[AbstractValue, ...]:
    """Return the items of a packed list. Raise CannotInferError if they are unknown."""
    if not packed.items:
        raise CannotInferError
    return packed.items


def get_list_inputs(context: InferenceContext) -> list[AbstractValue]:
    """Return the inputs of the rule's argument `x`, or the items of the first if its argument `packed` is set.

    Raise DtypeError if their dtypes differ, and CannotInferError if there are none or the items are unknown.
    """
    tensors = context.get_inputs()
    if not tensors:
        raise CannotInferError
    if context.get_argument("packed"):
        tensors = list(require_items(tensors[0]))
    dtypes = dict.fromkeys(tensor.dtype for tensor in tensors if tensor.dtype)
    if len(dtypes) > 1:
        raise make_mixed_dtypes_error(dtypes)
    return tensors


def make_list_outputs(context: InferenceContext, parts: Sequence[AbstractValue]) -> list[ShapeResult]:
    """Return `parts` as separate outputs.

    If the rule's argument `packed` is set, return one list with the input's dtype instead.
    """
    dtype = context.get_input().dtype
    if not context.get_argument("packed"):
        return [*parts]
    return [AbstractValue(dtype, items=tuple(part._replace(dtype=dtype) for part in parts))]


def get_flexible_axes(context: InferenceContext, x: Dims, argument: str = "axes") -> list[int]:
    """Return the non-negative axes of the shape `x` in a flexible `argument`. A scalar counts as rank 1."""
    return [context.normalize_axis(axis, max(len(x), 1)) for axis in context.get_ints(argument, flexible=True)]


def get_flexible_axis(context: InferenceContext, x: Dims, argument: str = "axis") -> int:
    """Return the only axis in a flexible `argument`. Raise CannotInferError unless there is exactly one."""
    axes = get_flexible_axes(context, x, argument)
    if len(axes) != 1:
        raise CannotInferError
    return axes[0]
