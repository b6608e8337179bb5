"""Find and open a model's companion files without leaving the model's directory."""

import ntpath
import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from netclean.errors import NetcleanError, describe_error
from netclean.ir.model import Model, ModelSource
from netclean.storage.content import Content, FileOverlay
from netclean.storage.lfs import is_pointer
from netclean.storage.store import Store
lazy from netclean.storage.hub_cache import is_snapshot_blob

POINTER_MESSAGE = "the file is a Git LFS pointer; run `git lfs pull`"
OUTSIDE_LINK_REASON = "resolves through a symlink to a path outside the model's directory"


def find_sibling_file(store: Store, path: Path, names: Iterable[str]) -> Path | None:
    """Return the path of the first of `names` that is another file in the directory of `path`, or None.

    Common upper-case and lower-case variants of each name are also tried.
    """
    for name in names:
        stem, suffix = os.path.splitext(name)
        for case_variant in dict.fromkeys((name, stem + suffix.upper(), name.lower(), name.upper())):
            candidate = path.with_name(case_variant)
            if store.get_path_kind(candidate) != "file":
                continue
            sibling = store.resolve_name_case(candidate)
            if sibling != path:
                return sibling
    return None


def is_outside_directory(store: Store, model_path: Path, companion_path: Path) -> bool:
    """Return whether `companion_path` resolves outside the directory of `model_path`.

    Return False if the model is a symlink in a Hugging Face cache and the companion resolves to a blob of that cache.
    """
    directory = store.resolve_path(model_path.parent)
    target = store.resolve_path(companion_path)
    if target.is_relative_to(directory):
        return False
    return not (store.is_link(model_path) and is_snapshot_blob(store, directory, target))


def check_companion_access(model: Model, path: Path) -> bool:
    """Return whether the companion at `path` may be opened, and add a note to `model` if not."""
    if not _is_forbidden(model.source, path):
        return True
    add_unchecked_link_note(model, path)
    return False


def add_unchecked_link_note(model: Model, path: Path) -> None:
    """Add a note to `model` that the companion at `path` is not checked, because it links outside the directory."""
    model.notes.append(f"companion file not checked: {_format_relative_path(model, path)} {OUTSIDE_LINK_REASON}")


def _format_relative_path(model: Model, path: Path) -> str:
    """Return `path` with forward slashes, relative to the model's directory if it is below that directory."""
    directory = model.source.path.parent
    return (path.relative_to(directory) if path.is_relative_to(directory) else path).as_posix()


def _is_forbidden(source: ModelSource, path: Path) -> bool:
    """Return whether `path` is an outside file that the user did not name. A dangling symlink is a missing file."""
    weights_path = source.options.weights
    if path == weights_path:
        return False
    store = source.files.store
    anchor_path = path if weights_path == path.parent else source.path  # --weights may name a directory of files
    return is_outside_directory(store, anchor_path, path) and store.get_path_kind(path) is not None


def require_copyable_companions(model: Model) -> None:
    """Raise NetcleanError if a companion is outside the model's directory: a copy may neither include nor omit it."""
    for path in model.companions:
        if _is_forbidden(model.source, path):
            raise NetcleanError(f"{_format_relative_path(model, path)} {OUTSIDE_LINK_REASON}")


def map_companions_by_name(model: Model, output_path: Path) -> dict[Path, Path]:
    """Return the path of each companion for a copy of `model` at `output_path`, with the same relative name.

    Raise NetcleanError if a companion is outside the model's directory.
    """
    require_copyable_companions(model)
    return {path: output_path.parent / path.relative_to(model.source.path.parent) for path in model.companions}


def is_contained_path(name: str) -> bool:
    """Return whether the relative path `name` stays below its base directory, with either path separator."""
    if not name or "\0" in name:
        return False
    if Path(name).anchor or PureWindowsPath(name).root:
        return False
    normalized_paths = (PurePosixPath(posixpath.normpath(name)), PureWindowsPath(ntpath.normpath(name)))
    return all(".." not in path.parts for path in normalized_paths)


def describe_missing_file(files: FileOverlay, path: Path) -> str | None:
    """Return why the data of `path` is unavailable, as a phrase to append to its name, or None if it is available."""
    if path not in files:
        return "does not exist"
    return "is a Git LFS pointer (run `git lfs pull`)" if is_pointer(files[path]) else None


@contextmanager
def open_companion(source: ModelSource, path: Path) -> Iterator[Content]:
    """Yield the content of the companion at `path`. Raise NetcleanError if it is unreadable or a Git LFS pointer.

    A NetcleanError or OSError, including one from the `with` block, is raised as a NetcleanError that starts with the
    file name.
    """
    try:
        if is_pointer(source.files[path]):
            raise NetcleanError(POINTER_MESSAGE)
        yield source.files[path]
    except (NetcleanError, OSError) as error:
        raise NetcleanError(f"{path.name}: {describe_error(error)}") from None


def build_shard_pattern(digit_count: str = "1,9") -> str:
    """Return a regular expression for the "N-of-M" in a shard's name. `digit_count` is a repetition such as "5"."""
    digits = f"[0-9]{{{digit_count}}}"
    return f"(?P<index>{digits})-of-(?P<count>{digits})"
