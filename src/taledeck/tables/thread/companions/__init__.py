"""What companions say. Given only their own cards and a question, they can know nothing of the order."""

from collections.abc import Mapping, Sequence

from ....rules.thread.deck import Picture
from ....words.lexicon import lexicon_of, lexicon_tag
from ..shapes import Reply
from .lines import Card
from .question import addressed, read
from .ranking import ranked
from .vocabulary import Vocabulary

NAMES = ("Wren", "Moss", "Pip", "Juniper", "Otto", "Fern", "Bram", "Tansy", "Ivo", "Sorrel", "Nell")


def reply(
    text: str,
    hands: Sequence[tuple[str, Sequence[Picture]]],
    heard: Mapping[str, Sequence[str]],
    words: Mapping[str, Sequence[str]],
    language: str,
) -> Reply:
    """`hands` has each companion's name and cards. To an open question, each card gives a new line."""
    lexicon = lexicon_of(lexicon_tag(language))
    called, rest = addressed(text, [name for name, _ in hands], lexicon)
    cards = [Card(card, lexicon) for name, hand in hands if name in called or not called for card in hand]
    vocabulary = Vocabulary(lexicon, cards, ((thing, *names) for thing, names in words.items()))
    clauses, unknown, corrected, required = read(rest, vocabulary)
    answers, missing = {}, []
    if is_open := not clauses:
        for card in cards:
            if new := [line for line in card.told + card.states if line not in heard.get(card.id, ())]:
                answers[card.id] = new[:1]
    else:
        # They cannot vouch for the absence of what they would not recognise.
        clauses = [c for c in clauses if not (c.denied and all(term.typed in unknown for term in c.terms))]
        found = ranked(cards, clauses, vocabulary) if clauses else []
        # A dog is no doghouse, and hair no hair dryer.
        if matches := [match for match in found if not set(match.missing) & set(required)]:
            answers = {match.card.id: match.lines for match in matches}
            missing = [word for word in matches[0].missing if lexicon.tag and word not in unknown]
    return {
        "answers": answers,
        "ranked": [*answers],
        "open": is_open,
        "unknown": unknown,
        "corrected": corrected,
        "missing": missing,
    }
