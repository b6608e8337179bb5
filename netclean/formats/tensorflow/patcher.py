"""Translates IR edits to field changes in a GraphDef, MetaGraphDef or SavedModel."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, override

from netclean.formats.common.patcher import Patcher
from netclean.ir.edits import Edit, ReplaceUse
from netclean.ir.graph import Attribute, Op, Port
from netclean.ir.model import Model
from netclean.storage.content import Content
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath, locate_span

_ATTR_VALUE_FIELDS = {"bool": "b", "int": "i", "float": "f", "string": "s"}


def apply_edits(model: Model, edits: Sequence[Edit]) -> dict[Path, Content]:
    """Return the new content of each file that `edits` change."""
    return _TensorFlowPatcher(model).apply_edits(edits)


class _TensorFlowPatcher(Patcher):
    attributes_field = "attr"
    type_field = "op"

    @override
    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        return {"key": name, "value": {_ATTR_VALUE_FIELDS[attribute.type]: attribute.value}}

    @override
    def translate_edit(self, edit: Edit) -> None:
        match edit:
            case ReplaceUse(Port(signature_name="") as port, _, new_name):  # an entry of a function's `ret` map
                self.get_edit_tree(port).set_value((*port.field_path, ("value", SINGULAR_INDEX)), new_name)
            case ReplaceUse(Port() as port, _, new_name):  # a signature entry, which requires an output index
                tensor_name = new_name if ":" in new_name else f"{new_name}:0"
                field_path = (*port.field_path, ("value", SINGULAR_INDEX), ("name", SINGULAR_INDEX))
                self.get_edit_tree(port).set_value(field_path, tensor_name)
            case _:
                super().translate_edit(edit)

    @override
    def list_input_field_paths(self, op: Op) -> list[FieldPath]:
        """Return the paths of the data inputs of `op`. In an invalid node, control inputs may precede them."""
        document = self.model.documents[op.graph.file]
        spans = document.find_spans(locate_span(document, op.field_path), "input")
        first_bytes = (document.content.read_range(span.body_offset, span.body_offset + 1) for span in spans)
        return [(("input", index),) for index, first_byte in enumerate(first_bytes) if first_byte != b"^"]
