"""Loads the table of how each op differs between TensorFlow releases. Only `--target` and `compat` use it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from netclean.formats.tensorflow.release_table import load_releases
from netclean.ops.catalog import has_index_entry, load_raw_schema
from netclean.ops.versions import expand_version_ranges

_INDEX_NAME = "releases.tensorflow"

type ReleaseSet = frozenset[str]


class KernelDef(NamedTuple):
    """One CPU kernel of an op."""

    constraints: Mapping[str, Sequence[Any]]  # the accepted values of each constrained attribute
    releases: ReleaseSet


class OpHistory(NamedTuple):
    """The support for one op type. The mappings of `ReleaseSet`s contain only what differs between `releases`."""

    releases: ReleaseSet  # the releases that define the op
    inputs: Mapping[str, ReleaseSet]  # the releases that have each input
    attributes: Mapping[str, ReleaseSet]  # the releases that have each attribute
    required_attributes: Mapping[str, ReleaseSet]  # the releases that require each attribute
    attribute_values: Mapping[str, Mapping[str, ReleaseSet]]  # by attribute, the releases that allow each string value
    defaults: Mapping[str, Any]  # the default value by attribute
    kernels: Sequence[KernelDef]


@cache
def get_op_history(op_type: str) -> OpHistory | None:
    """Return the differences of `op_type` between releases, or None if no release defines it."""
    if not has_index_entry(_INDEX_NAME, op_type):
        return None
    entry = load_raw_schema(_INDEX_NAME, op_type)
    return OpHistory(
        releases=_parse_releases(entry["releases"]),
        inputs=_parse_release_map(entry.get("inputs", {})),
        attributes=_parse_release_map(entry.get("attributes", {})),
        required_attributes=_parse_release_map(entry.get("required", {})),
        attribute_values={name: _parse_release_map(values) for name, values in entry.get("values", {}).items()},
        defaults=entry.get("defaults", {}),
        kernels=[KernelDef(row["takes"], _parse_releases(row["releases"])) for row in entry.get("kernels", ())],
    )


def _parse_release_map(ranges_by_name: Mapping[str, str]) -> dict[str, ReleaseSet]:
    return {name: _parse_releases(version_ranges) for name, version_ranges in ranges_by_name.items()}


@cache
def _parse_releases(version_ranges: str) -> ReleaseSet:
    """Return the known releases that are within `version_ranges`."""
    return expand_version_ranges(version_ranges, load_releases())
