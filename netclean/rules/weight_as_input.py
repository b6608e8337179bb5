"""An ONNX initializer is also listed as an input.

From IR version 4, such an initializer is a default value that callers may override. Runtimes cannot fold it as a
constant, and tools treat it as a data input.

The fix removes the input and keeps the initializer. It is unsafe, because callers may override the value. IR versions
below 4 require the input, so the rule does not report it there.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.model import Model
from netclean.rules._ports import build_port_removal_fix

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        if graph.traits.weights_are_inputs or graph.is_positional:
            continue
        # `unused-input` reports the unused weights, in the graphs that have a liveness analysis.
        liveness = context.liveness.get(dataflow)
        used_names = liveness.used_names if liveness else dataflow.weight_names
        weight_ports = {port.value: port for port in graph.inputs if port.value in dataflow.weight_names}
        for name, port in weight_ports.items():
            if name in used_names and port.op is None:
                action = f'remove "{name}" from {graph.traits.input_field}'
                fix = build_port_removal_fix(port, action, "callers may override the weight through this input")
                yield Finding(f'weight "{name}" is also listed in {graph.traits.input_field}', port, name, fix)
