"""Fuses the reshape, transpose and reshape that shuffle channels into one `shuffle_channel` op."""

from collections.abc import Iterator
from functools import partial

from netclean.formats.paddle.fusions.matching import PatternMatch, UseDefIndex
from netclean.inference.symbolic_dims import multiply_dims
from netclean.ir.graph import Attribute, Op
lazy from netclean.formats.paddle.fusions.rewriting import Rewriter

_SHUFFLE_PERMUTATION = (0, 2, 1, 3, 4)  # swaps the group axis with the axis of the channels in a group


def find_matches(use_def: UseDefIndex) -> Iterator[PatternMatch]:
    """Yield a match for each reshape, transpose and reshape, including those that cannot be fused."""
    matched_reshapes: set[Op] = set()  # the last op of one match cannot be the first op of the next
    for transpose in use_def.find_ops_by_type("transpose2"):
        if use_def.get_attribute(transpose, "axis") != _SHUFFLE_PERMUTATION:
            continue
        split_reshape = use_def.get_sole_producer(use_def.get_operand(transpose, "X"), "reshape2")
        consumers = use_def.consumers[use_def.get_result(transpose)]
        consumer_reshapes = [op for op in consumers if use_def.get_op_type(op.descriptor) == "reshape2"]
        if split_reshape is None or split_reshape in matched_reshapes or not consumer_reshapes:
            continue
        merge_reshape = consumer_reshapes[0]
        matched_reshapes.add(merge_reshape)
        ops = [split_reshape, transpose, merge_reshape]
        group_count, skip_reason = _infer_group_count(use_def, split_reshape, merge_reshape)
        skip_reason = skip_reason or use_def.find_dataflow_conflict(ops, use_def.get_result(merge_reshape))
        rewrite = partial(_fuse_shuffle, use_def, ops, group_count)
        yield PatternMatch("shuffle_channel_detect_pass", ops, rewrite, skip_reason)


def _infer_group_count(use_def: UseDefIndex, split_reshape: Op, merge_reshape: Op) -> tuple[int, str | None]:
    """Return (group count, None) if the ops are provably a supported channel shuffle, or else (0, skip reason)."""
    input_value = use_def.get_abstract_value(use_def.get_operand(split_reshape, "X"))
    input_shape = input_value.dims or ()
    split_shape = use_def.get_shape(use_def.get_result(split_reshape))
    output_shape = use_def.get_shape(use_def.get_result(merge_reshape))
    if len(input_shape) != 4:
        return 0, "the input is not known to have rank 4"
    if input_value.dtype != "float32":  # Paddle's float64 kernel copies only half of the bytes
        return 0, f"the input is {input_value.dtype}, but the fused op requires float32"
    group_count = split_shape[1] if len(split_shape) == 5 else None
    if isinstance(group_count, int) and len(output_shape) == 4:
        merged_shape = (split_shape[0], multiply_dims(group_count, split_shape[2]), *split_shape[3:])
        dims_by_axis = zip(input_shape, merged_shape, output_shape, strict=True)
        unproven_axis_count = sum(None in dims or len(set(dims)) > 1 for dims in dims_by_axis)
        if unproven_axis_count <= 1:  # a reshape preserves the element count, which determines one dim
            return group_count, None
    return 0, "the inferred shapes do not prove that only channels are permuted"


def _fuse_shuffle(use_def: UseDefIndex, ops: list[Op], group_count: int, rewriter: Rewriter) -> None:
    """Replace `ops`, a reshape, a transpose and a reshape, with one shuffle_channel op of `group_count` groups."""
    inputs = {"X": [use_def.get_operand(ops[0], "X") or ""]}
    outputs = {"Out": [use_def.get_result(ops[-1])]}
    rewriter.replace_ops(ops, "shuffle_channel", inputs, outputs, {"group": Attribute("int", group_count)})
