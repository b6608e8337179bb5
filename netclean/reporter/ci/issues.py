"""Flattens a report to the sorted list of issues that all CI formats render."""

import hashlib
import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from netclean.results import Diagnostic, Report
from netclean.storage.urls import is_url
from netclean.util.text import escape_unprintable

UNREADABLE_FILE_RULE = "unreadable-file"


class Issue(NamedTuple):
    """An unfixed finding or a failed file, with a fingerprint that is stable across runs."""

    path: str  # relative to the repository root, if the file is inside it
    line: int
    rule: str
    severity: str
    text: str
    op: str | None
    fingerprint: str
    has_line: bool  # False for a binary model, whose `line` is 1


def format_relative_path(root: Path, path: Path) -> str:
    """Return `path` in POSIX form: relative to `root` if inside it, or else absolute. A URL is unchanged."""
    if is_url(path):
        return str(path)
    absolute_path = Path(os.path.abspath(path))
    return (absolute_path.relative_to(root) if absolute_path.is_relative_to(root) else absolute_path).as_posix()


def find_repository_root() -> Path:
    """Return the root of the Git repository that contains the working directory, or else the working directory."""
    working_directory = Path.cwd()
    for directory in (working_directory, *working_directory.parents):
        if (directory / ".git").exists():
            return directory
    return working_directory


def collect_issues(report: Report) -> list[Issue]:
    """Return the unfixed findings and the failed files of `report`, sorted by path, line and rule.

    A fingerprint excludes line numbers and op indices, because unrelated edits change them.
    """
    root = find_repository_root()
    occurrence_counts: Counter[str] = Counter()
    issues = []
    for file in report.files:
        findings = [finding for finding in file.findings if not finding.fixed]
        if file.status == "failed":
            findings.insert(0, Diagnostic(UNREADABLE_FILE_RULE, "error", file.reason or ""))
        for finding in findings:
            path = format_relative_path(root, finding.file or file.path)
            location = re.sub(r" #\d+", "", f"{finding.graph} {finding.op}")
            identity = ascii((path, finding.rule, finding.value, location))
            occurrence_counts[identity] += 1
            fingerprint = hashlib.sha256(f"{identity}{occurrence_counts[identity]}".encode()).hexdigest()[:32]
            op = escape_unprintable(finding.op) if finding.op else None
            text = escape_unprintable(finding.full_message)
            has_line = finding.line is not None
            issues.append(
                Issue(path, finding.line or 1, finding.rule, finding.severity, text, op, fingerprint, has_line)
            )
    return sorted(issues, key=lambda issue: (issue.path, issue.line, issue.rule))
