"""What a kind of game gives to print: its cards, rules and booklet, before they are laid on pages.

A side of a card, and a block of a booklet, are data for the kind's own template. Each is a dict whose `draw`
names the function that draws it. Besides JSON it may hold a `Message`, a `Picture` and a `Location`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeVar

from ..rules.about import About
from ..rules.actions import Json
from ..rules.kind import Deck
from ..rules.thread.shapes import Shape
from ..words import Message, Value
from .options import Options

TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Picture:
    """One of the deck's files, which the typesetter then prepares for the template."""

    path: str
    scale: float = 1  # its longer side is drawn no longer than this many times a card's longer side

    @property
    def key(self) -> str:
        """What the templates know it by."""
        return f"{self.scale:.3f} {self.path}"


@dataclass(frozen=True)
class Location:
    """Under the key `location`: the part of the deck to name in a problem with the values beside it."""

    where: Message
    line: int | None = None


class Stack(NamedTuple):
    """Where cards lie when a game is set up."""

    name: Message
    face_up: bool


class PrintedCard(NamedTuple):
    """Each side is upright when the card is turned over its long edge."""

    front: Json
    back: Json
    name: Message | None  # never a spoiler
    stack: Stack


class Marker(NamedTuple):
    """Something that players supply themselves, and that a virtual table needs."""

    name: Message
    form: Literal["clip", "token", "die", "ticks"]


class RuleSheet(NamedTuple):
    lead: Message
    columns: Sequence[list[Json]]  # from `rule_sections`, two to a page
    credit: Message


class SecretCards(NamedTuple):
    """Cards that whoever cuts them out should not see. They follow a warning page."""

    title: Message
    warning: Message
    cards: list[PrintedCard]


class Section(NamedTuple):
    """Part of a booklet, which starts on a new page.

    A block has its author's words in `texts`. One that is very long is drawn in several parts, each with a
    piece of each text, and then only the first has its `label`.
    """

    blocks: list[Json]
    columns: int = 1


class Booklet(NamedTuple):
    """Pages to read only when the game says so. They follow a warning page."""

    title: Message
    warning: Message
    sections: list[Section]


class Worksheet(NamedTuple):
    """Two whole pages: one to hand out, and one to keep."""

    task: Json
    answer: Json


@dataclass(frozen=True)
class Components:
    """All that a game needs on paper."""

    template: Path  # a typst file with drawing functions by name, in `sides`, `blocks` and any `pages`
    rules: RuleSheet
    cards: list[PrintedCard]
    thumbnail: Json  # a side that is no spoiler
    advice: Message  # the last step in making the cards
    markers: Sequence[Marker] = ()
    secret: SecretCards | None = None
    booklet: Booklet | None = None
    shape: Shape = "portrait"  # of the cards
    worksheets: Sequence[Worksheet] = ()

    @property
    def all_cards(self) -> list[PrintedCard]:
        return self.cards + (self.secret.cards if self.secret else [])


T = TypeVar("T")
D = TypeVar("D", bound=Deck, contravariant=True)


class Kind(Protocol[D]):
    def components(self, deck: D, options: Options) -> Components: ...


def picture(path: str | None, scale: float) -> Picture | None:
    return None if path is None else Picture(path, scale)


def in_parts(whole: Sequence[T], size: int) -> list[Sequence[T]]:
    return [whole[at : at + size] for at in range(0, len(whole), size)]


def deck_title(about: About) -> Json:
    return {"location": Location(Message("print.where.title")), "text": about.title}


def rule_sections(game: str, sections: Mapping[str, Sequence[str]], **values: Value) -> list[Json]:
    """A column of a rule sheet, from the catalogue's name for each section and for each of its points."""
    return [
        {
            "title": Message(f"paper.{game}-rules.{section}", **values),
            "points": [Message(f"paper.{game}-rules.{section}.{point}", **values) for point in points],
        }
        for section, points in sections.items()
    ]
