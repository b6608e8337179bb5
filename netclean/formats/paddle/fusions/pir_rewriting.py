"""Encodes the new weights and ops of a fusion for a PIR program."""

from collections.abc import Mapping, Sequence
from typing import Any, override

from netclean.formats.paddle.fusions.matching import CANONICAL_TYPES_BY_PIR_TYPE
from netclean.formats.paddle.fusions.rewriting import Rewriter
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.patcher import PirPatcher
from netclean.formats.paddle.pir_schema import encode_attribute, encode_op, encode_tensor_type, parse_value_id
from netclean.formats.paddle.schema import ArgumentsBySlot
from netclean.ir.graph import Attribute, Op
from netclean.ir.tensor import TensorType

_PIR_TYPES_BY_CANONICAL_TYPE = {op_type: pir_type for pir_type, op_type in CANONICAL_TYPES_BY_PIR_TYPE.items()}
_VECTOR_SLOTS = {"W", "Bias", "ReluOut"}  # the slots of the fused ops whose one value is a vector of tensors
_PARAMETER_FLAGS = (0, 1, 1)  # is_distributed, is_parameter, need_clip
_RESULT_FLAGS = (1, 0, 1)  # persistable, stop_gradient, trainable


class PirRewriter(Rewriter):
    def __init__(self, model: PaddleModel) -> None:
        self._pir_patcher = PirPatcher(model)
        super().__init__(model, self._pir_patcher)
        self._types_by_value = dict(self.graph.types)

    @override
    def declare_weight(self, name: str, tensor: TensorType, next_op: Op) -> str:
        value_name = self._pir_patcher.allocate_value()
        self._types_by_value[value_name] = tensor
        result = _encode_result(value_name, encode_tensor_type(tensor))
        parameter_op = {"#": "p", "A": [*_PARAMETER_FLAGS, name], "O": result, "OA": _RESULT_FLAGS}
        self._pir_patcher.insert_op(parameter_op, next_op)
        return value_name

    @override
    def encode_fused_op(
        self,
        replaced_op: Op,
        op_type: str,
        inputs: ArgumentsBySlot,
        outputs: ArgumentsBySlot,
        attributes: Mapping[str, Attribute],
    ) -> dict[str, Any]:
        operand_names = [
            self._insert_combine_op(names, replaced_op) if slot in _VECTOR_SLOTS else names[0]
            for slot, names in inputs.items()
        ]
        results = []
        for slot, names in outputs.items():
            if slot in _VECTOR_SLOTS:
                results.append(_encode_result(self._pir_patcher.allocate_value(), self._encode_vector_type(names)))
            else:
                results.append(_encode_result(names[0], encode_tensor_type(self._types_by_value[names[0]])))
        encoded_attributes = [encode_attribute(name, attribute) for name, attribute in attributes.items()]
        pir_type = _PIR_TYPES_BY_CANONICAL_TYPE.get(op_type, op_type)
        return encode_op(f"1.{pir_type}", operand_names, results, encoded_attributes)

    def _insert_combine_op(self, value_names: Sequence[str], next_op: Op) -> str:
        """Insert an op before `next_op` that packs `value_names` into a vector, and return the vector's name."""
        vector_name = self._pir_patcher.allocate_value()
        result = _encode_result(vector_name, self._encode_vector_type(value_names))
        self._pir_patcher.insert_op(encode_op("0.combine", value_names, [result], []), next_op)
        return vector_name

    def _encode_vector_type(self, value_names: Sequence[str]) -> dict[str, Any]:
        return {"#": "0.t_vec", "D": [encode_tensor_type(self._types_by_value[name]) for name in value_names]}


def _encode_result(value_name: str, encoded_type: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON object for an op's result with `value_name` and `encoded_type`."""
    return {"%": parse_value_id(value_name), "TT": encoded_type}
