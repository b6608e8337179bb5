"""Write new contents to a temporary file, and verify them."""

import os
import stat
import sys
from contextlib import suppress
from io import BufferedWriter, FileIO
from pathlib import Path

from netclean.errors import NetcleanError
from netclean.storage.content import CHUNK_BYTES, Content, FileOverlay, FileSpan
from netclean.storage.os_compat import DEFAULT_FILE_MODE, sync_file
from netclean.storage.store import LocalStore

SUFFIX = ".netclean-new"
_SAMPLE_BYTES = 2**16
_KERNEL_COPY_BYTES = 2**25


def stage_file(content: Content, temporary_path: Path, target: Path, mode: int | None) -> None:
    """Write `content` to `temporary_path` with the owner of `target`, and with its mode if `mode` is None.

    Raise NetcleanError if the data that is read back differs.
    """
    target_stat = target.stat() if target.exists() else None
    if mode is None and target_stat:
        mode = stat.S_IMODE(target_stat.st_mode)
    if mode is not None and sys.platform == "win32":
        mode |= stat.S_IWRITE  # Windows can't delete a read-only file
    creation_mode = DEFAULT_FILE_MODE if mode is None else mode | stat.S_IRUSR
    with open(temporary_path, "xb", opener=lambda path, flags: os.open(path, flags, creation_mode)) as output:
        for piece in content.pieces:
            if isinstance(piece, FileSpan) and len(piece) > _SAMPLE_BYTES:
                _copy_span(piece, output)
            else:
                output.write(bytes(piece))
        output.flush()
        # A rootless container or a network share may reject either call. The umask then limits the mode.
        if target_stat and sys.platform != "win32":
            with suppress(OSError):
                os.fchown(output.fileno(), target_stat.st_uid, target_stat.st_gid)
        if mode is not None:
            with suppress(OSError):
                temporary_path.chmod(mode)
        sync_file(output.fileno())
    _verify_file(content, temporary_path)


def _copy_span(span: FileSpan, output: BufferedWriter) -> None:
    """Append the bytes of `span` to `output`, with an in-kernel copy where possible."""
    output.flush()
    offset = span.start_offset
    # A Python that was built for an old libc has no copy_file_range.
    if sys.platform == "linux" and hasattr(os, "copy_file_range") and isinstance(span.file.store, LocalStore):
        with FileIO(span.file.path) as source, suppress(OSError):
            while offset < span.end_offset:
                requested_bytes = min(span.end_offset - offset, _KERNEL_COPY_BYTES)
                copied_bytes = os.copy_file_range(source.fileno(), output.fileno(), requested_bytes, offset)
                if not copied_bytes:
                    break
                offset += copied_bytes
                # Start writeback of this range while the next one is copied.
                os.posix_fadvise(output.fileno(), output.tell() - copied_bytes, copied_bytes, os.POSIX_FADV_DONTNEED)
    for start_offset in range(offset, span.end_offset, CHUNK_BYTES):
        output.write(span.file.read_range(start_offset, min(start_offset + CHUNK_BYTES, span.end_offset)))


def _verify_file(content: Content, path: Path) -> None:
    """Raise NetcleanError if the file at `path` differs from `content`.

    Of each large span that was copied unchanged, only both ends are compared.
    """
    ranges = []
    start_offset = 0
    offset = 0
    for piece in content.pieces:
        if isinstance(piece, FileSpan) and len(piece) > 2 * _SAMPLE_BYTES:
            ranges.append((start_offset, offset + _SAMPLE_BYTES))
            start_offset = offset + len(piece) - _SAMPLE_BYTES
        offset += len(piece)
    ranges.append((start_offset, offset))
    actual = FileOverlay()[path]
    if len(actual) != len(content) or any(
        actual.slice_range(*bounds) != content.slice_range(*bounds) for bounds in ranges
    ):
        raise NetcleanError("verification of the written data failed; no file was changed")
