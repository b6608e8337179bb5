"""Checks a model's opset imports and IR version against a target, and lowers them where the semantics are unchanged."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.targets.release_table import OnnxRuntimeRelease, load_releases
from netclean.ir.edits import Remove, SetVersion
from netclean.ir.graph import Op, find_ops, group_by_descriptor
from netclean.ops.opsets import describe_opset_incompatibility, format_opset_name, get_domain
from netclean.ops.schema import OpSchema
from netclean.ops.versions import format_supported_releases, load_latest_opsets
from netclean.options import Target
lazy from netclean.formats.onnx import data_loading
lazy from netclean.formats.onnx.targets import onnxruntime

# The IR version that introduced each dtype code, or 9 if that is later. An unlisted code requires the declared version.
_IR_VERSIONS_BY_DTYPE_CODE = {**dict.fromkeys(range(21), 9), 21: 10, 22: 10, 23: 11, 24: 12, 25: 13, 26: 13}
_OVERLOAD_IR_VERSION = 10
_DEVICE_CONFIGURATION_IR_VERSION = 11


class _RepresentativeOp(NamedTuple):
    """The first of the ops that share a descriptor."""

    op: Op
    schema: OpSchema  # the catalog entry that covers all versions of the op
    opset: int  # the imported version of the op's domain


def check_target(context: RuleContext[OnnxModel], target: Target) -> Iterator[Finding]:
    """Report what `target` does not support. It is an opset of the default domain, or a release of onnxruntime."""
    if target.runtime == "opset":
        yield from _check_opset_import(context, "", int(target.version), target)
        return
    release = load_releases()[target.version]
    for domain, max_opset in release.opsets.items():
        yield from _check_opset_import(context, domain, max_opset, target)
    yield from _check_ir_version(context.model, release.max_ir_version, target)
    yield from data_loading.check_external_data(context.model, target)
    yield from onnxruntime.check_target(context, target)


def _check_ir_version(model: OnnxModel, max_version: int, target: Target) -> Iterator[Finding]:
    """Report an IR version above `max_version`. The fix lowers it if the model uses no newer feature."""
    declared_version = model.proto.ir_version
    if declared_version <= max_version:
        return
    fix = None
    if compute_min_ir_version(model) <= max_version:
        fix = Fix("safe", f"downgrade ir_version from {declared_version} to {max_version}", [SetVersion(max_version)])
    support_text = _format_supporting_releases(
        "that version", lambda release: release.max_ir_version >= declared_version
    )
    message = f"{target} supports up to ir_version {max_version}, but the model has {declared_version}; {support_text}"
    yield Finding(message, fix=fix, advice=f"re-export the model with ir_version {max_version}, or use a newer target")


def compute_min_ir_version(model: OnnxModel) -> int:
    """Return the lowest IR version that is known to cover the dtypes, features and opsets of `model`."""
    proto = model.proto
    required_versions = [_IR_VERSIONS_BY_DTYPE_CODE.get(code, proto.ir_version) for code in model.dtype_codes]
    if any(function.overload for function in proto.functions):
        required_versions.append(_OVERLOAD_IR_VERSION)
    if proto.configuration:
        required_versions.append(_DEVICE_CONFIGURATION_IR_VERSION)
    for domain, opset in model.imports.items():
        releases = [release for release in load_releases().values() if release.opsets.get(domain, opset) >= opset]
        required_versions.append(releases[0].max_ir_version if releases else proto.ir_version)
    return max(required_versions, default=0)


def _check_opset_import(
    context: RuleContext[OnnxModel], domain: str, max_opset: int, target: Target
) -> Iterator[Finding]:
    """Report an import of `domain` above `max_opset`, and each op or attribute that `max_opset` does not have.

    The fix removes an unused import, or else lowers it if every op of the domain has the same version in both opsets.
    """
    model = context.model
    imported_opset = model.newest_imports.get(domain, 0)
    if imported_opset <= max_opset:
        return
    opset_name = format_opset_name(domain)
    advice = f"re-export the model for {opset_name} {max_opset}, or use a newer target"
    can_lower = imported_opset <= load_latest_opsets()[domain]
    for op, schema, opset in context.get_cached(_find_representative_ops):
        if get_domain(op.descriptor.type) != domain or opset <= max_opset:
            continue
        can_lower &= schema.find_op_version(opset) == schema.find_op_version(max_opset)
        if problem := describe_opset_incompatibility(schema, op.descriptor.attributes, max_opset):
            can_lower = False
            yield Finding(f"{problem}, but the target is {target}", op, op.descriptor.type, advice=advice, key=problem)
    if target.runtime == "opset":
        message = f"the model imports {opset_name} {imported_opset}, but the target is {target}"
    else:
        support_text = _format_supporting_releases(
            "that opset", lambda release: release.opsets[domain] >= imported_opset
        )
        message = (
            f"{target} supports up to {opset_name} {max_opset}, but the model imports {imported_opset}; {support_text}"
        )
    fix = None
    if unused_import := model.unused_imports.get(domain):
        fix = Fix("safe", "remove the unused opset_import", [Remove(unused_import)])
    elif can_lower:
        action = f"downgrade {opset_name} {imported_opset} to {max_opset}"
        fix = Fix("safe", action, [SetVersion(max_opset, domain)])
    yield Finding(message, fix=fix, advice=advice)


def _find_representative_ops(context: RuleContext[OnnxModel]) -> list[_RepresentativeOp]:
    """Return one op for each descriptor that has a versioned schema, sorted by field path."""
    model = context.model
    ops = find_ops(model.list_all_graphs(), lambda descriptor: descriptor.schema and descriptor.schema.versions)
    first_ops = [group[0] for group in group_by_descriptor(ops).values()]
    representatives = []
    for op in sorted(first_ops, key=lambda op: op.field_path):
        schema = model.catalog.find_schema(op.descriptor.type)
        if schema and op.descriptor.opset:
            representatives.append(_RepresentativeOp(op, schema, op.descriptor.opset))
    return representatives


def _format_supporting_releases(feature: str, is_supported: Callable[[OnnxRuntimeRelease], bool]) -> str:
    """Return a clause that names the releases that have `feature`, as determined by `is_supported`."""
    releases = load_releases()
    supporting_versions = {version for version, release in releases.items() if is_supported(release)}
    return format_supported_releases(feature, supporting_versions, releases)
