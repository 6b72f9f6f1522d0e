"""How surely two words of a card belong together, judged by where they stand."""

from collections.abc import Set

from .lines import Card, Mention

SIDE_BY_SIDE = 60
_BY_GAP = (SIDE_BY_SIDE, SIDE_BY_SIDE, 48, 38, 32)  # by how far apart they are in one line
_SAME_LINE, _FIRST_NAMED, _PRONOUN = 24, 44, 36


def closeness(ones: list[Mention], others: list[Mention]) -> int:
    gaps = (abs(a.at - b.at) for a in ones for b in others if a.line == b.line)
    return max((_BY_GAP[gap] if gap < len(_BY_GAP) else _SAME_LINE for gap in gaps), default=0)


def sequence(deeds: list[Mention], things: list[Mention]) -> int:
    """What is held comes after "holds": "a girl in boots holds an apple" holds no boots."""
    return max((closeness([deed], [m for m in things if m.at > deed.at]) for deed in deeds), default=0)


def agency(card: Card, doer: list[Mention], deeds: list[Mention], beings: Set[str]) -> int:
    """In "a tiger lies asleep round a girl", it is not the girl who sleeps."""

    def score(deed: Mention) -> int:
        line = [word for number, word in card.words if number == deed.line and word.stem in beings]
        before = [word for word in line if word.at < deed.at]
        # A name may be of two words, as "old man" is.
        own = {m.at + more for m in doer if m.line == deed.line for more in (0, 1)}
        described = [word for word in line if word.offset == deed.offset + 1]  # "a weeping girl"
        if nearest := described or before[-1:]:
            if nearest[0].at in own:
                return SIDE_BY_SIDE
            return _FIRST_NAMED if not described and before[0].at in own else 0
        return max(_PRONOUN, closeness(doer, [deed]))

    return max(map(score, deeds), default=0) if doer else 0


def counts_another(card: Card, count: Mention, thing: list[Mention]) -> bool:
    """As the three of "a dinosaur under three windows" does."""
    followed = any(number == count.line and word.offset == count.offset + 1 for number, word in card.words)
    return followed and closeness([count], thing) < _BY_GAP[3]
