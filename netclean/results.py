"""The result types that the Python API returns and the reporters print. Their field names are the JSON keys."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from netclean.diagnostics import Applicability, Severity
from netclean.errors import NetcleanError
from netclean.ir.tensor import TensorType
from netclean.util.text import format_suggestion


class Diagnostic(NamedTuple):
    """A finding with no references to its model, so that it can be serialized."""

    rule: str
    severity: Severity
    message: str
    value: str | None = None
    op: str | None = None
    suggestion: str | None = None
    fix: Applicability | None = None
    fixed: bool = False
    would_fix: bool = False  # replaces `fixed` in a dry run
    action: str | None = None  # the fix as a verb phrase
    advice: str | None = None
    graph: str | None = None  # None for the main graph
    file: Path | None = None  # the companion file; None for the primary file
    line: int | None = None
    details: tuple[str, ...] = ()  # additional lines, such as each operand's type and provenance
    excerpt: tuple[str, ...] = ()  # an optional context line, the affected line and the caret line

    @property
    def is_unresolved(self) -> bool:
        return not (self.fixed or self.would_fix)

    @property
    def full_message(self) -> str:
        """The message with its graph and its suggestion, for report formats that have one line per finding."""
        location = f" (in {self.graph})" if self.graph else ""
        return self.message + location + format_suggestion(self.suggestion)


class TensorDifference(NamedTuple):
    """The difference between two versions of a weight. `largest` and `relative` cover the elements finite in both."""

    largest: float  # the maximum absolute difference
    relative: float | None  # norm(new - old) / norm(old); None if the old values are all zero
    nans: int = 0  # the number of new NaNs
    infinities: int = 0  # the number of new infinities


class Change(NamedTuple):
    """One difference between two models."""

    subject: str  # input, output, graph, op, attribute, weight, declaration, fact or model
    action: Literal["added", "removed", "changed", "moved"]
    name: str
    detail: str = ""
    breaking: bool = False  # the model's callers must be updated
    graph: str | None = None  # None for the main graph
    aspect: str | None = None  # the changed property: name, type, shape, values, inputs or an attribute's name
    op_type: str | None = None
    old: TensorType | None = None
    new: TensorType | None = None
    drift: TensorDifference | None = None


class ModelChanges(NamedTuple):
    """The differences between two versions of one model."""

    path: Path
    status: Literal["added", "removed", "changed", "same", "failed"]
    format: str | None = None
    changes: tuple[Change, ...] = ()
    weights: int = 0  # the model's weight count
    reason: str | None = None  # the error message, if `status` is "failed"
    notes: tuple[str, ...] = ()  # messages about the parts that were not compared


class DiffReport(NamedTuple):
    """The differences between two models, two directories or two git revisions."""

    old: str
    new: str
    models: tuple[ModelChanges, ...]
    is_of_one_model: bool = False  # `old` and `new` are the paths of two models

    @property
    def changes(self) -> list[Change]:
        return [change for model in self.models for change in model.changes]

    @property
    def breaking(self) -> list[Change]:
        return [change for change in self.changes if change.breaking]

    @property
    def failed(self) -> list[ModelChanges]:
        return [model for model in self.models if model.status == "failed"]


class SlotMove(NamedTuple):
    """An input or output whose positional index a fix changed from `old` to `new`."""

    side: Literal["input", "output"]
    name: str
    old: int
    new: int


class DiffRow(NamedTuple):
    """One entry of a list that a fix changed, or a range of shifted entries."""

    marker: Literal["+", "-", " "]
    indices: str  # an index, or a range such as "2..9"
    text: str
    remark: str = ""  # the old indices, if they differ


class DiffSection(NamedTuple):
    """The first changed rows of one list. `title` is the format's name for the list."""

    title: str
    rows: tuple[DiffRow, ...]
    omitted_row_count: int


class FixDiff(NamedTuple):
    """The first lists that a model's fixes changed, for the `full` report."""

    sections: tuple[DiffSection, ...]
    omitted_section_count: int
    notes: tuple[str, ...]  # messages about the added ops and inputs


class Coverage(NamedTuple):
    """The number of op results for which inference determined each property."""

    values: int  # the results of all non-constant ops
    typed: int  # the dtype is known
    ranked: int  # the rank is known
    resolved: int  # every dimension is static, or derived from the dimensions of the inputs


class FileReport(NamedTuple):
    """The result of checking or fixing one model."""

    path: Path
    status: Literal["checked", "skipped", "failed"]
    format: str | None = None
    reason: str | None = None  # why the file was skipped or failed
    findings: tuple[Diagnostic, ...] = ()
    changed: bool = False
    would_change: bool = False  # replaces `changed` in a dry run
    written: tuple[Path, ...] = ()
    moves: tuple[SlotMove, ...] = ()
    changes: tuple[Change, ...] = ()  # the changes that a dry run would make
    notes: tuple[str, ...] = ()  # the informational messages and the `skipped_checks`
    ops: int = 0  # the op count
    sizes: tuple[int, int] | None = None  # the total bytes of the patched files, before and after
    strict: bool = False  # warnings also cause exit code 1
    fixing: bool = False  # the command is `fix`
    coverage: Coverage | None = None
    weights: int = 0  # the weight count
    companions: tuple[Path, ...] = ()  # the other files that were read for the model
    baselined: int = 0  # the number of findings that a baseline file hid
    skipped_checks: tuple[str, ...] = ()  # the `notes` that name a part of the model that was not checked
    diff: FixDiff | None = None  # None if no fix applies
    line: int | None = None  # the line of the syntax error in a text model that failed

    @property
    def is_partly_checked(self) -> bool:
        return bool(self.skipped_checks)

    @property
    def exit_code(self) -> int:
        """2 if the file failed, 1 if a dry run would change it or an error is unresolved, and otherwise 0.

        If `self.strict` is set, an unresolved warning also gives 1.
        """
        if self.status == "failed":
            return 2
        has_blocking_finding = any(
            finding.is_unresolved and (self.strict or finding.severity == "error") for finding in self.findings
        )
        return 1 if has_blocking_finding or self.would_change else 0


class Report(NamedTuple):
    """The result of a `check` or `fix` run."""

    files: tuple[FileReport, ...]
    unchecked: tuple[Path, ...] = ()  # the files in the directories that are named like models of unsupported formats

    @property
    def findings(self) -> list[Diagnostic]:
        return [finding for file in self.files for finding in file.findings]

    @property
    def partly_checked(self) -> list[FileReport]:
        return [file for file in self.files if file.is_partly_checked]

    @property
    def changed(self) -> bool:
        return any(file.changed for file in self.files)

    @property
    def exit_code(self) -> int:
        return max((file.exit_code for file in self.files), default=0)

    @property
    def ok(self) -> bool:
        return self.exit_code == 0


class ReportStream(Protocol):
    """A `Report` or a run in progress. `files` may be iterable only once, and `unchecked` is complete after that."""

    @property
    def files(self) -> Iterable[FileReport]: ...

    @property
    def unchecked(self) -> Sequence[Path]: ...


class RunFailedError(NetcleanError):
    """A fix that an error ended early. `report` has the completed files."""

    def __init__(self, message: str, report: Report) -> None:
        super().__init__(message)
        self.report = report


class RunInterrupted(KeyboardInterrupt):
    """An interrupted run. `report` has the completed files, which include every file that was written."""

    def __init__(self, report: Report) -> None:
        self.report = report
