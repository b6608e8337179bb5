"""Divides a run's tasks into batches, without separating tasks that must run on one worker."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from pathlib import Path

from netclean.loader import file_names
from netclean.loader.discovery import Task
from netclean.options import Options
from netclean.storage.store import LOCAL_STORE

type Batch = dict[int, Task]  # keyed by each task's index in the run


def may_write_files(options: Options) -> bool:
    return options.fix and not options.dry_run


def may_delete_weights(options: Options) -> bool:
    return options.prune or options.unsafe_fixes


def group_tasks(tasks: Batch, options: Options) -> list[Batch]:
    """
    Return the groups of tasks that may run concurrently. Within a group, tasks run in order on one worker.

    A fix groups the files that may share a companion. Deleting a weight from a companion requires a scan of the whole
    directory for other models that use it, so such a directory is one group: it is scanned once, and no other worker
    writes to it during the scan.
    """
    has_weights_file = cache(_has_weights_file)

    def get_group_key(index: int, task: Task) -> Hashable:
        if not options.fix:
            return index
        file_group = file_names.get_file_group(task.path)
        if may_delete_weights(options) and not task.store.is_remote and has_weights_file(file_group[0]):
            return file_group[0]
        return file_group

    groups: dict[Hashable, Batch] = defaultdict(dict)
    for index, task in tasks.items():
        groups[get_group_key(index, task)][index] = task
    return list(groups.values())


def _has_weights_file(directory: str) -> bool:
    try:
        return any(file_names.may_be_companion(entry.path) for entry in LOCAL_STORE.list_directory(Path(directory)))
    except OSError, ValueError:
        return False


def iter_batches(groups: Iterable[Batch], batch_size: int) -> Iterator[Batch]:
    """Merge consecutive groups until each batch but the last has at least `batch_size` tasks."""
    batch: Batch = {}
    for group in groups:
        batch.update(group)
        if len(batch) >= batch_size:
            yield batch
            batch = {}
    if batch:
        yield batch
