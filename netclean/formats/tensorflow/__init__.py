"""The TensorFlow format: a binary or text GraphDef, SavedModel or MetaGraphDef, or a checkpoint."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import override

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.base import Format, Suffixes, TargetRuntime
from netclean.formats.common import protobuf
from netclean.formats.tensorflow import file_names
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, ModelSource
from netclean.options import Target
from netclean.storage.content import Content
from netclean.storage.store import Store
from netclean.wire.probe import Probe
lazy from netclean.formats.tensorflow import checks, patcher, reader, release_table, sniffing, targets
lazy from netclean.formats.tensorflow.model import TensorFlowModel


class _TensorFlowRuntime(TargetRuntime["TensorFlowModel"]):
    names = ("tensorflow",)

    @override
    def list_releases(self) -> Iterable[str]:
        return release_table.load_releases()

    @override
    def check_target(self, context: RuleContext[TensorFlowModel], target: Target) -> Iterable[Finding]:
        return targets.check_target(context, target)

    @override
    def list_unchecked(self, context: RuleContext[TensorFlowModel]) -> Iterable[str]:
        return targets.list_unchecked(context)


class TensorFlowFormat(Format["TensorFlowModel"]):
    name = "tensorflow"
    display_name = "TensorFlow"
    suffixes = Suffixes(shared=(".pb", ".pbtxt"), occasional=(".index",), companion=(".data-00000-of-00001",))
    catalogs = ("tensorflow",)
    target_runtimes = (_TensorFlowRuntime(),)
    supports_edits = True
    directory_model_names = file_names.MODEL_FILE_NAMES
    directory_member_names = file_names.COMPANION_NAMES

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return sniffing.sniff_format(probe)

    @override
    def assume_file_type(self, probe: Probe) -> FileType:
        return FileType("tensorflow", "GraphDef", is_text=bool(probe.text_fields))

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        return protobuf.describe_corruption(probe)

    @override
    def must_contain_model(self, path: Path, store: Store) -> bool:
        """Return whether `path` has a SavedModel's file name, or is an ".index" file next to one of its data shards."""
        if path.suffix == ".index" and store.can_list:
            return path.stem in store.summarize_directory(path.parent, file_names.list_checkpoints)
        return super().must_contain_model(path, store)

    @override
    def read_model(self, source: ModelSource) -> TensorFlowModel:
        return reader.read_checkpoint(source) if source.file_type == sniffing.CHECKPOINT else reader.read_model(source)

    @override
    def get_file_group(self, file_name: str) -> str | None:
        return file_names.get_checkpoint_prefix(file_name)

    @override
    def is_companion_name(self, file_name: str) -> bool:
        return super().is_companion_name(file_name) or file_names.is_shard_name(file_name)

    @override
    def map_companion_paths(self, model: TensorFlowModel, output_path: Path) -> dict[Path, Path]:
        return file_names.map_companion_paths(model, output_path)

    @override
    def list_shadowing_paths(self, model: TensorFlowModel, output_path: Path) -> Iterable[Path]:
        """Return the sibling saved_model.pb if `output_path` is saved_model.pbtxt, and otherwise no paths."""
        model_names = file_names.MODEL_FILE_NAMES
        if output_path.name not in model_names:
            return ()
        preferred_names = model_names[: model_names.index(output_path.name)]
        return map(output_path.with_name, preferred_names)

    @override
    def get_checks(self) -> Mapping[str, Check[TensorFlowModel]]:
        return checks.CHECKS

    @override
    def apply_edits(self, model: TensorFlowModel, edits: Sequence[Edit]) -> dict[Path, Content]:
        return patcher.apply_edits(model, edits)
