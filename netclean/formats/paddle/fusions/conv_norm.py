"""Folds a batch norm or an affine channel op, and a preceding bias add, into the convolution that feeds it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

lazy import numpy

from netclean.formats.paddle.fusions.matching import PatternMatch, UseDefIndex
from netclean.ir.graph import Attribute, Op, Weight
lazy from netclean.formats.paddle.fusions.rewriting import Rewriter

NORM_PASS_ABBREVIATIONS = {"batch_norm": "bn", "affine_channel": "affine_channel"}
_NORM_WEIGHT_SLOTS = {"batch_norm": ("Scale", "Bias", "Mean", "Variance"), "affine_channel": ("Scale", "Bias")}
_CONV_TYPES = ("conv2d", "depthwise_conv2d")
_FUSION_ATTRIBUTES = ("fuse_activation", "fuse_relu", "fuse_with_relu", "fuse_residual_connection", "fuse_brelu")
_MAX_RUNTIME_PASS_EPSILON = 0.001


class _ConvNormPattern(NamedTuple):
    conv: Op
    bias_ops: list[Op]  # empty, the bias add, or the reshape of the bias followed by the add
    norm: Op
    filter: Weight
    bias: Weight | None
    norm_weights: list[Weight]  # in the order of `_NORM_WEIGHT_SLOTS`

    @property
    def is_channels_last(self) -> bool:
        return bool(self.conv.descriptor.get_attribute("data_format") == "NHWC")

    @property
    def channel_axis(self) -> int:
        return 3 if self.is_channels_last else 1


def find_matches(use_def: UseDefIndex) -> Iterator[PatternMatch]:
    """Yield a match for each norm op that follows a convolution, including those that cannot be folded."""
    for norm in use_def.find_ops_by_type(*NORM_PASS_ABBREVIATIONS):
        pattern = _match_pattern(use_def, norm)
        if pattern is None:
            continue
        add_infix = "eltwiseadd_" if pattern.bias_ops else ""
        pass_name = f"conv_{add_infix}{NORM_PASS_ABBREVIATIONS[use_def.get_op_type(norm.descriptor)]}_fuse_pass"
        ops = [pattern.conv, *pattern.bias_ops, norm]
        conflict = use_def.find_dataflow_conflict(ops, use_def.get_result(norm))
        defect = None if conflict else _find_runtime_pass_defect(use_def, pattern)
        skip_reason = conflict or _find_skip_reason(use_def, pattern)
        yield PatternMatch(pass_name, ops, partial(_fold_norm, use_def, pattern), skip_reason, defect)


def _match_pattern(use_def: UseDefIndex, norm: Op) -> _ConvNormPattern | None:
    """Return the pattern that ends in `norm`, or None if an op is missing or one of its weights is not constant."""
    conv_result = use_def.get_operand(norm, "X")
    bias_ops = []
    bias = None
    if add := use_def.get_sole_producer(conv_result, "elementwise_add"):
        conv_result = use_def.get_operand(add, "X")
        addend = use_def.get_operand(add, "Y")
        reshape = use_def.get_sole_producer(addend, "reshape2")
        bias_ops = [reshape, add] if reshape else [add]
        bias = use_def.get_constant_weight(use_def.get_operand(reshape, "X") if reshape else addend)
        if bias is None:
            return None
    conv = use_def.get_sole_producer(conv_result, *_CONV_TYPES)
    filter_weight = use_def.get_constant_weight(use_def.get_operand(conv, "Filter")) if conv else None
    if conv is None or filter_weight is None:
        return None
    norm_weights = []
    for slot in _NORM_WEIGHT_SLOTS[use_def.get_op_type(norm.descriptor)]:
        weight = use_def.get_constant_weight(use_def.get_operand(norm, slot))
        if weight is None:
            return None
        norm_weights.append(weight)
    return _ConvNormPattern(conv, bias_ops, norm, filter_weight, bias, norm_weights)


def _find_skip_reason(use_def: UseDefIndex, pattern: _ConvNormPattern) -> str | None:
    """Return why folding `pattern` would change the model's results, or None."""
    conv = pattern.conv.descriptor
    norm = pattern.norm.descriptor
    filter_shape = pattern.filter.tensor.shape or ()
    is_training = not norm.get_attribute("is_test") or norm.get_attribute("trainable_statistics")
    if use_def.get_op_type(norm) == "batch_norm" and is_training and not norm.get_attribute("use_global_stats"):
        return "the batch norm uses batch statistics"
    if (use_def.get_attribute(pattern.norm, "data_layout") == "NHWC") != pattern.is_channels_last:
        return "the convolution and the normalization have different data layouts"
    has_fusion_attribute = any(conv.get_attribute(name) or norm.get_attribute(name) for name in _FUSION_ATTRIBUTES)
    if len(conv.inputs) > 2 or has_fusion_attribute:
        return "the pattern already contains a fused operation"
    if len(filter_shape) != 4 or any(weight.tensor.element_count != filter_shape[0] for weight in pattern.norm_weights):
        return "the weights do not have one value per channel"
    if pattern.bias_ops and not _is_per_channel_bias(use_def, pattern, filter_shape[0]):
        return "the bias of the intermediate add does not have one value per channel"
    return None


def _is_per_channel_bias(use_def: UseDefIndex, pattern: _ConvNormPattern, channel_count: object) -> bool:
    """Return whether the bias add of `pattern` broadcasts one value per channel along the channel axis."""
    *reshapes, add = pattern.bias_ops
    if pattern.bias is None or pattern.bias.tensor.element_count != channel_count:
        return False
    bias_shape = use_def.get_reshape_target(reshapes[0]) if reshapes else pattern.bias.tensor.shape
    add_axis = add.descriptor.get_attribute("axis", -1)
    if not isinstance(bias_shape, tuple) or not isinstance(add_axis, int) or len(bias_shape) > 4:
        return False
    first_axis = 4 - len(bias_shape) if add_axis == -1 or len(bias_shape) == 4 else add_axis
    non_unit_axes = [axis for axis, dim in enumerate(bias_shape, first_axis) if dim != 1]
    return non_unit_axes == [pattern.channel_axis] or channel_count == 1


def _find_runtime_pass_defect(use_def: UseDefIndex, pattern: _ConvNormPattern) -> str | None:
    """Return a verb phrase for the error that Paddle's own fusion pass makes on `pattern`, or None."""
    if not _matches_runtime_pass(use_def, pattern):
        return None
    if len(use_def.consumers[pattern.filter.value]) > 1:
        return f'scales the filter "{pattern.filter.name}" in place, but another op shares that filter'
    if pattern.is_channels_last and not pattern.bias:
        return f"adds the bias of {pattern.norm} on the wrong axis for NHWC"
    return None


def _matches_runtime_pass(use_def: UseDefIndex, pattern: _ConvNormPattern) -> bool:
    """Return whether Paddle's own pass folds `pattern`.

    That pass requires a conv2d, a batch norm with a small epsilon and unshared weights, and no reshape of the bias.
    """
    if pattern.conv.descriptor.type != "conv2d" or pattern.norm.descriptor.type != "batch_norm":
        return False
    epsilon = pattern.norm.descriptor.get_attribute("epsilon")
    has_small_epsilon = isinstance(epsilon, float) and 0 <= epsilon <= _MAX_RUNTIME_PASS_EPSILON
    has_shared_weights = any(len(use_def.consumers[weight.value]) > 1 for weight in pattern.norm_weights)
    return has_small_epsilon and not has_shared_weights and len(pattern.bias_ops) < 2


def _fold_norm(use_def: UseDefIndex, pattern: _ConvNormPattern, rewriter: Rewriter) -> str | None:
    """Scale the filter, replace the norm with a bias add, and return None.

    If the new weights are not finite, change nothing and return that as the reason.
    """
    scale, shift, *moments = (rewriter.read_weight(weight).ravel() for weight in pattern.norm_weights)
    offset = rewriter.read_weight(pattern.bias).ravel() if pattern.bias else 0.0
    with numpy.errstate(all="ignore"):
        if moments:
            mean, variance = moments
            scale = scale / numpy.sqrt(variance + pattern.norm.descriptor.get_attribute("epsilon"))
            offset = offset - mean
        dtype = pattern.filter.tensor.dtype
        folded_filter = (rewriter.read_weight(pattern.filter) * scale.reshape(-1, 1, 1, 1)).astype(dtype)
        folded_bias = (offset * scale + shift).astype(dtype)
    if not (numpy.isfinite(folded_filter).all() and numpy.isfinite(folded_bias).all()):
        return "folding produces non-finite values"
    attributes = {}
    if use_def.has_add_axis_attribute:
        attributes["axis"] = Attribute("int", pattern.channel_axis)
    elif not pattern.is_channels_last:
        folded_bias = folded_bias.reshape(1, -1, 1, 1)
    conv = pattern.conv
    filter_name = rewriter.add_weight(pattern.filter.name, folded_filter, conv)
    rewriter.replace_use(conv, pattern.filter.value, filter_name)
    bias_name = rewriter.add_weight(pattern.norm_weights[1].name, folded_bias, conv)
    inputs = {"X": [use_def.get_result(conv)], "Y": [bias_name]}
    outputs = {"Out": [use_def.get_result(pattern.norm)]}
    rewriter.replace_ops([*pattern.bias_ops, pattern.norm], "elementwise_add", inputs, outputs, attributes)
    return None
