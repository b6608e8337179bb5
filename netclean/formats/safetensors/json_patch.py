"""Updates a JSON object in its text, preserving the order, whitespace and escapes of the unchanged members."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_DELIMITER_PATTERN = re.compile(r"\s*[{:,]?\s*")
_decode_value = json.JSONDecoder().raw_decode


class _Member(NamedTuple):
    key: str
    value: Any
    prefix: str  # the opening brace or the comma before the key, with its whitespace
    key_text: str
    colon: str
    value_text: str


def update_object(text: str, values: Mapping[str, Any], renames: Mapping[str, str]) -> str:
    """
    Return `text`, a non-empty JSON object, edited to equal `values`.

    A key that is absent from `values` keeps its position if `renames` maps it to one that is present.
    New keys are appended, or inserted in order if the existing keys are sorted.
    """
    old_members = list(_iter_members(text))
    first = old_members[0]
    separator = old_members[1].prefix if len(old_members) > 1 else "," + first.prefix.partition("{")[2]
    members = []
    for member in old_members:
        key = member.key if member.key in values else renames.get(member.key, member.key)
        if key in values:
            updated = _update_member(member, key, values[key], renames)
            members.append(updated._replace(prefix=separator) if member is first else updated)
    keys = [member.key for member in members]
    retained_keys = set(keys)
    for key, value in values.items():
        if key not in retained_keys:
            value_text = _encode_value(value, separator, first.colon)
            members.append(_Member(key, value, separator, json.dumps(key), first.colon, value_text))
    if keys == sorted(keys):
        members.sort(key=lambda member: member.key)
    members[0] = members[0]._replace(prefix=first.prefix)
    closing = text[len(text.rstrip()[:-1].rstrip()) :]
    return "".join(member.prefix + member.key_text + member.colon + member.value_text for member in members) + closing


def _update_member(member: _Member, key: str, value: Any, renames: Mapping[str, str]) -> _Member:
    """Return `member` with `key` and `value`, keeping its unchanged text. `renames` applies to a nested object."""
    if key != member.key:
        member = member._replace(key=key, key_text=json.dumps(key, ensure_ascii=member.key_text.isascii()))
    if value == member.value:
        return member
    if all(isinstance(item, dict) and item for item in (value, member.value)):
        return member._replace(value_text=update_object(member.value_text, value, renames))
    return member._replace(value_text=_encode_value(value, member.prefix, member.colon))


def _encode_value(value: Any, prefix: str, colon: str) -> str:
    """Return `value` as JSON, with the line ending and indentation of a top-level member that follows `prefix`."""
    line_start = re.search(r"(\r?\n)([ \t]*)\Z", prefix)
    if line_start is None:
        return json.dumps(value, separators=(colon.replace(":", ","), colon))
    return json.dumps(value, indent=line_start[2]).replace("\n", line_start[0])


def _iter_members(text: str) -> Iterator[_Member]:
    """Yield each top-level member of the JSON object `text`, with its original text and whitespace."""
    offset = 0
    while True:
        key_start = _skip_delimiter(text, offset)
        if text[key_start] == "}":
            return
        key, key_end = _decode_value(text, key_start)
        value_start = _skip_delimiter(text, key_end)
        value, value_end = _decode_value(text, value_start)
        prefix = text[offset:key_start]
        colon = text[key_end:value_start]
        yield _Member(key, value, prefix, text[key_start:key_end], colon, text[value_start:value_end])
        offset = value_end


def _skip_delimiter(text: str, offset: int) -> int:
    """Return the offset after any whitespace and at most one "{", ":" or "," at `offset`."""
    match = _DELIMITER_PATTERN.match(text, offset)
    return match.end() if match else offset
