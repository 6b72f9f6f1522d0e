"""Rock and ice. Big shapes are placed by the caller; a seed only scatters their texture."""

from collections.abc import Sequence

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Point,
    Shape,
    along,
    between,
    move,
    oval,
    points,
    polygon,
    ribbon,
    tapered,
)
from art.paper.rng import Rng
from art.paper.svg import clipped, glow, gradient, mix, solid, stamp, tint
from art.tiger.palette import GOLD
from art.tiger.picture import CARD, HEIGHT
from art.tiger.plants import fern

ICE = "#f0faff"

# fmt: off
_ICICLE = "-12,-14! 12,-14! 8,18 6,36 3,62 0,100! -3,66 -6,42 -7,22"
_GLEAM = "-6,0! 1,2! 0,40 0,84! -3,40"
_GLINT = "0,-9! 1.2,-1.2! 9,0! 1.2,1.2! 0,9! -1.2,1.2! -9,0! -1.2,-1.2!"
_BAT = ("-4,0! -4,9! -12,14 -17,32 -13,50! -11,58 -12,72! -4,65! 4,65! 12,72! 11,58 13,50! 17,32 12,14 4,9! "
        "4,0! 0,7!")
# fmt: on


def hollow(seed: int, rim: Outline, heart: XY, *colours: str, depth: float = 0.5) -> str:
    """Nested layers of rock, each smaller than the last. The first colour lies outside the `rim`."""
    rng, edge = Rng(seed), points(rim)
    ring = along([*edge, edge[0]], 3)[:-1]
    art = solid([CARD], colours[0])
    for i, colour in enumerate(colours[1:]):
        share = depth * i / (len(colours) - 2)
        spots = [between(spot, heart, share + rng.about(0.03)) for spot in ring]
        sheet = [Point(x + rng.about(9), y + rng.about(9), rng.chance(0.7)) for x, y in spots]
        art += solid([sheet], colour, digits=0)
    return art


def strata(seed: int, colour: str, slope: float = 0, opacity: float = 0.14) -> str:
    """Lines of rock layers on a wall."""
    rng = Rng(seed)
    vein = solid([tapered("-150,4 -70,-6 10,4 80,-3 150,2", 6), tapered("-60,22 0,20 70,16", 4)], digits=0)
    spots = [(rng.between(0, 700), y, slope + rng.about(7)) for y in range(30, 1000, 46)]
    return tint(colour, (stamp(vein, *spot, rng.between(0.5, 1.2)) for spot in spots), opacity)


def icicles(
    seed: int, line: Outline, lengths: Sequence[float], colour: str, gleam: str = ICE, per_span: int = 6
) -> str:
    """A fringe that hangs from `line`. Its `lengths` are spread evenly along it."""
    rng, spots = Rng(seed), along(line, per_span)
    spikes: list[Shape] = []
    gleams: list[Shape] = []
    for i, (x, y) in enumerate(spots):
        long = lengths[i * len(lengths) // len(spots)] * rng.between(0.35, 1) / 100
        wide, x = 0.7 + long * 0.5, x + rng.about(5)
        for shapes, outline in ((spikes, _ICICLE), (gleams, _GLEAM)):
            shapes.append([Point(x + u * wide, y + v * long, corner) for u, v, corner in points(outline)])
    return solid(spikes, colour, digits=0) + solid(gleams, gleam, 0.55, 0)


def tier(seed: int, x: float, y: float, half: float, drop: float, top: str, foot: str) -> str:
    """One lobe of a frozen fall: a dome that runs down into icicles."""
    rng, count = Rng(seed), int(half / 8)
    teeth, flutes = [], []
    for i in range(count):
        u, tip = half * (1 - (2 * i + 1) / count), drop * rng.between(0.66, 1.1)
        teeth += [(x + u, y + tip), (x + u - half / count, y + drop * rng.between(0.4, 0.56))]
        flutes.append(tapered([(x + u * 0.7, y + 16), (x + u + 2, y + drop * 0.3), (x + u, y + tip - 9)], 4))
    dome = [(x - half, y + drop * 0.25), (x - half * 0.7, y + 10), (x, y - 4), (x + half * 0.7, y + 10)]
    lobe = [*points([*dome, (x + half, y + drop * 0.25)]), *polygon(*teeth)]
    return solid([lobe], gradient(y, y + drop, (0, top), (1, foot)), digits=0) + solid(
        flutes[::2], ICE, 0.7, 0
    )


def curtain(seed: int, colour: str, opacity: float = 0.22, sway: float = 16) -> str:
    """The flutes of a wall of ice."""
    rng = Rng(seed)
    flutes = []
    for x in range(10, 720, 34):
        top, long = rng.between(-200, 300), rng.between(160, 280)
        spine = [(x + rng.about(sway), top + k * long) for k in range(5)]
        flutes.append(tapered(spine, rng.between(5, 26)))
    return solid(flutes, colour, opacity, 0)


def floor(seed: int, line: str, lit: str, dark: str) -> str:
    """Ground below `line`, bright where the actors are, with ledges and pebbles."""
    rng, (first, *middle, last) = Rng(seed), points(line)
    land = [Point(*first.xy, True), *middle, *polygon(last.xy, (last.x, 1210), (first.x, 1210))]
    top = min(p.y for p in land)
    spots = [(rng.between(0, 700), rng.between(top + 24, HEIGHT)) for _ in range(22)]
    ledges = [
        move(tapered("-70,2 -20,-3 30,2 80,0", 4), x, y, 0, rng.between(0.6, 1.5)) for x, y in spots[:12]
    ]
    pebbles = [move("-9,3! -5,-4 4,-5 10,3!", x, y, 0, rng.between(0.6, 1.5)) for x, y in spots[12:]]
    fill = gradient(top, HEIGHT, (0, mix(lit, dark, 0.2)), (0.3, lit), (1, mix(lit, dark, 0.8)))
    return solid([land], fill, digits=0) + clipped([land], solid([*ledges, *pebbles], dark, 0.3, 0))


def boulder(place: Place, colour: str, lit: str) -> str:
    """100 wide, standing on the origin."""
    mass = place("-50,0! -54,-26! -30,-60! 12,-68! 44,-44! 54,-10! 44,2!")
    top = place("-54,-26! -30,-60! 12,-68! 44,-44! 8,-46! -20,-30!")
    side = place("8,-46! 44,-44! 54,-10! 44,2! 18,1!")
    return solid([mass], colour) + solid([top], lit) + solid([side], lit, 0.25)


def crystals(place: Place, colour: str, lit: str = ICE) -> str:
    """A clump of ice, 150 tall."""
    shard, facet = "-9,10! -15,-78! 0,-104! 15,-80! 9,10!", "0,10! 2,-76! 0,-104! 15,-80! 9,10!"
    fan = [
        place.within(turn * 0.5, 0, size, turn=turn)
        for turn, size in ((-22, 1.1), (26, 1.2), (2, 1.5), (-50, 0.7), (54, 0.75), (-8, 0.6))
    ]
    return "".join(solid([one(shard)], colour, digits=0) + solid([one(facet)], lit, 0.4, 0) for one in fan)


def column(x: float, top: float, foot: float, waist: float, colour: str) -> str:
    """Where a stalactite has met its stalagmite."""
    spine = [(x + (-1) ** i * 3, top + (foot - top) * i / 8) for i in range(9)]
    widths = [waist * k for k in (5, 3.4, 2.8, 1.5, 1, 1.2, 2, 2.4, 4)]
    runs = [
        tapered(move(spine[i : i + 3], dx * waist), 5) for i, dx in ((0, 0.8), (1, -0.4), (5, 0.3), (6, -0.6))
    ]
    return solid([ribbon(spine, widths)], colour, digits=0) + solid(runs, GOLD, 0.25, 0)


def bats(colour: str, *spots: tuple[float, float, float]) -> str:
    marks = [tapered("-12,20 0,34 8,48", 1.4), tapered("12,20 6,28 0,33", 1.4)]
    marks += [tapered([(x - 3, 58), (x, 56.4), (x + 3, 58)], 1.3) for x in (-4.6, 4.6)]
    bat = solid([_BAT], colour) + solid(marks, GOLD)
    return "".join(stamp(bat, x, y, 0, size) for x, y, size in spots)


def frost(colour: str, opacity: float, *fronds: tuple[float, float, float, float, int]) -> str:
    """Ferns of frost: x, y, turn, size and flip."""
    frond = fern()
    return tint(colour, (stamp(frond, *spot) for spot in fronds), opacity)


def glints(
    seed: int, count: int, x: float, y: float, width: float, height: float, colour: str = "#ffffff"
) -> str:
    rng, glint = Rng(seed), solid([_GLINT])
    spots = [(x + rng.between(0, width), y + rng.between(0, height)) for _ in range(count)]
    return tint(colour, (stamp(glint, u, v, 0, 0.4 + rng.between(0, 1) ** 3 * 1.3) for u, v in spots), 0.9)


def rays(x: float, y: float, colour: str, opacity: float, *beams: tuple[float, float]) -> str:
    """Light fanning out from a point: each beam is a heading and a width."""
    return solid(
        [move(polygon((0, 0), (1400, -w), (1400, w)), x, y, turn) for turn, w in beams], colour, opacity, 0
    )


def halo(x: float, y: float, radius: float, colour: str) -> str:
    """A pool of firelight, in steps."""
    steps = "".join(solid([oval(x, y, radius * k)], colour, 0.2, 0) for k in (1, 0.86, 0.72))
    return glow(x, y, radius * 1.7, colour, 0.9) + steps
