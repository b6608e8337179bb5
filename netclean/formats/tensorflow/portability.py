"""Reports what a graph requires from outside its file: a specific device, or the values of its variables."""

import re
from collections import defaultdict
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.tensorflow.descriptors import ASSIGNMENT_OP_TYPES, DEVICE_ATTRIBUTE, VARIABLE_OP_TYPES
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.ir.edits import Remove
from netclean.ir.graph import FieldRef, Op, OpDescriptor, find_ops
from netclean.util.text import format_remainder
from netclean.wire.edit_tree import SINGULAR_INDEX

# Matches the device specifications that every machine satisfies.
_PORTABLE_DEVICE_PATTERN = re.compile(
    r"(/?(job:localhost|(replica|task):[0*]|(device:)?cpu(:[0*])?))*/?", re.IGNORECASE
)


def check_device_placement(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each device other than the local CPU to which reachable ops are assigned."""
    model = context.model
    reachable_graphs = model.find_reachable_graphs(model.top_level_graphs)  # excludes a SavedModel's training functions
    ops_by_device: dict[str, list[Op]] = defaultdict(list)
    for op in find_ops(reachable_graphs, _has_non_portable_device):
        ops_by_device[op.descriptor.get_attribute(DEVICE_ATTRIBUTE)].append(op)
    for device, ops in ops_by_device.items():
        edits = [Remove(FieldRef(op.graph, (*op.field_path, ("device", SINGULAR_INDEX)))) for op in ops]
        reason = "the placement may be intentional, and the runtime may choose another device"
        fix = Fix("unsafe", "remove the device field", edits, reason=reason)
        yield Finding(f'{ops[0]} requires device "{device}"{format_remainder(len(ops) - 1, "op")}', ops[0], device, fix)


def _has_non_portable_device(descriptor: OpDescriptor) -> bool:
    """Return whether the op is assigned to a device other than the local CPU."""
    device = descriptor.get_attribute(DEVICE_ATTRIBUTE)
    return isinstance(device, str) and not _PORTABLE_DEVICE_PATTERN.fullmatch(device)


def check_unfrozen_variables(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report the variables in a GraphDef that no op assigns, and that therefore can never have a value.

    A graph that assigns a variable is assumed to be intended for training or for restoring a checkpoint.
    """
    if context.model.source.file_type.variant != "GraphDef":
        return
    graph = context.model.graphs[0]
    variables = graph.find_ops(lambda descriptor: descriptor.type in VARIABLE_OP_TYPES)
    assignments = graph.find_ops(lambda descriptor: descriptor.type in ASSIGNMENT_OP_TYPES)
    assigned_names = {*op.uses for op in assignments}
    unassigned_variables = [op for op in variables if op.outputs[0] not in assigned_names]
    if unassigned_variables:
        op = unassigned_variables[0]
        message = f"{op} is a variable with no value in the file"
        message += format_remainder(len(unassigned_variables) - 1, "variable")
        yield Finding(message, op, op.name, advice="freeze the graph again, including all variables")
