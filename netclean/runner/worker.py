"""The functions that a worker runs on a task or a batch of tasks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import repeat
from pathlib import Path
lazy from concurrent.futures import ThreadPoolExecutor

from netclean.loader.dependents import DependentIndex
from netclean.loader.discovery import Task
from netclean.results import FileReport
from netclean.runner import check_file
from netclean.runner.batching import may_write_files
from netclean.storage.urls import is_url
from netclean.util import gc_control
from netclean.util.interrupts import allow_interrupts, defer_interrupts
lazy from netclean.storage.remote.client import get_connection_count


def run_task(task: Task, dependents: DependentIndex, progress: Callable[[float], None] | None = None) -> FileReport:
    """Check or fix the file of `task`, and return its report. A non-model from a directory search is skipped."""
    gc_control.collect_pending_garbage()
    options = task.options._replace(skip_unknown=True) if task.search_directory else task.options
    return check_file.process_file(task.path, options, dependents, progress, task.store)


def run_batch(dependents: DependentIndex, tasks: Sequence[Task]) -> list[FileReport]:
    """Return a report for each task or, after an interrupt, for the leading tasks that were completed."""
    if len(tasks) > 1 and all(task.store.is_remote for task in tasks):
        with ThreadPoolExecutor(get_connection_count()) as threads:
            return list(threads.map(run_task, tasks, repeat(dependents)))
    return list(_iter_reports(dependents, tasks))


def iter_report_chunks(dependents: DependentIndex, tasks: Sequence[Task]) -> Iterator[list[FileReport]]:
    """Yield the reports of `run_batch`: one at a time if files may be written, and otherwise all together."""
    if any(may_write_files(task.options) for task in tasks):
        yield from ([report] for report in _iter_reports(dependents, tasks))
    else:
        yield run_batch(dependents, tasks)


def _iter_reports(dependents: DependentIndex, tasks: Sequence[Task]) -> Iterator[FileReport]:
    """Run `tasks` in order and yield their reports. On an interrupt, stop without raising."""
    with suppress(KeyboardInterrupt), defer_interrupts():
        for task in tasks:
            with allow_interrupts():
                report = run_task(task, dependents)
            yield report


def run_batch_in_directory(directory: Path, dependents: DependentIndex, tasks: Sequence[Task]) -> list[FileReport]:
    """Return the reports of `tasks`, whose paths are relative to `directory` and not to the working directory."""
    reports = run_batch(dependents, [_make_paths_absolute(task, directory) for task in tasks])
    return [_restore_paths(report, task, directory) for task, report in zip(tasks, reports, strict=False)]


def _make_paths_absolute(task: Task, directory: Path) -> Task:
    def make_absolute(path: Path) -> Path:
        return path if is_url(path) else directory / path

    weights = task.options.weights and make_absolute(task.options.weights)
    output = task.options.output and make_absolute(task.options.output)
    return task._replace(path=make_absolute(task.path), options=task.options._replace(weights=weights, output=output))


def _restore_paths(report: FileReport, task: Task, directory: Path) -> FileReport:
    """Return `report` with the path of `task`. If that is relative, make other paths relative to `directory`."""

    def restore_path(path: Path) -> Path:
        if task.path.is_absolute() or not path.is_relative_to(directory):
            return path
        return path.relative_to(directory)

    findings = (finding._replace(file=finding.file and restore_path(finding.file)) for finding in report.findings)
    return report._replace(
        path=task.path,
        findings=tuple(findings),
        written=tuple(map(restore_path, report.written)),
        companions=tuple(map(restore_path, report.companions)),
    )
