"""The Caffe2-only keys of an op schema."""

from typing import NamedTuple

from netclean.ops.schema import OpSchema, RawSchema

type IndexPairs = set[tuple[int, ...]]  # (input index, output index)


class SchemaExtensions(NamedTuple):
    any_of: list[list[str]]  # groups of attribute and input names, of which at least one must be set completely
    allowed_in_place: IndexPairs | None  # None if any input and output may be the same blob
    required_in_place: IndexPairs
    fill_field: str  # the field of the "values" argument that a fill op reads


def get_extensions(schema: OpSchema) -> SchemaExtensions:
    """Return the parsed Caffe2-only keys of `schema`."""
    return schema.parse_extensions(_parse_extensions)


def _parse_extensions(raw_schema: RawSchema) -> SchemaExtensions:
    return SchemaExtensions(
        any_of=[group.split("+") for group in raw_schema.get("any_of", "").split()],
        allowed_in_place=_parse_index_pairs(raw_schema["in_place"]) if "in_place" in raw_schema else None,
        required_in_place=_parse_index_pairs(raw_schema.get("always_in_place", "")),
        fill_field=raw_schema.get("fills", ""),
    )


def _parse_index_pairs(text: str) -> IndexPairs:
    """Parse a list such as "0>0 3>1"."""
    return {tuple(map(int, pair.split(">"))) for pair in text.split()}
