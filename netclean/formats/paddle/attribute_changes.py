"""Detection and repair of ProgramDesc attributes whose name or default value differs between releases."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from netclean.diagnostics import Finding, Fix
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_history import get_op_history
from netclean.formats.paddle.release_table import load_releases
from netclean.ir.graph import Attribute, Op, OpDescriptor
from netclean.ops.schema import OpSchema, to_version_tuple
from netclean.options import Target
lazy from netclean.ir.edits import SetAttribute
lazy from netclean.ops.versions import format_version_range
lazy from netclean.util.text import format_list

# The attribute types whose values can be copied between the old and the new attribute.
_INTEGER_TYPES = ("int", "long")
_INTEGER_LIST_TYPES = ("ints", "longs")


class _AttributeChange(NamedTuple):
    """An attribute whose name or default value differs between releases."""

    old_name: str
    new_name: str
    rename_version: int  # the op version that renamed the attribute, or 0 if only its default changed

    def get_name_in(self, schema: OpSchema) -> str:
        """Return the new name if `schema` has that attribute, and otherwise the old name."""
        return self.new_name if self.new_name in schema.attributes else self.old_name


def list_supported_releases(schema: OpSchema) -> list[str]:
    """Return the known releases that have the op, oldest first, or all of them if `schema` lists none."""
    return list(schema.releases or load_releases())


def check_attribute_changes(model: PaddleModel, target: Target | None) -> Iterator[Finding]:
    """Report the attributes that a release would interpret differently from the model's exporter.

    Without `target`, check the releases after the exporter's. With `target`, check that release, unless the check
    without a target already covers it.
    """
    for op, schema in model.find_ops_by_schema(lambda schema: schema.revisions and _list_attribute_changes(schema)):
        changes = _list_attribute_changes(schema)
        if not _has_convertible_values(op.descriptor, schema, changes):
            continue
        exporter_release = _infer_exporter_release(model, op.descriptor, schema, changes)
        if exporter_release is None:
            if not target:
                yield from _check_ambiguous_defaults(op, changes)
            continue
        exporter_version = to_version_tuple(exporter_release)
        supported_releases = list_supported_releases(schema)
        later_releases = [release for release in supported_releases if to_version_tuple(release) > exporter_version]
        if target is None:
            releases = later_releases
        elif target.version in supported_releases and target.version not in later_releases:
            releases = [target.version]
        else:
            releases = []
        schemas_by_release = {release: schema.resolve_version(release) for release in releases}
        yield from _check_effective_values(op, changes, schema.resolve_version(exporter_release), schemas_by_release)


@cache
def _list_attribute_changes(schema: OpSchema) -> list[_AttributeChange]:
    """Return the op's attribute renames, followed by the changes of default value that affect its results."""
    history = get_op_history(schema)
    changes = [
        _AttributeChange(old_name, new_name, version)
        for version, checkpoint in enumerate(history.checkpoints, start=1)
        for old_name, new_name in checkpoint.renames.items()
    ]
    for earlier_schema in schema.list_earlier_schemas():
        for name, old_attribute in earlier_schema.attributes.items():
            new_attribute = schema.attributes.get(name, old_attribute)
            if name in history.inert_names or old_attribute.type != new_attribute.type:
                continue
            has_defaults = None not in (old_attribute.default, new_attribute.default)
            if has_defaults and old_attribute.default != new_attribute.default:
                changes.append(_AttributeChange(name, name, 0))
    return list(dict.fromkeys(changes))


def _has_convertible_values(descriptor: OpDescriptor, schema: OpSchema, changes: list[_AttributeChange]) -> bool:
    """Return whether each changed attribute that the op sets is an integer or an integer list, as `schema` expects."""
    expects_list = schema.attributes[changes[0].new_name].type.endswith("s")
    allowed_types = _INTEGER_LIST_TYPES if expects_list else _INTEGER_TYPES
    names = [*(change.old_name, change.new_name) for change in changes]
    return all(descriptor.attributes[name].type in allowed_types for name in names if name in descriptor.attributes)


def _infer_exporter_release(
    model: PaddleModel, descriptor: OpDescriptor, schema: OpSchema, changes: list[_AttributeChange]
) -> str | None:
    """Return a release that interprets the op as its exporter intended, or None if the model has no evidence of one."""
    releases = list_supported_releases(schema)
    rename_version = changes[0].rename_version
    if rename_version:
        if any(change.new_name in descriptor.attributes for change in changes):
            return releases[1]
        if any(change.old_name in descriptor.attributes for change in changes):
            return releases[0]
    if model.exporter_release:
        return model.exporter_release
    if rename_version and model.op_versions is not None:
        return releases[1] if model.op_versions.get(descriptor.type, 0) >= rename_version else releases[0]
    return None


def _check_ambiguous_defaults(op: Op, changes: list[_AttributeChange]) -> Iterator[Finding]:
    """Warn if `op`, whose exporter release is unknown, omits an attribute whose default value changed."""
    omitted_names = [change.new_name for change in changes if change.new_name not in op.descriptor.attributes]
    if omitted_names:
        message = f"{op} omits {format_list(omitted_names)}, whose default value differs between releases"
        advice = "the exporter's release is unknown; export the model again, or set the attribute explicitly"
        yield Finding(message, op, op.descriptor.type, advice=advice, severity="warning")


def _check_effective_values(
    op: Op, changes: list[_AttributeChange], exporter_schema: OpSchema, schemas_by_release: dict[str, OpSchema]
) -> Iterator[Finding]:
    """Report the releases in which the changed attributes evaluate differently than under `exporter_schema`."""
    intended_values = [_get_effective_value(op.descriptor, change, exporter_schema) for change in changes]
    values_by_release = {
        release: [_get_effective_value(op.descriptor, change, schema) for change in changes]
        for release, schema in schemas_by_release.items()
    }
    affected_releases = [release for release, values in values_by_release.items() if values != intended_values]
    if not affected_releases or None in intended_values:
        return
    schema = schemas_by_release[affected_releases[0]]
    actual_values = values_by_release[affected_releases[0]]
    names = [change.get_name_in(schema) for change in changes]
    edits = [
        SetAttribute(op, name, Attribute(schema.attributes[name].type, value))
        for name, value in zip(names, intended_values, strict=True)
    ]
    intended_text = _format_assignments(names, intended_values)
    effect = (
        "the setting is ignored" if None in actual_values else f"runs with {_format_assignments(names, actual_values)}"
    )
    message = (
        f"{op} was exported with {intended_text}, but {effect} in paddle {format_version_range(affected_releases)}"
    )
    fix = Fix("safe", f"set {intended_text} explicitly", edits)
    yield Finding(message, op, op.descriptor.type, fix, releases=affected_releases)


def _get_effective_value(descriptor: OpDescriptor, change: _AttributeChange, schema: OpSchema) -> Any:
    """Return the op's value for the changed attribute under the name in `schema`, or else the default in `schema`."""
    name = change.get_name_in(schema)
    if name in descriptor.attributes:
        return descriptor.attributes[name].value
    default = schema.attributes[name].default
    return tuple(default) if isinstance(default, list) else default


def _format_assignments(names: list[str], values: list[Any]) -> str:
    """Return a list such as "a = 1 and b = 2" for `names` and `values`."""
    return format_list(f"{name} = {value}" for name, value in zip(names, values, strict=True))
