"""The chapter's own props: the sledge, the patched lantern, the knotted scarf and the grave."""

from typing import Literal

from art.paper.geometry import Outline, Place, along, box, heading, move, oval, ribbon, slit
from art.paper.svg import cut, edged, fade, inside, lines
from art.tiger import poses, props
from art.tiger.chapters.den.mending import WEAVE
from art.tiger.palette import CREAM, GOLD, INK, JADE
from art.tiger.people import GRANDFATHER, person
from art.tiger.picture import Piece

CANE = "#a8c860"
CORD = "#e8c890"
BOWL = "-32,-40! 32,-40! 26,-16 12,-5! 13,0! -13,0! -12,-5! -26,-16"


def canes(place: Place, *spines: Outline, width: float = 9) -> str:
    """Green bamboo poles, the first at the back."""
    art = ""
    for line in spines:
        spine = along(line, 3)
        nodes = [
            move([(0, -width / 2), (0, width / 2)], *here, heading(before, after))
            for before, here, after in zip(spine, spine[1:], spine[2:], strict=False)
        ]
        art += lines([place(line)], INK, (width + 3) * place.scale)
        art += lines([place(line)], CANE, width * place.scale)
        art += lines(place.all(*nodes), "#48682c", 1.5 * place.scale)
    return art


def cord(line: Outline, width: float = 5) -> str:
    return lines([line], INK, width + 3.6) + lines([line], CORD, width)


def _lashings(place: Place, *spots: tuple[float, float]) -> str:
    crosses = [place([(x - 5, y - 6 * k), (x + 5, y + 6 * k)]) for x, y in spots for k in (1, -1)]
    return lines(crosses, INK, 5 * place.scale) + lines(crosses, CORD, 2.6 * place.scale)


def sledge(place: Place, finished: bool = True) -> Piece:
    """260 long, nose to the right, with its runners on y = 0 and its seat at y = -44."""
    struts = [f"{x},-8 {x},-40" for x in (-80, -10, 60)]
    frame = [*struts, "-134,-5 0,-5 84,-6 122,-26 128,-58 110,-70"]
    knots: list[tuple[float, float]] = [(-80, -6), (-10, -6), (60, -6), (-80, -33), (-10, -33)]
    if finished:
        frame = [
            "-62,-40 -100,-136",
            "-88,-100 -112,-8",
            *frame,
            "-96,-31 0,-31 122,-31",
            "-92,-40 0,-40 98,-40",
        ]
        knots += [(60, -33), (-87, -102)]
    else:
        frame.append("-104,-30 0,-35 100,-48")
    return Piece(canes(place, *frame) + _lashings(place, *knots), place.at(0, -40), 134 * place.scale)


def quilt(bed: Place, outline: str, hem: str, *creases: str) -> str:
    """The family's patchwork, turned down along `hem`."""
    cover, square = bed(outline), Place(bed.x, bed.y, bed.scale, turn=12)
    cells = [(c * 22, r * 22, (c + r) % 2) for c in range(-7, 9) for r in range(-4, 6)]
    patches = [square(box(x, y, 22, 22)) for x, y, odd in cells if odd]
    knots = [square(move("-3,0! 0,-3! 3,0! 0,3!", x + 11, y + 11)) for x, y, odd in cells if not odd]
    pattern = cut(patches, "#9c5888", digits=0) + cut(knots, GOLD, digits=0)
    pattern += cut([bed(slit(line, 5)) for line in creases], INK, 0.4)
    return (
        edged([cover], "#5c3070", INK, 2.6)
        + inside([cover], pattern)
        + edged([bed(ribbon(hem, [9, 9]))], "#f4dcb0", INK, 2.6)
    )


def pillow(bed: Place) -> str:
    return edged([bed("-92,-128 -70,-132 -52,-90 -44,-48 -66,-46 -82,-84")], "#f4dcb0", INK, 2.6)


def patch(place: Place, colour: str = CREAM) -> str:
    """A paper patch in the lantern's units, placed by its middle."""
    stitches = [move([(x, -11), (x, -6.5)], turn=turn) for turn in range(0, 360, 90) for x in (-4, 4)]
    return edged([place(box(-9, -9, 18, 18))], colour, "#8a5a24", 0.5 * place.scale) + lines(
        place.all(*stitches), INK, 0.9 * place.scale
    )


def mended_lantern(place: Place, light: Literal["cold", "lit"], reach: float = 170) -> Piece:
    lamp = props.lantern(place, light, reach)
    sewn = patch(place.within(5, 41, turn=18), "#fffdf0" if light == "lit" else "#c4c0dc")
    return Piece(lamp.art + sewn, lamp.centre, lamp.radius)


def torn_lantern(place: Place) -> Piece:
    """Upright, with its ribs showing through the hole that the fall burnt."""
    lamp = props.lantern(place, "cold")
    hole = place("-3,27! 4,32! 11,26! 13,34! 21,37! 15,43! 18,52! 8,49! 2,56! 0,47! -8,44! -2,38!")
    ribs = lines([place([(k * 3, 18), (k * 7.4, 40), (k * 3, 61)]) for k in (0.1, 0.9, 1.8)], CANE, 4)
    return Piece(lamp.art + cut([hole], INK) + inside([hole], ribs), lamp.centre, lamp.radius)


def knotted_scarf(neck: Place, line: str) -> Piece:
    """Both halves made one, with a fat knot and its ragged ends halfway down `line`."""
    spine, upright = along(line, 2), Place(neck.x, neck.y, neck.scale, neck.flip)
    middle = len(spine) // 2
    knot = upright.within(*spine[middle], turn=heading(spine[middle - 1], spine[middle + 1]))
    rag = "-3,0! -11,-17! -6,-15! -4,-22! 0,-16! 5,-20! 3,0!"
    keyline = min(3, 1.4 + neck.scale * 0.6)
    art = (
        props.scarf(neck, line).art
        + edged(knot.all(move(rag, turn=24), move(rag, turn=204)), JADE, INK, keyline)
        + edged([knot(move(oval(0, 0, 6, 10), -3.6, 0, 24))], JADE, INK, keyline)
        + edged([knot(move(oval(0, 0, 6, 10), 3.6, 0, 24))], JADE, INK, keyline)
        + cut(knot.all(slit("6,-6 3,0 1,6", 1.6), slit("-3,-6 -6,0 -7,5", 1.4)), WEAVE)
    )
    return Piece(art, knot.at(0, 0), 36 * neck.scale)


def paw_bowl(place: Place) -> str:
    return (
        edged([place(oval(0, -40, 30, 5))], "#ffffff", "#3a1c2c", 2)
        + cut([place(BOWL)], "#3a1c2c")
        + cut(props.paw_print(place.within(0, -20, 0.7)), GOLD)
    )


def grave(place: Place) -> str:
    """A cairn, and a headstone 290 tall with the ferryman cut into it."""
    slab = place("-74,-60! -78,-220 -58,-272 0,-290 58,-272 78,-220 74,-60!")
    stone = fade(place.at(0, -290)[1], place.y, (0, "#e4ece4"), (1, "#98acac"))
    ferry = place.within(0, -140, 0.3)
    old = person(GRANDFATHER, ferry.within(-50, -30, 1.5), poses.OLD_POLING)
    likeness = props.boat(ferry).art + old.art + props.pole(old.far_hand, old.near_hand, 24, 110, 3)
    art = edged([slab], stone, "#24343c", 3) + likeness
    boulder = "-36,0 -40,-18 -22,-36 14,-38 38,-22 36,-2 0,4"
    rows = ((-78, (-62, 0, 60)), (-42, (-92, -30, 34, 94)), (-4, (-122, -62, 2, 64, 124)))
    for y, row in rows:
        for x in row:
            rock = place.within(x, y, 0.9 + x % 5 / 25, turn=x % 7 * 4 - 12)
            art += edged([rock(boulder)], "#7c949c" if x % 4 else "#64808c", "#24343c", 2.4)
            art += cut([rock(slit("-26,-20 -12,-30 14,-30", 4))], "#dcece8", 0.6)
    return art
