"""Find, load and compare the old and the new version of a model, either of which may be missing or unreadable."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from netclean.config.settings import SettingsResolver
from netclean.errors import CorruptFileError, NetcleanError, NotAModelError, describe_error
from netclean.ir.model import Model
from netclean.loader import discovery, file_names, load
from netclean.options import Options
from netclean.results import Change, ModelChanges
from netclean.storage.content import FileOverlay
from netclean.storage.git_store import GitStore
from netclean.storage.locator import StorePath
from netclean.storage.store import LOCAL_STORE, Store
from netclean.util.text import format_bytes, format_count

# `check --tracked` uses this module to find and load models, and compares none.
lazy from netclean.differ.models import count_weights, diff_models
lazy from netclean.differ.weights import count_weights_without_data


class LoadResult(NamedTuple):
    """A model, or the error that prevented loading it. Both are None if the file is missing or is not a model."""

    model: Model | None = None
    error: Exception | None = None

    @property
    def file_paths(self) -> set[Path]:
        """The model's primary file and its companions."""
        return {self.model.source.path, *self.model.companions} if self.model else set()


def try_load_model(
    location: StorePath, options: Options, reuse_from: LoadResult | None = None, changed_paths: Collection[Path] = ()
) -> LoadResult:
    """Return the model at `location` or its load error. The result is empty for a missing file or a non-model.

    `reuse_from` is another version of the model. Its files that are not in `changed_paths` are shared with the loaded
    model, so that a comparison need not read the weights in those files.
    """
    store = location.store
    if store.get_path_kind(location.path) != "file":
        return LoadResult()
    files = FileOverlay(store)
    if reuse_from and reuse_from.model:
        for path, file in reuse_from.model.source.files.originals.items():
            real_path = store.resolve_path(path)
            if path not in changed_paths and real_path not in changed_paths and store.get_path_kind(path) == "file":
                files.originals[path] = file
    try:
        return LoadResult(load.read_model(load.identify_source(location.path, files, options)))
    except NotAModelError:
        return LoadResult()
    except Exception as error:  # an error in one model must not prevent the comparison of the others
        return LoadResult(error=error)


def pair_model_paths(
    old_root: StorePath, old_paths: Iterable[Path], new_root: StorePath, new_paths: Iterable[Path]
) -> list[tuple[StorePath, StorePath]]:
    """Return the old and the new location of each of `old_paths` and `new_paths`, so a pair may occur twice.

    Possible companions are last, so that the caller can skip those that an earlier model has loaded.
    """
    find_primary_file = cache(file_names.resolve_model_directory)

    def find_counterpart(path: Path, source_root: StorePath, target_root: StorePath) -> StorePath:
        """Return the location below `target_root` that corresponds to `path` below `source_root`.

        If a whole directory is one model, the two versions may have primary files with different names.
        """
        directory = target_root.path / path.parent.relative_to(source_root.path)
        is_missing = target_root.store.get_path_kind(directory / path.name) is None
        if is_missing and find_primary_file(path.parent, source_root.store) == path:
            primary_path = find_primary_file(directory, target_root.store)
            if primary_path != directory and source_root.store.get_path_kind(path.with_name(primary_path.name)) is None:
                return StorePath(primary_path, target_root.store)
        return StorePath(directory / path.name, target_root.store)

    pairs = [(find_counterpart(path, new_root, old_root), StorePath(path, new_root.store)) for path in new_paths]
    pairs += [(StorePath(path, old_root.store), find_counterpart(path, old_root, new_root)) for path in old_paths]
    return sorted(pairs, key=lambda pair: file_names.may_be_companion(pair[1].path))


def to_git_path(path: Path) -> Path:
    """Return the absolute path by which git knows `path`: links to directories are resolved, but not file links."""
    absolute_path = Path(os.path.abspath(path))
    return (
        LOCAL_STORE.resolve_path(absolute_path) if absolute_path.is_dir() else LOCAL_STORE.resolve_parent(absolute_path)
    )


def find_nearby_models(
    changed_paths: Collection[Path], root: Path, store: Store, settings: SettingsResolver
) -> list[Path]:
    """Return the files below `root` that may be models that consist of any of `changed_paths`.

    A model's companions are in its directory or in a subdirectory, so only the paths' ancestors are searched.
    """
    directories = {directory for path in changed_paths for directory in path.parents if directory.is_relative_to(root)}
    is_working_tree = not isinstance(store, GitStore)
    candidates = []
    for directory in sorted(directories):
        with suppress(OSError):
            paths = (entry.path for entry in store.list_directory(directory) if entry.kind == "file")
            candidates += [
                path for path in paths if has_model_name(path) or (is_working_tree and path in changed_paths)
            ]
    included_paths = [path for path in candidates if not settings.is_excluded(str(path))]
    owner_paths = dict.fromkeys(file_names.find_directory_owner(path, store) or path for path in included_paths)
    tasks = discovery.ModelFinder([StorePath(path, store) for path in owner_paths], settings)
    return [task.path for task in tasks if task.path.is_relative_to(root)]


def has_model_name(path: Path) -> bool:
    """Return whether a model may have this file name: a format uses it, or it has no suffix and is not hidden."""
    return file_names.may_be_model(path) or not (path.suffix or path.name.startswith("."))


def diff_load_results(display_path: Path, old: LoadResult, new: LoadResult, old_label: str) -> ModelChanges | None:
    """Return the status and the changes of one model, or None if neither version is a model.

    A corrupt old version counts as missing. `old_label` names the old revision or directory in messages. Any other
    error gives the status "failed".
    """
    try:
        if new.error:
            raise new.error
        if old.error and not isinstance(old.error, CorruptFileError):
            raise NetcleanError(f"in {old_label}: {describe_error(old.error)}")
        if old.model and new.model:
            return build_model_changes(display_path, old.model, new.model)
    except Exception as error:
        return ModelChanges(display_path, "failed", reason=describe_error(error))
    notes = (f"cannot read the version in {old_label}: {describe_error(old.error)}",) if old.error else ()
    if new.model:
        return _report_unpaired_model(display_path, new.model, "added")._replace(notes=notes)
    if old.model:
        return _report_unpaired_model(display_path, old.model, "removed")
    return ModelChanges(display_path, "removed", notes=notes) if old.error else None


def build_model_changes(display_path: Path, old: Model, new: Model) -> ModelChanges:
    """Compare two versions of a model, and return the result with notes on the data that was not compared."""
    changes = tuple(diff_models(old, new))
    status: Literal["changed", "same"] = "changed" if changes else "same"
    notes = tuple(_describe_uncompared_data(old, new))
    return ModelChanges(display_path, status, new.source.file_type.format, changes, count_weights(new), notes=notes)


def _describe_uncompared_data(old: Model, new: Model) -> Iterator[str]:
    """Yield a note if weight data is missing in both models, and a note if two model files share a companion."""
    if missing_count := min(count_weights_without_data(old), count_weights_without_data(new)):
        yield f"values of {format_count(missing_count, 'weight')} not compared: the data is missing in both models"
    store = new.source.files.store
    if store is not old.source.files.store or store.resolve_path(old.source.path) == store.resolve_path(
        new.source.path
    ):
        return
    new_companions = set(map(os.path.abspath, new.companions))
    for path in old.companions:
        if os.path.abspath(path) in new_companions:
            yield f"both models read the same {path.name}; to compare two versions, use --base or two directories"
            return


def _report_unpaired_model(display_path: Path, model: Model, action: Literal["added", "removed"]) -> ModelChanges:
    """Return one change for an added or removed model, with its op count, weight count and total file size."""
    op_count = sum(len(graph.ops) for graph in model.list_all_graphs())
    weight_count = count_weights(model)
    byte_count = sum(len(model.source.files[path]) for path in model.source.files.originals)
    parts = [format_count(op_count, "op")] if op_count else []
    detail = ", ".join([*parts, format_count(weight_count, "weight"), format_bytes(byte_count)])
    change = Change("model", action, display_path.name, detail, breaking=action == "removed")
    return ModelChanges(display_path, action, model.source.file_type.format, (change,), weight_count)
