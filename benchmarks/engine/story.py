"""Invents a story of 72 four-faced cards and a COUNTER, to be written both as a deck and as ink.

Card 1 deals 63 cards that go round the pile and remember their faces. 4 more come at the ends of two
scales, and 4 are items.
The pile's order is fixed, so that ink needs no pile of its own, only diverts, and both play alike.
"""

from dataclasses import dataclass, field
from random import Random

from taledeck.rules.flip.deck import FACES

ROUND = range(2, 65)
EVENTS = {65: ("joy", 0), 66: ("joy", 7), 67: ("gold", 0), 68: ("gold", 7)}
ITEMS = range(69, 73)
COUNTER = 73
SCALES, START = ("joy", "gold"), 4
ENDINGS = ("dawn", "noon", "dusk", "night")

_WORDS = "the a old wet small miller queen boat wall tide bread lamp finds keeps sells mends under beside"


@dataclass
class Option:
    text: str
    place: str = "back"
    flip: str = ""
    changes: dict[str, int] = field(default_factory=dict)
    resets: str = ""  # a scale that goes back to its start
    needs_item: int = 0
    needs_scale: tuple[str, int] | None = None  # at least this
    takes: int = 0
    loses: int = 0
    ending: str = ""


@dataclass
class Face:
    text: str
    options: list[Option]


@dataclass
class Story:
    cards: dict[int, dict[str, Face]]
    endings: dict[str, str]


def invent(seed: int = 1) -> Story:
    rng = Random(seed)

    def words(count: int) -> str:
        return " ".join(rng.choices(_WORDS.split(), k=count)).capitalize() + "."

    def edge() -> str:
        return rng.choice(["long", "short"])

    def everyday() -> Option:
        changes = {scale: rng.choice([-2, -1, -1, 1, 1, 2]) for scale in SCALES if rng.random() < 0.6}
        return Option(words(7), flip=edge(), changes=changes)

    def options(number: int, up: str) -> list[Option]:
        if number not in ROUND:
            resets = EVENTS[number][0] if number in EVENTS else ""
            done = Option(words(7), "keep" if number in ITEMS else "discard", resets=resets)
            return [done, Option(words(7), "discard", resets=resets), Option(words(7), "top", edge())]
        plain, other, guarded = everyday(), everyday(), everyday()
        if rng.random() < 0.15:
            other.takes = rng.choice(ITEMS)
        elif rng.random() < 0.2:
            other.place, other.changes = "top", {}
        if rng.random() < 0.5:
            guarded.needs_item = rng.choice(ITEMS)
            guarded.loses = guarded.needs_item if rng.random() < 0.5 else 0
        else:
            guarded.needs_scale = rng.choice(SCALES), rng.randint(3, 5)
        if up == "both" and rng.random() < 0.15:
            guarded.ending = rng.choice(ENDINGS)
        return [plain, other, guarded]

    cards = {n: {up: Face(words(45), options(n, up)) for up in FACES} for n in (1, *ROUND, *EVENTS, *ITEMS)}
    for face in cards[1].values():
        face.options = [Option(words(7), "top", edge()), Option(words(7), "discard")]
    return Story(cards, {name: words(120) for name in ENDINGS})
