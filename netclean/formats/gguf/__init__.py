"""The GGUF format, as llama.cpp reads it: one file, or the shards of a split model."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import override

from netclean.context import Check
from netclean.formats.base import Format, Suffixes
from netclean.formats.common.file_signatures import describe_file_signature
from netclean.formats.gguf import file_names
from netclean.ir.model import FileType, ModelSource
from netclean.storage.store import Store
from netclean.wire.probe import Probe
lazy from netclean.formats.gguf import checks, reader
lazy from netclean.formats.gguf.reader import GgufModel


class GgufFormat(Format["GgufModel"]):
    name = "gguf"
    display_name = "GGUF"
    suffixes = Suffixes(exclusive=(".gguf",))

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return FileType("gguf") if probe.head.startswith(file_names.MAGIC) else None

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        """Return what an unrecognized file contains, or else that it lacks the GGUF magic number. Never return None."""
        description = describe_file_signature(probe.head) or 'does not start with "GGUF"'
        return f"the file {description}"

    @override
    def read_model(self, source: ModelSource) -> GgufModel:
        return reader.read_model(source)

    @override
    def find_primary_files(self, directory: Path, entry_names: Collection[str], store: Store) -> Mapping[str, str]:
        """Map each GGUF name in `entry_names` to its model's first existing shard, or to itself if it is no shard."""
        return file_names.find_primary_files(entry_names)

    @override
    def map_companion_paths(self, model: GgufModel, output_path: Path) -> dict[Path, Path]:
        """Map each other shard to its path next to `output_path`. Raise NetcleanError if that renames a split model."""
        return file_names.map_shard_paths(model, output_path)

    @override
    def get_checks(self) -> Mapping[str, Check[GgufModel]]:
        return checks.CHECKS
