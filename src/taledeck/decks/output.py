"""Writes what a command makes: all of it or none, and never over someone's work unless told to."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from ..words import Message, UserError
from .problems import os_reason


class WriteError(UserError, OSError):
    """Names the user's own path, never a temporary file's."""

    def __init__(self, number: int | None, why: Message, file: Path) -> None:
        OSError.__init__(self, number, str(why), str(file))
        self.reason = Message("common.in-file", file=str(file), message=why)


def check_free(file: Path, *, force: bool = False) -> None:
    """Raises if the file may not be written. Slow commands call it before they start."""
    if file.is_dir():
        raise WriteError(errno.EISDIR, Message("deck.write.folder"), file)
    if file.exists() and not file.is_file():
        raise WriteError(errno.EINVAL, Message("deck.write.special-file"), file)
    if os.path.lexists(file) and not force:
        raise WriteError(errno.EEXIST, Message("deck.write.exists"), file)
    if blocker := next((folder for folder in file.parents if folder.is_file()), None):
        raise WriteError(errno.ENOTDIR, Message("deck.write.not-a-folder"), blocker)


def write_file(file: Path, data: bytes, *, force: bool = False) -> None:
    write_folder(file.parent, {file.name: data}, force=force)


def replace_file(file: Path, data: bytes, last_check: Callable[[], None]) -> None:
    """Replaces a file that is being edited. `last_check` runs just before, and may raise to stop it."""
    file = file.resolve()  # a link stays a link
    with ExitStack() as undo:
        temporary = _write_temporary(file, data, undo)
        last_check()
        temporary.replace(file)


def write_folder(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Writes files by their paths from `folder`. Whatever else is in it stays, even with `force`."""
    targets = {folder / path: data for path, data in files.items()}
    for file in targets:
        check_free(file, force=force)
    with ExitStack() as undo:
        written = {file: _write_temporary(file, data, undo) for file, data in targets.items()}
        for file, temporary in written.items():  # only now, when a full disk can no longer stop it half way
            if not os.path.lexists(file):
                undo.callback(_remove, file)
            temporary.replace(file)
        undo.pop_all()


def not_yet_in(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, less those that the folder already holds byte for byte."""

    def is_there(file: Path, data: bytes) -> bool:
        return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data

    return {path: data for path, data in files.items() if not is_there(folder / path, data)}


def _write_temporary(file: Path, data: bytes, undo: ExitStack) -> Path:
    temporary = file.with_name(f".taledeck-{secrets.token_hex(6)}")
    try:
        for folder in reversed(file.parents):
            if not folder.exists():
                folder.mkdir(exist_ok=True)
                undo.callback(_remove, folder)
        undo.callback(_remove, temporary)
        with temporary.open("xb") as stream:
            if file.is_file():
                with suppress(PermissionError):  # some disks keep no modes
                    shutil.copymode(file, temporary)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())  # or a power cut could leave an empty file in place of the old
    except OSError as error:
        raise WriteError(error.errno, Message("deck.write.failed", detail=os_reason(error)), file) from None
    return temporary


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
