"""Every effect in one place: how it is written, what it does, and how it reads."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self, cast

from ...words import Message
from .notation import NUMBER, Glossary, Mistake, Names, Phrase, Sign
from .shapes import Destination, Edge, Placement
from .state import DIE_SIDES, ITEM_ICON, SCALE_MAX, SCALE_MIN
from .turn import Turn


class Effect(Phrase):
    __slots__ = ()

    kind: ClassVar[str]  # its name in a view

    @abstractmethod
    def apply(self, turn: Turn) -> None: ...

    @abstractmethod
    def sign(self, glossary: Glossary) -> Sign:
        """Its only wording: the pages, the terminal and print all show this."""


@dataclass(frozen=True, slots=True)
class Change(Effect):
    """Moves a marker by some points (F9). A scale that is not on the current COUNTER is ignored (F8)."""

    scale: str
    by: int

    kind = "change"
    pattern = r"([^+]+?) ?([+-]) ?([0-9]{1,9})"
    forms = ("SCALE +N", "SCALE -N")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.scale(match[1]), int(match[2] + match[3]))

    def apply(self, turn: Turn) -> None:
        if self.scale in turn.scales:
            turn.move_marker(self.scale, turn.scales[self.scale] + self.by)

    def sign(self, glossary: Glossary) -> Sign:
        icon = "minus" if self.by < 0 else "plus"
        scale, points = glossary.scale(self.scale), abs(self.by)
        return Sign(icon, Message(f"rules.sign.change.{icon}", scale=scale, points=points, by=self.by))


@dataclass(frozen=True, slots=True)
class Set(Effect):
    """Puts a marker on a value. Like a change, that can trigger an end of the scale (F10)."""

    scale: str
    value: int

    kind = "set"
    pattern = r"set (.+) (-?[0-9]{1,9})"
    forms = ("set SCALE N",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        if not SCALE_MIN <= int(match[2]) <= SCALE_MAX:
            raise Mistake(Message("rules.author.off-scale", value=match[2], least=SCALE_MIN, most=SCALE_MAX))
        return cls(names.scale(match[1]), int(match[2]))

    def apply(self, turn: Turn) -> None:
        if self.scale in turn.scales:
            turn.move_marker(self.scale, self.value)

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("set", Message("rules.sign.set", scale=glossary.scale(self.scale), value=self.value))


@dataclass(frozen=True, slots=True)
class Draw(Effect):
    """Sets aside one random card with an icon, if any is left (F11, F13)."""

    icon: str

    kind = "draw"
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
        if self.icon == ITEM_ICON:
            return Sign(self.icon, Message("rules.sign.draw.item"))
        sort = "own" if self.icon in glossary.deck.icons else "card"  # an author's name may not follow "a"
        return Sign(self.icon, Message(f"rules.sign.draw.{sort}", category=glossary.category(self.icon)))


@dataclass(frozen=True, slots=True)
class All(Effect):
    """Shuffles every card with an icon, and sets them aside, puts them at the back or mixes them in (F12)."""

    icon: str
    where: Destination = "aside"

    kind = "all"
    pattern = r"all (\S+)(?: (back|mix))?"
    forms = ("all ICON", "all ICON back", "all ICON mix")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.icon(match[1]), cast(Destination, (match[2] or "aside").lower()))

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
        where, category, count = (
            self.where,
            glossary.category(self.icon),
            len(glossary.deck.by_icon[self.icon]),
        )
        return Sign(
            self.icon, Message(f"rules.sign.all.{where}", category=category, count=count, where=where)
        )


@dataclass(frozen=True, slots=True)
class Take(Effect):
    """Takes a card by its number, even a discarded one (F14), to be read next (F16)."""

    number: int

    kind = "take"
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
        card = glossary.deck.cards[self.number]
        what = "COUNTER" if card.scales else "item" if card.is_item else "card"
        return Sign("take", Message(f"rules.sign.take.{what.lower()}", number=self.number, what=what))


@dataclass(frozen=True, slots=True)
class Lose(Effect):
    """Returns an item from the table to its deck (F18)."""

    number: int

    kind = "lose"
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
        item, title = glossary.item(self.number), glossary.deck.cards[self.number].title
        return Sign("lose", Message("rules.sign.lose", item=item, number=self.number, title=title))


@dataclass(frozen=True, slots=True)
class Flip(Effect):
    """Turns the card being read over one of its edges (F2)."""

    edge: Edge

    kind = "flip"
    pattern = r"flip (long|short)"
    forms = ("flip long", "flip short")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(cast(Edge, match[1].lower()))

    def apply(self, turn: Turn) -> None:
        turn.flip(self.edge)
        turn.events.append({"event": "flip", "edge": self.edge})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign(f"flip-{self.edge}", Message(f"rules.sign.flip.{self.edge}", edge=self.edge))


@dataclass(frozen=True, slots=True)
class Place(Effect):
    """Puts the card being read on the pile, under it, with the discards or on the table (F7)."""

    where: Placement

    kind = "place"
    pattern = r"(top|back|discard|keep)"
    forms = ("top", "back", "discard", "keep")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(cast(Placement, match[1].lower()))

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
        return Sign(self.where, Message(f"rules.sign.place.{self.where}", where=self.where))


@dataclass(frozen=True, slots=True)
class DiscardPile(Effect):
    """Discards the cards that are in the pile, and no others (F17)."""

    kind = "discard-pile"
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
        return Sign("discard-pile", Message("rules.sign.discard-pile"))


@dataclass(frozen=True, slots=True)
class End(Effect):
    """Ends the game with one of the deck's endings (F19)."""

    ending: str

    kind = "end"
    pattern = r"end (.+)"
    forms = ("end NAME",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.ending(match[1]))

    def apply(self, turn: Turn) -> None:
        turn.ending = self.ending
        turn.events.append({"event": "end"})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("end", Message("rules.sign.end"))


@dataclass(frozen=True, slots=True)
class Remember(Effect):
    """Makes a fact true or false. No event tells of it (F21)."""

    fact: str
    value: bool = True

    kind = "remember"
    pattern = r"(remember|forget) (.+)"
    forms = ("remember FACT", "forget FACT")
    since = 2
    is_secret = True

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.fact(match[2]), match[1].lower() == "remember")

    def apply(self, turn: Turn) -> None:
        turn.facts = turn.facts | {self.fact} if self.value else turn.facts - {self.fact}

    def sign(self, glossary: Glossary) -> Sign:
        words = Message("rules.sign.remember" if self.value else "rules.sign.forget", fact=self.fact)
        return Sign("remember" if self.value else "forget", words)


@dataclass(frozen=True, slots=True)
class Roll(Effect):
    """Throws the die (F22)."""

    kind = "roll"
    pattern = r"roll"
    forms = ("roll",)
    since = 2

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls()

    def apply(self, turn: Turn) -> None:
        turn.die = 1 + turn.chance.below(DIE_SIDES)
        turn.events.append({"event": "roll", "die": turn.die})

    def sign(self, glossary: Glossary) -> Sign:
        return Sign("roll", Message("rules.sign.roll"))


# `Change` starts with no word of its own, so it is tried last.
EFFECTS: tuple[type[Effect], ...] = (
    Place,
    Flip,
    Take,
    Draw,
    All,
    Lose,
    DiscardPile,
    End,
    Set,
    Remember,
    Roll,
    Change,
)
# What a face may do as it is read (F4).
ON_READ = (Change, Set, Remember, Roll)
# What the end of a scale may do (F10).
TRIGGERS = (Draw, Take)
