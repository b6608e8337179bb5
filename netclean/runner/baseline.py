"""Hides the findings that a baseline file lists, and updates the file from a run's reports."""

import hashlib
import os
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from netclean.errors import NetcleanError, UsageError, describe_error
from netclean.options import Options
from netclean.results import Diagnostic, FileReport
from netclean.runner.baseline_file import FindingKey, build_finding_key, parse_baseline, serialize_baseline
from netclean.storage.content import Content, FileOverlay
from netclean.storage.locator import to_relative_path
from netclean.storage.urls import is_url
lazy from netclean.storage.atomic_write import write_files

_UNREADABLE_FILE_RULE = "unreadable-file"
_DIGEST_PREFIX_BYTES = 2**20


class Baseline:
    """One baseline file. The constructor raises UsageError if it is invalid, or absent unless `may_create` is true."""

    def __init__(self, path: Path, may_create: bool) -> None:
        self._path = path
        self._resolved_path = Path(os.path.realpath(path))
        self._directory = os.path.dirname(os.path.abspath(path))
        self._files = FileOverlay()  # detects a concurrent change to the file
        self._counts_by_model: dict[str, Counter[FindingKey]] = {}
        if not os.path.exists(path):
            if may_create:
                return
            raise UsageError(f"{path}: baseline file not found; create it with `netclean check --update-baseline`")
        try:
            self._counts_by_model = parse_baseline(bytes(self._files[self._resolved_path]))
        except (OSError, NetcleanError) as error:
            raise UsageError(f"{path}: {describe_error(error)}") from None
        except (ValueError, RecursionError) as error:
            raise UsageError(f"{path}: invalid baseline file: {error}") from None

    def hide_findings(self, report: FileReport) -> FileReport:
        """Return `report` without its listed unresolved findings. A listed unreadable file becomes a skipped file."""
        remaining_counts = Counter(self._counts_by_model.get(self._format_path(report.path), ()))
        if not remaining_counts:
            return report
        if (failure_key := _build_failure_key(report)) and failure_key in remaining_counts:
            return report._replace(status="skipped", reason=f"listed in the baseline: {report.reason}", baselined=1)
        new_findings = []
        for finding in report.findings:
            key = self._build_key(finding)
            if finding.is_unresolved and remaining_counts[key]:
                remaining_counts[key] -= 1
            else:
                new_findings.append(finding)
        return report._replace(findings=tuple(new_findings), baselined=len(report.findings) - len(new_findings))

    def record_findings(self, report: FileReport, options: Options) -> None:
        """Replace the in-memory entries of the model with the unresolved findings of `report`.

        The entries of the rules that did not run are kept. A failed local file is recorded as unreadable, and any other
        unchecked file is left unchanged.
        """
        model_path = self._format_path(report.path)
        old_counts = self._counts_by_model.get(model_path, Counter())
        counts = Counter({key: count for key, count in old_counts.items() if key.rule != _UNREADABLE_FILE_RULE})
        if report.status == "checked":
            counts = Counter({key: count for key, count in counts.items() if not options.is_rule_enabled(key.rule)})
            counts |= Counter(self._build_key(finding) for finding in report.findings if finding.is_unresolved)
        elif failure_key := _build_failure_key(report):
            counts[failure_key] = 1
        else:
            return
        self._counts_by_model[model_path] = counts

    def remove_deleted_models(self, search_paths: Collection[Path]) -> None:
        """Remove the entries of each local model that is under one of `search_paths` and no longer exists."""
        directories = {Path(os.path.abspath(path)) for path in search_paths if os.path.isdir(path)}
        for model_path in list(self._counts_by_model):
            path = Path(os.path.normpath(os.path.join(self._directory, model_path)))
            if not (is_url(model_path) or directories.isdisjoint(path.parents)) and _is_deleted(path):
                del self._counts_by_model[model_path]

    def save_file(self) -> None:
        """Replace the file atomically. Raise NetcleanError if that fails, or if the file changed during the run."""
        content = Content([serialize_baseline(self._counts_by_model)])
        try:
            write_files({self._resolved_path: content}, self._resolved_path, self._files, {})
        except NetcleanError as error:
            raise NetcleanError(f"{self._path}: {error}") from None

    def _build_key(self, finding: Diagnostic) -> FindingKey:
        return build_finding_key(finding, self._format_path(finding.file) if finding.file else "")

    def _format_path(self, path: Path) -> str:
        return str(path) if is_url(path) else to_relative_path(path, self._directory).as_posix()


def _is_deleted(path: Path) -> bool:
    """Return whether `path` is known to be absent. It is unknown in a directory that denies access."""
    try:
        path.lstat()
    except (OSError, ValueError) as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _build_failure_key(report: FileReport) -> FindingKey | None:
    """Return the key of a failed file, or None if it did not fail or is not a local regular file that opens.

    The key has the file's size and the digest of its first bytes, so that it does not hide a different corrupt file.
    """
    if report.status != "failed" or is_url(report.path) or not os.path.isfile(report.path):
        return None
    try:
        with report.path.open("rb") as file:
            digest = hashlib.sha256(file.read(_DIGEST_PREFIX_BYTES)).hexdigest()[:16]
            return FindingKey(_UNREADABLE_FILE_RULE, value=f"{os.fstat(file.fileno()).st_size}:{digest}")
    except OSError:
        return None
