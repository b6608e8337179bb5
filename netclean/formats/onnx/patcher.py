"""Translates IR edits to field changes in a ModelProto."""

import math
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, override

from netclean.formats.common.patcher import Patcher
from netclean.formats.onnx.model import OnnxModel
from netclean.formats.onnx.schema import ATTRIBUTE_TYPES, DTYPES, SCHEMA, normalize_domain
from netclean.ir.edits import (
    AddOutputAlias,
    CastInput,
    CastOutput,
    Edit,
    RenameOp,
    ReplaceConstant,
    ReplaceUse,
    SetDataLocation,
    SetOpType,
    SetVersion,
)
from netclean.ir.graph import Attribute, Op, Port, Weight
from netclean.ir.tensor import ConstantValues, TensorType
from netclean.ops.opsets import get_domain
from netclean.storage.content import Content
from netclean.wire.edit_tree import SINGULAR_INDEX, FieldPath
from netclean.wire.schema import Message, decode_text, encode_text

_MIN_SUPPORTED_OPSET = 7
_DTYPE_CODES = {dtype: code for code, dtype in DTYPES.items()}
_STRUCT_FORMATS = {"int64": "q", "float16": "e", "float32": "f", "float64": "d"}
_MAX_FINITE_VALUES = {"float16": 65504.0, "float32": 3.4028234663852886e38}


def apply_edits(model: OnnxModel, edits: Sequence[Edit]) -> dict[Path, Content]:
    """Return the new content of each file that `edits` change."""
    # An op's output casts are inserted at the same index as the next op's input casts, and must precede them.
    input_casts_last = sorted(edits, key=lambda edit: isinstance(edit, CastInput))
    return _OnnxPatcher(model).apply_edits(input_casts_last)


class _OnnxPatcher(Patcher):
    model: OnnxModel
    attributes_field = "attribute"
    _has_added_import = False

    @override
    def encode_attribute(self, name: str, attribute: Attribute) -> dict[str, Any]:
        type_code = list(ATTRIBUTE_TYPES).index(attribute.type) + 1
        return {"name": name, ATTRIBUTE_TYPES[attribute.type]: attribute.value, "type": type_code}

    @override
    def translate_edit(self, edit: Edit) -> None:
        main_graph = self.model.graphs[0]
        match edit:
            case ReplaceUse(Port() as port, _, new_name):
                self._rename_port(port, new_name)
            case AddOutputAlias(port, alias):
                self._rename_port(port, alias)
                identity_node = {"input": [port.value], "output": [alias], "op_type": "Identity"}
                self.get_edit_tree(port).insert_value(port.graph.field_path, "node", identity_node)
                self._ensure_default_import()
            case RenameOp(op, name):
                self._set_node_field(op, "name", name)
            case SetOpType(op, op_type):
                domain, _, op_name = op_type.rpartition("::")
                self._set_node_field(op, "op_type", op_name)
                if domain != get_domain(op.descriptor.type):
                    self._set_node_field(op, "domain", domain)
            case SetDataLocation(old_location, new_location):
                for field_path in _find_location_fields(old_location, self.model.proto):
                    self.get_edit_tree(main_graph).set_value(field_path, new_location)
            case CastInput(op, index, dtype, name):
                self._set_node_field(op, "input", name, index)
                cast_node = self._encode_cast(op.inputs[index], name, dtype)
                self.get_edit_tree(op).insert_value(op.graph.field_path, "node", cast_node, op.index)
            case CastOutput(op, index, dtype, name):
                self._set_node_field(op, "output", name, index)
                cast_node = self._encode_cast(name, op.outputs[index], dtype)
                next_index = op.index + 1 if op.index + 1 < len(op.graph.ops) else None
                self.get_edit_tree(op).insert_value(op.graph.field_path, "node", cast_node, next_index)
            case ReplaceConstant(Weight() as weight, tensor_type, values):
                initializer = {"name": weight.name, **_encode_tensor(tensor_type, values)}
                self.get_edit_tree(weight).set_value(weight.field_path, initializer)
            case ReplaceConstant(Op() as op, tensor_type, values):
                attribute = self.encode_attribute("value", Attribute("tensor", _encode_tensor(tensor_type, values)))
                self._set_node_field(op, "attribute", attribute, index=0)
            case SetVersion(version, None):
                self.get_edit_tree(main_graph).set_value((("ir_version", SINGULAR_INDEX),), version)
            case SetVersion(version, domain):
                for field_path, entry in _iter_opset_imports(self.model.proto):
                    if normalize_domain(entry.domain) == domain and entry.version > version:
                        self.get_edit_tree(main_graph).set_value((*field_path, ("version", SINGULAR_INDEX)), version)
            case _:
                super().translate_edit(edit)

    def _set_node_field(self, op: Op, field: str, value: object, index: int = SINGULAR_INDEX) -> None:
        """Record an edit that sets `field` of the NodeProto of `op`, or its element `index`, to `value`."""
        self.get_edit_tree(op).set_value((*op.field_path, (field, index)), value)

    def _rename_port(self, port: Port, name: str) -> None:
        # A function's port is a string, and a graph's port is a ValueInfoProto.
        is_function_port = port.graph.field_path[-1][0] == "functions"
        field_path = port.field_path if is_function_port else (*port.field_path, ("name", SINGULAR_INDEX))
        self.get_edit_tree(port).set_value(field_path, name)

    def _ensure_default_import(self) -> None:
        """Import the default domain if the model does not, which is the case if it has only `ai.onnx.ml` ops."""
        if "" not in self.model.imports and not self._has_added_import:
            self._has_added_import = True
            entry = {"domain": "", "version": _MIN_SUPPORTED_OPSET}
            self.get_edit_tree(self.model.graphs[0]).insert_value((), "opset_import", entry)

    def _encode_cast(self, input_name: str, output_name: str, dtype: str) -> dict[str, Any]:
        """Return the fields of a NodeProto that casts `input_name` to `dtype`."""
        to_attribute = self.encode_attribute("to", Attribute("int", _DTYPE_CODES[dtype]))
        return {"input": [input_name], "output": [output_name], "op_type": "Cast", "attribute": [to_attribute]}


def _iter_opset_imports(model_proto: Message) -> Iterator[tuple[FieldPath, Message]]:
    """Yield each `opset_import` entry of the model and of its functions, with its field path."""
    for index, entry in enumerate(model_proto.opset_import):
        yield (("opset_import", index),), entry
    for function_index, function in enumerate(model_proto.functions):
        for index, entry in enumerate(function.opset_import):
            yield (("functions", function_index), ("opset_import", index)), entry


def _find_location_fields(location: str, proto: Message, field_path: FieldPath = ()) -> Iterator[FieldPath]:
    """Yield the path of each `external_data` value that equals `location`, within `proto` at `field_path`."""
    message_type = proto.DESCRIPTOR.name
    if message_type == "TensorProto":
        for index, entry in enumerate(proto.external_data):
            if entry.key == "location" and decode_text(entry.value) == location:
                yield (*field_path, ("external_data", index), ("value", SINGULAR_INDEX))
        return
    for field in SCHEMA.get_fields(message_type).values():
        if field.message_type is None or field.message_type == "ValueInfoProto":  # cannot contain a tensor
            continue
        if not field.is_repeated and not proto.HasField(field.name):
            continue
        value = getattr(proto, field.name)
        children = enumerate(value) if field.is_repeated else [(SINGULAR_INDEX, value)]
        for index, child in children:
            if isinstance(child, bytes):  # an embedded message that has not been parsed
                if encode_text(location) not in child:
                    continue
                child = SCHEMA.parse_message(field.message_type, child)
            yield from _find_location_fields(location, child, (*field_path, (field.name, index)))


def _encode_tensor(tensor_type: TensorType, values: ConstantValues) -> dict[str, Any]:
    """Return the fields of a TensorProto. Finite values that overflow the dtype, as in a mask, are clamped."""
    dtype = tensor_type.dtype or ""
    if limit := _MAX_FINITE_VALUES.get(dtype):
        values = tuple(max(-limit, min(value, limit)) if math.isfinite(value) else value for value in values)
    raw_data = struct.pack(f"<{len(values)}{_STRUCT_FORMATS[dtype]}", *values)
    return {"dims": list(tensor_type.shape or ()), "data_type": _DTYPE_CODES[dtype], "raw_data": raw_data}
