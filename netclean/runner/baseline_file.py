"""The format of a baseline file: the known findings of each model, with counts, as sorted JSON."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from netclean.results import Diagnostic

_VERSION = 1
_OP_INDEX_PATTERN = re.compile(r" #\d+")


class FindingKey(NamedTuple):
    """Identifies a finding in a model. It has no message, op index or line number, because a re-export changes them."""

    rule: str
    severity: str = "error"
    file: str = ""  # the companion file, relative to the baseline file
    graph: str = ""
    op: str = ""
    value: str = ""


def build_finding_key(finding: Diagnostic, companion_path: str) -> FindingKey:
    """Return the key of `finding`. It includes the op's name only if no value name identifies the finding."""
    op = _OP_INDEX_PATTERN.sub("", finding.op or "")
    if finding.value:
        op = op.partition(' "')[0]
    graph = _OP_INDEX_PATTERN.sub("", finding.graph or "")
    return FindingKey(finding.rule, finding.severity, companion_path, graph, op, finding.value or "")


def serialize_baseline(counts_by_model: Mapping[str, Counter[FindingKey]]) -> bytes:
    """Return the content of a baseline file. Each entry is one line, so that version control can merge changes."""
    sections = []
    for model_path, counts in sorted(counts_by_model.items()):
        if counts:
            entries = ",\n".join(f"      {_serialize_entry(key, count)}" for key, count in sorted(counts.items()))
            sections.append(f"\n    {json.dumps(model_path)}: [\n{entries}\n    ]")
    return f'{{\n  "version": {_VERSION},\n  "models": {{{",".join(sections)}\n  }}\n}}\n'.encode()


def _serialize_entry(key: FindingKey, count: int) -> str:
    return json.dumps({name: text for name, text in key._asdict().items() if text} | {"count": count})


def parse_baseline(data: bytes) -> dict[str, Counter[FindingKey]]:
    """Return the count of each key by model path. Raise ValueError if `data` is not a baseline of this version."""
    document = json.loads(data)
    if not isinstance(document, dict) or "version" not in document:
        raise ValueError('expected an object with the keys "version" and "models"')
    if document["version"] != _VERSION:
        raise ValueError(f'"version" is {json.dumps(document["version"])}; expected {_VERSION}')
    models = document.get("models")
    if not isinstance(models, dict) or not all(isinstance(entries, list) for entries in models.values()):
        raise ValueError('expected "models" to map each path to an array of entries')
    return {model_path: _parse_entries(model_path, entries) for model_path, entries in models.items()}


def _parse_entries(model_path: str, entries: list[Any]) -> Counter[FindingKey]:
    counts: Counter[FindingKey] = Counter()
    for entry in entries:
        fields = dict(entry) if isinstance(entry, dict) else {}
        count = fields.pop("count", None)
        has_valid_fields = all(name in FindingKey._fields and isinstance(text, str) for name, text in fields.items())
        if not (has_valid_fields and "rule" in fields and isinstance(count, int) and count > 0):
            raise ValueError(
                f'"{model_path}" has the entry {json.dumps(entry)}; expected "rule", a positive "count", '
                f"and optional strings for {', '.join(FindingKey._fields[1:])}"
            )
        counts[FindingKey(**fields)] += count
    return counts
