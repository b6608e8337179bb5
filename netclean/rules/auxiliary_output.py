"""An auxiliary result, such as a dropout mask or the split sizes of a concatenation, is declared as an output.

Callers rarely need such a value. If the op does not write the value at inference time, the predictor fails.

The fix removes the output. It is unsafe, because callers may fetch the output, and it is withheld if no other output
would remain.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op
from netclean.ir.model import Model
from netclean.rules._ports import build_port_removal_fix

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        if not graph.is_inference_graph:
            continue
        producers = _find_auxiliary_outputs(dataflow)
        ports = [port for port in graph.outputs if port.value in producers]
        has_other_output = len(ports) + len(dataflow.dangling_outputs) < len(graph.outputs)
        for port in ports:
            action = f'remove "{port.name}" from {graph.traits.output_field}'
            fix = build_port_removal_fix(port, action, "callers may fetch the output") if has_other_output else None
            op = producers[port.value]
            yield Finding(f'output "{port.name}" is an auxiliary result of {op}', op, port.name, fix)


def _find_auxiliary_outputs(dataflow: Dataflow) -> dict[str, Op]:
    """Map each graph output that is an auxiliary result of its last producer to that op."""
    ops = dataflow.graph.find_ops(lambda descriptor: descriptor.schema and descriptor.schema.auxiliary)
    return {
        name: op
        for op in ops
        if not dataflow.output_names.isdisjoint(op.outputs)
        for name in dataflow.output_names.intersection(op.get_auxiliary_outputs())
        if dataflow.producers[name][-1] is op
    }
