"""Scan a tensor's data once, and count the values that indicate corruption."""

import re
from collections.abc import Callable
from itertools import accumulate
from math import prod
from operator import mul
from typing import Any, NamedTuple

import numpy

from netclean.ir.tensor import TensorType
from netclean.storage.content import ChecksummedContent, Content, align_chunks

_MIN_ZERO_RUN_BYTES = 4096  # shorter runs of zeros are ignored
_ZERO_RUN = bytes(_MIN_ZERO_RUN_BYTES)
_NONZERO_PATTERN = re.compile(rb"[^\0]")
_ROW_TOLERANCE_BYTES = 32  # legitimate zeros that are adjacent to all-zero rows may extend their run by this much
_MIN_ROW_BYTES = 256  # the last axes of a convolution filter are combined into one row of at least this size
_MIN_LEADING_RUN_BYTES = 1024  # the minimum for a run at offset 0, which detects a small all-zero matrix
_MAX_ZERO_ROW_FRACTION = 0.25  # the padding rows of a vocabulary are a smaller fraction


class _FloatLayout(NamedTuple):
    """The encoding of a floating-point dtype. A magnitude is an element's bit pattern without the sign bit."""

    element_bytes: int
    min_non_finite_magnitude: int  # encodes infinity if `has_infinity`; any other from here upward is NaN
    has_infinity: bool = True


_FLOAT_LAYOUTS = {
    "float64": _FloatLayout(8, 0x7FF0 << 48),
    "float32": _FloatLayout(4, 0x7F80 << 16),
    "bfloat16": _FloatLayout(2, 0x7F80),
    "float16": _FloatLayout(2, 0x7C00),
    "float8e5m2": _FloatLayout(1, 0x7C),
    "float8e4m3fn": _FloatLayout(1, 0x7F, has_infinity=False),
}
_ZERO_TOLERANT_DTYPES = ("bool", "int32", "int64", "uint32", "uint64", "string", None)  # runs of zeros are normal


class TensorStatistics:
    """The statistics of `data`, which the constructor reads in chunks.

    `non_positive_count` is computed only if `is_scale`, which means that the tensor is a quantization scale.
    `report_progress` receives the byte count of each chunk.
    """

    def __init__(
        self, tensor: TensorType, data: Content, is_scale: bool, report_progress: Callable[[int], None]
    ) -> None:
        self.nan_count = 0
        self.infinity_count = 0
        self.non_positive_count = 0
        self.byte_count = 0
        self.is_mask = True  # in every chunk that has non-finite values, all other values are zero
        self._tensor = tensor
        self._zero_runs: list[tuple[int, int]] = []  # start and end offsets
        self._run_start_offset = 0
        layout = _FLOAT_LAYOUTS.get(tensor.dtype or "")
        should_find_zeros = tensor.dtype not in _ZERO_TOLERANT_DTYPES
        for chunk in align_chunks(data.iter_decoded_chunks(tensor.dtype)):
            if layout:
                self._count_invalid_values(chunk, layout, is_scale)
            if should_find_zeros:
                self._record_zero_runs(chunk)
            self.byte_count += len(chunk)
            report_progress(len(chunk))
        if should_find_zeros:
            self._close_zero_run(self.byte_count)
        self.is_intact = data.is_intact if isinstance(data, ChecksummedContent) else True  # no checksum mismatch

    def _count_invalid_values(self, chunk: bytes, layout: _FloatLayout, is_scale: bool) -> None:
        """Add the non-finite values of `chunk` to the counts and, if `is_scale`, also the non-positive values."""
        element_count = len(chunk) // layout.element_bytes
        sign_bit = 1 << (8 * layout.element_bytes - 1)
        signed = numpy.frombuffer(chunk, f"<i{layout.element_bytes}", element_count)
        unsigned = numpy.frombuffer(chunk, f"<u{layout.element_bytes}", element_count)
        if is_scale:
            self.non_positive_count += int(numpy.count_nonzero(signed <= 0))
        # The two maxima detect positive and negative non-finite values without allocating a temporary array.
        threshold = layout.min_non_finite_magnitude
        if element_count and (int(signed.max()) >= threshold or int(unsigned.max()) >= sign_bit + threshold):
            self._count_non_finite_values(unsigned & unsigned.dtype.type(sign_bit - 1), layout)

    def _count_non_finite_values(self, magnitudes: Any, layout: _FloatLayout) -> None:
        """Update `nan_count`, `infinity_count` and `is_mask` from the NumPy array `magnitudes`."""
        threshold = magnitudes.dtype.type(layout.min_non_finite_magnitude)
        non_finite_count = int(numpy.count_nonzero(magnitudes >= threshold))
        infinity_count = int(numpy.count_nonzero(magnitudes == threshold)) if layout.has_infinity else 0
        self.infinity_count += infinity_count
        self.nan_count += non_finite_count - infinity_count
        self.is_mask &= int(numpy.count_nonzero(magnitudes)) == non_finite_count

    def _record_zero_runs(self, chunk: bytes) -> None:
        """Record the long runs of zero bytes that end in `chunk`. Its trailing zeros start the next run."""
        offset = 0
        while nonzero_match := _NONZERO_PATTERN.search(chunk, offset):
            self._close_zero_run(self.byte_count + nonzero_match.start())
            offset = chunk.find(_ZERO_RUN, nonzero_match.start())
            if offset < 0:
                tail = chunk[-_MIN_ZERO_RUN_BYTES:]
                offset = len(chunk) - len(tail) + len(tail.rstrip(b"\0"))
            self._run_start_offset = self.byte_count + offset

    def _close_zero_run(self, end_offset: int) -> None:
        """Record the current run of zeros, which ends at `end_offset`, if it is long enough."""
        min_bytes = _MIN_ZERO_RUN_BYTES if self._run_start_offset else _MIN_LEADING_RUN_BYTES
        if end_offset - self._run_start_offset >= min_bytes:
            self._zero_runs.append((self._run_start_offset, end_offset))

    @property
    def zeroed_byte_count(self) -> int:
        """The size of the runs of zeros that neither training nor padding explains, as after a failed download."""
        dims = [dim for dim in self._tensor.shape or () if isinstance(dim, int) and dim > 1]
        if len(dims) < 2 or not self.byte_count or self.byte_count % prod(dims[:-1]):
            return 0
        strides = [self.byte_count // row_count for row_count in accumulate(dims[:-1], mul)]
        row_bytes = min((stride for stride in strides if stride >= _MIN_ROW_BYTES), default=strides[0])

        def is_legitimate_run(start_offset: int, end_offset: int) -> bool:
            run_bytes = end_offset - start_offset
            if run_bytes < 2 * row_bytes:
                return True
            is_row_aligned = all(
                min(offset % row_bytes, -offset % row_bytes) <= _ROW_TOLERANCE_BYTES
                for offset in (start_offset, end_offset)
            )
            return is_row_aligned and run_bytes < self.byte_count * _MAX_ZERO_ROW_FRACTION

        return sum(end - start for start, end in self._zero_runs if not is_legitimate_run(start, end))
