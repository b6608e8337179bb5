"""A safetensors model: its weights, shards, index and configuration."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from netclean.formats.common.graphs import create_weights_graph
from netclean.formats.common.shards import Shard, TensorEntry
from netclean.formats.safetensors import file_names, name_prefixes
from netclean.formats.safetensors.architectures import Architecture
from netclean.formats.safetensors.header import SafetensorsHeader
from netclean.ir.graph import Weight
from netclean.ir.model import Model, ModelSource
lazy from netclean.formats.safetensors.index import ShardIndex

_NONSTANDARD_CONFIG_KEYS = ("quantization_config", "quantization", "compression_config", "auto_map")


class DuplicateTensor(NamedTuple):
    """A tensor that is stored in two shards. Loaders use the later one."""

    replaced_weight: Weight
    earlier_shard_name: str
    later_shard_name: str


class SafetensorsModel(Model):
    def __init__(self, source: ModelSource) -> None:
        super().__init__(source)
        self.graphs = [create_weights_graph(source.path)]
        self.file_group = file_names.get_file_group(source.path.name) or ""
        self.shards: list[Shard[SafetensorsHeader]] = []  # a single-file model has one
        self.index: ShardIndex | None = None  # set for every sharded model, with an error if the file is missing
        self.conflicting_file: Shard[SafetensorsHeader] | None = None  # a single file in the group of the shards
        self.stale_shard_names: list[str] = []  # in the file group, but not in the series that was read
        # Implied by the shard numbers, but neither in the index nor in the directory.
        self.unlisted_missing_shards: list[Shard[SafetensorsHeader]] = []
        self.config: dict[str, Any] = {}
        self.duplicate_tensors: list[DuplicateTensor] = []
        self.unprefixed_names: dict[str, str] = {}  # by stored name, for each weight that has a wrapper's prefix
        self.architecture: Architecture | None = None

    @cached_property
    def weights(self) -> dict[str, Weight]:
        """The weights by the names that a loader expects, which have no wrapper's prefix."""
        return {self.unprefixed_names.get(weight.name, weight.name): weight for weight in self.graphs[0].weights}

    @property
    def has_all_headers(self) -> bool:
        """Whether every shard was read. Otherwise an apparently missing tensor may be in an unread shard."""
        return bool(self.shards) and all(shard.header for shard in self.shards)

    @property
    def has_stale_index(self) -> bool:
        """Whether the index lists only files that no longer exist, and other shards were read instead."""
        indexed_files = set(self.index.weight_map.values()) if self.index else set()
        return bool(indexed_files) and indexed_files.isdisjoint(shard.name for shard in self.shards)

    @cached_property
    def missing_tensor_names(self) -> list[str]:
        """The tensors that the index lists and no shard contains, with or without a wrapper's prefix."""
        indexed_names = list(self.index.weight_map) if self.index else []
        unprefixed_names = name_prefixes.map_unprefixed_names(indexed_names, "")
        stored_names = {*self.weights, *self.unprefixed_names}
        return [
            name
            for name in indexed_names
            if name not in stored_names and unprefixed_names.get(name) not in stored_names
        ]

    @property
    def tensor_byte_count(self) -> int:
        """The total length of the tensor data that the headers of the readable shards declare."""
        return sum(entry.end_offset - entry.start_offset for _, entry in self.iter_entries())

    @property
    def is_nonstandard(self) -> bool:
        """Whether a quantizer, another framework or custom code may store modules differently from transformers."""
        return self.metadata.get("metadata format") == "mlx" or any(map(self.config.get, _NONSTANDARD_CONFIG_KEYS))

    def iter_entries(self) -> Iterator[tuple[Shard[SafetensorsHeader], TensorEntry]]:
        """Yield each tensor in the readable shards, with its shard."""
        for shard in self.shards:
            if shard.header:
                for entry in shard.header.entries:
                    yield shard, entry
