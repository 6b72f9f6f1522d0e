"""The landing's lantern: cold, lit, crushed, and patched."""

from typing import Literal

from art.paper.geometry import Place, box, move, oval, ribbon, tapered
from art.paper.svg import clipped, glow, lines, outlined, solid
from art.tiger import props
from art.tiger.palette import CREAM, INK, WOOD
from art.tiger.picture import Piece

_COLD_PAPER = "#6a6cac"


_LANTERN_CAP = "-.9,0! .9,0! .9,14! 10,14! 11,20! -11,20! -10,14! -.9,14!"


_LANTERN_FOOT = "-10,59! 10,59! 8,65! -8,65!"


def lantern(place: Place, light: Literal["cold", "catching", "lit"] = "lit", reach: float = 170) -> Piece:
    """Hangs from the origin, 82 long. `reach` is how far its glow carries."""
    shade = place("-9,18! 9,18! 21,28 23,41 19,53 9,61! -9,61! -19,53 -23,41 -21,28")
    frame = place.all(
        _LANTERN_CAP,
        _LANTERN_FOOT,
        "1,64! 3.5,82! -3.5,82! -1,64!",
        *(tapered([(k * 3, 18), (k * 7.4, 40), (k * 3, 61)], 1.1) for k in (-2, -0.8, 0.8, 2)),
    )
    heart, edge = place.at(0, 40), 1.7 * place.scale
    if light == "lit":
        rays = [move(tapered("0,-33 0,-42 0,-54", 2.6), 0, 40, turn) for turn in (45, 75, 105, 135)]
        art = (
            glow(*heart, reach * place.scale, "#ffc24a", 1)
            + glow(*heart, 80 * place.scale, CREAM, 1)
            + solid(place.all(*rays, *Place(flip=-1).all(*rays)), "#fffdf0")
            + outlined([shade], "#ffb02e", INK, edge)
            + solid([place(oval(0, 41, 15))], "#ffe690")
            + glow(*heart, 26 * place.scale, "#ffffff", 1)
        )
    else:
        art = outlined([shade], _COLD_PAPER, INK, edge)
        if light == "catching":
            art += clipped([shade], glow(*place.at(0, 56), 40 * place.scale, "#ffb02e", 1))
    return Piece.around(art + solid(frame, INK), shade, *frame)


def broken_lantern(place: Place) -> Piece:
    """On its side, crumpled and burnt through, with smoke rising. The origin is on the ground."""
    paper = place("-24,-5! -25,-23! -17,-32 -8,-34! -2,-27! 5,-32! 16,-28 23,-19! 24,-3! 12,1 -12,1")
    pleats = place.all("-24,-19 -8,-26 -2,-22! 8,-25 23,-16", "-24,-14 -4,-15 23,-11", "-24,-9 0,-5 24,-7")
    burn = place("-8,-33! -2,-27! 5,-32! 16,-28! 17,-21 12,-18 9,-11 3,-14 -3,-15 -5,-23")
    fittings = place.all(
        box(-30, -25, 6, 22), box(23, -20, 6, 19), ribbon("-30,-14 -38,-10 -44,-1", [2, 2]),
        ribbon("28,-10 36,-6 40,-2 52,-1", [2, 2, 3, 7]),
    )  # fmt: skip
    art = (
        props.smoke(place.within(7, -24, 0.4))
        + outlined([paper], _COLD_PAPER, INK, 1.4 * place.scale)
        + lines(pleats, INK, 0.9 * place.scale)
        + outlined([burn], "#2a1424", "#e8842c", 1.2 * place.scale)
        + solid(fittings, INK)
    )
    return Piece.around(art, paper, *fittings)


def torn_lantern(place: Place) -> Piece:
    """Upright, with its ribs showing through the hole that the fall burnt."""
    lamp = lantern(place, "cold")
    hole = place("-8,38! -2,35 0,27! 7,31 15,29! 15,37 19,44! 12,47 9,55! 2,49 -6,50! -4,43")
    ribs = lines([place([(-9, y), (6, y + 1.6), (22, y)]) for y in (35, 43)], WOOD, 1.2 * place.scale)
    return Piece(
        lamp.art + outlined([hole], "#2a1424", "#c8742c", 1.2 * place.scale) + clipped([hole], ribs),
        lamp.centre,
        lamp.radius,
    )


def patch(place: Place, colour: str = CREAM) -> str:
    """A paper patch in the lantern's units, placed by its middle."""
    stitches = [move([(x, -11), (x, -6.5)], turn=turn) for turn in range(0, 360, 90) for x in (-4, 4)]
    return outlined([place(box(-9, -9, 18, 18))], colour, "#8a5a24", 0.5 * place.scale) + lines(
        place.all(*stitches), INK, 0.9 * place.scale
    )


def mended_lantern(place: Place, light: Literal["cold", "lit"], reach: float = 170) -> Piece:
    lamp = lantern(place, light, reach)
    sewn = patch(place.within(5, 41, turn=18), "#fffdf0" if light == "lit" else "#c4c0dc")
    return Piece(lamp.art + sewn, lamp.centre, lamp.radius)
