"""Measure the numeric difference between two tensors in one streaming pass."""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from math import hypot, isfinite, sqrt
from typing import Any

import numpy

from netclean.ir.tensor import TensorType
from netclean.results import TensorDifference
from netclean.storage.content import CHUNK_BYTES, Content, align_chunks

type _Array = Any  # a one-dimensional NumPy array

_BLOCK_ELEMENTS = CHUNK_BYTES // 8  # a chunk of any dtype contains a whole number of blocks
# The NumPy dtype as which each dtype is read. Unsigned integers hold the bits of the floats that NumPy does not have.
_FLOAT_STORAGE_DTYPES = {
    "float64": "<f8",
    "float32": "<f4",
    "float16": "<f2",
    "bfloat16": "<u2",
    "float8e4m3fn": "u1",
    "float8e5m2": "u1",
}
_INTEGER_STORAGE_DTYPES = {"bool": "u1"} | {
    f"{sign}int{8 * byte_count}": f"<{sign or 'i'}{byte_count}" for sign in ("", "u") for byte_count in (1, 2, 4, 8)
}
_MIN_SQUARE_SUM = 1e-25  # in a smaller sum of float32 squares, terms may have underflowed


class IncomparableError(Exception):
    """The data does not have one number for each element, or one tensor is quantized and its scale is unknown."""


def measure_difference(
    old_type: TensorType, old_data: Content, new_type: TensorType, new_data: Content
) -> TensorDifference | None:
    """Return the difference between two tensors, or None if all values are equal. Two NaNs count as equal.

    Raise IncomparableError unless both tensors are floats or both are integers, with the declared element count.
    """
    dtype_groups = (_FLOAT_STORAGE_DTYPES, _INTEGER_STORAGE_DTYPES)
    if not any(old_type.dtype in dtypes and new_type.dtype in dtypes for dtypes in dtype_groups):
        raise IncomparableError
    accumulator = _DifferenceAccumulator()
    element_count = 0
    with numpy.errstate(all="ignore"):
        for old_block, new_block in zip_longest(_iter_blocks(old_type, old_data), _iter_blocks(new_type, new_data)):
            if old_block is None or new_block is None or len(old_block) != len(new_block):
                raise IncomparableError
            accumulator.add_blocks(old_block, new_block)
            element_count += len(old_block)
    if element_count != old_type.element_count:
        raise IncomparableError
    return accumulator.compute_result()


def _iter_blocks(tensor: TensorType, data: Content) -> Iterator[_Array]:
    """Yield the decoded values in arrays of at most `_BLOCK_ELEMENTS` elements."""
    dtype = tensor.dtype or ""
    storage_dtype = numpy.dtype(_FLOAT_STORAGE_DTYPES.get(dtype) or _INTEGER_STORAGE_DTYPES[dtype])
    for chunk in align_chunks(data.iter_decoded_chunks(dtype)):
        elements = numpy.frombuffer(chunk, storage_dtype, len(chunk) // storage_dtype.itemsize)
        for start in range(0, len(elements), _BLOCK_ELEMENTS):
            yield _widen_floats(elements[start : start + _BLOCK_ELEMENTS], dtype)


def _widen_floats(elements: _Array, dtype: str) -> _Array:
    """Convert `elements` to float32 if `dtype` is an 8-bit or 16-bit float, and return them unchanged otherwise."""
    if dtype == "bfloat16":
        return (elements.astype("<u4") << 16).view("<f4")
    if dtype.startswith("float8"):
        return _build_float8_table(dtype)[elements]
    return elements.astype("f4") if dtype == "float16" else elements


@cache
def _build_float8_table(dtype: str) -> _Array:
    """Return the float32 value of each of the 256 bit patterns of `dtype`."""
    codes = numpy.arange(256)
    if dtype == "float8e5m2":  # the high byte of a float16
        return (codes << 8).astype("<u2").view("<f2").astype("f4")
    exponent = (codes >> 3) & 15
    fraction = (codes & 7) / 8
    magnitude = numpy.where(exponent, (1 + fraction) * 2.0 ** (exponent - 7), fraction * 2.0**-6)
    magnitude[codes & 127 == 127] = numpy.nan
    return numpy.where(codes & 128, -magnitude, magnitude).astype("f4")


class _DifferenceAccumulator:
    """Accumulates the statistics of a `TensorDifference` over successive blocks of two tensors."""

    def __init__(self) -> None:
        self._has_difference = False
        self._max_difference = 0.0
        self._difference_norm = 0.0
        self._old_norm = 0.0
        self._new_nan_count = 0
        self._new_infinity_count = 0

    def add_blocks(self, old: _Array, new: _Array) -> None:
        is_added = old.dtype.kind == "f" and self._try_add_finite_blocks(old, new)
        if not is_added:
            self._add_blocks_as_float64(old, new)

    def compute_result(self) -> TensorDifference | None:
        """Return the accumulated difference, or None if all values were equal."""
        if not self._has_difference:
            return None
        relative = self._difference_norm / self._old_norm if self._old_norm else None
        if relative is not None and not isfinite(relative):
            relative = None
        return TensorDifference(self._max_difference, relative, self._new_nan_count, self._new_infinity_count)

    def _try_add_finite_blocks(self, old: _Array, new: _Array) -> bool:
        """Add two blocks in their native precision and return True, which is the fast path.

        On NaN, overflow or underflow, add nothing and return False.
        """
        difference = new - old
        difference_square_sum = float(difference.dot(difference))
        old_square_sum = float(old.dot(old))
        if not (isfinite(difference_square_sum) and _MIN_SQUARE_SUM < old_square_sum < sys.float_info.max):
            return False
        max_difference = max(float(difference.max()), -float(difference.min()))
        if max_difference and difference_square_sum < _MIN_SQUARE_SUM:
            return False
        self._has_difference |= max_difference > 0
        self._update_totals(max_difference, sqrt(difference_square_sum), sqrt(old_square_sum))
        return True

    def _add_blocks_as_float64(self, old: _Array, new: _Array) -> None:
        """Add two blocks with any values. Non-finite values are counted, and excluded from the norms."""
        is_old_nan = numpy.isnan(old)
        is_new_nan = numpy.isnan(new)
        is_different = (old != new) & ~(is_old_nan & is_new_nan)
        self._has_difference |= bool(is_different.any())
        self._new_nan_count += int(numpy.count_nonzero(is_new_nan & ~is_old_nan))
        self._new_infinity_count += int(numpy.count_nonzero(numpy.isinf(new) & ~numpy.isinf(old)))
        is_finite = numpy.isfinite(old) & numpy.isfinite(new)
        old_values = old[is_finite].astype("f8")
        difference = numpy.nan_to_num(new[is_finite].astype("f8") - old_values)
        max_difference = float(numpy.abs(difference).max(initial=0))
        self._update_totals(max_difference, _compute_norm(difference), _compute_norm(old_values))

    def _update_totals(self, max_difference: float, difference_norm: float, old_norm: float) -> None:
        self._max_difference = max(self._max_difference, max_difference)
        self._difference_norm = hypot(self._difference_norm, difference_norm)
        self._old_norm = hypot(self._old_norm, old_norm)


def _compute_norm(values: _Array) -> float:
    """Return the Euclidean norm. The values are scaled first, so that their squares do not overflow or underflow."""
    scale = float(numpy.abs(values).max(initial=0))
    return scale * sqrt(float(numpy.square(values / scale).sum())) if scale else 0.0
