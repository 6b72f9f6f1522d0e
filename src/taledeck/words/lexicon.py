"""A language's everyday words, from its catalogue's `lexicon.txt`, and its stemmer.

`docs/companions.md` has the file's form.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module

from .languages import CATALOGUES, ENGLISH
from .spelling import PAUSE, split, unaccented

# How surely a card's word stands for the one asked about.
SAME_WORD, SAME_STEM, SYNONYM, KIND = 100, 90, 75, 55

_SNOWBALL = {"de": "german", "en": "english", "es": "spanish", "fr": "french"}
_LONGEST_FORM = 3
_SHORTEST_PART = 3


def lexicon_tag(language: str) -> str:
    """Empty where we have none. A deck that names no language is taken for English."""
    tag = re.split("[-_]", language.lower())[0] or ENGLISH
    return tag if tag in _SNOWBALL else ""


@cache
def lexicon_of(tag: str) -> "Lexicon":
    return Lexicon(tag, (CATALOGUES / tag / "lexicon.txt").read_text(encoding="utf-8") if tag else "")


class Lexicon:
    """A name is the stems of a word or a phrase, with spaces between."""

    def __init__(self, tag: str, text: str) -> None:
        self.tag = tag
        sections = _sections(text)

        def listed(*sections_named: str) -> list[str]:
            words = split(" ".join(line for name in sections_named for line in sections.get(name, ())))
            return [word for word in words if word != PAUSE]

        def plain(*sections_named: str) -> set[str]:
            return {*map(unaccented, listed(*sections_named))}

        self.articles, self.negations = plain("articles"), plain("negations")
        self.conjunctions, self.alternatives = plain("conjunctions") | {PAUSE}, plain("alternatives")
        self.small = plain("small") | self.articles | self.negations | self.conjunctions | self.alternatives
        self._unstemmed, self._compounds = plain("unstemmed"), plain("compounds")
        self._forms = {
            unaccented(" ".join(split(form))): split(line.partition("<")[0])
            for line in sections.get("forms", ())
            for form in line.partition("<")[2].split(",")
        }
        # Each word as it is spelt, by how it is typed in a hurry.
        self.spellings = {unaccented(word): word for word in listed("forms", "qualities", "things", "others")}
        self.stems = {*map(self.stem, self.spellings)}

        things, qualities = ([*map(self._entry, sections.get(name, ()))] for name in ("things", "qualities"))
        self._entries: dict[str, list[tuple[list[str], list[str]]]] = {}
        for entry in things + qualities:
            for name in entry[0]:
                self._entries.setdefault(name, []).append(entry)
        self.phrases = {name for name in self._entries if " " in name}
        self.qualities = {name for names, _ in qualities for name in names}
        self.qualities -= {name for names, _ in things for name in names}
        self.beings = {
            kind for name in self._names(",".join(sections.get("beings", ()))) for kind in self.related(name)
        }
        self.counts = {self.name(str(number)) for number in range(1, 11)}
        self._opposites = [self._names(line) for line in sections.get("opposites", ())]

    def words(self, text: str) -> list[str]:
        """With each irregular form and idiom put plainly."""
        return [*self._regular(split(text))]

    def stem(self, word: str) -> str:
        plain = unaccented(word)
        if (whole := plain if plain in self._unstemmed else plain.removesuffix("s")) in self._unstemmed:
            return f"{whole}="
        if not (self.tag and re.fullmatch("[a-zà-ÿ]+", word)):
            return plain
        # A stemmer needs the accents that were left out: "cassees" is "cassé" and an ending.
        for at in range(len(word), max(0, len(word) - 3), -1):
            if spelt := self.spellings.get(word[:at]):
                return _stem(self.tag, spelt + word[at:])
        return _stem(self.tag, word)

    def name(self, text: str) -> str:
        return " ".join(self.stem(word) for word in self.words(text) if unaccented(word) not in self.small)

    def related(self, name: str) -> dict[str, int]:
        """Its synonyms, and its kinds at any depth. A kind is the first name of its own entry."""
        entries = self._entries.get(name, [])
        found = {synonym: SYNONYM for names, _ in entries for synonym in names} | {name: SAME_STEM}
        kinds = [kind for _, kinds in entries for kind in kinds]
        for kind in kinds:
            found.setdefault(kind, KIND)
            for names, narrower in self._entries.get(kind, ()):
                if names[0] == kind:
                    found = dict.fromkeys(names, KIND) | found
                    kinds += [each for each in narrower if each not in kinds]
        return found

    def opposites(self, name: str) -> set[str]:
        own = self.related(name)
        rows = [row for row in self._opposites if any(own.get(each, 0) >= SYNONYM for each in row)]
        return {other for row in rows for each in row for other in self.related(each)} - own.keys()

    def parts(self, word: str) -> list[str]:
        """The two words of a compound that is not itself listed."""
        if self._compounds and self.stem(word) not in self.stems and re.fullmatch("[a-zà-ÿ]{,30}", word):
            for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
                first, last = word[:at], word[at:]
                free = "any" in self._compounds and at > _SHORTEST_PART and unaccented(last) in self.spellings
                if free or (self.stem(first) in self.stems and self.stem(last) in self.stems):
                    return [first, last]
        return []

    def is_compound(self, first: str, last: str) -> bool:
        """Whether two words in a row name one thing, as "hair dryer" does and "hat falling" does not."""
        names = self.name(first), self.name(last)
        inflected = first.endswith("s") or len(last.removesuffix("s")) > len(names[1]) + 1
        nouns = self.qualities.isdisjoint(names) and names[0] not in self.beings
        listed = self.stem(first) in self.stems  # a deck that names no language may not be in this one
        return "spaced" in self._compounds and listed and nouns and not inflected

    def _regular(self, words: list[str]) -> Iterator[str]:
        at = 0
        while at < len(words):
            for size in range(min(_LONGEST_FORM, len(words) - at), 0, -1):
                if (form := self._forms.get(unaccented(" ".join(words[at : at + size])))) is not None:
                    break
            yield from words[at : at + 1] if form is None else form
            at += size

    def _names(self, text: str) -> list[str]:
        return [name for name in map(self.name, text.split(",")) if name]

    def _entry(self, line: str) -> tuple[list[str], list[str]]:
        names, _, kinds = line.partition(">")
        return self._names(names), self._names(kinds)


def _sections(text: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in text.splitlines():
        if line.startswith("["):
            lines = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines += line.split(";")
    return sections


@lru_cache(maxsize=50_000)
def _stem(tag: str, word: str) -> str:
    # By its module, since the package would rather use PyStemmer, whose version is not ours to pin.
    language = _SNOWBALL[tag]
    stemmer = getattr(import_module(f"snowballstemmer.{language}_stemmer"), f"{language.title()}Stemmer")
    return unaccented(stemmer().stemWord(word))
