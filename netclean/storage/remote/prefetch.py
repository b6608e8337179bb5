"""
Predicts a reader's next byte ranges from its earlier reads, since a round trip costs more than a few unused bytes.

A reader alternates between sequential reads and seeks over weights. The read-ahead grows with the length of the current
sequential read. A model's layers repeat, so its seek distances repeat too, and several can be prefetched concurrently.
"""

from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from netclean.storage.remote.client import MAX_REQUEST_BYTES

STRIDE_TOLERANCE_BYTES = 256  # equivalent layers differ in size by the lengths of their names
_MIN_REQUEST_BYTES = 2**13
_MAX_SEQUENTIAL_GAP_BYTES = 2**14
_HISTORY_LENGTH = 256
_MAX_PREDICTION_COUNT = 24
_MAX_PREDICTION_BYTES = 2**18
_READ_AHEAD_REQUEST_COUNT = 3


class _SequentialRead(NamedTuple):
    stride: int  # bytes from the start of the previous sequential read
    length: int


class Prefetcher:
    def __init__(self) -> None:
        self._start = self._end = self._stride = 0  # of the current sequential read
        self._history: deque[_SequentialRead] = deque(maxlen=_HISTORY_LENGTH)

    def record_read(self, start: int, end: int, is_cached: bool) -> Iterator[range]:
        """Record a read, and return the ranges that are likely to be read next."""
        if start < self._start:
            if not is_cached:  # an uncached backward seek starts a new pass over the file
                self._start, self._end, self._stride = start, end, 0
            return iter(())
        if start <= self._end + _MAX_SEQUENTIAL_GAP_BYTES:
            self._end = max(self._end, end)
            return self._predict_sequential_ranges()
        self._history.append(_SequentialRead(self._stride, self._end - self._start))
        self._start, self._end, self._stride = start, end, start - self._start
        return self._predict_strided_ranges()

    def compute_fetch_end(self, start: int, end: int) -> int:
        """Return the end offset to request for an uncached read, including the read-ahead."""
        return max(start + _MIN_REQUEST_BYTES, end + min((start - self._start) // 2, MAX_REQUEST_BYTES))

    def _predict_sequential_ranges(self) -> Iterator[range]:
        """Yield the next aligned blocks if the current sequential read is long enough to justify read-ahead."""
        if self._end - self._start > _READ_AHEAD_REQUEST_COUNT * MAX_REQUEST_BYTES:
            first_block = self._end // MAX_REQUEST_BYTES + 1
            for block in range(first_block, first_block + _READ_AHEAD_REQUEST_COUNT):
                yield range(block * MAX_REQUEST_BYTES, (block + 1) * MAX_REQUEST_BYTES)

    def _predict_strided_ranges(self) -> Iterator[range]:
        """Yield the ranges that will be read next if an earlier pattern of strides (seek distances) repeats.

        The pattern is the longest earlier match of the latest strides. Each matched stride predicts two ranges.
        """
        reads = [*self._history, _SequentialRead(self._stride, 0)]
        match_length, index = max((_count_matching_strides(reads, index), index) for index in range(len(reads) - 1))
        period = [*reads[index + 1 : -1], reads[index]._replace(stride=self._stride)]
        offset = self._start
        for read in islice(cycle(period), 2 * match_length):
            offset += read.stride
            yield range(offset, offset + min(read.length, _MAX_PREDICTION_BYTES))


def _count_matching_strides(reads: list[_SequentialRead], index: int) -> int:
    """Count how many consecutive strides, ending at `index`, match the last strides of `reads`."""
    max_count = min(index + 1, _MAX_PREDICTION_COUNT // 2)
    for count in range(max_count):
        if abs(reads[index - count].stride - reads[~count].stride) > STRIDE_TOLERANCE_BYTES:
            return count
    return max_count
