"""The pale gash that the spear leaves on the tiger's near foreleg."""

from art.paper.geometry import Place, heading
from art.paper.svg import edged
from art.tiger.beast import Paw, _leg
from art.tiger.palette import INK


def gash(leg: Place) -> str:
    """In the tiger's units, across an upright leg."""
    tear = leg("-26,-22! -8,-12! -6,-16! 4,-3! 9,-5! 26,22! 8,11! 5,15! -4,3! -10,5!")
    return edged([tear], "#ffe4dc", INK, 2 * leg.scale)


def foreleg(place: Place, paw: Paw, pitch: float = 0, crouch: float = 0) -> Place:
    """Where the gash goes on a tiger that is `walking` with these arguments."""
    body = place.within(0, crouch - 196, turn=pitch).within(0, 180)
    carry = _leg(body, place.at(paw.x, -paw.lift), pitch + paw.tip, True)
    above, middle, below = (point.xy for point in carry([(-2, 84), (-2, 100), (-2, 116)]))
    return Place(*middle, place.scale, turn=heading(above, below) - 90)
