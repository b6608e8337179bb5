"""A weight's shape is valid only if transposed, or a tensor's shape is valid only in the other channel layout.

The model fails when it first runs. The usual cause is a conversion between frameworks that differ in the layout of
dense weights, [in, out] or [out, in], or of images, NCHW or NHWC.

The rule reports a layout only if the op and all downstream ops would be valid with the other layout. The unsafe fix
toggles the op's transpose attribute, or switches between `FC` and `FCTransposed`; it never rewrites a weight. `netclean
ops FORMAT OP` shows the layout that an op expects.

A transposed square weight cannot be detected from shapes: the model runs and produces different results. A
channels-first filter in the first layer of an NHWC net is a warning, because Caffe2 rejects that layout but Glow
expects it.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.inference.abstract_value import format_dims
from netclean.inference.graph_inference import GraphInference, LayoutMismatch
from netclean.inference.provenance import ProvenanceTracker
from netclean.ir.edits import SetAttribute, SetOpType
from netclean.ir.graph import Attribute, Op
from netclean.ir.model import Model
from netclean.rules._inference_errors import add_op_key, get_severity_override

SEVERITY: Severity = "error"
_UNSAFE_REASON = "only the shapes indicate that the weight is transposed"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    provenance = ProvenanceTracker()
    for graph_inference in context.inference.graph_inferences:
        for error in graph_inference.errors:
            if error.layout_mismatch is not None and not graph_inference.is_unreachable:
                yield add_op_key(_build_finding(provenance, graph_inference, error.op, error.layout_mismatch))


def _build_finding(
    provenance: ProvenanceTracker, graph_inference: GraphInference, op: Op, mismatch: LayoutMismatch
) -> Finding:
    """Return the finding for `mismatch` at `op`. Only a transposed weight matrix may have a fix."""
    name = provenance.trace_value(graph_inference, op.inputs[mismatch.input_index], op).display_name
    message = (
        f'{op} expects "{name}" in layout {mismatch.expected_layout} '
        f"with shape {format_dims(mismatch.transposed_shape)}, "
        f"got {format_dims(mismatch.actual_shape)} in layout {mismatch.actual_layout}"
    )
    fix = _build_transpose_fix(op) if mismatch.is_weight and len(mismatch.actual_shape) == 2 else None
    advice = f'transpose "{name}", or re-export the model with a consistent layout'
    severity = get_severity_override(graph_inference)
    if _is_glow_filter_layout(graph_inference, op, mismatch.actual_layout):
        severity = "warning"
    return Finding(message, op, name, fix, advice=advice, severity=severity)


def _is_glow_filter_layout(graph_inference: GraphInference, op: Op, actual_layout: str) -> bool:
    """Return whether `op` is the first layer of a channels-last net with a channels-first filter, as Glow expects."""
    schema = op.descriptor.schema
    if not (schema and schema.last_layout):
        return False
    is_first_layer = graph_inference.get_op_inference(op).inputs[0].dims is None
    return is_first_layer and actual_layout == f"[{schema.layout}]"


def _build_transpose_fix(op: Op) -> Fix | None:
    """Return a fix that makes `op` read its weight transposed, by changing its type or toggling an attribute.

    Return None if the schema allows neither.
    """
    schema = op.descriptor.schema
    if schema is None:
        return None
    if schema.layout_variant:
        action = f'change the type of {op} to "{schema.layout_variant}"'
        return Fix("unsafe", action, [SetOpType(op, schema.layout_variant)], reason=_UNSAFE_REASON)
    attribute_name = schema.shape.get("transpose_w", "")[1:]
    if not attribute_name:
        return None
    attribute_type = schema.attributes[attribute_name].type if attribute_name in schema.attributes else "int"
    should_transpose = not op.descriptor.get_attribute(attribute_name)
    value = should_transpose if attribute_type == "bool" else int(should_transpose)
    edit = SetAttribute(op, attribute_name, Attribute(attribute_type, value))
    return Fix("unsafe", f"set {attribute_name} of {op} to {str(value).lower()}", [edit], reason=_UNSAFE_REASON)
