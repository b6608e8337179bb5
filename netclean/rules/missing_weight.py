"""A weight, or the file that should contain it, is missing.

The model fails to load or to run, or computes with an empty or random tensor instead of the weight.

Re-export the model, or specify the correct file with `--weights`. `fix` does not declare the name as an input, which
would only hide the defect. If an ONNX external data file of the expected size is in the model's directory under another
name, the unsafe fix changes the data location to that file.

If no init net or params file is found, there is no error, and the report states that the weights were not checked. An
init net that creates none of the net's declared weights is not an error either, because another net must create them.
An input that precedes every initialized weight is treated as data, unless the same op has an initialized weight of the
same layer, as `fc_b` is for `fc_w`.
"""

from collections.abc import Iterator

from netclean.analysis.data_sizes import TensorExtent, iter_tensor_extents
from netclean.analysis.dataflow import Dataflow
from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.ir.edits import SetDataLocation
from netclean.ir.graph import Op, walk_ops
from netclean.ir.model import Model, RenamedFileCandidate, WeightsFile
lazy from netclean.analysis.untyped_inputs import find_inputs_before_weights
lazy from netclean.util.similarity import split_words

SEVERITY: Severity = "error"


def check_model(context: RuleContext[Model]) -> Iterator[Finding]:
    yield from _check_tensor_data(context.model)
    weights_file = context.model.weights_file
    if weights_file is None:
        return
    if weights_file.lists_data:
        advice = "re-export the model with this value as a parameter or an input"
    else:
        advice = "re-export the model with this weight, or specify the correct file with --weights"
    for dataflow in context.dataflows:
        for name, op in find_missing_weights(context, dataflow).items():
            message = f'weight "{name}" of {op} is missing from {weights_file.path.name}'
            yield Finding(message, op, name, advice=advice)


def _check_tensor_data(model: Model) -> Iterator[Finding]:
    """Yield a finding for each data file that is missing or unusable, and for each tensor that has no data."""
    first_tensors_by_missing_file: dict[str, TensorExtent] = {}
    empty_tensors = []
    for tensor in iter_tensor_extents(model):
        if tensor.extent.missing_reason:
            first_tensors_by_missing_file.setdefault(tensor.extent.file, tensor)
        elif tensor.is_empty:
            empty_tensors.append(tensor)
    renamed_files = model.get_renamed_files() if first_tensors_by_missing_file else {}
    for file_name, tensor in first_tensors_by_missing_file.items():
        yield _build_missing_file_finding(tensor, renamed_files.get(file_name))
    for tensor in empty_tensors:
        message = f"{tensor.subject} is declared as {tensor.declared} but has no data"
        yield Finding(message, tensor.location, tensor.name, advice=tensor.advice)


def _build_missing_file_finding(tensor: TensorExtent, candidate: RenamedFileCandidate | None) -> Finding:
    """Return the finding for the missing data file of `tensor`. `candidate` may be that file under another name."""
    file_name = tensor.extent.file
    message = f'the data of "{tensor.name}" is in "{file_name}", which {tensor.extent.missing_reason}'
    finding = Finding(message, tensor.location, tensor.name, advice=tensor.advice, missing_file=file_name)
    if candidate is None:
        return finding
    if not candidate.has_expected_size:
        return finding._replace(message=f'{message}; "{candidate.name}" exists but has a different size')
    action = f'change the data location from "{file_name}" to "{candidate.name}"'
    reason = f'"{candidate.name}" has the expected size, but may contain the data of another model'
    fix = Fix("unsafe", action, [SetDataLocation(file_name, candidate.name)], reason=reason)
    return finding._replace(suggestion=candidate.name, fix=fix)


def find_missing_weights(context: RuleContext[Model], dataflow: Dataflow) -> dict[str, Op]:
    """Map each weight that the main graph requires and the weights file omits to its first consumer."""
    graph = dataflow.graph
    weights_file = context.model.weights_file
    if not (weights_file and weights_file.is_exhaustive and graph is context.model.graphs[0]):
        return {}
    candidates = (
        _find_candidate_weight_names(context, dataflow, weights_file) - dataflow.weight_names - graph.placeholders
    )
    if not candidates:
        return {}
    consumers: dict[str, Op] = {}
    leading_inputs = find_inputs_before_weights(dataflow)
    for op in walk_ops(graph.ops):
        if not candidates.isdisjoint(op.inputs):
            operands = op.inputs if weights_file.lists_data else _list_required_weights(op, dataflow, leading_inputs)
            for name in candidates.intersection(operands):
                consumers.setdefault(name, op)
        candidates.difference_update(op.outputs)
    return {name: consumers[name] for name in sorted(consumers, key=lambda name: (consumers[name].index, name))}


def _find_candidate_weight_names(
    context: RuleContext[Model], dataflow: Dataflow, weights_file: WeightsFile
) -> set[str]:
    """Return the input names and undefined names that `weights_file` may have been intended to contain."""
    undefined_names = {use.name for use in dataflow.undefined_uses}
    if weights_file.lists_data:
        candidates_by_name = context.find_input_candidates(dataflow)
        possible_typos = {name for name, candidates in candidates_by_name.items() if candidates.has_candidates}
        return dataflow.input_names | (undefined_names - possible_typos)
    if not dataflow.weight_names.isdisjoint(dataflow.weight_operands):
        return dataflow.input_names | undefined_names
    has_weights_from_another_net = not dataflow.input_names.isdisjoint(dataflow.weight_operands)
    return set() if dataflow.graph.has_implicit_inputs or has_weights_from_another_net else undefined_names


def _list_required_weights(op: Op, dataflow: Dataflow, leading_inputs: set[str]) -> list[str]:
    """Return the weight operands of `op` that must be stored.

    Callers supply an operand that is in `leading_inputs`, unless another weight of the same layer is stored.
    """
    weight_names = op.get_weight_inputs()
    stored_layers = {_get_layer_key(name) for name in weight_names if name in dataflow.weight_names} - {()}
    return [name for name in weight_names if name not in leading_inputs or _get_layer_key(name) in stored_layers]


def _get_layer_key(weight_name: str) -> tuple[str, ...]:
    """Return all but the last word of `weight_name`, so that `fc_w` and `fc_b` have the same key."""
    return tuple(split_words(weight_name)[:-1])
