"""Renders the unresolved findings of the `full` report, in the style of rustc."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from netclean.reporter.console import StyledLine, format_quoted_names
from netclean.results import Diagnostic, FileReport
from netclean.util.text import format_count, format_names

_DETAILED_FINDINGS_PER_RULE = 3  # if two or more findings remain after these, they are summarized on one line
_SEVERITY_STYLES = frozendict(error="bold red", warning="bold yellow")  # in display order
_GUTTER_STYLE = "bold blue"


def render_unresolved_findings(file: FileReport) -> Iterator[StyledLine]:
    """Render the errors and then the warnings of `file`, each followed by a blank line."""
    for severity, style in _SEVERITY_STYLES.items():
        findings = (finding for finding in file.findings if finding.is_unresolved and finding.severity == severity)
        for rule, detailed_findings, folded_findings in fold_findings(findings):
            heading = [(f"{severity}[{rule}]", style), (": ", "bold")]
            for finding in detailed_findings:
                yield StyledLine(heading, format_quoted_names(finding.message, "bold"))
                yield _build_location_line(file, finding)
                yield from _render_excerpt(finding.excerpt, style)
                yield from _render_footers(finding)
                yield StyledLine()
            if folded_findings:
                yield StyledLine(heading, format_quoted_names(describe_folded_findings(folded_findings), "bold"))
                yield _build_location_line(file, folded_findings[0])
                yield _build_footer_line("help", "`--output-format concise` lists every finding")
                yield StyledLine()


def fold_findings(findings: Iterable[Diagnostic]) -> Iterator[tuple[str, list[Diagnostic], list[Diagnostic]]]:
    """Yield each rule of `findings`, its findings to show in detail, and its findings to summarize on one line."""
    findings_by_rule = defaultdict(list)
    for finding in findings:
        findings_by_rule[finding.rule].append(finding)
    for rule, group in findings_by_rule.items():
        detailed_count = len(group) if len(group) <= _DETAILED_FINDINGS_PER_RULE + 1 else _DETAILED_FINDINGS_PER_RULE
        yield rule, group[:detailed_count], group[detailed_count:]


def describe_folded_findings(findings: Sequence[Diagnostic]) -> str:
    """Return the one-line summary of `findings` that are not shown in detail: their count and value names."""
    names = format_names(dict.fromkeys(finding.value for finding in findings if finding.value))
    return f"{format_count(len(findings), 'more finding')} of this rule" + (f", for {names}" if names else "")


def _build_location_line(file: FileReport, finding: Diagnostic) -> StyledLine:
    location = str(finding.file or file.path) + (f":{finding.line}" if finding.line else "")
    graph = f" (in {finding.graph})" if finding.graph else ""
    return StyledLine([("  --> ", _GUTTER_STYLE), (location, ""), (graph, "dim")])


def _render_excerpt(excerpt: Sequence[str], caret_style: str) -> Iterator[StyledLine]:
    """Render a source excerpt: context lines, then the marked line and its line of carets."""
    if not excerpt:
        return
    *context_lines, marked_line, caret_line = excerpt
    for segment in (("", ""), *((line, "dim") for line in context_lines), (marked_line, ""), (caret_line, caret_style)):
        yield StyledLine([("   | ", _GUTTER_STYLE), segment])


def _render_footers(finding: Diagnostic) -> Iterator[StyledLine]:
    """Render the details of `finding` as notes, and its suggestion and advice as help."""
    for detail in finding.details:
        yield _build_footer_line("note", detail)
    if finding.suggestion:
        yield _build_footer_line("help", f'did you mean "{finding.suggestion}"?')
    if finding.advice:
        yield _build_footer_line("help", finding.advice)


def _build_footer_line(label: str, text: str) -> StyledLine:
    return StyledLine([("   = ", _GUTTER_STYLE), (f"{label}: ", "bold")], format_quoted_names(text))
