"""Fuses a chain of dense layers, each followed by a relu, into one `fusion_repeated_fc_relu` op."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from netclean.formats.paddle.fusions.matching import PatternMatch, UseDefIndex
from netclean.ir.graph import Op
lazy from netclean.formats.paddle.fusions.rewriting import Rewriter

_MAX_CHAIN_LENGTH = 10
# By op type, the attribute values with which the op computes an unscaled, untransposed matrix product.
_REQUIRED_MATMUL_ATTRIBUTES: dict[str, dict[str, int]] = {
    "mul": {"x_num_col_dims": 1, "y_num_col_dims": 1},
    "matmul": {"transpose_X": False, "transpose_Y": False, "alpha": 1},
    "matmul_v2": {"trans_x": False, "trans_y": False},
    "fc": {"in_num_col_dims": 1, "padding_weights": False},
}


class _DenseLayer(NamedTuple):
    ops: list[Op]
    input_name: str
    weight_name: str
    bias_name: str
    output_name: str


def find_matches(use_def: UseDefIndex) -> Iterator[PatternMatch]:
    """Yield a match for each chain of two or more layers, including those that cannot be fused."""
    for chain in _find_layer_chains(use_def):
        if len(chain) == 1:
            continue
        ops = [*layer.ops for layer in chain]
        skip_reason = _find_skip_reason(use_def, chain) or use_def.find_dataflow_conflict(ops, chain[-1].output_name)
        yield PatternMatch("repeated_fc_relu_fuse_pass", ops, partial(_fuse_chain, chain, ops), skip_reason)


def _find_layer_chains(use_def: UseDefIndex) -> list[list[_DenseLayer]]:
    """Partition the dense layers into chains in which each layer is the only consumer of the previous one."""
    chains = []
    chains_by_output: dict[str, list[_DenseLayer]] = {}
    for op in use_def.find_ops_by_type("relu", "fc"):
        layer = _match_layer(use_def, op)
        if layer is None:
            continue
        chain = chains_by_output.pop(layer.input_name, None)
        if not chain or len(chain) == _MAX_CHAIN_LENGTH or len(use_def.consumers[layer.input_name]) > 1:
            chain = []
            chains.append(chain)
        chain.append(layer)
        chains_by_output[layer.output_name] = chain
    return chains


def _match_layer_ops(use_def: UseDefIndex, last_op: Op) -> list[Op]:
    """Return the ops of the layer that ends in `last_op`, or an empty list.

    A layer is an fc with a built-in relu, an fc followed by a relu, or a matrix product, an add and a relu.
    """
    if last_op.descriptor.type == "fc":
        return [last_op] if last_op.descriptor.get_attribute("activation_type") == "relu" else []
    relu_input = use_def.get_operand(last_op, "X")
    if fc := use_def.get_sole_producer(relu_input, "fc"):
        return [] if fc.descriptor.get_attribute("activation_type") else [fc, last_op]
    add = use_def.get_sole_producer(relu_input, "elementwise_add")
    if add is None:
        return []
    matmul = use_def.get_sole_producer(use_def.get_operand(add, "X"), "mul", "matmul", "matmul_v2")
    return [matmul, add, last_op] if matmul else []


def _match_layer(use_def: UseDefIndex, last_op: Op) -> _DenseLayer | None:
    """Return the layer that ends in `last_op`, or None if there is none with a constant weight and bias."""
    ops = _match_layer_ops(use_def, last_op)
    if not ops:
        return None
    matmul = ops[0]
    input_name = use_def.get_operand(matmul, "Input") or use_def.get_operand(matmul, "X")
    output_name = use_def.get_result(last_op)
    weight = use_def.get_constant_weight(use_def.get_operand(matmul, "W") or use_def.get_operand(matmul, "Y"))
    bias_name = use_def.get_operand(ops[1], "Y") if len(ops) == 3 else use_def.get_operand(matmul, "Bias")
    bias = use_def.get_constant_weight(bias_name)
    if not input_name or not output_name:
        return None
    return _DenseLayer(ops, input_name, weight.value, bias.value, output_name) if weight and bias else None


def _find_skip_reason(use_def: UseDefIndex, chain: list[_DenseLayer]) -> str | None:
    """Return why the fused op cannot compute `chain`, or None."""
    input_rank = len(use_def.get_shape(chain[0].input_name))
    if input_rank != 2:
        rank_text = f"rank {input_rank}" if input_rank else "unknown rank"
        return f"the input has {rank_text}, but the fused op requires rank 2"
    for layer in chain:
        matmul = layer.ops[0]
        weight_shape = use_def.get_shape(layer.weight_name)
        required_values = _REQUIRED_MATMUL_ATTRIBUTES[use_def.get_op_type(matmul.descriptor)].items()
        has_required_values = all(
            use_def.get_attribute(matmul, name, value) == value for name, value in required_values
        )
        if len(weight_shape) != 2 or not has_required_values:
            return f"{matmul} is not a plain matrix multiplication"
        bias_shape = use_def.get_shape(layer.bias_name)
        add_axis = layer.ops[1].descriptor.get_attribute("axis", -1) if len(layer.ops) == 3 else -1
        output_dim = weight_shape[1]
        if add_axis not in (-1, 2 - len(bias_shape)) or bias_shape not in ((output_dim,), (1, output_dim)):
            return f'"{layer.bias_name}" does not have one value per output column'
    return None


def _fuse_chain(chain: list[_DenseLayer], ops: list[Op], rewriter: Rewriter) -> None:
    """Replace `ops`, the ops of all layers in `chain`, with the fused op."""
    inputs = {
        "X": [chain[0].input_name],
        "W": [layer.weight_name for layer in chain],
        "Bias": [layer.bias_name for layer in chain],
    }
    outputs = {"ReluOut": [layer.output_name for layer in chain[:-1]], "Out": [chain[-1].output_name]}
    rewriter.replace_ops(ops, "fusion_repeated_fc_relu", inputs, outputs, {})
