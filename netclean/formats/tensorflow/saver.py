"""Determines which checkpoint keys a model's saver restores, and the types of the variables that receive them."""

from collections.abc import Iterator, Mapping
from itertools import chain, repeat

from netclean.formats.tensorflow.descriptors import ASSIGNMENT_OP_TYPES, VARIABLE_OP_TYPES
from netclean.formats.tensorflow.model import RestoredTensor, TensorFlowModel
from netclean.formats.tensorflow.schema import DTYPES, read_string_values
from netclean.ir.graph import Graph, Op
from netclean.ir.tensor import Shape, StoredTensor, TensorType

_MAX_INT64_DIGITS = 19


def find_restored_tensors(model: TensorFlowModel, graph: Graph, restore_node: str) -> Iterator[RestoredTensor]:
    """Yield the tensors that are restored when the loader runs `restore_node`. Other savers in `graph` are ignored."""
    producers = _map_producers(graph)
    ops = _find_upstream_ops(model.name_tables[graph].resolve_name(restore_node), producers)
    yield from _iter_restored_tensors(ops, producers, producers)
    calls_by_function = {op.descriptor.functions["f"]: op for op in ops if "f" in op.descriptor.functions}
    for function, call in calls_by_function.items():
        arguments = zip(function.inputs, call.inputs, strict=False)
        argument_producers = {port.value: producers[name] for port, name in arguments if name in producers}
        yield from _iter_restored_tensors(function.ops, _map_producers(function), argument_producers)


def _map_producers(graph: Graph) -> dict[str, Op]:
    """Return the op that produces each value in `graph`, by value name."""
    return {name: op for op in graph.ops for name in op.outputs}


def _find_upstream_ops(value_name: str, producers: Mapping[str, Op]) -> list[Op]:
    """Return the ops on which `value_name` transitively depends, through data or control inputs."""
    visited_ops: dict[Op, None] = {}
    pending = [value_name]
    while pending:
        op = producers.get(pending.pop())
        if op and op not in visited_ops:
            visited_ops[op] = None
            pending += op.uses
    return list(visited_ops)


def _iter_restored_tensors(
    ops: list[Op], producers: Mapping[str, Op], variables: Mapping[str, Op]
) -> Iterator[RestoredTensor]:
    """Yield the tensors that the RestoreV2 ops among `ops` read.

    `variables` maps the target of an assignment to the op that defines it, which may be in the calling graph.
    """
    variable_shapes: dict[str, Shape | None] = {}  # by the name of the assigned value
    for op in ops:
        if op.descriptor.type in ASSIGNMENT_OP_TYPES and len(op.inputs) == 2:
            target_name, value_name = op.inputs
            if target_name in variables:
                variable_shapes[_skip_identity(value_name, producers)] = _get_variable_shape(variables[target_name])
    for op in ops:
        if op.descriptor.type != "RestoreV2" or len(op.inputs) != 3:
            continue
        dtype_codes = op.descriptor.get_attribute("dtypes")
        if not isinstance(dtype_codes, tuple):
            continue
        keys = _read_string_constant(producers.get(op.inputs[1]))
        slice_specs = chain(_read_string_constant(producers.get(op.inputs[2])), repeat(""))
        output_names = chain(op.outputs, repeat(""))
        for key, dtype_code, slice_spec, output_name in zip(keys, dtype_codes, slice_specs, output_names, strict=False):
            shape = _parse_full_shape(slice_spec) if slice_spec else variable_shapes.get(output_name)
            yield RestoredTensor(op, key, TensorType(DTYPES.get(dtype_code), shape))


def _skip_identity(value_name: str, producers: Mapping[str, Op]) -> str:
    """Return the input of the Identity op that produces `value_name`, as a saver inserts one, or else `value_name`."""
    op = producers.get(value_name)
    return op.inputs[0] if op and op.descriptor.type == "Identity" and op.inputs else value_name


def _get_variable_shape(op: Op) -> Shape | None:
    """Return the declared shape of a variable op, or None if the shape is unknown or `op` is not a variable."""
    shape_attribute = op.descriptor.get_attribute("shape")
    if op.descriptor.type not in VARIABLE_OP_TYPES or not isinstance(shape_attribute, TensorType):
        return None
    if op.descriptor.type == "Variable" and not shape_attribute.shape:  # for this op, an empty shape means unknown
        return None
    return shape_attribute.shape


def _parse_full_shape(slice_spec: str) -> Shape | None:
    """Return the variable's shape from `slice_spec`, which lists the dims and then the bounds, as in "4 3 0,2:-"."""
    dims = slice_spec.split()[:-1]
    if not all(dim.isdecimal() and len(dim) <= _MAX_INT64_DIGITS for dim in dims):
        return None
    return tuple(map(int, dims))


def _read_string_constant(op: Op | None) -> list[str]:
    """Return the elements of a string constant, or an empty list if `op` is not one."""
    value = op.descriptor.get_attribute("value") if op else None
    return read_string_values(value) if isinstance(value, StoredTensor) else []
