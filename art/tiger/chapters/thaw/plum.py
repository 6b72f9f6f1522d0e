"""The plum tree by the landing, whose state shows the season."""

from collections.abc import Sequence
from typing import Literal

from art.paper.geometry import XY, Place, along, between, heading, move, oval, ribbon, step, tapered
from art.paper.rng import Rng
from art.paper.svg import disc, lines, outlined, solid, stamp, tint
from art.tiger.palette import GOLD, INK
from art.tiger.plants import Limb

Season = Literal["in flower", "shedding", "bare", "unripe", "ripe"]

PETAL = "#fff0f4"
BLUSH = "#f7a8cc"

_PETAL = "0,0! -6.5,-7 -6,-14 0,-17 6,-14 6.5,-7"
_GREEN = ((-11, 40), (11, 48))
_LEAF = "0,0! 10,-9 24,-9 42,0! 24,8 10,8"


def _flower(colour: str) -> str:
    turns = range(0, 360, 72)
    stamens = [move([(0, 0), (0, -7)], turn=turn + 36) for turn in turns]
    petals = outlined([move(_PETAL, turn=turn) for turn in turns], colour, "#d878b0", 0.6)
    return petals + lines(stamens, "#c85c9c", 1.1) + disc(0, 0, 2.6, GOLD)


def _leaves(colour: str) -> str:
    leaf = solid([_LEAF], colour) + solid([tapered("2,0 18,-1 36,0", 1.4)], "#1c4428", 0.7)
    return stamp(leaf, 0, 0, -44) + stamp(leaf, 0, 0, 38, 0.85)


def fruit() -> str:
    return (
        lines([[(0, -2), (1, 12)]], INK, 2.2)
        + outlined(["0,12! 11,10 19,21 16,37 0,46 -16,37 -19,21 -11,10"], "#ffc23c", "#7a4418", 1.2)
        + solid([tapered("1,13 8,26 3,44", 2.4)], "#d07c1c")
        + solid([oval(-9, 22, 3, 5)], "#fff6c8")
    )


def _green_fruit() -> str:
    stalks = [[(0, -2), (x * 0.7, y - 20), (x, y)] for x, y in _GREEN]
    return lines(stalks, INK, 2.2) + outlined(
        [oval(x, y, 8, 10) for x, y in _GREEN], "#d8f0a0", "#1c4428", 1.6
    )


def _shoots(limbs: Sequence[Limb], rng: Rng, size: float) -> list[tuple[XY, XY]]:
    """The straight young wood that a plum throws out to either side of its boughs."""
    shoots = []
    for line, _ in limbs:
        spine = along(line, 2)
        for i in range(max(2, len(spine) // 3), len(spine)):
            turn = heading(spine[i - 1], spine[i]) + (1 - i % 2 * 2) * rng.between(30, 70)
            shoots.append((spine[i], step(spine[i], turn, rng.between(44, 88) * size)))
    return shoots


def plum(seed: int, limbs: Sequence[Limb], season: Season, size: float = 1, wood: str = INK) -> str:
    """The same seed and limbs give the same wood in every season."""
    rng = Rng(seed)
    shoots = _shoots(limbs, rng, size)
    boughs = [
        ribbon([(x + rng.about(3), y + rng.about(3)) for x, y in along(line, 2)], [w, w * 0.55, 4])
        for line, w in limbs
    ]
    art = solid([*boughs, *(ribbon(shoot, [5 * size, 1.8]) for shoot in shoots)], wood, digits=0)

    def dress(sprig: str, shares: Sequence[float], stray: float = 0, fan: float = 0) -> str:
        return "".join(
            stamp(
                sprig,
                *step(between(*shoot, share), rng.about(180), stray * size),
                heading(*shoot) + (0 if share == 1 else fan * (1 - i % 2 * 2)),
                size * rng.between(0.75, 1.1),
            )
            for shoot in shoots
            for i, share in enumerate(shares)
        )

    if season == "in flower":
        return dress(_flower(BLUSH), (0.2, 0.8), 22) + art + dress(_flower(PETAL), (0.1, 0.55, 1), 7)
    if season == "shedding":
        return dress(_flower(BLUSH), (0.5,), 16) + art + dress(_flower(PETAL), (0.2, 1), 7)
    if season == "bare":
        return art
    art = dress(_leaves("#3c7c44"), (0.2, 0.7), fan=60) + art + dress(_leaves("#84bc50"), (0.5, 1), fan=50)
    crop = fruit() if season == "ripe" else _green_fruit()
    return art + "".join(stamp(crop, *between(*shoot, 0.3), rng.about(10), size) for shoot in shoots[::2])


def petals(seed: int, count: int, area: tuple[float, float, float, float], size: float = 1) -> str:
    """Loose petals, falling or fallen, within left, top, right and bottom."""
    rng, (left, top, right, bottom) = Rng(seed), area
    petal = solid([Place(0, 8)(_PETAL)])
    spots = [(rng.between(left, right), rng.between(top, bottom)) for _ in range(count)]
    strewn = [stamp(petal, x, y, rng.about(180), size * rng.between(0.55, 1)) for x, y in spots]
    return tint(BLUSH, strewn[::3]) + tint(PETAL, strewn[1::3] + strewn[2::3])
