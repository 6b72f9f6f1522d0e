"""What an author can do to a thread deck from the page, and what each does to the file."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from ...decks.problems import find_name, quoted
from ...rules.actions import Refusal
from ...rules.styled import escaped, parse
from ...rules.thread.deck import LETTERS, MAX_PICTURES, Underline
from ...rules.thread.shapes import Shape
from ...words import Message
from ..thread import card_id
from ..yaml_text.document import Document
from ..yaml_text.layout import Path
from ..yaml_text.spelling import OneLine
from .base import BaseEdit, Index, Name, Text, append, drop, items, set_or_drop

_CHAPTERS = ("chapters",)

Fraction = Annotated[float, Field(ge=0, le=1), AfterValidator(lambda share: round(share, 3))]
Size = Annotated[float, Field(ge=0.01, le=2), AfterValidator(lambda share: round(share, 3))]


class _ThreadEdit(BaseEdit):
    game = "thread"


class _ChapterEdit(_ThreadEdit):
    chapter: Index

    @property
    def at(self) -> Path:
        return (*_CHAPTERS, self.chapter)


class _CardEdit(_ChapterEdit):
    card: str  # as `card_id` gives it

    def place(self, deck: Document) -> int:
        return _find_card(deck, self.at, self.card)

    def path(self, deck: Document) -> Path:
        return (*self.at, "cards", self.place(deck))


class WriteText(_ThreadEdit):
    """A text of the story, or of one of its chapters, cards or clues."""

    do: Literal["write"]
    chapter: Index | None = None
    card: str | None = None
    loop: Index | None = None
    underline: Index | None = None
    key: Literal["title", "blurb", "closing", "text", "describe", "story", "why"]
    text: Text

    def typed_in(self) -> Hashable:
        return self.chapter, self.card, self.loop, self.underline, self.key

    def apply(self, deck: Document) -> None:
        path: Path = () if self.chapter is None else (*_CHAPTERS, self.chapter)
        if self.card is not None:
            path = (*path, "cards", _find_card(deck, path, self.card))
        if self.loop is not None:
            path = _find_clue(deck, path, "at", self.loop)
        if self.underline is not None:
            path = _find_clue(deck, path, "words", self.underline)
        if self.key == "text" and not self.text and deck.get((*path, "text")):
            deck.remove((*path, "text"))
        else:
            deck.set((*path, self.key), self.text)


class AddPictures(_ChapterEdit):
    do: Literal["add-pictures"]
    images: list[str]

    def uploads(self) -> Sequence[str]:
        return self.images

    def apply(self, deck: Document) -> None:
        with _keeping_start_and_solutions(deck, self.at):
            for image in self.images:
                append(deck, (*self.at, "cards"), {"image": image})


class AddWords(_ChapterEdit):
    """A card of words for each text."""

    do: Literal["add-words"]
    texts: list[Name] = Field(max_length=MAX_PICTURES)

    def apply(self, deck: Document) -> None:
        with _keeping_start_and_solutions(deck, self.at):
            for text in self.texts:
                if text in _contents(deck, self.at):
                    raise Refusal("already-there", Message("studio.edit.same-words", text=quoted(text)))
                append(deck, (*self.at, "cards"), {"text": text})


class RemoveCard(_CardEdit):
    do: Literal["remove-card"]

    def apply(self, deck: Document) -> None:
        with _keeping_start_and_solutions(deck, self.at):
            deck.remove_comments(self.path(deck))
            deck.remove(self.path(deck))


class MoveCard(_CardEdit):
    do: Literal["move-card"]
    to_chapter: Index
    to: Index  # its index afterwards

    def apply(self, deck: Document) -> None:
        target = (*_CHAPTERS, self.to_chapter)
        if target != self.at and _contents(deck, self.at)[self.place(deck)] in _contents(deck, target):
            raise Refusal("already-there", Message("studio.edit.same-picture"))
        to = min(self.to, len(_contents(deck, target)) - (target == self.at))
        with _keeping_start_and_solutions(deck, *dict.fromkeys([self.at, target])):
            deck.move((*self.at, "cards"), self.place(deck), (*target, "cards"), to)
        if target != self.at:  # the other chapter has tracks of its own
            shows = (*target, "cards", to, "shows")
            for track, state in (deck.get(shows) or {}).items():
                if not find_name(state, deck.get((*target, "tracks", track)) or ()):
                    drop(deck, (*shows, track))


class PickStart(_CardEdit):
    do: Literal["pick-start"]

    def apply(self, deck: Document) -> None:
        deck.set((*self.at, "start"), self.place(deck) + 1)


class PlaceLoop(_CardEdit):
    do: Literal["place-loop"]
    loop: Index | None = None  # None for a new one
    centre: tuple[Fraction, Fraction]
    size: Size

    def apply(self, deck: Document) -> None:
        if self.loop is None:
            append(deck, (*self.path(deck), "clues"), OneLine(at=list(self.centre), size=self.size))
        else:
            clue = _find_clue(deck, self.path(deck), "at", self.loop)
            deck.set((*clue, "at"), list(self.centre))
            deck.set((*clue, "size"), self.size)


class RemoveLoop(_CardEdit):
    do: Literal["remove-loop"]
    loop: Index

    def apply(self, deck: Document) -> None:
        clue = _find_clue(deck, self.path(deck), "at", self.loop)
        for path in [(*clue, "at"), (*clue, "size")] if deck.get((*clue, "words")) else [clue]:
            drop(deck, path)


class AddUnderline(_CardEdit):
    do: Literal["add-underline"]
    words: Name  # a part of the card's text, as it is shown or as it is written

    def apply(self, deck: Document) -> None:
        card = self.path(deck)
        text = parse(deck.get((*card, "text")) or "")
        # A selection may hold one half of a pair of stars.
        for words in (self.words, parse(self.words), self.words.replace("*", "")):
            if words.strip() and Underline(words).place(text):
                return append(deck, (*card, "clues"), OneLine(words=escaped(" ".join(words.split()))))
        raise Refusal("gone", Message("studio.edit.no-words", words=quoted(self.words)))


class RemoveUnderline(_CardEdit):
    do: Literal["remove-underline"]
    underline: Index

    def apply(self, deck: Document) -> None:
        clue = _find_clue(deck, self.path(deck), "words", self.underline)
        drop(deck, (*clue, "words") if deck.get((*clue, "at")) else clue)


class ShowState(_CardEdit):
    do: Literal["show"]
    track: str
    state: str | None

    def apply(self, deck: Document) -> None:
        shows = (*self.path(deck), "shows")
        if self.state is None:
            drop(deck, (*shows, self.track))
        elif self.state not in (deck.get((*self.at, "tracks", self.track)) or ()):
            raise KeyError(self.state)
        elif deck.get(shows):
            deck.set((*shows, self.track), self.state)
        else:
            deck.set(shows, OneLine({self.track: self.state}))


class TrackState(BaseModel):
    name: Name
    was: str | None = None


class SetTrack(_ChapterEdit):
    """Adds a track, or changes the one named `was`, along with the cards that show it."""

    do: Literal["set-track"]
    was: str | None = None
    name: Name
    states: list[TrackState] = Field(min_length=1, max_length=100)

    def apply(self, deck: Document) -> None:
        tracks, names = (*self.at, "tracks"), [state.name for state in self.states]
        others = [track for track in deck.get(tracks) or () if track != self.was]
        if find_name(self.name, others):
            raise Refusal("already-there", Message("studio.edit.same-track", name=quoted(self.name)))
        if len({name.casefold() for name in names}) < len(names):
            raise Refusal("already-there", Message("studio.edit.same-state"))
        if self.was is not None:
            self._change(deck, self.was, names)
        elif others:
            deck.set((*tracks, self.name), names)
        else:
            deck.set(tracks, {self.name: names})

    def _change(self, deck: Document, was: str, names: list[str]) -> None:
        deck.rename((*self.at, "tracks", was), self.name)
        set_or_drop(deck, (*self.at, "tracks", self.name), names)
        renamed = {state.was: state.name for state in self.states if state.was}
        for shown in _shown(deck, self.at, was):
            if (state := find_name(deck.get(shown), renamed)) is None:
                drop(deck, shown)
            else:
                deck.set(shown, renamed[state])
                deck.rename(shown, self.name)


class RemoveTrack(_ChapterEdit):
    do: Literal["remove-track"]
    track: str

    def apply(self, deck: Document) -> None:
        for path in [*_shown(deck, self.at, self.track), (*self.at, "tracks", self.track)]:
            drop(deck, path)


class SetShape(_ThreadEdit):
    do: Literal["set-shape"]
    shape: Shape

    def apply(self, deck: Document) -> None:
        deck.set(("shape",), self.shape)


class SetSolutions(_ChapterEdit):
    do: Literal["set-solutions"]
    sizes: list[Annotated[int, Field(ge=1)]] | None  # None for even parts

    def apply(self, deck: Document) -> None:
        cards = len(_contents(deck, self.at))
        if self.sizes and (len(self.sizes) != len(LETTERS) or sum(self.sizes) != cards):
            raise Refusal("unfit", Message("studio.edit.solutions", total=cards))
        set_or_drop(deck, (*self.at, "solutions"), self.sizes)


class DebriefLine(BaseModel):
    up_to: Index
    text: Name


class SetDebrief(_ThreadEdit):
    do: Literal["set-debrief"]
    debrief: list[DebriefLine] = Field(max_length=100)

    def apply(self, deck: Document) -> None:
        lines = sorted(self.debrief, key=lambda line: line.up_to)
        set_or_drop(deck, ("debrief",), [line.model_dump() for line in lines])


class OtherNames(BaseModel):
    thing: Name
    names: list[Name] = Field(min_length=1, max_length=100)


class SetOtherNames(_ThreadEdit):
    do: Literal["set-other-names"]
    other_names: list[OtherNames] = Field(max_length=1_000)

    def apply(self, deck: Document) -> None:
        words: dict[str, list[str]] = {}
        for entry in self.other_names:
            words.setdefault(find_name(entry.thing, words) or entry.thing, []).extend(entry.names)
        set_or_drop(deck, ("words",), words)


class AddChapter(_ThreadEdit):
    do: Literal["add-chapter"]
    title: Name

    def apply(self, deck: Document) -> None:
        append(deck, _CHAPTERS, {"title": self.title, "start": 1, "cards": []})


class MoveChapter(_ChapterEdit):
    do: Literal["move-chapter"]
    to: Index

    def apply(self, deck: Document) -> None:
        deck.move(_CHAPTERS, self.chapter, _CHAPTERS, min(self.to, len(deck.get(_CHAPTERS)) - 1))


class RemoveChapter(_ChapterEdit):
    do: Literal["remove-chapter"]

    def apply(self, deck: Document) -> None:
        deck.remove_comments(self.at)
        deck.remove(self.at)


ThreadEdit = (
    WriteText
    | AddPictures
    | AddWords
    | RemoveCard
    | MoveCard
    | PickStart
    | PlaceLoop
    | RemoveLoop
    | AddUnderline
    | RemoveUnderline
    | ShowState
    | SetTrack
    | RemoveTrack
    | SetShape
    | SetSolutions
    | SetDebrief
    | SetOtherNames
    | AddChapter
    | MoveChapter
    | RemoveChapter
)


def _contents(deck: Document, chapter: Path) -> list[str]:
    """What tells its cards apart, wherever they are moved."""
    cards = items(deck, (*chapter, "cards"))
    return [deck.get((*card, "image")) or deck.get((*card, "text")) for card in cards]


def _find_card(deck: Document, chapter: Path, id: str) -> int:
    cards = enumerate(items(deck, (*chapter, "cards")))
    return {card_id(deck.get((*card, "image")), place): place for place, card in cards}[id]


def _find_clue(deck: Document, card: Path, key: str, index: int) -> Path:
    """Loops and underlines share one list, and each kind is counted by itself. A clue may be both."""
    return [clue for clue in items(deck, (*card, "clues")) if deck.get((*clue, key))][index]


def _shown(deck: Document, chapter: Path, track: str) -> list[Path]:
    paths = [(*card, "shows", track) for card in items(deck, (*chapter, "cards"))]
    return [path for path in paths if deck.get(path)]


@contextmanager
def _keeping_start_and_solutions(deck: Document, *chapters: Path) -> Iterator[None]:
    """As cards are added, moved or removed, keeps the Starting card, and makes the Solution sizes add up."""
    before = [_contents(deck, chapter) for chapter in chapters]
    yield
    for chapter, old in zip(chapters, before, strict=True):
        new = _contents(deck, chapter)
        if len(new) > max(len(old), MAX_PICTURES):
            raise Refusal("chapter-full", Message("studio.edit.chapter-full", most=MAX_PICTURES))
        start = int(float(deck.get((*chapter, "start")))) - 1
        if start >= len(old):
            start = len(new) // 2
        elif old[start] in new:
            start = new.index(old[start])
        deck.set((*chapter, "start"), max(0, min(start, len(new) - 1)) + 1)
        if len(new) != len(old) and (sizes := deck.get((*chapter, "solutions"))):
            if 0 < (last := len(new) - sum(int(float(size)) for size in sizes[:-1])) <= MAX_PICTURES:
                deck.set((*chapter, "solutions", len(sizes) - 1), last)
            else:
                deck.remove((*chapter, "solutions"))
