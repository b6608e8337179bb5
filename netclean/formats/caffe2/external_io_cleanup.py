"""Reproduce Caffe2's cleanup of a net's external inputs and outputs, without netclean's safety checks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.ir.edits import AddInput, Remove
from netclean.ir.graph import find_duplicates
from netclean.ir.model import Model


class _CleanupPlan(NamedTuple):
    duplicate_input_slots: list[int]
    new_input_names: list[str]
    duplicate_output_slots: list[int]
    dangling_output_slots: list[int]


def _build_cleanup_plan(
    inputs: Sequence[str], outputs: Sequence[str], ops: Iterable[tuple[Sequence[str], Sequence[str]]]
) -> _CleanupPlan:
    """Return the changes to the external `inputs` and `outputs`. `ops` has the input and output names of each op."""
    defined_names = set(inputs)
    undefined_names: dict[str, None] = {}
    for op_inputs, op_outputs in ops:
        if not defined_names.issuperset(op_inputs):
            undefined_names.update((name, None) for name in op_inputs if name not in defined_names)
        defined_names.update(op_outputs)
    duplicate_output_slots = list(find_duplicates(outputs))
    dangling_output_slots = {slot for slot, name in enumerate(outputs) if name not in defined_names}
    return _CleanupPlan(
        duplicate_input_slots=list(find_duplicates(inputs)),
        new_input_names=list(undefined_names),
        duplicate_output_slots=duplicate_output_slots,
        dangling_output_slots=sorted(dangling_output_slots.difference(duplicate_output_slots)),
    )


def cleanup_external_inputs_and_outputs(net: Any) -> None:
    """Edit a `caffe2_pb2.NetDef` in place, as Caffe2's `cleanupExternalInputsAndOutputs` does."""
    plan = _build_cleanup_plan(net.external_input, net.external_output, ((op.input, op.output) for op in net.op))
    for slot in reversed(plan.duplicate_input_slots):
        del net.external_input[slot]
    for slot in sorted(plan.duplicate_output_slots + plan.dangling_output_slots, reverse=True):
        del net.external_output[slot]
    net.external_input.extend(plan.new_input_names)


def report_cleanup_findings(context: RuleContext[Model]) -> Iterator[Finding]:
    """Yield a finding with a safe fix for each change that Caffe2's cleanup makes to the main graph."""
    graph = context.model.graphs[0]
    inputs = [port.name for port in graph.inputs]
    outputs = [port.name for port in graph.outputs]
    plan = _build_cleanup_plan(inputs, outputs, ((op.inputs, op.outputs) for op in graph.ops))
    for rule, ports, slots, message_template in (
        ("duplicate-input", graph.inputs, plan.duplicate_input_slots, 'duplicate external_input "{}" at index {}'),
        ("duplicate-output", graph.outputs, plan.duplicate_output_slots, 'duplicate external_output "{}" at index {}'),
        (
            "dangling-output",
            graph.outputs,
            plan.dangling_output_slots,
            'no op produces external_output "{}" at index {}',
        ),
    ):
        for slot in slots:
            port = ports[slot]
            fix = Fix("safe", f'remove "{port.name}" at {port.field_path[-1][0]}[{slot}]', [Remove(port)])
            yield Finding(message_template.format(port.name, slot), port, port.name, fix, rule=rule)
    for name in plan.new_input_names:
        fix = Fix("safe", f'add "{name}" to external_input', [AddInput(graph, name)])
        message = f'blob "{name}" is read, but is not in external_input and no earlier op produces it'
        yield Finding(message, None, name, fix, rule="undefined-input")
