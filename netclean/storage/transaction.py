"""Replace several files as one transaction, and recover from a transaction that was interrupted."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
lazy from shutil import copy2

from netclean.errors import NetcleanError
from netclean.storage.journal import Journal, get_journal_path, open_journal, read_temporary_paths
from netclean.storage.os_compat import get_change_time_ns, lock_directory, replace_file, sync_directory

SUFFIX = ".netclean-old"


class Transaction:
    """
    The exclusive right to write the model whose main file is `main_path`.

    Old and new files are never in place together: the companions are moved to backups before the main file changes,
    and the new ones are renamed into place after it. The commit is unfinished while the main file's backup exists.
    """

    def __init__(self, main_path: Path, journal: Journal) -> None:
        self._main_path = main_path
        self._main_backup = _get_backup_path(main_path, main_path)
        self.journal = journal

    def commit_files(self, staged: Mapping[Path, Path], companions: Collection[Path]) -> None:
        """Rename each temporary file in `staged` over its target, and delete the `companions` that are not staged.

        `staged` maps each target to its temporary file. On an error, restore the old files and re-raise.
        """
        main_path = self._main_path
        if not companions:
            replace_file(staged[main_path], main_path)
            return
        backups = {path: _get_backup_path(path, main_path) for path in companions if path.exists()}
        # A created file has no backup that would show an unfinished commit, so it comes after the replaced files.
        created = [path for path in companions if path in staged and path not in backups]
        if main_path.exists():
            rename_order = [main_path, *(path for path in backups if path in staged), *created]
        else:
            rename_order = [*(path for path in companions if path in staged), main_path]
            created.append(main_path)
        for companion in companions:
            _get_backup_path(companion, main_path).unlink(missing_ok=True)
        try:
            if main_path not in created:
                self._link_or_copy(main_path, self._main_backup)
            for path, backup in backups.items():
                replace_file(path, backup)
            sync_directory(main_path.parent)
            for path in rename_order:
                replace_file(staged[path], path)
            sync_directory(main_path.parent)
            self._main_backup.unlink(missing_ok=True)
        except BaseException:
            with suppress(OSError):  # the backups remain, and the next run retries
                if main_path in created or self._main_backup.exists():
                    _delete_files(reversed(created))
                    self._roll_back({path: backup for path, backup in backups.items() if backup.exists()})
            raise
        with suppress(OSError):
            _delete_files(backups.values())

    def recover_files(self, weights_path: Path | None) -> bool:
        """Undo an unfinished commit, and delete a killed run's files. Return whether the old model was restored."""
        main_path = self._main_path
        if not self.journal.temporary_paths and not self._main_backup.exists():
            return False
        with lock_directory(main_path.parent):
            directories = _find_directories(main_path, weights_path, self.journal.temporary_paths)
            backups = _find_backups(main_path, directories)
            needs_rollback = _needs_rollback(main_path, backups)
            if needs_rollback:
                self._roll_back(backups)
            else:
                _delete_files([self._main_backup, *backups.values()])
        _delete_files(path for path in self.journal.temporary_paths if path.parent in directories)
        self.journal.clear_entries()
        return needs_rollback

    def delete_temporary_files(self) -> None:
        """Delete the temporary files, and clear the journal unless a later run needs it to find the backups."""
        _delete_files(self.journal.temporary_paths)
        if not self._main_backup.exists():
            self.journal.clear_entries()

    def _roll_back(self, backups: Mapping[Path, Path]) -> None:
        """Restore the primary file, and each companion from `backups`, which maps its path to its backup."""
        _delete_files(backups.keys())
        if self._main_backup.exists():
            self._link_or_copy(self._main_backup, self._main_path)
        for path, backup in backups.items():
            replace_file(backup, path)
        self._main_backup.unlink(missing_ok=True)

    def _link_or_copy(self, source: Path, target: Path) -> None:
        """Atomically replace `target` by a hard link to `source`, or by a copy of it."""
        temporary_path = self.journal.create_temporary_path(target)
        try:
            os.link(source, temporary_path)
        except OSError:  # the file system has no hard links
            copy2(source, temporary_path)
        replace_file(temporary_path, target)


@contextmanager
def open_transaction(main_path: Path) -> Iterator[Transaction]:
    """Lock a model for writing, after recovering from any killed run. The temporary files are deleted on exit."""
    with open_journal(main_path) as journal:
        transaction = Transaction(main_path, journal)
        transaction.recover_files(weights_path=None)
        try:
            yield transaction
        finally:
            with suppress(OSError):  # the journal remains, and the next run retries
                transaction.delete_temporary_files()


def recover_model(main_path: Path, weights_path: Path | None) -> bool:
    """Recover from a run that was killed while writing `main_path`. Return whether the old model was restored."""
    if not _has_main_backup(main_path) and not os.path.exists(get_journal_path(main_path)):
        return False
    with open_journal(main_path) as journal:
        return Transaction(main_path, journal).recover_files(weights_path)


def check_not_interrupted(main_path: Path, weights_path: Path | None) -> None:
    """Raise NetcleanError if a killed run left the model without a companion. Write nothing."""
    if not _has_main_backup(main_path):
        return
    with lock_directory(main_path.parent):
        if not _has_main_backup(main_path):  # a live run has finished its commit
            return
        directories = _find_directories(main_path, weights_path, read_temporary_paths(main_path))
        if _needs_rollback(main_path, _find_backups(main_path, directories)):
            raise NetcleanError(
                "an earlier fix of this model was interrupted; run `netclean fix` to restore the backup"
            )


def discard_backups(main_path: Path, companions: Iterable[Path]) -> None:
    """Delete the backups of `companions` that remain after a finished commit, if no journal refers to them."""
    backups = [_get_backup_path(companion, main_path) for companion in companions if companion != main_path]
    if any(map(os.path.exists, backups)):
        with lock_directory(main_path.parent), suppress(OSError):
            if not _has_main_backup(main_path):
                _delete_files(backups)


def _get_backup_path(path: Path, main_path: Path) -> Path:
    return path.with_name(main_path.name + SUFFIX if path == main_path else f"{path.name}.{main_path.name}{SUFFIX}")


def _has_main_backup(main_path: Path) -> bool:
    return os.path.exists(f"{main_path}{SUFFIX}")


def _find_directories(main_path: Path, weights_path: Path | None, temporary_paths: Iterable[Path]) -> set[Path]:
    """Return the directories that a killed run wrote to, at or below those of `main_path` and `weights_path`.

    Raise NetcleanError if an unfinished commit has one of `temporary_paths` elsewhere.
    """
    directories = {main_path.parent, (weights_path or main_path).parent}
    roots = [directory.resolve() for directory in directories]
    for directory in {path.parent for path in temporary_paths}:
        if any(map(directory.resolve().is_relative_to, roots)):
            directories.add(directory)
        elif _has_main_backup(main_path):
            raise NetcleanError(
                f"an earlier fix was interrupted while replacing the weights in {directory}; "
                "run `netclean fix` with the same --weights to restore the backup"
            )
    return set(filter(Path.is_dir, directories))


def _find_backups(main_path: Path, directories: Iterable[Path]) -> dict[Path, Path]:
    """Return the backup of each companion that was moved, by the companion's path."""
    suffix = f".{main_path.name}{SUFFIX}"
    unique_directories = {directory.resolve() for directory in directories}
    backups = [path for directory in unique_directories for path in directory.iterdir() if path.name.endswith(suffix)]
    return {backup.with_name(backup.name.removesuffix(suffix)): backup for backup in backups}


def _needs_rollback(main_path: Path, backups: Mapping[Path, Path]) -> bool:
    """Return whether the primary file has a backup, and a companion in `backups` is missing.

    If none is missing, the model is complete: the old, the new or a later export. Raise NetcleanError if a rollback
    would overwrite a primary file that is newer than its backup.
    """
    if not _has_main_backup(main_path) or all(map(Path.exists, backups)):
        return False
    backup_time_ns = get_change_time_ns(_get_backup_path(main_path, main_path))
    if main_path.exists() and main_path.stat().st_mtime_ns > backup_time_ns:
        raise NetcleanError(f"the model changed after an interrupted fix; restore or delete the *{SUFFIX} files")
    return True


def _delete_files(paths: Iterable[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
