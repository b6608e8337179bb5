"""The known releases of onnxruntime."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from netclean.ops.catalog import load_raw_schema


class OnnxRuntimeRelease(NamedTuple):
    max_ir_version: int
    opsets: Mapping[str, int]  # the newest supported opset of each domain


@cache
def load_releases() -> dict[str, OnnxRuntimeRelease]:
    """Return the version limits of each release, oldest first."""
    return {
        release: OnnxRuntimeRelease(max_ir_version=row["ir"], opsets=row["opsets"])
        for release, row in load_raw_schema("releases", "onnxruntime").items()
    }
