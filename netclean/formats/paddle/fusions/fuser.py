"""Finds the fusion patterns in a program's main block, and rewrites those that the pass registry allows."""

from collections.abc import Collection
from pathlib import Path

from netclean.context import RuleContext
from netclean.errors import NetcleanError
from netclean.formats.fuser import FusedModel, FusionSite
from netclean.formats.paddle import params
from netclean.formats.paddle.fusions import conv_norm, fc_relu, shuffle
from netclean.formats.paddle.fusions.matching import PatternMatch, PirUseDefIndex, UseDefIndex
from netclean.formats.paddle.fusions.pir_rewriting import PirRewriter
from netclean.formats.paddle.fusions.rewriting import ProgramDescRewriter
from netclean.formats.paddle.model import PaddleModel
from netclean.formats.paddle.op_versions import determine_op_versions
from netclean.formats.paddle.sniffing import PIR
from netclean.passes import OpVersions, registry
from netclean.storage.content import Content


class PaddleFuser:
    """The `Fuser` implementation for ProgramDesc and PIR programs."""

    def __init__(self, context: RuleContext[PaddleModel]) -> None:
        self._context = context
        self._model = context.model
        self._is_pir = context.model.source.file_type == PIR

    def get_op_versions(self) -> OpVersions | None:
        return determine_op_versions(self._model)

    def list_matched_passes(self) -> list[str]:
        """Return the pass name of each match, so a name is repeated if its pattern occurs several times."""
        return [match.pass_name for match in self._find_matches()]

    def fuse_model(self, output_path: Path, passes: Collection[str] | None) -> FusedModel:
        """Apply `passes`, or all passes if None, and return the files of the new model without writing them.

        Raise NetcleanError if the params are unavailable, or if the suffix of `output_path` does not match the
        program's format.
        """
        model = self._model
        if model.graphs[0].weights and not model.param_records:
            raise NetcleanError("the params file is missing or unreadable; specify it with --weights PATH")
        if self._is_pir != (output_path.suffix == ".json"):
            raise NetcleanError(
                "--output must end in .json if and only if the program is PIR, as Paddle selects the parser by suffix"
            )
        rewriter = PirRewriter(model) if self._is_pir else ProgramDescRewriter(model)
        versions = self.get_op_versions()
        sites = []
        for match in self._find_matches():
            if passes is not None and match.pass_name not in passes:
                continue
            skip_reason = _find_version_conflict(match, versions) or match.skip_reason
            if not skip_reason:
                skip_reason = match.rewrite(rewriter)
            sites.append(FusionSite(match.pass_name, tuple(op.identifier for op in match.ops), skip_reason))
        program, records = rewriter.build_output()
        contents = {output_path: program}
        if model.combined_params is None and output_path.name == "__model__":
            # Paddle loads a model directory with one file per weight.
            weights_path = output_path.parent
            contents |= {weights_path / name: record for name, record in records.items()}
        else:
            weights_path = params.get_params_path(output_path)
            contents[weights_path] = Content([*record.pieces for record in records.values()])
        return FusedModel(tuple(sites), contents, weights_path)

    def _find_matches(self) -> list[PatternMatch]:
        use_def = PirUseDefIndex(self._context) if self._is_pir else UseDefIndex(self._context)
        return [*matcher.find_matches(use_def) for matcher in (conv_norm, fc_relu, shuffle)]


def _find_version_conflict(match: PatternMatch, versions: OpVersions | None) -> str | None:
    """Return why the registry does not allow the pass of `match` for the op `versions`, or None.

    The version constraints on conv2d also apply to depthwise_conv2d.
    """
    if versions and match.ops[0].descriptor.type == "depthwise_conv2d":
        versions = {**versions, "conv2d": versions.get("depthwise_conv2d", 0)}
    compatibility = registry.verdict(match.pass_name, versions)
    return None if compatibility.compatible else compatibility.reason
