"""`--tracked`: verifies that the staged commit contains every file that its models require."""

import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path

from netclean.config.settings import SettingsResolver
from netclean.differ.model_pairs import find_nearby_models, to_git_path, try_load_model
from netclean.loader import file_names
from netclean.results import Diagnostic, FileReport, Report
from netclean.storage.git import GitRepository, TreeEntry, open_repository
from netclean.storage.git_store import GitStore
from netclean.storage.locator import StorePath, to_relative_path
from netclean.storage.store import LOCAL_STORE, Store
from netclean.util.text import format_remainder

_RULE_NAME = "missing-weight"
_UNTRACKED_ADVICE = "stage the file with `git add`, or with `git add -f` if git ignores it"
_DELETED_ADVICE = "restore the file with `git restore --staged --worktree`, or delete the model too"


def run_tracked(
    paths: Sequence[Path], settings: SettingsResolver, run_models: Callable[[list[Path]], Report]
) -> Report:
    """Return the report of `run_models`, with an error for each model that requires a file outside the commit.

    `run_models` receives `paths`, and the unchanged models whose companions the staged commit changes or deletes.
    """
    with open_repository(paths[0] if paths else Path()) as repository:
        commit = _StagedCommit(repository, settings)
        requested_paths = set(map(to_git_path, paths))
        dependents = [to_relative_path(path) for path in commit.find_dependents() if path not in requested_paths]
        report = run_models([*paths, *dependents])
        return report._replace(files=tuple(map(commit.add_missing_file_finding, report.files)))


class _StagedCommit:
    """The commit that git's index would create."""

    def __init__(self, repository: GitRepository, settings: SettingsResolver) -> None:
        self._repository = repository
        self._settings = settings
        self._head_tree = repository.resolve_tree("HEAD")
        self._staged_files = repository.list_staged_files()
        self._unstaged_paths = repository.find_unstaged_changes()
        self._staged_store = GitStore(repository, self._staged_files, self._unstaged_paths)
        self._changed_paths = repository.find_staged_changes(self._head_tree)
        self._deleted_paths = {path for path in self._changed_paths if not self._is_staged(path)}
        self._get_staged_primary_names = cache(self._find_staged_primary_names)

    @cached_property
    def _head_files(self) -> dict[str, TreeEntry]:
        return self._repository.list_tree_files(self._head_tree)

    @cached_property
    def _head_store(self) -> GitStore:
        return GitStore(self._repository, self._head_files, self._unstaged_paths | self._changed_paths, "HEAD")

    @cached_property
    def _store_without_deletions(self) -> GitStore:
        """The staged files, and HEAD's version of each deleted file."""
        files = self._head_files | self._staged_files
        return GitStore(self._repository, files, self._unstaged_paths | self._deleted_paths, "HEAD")

    def find_dependents(self) -> list[Path]:
        """Return the unchanged models that have a companion that the commit changes or deletes."""
        candidates = find_nearby_models(self._changed_paths, self._repository.root, self._staged_store, self._settings)
        store = self._store_without_deletions if self._deleted_paths else self._staged_store
        return [
            path
            for path in candidates
            if path not in self._changed_paths and self._find_companions(path, store) & self._changed_paths
        ]

    def add_missing_file_finding(self, report: FileReport) -> FileReport:
        """Return `report`, with a `missing-weight` error if its model requires a file that the commit omits.

        The error replaces that rule's warnings. The report of a model that is not in the commit is unchanged.
        """
        path = to_git_path(report.path)
        if report.status != "checked" or not self._contains_model(path):
            return report
        error = _build_diagnostic(
            path, self._find_untracked_files(path, report), "is not tracked by git", _UNTRACKED_ADVICE
        )
        is_reported = any(finding.rule == _RULE_NAME and finding.severity == "error" for finding in report.findings)
        if error is None and not is_reported and self._deleted_paths:
            error = _build_diagnostic(
                path, self._find_deleted_files(path), "is deleted by this commit", _DELETED_ADVICE
            )
        if error is None or not self._settings.resolve_options(str(path)).is_rule_enabled(_RULE_NAME, error.value):
            return report
        retained_findings = [
            finding for finding in report.findings if not (finding.rule == _RULE_NAME and finding.severity == "warning")
        ]
        return report._replace(findings=(*retained_findings, error))

    def _is_staged(self, path: Path) -> bool:
        return self._staged_store.get_path_kind(path) is not None

    def _is_versioned(self, path: Path) -> bool:
        """Return whether the commit contains `path`, or the pointer file that DVC commits in its place."""
        return self._is_staged(path) or self._is_staged(path.with_name(f"{path.name}.dvc"))

    def _contains_model(self, path: Path) -> bool:
        """Return whether the commit contains the model's primary file `path`, or any of its shards."""
        return self._is_staged(path) or path.name in self._get_staged_primary_names(path.parent)

    def _find_staged_primary_names(self, directory: Path) -> set[str]:
        """Return the primary file's name for each sharded model in `directory` that has a staged file."""
        primary_names = file_names.scan_primary_files(directory, LOCAL_STORE)
        return {primary_name for name, primary_name in primary_names.items() if self._is_staged(directory / name)}

    def _find_companions(self, model_path: Path, store: Store) -> set[Path]:
        """Return the companions that the model's reader opens in `store`, or none if the model cannot be read."""
        options = self._settings.resolve_options(str(model_path))
        model = try_load_model(StorePath(model_path, store), options).model
        return set(model.get_opened_companions()) if model else set()

    def _find_untracked_files(self, model_path: Path, report: FileReport) -> list[Path]:
        """Return the files in `report` that the commit omits. `model_path` is the report's path as git resolves it."""
        paths = {model_path}
        for companion in report.companions:
            relative_path = os.path.relpath(companion, report.path.parent)
            paths.add(Path(os.path.normpath(model_path.parent / relative_path)))
        return sorted(path for path in paths if not self._is_versioned(path))

    def _find_deleted_files(self, model_path: Path) -> list[Path]:
        """Return the model's companions that the commit deletes, or none if the model uses a new file instead."""
        deleted_companions = self._find_companions(model_path, self._store_without_deletions) & self._deleted_paths
        missing_paths = sorted(path for path in deleted_companions if not self._is_versioned(path))
        if not missing_paths:
            return []
        staged_companions = self._find_companions(model_path, self._staged_store)
        has_new_companion = not all(map(self._head_store.get_path_kind, staged_companions))
        return [] if has_new_companion else missing_paths


def _build_diagnostic(model_path: Path, missing_paths: Sequence[Path], reason: str, advice: str) -> Diagnostic | None:
    """Return the error for `missing_paths`, or None if there are none. `reason` is the message's predicate."""
    if not missing_paths:
        return None
    name = Path(os.path.relpath(missing_paths[0], model_path.parent)).as_posix()
    message = f'required file "{name}" {reason}{format_remainder(len(missing_paths) - 1, "file")}'
    return Diagnostic(_RULE_NAME, "error", message, name, advice=advice)
