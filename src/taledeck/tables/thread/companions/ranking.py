"""Which cards answer a question, best first. Scores are whole numbers, so that the runtime's are the same."""

import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ....words.lexicon import KIND, Lexicon
from ....words.spelling import unaccented
from .binding import SIDE_BY_SIDE, agency, closeness, counts_another, sequence
from .lines import Card, Mention
from .question import Clause, Term
from .vocabulary import Vocabulary

_SAYS_SO, _RAREST, _REPEATED, _ONLY_A_TRACK, _IN_ORDER = 50, 40, 3, 15, 15


class Match(NamedTuple):
    card: Card
    lines: list[str]
    missing: list[str]  # the wanted terms that it lacks
    score: int


def ranked(cards: Sequence[Card], clauses: Sequence[Clause], vocabulary: Vocabulary) -> list[Match]:
    """Those with the most of what is wanted, and then any that have one of several things whole."""
    names = {term: vocabulary.related(term.name) for clause in clauses for term in clause.terms}
    wanted = [clause.terms for clause in clauses if not clause.denied]
    denied = [clause.terms for clause in clauses if clause.denied]
    terms = [term for clause in wanted for term in clause]
    pairs = [pair for clause in wanted for pair in pairwise(clause)]
    qualities = vocabulary.lexicon.qualities
    # A red hat is no answer to "a red dragon".
    needed = [term for term in terms if term.name not in qualities] or terms
    opposites = {term: vocabulary.lexicon.opposites(term.name) for term in terms}

    mentions = [{term: _mentions(card, term, names[term]) for term in names} for card in cards]
    shown = [{term: [m for m in found if not m.denied] for term, found in each.items()} for each in mentions]
    rarity = {term: _RAREST // max(1, sum(bool(has[term]) for has in shown)) for term in terms}

    matches, whole = [], set()
    for card, found, mentioned in zip(cards, mentions, shown, strict=True):
        has = dict(mentioned)
        denials = [m for clause in denied for term in clause for m in found[term] if m.denied]
        if denials:  # its own "no boots" outweighs the track in "boots: wrapped"
            has |= {t: [m for m in has[t] if not _is_track(m, card)] for each in denied for t in each}
        # "A girl with no hat" may stand beside a man who has one.
        says_so = any(closeness(has[term], denials) == SIDE_BY_SIDE for term in terms)
        if not says_so and any(_shows(clause, has, vocabulary) for clause in denied):
            continue
        if any(_contradicts(card, has[a], has[b], opposites[b]) for p in pairs for a, b in (p, p[::-1])):
            continue
        for count, thing in pairs:
            if count.name in vocabulary.lexicon.counts and thing.name not in qualities:
                has[count] = [m for m in has[count] if not counts_another(card, m, has[thing])]
        if needed and not any(has[term] for term in needed):
            continue
        score = sum(_strength(has[term], card) + rarity[term] for term in terms if has[term])
        score += _SAYS_SO * bool(denials)
        for a, b in pairs:
            score += _bond(card, a, b, has, vocabulary.lexicon)
            score += _IN_ORDER * any(
                m.line == n.line and n.offset - m.offset == 1 for m in has[a] for n in has[b]
            )
        said = [{m.line for m in each} for each in (*(has[term] for term in terms), denials)]
        numbers = sorted(set().union(*said), key=lambda n: (-sum(n in each for each in said), n))
        lines = [card.lines[n] for n in numbers] or (card.told + card.states)[:1]
        missing = [term.typed for term in terms if not has[term]]
        matches.append(Match(card, [*dict.fromkeys(lines)], [*dict.fromkeys(missing)], score))
        if any(all(has[term] for term in clause) for clause in wanted):
            whole.add(card.id)

    # A tie goes by the cards' own words, never by where they were found.
    matches.sort(key=lambda m: (len(m.missing), -m.score, len(m.card.words), _code_units(m.card)))
    if not vocabulary.lexicon.tag:  # its small words cannot be told from the rest, so they must not decide
        return sorted(matches, key=lambda match: -match.score)
    return [m for m in matches if len(m.missing) == len(matches[0].missing) or m.card.id in whole]


def _mentions(card: Card, term: Term, names: dict[str, int]) -> list[Mention]:
    typed = unaccented(term.typed)
    return [found for name, strength in names.items() for found in card.mentions(name, strength, typed)]


def _bond(card: Card, a: Term, b: Term, has: dict[Term, list[Mention]], lexicon: Lexicon) -> int:
    """It matters most whose a quality is. In "hugging a tiger", the tiger is not the one who hugs."""
    if a.name in lexicon.beings and b.name in lexicon.qualities:
        return 2 * agency(card, has[a], has[b], lexicon.beings)
    near = closeness(has[a], has[b])
    if a.name not in lexicon.qualities:
        return near * (2 if b.name in lexicon.qualities else 1)
    does = agency(card, has[b], has[a], lexicon.beings) if b.name in lexicon.beings else None
    if b.attached:
        return near + (near if does is None else does)
    return near + sequence(has[a], has[b]) - (does or 0) // 2


def _shows(clause: list[Term], has: dict[Term, list[Mention]], vocabulary: Vocabulary) -> bool:
    """A quality must be the thing's own: a card with a broken spear and a hat has "no broken hat"."""
    sure = {term: [m for m in has[term] if m.strength >= KIND] for term in clause}
    qualities = vocabulary.lexicon.qualities
    described = (p for p in pairwise(clause) if any(term.name in qualities for term in p))
    return all(sure.values()) and all(closeness(sure[a], sure[b]) for a, b in described)


def _contradicts(card: Card, thing: list[Mention], quality: list[Mention], opposites: set[str]) -> bool:
    """As "spear: whole" does "the broken spear"."""
    others = [m for name in opposites for m in card.mentions(name) if not m.denied]

    def nearest(qualities: list[Mention], within: int) -> int:
        pairs = ((a, b) for a in thing for b in qualities if a.line == b.line)
        near = ((a, b) for a, b in pairs if a.line < len(card.states) or abs(a.at - b.at) <= within)
        return min((abs(a.offset - b.offset) for a, b in near), default=sys.maxsize)

    return nearest(others, 1) < nearest(quality, 2)


def _is_track(mention: Mention, card: Card) -> bool:
    return mention.line < len(card.states) and mention.at == 0


def _strength(mentions: list[Mention], card: Card) -> int:
    """A track's name counts for less: "fire: unlit" shows no fire."""
    best = max(m.strength - _ONLY_A_TRACK * _is_track(m, card) for m in mentions)
    return best + _REPEATED * min(3, len({(m.line, m.at) for m in mentions}))


def _code_units(card: Card) -> bytes:
    """As JavaScript compares text."""
    return " ".join(card.lines).encode("utf-16-be", "surrogatepass")
