"""Writes what a command makes: all of it or none, and never over someone's work unless told to."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..words import Message, UserError
from . import busy_files
from .file_names import alike_pairs, ignores_case, is_portable
from .problems import os_reason, quoted
from .staging import held_signals, remove_leftovers, staged_file

Content = bytes | Iterable[bytes]  # in pieces, if it may be too large for memory


class WriteError(UserError, OSError):
    """Names the user's own path, never a temporary file's."""

    def __init__(self, number: int | None, why: Message, file: Path) -> None:
        OSError.__init__(self, number, str(why), str(file))
        self.why = why
        self.reason = Message("common.in-file", file=str(file), message=why)


def check_free(file: Path, *, force: bool = False) -> None:
    """Raises if the file may not be written. Slow commands call it before they start."""
    for name in file.parts[bool(file.anchor) :] if os.name == "nt" else ():
        if name != os.pardir and not is_portable(name):
            raise WriteError(errno.EINVAL, Message("deck.write.reserved", name=quoted(name)), file)
    if file.is_dir():
        raise WriteError(errno.EISDIR, Message("deck.write.folder"), file)
    if file.exists() and not file.is_file():
        raise WriteError(errno.EINVAL, Message("deck.write.special-file"), file)
    if os.path.lexists(file) and not force:
        raise WriteError(errno.EEXIST, Message("deck.write.exists"), file)
    if blocker := next((folder for folder in file.parents if folder.is_file()), None):
        raise WriteError(errno.ENOTDIR, Message("deck.write.not-a-folder"), blocker)


def write_file(file: Path, data: Content, *, force: bool = False) -> None:
    write_folder(file.parent, {file.name: data}, force=force)


def replace_file(file: Path, data: bytes, last_check: Callable[[], None]) -> None:
    """Replaces a file that is being edited. `last_check` runs just before, and may raise to stop it."""
    replace_files({file: data}, last_check)


def replace_files(files: Mapping[Path, bytes], last_check: Callable[[], None]) -> None:
    """The same for several, which take their new bytes in this order once all are on the disk."""
    _write({file.resolve(): data for file, data in files.items()}, last_check)  # a link stays a link


def write_folder(folder: Path, files: Mapping[str, Content], *, force: bool = False) -> None:
    """Writes files by their paths from `folder`. Whatever else is in it stays, even with `force`."""
    _check_apart(folder, files)
    targets = {folder / path: data for path, data in files.items()}
    for file in targets:
        check_free(file, force=force)
    _write(targets, _no_check)


def not_yet_in(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, less those that the folder already holds byte for byte."""

    def is_there(file: Path, data: bytes) -> bool:
        return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data

    _check_apart(folder, files)  # or the one that is not there would replace the other
    return {path: data for path, data in files.items() if not is_there(folder / path, data)}


def _check_apart(folder: Path, files: Mapping[str, Content]) -> None:
    """Raises if this disk would take two different files for one."""
    for first, second in alike_pairs(files):
        with _blaming(folder):
            collide = files[first] != files[second] and ignores_case(folder)
        if collide:
            why = Message("deck.write.twins", first=quoted(first), second=quoted(second))
            raise WriteError(errno.EINVAL, why, folder)


def _write(files: Mapping[Path, Content], last_check: Callable[[], None]) -> None:
    for folder in {file.parent for file in files}:
        remove_leftovers(folder)
    with held_signals() as stop_if_signalled, ExitStack() as undo, ExitStack() as staged:
        namers = {}
        for number, (file, data) in enumerate(files.items()):
            with _blaming(file):
                pieces = _pieces(data, stop_if_signalled)
                namers[file] = staged.enter_context(staged_file(file, pieces, undo, number))
            stop_if_signalled()
        for file in files if len(files) > 1 else ():
            with _blaming(file):
                busy_files.wait_until_free(file)
        last_check()
        named = {}
        for file, name in namers.items():
            with _blaming(file):
                named[file] = name()
        for file, path in named.items():  # last, as this needs no room, and cannot be taken back
            if path != file:
                with _blaming(file):
                    busy_files.replace(path, file, last_check)  # whoever has it open may be saving it
                last_check = _no_check
        undo.pop_all()


def _no_check() -> None:
    pass


def _pieces(data: Content, between: Callable[[], None]) -> Iterator[bytes]:
    for piece in [data] if isinstance(data, bytes) else data:
        yield piece
        between()


@contextmanager
def _blaming(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(error.errno, Message("deck.write.failed", detail=os_reason(error)), file) from None
