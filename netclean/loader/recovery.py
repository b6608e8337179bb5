"""Detect and roll back the unfinished write of a killed run, before a model is read."""

from pathlib import Path

from netclean.formats import FORMATS
from netclean.storage import transaction


def recover_model(path: Path, weights_path: Path | None) -> bool:
    """Undo an unfinished write of the model at `path`, and delete its temporary files. Return whether it was undone."""
    results = [transaction.recover_model(primary_path, weights_path) for primary_path in _list_primary_paths(path)]
    return any(results)


def check_not_interrupted(path: Path, weights_path: Path | None) -> None:
    """Raise NetcleanError if an unfinished write left the model at `path` incomplete."""
    for primary_path in _list_primary_paths(path):
        transaction.check_not_interrupted(primary_path, weights_path)


def _list_primary_paths(path: Path) -> list[Path]:
    """Return each possible primary file of the killed run. The primary file changes when a fix creates an index."""
    candidates = {*format.list_primary_candidates(path) for format in FORMATS.values()}
    return sorted({path, *candidates})
