"""What is mended in the den and worn from then on: his splint, her bandage, and the rest of the scarf."""

from art.paper.geometry import Outline, Place, along, between, heading, limb, move, ribbon, slit
from art.paper.svg import cut, edged, lines
from art.tiger import props
from art.tiger.palette import INK, JADE
from art.tiger.people import GRANDFATHER, Pose
from art.tiger.picture import Piece

BAMBOO = "#e4e8b0"
WEAVE = "#0b7f86"

_DIAMOND = "-3,0! 0,-3! 3,0! 0,3!"


def shin(place: Place, pose: Pose) -> Place:
    """The middle of the old man's near shin, with x running toward his ankle."""
    foot, size = pose.feet[1], GRANDFATHER.legs
    knee, ankle = limb(pose.hip, (foot.x, foot.y), 38 * size, 37 * size, -1)
    return place.within(*between(knee, ankle, 0.44), turn=heading(knee, ankle))


def cane(place: Place) -> Piece:
    """One bamboo slat, 56 long, placed by its middle."""
    slat = place("-28,-2.6! 28,-2.6! 28,2.6! -28,2.6!")
    nodes = [place([(x, -2.4), (x, 2.4)]) for x in (-22, 0, 22)]
    return Piece.round(edged([slat], BAMBOO, INK, place.scale) + lines(nodes, "#7c8440", place.scale), slat)


def splint(leg: Place, ties: tuple[float, ...] = (-14, 14)) -> Piece:
    """Two slats and their ties, on a `shin`."""
    slats = cane(leg.within(0, -6.5)) + cane(leg.within(0, 6.5))
    cords = [leg(ribbon([(x, -10.5), (x + 1, 0), (x, 10.5)], [4, 4])) for x in ties]
    ends = [leg(slit([(x, -10), (x + k * 3, -15), (x + k * 7, -17)], 2.4)) for x in ties for k in (-1, 1)]
    art = slats.art + edged([*cords, *ends], props.WICKER, INK, 0.8 * leg.scale)
    return Piece(art, leg.at(0, 0), 32 * leg.scale)


def torn_length(place: Place, line: Outline) -> Piece:
    """A run of scarf along `line` that ends in a ragged tear."""
    spine = along(line, 2)
    end = Place(*spine[-1], turn=heading(spine[-2], spine[-1]))
    rags = end("-2,-7! 9,-8! 3,-3.6! 12,-1! 3,1.6! 7,7.4! -2,7!")
    shapes = place.all(ribbon(spine, [8, 13, 14]), rags)
    art = edged(shapes, JADE, INK, min(3, 1.4 + place.scale * 0.6))
    return Piece.round(art + cut([place(move(_DIAMOND, *spot)) for spot in spine[1:-1]], WEAVE), *shapes)


def half_scarf(neck: Place, line: Outline = "-7,0 -17,6 -23,16") -> Piece:
    """Worn like `props.scarf`; keep `line` short."""
    return torn_length(Place(neck.x, neck.y, neck.scale, neck.flip), line) + props.scarf(neck, None)


def bandage(leg: Place) -> Piece:
    """The fringed half of the scarf, in the tiger's units, round an upright leg 56 wide.

    Sitting, it goes at `place.within(68, -84)`; lying, at `place.within(222, -20, 0.8, turn=-86)`.
    """
    turns = [leg(move("-29,-12! 0,-8 29,-14! 31,-4 29,6! 0,12 -29,8! -31,-2", 0, y)) for y in (16, 0, -16)]
    art = props.scarf_length(leg.within(-26, -6, 1.25), "0,0 -13,5 -20,18").art
    art += "".join(edged([turn], JADE, INK, 1.6 * leg.scale) for turn in turns)
    art += cut([leg(move(_DIAMOND, x, y, 0, 1.3)) for x in (-14, 0, 14) for y in (-14, 4, 20)], WEAVE)
    art += edged([leg("-34,-12 -25,-14 -21,-5 -27,2 -36,-2")], JADE, INK, 1.6 * leg.scale)
    return Piece(art, leg.at(-8, 2), 52 * leg.scale)
