"""Classify files by the naming conventions of all formats.

A model's primary file is the one that is passed to its reader, such as the index of a sharded model. A directory model
is a model that is identified by its directory, such as a SavedModel.
"""

import os
import re
from collections.abc import Collection
from pathlib import Path

from netclean.formats import FORMATS
from netclean.formats.base import AnyFormat
from netclean.storage.store import DirectoryEntry, Store

_UNSUPPORTED_MODEL_PATTERN = re.compile(
    r".*\.(pt|pth|pt2|pte|ptl|ckpt|pkl|pickle|joblib|tflite|litertlm|h5|keras|msgpack|mlmodel|ort|engine|caffemodel|nemo"
    r"|ot|ggml|llamafile)|(.*pytorch_model|adapter_model|openvino_|ggml).*\.bin"
)


def find_formats_by_suffix(path: Path) -> list[AnyFormat]:
    """Return the formats whose models conventionally have the suffix of `path`."""
    name = path.name.lower()
    return [format for format in FORMATS.values() if name.endswith(format.suffixes.exclusive + format.suffixes.shared)]


def may_be_model(path: Path) -> bool:
    """Return whether any format's models conventionally or occasionally have the suffix of `path`."""
    if find_formats_by_suffix(path):
        return True
    name = path.name.lower()
    return any(name.endswith(format.suffixes.occasional) for format in FORMATS.values())


def find_required_format(path: Path, store: Store) -> AnyFormat | None:
    """Return the format that the name and companions of `path` require it to have, or None if it may be any file."""
    for format in FORMATS.values():
        if format.must_contain_model(path, store):
            return format
    return None


def may_be_companion(path: Path) -> bool:
    """Return whether `path` is named like a companion file of any format."""
    name = path.name.lower()
    return any(format.is_companion_name(name) for format in FORMATS.values())


def has_unsupported_format(path: Path) -> bool:
    """Return whether `path` is named like a model of a format that netclean does not read."""
    return bool(_UNSUPPORTED_MODEL_PATTERN.fullmatch(path.name.lower()))


def is_never_opened(path: Path) -> bool:
    """Return whether the suffix of `path` identifies a companion, so that format detection need not read the file."""
    return any(path.name.lower().endswith(format.suffixes.never_opened) for format in FORMATS.values())


def get_file_group(path: Path) -> tuple[str, ...]:
    """Return a key that is equal for files that may share a companion. Its first element is the directory."""
    directory, name = os.path.split(os.path.abspath(path))
    for format in FORMATS.values():
        group_name = format.get_file_group(name.lower())
        if group_name is not None:
            return directory, format.name, group_name
    return directory, name


def list_related_files(path: Path, store: Store) -> list[Path]:
    """Return the other files that may share a companion with `path`: those with the same `get_file_group` key."""
    groups = store.summarize_directory(path.parent, _group_entries)
    return [member for member in groups.get(get_file_group(path)[1:], []) if member.name != path.name]


def _group_entries(entries: list[DirectoryEntry]) -> dict[tuple[str, ...], list[Path]]:
    """Group the paths of one directory's `entries` by file group. The keys omit the directory."""
    groups: dict[tuple[str, ...], list[Path]] = {}
    for entry in entries:
        groups.setdefault(get_file_group(entry.path)[1:], []).append(entry.path)
    return groups


def is_model_pointer(pointer_path: Path, store: Store) -> bool:
    """Return whether the names of a Git LFS pointer and its related files indicate that it points to a model."""
    if find_formats_by_suffix(pointer_path):
        return True
    if not may_be_model(pointer_path):
        return False
    return any(map(may_be_companion, [pointer_path, *list_related_files(pointer_path, store)]))


def is_directory_model_file(path: Path, store: Store) -> bool:
    """Return whether `path` is named like the primary file of a directory model, or like a shard or shard index."""
    has_directory_model_name = any(path.name in format.directory_model_names for format in FORMATS.values())
    return has_directory_model_name or bool(find_primary_files(path.parent, [path.name], store))


def _find_directory_model(directory: Path, store: Store) -> Path | None:
    """Return the file in `directory` that is named like the primary file of a directory model, or None."""
    for format in reversed(FORMATS.values()):  # prefer a format with a graph to one with only weights
        for name in format.directory_model_names:
            if store.get_path_kind(directory / name) == "file":
                return directory / name
    return None


def resolve_model_directory(path: Path, store: Store) -> Path:
    """Return the primary file if `path` is a directory model or contains one sharded model, and otherwise `path`."""
    if store.get_path_kind(path) != "directory":
        return path
    if model_path := _find_directory_model(path, store):
        return model_path
    names = _list_file_names(path, store)
    primary_files = find_primary_files(path, names, store)
    model_names = {primary_files.get(name, name) for name in names if find_formats_by_suffix(path / name)}
    return path / model_names.pop() if len(model_names) == 1 and primary_files else path


def resolve_primary_file(path: Path, store: Store) -> Path:
    """Return the primary file if `path` is a shard or a directory with one model, and otherwise `path`."""
    if store.get_path_kind(path) != "file" or not is_directory_model_file(path, store):
        return resolve_model_directory(path, store)
    return path.with_name(scan_primary_files(path.parent, store).get(path.name, path.name))


def _list_file_names(directory: Path, store: Store) -> list[str]:
    try:
        return [entry.path.name for entry in store.list_directory(directory) if entry.kind != "directory"]
    except OSError:  # the files of a directory that cannot be listed may still be readable
        return []


def find_primary_files(directory: Path, names: Collection[str], store: Store) -> dict[str, str]:
    """Map each of the file `names` in `directory` that belongs to a sharded model to the name of its primary file."""
    primary_files: dict[str, str] = {}
    for format in FORMATS.values():
        primary_files.update(format.find_primary_files(directory, names, store))
    return primary_files


def scan_primary_files(directory: Path, store: Store) -> dict[str, str]:
    """List `directory`, and return `find_primary_files` of all its files."""
    return find_primary_files(directory, _list_file_names(directory, store), store)


def get_directory_member_names(names: Collection[str]) -> set[str]:
    """Return the entry names that belong to a directory model whose primary file is in `names`, or an empty set."""
    formats = (format for format in FORMATS.values() if any(name in names for name in format.directory_model_names))
    return {*format.directory_member_names for format in formats}


def find_directory_owner(path: Path, store: Store) -> Path | None:
    """Return the primary file of the directory model that has `path` or one of its ancestors as a member, or None."""
    for member_path in (path, *path.parents):
        model_path = _find_directory_model(member_path.parent, store)
        if model_path and member_path.name in get_directory_member_names([model_path.name]):
            return model_path
    return None
