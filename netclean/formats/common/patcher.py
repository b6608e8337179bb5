"""The base class that converts IR edits to patched file contents."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from netclean.ir.edits import Edit, Remove, Reorder, ReplaceUse, SetAttribute, SetOpType
from netclean.ir.graph import Attribute, Declaration, FieldRef, Graph, Op, Port, Weight
from netclean.ir.model import Model
from netclean.storage.content import Content
from netclean.wire.edit_tree import SINGULAR_INDEX, EditTree, FieldPath


class Patcher:
    """Translates the edits that have the same meaning in every format. A subclass translates the others."""

    attributes_field: str  # the field of an op that stores its attributes
    type_field = "type"  # the field of an op that stores its type

    def __init__(self, model: Model) -> None:
        self.model = model
        self._edit_trees: dict[Path, EditTree] = defaultdict(EditTree)
        self._input_paths_by_op: dict[Op, dict[str, list[FieldPath]]] = {}

    def get_edit_tree(self, item: Graph | Op | Port | Weight | Declaration | FieldRef) -> EditTree:
        """Return the pending edits of the file that contains `item`."""
        return self._edit_trees[item.file if isinstance(item, Graph) else item.graph.file]

    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        """Return the field values of the message that stores the attribute `name` in an op."""
        raise NotImplementedError

    def list_input_field_paths(self, op: Op) -> list[FieldPath]:
        """Return the field path of each input of `op`, relative to the op."""
        return [(("input", index),) for index in range(len(op.inputs))]

    def encode_value_reference(self, name: str) -> str | int:
        """Return the field value with which an op refers to the value `name`."""
        return name

    def _find_use_paths(self, op: Op, name: str) -> list[FieldPath]:
        """Return the relative field path of each input of `op` that is the value `name`."""
        if op not in self._input_paths_by_op:
            paths_by_name = self._input_paths_by_op[op] = defaultdict(list)
            for input_name, field_path in zip(op.inputs, self.list_input_field_paths(op), strict=False):
                paths_by_name[input_name].append(field_path)
        return self._input_paths_by_op[op][name]

    def translate_edit(self, edit: Edit) -> None:
        """Record `edit` among the pending edits of its file. Raise NotImplementedError if it is unsupported."""
        match edit:
            case Remove(item):
                self.get_edit_tree(item).remove_value(item.field_path)
            case Reorder(items):
                self.get_edit_tree(items[0]).reorder_values([item.field_path for item in items])
            case ReplaceUse(Op() as op, old_name, new_name):
                for use_path in self._find_use_paths(op, old_name):
                    self.get_edit_tree(op).set_value((*op.field_path, *use_path), self.encode_value_reference(new_name))
            case SetOpType(op, op_type):
                self.get_edit_tree(op).set_value((*op.field_path, (self.type_field, SINGULAR_INDEX)), op_type)
            case SetAttribute(op, name, attribute):
                self._translate_set_attribute(op, name, attribute)
            case _:
                raise NotImplementedError(f"{type(edit).__name__} in {self.model.source.file_type.format}")

    def _translate_set_attribute(self, op: Op, name: str, attribute: Attribute | None) -> None:
        """Replace every occurrence of the attribute `name`, or add it. If `attribute` is None, remove them."""
        edit_tree = self.get_edit_tree(op)
        field_paths = [
            (*op.field_path, (self.attributes_field, index))
            for index, stored_name in enumerate(op.descriptor.attribute_names)
            if stored_name == name
        ]
        if attribute is None:
            for field_path in field_paths:
                edit_tree.remove_value(field_path)
        elif field_paths:
            for field_path in field_paths:
                edit_tree.set_value(field_path, self.encode_attribute(name, attribute))
        else:
            edit_tree.insert_value(op.field_path, self.attributes_field, self.encode_attribute(name, attribute))

    def build_contents(self) -> dict[Path, Content]:
        """Return the new content of each file that has recorded edits."""
        return {path: tree.apply_edits(self.model.documents[path]) for path, tree in self._edit_trees.items()}

    def apply_edits(self, edits: Sequence[Edit]) -> dict[Path, Content]:
        """Return the new content of each file that `edits` change."""
        for edit in edits:
            self.translate_edit(edit)
        return self.build_contents()
