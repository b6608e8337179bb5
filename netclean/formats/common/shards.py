"""Open and check files that store tensors contiguously after a header, as one file or as numbered shards."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from math import prod
from typing import NamedTuple

from netclean.diagnostics import Finding
from netclean.errors import CorruptFileError, NetcleanError, describe_error
from netclean.formats.common.companions import build_shard_pattern, check_companion_access, describe_missing_file
from netclean.ir.graph import Graph, Weight
from netclean.ir.model import Model
from netclean.ir.tensor import TensorType
from netclean.storage.content import Content
from netclean.util import limits
from netclean.util.text import format_count, format_names, format_remainder
lazy from netclean.formats.common.file_signatures import describe_file_signature

DOWNLOAD_ADVICE = "download or copy the file again"
CONVERT_ADVICE = "convert the model again"
MAX_ELEMENT_COUNT = 2**63 - 1
_SHARD_NUMBER = re.compile(rf"(?<![0-9]){build_shard_pattern()}(?=\.)")


class TensorEntry(NamedTuple):
    """A tensor and the byte range in its file that the header declares for it."""

    name: str
    tensor: TensorType
    start_offset: int
    end_offset: int


class Shard[HeaderT](NamedTuple):
    """One file of a model. It was not checked if it has neither a header nor a reason."""

    name: str
    header: HeaderT | None = None
    content: Content = Content()
    missing_reason: str = ""  # a phrase to append to `name`
    corruption_reason: str = ""  # a phrase to append to `name`


def check_element_count(name: str, shape: Sequence[int]) -> None:
    """Raise CorruptFileError if the element count of the tensor `name` overflows int64."""
    if prod(shape) > MAX_ELEMENT_COUNT:
        raise CorruptFileError(f'the element count of tensor "{name}" overflows int64')


def get_shard_series_key(name: str) -> str | None:
    """Return the file name `name` without its shard index, or None if it has no "N-of-M"."""
    match = _SHARD_NUMBER.search(name)
    return name[: match.start()] + name[match.end("index") :] if match else None


def list_series_names(shard_names: Collection[str]) -> list[str]:
    """Return, sorted, `shard_names` and every other name of the "N-of-M" series that the lowest of them is in.

    The series starts at 0 if that name has the index 0, and otherwise at 1. Raise NetcleanError if M exceeds the limit.
    """
    first_name = min(shard_names)
    match = _SHARD_NUMBER.search(first_name)
    assert match
    shard_count = int(match["count"])
    limits.check_limit(shard_count, limits.MAX_SHARDS, "shards")
    indices = range(shard_count) if int(match["index"]) == 0 else range(1, shard_count + 1)
    prefix = first_name[: match.start()]
    suffix = first_name[match.end("index") :]
    digit_count = len(match["index"])
    return sorted({*shard_names, *(f"{prefix}{index:0{digit_count}}{suffix}" for index in indices)})


def open_shard[HeaderT](model: Model, name: str, read_header: Callable[[Content], HeaderT]) -> Shard[HeaderT]:
    """Return the shard `name` next to the model, and add it to `model.companions` if it is an existing companion.

    A missing or corrupt companion is recorded in the result, so that the other shards can still be checked. Any other
    error, and every error in the file that the model was opened from, is raised.
    """
    source = model.source
    path = source.path.parent / name
    if path == source.path:
        return Shard(name, read_header(source.files[path]), source.files[path])
    if not check_companion_access(model, path):
        model.companions.append(path)
        return Shard(name)
    if missing_reason := describe_missing_file(source.files, path):
        return Shard(name, missing_reason=missing_reason)
    model.companions.append(path)
    content = source.files[path]
    try:
        return Shard(name, read_header(content), content)
    except CorruptFileError as error:
        corruption_reason = describe_file_signature(content.read_range(0, 512)) or f"is corrupt: {error}"
        return Shard(name, corruption_reason=corruption_reason)
    except NetcleanError as error:
        raise NetcleanError(f"{name}: {describe_error(error)}") from None


def create_weight(graph: Graph, entry: TensorEntry, content: Content | None) -> Weight:
    """Return the weight for `entry`. It has no data if its range exceeds `content` or does not match its type."""

    def read_data() -> Content | None:
        if content is None or entry.end_offset > len(content):
            return None
        if entry.end_offset - entry.start_offset != entry.tensor.byte_count:
            return None
        return content.slice_range(entry.start_offset, entry.end_offset)

    return Weight(graph, (), entry.name, entry.name, entry.tensor, read_data)


def check_missing_shards[HeaderT](shards: Sequence[Shard[HeaderT]]) -> Iterator[Finding]:
    """Report the missing shards, with one finding for each distinct reason."""
    for reason in dict.fromkeys(shard.missing_reason for shard in shards if shard.missing_reason):
        first_name, *other_names = (shard.name for shard in shards if shard.missing_reason == reason)
        message = f'shard "{first_name}" {reason}{format_remainder(len(other_names), "shard")}'
        yield Finding(message, value=first_name, advice=DOWNLOAD_ADVICE, missing_file=first_name)


def check_corrupt_shards[HeaderT](shards: Sequence[Shard[HeaderT]]) -> Iterator[Finding]:
    """Report each shard whose header could not be read."""
    for shard in shards:
        if shard.corruption_reason:
            yield Finding(f'"{shard.name}" {shard.corruption_reason}', value=shard.name, advice=DOWNLOAD_ADVICE)


def check_truncation[HeaderT](shard: Shard[HeaderT], entries: Sequence[TensorEntry]) -> Iterator[Finding]:
    """Report `shard` if the data of any of `entries` extends past the end of its file."""
    actual_bytes = len(shard.content)
    truncated_entries = [entry for entry in entries if entry.end_offset > actual_bytes]
    if not truncated_entries:
        return
    truncated_entries.sort(key=lambda entry: entry.start_offset)
    expected_bytes = max(entry.end_offset for entry in truncated_entries)
    names = [entry.name for entry in truncated_entries]
    message = (
        f'"{shard.name}" is truncated by {format_count(expected_bytes - actual_bytes, "byte")} '
        f"(expected {expected_bytes:,}); {format_count(len(names), 'incomplete tensor')}: {format_names(names)}"
    )
    yield Finding(message, value=shard.name, advice=DOWNLOAD_ADVICE)
