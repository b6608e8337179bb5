"""The index of a sharded safetensors model is missing or wrong, or the directory has another checkpoint's files.

Loaders open the shards that the index lists, and transformers loads a `model.safetensors` instead if one exists. In
both cases, the model can load with stale or randomly initialized weights, without an exception.

`fix` rebuilds the index from the shards' headers, if all shards are present, valid and from one checkpoint. The fix is
unsafe if it drops entries that may still be required. It never deletes a file. Defects that transformers tolerates are
warnings: a tensor mapped to the wrong shard or to none, a wrong `total_size`, and stale files that it does not open.
"""

from collections.abc import Iterator

from netclean.context import RuleContext
from netclean.diagnostics import Finding, Fix, Severity
from netclean.formats.common.shards import Shard, create_weight
from netclean.formats.safetensors import checks, file_names
from netclean.formats.safetensors.header import SafetensorsHeader
from netclean.formats.safetensors.model import SafetensorsModel
from netclean.ir.edits import RebuildShardIndex
from netclean.util.text import format_names, format_remainder
lazy from netclean.formats.safetensors.index import ShardIndex

SEVERITY: Severity = "error"
_SAMPLE_COUNT = 16
_SAMPLE_BYTES = 256


def check_model(context: RuleContext[SafetensorsModel]) -> Iterator[Finding]:
    """Report a missing or wrong index, a single file next to the shards, and shards of another checkpoint."""
    model = context.model
    index = model.index
    if index is None:
        return
    if finding := _check_index_usability(model, index) or _check_index_accuracy(model, index):
        yield _add_rebuild_fix(model, index, finding._replace(value=index.name))
    if model.conflicting_file:
        yield _build_conflicting_file_finding(model, index, model.conflicting_file)
    if stale_names := model.stale_shard_names:
        message = f'"{stale_names[0]}" belongs to another checkpoint{format_remainder(len(stale_names) - 1, "shard")}'
        advice = "delete the stale shards, because some loaders read every file"
        yield Finding(message, value=stale_names[0], advice=advice, severity="warning")


def _check_index_usability(model: SafetensorsModel, index: ShardIndex) -> Finding | None:
    """Return a finding if `index` would prevent a loader from reading some shard, or None."""
    severity: Severity = "error" if _is_index_required(model) else "warning"
    if index.error:
        return Finding(f'index "{index.name}" {index.error}', severity=severity, missing_file=index.name)
    indexed_names = set(index.weight_map.values())
    shard_names = [shard.name for shard in model.shards]
    if model.has_stale_index:
        message = (
            f"stale index: weight_map lists {format_names(sorted(indexed_names))}, "
            f"but the directory contains {format_names(shard_names)}"
        )
        return Finding(message, severity=severity)
    if unlisted_names := [name for name in shard_names if name not in indexed_names]:
        return Finding(f"the index does not list {format_names(unlisted_names)}", severity=severity)
    if index.metadata is None:
        return Finding('the index has no "metadata"', severity=severity)
    return None


def _is_index_required(model: SafetensorsModel) -> bool:
    """Return whether a standard loader reads the index. transformers does not if the single file exists."""
    if not file_names.is_transformers_group(model.file_group):
        return file_names.is_standard_group(model.file_group)
    is_single_file = [shard.name for shard in model.shards] == [model.file_group + file_names.SUFFIX]
    return model.conflicting_file is None and not is_single_file


def _check_index_accuracy(model: SafetensorsModel, index: ShardIndex) -> Finding | None:
    """Return a warning for the first difference between `index` and the shards that loaders tolerate, or None."""
    if not model.has_all_headers or model.duplicate_tensors:
        return None
    if model.missing_tensor_names:
        if model.architecture is None or any(model.architecture.check_missing_weights()):
            return None  # `missing-weight` reports it
        return Finding(checks.describe_missing_tensors(model), severity="warning")
    misindexed_tensors = [
        (entry.name, shard.name)
        for shard, entry in model.iter_entries()
        if index.weight_map.get(entry.name) != shard.name
    ]
    if misindexed_tensors:
        name, shard_name = misindexed_tensors[0]
        predicate = f'specifies "{index.weight_map[name]}"' if name in index.weight_map else "has no entry for it"
        remainder = format_remainder(len(misindexed_tensors) - 1, "tensor")
        return Finding(f'"{name}" is in "{shard_name}", but the index {predicate}{remainder}', severity="warning")
    total_size = (index.metadata or {}).get("total_size")
    file_byte_count = sum(len(shard.content) for shard in model.shards)  # some writers include the headers
    if total_size not in (None, model.tensor_byte_count, file_byte_count) and not _has_weight_errors(model):
        message = f"the index has total_size={total_size!s:.40}, but the tensors total {model.tensor_byte_count} bytes"
        return Finding(message, severity="warning")
    return None


def _has_weight_errors(model: SafetensorsModel) -> bool:
    """Return whether any weight check reports an error, even one whose rule is disabled."""
    context = RuleContext(model)
    return any(finding.severity != "warning" for check in checks.CHECKS.values() for finding in check(context))


def _add_rebuild_fix(model: SafetensorsModel, index: ShardIndex, finding: Finding) -> Finding:
    """Return `finding` with the fix that rebuilds `index`, or with advice on what prevents that."""
    is_complete = model.has_all_headers and not model.duplicate_tensors
    if not is_complete or _has_weight_errors(model) or not model.weights:
        return finding._replace(advice="the index can be rebuilt only when all shards are present and valid")
    has_other_saves = model.stale_shard_names or model.conflicting_file
    if has_other_saves and (index.error or model.has_stale_index):
        return finding._replace(advice="the index can be rebuilt only after the files of other checkpoints are deleted")
    # Only a known architecture can show that a missing tensor or shard is not required.
    is_unsafe = (model.missing_tensor_names or model.unlisted_missing_shards) and model.architecture is None
    fix = Fix("safe", "rebuild the index from the shards", [RebuildShardIndex()])
    if is_unsafe:
        reason = "the architecture is unknown, so the missing tensors or shards may still be required"
        fix = fix._replace(applicability="unsafe", reason=reason)
    return finding._replace(fix=fix)


def _build_conflicting_file_finding(
    model: SafetensorsModel, index: ShardIndex, single_file: Shard[SafetensorsHeader]
) -> Finding:
    """Return a warning for `single_file`, or an error if it differs from the shards and transformers prefers it."""
    advice = "delete whichever is older: the single file, or the shards and their index"
    shadows_shards = not index.error and file_names.is_transformers_group(model.file_group)
    if shadows_shards and not _matches_shards(model, single_file):
        message = f'"{single_file.name}" differs from the shards, and takes precedence over them in transformers'
        return Finding(message, value=single_file.name, advice=advice, severity="error")
    message = f'"{single_file.name}" is in the same directory as the shards'
    return Finding(message, value=single_file.name, advice=advice, severity="warning")


def _matches_shards(model: SafetensorsModel, single_file: Shard[SafetensorsHeader]) -> bool:
    """Return whether `single_file` has the shards' tensor names and types, and the same sampled bytes."""
    graph = model.graphs[0]
    entries = {entry.name: entry for entry in single_file.header.entries} if single_file.header else {}
    shard_types = {weight.name: weight.tensor for weight in graph.weights}
    if shard_types != {name: entry.tensor for name, entry in entries.items()}:
        return False
    matrices = [weight for weight in graph.weights if len(weight.tensor.shape or ()) > 1] or graph.weights
    for weight in matrices[:: len(matrices) // _SAMPLE_COUNT + 1]:
        shard_data = weight.read_data()
        single_file_data = create_weight(graph, entries[weight.name], single_file.content).read_data()
        if shard_data is None or single_file_data is None:
            return False
        if shard_data.read_range(0, _SAMPLE_BYTES) != single_file_data.read_range(0, _SAMPLE_BYTES):
            return False
    return True
