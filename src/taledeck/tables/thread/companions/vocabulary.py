"""The words that companions know: their language's, and their own cards'.

Of a deck's `words` they know only the things that they hold, or knowing one would tell of other cards.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from ....words.lexicon import SAME_STEM, SYNONYM, Lexicon
from ....words.spelling import distance, is_unspaced, sound, unaccented
from .lines import Card

# Between a deck's thing and its other names. Two of those, as "cat" and "beast", may have little in common.
_THING, _OTHER_NAME, _SIBLING = 80, 70, 50
_SHORTEST_WORD, _SHORTEST_RESPELT = 3, 5


class Vocabulary:
    def __init__(self, lexicon: Lexicon, cards: Sequence[Card], things: Iterable[Sequence[str]]) -> None:
        self.lexicon = lexicon
        self._own = {word.plain: word.stem for card in cards for _, word in card.words}
        self._things: list[list[str]] = []
        for written in things:
            names = [*map(lexicon.name, written)]
            if any(any(card.mentions(name)) for card in cards for name in names):
                self._things.append(names)
                for word in lexicon.words(" ".join(written)):
                    self._own.setdefault(unaccented(word), lexicon.stem(word))
        self._stems = {*self._own.values()}
        self.phrases = lexicon.phrases | {name for names in self._things for name in names if " " in name}

    def stem(self, word: str) -> str:
        return self._own.get(unaccented(word)) or self.lexicon.stem(word)

    def knows(self, word: str) -> bool:
        stem = self.stem(word)
        return stem in self._stems or stem in self.lexicon.stems or unaccented(word) in self.lexicon.small

    def lists(self, word: str) -> bool:
        """In this very form."""
        return unaccented(word) in self._own or unaccented(word) in self.lexicon.spellings

    def related(self, name: str) -> dict[str, int]:
        """Each name that a card may have for it, and how surely."""
        found = self.lexicon.related(name)
        if not self.lexicon.tag:
            found = {stem: SYNONYM for stem in self._stems if _is_form(name, stem)} | found
        same = {each for each, strength in found.items() if strength >= SYNONYM}
        for thing, *others in self._things:
            if thing in same or same.intersection(others):
                # Rain may be called a raindrop, and so may a drop, but a drop is not rain.
                own = _THING if name in others else _OTHER_NAME if thing in same else _SIBLING
                for each in others:
                    found[each] = max(found.get(each, 0), _OTHER_NAME if thing in same else _SIBLING)
                found[thing] = max(found.get(thing, 0), own)
        return found | {name: SAME_STEM}

    def corrected(self, word: str) -> list[str]:
        """What an unknown word was meant for, if anything: one word, or two that ran together."""
        plain = unaccented(word)
        if not (self.lexicon.tag and re.fullmatch("[a-z]{3,30}", plain)):
            return []
        known = {*self._own, *self.lexicon.spellings, *self.lexicon.small}
        # The commonest slips are a letter left out, and a word spelt as it sounds.
        near = [
            (errors, other not in self._own, len(other) <= len(plain) and sound(other) != sound(plain), other)
            for other in known
            if (errors := _errors(plain, other))
        ]
        near += [
            (1, self.stem(other) not in self._stems, False, other)
            for other in _respelt(plain)
            if self.knows(other)
        ]
        best = min(near, default=None)
        if not best or best[0] > 1:
            for at in range(_SHORTEST_WORD, len(plain) - _SHORTEST_WORD + 1):
                if {plain[:at], plain[at:]} <= known - self.lexicon.small:
                    return [plain[:at], plain[at:]]
        return [self.lexicon.spellings.get(best[3], best[3])] if best else []


def _respelt(word: str) -> Iterator[str]:
    """With a letter doubled or two swapped. A form such as "running" is in no list, but its stem is."""
    for at in range(1, len(word) - 1) if len(word) >= _SHORTEST_RESPELT else ():
        yield word[: at + 1] + word[at:]
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def _errors(typed: str, word: str) -> int:
    """0 if they are too many. The shorter a word, the likelier that a near one is another word altogether."""
    if abs(len(typed) - len(word)) > 2 or not re.fullmatch("[a-z0-9]{3,}", word):
        return 0
    if typed[0] != word[0] and typed[1] != word[1] and typed[:2] != word[1::-1] and typed[:3] != word[1:4]:
        return 0
    errors, alike = distance(typed, word), sound(typed) == sound(word)
    if errors == 1 and len(typed) <= 4:
        slip = sorted(typed) == sorted(word) or (len(word) > len(typed) and typed[0] == word[0])
        return int(slip or (alike and len(typed) > len(word)))
    if errors == 1:
        return int(typed[0] == word[0] or alike or len(typed) > 5 or sorted(typed) == sorted(word))
    return errors if errors == 2 and (len(typed) >= 9 or (alike and len(typed) >= 5)) else 0


def _is_form(one: str, other: str) -> bool:
    """With no stemmer, words are taken for one if they differ only in a short ending."""
    shared = next(size for size in range(len(one), -1, -1) if other.startswith(one[:size]))
    if is_unspaced(one):
        return shared == len(one)
    return shared >= 4 and max(len(one), len(other)) - shared <= 3
