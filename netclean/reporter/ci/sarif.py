"""Renders a report as SARIF, for code scanning."""

import os
import re
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import quote

from netclean import rule_registry
from netclean._version import __version__
from netclean.reporter.ci.issues import UNREADABLE_FILE_RULE, Issue, collect_issues
from netclean.reporter.json import serialize_json
from netclean.reporter.skipped_checks import SkippedChecks
from netclean.results import Report
from netclean.storage.urls import is_url
from netclean.util.text import escape_unprintable

_MAX_RESULT_COUNT = 25_000  # GitHub rejects a run with more
# GitHub's upload action computes primaryLocationLineHash itself, and warns about each result with a different value.
_FINGERPRINT_KEY = "netclean/v1"


def _build_rule_descriptor(name: str) -> dict[str, object]:
    """Return the SARIF `reportingDescriptor` object for the rule `name`."""
    if name == UNREADABLE_FILE_RULE:
        paragraphs = ["A file could not be read or written."] * 2
        level = "error"
    else:
        paragraphs = rule_registry.get_doc_paragraphs(name)
        level = rule_registry.load_rule(name).SEVERITY
    return {
        "id": name,
        "shortDescription": {"text": paragraphs[0]},
        "fullDescription": {"text": paragraphs[1]},
        "help": {"text": "\n\n".join(paragraphs), "markdown": "\n\n".join(paragraphs)},
        "defaultConfiguration": {"level": level},
    }


def _build_message(text: str) -> dict[str, str]:
    """Return a SARIF `message` object for `text`, with link brackets and placeholder braces escaped."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"\[([^][]*)\](?=\()", r"\\[\1\\]", text))}


def _build_notification(level: str, text: str) -> dict[str, object]:
    return {"level": level, "message": _build_message(text)}


def _build_artifact_location(path: str) -> dict[str, object]:
    """Return the SARIF `artifactLocation` object for `path`. A URL becomes a relative URI with a description."""
    if is_url(path):  # GitHub rejects the whole report if a URI has a scheme other than "file"
        return {
            "uri": quote(os.fsencode(path.replace("://", "/", 1))),
            "description": _build_message(escape_unprintable(path)),
        }
    return {"uri": Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))}


def _build_result(issue: Issue) -> dict[str, object]:
    physical_location = {"artifactLocation": _build_artifact_location(issue.path)}
    if issue.has_line:  # GitHub's upload action hashes every file that has a region, at about 3 minutes per GB
        physical_location["region"] = {"startLine": issue.line}
    location: dict[str, object] = {"physicalLocation": physical_location}
    if issue.op:
        location["logicalLocations"] = [{"name": issue.op}]
    return {
        "ruleId": issue.rule,
        "level": issue.severity,
        "message": _build_message(issue.text),
        "locations": [location],
        "partialFingerprints": {_FINGERPRINT_KEY: issue.fingerprint},
    }


def _select_top_issues(issues: list[Issue]) -> list[Issue]:
    """Return the `_MAX_RESULT_COUNT` issues with the highest priority, in their original order.

    Errors take precedence. Within a severity, the selection is round-robin over (file, rule) pairs, so that a pair with
    many issues does not displace the others.
    """
    occurrence_counts: Counter[tuple[str, str]] = Counter()
    ranks = {}
    for issue in issues:
        occurrence_counts[issue.path, issue.rule] += 1
        ranks[issue] = issue.severity != "error", occurrence_counts[issue.path, issue.rule]
    selected_issues = set(sorted(issues, key=ranks.__getitem__)[:_MAX_RESULT_COUNT])
    return [issue for issue in issues if issue in selected_issues]


def render_report(report: Report, error_message: str | None = None) -> str:
    """Return a SARIF log with one run. If results must be omitted, also print a warning to standard error.

    `error_message` is the reason why the run ended early, and marks the invocation as unsuccessful.
    """
    driver = {
        "name": "netclean",
        "version": __version__,
        "rules": list(map(_build_rule_descriptor, (*rule_registry.list_rule_names(), UNREADABLE_FILE_RULE))),
    }
    issues = collect_issues(report)
    notifications = []
    if len(issues) > _MAX_RESULT_COUNT:
        text = f"the SARIF report has only {_MAX_RESULT_COUNT:,} of {len(issues):,} findings, which is GitHub's limit"
        print(f"netclean: {text}", file=sys.stderr)
        notifications.append(_build_notification("warning", text))
        issues = _select_top_issues(issues)
    if summary := SkippedChecks(report.files).format_summary():
        notifications.append(_build_notification("warning", summary))
    if error_message:
        notifications.append(_build_notification("error", escape_unprintable(error_message)))
    run: dict[str, object] = {"tool": {"driver": driver}}
    if notifications:
        run["invocations"] = [{"executionSuccessful": not error_message, "toolExecutionNotifications": notifications}]
    run["results"] = list(map(_build_result, issues))
    return serialize_json(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    )
