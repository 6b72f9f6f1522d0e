"""A lock on a deck's folder, against another Taledeck. The system frees it if its holder dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time
    from ctypes import wintypes

    from ..decks.busy_files import SECONDS_TO_WAIT, in_use

    _LOCK_FILE = ".taledeck-lock"
    _SECONDS_TO_QUEUE = 5 * SECONDS_TO_WAIT  # the holder may itself be waiting for several files
    _GENERIC_WRITE, _OPEN_ALWAYS, _HIDDEN, _DELETE_ON_CLOSE = 0x40000000, 4, 2, 0x4000000
    _DENIED, _SHARED = 5, 32

    _create_file = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
    _create_file.restype = ctypes.c_ssize_t
    _create_file.argtypes = (
        *(wintypes.LPCWSTR, wintypes.DWORD, wintypes.DWORD, wintypes.LPVOID),
        *(wintypes.DWORD, wintypes.DWORD, wintypes.HANDLE),
    )

    def _lock(folder: Path, held: ExitStack) -> None:
        """Windows cannot lock a folder, so this opens a file in it that nobody may share."""
        file, flags, began = folder / _LOCK_FILE, _HIDDEN | _DELETE_ON_CLOSE, time.monotonic()
        while (handle := _create_file(str(file), _GENERIC_WRITE, 0, None, _OPEN_ALWAYS, flags, None)) == -1:
            error, waited = ctypes.get_last_error(), time.monotonic() - began
            # It is denied for a moment while it is being deleted. Any other fault is the write's to tell.
            if error != _SHARED and (error != _DENIED or waited > SECONDS_TO_WAIT):
                return
            if waited > _SECONDS_TO_QUEUE:
                raise in_use(folder)
            time.sleep(0.01)
        held.callback(os.close, msvcrt.open_osfhandle(handle, os.O_NOINHERIT))

else:
    import fcntl
    from contextlib import suppress

    def _lock(folder: Path, held: ExitStack) -> None:
        with suppress(OSError):  # some network drives have no locks
            held.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            fcntl.flock(handle, fcntl.LOCK_EX)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        _lock(folder, held)
        yield
