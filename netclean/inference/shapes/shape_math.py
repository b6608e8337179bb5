"""Arithmetic on shapes and dimensions, shared by the shape rules."""

from collections.abc import Iterable, Mapping, Sequence

from netclean.inference.abstract_value import AbstractValue, Dims, Elements
from netclean.inference.constant_folding import get_static_dims, select_elements
from netclean.inference.constraints import are_provably_unequal
from netclean.inference.context import InferenceError
from netclean.inference.symbolic_dims import (
    Dim,
    add_dims,
    compute_max,
    compute_ratio,
    divide_dims,
    divide_dims_ceil,
    is_provably_le,
    subtract_dims,
)


def replace_dim(dims: Dims, axis: int, dim: Dim) -> Dims:
    """Return the shape `dims` with `dim` at `axis`."""
    return (*dims[:axis], dim, *dims[axis + 1 :])


def replace_dims(dims: Dims, axes: Iterable[int], new_dims: Iterable[Dim]) -> Dims:
    """Return the shape `dims` with `new_dims` at `axes`."""
    replacements = dict(zip(axes, new_dims, strict=True))
    return tuple(replacements.get(axis, dim) for axis, dim in enumerate(dims))


def insert_axis(dims: Dims, axis: int, dim: Dim) -> Dims:
    """Return the shape `dims` with `dim` inserted before `axis`."""
    return (*dims[:axis], dim, *dims[axis:])


def remove_axis(dims: Dims, axis: int) -> Dims:
    """Return the shape `dims` without `axis`."""
    return (*dims[:axis], *dims[axis + 1 :])


def is_provably_gt(dim: Dim, limit: Dim) -> bool:
    """Return whether `dim > limit` holds for every value of the dynamic dimensions in them."""
    return is_provably_le(add_dims(limit, 1), dim)


def has_negative_dim(dims: Iterable[Dim]) -> bool:
    """Return whether any of `dims` is provably negative."""
    return any(is_provably_le(dim, -1) for dim in dims)


def is_provably_not_unit(dim: Dim) -> bool:
    """Return whether `dim` can never be 1."""
    return are_provably_unequal(dim, 1) or is_provably_le(2, dim)


def check_multiple(dividend: Dim, divisor: Dim, message: str) -> None:
    """Raise InferenceError with `message` if `dividend` is provably not a multiple of `divisor`."""
    ratio = compute_ratio(dividend, divisor)
    if ratio and isinstance(ratio[0], int) and ratio[1] != 1:
        raise InferenceError(message, dividend, divisor)


def divide_exactly(dividend: Dim, divisor: Dim, message: str) -> Dim:
    """Return `dividend / divisor`. Raise InferenceError with `message` if there is provably a remainder."""
    check_multiple(dividend, divisor, message)
    return divide_dims(dividend, divisor)


def check_step(step: Dim) -> None:
    """Raise InferenceError if `step` is 0."""
    if step == 0:
        raise InferenceError("expects a nonzero step, but got 0")


def compute_range_length(start: Dim, stop: Dim, step: int) -> Dim:
    """Return the length of `range(start, stop, step)`."""
    distance = subtract_dims(stop, start) if step > 0 else subtract_dims(start, stop)
    return compute_max(divide_dims_ceil(distance, abs(step)), 0)


def count_windows(slack: Dim, stride: Dim, rounds_up: bool = False) -> Dim:
    """Return the number of window positions, where `slack` is the padded length minus the window's extent."""
    return add_dims(divide_dims_ceil(slack, stride) if rounds_up else divide_dims(slack, stride), 1)


def select_along_axes(value: AbstractValue, axis_indices: Mapping[int, Sequence[int] | None]) -> Elements | None:
    """Return the elements of `value` at `axis_indices`, and at every index of other axes.

    Return None if the elements are unknown, or if the indices of any axis are None.
    """
    if value.elements is None or None in axis_indices.values():
        return None
    all_indices = dict(enumerate(map(range, get_static_dims(value.dims))))
    return select_elements(value, [indices or () for indices in {**all_indices, **axis_indices}.values()])
