"""The scarf: whole, torn in two, bound round the tiger's leg, and knotted into one."""

from collections.abc import Sequence

from art.paper.geometry import Outline, Place, along, heading, move, ribbon, tapered
from art.paper.svg import mix, outlined, solid
from art.tiger.palette import INK, JADE
from art.tiger.picture import Piece
from art.tiger.props import keyline

WEAVE = "#0b7f86"


_DIAMOND = "-3,0! 0,-3! 3,0! 0,3!"


def _cloth(place: Place, shapes: Sequence[Outline], trim: Sequence[Outline]) -> Piece:
    art = outlined(place.all(*shapes), JADE, INK, keyline(place)) + solid(place.all(*trim), WEAVE)
    return Piece.around(art, *place.all(*shapes))


def scarf_length(place: Place, line: Outline, fringed: bool = True) -> Piece:
    """A run of scarf along `line`, gathered where it starts."""
    spine = along(line, 2)
    shapes = [ribbon(spine, [8, 13, 14, 13, 15] if fringed else [8, 13, 14, 13, 8])]
    if fringed:
        end = Place(*spine[-1], turn=heading(spine[-2], spine[-1]))
        shapes += [end(tapered([(-3, k * 3), (5, k * 3.3), (12, k * 3.9)], 2.2)) for k in range(-2, 3)]
    return _cloth(place, shapes, [move(_DIAMOND, *spot) for spot in spine[1:-1]])


def scarf(neck: Place, line: Outline | None = "-7,0 -16,14 -19,32 -24,48") -> Piece:
    """Worn at a figure's `neck`. Its loose end follows `line`, measured upright from there."""
    wrap = _cloth(neck, ["-11,-5 0,-3 10,-3.6 13,4 2,9 -13,4"], [tapered("-11,0 0,3.6 11,1.6", 1.5)])
    if line is None:
        return wrap
    return scarf_length(Place(neck.x, neck.y, neck.scale, neck.flip), line) + wrap


def torn_length(place: Place, line: Outline) -> Piece:
    """A run of scarf along `line` that ends in a ragged tear."""
    spine = along(line, 2)
    end = Place(*spine[-1], turn=heading(spine[-2], spine[-1]))
    rags = end("-2,-7! 9,-8! 3,-3.6! 12,-1! 3,1.6! 7,7.4! -2,7!")
    return _cloth(place, [ribbon(spine, [8, 13, 14]), rags], [move(_DIAMOND, *spot) for spot in spine[1:-1]])


def half_scarf(neck: Place, line: Outline = "-7,0 -17,6 -23,16") -> Piece:
    """Worn like `scarf`; keep `line` short."""
    return torn_length(Place(neck.x, neck.y, neck.scale, neck.flip), line) + scarf(neck, None)


def bandage(leg: Place) -> Piece:
    """The fringed half of the scarf, knotted round the tiger's `foreleg`."""
    art = scarf_length(leg.within(-26, -6, 1.25), "0,0 -13,5 -20,18").art
    art += wrapping(leg, 16, 0, -16).art
    art += outlined([leg("-34,-12 -25,-14 -21,-5 -27,2 -36,-2")], JADE, INK, 1.6 * leg.scale)
    return Piece(art, leg.at(-8, 2), 52 * leg.scale)


def knotted_scarf(neck: Place, line: str) -> Piece:
    """Both halves made one, with a knot halfway down `line`, from which the torn ends hang."""
    spine, upright = along(line, 2), Place(neck.x, neck.y, neck.scale, neck.flip)
    middle = len(spine) // 2
    knot = upright.within(*spine[middle], turn=heading(spine[middle - 1], spine[middle + 1]))
    hang = Place(knot.x, knot.y, neck.scale, neck.flip)
    rag = "-2,0! -5,17! -2,14! 0,19! 2,14! 5,17! 2,0!"
    turns = ("-9,-5 -3,-8 3,-2 2,7 -5,7 -9,2", "-3,-7 4,-8 9,-3 8,5 2,7 1,0")
    art = scarf(neck, line).art + outlined(
        hang.all(move(rag, turn=22), move(rag, turn=-16)), JADE, INK, keyline(neck)
    )
    art += "".join(outlined([knot(turn)], mix(JADE, WEAVE, 0.3), INK, keyline(neck)) for turn in turns)
    return Piece(art, knot.at(0, 0), 36 * neck.scale)


def wrapping(leg: Place, *heights: float) -> Piece:
    """Turns of scarf round an upright leg 56 wide, the lowest first."""
    turns = [leg(move("-29,-12! 0,-8 29,-14! 31,-4 29,6! 0,12 -29,8! -31,-2", 0, y)) for y in heights]
    art = "".join(outlined([turn], JADE, INK, 1.6 * leg.scale) for turn in turns)
    diamonds = [leg(move(_DIAMOND, x, y + 3, 0, 1.3)) for x in (-14, 0, 14) for y in heights]
    return Piece.around(art + solid(diamonds, WEAVE), *turns)
