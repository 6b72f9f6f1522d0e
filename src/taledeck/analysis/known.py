"""The effects and conditions that the checker can reason about. Any other, it can only play."""

from ..rules.flip.conditions import Compare, Has
from ..rules.flip.deck import Face, FlipDeck, Option
from ..rules.flip.effects import All, Change, DiscardPile, Draw, End, Flip, Lose, Place, Set, Take

# Each has its case in `proof/sketch.py`, or in `proof/values.py`.
KNOWN_EFFECTS = frozenset({All, Change, DiscardPile, Draw, End, Flip, Lose, Place, Set, Take})
_KNOWN = KNOWN_EFFECTS | {Has, Compare}


def unknown_parts(deck: FlipDeck) -> list[Face | Option]:
    """The faces and options that use any other."""
    faces = [face for card in deck.cards.values() for face in card.faces.values()]
    options = [option for face in faces for option in face.options]
    return [
        *(face for face in faces if not _KNOWN.issuperset(map(type, face.on_read))),
        *(option for option in options if not is_known(option)),
    ]


def is_known(option: Option) -> bool:
    clauses = [clause for way in option.condition.ways for clause in way] if option.condition else []
    return _KNOWN.issuperset(map(type, [*option.effects, *clauses]))
