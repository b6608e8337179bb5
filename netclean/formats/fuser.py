"""The interface through which `fuse` and `compat` use a format's fusion passes."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from netclean.storage.content import Content
lazy from netclean.passes import OpVersions


class FusionSite(NamedTuple):
    """The ops that match the pattern of a fusion pass."""

    name: str  # of the pass
    ops: tuple[str, ...]
    reason: str | None  # why the ops were not fused, or None if they were


class FusedModel(NamedTuple):
    sites: tuple[FusionSite, ...]
    contents: dict[Path, Content]  # of the output files
    weights_path: Path  # the value of --weights that loads the output


class Fuser(Protocol):
    def get_op_versions(self) -> OpVersions | None:
        """Return the op versions that the model was saved with, or None if they are unknown."""

    def list_matched_passes(self) -> list[str]:
        """Return the pass name of each pattern match in the model. A name repeats for each of its matches."""

    def fuse_model(self, output_path: Path, passes: Collection[str] | None) -> FusedModel:
        """Run `passes`, or all passes if None, and return the files of a model at `output_path`. Write nothing."""
