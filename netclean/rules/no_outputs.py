"""An inference graph declares no outputs.

A predictor runs the graph and returns an empty list, with no error.

In a Caffe2 net, the fix adds the results that no op reads to `external_output`. It is unsafe, because those results may
not be the intended outputs. Init nets and training nets are not reported.
"""

from collections.abc import Iterator

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import AddOutput
from netclean.ir.model import Model
from netclean.util.text import format_names

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    for dataflow in context.dataflows:
        graph = dataflow.graph
        if not graph.is_inference_graph or not graph.ops or graph.outputs:
            continue
        fix = None
        if graph.traits.has_untyped_inputs and (names := _find_unused_results(dataflow)):
            action = f"add {format_names(names)} to {graph.traits.output_field}"
            reason = "the unused results may not be the intended outputs"
            fix = Fix("unsafe", action, [AddOutput(graph, name) for name in names], reason=reason)
        yield Finding("the graph declares no outputs", graph.ops[-1], fix=fix)


def _find_unused_results(dataflow: Dataflow) -> list[str]:
    """Return, in graph order, the non-auxiliary outputs of the ops whose outputs no later op uses or overwrites."""
    results: list[str] = []
    later_names = {""}
    for op in reversed(dataflow.graph.ops):
        if later_names.isdisjoint(op.outputs):
            auxiliary_names = set(op.get_auxiliary_outputs())
            results += [name for name in reversed(op.outputs) if name not in auxiliary_names]
        later_names.update(dataflow.uses[op.index], op.outputs)
    return list(dict.fromkeys(reversed(results)))
