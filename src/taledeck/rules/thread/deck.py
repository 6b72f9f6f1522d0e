"""A thread deck, as the rules need it. Each `line` is where the part stands in its source."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from ..about import About
from ..styled import underlined
from .shapes import Shape

MIN_PICTURES, MAX_PICTURES = 4, 25
MAX_PLAYERS = 12
TOKENS = 3
LETTERS = "ABC"
SHAPES: tuple[Shape, ...] = ("portrait", "landscape", "square")


def ends_in_number(title: str, number: int) -> bool:
    """A title that ends in its chapter's number, such as "Chapitre 1", is shown in place of our numbering."""
    return re.search(rf"(?<![0-9]){number}\Z", title) is not None


@dataclass(frozen=True, slots=True)
class Clue:
    """A red loop: its centre as fractions of the picture, and its diameter as a fraction of the width."""

    at: tuple[float, float]
    size: float
    why: str = ""


@dataclass(frozen=True, slots=True)
class Underline:
    """A clue in a card's text."""

    words: str
    why: str = ""

    def place(self, text: str) -> range | None:
        """Where the words first stand whole, or else inside others, as in scripts that have no spaces."""
        words = r"\s+".join(map(re.escape, self.words.split()))
        found = re.search(rf"(?<!\w){words}(?!\w)", text) or re.search(words, text)
        return range(*found.span()) if found else None


@dataclass(frozen=True, slots=True)
class Picture:
    """A card of a chapter. It has an `image`, a `text` or both."""

    id: str  # what actions and views call it
    image: str
    describe: str = ""
    story: str = ""
    shows: Mapping[str, str] = field(default_factory=dict)
    clues: tuple[Clue, ...] = ()
    line: int = field(default=0, compare=False)
    text: str = ""
    underlines: tuple[Underline, ...] = ()

    @property
    def solved_text(self) -> str:
        """Its text as a Solution card shows it."""
        places = [place for clue in self.underlines if (place := clue.place(self.text))]
        return underlined(self.text, places) if places else self.text


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    pictures: tuple[Picture, ...]  # in true order
    start: int  # the Starting card's true place, from 0
    solutions: tuple[int, ...]  # how many pictures each Solution card shows
    tracks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    closing: str = ""
    line: int = field(default=0, compare=False)

    def places(self, solution: int) -> range:
        """The places that a Solution card shows."""
        first = sum(self.solutions[:solution])
        return range(first, first + self.solutions[solution])


@dataclass(frozen=True, slots=True)
class Verdict:
    """The Debrief's closing words for a total of errors."""

    up_to: int
    text: str


@dataclass(frozen=True, slots=True)
class ThreadDeck:
    game: ClassVar[Literal["thread"]] = "thread"

    about: About
    chapters: tuple[Chapter, ...]
    debrief: tuple[Verdict, ...] = ()
    shape: Shape = "portrait"
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # other names for things
    tokens: int = TOKENS  # in each chapter; only a house rule changes it

    @property
    def described(self) -> bool:
        """Whether every picture has words, so that a companion can answer for it."""
        return all(p.describe or p.shows or p.text for chapter in self.chapters for p in chapter.pictures)

    @property
    def most_players(self) -> int:
        """How many are all dealt a card in every chapter."""
        return min(MAX_PLAYERS, *(len(chapter.pictures) - 1 for chapter in self.chapters))

    def excerpt(self, chapters: Sequence[int]) -> Self:
        """Only these chapters, with a Debrief that allows errors in proportion."""
        kept, whole = len(chapters), len(self.chapters)
        debrief = tuple(replace(verdict, up_to=verdict.up_to * kept // whole) for verdict in self.debrief)
        return replace(self, chapters=tuple(self.chapters[number] for number in chapters), debrief=debrief)

    def relabelled(self, label: Callable[[int, Picture], str]) -> Self:
        """The same deck under other IDs, given by chapter and picture: file names can tell the order."""
        chapters = tuple(
            replace(chapter, pictures=tuple(replace(p, id=label(index, p)) for p in chapter.pictures))
            for index, chapter in enumerate(self.chapters)
        )
        return replace(self, chapters=chapters)


def even_solutions(pictures: int) -> tuple[int, ...]:
    """How many pictures each Solution card shows by default: near-equal parts, the larger first (T10)."""
    size, larger = divmod(pictures, len(LETTERS))
    return tuple(size + (part < larger) for part in range(len(LETTERS)))
