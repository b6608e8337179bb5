"""Renders the report of `netclean fuse`."""

from collections import defaultdict
from collections.abc import Iterator

from netclean.commands.fuse import FuseReport
from netclean.formats.fuser import FusionSite
from netclean.reporter.console import StyledLine, build_labeled_line
from netclean.util.text import format_count, format_list


def render_fuse_report(report: FuseReport) -> Iterator[StyledLine]:
    """Render the sites grouped by skip reason and pass, then the written files and the totals."""
    yield StyledLine((), [(str(report.path), "bold")])
    site_groups: dict[tuple[str, str], list[FusionSite]] = defaultdict(list)
    for site in report.sites:
        site_groups[site.reason or "", site.name].append(site)
    for (skip_reason, pass_name), sites in sorted(site_groups.items()):
        locations = format_list((site.ops[0] for site in sites), max_items=4)
        text = f"{pass_name}: {format_count(len(sites), 'site')}, at {locations}"
        if skip_reason:
            yield build_labeled_line("skipped", "bold yellow", f"{text}: {skip_reason}")
        else:
            yield build_labeled_line("fused", "bold green", text)
    if report.written:
        yield build_labeled_line("wrote", "green", format_list(report.written))
    yield StyledLine()
    yield _render_totals(report)


def _render_totals(report: FuseReport) -> StyledLine:
    old_op_count, new_op_count = report.ops
    fused_count = sum(site.reason is None for site in report.sites)
    skipped_count = len(report.sites) - fused_count
    if fused_count:
        totals = f", {skipped_count} skipped ({old_op_count:,} -> {format_count(new_op_count, 'op')})"
        return StyledLine((), [(f"{format_count(fused_count, 'site')} fused", "bold"), (totals, "")])
    outcome = f"{format_count(skipped_count, 'site')} skipped" if skipped_count else "no fusable pattern found"
    totals = f" ({format_count(old_op_count, 'op')}, unchanged); no file was written"
    return StyledLine((), [(outcome, "bold"), (totals, "")])
