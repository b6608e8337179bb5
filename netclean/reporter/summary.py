"""Renders the summary at the end of the `full` and `concise` reports."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from netclean.reporter.console import StyledLine, build_text_line, render_table
from netclean.reporter.statistics import RunStatistics
from netclean.util.text import format_count, format_list


def render_summary(statistics: RunStatistics, unchecked_paths: Sequence[Path]) -> Iterator[StyledLine]:
    """Render a table of counts by rule if several files have findings, the skipped checks, and then the totals."""
    if statistics.affected_file_count > 1:
        rows = [
            (rule, f"{statistics.finding_counts_by_rule[rule]:,}", f"{statistics.model_counts_by_rule[rule]:,}")
            for rule in statistics.sort_rules_by_frequency()
        ]
        yield from render_table([("rule", "findings", "models"), *rows], indent=0)
        yield StyledLine()
    if reasons := statistics.skipped_checks.format_reasons():
        yield StyledLine((), [("partly checked:", "bold yellow")])
        yield from (build_text_line(reason, indent=2) for reason in reasons)
        yield StyledLine()
    yield _build_totals_line(statistics, unchecked_paths)


def _build_totals_line(statistics: RunStatistics, unchecked_paths: Sequence[Path]) -> StyledLine:
    file_counts = statistics.file_counts_by_status
    finding_counts = statistics.finding_counts_by_label
    partly_checked_count = statistics.skipped_checks.model_count
    if statistics.baselined_count:
        no_findings_text = "no new findings"
    elif partly_checked_count:
        no_findings_text = "no findings"
    else:
        no_findings_text = "all clean"
    candidates = [  # condition, text, style
        (finding_counts["fixed"], f"{finding_counts['fixed']:,} fixed", "green"),
        (finding_counts["to fix"], f"{finding_counts['to fix']:,} to fix (dry run)", "green"),
        (finding_counts["error"], format_count(finding_counts["error"], "error"), "bold red"),
        (finding_counts["warning"], format_count(finding_counts["warning"], "warning"), "yellow"),
        (statistics.fixable_count, f"{statistics.fixable_count:,} fixable with `netclean fix`", ""),
        (file_counts["checked"] and not finding_counts, no_findings_text, "green"),
        (statistics.baselined_count, f"{statistics.baselined_count:,} hidden by the baseline", "dim"),
        (partly_checked_count, f"{partly_checked_count:,} partly checked", "yellow"),
        (file_counts["failed"], f"{format_count(file_counts['failed'], 'file')} failed", "bold red"),
        (file_counts["skipped"], f"{format_count(file_counts['skipped'], 'file')} skipped", "dim"),
        (len(unchecked_paths), _describe_unchecked_files(unchecked_paths), "dim"),
    ]
    segments = [(text, style) for condition, text, style in candidates if condition]
    body = [(f"{format_count(file_counts['checked'], 'model')} checked", "bold")]
    for index, segment in enumerate(segments):
        body += [(", " if index else ": ", ""), segment]
    return StyledLine((), body)


def _describe_unchecked_files(paths: Sequence[Path]) -> str:
    suffixes = sorted({path.suffix.lower() for path in paths})
    return f"{format_count(len(paths), 'model-like file')} not checked ({format_list(suffixes)})"
