"""Renders the release and pass tables of `netclean compat`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from netclean.commands.compat import Compatibility, PassVerdict, ReleaseVerdict
from netclean.reporter.console import StyledLine, StyledText, build_text_line, render_table

_RELEASE_VERDICT_CELLS = {
    "runs": ("runs", "green"),
    "runs-after-fix": ("after fix --target", "yellow"),
    "fails": ("does not run", "red"),
}
_PASS_VERDICT_CELLS = {True: ("compatible", "green"), False: ("incompatible", "red"), None: ("unknown", "yellow")}
_MAX_REASON_COUNT = 3


def render_compatibility(result: Compatibility) -> Iterator[StyledLine]:
    """Render a model's properties, its verdicts for each release and each pass, and the notes."""
    properties = ", ".join(f"{key} {value}" for key, value in result.facts.items() if value)
    yield StyledLine((), [(str(result.path), "bold"), (f"  {properties or result.format}", "dim")])
    if result.releases:
        yield StyledLine()
        yield from _render_release_table(result.releases)
    if result.passes:
        yield StyledLine()
        yield from _render_pass_table(result.passes)
    for note in result.notes:
        yield build_text_line(note, "dim", indent=2)


def _render_release_table(releases: Sequence[ReleaseVerdict]) -> Iterator[StyledLine]:
    """Render one entry for each run of consecutive releases with the same verdict and reasons."""
    rows: list[list[str | StyledText]] = [["release", "verdict", "reason"]]
    groups = groupby(releases, key=lambda release: (release.verdict, _normalize_reasons(release)))
    for (verdict, reasons), group in groups:
        oldest, *newer = group
        release_range = f"{oldest.runtime} {oldest.release}" + (f" to {newer[-1].release}" if newer else "")
        reason_cells = list(reasons[:_MAX_REASON_COUNT]) or [""]
        if len(reasons) > _MAX_REASON_COUNT:
            reason_cells.append(f"and {len(reasons) - _MAX_REASON_COUNT} more")
        rows.append([(release_range, "bold"), _RELEASE_VERDICT_CELLS[verdict], reason_cells[0]])
        rows += [["", "", reason] for reason in reason_cells[1:]]
    return render_table(rows)


def _render_pass_table(verdicts: Sequence[PassVerdict]) -> Iterator[StyledLine]:
    rows: list[list[str | StyledText]] = [["pass", "verdict", "sites", "reason"]]
    for verdict in verdicts:
        rows.append(
            [(verdict.name, "bold"), _PASS_VERDICT_CELLS[verdict.compatible], str(verdict.sites), verdict.reason]
        )
    return render_table(rows)


def _normalize_reasons(release: ReleaseVerdict) -> tuple[str, ...]:
    """Return the reasons of `release` with its name replaced by "the target", so that releases can be grouped."""
    name_pattern = re.compile(rf"{release.runtime} {re.escape(release.release)}(?![.\d-]| to | or )", re.IGNORECASE)
    return tuple(name_pattern.sub("the target", reason) for reason in release.reasons)
