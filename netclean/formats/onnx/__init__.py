"""The ONNX format: a binary or text ModelProto, and its external data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import override

from netclean.context import Check, RuleContext
from netclean.diagnostics import Finding
from netclean.formats.base import Format, Suffixes, TargetRuntime
from netclean.formats.common import protobuf
from netclean.formats.onnx import sniffing
from netclean.ir.edits import Edit
from netclean.ir.model import FileType, ModelSource
from netclean.ops.versions import load_latest_opsets
from netclean.options import Target
from netclean.storage.content import Content
from netclean.wire.probe import Probe
lazy from netclean.formats.onnx import checks, patcher, reader
lazy from netclean.formats.onnx.model import OnnxModel
lazy from netclean.formats.onnx.targets import onnxruntime, opset, release_table


class _OnnxRuntime(TargetRuntime["OnnxModel"]):
    names = ("onnxruntime",)

    @override
    def list_releases(self) -> Iterable[str]:
        return release_table.load_releases()

    @override
    def check_target(self, context: RuleContext[OnnxModel], target: Target) -> Iterable[Finding]:
        return opset.check_target(context, target)

    @override
    def list_unchecked(self, context: RuleContext[OnnxModel]) -> Iterable[str]:
        return onnxruntime.list_unchecked(context)


class _OpsetTarget(TargetRuntime["OnnxModel"]):
    """The target `opset==N`, which limits the opset of the default domain and implies no runtime."""

    names = ("opset",)
    is_numbered = True

    @override
    def list_releases(self) -> Iterable[str]:
        """Return each known opset of the default domain as a decimal string, oldest first."""
        return map(str, range(1, load_latest_opsets()[""] + 1))

    @override
    def check_target(self, context: RuleContext[OnnxModel], target: Target) -> Iterable[Finding]:
        return opset.check_target(context, target)


class OnnxFormat(Format["OnnxModel"]):
    name = "onnx"
    display_name = "ONNX"
    suffixes = Suffixes(exclusive=(".onnx",), companion=(".data", "_data"))
    catalogs = ("onnx",)
    target_runtimes = (_OnnxRuntime(), _OpsetTarget())
    supports_edits = True

    @override
    def sniff_format(self, probe: Probe) -> FileType | None:
        return sniffing.sniff_format(probe)

    @override
    def assume_file_type(self, probe: Probe) -> FileType:
        return FileType("onnx", "ModelProto", is_text=bool(probe.text_fields))

    @override
    def describe_corruption(self, probe: Probe) -> str | None:
        return protobuf.describe_corruption(probe)

    @override
    def read_model(self, source: ModelSource) -> OnnxModel:
        return reader.read_model(source)

    @override
    def get_file_group(self, file_name: str) -> str | None:
        """Return `file_name` up to ".onnx" or a final ".data" or "_data", or None if it has none of them."""
        match = re.match(r"(.*?)(?:\.onnx|[._]data$)", file_name)
        return match[1] if match else None

    @override
    def get_checks(self) -> Mapping[str, Check[OnnxModel]]:
        return checks.CHECKS

    @override
    def apply_edits(self, model: OnnxModel, edits: Sequence[Edit]) -> dict[Path, Content]:
        return patcher.apply_edits(model, edits)
