"""Write a model's files so that a failure at any step leaves either the old model or the new one."""

import os
from collections.abc import Mapping
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.storage.content import Content, FileOverlay
from netclean.storage.os_compat import allow_replacement, lock_directory, sync_directory
from netclean.storage.staging import stage_file
from netclean.storage.transaction import open_transaction
from netclean.util.interrupts import allow_interrupts, defer_interrupts


def write_files(
    contents: Mapping[Path, Content | None], main_path: Path, files: FileOverlay, modes: Mapping[Path, int]
) -> None:
    """Write `contents`, in which None deletes a file, as one transaction on the model at `main_path`.

    Raise an error if one of the originals in `files` has changed, or if a destination is not a regular file. A file
    without an entry in `modes` keeps its mode, or gets the default mode if it is new.
    """
    for target in contents:
        if target.is_symlink():
            raise NetcleanError(
                f"{target.name} is a symlink to {os.readlink(target)}, which may be in a cache; "
                "fix the symlink's target, or write a copy with --output"
            )
        if target.exists() and not target.is_file():
            raise NetcleanError(f"{target} is not a regular file")
    directory = main_path.parent
    try:
        # Only staging is interruptible. Later, the caller must first record that the files were written.
        with defer_interrupts(), open_transaction(main_path) as transaction:
            new_contents = {target: content for target, content in contents.items() if content is not None}
            temporary_paths = {target: transaction.journal.create_temporary_path(target) for target in new_contents}
            with allow_interrupts():
                for target, content in new_contents.items():
                    stage_file(content, temporary_paths[target], target, modes.get(target))
            with lock_directory(directory), allow_replacement(contents):
                for file in files.originals.values():
                    file.ensure_unchanged()
                transaction.commit_files(temporary_paths, [target for target in contents if target != main_path])
            for target_directory in {target.parent for target in temporary_paths}:
                sync_directory(target_directory)
    except OSError as error:
        raise NetcleanError(f"cannot write to {directory}: {error.strerror or error}; no file was changed") from None
