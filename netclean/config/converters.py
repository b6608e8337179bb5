"""Convert raw values from flags, API keywords and configuration files to the field types of `Options`."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from netclean import rule_registry
from netclean.errors import UsageError
from netclean.formats import FORMATS, targets
from netclean.ops.schema import RawSchema
from netclean.options import FLAGS, Target, ValueKind
from netclean.storage.locator import parse_path_argument
from netclean.util.similarity import require_choice
lazy from netclean.inference.shapes import SHAPE_RULE_NAMES
lazy from netclean.ops.custom_ops import load_ops_file

type AnyPath = str | os.PathLike[str]
type Names = str | Iterable[str]  # each string may be a comma-separated list
type Dims = Names | Mapping[str, int]  # each name is an assignment such as "batch=8"


def convert_flags(raw_values: Mapping[str, Any]) -> dict[str, Any]:
    """Return `raw_values`, each converted according to its `Flag.kind`, without those that are None or ()."""
    return {name: _CONVERTERS[FLAGS[name].kind](value) for name, value in raw_values.items() if value not in (None, ())}


def split_names(value: Names) -> list[str]:
    """Split one or more comma-separated lists into stripped, non-empty names."""
    parts = [value] if isinstance(value, str) else value
    return [name.strip() for part in parts for name in part.split(",") if name.strip()]


def convert_ops_files(value: AnyPath | Iterable[AnyPath]) -> dict[str, RawSchema]:
    """Load one or more ops files, and merge their entries. A later file overrides an earlier one."""
    paths = [value] if isinstance(value, str | os.PathLike) else value
    return {**load_ops_file(parse_path_argument(path), SHAPE_RULE_NAMES) for path in paths}


def _convert_rules(value: Names) -> list[str]:
    rule_names = split_names(value)
    rule_registry.validate_rule_names(rule_names)
    return rule_names


def _convert_format(name: str) -> str:
    require_choice("format", name, FORMATS)
    return name


def _convert_targets(value: Names) -> list[Target]:
    """Parse and deduplicate targets such as "paddle==3.0". Raise UsageError if two have the same runtime."""
    unique_targets = list(dict.fromkeys(map(targets.parse_target, split_names(value))))
    if len({target.runtime for target in unique_targets}) < len(unique_targets):
        actual = ", ".join(map(str, unique_targets))
        raise UsageError(f"--target: got {actual}; expected one version per runtime (`netclean compat` checks all)")
    return unique_targets


def _convert_dims(value: Dims) -> dict[str, int]:
    """Return the size of each named dimension. Raise UsageError unless each is a non-negative integer."""
    assignments = [f"{name}={dim}" for name, dim in value.items()] if isinstance(value, Mapping) else split_names(value)
    dims = {}
    for assignment in assignments:
        match = re.fullmatch(r"(.+?) *= *([0-9]{1,18})", assignment)
        if match is None:
            raise UsageError(f'--dims: invalid value "{assignment}"; expected NAME=SIZE, such as batch=8')
        dims[match[1]] = int(match[2])
    return dims


_CONVERTERS: dict[ValueKind, Callable[[Any], Any]] = {
    "switch": bool,
    "count": int,
    "path": parse_path_argument,
    "address": str,
    "names": split_names,
    "patterns": split_names,
    "rules": _convert_rules,
    "rules by pattern": dict,
    "format": _convert_format,
    "targets": _convert_targets,
    "ops": convert_ops_files,
    "sizes": _convert_dims,
}
