"""Sky, hills and water. Big shapes are placed by the caller; a seed only scatters their texture."""

import math
from collections.abc import Sequence

from art.paper.geometry import XY, Place, Shape, along, box, move, points, polygon, tapered
from art.paper.rng import Rng
from art.paper.svg import clipped, define, disc, glow, gradient, lines, mix, solid, stamp, tint
from art.tiger.palette import CREAM
from art.tiger.picture import CARD, HEIGHT, WIDTH

# A peak's x, its height and half its width.
Peak = tuple[float, float, float]

# fmt: off
_STAR = "0,-9! 1.5,-1.5! 9,0! 1.5,1.5! 0,9! -1.5,1.5! -9,0! -1.5,-1.5!"
_SEAS = ["-66,-18 -50,-48 -22,-64 -4,-54 16,-60 34,-44 22,-28 2,-32 -14,-18 -30,-16 -26,6 -10,20 -20,38 "
         "-42,32 -50,12 -66,6", "30,-22 46,-28 60,-8 56,12 42,6 38,-8"]
_CLOUD = ("-190,0! -120,-9 -84,-12! -66,-28 -38,-28! -14,-48 22,-44 38,-28! 66,-29 84,-14! 130,-9 200,-2! "
          "110,5 40,7! 90,13 140,18! 30,22 -90,16! -30,9! -110,5")
_FAR_TREE = ("-1,6! -1,-6! -12,-5! -3,-11! -9,-11! -2,-17! -5,-17! 0,-25! 5,-17! 2,-17! 9,-11! 3,-11! "
             "12,-5! 1,-6! 1,6!")
_BIRD = "-22,-10! -9,-9 0,-1! 8,-13 22,-19! 11,-8 4,3 -3,5 -10,-4"
# fmt: on


def sky(*colours: str, horizon: float = 850) -> str:
    return solid([CARD], gradient(0, horizon, *((i / (len(colours) - 1), c) for i, c in enumerate(colours))))


def stars(seed: int, count: int, depth: float) -> str:
    rng, star = Rng(seed), solid([_STAR])
    spots = [(rng.between(20, 680), depth * rng.between(0, 1) ** 1.5) for _ in range(count)]
    return tint(CREAM, (stamp(star, x, y, 0, 0.2 + rng.between(0, 1) ** 5 * 0.7) for x, y in spots))


def sun(x: float, y: float, halo: str, radius: float = 62) -> str:
    rings = "".join(disc(x, y, radius * k, halo, 0.13) for k in (1.25, 1.6, 2.1))
    return glow(x, y, radius * 4.5, halo, 0.85) + rings + disc(x, y, radius, "#fffae8")


def moon(x: float, y: float, halo: str, radius: float = 80) -> str:
    return sun(x, y, halo, radius) + solid(Place(x, y, radius / 85).all(*_SEAS), "#c4bcd0", 0.35)


def cloud(place: Place, colour: str, opacity: float = 0.5) -> str:
    return solid([place(_CLOUD)], colour, opacity, digits=0)


def birds(colour: str, *spots: tuple[float, float, float]) -> str:
    bird = solid([_BIRD])
    return tint(colour, (stamp(bird, x, y, i * 17 % 40 - 15, size) for i, (x, y, size) in enumerate(spots)))


def ridge(seed: int, base: float, peaks: Sequence[Peak], colour: str, haze: str, wooded: bool = True) -> str:
    """A range of hills whose foot dissolves into `haze`."""
    rng = Rng(seed)

    def height(x: float) -> float:
        return max(tall / (1 + math.pow(abs((x - middle) / wide), 3.2)) for middle, tall, wide in peaks)

    top = [(x + rng.about(3), base - height(x) + rng.about(5)) for x in range(-14, 728, 14)]
    fill = gradient(min(y for _, y in top), base + 20, (0, colour), (0.35, mix(colour, haze, 0.2)), (1, haze))
    tree, woods, gullies = solid([_FAR_TREE]), [], []
    for i, (x, y) in enumerate(top[:-1]):
        drop = top[i + 1][1] - y
        if wooded and abs(drop) < 11 and y < base - 170 and rng.chance(0.7):
            woods.append(stamp(tree, x, y + 4, 0, rng.between(0.5, 1)))
        if i % 2 and 2 < abs(drop) < 24 and y < base - 150:
            course = [(0, 16), (drop * 0.2 + 5, 50), (drop * 0.2, 85), (drop * 0.5, rng.between(110, 150))]
            gullies.append(tapered(move(course, x, y), rng.between(3, 9)))
    land = [*points(top), *polygon((720, base + 24), (-20, base + 24))]
    return (
        tint(mix(colour, haze, 0.08), woods) + solid([land], fill, digits=0) + solid(gullies, haze, 0.14, 0)
    )


def mist(y: float, reach: float, colour: str, opacity: float = 0.7) -> str:
    bell = (0, 0.1, 0.45, 0.85, 1, 0.85, 0.45, 0.1, 0)
    fill = gradient(y - reach, y + reach, *((i / 8, colour, opacity * k) for i, k in enumerate(bell)))
    return solid([box(0, y - reach, WIDTH, 2 * reach)], fill)


def _dash(x: float, y: float, half: float, width: float) -> Shape:
    return tapered([(x - half, y), (x, y), (x + half, y)], width)


def river(
    seed: int,
    shore: float,
    far: str,
    near: str,
    *,
    mirrors: Sequence[tuple[str, float]] = (),
    glitter: float | None = None,
) -> str:
    """Water from y = `shore` down. It `mirrors` each art about its own waterline, and glitters at an x."""
    rng, water = Rng(seed), box(0, shore, WIDTH, HEIGHT - shore)
    fill = gradient(shore, HEIGHT, (0, far), (1, near))
    art = solid([water], fill)
    for thing, line in mirrors:
        turned = f'<use href="#{define("g", "", thing)}" transform="matrix(1 0 0 -.85 0 {line * 1.85:.0f})"/>'
        art += clipped([box(0, line, WIDTH, HEIGHT)], turned)
    rows = [shore + (HEIGHT - shore) * (i / 36) ** 1.4 for i in range(1, 36)]

    def ripple(x: float, y: float, half: float) -> Shape:
        return _dash(x, y, half, 1.5 + (y - shore) / 80)

    # A wash of the water's colour dims the reflections, and ripples break them up.
    art += solid([water], fill, 0.62)
    art += solid([ripple(rng.between(0, 700), y, rng.between(60, 190)) for y in rows * 2], fill, digits=0)
    art += solid([ripple(rng.between(0, 700), y + 4, rng.between(24, 80)) for y in rows], far, 0.45, 0)
    if glitter is not None:
        sparks = [ripple(glitter + rng.about(22 + (y - shore) * 0.2), y, rng.between(12, 54)) for y in rows]
        art += solid(sparks, CREAM, 0.65, 0)
    return art


def rings(x: float, y: float, radius: float, colour: str = CREAM, squash: float = 0.16) -> str:
    """Ripples spreading from a point."""
    arcs = ("-1,-.2 -.9,.45 -.4,.92 .3,.95", ".6,.8 .95,.3 .92,-.4 .55,-.84", "-.3,-.95 -.6,-.8 -.85,-.52")
    curves = [
        [(x + u * radius * k * side, y + v * radius * k * squash) for u, v in along(arc, 1)]
        for k, side in ((0.4, 1), (0.7, -1), (1, 1))
        for arc in arcs
    ]
    return lines(curves, colour, 2, 0.6)


def drops(colour: str, origin: XY, *spots: tuple[float, float, float]) -> str:
    """Water flung out from `origin`: each spot is a direction, a distance and a size."""
    drop = "0,0! 10,-3.4 14,0 10,3.4"
    return solid([move(move(drop, far, 0, 0, size), *origin, turn) for turn, far, size in spots], colour)


def shadow(x: float, y: float, half_width: float, colour: str, opacity: float = 0.35) -> str:
    """A shadow under a thing, so that it does not seem to float above pale ground."""
    return solid([_dash(x, y, half_width * 1.2, 12 + half_width * 0.12)], colour, opacity, 0)


def snowfall(seed: int, count: int) -> str:
    rng = Rng(seed)
    flakes = [(rng.between(0, 700), rng.between(0, 1200), rng.between(0, 1) ** 3) for _ in range(count)]
    return tint("#ffffff", (disc(x, y, 1.7 + size * 3.6) for x, y, size in flakes), 0.9)
