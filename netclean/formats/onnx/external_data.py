"""Compares a model's external data with the files in its directory, to find oversized and renamed data files."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from netclean.analysis.data_sizes import TensorExtent, iter_tensor_extents
from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.errors import NetcleanError
from netclean.formats.common.companions import is_contained_path, is_outside_directory
from netclean.formats.onnx.model import OnnxModel
from netclean.ir.model import RenamedFileCandidate
from netclean.storage.content import FileOverlay
from netclean.storage.store import DirectoryEntry
from netclean.wire.schema import Message, decode_text
lazy from netclean.storage.lfs import is_pointer

# These two limits keep the cost of checking a directory linear.
_MAX_MISSING_FILES = 16
_MAX_CANDIDATE_FILES = 64
_MAX_ALIGNMENT_BYTES = 2**21
_MIN_SURPLUS_BYTES = 64
_DATA_SUFFIXES = ("data", ".bin", ".weight", ".weights", ".dat")
_MODEL_SUFFIXES = (".onnx", ".pbtxt")


class _SiblingFiles(NamedTuple):
    model_paths: list[Path]
    data_paths: list[Path]


def _classify_entries(entries: list[DirectoryEntry]) -> _SiblingFiles:
    """Select the files whose suffix suggests a model or a data file."""
    paths = [entry.path for entry in entries if entry.kind == "file"]
    return _SiblingFiles(
        [path for path in paths if path.suffix.lower() in _MODEL_SUFFIXES],
        [path for path in paths if path.name.lower().rstrip("_.0123456789").endswith(_DATA_SUFFIXES)],
    )


def _list_sibling_files(model: OnnxModel) -> _SiblingFiles:
    """Return the model files and data files in the model's directory, or empty lists if it cannot be listed."""
    try:
        return model.source.files.store.summarize_directory(model.source.path.parent, _classify_entries)
    except OSError:
        return _SiblingFiles([], [])


def _exclude_shared_files(model: OnnxModel, paths: list[Path]) -> list[Path]:
    """Return the `paths` that no nearby model uses."""
    if not paths:
        return []
    shared_paths = model.source.find_nearby_companions(_list_sibling_files(model).model_paths)
    return [path for path in paths if model.source.files.store.resolve_path(path) not in shared_paths]


def _measure_unused_files(model: OnnxModel) -> dict[str, int]:
    """Return the byte count, by name, of each file that is named like a data file and that no model uses.

    Return {} if the directory has too many such candidates.
    """
    store = model.source.files.store
    model_path = model.source.path
    model_files = {model_path, *model.companions}
    data_paths = _list_sibling_files(model).data_paths
    if len(data_paths) > len(model.companions) + _MAX_CANDIDATE_FILES:
        return {}
    candidates = [
        path for path in data_paths if path not in model_files and not is_outside_directory(store, model_path, path)
    ]
    files = FileOverlay(store)
    byte_counts = {}
    for path in _exclude_shared_files(model, candidates):
        with suppress(NetcleanError, OSError):
            if not is_pointer(files[path]):
                byte_counts[path.name] = len(files[path])
    return byte_counts


def _find_last_tensors(model: OnnxModel) -> dict[Path, TensorExtent]:
    """Return the tensor with the highest end offset in each data file."""
    last_tensors: dict[Path, TensorExtent] = {}
    paths_by_location: dict[str, Path] = {}
    for tensor in iter_tensor_extents(model):
        if location := tensor.extent.file:
            if location not in paths_by_location:
                paths_by_location[location] = model.source.path.parent / location
            path = paths_by_location[location]
            if path not in last_tensors or tensor.extent.end_offset > last_tensors[path].extent.end_offset:
                last_tensors[path] = tensor
    return last_tensors


def _is_end_of_file(end_offset: int, file_size: int) -> bool:
    """Return whether only alignment padding follows `end_offset` in a file of `file_size` bytes."""
    alignment = min(file_size & -file_size, _MAX_ALIGNMENT_BYTES)
    return 0 <= file_size - end_offset < max(alignment, 1)


def _has_surplus_bytes(end_offset: int, file_size: int) -> bool:
    """Return whether a significant part of a file follows `end_offset`, and is not alignment padding."""
    is_much_longer = file_size - end_offset > max(end_offset // 4, _MIN_SURPLUS_BYTES)
    return is_much_longer and not _is_end_of_file(end_offset, file_size)


def check_data_length(context: RuleContext[OnnxModel]) -> Iterator[Finding]:
    """Report each data file that extends far beyond its last tensor. Gaps between tensors are assumed intentional."""
    model = context.model
    if not model.companions or _has_prepacked_weights(model.proto):
        return
    last_tensors = _find_last_tensors(model)
    oversized_paths = [
        path
        for path, tensor in last_tensors.items()
        if _has_surplus_bytes(tensor.extent.end_offset, tensor.extent.file_size)
    ]
    for path in _exclude_shared_files(model, oversized_paths):
        extent = last_tensors[path].extent
        message = (
            f'"{extent.file}" has {extent.file_size:,} bytes, but the model uses only the first {extent.end_offset:,}'
        )
        advice = "unless weights were pruned, the file is from another export; re-export the model with its data"
        yield Finding(message, last_tensors[path].location, extent.file, advice=advice, severity="warning")


def _has_prepacked_weights(proto: Message) -> bool:
    """Return whether onnxruntime has appended prepacked copies of the weights to the data files."""
    keys = {decode_text(entry.key) for tensor in proto.graph.initializer for entry in tensor.external_data}
    return any(key.startswith("prepacked") for key in keys)


def find_renamed_files(model: OnnxModel) -> dict[str, RenamedFileCandidate]:
    """Map the location of each missing data file to the only unused file with a similar name or the expected size.

    Omit a location with no match or an ambiguous one. Return {} if too many files are missing.
    """
    missing_extents = [
        tensor.extent
        for path, tensor in _find_last_tensors(model).items()
        if is_contained_path(tensor.extent.file) and path not in model.source.files
    ]
    if not 0 < len(missing_extents) <= _MAX_MISSING_FILES:
        return {}
    byte_counts = _measure_unused_files(model)
    matches = {}
    for extent in missing_extents:
        stems = {_get_stem(Path(extent.file).name), _get_stem(model.source.path.name)}
        name_matches = [name for name in byte_counts if _get_stem(name) in stems]
        size_matches = [
            name for name, byte_count in byte_counts.items() if _is_end_of_file(extent.end_offset, byte_count)
        ]
        best_matches = [name for name in name_matches if name in size_matches] or name_matches or size_matches
        if len(best_matches) == 1:
            matches[extent.file] = RenamedFileCandidate(
                best_matches[0], has_expected_size=best_matches[0] in size_matches
            )
    match_counts = Counter(match.name for match in matches.values())
    return {location: match for location, match in matches.items() if match_counts[match.name] == 1}


def _get_stem(name: str) -> str:
    """Return the lowercase file name up to ".onnx", or otherwise without its last suffix."""
    stem, suffix, _ = name.lower().partition(".onnx")
    return stem if suffix else os.path.splitext(stem)[0]
