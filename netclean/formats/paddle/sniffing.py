"""Detects a ProgramDesc or a PIR program from the first bytes of a file."""

import re

from netclean.ir.model import FileType
from netclean.wire.probe import Probe

PIR = FileType("paddle", "PIR", is_text=True)
PROGRAM_DESC = FileType("paddle", "ProgramDesc")

_PIR_PREFIX_PATTERN = re.compile(
    rb'(?:\xef\xbb\xbf)?\s*\{\s*(?:"base_code"\s*:\s*\{[^{}]*"magic"\s*:\s*"pir"|"program"\s*:\s*\{\s*"regions"\s*:)'
)
# The first block's `idx` and `parent_idx` fields, after a text-mode copy replaced each invalid UTF-8 byte.
_REENCODED_PREFIX_PATTERN = re.compile(rb"\r?\n.{1,12}?\x08[\0 ]\x10(?:\xef\xbf\xbd|\xc3\xbf|\?){9}\x01", re.DOTALL)
# The same fields, after a text-mode copy replaced LF with CRLF.
_CRLF_PREFIX_PATTERN = re.compile(rb"\r\n.{1,5}?\x08\0\x10\xff{9}\x01", re.DOTALL)

# Protobuf field numbers.
_PROGRAM_BLOCKS_FIELD = 1
_BLOCK_INDEX_FIELD = 1
_BLOCK_PARENT_INDEX_FIELD = 2
_BLOCK_VARS_FIELD = 3
_BLOCK_OPS_FIELD = 4
_VAR_NAME_FIELD = 1
_OP_TYPE_FIELD = 3

_ROOT_PARENT_INDEX_BYTES = b"\x10" + b"\xff" * 9  # the start of `parent_idx` = -1


def sniff_format(probe: Probe) -> FileType | None:
    """Return the type of the Paddle program in the probed file, or None if the file is not one."""
    if _PIR_PREFIX_PATTERN.match(probe.head):
        return PIR
    if {"blocks.idx", "blocks.parent_idx"} <= probe.text_fields:
        return PROGRAM_DESC._replace(is_text=True)
    block = probe.binary_fields.summarize_submessage(_PROGRAM_BLOCKS_FIELD)
    has_block_indices = block.has_varint(_BLOCK_INDEX_FIELD) and block.has_varint(_BLOCK_PARENT_INDEX_FIELD)
    has_block_content = (
        block.summarize_submessage(_BLOCK_VARS_FIELD).has_name(_VAR_NAME_FIELD)
        or block.summarize_submessage(_BLOCK_OPS_FIELD).has_name(_OP_TYPE_FIELD)
        or _ROOT_PARENT_INDEX_BYTES in probe.head[:20]
    )
    return PROGRAM_DESC if (has_block_indices and has_block_content) or has_text_mode_corruption(probe.head) else None


def has_text_mode_corruption(head: bytes) -> bool:
    """Return whether `head` is the start of a binary ProgramDesc that a text-mode copy corrupted."""
    return bool(_REENCODED_PREFIX_PATTERN.match(head) or _CRLF_PREFIX_PATTERN.match(head))


def assume_file_type(probe: Probe) -> FileType:
    """Return the type to parse an unrecognized file as: PIR if it starts with a JSON object, else ProgramDesc."""
    return PIR if probe.head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{") else PROGRAM_DESC
