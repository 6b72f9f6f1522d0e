"""The ferryman's house and landing, where the story starts and ends."""

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    along,
    box,
    heading,
    move,
    oval,
    polygon,
    ribbon,
    rod,
    tapered,
)
from art.paper.rng import Rng
from art.paper.svg import clipped, glow, gradient, lines, mix, outlined, solid
from art.tiger import props
from art.tiger.palette import GOLD, INK
from art.tiger.scenery import cloud, mist, ridge, river, sky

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
        solid(place.all(*frame, *stilts), colour)
        + solid([place(oval(16, -102, 34))], window)
        + solid(place.all(*lattice), colour)
    )


def landing(end: Place, length: float, colour: str = INK, depth: float = 62) -> str:
    """The jetty from the side, running left from its `end`. Its planks' top is y = 0."""
    rng = Rng(3)
    planks = [box(-x - 21, rng.between(0, 1.2), 20, 8) for x in range(0, int(length), 22)]
    piles = range(-18, -int(length), -110)
    timbers = [box(-length, 6, length - 4, 9)]
    timbers += [ribbon([(x, 8), (x + 1, depth / 2), (x + rng.about(3), depth)], [11, 12]) for x in piles]
    timbers += [rod((x, depth * 0.7), (x - 44, 12), 4.5) for x in piles]
    lashings = [tapered([(x - 6, y), (x, y + 1.5), (x + 6, y + 1)], 1.4) for x in piles for y in (19, 23, 27)]
    return solid(end.all(*planks, *timbers), colour) + solid(end.all(*lashings), mix(colour, GOLD, 0.5))


def lamp_post(foot: Place, colour: str = INK) -> tuple[str, XY]:
    """The bamboo that bows over the landing, and the spot that its lantern hangs from."""
    cane = along("0,4 6,-110 4,-215 -16,-284 -52,-310 -84,-300", 2)
    joints = [
        move(box(-1.4, -6 + i * 0.4, 2.8, 12 - i * 0.8), *spot, heading(cane[i], cane[i + 2]))
        for i, spot in enumerate(cane[1:-3])
    ]
    sprig = [move(tapered("0,0 14,-3 36,0", 6), *cane[5], turn) for turn in (-64, -28, 12)]
    return solid(foot.all(ribbon(cane, [9, 7, 2.4]), *joints, *sprig), colour), foot.at(-68, -308)


def boards(seed: int, corners: tuple[XY, XY, XY, XY], count: int, fill: str, seam: str) -> str:
    """Planks seen from above, between a far edge (the first two corners) and a near one (the last two)."""
    rng = Rng(seed)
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
            rng.about(0.015),
            1 + rng.about(0.015),
        )
        planks.append(polygon(spot(start, top), spot(stop, top), spot(stop, low), spot(start, low)))
        for _ in range(3):
            across, down = rng.between(0.05, 0.65), (i + rng.between(0.2, 0.8)) / count
            grain.append(
                tapered([spot(across + k * 0.15, down + rng.about(0.06) / count) for k in range(3)], 2)
            )
    under = polygon(spot(0.02, 0), spot(0.98, 0), spot(0.98, 1), spot(0.02, 1))
    return solid([under], seam) + solid(planks, fill, digits=0) + solid(grain, seam, 0.3, 0)


BOWL = "-32,-40! 32,-40! 26,-16 12,-5! 13,0! -13,0! -12,-5! -26,-16"


def paw_bowl(place: Place) -> str:
    return (
        outlined([place(oval(0, -40, 30, 5))], "#ffffff", "#3a1c2c", 2)
        + solid([place(BOWL)], "#3a1c2c")
        + solid(props.paw_print(place.within(0, -20, 0.7)), GOLD)
    )


def quilt(bed: Place, outline: str, hem: str, *creases: str) -> str:
    """The family's patchwork, turned down along `hem`."""
    cover, square = bed(outline), Place(bed.x, bed.y, bed.scale, turn=12)
    cells = [(c * 22, r * 22, (c + r) % 2) for c in range(-7, 9) for r in range(-4, 6)]
    patches = [square(box(x, y, 22, 22)) for x, y, odd in cells if odd]
    knots = [square(move("-3,0! 0,-3! 3,0! 0,3!", x + 11, y + 11)) for x, y, odd in cells if not odd]
    pattern = solid(patches, "#9c5888", digits=0) + solid(knots, GOLD, digits=0)
    pattern += solid([bed(tapered(line, 5)) for line in creases], INK, 0.4)
    return (
        outlined([cover], "#5c3070", INK, 2.6)
        + clipped([cover], pattern)
        + outlined([bed(ribbon(hem, [9, 9]))], "#f4dcb0", INK, 2.6)
    )


def herbs(hook: Place, colour: str) -> str:
    """A string of garlic, hung up to dry."""
    bulb = "0,0! 5,8 16,16 15,30 0,35 -15,30 -16,16 -5,8"
    bulbs = [
        hook.within(side * 9, y, turn=side * -24) for side, y in ((1, 150), (-1, 126), (1, 102), (-1, 80))
    ]
    return lines([hook("0,-10 0,150")], colour, 3) + "".join(
        outlined([at(bulb)], "#f4dcb0", colour, 2)
        + lines(at.all("-2,9 -7,21 -4,33", "2,9 7,21 4,33"), colour, 1)
        for at in bulbs
    )


def upriver_at_dusk(afloat: str, waterline: float) -> str:
    """The view from the landing, with the tiger's crag at y = 382. It mirrors what is `afloat`."""
    haze = "#ffb8a0"
    hills = ridge(12, 690, [(120, 360, 55), (300, 220, 50)], "#c46ca0", haze)
    hills += ridge(11, 700, [(10, 310, 60), (200, 170, 55), (420, 100, 70)], "#84488f", haze)
    rock = (
        "720,372! 600,376 500,380 432,388! 456,412! 516,428! 528,476! 574,500! 570,540! 600,590! 628,610! "
        "624,680! 590,712! 720,716!"
    )
    cracks = ("490,398 570,412 630,446", "556,468 620,500 650,570", "630,400 676,450 690,540")
    return (
        sky("#2a1f62", "#64388c", "#c85c94", "#ff9c90", haze, horizon=680)
        + glow(380, 640, 380, "#ffe0a8")
        + glow(540, 280, 220, haze, 0.6)
        + cloud(Place(200, 190, 1.1), "#e88cac", 0.4)
        + hills
        + mist(700, 70, haze)
        + river(8, 706, haze, "#6a3c88", mirrors=[(hills, 706), (afloat, waterline)])
        + solid([rock], gradient(380, 730, (0, "#3a2264"), (0.6, "#64387c"), (1, "#c07898")))
        + solid([tapered(line, 6) for line in cracks], haze, 0.2)
        + mist(716, 36, haze)
    )
