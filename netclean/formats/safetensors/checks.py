"""The safetensors checks of the format-neutral weight rules."""

import re
from collections.abc import Iterator, Mapping

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.common.shards import check_corrupt_shards, check_missing_shards
from netclean.formats.safetensors import offset_checks
from netclean.formats.safetensors.model import SafetensorsModel
from netclean.ir.graph import Weight
from netclean.ir.tensor import have_equal_values
from netclean.util.text import format_names, format_remainder
lazy from netclean.formats.safetensors import layer_checks

# Tensors that writers often omit: weights that may be tied to another, and buffers that the model recomputes.
_OPTIONAL_TENSOR_PATTERN = re.compile(r"head|embed|shared|inv_freq|position_ids|attn\.bias|masked_bias")


def check_missing_weights(context: RuleContext[SafetensorsModel]) -> Iterator[Finding]:
    """Yield findings for missing shards, tensors that were saved empty, and required tensors that are not stored."""
    model = context.model
    yield from check_missing_shards(model.shards)
    yield from _check_empty_weights(model)
    if not model.has_all_headers:
        return
    if model.architecture:
        findings = list(model.architecture.check_missing_weights())
        if not findings:
            return
    else:
        findings = layer_checks.check_missing_weights(model)
    # A missing shard or indexed tensor is the root cause of those findings, so it replaces them.
    yield from _check_index_coverage(model, is_architecture_incomplete=bool(findings)) or findings


def _check_index_coverage(model: SafetensorsModel, is_architecture_incomplete: bool) -> list[Finding]:
    """Return findings for gaps in the shard numbers, or else for tensors that the index lists and no shard contains.

    They are errors if `is_architecture_incomplete`. Otherwise gaps, and tensors that writers often omit, are warnings.
    """
    if model.unlisted_missing_shards:
        return [
            finding._replace(severity=None if is_architecture_incomplete else "warning")
            for finding in check_missing_shards(model.unlisted_missing_shards)
        ]
    names = model.missing_tensor_names
    if not names or model.has_stale_index:
        return []
    is_error = is_architecture_incomplete or not all(map(_OPTIONAL_TENSOR_PATTERN.search, names))
    advice = "save the model again, or remove the tensor from the index if it was dropped intentionally"
    message = describe_missing_tensors(model)
    return [Finding(message, value=names[0], advice=advice, severity=None if is_error else "warning")]


def describe_missing_tensors(model: SafetensorsModel) -> str:
    """Return a message that names the tensors that the index lists and no shard contains."""
    return f"the index lists {format_names(model.missing_tensor_names)}, which no shard contains"


def _check_empty_weights(model: SafetensorsModel) -> Iterator[Finding]:
    """Yield one finding for the layer weights of shape [0]. Any other tensor may validly have no elements."""
    weights = [
        weight for weight in model.graphs[0].weights if weight.tensor.shape == (0,) and weight.name.endswith(".weight")
    ]
    if weights:
        first = weights[0]
        message = f'"{first.name}" is empty: {first.tensor}{format_remainder(len(weights) - 1, "tensor")}'
        advice = "if DeepSpeed or FSDP shards the weights, gather them before saving"
        yield Finding(message, first, first.name, advice=advice, severity=None if model.config else "warning")


def check_weight_mismatches(context: RuleContext[SafetensorsModel]) -> Iterator[Finding]:
    """Yield findings for corrupt shards, invalid data offsets, and shapes that differ from the configuration."""
    model = context.model
    shards = [*model.shards, model.conflicting_file] if model.conflicting_file else model.shards
    yield from check_corrupt_shards(shards)
    offset_findings = [*offset_checks.check_offsets(shard) for shard in shards]
    yield from offset_findings
    corrupt_names = {finding.value for finding in offset_findings}
    findings = model.architecture.check_shapes() if model.architecture else layer_checks.check_weight_mismatches(model)
    yield from (finding for finding in findings if finding.value not in corrupt_names)


def check_duplicate_tensors(context: RuleContext[SafetensorsModel]) -> Iterator[Finding]:
    """Yield one finding for the tensors that are in several shards. It is an error if any copies differ."""
    model = context.model
    if not model.duplicate_tensors:
        return
    loaded_weights = {weight.name: weight for weight in model.graphs[0].weights}
    conflicts = [
        duplicate
        for duplicate in model.duplicate_tensors
        if not _are_identical_weights(duplicate.replaced_weight, loaded_weights[duplicate.replaced_weight.name])
    ]
    duplicates = conflicts or model.duplicate_tensors
    weight, earlier_shard_name, later_shard_name = duplicates[0]
    message = (
        f'duplicate tensor "{weight.name}" in "{earlier_shard_name}" and "{later_shard_name}", '
        f"with {'different' if conflicts else 'matching'} values{format_remainder(len(duplicates) - 1, 'tensor')}"
    )
    advice = "the shards may be from two checkpoints; save the model again to an empty directory"
    yield Finding(message, weight, weight.name, advice=advice, severity=None if conflicts else "warning")


def _are_identical_weights(left: Weight, right: Weight) -> bool:
    return left.tensor == right.tensor and have_equal_values(left.tensor, left.read_data(), right.read_data())


CHECKS: Mapping[str, Check[SafetensorsModel]] = {
    "missing-weight": check_missing_weights,
    "weight-mismatch": check_weight_mismatches,
    "duplicate-definition": check_duplicate_tensors,
}
