"""Reads and rewrites the header of one file: a byte count, then JSON with each tensor's dtype, shape and offsets."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn, TypeGuard

from netclean.errors import CorruptFileError
from netclean.formats.common.shards import TensorEntry, check_element_count
from netclean.ir.tensor import MAX_RANK, TensorType
from netclean.storage.content import Content
from netclean.util import limits
from netclean.util.text import format_count
lazy from netclean.formats.safetensors.json_batches import BatchParser

DTYPES = {
    "BOOL": "bool",
    **{f"U{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"I{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"F{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "BF16": "bfloat16",
    "C64": "complex64",
    "F4": "float4e2m1",
    "F6_E2M3": "float6e2m3",
    "F6_E3M2": "float6e3m2",
    "F8_E4M3": "float8e4m3fn",
    "F8_E4M3FNUZ": "float8e4m3fnuz",
    "F8_E5M2": "float8e5m2",
    "F8_E5M2FNUZ": "float8e5m2fnuz",
    "F8_E8M0": "float8e8m0",
}
_LENGTH_FIELD_BYTES = 8
_METADATA_KEY = "__metadata__"


class SafetensorsHeader(NamedTuple):
    entries: list[TensorEntry]  # with offsets from the start of the file
    metadata: dict[str, str]
    data_offset: int
    unknown_dtypes: dict[str, str]  # by tensor name


def read_header(content: Content) -> SafetensorsHeader:
    """Return the header of a safetensors file. Raise CorruptFileError if it is malformed."""
    json_bytes = _read_json_bytes(content)
    data_offset = _LENGTH_FIELD_BYTES + len(json_bytes)
    with _convert_json_errors():
        if len(json_bytes) <= limits.MAX_UNBATCHED_JSON_BYTES:
            return _build_header([_parse_object(json_bytes)], data_offset)
        parser = BatchParser(json_bytes, _METADATA_KEY, _parse_object)
        # The first pass only validates: nothing is retained until the whole header is known to be valid.
        batches = parser.iter_batches(keeps_long_strings=False)
        entries = (*_build_header([batch], data_offset).entries for batch in batches)
        is_consistent = _are_offsets_consistent(entries, data_offset, len(content))
        if not is_consistent and len(json_bytes) > limits.MAX_DIAGNOSED_HEADER_BYTES:
            raise CorruptFileError(
                f"the data_offsets do not match the shapes and the {len(content) - data_offset:,} bytes of data"
            )
        return _build_header(parser.iter_batches(keeps_long_strings=True), data_offset)


def rename_tensors(content: Content, new_names: Mapping[str, str]) -> Content:
    """Return `content` with shorter `new_names` for its tensors. The header is padded, so that no data moves."""
    json_bytes = _read_json_bytes(content)
    document = {new_names.get(name, name): fields for name, fields in _parse_object(json_bytes).items()}
    new_bytes = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode().ljust(len(json_bytes))
    tensor_data = content.slice_range(_LENGTH_FIELD_BYTES + len(json_bytes), len(content))
    return Content([len(new_bytes).to_bytes(_LENGTH_FIELD_BYTES, "little"), new_bytes, *tensor_data.pieces])


def _are_offsets_consistent(entries: Iterable[TensorEntry], data_offset: int, file_byte_count: int) -> bool:
    """Return whether each entry's range has its tensor's byte count, and the ranges add up to the data section."""
    has_valid_lengths = True
    square_sum = 0
    for entry in entries:
        if entry.tensor.byte_count not in (None, entry.end_offset - entry.start_offset):
            has_valid_lengths = False
        square_sum += entry.end_offset**2 - entry.start_offset**2
    # For adjacent ranges the sum telescopes, in any order. Unlike a sum of lengths, it also detects an overlap.
    return has_valid_lengths and square_sum == file_byte_count**2 - data_offset**2


def _build_header(batches: Iterable[dict[str, Any]], data_offset: int) -> SafetensorsHeader:
    """Return the header whose JSON members are in `batches`. A repeated name replaces the earlier entry."""
    entries: dict[str, TensorEntry] = {}
    metadata: dict[str, str] = {}
    unknown_dtypes = {}
    for batch in batches:
        metadata |= _validate_metadata(batch.pop(_METADATA_KEY, None))
        for name, fields in batch.items():
            entry = _parse_entry(name, fields, data_offset)
            entries[name] = entry
            if entry.tensor.dtype is None:
                unknown_dtypes[name] = fields["dtype"]
    return SafetensorsHeader(list(entries.values()), metadata, data_offset, unknown_dtypes)


def _validate_metadata(metadata: object) -> dict[str, str]:
    """Return `metadata` as a mapping of strings, which is empty for None. Raise CorruptFileError otherwise."""
    if metadata is None:
        return {}
    if not isinstance(metadata, dict) or not set(map(type, metadata.values())) <= {str}:
        raise CorruptFileError(f"{_METADATA_KEY} must map strings to strings")
    return metadata


def _read_json_bytes(content: Content) -> bytes:
    """Return the header's JSON, after validating its length field against the limit and the file's length."""
    if len(content) < _LENGTH_FIELD_BYTES:
        raise CorruptFileError(f"the file is truncated: only {format_count(len(content), 'byte')}")
    length = int.from_bytes(content.read_range(0, _LENGTH_FIELD_BYTES), "little")
    if length > limits.MAX_SAFETENSORS_HEADER_BYTES:
        raise CorruptFileError(
            f"the declared header size is {length:,} bytes; the maximum is {limits.MAX_SAFETENSORS_HEADER_BYTES:,}"
        )
    end_offset = _LENGTH_FIELD_BYTES + length
    if end_offset > len(content):
        raise CorruptFileError(
            f"the file is truncated at byte {len(content):,}, but the header ends at byte {end_offset:,}"
        )
    return content.read_range(_LENGTH_FIELD_BYTES, end_offset)


@contextmanager
def _convert_json_errors() -> Iterator[None]:
    """Raise CorruptFileError in place of a decoding or parsing error."""
    try:
        yield
    except UnicodeError:
        raise CorruptFileError("the header is not valid UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise CorruptFileError(f"the header is not valid JSON ({error})") from None


def _parse_object(json_bytes: bytes) -> dict[str, Any]:
    """Return the JSON object in `json_bytes`. Raise CorruptFileError for a value that is not an object.

    Raise ValueError for invalid JSON, including NaN, Infinity and unpaired surrogates.
    """
    text = json_bytes.decode()
    document = json.loads(text, parse_constant=_reject_constant)
    if "\\ud" in text or "\\uD" in text:
        json.dumps(document, ensure_ascii=False).encode()  # json.loads accepts an unpaired surrogate; encode does not
    if not isinstance(document, dict):
        raise CorruptFileError("the header is not a JSON object")
    return document


def _reject_constant(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a JSON number")


def _parse_entry(name: str, fields: Any, data_offset: int) -> TensorEntry:
    """Return the tensor that the JSON value `fields` describes, with `data_offset` added to its offsets.

    Raise CorruptFileError if `fields` is malformed. An unknown dtype becomes None.
    """
    if not isinstance(fields, dict) or not isinstance(fields.get("dtype"), str):
        raise CorruptFileError(f'"{name}" has no dtype')
    shape = fields.get("shape")
    offsets = fields.get("data_offsets")
    if not _is_uint64_list(shape) or len(shape) > MAX_RANK:
        raise CorruptFileError(f'the shape of "{name}" is not a list of at most {MAX_RANK} non-negative integers')
    if not _is_uint64_list(offsets) or len(offsets) != 2:
        raise CorruptFileError(f'the data_offsets of "{name}" are not two non-negative integers')
    check_element_count(name, shape)
    start_offset, end_offset = offsets
    if start_offset > end_offset:
        raise CorruptFileError(f'the end offset of "{name}" is less than its start offset')
    tensor = TensorType(DTYPES.get(fields["dtype"]), tuple(shape))
    return TensorEntry(name, tensor, data_offset + start_offset, data_offset + end_offset)


def _is_uint64_list(values: object) -> TypeGuard[list[int]]:
    if not isinstance(values, list):
        return False
    for value in values:  # noqa: SIM110 (a generator would take twice as long)
        if type(value) is not int or not 0 <= value < 2**64:
            return False
    return True
