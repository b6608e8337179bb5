"""The known releases of TensorFlow."""

from functools import cache
from typing import NamedTuple

from netclean.ops.catalog import load_raw_schema


class TensorFlowRelease(NamedTuple):
    graph_version: int  # the version of the GraphDefs that it writes
    ignores_unknown_attributes: bool


@cache
def load_releases() -> dict[str, TensorFlowRelease]:
    """Return the properties of each release, oldest first."""
    return {
        release: TensorFlowRelease(graph_version=row["version"], ignores_unknown_attributes=row["lenient"])
        for release, row in load_raw_schema("releases", "tensorflow").items()
    }
