"""What can be asked of a print, and how it reports progress. Lengths are in millimetres."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from math import sqrt
from typing import Literal, NamedTuple, Self

from ..decks.problems import find_name, quoted, suggestion
from ..rules.about import About
from ..rules.actions import Refusal
from ..rules.thread.shapes import Shape
from ..words import ENGLISH, Message, find_language, languages


class Size(NamedTuple):
    width: float
    height: float

    def in_words(self) -> Message:
        width, height = (side if side % 1 else int(side) for side in self)
        return Message("print.size", width=width, height=height)


LAYOUTS = ("sheet", "cards", "booklet", "worksheet", "test")
PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
SIZES = {"tarot": Size(70, 120), "poker": Size(63, 88), "bridge": Size(57, 89), "jumbo": Size(89, 127)}
SMALLEST, LARGEST = Size(55, 85), Size(105, 150)
_SQUARE_SIDE = 0.96  # of the side that keeps the area, so that six of the default size fit on any paper
MAX_BLEED, MAX_OFFSET = 6, 10
MAX_COPIES = 40
MARGIN, MAX_MARGIN = 7, 18  # the pages that are read, not cut, keep to the widest
INKJET_MARGIN = 12.7  # that some printers cannot reach

_NUMBER = r"\s*([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(?:mm)?\s*"


@dataclass(frozen=True)
class Options:
    layout: str = "sheet"
    paper: Size = PAPERS["a4"]
    card: Size = SIZES["tarot"]
    fold: bool = False
    low_ink: bool = False
    bleed: float = 0
    offset: tuple[float, float] = (0, 0)  # of the backs: right, and down
    language: str = ""  # one that has a catalogue, or none for the default
    margin: float = MARGIN  # that the printer cannot reach, at each edge of the paper
    shape: Shape = "portrait"  # which is the deck's to say: see `shaped`
    copies: int = 1  # of the cards or the worksheets, one set for each group

    @classmethod
    def read(
        cls,
        layout: str,
        paper: str,
        size: str,
        fold: bool,
        low_ink: bool,
        bleed: str,
        offset: str,
        language: str,
        margin: str,
        copies: str = "",
    ) -> Self:
        """From what a person typed, where an empty text means the default. Raises `Refusal`."""
        options = cls(
            _choice("layout", layout or "sheet", LAYOUTS),
            PAPERS[_choice("paper", paper or "a4", PAPERS)],
            _card_size(size or "tarot"),
            fold,
            low_ink,
            _length(bleed or "0", MAX_BLEED, Message("print.option.bleed", most=MAX_BLEED)),
            _offset(offset or "0,0"),
            language and _choice("language", find_language(language) or language, languages()),
            _length(margin or str(MARGIN), MAX_MARGIN, Message("print.option.margin", most=MAX_MARGIN)),
            copies=_copies(copies or "1"),
        )
        if fold and options.layout == "cards":
            raise _refusal(Message("print.option.fold-cards"))
        if any(options.offset) and (fold or options.layout in ("cards", "worksheet")):
            raise _refusal(Message("print.option.offset-no-backs"))
        if options.copies > 1 and options.layout in ("booklet", "test"):
            raise _refusal(Message("print.option.copies-no-cards", layout=options.layout))
        return options

    def shaped(self, shape: Shape) -> Self:
        """With `card` as it is read: on its side, or as a square of nearly its area."""
        short, long = sorted(self.card)
        side = short if short == long else min(round(_SQUARE_SIDE * sqrt(short * long)), LARGEST.width)
        cards = {"portrait": Size(short, long), "landscape": Size(long, short), "square": Size(side, side)}
        return replace(self, card=cards[shape], shape=shape)

    @property
    def has_small_cards(self) -> bool:
        return max(self.card) < max(Options().shaped(self.shape).card)

    def language_for(self, about: About) -> str:
        """The language of our own words. Never the machine's, so that a print is the same everywhere."""
        return self.language or find_language(about.language) or ENGLISH

    def file_name(self, deck: str) -> str:
        return f"{deck}.pdf" if self.layout == "sheet" else f"{deck}-{self.layout}.pdf"


class Progress(NamedTuple):
    stage: Literal["pictures", "pages", "pdf"]
    done: int = 0  # of `total` pictures, or pages
    total: int = 0


OnProgress = Callable[[Progress], None]


def _choice(what: str, written: str, known: Collection[str]) -> str:
    if (name := find_name(written.strip(), known)) is None:
        fix = suggestion(written, known)
        raise _refusal(Message(f"print.option.no-{what}", written=quoted(written), fix=fix))
    return name


def _card_size(written: str) -> Size:
    if not (match := re.fullmatch(f"{_NUMBER}[xX×]{_NUMBER}", written)):
        return SIZES[_choice("size", written, SIZES)]
    size = Size(*sorted(map(float, match.groups())))
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        smallest, largest = SMALLEST.in_words(), LARGEST.in_words()
        raise _refusal(Message("print.option.size-range", smallest=smallest, largest=largest))
    return size


def _length(written: str, most: int, fault: Message) -> float:
    match = re.fullmatch(_NUMBER, written.replace(",", "."))
    if not match or not 0 <= float(match[1]) <= most:
        raise _refusal(fault)
    return float(match[1])


def _copies(written: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", written.strip()) or not 1 <= int(written) <= MAX_COPIES:
        raise _refusal(Message("print.option.copies", most=MAX_COPIES))
    return int(written)


def _offset(written: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", written.replace("−", "-"))
    if not match or any(abs(float(length)) > MAX_OFFSET for length in match.groups()):
        raise _refusal(Message("print.option.offset", most=MAX_OFFSET))
    return float(match[1]), float(match[2])


def _refusal(reason: Message) -> Refusal:
    return Refusal("print-option", reason)
