"""Find the model that a directory argument of a one-model command refers to."""

from pathlib import Path

from netclean.errors import NetcleanError, NotAModelError
from netclean.loader import file_names, load
from netclean.options import Options
from netclean.storage.content import FileOverlay
from netclean.storage.store import Store
from netclean.util.text import format_list


def find_single_model(directory: Path, store: Store) -> Path:
    """Return the only model directly in `directory`, ignoring companions. Raise NetcleanError for none or several."""
    paths = sorted(entry.path for entry in store.list_directory(directory) if entry.kind != "directory")
    model_paths = [path for path in paths if _is_primary_file(path, store)]
    if len(model_paths) != 1:
        model_names = format_list([path.name for path in model_paths], max_items=4) if model_paths else "none"
        raise NetcleanError(f"expected one model in the directory, but found {model_names}; specify a model file")
    return model_paths[0]


def _is_primary_file(path: Path, store: Store) -> bool:
    """Return whether `path` is named like a model, not like a companion, and contains a valid or corrupt model."""
    if not file_names.may_be_model(path) or file_names.may_be_companion(path):
        return False
    try:
        load.identify_source(path, FileOverlay(store), Options())
    except NotAModelError:
        return False
    except NetcleanError:  # a corrupt model counts; loading reports the error
        return True
    return True
