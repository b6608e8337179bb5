"""Compare the models in two directories, paired by relative path."""

from pathlib import Path

from netclean.config.settings import SettingsResolver
from netclean.differ.model_pairs import diff_load_results, pair_model_paths, try_load_model
from netclean.errors import NetcleanError
from netclean.loader import discovery, file_names
from netclean.results import DiffReport, ModelChanges
from netclean.storage.locator import StorePath, to_absolute_path


def diff_directories(old: StorePath, new: StorePath, settings: SettingsResolver) -> DiffReport:
    """Return the changes in each model below `old` or `new`. The configuration of `new` applies to both.

    Raise NetcleanError if neither directory contains a model, or if one cannot be searched.
    """
    models: list[ModelChanges] = []
    visited_paths: set[Path] = set()  # includes companions, which are not compared separately
    for old_file, new_file in pair_model_paths(old, _find_models(old, settings), new, _find_models(new, settings)):
        absolute_path = to_absolute_path(new_file.path)
        if old_file.path in visited_paths or new_file.path in visited_paths or settings.is_excluded(absolute_path):
            continue
        options = settings.resolve_options(absolute_path)
        old_result = try_load_model(old_file, options)
        new_result = try_load_model(new_file, options)
        visited_paths |= old_result.file_paths | new_result.file_paths | {old_file.path, new_file.path}
        if model := diff_load_results(new_file.path.relative_to(new.path), old_result, new_result, str(old.path)):
            models.append(model)
    if not models:
        raise NetcleanError(f"no model found in {old.path} or {new.path}")
    models.sort(key=lambda model: model.path)
    is_single_model = len(models) == 1 and _is_model_directory(old) and _is_model_directory(new)
    return DiffReport(str(old.path), str(new.path), tuple(models), is_single_model)


def _is_model_directory(directory: StorePath) -> bool:
    """Return whether `directory` as a whole is one model, like a SavedModel."""
    return file_names.resolve_model_directory(directory.path, directory.store) != directory.path


def _find_models(directory: StorePath, settings: SettingsResolver) -> list[Path]:
    """Return the candidate model files below `directory`. Raise NetcleanError if the search fails anywhere."""
    finder = discovery.ModelFinder([directory], settings)
    paths = [task.path for task in finder]
    if failures := finder.failures:
        raise NetcleanError(f"{failures[0].path}: {failures[0].reason}")
    return paths
