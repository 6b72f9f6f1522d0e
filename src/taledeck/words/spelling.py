"""Cutting text into words, in any script, and telling how near two spellings are."""

import re
import unicodedata

PAUSE = ","  # stands for any mark that ends a clause

_PAUSES = ",;.!?，、。！？"
# Marks that people leave out as they type: accents, and Hebrew's and Arabic's vowels.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]")
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\uac00-\ud7af"
_HAN = "\u3400-\u9fff"
_RUNS = re.compile(f"([{_UNSPACED}]+)|[{_HAN}]|[^{_UNSPACED}{_HAN}]+")
_SOUNDS = (("ph", "f"), ("ck|c|q", "k"), ("z", "s"), ("[aeiouy]+", "a"), (r"(.)\1+", r"\1"))


def split(text: str) -> list[str]:
    """Its words in lower case, and its pauses. Where a script has no spaces, a word is a pair of letters."""
    lower = unicodedata.normalize("NFC", text).casefold().replace("œ", "oe")
    # Not `\w`, which would cut a Hindi word at each vowel sign.
    spaced = (
        c if unicodedata.category(c)[0] in "LMN" else f" {PAUSE} " if c in _PAUSES else " " for c in lower
    )
    words = []
    for run in (run for word in "".join(spaced).split() for run in _RUNS.finditer(word)):
        words += [run[0][at : at + 2] for at in range(max(1, len(run[0]) - 1))] if run[1] else [run[0]]
    return words


def unaccented(word: str) -> str:
    return unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", word)))


def is_unspaced(word: str) -> bool:
    return re.match(f"[{_UNSPACED}{_HAN}]", word) is not None


def sound(word: str) -> str:
    """The same for words that differ only as a child's spelling would."""
    for letters, alike in _SOUNDS:
        word = re.sub(letters, alike, word)
    return word


def distance(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped with the next."""
    before: list[int] = []
    last = list(range(len(other) + 1))
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, another in enumerate(other):
            cost = min(last[j + 1] + 1, row[j] + 1, last[j] + (letter != another))
            swapped = i and j and letter == other[j - 1] and another == one[i - 1]
            row.append(min(cost, before[j - 1] + 1) if swapped else cost)
        before, last = last, row
    return last[-1]
