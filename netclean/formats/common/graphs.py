"""Helpers for building graphs."""

import struct
from collections.abc import Sequence
from pathlib import Path

from netclean.ir.graph import Graph, Traits
from netclean.ir.tensor import MAX_CONSTANT_ELEMENTS, ConstantValues, TensorType
from netclean.util import limits

_MAX_FLOAT_ELEMENTS = 8  # enough for the scales of an image's axes
_STRUCT_CODES = {
    "bool": "B",
    "int8": "b",
    "uint8": "B",
    "int16": "h",
    "uint16": "H",
    "int32": "i",
    "uint32": "I",
    "int64": "q",
    "float32": "f",
    "float64": "d",
}


def decode_small_constant(
    tensor: TensorType, raw_data: bytes, typed_values: Sequence[int | float]
) -> ConstantValues | None:
    """Return the values of a tensor that is small enough to be a shape, indices, a condition or scales, or None.

    The values come from the little-endian `raw_data` or from `typed_values`, whichever has the expected length.
    """
    struct_code = _STRUCT_CODES.get(tensor.dtype or "")
    element_count = tensor.element_count
    if struct_code is None or element_count is None:
        return None
    max_elements = _MAX_FLOAT_ELEMENTS if struct_code in "fd" else MAX_CONSTANT_ELEMENTS
    if not 0 <= element_count <= max_elements:
        return None
    if len(raw_data) == tensor.byte_count:
        return struct.unpack(f"<{element_count}{struct_code}", raw_data)
    return tuple(typed_values) if len(typed_values) == element_count else None


def create_weights_graph(path: Path) -> Graph:
    """Return an empty graph for a file that contains only weights."""
    graph = Graph("", Traits(), path)
    graph.has_known_outputs = False  # with no ops, every weight would count as unused
    return graph


def check_graph_depth(depth: int) -> None:
    """Raise NetcleanError if the subgraph nesting `depth` exceeds the limit."""
    limits.check_limit(depth, limits.MAX_GRAPH_DEPTH, "nested graphs")


def add_alias_roots(graph: Graph) -> None:
    """Add the inputs and outputs of alias ops to `graph.roots`, because a write to either value changes both."""
    for op in graph.find_ops(lambda descriptor: descriptor.role == "alias"):
        graph.roots.update(op.inputs, op.outputs)
