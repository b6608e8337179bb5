"""Patches the shard index, and replaces headers without moving the tensor data."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from netclean.formats.safetensors import header
from netclean.formats.safetensors.json_patch import update_object
from netclean.formats.safetensors.model import SafetensorsModel
from netclean.ir.edits import Edit, RebuildShardIndex, RenameWeight
from netclean.storage.content import Content, FileOverlay


def apply_edits(model: SafetensorsModel, edits: Sequence[Edit]) -> dict[Path, Content]:
    """Return the new content of each file that `edits` change."""
    directory = model.source.path.parent
    renames = {edit.weight.name: edit.name for edit in edits if isinstance(edit, RenameWeight)}
    contents = {}
    for shard in model.shards:
        if shard.header and any(entry.name in renames for entry in shard.header.entries):
            contents[directory / shard.name] = header.rename_tensors(shard.content, renames)
    is_rebuilt = any(isinstance(edit, RebuildShardIndex) for edit in edits)
    if model.index and (is_rebuilt or model.index.weight_map):
        index_path = directory / model.index.name
        text, document = _read_index(model.source.files, index_path)
        weight_map = document.get("weight_map", {})
        if is_rebuilt:
            weight_map = _rebuild_weight_map(model, model.index.weight_map, weight_map)
            metadata = document.get("metadata")
            document["metadata"] = {
                **(metadata if isinstance(metadata, dict) else {}),
                "total_size": model.tensor_byte_count,
            }
        document["weight_map"] = {renames.get(name, name): file_name for name, file_name in weight_map.items()}
        new_text = update_object(text, document, renames) if text else json.dumps(document, indent=2) + "\n"
        contents[index_path] = Content([new_text.encode()])
    return contents


def _read_index(files: FileOverlay, path: Path) -> tuple[str | None, dict[str, Any]]:
    """Return the text and members of the index. The text is None unless the file is a non-empty JSON object."""
    if path in files:
        with suppress(ValueError, RecursionError):
            text = bytes(files[path]).decode()
            document = json.loads(text)
            if document and isinstance(document, dict):
                return text, document
    return None, {}


def _rebuild_weight_map(
    model: SafetensorsModel, normalized_map: Mapping[str, str], stored_map: Mapping[str, str]
) -> dict[str, str]:
    """Return the shard name of each stored tensor, by tensor name.

    `stored_map` is the index's weight_map, and `normalized_map` is the same without leading "./". An entry that is
    correct keeps its path from `stored_map`.
    """
    actual_map = sorted((entry.name, shard.name) for shard, entry in model.iter_entries())
    return {name: stored_map[name] if normalized_map.get(name) == shard else shard for name, shard in actual_map}
