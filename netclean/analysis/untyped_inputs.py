"""Distinguish weights from data in a graph whose inputs are only names, as in a Caffe2 net."""

from netclean.analysis.dataflow import Dataflow


def find_weight_inputs(dataflow: Dataflow) -> set[str]:
    """Return the names of the weights: the stored ones if the graph uses any, or else the ops' weight operands.

    Return an empty set for a format whose inputs have types.
    """
    if not dataflow.graph.traits.has_untyped_inputs:
        return set()
    external_names = dataflow.input_names.union(use.name for use in dataflow.undefined_uses)
    return dataflow.weight_operands if dataflow.weight_names.isdisjoint(external_names) else dataflow.weight_names


def find_inputs_before_weights(dataflow: Dataflow) -> set[str]:
    """Return the inputs before the first stored weight, which positional calls can feed; empty if there is none."""
    names = [port.value for port in dataflow.graph.inputs]
    for index, name in enumerate(names):
        if name in dataflow.weight_names:
            return set(names[:index])
    return set()
