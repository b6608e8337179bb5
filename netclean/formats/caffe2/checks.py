"""The checks that Caffe2 adds to the format-neutral rules."""

from collections.abc import Iterator
from itertools import chain

from netclean.analysis.data_sizes import DATA_ADVICE, describe_extent_mismatch
from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.caffe2 import op_validation
from netclean.formats.caffe2.descriptors import Caffe2Descriptor
from netclean.formats.caffe2.model import Caffe2Model
from netclean.ir.graph import Graph, Op, OpDescriptor, find_ops, flatten_graphs
from netclean.util.text import format_list
lazy from netclean.formats.caffe2.multi_net import find_database_loads


def _iter_graphs(model: Caffe2Model) -> Iterator[Graph]:
    """Yield every graph of `model`, including subgraphs and the init net."""
    return chain(model.list_all_graphs(), flatten_graphs(model.init_graphs))


def _report_op_errors(op: Op, errors: list[str], advice: str) -> Finding:
    """Return one finding for `op` that lists the distinct `errors`, each a phrase to append to the op's name."""
    return Finding(f"{op} {format_list(dict.fromkeys(errors))}", op, op.first_output, advice=advice)


def _check_op_signatures(context: RuleContext[Caffe2Model]) -> Iterator[Finding]:
    """Report the ops with invalid arguments, or that violate their in-place constraints."""
    for graph in _iter_graphs(context.model):
        for op in graph.find_ops(op_validation.list_argument_errors):
            errors = op_validation.list_argument_errors(op.descriptor)
            advice = "in the op's arg list, set each required argument, and keep only one entry for each name"
            yield _report_op_errors(op, errors, advice)
        constrained_ops = graph.find_ops(op_validation.has_in_place_constraints)
        for op in filter(op_validation.may_violate_in_place_constraints, constrained_ops):
            if errors := list(op_validation.iter_in_place_errors(op)):
                yield _report_op_errors(op, errors, "rename the output, and update its consumers")


def _describe_fill_mismatch(descriptor: OpDescriptor) -> str | None:
    """Return how the values of a fill op conflict with its declared shape, or None."""
    if isinstance(descriptor, Caffe2Descriptor) and descriptor.fill_extent:
        return describe_extent_mismatch(*descriptor.fill_extent)
    return None


def _check_value_counts(context: RuleContext[Caffe2Model]) -> Iterator[Finding]:
    """Report the fill ops and the loaded blobs whose stored values do not match their shape."""
    for graph in _iter_graphs(context.model):
        for op in graph.find_ops(_describe_fill_mismatch):
            for name in op.outputs:
                yield Finding(f'"{name}" {_describe_fill_mismatch(op.descriptor)}', op, name, advice=DATA_ADVICE)
    database = context.model.database
    if database is None:
        return
    for name, op in _map_loaded_blobs(context.model).items():
        if name not in database.blobs:
            continue
        if mismatch := describe_extent_mismatch(*database.blobs[name].extents[0]):
            yield Finding(f'"{name}" {mismatch}', op, name, advice=DATA_ADVICE)


def _map_loaded_blobs(model: Caffe2Model) -> dict[str, Op]:
    """Map each blob that a net loads from the model's database to its `Load` op."""
    return {name: op for graph in model.graphs for op in find_database_loads(graph) for name in op.outputs}


def _check_missing_blobs(context: RuleContext[Caffe2Model]) -> Iterator[Finding]:
    """Report the blobs that a net loads and the database does not contain."""
    model = context.model
    if model.database is None:
        return
    for name, op in _map_loaded_blobs(model).items():
        if name not in model.database.blobs:
            yield Finding(
                f'{op} loads "{name}", which is not in {model.source.path.name}', op, name, advice=DATA_ADVICE
            )


def _check_unused_blobs(context: RuleContext[Caffe2Model]) -> Iterator[Finding]:
    """Report the blobs in the database that no net loads, unless some Load op's blobs cannot be determined."""
    model = context.model
    if model.database is None:
        return
    loaded_blobs = _map_loaded_blobs(model)
    load_ops = find_ops(model.list_all_graphs(), lambda descriptor: descriptor.type == "Load")
    if set(load_ops) != set(loaded_blobs.values()):  # any other Load op may load any blob
        return
    for name in model.database.blobs:
        if name not in loaded_blobs:
            advice = "re-export the model without this blob"
            yield Finding(f'stored blob "{name}" is not loaded by any net', None, name, advice=advice)


CHECKS: dict[str, Check[Caffe2Model]] = {
    "missing-weight": _check_missing_blobs,
    "op-signature": _check_op_signatures,
    "unused-weight": _check_unused_blobs,
    "weight-mismatch": _check_value_counts,
}
