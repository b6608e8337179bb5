"""SIGINT at any line of a write leaves no temporary file."""

import gc
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from netclean.storage.atomic_write import write_files
from netclean.storage.content import Content, FileOverlay

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the trace function relies on POSIX signal delivery")


def write_with_interrupt(path, line_number):
    """Replace `path`, and raise SIGINT when the storage package has executed `line_number` lines.

    Return whether the write was interrupted.
    """
    line_counter = count(1)

    def trace_line(frame, event, argument):
        if "netclean/storage" not in frame.f_code.co_filename:
            return None
        if event == "line" and next(line_counter) == line_number:
            signal.raise_signal(signal.SIGINT)
        return trace_line

    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.settrace(trace_line)
    try:
        write_files({path: Content([b"new"])}, path, FileOverlay(), {})
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
        signal.signal(signal.SIGINT, previous_handler)
    return False


# A trace function can also raise just before a `with` block closes its file, which warns.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_write_files_interrupted_at_any_line_leaves_only_model():
    path = Path("model.pb")
    results = set()
    for line_number in count(1):
        path.write_bytes(b"old")
        if not write_with_interrupt(path, line_number):
            break
        assert os.listdir() == [path.name], line_number
        results.add(path.read_bytes())
    gc.collect()  # while the warning is ignored
    assert results == {b"old", b"new"}
