"""Renders the rule list and the rule pages of `netclean explain`."""

from collections.abc import Iterator

from netclean import rule_registry
from netclean.reporter.console import StyledLine, build_text_line, render_table

_SEVERITY_STYLES = {"error": "red", "warning": "yellow"}


def render_rule_list() -> Iterator[StyledLine]:
    """Render a table with the name, severity and summary of each rule."""
    severities = {name: rule_registry.load_rule(name).SEVERITY for name in rule_registry.list_rule_names()}
    rows = [
        ((name, "bold"), (severity, _SEVERITY_STYLES[severity]), rule_registry.get_doc_paragraphs(name)[0])
        for name, severity in severities.items()
    ]
    return render_table(rows, has_header=False, indent=0)


def render_rule_page(name: str) -> Iterator[StyledLine]:
    """Render the severity and documentation of the rule `name`, after validating that it exists."""
    rule_registry.validate_rule_names([name])
    severity = rule_registry.load_rule(name).SEVERITY
    yield StyledLine((), [(name, "bold"), (f"  {severity}", _SEVERITY_STYLES[severity])])
    for paragraph in rule_registry.get_doc_paragraphs(name):
        yield StyledLine()
        yield build_text_line(paragraph)
