"""Run the rules, apply the permitted fixes and reload the model, until no permitted fix remains."""

from pathlib import Path
from typing import NamedTuple

from netclean import rule_registry
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.errors import CorruptFileError, NetcleanError
from netclean.formats import FORMATS, targets
from netclean.ir.edits import Edit, Remove
from netclean.ir.graph import Graph, Op, Weight
from netclean.ir.model import Model, ModelSource
from netclean.loader import load
from netclean.options import Options
from netclean.results import Coverage, Diagnostic
from netclean.storage.content import Content
lazy from netclean.cleaner.describe import build_diagnostics
lazy from netclean.loader.dependents import DependentIndex
lazy from netclean.util.verbs import format_present_tense

_MAX_ITERATIONS = 100
_FIX_COMMANDS = frozendict(safe="netclean fix", prune="netclean fix --prune", unsafe="netclean fix --unsafe-fixes")

type _FindingKey = tuple[str, str | None, str | None]  # the rule, the value name and the op type


class CleanResult(NamedTuple):
    model: Model  # after the fixes
    fixed: list[Diagnostic]
    remaining: list[Diagnostic]
    coverage: Coverage | None
    notes: list[str]  # messages about the parts that were not checked
    missing_files: list[str]  # the missing companion files that are reported as errors


class _RollbackState(NamedTuple):
    """The state before an iteration's fixes, which is restored if a speculative fix leaves its error unresolved."""

    patched_files: dict[Path, Content]
    fixed_count: int
    speculative_keys: set[_FindingKey]  # the errors that the iteration fixes speculatively


def clean_model(model: Model, dependents: DependentIndex | None) -> CleanResult:
    """Check `model`, and apply the fixes that its options permit to `model.source.files`, without writing to disk.

    If `dependents` is set, weights are not deleted from a file that another model uses. Raise NetcleanError if a fix
    introduces an error or corrupts the model, or if the fixes do not converge.
    """
    source = model.source
    options = source.options
    format = FORMATS[source.file_type.format]
    fixed: list[Diagnostic] = []
    ineffective_keys: set[_FindingKey] = set()
    rollback: _RollbackState | None = None
    was_valid = False
    for _ in range(_MAX_ITERATIONS):
        context = RuleContext(model)
        findings = [
            _drop_unsupported_fix(finding, format.supports_edits) for finding in rule_registry.run_rules(context)
        ]
        errors = [finding for finding in findings if finding.is_error]
        if rollback and (unresolved_keys := rollback.speculative_keys.intersection(map(_get_finding_key, errors))):
            ineffective_keys |= unresolved_keys
            source.files.patched = rollback.patched_files
            del fixed[rollback.fixed_count :]
            model = _reload_model(source)
            rollback = None
            continue
        if errors and was_valid:
            raise NetcleanError(f"a fix would have broken the model ({errors[0].message}), so nothing was written")
        was_valid = not errors

        policy = _FixPolicy(options, has_error=bool(errors))
        findings = [
            _drop_ineffective_fix(finding, ineffective_keys)
            for finding in findings
            if options.is_rule_enabled(finding.rule, finding.value)
        ]
        if dependents:
            findings = _keep_shared_weights(model, findings, policy, dependents)
        fixes_by_id = _select_fixes(findings, policy)
        if not fixes_by_id:
            return _build_result(context, fixed, [policy.add_advice(finding) for finding in findings])

        fixed_findings = [finding for finding in findings if id(finding.fix) in fixes_by_id]
        speculative_keys = {_get_finding_key(finding) for finding in fixed_findings if _has_speculative_fix(finding)}
        rollback = _RollbackState(dict(source.files.patched), len(fixed), speculative_keys)
        fixed += build_diagnostics(model, fixed_findings)
        model = _apply_edits(model, [*fix.edits for fix in fixes_by_id.values()])
    raise NetcleanError(f"the fixes did not settle in {_MAX_ITERATIONS} rounds, so nothing was written")


def apply_native_cleanup(model: Model) -> CleanResult:
    """Apply the framework's own cleanup to `model.source.files` in one pass, without running any rule.

    Return the reloaded model and the fixed findings.
    """
    format = FORMATS[model.source.file_type.format]
    findings = [rule_registry.fill_rule_defaults(finding) for finding in format.run_native_cleanup(RuleContext(model))]
    fixed = build_diagnostics(model, findings)
    if edits := [*finding.fix.edits for finding in findings if finding.fix]:
        model = _apply_edits(model, edits)
    return CleanResult(model, fixed, [], None, model.notes, [])


def _apply_edits(model: Model, edits: list[Edit]) -> Model:
    """Patch the in-memory files of `model` with `edits`, and return the reloaded model."""
    source = model.source
    source.files.patched.update(FORMATS[source.file_type.format].apply_edits(model, edits))
    return _reload_model(source)


def _reload_model(source: ModelSource) -> Model:
    """Return the model with its patches applied. Raise NetcleanError if they corrupted a file."""
    try:
        return load.read_model(source)
    except CorruptFileError as error:
        raise NetcleanError(f"a fix would have damaged the file ({error}), so nothing was written") from None


def _get_finding_key(finding: Finding) -> _FindingKey:
    """Return a key that identifies `finding` both before and after its model is patched."""
    return finding.rule, finding.value, finding.op.descriptor.type if finding.op else None


def _has_speculative_fix(finding: Finding) -> bool:
    """Return whether `finding` is an error at an op with an unsafe fix, which may fail to resolve it."""
    is_unsafe = finding.fix is not None and finding.fix.applicability == "unsafe"
    return is_unsafe and finding.is_error and finding.op is not None


def _drop_ineffective_fix(finding: Finding, ineffective_keys: set[_FindingKey]) -> Finding:
    """Return `finding` without its fix if an earlier iteration applied that fix and the error remained."""
    if ineffective_keys and _get_finding_key(finding) in ineffective_keys:
        return finding._replace(fix=None)
    return finding


def _drop_unsupported_fix(finding: Finding, supports_edits: bool) -> Finding:
    """Return `finding` without its fix if the format supports no edits, or the location is in a read-only graph."""
    if finding.fix is None:
        return finding
    if not supports_edits:
        return finding._replace(fix=None)
    graph: Graph | None = finding.location.graph if finding.location else None
    while graph:
        if graph.is_read_only:
            return finding._replace(fix=None, advice="netclean cannot edit a net that is serialized in a string")
        graph = graph.parent.graph if graph.parent else None
    return finding


def _build_result(context: RuleContext[Model], fixed: list[Diagnostic], findings: list[Finding]) -> CleanResult:
    """Run the `weight-values` rule if it is enabled, and return the result. `findings` are the unfixed findings."""
    all_findings = [*findings, *rule_registry.run_weight_values_rule(context)]
    remaining = build_diagnostics(context.model, all_findings) if all_findings else []
    missing_files = [finding.missing_file for finding in findings if finding.is_error and finding.missing_file]
    coverage = context.inference.compute_coverage()
    target_notes = targets.list_unchecked_notes(context, context.options.target)
    notes = [*context.model.notes, *target_notes, *context.inference.iter_notes(coverage)]
    return CleanResult(context.model, fixed, remaining, coverage, notes, missing_files)


class _FixPolicy(NamedTuple):
    """Decides which fixes one iteration may apply."""

    options: Options
    has_error: bool  # the model has an error, possibly of a disabled rule

    def is_permitted(self, fix: Fix) -> bool:
        """Return whether the options allow `fix`. A prune fix also requires a model without errors."""
        options = self.options
        if not options.fix or (fix.moves_slots and options.keep_slots):
            return False
        if fix.applicability == "prune":
            return options.prune and not self.has_error
        return fix.applicability == "safe" or options.unsafe_fixes

    def describe_withheld_fix(self, fix: Fix) -> str:
        """Return the advice that names the command that applies `fix`, and why a plain `fix` does not."""
        command = f"`{_FIX_COMMANDS[fix.applicability]}`"
        reasons = []
        if fix.applicability == "unsafe" and fix.reason:
            reasons.append(f"the fix is unsafe because {fix.reason}")
        if fix.applicability == "prune" and self.has_error:
            reasons.append("pruning is skipped while the model has an error")
        if fix.moves_slots and self.options.keep_slots:
            command += " without `--keep-slots`"
            reasons.append("the fix changes the indices or the length of the list")
        return "; ".join([f"{command} {format_present_tense(fix.action)}", *reasons])

    def list_permitted_fixes(self, findings: list[Finding]) -> list[tuple[Finding, Fix]]:
        return [(finding, finding.fix) for finding in findings if finding.fix and self.is_permitted(finding.fix)]

    def add_advice(self, finding: Finding) -> Finding:
        """Return `finding` with advice on how to apply its fix, if it has a fix."""
        return finding._replace(advice=self.describe_withheld_fix(finding.fix)) if finding.fix else finding


def _keep_shared_weights(
    model: Model, findings: list[Finding], policy: _FixPolicy, dependents: DependentIndex
) -> list[Finding]:
    """Return `findings` without the fixes that delete a weight, if another file depends on the weights file."""
    if model.weights_file is None:
        return findings
    deletion_ids = {id(finding) for finding, fix in policy.list_permitted_fixes(findings) if _has_weight_removal(fix)}
    conflict = dependents.describe_conflict(model.weights_file.path, model) if deletion_ids else None
    if conflict is None:
        return findings
    advice = f"{conflict}, so the weight is not deleted; use `-o` to prune a copy"
    return [
        finding._replace(fix=None, advice=advice) if id(finding) in deletion_ids else finding for finding in findings
    ]


def _has_weight_removal(fix: Fix) -> bool:
    return any(isinstance(edit, Remove) and isinstance(edit.item, Weight) for edit in fix.edits)


def _select_fixes(findings: list[Finding], policy: _FixPolicy) -> dict[int, Fix]:
    """Return the fixes of one iteration, keyed by `id`, because several findings can share one fix.

    Prune and unsafe fixes are selected only if no safe fix remains. Only one rule may fix each op per iteration.
    """
    permitted_fixes = policy.list_permitted_fixes(findings)
    safe_fixes = [(finding, fix) for finding, fix in permitted_fixes if fix.applicability == "safe"]
    fixes_by_id: dict[int, Fix] = {}
    rules_by_op: dict[Op, str] = {}
    for finding, fix in safe_fixes or permitted_fixes:
        if finding.op is None or rules_by_op.setdefault(finding.op, finding.rule) == finding.rule:
            fixes_by_id[id(fix)] = fix
    return fixes_by_id
