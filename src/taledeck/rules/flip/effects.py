"""Every effect in one place: how it is written, what it does, and how it reads."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from typing import Self

from ..actions import Json
from .deck import ITEM_ICON, SCALE_MAX, SCALE_MIN
from .notation import NUMBER, Glossary, Mistake, Names, Phrase, Sign
from .turn import Turn


class Effect(Phrase):
    __slots__ = ()

    @abstractmethod
    def apply(self, turn: Turn) -> None: ...

    @abstractmethod
    def sign(self, glossary: Glossary) -> Sign: ...


@dataclass(frozen=True, slots=True)
class Change(Effect):
    """F8 to F10."""

    scale: str
    by: int

    pattern = r"([^+]+?) ?([+-]) ?([0-9]{1,9})"
    forms = ("SCALE +N", "SCALE -N")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.scale(match[1]), int(match[2] + match[3]))

    def apply(self, turn: Turn) -> None:
        if self.scale in turn.scales:
            turn.move_marker(self.scale, turn.scales[self.scale] + self.by)

    def sign(self, glossary: Glossary) -> Sign:
        icon, sign = ("minus", "−") if self.by < 0 else ("plus", "+")
        return Sign(icon, f"{glossary.scale(self.scale)} {sign}{abs(self.by)}")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "change", "scale": glossary.scale(self.scale), "by": self.by}


@dataclass(frozen=True, slots=True)
class Set(Effect):
    """F10."""

    scale: str
    value: int

    pattern = r"set (.+) (-?[0-9]{1,9})"
    forms = ("set SCALE N",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        if not SCALE_MIN <= int(match[2]) <= SCALE_MAX:
            raise Mistake(f"a scale cannot be set to {match[2]}; use {SCALE_MIN} to {SCALE_MAX}")
        return cls(names.scale(match[1]), int(match[2]))

    def apply(self, turn: Turn) -> None:
        if self.scale in turn.scales:
            turn.move_marker(self.scale, self.value)

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("set", f"{glossary.scale(self.scale)} to {self.value}")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "set", "scale": glossary.scale(self.scale), "value": self.value}


@dataclass(frozen=True, slots=True)
class Draw(Effect):
    """F11 and F13."""

    icon: str

    pattern = r"draw (\S+)"
    forms = ("draw ICON",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.icon(match[1]))

    def find(self, turn: Turn) -> list[int]:
        numbers = turn.in_stock(self.icon)
        return [numbers[turn.chance.below(len(numbers))]] if numbers else []

    def apply(self, turn: Turn) -> None:
        turn.set_aside(self.find(turn))

    def sign(self, glossary: Glossary) -> Sign:
        return Sign(self.icon, "Draw an item" if self.icon == ITEM_ICON else f"Draw a {self.icon} card")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "draw"}


@dataclass(frozen=True, slots=True)
class All(Effect):
    """F12 and F13."""

    icon: str
    where: str = "aside"

    pattern = r"all (\S+)(?: (back|mix))?"
    forms = ("all ICON", "all ICON back", "all ICON mix")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.icon(match[1]), (match[2] or "aside").lower())

    def apply(self, turn: Turn) -> None:
        numbers = turn.in_stock(self.icon)
        if self.where != "mix":
            turn.chance.shuffle(numbers)
        if self.where == "aside":
            turn.set_aside(numbers)
        elif cards := turn.fetch(numbers):
            turn.pile += cards
            if self.where == "mix":
                turn.chance.shuffle(turn.pile)
            turn.events.append({"event": "add", "where": self.where, "count": len(cards)})

    def sign(self, glossary: Glossary) -> Sign:
        cards = f"all {self.icon} cards ({len(glossary.deck.by_icon[self.icon])})"
        words = {"aside": f"Add {cards}", "back": f"Add {cards} at the back", "mix": f"Shuffle in {cards}"}
        return Sign(self.icon, words[self.where])

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "all", "where": self.where, "count": len(glossary.deck.by_icon[self.icon])}


@dataclass(frozen=True, slots=True)
class Take(Effect):
    """F14 and F16."""

    number: int

    pattern = rf"take\s*{NUMBER}"
    forms = ("take N",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.card(int(match[1])))

    def find(self, turn: Turn) -> list[int]:
        return [self.number] if self.number in turn.stock or self.number in turn.discards else []

    def apply(self, turn: Turn) -> None:
        if cards := turn.fetch(self.find(turn)):
            turn.taken += cards
            turn.events.append({"event": "set-aside", "count": 1})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("take", f"Take {self._what(glossary)} {self.number}")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "take", "what": self._what(glossary), "number": self.number}

    def _what(self, glossary: Glossary) -> str:
        card = glossary.deck.cards[self.number]
        return "COUNTER" if card.is_counter else "item" if card.is_item else "card"


@dataclass(frozen=True, slots=True)
class Lose(Effect):
    """F18."""

    number: int

    pattern = rf"lose\s*{NUMBER}"
    forms = ("lose N",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.item(int(match[1])))

    def apply(self, turn: Turn) -> None:
        if self.number in turn.items:
            turn.items = {number: up for number, up in turn.items.items() if number != self.number}
            turn.discard(self.number)
            turn.events.append({"event": "lose", "item": self.number})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("lose", f"Give up {glossary.item(self.number)}")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "lose", "number": self.number, "title": glossary.deck.cards[self.number].title}


@dataclass(frozen=True, slots=True)
class Flip(Effect):
    """F2 and F7."""

    edge: str

    pattern = r"flip (long|short)"
    forms = ("flip long", "flip short")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(match[1].lower())

    def apply(self, turn: Turn) -> None:
        turn.flip(self.edge)
        turn.events.append({"event": "flip", "edge": self.edge})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign(f"flip-{self.edge}", f"Flip {self.edge} edge")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "flip", "edge": self.edge}


@dataclass(frozen=True, slots=True)
class Place(Effect):
    """F7."""

    where: str

    pattern = r"(top|back|discard|keep)"
    forms = ("top", "back", "discard", "keep")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(match[1].lower())

    def apply(self, turn: Turn) -> None:
        turn.held = False
        if self.where == "back":
            turn.pile.append((turn.number, turn.face))
        elif self.where == "top":
            turn.pile.insert(0, (turn.number, turn.face))
        elif self.where == "keep":
            turn.items = {**turn.items, turn.number: turn.face}
        else:
            turn.discard(turn.number)
        turn.events.append({"event": "place", "where": self.where})

    def sign(self, glossary: Glossary) -> Sign:
        words = {"top": "Leave on top", "back": "To the back", "discard": "Discard", "keep": "Keep"}
        return Sign(self.where, words[self.where])

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "place", "where": self.where}


@dataclass(frozen=True, slots=True)
class DiscardPile(Effect):
    """F17."""

    pattern = r"discard pile"
    forms = ("discard pile",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls()

    def apply(self, turn: Turn) -> None:
        turn.events.append({"event": "discard-pile", "count": len(turn.pile)})
        for number, _ in turn.pile:
            turn.discard(number)
        turn.pile.clear()

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("discard-pile", "Discard the pile")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "discard-pile"}


@dataclass(frozen=True, slots=True)
class End(Effect):
    """F19."""

    ending: str

    pattern = r"end (.+)"
    forms = ("end NAME",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.ending(match[1]))

    def apply(self, turn: Turn) -> None:
        turn.ending = self.ending
        turn.events.append({"event": "end"})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("end", "The story ends")

    def terms(self, glossary: Glossary) -> Json:
        return {"kind": "end"}


# `Change` starts with no word of its own, so it is tried last.
EFFECTS: tuple[type[Effect], ...] = (Place, Flip, Take, Draw, All, Lose, DiscardPile, End, Set, Change)
