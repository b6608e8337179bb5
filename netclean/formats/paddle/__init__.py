"""The Paddle format: a ProgramDesc or a PIR program in JSON, and its params files."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import override

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.base import Format, Suffixes, TargetRuntime
from netclean.formats.common import protobuf
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, ModelSource
from netclean.ops.schema import OpSchema
from netclean.options import Target
from netclean.storage.content import Content
from netclean.storage.store import Store
from netclean.wire.probe import Probe
lazy from netclean.formats.fuser import Fuser
lazy from netclean.formats.paddle import checks, op_history, params, patcher, reader, release_table, sniffing, targets
lazy from netclean.formats.paddle.fusions.fuser import PaddleFuser
lazy from netclean.formats.paddle.model import PaddleModel


class _PaddleRuntime(TargetRuntime["PaddleModel"]):
    names = ("paddle", "paddlepaddle")

    @override
    def list_releases(self) -> Iterable[str]:
        return release_table.load_releases()

    @override
    def check_target(self, context: RuleContext[PaddleModel], target: Target) -> Iterable[Finding]:
        return targets.check_target(context, target)


class PaddleFormat(Format["PaddleModel"]):
    name = "paddle"
    display_name = "Paddle"
    suffixes = Suffixes(
        exclusive=(".pdmodel", "__model__"),
        occasional=(".json",),
        companion=(".pdiparams", "__params__"),
        never_opened=(".pdiparams.info",),  # a pickle
    )
    catalogs = ("paddle", "pir")
    target_runtimes = (_PaddleRuntime(),)
    supports_edits = True

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return sniffing.sniff_format(probe)

    @override
    def assume_file_type(self, probe: Probe) -> FileType:
        return sniffing.assume_file_type(probe)

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        return protobuf.describe_corruption(probe)

    @override
    def must_contain_model(self, path: Path, store: Store) -> bool:
        """Return whether `path` has a Paddle model name, or is NAME.json with NAME.pdiparams and no NAME.pdmodel."""
        if path.suffix.lower() != ".json":
            return super().must_contain_model(path, store)
        # If a ProgramDesc has the same stem, the params belong to it, and the JSON file may be unrelated.
        has_params = store.get_path_kind(path.with_suffix(".pdiparams")) == "file"
        return has_params and store.get_path_kind(path.with_suffix(".pdmodel")) is None

    @override
    def read_model(self, source: ModelSource) -> PaddleModel:
        return reader.read_model(source)

    @override
    def get_file_group(self, file_name: str) -> str | None:
        if file_name in ("__model__", "__params__", "model", "params"):
            return "__model__"
        stem, suffix = os.path.splitext(file_name)
        return stem if suffix in (".pdmodel", ".json", ".pdiparams") else None

    @override
    def map_companion_paths(self, model: PaddleModel, output_path: Path) -> dict[Path, Path]:
        return params.map_params_paths(model, output_path)

    @override
    def list_shadowing_paths(self, model: PaddleModel, output_path: Path) -> Iterable[Path]:
        """Yield the params files and the JSON program that Paddle would read with, or instead of, `output_path`."""
        source = model.source
        if any(graph.weights for graph in model.graphs):
            yield params.get_params_path(output_path)
            if output_path.name in ("__model__", "model") and not model.combined_params:
                yield output_path.with_name("params")
        # Paddle 3 prefers NAME.json to NAME.pdmodel. An export that has both may be copied one file at a time.
        has_both_programs = source.path.suffix == ".pdmodel" and source.path.with_suffix(".json") in source.files
        if output_path.suffix == ".pdmodel" and not has_both_programs:
            yield output_path.with_suffix(".json")

    @override
    def get_checks(self) -> Mapping[str, Check[PaddleModel]]:
        return checks.CHECKS

    @override
    def apply_edits(self, model: PaddleModel, edits: Sequence[Edit]) -> dict[Path, Content]:
        return patcher.apply_edits(model, edits)

    @override
    def describe_op_changes(self, schema: OpSchema) -> Iterator[tuple[str, str]]:
        """Yield a label and a description for each op version, signature revision and change of semantics."""
        yield from op_history.describe_checkpoints(schema)
        yield from super().describe_op_changes(schema)
        yield from op_history.describe_semantic_changes(schema)

    @override
    def get_op_versions(self, release: str) -> dict[str, int]:
        return op_history.get_op_versions(release)

    @override
    def create_fuser(self, context: RuleContext[PaddleModel]) -> Fuser:
        return PaddleFuser(context)
