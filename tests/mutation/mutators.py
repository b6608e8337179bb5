"""Adapters that edit the ops and ports of a model in any format, independently of netclean's patcher."""

import copy
import json

from tests.support.helpers import parse_typed_message

# Larger than the value IDs of any PIR seed model.
UNDEFINED_VALUE_ID = 999_999
DUPLICATE_FETCH_ID = 999_998


class Mutator:
    """The edits that `graph_mutations` applies.

    A subclass parses the bytes of a model, and sets `root` and `all_ops`. It implements `get_port_names`, `rename_port`
    and `repeat_port`, whose `side` is "input" or "output". `repeat_port` inserts a copy of the port in `slot` at
    `new_slot`.
    """

    def get_outputs(self, op):
        return list(op.output)

    def get_inputs(self, op):
        return list(op.input)

    def set_input(self, op, index, name):
        op.input[index] = name

    @property
    def ops(self):
        """The ops that compute values, excluding those that represent ports or weights."""
        return list(self.all_ops)

    def remove_op(self, op):
        _replace_items(self.all_ops, [other for other in self.all_ops if other is not op])

    def swap_ops(self, first, second):
        replacements = {id(first): second, id(second): first}
        _replace_items(self.all_ops, [replacements.get(id(op), op) for op in self.all_ops])

    def serialize_model(self):
        return self.root.SerializeToString()


def _replace_items(field, items):
    """Replace the contents of the list or repeated `field` by copies of `items`, which may belong to it."""
    items = copy.deepcopy(items)
    del field[:]
    field.extend(items)


def _insert_duplicate(items, slot, new_slot):
    """Return a list of `items` with a copy of `items[slot]` inserted at `new_slot`."""
    items = list(items)
    return [*items[:new_slot], copy.deepcopy(items[slot]), *items[new_slot:]]


class Caffe2Mutator(Mutator):
    def __init__(self, data):
        self.root = parse_typed_message("caffe2", "NetDef", data)
        self.all_ops = self.root.op

    def get_port_names(self, side):
        return getattr(self.root, f"external_{side}")

    def rename_port(self, side, slot, name):
        self.get_port_names(side)[slot] = name

    def repeat_port(self, side, slot, new_slot):
        _replace_items(self.get_port_names(side), _insert_duplicate(self.get_port_names(side), slot, new_slot))


class OnnxMutator(Mutator):
    def __init__(self, data):
        self.root = parse_typed_message("onnx", "ModelProto", data)
        self.all_ops = self.root.graph.node

    def get_port_names(self, side):
        return [info.name for info in getattr(self.root.graph, side)]

    def rename_port(self, side, slot, name):
        getattr(self.root.graph, side)[slot].name = name

    def repeat_port(self, side, slot, new_slot):
        field = getattr(self.root.graph, side)
        _replace_items(field, _insert_duplicate(field, slot, new_slot))


class PaddleMutator(Mutator):
    """A ProgramDesc, whose ports are its feed and fetch ops, ordered by their `col` attribute."""

    def __init__(self, data):
        self.root = parse_typed_message("paddle", "ProgramDesc", data)
        self.all_ops = self.root.blocks[0].ops

    @property
    def ops(self):
        return [op for op in self.all_ops if op.type not in ("feed", "fetch")]

    def get_inputs(self, op):
        return [name for slot in op.inputs for name in slot.arguments]

    def get_outputs(self, op):
        return [name for slot in op.outputs for name in slot.arguments]

    def set_input(self, op, index, name):
        locations = [(slot.arguments, offset) for slot in op.inputs for offset in range(len(slot.arguments))]
        arguments, offset = locations[index]
        arguments[offset] = name

    def _get_col_attribute(self, op):
        return {attribute.name: attribute for attribute in op.attrs}["col"]

    def _get_port_ops(self, side):
        op_type = {"input": "feed", "output": "fetch"}[side]
        return sorted((op for op in self.all_ops if op.type == op_type), key=lambda op: self._get_col_attribute(op).i)

    def _get_port_arguments(self, side, op):
        """Return the repeated field that contains the value name of the feed or fetch `op`."""
        return (op.outputs if side == "input" else op.inputs)[0].arguments

    def get_port_names(self, side):
        return [self._get_port_arguments(side, op)[0] for op in self._get_port_ops(side)]

    def rename_port(self, side, slot, name):
        self._get_port_arguments(side, self._get_port_ops(side)[slot])[0] = name

    def repeat_port(self, side, slot, new_slot):
        ops = _insert_duplicate(self._get_port_ops(side), slot, new_slot)
        for col, op in enumerate(ops):
            self._get_col_attribute(op).i = col
        other_ops = [op for op in self.all_ops if op.type != ops[0].type]
        _replace_items(self.all_ops, [*ops, *other_ops] if side == "input" else [*other_ops, *ops])


class PirMutator(Mutator):
    """A PIR program. Its values have numeric IDs, so every new name becomes `UNDEFINED_VALUE_ID`."""

    def __init__(self, data):
        self.root = json.loads(data)
        self.all_ops = self.root["program"]["regions"][0]["blocks"][0]["ops"]

    @property
    def ops(self):
        return [op for op in self.all_ops if op["#"] not in ("p", "1.data", "1.fetch")]

    def get_inputs(self, op):
        """Return the value IDs of the inputs of `op` as strings, with "" for an omitted input."""
        return [str(operand["%"] or "") for operand in op["I"]]

    def get_outputs(self, op):
        return [str(result["%"]) for result in op["O"]]

    def set_input(self, op, index, name):
        """Set the input at `index` of `op` to UNDEFINED_VALUE_ID. `name` is ignored."""
        op["I"][index]["%"] = UNDEFINED_VALUE_ID

    def _get_port_ops(self, side):
        op_type = {"input": "1.data", "output": "1.fetch"}[side]
        return [op for op in self.all_ops if op["#"] == op_type]

    def get_port_names(self, side):
        get_values = self.get_outputs if side == "input" else self.get_inputs
        return [get_values(op)[0] for op in self._get_port_ops(side)]

    def rename_port(self, side, slot, name):
        """Set the value of the port at `slot` to UNDEFINED_VALUE_ID. `name` is ignored."""
        self._get_port_ops(side)[slot]["O" if side == "input" else "I"][0]["%"] = UNDEFINED_VALUE_ID

    def repeat_port(self, side, slot, new_slot):
        ops = _insert_duplicate(self._get_port_ops(side), slot, new_slot)
        if side == "output":
            ops[new_slot]["O"][0]["%"] = DUPLICATE_FETCH_ID
            for col, op in enumerate(ops):
                attributes = {attribute["N"]: attribute["AT"] for attribute in op["A"]}
                attributes["col"]["D"] = col
        other_ops = [op for op in self.all_ops if op["#"] != ops[0]["#"]]
        _replace_items(self.all_ops, [*ops, *other_ops] if side == "input" else [*other_ops, *ops])

    def serialize_model(self):
        return json.dumps(self.root).encode()


class TensorFlowMutator(Mutator):
    """A SavedModel, whose outputs are those of its default signature."""

    def __init__(self, data):
        self.root = parse_typed_message("tensorflow", "SavedModel", data)
        meta_graph = self.root.meta_graphs[0]
        self.all_ops = meta_graph.graph_def.node
        signatures = {entry.key: entry.value for entry in meta_graph.signature_def}
        self._outputs = signatures["serving_default"].outputs

    @property
    def ops(self):
        """All nodes except placeholders. Unlike in the other formats, that includes the weights."""
        return [op for op in self.all_ops if op.op != "Placeholder"]

    def get_outputs(self, op):
        """Return only the name of the node `op`, which stands for all of its outputs."""
        return [op.name]

    def _get_placeholders(self):
        return [op for op in self.all_ops if op.op == "Placeholder"]

    def get_port_names(self, side):
        if side == "input":
            return [op.name for op in self._get_placeholders()]
        return [entry.value.name.partition(":")[0] for entry in self._outputs]

    def rename_port(self, side, slot, name):
        if side == "input":
            self._get_placeholders()[slot].name = name
        else:
            self._outputs[slot].value.name = f"{name}:0"

    def repeat_port(self, side, slot, new_slot):
        """Append a copy of the port at `slot`. `new_slot` is ignored, because TensorFlow binds ports by name."""
        if side == "input":
            self.all_ops.append(copy.deepcopy(self._get_placeholders()[slot]))
        else:
            self._outputs.append(copy.deepcopy(self._outputs[slot]))


MUTATORS = {
    "caffe2": Caffe2Mutator,
    "onnx": OnnxMutator,
    "paddle": PaddleMutator,
    "pir": PirMutator,
    "tensorflow": TensorFlowMutator,
}
