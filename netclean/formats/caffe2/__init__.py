"""Caffe2: a binary or text NetDef, or the nets of a PlanDef or MetaNetDef, optionally in a MiniDB."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import override

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.base import Format, Suffixes
from netclean.formats.caffe2 import init_nets
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, ModelSource
from netclean.storage.content import Content
from netclean.storage.store import LOCAL_STORE, Store
from netclean.wire.probe import Probe
lazy from netclean.formats.caffe2 import checks, external_io_cleanup, patcher, reader, sniffing
lazy from netclean.formats.caffe2.model import Caffe2Model


class Caffe2Format(Format["Caffe2Model"]):
    name = "caffe2"
    display_name = "Caffe2"
    suffixes = Suffixes(shared=(".pb", ".pbtxt", ".minidb"), occasional=(".model", ".mdl", ".prototxt"))
    catalogs = ("caffe2",)
    supports_edits = True

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return sniffing.sniff_format(probe)

    @override
    def assume_file_type(self, probe: Probe) -> FileType:
        return FileType("caffe2", "NetDef", is_text=bool(probe.text_fields))

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        return sniffing.describe_corruption(probe)

    @override
    def must_contain_model(self, path: Path, store: Store) -> bool:
        """Return whether `path` has a conventional net name, or is named as the predict net of an existing init net."""
        return init_nets.has_net_name(path) or init_nets.is_paired_predict_net(store, path)

    @override
    def is_empty_model(self, probe: Probe) -> bool:
        """Return whether the content is an init net without ops, which has at most a name."""
        return sniffing.sniff_init_net(probe) is not None

    @override
    def read_model(self, source: ModelSource) -> Caffe2Model:
        return reader.read_model(source)

    @override
    def get_file_group(self, file_name: str) -> str | None:
        return init_nets.get_file_group(file_name)

    @override
    def is_companion_name(self, file_name: str) -> bool:
        return init_nets.is_init_net_name(file_name)

    @override
    def map_companion_paths(self, model: Caffe2Model, output_path: Path) -> dict[Path, Path]:
        """Map the init net to its path for a copy at `output_path`, or return {} if it needs no copy."""
        return init_nets.map_init_net_path(model, output_path)

    @override
    def list_shadowing_paths(self, model: Caffe2Model, output_path: Path) -> Iterable[Path]:
        """Return the existing init net of `output_path`, unless `model` is self-contained or is not a NetDef."""
        is_self_contained = not model.companions and any(graph.weights for graph in model.graphs)
        if is_self_contained or model.source.file_type.variant != "NetDef":
            return ()
        init_path = init_nets.find_init_net(LOCAL_STORE, output_path)
        return [init_path] if init_path else []

    @override
    def get_checks(self) -> Mapping[str, Check[Caffe2Model]]:
        return checks.CHECKS

    @override
    def apply_edits(self, model: Caffe2Model, edits: Sequence[Edit]) -> dict[Path, Content]:
        return patcher.apply_edits(model, edits)

    @override
    def run_native_cleanup(self, context: RuleContext[Caffe2Model]) -> Iterable[Finding]:
        """Return the findings of Caffe2's input and output cleanup. Raise NetcleanError unless the file is a NetDef."""
        if context.model.source.file_type.variant != "NetDef":
            return super().run_native_cleanup(context)
        return external_io_cleanup.report_cleanup_findings(context)
