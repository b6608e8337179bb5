"""Reports dropout and training-mode batch normalization that affect a model's predictions.

TensorFlow has no dropout op, so dropout is recognized by its node names and its mask computation.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding
from netclean.formats.tensorflow.descriptors import VARIABLE_OP_TYPES
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.ir.graph import Graph, Op, OpDescriptor
from netclean.util.text import format_remainder

_BATCH_NORM_OP_TYPES = ("FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3")
_DROPOUT_MASK_OP_TYPES = ("GreaterEqual", "Floor")
_MERGE_OP_TYPES = ("Merge", "RefMerge")
_DEFAULT_SIGNATURE = "serving_default"


def check_training_mode(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report the training ops that every prediction executes, with one finding per kind."""
    training_ops = [
        op
        for dataflow in context.dataflows
        for op in dataflow.graph.find_ops(_may_be_training_op)
        if _is_training_op(op, dataflow)
    ]
    if not training_ops:
        return
    unconditional_ops = _find_unconditional_ops(context)
    ops_by_problem: dict[str, list[Op]] = defaultdict(list)
    for op in training_ops:
        if op in unconditional_ops:
            problem = "is in training mode" if op.descriptor.type in _BATCH_NORM_OP_TYPES else "applies dropout"
            ops_by_problem[problem].append(op)
    for problem, ops in ops_by_problem.items():
        message = f"{ops[0]} {problem}{format_remainder(len(ops) - 1, 'op')}"
        yield Finding(message, ops[0], ops[0].outputs[0], advice="re-export the model with training=False")


def _has_dropout_name(op: Op) -> bool:
    return "dropout" in op.name.lower()


def _may_be_training_op(descriptor: OpDescriptor) -> bool:
    """Return whether the op is a batch normalization in training mode, or has a type that computes dropout masks."""
    if descriptor.type in _BATCH_NORM_OP_TYPES:
        return bool(descriptor.get_attribute("is_training"))
    return descriptor.type in _DROPOUT_MASK_OP_TYPES


def _is_training_op(op: Op, dataflow: Dataflow) -> bool:
    """Return whether `op` is a batch normalization, as opposed to a layer normalization, or a dropout of nonzero rate.

    `op` must satisfy `_may_be_training_op`.
    """
    if not op.inputs:
        return False
    producers = dataflow.producers.get(op.inputs[0], [])
    if op.descriptor.type in _BATCH_NORM_OP_TYPES:  # between two Reshape ops, it implements layer normalization
        return not producers or producers[0].descriptor.type != "Reshape"
    if not _has_dropout_name(op):
        return False
    constants = dataflow.graph.constants
    if op.descriptor.type == "GreaterEqual":  # the mask is `noise >= rate`
        return constants.get(op.inputs[-1], (0,)) > (0,)
    # The mask is `floor(noise + keep_probability)`.
    return bool(producers) and any(constants.get(name, (1,)) < (1,) for name in producers[0].inputs)


def _find_unconditional_ops(context: RuleContext[TensorFlowModel]) -> set[Op]:
    """Return the ops that a prediction depends on regardless of which branches are taken."""
    dataflows = {dataflow.graph: dataflow for dataflow in context.dataflows}
    main_dataflow = context.dataflows[0]
    output_names = _list_prediction_outputs(context.model, main_dataflow)
    pending = [*main_dataflow.producers.get(name, ()) for name in output_names]
    visited_ops: set[Op] = set()
    while pending:
        op = pending.pop()
        if op not in visited_ops and op.descriptor.type not in _MERGE_OP_TYPES:
            visited_ops.add(op)
            pending += _iter_dependencies(op, dataflows)
    return visited_ops


def _iter_dependencies(op: Op, dataflows: Mapping[Graph, Dataflow]) -> Iterator[Op]:
    """Yield the producers of the data inputs of `op`, and of the results of a function that it always calls."""
    for name in op.inputs:
        yield from dataflows[op.graph].producers.get(name, ())
    if op.descriptor.schema and not op.descriptor.schema.graphs:
        for function in op.descriptor.functions.values():
            for port in function.outputs:
                yield from dataflows[function].producers.get(port.value, ())


def _list_prediction_outputs(model: TensorFlowModel, main_dataflow: Dataflow) -> list[str]:
    """Return the outputs of the default signature, or those of a frozen GraphDef.

    Any other graph may be intended for training, and has no prediction outputs.
    """
    graph = main_dataflow.graph
    if model.source.file_type.variant != "GraphDef":
        return [port.value for port in graph.outputs if port.signature_name == _DEFAULT_SIGNATURE]
    if any(descriptor.type in VARIABLE_OP_TYPES for descriptor in graph.descriptors):
        return []
    if model.aliases:  # from --outputs
        return list(model.aliases.values())
    sink_ops = (op for op in graph.ops if main_dataflow.consumers.keys().isdisjoint(op.outputs))
    # Keras creates the dropout masks of a recurrent layer even if they are unused.
    return [op.outputs[0] for op in sink_ops if not _has_dropout_name(op)]
