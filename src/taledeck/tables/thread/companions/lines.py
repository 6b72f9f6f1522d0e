"""What a companion can say of a card, and where each word stands in that."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ....rules.thread.deck import Picture
from ....words.lexicon import KIND, SAME_STEM, SAME_WORD, Lexicon
from ....words.spelling import unaccented

_SENTENCE_END = re.compile(r"(?<=[.!?।॥؟۔])\s+|(?<=[。！？])")
_DENIED_WORDS = 2  # "no front legs"


class Word(NamedTuple):
    plain: str
    stem: str
    at: int  # small words are not counted
    offset: int  # they are
    denied: bool
    is_part: bool  # of a compound


class Mention(NamedTuple):
    line: int
    at: int
    offset: int
    strength: int
    denied: bool


def topics(cards: Iterable[Picture]) -> list[str]:
    """Things worth asking about, in an order that tells nothing."""
    return sorted({_spoken(track) for card in cards for track in card.shows})


def sentences(text: str) -> list[str]:
    return [line for line in _SENTENCE_END.split(text) if line]


def state_line(track: str, state: str) -> str:
    return f"{_spoken(track)}: {_spoken(state)}"


class Card:
    """Its `lines` are its states, and then what is `told`."""

    def __init__(self, picture: Picture, lexicon: Lexicon) -> None:
        self.id = picture.id
        self.states = [state_line(*shown) for shown in sorted(picture.shows.items())]
        # Its text is read out whole, since a piece of a quotation makes no sense.
        self.told = [*filter(None, [picture.text]), *sentences(picture.describe)]
        self.lines = self.states + self.told
        self.words: list[tuple[int, Word]] = []  # each with its line
        self._by_stem: dict[str, list[tuple[int, Word]]] = {}
        for number, line in enumerate(self.lines):
            for word in _words(line, number < len(self.states), lexicon):
                self.words.append((number, word))
                self._by_stem.setdefault(word.stem, []).append((number, word))

    def mentions(self, name: str, strength: int = SAME_STEM, typed: str = "") -> Iterator[Mention]:
        """The words of a phrase must stand together."""
        first, *rest = name.split(" ")
        for line, word in self._by_stem.get(first, ()):
            if all(self._is_near(stem, line, word.at, len(rest)) for stem in rest):
                exact = SAME_WORD if word.plain == typed else strength
                yield Mention(
                    line, word.at, word.offset, min(exact, KIND) if word.is_part else exact, word.denied
                )

    def _is_near(self, stem: str, line: int, at: int, within: int) -> bool:
        others = self._by_stem.get(stem, ())
        return any(number == line and abs(word.at - at) <= within for number, word in others)


@lru_cache(maxsize=2000)
def _words(line: str, is_state: bool, lexicon: Lexicon) -> tuple[Word, ...]:
    written = lexicon.words(line)
    absent = is_state and bool(written) and unaccented(written[-1]) in lexicon.negations  # "legs: none"
    words: list[Word] = []
    at = denying = 0
    for offset, word in enumerate(written):
        plain = unaccented(word)
        if plain in lexicon.negations:
            denying = _DENIED_WORDS
        elif plain not in lexicon.small:
            denied = absent or denying > 0
            for index, each in enumerate([word, *lexicon.parts(word)]):
                words.append(Word(unaccented(each), lexicon.stem(each), at, offset, denied, index > 0))
            at, denying = at + 1, max(0, denying - 1)
        elif denying < _DENIED_WORDS or plain in lexicon.conjunctions:
            denying = 0
    return tuple(words)


def _spoken(name: str) -> str:
    return name.replace("_", " ")
