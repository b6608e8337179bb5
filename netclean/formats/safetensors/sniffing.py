"""Identifies a safetensors file, which has no magic number, by the JSON after its 8-byte length field."""

import re

from netclean.errors import CorruptFileError
from netclean.formats.safetensors import file_names
from netclean.ir.model import FileType
from netclean.wire.probe import Probe
lazy from netclean.formats.common.file_signatures import describe_file_signature
lazy from netclean.formats.safetensors.header import read_header

TENSOR_FILE_TYPE = FileType("safetensors")
INDEX_FILE_TYPE = FileType("safetensors", "index")
_HEADER_START_PATTERN = re.compile(rb'.{4}\0{4}\s*\{\s*["}]', re.DOTALL)


def sniff_format(probe: Probe) -> FileType | None:
    return TENSOR_FILE_TYPE if _HEADER_START_PATTERN.match(probe.head) else None


def match_file_name(file_name: str) -> FileType | None:
    """Return the type of an index or a shard by its name alone, as loaders do, so a corrupt index can be rebuilt."""
    if file_names.is_index(file_name):
        return INDEX_FILE_TYPE
    return TENSOR_FILE_TYPE if file_names.is_shard(file_name) else None


def describe_corruption(probe: Probe) -> str | None:
    """Return why the file is not valid safetensors, or None if its header is valid."""
    if file_description := describe_file_signature(probe.head):
        return f"the file {file_description}"
    try:
        read_header(probe.content)
    except CorruptFileError as error:
        return str(error)
    return None
