"""Compare the models of a git revision with those of the working tree or the index."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path

from netclean.config.settings import SettingsResolver
from netclean.differ.model_pairs import (
    LoadResult,
    diff_load_results,
    find_nearby_models,
    has_model_name,
    pair_model_paths,
    to_git_path,
    try_load_model,
)
from netclean.errors import UsageError
from netclean.loader import file_names
from netclean.results import DiffReport, ModelChanges
from netclean.storage.content import FileOverlay
from netclean.storage.git import GitRepository, open_repository
from netclean.storage.git_store import GitStore, MissingLfsObjectError
from netclean.storage.lfs import is_pointer
from netclean.storage.locator import StorePath, to_relative_path
from netclean.storage.sparse_checkout import open_working_tree
from netclean.storage.store import Store


def diff_revisions(base: str, paths: Sequence[Path], settings: SettingsResolver, staged: bool) -> DiffReport:
    """Return the models that changed since the revision `base`: in the index if `staged`, else in the working tree.

    Only the models with a file at or below one of `paths` are compared. Empty `paths` select the whole repository.
    """
    with open_repository(paths[0] if paths else Path()) as repository:
        base_tree = repository.resolve_tree(base)
        changed_paths = repository.find_staged_changes(base_tree)
        unstaged_paths = repository.find_unstaged_changes()
        old_store = GitStore(repository, repository.list_tree_files(base_tree), changed_paths | unstaged_paths, base)
        new_store: Store
        if staged:
            new_store = GitStore(repository, repository.list_staged_files(), unstaged_paths)
        else:
            new_store = open_working_tree(repository)
            changed_paths |= unstaged_paths | repository.find_untracked_files()
        scope = {_resolve_scope_path(repository, path, (old_store, new_store)) for path in paths} or {repository.root}
        differ = _RevisionDiffer(old_store, new_store, changed_paths, settings, base)
        models = sorted(differ.iter_changed_models(repository.root, scope), key=lambda model: model.path)
        return DiffReport(base, "the index" if staged else "the working tree", tuple(models))


def _resolve_scope_path(repository: GitRepository, path: Path, stores: Collection[Store]) -> Path:
    """Return `path` as git knows it. Raise UsageError if it is outside `repository`, or in none of `stores`."""
    git_path = to_git_path(path)
    if not git_path.is_relative_to(repository.root):
        raise UsageError(f"{path} is outside the repository {repository.root}")
    if not any(store.get_path_kind(git_path) for store in stores):
        raise UsageError(f"{path}: no such file or directory in either revision")
    return git_path


class _RevisionDiffer:
    """Compares the models of two stores. `changed_paths` are the files that git reports as different between them."""

    def __init__(
        self, old_store: Store, new_store: Store, changed_paths: set[Path], settings: SettingsResolver, base: str
    ) -> None:
        self._old_store = old_store
        self._new_store = new_store
        self._changed_paths = changed_paths
        self._settings = settings
        self._base = base
        self._directories_with_deletions = {
            *path.parents for path in changed_paths if new_store.get_path_kind(path) is None
        }
        self._has_unfetched_change = cache(self._has_unfetched_change_uncached)

    def iter_changed_models(self, root: Path, scope: set[Path]) -> Iterator[ModelChanges]:
        """Yield the result for each model below `root` that has a changed file, and a file in or below `scope`."""

        def is_in_scope(path: Path) -> bool:
            return path in scope or not scope.isdisjoint(path.parents)

        changed_in_scope = set(filter(is_in_scope, self._changed_paths))
        ancestor_directories = {*path.parents for path in changed_in_scope}
        requested_files = {path for path in scope if self._new_store.get_path_kind(path) == "file"}
        visited_paths: set[Path] = set()  # includes companions, which are not compared separately
        for old_file, new_file in self._find_model_pairs(changed_in_scope | requested_files, root):
            path = new_file.path
            if path in visited_paths or not (is_in_scope(path) or path.parent in ancestor_directories):
                continue
            old, new = self._load_pair(old_file, new_file)
            file_paths = old.file_paths | new.file_paths | {old_file.path, path}
            visited_paths |= file_paths
            if not any(map(is_in_scope, file_paths)) or not self._may_have_changed(path, old, new, file_paths):
                continue
            if model := diff_load_results(to_relative_path(path), old, new, self._base):
                yield model

    def _find_model_pairs(self, paths: set[Path], root: Path) -> list[tuple[StorePath, StorePath]]:
        """Return the old and the new location of each model that may consist of any of `paths`."""
        deleted_paths = {path for path in paths if self._new_store.get_path_kind(path) is None}
        old_models = find_nearby_models(deleted_paths, root, self._old_store, self._settings)
        new_models = find_nearby_models(paths, root, self._new_store, self._settings)
        return pair_model_paths(
            StorePath(root, self._old_store), old_models, StorePath(root, self._new_store), new_models
        )

    def _load_pair(self, old_file: StorePath, new_file: StorePath) -> tuple[LoadResult, LoadResult]:
        """Load the old and the new version of a model. The old result is empty if the versions cannot differ."""
        options = self._settings.resolve_options(str(new_file.path))
        new = try_load_model(new_file, options)
        if _is_unfetched_non_model(new, new_file):
            return LoadResult(), LoadResult()
        if new.model:
            has_deleted_sibling = new_file.path.parent in self._directories_with_deletions
            may_differ = has_deleted_sibling or self._has_changed_file(new.file_paths)
        else:
            may_differ = bool(new.error) or (new_file.path in self._changed_paths and has_model_name(old_file.path))
        old = try_load_model(old_file, options, new, self._changed_paths) if may_differ else LoadResult()
        if not new.model and _is_unfetched_non_model(old, old_file):
            return LoadResult(), new
        return old, new

    def _has_changed_file(self, paths: Collection[Path]) -> bool:
        """Return whether any of `paths` has changed, or is a link to a changed file."""
        return any(
            path in self._changed_paths or self._new_store.resolve_path(path) in self._changed_paths for path in paths
        )

    def _may_have_changed(self, model_path: Path, old: LoadResult, new: LoadResult, file_paths: set[Path]) -> bool:
        """Return whether the model at `model_path`, whose known files are `file_paths`, may have a changed file.

        The companions of an unreadable model are unknown. They are assumed to include the changed files with a related
        name, and the changed files below its directory whose Git LFS objects have not been fetched.
        """
        if self._has_changed_file(file_paths):
            return True
        if not (new.error or old.error):
            return False
        if file_names.get_file_group(model_path) in self._changed_file_groups:
            return True
        return self._has_unfetched_change(model_path.parent)

    @cached_property
    def _changed_file_groups(self) -> set[tuple[str, ...]]:
        return set(map(file_names.get_file_group, self._changed_paths))

    @cached_property
    def _changed_paths_by_ancestor(self) -> dict[Path, list[Path]]:
        paths_by_ancestor = defaultdict(list)
        for path in self._changed_paths:
            for directory in path.parents:
                paths_by_ancestor[directory].append(path)
        return paths_by_ancestor

    def _has_unfetched_change_uncached(self, directory: Path) -> bool:
        """Return whether a changed file below `directory` is a Git LFS pointer whose object is unavailable."""
        return any(map(self._is_unfetched, self._changed_paths_by_ancestor[directory]))

    def _is_unfetched(self, path: Path) -> bool:
        """Return whether the new store has only a Git LFS pointer for `path`."""
        try:
            return self._new_store.get_path_kind(path) == "file" and is_pointer(FileOverlay(self._new_store)[path])
        except MissingLfsObjectError:
            return True


def _is_unfetched_non_model(result: LoadResult, location: StorePath) -> bool:
    """Return whether the file's Git LFS object is missing, and its name alone does not identify it as a model."""
    return isinstance(result.error, MissingLfsObjectError) and not file_names.is_model_pointer(
        location.path, location.store
    )
