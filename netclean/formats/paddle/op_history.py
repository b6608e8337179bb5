"""The Paddle-only keys of an op schema, which record how the op changed between releases."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from netclean.ops.catalog import Catalog
from netclean.ops.schema import UNBOUNDED_COUNT, OpSchema, RawSchema, to_version_tuple
from netclean.util.text import format_list

_CHANGE_TEMPLATES = {
    "adds": "adds {}",
    "adds-inputs": "adds the input {}",
    "adds-outputs": "adds the output {}",
    "deletes": "deletes {}",
    "changes": "changes {}",
    "defaults": "changes the default of {}",
    "behaviour": "changes the op's semantics",
}


class AttributeMerge(NamedTuple):
    """The replacement of one attribute per dtype by a single attribute."""

    merged_name: str
    names_by_dtype: Mapping[str, str]


class OpVersionCheckpoint(NamedTuple):
    """A change that incremented an op's version."""

    since: str
    until: str | None
    renames: Mapping[str, str]
    merge: AttributeMerge | None
    is_upgraded_on_load: bool  # the runtime upgrades older ops to this version when it loads them
    changes: Mapping[str, object]  # the affected names, by key of `_CHANGE_TEMPLATES`


class SemanticChange(NamedTuple):
    """A computation that differs between releases while the op's signature stays the same."""

    case: str  # the name of the predicate that selects the affected ops
    semantics: str  # in the releases from `since` and before `until`
    other_semantics: str
    since: str
    until: str | None

    def is_active_in(self, release: str) -> bool:
        """Return whether `release` is in the range of releases that have this change's semantics."""
        return _is_in_range(release, self.since, self.until)


class OpHistory(NamedTuple):
    """All recorded changes to one op."""

    checkpoints: list[OpVersionCheckpoint]
    semantic_changes: list[SemanticChange]
    inert_names: list[str]  # the attributes and inputs whose changes do not affect results
    neutral_values: Mapping[str, object]  # by attribute, the value that is equivalent to omitting it
    min_upgrading_pir_version: int  # the first PIR version whose release can load the op from an older version


def get_op_history(schema: OpSchema) -> OpHistory:
    """Return the parsed Paddle-only keys of `schema`."""
    return schema.parse_extensions(_parse_op_history)


def get_op_versions(release: str) -> dict[str, int]:
    """Map each op type of `release` to its version, omitting those at version 0."""
    versions = {}
    for schema in Catalog("paddle", {}).find_schemas_with_field("history"):
        checkpoints = get_op_history(schema).checkpoints
        version = sum(_is_in_range(release, checkpoint.since, checkpoint.until) for checkpoint in checkpoints)
        if version and schema.is_in_release(release):
            versions[schema.name] = version
    return versions


def describe_checkpoints(schema: OpSchema) -> Iterator[tuple[str, str]]:
    """Yield a label and a description for each version of an op."""
    for version, checkpoint in enumerate(get_op_history(schema).checkpoints, start=1):
        period = f"by {checkpoint.since}" + (f", until {checkpoint.until}" if checkpoint.until else "")
        yield f"version {version}", f"{period}: {'; '.join(_describe_changes(checkpoint))}"


def describe_semantic_changes(schema: OpSchema) -> Iterator[tuple[str, str]]:
    """Yield a release range and a description for each semantic change of an op."""
    for change in get_op_history(schema).semantic_changes:
        bounds = [f"from {change.since}"] if change.since != "0" else []
        if change.until:
            bounds.append(f"before {change.until}")
        yield (
            ", ".join(bounds),
            f"{change.semantics}; in other releases, {change.other_semantics} (case: {change.case})",
        )


def _describe_changes(checkpoint: OpVersionCheckpoint) -> Iterator[str]:
    """Yield a verb phrase for each change in `checkpoint`, the record of one increment of an op's version."""
    yield from (f"renames {old} to {new}" for old, new in checkpoint.renames.items())
    for key, template in _CHANGE_TEMPLATES.items():
        is_covered_by_renames = checkpoint.renames and key in ("adds", "deletes")
        if key in checkpoint.changes and not is_covered_by_renames:
            yield template.format(format_list(str(checkpoint.changes[key]).split(), max_items=99))


def _is_in_range(release: str, since: str, until: str | None) -> bool:
    """Return whether `since` <= `release` < `until`. An `until` of None means no upper bound."""
    return to_version_tuple(since) <= to_version_tuple(release) < to_version_tuple(until or UNBOUNDED_COUNT)


def _parse_op_history(raw_schema: RawSchema) -> OpHistory:
    return OpHistory(
        checkpoints=[_parse_checkpoint(row) for row in raw_schema.get("history", ())],
        semantic_changes=[_parse_semantic_change(row) for row in raw_schema.get("behaviours", ())],
        inert_names=raw_schema.get("inert", "").split(),
        neutral_values=raw_schema.get("neutral", {}),
        min_upgrading_pir_version=raw_schema.get("upgraded_by", 0),
    )


def _parse_checkpoint(row: RawSchema) -> OpVersionCheckpoint:
    merges = row.get("merges")
    return OpVersionCheckpoint(
        since=row["since"],
        until=row.get("until"),
        renames=row.get("renames", {}),
        merge=AttributeMerge(merged_name=merges["into"], names_by_dtype=merges["by_dtype"]) if merges else None,
        is_upgraded_on_load=row.get("upgraded", False),
        changes={key: row[key] for key in _CHANGE_TEMPLATES if key in row},
    )


def _parse_semantic_change(row: RawSchema) -> SemanticChange:
    return SemanticChange(
        case=row["case"],
        semantics=row["does"],
        other_semantics=row["otherwise"],
        since=row.get("since", "0"),
        until=row.get("until"),
    )
