"""Renders `netclean diff` as Markdown for a pull request.

All text that comes from a model or a path is inside a code span or a code block, so it cannot inject markup.
"""

import re
from collections.abc import Iterator

from netclean.reporter.change_groups import ChangeRow, build_change_row, format_totals, summarize_changes, truncate_text
from netclean.results import Change, DiffReport, ModelChanges
from netclean.util.text import escape_unprintable, format_count

_MAX_REPORT_CHARACTERS = 60_000  # GitHub limits a comment to 65,536
_MARKERS = {"added": "+", "removed": "-"}
_SUBJECT_WIDTH = 12


def render_diff_report(report: DiffReport, list_all_changes: bool) -> str:
    """Render `report`. Unless `list_all_changes`, similar changes are summarized and the length is limited.

    Models that failed or have breaking changes come first, so that they are the last to be omitted.
    """
    text = f"### netclean: {format_totals(report).removesuffix('.')}\n\n"
    text += f"{_format_code_span(report.old)} -> {_format_code_span(report.new)}\n"
    models = [model for model in report.models if model.status != "same" or model.notes]
    models.sort(key=lambda model: not (model.reason or any(change.breaking for change in model.changes)))
    for index, model in enumerate(models):
        section = "".join(f"\n{paragraph}\n" for paragraph in _iter_model_paragraphs(model, list_all_changes))
        if len(text) + len(section) > _MAX_REPORT_CHARACTERS and not list_all_changes:
            return f"{text}\n{format_count(len(models) - index, 'more model')} omitted.\n"
        text += section
    return text


def _iter_model_paragraphs(model: ModelChanges, list_all_changes: bool) -> Iterator[str]:
    yield f"#### {_format_code_span(model.path.as_posix())}"
    if model.reason:
        yield f"**Could not be compared:** {_format_code_span(model.reason)}"
    breaking_changes = [change for change in model.changes if change.breaking]
    other_changes = [change for change in model.changes if not change.breaking]
    if breaking_changes:
        yield "**Breaking changes**"
        yield _format_diff_block(breaking_changes, model.weights, list_all_changes)
    if breaking_changes and other_changes:
        yield "Other changes"
    if other_changes:
        yield _format_diff_block(other_changes, model.weights, list_all_changes)
    for note in model.notes:
        yield f"Note: {_format_code_span(note)}"


def _build_code_delimiter(text: str, min_length: int) -> str:
    """Return a run of at least `min_length` backticks that is longer than every run in `text`."""
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(min_length, longest_run + 1)


def _format_code_span(text: str) -> str:
    """Return `text`, escaped and truncated, as a code span that its own backticks cannot end."""
    text = truncate_text(escape_unprintable(text))
    delimiter = _build_code_delimiter(text, 1)
    return f"{delimiter} {text} {delimiter}" if "`" in text else f"`{text}`"


def _format_diff_block(changes: list[Change], weight_count: int, list_all_changes: bool) -> str:
    """Return a fenced `diff` code block for `changes`, in a model that has `weight_count` weights."""
    rows = map(build_change_row, changes) if list_all_changes else summarize_changes(changes, weight_count)
    body = "\n".join(map(_format_row, rows))
    fence = _build_code_delimiter(body, 3)
    return f"{fence}diff\n{body}\n{fence}"


def _format_row(row: ChangeRow) -> str:
    location = f"(in {truncate_text(row.graph)})" if row.graph else ""
    text = "  ".join(filter(None, (row.name, row.detail, location)))
    return f"{_MARKERS.get(row.action, '!')} {row.subject.ljust(_SUBJECT_WIDTH)}{escape_unprintable(text)}"
