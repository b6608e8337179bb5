"""Validates one file's data offsets: the tensors must cover the data section exactly, with no gap or overlap."""

from collections.abc import Iterator
from functools import lru_cache

from netclean.diagnostics import Finding
from netclean.formats.common.shards import Shard, TensorEntry, check_truncation
from netclean.formats.safetensors.header import SafetensorsHeader
from netclean.ir.tensor import TensorType
from netclean.util.text import format_count, format_remainder

type _EntryError = tuple[str, str]  # a tensor's name, and a predicate that describes the error

_ADVICE = "save the model again, or restore the file from a valid copy"


def check_offsets(shard: Shard[SafetensorsHeader]) -> Iterator[Finding]:
    """Yield one finding for invalid tensor ranges, or else findings for truncation or trailing bytes."""
    header = shard.header
    if header is None:
        return
    if errors := list(_iter_length_errors(header)) or list(_iter_gaps_and_overlaps(header)):
        name, description = errors[0]
        message = f'"{name}" in "{shard.name}" {description}{format_remainder(len(errors) - 1, "tensor")}'
        yield Finding(message, value=name, advice=_ADVICE)
        return
    yield from check_truncation(shard, header.entries)
    end_offset = max((entry.end_offset for entry in header.entries), default=header.data_offset)
    trailing_byte_count = len(shard.content) - end_offset
    if trailing_byte_count > 0:
        message = f'"{shard.name}" has {format_count(trailing_byte_count, "trailing byte")} after the last tensor'
        yield Finding(message, value=shard.name, advice=_ADVICE)


def _iter_length_errors(header: SafetensorsHeader) -> Iterator[_EntryError]:
    """Yield (name, error) for each tensor whose dtype is unknown, or whose byte range does not match its type."""
    for entry in header.entries:
        tensor = entry.tensor
        if tensor.dtype is None:
            yield entry.name, f'has the unknown dtype "{header.unknown_dtypes[entry.name]}"'
            continue
        bit_count = _count_bits(tensor)
        length = entry.end_offset - entry.start_offset
        if bit_count % 8:
            yield entry.name, f"is {tensor}, which is not a whole number of bytes"
        elif bit_count != 8 * length:
            yield (
                entry.name,
                f"is {tensor}, which is {format_count(bit_count // 8, 'byte')}, but data_offsets spans {length:,}",
            )


@lru_cache(maxsize=256)  # a model has many tensors with few distinct shapes
def _count_bits(tensor: TensorType) -> int:
    bits_per_element = TensorType(tensor.dtype, (8,)).byte_count  # exact for sub-byte dtypes too
    return (tensor.element_count or 0) * (bits_per_element or 0)


def _iter_gaps_and_overlaps(header: SafetensorsHeader) -> Iterator[_EntryError]:
    """Yield (name, error) for each tensor that does not start where the preceding data ends."""
    end_offset = header.data_offset
    previous_name = ""
    for entry in sorted(header.entries, key=_get_range):
        if entry.start_offset > end_offset:
            yield entry.name, f"follows a gap of {format_count(entry.start_offset - end_offset, 'byte')}"
        elif entry.start_offset < end_offset:
            overlap_byte_count = min(end_offset, entry.end_offset) - entry.start_offset
            yield entry.name, f'overlaps "{previous_name}" by {format_count(overlap_byte_count, "byte")}'
        if entry.end_offset >= end_offset:
            end_offset = entry.end_offset
            previous_name = entry.name


def _get_range(entry: TensorEntry) -> tuple[int, int]:
    return entry.start_offset, entry.end_offset
