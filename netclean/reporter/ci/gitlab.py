"""Renders a report in GitLab's Code Quality format."""

import sys

from netclean.reporter.ci.issues import collect_issues
from netclean.reporter.json import serialize_json
from netclean.reporter.skipped_checks import SkippedChecks
from netclean.results import Report


def render_report(report: Report) -> str:
    """Return the array of issues. Print the partly checked models to standard error; the format has no such field."""
    if summary := SkippedChecks(report.files).format_summary():
        print(f"netclean: {summary}", file=sys.stderr)
    return serialize_json(
        [
            {
                "description": issue.text,
                "check_name": issue.rule,
                "fingerprint": issue.fingerprint,
                "severity": "major" if issue.severity == "error" else "minor",
                "location": {"path": issue.path, "lines": {"begin": issue.line}},
            }
            for issue in collect_issues(report)
        ]
    )
