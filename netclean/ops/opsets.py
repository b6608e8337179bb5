"""Determine whether an ONNX opset contains an op and its attributes."""

from collections.abc import Iterable

from netclean.ops.schema import OpSchema


def get_domain(op_type: str) -> str:
    """Return the domain of an `op_type` such as "ai.onnx.ml::Scaler", or "" for the default domain."""
    return op_type.rpartition("::")[0]


def format_opset_name(domain: str) -> str:
    return f"{domain} opset" if domain else "opset"


def describe_opset_incompatibility(schema: OpSchema, attribute_names: Iterable[str], opset: int) -> str | None:
    """Return a message if the op or one of `attribute_names` exists only in opsets other than `opset`, or None.

    `schema` must include all versions of the op, so it cannot be a result of `OpSchema.resolve_version`.
    """
    opset_name = format_opset_name(get_domain(schema.name))
    first_version = schema.versions[0]
    if opset < first_version:
        return f"{schema.name} was added in {opset_name} {first_version}"
    if schema.removed_in and opset >= schema.removed_in:
        return f"{schema.name} was removed in {opset_name} {schema.removed_in}"
    revision_versions = sorted(int(revision.version) for revision in schema.revisions)
    for name in attribute_names:
        if name in schema.resolve_version(opset).attributes:
            continue
        supporting_versions = [
            version
            for version in (first_version, *revision_versions)
            if name in schema.resolve_version(version).attributes
        ]
        if not supporting_versions:
            continue
        if supporting_versions[-1] > opset:
            added_in = min(version for version in supporting_versions if version > opset)
            return f'attribute "{name}" of {schema.name} was added in {opset_name} {added_in}'
        removed_in = min(version for version in revision_versions if version > supporting_versions[-1])
        return f'attribute "{name}" of {schema.name} was removed in {opset_name} {removed_in}'
    return None
