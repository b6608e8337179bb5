"""Builds a GGUF model from the headers of its shards."""

from functools import cached_property
from typing import NamedTuple

from netclean.formats.common.graphs import create_weights_graph
from netclean.formats.common.layer_consistency import describe_unknown_architecture
from netclean.formats.common.shards import Shard, create_weight, open_shard
from netclean.formats.gguf import file_names
from netclean.formats.gguf.architectures import GgufArchitecture
from netclean.formats.gguf.header import TOKENS_KEY, GgufHeader, read_header
from netclean.ir.graph import Weight
from netclean.ir.model import Model, ModelSource
from netclean.util import limits


class DuplicateTensor(NamedTuple):
    name: str
    first_file_name: str
    second_file_name: str


class GgufModel(Model):
    """A single GGUF file or a split model. `source_header` is the header of the file at `source.path`."""

    def __init__(self, source: ModelSource) -> None:
        super().__init__(source)
        self.graphs = [create_weights_graph(source.path)]
        source_shard = open_shard(self, source.path.name, read_header)
        assert source_shard.header
        self.source_header = source_shard.header
        self.shards: list[Shard[GgufHeader]] = [source_shard]
        self.duplicate_tensors: list[DuplicateTensor] = []
        self.weights: dict[str, Weight] = {}

    @property
    def shard_count(self) -> int:
        """The number of shards that the metadata declares."""
        return int(self.source_header.get_value("split.count", "u16") or 1)

    @property
    def is_fully_parsed(self) -> bool:
        """Whether the header of every shard was parsed. Otherwise, a tensor cannot be reported as missing."""
        has_all_shards = len(self.shards) == self.shard_count
        return has_all_shards and all(shard.header and shard.header.is_parsed for shard in self.shards)

    @property
    def primary_header(self) -> GgufHeader | None:
        """The header of the first shard, which is the only one with the model's metadata, or None if unavailable."""
        header = self.shards[0].header
        return header if header and header.is_parsed and not header.get_value("split.no", "u16") else None

    @cached_property
    def architecture(self) -> GgufArchitecture | None:
        """The architecture that the first shard declares, or None if that shard's header is unavailable."""
        return GgufArchitecture(self.primary_header, self.weights) if self.primary_header else None


def read_model(source: ModelSource) -> GgufModel:
    """Read the header of the file at `source.path` and, for a split model, the headers of the other shards."""
    model = GgufModel(source)
    if source.options.read_companions:
        _open_sibling_shards(model)
    _add_weights(model)
    _add_properties(model)
    return model


def _open_sibling_shards(model: GgufModel) -> None:
    """Set `model.shards` to all shards in order, if the source's file name is consistent with its shard count."""
    source_name = model.source.path.name
    shard_count = model.shard_count
    match = file_names.SHARD_NAME_PATTERN.fullmatch(source_name)
    if match is None:
        return
    stem, number_in_name, count_in_name = match.group(1, 2, 3)
    if int(count_in_name) != shard_count or not 1 <= int(number_in_name) <= shard_count:
        return
    names = [file_names.format_shard_name(stem, index, shard_count) for index in range(shard_count)]
    model.shards = [model.shards[0] if name == source_name else open_shard(model, name, read_header) for name in names]


def _add_weights(model: GgufModel) -> None:
    """Create a weight for the first tensor of each name, and record the other tensors as duplicates."""
    graph = model.graphs[0]
    shard_names_by_tensor: dict[str, str] = {}
    for shard in model.shards:
        if shard.header is None:
            continue
        content = None if shard.header.is_big_endian else shard.content
        for entry in shard.header.entries:
            if entry.name in shard_names_by_tensor:
                model.duplicate_tensors.append(
                    DuplicateTensor(entry.name, shard_names_by_tensor[entry.name], shard.name)
                )
            else:
                shard_names_by_tensor[entry.name] = shard.name
                model.weights[entry.name] = create_weight(graph, entry, content)
        limits.check_limit(len(shard_names_by_tensor), limits.MAX_GRAPH_ENTRIES, "tensors")
    graph.weights = list(model.weights.values())


def _add_properties(model: GgufModel) -> None:
    """Set the model's metadata and display properties, and add a note if its architecture's tensors are unknown."""
    header = model.primary_header or model.source_header
    model.metadata = {key: str(value) for key, value in header.metadata.items()}
    architecture = model.architecture
    architecture_name = architecture.name if architecture else ""
    model.properties = {
        "architecture": architecture_name,
        "context length": model.metadata.get(f"{architecture_name}.context_length", ""),
        "tokens": str(header.metadata[TOKENS_KEY].length) if TOKENS_KEY in header.metadata else "",
        "version": str(header.version),
        "parts": str(model.shard_count) if model.shard_count > 1 else "",
    }
    if architecture and architecture.is_model and not architecture.layout:
        model.notes.append(describe_unknown_architecture(architecture_name))
