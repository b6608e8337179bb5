"""Look up op schemas in the indexes that `make generate` builds from the YAML. Entries are parsed on first use."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from netclean.ops.schema import OpSchema, RawSchema, Version

INDEX_DIRECTORY = Path(__file__).parent / "data" / "index"


@cache
def _load_index(index_name: str) -> dict[bytes, bytes]:
    """Map each key of an index to its unparsed entry. The file has two lines per entry: the key, then JSON."""
    if not index_name:
        return {}
    lines = (INDEX_DIRECTORY / f"{index_name}.txt").read_bytes().splitlines()
    return dict(zip(lines[::2], lines[1::2], strict=True))


def load_raw_schema(index_name: str, key: str) -> RawSchema:
    """Return the parsed entry of `key`, such as an op type, in the index `index_name`. Raise KeyError if absent."""
    raw_schema: RawSchema = json.loads(_load_index(index_name)[key.encode()])
    return raw_schema


def has_index_entry(index_name: str, key: str) -> bool:
    return key.encode(errors="replace") in _load_index(index_name)


@cache
def _load_schema(catalog_name: str, op_type: str) -> OpSchema:
    return OpSchema(op_type, load_raw_schema(catalog_name, op_type))


class Catalog:
    """The schemas of the built-in catalog `name` (none if `name` is None), overridden by the user's `custom_ops`."""

    def __init__(self, name: str | None, custom_ops: Mapping[str, RawSchema]) -> None:
        self.name = name or ""
        self._custom_ops = custom_ops

    def find_schema(self, op_type: str, version: Version | None = None) -> OpSchema | None:
        """Return the schema of `op_type` at `version` (default: the latest), or None if the op is unknown."""
        if op_type in self._custom_ops:
            return self.find_custom_schema(op_type)
        if not has_index_entry(self.name, op_type):
            return None
        schema = _load_schema(self.name, op_type)
        return schema if version is None else schema.resolve_version(version)

    def find_custom_schema(self, op_type: str) -> OpSchema | None:
        """Return the user's schema of `op_type`, or None. A custom op has side effects by default."""
        if op_type not in self._custom_ops:
            return None
        return OpSchema(op_type, {"effects": True, **self._custom_ops[op_type]})

    def find_schemas_with_field(self, key: str) -> list[OpSchema]:
        """Return the built-in schemas that contain `key`, without parsing the others."""
        json_key = f'"{key}":'.encode()
        index = _load_index(self.name)
        return [_load_schema(self.name, op_type.decode()) for op_type, entry in index.items() if json_key in entry]

    def list_op_types(self) -> list[str]:
        return sorted({*map(bytes.decode, _load_index(self.name)), *self._custom_ops})
