"""Renders the applied fixes of the `full` report, and the diff of the lists that they changed."""

from collections.abc import Iterator

from netclean.reporter.console import StyledLine, build_text_line, format_quoted_names
from netclean.reporter.findings import describe_folded_findings, fold_findings
from netclean.results import Diagnostic, DiffSection, FileReport, FixDiff
from netclean.util.display_width import measure_width
from netclean.util.text import format_count
from netclean.util.verbs import format_past_tense

_MARKER_STYLES = frozendict({"+": "green", "-": "red", " ": ""})
_MIN_TEXT_WIDTH = 9  # of a row that has a remark
_MAX_TEXT_WIDTH = 40  # a wider row does not move the remarks of the other rows


def render_fixes(file: FileReport) -> Iterator[StyledLine]:
    """Render one line per fix of `file`, and then the diff. Findings that share a fix may share a line."""
    label = "fixable" if file.would_change else "fixed"
    fixed_findings = (finding for finding in file.findings if not finding.is_unresolved)
    for rule, detailed_findings, folded_findings in fold_findings(fixed_findings):
        heading = [(f"  {label}[{rule}]", "bold green"), (": ", "")]
        for description, finding in {_describe_fix(finding): finding for finding in detailed_findings}.items():
            yield StyledLine(heading, format_quoted_names(description))
            if finding.op is None:  # the details of an op describe its operands before the fix
                yield from (StyledLine([("    note: ", "bold")], format_quoted_names(note)) for note in finding.details)
        if folded_findings:
            yield StyledLine(heading, format_quoted_names(describe_folded_findings(folded_findings)))
    if file.diff:
        yield from _render_diff(file.diff)


def _describe_fix(finding: Diagnostic) -> str:
    """Return `finding.action` as 'would remove ...' or 'removed ...', with its graph or file.

    If the action quotes no name, `finding.message` is appended.
    """
    action = finding.action or "change the model"
    description = f"would {action}" if finding.would_fix else format_past_tense(action)
    if location := finding.graph or (finding.file and finding.file.name):
        description += f" (in {location})"
    return description if '"' in action else f"{description} (finding: {finding.message})"


def _render_diff(diff: FixDiff) -> Iterator[StyledLine]:
    if not diff.sections:
        return
    yield StyledLine()
    for section in diff.sections:
        yield from _render_section(section)
    if diff.omitted_section_count:
        yield build_text_line(f"... {format_count(diff.omitted_section_count, 'more changed list')}", "dim", 2)
    yield StyledLine()
    for note in diff.notes:
        yield StyledLine([("  note: ", "bold yellow")], format_quoted_names(note))


def _render_section(section: DiffSection) -> Iterator[StyledLine]:
    yield StyledLine([(f"  {section.title}", "bold")])
    index_width = max(len(row.indices) for row in section.rows)
    text_widths = [measure_width(row.text) for row in section.rows]
    column_width = min(max(_MIN_TEXT_WIDTH, *text_widths), _MAX_TEXT_WIDTH)
    for row, text_width in zip(section.rows, text_widths, strict=True):
        entry = f"    {row.marker} {row.indices:<{index_width}}  {row.text}"
        remark = f"{' ' * (column_width - text_width)}  {row.remark}" if row.remark else ""
        yield StyledLine([(entry, _MARKER_STYLES[row.marker]), (remark, "magenta")])
    if section.omitted_row_count:
        yield build_text_line(f"... {format_count(section.omitted_row_count, 'more change')}", "dim", 6)
