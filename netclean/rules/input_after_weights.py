"""A data input is listed after a weight.

A positional call in Caffe2 feeds the first entries of `external_input`, so its data overwrites the weight, and the data
input receives no value.

The fix moves the data inputs before the weights. It is unsafe, because it changes input indices. With an init net, an
input that the init net does not create is treated as data. Without one, the op schemas determine which inputs are
weights.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import Reorder
from netclean.ir.graph import Graph, Port
from netclean.ir.model import Model
lazy from netclean.analysis.untyped_inputs import find_inputs_before_weights

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow, liveness in context.liveness.items():
        graph = dataflow.graph
        if not graph.traits.has_untyped_inputs or not graph.is_inference_graph or len(graph.inputs) < 2:
            continue
        weight_names, data_names = _classify_inputs(dataflow)
        yield from _check_input_order(graph, weight_names, data_names & liveness.used_names)


def _classify_inputs(dataflow: Dataflow) -> tuple[set[str], set[str]]:
    """Return the names of the inputs that are known to be weights, and of those that are known to be data."""
    input_names = dataflow.input_names
    weight_names = input_names & dataflow.weight_operands
    if stored_names := input_names & dataflow.weight_names:
        weight_names = (weight_names - find_inputs_before_weights(dataflow)) | stored_names
        return weight_names, input_names - weight_names
    # With no init net, only the first operand of an op that has weights is known to be data.
    ops = dataflow.graph.find_ops(lambda descriptor: descriptor.schema and descriptor.schema.weights)
    return weight_names, input_names.intersection(op.inputs[0] for op in ops if op.inputs) - weight_names


def _check_input_order(graph: Graph, weight_names: set[str], data_names: set[str]) -> Iterator[Finding]:
    """Yield a finding for each data input that is first listed after a weight. The findings share one fix."""
    fix = None
    first_weight = ""
    seen_names = set()
    for index, port in enumerate(graph.inputs):
        if port.value in weight_names:
            first_weight = first_weight or f'weight "{port.name}" (index {index})'
        elif first_weight and port.value in data_names and port.value not in seen_names:
            fix = fix or _build_reorder_fix(graph.inputs, data_names)
            message = f'data input "{port.name}" (index {index}) follows {first_weight} in {graph.traits.input_field}'
            yield Finding(message, port, port.name, fix)
        seen_names.add(port.value)


def _build_reorder_fix(inputs: list[Port], data_names: set[str]) -> Fix:
    """Return an unsafe fix that moves the ports in `data_names` to the front of `inputs`, in their order."""
    sorted_inputs = sorted(inputs, key=lambda port: port.value not in data_names)
    reason = "reordering changes the input indices that positional callers use"
    return Fix(
        "unsafe", "move the data inputs before the weights", [Reorder(sorted_inputs)], moves_slots=True, reason=reason
    )
