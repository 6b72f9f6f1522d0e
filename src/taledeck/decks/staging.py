"""Holds a file's new bytes on the disk until they may take its name, so that a kill leaves nothing behind.

On Linux they wait in a file with no name, which the system frees by itself. Elsewhere they wait under a
hidden name that holds the writer's process ID, by which a later command knows a leftover.
"""

import errno
import os
import re
import secrets
import signal
import stat
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from . import busy_files
from .sources import DECK_FILE

_TEMPORARY = re.compile(r"\.taledeck-(?:([0-9]{1,9})-)?[0-9a-f]{12}")
_OPEN_FILES = Path("/proc/self/fd")
_PIECE_BYTES = 2**20
_ABANDONED_AFTER = 600  # seconds, where the writer cannot be asked after
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def staged_file(
    file: Path, data: Iterable[bytes], undo: ExitStack, already_staged: int
) -> Iterator[Callable[[], Path]]:
    """Gives the function that names the bytes: as `file` if that is new, and else as one to replace it with.

    `undo` is told how to remove all that is new.
    """
    temporary = file.with_name(f".taledeck-{os.getpid()}-{secrets.token_hex(6)}")
    unnamed = _open_unnamed(file, already_staged)

    def name() -> Path:
        _make_folders(file, undo)
        path = temporary if os.path.lexists(file) else file
        if unnamed is None:
            busy_files.replace(temporary, path)
        elif not _link(unnamed, path):
            with open(unnamed, "rb", closefd=False) as stream:
                stream.seek(0)
                _fill(temporary, iter(lambda: stream.read(_PIECE_BYTES), b""), file)
            busy_files.replace(temporary, path)
        undo.callback(_remove, path)
        return path

    try:
        if unnamed is None:
            _make_folders(file, undo)
        _fill(temporary if unnamed is None else unnamed, data, file)
        yield name
    finally:
        _remove(temporary)
        if unnamed is not None:
            os.close(unnamed)


def _fill(target: Path | int, data: Iterable[bytes], replaced: Path) -> None:
    with open(target, "xb", closefd=isinstance(target, Path)) as stream:
        if replaced.is_file():
            with suppress(PermissionError):  # some disks keep no modes
                os.chmod(target, stat.S_IMODE(replaced.stat().st_mode))  # noqa: PTH101 (it may have no path)
        stream.writelines(data)
        stream.flush()
        os.fsync(stream.fileno())  # or a power cut could leave an empty file in place of the old


def _link(unnamed: int, path: Path) -> bool:
    """False where the disk or a sandbox allows no links."""
    try:  # with a descriptor, Python makes the call that follows this link
        os.link(_OPEN_FILES / str(unnamed), path, src_dir_fd=unnamed)
    except OSError as error:
        if error.errno in (errno.EEXIST, errno.ENOSPC):
            raise
        return False
    return True


def _open_unnamed(file: Path, already_open: int) -> int | None:
    """None where the system or the disk has no such files, or too many would be open."""
    if hasattr(os, "O_TMPFILE") and _OPEN_FILES.is_dir() and already_open < os.sysconf("SC_OPEN_MAX") // 2:
        with suppress(OSError):
            return os.open(
                next(filter(Path.exists, file.absolute().parents)), os.O_TMPFILE | os.O_RDWR, 0o666
            )
    return None


def _make_folders(file: Path, undo: ExitStack) -> None:
    for folder in reversed(file.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            undo.callback(_remove, folder)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else busy_files.remove(path)


def remove_leftovers(folder: Path) -> None:
    """Removes the temporary files of killed commands from a folder, and from a deck's subfolders too."""
    with suppress(OSError):
        inside = folder.glob("*/.taledeck-*") if (folder / DECK_FILE).exists() else ()
        for file in [*folder.glob(".taledeck-*"), *inside]:
            with suppress(OSError):
                if (name := _TEMPORARY.fullmatch(file.name)) and _is_abandoned(file, name[1]):
                    file.unlink()


def _is_abandoned(file: Path, writer: str | None) -> bool:
    if writer and os.name == "posix":  # on Windows, any signal would end the process
        try:
            os.kill(int(writer), 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
        return False
    return time.time() - file.stat().st_mtime > _ABANDONED_AFTER


@contextmanager
def held_signals() -> Iterator[Callable[[], None]]:
    """Holds back the signals that would end the process until the block has cleaned up.

    Gives a function that raises if one has come. Signals with handlers of their own, such as a server's,
    are left alone.
    """
    caught: list[int] = []
    before = {}
    for number in _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else ():
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
            before[number] = signal.signal(number, lambda number, _: caught.append(number))

    def stop_if_signalled() -> None:
        if caught:
            raise KeyboardInterrupt

    try:
        yield stop_if_signalled
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
