"""Checks of the ops whose per-dtype value attributes were merged into one attribute in a later release.

The layout that an op uses, per-dtype or merged, must match both the release and the program's op version map.
"""

from collections.abc import Iterator

from netclean.diagnostics import Finding, Fix
from netclean.formats.paddle.attribute_changes import list_supported_releases
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import AttributeMerge, get_op_history
from netclean.formats.paddle.schema import DTYPES
from netclean.ir.graph import Attribute, Op
from netclean.ops.schema import OpSchema, to_version_tuple
from netclean.options import Target
lazy from netclean.ir.edits import Edit, SetAttribute, SetVersion

# From this release on, an op that is missing from the version map is assumed to have the per-dtype layout.
_IMPLICIT_UPGRADE_RELEASE = "3.0.0"


def check_merged_attributes(model: PaddleModel, target: Target | None) -> Iterator[Finding]:
    """Report each op type that stores its values in another attribute than the one that `target` reads.

    Without `target`, only the op types that Paddle upgrades on load are checked, in every release that has the op.
    """
    ops_by_schema: dict[OpSchema, list[Op]] = {}
    for op, schema in model.find_ops_by_schema(_find_merge_version):
        ops_by_schema.setdefault(schema, []).append(op)
    for schema, ops in ops_by_schema.items():
        if finding := _MergedAttributeChecker(model, schema, ops).check_releases(target):
            yield finding


def _find_merge_version(schema: OpSchema) -> int:
    """Return the op version that merged the per-dtype attributes, or 0 if no version did."""
    for version, checkpoint in enumerate(get_op_history(schema).checkpoints, start=1):
        if checkpoint.merge:
            return version
    return 0


class _MergedAttributeChecker:
    """Checks all ops of one type together, because the version map has one entry per op type."""

    def __init__(self, model: PaddleModel, schema: OpSchema, ops: list[Op]) -> None:
        self._schema = schema
        self._merge_version = _find_merge_version(schema)
        self._checkpoint = get_op_history(schema).checkpoints[self._merge_version - 1]
        assert self._checkpoint.merge
        self._merge = self._checkpoint.merge
        self._declared_version = (model.op_versions or {}).get(schema.name)
        self._per_dtype_ops: list[Op] = []
        self._merged_ops: list[Op] = []
        for op in ops:
            if any(map(op.descriptor.get_attribute, self._merge.names_by_dtype.values())):
                self._per_dtype_ops.append(op)
            elif op.descriptor.get_attribute(self._merge.merged_name):
                self._merged_ops.append(op)

    def check_releases(self, target: Target | None) -> Finding | None:
        """Return a finding for the first release that would not find the values of an op, or None."""
        for release in self._list_releases_to_check(target):
            if ops := self._find_incompatible_ops(release):
                message = f"{ops[0]} stores its values in an attribute that paddle {release} does not read"
                fix = self._build_fix(release, target)
                return Finding(message, ops[0], self._schema.name, fix, key=(release, ops[0]))
        return None

    def _list_releases_to_check(self, target: Target | None) -> list[str]:
        """Return the version of `target`, or [] if that is a known release without the op.

        Without `target`, return every release that has the op if Paddle upgrades the op on load, and otherwise [].
        """
        if target is None:
            return list_supported_releases(self._schema) if self._checkpoint.is_upgraded_on_load else []
        return [target.version] if self._schema.is_in_release(target.version) or not target.is_known else []

    def _has_merged_layout(self, release: str) -> bool:
        """Return whether `release` stores the op's values in one attribute, instead of one attribute per dtype."""
        return to_version_tuple(release) >= to_version_tuple(self._checkpoint.since)

    def _find_incompatible_ops(self, release: str) -> list[Op]:
        """Return the ops that store their values in another attribute than the one that `release` reads."""
        if not self._has_merged_layout(release):
            return self._merged_ops
        if self._declared_version is None:
            assumes_per_dtype_layout = to_version_tuple(release) >= to_version_tuple(_IMPLICIT_UPGRADE_RELEASE)
        else:
            assumes_per_dtype_layout = self._declared_version < self._merge_version
        if not assumes_per_dtype_layout:
            return self._per_dtype_ops
        return self._merged_ops if self._checkpoint.is_upgraded_on_load else []

    def _build_fix(self, release: str, target: Target | None) -> Fix | None:
        """Return a fix that corrects the version map and, if necessary, converts the ops' attributes for `release`.

        Return None if the values cannot be converted.
        """
        op_type = self._schema.name
        has_both_layouts = self._per_dtype_ops and self._merged_ops
        if target is None and not has_both_layouts:
            version = self._merge_version - 1 if self._per_dtype_ops else self._merge_version
            return Fix("safe", f"set {op_type} to version {version} in op_version_map", [SetVersion(version, op_type)])
        if self._has_merged_layout(release):
            ops = self._per_dtype_ops
            version = self._merge_version
        else:
            ops = self._merged_ops
            version = self._merge_version - 1
        edits = _build_conversion_edits(ops, self._schema.resolve_version(release), self._merge)
        if edits is None:
            return None
        return Fix(
            "safe",
            f"convert the value attributes to the layout of paddle {release}",
            [*edits, SetVersion(version, op_type)],
        )


def _build_conversion_edits(ops: list[Op], schema: OpSchema, merge: AttributeMerge) -> list[Edit] | None:
    """Return the edits that move each op's values to the attribute that `schema` has, or None if that is impossible."""
    is_merged = merge.merged_name in schema.attributes
    all_names = (merge.merged_name, *merge.names_by_dtype.values())
    edits: list[Edit] = []
    for op in ops:
        dtype_code = op.descriptor.get_attribute("dtype")
        dtype = DTYPES.get(dtype_code, "") if isinstance(dtype_code, int) else ""
        per_dtype_name = merge.names_by_dtype.get(dtype, "")
        old_name = per_dtype_name if is_merged else merge.merged_name
        new_name = merge.merged_name if is_merged else per_dtype_name
        values = op.descriptor.attributes.get(old_name, Attribute("", None)).value
        if new_name not in schema.attributes or not isinstance(values, tuple):
            return None
        element_type = _get_element_type(per_dtype_name, is_merged)
        if not all(isinstance(value, int | element_type) for value in values):
            return None
        edits += [SetAttribute(op, name, None) for name in all_names if name != new_name]
        attribute = Attribute(schema.attributes[new_name].type, tuple(map(element_type, values)))
        edits.append(SetAttribute(op, new_name, attribute))
    return edits


def _get_element_type(per_dtype_name: str, is_merged: bool) -> type:
    """Return the Python type of the values of `per_dtype_name`. Booleans are stored as integers unless `is_merged`."""
    if per_dtype_name.startswith("fp"):
        return float
    return bool if per_dtype_name.startswith("bool") and is_merged else int
