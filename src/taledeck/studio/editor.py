"""The open deck: its last good version, and the edits made to it. One caller at a time."""

import secrets
from contextlib import ExitStack
from typing import NamedTuple

from ..decks.load import LoadedDeck
from ..decks.output import write_folder
from ..decks.problems import DeckError, os_reason, quoted
from ..decks.sources import MAX_DECK_BYTES, MAX_PICTURE_BYTES
from ..exchange.photos import SUFFIX, BadPhoto, fit_photo
from ..rules.actions import Refusal
from ..words import Message
from .deck_file import DeckFile, TextFormat, changed_outside
from .edits import AddPictures, Edit, WriteText
from .snapshot import revision_of, take_snapshot
from .thread import read_outline
from .yaml_text.document import Document

_MOST_UNDOS = 200


class _Version(NamedTuple):
    data: bytes  # what the file held
    field: object = None  # the text that was typed in next, so that a whole sentence is one undo


class DeckEditor:
    def __init__(self, file: DeckFile) -> None:
        self.file = file
        self.latest = self.shown = take_snapshot(file)  # `shown` is the latest that has a preview
        self.played = self.latest.loaded  # the latest that plays
        self.uploads: dict[str, bytes] = {}  # fitted pictures, until an edit adds them
        self.undos: list[_Version] = []
        self.redos: list[_Version] = []

    def refresh(self) -> bool:
        """Takes in what has changed on disk, and says whether anything had."""
        if not self.latest.is_stale(self.file):
            return False
        self._reload(expected=self.latest.data)
        return True

    def playable(self) -> LoadedDeck:
        if self.latest.loaded is None:
            raise Refusal("unplayable", Message("studio.unplayable"))
        return self.latest.loaded

    def upload(self, name: str, data: bytes) -> str:
        """Holds a picture for `AddPictures`, and gives its path, which does not tell its place."""
        preview = self.shown.preview
        shape = preview["shape"] if preview and preview["game"] == "thread" else "portrait"
        try:
            is_drawing = name.lower().endswith(".svg")
            suffix, data = (".svg", _drawing(data)) if is_drawing else (SUFFIX, fit_photo(data, shape))
        except BadPhoto as error:
            raise Refusal(
                "bad-picture", Message("studio.upload.bad-photo", name=quoted(name), fault=error.reason)
            ) from None
        self.uploads[path := f"art/{secrets.token_hex(6)}{suffix}"] = data
        return path

    def edit(self, revision: str, edit: Edit) -> str:
        """Gives the revision that it made. `revision` is the one that the author was looking at."""
        before = self._editable(revision)
        after = _edited(before, edit)
        if after == before:
            return revision
        self._write(after, edit.images if isinstance(edit, AddPictures) else [])
        field = (
            (edit.chapter, edit.card, edit.loop, edit.underline, edit.key)
            if isinstance(edit, WriteText)
            else None
        )
        if not (field and self.undos and not self.redos and self.undos[-1].field == field):
            self.undos = [*self.undos[1 - _MOST_UNDOS :], _Version(before, field)]
        self.redos = []
        return self._reload(expected=after)

    def undo(self, revision: str) -> str:
        return self._restore(self._editable(revision), self.undos, self.redos, Message("studio.edit.no-undo"))

    def redo(self, revision: str) -> str:
        return self._restore(self._editable(revision), self.redos, self.undos, Message("studio.edit.no-redo"))

    def _restore(
        self, before: bytes, source: list[_Version], target: list[_Version], if_none: Message
    ) -> str:
        if not source:
            raise Refusal("no-history", if_none)
        self._write(source[-1].data, [])
        target.append(_Version(before))
        return self._reload(expected=source.pop().data)

    def _editable(self, revision: str) -> bytes:
        if self.file.read_only:
            raise Refusal("read-only", Message("studio.edit.read-only"))
        self.refresh()
        if revision != self.latest.revision:
            raise changed_outside()
        if not self.latest.editable:
            raise Refusal("not-editable", Message("studio.edit.not-editable"))
        return self.latest.data

    def _write(self, data: bytes, images: list[str]) -> None:
        if not self.uploads.keys() >= set(images):
            raise Refusal("no-upload", Message("studio.upload.missing"))
        folder = self.file.path.parent
        try:
            with ExitStack() as undo:
                write_folder(folder, {image: self.uploads.pop(image) for image in dict.fromkeys(images)})
                for image in images:
                    undo.callback((folder / image).unlink, missing_ok=True)
                self.file.swap(self.latest.data, data)
                undo.pop_all()
        except OSError as error:
            reason = os_reason(error)  # without the command line's advice
            raise Refusal("not-saved", Message("studio.edit.not-saved", reason=reason)) from None

    def _reload(self, expected: bytes) -> str:
        self.latest = take_snapshot(self.file)
        if self.latest.preview or not self.shown.preview:
            self.shown = self.latest
        self.played = self.latest.loaded or self.played
        if self.latest.data != expected:  # going back from here would undo someone else's work
            self.undos, self.redos = [], []
        return revision_of(expected)


def _drawing(data: bytes) -> bytes:
    if len(data) > MAX_PICTURE_BYTES:
        raise BadPhoto(Message("exchange.photo.too-large", megabytes=MAX_PICTURE_BYTES // 10**6))
    if b"<svg" not in data:
        raise BadPhoto(Message("exchange.photo.not-svg"))
    return data


def _edited(data: bytes, edit: Edit) -> bytes:
    saved_as = TextFormat(data)
    document = Document(saved_as.text, saved_as.can_hold)
    try:
        edit.apply(document)
        read_outline(document.text)
    except LookupError:
        raise Refusal("gone", Message("studio.edit.gone")) from None
    except DeckError as error:
        raise Refusal("unfit", Message("studio.edit.unfit", problem=error.problems[0].reason)) from None
    if len(edited := saved_as.encode(document.text)) > MAX_DECK_BYTES:
        raise Refusal("deck-too-large", Message("studio.edit.too-large"))
    return edited
