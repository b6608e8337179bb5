"""Reads the index that maps each tensor to its shard."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from netclean.formats.common.companions import is_contained_path
from netclean.storage.content import Content
from netclean.util import limits
lazy from netclean.formats.common.file_signatures import describe_file_signature
lazy from netclean.formats.safetensors.json_batches import BatchParser

_WEIGHT_MAP_KEY = "weight_map"
_MAX_SHARD_PATH_LENGTH = 512
_NO_WEIGHT_MAP_ERROR = "has no weight_map that maps tensor names to file names"


class ShardIndex(NamedTuple):
    name: str
    weight_map: Mapping[str, str] = frozendict()  # the shard's path, without a leading "./", by tensor name
    document: Mapping[str, Any] = frozendict()
    error: str = ""  # why the index is unusable, as a predicate whose subject is the index

    @property
    def metadata(self) -> dict[str, Any] | None:
        """The index's "metadata" member, or None if it is missing or is not a JSON object."""
        metadata = self.document.get("metadata")
        return metadata if isinstance(metadata, dict) else None


def read_index(name: str, content: Content) -> ShardIndex:
    """Return the index in `content`, the file `name`. If it is malformed, the result's `error` states why.

    Raise NetcleanError if it exceeds a size limit.
    """
    limits.check_limit(len(content), limits.MAX_SAFETENSORS_HEADER_BYTES, "bytes of JSON")
    json_bytes = content.read_range(0, len(content))
    try:
        if len(json_bytes) > limits.MAX_UNBATCHED_JSON_BYTES:  # validate it in bounded memory first
            batches = BatchParser(json_bytes, _WEIGHT_MAP_KEY, _parse_json).iter_batches(keeps_long_strings=False)
            if error := _find_index_error(batches):
                return ShardIndex(name, error=error)
        document = _parse_json(json_bytes)
    except (ValueError, RecursionError) as parse_error:
        file_description = None if b"{" in json_bytes[:8] else describe_file_signature(json_bytes[:512])
        return ShardIndex(name, error=file_description or f"is not valid JSON ({parse_error})")
    if error := _find_index_error([document if isinstance(document, dict) else {}]):
        return ShardIndex(name, error=error)
    weight_map = {tensor_name: path.removeprefix("./") for tensor_name, path in document[_WEIGHT_MAP_KEY].items()}
    return ShardIndex(name, weight_map, document)


def _parse_json(json_bytes: bytes) -> Any:
    """Parse UTF-8 only; `json.loads` would detect other encodings in bytes."""
    return json.loads(json_bytes.decode())


def _is_valid_shard_path(path: str) -> bool:
    return len(path) <= _MAX_SHARD_PATH_LENGTH and is_contained_path(path) and path.isprintable()


def _find_index_error(batches: Iterable[dict[str, Any]]) -> str | None:
    """Return why the JSON members in `batches` are not a valid index, or None."""
    shard_paths: set[str] = set()
    metadata_byte_count = 0
    for batch in batches:
        weight_map = batch.get(_WEIGHT_MAP_KEY, {})
        if not isinstance(weight_map, dict) or not set(map(type, weight_map.values())) <= {str}:
            return _NO_WEIGHT_MAP_ERROR
        new_paths = set(weight_map.values()) - shard_paths
        shard_paths |= new_paths
        limits.check_limit(len(shard_paths), limits.MAX_SHARDS, "shards")
        if invalid_paths := [path for path in new_paths if not _is_valid_shard_path(path)]:
            return f'lists "{min(invalid_paths)}", which is not a file name inside the model directory'
        metadata_byte_count += len(json.dumps({key: value for key, value in batch.items() if key != _WEIGHT_MAP_KEY}))
        limits.check_limit(metadata_byte_count, limits.MAX_UNBATCHED_JSON_BYTES, "bytes outside weight_map")
    return None if shard_paths else _NO_WEIGHT_MAP_ERROR
