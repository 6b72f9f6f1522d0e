"""The open deck: its last good version, and the edits made to it. One caller at a time."""

import errno
import os
from contextlib import ExitStack
from typing import NamedTuple

from ..decks.load import LoadedDeck
from ..decks.output import write_folder
from ..decks.problems import DeckError
from ..decks.sources import MAX_DECK_BYTES
from ..rules.actions import Refusal
from .deck_file import DeckFile, Form, changed_outside
from .edits import AddPictures, Edit, Write
from .outline import read_outline
from .reading import read, revision_of
from .yaml_text.document import Document

_MOST_UNDOS = 200


class _Step(NamedTuple):
    data: bytes  # what the file held on the other side of it
    field: object = None  # where it typed, so that a sentence is one step


class Workbench:
    def __init__(self, file: DeckFile) -> None:
        self.file = file
        self.latest = self.shown = read(file)
        self.uploads: dict[str, bytes] = {}  # fitted pictures, until an edit adds them
        self.undos: list[_Step] = []
        self.redos: list[_Step] = []

    def refresh(self) -> bool:
        """Takes in what has changed on disk, and says whether anything had."""
        if not self.latest.is_stale(self.file):
            return False
        self._look(expected=self.latest.data)
        return True

    def playable(self) -> LoadedDeck:
        if self.latest.loaded is None:
            raise Refusal("broken", "The deck cannot be played as it stands. Mend its errors first.")
        return self.latest.loaded

    def edit(self, revision: str, edit: Edit) -> str:
        """Gives the revision that it made. `revision` is the one that the author was looking at."""
        before = self._editable(revision)
        after = _edited(before, edit)
        if after == before:
            return revision
        self._write(after, edit.images if isinstance(edit, AddPictures) else [])
        field = (edit.chapter, edit.card, edit.loop, edit.key) if isinstance(edit, Write) else None
        if not (field and self.undos and not self.redos and self.undos[-1].field == field):
            self.undos = [*self.undos[1 - _MOST_UNDOS :], _Step(before, field)]
        self.redos = []
        return self._look(expected=after)

    def step(self, revision: str, *, back: bool) -> str:
        """Undo, or redo."""
        before = self._editable(revision)
        source, target = (self.undos, self.redos) if back else (self.redos, self.undos)
        if not source:
            raise Refusal("no-past", f"There is nothing to {'undo' if back else 'redo'}.")
        self._write(source[-1].data, [])
        target.append(_Step(before))
        return self._look(expected=source.pop().data)

    def _editable(self, revision: str) -> bytes:
        if self.file.lock:
            raise Refusal("read-only", "This deck is read-only. Make a copy of it to edit.")
        self.refresh()
        if revision != self.latest.revision:
            raise changed_outside()
        if not self.latest.preview or self.latest.preview["game"] != "thread":
            raise Refusal(
                "broken", "Only a thread deck that can be read is edited here. Mend the file first."
            )
        return self.latest.data

    def _write(self, data: bytes, images: list[str]) -> None:
        if not self.uploads.keys() >= set(images):
            raise Refusal("no-picture", "Those pictures have not arrived. Add them again.")
        folder = self.file.path.parent
        try:
            with ExitStack() as undo:
                write_folder(folder, {image: self.uploads.pop(image) for image in dict.fromkeys(images)})
                for image in images:
                    undo.callback((folder / image).unlink, missing_ok=True)
                self.file.swap(self.latest.data, data)
                undo.pop_all()
        except OSError as error:
            reason = os.strerror(error.errno or errno.EIO)  # without the command line's advice
            raise Refusal("not-saved", f"The deck was not saved: {reason}.") from None

    def _look(self, expected: bytes) -> str:
        self.latest = read(self.file)
        if self.latest.preview or not self.shown.preview:
            self.shown = self.latest
        if self.latest.data != expected:  # going back from here would undo someone else's work
            self.undos, self.redos = [], []
        return revision_of(expected)


def _edited(data: bytes, edit: Edit) -> bytes:
    form = Form(data)
    document = Document(form.text, form.can_hold)
    try:
        edit.apply(document)
        read_outline(document.text)
    except LookupError:
        raise Refusal("gone", "That part of the deck is no longer there.") from None
    except DeckError as error:
        raise Refusal("unfit", f"That was not saved: {error.problems[0].message}.") from None
    if len(edited := form.encode(document.text)) > MAX_DECK_BYTES:
        raise Refusal("limit", "That was not saved: the deck's text would be too large.")
    return edited
