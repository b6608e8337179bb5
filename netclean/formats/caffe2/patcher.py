"""Apply edits to the files of a Caffe2 model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, override

from netclean.formats.caffe2 import sniffing
from netclean.formats.caffe2.model import Caffe2Model
from netclean.formats.common.patcher import Patcher
from netclean.ir.edits import AddInput, AddOutput, AddOutputAlias, Edit, Remove, RenameInput, ReplaceUse
from netclean.ir.graph import Attribute, Port
from netclean.storage.content import Content
from netclean.wire.probe import Probe

_ARGUMENT_FIELDS = {"int": "i", "float": "f", "string": "s"}  # by attribute type


class _Caffe2Patcher(Patcher):
    model: Caffe2Model
    attributes_field = "arg"

    @override
    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        return {"name": name, _ARGUMENT_FIELDS[attribute.type]: attribute.value}

    @override
    def translate_edit(self, edit: Edit) -> None:
        self._sync_blob_lists(edit)
        match edit:
            case AddInput(graph, name, next_port):
                before_index = next_port.field_path[-1][1] if next_port else None
                self.get_edit_tree(graph).insert_value(graph.field_path, "external_input", name, before_index)
            case AddOutput(graph, name):
                self.get_edit_tree(graph).insert_value(graph.field_path, "external_output", name)
            case AddOutputAlias(port, name):
                copy_op = {"input": [port.value], "output": [name], "type": "Copy"}
                self.get_edit_tree(port).set_value(port.field_path, name)
                self.get_edit_tree(port).insert_value(port.graph.field_path, "op", copy_op)
            case ReplaceUse(Port() as port, _, new_name) | RenameInput(port, new_name):
                self.get_edit_tree(port).set_value(port.field_path, new_name)
            case _:
                super().translate_edit(edit)

    def _sync_blob_lists(self, edit: Edit) -> None:
        """Apply an `edit` of a port to the MetaNetDef's blob lists too, which repeat the net's inputs and outputs."""
        blob_list_paths = self.model.blob_list_paths
        match edit:
            case Remove(Port() as port) if port.field_path in blob_list_paths:
                self.get_edit_tree(port).remove_value(blob_list_paths[port.field_path])
            case AddOutputAlias(port, name) | ReplaceUse(Port() as port, _, name) if port.field_path in blob_list_paths:
                self.get_edit_tree(port).set_value(blob_list_paths[port.field_path], name)

    @override
    def build_contents(self) -> dict[Path, Content]:
        """Return the new content of each edited file. A MiniDB keeps its blobs, and an emptied init net gets a name."""
        contents = super().build_contents()
        if database := self.model.database:
            return {path: database.replace_nets(nets) for path, nets in contents.items()}
        for path in contents.keys() & self.model.companions:
            is_text = bool(Probe(self.model.source.files[path]).text_fields)
            contents[path] = _add_name_if_empty(contents[path], is_text)
        return contents


def _add_name_if_empty(init_net: Content, is_text: bool) -> Content:
    """Return `init_net`, with an empty name field prepended if it is empty or no longer recognizable as a net.

    The field distinguishes it from a truncated file.
    """
    if init_net and sniffing.sniff_init_net(Probe(init_net)):
        return init_net
    return Content([b'name: ""\n' if is_text else b"\x0a\x00", *init_net.pieces])


def apply_edits(model: Caffe2Model, edits: Sequence[Edit]) -> dict[Path, Content]:
    """Return the new content of each file that `edits` change."""
    return _Caffe2Patcher(model).apply_edits(edits)
