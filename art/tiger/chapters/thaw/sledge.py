"""The bamboo sledge, which is also a raft and a bed."""

from typing import Literal

from art.paper.geometry import Outline, Place, along, heading, move
from art.paper.svg import lines, outlined
from art.tiger.palette import INK
from art.tiger.picture import Piece

CANE = "#a8c860"
CORD = "#e8c890"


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


def _splinters(place: Place) -> str:
    return outlined([place("-4,-4.6! 12,-8! 4,-2! 15,0! 4,2! 10,8! -4,4.6!")], "#f4f0c8", INK, 1.4)


def lost_prow(place: Place) -> str:
    """The curl of the runner, placed by its broken end."""
    return canes(place, "0,0 20,-14 26,-46 8,-58") + _splinters(place.within(0, 0, turn=160))


def sledge(place: Place, state: Literal["half built", "whole", "snapped"] = "snapped") -> Piece:
    """260 long, nose to the right, with its runners on y = 0 and its seat at y = -44."""
    struts = [f"{x},-8 {x},-40" for x in (-80, -10, 60)]
    snapped = state == "snapped"
    frame = [*struts, "-134,-5 0,-5 84,-6 " + ("102,-12" if snapped else "122,-26 132,-66 114,-86 98,-74")]
    knots: list[tuple[float, float]] = [(-80, -6), (-10, -6), (60, -6), (-80, -33), (-10, -33)]
    if state != "half built":
        frame = [
            "-62,-40 -100,-136",
            "-88,-100 -112,-8",
            *frame,
            "-96,-31 0,-31 100,-31",
            "-92,-40 0,-40 98,-40",
        ]
        knots += [(60, -33), (-87, -102)]
    else:
        frame.append("-104,-30 0,-35 100,-48")
    art = canes(place, *frame) + _lashings(place, *knots)
    return Piece(
        art + (_splinters(place.within(104, -13, turn=-24)) if snapped else ""),
        place.at(0, -40),
        134 * place.scale,
    )


def pillow(bed: Place) -> str:
    return outlined([bed("-98,-150 -80,-164 -56,-130 -34,-84 -30,-48 -66,-46 -84,-90")], "#f4dcb0", INK, 2.6)
