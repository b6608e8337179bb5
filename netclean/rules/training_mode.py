"""An inference graph has dropout or batch normalization in training mode.

The model runs, but its results are random or depend on the other samples in the batch.

There is no fix. Switch the model to evaluation mode, and re-export it.
"""

from collections import defaultdict
from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Severity
from netclean.ir.graph import Op, find_ops
from netclean.ir.model import Model
from netclean.util.text import format_remainder
lazy from netclean.inference.context import InferenceContext

SEVERITY: Severity = "warning"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    model = context.model
    if model.inactive_graphs or not any(graph.is_inference_graph for graph in model.graphs):
        return
    training_ops_by_type: dict[str, list[Op]] = defaultdict(list)
    graph_inferences = context.inference.by_graph
    for op in find_ops(graph_inferences, lambda descriptor: descriptor.schema and descriptor.schema.training):
        graph_inference = graph_inferences[op.graph]
        if op not in graph_inference.op_indices or graph_inference.is_conditional:
            continue
        op_inference = graph_inference.get_op_inference(op)
        if _is_in_training_mode(InferenceContext(op_inference.descriptor, op_inference.inputs, op.graph.traits)):
            training_ops_by_type[op.descriptor.type].append(op)
    for ops in training_ops_by_type.values():
        message = f"{ops[0]} is in training mode{format_remainder(len(ops) - 1, 'op')}"
        yield Finding(message, ops[0], ops[0].first_output, advice="re-export the model in evaluation mode")


def _is_in_training_mode(op_context: InferenceContext) -> bool:
    """Return whether every argument in the schema's `training` table has its training value."""
    if op_context.get_input("ratio").elements == (0,):  # dropout with a ratio of 0 has no effect
        return False
    schema = op_context.descriptor.schema
    training_values = schema.training if schema else {}
    return all(_get_argument(op_context, source) == value for source, value in training_values.items())


def _get_argument(op_context: InferenceContext, source: str) -> object:
    """Return the attribute that `source` names as ".name", or the first element of the input "$name", or None."""
    name = source[1:]
    if source.startswith("."):
        return op_context.descriptor.get_attribute(name)
    for value in op_context.get_parameter_inputs(name):
        if value.elements:
            return value.elements[0]
    return None
