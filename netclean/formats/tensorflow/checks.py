"""The TensorFlow-specific checks of the format-neutral rules, indexed by rule name in `CHECKS`."""

import re
from collections.abc import Iterator

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding, Fix
from netclean.formats.tensorflow import portability, ref_variables, saved_model, training
from netclean.formats.tensorflow.descriptors import (
    get_called_functions,
    get_colocated_nodes,
    get_declared_dtype,
    has_inconsistent_dtype,
)
from netclean.formats.tensorflow.model import TensorFlowModel
from netclean.formats.tensorflow.release_table import load_releases
from netclean.formats.tensorflow.value_names import ValueNameTable
from netclean.inference.abstract_value import UNKNOWN
from netclean.ir.edits import Remove, Reorder
from netclean.ir.graph import FieldRef, Op, find_ops
from netclean.wire.edit_tree import SINGULAR_INDEX

_NODE_NAME_PATTERN = re.compile(r"[A-Za-z0-9.][A-Za-z0-9._/>-]*")
_FUNCTION_NODE_NAME_PATTERN = re.compile(r"[A-Za-z0-9._][A-Za-z0-9._/>-]*")


def _check_node_references(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report colocation constraints on undefined nodes, and inputs with an empty name."""
    for graph, name_table in context.model.name_tables.items():
        if not name_table.is_function:  # a constraint in a function may refer to a node of the caller
            for op in graph.find_ops(get_colocated_nodes):
                yield from _check_colocation(op, name_table)
        if "" in name_table.used_names:
            yield from (Finding(f"{op} has an empty input name", op) for op in graph.ops if "" in op.inputs)


def _check_colocation(op: Op, name_table: ValueNameTable) -> Iterator[Finding]:
    """Report each undefined node in the `_class` attribute of `op`.

    The fix removes the entry, or the whole attribute if no entry would remain.
    """
    attribute_path = (*op.field_path, ("attr", op.descriptor.attribute_names.index("_class")))
    list_path = (*attribute_path, ("value", SINGULAR_INDEX), ("list", SINGULAR_INDEX))
    colocated_nodes = get_colocated_nodes(op.descriptor)
    missing_nodes = {index: name for index, name in colocated_nodes.items() if not name_table.has_node(name)}
    are_all_missing = len(missing_nodes) == len(op.descriptor.get_attribute("_class"))
    for index, node_name in missing_nodes.items():
        field_path = attribute_path if are_all_missing else (*list_path, ("s", index))
        fix = Fix("safe", "remove the colocation constraint", [Remove(FieldRef(op.graph, field_path))])
        yield Finding(f'{op} is colocated with undefined node "{node_name}"', op, node_name, fix)


def _check_control_input_order(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each op that lists a control input before a data input."""
    for op, raw_inputs in context.model.raw_inputs.items():
        is_control = [name.startswith("^") for name in raw_inputs]
        if any(is_control[: len(op.inputs)]):
            sorted_indices = sorted(range(len(raw_inputs)), key=is_control.__getitem__)
            fields = [FieldRef(op.graph, (*op.field_path, ("input", index))) for index in sorted_indices]
            fix = Fix("safe", "move the control inputs after the data inputs", [Reorder(fields)])
            yield Finding(f"{op} has a control input before a data input", op, op.name, fix)


def _check_function_references(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each function attribute that names neither a library function nor a known op."""
    model = context.model
    for graph, library in model.libraries.items():
        for op in graph.find_ops(get_called_functions):
            for name in get_called_functions(op.descriptor).values():
                if name not in library and not model.catalog.find_schema(name):
                    message = f'{op} calls function "{name}", which is not in the function library'
                    advice = "re-export the graph with its function library"
                    yield Finding(message, op, name, advice=advice, severity="error", key=name)


def _check_signature_tensors(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each signature entry that refers to an undefined tensor."""
    defined_names = {dataflow.graph: dataflow.defined_names for dataflow in context.dataflows}
    for location, entry_name, tensor_name in context.model.signature_tensors:
        value_name = context.model.name_tables[location.graph].resolve_name(tensor_name)
        if value_name not in defined_names[location.graph]:
            message = f'signature entry "{entry_name}" refers to undefined tensor "{tensor_name}"'
            yield Finding(message, location, tensor_name)


def _check_function_returns(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each function output that has no entry in the function's `ret` map."""
    for location, name in context.model.unreturned_outputs:
        advice = "add the output to the function's ret map, or re-export the model"
        yield Finding(f'function output "{name}" has no entry in ret', location, name, advice=advice)


def _check_node_names(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each node whose name TensorFlow rejects."""
    for graph, name_table in context.model.name_tables.items():
        pattern = _FUNCTION_NODE_NAME_PATTERN if name_table.is_function else _NODE_NAME_PATTERN
        for op in graph.ops:
            if not pattern.fullmatch(op.name):
                advice = "start the name with a letter, digit or dot; later characters may also be _, /, - or >"
                yield Finding(f'invalid node name "{op.name}"', op, op.name, advice=advice)


def _check_min_consumer(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report a `min_consumer` version that no release satisfies.

    The graph's producer counts as a release even if netclean does not know it, because it can read its own output.
    """
    latest_version = max(release.graph_version for release in load_releases().values())
    for graph, (producer, min_consumer) in context.model.graph_versions.items():
        if min_consumer > max(producer, latest_version):
            message = f"min_consumer is {min_consumer}, but the latest known GraphDef version is {latest_version}"
            location = FieldRef(graph, (*graph.field_path, ("versions", SINGULAR_INDEX)))
            advice = (
                "re-export the model, because no known TensorFlow release can load it; "
                "update netclean only if a newer release loads the model"
            )
            detail = f"min_consumer is the oldest GraphDef version that may load the graph; the producer is {producer}"
            yield Finding(message, location, advice=advice, details=[detail])


def _check_constant_dtypes(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each constant whose `dtype` attribute differs from the dtype of its value."""
    for op in find_ops(context.model.graphs, has_inconsistent_dtype):
        actual_type = op.descriptor.get_attribute("value").tensor
        message = f"{op} has dtype {get_declared_dtype(op.descriptor)}, but a {actual_type} value"
        yield Finding(message, op, op.name, advice="convert the value to the dtype attribute, or re-export the model")


def _check_signature_dtypes(context: RuleContext[TensorFlowModel]) -> Iterator[Finding]:
    """Report each signature entry whose dtype differs from the inferred dtype of its tensor.

    This is a warning, because the Python loaders use the graph's dtype, and only a server uses the signature's.
    """
    for graph in context.model.name_tables:
        for port in (*graph.named_inputs, *graph.outputs):
            if not port.signature_name:
                continue
            dtype = context.get_abstract_values(graph).get(port.value, UNKNOWN).dtype
            if dtype and port.tensor.dtype not in (None, dtype):
                message = f'signature entry "{port.name}" is {port.tensor.dtype}, but "{port.value}" is {dtype}'
                yield Finding(message, port, port.name, advice="re-export the model", severity="warning")


def _combine_checks(*checks: Check[TensorFlowModel]) -> Check[TensorFlowModel]:
    """Return a check that yields the findings of all `checks`, in order."""
    return lambda context: (*check(context) for check in checks)


CHECKS: dict[str, Check[TensorFlowModel]] = {
    "undefined-input": _check_node_references,
    "dangling-output": _combine_checks(_check_signature_tensors, _check_function_returns),
    "missing-weight": _combine_checks(saved_model.check_variables, saved_model.check_assets),
    "weight-mismatch": saved_model.check_index,
    "op-signature": _combine_checks(_check_control_input_order, _check_node_names),
    "op-version": _check_min_consumer,
    "type-mismatch": _combine_checks(_check_constant_dtypes, ref_variables.check_ref_inputs, _check_signature_dtypes),
    "training-mode": training.check_training_mode,
    "unknown-op": _check_function_references,
    "not-portable": _combine_checks(portability.check_device_placement, portability.check_unfrozen_variables),
}
