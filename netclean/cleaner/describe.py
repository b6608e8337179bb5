"""Convert a finding, which references the IR, to a diagnostic, which outlives the model."""

from collections.abc import Iterable

from netclean.cleaner.excerpts import ExcerptBuilder
from netclean.diagnostics import Finding
from netclean.ir.model import Model
from netclean.results import Diagnostic


def build_diagnostics(model: Model, findings: Iterable[Finding]) -> list[Diagnostic]:
    """Return a diagnostic for each of `findings`, which must reference `model`."""
    excerpts = ExcerptBuilder()
    return [_build_diagnostic(model, finding, excerpts) for finding in findings]


def _build_diagnostic(model: Model, finding: Finding, excerpts: ExcerptBuilder) -> Diagnostic:
    """Return `finding` with its location resolved to a graph name, a file, a line number and an excerpt."""
    location = finding.location
    op = finding.op
    fix = finding.fix
    graph = location.graph if location else None
    document = model.documents.get(graph.file) if graph else None
    is_in_companion = graph is not None and graph.file != model.source.path
    is_main_graph = graph is None or (graph.parent is None and (is_in_companion or graph is model.graphs[0]))
    target_notes = ["the fix requires the same --target"] if fix and finding.target else []
    return Diagnostic(
        finding.rule,
        finding.severity or "error",
        finding.message,
        finding.value,
        op=op.identifier if op else None,
        suggestion=finding.suggestion,
        fix=fix.applicability if fix else None,
        action=fix.action if fix else None,
        advice=finding.advice,
        graph=graph.display_name if graph and not is_main_graph else None,
        file=graph.file if graph and is_in_companion else None,
        line=document.find_line_number(location.field_path) if location and document else None,
        details=(*finding.details, *target_notes),
        excerpt=excerpts.build_excerpt(finding),
    )
