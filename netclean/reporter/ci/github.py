"""Renders a report as GitHub Actions annotations."""

import re
from collections import Counter, defaultdict

from netclean.reporter.ci.issues import Issue, collect_issues
from netclean.reporter.skipped_checks import SkippedChecks
from netclean.results import Report
from netclean.util.text import escape_unprintable, format_count

_MAX_ANNOTATIONS_PER_SEVERITY = 10  # GitHub shows no more for one step
_MAX_LINES_PER_ANNOTATION = 20


def render_report(report: Report) -> str:
    """Return one annotation per issue, or one per file and rule if a severity has more issues than GitHub shows.

    One more annotation, a notice, lists the partly checked models.
    """
    issues = collect_issues(report)
    counts_by_severity = Counter(issue.severity for issue in issues)
    groups: dict[object, list[Issue]] = defaultdict(list)
    for issue in issues:
        exceeds_limit = counts_by_severity[issue.severity] > _MAX_ANNOTATIONS_PER_SEVERITY
        key = (issue.path, issue.rule, issue.severity) if exceeds_limit else issue
        groups[key].append(issue)
    annotations = list(map(_format_annotation, groups.values()))
    if summary := SkippedChecks(report.files).format_summary():
        annotations.append(f"::notice title=netclean::{_escape_command_text(summary)}\n")
    return "".join(annotations)


def _format_annotation(issues: list[Issue]) -> str:
    """Return the workflow command for `issues`, which have the same file, rule and severity."""
    first_issue = issues[0]
    text = "\n".join(issue.text for issue in issues[:_MAX_LINES_PER_ANNOTATION])
    if len(issues) > _MAX_LINES_PER_ANNOTATION:
        text += f"\nand {len(issues) - _MAX_LINES_PER_ANNOTATION:,} more"
    title = f"netclean: {first_issue.rule}"
    if len(issues) > 1:
        title += f" ({format_count(len(issues), 'finding')})"
    path = _escape_command_text(escape_unprintable(first_issue.path), ":,")
    properties = f"file={path},line={first_issue.line},title={_escape_command_text(title, ':,')}"
    return f"::{first_issue.severity} {properties}::{_escape_command_text(text)}\n"


def _escape_command_text(text: str, extra_characters: str = "") -> str:
    """Percent-encode "%", line breaks and `extra_characters` in `text`, as a workflow command requires."""
    return re.sub(f"[%\r\n{extra_characters}]", lambda match: f"%{ord(match[0]):02X}", text)
