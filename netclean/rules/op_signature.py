"""An op's inputs, outputs or attributes do not match the schema of its type.

The runtime fails when it creates or runs the op.

There is no fix. The finding lists the expected signature, and `netclean ops FORMAT OP` adds its defaults and history.
If the file does not record the release that wrote it, the signature of any known release is accepted.
"""

from collections.abc import Iterator
from functools import partial

from netclean.analysis.opset_mismatch import has_opset_mismatch
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import find_ops
from netclean.ir.model import Model
from netclean.ops.schema import FormalParameter, OpSchema
from netclean.util.text import format_list

SEVERITY: Severity = "error"
_ADVICE = "edit the op to match the expected signature, or re-export the model"
_MAX_LISTED_COUNT = 12


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for graph in (*context.model.init_graphs, *context.model.graphs):
        find_violations = partial(context.schema_validator.find_violations, traits=graph.traits)
        for op in find_ops(graph.list_graphs(), find_violations):
            if has_opset_mismatch(context, op.descriptor):  # `op-version` reports it
                continue
            message = f"{op} {format_list(find_violations(op.descriptor))}"
            details = list(_describe_signature(op.descriptor.schema)) if op.descriptor.schema else []
            yield Finding(message, op, op.first_output, advice=_ADVICE, details=details)


def _describe_signature(schema: OpSchema) -> Iterator[str]:
    """Yield one note each for the inputs, outputs and attributes that `schema` specifies, required attributes first."""
    for direction, parameters in (("inputs", schema.inputs), ("outputs", schema.outputs)):
        if parameters is not None:
            names = format_list(map(_format_parameter, parameters), _MAX_LISTED_COUNT)
            yield f"expected {direction}: {names or 'none'}"
    attributes = [
        f"{name} ({attribute.type}{', required' if attribute.is_required else ''})"
        for name, attribute in sorted(schema.attributes.items(), key=lambda item: not item[1].is_required)
    ]
    if attributes:
        yield f"supported attributes: {format_list(attributes, _MAX_LISTED_COUNT)}"


def _format_parameter(parameter: FormalParameter) -> str:
    """Return the name of `parameter`, followed by its operand count unless that is exactly 1."""
    if parameter.max_count > 1:
        return f"{parameter.name} ({parameter.min_count} or more)"
    return parameter.name if parameter.min_count else f"{parameter.name} (optional)"
