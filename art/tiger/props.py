"""The things that change. Each returns a `Piece`, which knows where its red loop belongs."""

from collections.abc import Sequence
from typing import Literal

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Shape,
    along,
    box,
    heading,
    move,
    oval,
    ribbon,
    rod,
    slit,
)
from art.paper.svg import cut, edged, glow, inside, lines, mix
from art.tiger.palette import CREAM, FISH_BLUE, GOLD, INK, JADE, STRAW
from art.tiger.picture import Piece

WICKER = "#b9783c"

_COLD_PAPER = "#6a6cac"
_LANTERN_CAP = "-.9,0! .9,0! .9,14! 10,14! 11,20! -11,20! -10,14! -.9,14!"
_LANTERN_FOOT = "-10,59! 10,59! 8,65! -8,65!"


def _keyline(place: Place) -> float:
    return min(3, 1.4 + place.scale * 0.6)


def _cloth(place: Place, shapes: Sequence[Outline], trim: Sequence[Outline]) -> Piece:
    art = edged(place.all(*shapes), JADE, INK, _keyline(place)) + cut(place.all(*trim), "#0b7f86")
    return Piece.round(art, *place.all(*shapes))


def scarf_length(place: Place, line: Outline, fringed: bool = True) -> Piece:
    """A run of scarf along `line`, gathered where it starts."""
    spine = along(line, 2)
    shapes = [ribbon(spine, [8, 13, 14, 13, 15] if fringed else [8, 13, 14, 13, 8])]
    if fringed:
        end = Place(*spine[-1], turn=heading(spine[-2], spine[-1]))
        shapes += [end(slit([(-3, k * 3), (5, k * 3.3), (12, k * 3.9)], 2.2)) for k in range(-2, 3)]
    return _cloth(place, shapes, [move("-3,0! 0,-3! 3,0! 0,3!", *spot) for spot in spine[1:-1]])


def scarf(neck: Place, line: Outline | None = "-7,0 -16,14 -19,32 -24,48") -> Piece:
    """Worn at a figure's `neck`. Its loose end follows `line`, measured upright from there."""
    wrap = _cloth(neck, ["-11,-5 0,-3 10,-3.6 13,4 2,9 -13,4"], [slit("-11,0 0,3.6 11,1.6", 1.5)])
    if line is None:
        return wrap
    return scarf_length(Place(neck.x, neck.y, neck.scale, neck.flip), line) + wrap


def hat(place: Place) -> Piece:
    """The ferryman's hat, 100 wide, placed by the middle of its brim."""
    cone = place("-50,0! -25,-14 -4,-31! 0,-35! 4,-31! 25,-14 50,0! 26,5 0,6.4 -26,5")
    ribs = [place([(0, -31), (x * 0.47, -13), (x, 5 - abs(x) / 12)]) for x in (-33, -17, 0, 17, 33)]
    rings = place.all("-19,-17.6 0,-14.6 19,-17.6", "-39,-5 0,0 39,-5")
    art = (
        edged([cone], STRAW, INK, _keyline(place))
        + cut([place("0,-33! 25,-14 49,0! 26,5 12,6! 8,-14")], "#d9a94e", 0.55)
        + lines(ribs + rings, "#8a5a24", 0.8 * place.scale)
    )
    return Piece.round(art, cone)


def worn_hat(head: Place, size: float = 1) -> Piece:
    return hat(head.within(0, -39, size, turn=-7))


def fish(place: Place, curve: float = 0, eaten: bool = False) -> Piece:
    """A fish 100 long with its mouth at the origin and its tail to the right. `curve` arches it."""

    def arched(outline: Outline) -> Shape:
        return place([p._replace(y=p.y + curve * p.x * p.x / 10000) for p in move(outline)])

    tail = arched("76,-3! 88,-11 102,-16! 96,0! 102,16! 88,11 76,3!")
    if eaten:
        head = arched("0,0! 9,-10 24,-14! 27,0 24,14! 9,9")
        ribs = [
            slit([(x + 6, -h), (x, 0), (x + 6, h)], 3) for x, h in ((34, 15), (45, 15), (56, 12), (66, 9))
        ]
        bones = [head, tail, arched(rod((22, 0), (80, 0), 3)), *map(arched, ribs)]
        art = edged(bones, "#ffffff", INK, _keyline(place) * 0.7) + cut([arched(oval(13, -3, 2.8))], INK)
        return Piece.round(art, head, tail)
    body = arched("0,0! 12,-11 34,-17 58,-12 80,-3! 80,3! 58,12 34,16 12,10")
    fins = [arched("32,-15! 46,-26! 60,-10!"), arched("48,12! 60,21! 64,8!")]
    scales = [arched([(x, y - 4), (x + 3, y), (x, y + 4)]) for x in (34, 44, 54) for y in (-5, 4)]
    art = (
        edged([body, tail, *fins], FISH_BLUE, INK, _keyline(place))
        + cut([arched("4,2! 34,6 76,2! 58,11 34,15 12,9")], "#f2fbff")
        + lines([arched("21,-11 25,0 21,11"), *scales], "#2c64a8", 1.3 * place.scale)
        + cut([arched(oval(12, -3, 2.6))], INK)
    )
    return Piece.round(art, body, tail)


def dish(place: Place, eaten: bool = False, depth: float = 1) -> Piece:
    """A fish on a plate. `depth` is 1 from above, and less as the eye drops toward the table."""
    plate = place(oval(0, 0, 64, 46 * depth))
    art = edged([plate], "#3b3470", INK, 2) + cut([place(oval(0, 0, 55, 38 * depth))], "#27214f")
    return Piece.round(art + fish(place.within(-51, -16 * (1 - depth)), eaten=eaten).art, plate)


def ball(place: Place) -> Piece:
    """A plaited toy ball, 40 across."""
    skin = place(oval(0, 0, 20))
    plaits = [move(f"-22,{y} 0,{y + 6} 22,{y}", turn=turn) for turn in (20, 110) for y in (-11, -2, 7)]
    art = edged([skin], "#c79bf2", INK, 2) + inside(
        [skin], lines(place.all(*plaits), "#4d2a86", 1.6 * place.scale)
    )
    return Piece.round(art, skin)


def basket(place: Place, *holds: str) -> Piece:
    """Stands on the origin; its handle is at y = -92. What it `holds` is drawn behind its wall."""
    wall = place("-40,-46! 40,-46! 37,-20 27,0! -27,0! -37,-20")
    weave = [
        place(slit([(x - 6, y), (x, y + 0.5), (x + 6, y)], 4.4))
        for row, y in enumerate((-35, -26, -17, -8))
        for x in range(-35 + row % 2 * 7, 40, 14)
    ]
    handle = place(ribbon(along("-35,-44 -26,-78 0,-92 26,-78 35,-44", 2), [4.4, 4.4]))
    art = (
        edged([handle], WICKER, INK, _keyline(place) * 0.7)
        + "".join(holds)
        + edged([wall], "#5a3420", INK, _keyline(place))
        + inside([wall], cut(weave, WICKER))
        + edged([place(box(-42, -49, 84, 6))], mix(WICKER, GOLD, 0.3), INK, _keyline(place) * 0.7)
    )
    return Piece.round(art, wall, handle)


def packed_basket(place: Place) -> Piece:
    """The basket with a fish's tail and the ball showing over its rim."""
    return basket(
        place, fish(place.within(6, -14, 0.78, turn=-116)).art + ball(place.within(16, -53, 0.72)).art
    )


def flame(place: Place) -> str:
    """A flame 40 tall."""
    tongue = "0,0 -10,-7 -9,-19 -3,-29 1,-42! 6,-28 11,-17 9,-6"
    return (
        glow(*place.at(0, -16), 70 * place.scale, "#ffc24a", 0.9)
        + cut([place(tongue)], "#f58a1e")
        + cut([place(move(tongue, 0, -1, scale=0.7))], "#ffd75e")
        + cut([place(move(tongue, 0, -1, scale=0.42))], "#fffbe6")
    )


def smoke(place: Place, opacity: float = 0.8) -> str:
    curls = [
        ribbon(along("0,0 -14,-40 12,-85 -8,-135 -34,-150 -44,-128 -28,-120", 2), [3, 11, 8, 4, 0]),
        ribbon(along("6,-20 26,-60 34,-100 22,-130", 2), [0, 5, 0]),
    ]
    return cut(place.all(*curls), "#ffffff", opacity)


def lantern(place: Place, light: Literal["cold", "catching", "lit"] = "lit", reach: float = 170) -> Piece:
    """Hangs from the origin, 82 long. `reach` is how far its glow carries."""
    shade = place("-9,18! 9,18! 21,28 23,41 19,53 9,61! -9,61! -19,53 -23,41 -21,28")
    frame = place.all(
        _LANTERN_CAP,
        _LANTERN_FOOT,
        "1,64! 3.5,82! -3.5,82! -1,64!",
        *(slit([(k * 3, 18), (k * 7.4, 40), (k * 3, 61)], 1.1) for k in (-2, -0.8, 0.8, 2)),
    )
    heart, edge = place.at(0, 40), 1.7 * place.scale
    if light == "lit":
        rays = [move(slit("0,-33 0,-42 0,-54", 2.6), 0, 40, turn) for turn in (45, 75, 105, 135)]
        art = (
            glow(*heart, reach * place.scale, "#ffc24a", 1)
            + glow(*heart, 80 * place.scale, CREAM, 1)
            + cut(place.all(*rays, *Place(flip=-1).all(*rays)), "#fffdf0")
            + edged([shade], "#ffb02e", INK, edge)
            + cut([place(oval(0, 41, 15))], "#ffe690")
            + glow(*heart, 26 * place.scale, "#ffffff", 1)
        )
    else:
        art = edged([shade], _COLD_PAPER, INK, edge)
        if light == "catching":
            art += inside([shade], glow(*place.at(0, 56), 40 * place.scale, "#ffb02e", 1))
    return Piece.round(art + cut(frame, INK), shade, *frame)


def broken_lantern(place: Place) -> Piece:
    """Tipped over and burnt through, with its ribs bared and smoke rising. The origin is on the ground."""
    fallen = place.within(0, -22, turn=-62).within(0, -40)
    tear = "19,26! 9,29! 11,35! -1,36! 4,42! -4,48! 8,48! 8,55! 17,54!"
    paper = fallen(f"-9,18! 9,18! {tear} 9,61! -9,61! -18,53 -22,41 -20,28")
    folds = [fallen([(k * 3, 18), (k * 7.4, 40), (k * 3, 61)]) for k in (-2, -0.8, 0.8)]
    ribs = fallen.all("5,19 15,32 15,41", "5,60 13,52 21,46", "9,19 24,26 33,24")
    fittings = fallen.all(_LANTERN_CAP, _LANTERN_FOOT, ribbon("0,64 -4,72 -3,80 2,94", [2, 2, 4, 8]))
    scraps = place.all("-44,3! -39,-6! -35,-2! -29,4!", "12,10! 18,3! 22,7! 28,6! 26,11!")
    art = (
        smoke(place.within(2, -26, 0.4))
        + lines(ribs, INK, 1.3 * place.scale)
        + edged([paper, *scraps], _COLD_PAPER, INK, 1.5 * place.scale)
        + inside([paper], lines(folds, INK, place.scale) + lines([fallen(tear)], "#f58a1e", 4 * place.scale))
        + cut(fittings, INK)
    )
    return Piece.round(art, paper, *fittings, *ribs)


def boat(place: Place, colour: str = INK) -> Piece:
    """The ferry, 400 long, prow to the right. The origin is on the waterline; its deck is at y = -26."""
    hull = place(
        "-200,-62! -150,-42 -70,-32 40,-32 130,-44 180,-68 204,-92! 208,-86! 192,-48 160,-14 128,2! "
        "-140,2! -178,-24"
    )
    strake = [place(slit("-178,-42 -120,-24 0,-19 110,-27 150,-40", 2.6))]
    studs = [place(move("-4,0! 0,-3! 4,0! 0,3!", x, -10)) for x in range(-100, 101, 25)]
    eye = place("152,-34! 162,-46 176,-50! 168,-38")
    art = cut([hull], colour) + cut([*strake, *studs, eye], mix(colour, GOLD, 0.75))
    return Piece.round(art, hull)


def pole(through: XY, toward: XY, behind: float, ahead: float, width: float, colour: str = INK) -> str:
    """A pole laid through two hands, running `behind` the first and `ahead` of it."""
    return cut(
        [Place(*through, turn=heading(through, toward))(box(-behind, -width / 2, behind + ahead, width))],
        colour,
    )


def spear(place: Place) -> str:
    """The fishing spear, held at the origin, its three prongs to the right."""
    prongs = [ribbon(f"84,0 92,{y} 120,{y}", [3, 2.6, 1.6]) for y in (-10, 0, 10)]
    barbs = [move("128,0! 115,-4! 117,0! 115,4!", 0, y) for y in (-10, 0, 10)]
    return cut(place.all(box(-90, -1.8, 178, 3.6), *prongs, *barbs), INK)


def paw_print(place: Place) -> list[Shape]:
    """A print 40 wide, toes up."""
    toes = [oval(x, y, 4.6, 6.4) for x, y in ((-16, -7), (-6, -17), (6, -17), (16, -7))]
    return place.all("0,-6 9,1 14,11 7,15 0,13 -7,15 -14,11 -9,1", *toes)
