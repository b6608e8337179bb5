"""Reproduce in memory what `netclean fix` does to the old version of a model."""

from netclean.errors import NetcleanError
from netclean.ir.model import Model
from netclean.loader import load
from netclean.storage.content import FileOverlay
lazy from netclean.cleaner.fix_loop import clean_model


def apply_safe_fixes(model: Model) -> Model | None:
    """Return a copy of `model` with its safe fixes applied, or None if it has none or they fail. Write no file."""
    source = model.source
    files = FileOverlay(source.files.store)
    files.originals.update(source.files.originals)
    options = source.options._replace(fix=True, prune=False, unsafe_fixes=False, read_weights=False)
    try:
        result = clean_model(load.read_model(source._replace(files=files, options=options)), dependents=None)
    except NetcleanError:  # `fix` would fail too, so it cannot have produced the new version
        return None
    return result.model if result.fixed else None
