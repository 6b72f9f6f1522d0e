"""The drafts' folder. Each change to it is one rename, so several Taledecks can share it with no lock."""

import errno
import os
import re
import secrets
import shutil
import stat
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from ...decks import busy_files
from ...decks.file_names import folded, is_portable
from ...decks.output import WriteError
from ...decks.problems import os_reason, quoted
from ...decks.sources import DECK_FILE
from ...rules.actions import Refusal
from ...words import Message
from ..deck_file import HISTORY_FOLDER, hide_from_git

MAX_DRAFTS = 500

_LONGEST_NAME = 40
_ABANDONED_SECONDS = 86_400
_UNLISTED = re.compile(r"^\.|[\ud800-\udfff]")  # hidden, or not text
_DELETED = re.compile(r"([0-9]{1,12})-[0-9a-f]{8}-(.+)")  # when, and its name before


class DraftsFolder:
    """A name from outside is only ever compared with the folder's listing, so it can lead nowhere else."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._deleted = path / ".deleted"
        self._staging = path / ".new"

    def names(self) -> list[str]:
        """With any whose file is gone, but can be restored."""
        return [
            name
            for name in _folders_in(self.path)
            if any(os.path.lexists(self.path / name / sign) for sign in (DECK_FILE, HISTORY_FOLDER))
        ]

    def find(self, name: str) -> Path:
        """Its `deck.yaml`, which an editor may have taken away for a moment. Raises `Refusal`."""
        file = _child(self.path, name) / DECK_FILE
        if not is_plain(file):
            raise Refusal("no-draft", Message("drafts.refused.link"))
        return file

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """An empty folder, for a draft to be written in before `add` shows it."""
        with _explained():
            folder = self._own(self._staging) / secrets.token_hex(8)
            for name in _folders_in(self._staging):
                with suppress(OSError):
                    if (self._staging / name).stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                        shutil.rmtree(self._staging / name)
            folder.mkdir()
            try:
                yield folder
            finally:
                shutil.rmtree(folder, ignore_errors=True)

    def add(self, folder: Path, title: str) -> str:
        """Moves a folder in, and gives its name, which differs from every other in more than letter case."""
        if len(self.names()) >= MAX_DRAFTS:
            raise Refusal("too-many-drafts", Message("drafts.refused.full", most=MAX_DRAFTS))
        stem = _name_for(title)
        for number in count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            if all(folded(name) != folded(other.name) for other in self.path.iterdir()):
                try:
                    busy_files.rename(folder, self.path / name)
                    break
                except OSError:
                    if not os.path.lexists(self.path / name):  # or else another Taledeck was quicker
                        raise
        return name

    def delete(self, name: str) -> None:
        """Sets it aside, whole, until it is restored or erased."""
        with _explained():
            label = f"{int(time.time())}-{secrets.token_hex(4)}-{name[:_LONGEST_NAME]}"
            busy_files.rename(_child(self.path, name), self._own(self._deleted) / label)

    def deleted(self) -> dict[str, Path]:
        """The `deck.yaml` of each by its label, the last deleted first."""
        labels = sorted(filter(_DELETED.fullmatch, _folders_in(self._deleted)), reverse=True)
        return {label: self._deleted / label / DECK_FILE for label in labels}

    def restore(self, label: str) -> str:
        with _explained():
            return self.add(_child(self._deleted, label), name_before(label))

    def erase(self, label: str) -> None:
        with self.staging() as doomed:  # moved first, so that none is ever listed half erased
            busy_files.rename(_child(self._deleted, label), doomed / "draft")

    def _own(self, folder: Path) -> Path:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)  # other users of the machine may not read
        folder.mkdir(exist_ok=True)
        if not is_plain(folder):
            raise Refusal("not-saved", Message("drafts.refused.link"))
        hide_from_git(folder)
        return folder


def name_before(label: str) -> str:
    return found[2] if (found := _DELETED.fullmatch(label)) else label


def is_plain(path: Path) -> bool:
    """Not a link, a junction, a pipe or a device. What is not there is none of those."""
    try:
        facts = path.lstat()
    except OSError:
        return True
    is_junction = getattr(facts, "st_reparse_tag", 0) == 0xA0000003
    return stat.S_IFMT(facts.st_mode) in (stat.S_IFDIR, stat.S_IFREG) and not is_junction


def require_portable(path: str) -> None:
    """For a file that someone else's deck names. A hidden one could be git's, or the history's."""
    if any(not is_portable(part) or part.startswith(".") for part in path.split("/")):
        raise Refusal("bad-name", Message("drafts.refused.file-name", name=quoted(path)))


def _folders_in(parent: Path) -> list[str]:
    """The drafts' folder may itself be a link, to wherever its owner keeps them. Ours inside it may not."""
    if parent.name.startswith(".") and not is_plain(parent):
        return []
    with suppress(OSError), os.scandir(parent) as entries:
        names = (entry.name for entry in entries if entry.is_dir() and is_plain(Path(entry)))
        return sorted(name for name in names if not _UNLISTED.search(name))
    return []


def _child(parent: Path, name: str) -> Path:
    if name not in _folders_in(parent):
        raise Refusal("no-draft", Message("drafts.refused.missing"))
    return parent / name


def _name_for(title: str) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", title).lower())
    name = "-".join(words)[:_LONGEST_NAME].strip("-") or "story"
    return name if is_portable(name) else f"{name}-story"


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = (
            error.why if isinstance(error, WriteError) and error.errno == errno.EINVAL else os_reason(error)
        )
        raise Refusal("not-saved", Message("drafts.refused.disk", reason=reason)) from None
