"""Accumulates the changes that fusions make to a program and its params."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, override

lazy import numpy

from netclean.errors import NetcleanError
from netclean.formats.common.patcher import Patcher
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.param_records import encode_record_header
from netclean.formats.paddle.patcher import ProgramDescPatcher
from netclean.formats.paddle.schema import ArgumentsBySlot, encode_dims, encode_op_desc, encode_var_desc
from netclean.ir.edits import Remove, ReplaceUse
from netclean.ir.graph import Attribute, FieldRef, Op, Weight, walk_ops
from netclean.ir.tensor import TensorType
from netclean.storage.content import Content
from netclean.util.name_generator import NameGenerator
from netclean.wire.schema import encode_text


class Rewriter:
    """Replaces ops and adds weights in a program's main block. Subclasses encode them for ProgramDesc or PIR."""

    def __init__(self, model: PaddleModel, patcher: Patcher) -> None:
        self.graph = model.graphs[0]
        self._model = model
        self._patcher = patcher
        self._records = {name: model.get_record_content(name) for name in model.param_records}
        # These two reflect the rewrites so far, and have no entry for a removed op.
        self._uses_by_op = {op: {*op.inputs, *op.uses} for op in walk_ops(self.graph.ops)}
        self._outputs_by_op = {op: set(op.outputs) for op in self._uses_by_op}
        self._originally_used_names = {*names for names in self._uses_by_op.values()}
        self._originally_referenced_names = self._originally_used_names.union(*self._outputs_by_op.values())
        declared_names = {*graph.types for graph in model.list_all_graphs()}
        reserved_names = declared_names.union(self._originally_referenced_names, self._records, self.graph.roots)
        self._name_generator = NameGenerator(reserved_names)

    def declare_weight(self, name: str, tensor: TensorType, next_op: Op) -> str:
        """Declare a weight that is available at `next_op`, and return the value name by which ops reference it."""
        raise NotImplementedError

    def encode_fused_op(
        self,
        replaced_op: Op,
        op_type: str,
        inputs: ArgumentsBySlot,
        outputs: ArgumentsBySlot,
        attributes: Mapping[str, Attribute],
    ) -> dict[str, Any]:
        """Return the fields of the op that overwrites `replaced_op`, and insert any auxiliary ops before it.

        `inputs` and `outputs` map ProgramDesc parameter names, such as "X", to value names.
        """
        raise NotImplementedError

    def read_weight(self, weight: Weight) -> Any:
        """Return the values of `weight` as a float64 array, so that folding adds negligible rounding error.

        Raise NetcleanError if the params have no data for `weight`.
        """
        data = weight.read_data()
        if data is None:
            raise NetcleanError(f'the params have no data for weight "{weight.name}"')
        stored_dtype = numpy.dtype(weight.tensor.dtype).newbyteorder("<")
        return numpy.frombuffer(bytes(data), stored_dtype).reshape(encode_dims(weight.tensor)).astype("float64")

    def add_weight(self, base_name: str, array: Any, next_op: Op) -> str:
        """Store `array` as a new weight named after `base_name` and available at `next_op`; return its value name."""
        name = self._name_generator.generate_name(f"{base_name}_fused", 0)
        tensor = TensorType(str(array.dtype), array.shape)
        data = array.astype(array.dtype.newbyteorder("<")).tobytes()
        self._records[name] = Content([encode_record_header(tensor), data])
        return self.declare_weight(name, tensor, next_op)

    def replace_use(self, op: Op, old_name: str, new_name: str) -> None:
        """Make `op` read the value `new_name` instead of `old_name`."""
        self._patcher.translate_edit(ReplaceUse(op, old_name, new_name))
        self._uses_by_op[op] = self._uses_by_op[op] - {old_name} | {new_name}

    def replace_ops(
        self,
        ops: Sequence[Op],
        op_type: str,
        inputs: ArgumentsBySlot,
        outputs: ArgumentsBySlot,
        attributes: Mapping[str, Attribute],
    ) -> None:
        """Replace `ops` with one new op, at the position of the last of them."""
        *earlier_ops, last_op = ops
        for op in earlier_ops:
            self._remove_op(op)
        fused_op = self.encode_fused_op(last_op, op_type, inputs, outputs, attributes)
        self._patcher.get_edit_tree(last_op).set_value(last_op.field_path, fused_op)
        self._uses_by_op[last_op] = {*names for names in inputs.values()}
        self._outputs_by_op[last_op] = {*names for names in outputs.values()}

    def build_output(self) -> tuple[Content, dict[str, Content]]:
        """Return the new program, and its params records by weight name in file order.

        The ops, vars and weights that only the replaced ops used are removed.
        """
        graph = self.graph
        source = self._model.source
        self._remove_dead_ops()
        dead_names = self._originally_referenced_names.difference(
            *self._uses_by_op.values(), *self._outputs_by_op.values(), graph.roots
        )
        var_paths = [(weight.name, weight.field_path) for weight in graph.weights if weight.op is None]
        var_paths += [(declaration.name, declaration.field_path) for declaration in graph.declarations]
        for name, field_path in var_paths:
            if name in dead_names:
                self._patcher.translate_edit(Remove(FieldRef(graph, field_path)))
        program = self._patcher.build_contents().get(source.path, source.files[source.path])
        dead_weight_names = {weight.name for weight in graph.weights if weight.value in dead_names}
        record_names = sorted(self._records.keys() - dead_weight_names, key=encode_text)
        return program, {name: self._records[name] for name in record_names}

    def _remove_op(self, op: Op) -> None:
        self._patcher.translate_edit(Remove(FieldRef(self.graph, op.field_path)))
        del self._uses_by_op[op], self._outputs_by_op[op]

    def _remove_dead_ops(self) -> None:
        """Remove the pure ops whose outputs only the replaced ops used, such as the shape constant of a reshape."""
        use_counts = Counter([*names for names in self._uses_by_op.values()])
        use_counts.update(self.graph.roots)
        for op in reversed(self.graph.ops):
            if op not in self._uses_by_op or not op.descriptor.is_pure or op.descriptor.role not in (None, "weight"):
                continue
            outputs = self._outputs_by_op[op]
            was_used = not self._originally_used_names.isdisjoint(outputs)
            if was_used and not any(use_counts[name] for name in outputs):
                use_counts.subtract(self._uses_by_op[op])
                self._remove_op(op)


class ProgramDescRewriter(Rewriter):
    def __init__(self, model: PaddleModel) -> None:
        super().__init__(model, ProgramDescPatcher(model))

    @override
    def declare_weight(self, name: str, tensor: TensorType, next_op: Op) -> str:
        var_desc = encode_var_desc(name, tensor) | {"persistable": True}
        self._patcher.get_edit_tree(next_op).insert_value(self.graph.field_path, "vars", var_desc)
        return name

    @override
    def encode_fused_op(
        self,
        replaced_op: Op,
        op_type: str,
        inputs: ArgumentsBySlot,
        outputs: ArgumentsBySlot,
        attributes: Mapping[str, Attribute],
    ) -> dict[str, Any]:
        return encode_op_desc(op_type, inputs, outputs, attributes)
