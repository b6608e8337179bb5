"""Reports ops that require a reference to a variable but receive a value, which results from freezing a graph."""

from collections.abc import Iterator, Mapping, Sequence

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.formats.tensorflow.schema import REFERENCE_OFFSET
from netclean.ir.edits import Edit, Remove, SetAttribute, SetOpType
from netclean.ir.graph import FieldRef, Op, OpDescriptor
from netclean.util.text import format_remainder

# For each op type, the op type that computes the same result without a reference.
_NON_REF_OP_TYPES = {
    "Assign": "Identity",
    "AssignAdd": "Add",
    "AssignSub": "Sub",
    "RefEnter": "Enter",
    "RefExit": "Exit",
    "RefIdentity": "Identity",
    "RefMerge": "Merge",
    "RefNextIteration": "NextIteration",
    "RefSwitch": "Switch",
}
_ASSIGNMENT_ATTRIBUTES = ("use_locking", "validate_shape")


def check_ref_inputs(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report, once per graph, the ops that receive a value for an input that must be a reference."""
    for dataflow in context.dataflows:
        invalid_inputs: list[tuple[Op, str]] = []
        for op in dataflow.graph.find_ops(_has_ref_inputs):
            if name := _find_non_ref_input(op, dataflow.producers):
                invalid_inputs.append((op, name))
        if not invalid_inputs:
            continue
        first_op, name = invalid_inputs[0]
        message = f'{first_op} requires a variable reference, but "{name}" comes from {dataflow.producers[name][0]}'
        message += format_remainder(len(invalid_inputs) - 1, "op")
        fix = _build_non_ref_fix(context.model, [op for op, _ in invalid_inputs])
        advice = "build an inference-only graph, and freeze that graph"
        yield Finding(message, first_op, first_op.name, fix, advice=advice)


def _has_ref_inputs(descriptor: OpDescriptor) -> bool:
    """Return whether the op's schema is known, and requires a variable reference for one of its inputs."""
    if descriptor.schema is None or not descriptor.has_known_version:
        return False
    return not descriptor.schema.references.isdisjoint(descriptor.inputs)


def _find_non_ref_input(op: Op, producers: Mapping[str, Sequence[Op]]) -> str | None:
    """Return the first input of `op` that must be a variable reference and is not, or None."""
    schema = op.descriptor.schema
    if schema is None:
        return None
    for name, parameter in zip(op.inputs, op.descriptor.inputs, strict=True):
        if parameter not in schema.references or name not in producers:
            continue
        if _is_non_ref_output(producers[name][0], name):
            return name
    return None


def _is_non_ref_output(producer: Op, name: str) -> bool:
    """Return whether the output `name` of `producer` is known not to be a reference."""
    descriptor = producer.descriptor
    if not name or descriptor.schema is None or not descriptor.outputs:
        return False
    if not (descriptor.is_standard and descriptor.has_known_version):
        return False
    attributes = descriptor.attributes.values()
    if any(attribute.type == "type" and attribute.value > REFERENCE_OFFSET for attribute in attributes):
        return False
    return descriptor.outputs[producer.outputs.index(name)] not in descriptor.schema.references


def _build_non_ref_fix(model: TensorFlowModel, ops: list[Op]) -> Fix | None:
    """Return a fix that replaces `ops` by their non-reference equivalents, or None if any op has none."""
    edits: list[Edit] = []
    for op in ops:
        op_type = op.descriptor.type
        if op_type not in _NON_REF_OP_TYPES or (op_type == "Assign" and len(op.inputs) != 2):
            return None
        edits.append(SetOpType(op, _NON_REF_OP_TYPES[op_type]))
        edits += [SetAttribute(op, name, None) for name in _ASSIGNMENT_ATTRIBUTES if name in op.descriptor.attributes]
        if op_type == "Assign":  # remove the variable, which is the first data input
            raw_inputs = model.raw_inputs.get(op, op.inputs)
            data_indices = [index for index, name in enumerate(raw_inputs) if not name.startswith("^")]
            edits.append(Remove(FieldRef(op.graph, (*op.field_path, ("input", data_indices[0])))))
    reason = "the replacement ops compute the same outputs, but do not update any variable"
    return Fix("unsafe", "replace the reference ops with their value equivalents", edits, reason=reason)
