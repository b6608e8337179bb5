"""safetensors: one file, or shards with their index, and the sibling config.json."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import override

from netclean.context import Check
from netclean.formats.base import Format, Suffixes
from netclean.formats.safetensors import file_names, sniffing
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, ModelSource
from netclean.storage.content import Content
from netclean.storage.store import Store
from netclean.wire.probe import Probe
lazy from netclean.formats.safetensors import checks, copying, patcher, reader
lazy from netclean.formats.safetensors.model import SafetensorsModel


class SafetensorsFormat(Format["SafetensorsModel"]):
    name = "safetensors"
    display_name = "safetensors"
    suffixes = Suffixes(exclusive=(file_names.SUFFIX, file_names.INDEX_SUFFIX))
    supports_edits = True
    directory_model_names = file_names.DEFAULT_MODEL_NAMES
    directory_member_names = (file_names.CONFIG_NAME,)

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return sniffing.sniff_format(probe)

    @override
    def match_file_name(self, file_name: str) -> FileType | None:
        return sniffing.match_file_name(file_name)

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        return sniffing.describe_corruption(probe)

    @override
    def read_model(self, source: ModelSource) -> SafetensorsModel:
        return reader.read_model(source)

    @override
    def find_primary_files(self, directory: Path, entry_names: Collection[str], store: Store) -> Mapping[str, str]:
        """Map each safetensors name in `entry_names` to its model's index, or else its first shard, or else itself."""
        return file_names.find_primary_files(directory, entry_names, store)

    @override
    def map_companion_paths(self, model: SafetensorsModel, output_path: Path) -> dict[Path, Path]:
        """Map each file that a copy at `output_path` includes to its new path, such as shards and tokenizer files."""
        return copying.map_companion_paths(model, output_path)

    @override
    def list_shadowing_paths(self, model: SafetensorsModel, output_path: Path) -> Iterable[Path]:
        return copying.list_shadowing_paths(model, output_path)

    @override
    def list_primary_candidates(self, path: Path) -> Iterable[Path]:
        """Return the index path and the existing files of the model at `path`, or () unless it is an index or shard."""
        group = file_names.get_file_group(path.name)
        if group is None or not (file_names.is_index(path.name) or file_names.is_shard(path.name)):
            return ()
        return [path.with_name(file_names.build_index_name(group)), *file_names.list_group_files(path)]

    @override
    def get_checks(self) -> Mapping[str, Check[SafetensorsModel]]:
        return checks.CHECKS

    @override
    def apply_edits(self, model: SafetensorsModel, edits: Sequence[Edit]) -> dict[Path, Content]:
        return patcher.apply_edits(model, edits)
