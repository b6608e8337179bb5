"""The file names of a split GGUF model, which determine the files in a directory that form one model."""

import re
from collections.abc import Collection
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.formats.common.companions import build_shard_pattern, map_companions_by_name
from netclean.ir.model import Model

MAGIC = b"GGUF"
SHARD_NAME_PATTERN = re.compile(rf"(.*)-{build_shard_pattern('5')}\.gguf")  # llama.cpp requires five digits


def format_shard_name(stem: str, shard_index: int, shard_count: int) -> str:
    """Return a shard's file name. `shard_index` is zero-based, but the number in the name is one-based."""
    return f"{stem}-{shard_index + 1:05}-of-{shard_count:05}.gguf"


def find_primary_files(entry_names: Collection[str]) -> dict[str, str]:
    """Map each GGUF file name to the name that represents its model: the first existing shard, or the name itself."""
    first_shard_names: dict[tuple[str, str], str] = {}  # by stem and shard count
    primary_names = {}
    for name in sorted(name for name in entry_names if name.endswith(".gguf")):
        match = SHARD_NAME_PATTERN.fullmatch(name)
        primary_names[name] = first_shard_names.setdefault((match[1], match["count"]), name) if match else name
    return primary_names


def map_shard_paths(model: Model, output_path: Path) -> dict[Path, Path]:
    """Map each other shard of `model` to its destination next to `output_path`.

    Raise NetcleanError if there are other shards and `output_path` changes the file name.
    """
    if model.companions and output_path.name != model.source.path.name:
        raise NetcleanError("--output must be a directory, because shards are located by file name")
    return map_companions_by_name(model, output_path)
