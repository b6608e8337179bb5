"""Renders model changes for the terminal, for `netclean diff` and for a dry run of `netclean fix`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from netclean.reporter.change_groups import ChangeRow, build_change_row, format_totals, summarize_changes
from netclean.reporter.console import LABEL_WIDTH, StyledLine, build_labeled_line, build_text_line, format_quoted_names
from netclean.results import Change, DiffReport, ModelChanges

_MAX_ROWS_PER_SUBJECT = 20
_SUBJECT_WIDTH = LABEL_WIDTH + 5
_MARKERS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow"), "moved": ("~", "magenta")}


def render_diff_report(report: DiffReport, list_all_changes: bool) -> Iterator[StyledLine]:
    """Render each model's changes and then the totals. Similar changes are summarized unless `list_all_changes`."""
    should_show_paths = not report.is_of_one_model
    for model in report.models:
        lines = list(_render_model_changes(model, list_all_changes, indent=2 if should_show_paths else 0))
        if not lines:
            continue
        if should_show_paths:
            yield StyledLine([], [(str(model.path), "bold"), (f"  {model.format}" if model.format else "", "dim")])
        yield from lines
        yield StyledLine()
    yield build_text_line(format_totals(report), "bold")


def render_changes(changes: Sequence[Change], indent: int = 0) -> Iterator[StyledLine]:
    """Render the first changes of each subject individually, and count the remaining ones by action."""
    for heading, section in _split_sections(changes):
        yield build_text_line(heading, "bold", indent)
        for _, group in groupby(section, key=lambda change: change.subject):
            subject_changes = list(group)
            yield from _render_rows(map(build_change_row, subject_changes[:_MAX_ROWS_PER_SUBJECT]), indent)
            if omitted_counts := Counter(change.action for change in subject_changes[_MAX_ROWS_PER_SUBJECT:]):
                counts_text = ", ".join(f"{count:,} {action}" for action, count in omitted_counts.items())
                yield build_text_line(f"and more: {counts_text}", "dim", indent + _SUBJECT_WIDTH)


def _render_model_changes(model: ModelChanges, list_all_changes: bool, indent: int) -> Iterator[StyledLine]:
    if model.reason:
        yield build_labeled_line("failed", "bold red", model.reason)
    for heading, section in _split_sections(model.changes):
        yield build_text_line(heading, "bold", indent)
        rows = map(build_change_row, section) if list_all_changes else summarize_changes(section, model.weights)
        yield from _render_rows(rows, indent)
    for note in model.notes:
        yield build_labeled_line("note", "dim", note)


def _split_sections(changes: Sequence[Change]) -> Iterator[tuple[str, list[Change]]]:
    """Yield a heading and the changes for each run of breaking or non-breaking `changes`."""
    for is_breaking, section in groupby(changes, key=lambda change: change.breaking):
        if is_breaking:
            heading = "breaking changes"
        elif changes[0].breaking:
            heading = "other changes"
        else:
            heading = "changes"
        yield heading, list(section)


def _render_rows(rows: Iterable[ChangeRow], indent: int) -> Iterator[StyledLine]:
    """Render each row on one line, or on two if its detail is a replacement, which starts with "-> "."""
    for row in rows:
        marker, style = _MARKERS[row.action]
        prefix = [(" " * indent + f"  {marker} {row.subject}".ljust(_SUBJECT_WIDTH), style)]
        is_replacement = row.detail.startswith("-> ")
        body = [(row.name, "cyan")]
        if not is_replacement:
            body += format_quoted_names(f"  {row.detail}" if row.name else row.detail)
        if row.graph:
            body.append((f" (in {row.graph})", "dim"))
        yield StyledLine(prefix, body)
        if is_replacement:
            yield StyledLine(
                [("-> ".rjust(indent + _SUBJECT_WIDTH), style)], [(row.detail.removeprefix("-> "), "cyan")]
            )
