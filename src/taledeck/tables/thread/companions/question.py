"""Reading a question: whom it is put to, what is wanted, and what must not be there."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ....words.lexicon import Lexicon
from ....words.spelling import PAUSE, split, unaccented
from .vocabulary import Vocabulary

_LONGEST_PHRASE = 4


@dataclass(frozen=True, eq=False)
class Term:
    """A word, or a phrase that names one thing. One that is asked twice is two terms."""

    typed: str
    name: str
    attached: bool  # to the term before, with no small word between


@dataclass
class Clause:
    """Terms that belong together, as in "a broken spear"."""

    denied: bool = False
    terms: list[Term] = field(default_factory=list)


class Question(NamedTuple):
    clauses: list[Clause]
    unknown: list[str]
    corrected: list[str]
    required: list[str]  # the parts of a compound without which it is another thing


def addressed(text: str, names: Collection[str], lexicon: Lexicon) -> tuple[set[str], list[str]]:
    """The companions that it names, and its other words. "Moss" is one of them, but "the moss" is a plant."""
    by_word = {" ".join(split(name)): name for name in names}
    called, rest, before = set(), [], ""
    for word in lexicon.words(text):
        if word in by_word and unaccented(before) not in lexicon.articles | lexicon.negations:
            called.add(by_word[word])
        else:
            rest.append(word)
        before = word
    return called, rest


def read(words: list[str], vocabulary: Vocabulary) -> Question:
    lexicon = vocabulary.lexicon
    question, spelt = Question([Clause()], [], [], []), []
    for word in _joined(words, vocabulary):
        if vocabulary.knows(word):
            spelt.append(word)
        elif meant := vocabulary.corrected(word) or lexicon.parts(word):
            spelt += lexicon.words(" ".join(meant))
            question.required.extend(meant if len(meant) > 1 else ())
            question.corrected.extend(each for each in meant if unaccented(each) not in lexicon.small)
        else:
            spelt.append(word)
            if lexicon.tag:  # with no lexicon, nearly every word would be strange
                question.unknown.append(word)

    clauses = question.clauses
    for before, word in pairwise([PAUSE, *spelt, PAUSE]):
        plain, last = unaccented(word), clauses[-1]
        if plain in lexicon.negations:
            if not last.denied or last.terms:
                clauses.append(Clause(denied=True))
        elif plain in lexicon.conjunctions or plain in lexicon.alternatives:
            if last.denied and not last.terms and clauses[-2].terms:  # "the tiger is not there"
                clauses[-2].denied = True
            clauses.append(Clause(denied=last.denied and plain in lexicon.alternatives))
        elif plain not in lexicon.small:
            last.terms.append(Term(word, vocabulary.stem(word), unaccented(before) not in lexicon.small))
    filled = [Clause(each.denied, [*_phrased(each.terms, vocabulary)]) for each in clauses if each.terms]
    unknown, corrected = [*dict.fromkeys(question.unknown)], [*dict.fromkeys(question.corrected)]
    pairs = (pair for clause in filled for pair in pairwise(clause.terms))
    heads = [b.typed for a, b in pairs if b.attached and lexicon.is_compound(a.typed, b.typed)]
    return Question(filled, unknown, corrected, question.required + heads)


def _joined(words: list[str], vocabulary: Vocabulary) -> list[str]:
    """A "sand castle" is a sandcastle."""
    joined: list[str] = []
    small = vocabulary.lexicon.small
    for word in words:
        pair = [*joined[-1:], word]
        if joined and small.isdisjoint(map(unaccented, pair)) and vocabulary.lists("".join(pair)):
            joined[-1:] = vocabulary.lexicon.words("".join(pair))
        else:
            joined.append(word)
    return joined


def _phrased(terms: list[Term], vocabulary: Vocabulary) -> Iterator[Term]:
    at = 0
    while at < len(terms):
        for size in range(min(_LONGEST_PHRASE, len(terms) - at), 0, -1):
            some = terms[at : at + size]
            term = Term(" ".join(t.typed for t in some), " ".join(t.name for t in some), some[0].attached)
            if term.name in vocabulary.phrases:
                break
        yield term
        at += size
