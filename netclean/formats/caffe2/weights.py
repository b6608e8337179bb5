"""Derive weights, constants and data placeholders from the ops of an init net."""

from functools import cache

from netclean.formats.caffe2.schema import DTYPES
from netclean.formats.common.graphs import decode_small_constant
from netclean.ir.graph import Graph, Op, OpDescriptor, Weight, walk_ops
from netclean.ir.tensor import ConstantValues, TensorType
from netclean.storage.content import Content
from netclean.wire.repeated_numbers import RepeatedNumbers


def has_wildcard_load(init_graph: Graph) -> bool:
    """Return whether `init_graph` has a `Load` op without outputs, which may create a blob of any name."""
    return any(descriptor.type == "Load" and not descriptor.outputs for descriptor in init_graph.descriptors)


def collect_weights(init_graph: Graph) -> list[Weight]:
    """Return a weight for each op output of `init_graph`, unless later ops both read and overwrite that blob.

    The blobs whose producer cannot be removed on its own are added to `init_graph.roots`.
    """
    weights = []
    used_names: set[str] = set()
    written_names: set[str] = set()
    for op in reversed(init_graph.ops):
        for name in op.outputs:
            if name not in written_names or name not in used_names:
                weights.append(_build_weight(op, name))
            written_names.add(name)
        used_names.update(op.uses)
        if not op.descriptor.is_pure or len(op.outputs) > 1:
            init_graph.roots.update(op.outputs)
    init_graph.roots |= used_names | {port.value for port in init_graph.outputs}
    return weights[::-1]


def collect_constants(weights: list[Weight]) -> dict[str, ConstantValues]:
    """Return the values of the small integer `weights`, which may be shapes or indices, by name."""
    constants = {}
    for weight in weights:
        if weight.tensor.dtype not in ("int32", "int64"):
            continue
        data = weight.read_data()
        if isinstance(data, RepeatedNumbers):
            values = decode_small_constant(weight.tensor, b"", data.parsed_values)
            if values is not None:
                constants[weight.name] = values
    return constants


def _build_weight(op: Op, name: str) -> Weight:
    """Return the weight for the output `name` of `op`. Without stored values, its data is a description of the op."""
    descriptor = op.descriptor
    shape = descriptor.get_attribute("shape")
    has_static_shape = descriptor.type.endswith("Fill") and not op.inputs and isinstance(shape, tuple)
    tensor = TensorType(_infer_fill_dtype(descriptor), shape if has_static_shape else None)
    data = descriptor.get_attribute("values")
    if not isinstance(data, Content):
        data = Content([ascii((descriptor.type, list(op.inputs), sorted(descriptor.attributes.items()))).encode()])
    return Weight(op.graph, op.field_path, name, name, tensor, lambda: data, op)


def _infer_fill_dtype(descriptor: OpDescriptor) -> str | None:
    """Return the output dtype from the "dtype" attribute, or else from a fill op's schema, or None."""
    if "dtype" in descriptor.attributes:
        return DTYPES.get(descriptor.get_attribute_count("dtype") or 0)
    if descriptor.schema and descriptor.type.endswith("Fill"):
        for dtype_sources in descriptor.schema.dtypes.values():
            return dtype_sources[-1]  # the default of the first output
    return None


def find_placeholders(graph: Graph, weights: list[Weight]) -> set[str]:
    """Return the names of the `weights` that are dummy values for the data inputs of `graph`.

    Exporters fill each data input in the init net. There are two indications: the value is a dummy (zeros or a single
    element), and the blob is the first operand of the op that first reads it. Both are required, unless the init net
    fills every blob that `graph` reads; then either is sufficient.
    """
    stored_names = {weight.name for weight in weights}
    dummy_names = {weight.name for weight in weights if _has_dummy_value(weight)}
    first_consumers: dict[str, Op] = {}  # of the blobs that are read before any op writes them
    written_names: set[str] = set()
    for op in walk_ops(graph.ops):
        for name in op.inputs:
            if name not in written_names and name not in first_consumers:
                first_consumers[name] = op
        written_names.update(op.outputs)

    @cache
    def get_weight_inputs(op: Op) -> set[str]:
        return set(op.get_weight_inputs())

    # The stored blobs whose first consumer does not use them as a weight.
    candidates = {
        name: op for name, op in first_consumers.items() if name in stored_names and name not in get_weight_inputs(op)
    }
    first_operands = {name for name, op in candidates.items() if name == op.inputs[0] and name not in op.outputs}
    weighted_op_inputs = {name for name in first_operands if get_weight_inputs(candidates[name])}
    first_op_inputs = {name for name in first_operands if candidates[name].index == 0}
    placeholders = dummy_names & (weighted_op_inputs | first_op_inputs)
    if not stored_names.issuperset(first_consumers):
        return placeholders
    placeholders |= dummy_names & (candidates.keys() - written_names)
    return placeholders or weighted_op_inputs


def _has_dummy_value(weight: Weight) -> bool:
    """Return whether `weight` has the shape [1] or [1, 1], or is a ConstantFill of zeros."""
    if weight.tensor.shape in ((1,), (1, 1)):
        return True
    if weight.op is None:
        return False
    return weight.op.descriptor.type == "ConstantFill" and not weight.op.descriptor.get_attribute("value")
