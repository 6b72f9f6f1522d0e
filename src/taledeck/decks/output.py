"""Writes what a command makes: all of it or none, and never over someone's work unasked.

Every refusal is an `OSError` that names the user's own path, which the command line shows as it is.
"""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path


def check_free(file: Path, *, force: bool = False) -> None:
    """Raises if the file may not be written. Slow commands call it before they start."""
    if file.is_dir():
        raise OSError(errno.EISDIR, "this is a folder; give a file's name", str(file))
    if file.exists() and not file.is_file():
        raise OSError(errno.EINVAL, "this is not an ordinary file; give a file's name", str(file))
    if os.path.lexists(file) and not force:
        raise OSError(errno.EEXIST, "this is already there; choose another name, or add --force", str(file))
    if blocker := next((folder for folder in file.parents if folder.is_file()), None):
        raise OSError(errno.ENOTDIR, "this is a file, where a folder is needed", str(blocker))


def write_file(file: Path, data: bytes, *, force: bool = False) -> None:
    write_folder(file.parent, {file.name: data}, force=force)


def replace_file(file: Path, data: bytes, last_check: Callable[[], None]) -> None:
    """For a file that is being edited. `last_check` may raise, and is asked as late as can be."""
    file = file.resolve()  # a link stays a link
    with ExitStack() as undo:
        draft = _draft(file, data, undo)
        last_check()
        draft.replace(file)


def write_folder(folder: Path, files: Mapping[str, bytes], *, force: bool = False) -> None:
    """Writes files by their paths from `folder`. Whatever else is in it stays, even with `force`."""
    targets = {folder / path: data for path, data in files.items()}
    for file in targets:
        check_free(file, force=force)
    with ExitStack() as undo:
        drafts = {file: _draft(file, data, undo) for file, data in targets.items()}
        for file, draft in drafts.items():  # only now, when a full disk can no longer stop it half way
            if not os.path.lexists(file):
                undo.callback(_remove, file)
            draft.replace(file)
        undo.pop_all()


def not_yet_in(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, less those that the folder already holds byte for byte."""

    def is_there(file: Path, data: bytes) -> bool:
        return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data

    return {path: data for path, data in files.items() if not is_there(folder / path, data)}


def _draft(file: Path, data: bytes, undo: ExitStack) -> Path:
    draft = file.with_name(f".taledeck-{secrets.token_hex(6)}")
    try:
        for folder in reversed(file.parents):
            if not folder.exists():
                folder.mkdir(exist_ok=True)
                undo.callback(_remove, folder)
        undo.callback(_remove, draft)
        with draft.open("xb") as stream:
            if file.is_file():
                with suppress(PermissionError):  # some disks keep no modes
                    shutil.copymode(file, draft)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())  # or a power cut could leave an empty file in place of the old
    except OSError as error:
        raise OSError(error.errno, f"this cannot be written ({error.strerror})", str(file)) from None
    return draft


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
