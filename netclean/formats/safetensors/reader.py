"""Reads a model from its shards' headers, its index and its configuration."""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from netclean.errors import CorruptFileError
from netclean.formats.common.companions import (
    OUTSIDE_LINK_REASON,
    check_companion_access,
    is_contained_path,
    is_outside_directory,
    open_companion,
)
from netclean.formats.common.shards import (
    Shard,
    TensorEntry,
    create_weight,
    get_shard_series_key,
    list_series_names,
    open_shard,
)
from netclean.formats.safetensors import architectures, file_names, name_prefixes
from netclean.formats.safetensors.header import read_header
from netclean.formats.safetensors.model import DuplicateTensor, SafetensorsModel
from netclean.formats.safetensors.sniffing import INDEX_FILE_TYPE
from netclean.ir.graph import Weight
from netclean.ir.model import ModelSource
from netclean.ir.tensor import TensorType
from netclean.storage.content import Content
from netclean.storage.store import DirectoryEntry
from netclean.util import limits
lazy from netclean.formats.common.layer_consistency import describe_unknown_architecture
lazy from netclean.formats.safetensors.index import ShardIndex, read_index

_CONTEXT_LENGTH_KEYS = ("max_position_embeddings", "n_positions", "max_target_positions", "max_seq_len", "seq_length")


class _ShardListing(NamedTuple):
    """The files in a model's directory."""

    file_names: set[str]
    shard_names_by_group: dict[str | None, list[str]]


def read_model(source: ModelSource) -> SafetensorsModel:
    """Read the headers of `source` and its shards, its index and its config.json, and identify its architecture.

    If companions are not read, only `source` is opened.
    """
    model = SafetensorsModel(source)
    is_index = source.file_type == INDEX_FILE_TYPE
    reads_companions = source.options.read_companions
    if is_index and not reads_companions:
        _read_index_only(model)
        return model
    if reads_companions and (is_index or file_names.is_shard(source.path.name)):
        _read_shards(model)
    else:
        model.shards = [open_shard(model, source.path.name, read_header)]
    _add_weights(model)
    _add_shard_metadata(model)
    if reads_companions and file_names.is_standard_group(model.file_group):
        _read_config(model)
    stored_names = [weight.name for weight in model.graphs[0].weights]
    wrapper_prefix = architectures.find_wrapper_prefix(model.config, stored_names)
    model.unprefixed_names = name_prefixes.map_unprefixed_names(stored_names, wrapper_prefix)
    if file_names.is_transformers_group(model.file_group) and model.config:
        model.architecture = architectures.find_architecture(model.config, model.weights, model.is_nonstandard)
        if model.architecture is None:
            model.notes.append(describe_unknown_architecture(model.properties["architecture"] or "this architecture"))
    return model


def _read_index_only(model: SafetensorsModel) -> None:
    """Give `model` a weight of unknown type for each tensor in its index, without opening any shard."""
    source = model.source
    index = read_index(source.path.name, source.files[source.path])
    if index.error:
        raise CorruptFileError(f"the index {index.error}")
    graph = model.graphs[0]
    graph.weights = [create_weight(graph, TensorEntry(name, TensorType(), 0, 0), None) for name in index.weight_map]
    model.metadata = {f"{name} is in": shard_name for name, shard_name in index.weight_map.items()}


def _read_shards(model: SafetensorsModel) -> None:
    """Read the index and the shards of `model`, and record the other files in its group.

    The shards are those in the index if any of them exists. Otherwise they are the group's single file or its most
    complete numbered series.
    """
    model.index = _read_model_index(model)
    existing_names, shard_names_by_group = _list_model_directory(model, model.index)
    names_by_series: dict[str | None, set[str]] = defaultdict(set)
    for name in shard_names_by_group.get(model.file_group, ()):
        names_by_series[get_shard_series_key(name)].add(name)
    single_file_name = model.file_group + file_names.SUFFIX
    indexed_names = set(model.index.weight_map.values())
    shard_names = set(indexed_names)
    if indexed_names & existing_names or any("/" in name for name in indexed_names):
        for series_key in set(map(get_shard_series_key, indexed_names)):
            if series_key not in names_by_series:
                continue
            shard_names |= names_by_series[series_key]  # these belong to the model even if the index omits them
            for name in sorted(set(list_series_names(names_by_series[series_key])) - shard_names):
                model.unlisted_missing_shards.append(
                    Shard(name, missing_reason="does not exist and is not listed in the index")
                )
    elif single_file_name in existing_names and model.source.file_type == INDEX_FILE_TYPE:
        shard_names = {single_file_name}
    elif names_by_series:
        all_series = map(list_series_names, names_by_series.values())
        shard_names = set(min(all_series, key=lambda series: (len(set(series) - existing_names), series)))
    model.shards = [open_shard(model, name, read_header) for name in sorted(shard_names)]
    model.stale_shard_names = sorted({*names for names in names_by_series.values()} - shard_names)
    if single_file_name in existing_names and single_file_name not in shard_names:
        model.conflicting_file = open_shard(model, single_file_name, read_header)


def _list_model_directory(model: SafetensorsModel, index: ShardIndex) -> _ShardListing:
    """Return the files in the model's directory. If it cannot be listed, as on a web server, probe the likely names."""
    path = model.source.path
    files = model.source.files
    try:
        return files.store.summarize_directory(path.parent, _summarize_entries)
    except OSError:
        candidate_names = {path.name, model.file_group + file_names.SUFFIX, *index.weight_map.values()}
    if shard_names := list(filter(file_names.is_shard, candidate_names)):
        candidate_names.update(list_series_names(shard_names))
    limits.check_limit(len(candidate_names), limits.MAX_SHARDS, "shards")
    candidate_paths = {name: path.parent / name for name in sorted(candidate_names) if is_contained_path(name)}
    files.store.prefetch_files(candidate_paths.values())
    return _build_listing({name for name, candidate_path in candidate_paths.items() if candidate_path in files})


def _summarize_entries(entries: list[DirectoryEntry]) -> _ShardListing:
    return _build_listing({entry.path.name for entry in entries if entry.kind == "file"})


def _build_listing(names: set[str]) -> _ShardListing:
    """Return the file `names`, with the shards among them grouped by model."""
    shard_names_by_group = defaultdict(list)
    for name in filter(file_names.is_shard, names):
        shard_names_by_group[file_names.get_file_group(name)].append(name)
    return _ShardListing(names, shard_names_by_group)


def _read_model_index(model: SafetensorsModel) -> ShardIndex:
    """Return the index of `model`, which is either its primary file or a companion of its first shard.

    If a companion index is missing, malformed or a symlink out of the directory, the `error` of the result states why.
    """
    source = model.source
    if source.file_type == INDEX_FILE_TYPE:
        return _read_primary_index(source)
    path = source.path.with_name(file_names.build_index_name(model.file_group))
    if path not in source.files:
        return ShardIndex(path.name, error="does not exist")
    model.companions.append(path)
    if is_outside_directory(source.files.store, source.path, path):
        return ShardIndex(path.name, error=OUTSIDE_LINK_REASON)
    return read_index(path.name, source.files[path])


def _read_primary_index(source: ModelSource) -> ShardIndex:
    """Return the index at `source.path`.

    Raise CorruptFileError if it is both malformed and a symlink out of the directory, so that it is never copied.
    """
    index = read_index(source.path.name, source.files[source.path])
    if index.error and is_outside_directory(source.files.store, source.path, source.path):
        raise CorruptFileError(f"the index {OUTSIDE_LINK_REASON}, and {index.error}")
    return index


def _add_weights(model: SafetensorsModel) -> None:
    """Add a weight for each tensor in the shards. Of two tensors with one name, keep the later, as loaders do."""
    graph = model.graphs[0]
    weights: dict[str, Weight] = {}
    shard_names: dict[str, str] = {}
    for shard, entry in model.iter_entries():
        if entry.name in weights:
            model.duplicate_tensors.append(DuplicateTensor(weights[entry.name], shard_names[entry.name], shard.name))
        weights[entry.name] = create_weight(graph, entry, shard.content)
        shard_names[entry.name] = shard.name
    limits.check_limit(len(weights), limits.MAX_GRAPH_ENTRIES, "tensors")
    graph.weights = list(weights.values())


def _add_shard_metadata(model: SafetensorsModel) -> None:
    """Copy the metadata of each shard's header to `model`, and record the shard count if there are several."""
    for shard in model.shards:
        if shard.header:
            model.metadata.update((f"metadata {key}", value) for key, value in shard.header.metadata.items())
    if len(model.shards) > 1:
        model.properties["shards"] = str(len(model.shards))


def _read_config(model: SafetensorsModel) -> None:
    """Set the configuration, metadata and properties of `model` from the sibling config.json, or note its absence."""
    source = model.source
    path = source.path.with_name(file_names.CONFIG_NAME)
    if path not in source.files and not source.files.store.is_link(path):
        model.notes.append(f"tensor names and shapes not checked: {path.name} not found in the model's directory")
        return
    if not check_companion_access(model, path):
        return
    with open_companion(source, path) as content:
        config = _parse_config(content)
    model.companions.append(path)
    if not isinstance(config, dict):
        return
    model.config = config
    model.metadata.update((f"{file_names.CONFIG_NAME} {key}", json.dumps(value)) for key, value in config.items())
    class_name = architectures.get_class_name(config)
    model.properties["architecture"] = class_name or _get_first_setting(config, ("model_type", "_class_name"))
    text_config = config["text_config"] if isinstance(config.get("text_config"), dict) else config
    model.properties["context length"] = _get_first_setting(text_config, _CONTEXT_LENGTH_KEYS)


def _parse_config(content: Content) -> object:
    """Return the JSON value in `content`. Raise NetcleanError if it is invalid or exceeds a size limit."""
    limits.check_limit(len(content), limits.MAX_CONFIG_BYTES, "bytes of JSON")
    json_bytes = bytes(content)
    separator_count = sum(map(json_bytes.count, b",[{"))
    limits.check_limit(separator_count, limits.MAX_CONFIG_SEPARATORS, "commas and opening brackets")
    try:
        return json.loads(json_bytes.decode())
    except (ValueError, RecursionError) as error:
        raise CorruptFileError(f"invalid JSON ({error})") from None


def _get_first_setting(config: dict[str, object], keys: Collection[str]) -> str:
    """Return as text the value of the first of `keys` that is an integer or a string, or an empty string."""
    for key in keys:
        if isinstance(config.get(key), int | str):
            return str(config[key])
    return ""
