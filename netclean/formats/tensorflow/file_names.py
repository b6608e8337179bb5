"""The naming conventions for the files of a SavedModel directory and of a checkpoint."""

import re
from collections.abc import Iterator
from pathlib import Path

from netclean.formats.common.companions import build_shard_pattern, map_companions_by_name
from netclean.ir.model import Model
from netclean.storage.store import DirectoryEntry, Store

FINGERPRINT_FILE_NAME = "fingerprint.pb"
MODEL_FILE_NAMES = ("saved_model.pb", "saved_model.pbtxt")  # in the loader's order of precedence
VARIABLES_INDEX_PATH = "variables/variables.index"
ASSETS_DIRECTORY = "assets"
COMPANION_NAMES = ("variables", ASSETS_DIRECTORY, "assets.extra", "debug", "keras_metadata.pb", FINGERPRINT_FILE_NAME)
_CHECKPOINT_FILE_PATTERN = re.compile(rf"(.+)\.(index|data-{build_shard_pattern()})")


def get_checkpoint_prefix(file_name: str) -> str | None:
    """Return the prefix that all files of a checkpoint share, or None if `file_name` is not an index or a shard."""
    match = _CHECKPOINT_FILE_PATTERN.fullmatch(file_name)
    return match[1] if match else None


def is_shard_name(file_name: str) -> bool:
    return get_checkpoint_prefix(file_name) is not None and not file_name.endswith(".index")


def list_checkpoints(entries: list[DirectoryEntry]) -> set[str | None]:
    """Return the prefix of each checkpoint that has a data shard among `entries`."""
    return {get_checkpoint_prefix(entry.path.name) for entry in entries if is_shard_name(entry.path.name)}


def list_companions(store: Store, model_path: Path) -> list[Path]:
    """Return the variables, assets and other standard files in the directory of a SavedModel."""
    companions: list[Path] = []
    for path in map(model_path.with_name, COMPANION_NAMES):
        path_kind = store.get_path_kind(path)
        if path_kind == "directory":
            companions += _walk_files(store, path)
        elif path_kind == "file":
            companions.append(path)
    return companions


def _walk_files(store: Store, directory: Path) -> Iterator[Path]:
    """Yield the files under `directory` recursively, without following symlinks to directories."""
    for entry in store.list_directory(directory):
        if entry.kind == "file":
            yield entry.path
        elif entry.kind == "directory" and not entry.is_link:
            yield from _walk_files(store, entry.path)


def map_companion_paths(model: Model, output_path: Path) -> dict[Path, Path]:
    """Return the destination of each companion file when `model` is written to `output_path`."""
    destinations = map_companions_by_name(model, output_path)
    if model.source.path.suffix == ".index":  # the shards must have the same prefix as the index
        return {path: output_path.with_suffix(path.suffix) for path in destinations}
    return destinations
