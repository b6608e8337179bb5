"""An input is never used.

The value that callers feed has no effect, and converters that need its type fail. An op may be reading the wrong name.

The fix removes the input. It is unsafe, because callers may still feed the input. A use inside a subgraph counts. The
rule reports neither a subgraph's own inputs nor an entry such as `a_unused`, which reserves the index of a duplicate of
the input `a`.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.edits import Remove
from netclean.ir.graph import Port
from netclean.ir.model import Model
from netclean.rules._ports import build_port_removal_fix

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow, liveness in context.liveness.items():
        graph = dataflow.graph
        if graph.parent or graph.is_positional:
            continue
        unused_ports = {
            port.name: port
            for port in graph.inputs
            if port.value not in liveness.used_names and _is_reportable(dataflow, port)
        }
        default_values = {} if graph.traits.has_untyped_inputs else {weight.value: weight for weight in graph.weights}
        for name, port in unused_ports.items():
            action = f'remove "{name}" from {graph.traits.input_field}'
            fix = build_port_removal_fix(port, action, "callers may still feed the input")
            if port.value in default_values:
                fix = fix._replace(edits=[*fix.edits, Remove(default_values[port.value])])
            yield Finding(f'input "{name}" is never used', port, name, fix)


def _is_reportable(dataflow: Dataflow, port: Port) -> bool:
    """Return whether the input `port`, which no op uses, is certain to have no purpose and belongs to this rule."""
    graph = dataflow.graph
    if port.value in dataflow.reserved_inputs:
        return False
    if graph.traits.weights_are_inputs and graph.has_known_outputs and port.value in dataflow.weight_names:
        return False  # `unused-weight` reports it
    if port.op:
        return graph.has_known_outputs  # otherwise callers may fetch the input op itself
    return port.value not in dataflow.producers
