"""`netclean compat`: determine which runtime releases run a model, and which passes are compatible with it."""

from collections import Counter
from pathlib import Path
from typing import Literal, NamedTuple

from netclean import rule_registry
from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.formats import FORMATS, targets
from netclean.formats.fuser import Fuser
from netclean.ir.model import Model
from netclean.options import Target
from netclean.passes import registry

# The (rule, severity) of findings whose effect depends on the input data. They are listed, but do not change a verdict.
_CAVEATS = {("changed-default", "warning"), ("op-version", "warning")}


class ReleaseVerdict(NamedTuple):
    """Whether one release of a runtime runs the model."""

    runtime: str
    release: str
    verdict: Literal["runs", "runs-after-fix", "fails"]
    reasons: tuple[str, ...]


class PassVerdict(NamedTuple):
    """Whether one optimization pass is compatible with the model's op versions."""

    name: str
    compatible: bool | None
    reason: str
    op: str | None
    sites: int  # the number of matches of the pass's pattern in the model


class Compatibility(NamedTuple):
    """The result of `netclean.compat`. The field names are JSON keys."""

    path: Path
    format: str
    facts: dict[str, str]
    releases: tuple[ReleaseVerdict, ...]
    passes: tuple[PassVerdict, ...]
    notes: tuple[str, ...]


def assess_compatibility(model: Model) -> Compatibility:
    """Return a verdict on `model` for each known release and each registered pass."""
    model_format = FORMATS[model.source.file_type.format]
    context = RuleContext(model)
    # An op that is in no catalog is not in an official release either, so an unknown-op warning counts as an error.
    errors = [
        finding for finding in rule_registry.run_rules(context) if finding.is_error or finding.rule == "unknown-op"
    ]
    known_targets = targets.list_known_targets(model_format.name)
    release_verdicts = tuple(_assess_release(context, target, errors) for target in known_targets)
    notes = tuple(targets.list_unchecked_notes(context, known_targets))
    if not known_targets:
        notes = (f"release compatibility not checked: no release data for {model_format.name}",)
    pass_verdicts = _assess_passes(model_format.create_fuser(context))
    return Compatibility(model.source.path, model_format.name, model.properties, release_verdicts, pass_verdicts, notes)


def _assess_release(context: RuleContext[Model], target: Target, errors: list[Finding]) -> ReleaseVerdict:
    """Return the verdict for `target`. `errors` are those that the rules report without a target."""
    general_errors = [error for error in errors if error.releases is None]
    findings = targets.merge_target_findings(general_errors, targets.check_target(context, target))
    findings += (error for error in errors if error.releases and target.version in error.releases)
    caveats = [finding for finding in findings if (finding.rule, finding.severity) in _CAVEATS]
    blockers = [finding for finding in findings if (finding.rule, finding.severity) not in _CAVEATS]
    unfixable_blockers = [finding for finding in blockers if not finding.fix or finding.fix.applicability != "safe"]
    decisive_findings = unfixable_blockers or blockers or caveats
    reasons = tuple(dict.fromkeys(finding.message for finding in decisive_findings))
    if unfixable_blockers:
        return ReleaseVerdict(target.runtime, target.version, "fails", reasons)
    return ReleaseVerdict(target.runtime, target.version, "runs-after-fix" if blockers else "runs", reasons)


def _assess_passes(fuser: Fuser | None) -> tuple[PassVerdict, ...]:
    """Return the verdict of each registered pass. `fuser` is None if the format has no passes."""
    if fuser is None:
        return ()
    op_versions = fuser.get_op_versions()
    match_counts = Counter(fuser.list_matched_passes())
    return tuple(PassVerdict(name, *registry.verdict(name, op_versions), match_counts[name]) for name in registry)
