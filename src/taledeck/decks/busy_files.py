"""Renames and removes files that another program may have open, which Windows refuses to do.

A virus scanner, an indexer or an editor lets go within moments. After that, the error names the file.
"""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

SECONDS_TO_WAIT = 2

_PAUSE_SECONDS = 0.05
_DENIED, _SHARED, _LOCKED = 5, 32, 33  # Windows's own numbers. A target that is open gives the first.


def replace(source: Path, target: Path, before_retry: Callable[[], None] = lambda: None) -> None:
    _patiently(lambda: source.replace(target), target, before_retry)


def rename(source: Path, target: Path) -> None:
    """A file or a folder, to a name that is free."""
    _patiently(lambda: source.rename(target), source)


def remove(file: Path) -> None:
    _patiently(lambda: file.unlink(missing_ok=True), file)


def wait_until_free(file: Path) -> None:
    """For a change to several files, which should not begin unless it can end."""
    if file.exists():
        rename(file, file)


def is_busy(error: OSError) -> bool:
    return getattr(error, "winerror", None) in (_DENIED, _SHARED, _LOCKED)


def in_use(file: Path) -> OSError:
    """`os_reason` words it."""
    return OSError(errno.ETXTBSY, os.strerror(errno.EBUSY), str(file))


def _patiently(
    change: Callable[[], object], path: Path, before_retry: Callable[[], None] = lambda: None
) -> None:
    deadline = time.monotonic() + SECONDS_TO_WAIT
    while True:
        try:
            change()
            return
        except OSError as error:
            if not is_busy(error) or (path.is_file() and not os.access(path, os.W_OK)):
                raise
            if time.monotonic() >= deadline:
                raise in_use(_open_one(path)) from error
        time.sleep(_PAUSE_SECONDS)
        before_retry()


def _open_one(path: Path) -> Path:
    """The file that holds a folder in place, or else the path itself."""
    with suppress(OSError):
        for file in filter(Path.is_file, path.rglob("*")):
            try:
                file.rename(file)
            except OSError:
                return file
    return path
