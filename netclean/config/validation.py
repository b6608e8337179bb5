"""Validate the keys and value types of a configuration file's tables."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
lazy import json

from netclean import rule_registry
from netclean.errors import UsageError
from netclean.options import FLAGS
from netclean.util.similarity import require_choice


class ValueType(NamedTuple):
    description: str
    is_valid: Callable[[Any], bool]


def _is_list_of(element_type: type, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(element, element_type) for element in value)


_STRINGS = ValueType("a list of strings", lambda value: _is_list_of(str, value))
_PATH = ValueType("a path", lambda value: isinstance(value, str) and bool(value))
_BOOLEAN = ValueType("true or false", lambda value: isinstance(value, bool))
_TABLES = ValueType("an array of tables", lambda value: _is_list_of(dict, value))
_DIMS = ValueType("a table such as { batch = 8 }", lambda value: isinstance(value, dict))
_RULES_BY_PATTERN = ValueType(
    "a table of patterns, each with a list of rules",
    lambda value: isinstance(value, dict) and all(map(_STRINGS.is_valid, value.values())),
)
_TYPES_BY_KIND = {"switch": _BOOLEAN, "path": _PATH, "rules by pattern": _RULES_BY_PATTERN}  # the others are lists

CONFIG_TYPES = {
    "exclude": _STRINGS,
    "per-file-ignores": _RULES_BY_PATTERN,
    "overrides": _TABLES,
    **{
        name.replace("_", "-"): _TYPES_BY_KIND.get(flag.kind, _STRINGS)
        for name, flag in FLAGS.items()
        if flag.is_configurable
    },
}
OVERRIDE_TYPES = {
    "path": _STRINGS,
    "weights": _PATH,
    "dims": _DIMS,
    "outputs": _STRINGS,
    "target": _STRINGS,
    "ignore": _STRINGS,
}


def validate_table(table: Mapping[str, Any], types_by_key: Mapping[str, ValueType]) -> dict[str, Any]:
    """Return `table`, with a string wrapped where a list is expected. Raise UsageError for an invalid key or value."""
    return {key: _validate_value(key, value, types_by_key) for key, value in table.items()}


def _validate_value(key: str, value: Any, types_by_key: Mapping[str, ValueType]) -> Any:
    require_choice("key", key, types_by_key)
    expected_type = types_by_key[key]
    if isinstance(value, str) and expected_type is _STRINGS:
        return [value]
    if not expected_type.is_valid(value):
        actual = json.dumps(value, default=str, ensure_ascii=False)
        raise UsageError(f'"{key}" is {actual}; expected {expected_type.description}')
    if expected_type is _RULES_BY_PATTERN:
        rule_registry.validate_rule_names([*rules for rules in value.values()])
    return value
