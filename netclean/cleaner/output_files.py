"""Save a fixed model in place, or as a copy with its companion files."""

import stat
from collections.abc import Iterable, Mapping
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.formats import FORMATS
from netclean.ir.model import Model, ModelSource
from netclean.loader import file_names, recovery
from netclean.storage import atomic_write, transaction
from netclean.storage.content import Content
from netclean.storage.store import LOCAL_STORE
lazy from netclean.cleaner.overwrite_guard import OverwriteGuard

type Contents = Mapping[Path, Content | None]  # None deletes a file

_PERMISSION_BITS = 0o777


def get_output_path(output: Path, model_path: Path) -> Path:
    """Return the primary file of a copy of `model_path`, where `output` names that file or an existing directory."""
    return output / model_path.name if output.is_dir() else output


def is_in_place(source: ModelSource) -> bool:
    """Return whether the model is local, and the `output` option is unset or names the model itself."""
    path = source.path
    if source.files.store.is_remote:
        return False
    output_path = get_output_path(source.options.output or path, path)
    return LOCAL_STORE.resolve_parent(output_path) == LOCAL_STORE.resolve_parent(path)


def find_stale_fingerprint(model: Model) -> Path | None:
    """Return the path of the model's fingerprint file if a patch invalidated it, and otherwise None.

    The file is an optional hash of the model that only the framework can compute.
    """
    source = model.source
    if model.fingerprint and model.fingerprint in source.files and source.path in source.files.patched:
        return model.fingerprint
    return None


def save_model(model: Model) -> tuple[Path, ...]:
    """Write the changed files, or a complete copy if the `output` option is set. Return the written paths."""
    source = model.source
    if is_in_place(source):
        return _save_in_place(model)
    output_path = get_output_path(source.options.output or source.path, source.path)
    stale_fingerprint = find_stale_fingerprint(model)
    source_paths = {output_path: source.path}
    for source_path, target in FORMATS[source.file_type.format].map_companion_paths(model, output_path).items():
        if target == output_path:
            raise NetcleanError(f"cannot overwrite {output_path}: the model requires this file")
        if source_path != stale_fingerprint:
            source_paths[target] = source_path
    contents: dict[Path, Content | None] = {
        target: source.files[source_path] for target, source_path in source_paths.items()
    }
    if model.fingerprint and output_path.name == source.path.name:
        old_fingerprint = output_path.with_name(model.fingerprint.name)
        if old_fingerprint.exists():
            contents.setdefault(old_fingerprint, None)
    return save_copy(model, output_path, contents, source_paths)


def save_copy(
    model: Model, output_path: Path, contents: Contents, source_paths: Mapping[Path, Path]
) -> tuple[Path, ...]:
    """Write `contents`, whose primary file is `output_path`, and return the written paths.

    `source_paths` maps each output file to the input file that it is a copy of. Raise NetcleanError if the output
    directory is missing and may not be created, or if `OverwriteGuard` finds a conflict.
    """
    source = model.source
    directory = output_path.parent
    has_source_name = output_path.name == source.path.name
    may_create_directory = has_source_name or file_names.is_directory_model_file(output_path, LOCAL_STORE)
    required_directory = directory.parent if may_create_directory and not directory.exists() else directory
    if not required_directory.is_dir():
        raise NetcleanError(f"directory {required_directory} does not exist")
    recovery.recover_model(output_path, weights_path=None)
    changes = OverwriteGuard(model, output_path).select_changes(contents)
    for target in changes:
        source_path = source_paths.get(target, source.path)
        _create_directory(target.parent, None if source.files.store.is_remote else source_path.absolute().parent)
    return _write_files(source, output_path, changes, _compute_modes(source, changes, source_paths))


def _save_in_place(model: Model) -> tuple[Path, ...]:
    """Overwrite the patched files of `model`, delete a stale fingerprint, and return the written paths."""
    source = model.source
    files = source.files
    transaction.discard_backups(source.path, [*files.originals, *filter(None, [model.fingerprint])])
    if not files.patched:
        return ()
    created_paths = [path for path in files.patched if path not in files.originals]
    modes = _compute_modes(source, created_paths, source_paths={})
    if len(files.patched) == 1 and created_paths:  # one new companion needs no transaction with the primary file
        return _write_files(source, created_paths[0], files.patched, modes)
    contents: dict[Path, Content | None] = {source.path: files[source.path], **files.patched}
    if stale_fingerprint := find_stale_fingerprint(model):
        contents[stale_fingerprint] = None
    return _write_files(source, source.path, contents, modes)


def _create_directory(directory: Path, source_directory: Path | None) -> None:
    """Create `directory` and its parents, granting other users no more than `source_directory` and its parents do."""
    if directory.is_dir():
        return
    _create_directory(directory.parent, source_directory and source_directory.parent)
    mode = _get_mode(source_directory) | stat.S_IRWXU if source_directory else _PERMISSION_BITS
    directory.mkdir(mode, exist_ok=True)


def _compute_modes(source: ModelSource, targets: Iterable[Path], source_paths: Mapping[Path, Path]) -> dict[Path, int]:
    """Return for each target the permissions that both its source file and the file that it replaces grant.

    A generated file has no source file and may contain data from any input, so it gets the permissions common to all.
    Return {} for a remote model.
    """
    if source.files.store.is_remote:
        return {}
    input_modes = {path: _get_mode(path) for path in source.files.originals}
    common_mode = _PERMISSION_BITS
    for mode in input_modes.values():
        common_mode &= mode
    modes = {}
    for target in targets:
        modes[target] = input_modes.get(source_paths.get(target, target), common_mode)
        if target.exists():
            modes[target] &= _get_mode(target)
    return modes


def _get_mode(path: Path) -> int:
    return path.stat().st_mode & _PERMISSION_BITS


def _write_files(
    source: ModelSource, primary_path: Path, contents: Contents, modes: Mapping[Path, int]
) -> tuple[Path, ...]:
    """Write `contents` atomically, and return the paths that were written rather than deleted."""
    atomic_write.write_files(contents, primary_path, source.files, modes)
    return tuple(path for path, content in contents.items() if content is not None)
