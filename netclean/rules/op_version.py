"""An op or an attribute is not available in the model's opset, or in the `--target` release.

The runtime rejects the model, usually with an error that does not name the required version.

The finding names the required version. Ops that are all valid in one other opset get a single finding. `fix --target`
migrates the ops that have an exact equivalent, and leaves the others. `netclean compat` shows the result for every
known release.
"""

from collections.abc import Iterator
from typing import NamedTuple

from netclean.analysis.opset_mismatch import OpsetMismatch, get_opset_mismatches, has_opset_mismatch
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op, OpDescriptor, collect_descriptors, find_ops
from netclean.ir.model import Model
from netclean.ops.schema import OpSchema
from netclean.util.text import format_list, format_names
lazy from netclean.ops.opsets import describe_opset_incompatibility, format_opset_name, get_domain
lazy from netclean.ops.versions import format_version_range, load_latest_opsets

SEVERITY: Severity = "error"
_MAX_EXAMPLE_COUNT = 3


class _OpsetViolation(NamedTuple):
    message: str
    severity: Severity
    advice: str


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    model = context.model
    for mismatch in get_opset_mismatches(context):
        yield _build_mismatch_finding(context, mismatch)
    graphs = [graph for graph in model.list_all_graphs() if graph.traits.imports_opsets]
    violations = {}
    for descriptor in collect_descriptors(graphs):
        if violation := _find_opset_violation(model, descriptor):
            violations[descriptor] = violation
    for op in find_ops(graphs, violations.__contains__):
        violation = violations[op.descriptor]
        if violation.severity == "error" and has_opset_mismatch(context, op.descriptor):  # reported above
            continue
        message, severity, advice = violation
        yield Finding(message, op, op.descriptor.type, advice=advice, severity=severity, key=(message, severity))


def _build_mismatch_finding(context: RuleContext[Model], mismatch: OpsetMismatch) -> Finding:
    """Return the one finding for ops that are all valid in an opset other than the imported one."""
    opset_name = format_opset_name(mismatch.domain)
    message = (
        f"the model imports {opset_name} {mismatch.imported_opset}, but {len(mismatch.ops):,} of its ops "
        f"are written for {format_version_range(mismatch.matching_opsets)}"
    )
    first_ops_by_type = {op.descriptor.type: op for op in reversed(mismatch.ops)}
    examples = list(reversed(first_ops_by_type.values()))[:_MAX_EXAMPLE_COUNT]
    details = [_describe_invalid_op(context, op) for op in examples]
    advice = "changing the opset number does not convert ops; restore the number, or re-export the model"
    return Finding(message, mismatch.ops[0], opset_name, advice=advice, details=details)


def _describe_invalid_op(context: RuleContext[Model], op: Op) -> str:
    """Return why `op` is invalid in the imported opset: it is unavailable there, or violates that opset's schema."""
    if violation := _find_opset_violation(context.model, op.descriptor):
        return violation.message
    return f"{op} {format_list(context.schema_validator.find_violations(op.descriptor, op.graph.traits))}"


def _find_opset_violation(model: Model, descriptor: OpDescriptor) -> _OpsetViolation | None:
    """Return why the imported opset does not have the op type or an attribute of `descriptor`, or None if it does."""
    if descriptor.opset is None:
        domain = get_domain(descriptor.type) or "ai.onnx"
        advice = "add an entry with the version that the model was exported for, or re-export the model"
        return _OpsetViolation(f'opset_import has no entry for the domain "{domain}"', "error", advice)
    unversioned_schema = model.catalog.find_schema(descriptor.type)
    if not (unversioned_schema and descriptor.schema and descriptor.schema.versions):
        return None
    incompatibility = describe_opset_incompatibility(unversioned_schema, descriptor.attributes, descriptor.opset)
    if not incompatibility:
        return None
    message = f"{incompatibility}, but the model imports {descriptor.opset}"
    advice = _suggest_migration(unversioned_schema, descriptor, descriptor.opset)
    if unversioned_schema.runtime:
        predates_op = descriptor.opset < unversioned_schema.versions[0]
        if predates_op or get_domain(descriptor.type) not in load_latest_opsets():
            return _OpsetViolation(f"{message}; only onnxruntime accepts the op", "warning", advice)
    return _OpsetViolation(message, "error", advice)


def _suggest_migration(schema: OpSchema, descriptor: OpDescriptor, imported_opset: int) -> str:
    """Return advice that names the nearest opset that has the op and its attributes, if there is one.

    The advice also names the attributes that are inputs in `imported_opset`. `schema` must include all versions.
    """
    boundaries = [*schema.versions, schema.removed_in or 1, *(int(revision.version) for revision in schema.revisions)]
    supporting_opsets = [
        opset
        for opset in range(1, max(boundaries) + 1)
        if not describe_opset_incompatibility(schema, descriptor.attributes, opset)
    ]
    advice = "re-export the model, because no opset supports this combination of attributes"
    if supporting_opsets:
        nearest_opset = min(supporting_opsets, key=lambda opset: abs(opset - imported_opset))
        advice = f"re-export the model for {format_opset_name(get_domain(schema.name))} {nearest_opset}"
    imported_schema = schema.resolve_version(imported_opset)
    input_names = [
        parameter.name
        for parameter in imported_schema.inputs or ()
        if parameter.name in descriptor.attributes and parameter.name not in imported_schema.attributes
    ]
    if not input_names:
        return advice
    replacement = "an input instead of an attribute" if len(input_names) == 1 else "inputs instead of attributes"
    return f"pass {format_names(input_names)} as {replacement}, or {advice}"
