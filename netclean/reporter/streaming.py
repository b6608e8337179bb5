"""Prints a run's reports as they arrive, and completes the output even if the run ends early."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.reporter.progress import ProgressBar
from netclean.results import FileReport, Report, ReportStream, RunFailedError, RunInterrupted
from netclean.util.interrupts import allow_interrupts
lazy from netclean.reporter import console, json, text
lazy from netclean.reporter.ci import RENDERERS, sarif


class InterruptibleStream:
    """A stream of file reports whose iteration ends normally after an interrupt or an error.

    An error that occurs before the first report is raised by the constructor.
    """

    def __init__(self, start_run: Callable[[], ReportStream]) -> None:
        self.is_interrupted = False
        self.is_exhausted = False
        self.exit_code = 0
        self.written_paths: list[Path] = []
        self._error: NetcleanError | None = None
        self._results: ReportStream = Report(())
        reports = self._iter_reports(start_run)
        first_report = next(reports, None)
        if first_report is None and self._error:
            raise self._error
        self.files = chain([first_report], reports) if first_report else reports

    @property
    def unchecked(self) -> Sequence[Path]:
        """The paths of the files that look like models and were not checked."""
        return self._results.unchecked

    def get_error_message(self) -> str | None:
        """Return why the run ended early, or None. The result is final once `files` is exhausted."""
        if self.is_interrupted:
            return "interrupted; the files that are not in the report were not modified"
        return str(self._error) if self._error else None

    def _iter_reports(self, start_run: Callable[[], ReportStream]) -> Iterator[FileReport]:
        """Start the run and yield its reports, recording the exit code, written paths and any interrupt or error."""
        try:
            try:
                with allow_interrupts():
                    self._results = start_run()
            except RunFailedError as error:
                self._results = error.report
                self._error = error
            except RunInterrupted as interruption:
                self._results = interruption.report
                self.is_interrupted = True
            for report in self._results.files:
                self.exit_code = max(self.exit_code, report.exit_code)
                self.written_paths += report.written
                yield report
        except KeyboardInterrupt:
            self.is_interrupted = True
        except NetcleanError as error:
            self._error = error
        self.is_exhausted = True


def print_reports(
    stream: InterruptibleStream, output_format: str, progress_bar: ProgressBar, is_quiet: bool = False
) -> None:
    """Write `stream` to standard output in `output_format`, hiding `progress_bar` before each write.

    If `is_quiet`, a text format omits what follows the last file, which is the summary.
    """
    if output_format in ("full", "concise"):
        render = text.render_full_report if output_format == "full" else text.render_concise_report
        for lines in render(stream):
            if is_quiet and stream.is_exhausted:
                break
            progress_bar.clear_for_output()
            console.print_lines(lines)
            sys.stdout.flush()
        return
    if output_format == "json":
        chunks = json.iter_report_chunks(stream, stream.get_error_message)
    else:
        chunks = iter([_render_ci_report(stream, output_format)])
    for chunk in chunks:
        progress_bar.clear_for_output()
        sys.stdout.write(chunk)
    sys.stdout.flush()


def _render_ci_report(stream: InterruptibleStream, output_format: str) -> str:
    """Render the whole report at once, since it is sorted. Only JUnit lists clean files."""
    files = tuple(
        file
        for file in stream.files
        if output_format == "junit" or file.findings or file.is_partly_checked or file.status == "failed"
    )
    if output_format == "sarif":
        return sarif.render_report(Report(files), stream.get_error_message())
    return RENDERERS[output_format](Report(files))
