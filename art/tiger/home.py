"""The ferryman's house and landing, where the story starts and ends."""

from art.paper.dice import Dice
from art.paper.geometry import XY, Outline, Place, along, box, heading, move, oval, polygon, ribbon, rod, slit
from art.paper.svg import cut, mix
from art.tiger.palette import GOLD, INK

# fmt: off
_ROOF = ("-138,-172! -104,-168 -72,-196 -56,-232! -70,-252! -44,-238 0,-234 44,-238 70,-252! 56,-232! "
         "72,-196 104,-168 138,-172! 104,-150 0,-148 -104,-150")
# fmt: on


def house(place: Place, colour: str = INK, window: str = GOLD) -> str:
    """On stilts, with a round window; 280 wide."""
    frame: list[Outline] = [_ROOF, box(-76, -155, 152, 115), box(-104, -46, 208, 8), box(-104, -76, 208, 3)]
    stilts = [box(x, -150, 5, 180) for x in (-98, -40, 36, 93)]
    lattice = [box(x, -140, 2, 76) for x in (-4, 15, 34)] + [box(-22, y, 76, 2) for y in (-122, -103, -84)]
    return (
        cut(place.all(*frame, *stilts), colour)
        + cut([place(oval(16, -102, 34))], window)
        + cut(place.all(*lattice), colour)
    )


def landing(end: Place, length: float, colour: str = INK, depth: float = 62) -> str:
    """The jetty from the side, running left from its `end`. Its planks' top is y = 0."""
    dice = Dice(3)
    planks = [box(-x - 21, dice.between(0, 1.2), 20, 8) for x in range(0, int(length), 22)]
    piles = range(-18, -int(length), -110)
    timbers = [box(-length, 6, length - 4, 9)]
    timbers += [ribbon([(x, 8), (x + 1, depth / 2), (x + dice.about(3), depth)], [11, 12]) for x in piles]
    timbers += [rod((x, depth * 0.7), (x - 44, 12), 4.5) for x in piles]
    lashings = [slit([(x - 6, y), (x, y + 1.5), (x + 6, y + 1)], 1.4) for x in piles for y in (19, 23, 27)]
    return cut(end.all(*planks, *timbers), colour) + cut(end.all(*lashings), mix(colour, GOLD, 0.5))


def lamp_post(foot: Place, colour: str = INK) -> tuple[str, XY]:
    """The bamboo that bows over the landing, and the spot that its lantern hangs from."""
    cane = along("0,4 6,-110 4,-215 -16,-284 -52,-310 -84,-300", 2)
    joints = [
        move(box(-1.4, -6 + i * 0.4, 2.8, 12 - i * 0.8), *spot, heading(cane[i], cane[i + 2]))
        for i, spot in enumerate(cane[1:-3])
    ]
    sprig = [move(slit("0,0 14,-3 36,0", 6), *cane[5], turn) for turn in (-64, -28, 12)]
    return cut(foot.all(ribbon(cane, [9, 7, 2.4]), *joints, *sprig), colour), foot.at(-68, -308)


def boards(seed: int, corners: tuple[XY, XY, XY, XY], count: int, fill: str, seam: str) -> str:
    """Planks seen from above, between a far edge (the first two corners) and a near one (the last two)."""
    dice = Dice(seed)
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
    far, near = abs(bx - ax), abs(dx - cx)

    def spot(across: float, down: float) -> XY:
        # Planks narrow with distance as much as the edges do.
        t = down * far / (down * far + (1 - down) * near)
        left, right = (ax + (cx - ax) * t, ay + (cy - ay) * t), (bx + (dx - bx) * t, by + (dy - by) * t)
        return left[0] + (right[0] - left[0]) * across, left[1] + (right[1] - left[1]) * across

    planks, grain = [], []
    for i in range(count):
        top, low, start, stop = (
            (i + 0.04) / count,
            (i + 0.96) / count,
            dice.about(0.015),
            1 + dice.about(0.015),
        )
        planks.append(polygon(spot(start, top), spot(stop, top), spot(stop, low), spot(start, low)))
        for _ in range(3):
            across, down = dice.between(0.05, 0.65), (i + dice.between(0.2, 0.8)) / count
            grain.append(
                slit([spot(across + k * 0.15, down + dice.about(0.06) / count) for k in range(3)], 2)
            )
    under = polygon(spot(0.02, 0), spot(0.98, 0), spot(0.98, 1), spot(0.02, 1))
    return cut([under], seam) + cut(planks, fill, digits=0) + cut(grain, seam, 0.3, 0)
