"""An op's type is not in the op catalog.

The model loads only in a runtime that has the op registered, so a misspelled type always fails. netclean assumes that
an unknown op has side effects, and validates neither its signature nor its shapes.

The finding is a warning if the op may be a custom op; provide its schema with `--ops`. It is an error where custom ops
are not allowed, as in ONNX's standard domains. If the name is similar to a known type, the unsafe fix changes the op to
that type.
"""

from collections import defaultdict
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import SetOpType
from netclean.ir.graph import Op, find_ops
from netclean.ir.model import Model
lazy from netclean.util.similarity import find_similar_names

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    ops_by_type: dict[str, list[Op]] = defaultdict(list)
    for op in find_ops(context.graphs, lambda descriptor: descriptor.schema is None):
        ops_by_type[op.descriptor.type].append(op)
    if not ops_by_type:
        return
    similar_types = find_similar_names(ops_by_type, context.model.catalog.list_op_types())
    for op_type, ops in ops_by_type.items():
        message = f'unknown op type "{op_type}"'
        if len(ops) > 1:
            message += f" (used by {len(ops):,} ops)"
        finding = Finding(message, ops[0], op_type, advice="for a custom op, provide a schema with --ops")
        if ops[0].descriptor.is_standard:
            finding = finding._replace(advice="correct the op type, or provide a schema with --ops", severity="error")
        candidates = [name for name in similar_types.get(op_type, ()) if _can_accept_attributes(context, name, ops[0])]
        if candidates:
            intended_type = candidates[0]
            action = f'change the op type from "{op_type}" to "{intended_type}"'
            reason = f'the only evidence that "{intended_type}" is the intended type is a similar name'
            fix = Fix("unsafe", action, [SetOpType(op, intended_type) for op in ops], reason=reason)
            finding = finding._replace(suggestion=intended_type, fix=fix)
        yield finding


def _can_accept_attributes(context: RuleContext[Model], op_type: str, op: Op) -> bool:
    """Return whether `op_type` accepts the attributes of `op`. This keeps `ATen` from being a typo of `Atan`."""
    schema = context.model.catalog.find_schema(op_type, op.descriptor.opset)
    if schema is None or not op.graph.traits.rejects_unknown_attributes:
        return True
    return op.descriptor.attributes.keys() <= schema.attributes.keys()
