"""Decode a repeated numeric field in chunks."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, override

lazy import numpy

from netclean.storage.content import CHUNK_BYTES, Content
from netclean.wire import binary
from netclean.wire.schema import ProtoField

_VARINT_CHUNK_BYTES = CHUNK_BYTES // 16  # decoding needs several machine words for each input byte


class PayloadSpan(NamedTuple):
    """Consecutive encoded numbers that were skipped during parsing."""

    content: Content
    tag_bytes: int  # the length of the tag before each number, or 0 if the numbers are packed


class RepeatedNumbers(Content):
    """The values of a repeated numeric `field`: `parsed_values`, whose encoding is `encoded`, then `skipped_spans`."""

    def __init__(
        self, field: ProtoField, parsed_values: Sequence[float], encoded: bytes, skipped_spans: Sequence[PayloadSpan]
    ) -> None:
        super().__init__([encoded, *(piece for span in skipped_spans for piece in span.content.pieces)])
        self._float_bytes = binary.FIXED_WIDTH_BYTES.get(binary.get_wire_type(field))  # None for varints
        self._parsed_values = parsed_values
        self._skipped_spans = skipped_spans

    @property
    def parsed_values(self) -> Sequence[float]:
        """All the values if none was skipped, and otherwise an empty sequence."""
        return () if self._skipped_spans else self._parsed_values

    @override
    def iter_decoded_chunks(self, dtype: str | None) -> Iterator[bytes]:
        """Yield the parsed and then the skipped numbers, decoded to little-endian elements of `dtype`."""
        numpy_dtype = self._select_numpy_dtype(dtype or "")
        return (array.astype(numpy_dtype, copy=False).tobytes() for array in self._iter_arrays())

    def _select_numpy_dtype(self, dtype: str) -> str:
        """Return the NumPy type that one value decodes to in a tensor of `dtype`.

        A varint stores an integer element, the bit pattern of a float, or one byte of elements narrower than a byte.
        """
        if self._float_bytes:
            return "<f8" if dtype == "float64" else f"<f{self._float_bytes}"
        bit_width = re.search(r"(16|32|64)$", dtype)
        if bit_width is None:
            return "u1" if dtype else "<u8"
        return f"<u{int(bit_width[0]) // 8}"

    def _iter_arrays(self) -> Iterator[Any]:
        if self._float_bytes:
            yield numpy.array(self._parsed_values[:], f"<f{self._float_bytes}")
            for span in self._skipped_spans:
                yield from _iter_float_arrays(span, self._float_bytes)
        else:
            yield numpy.array([int(value) % 2**64 for value in self._parsed_values], "<u8")
            for span in self._skipped_spans:
                yield from _iter_varint_arrays(span)


def _iter_float_arrays(span: PayloadSpan, float_bytes: int) -> Iterator[Any]:
    """Yield the floats in `span`, each `float_bytes` wide, as one array for each chunk."""
    record_dtype = numpy.dtype({"names": ["value"], "formats": [f"<f{float_bytes}"], "offsets": [span.tag_bytes]})
    chunk_bytes = CHUNK_BYTES // float_bytes * record_dtype.itemsize
    for offset in range(0, len(span.content), chunk_bytes):
        data = span.content.read_range(offset, offset + chunk_bytes)
        yield numpy.frombuffer(data, record_dtype, len(data) // record_dtype.itemsize)["value"]


def _iter_varint_arrays(span: PayloadSpan) -> Iterator[Any]:
    """Yield the varints in `span` as one uint64 array for each chunk."""
    stride = 2 if span.tag_bytes else 1  # a tag is also a varint
    offset = 0
    while offset < len(span.content):
        data = numpy.frombuffer(span.content.read_range(offset, offset + _VARINT_CHUNK_BYTES), "u1")
        end_indices = numpy.flatnonzero(data < 128) + 1
        end_indices = end_indices[: len(end_indices) - len(end_indices) % stride]
        if not len(end_indices):
            return
        start_indices = numpy.concatenate(([0], end_indices[:-1]))
        indices_in_varint = numpy.arange(end_indices[-1]) - numpy.repeat(start_indices, end_indices - start_indices)
        shifts = 7 * numpy.minimum(indices_in_varint, binary.MAX_VARINT_BYTES - 1)
        shifted_bits = (data[: end_indices[-1]] & 127).astype("<u8") << shifts.astype("<u8")
        yield numpy.add.reduceat(shifted_bits, start_indices)[stride - 1 :: stride]
        offset += int(end_indices[-1])
