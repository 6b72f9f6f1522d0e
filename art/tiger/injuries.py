"""The tiger's wound, and the old man's broken leg and its splint."""

from art.paper.geometry import Place, move, oval, ribbon, tapered
from art.paper.svg import clipped, glow, lines, mix, outlined, solid
from art.tiger import props
from art.tiger.palette import BAMBOO, INK, SKIN, WOAD
from art.tiger.picture import Piece


def fracture(shin: Place) -> Piece:
    """His broken leg: the trouser is torn away from a shin that is swollen, bruised and crooked."""
    darts = [move(tapered("19,0 23,0 29,0", 2.2), turn=turn) for turn in (-120, -90, -60)]
    bare = shin("-16,-8! -8,-9 -1,-14 6,-10 14,-6 25,-4.4! 25,5! 12,7 0,6.6 -16,9!")
    rags = shin("-24,-9.6! -12,-10! -16,-5! -10,-2! -16,2! -11,6! -14,10! -24,10!")
    art = outlined([bare], SKIN, INK, 0.9 * shin.scale)
    art += clipped([bare], glow(*shin.at(-1, -8), 22 * shin.scale, "#7c3c94", 1))
    art += solid([rags], mix(WOAD, INK, 0.32)) + outlined(shin.all(*darts), "#ffffff", INK, 1)
    return Piece(art, shin.at(0, -6), 27 * shin.scale)


def cane(place: Place) -> Piece:
    """One bamboo slat, 56 long, placed by its middle."""
    slat = place("-28,-2.6! 28,-2.6! 28,2.6! -28,2.6!")
    nodes = [place([(x, -2.4), (x, 2.4)]) for x in (-22, 0, 22)]
    return Piece.around(
        outlined([slat], BAMBOO, INK, place.scale) + lines(nodes, "#7c8440", place.scale), slat
    )


def splint(leg: Place, ties: tuple[float, ...] = (-14, 14)) -> Piece:
    """Two slats and their ties, on a `shin`."""
    slats = cane(leg.within(0, -6.5)) + cane(leg.within(0, 6.5))
    cords = [leg(ribbon([(x, -10.5), (x + 1, 0), (x, 10.5)], [4, 4])) for x in ties]
    ends = [leg(tapered([(x, -10), (x + k * 3, -15), (x + k * 7, -17)], 2.4)) for x in ties for k in (-1, 1)]
    art = slats.art + outlined([*cords, *ends], props.WICKER, INK, 0.8 * leg.scale)
    return Piece(art, leg.at(0, 0), 32 * leg.scale)


def gash(leg: Place) -> str:
    """An open cut that runs, in the tiger's units, across an upright leg. It is rose: red marks clues."""
    lips = "-16,-21! -7,-15 -5,-17! 4,-5 7,-5! 11,5 15,17! 5,10 2,11! -7,-1 -10,-2! -13,-11"
    drips = [move("-2.4,0! 2.4,0! 1,11 2,16 0,19 -2,16 -1,11", *spot) for spot in ((-3, -2), (6, 8))]
    return (
        solid([leg(oval(0, 2, 17, 26))], INK)
        + solid(leg.all(*drips), "#c8386c")
        + solid([leg(lips)], "#f4b8c0")
        + solid([leg(tapered("-13,-17 -1,-3 12,13", 8))], "#c8386c")
    )


def scar(leg: Place) -> str:
    """Where the `gash` was."""
    return solid([leg(oval(0, 0, 19, 22))], INK) + solid([leg(tapered("-15,-17 0,-2 14,16", 3.4))], "#d8c4c8")
