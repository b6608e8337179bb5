"""Windows API calls that the standard library does not provide."""

import ctypes
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.wintypes import HANDLE, WIN32_FIND_DATAW
from pathlib import Path

_WAIT_TIMEOUT = 0x102
_POLL_INTERVAL_MS = 100  # Ctrl-C is handled between polls
_FILE_BASIC_INFO = 0
_UNIX_EPOCH_TICKS = 116_444_736_000_000_000  # since 1601
_NANOSECONDS_PER_TICK = 100


class _BasicInfo(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int64) for name in ("created", "accessed", "written", "changed")),
        ("attributes", ctypes.c_uint32),
    )


if sys.platform == "win32":
    import msvcrt

    _KERNEL = ctypes.WinDLL("kernel32")
    _KERNEL.CreateMutexW.restype = _KERNEL.FindFirstFileW.restype = HANDLE

    @contextmanager
    def lock_path(path: Path) -> Iterator[None]:
        """Hold a named mutex for `path`, which ends with the process. If it can't be created, lock nothing."""
        digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()
        handle = HANDLE(_KERNEL.CreateMutexW(None, False, f"Global\\netclean-{digest}"))
        try:
            while _KERNEL.WaitForSingleObject(handle, _POLL_INTERVAL_MS) == _WAIT_TIMEOUT:
                pass
            yield
        finally:
            _KERNEL.ReleaseMutex(handle)
            _KERNEL.CloseHandle(handle)

    def get_change_time_ns(path: Path) -> int:
        """Return the equivalent of POSIX `st_ctime_ns`, or a negative time if the file system records none."""
        info = _BasicInfo()
        with open(path, "rb") as file:
            handle = HANDLE(msvcrt.get_osfhandle(file.fileno()))
            _KERNEL.GetFileInformationByHandleEx(handle, _FILE_BASIC_INFO, ctypes.byref(info), ctypes.sizeof(info))
        return (int(info.changed) - _UNIX_EPOCH_TICKS) * _NANOSECONDS_PER_TICK

    def get_stored_name(path: Path) -> str:
        """Return the name in the file's directory entry, or an empty string if the file doesn't exist."""
        find_data = WIN32_FIND_DATAW()
        _KERNEL.FindClose(HANDLE(_KERNEL.FindFirstFileW(str(path), ctypes.byref(find_data))))
        return str(find_data.cFileName)
