"""Protects files that the user did not choose one by one: those from a directory search or from `--skip-unknown`."""

import os
import stat
from pathlib import Path

from netclean.ir.model import Model
from netclean.loader import file_names
lazy from netclean.cleaner import output_files


def find_write_restriction(model: Model) -> str | None:
    """Return why the pending fixes of `model` must not be written in place, or None if they may be."""
    source = model.source
    if not (source.options.skip_unknown and source.files.patched and output_files.is_in_place(source)):
        return None
    if not file_names.may_be_model(source.path):
        return f"{source.path.name} does not have the suffix of a model"
    for path in [source.path, *source.files.patched, output_files.find_stale_fingerprint(model)]:
        if path is not None and _is_read_only(path):
            return f"{path.name} is read-only"
    return None


def _is_read_only(path: Path) -> bool:
    if not path.is_file(follow_symlinks=False):
        return False
    # `os.access` is always true for root, and the mode bits say nothing about another user's file.
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))
