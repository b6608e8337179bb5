"""Selects the files that a copy of a safetensors model includes."""

import re
from collections.abc import Iterator
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.formats.common.companions import is_outside_directory, map_companions_by_name
from netclean.formats.safetensors import file_names
from netclean.formats.safetensors.model import SafetensorsModel
from netclean.storage import transaction
from netclean.storage.store import LOCAL_STORE, DirectoryEntry
from netclean.util.text import format_list

_CONFIG_NAMES = (file_names.CONFIG_NAME, "adapter_config.json", "tokenizer_config.json", "params.json")
_OTHER_DIRECTORY_GROUPS = ("adapter_model", "consolidated")  # loaded by directory, as are transformers' models
_EXCLUDED_DIRECTORY_PATTERN = re.compile(r"checkpoint-[0-9]+|__pycache__|node_modules|site-packages")
_WEIGHTS_FILE_PATTERN = re.compile(
    r".*\.(safetensors|gguf|onnx|onnx_data|onnx\.data|tflite|ckpt)"
    r"|(.*model|consolidated|optimizer)([-_.].*)?\.(bin|pt|pth|h5|msgpack|ot)(\.index(\.\w+)?\.json)?"
)
_DOCUMENTATION_PATTERN = re.compile(r"(README|LICENSE|NOTICE).*|.*\.md", re.IGNORECASE)
_FAST_TOKENIZER_NAME = "tokenizer.json"  # transformers prefers it to the other vocabulary files
_MAX_NAMES_IN_NOTE = 10


def map_companion_paths(model: SafetensorsModel, output_path: Path) -> dict[Path, Path]:
    """Map each file that a copy at `output_path` includes to its new path. Name the omitted files in a note.

    Raise NetcleanError if `output_path` renames a sharded model, or a companion is outside the model's directory.
    """
    source = model.source
    directory = source.path.parent
    if model.index and output_path.name != source.path.name:
        raise NetcleanError("--output must be a directory, because shards are located by file name")
    paths = map_companions_by_name(model, output_path)
    output_directory = LOCAL_STORE.resolve_path(output_path.parent)
    if not _is_directory_model(model) or source.files.store.resolve_path(directory) == output_directory:
        return paths
    omitted_names = []
    for entry, is_included in _walk_directory(model, directory, output_directory):
        if entry.path == source.path or entry.path in paths:
            continue
        name = entry.path.relative_to(directory)
        target = output_path.parent / name
        if not is_included or target == output_path:
            omitted_names.append(name.as_posix())
        elif not (_DOCUMENTATION_PATTERN.fullmatch(name.name) and target.exists()):  # keep the existing one
            paths[entry.path] = target
    if omitted_names:
        model.info_notes.append(f"the copy omits {format_list(omitted_names, _MAX_NAMES_IN_NOTE)}")
    return paths


def list_shadowing_paths(model: SafetensorsModel, output_path: Path) -> Iterator[Path]:
    """Yield the paths that loaders would read instead of, or together with, the files of a copy at `output_path`."""
    yield from file_names.list_group_files(output_path)
    source = model.source
    has_tokenizer = _is_directory_model(model) and source.path.with_name("tokenizer_config.json") in source.files
    if has_tokenizer and source.path.with_name(_FAST_TOKENIZER_NAME) not in source.files:
        yield output_path.with_name(_FAST_TOKENIZER_NAME)


def _is_directory_model(model: SafetensorsModel) -> bool:
    """Return whether loaders are given the model's directory, so that its other files belong to the model."""
    source = model.source
    is_loaded_by_directory = (
        model.index or file_names.is_standard_group(model.file_group) or model.file_group in _OTHER_DIRECTORY_GROUPS
    )
    if not is_loaded_by_directory or not source.files.store.can_list:
        return False
    return any(source.path.with_name(name) in source.files for name in _CONFIG_NAMES)


def _walk_directory(
    model: SafetensorsModel, directory: Path, output_directory: Path
) -> Iterator[tuple[DirectoryEntry, bool]]:
    """Yield each visible file or excluded directory below `directory`, and whether the copy includes it."""
    source = model.source
    store = source.files.store
    for entry in store.list_directory(directory):
        path = entry.path
        if path.name.startswith(".") or path.name.endswith(transaction.SUFFIX):
            continue
        if entry.kind == "file":
            is_other_model = directory == source.path.parent and _is_weights_name(path.name)
            yield entry, not is_other_model and not is_outside_directory(store, source.path, path)
        elif entry.kind != "directory" or entry.is_link or _EXCLUDED_DIRECTORY_PATTERN.fullmatch(path.name):
            yield entry, False
        elif store.resolve_path(path) != output_directory:
            yield from _walk_directory(model, path, output_directory)


def _is_weights_name(file_name: str) -> bool:
    """Return whether `file_name` is that of a model's weights in any format, or of their index."""
    return file_names.is_index(file_name) or bool(_WEIGHTS_FILE_PATTERN.fullmatch(file_name))
