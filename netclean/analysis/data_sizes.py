"""Compare the declared type of each tensor with the size and header of its stored data."""

from collections.abc import Iterator
from typing import NamedTuple

from netclean.ir.graph import Op, OpDescriptor, Weight, find_ops, group_by_descriptor
from netclean.ir.model import Model
from netclean.ir.tensor import DataExtent, StoredTensor, TensorType
from netclean.util.text import format_count

PARAMS_ADVICE = "re-export the program and its params together, or specify the correct file with --weights"
DATA_ADVICE = "download or restore the complete data, or re-export the model"
_HEADER_ADVICE = "the graph and the weights may come from different exports; use the files of one export"


class TensorExtent(NamedTuple):
    """The declared type and the stored data of a weight, or of a tensor in an op's attribute."""

    location: Weight | Op
    name: str
    declared: TensorType
    extent: DataExtent

    @property
    def subject(self) -> str:
        """The tensor's name as the subject of a message."""
        return f'"{self.name}"' if self.name else "a constant"

    @property
    def is_empty(self) -> bool:
        """Whether no values are stored for a tensor that is not declared empty."""
        return self.extent.value_count == 0 and self.declared.element_count != 0

    @property
    def advice(self) -> str:
        if self.location.graph.traits.has_separate_weight_files:
            return PARAMS_ADVICE
        header = self.extent.header
        return DATA_ADVICE if header is None or _matches_header(self.declared, header) else _HEADER_ADVICE


def iter_tensor_extents(model: Model) -> Iterator[TensorExtent]:
    """Yield the declared type and the stored size and location of every weight and attribute tensor in `model`."""
    graphs = model.list_all_graphs()
    for graph in graphs:
        for weight in graph.weights:
            for declared, extent in weight.extents:
                yield TensorExtent(weight, weight.name, declared, extent)
    for descriptor, ops in group_by_descriptor(find_ops(graphs, list_attribute_tensors)).items():
        for tensor in list_attribute_tensors(descriptor):
            for declared, extent in tensor.extents:
                yield TensorExtent(ops[0], tensor.name, declared, extent)


def list_attribute_tensors(descriptor: OpDescriptor) -> list[StoredTensor]:
    """Return the tensors in the attributes of `descriptor`, unless its op represents a weight."""
    if descriptor.role == "weight":
        return []
    tensors: list[StoredTensor] = []
    for attribute_type, value in descriptor.attributes.values():
        if attribute_type in ("tensor", "sparse", "tensors", "sparses"):
            items = value if isinstance(value, tuple) else [value]
            tensors += [item for item in items if isinstance(item, StoredTensor)]
    return tensors


def describe_extent_mismatch(declared: TensorType, extent: DataExtent) -> str | None:
    """Return how `extent` contradicts `declared`, as a verb phrase whose subject is the tensor, or None."""
    if extent.unreadable_reason:
        return extent.unreadable_reason
    if extent.header is not None and not _matches_header(declared, extent.header):
        return f"is declared as {declared}, but stored as {extent.header} in {extent.file}"
    if extent.value_count not in (None, declared.element_count):
        return f"is declared as {declared} but contains {format_count(extent.value_count or 0, 'value')}"
    if extent.byte_count is not None and declared.byte_count not in (None, extent.byte_count):
        expected_size = format_count(declared.byte_count or 0, "byte")
        return f"is declared as {declared} ({expected_size}) but has {format_count(extent.byte_count, 'byte')} of data"
    if extent.missing_reason or extent.end_offset <= extent.file_size:
        return None
    if extent.header is not None:
        return f"is truncated by {format_count(extent.end_offset - extent.file_size, 'byte')} in {extent.file}"
    return (
        f'is truncated: the data ends at byte {extent.end_offset:,} of "{extent.file}", '
        f"but the file size is {extent.file_size:,}"
    )


def _matches_header(declared: TensorType, header: TensorType) -> bool:
    """Return whether the type in a stored tensor's `header` is compatible with the `declared` type."""
    if declared.dtype not in (None, header.dtype):
        return False
    if not declared.shape or declared.element_count == header.element_count == 1:  # older writers store a scalar as [1]
        return True
    stored_shape = header.shape or ()
    if len(declared.shape) != len(stored_shape):
        return False
    return all(dim in (None, stored_dim) for dim, stored_dim in zip(declared.shape, stored_shape, strict=True))
