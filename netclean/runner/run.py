"""Turns a run's paths into a report for each file, in a stable order."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
lazy from concurrent.futures import Executor

from netclean.config.settings import SettingsResolver
from netclean.errors import NetcleanError, UsageError
from netclean.loader import file_names
from netclean.loader.discovery import ModelFinder, Task
from netclean.options import Options
from netclean.results import Diagnostic, FileReport, Report, RunFailedError, RunInterrupted
from netclean.runner.batching import may_write_files
from netclean.runner.worker_pool import Progress, TaskResult, WorkerPool
from netclean.storage.locator import StorePath, to_absolute_path
from netclean.storage.urls import is_url
from netclean.util.interrupts import defer_interrupts
lazy from netclean.runner.baseline import Baseline

_MAX_BUFFERED_REPORTS = 1000  # held after a report whose companion has not been reported yet


class Runner:
    """A stream of reports. No model is read until `files` is iterated, and a yielded report is not retained."""

    def __init__(
        self,
        paths: Sequence[StorePath],
        settings: SettingsResolver,
        progress: Progress | None,
        executor: Executor | None,
    ) -> None:
        options = settings.defaults
        _validate_paths(paths, options)
        self._paths = paths
        self._may_write_files = may_write_files(options)
        self._finder = ModelFinder(paths, settings)
        self._updates_baselines = options.update_baseline
        self._baselines: dict[Path, Baseline] = {}
        self._load_baseline(options)
        tasks: Iterable[Task] = self._iter_tasks()
        if options.weights and options.prune:
            tasks = list(tasks)
            if len(tasks) > 1:
                raise UsageError(f"--prune with --weights requires exactly one model; got {len(tasks)} files")
        self.unchecked: list[Path] = []  # as in `Report`; complete once `files` is exhausted
        self.files = self._iter_reports(WorkerPool(options, progress, executor).map_ordered(tasks))

    def collect_report(self) -> Report:
        """Run every task, and return the report.

        On an interrupt, raise RunInterrupted with the completed reports. If a NetcleanError ends a run that may have
        written files, raise RunFailedError with them.
        """
        reports: list[FileReport] = []
        try:
            with defer_interrupts():
                reports.extend(self.files)
        except KeyboardInterrupt:
            raise RunInterrupted(Report(tuple(reports), tuple(self.unchecked))) from None
        except NetcleanError as error:
            if not (reports and self._may_write_files):
                raise
            raise RunFailedError(str(error), Report(tuple(reports), tuple(self.unchecked))) from error
        return Report(tuple(reports), tuple(self.unchecked))

    def _iter_tasks(self) -> Iterator[Task]:
        """Yield each task after loading its baseline, so that an invalid file stops a fix before any write."""
        for task in self._finder:
            self._load_baseline(task.options)
            yield task

    def _load_baseline(self, options: Options) -> None:
        if options.baseline and options.baseline not in self._baselines:
            self._baselines[options.baseline] = Baseline(options.baseline, may_create=options.update_baseline)

    def _apply_baseline(self, report: FileReport, options: Options) -> FileReport:
        """Return `report` without the findings in its baseline, if any. With `update_baseline`, record them first."""
        if not options.baseline:
            return report
        baseline = self._baselines[options.baseline]
        if options.update_baseline:
            baseline.record_findings(report, options)
        return baseline.hide_findings(report)

    def _save_baselines(self) -> None:
        if not self._baselines:
            raise UsageError('--update-baseline requires --baseline FILE or the configuration key "baseline"')
        for baseline in self._baselines.values():
            baseline.remove_deleted_models([user_path.path for user_path in self._paths])
            baseline.save_file()

    def _iter_reports(self, results: Iterable[TaskResult]) -> Iterator[FileReport]:
        """Yield the reports of `results`, then a failure for each directory that is unlistable or has no model.

        With the `update_baseline` option, save the baseline files at the end.
        """
        empty_paths = {Path(to_absolute_path(user_path.path)): user_path for user_path in reversed(self._paths)}
        yield from _deduplicate_findings(self._filter_reports(_track_empty_paths(empty_paths, results)))
        yield from self._finder.failures
        failed_paths = {failure.path for failure in self._finder.failures}
        for path, store in reversed(empty_paths.values()):
            if path not in failed_paths and store.get_path_kind(path) == "directory":
                pattern = self._finder.exclude_patterns.get(path)
                exclusion = f'; the exclude pattern "{pattern}" matches files in it' if pattern else ""
                yield FileReport(path, "failed", reason=f"no model found in the directory{exclusion}")
        if self._updates_baselines:
            self._save_baselines()

    def _filter_reports(self, results: Iterable[TaskResult]) -> Iterator[FileReport]:
        """Yield the reports of `results` with their baselines applied.

        Omit a skipped file that a directory search found, unless it is named like a model. Add it to `self.unchecked`
        if it is named like a model of an unsupported format.
        """
        for task, report in results:
            if (
                report.status != "skipped"
                or task.search_directory is None
                or file_names.find_formats_by_suffix(task.path)
            ):
                yield self._apply_baseline(report, task.options)
            if report.status == "skipped" and task.search_directory and file_names.has_unsupported_format(task.path):
                self.unchecked.append(task.path)


def _validate_paths(paths: Sequence[StorePath], options: Options) -> None:
    """Raise UsageError if `options` conflict with each other, or with the number or the kind of `paths`."""
    urls = [path for path, store in paths if store.is_remote]
    if options.output and (len(paths) != 1 or paths[0].store.get_path_kind(paths[0].path) == "directory"):
        actual = f"the directory {paths[0].path}" if len(paths) == 1 else f"{len(paths)} paths"
        raise UsageError(f"--output requires exactly one model; got {actual}")
    if options.update_baseline and (options.output or options.dry_run):
        raise UsageError(f"--update-baseline cannot be combined with {'--output' if options.output else '--dry-run'}")
    if options.fix and urls and not (options.output or options.dry_run):
        raise UsageError(f"{urls[0]}: cannot write to a URL; pass --output with a local path, or --dry-run")
    if options.weights and is_url(options.weights) and len(urls) < len(paths):
        raise UsageError(f"{options.weights}: --weights cannot be a URL for a local model")


def _track_empty_paths(empty_paths: dict[Path, StorePath], results: Iterable[TaskResult]) -> Iterator[TaskResult]:
    """Yield `results`, and remove from `empty_paths` each path that contains a model."""
    for task, report in results:
        if empty_paths and report.status != "skipped":
            model_path = Path(to_absolute_path(task.path))
            for path in (model_path, *model_path.parents):
                empty_paths.pop(path, None)
        yield task, report


def _deduplicate_findings(reports: Iterable[FileReport]) -> Iterator[FileReport]:
    """Yield `reports`, without each finding in a companion that the companion's own report also has."""
    reported_keys: set[tuple[Path | None, str, str | None]] = set()
    buffered_reports: deque[FileReport] = deque()

    def is_unreported(finding: Diagnostic) -> bool:
        return finding.file is not None and (finding.file, finding.rule, finding.value) not in reported_keys

    def pop_reports(max_remaining_count: int) -> Iterator[FileReport]:
        while buffered_reports:
            findings = buffered_reports[0].findings
            if len(buffered_reports) <= max_remaining_count and any(map(is_unreported, findings)):
                return
            findings = tuple(finding for finding in findings if not finding.file or is_unreported(finding))
            yield buffered_reports.popleft()._replace(findings=findings)

    try:
        for report in reports:
            reported_keys.update(
                (report.path, finding.rule, finding.value) for finding in report.findings if not finding.file
            )
            buffered_reports.append(report)
            yield from pop_reports(_MAX_BUFFERED_REPORTS)
    except Exception, KeyboardInterrupt:
        yield from pop_reports(0)
        raise
    yield from pop_reports(0)
