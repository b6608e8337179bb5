"""The findings and fixes that rules yield. A fix is data: nothing in this module changes a model."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol

from netclean.ir.edits import Edit, Remove
from netclean.ir.graph import Declaration, FieldRef, Op, Port, Weight
from netclean.options import Options, Target
from netclean.util.text import format_names, format_remainder

type Severity = Literal["error", "warning"]
type Applicability = Literal["safe", "prune", "unsafe"]


class Fix(NamedTuple):
    """The edits that resolve a finding. Findings that must be fixed together share one instance."""

    applicability: Applicability
    action: str  # an imperative phrase that starts with its verb, such as "remove the identical copy"
    edits: Sequence[Edit]
    moves_slots: bool = False  # it shifts or shortens a list of ports, so --keep-slots disables it
    reason: str = ""  # a clause for the help line that states why the fix is unsafe


class SymbolicDimension(Protocol):
    """An expression over the dynamic dimensions of a model's inputs."""

    @property
    def names(self) -> frozenset[str]: ...


class Finding(NamedTuple):
    """A defect that a rule detected. It references the model's IR; `results.Diagnostic` is the detached version."""

    message: str
    location: Op | Port | Weight | Declaration | FieldRef | None = None
    value: str | None = None  # the name of the affected value, which `per-value-ignores` matches
    fix: Fix | None = None
    suggestion: str | None = None  # the name that was probably intended
    advice: str | None = None  # the user's next step, or the reason why no fix is offered
    severity: Severity | None = None  # `rule_registry` replaces None with the rule's SEVERITY
    rule: str = ""  # `rule_registry` replaces "" with the name of the rule that ran
    details: Sequence[str] = ()  # additional lines, such as each operand's type and provenance
    releases: Collection[str] | None = None  # the affected releases; None means all
    key: Hashable = None  # identifies the defect: of a rule's findings with equal keys, only the first is reported
    target: Target | None = None  # the target whose check produced the finding
    dim: SymbolicDimension | None = None  # the dynamic dimension that the graph constrains
    operand: str | None = None  # the op's input that the excerpt marks, if the message does not name it
    missing_file: str | None = None  # the companion file that is absent or unusable, relative to the model's directory

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    @property
    def op(self) -> Op | None:
        """The op at `location`, or the op that represents the port or weight at `location`, or else None."""
        return self.location if isinstance(self.location, Op) else getattr(self.location, "op", None)


def deduplicate_findings(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Yield the first of the `findings` with each `Finding.key`, and every finding whose key is None."""
    seen_keys: set[Hashable] = set()
    for finding in findings:
        if finding.key is None or finding.key not in seen_keys:
            seen_keys.add(finding.key)
            yield finding


def build_merge_fix(duplicate: Op | Weight | FieldRef) -> Fix:
    """Return the safe fix that removes `duplicate`, which must be identical to another definition."""
    return Fix("safe", "remove the identical definition", [Remove(duplicate)])


def report_stale_declarations(
    options: Options, declarations: Iterable[tuple[str, Declaration | FieldRef]], template: str, noun: str
) -> Iterator[Finding]:
    """Yield one finding that covers all `declarations` for which `stale-declaration` is enabled.

    `declarations` pairs each value name with its location. `template` is the message, with `{}` for the first name.
    `noun` is the singular term for one declaration.
    """
    enabled = [(name, item) for name, item in declarations if options.is_rule_enabled("stale-declaration", name)]
    if not enabled:
        return
    first_name, first_item = enabled[0]
    remaining_count = len(enabled) - 1
    fix = Fix("prune", f"delete the {noun}{'s' if remaining_count else ''}", [Remove(item) for _, item in enabled])
    details = [f"the affected names are {format_names(name for name, _ in enabled)}"] if remaining_count else []
    message = template.format(first_name) + format_remainder(remaining_count, noun)
    yield Finding(message, first_item, first_name, fix, details=details)
