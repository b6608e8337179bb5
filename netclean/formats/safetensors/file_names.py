"""Determines from their names which files in a directory form one model.

A file group is what an index, its shards and the equivalent single file have in common: a stem and an optional
variant, as in "model" or "model.fp16".
"""

import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.formats.common.companions import build_shard_pattern
from netclean.storage.content import FileOverlay
from netclean.storage.store import LOCAL_STORE, DirectoryEntry, Store
lazy from netclean.formats.safetensors.index import read_index

SUFFIX = ".safetensors"
INDEX_SUFFIX = ".safetensors.index.json"
CONFIG_NAME = "config.json"
DEFAULT_MODEL_NAMES = ("model" + INDEX_SUFFIX, "model" + SUFFIX)

_INDEX_PATTERN = re.compile(r"(.+)\.safetensors(\.\w+)?\.index(\.\w+)?\.json")
_SHARD_PATTERN = re.compile(
    rf"(?P<stem>.+?)(?:\.safetensors)?[-_]{build_shard_pattern()}(?P<variant>\.\w+)?\.safetensors"
)
_SINGLE_FILE_PATTERN = re.compile(r"(.+)\.safetensors")
_TRANSFORMERS_GROUP_PATTERN = re.compile(r"model(\.(fp|bf)[0-9]+)?")


def is_index(file_name: str) -> bool:
    return bool(_INDEX_PATTERN.fullmatch(file_name))


def is_shard(file_name: str) -> bool:
    return bool(_SHARD_PATTERN.fullmatch(file_name))


def get_file_group(file_name: str) -> str | None:
    """Return the stem and variant that a model's index, shards and single file share, such as "model.fp16".

    Return None if `file_name` is not a safetensors name.
    """
    if match := _SHARD_PATTERN.fullmatch(file_name):
        return match["stem"] + (match["variant"] or "")
    match = _INDEX_PATTERN.fullmatch(file_name) or _SINGLE_FILE_PATTERN.fullmatch(file_name)
    return "".join(match.groups("")) if match else None


def build_index_name(file_group: str) -> str:
    """Return the name under which loaders look for the index of `file_group`."""
    if not is_standard_group(file_group):
        return file_group + INDEX_SUFFIX
    stem, dot, variant = file_group.partition(".")
    return f"{stem}{SUFFIX}.index{dot}{variant}.json"


def is_standard_group(file_group: str) -> bool:
    """Return whether transformers or diffusers loads `file_group` when it is given a directory."""
    return is_transformers_group(file_group) or file_group.partition(".")[0] == "diffusion_pytorch_model"


def is_transformers_group(file_group: str) -> bool:
    """Return whether `file_group` is "model" or a precision variant such as "model.fp16", which transformers loads."""
    return bool(_TRANSFORMERS_GROUP_PATTERN.fullmatch(file_group))


def list_group_files(path: Path) -> list[Path]:
    """Return the existing local index, shards and single file that a loader would consider together with `path`."""
    try:
        return LOCAL_STORE.summarize_directory(path.parent, _group_files).get(get_file_group(path.name) or "", [])
    except OSError:  # the directory is new or cannot be listed
        return []


def _group_files(entries: list[DirectoryEntry]) -> dict[str, list[Path]]:
    """Return the paths of the safetensors files among `entries`, by the result of `get_file_group`."""
    paths_by_group = defaultdict(list)
    for entry in entries:
        if file_group := get_file_group(entry.path.name):
            paths_by_group[file_group].append(entry.path)
    return paths_by_group


def find_primary_files(directory: Path, entry_names: Collection[str], store: Store) -> dict[str, str]:
    """Map each safetensors name in `entry_names` to its model's primary file: the index, the first shard or itself."""
    names_by_group = defaultdict(list)
    for name in sorted(entry_names):
        if SUFFIX in name and (file_group := get_file_group(name)):
            names_by_group[file_group].append(name)
    primary_files: dict[str, str] = {}
    for names in names_by_group.values():
        index_name = min(filter(is_index, names), default=None)
        first_shard_name = min(filter(is_shard, names), default="")
        for name in names:
            primary_files[name] = index_name or (first_shard_name if is_shard(name) else name)
    # An index may also list files of another group.
    unindexed_names = {name for name, primary_name in primary_files.items() if not is_index(primary_name)}
    if unindexed_names:
        for index_name in filter(is_index, set(primary_files.values())):
            for name in unindexed_names.intersection(_list_indexed_files(directory / index_name, store)):
                primary_files[name] = index_name
    return primary_files


def _list_indexed_files(index_path: Path, store: Store) -> Collection[str]:
    """Return the shard names in the index at `index_path`, which are empty if it is unreadable or invalid."""
    try:
        return read_index(index_path.name, FileOverlay(store)[index_path]).weight_map.values()
    except NetcleanError, OSError:  # the model's own report states the error
        return ()
