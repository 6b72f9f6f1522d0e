"""A flip deck as it is written. It need not be playable yet: a card may be half made."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..decks.flip import build, deck_names
from ..decks.phrases import PhraseReader
from ..decks.pictures import PictureCheck
from ..decks.problems import DeckError, Problem
from ..decks.shapes import Entry
from ..rules.about import About
from ..rules.flip.deck import FlipDeck
from ..words import Message
from .keys import deck_keys


@dataclass(frozen=True)
class Outline:
    root: Entry
    cards: dict[int, Entry]  # by number, in the file's order
    deck: FlipDeck  # without the effects and conditions that cannot be read
    phrases: PhraseReader
    problems: tuple[Problem, ...]


@lru_cache(maxsize=2)  # an edit's result is read back, shown, and then edited again
def read_outline(text: str) -> Outline:
    """Raises `DeckError` for an unknown key, a value of the wrong type, or a number missing or repeated."""
    game, root, problems = keys = deck_keys(text)
    if game != "flip" or "game" not in root or any(problem.code != "missing" for problem in problems):
        raise DeckError(problems)
    report = keys.report()
    about = About(title=root.prose("title"), format=root.format)
    deck = build(root, about, PictureCheck(_Unchecked(), report), report)
    cards = {card["number"]: card for card in root.entries("cards") if "number" in card}
    if len(cards) < len(root.entries("cards")):
        raise DeckError([*problems, *report.problems])
    names = deck_names(root, cards, deck.facts, deck.icons, root.format)
    return Outline(root, cards, deck, PhraseReader(names, keys.report()), tuple(report.problems))


class _Unchecked:
    """Pictures are the snapshot's to check."""

    def fault(self, path: str) -> Message | None:
        return None

    def read(self, path: str) -> bytes:
        return b""

    def listing(self, folder: str) -> Iterable[str]:
        return ()
