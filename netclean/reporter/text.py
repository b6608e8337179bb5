"""Renders the human-readable reports of `netclean check` and `netclean fix`."""

from collections.abc import Iterator

from netclean.reporter.console import StyledLine, format_quoted_names
from netclean.reporter.statistics import RunStatistics, get_finding_label
from netclean.reporter.summary import render_summary
from netclean.results import FileReport, ReportStream
from netclean.util.text import format_bytes, format_count, format_list
lazy from netclean.reporter.findings import render_unresolved_findings
lazy from netclean.reporter.fixes import render_fixes

_MAX_UNREPORTED_SIZE_CHANGE_BYTES = 1000
_LABEL_STYLES = {"fixed": "green", "to fix": "green", "error": "red", "warning": "yellow"}


def render_full_report(results: ReportStream) -> Iterator[list[StyledLine]]:
    """Yield the lines of each file that has findings, was written or failed, as it arrives, and then the summary.

    A file that has only informational notes or a skip reason is shown only if it is the only file of the run.
    """
    statistics = RunStatistics()
    deferred_file = None
    for file in results.files:
        statistics.add_report(file)
        if file.findings or file.written or file.status == "failed":
            yield list(_render_full_file(file))
        elif _list_info_notes(file) or file.reason:
            deferred_file = file
    if deferred_file and statistics.file_counts_by_status.total() == 1:
        yield list(_render_full_file(deferred_file))
    yield list(render_summary(statistics, results.unchecked))


def render_concise_report(results: ReportStream) -> Iterator[list[StyledLine]]:
    """Yield each file's findings in the one-line style of a compiler, as the file arrives, and then the summary."""
    statistics = RunStatistics()
    for file in results.files:
        statistics.add_report(file)
        if file.findings or file.status == "failed":
            yield list(_render_concise_file(file))
    yield list(render_summary(statistics, results.unchecked))


def _render_concise_file(file: FileReport) -> Iterator[StyledLine]:
    if file.status == "failed":
        yield StyledLine((), [(f"{file.path}: ", "bold"), ("failed: ", "red"), *format_quoted_names(file.reason or "")])
    for finding in sorted(file.findings, key=lambda finding: (str(finding.file or ""), finding.line or 0)):
        location = str(finding.file or file.path)
        if finding.line:
            location += f":{finding.line}"
        label = get_finding_label(finding)
        heading = [(f"{location}: ", "bold"), (f"{label} {finding.rule}: ", _LABEL_STYLES[label])]
        yield StyledLine((), [*heading, *format_quoted_names(finding.full_message)])


def _render_full_file(file: FileReport) -> Iterator[StyledLine]:
    """Render the status block of `file`, if it has one, and then its unresolved findings."""
    has_fixes = file.changed or file.would_change
    if has_fixes or file.reason or _list_info_notes(file) or file.written:
        yield _build_file_heading(file)
        lines = [*(render_fixes(file) if has_fixes else ()), *_render_file_status(file)]
        yield from lines
        if not lines or lines[-1] != StyledLine():
            yield StyledLine()
    if file.findings:
        yield from render_unresolved_findings(file)


def _build_file_heading(file: FileReport) -> StyledLine:
    item_count = format_count(file.weights, "weight") if file.weights and not file.ops else format_count(file.ops, "op")
    description = f" ({file.format}, {item_count})" if file.status == "checked" else ""
    location = f"{file.path}:{file.line}" if file.line else str(file.path)
    return StyledLine([(location, "bold"), (description, "dim")])


def _list_info_notes(file: FileReport) -> list[str]:
    """Return the notes of `file` except its skipped checks, which the summary lists."""
    return [note for note in file.notes if note not in file.skipped_checks]


def _render_file_status(file: FileReport) -> Iterator[StyledLine]:
    """Render why `file` failed or was skipped, its informational notes and the written paths."""
    if file.reason:
        style = "bold red" if file.status == "failed" else "dim"
        yield StyledLine([(f"  {file.status}: ", style)], format_quoted_names(file.reason))
    for note in _list_info_notes(file):
        yield StyledLine([("  note: ", "bold")], format_quoted_names(note))
    if file.written:
        yield StyledLine([("  wrote ", "bold green"), (format_list(file.written) + _format_size_change(file), "")])


def _format_size_change(file: FileReport) -> str:
    """Return a suffix with the old and the new file size, or "" if the change is negligible."""
    if not file.sizes:
        return ""
    old_size, new_size = file.sizes
    if abs(old_size - new_size) <= _MAX_UNREPORTED_SIZE_CHANGE_BYTES:
        return ""
    return f" ({format_bytes(old_size)} to {format_bytes(new_size)})"
