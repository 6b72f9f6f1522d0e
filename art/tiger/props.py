"""The things that change. Each returns a `Piece`, which knows where its red loop belongs."""

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Shape,
    along,
    between,
    both_sides,
    box,
    heading,
    move,
    oval,
    ribbon,
    rod,
    tapered,
)
from art.paper.svg import clipped, glow, lines, mix, outlined, recolour, solid
from art.tiger.palette import BAMBOO, CREAM, FISH_BLUE, GOLD, INK, STRAW, WOOD
from art.tiger.picture import Piece

WICKER = "#b9783c"

_BELLY, _SCALES = "#f2fbff", "#2c64a8"


def keyline(place: Place) -> float:
    return min(3, 1.4 + place.scale * 0.6)


def hat(place: Place) -> Piece:
    """The ferryman's hat, 100 wide, placed by the middle of its brim."""
    cone = place("-50,0! -25,-14 -4,-31! 0,-35! 4,-31! 25,-14 50,0! 26,5 0,6.4 -26,5")
    ribs = [place([(0, -31), (x * 0.47, -13), (x, 5 - abs(x) / 12)]) for x in (-33, -17, 0, 17, 33)]
    rings = place.all("-19,-17.6 0,-14.6 19,-17.6", "-39,-5 0,0 39,-5")
    art = (
        outlined([cone], STRAW, INK, keyline(place))
        + solid([place("0,-33! 25,-14 49,0! 26,5 12,6! 8,-14")], "#d9a94e", 0.55)
        + lines(ribs + rings, "#8a5a24", 0.8 * place.scale)
    )
    return Piece.around(art, cone)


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
            tapered([(x + 6, -h), (x, 0), (x + 6, h)], 3) for x, h in ((34, 15), (45, 15), (56, 12), (66, 9))
        ]
        bones = [head, tail, arched(rod((22, 0), (80, 0), 3)), *map(arched, ribs)]
        art = outlined(bones, "#ffffff", INK, keyline(place) * 0.7) + solid([arched(oval(13, -3, 2.8))], INK)
        return Piece.around(art, head, tail)
    body = arched("0,0! 12,-11 34,-17 58,-12 80,-3! 80,3! 58,12 34,16 12,10")
    fins = [arched("32,-15! 46,-26! 60,-10!"), arched("48,12! 60,21! 64,8!")]
    scales = [arched([(x, y - 4), (x + 3, y), (x, y + 4)]) for x in (34, 44, 54) for y in (-5, 4)]
    art = (
        outlined([body, tail, *fins], FISH_BLUE, INK, keyline(place))
        + solid([arched("4,2! 34,6 76,2! 58,11 34,15 12,9")], _BELLY)
        + lines([arched("21,-11 25,0 21,11"), *scales], _SCALES, 1.3 * place.scale)
        + solid([arched(oval(12, -3, 2.6))], INK)
    )
    return Piece.around(art, body, tail)


def dish(place: Place, eaten: bool = False, depth: float = 1) -> Piece:
    """A cooked fish on a plate. `depth` is 1 from above, and less as the eye drops toward the table."""
    plate = place(oval(0, 0, 64, 46 * depth))
    art = outlined([plate], "#3b3470", INK, 2) + solid([place(oval(0, 0, 55, 38 * depth))], "#27214f")
    return Piece.around(art + cooked(fish(place.within(-51, -16 * (1 - depth)), eaten=eaten).art), plate)


def ball(place: Place) -> Piece:
    """A stitched toy ball, 40 across."""
    skin = place(oval(0, 0, 20))
    turned = place.within(0, 0, turn=28)
    gores = both_sides("0,-21! 6,-11 7.6,0 6,11 0,21! 12,12 15,0 12,-12")
    art = (
        outlined([skin], "#a868ec", INK, 2)
        + clipped(
            [skin],
            solid(turned.all(*gores), CREAM) + solid([place("-22,6! 0,13 22,-4! 22,22! -22,22!")], INK, 0.2),
        )
        + outlined([turned("0,-7! 1.8,-2! 5,0! 1.8,2! 0,7! -1.8,2! -5,0! -1.8,-2!")], GOLD, INK, 0.5)
    )
    return Piece.around(art, skin)


def basket(place: Place, *holds: str) -> Piece:
    """Stands on the origin; its handle is at y = -92. What it `holds` is drawn behind its wall."""
    wall = place("-40,-46! 40,-46! 37,-20 27,0! -27,0! -37,-20")
    weave = [
        place(tapered([(x - 6, y), (x, y + 0.5), (x + 6, y)], 4.4))
        for row, y in enumerate((-35, -26, -17, -8))
        for x in range(-35 + row % 2 * 7, 40, 14)
    ]
    handle = place(ribbon(along("-35,-44 -26,-78 0,-92 26,-78 35,-44", 2), [4.4, 4.4]))
    art = (
        outlined([handle], WICKER, INK, keyline(place) * 0.7)
        + "".join(holds)
        + outlined([wall], "#5a3420", INK, keyline(place))
        + clipped([wall], solid(weave, WICKER))
        + outlined([place(box(-42, -49, 84, 6))], mix(WICKER, GOLD, 0.3), INK, keyline(place) * 0.7)
    )
    return Piece.around(art, wall, handle)


def packed_basket(place: Place) -> Piece:
    """The basket with a fish's tail and the ball showing over its rim."""
    return basket(
        place, fish(place.within(6, -14, 0.78, turn=-116)).art + ball(place.within(15, -58, 0.9)).art
    )


def flame(place: Place) -> str:
    """A flame 40 tall."""
    tongue = "0,0 -10,-7 -9,-19 -3,-29 1,-42! 6,-28 11,-17 9,-6"
    return (
        glow(*place.at(0, -16), 70 * place.scale, "#ffc24a", 0.9)
        + solid([place(tongue)], "#f58a1e")
        + solid([place(move(tongue, 0, -1, scale=0.7))], "#ffd75e")
        + solid([place(move(tongue, 0, -1, scale=0.42))], "#fffbe6")
    )


def smoke(place: Place, opacity: float = 0.8) -> str:
    curls = [
        ribbon(along("0,0 -14,-40 12,-85 -8,-135 -34,-150 -44,-128 -28,-120", 2), [3, 11, 8, 4, 0]),
        ribbon(along("6,-20 26,-60 34,-100 22,-130", 2), [0, 5, 0]),
    ]
    return solid(place.all(*curls), "#ffffff", opacity)


def boat(place: Place, colour: str = INK) -> Piece:
    """The ferry, 400 long, prow to the right. The origin is on the waterline; its deck is at y = -26."""
    hull = place(
        "-200,-62! -150,-42 -70,-32 40,-32 130,-44 180,-68 204,-92! 208,-86! 192,-48 160,-14 128,2! "
        "-140,2! -178,-24"
    )
    strake = [place(tapered("-178,-42 -120,-24 0,-19 110,-27 150,-40", 2.6))]
    studs = [place(move("-4,0! 0,-3! 4,0! 0,3!", x, -10)) for x in range(-100, 101, 25)]
    eye = place("152,-34! 162,-46 176,-50! 168,-38")
    art = solid([hull], colour) + solid([*strake, *studs, eye], mix(colour, GOLD, 0.75))
    return Piece.around(art, hull)


def pole(through: XY, toward: XY, behind: float, ahead: float, width: float) -> str:
    """A bamboo pole laid through two hands, running `behind` the first and `ahead` of it."""
    at = Place(*through, turn=heading(through, toward))
    nodes = [box(x, -width / 2, width / 3, width) for x in range(-int(behind), int(ahead), int(width * 8))]
    cane = outlined([at(box(-behind, -width / 2, behind + ahead, width))], BAMBOO, INK, width / 3.4)
    return cane + solid(at.all(*nodes), INK)


def fishing_rod(butt: XY, grip: XY, *bow: XY) -> str:
    return outlined([ribbon(along([between(butt, grip, -0.7), grip, *bow], 3), [6, 4, 1])], WOOD, INK, 1.5)


def shaft(place: Place, start: float, end: float) -> str:
    """A length of the spear's shaft. Its butt, at `start`, is bound with cord."""
    binding = [box(start + x, -3, 2.6, 6) for x in (5, 9, 13, 17)]
    wood = outlined([place(box(start, -2.2, end - start, 4.4))], WOOD, INK, 0.9 * place.scale)
    return wood + outlined(place.all(*binding), CREAM, INK, 0.7 * place.scale)


def prongs(place: Place) -> str:
    """The spear's iron head, where `spear` has it."""
    tines = [ribbon(f"84,0 92,{y} 120,{y}", [3, 2.6, 1.6]) for y in (-10, 0, 10)]
    barbs = [move("128,0! 115,-4! 117,0! 115,4!", 0, y) for y in (-10, 0, 10)]
    return outlined(place.all(box(76, -2.6, 11, 5.2), *tines, *barbs), "#8c90b4", INK, 0.8 * place.scale)


def spear(place: Place) -> str:
    """The fishing spear, held at the origin, its three prongs to the right."""
    return shaft(place, -90, 80) + prongs(place)


def paw_print(place: Place) -> list[Shape]:
    """A print 40 wide, toes up."""
    toes = [oval(x, y, 4.6, 6.4) for x, y in ((-16, -7), (-6, -17), (6, -17), (16, -7))]
    return place.all("0,-6 9,1 14,11 7,15 0,13 -7,15 -14,11 -9,1", *toes)


def cooked(art: str) -> str:
    """Fish, browned by the fire."""
    browned = {FISH_BLUE: "#d89448", _BELLY: "#f8dca0", _SCALES: "#7a4418"}
    return recolour(art, lambda colour: browned.get(colour, colour))
