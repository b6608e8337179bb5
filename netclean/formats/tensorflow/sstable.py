"""Parses a checkpoint's index, which is a LevelDB sorted string table, and computes its CRC-32C checksums."""

import struct
from collections.abc import Iterator

lazy import google_crc32c

from netclean.errors import CorruptFileError
from netclean.storage.content import Content
from netclean.util import limits
from netclean.wire.binary import read_varint

MAGIC = bytes.fromhex("57fb808b247547db")
FOOTER_BYTES = 48
_BLOCK_TRAILER = struct.Struct("<BI")  # the compression type and the checksum that follow each block
_RESTART_POINT_BYTES = 4
_CRC_MASK_DELTA = 0xA282EAD8
_UINT32_MASK = 0xFFFFFFFF


def compute_checksum(data: bytes) -> int:
    """Return the masked CRC-32C of `data`."""
    return mask_crc(extend_crc(0, data))


def extend_crc(crc: int, data: bytes) -> int:
    """Return the running CRC-32C `crc`, updated with `data`."""
    return int(google_crc32c.extend(crc, data))


def mask_crc(crc: int) -> int:
    """Return `crc` rotated and offset, which is the representation that checkpoints store."""
    return ((crc >> 15 | crc << 17) + _CRC_MASK_DELTA) & _UINT32_MASK


def iter_entries(content: Content) -> Iterator[tuple[bytes, bytes]]:
    """Yield the key and value of each entry in a table. Raise CorruptFileError if the table is invalid."""
    limits.check_limit(len(content), limits.MAX_CHECKPOINT_INDEX_BYTES, "bytes in a checkpoint index")
    footer = content.read_range(max(len(content) - FOOTER_BYTES, 0), len(content))
    if len(footer) < FOOTER_BYTES or not footer.endswith(MAGIC):
        raise CorruptFileError("the checkpoint index has no footer, and may be truncated")
    _, _, next_handle_offset = _read_block_handle(footer, 0)  # the metaindex block, which is unused
    index_start_offset, index_end_offset, _ = _read_block_handle(footer, next_handle_offset)
    previous_end_offset = 0
    total_key_bytes = 0
    for _, handle in _iter_block_entries(content, index_start_offset, index_end_offset):
        start_offset, end_offset, _ = _read_block_handle(handle, 0)
        if start_offset < previous_end_offset:
            raise CorruptFileError(f"the block at byte {start_offset:,} overlaps the previous block")
        previous_end_offset = end_offset
        for key, value in _iter_block_entries(content, start_offset, end_offset):
            total_key_bytes += len(key)
            limits.check_limit(total_key_bytes, limits.MAX_GRAPH_BYTES, "bytes of keys")
            yield key, value


def _read_block_handle(data: bytes, offset: int) -> tuple[int, int, int]:
    """Parse the handle at `offset`. Return the block's start and end offsets, and the offset after the handle."""
    start_offset, offset = read_varint(data, offset)
    byte_count, offset = read_varint(data, offset)
    return start_offset, start_offset + byte_count, offset


def _iter_block_entries(content: Content, start_offset: int, end_offset: int) -> Iterator[tuple[bytes, bytes]]:
    """Yield the key and value of each entry in the block between `start_offset` and `end_offset`.

    Raise CorruptFileError if the block is truncated, compressed or malformed, or fails its checksum.
    """
    if end_offset + _BLOCK_TRAILER.size > len(content):
        raise CorruptFileError(f"the block at byte {start_offset:,} extends past the end of the file")
    trailer = content.read_range(end_offset, end_offset + _BLOCK_TRAILER.size)
    compression, expected_checksum = _BLOCK_TRAILER.unpack(trailer)
    if compute_checksum(content.read_range(start_offset, end_offset + 1)) != expected_checksum:
        raise CorruptFileError(f"checksum mismatch in the block at byte {start_offset:,}")
    if compression:
        raise CorruptFileError(f"the block at byte {start_offset:,} is compressed; expected no compression")
    block = content.read_range(start_offset, end_offset)
    restart_count = int.from_bytes(block[-_RESTART_POINT_BYTES:], "little")
    entries_end_offset = len(block) - _RESTART_POINT_BYTES * (restart_count + 1)
    key = b""
    offset = 0
    while offset < entries_end_offset:
        prefix_length, offset = read_varint(block, offset)
        suffix_length, offset = read_varint(block, offset)
        value_length, offset = read_varint(block, offset)
        value_offset = offset + suffix_length
        if prefix_length > len(key) or value_offset + value_length > entries_end_offset:
            raise CorruptFileError(f"invalid entry in the block at byte {start_offset:,}")
        limits.check_limit(prefix_length + suffix_length, limits.MAX_KEY_BYTES, "bytes in a key")
        key = key[:prefix_length] + block[offset:value_offset]
        offset = value_offset + value_length
        yield key, block[value_offset:offset]
