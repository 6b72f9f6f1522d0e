"""What can be asked of a print. Lengths are in millimetres."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

from ..decks.problems import find_name, quoted, suggestion
from ..rules.actions import Refusal


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


LAYOUTS = ("sheet", "cards", "booklet", "test")
PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
SIZES = {"tarot": Size(70, 120), "poker": Size(63, 88), "bridge": Size(57, 89), "jumbo": Size(89, 127)}
SMALLEST, LARGEST = Size(55, 85), Size(105, 150)
MAX_BLEED, MAX_OFFSET = 6, 10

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

    @classmethod
    def read(
        cls, layout: str, paper: str, size: str, fold: bool, low_ink: bool, bleed: str, offset: str
    ) -> Self:
        """From what a person typed, where an empty text asks for the usual. Raises `Refusal`."""
        options = cls(
            _choice("layout", layout or "sheet", LAYOUTS),
            PAPERS[_choice("paper", paper or "a4", PAPERS)],
            _card_size(size or "tarot"),
            fold,
            low_ink,
            _bleed(bleed or "0"),
            _offset(offset or "0,0"),
        )
        if fold and options.layout == "cards":
            raise _refusal("Fold-over is a form of the layout 'sheet'; 'cards' has one side a page.")
        if any(options.offset) and (fold or options.layout == "cards"):
            raise _refusal("An offset moves the backs of two-sided sheets, and this print has none.")
        return options

    def file_name(self, deck: str) -> str:
        return f"{deck}.pdf" if self.layout == "sheet" else f"{deck}-{self.layout}.pdf"


def _choice(what: str, written: str, known: Collection[str]) -> str:
    if (name := find_name(written.strip(), known)) is None:
        raise _refusal(f"There is no {what} {quoted(written)}; {suggestion(written, known)}")
    return name


def _card_size(written: str) -> Size:
    if not (match := re.fullmatch(f"{_NUMBER}[xX×]{_NUMBER}", written)):
        return SIZES[_choice("card size", written, SIZES)]
    size = Size(*sorted(map(float, match.groups())))
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise _refusal(f"A card may measure from {SMALLEST} to {LARGEST}.")
    return size


def _bleed(written: str) -> float:
    match = re.fullmatch(_NUMBER, written)
    if not match or not 0 <= float(match[1]) <= MAX_BLEED:
        raise _refusal(f"The bleed is 0 to {MAX_BLEED} millimetres, such as 3.")
    return float(match[1])


def _offset(written: str) -> tuple[float, float]:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", written.replace("−", "-"))
    if not match or any(abs(float(length)) > MAX_OFFSET for length in match.groups()):
        raise _refusal(f"The offset is RIGHT,DOWN in millimetres, each within {MAX_OFFSET}, such as 1.5,-2.")
    return float(match[1]), float(match[2])


def _refusal(message: str) -> Refusal:
    return Refusal("print-option", message)
