"""Renders results as JSON."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

from netclean.reporter.statistics import RunStatistics
from netclean.results import FileReport, ReportStream
from netclean.util.text import escape_unprintable

_SURROGATE_PATTERN = re.compile("[\ud800-\udfff]")


def serialize_json(document: Any) -> str:
    """Return `document` as one line of ASCII JSON that any parser accepts.

    The invalid bytes of a name that is not UTF-8 are written as literal escape text, not as lone surrogates.
    """
    text = json.dumps(document, default=str, ensure_ascii=False)
    if text.isascii():
        return text + "\n"
    text = _SURROGATE_PATTERN.sub(lambda match: "\\" + escape_unprintable(match[0]), text)
    return re.sub("[^\0-\x7f]+", lambda match: json.dumps(match[0])[1:-1], text) + "\n"


def _to_json_value(value: Any) -> Any:
    """Recursively convert the named tuples in `value` to dicts, and the other tuples to lists."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _to_json_value(member) for key, member in value.items()}
    return list(map(_to_json_value, value)) if isinstance(value, tuple | list) else value


def print_result(result: Any) -> None:
    """Write a command's `result`, which is a tree of named tuples, to standard output."""
    sys.stdout.write(serialize_json({"version": 1, **_to_json_value(result)}))


def iter_report_chunks(
    results: ReportStream, get_error_message: Callable[[], str | None] = lambda: None
) -> Iterator[str]:
    """Yield the text of one JSON object incrementally, with one chunk per file of `results`.

    `get_error_message` is called after the last file, and returns why the run ended early or None.
    """
    statistics = RunStatistics()
    yield '{"version": 1, "files": ['
    separator = ""
    for file in results.files:
        statistics.add_report(file)
        yield separator + serialize_json(_serialize_file_report(file)).rstrip()
        separator = ", "
    rules = {
        rule: {"findings": statistics.finding_counts_by_rule[rule], "models": statistics.model_counts_by_rule[rule]}
        for rule in statistics.sort_rules_by_frequency()
    }
    trailing_members: dict[str, Any] = {"unchecked": results.unchecked, "rules": rules}
    trailing_members["partly_checked"] = statistics.skipped_checks.model_count
    if error_message := get_error_message():
        trailing_members["error"] = error_message
    yield "], " + serialize_json(trailing_members).removeprefix("{")


def _serialize_file_report(file: FileReport) -> dict[str, Any]:
    """Return the entry for `file` in the report's "files" array."""
    return {
        "path": file.path,
        "format": file.format,
        "status": file.status,
        **({"reason": file.reason} if file.reason else {}),
        "changed": file.changed,
        "would_change": file.would_change,
        "findings": [
            {key: value for key, value in finding._asdict().items() if key != "excerpt"} for finding in file.findings
        ],
        "moves": [move._asdict() for move in file.moves],
        "changes": _to_json_value(file.changes),
        "written": file.written,
        "notes": file.notes,
        "coverage": _to_json_value(file.coverage),
        "skipped_checks": file.skipped_checks,
        **({"baselined": file.baselined} if file.baselined else {}),
    }
