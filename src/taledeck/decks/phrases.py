"""Reads lists of effects and conditions, against the names that a deck has."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from ..rules.flip.conditions import CLAUSES, Condition
from ..rules.flip.deck import ICONS
from ..rules.flip.effects import EFFECTS, Effect
from ..rules.flip.notation import Mistake, Phrase, read_phrase
from ..words import verbatim
from . import advice
from .problems import NameIndex, Report, did_you_mean, find_name, nearest, plain_signs, quoted, suggestion
from .shapes import Entry

P = TypeVar("P", bound=Phrase)

MAX_PHRASE = 200
_ENDS_WITHOUT_NUMBER = re.compile(r"\b(take|lose|has|lacks)$", re.IGNORECASE)


class Lost(Mistake):
    """A name that may well stand in a part of the deck whose own problem is already reported."""


@dataclass(frozen=True)
class DeckNames:
    scales: Collection[str]
    endings: Collection[str]
    cards: Collection[int]
    items: Collection[int]
    lost: Collection[str] = ()  # the kinds of name of which some could not be read

    @cached_property
    def _indexes(self) -> dict[str, NameIndex]:
        return {"scale": NameIndex(self.scales), "ending": NameIndex(self.endings), "icon": NameIndex(ICONS)}

    def scale(self, written: str) -> str:
        if self._indexes["scale"].find(written) is None and re.search(r"[0-9] ", written):
            raise Mistake(f"{quoted(written)} runs two things together; split them with a comma, or 'and'")
        return self._named("scale", written, self.scales, "add it to a COUNTER card")

    def ending(self, written: str) -> str:
        return self._named("ending", written, self.endings, advice.ADD_ENDING)

    def icon(self, written: str) -> str:
        if written.lstrip("#").isdecimal():
            raise Mistake(f"no icon {quoted(written)}; for one card, write 'take {written.lstrip('#')}'")
        return self._named("icon", written, ICONS, "")

    def card(self, number: int) -> int:
        if number not in self.cards:
            raise self._missing("card", f"{number}; add it, or use the number of a card that is there")
        return number

    def item(self, number: int) -> int:
        if self.card(number) not in self.items:
            raise Mistake(
                f"card {number} is not an item; give it {advice.THE_ITEM_ICON}, or name one that is"
            )
        return number

    def _named(self, noun: str, written: str, known: Collection[str], otherwise: str) -> str:
        if (name := self._indexes[noun].find(written)) is not None:
            return name
        fix = "" if noun in self.lost else suggestion(written, known, otherwise)
        raise self._missing(noun, f"{quoted(written)}; {fix}")

    def _missing(self, noun: str, rest: str) -> Mistake:
        return Lost(verbatim(rest)) if noun in self.lost else Mistake(f"no {noun} {rest}")


@dataclass
class PhraseReader:
    names: DeckNames
    report: Report
    _read: dict[tuple[str, str], Any] = field(default_factory=dict)  # most phrases come many times

    def effects(self, entry: Entry, key: str) -> tuple[Effect, ...] | None:
        """None if any of them could not be read."""
        if key not in entry:
            return ()
        if (text := self._text(entry, key)) is None:
            return None
        parts = [part.strip() for part in text.split(",") if part.strip()]
        return self._all(parts, EFFECTS, "an effect", entry.line_of(key))

    def condition(self, entry: Entry, key: str) -> Condition | None:
        if (text := self._text(entry, key)) is None:
            return None
        if "," in text:
            self.report.add(entry.line_of(key), "condition", "a condition has no commas; write 'and' or 'or'")
            return None
        ways = [
            self._all(re.split("(?i) and ", way), CLAUSES, "a condition", entry.line_of(key))
            for way in re.split("(?i) or ", text)
        ]
        return Condition(tuple(way for way in ways if way))

    def _text(self, entry: Entry, key: str) -> str | None:
        written: str | None = entry.get(key)
        if written is None:
            return None
        if (cut := _ENDS_WITHOUT_NUMBER.search(written)) and entry.nodes[key].comment:
            message = f"'#' starts a comment, so '{cut[0]}' has lost its number; write it without the '#'"
            self.report.add(entry.line_of(key), "effect", message)
            return None
        return " ".join(plain_signs(written).split())

    def _all(
        self, parts: list[str], kinds: tuple[type[P], ...], noun: str, line: int
    ) -> tuple[P, ...] | None:
        phrases = []
        for part in parts:
            try:
                if (noun, part) not in self._read:
                    self._read[noun, part] = self._phrase(part, kinds, noun)
                phrases.append(self._read[noun, part])
            except Lost:
                continue
            except Mistake as mistake:
                self.report.add(line, noun.split()[-1], str(mistake))
        return tuple(phrases) if len(phrases) == len(parts) else None

    def _phrase(self, part: str, kinds: tuple[type[P], ...], noun: str) -> P:
        if len(part) > MAX_PHRASE:
            raise Mistake(f"{quoted(part)} is too long; {noun} may be {MAX_PHRASE} characters at most")
        if (phrase := read_phrase(part, kinds, self.names)) is None:
            raise Mistake(f"{quoted(part)} is not {noun}; {self._fix(part, kinds)}")
        return phrase

    def _fix(self, part: str, kinds: Iterable[type[Phrase]]) -> str:
        forms = [form for kind in kinds for form in kind.forms]
        first_word = re.split(r"[ <>=!+-]", part)[0]
        if find_name(first_word, self.names.scales):
            forms = [form.replace("SCALE", first_word) for form in forms if "SCALE" in form]
        elif alike := [form for form in forms if form.split()[0] == first_word.lower()]:
            forms = alike
        elif near := nearest(part, forms):
            return did_you_mean(near)
        joints = "split effects with commas" if kinds is EFFECTS else "join conditions with 'and' or 'or'"
        *others, last = map(repr, forms)
        return f"write {', '.join(others) + ' or ' if others else ''}{last}, and {joints}"
