"""Helpers for the formats that use binary or text protobuf."""

from netclean.ir.model import FileType
from netclean.ir.tensor import DataExtent, TensorType
from netclean.storage.content import Content
from netclean.wire.probe import Probe
from netclean.wire.schema import ProtoSchema
lazy from netclean.wire.document import ProtoDocument
lazy from netclean.wire.element_count import CountRange
lazy from netclean.wire.text_document import TextDocument


def open_document(content: Content, schema: ProtoSchema, file_type: FileType) -> ProtoDocument:
    """Return the binary or text document of `content`, whose root message type is `file_type.variant`."""
    document_class = TextDocument if file_type.is_text else ProtoDocument
    return document_class(content, schema, file_type.variant)


def compute_data_extent(tensor: TensorType, count: CountRange) -> DataExtent:
    """Return the data extent of `tensor`, given the bounds `count` on the number of values that it stores.

    An inexact `count` gives an unknown extent if it may match the shape, and otherwise one with the mismatch as its
    reason.
    """
    if count.minimum == count.maximum:
        return DataExtent(value_count=count.minimum)
    if tensor.element_count is None or count.minimum <= tensor.element_count <= count.maximum:
        return DataExtent()
    reason = f"is declared as {tensor}, but stores between {count.minimum:,} and {count.maximum:,} values"
    return DataExtent(unreadable_reason=reason)


def describe_corruption(probe: Probe) -> str | None:
    """Return an error message if the file is not well-formed protobuf, or None."""
    if probe.is_well_formed():
        return None
    return "invalid binary or text protobuf; the file may be truncated, or altered by a text-mode transfer"
