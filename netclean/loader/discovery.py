"""Expand the path arguments of a run to the files that it checks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from netclean.config.settings import SettingsResolver
from netclean.errors import RemoteError, describe_error
from netclean.loader import file_names
from netclean.options import Options
from netclean.results import FileReport
from netclean.storage import hub_cache
from netclean.storage.locator import StorePath, to_absolute_path
from netclean.storage.store import DirectoryEntry, Store

_SKIPPED_DIRECTORY_NAMES = {"node_modules", "site-packages", "__pycache__"}
_MACOS_METADATA_PREFIX = "._"


class Task(NamedTuple):
    """One file to check or fix."""

    path: Path
    options: Options
    search_directory: Path | None  # the directory argument under which `path` was found; None for a file argument
    store: Store


class ModelFinder:
    """Yields one task per file under `store_paths`, in a stable order. A directory is listed when it is reached."""

    def __init__(self, store_paths: Sequence[StorePath], settings: SettingsResolver) -> None:
        self.store_paths = store_paths
        self.failures: list[FileReport] = []  # the directories that could not be listed
        self.exclude_patterns: dict[Path, str] = {}  # for each directory argument, a pattern that excluded a file
        self._settings = settings
        self._scan_primary_files = cache(file_names.scan_primary_files)  # once per directory, not once per argument

    def __iter__(self) -> Iterator[Task]:
        overlapping_paths = _find_overlapping_paths([store_path.path for store_path in self.store_paths])
        seen_files: set[tuple[Store, str]] = set()
        for argument_path, store in self.store_paths:
            may_repeat = argument_path in overlapping_paths
            try:
                for path, directory in self._expand_argument(argument_path, store):
                    absolute_path = to_absolute_path(path)
                    if (store, absolute_path) not in seen_files:
                        yield Task(path, self._settings.resolve_options(absolute_path), directory, store)
                    if may_repeat or directory is None:
                        seen_files.add((store, absolute_path))
            except RemoteError as error:
                self.failures.append(FileReport(argument_path, "failed", reason=describe_error(error)))

    def _expand_argument(self, argument_path: Path, store: Store) -> Iterator[tuple[Path, Path | None]]:
        """Yield `Task.path` and `Task.search_directory` of each task for `argument_path`.

        The exclude patterns apply to a file argument only with the `force_exclude` option.
        """
        options = self._settings.defaults
        path_kind = store.get_path_kind(argument_path)
        directory = argument_path if path_kind == "directory" else None
        paths: Iterable[Path] = [argument_path]
        if directory:
            paths = _walk_directory(directory, store, self.failures)
        elif options.with_owners and path_kind == "file":
            paths = _expand_to_owners(argument_path, store)
        should_apply_excludes = directory is not None or options.force_exclude
        for path in paths:
            if should_apply_excludes and (pattern := self._settings.find_exclude_pattern(to_absolute_path(path))):
                if directory:
                    self.exclude_patterns.setdefault(directory, pattern)
                continue
            model_path = self._resolve_shard(path, store) if path_kind == "file" else path
            yield model_path, directory

    def _resolve_shard(self, path: Path, store: Store) -> Path:
        """Return the primary file of the model that has the shard `path`, or `path` if it is not a shard."""
        if not file_names.find_primary_files(path.parent, [path.name], store):
            return path
        return path.with_name(self._scan_primary_files(path.parent, store).get(path.name, path.name))


def _expand_to_owners(path: Path, store: Store) -> list[Path]:
    """Return the directory model that contains `path`, or else `path` and the models that may use it as a companion."""
    if owner_path := file_names.find_directory_owner(path, store):
        return [owner_path]
    if file_names.may_be_companion(path):
        return [path, *filter(file_names.may_be_model, file_names.list_related_files(path, store))]
    return [path]


def _find_overlapping_paths(paths: Sequence[Path]) -> set[Path]:
    """Return the `paths` that repeat, contain or are inside another. Only their files need deduplication."""
    if len(paths) < 2:
        return set()
    absolute_paths = {path: Path(to_absolute_path(path)) for path in paths}
    counts = Counter(absolute_paths[path] for path in paths)
    parents = {absolute_path.parent for absolute_path in counts}
    ancestors = {*(parent, *parent.parents) for parent in parents}
    containing_paths = ancestors.intersection(counts)

    def is_overlapping(absolute_path: Path) -> bool:
        if counts[absolute_path] > 1 or absolute_path in containing_paths:
            return True
        return bool(containing_paths) and not containing_paths.isdisjoint(absolute_path.parents)

    return {path for path, absolute_path in absolute_paths.items() if is_overlapping(absolute_path)}


def _walk_directory(directory: Path, store: Store, failures: list[FileReport]) -> Iterator[Path]:
    """Yield the files under `directory`, except the secondary files of a model. Append listing errors to `failures`."""
    try:
        entries = store.list_directory(directory)
        non_directory_names = [entry.path.name for entry in entries if entry.kind != "directory"]
        primary_files = file_names.find_primary_files(directory, non_directory_names, store)
    except (OSError, RemoteError) as error:
        # A store without listings can still be probed for the fixed file name of a directory model.
        model_path = directory if store.can_list else file_names.resolve_model_directory(directory, store)
        if model_path != directory:
            yield model_path
        else:
            failures.append(FileReport(directory, "failed", reason=describe_error(error)))
        return
    names = {entry.path.name for entry in entries}
    if hub_cache.SHARED_STORE_MARKER in names:
        return
    is_hub_cache = hub_cache.SNAPSHOTS in names
    secondary_names = file_names.get_directory_member_names(names)
    secondary_names.update(name for name, primary_name in primary_files.items() if name != primary_name)
    for entry in entries:
        if entry.path.name in secondary_names:
            continue
        if entry.kind == "directory":
            if _should_enter_directory(entry, is_hub_cache):
                yield from _walk_directory(entry.path, store, failures)
        elif not entry.path.name.startswith(_MACOS_METADATA_PREFIX) and _is_candidate(entry, store):
            yield entry.path


def _is_candidate(entry: DirectoryEntry, store: Store) -> bool:
    """Return whether `entry` is a regular file, or a dangling symlink or special file whose name indicates a model."""
    return entry.kind == "file" or bool(
        file_names.find_formats_by_suffix(entry.path) or file_names.find_required_format(entry.path, store)
    )


def _should_enter_directory(directory: DirectoryEntry, is_in_hub_cache: bool) -> bool:
    """Return False for a symlink, a hidden or package directory, or the blobs of a Hugging Face cache."""
    name = directory.path.name
    if is_in_hub_cache and name == hub_cache.BLOBS:  # blobs form complete models only through the snapshots' symlinks
        return False
    return not (directory.is_link or name.startswith(".") or name in _SKIPPED_DIRECTORY_NAMES)
