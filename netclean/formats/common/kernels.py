"""The missing-kernel finding, for the runtimes that have a table of CPU kernels."""

from collections.abc import Collection, Iterable

from netclean.diagnostics import Finding
from netclean.ir.graph import Op
from netclean.ops.versions import format_supported_releases
from netclean.options import Target


def report_missing_kernel(
    target: Target, op: Op, requirement: str, supporting_releases: Collection[str], all_releases: Iterable[str]
) -> Finding:
    """Report that `target` has no CPU kernel for `requirement`, such as "Conv where X is float64"."""
    availability = format_supported_releases("one", supporting_releases, all_releases)
    message = f"{target} has no CPU kernel for {requirement}; {availability}"
    return Finding(message, op, op.descriptor.type, rule="missing-kernel", key=(target, requirement, availability))


def mark_accelerator_only(finding: Finding) -> Finding:
    """Downgrade `finding` to a warning, for an op that has no CPU kernel in any release."""
    return finding._replace(advice="run the model on an accelerator that supports this op", severity="warning")
