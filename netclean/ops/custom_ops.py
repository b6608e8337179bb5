"""Load and validate an ops file: the user-defined catalog that `--ops` names."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from types import UnionType
from typing import Any

import yaml

from netclean.errors import UsageError, describe_error
from netclean.ops import migration
from netclean.ops.schema import ATTRIBUTE_TYPES, FormalParameter, OpSchema, RawSchema, parse_attribute
from netclean.util.similarity import require_choice, suggest_closest_match

_NAME_LIST_KEYS = ("inputs", "outputs", "weights", "auxiliary", "graphs")
_TYPES_BY_KEY: dict[str, type | UnionType] = {
    **dict.fromkeys(_NAME_LIST_KEYS, str),
    "attributes": dict,
    "effects": bool,
    "shape": dict,
    "layout": str,
    "types": dict,
    "constraints": dict,
    "dtype": str | dict,
    "choices": dict,
}
# Accepted so that a built-in entry can be copied unchanged. A custom op has only one version.
_IGNORED_KEYS = {"any_of", "in_place", "always_in_place", "fills", "least", "references"}
_IGNORED_KEYS |= {"before", "history", "releases", "versions", "until", "kernels", "runtime"}
_DTYPE_PATTERN = re.compile(
    r"bool|string|resource|variant|q?u?int\d+|b?float\d\w*|complex\d+|(sequence|optional|map|sparse_tensor)\(\S+\)"
)
_NON_INTEGER_SHAPE_ARGUMENTS = ("x", "w", "transpose_w", "order")
_LAYOUTS = ("in, out", "out, in", "out, in, ...", "out, ..., in", "..., in, out")
_TYPE_DESCRIPTIONS: dict[object, str] = {
    str: "a string",
    dict: "a mapping",
    bool: "true or false",
    str | dict: "a string or a mapping",
}


def load_ops_file(path: Path, shape_rule_names: Collection[str]) -> dict[str, RawSchema]:
    """Return the entries of the ops file at `path` by op type, migrated to the current version.

    Raise UsageError if the file is unreadable or invalid, or uses a shape rule that is not in `shape_rule_names`.
    """
    entries = _read_entries(path)
    version = _pop_version(path, entries)
    catalog = {}
    for key, entry in entries.items():
        op_type = str(key)
        try:
            catalog[op_type] = _validate_entry(op_type, {} if entry is None else entry)
            _check_shape(catalog[op_type], shape_rule_names)
        except (UsageError, ValueError, RecursionError) as error:
            raise UsageError(f'{path}: entry "{op_type}": {error}') from None
    is_ambiguous = version is None and migration.is_valid_as_version_1(catalog)
    if version == 1 or is_ambiguous:
        return {op_type: migration.migrate_entry(entry, is_ambiguous) for op_type, entry in catalog.items()}
    return catalog


def _read_entries(path: Path) -> dict[Any, Any]:
    """Return the top-level mapping of the YAML file at `path`, with its entries not yet validated."""
    try:
        entries = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        message = str(error).replace("<byte string>", path.name)
        raise UsageError(f"{path}: {' '.join(message.split())}") from None
    except OSError as error:
        raise UsageError(f"{path}: {describe_error(error)}") from None
    except Exception as error:  # PyYAML propagates the errors of its constructors, such as for an invalid date
        raise UsageError(f"{path}: {error}") from None
    if not isinstance(entries, dict | None):
        raise UsageError(f"{path}: expected a mapping from op names to their entries")
    return entries or {}


def _pop_version(path: Path, entries: dict[Any, Any]) -> int | None:
    """Remove the "version" key from `entries` and return its value. Raise UsageError if it is unsupported.

    Return None if the key is absent, or if its value is a mapping or null, in which case it defines an op.
    """
    if isinstance(entries.get("version"), dict | None):
        return None
    version = entries.pop("version")
    if version not in (1, migration.CURRENT_VERSION):
        raise UsageError(f'{path}: "version" is {version!r}; expected 1 or {migration.CURRENT_VERSION}')
    return int(version)


def _validate_entry(op_type: str, yaml_entry: Any) -> RawSchema:
    """Return the normalized `yaml_entry`. Raise ValueError or UsageError if a key other than "shape" is invalid."""
    entry = _normalize_entry(yaml_entry)
    _check_attribute_types(entry)
    for key in ("types", "constraints", "dtype"):
        if isinstance(entry.get(key), dict) and not _is_string_mapping(entry[key]):
            raise ValueError(f'"{key}" is {entry[key]!r}; expected a string for each name, as in {{X: float32}}')
    if not all(isinstance(values, list) and values for values in entry.get("choices", {}).values()):
        raise ValueError(f'"choices" is {entry["choices"]!r}; expected a non-empty list for each attribute')
    schema = OpSchema(op_type, entry)
    inputs = schema.inputs or ()
    outputs = schema.outputs or ()
    _check_parameter_names("weights", schema.weights, "inputs", inputs)
    _check_parameter_names("auxiliary", schema.auxiliary, "outputs", outputs)
    _check_parameter_names("types", schema.types, "inputs or outputs", inputs + outputs)
    _check_dtypes(schema)
    return entry


def _normalize_entry(yaml_entry: Any) -> RawSchema:
    """Return `yaml_entry` without the ignored keys and with lists of names joined, and check each value's type."""
    if not isinstance(yaml_entry, dict):
        raise ValueError(f"the value is {yaml_entry!r}; expected a mapping, such as {{inputs: X, outputs: Y}}")
    entry: RawSchema = {}
    for key, value in yaml_entry.items():
        if key in _IGNORED_KEYS:
            continue
        require_choice("key", str(key), _TYPES_BY_KEY)
        if key in _NAME_LIST_KEYS:
            value = _join_words(value)
        if key == "constraints" and isinstance(value, dict):
            value = {variable: _join_words(dtypes) for variable, dtypes in value.items()}
        if not isinstance(value, _TYPES_BY_KEY[key]):
            raise ValueError(f'"{key}" is {value!r}; expected {_TYPE_DESCRIPTIONS[_TYPES_BY_KEY[key]]}')
        entry[key] = value
    return entry


def _is_string_mapping(mapping: dict[Any, Any]) -> bool:
    """Return whether every key and value of `mapping` is a non-empty string."""
    return all(isinstance(text, str) and text for pair in mapping.items() for text in pair)


def _join_words(value: Any) -> Any:
    """Join a list of strings with spaces. Return any other `value` unchanged."""
    return " ".join(value) if isinstance(value, list) and all(isinstance(word, str) for word in value) else value


def _check_attribute_types(entry: RawSchema) -> None:
    """Raise ValueError if an attribute of `entry` has an unknown type or an invalid default."""
    for name, text in entry.get("attributes", {}).items():
        attribute_type = parse_attribute(text).type if isinstance(text, str) else "?"
        if attribute_type not in ATTRIBUTE_TYPES or not isinstance(name, str):
            suggestion = suggest_closest_match(attribute_type, ATTRIBUTE_TYPES)
            hint = suggestion or '; expected a type such as "int", "float?" or "bool = true"'
            raise ValueError(f'attribute "{name}" has unknown type "{attribute_type}"{hint}')


def _check_parameter_names(key: str, names: Iterable[str], side: str, parameters: Sequence[FormalParameter]) -> None:
    """Raise ValueError unless all `names` of the entry's `key` are in `parameters`, which the message calls `side`."""
    for name in names:
        if all(name != parameter.name for parameter in parameters):
            raise ValueError(f'"{key}" refers to "{name}", which is not one of the {side}')


def _check_dtypes(schema: OpSchema) -> None:
    """Raise ValueError if a literal dtype in "types", "constraints" or "dtype" is invalid."""
    dtypes = [term for term in schema.types.values() if not schema.is_type_variable(term)]
    dtypes += [*allowed_dtypes for allowed_dtypes in schema.constraints.values()]
    for sources in schema.dtypes.values():
        dtypes += [source for source in sources if source[0] not in ".$" and source != "widest"]
    for dtype in dtypes:
        if not _DTYPE_PATTERN.fullmatch(dtype):
            raise ValueError(f'unknown dtype "{dtype}"; expected a dtype such as float32, int64 or bool')


def _check_shape(entry: RawSchema, shape_rule_names: Collection[str]) -> None:
    """Raise ValueError if the "shape" or "layout" key of `entry` is invalid."""
    shape = entry.get("shape", {})
    rule_name = str(shape.get("rule"))
    if "shape" in entry and rule_name not in shape_rule_names:
        hint = suggest_closest_match(rule_name, shape_rule_names) or "; expected a rule such as same, dense or conv"
        problem = f'unknown shape rule "{rule_name}"' if "rule" in shape else '"shape" has no "rule"'
        raise ValueError(problem + hint)
    for key, value in shape.items():
        is_valid_integer = isinstance(value, int) and key not in _NON_INTEGER_SHAPE_ARGUMENTS
        if not (isinstance(value, str | None) or is_valid_integer):
            raise ValueError(f'shape argument "{key}" is {value!r}; expected an attribute (.axis) or an input ($W)')
    if "layout" in entry and entry["layout"] not in _LAYOUTS:
        raise ValueError(f'"layout" is {entry["layout"]!r}; expected one of: {"; ".join(_LAYOUTS)}')
    if "layout" in entry and "w" not in shape:
        raise ValueError('"layout" requires the argument "w" in "shape"')
