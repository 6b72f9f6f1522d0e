"""The tiger's wound, and the old man's broken leg and its splint."""

from art.paper.geometry import Place, move, oval, ribbon, slit
from art.paper.svg import cut, edged, lines
from art.tiger import props
from art.tiger.palette import BAMBOO, INK, SKIN
from art.tiger.picture import Piece


def fracture(shin: Place) -> Piece:
    """The break in his leg: a zigzag on a bare, bruised shin, with darts of pain."""
    darts = [move(slit("14,0 18,0 24,0", 2.2), turn=turn) for turn in (-125, -90, -55)]
    bare = shin("-13,-9.6! -2,-11 13,-8.6! 10,-3! 14,1! 11,8.4! -2,10 -13,9.6! -10,3! -14,-2!")
    art = edged([bare], SKIN, INK, 0.5 * shin.scale) + cut([shin(oval(0, 0, 8, 9))], "#b06ca0")
    art += edged(shin.all(*darts), "#ffffff", INK, 1)
    art += lines([shin("1,-10! -3,-4! 3,-1! -3,4! 2,9!")], "#ffffff", 1.9 * shin.scale)
    return Piece(art, shin.at(0, -6), 27 * shin.scale)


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


def gash(leg: Place) -> str:
    """An open cut that runs, in the tiger's units, across an upright leg. It is rose, since red is taken."""
    drips = [Place(*leg.at(*spot), leg.scale) for spot in ((1, 0), (11, 11))]
    return (
        cut([leg(oval(0, 4, 21, 27))], INK)
        + cut([drip("-3,0! 3,0! 1,14 2.4,20 0,23 -2.4,20 -1,14") for drip in drips], "#c8386c")
        + cut(
            [leg("-21,-25! -9,-17 -7,-19! 4,-6 8,-6! 14,6 19,20! 6,11 2,12! -8,-1 -12,-2! -16,-12")],
            "#f4b8c0",
        )
        + cut([leg(slit("-17,-20 -1,-3 16,16", 9))], "#c8386c")
    )
