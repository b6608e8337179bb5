"""Translates edits into byte patches of a Paddle program and its params."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, override

from netclean.formats.common.patcher import Patcher
from netclean.formats.paddle import pir_schema
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.pir_schema import format_value_name, parse_value_id
from netclean.formats.paddle.schema import encode_attribute, encode_op_desc, encode_var_desc
from netclean.formats.paddle.sniffing import PIR
from netclean.ir.edits import (
    AddOutputAlias,
    Edit,
    InsertOpBefore,
    Remove,
    RenameInput,
    RenumberPorts,
    ReplaceUse,
    SetAttribute,
    SetOpType,
    SetVersion,
)
from netclean.ir.graph import Attribute, Op, Port, Weight, walk_ops
from netclean.storage.content import Content, Patch
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath, locate_span

_VERSION_MAP_FIELD_PATH = (("op_version_map", SINGULAR_INDEX),)
_PIR_VERSION_FIELD_PATH = (("base_code", SINGULAR_INDEX), ("version", SINGULAR_INDEX))


def apply_edits(model: PaddleModel, edits: Sequence[Edit]) -> dict[Path, Content]:
    """Return the new content of each file that `edits` change."""
    patcher_class = PirPatcher if model.source.file_type == PIR else ProgramDescPatcher
    return patcher_class(model).apply_edits(edits)


class _PaddlePatcher(Patcher):
    """Keeps the `col` attributes and the params records consistent with the removed ports and weights."""

    model: PaddleModel

    def __init__(self, model: PaddleModel) -> None:
        super().__init__(model)
        self._removed_items: set[Port | Weight] = set()
        self._renumbered_ports: set[Port] = set()

    @override
    def translate_edit(self, edit: Edit) -> None:
        match edit:
            case Remove(Port() | Weight() as item):
                self._removed_items.add(item)
                super().translate_edit(edit)
            case RenumberPorts(ports):
                self._renumbered_ports.update(ports)
            case ReplaceUse(Port(op=Op() as op), old_name, new_name):
                self.translate_edit(ReplaceUse(op, old_name, new_name))
            case _:
                super().translate_edit(edit)

    def insert_op(self, encoded_op: dict[str, Any], next_op: Op) -> None:
        """Insert `encoded_op` immediately before `next_op`."""
        edit_tree = self.get_edit_tree(next_op)
        edit_tree.insert_value(next_op.graph.field_path, "ops", encoded_op, before_index=next_op.index)

    @override
    def build_contents(self) -> dict[Path, Content]:
        """Return the new content of each edited file, with ports renumbered and removed weights' records deleted."""
        model = self.model
        main_graph = model.graphs[0]
        self._renumber_ports(main_graph.inputs)
        self._renumber_ports(main_graph.outputs)
        contents = super().build_contents()
        retained_names = {weight.name for weight in main_graph.weights if weight not in self._removed_items}
        removed_names = {weight.name for weight in main_graph.weights} - retained_names
        if model.combined_params and removed_names:
            params_path = model.combined_params.path
            records = [model.param_records[name][1] for name in removed_names]
            deletions = [Patch(record.start_offset, record.end_offset) for record in records]
            contents[params_path] = model.source.files[params_path].apply_patches(deletions)
        return contents

    def _renumber_ports(self, ports: Sequence[Port]) -> None:
        """Give the remaining `ports` consecutive slots, if any of them was removed or renumbered."""
        if self._removed_items.isdisjoint(ports) and self._renumbered_ports.isdisjoint(ports):
            return
        remaining_ports = [port for port in ports if port not in self._removed_items]
        for slot, port in enumerate(remaining_ports):
            if port.op and port.slot not in (None, slot):
                self.translate_edit(SetAttribute(port.op, "col", Attribute("int", slot)))


class ProgramDescPatcher(_PaddlePatcher):
    attributes_field = "attrs"

    def __init__(self, model: PaddleModel) -> None:
        super().__init__(model)
        self._new_version_map_entries: list[dict[str, Any]] = []  # used if the program has no version map

    @override
    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        return encode_attribute(name, attribute)

    @override
    def list_input_field_paths(self, op: Op) -> list[FieldPath]:
        document = self.model.documents[op.graph.file]
        slot_spans = document.find_spans(locate_span(document, op.field_path), "inputs")
        return [
            (("inputs", slot_index), ("arguments", argument_index))
            for slot_index, slot_span in enumerate(slot_spans)
            for argument_index in range(len(document.find_spans(slot_span, "arguments")))
        ]

    @override
    def translate_edit(self, edit: Edit) -> None:
        match edit:
            case InsertOpBefore(op, input_name, op_type, attributes, output_name):
                self.translate_edit(ReplaceUse(op, input_name, output_name))
                var_desc = encode_var_desc(output_name, self.model.get_declared_type(op, input_name))
                self.get_edit_tree(op).insert_value(op.graph.field_path, "vars", var_desc)
                self.insert_op(encode_op_desc(op_type, {"X": [input_name]}, {"Out": [output_name]}, attributes), op)
            case AddOutputAlias(Port(op=Op() as fetch_op) as port, name):
                self.translate_edit(InsertOpBefore(fetch_op, port.value, "assign", {}, name))
            case RenameInput(Port(graph=graph) as port, name):
                self.get_edit_tree(graph).set_value((*port.field_path, ("outputs", 0), ("arguments", 0)), name)
                self.get_edit_tree(graph).insert_value(graph.field_path, "vars", encode_var_desc(name, port.tensor))
            case SetVersion(version, str(op_type)):
                self._set_op_version(op_type, version)
            case _:
                super().translate_edit(edit)

    def _set_op_version(self, op_type: str, version: int) -> None:
        """Update or add the version map's entry for `op_type`, and create the map if the program has none."""
        edit_tree = self.get_edit_tree(self.model.graphs[0])
        mapped_types = self.model.version_map_op_types
        entry = {"op_name": op_type, "op_version": {"version": version}}
        if op_type in mapped_types:
            edit_tree.set_value((*_VERSION_MAP_FIELD_PATH, ("pair", mapped_types.index(op_type))), entry)
        elif mapped_types:
            edit_tree.insert_value(_VERSION_MAP_FIELD_PATH, "pair", entry)
        else:
            self._new_version_map_entries.append(entry)
            edit_tree.set_value(_VERSION_MAP_FIELD_PATH, {"pair": self._new_version_map_entries})


class PirPatcher(_PaddlePatcher):
    attributes_field = "A"

    @cached_property
    def _fetch_counts_by_value(self) -> Counter[str]:
        """The number of the main graph's outputs that return each value."""
        return Counter(port.value for port in self.model.graphs[0].outputs)

    @cached_property
    def _unused_value_ids(self) -> Iterator[int]:
        """An endless iterator over the value ids above the highest one in the program."""
        ops = walk_ops(self.model.graphs[0].ops)
        return count(1 + max(parse_value_id(name) for op in ops for name in (*op.inputs, *op.outputs) if name))

    def allocate_value(self) -> str:
        """Return the name of a new SSA value."""
        return format_value_name(next(self._unused_value_ids))

    def _insert_copy_before(self, fetch_op: Op) -> str:
        """Insert an op that copies the operand of `fetch_op`, and return the name of the copy."""
        document = self.model.documents[fetch_op.graph.file]
        span = locate_span(document, fetch_op.field_path)
        op_bytes = document.content.read_range(span.start_offset, span.end_offset)
        raw_op = json.loads(op_bytes.decode(errors="surrogateescape"))
        copy_name = self.allocate_value()
        result = raw_op["O"][0] | {"%": parse_value_id(copy_name)}
        self.insert_op(pir_schema.encode_op("1.assign", fetch_op.inputs[:1], [result], []), fetch_op)
        return copy_name

    @override
    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        return pir_schema.encode_attribute(name, attribute)

    @override
    def list_input_field_paths(self, op: Op) -> list[FieldPath]:
        return [(("I", index), ("%", SINGULAR_INDEX)) for index in range(len(op.inputs))]

    @override
    def encode_value_reference(self, name: str) -> int:
        return parse_value_id(name)

    @override
    def translate_edit(self, edit: Edit) -> None:
        match edit:
            case AddOutputAlias(Port(op=Op() as fetch_op) as port, name):
                self.translate_edit(SetAttribute(fetch_op, "name", Attribute("string", name)))
                if self._fetch_counts_by_value[port.value] > 1:  # some predictors cannot fetch a value under two names
                    self.translate_edit(ReplaceUse(fetch_op, port.value, self._insert_copy_before(fetch_op)))
            case SetOpType(op, op_type):
                self.get_edit_tree(op).set_value((*op.field_path, ("#", SINGULAR_INDEX)), f"1.{op_type}")
            case SetVersion(version, None):
                self.get_edit_tree(self.model.graphs[0]).set_value(_PIR_VERSION_FIELD_PATH, version)
            case _:
                super().translate_edit(edit)
