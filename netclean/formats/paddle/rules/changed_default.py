"""An op has different semantics in another Paddle release.

That release renamed an attribute, changed a default value, or changed the op's computation. The model loads without an
error but produces different results.

Where possible, `fix` sets the attributes explicitly, so that old and new releases compute the same result. If the
exporter's release is unknown, or the result differs only for some input data, the finding is a warning without a fix.
A changed computation is an error only for an affected `--target`. `netclean ops paddle OP` shows an op's history.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.formats.paddle import attribute_changes, merged_attributes, semantic_changes
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.sniffing import PIR

SEVERITY: Severity = "error"


def check_model(context: RuleContext[PaddleModel]) -> Iterator[Finding]:
    """Report the ops whose attributes or semantics another release interprets differently than the exporter."""
    model = context.model
    has_target = any(target.format == model.source.file_type.format for target in context.options.target)
    if model.source.file_type != PIR:
        yield from attribute_changes.check_attribute_changes(model, None)
    if not has_target:  # with a target, `targets.check_target` reports these for that release
        yield from (finding._replace(releases=()) for finding in merged_attributes.check_merged_attributes(model, None))
        yield from semantic_changes.check_later_releases(context)
