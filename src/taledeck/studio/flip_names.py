"""Where a flip deck's effects and conditions name things. The rules' own readers find each name."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVar, cast

from ..decks.advice.phrases import Sort
from ..decks.names import AnyNames
from ..decks.problems import plain_signs
from ..decks.shapes import Entry
from ..rules.flip.conditions import CLAUSES
from ..rules.flip.deck import FACES
from ..rules.flip.effects import EFFECTS
from ..rules.flip.notation import Mistake, Names, Phrase
from .flip_outline import Outline
from .yaml_text.layout import Path

NameKind = Literal["card", "item", "scale", "fact", "icon", "ending"]
T = TypeVar("T", str, int)

_SEPARATORS = {"effect": re.compile(r"(\s*,\s*)"), "condition": re.compile(r"(?i)(\s+(?:and|or)\s+)")}


class Mention(NamedTuple):
    kind: NameKind
    name: str  # as it is declared; for a card or an item, its number
    start: int
    end: int

    @property
    def declared(self) -> tuple[str, str]:
        """An item is declared as a card."""
        return "card" if self.kind == "item" else self.kind, self.name


class Line(NamedTuple):
    """Effects or a condition."""

    path: Path
    written: str

    @property
    def sort(self) -> Sort:
        return sort_of(str(self.path[-1]))


def sort_of(key: str) -> Sort:
    return "condition" if key == "if" else "effect"


def mentions(part: str, kind: type[Phrase], names: Names) -> list[Mention]:
    """The names in one effect or clause. Empty if it is not of that kind."""
    if match := re.fullmatch(kind.pattern, part, re.IGNORECASE):
        recorder = _Recorder(match, names)
        with suppress(Mistake):
            kind.read(cast("re.Match[str]", recorder), recorder)
            return recorder.mentions
    return []


def unknown_names(part: str, kinds: tuple[type[Phrase], ...] = (*EFFECTS, *CLAUSES)) -> list[Mention]:
    """What a part that cannot be read would name, if the deck had it."""
    return next(filter(None, (mentions(part, kind, AnyNames()) for kind in kinds)), [])


def lines_of(outline: Outline) -> Iterator[Line]:
    for path, entry in _entries(outline):
        for key in ("if", "first", "do", "on_read", "at_min", "at_max"):
            if key in entry:
                yield Line((*path, key), entry[key])


def names_used(outline: Outline) -> set[tuple[str, str]]:
    lines = {(line.written, line.sort) for line in lines_of(outline)}
    parts = {pair for line in lines for way in outline.phrases.parts(*line) for pair in way}
    names = outline.phrases.names
    return {name.declared for part, phrase in parts if phrase for name in mentions(part, type(phrase), names)}


def reworded(line: Line, outline: Outline, reword: Callable[[str, list[Mention]], str]) -> str:
    """The line with each part that can be read put through `reword`. An effect that it empties goes."""
    pieces, changed = _SEPARATORS[line.sort].split(plain_signs(line.written)), False
    for index, piece in enumerate(pieces):
        for part, phrase in outline.phrases.parts(piece, line.sort)[0] if index % 2 == 0 else ():
            if phrase and (new := reword(part, mentions(part, type(phrase), outline.phrases.names))) != part:
                pieces[index], changed = new, True
    if not changed:
        return line.written
    return "".join(pieces) if all(pieces[::2]) else ", ".join(filter(None, pieces[::2]))


def _entries(outline: Outline) -> Iterator[tuple[Path, Entry]]:
    for index, card in enumerate(outline.cards.values()):
        for key, scale in card.get("counter", {}).items():
            yield ("cards", index, "counter", key), scale
        for up in filter(card.__contains__, FACES):
            yield from _with_parts(("cards", index, up), card[up])
    for name, ending in outline.root.get("endings", {}).items():
        yield from _with_parts(("endings", name), ending)


def _with_parts(path: Path, entry: Entry) -> Iterator[tuple[Path, Entry]]:
    yield path, entry
    for key in ("text", "options"):
        if isinstance(entry.get(key), list):
            yield from (((*path, key, index), part) for index, part in enumerate(entry[key]))


class _Recorder:
    """Stands in for both arguments of `Phrase.read`, which takes a group and then looks its name up."""

    def __init__(self, match: re.Match[str], names: Names) -> None:
        self.mentions: list[Mention] = []
        self._match, self._names, self._group = match, names, 0

    def __getitem__(self, group: int) -> Any:
        self._group = group
        return self._match[group]

    def _note(self, kind: NameKind, name: T) -> T:
        self.mentions.append(Mention(kind, str(name), *self._match.span(self._group)))
        return name

    def scale(self, written: str) -> str:
        return self._note("scale", self._names.scale(written))

    def ending(self, written: str) -> str:
        return self._note("ending", self._names.ending(written))

    def icon(self, written: str) -> str:
        return self._note("icon", self._names.icon(written))

    def fact(self, written: str) -> str:
        return self._note("fact", self._names.fact(written))

    def card(self, number: int) -> int:
        return self._note("card", self._names.card(number))

    def item(self, number: int) -> int:
        return self._note("item", self._names.item(number))
