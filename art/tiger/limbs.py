"""Arms, hands and legs. Parts are typed pointing right from their joint, at the girl's size."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Point,
    Shape,
    between,
    box,
    distance,
    heading,
    limb,
    move,
    points,
    step,
)
from art.paper.svg import lines, outlined, solid
from art.tiger.faces import skin
from art.tiger.palette import FEATURE, GOLD, INK, SKIN

Grasp = Literal["open", "grip", "flat", "point", "cupped", "slack"]

# fmt: off
_UPPER_ARM = "-6.4,0 -3,-6.2 8,-6.6 28,-5.6 33.4,0 28,5.6 8,6.8 -3,6.2"
_SLEEVE = "-5,0 0,-5.6 10,-5.6 21.6,-6! 22.6,7! 10,6.4 0,5.6"
_CUFF = "19,-5.9! 21.6,-6! 22.6,7! 19.8,6.9!"
_WRIST = "18,-2.9! 27,-2.4 29.4,0 27,2.4 18,2.9!"
_THIGH = "-11,0 -5,-10 12,-10.4 38,-7.8 45,0 38,7.8 12,10.5 -5,10.4"
_SHIN = "-7,0 0,-7.8 12,-7.8 24,-7 30,-4.6! 30,4.8! 24,7.4 12,8 0,7.8"
_TURN_UP = "28,-5! 30.4,-4.6! 30.4,4.8! 28,5.4!"
_ANKLE = "28,-3.2! 37,-3 39,0 37,3 28,3.4!"
_FOOT = "-3,-3! 3,-3! 6,-.4 12,1 16,2.6 16,5 13,6! -4,6! -5,3"
# Each hand's outline, thumb up, and the lines between its fingers.
_HANDS: dict[Grasp, tuple[str, list[str]]] = {
    "open": ("-1,-2.3! 3,-3.2 6,-6.8 9.4,-9.4 10.4,-8 7.6,-3.4! 13,-4.8 18.6,-5.6 18.9,-3.9 11,-1.8! "
             "20.4,-1.6 20.4,.2 11,.6! 19.2,2.6 18.8,4.3 10.2,2.6! 15.8,5.8 14.8,7.2 7,4.4 3,3.2 "
             "-1,2.3!", []),
    "grip": ("-1,-2.4! 2,-3.8 5,-6.4 9.4,-7 11,-5.6 10,-4.2! 12,-3.4 11.8,-1.8! 12.6,-.6 12,.6! "
             "12.3,1.8 11.4,2.9! 11.4,4.2 9.6,5.2 4,4.6 -1,2.4!",
             ["4.6,-3.4 7,-4.2 10,-4.2", "7,-1.8 11.8,-1.8", "7,.6 12,.6", "7,2.9 11.4,2.9"]),
    "flat": ("-1,-2.3! 3,-3.2 6.4,-6 9.2,-7 9.9,-5.6 7.6,-3.3! 13,-3.4 15.6,-2.6 16.6,-.6 15.8,1.5 13.6,3.3 "
             "6,4 -1,2.3!", ["10.4,-1.6 15.8,-1.6", "10.6,.1 16.2,.1", "10.2,1.8 15,1.8"]),
    "point": ("-1,-2.4! 3,-3.6 7,-4.6 12,-4 17,-3.8 17,-2 11,-1.4! 11.8,.6 11,3 9,4.8 4,4.2 -1,2.4!",
              ["7.4,.8 11.4,.8", "7,2.8 10.8,2.8"]),
    "cupped": ("-1,-2.4! 3,-3.2 5.4,-6 8,-7.6 9.2,-6.4 7.4,-3! 11,-2.8 15,-5.4 16.8,-4.4 16.6,-1.4 14,2.2 "
               "7,4.2 2,3.2 -1,2.4!", ["10.4,-.8 13.6,-1.6 16.4,-3.6", "10,1.4 13,.8 16,-1"]),
    "slack": ("-1,-2.4! 4,-3.6 9,-3.4 14,-1 17,3 15.8,4.2 12.8,1.4! 14.4,5.4 12.8,6 10.4,2.4! 11.2,6.2 "
              "9.6,6.4 7.8,3! 7,6.2 5.4,6 4,3.2 -1,2.4!", []),
}
# fmt: on
_PALM = 7.5


@dataclass(frozen=True)
class Hand:
    """`aim` bends the wrist to a heading; `elbow=-1` folds the arm the other way."""

    x: float
    y: float
    grasp: Grasp = "open"
    aim: float | None = None
    elbow: int = 1


@dataclass(frozen=True)
class Foot:
    """Where the ankle goes: y = -6 stands on the ground. `tip` points the toes down."""

    x: float
    y: float = -6
    tip: float = 0


def _bone(outline: Outline, start: XY, end: XY, length: float, girth: float) -> Shape:
    stretched = [Point(x * length, y * girth, corner) for x, y, corner in points(outline)]
    return move(stretched, *start, heading(start, end))


@dataclass(frozen=True)
class Arm:
    art: str
    hand: str  # The hand alone.
    palm: XY


def cloth(place: Place, shapes: Sequence[Outline], dye: str) -> str:
    """A garment, with a keyline that parts it from whatever it crosses."""
    return outlined(place.all(*shapes), dye, INK, 0.7 + 0.55 * place.scale)


def arm(place: Place, shoulder: XY, hand: Hand, dye: str, length: float = 1, girth: float = 1) -> Arm:
    upper, fore, palm = 28 * length, 27 * length, _PALM * girth
    if hand.aim is None:
        elbow, tip = limb(shoulder, (hand.x, hand.y), upper, fore + palm, hand.elbow)
        aim = heading(elbow, tip)
        wrist = step(elbow, aim, fore)
    else:
        aim = hand.aim
        elbow, wrist = limb(shoulder, step((hand.x, hand.y), aim, -palm), upper, fore, hand.elbow)
    sleeve, bare, cuff = (_bone(part, elbow, wrist, length, girth) for part in (_SLEEVE, _WRIST, _CUFF))
    at_wrist, (outline, fingers) = place.within(*wrist, girth, turn=aim), _HANDS[hand.grasp]
    fist = skin(place, move(outline, *wrist, aim, girth))
    creases = lines(at_wrist.all(*fingers), FEATURE, 0.42 * place.scale) if fingers else ""
    art = (
        skin(place, bare, move(outline, *wrist, aim, girth))
        + cloth(place, [_bone(_UPPER_ARM, shoulder, elbow, length, girth), sleeve], dye)
        + solid([place(cuff)], GOLD)
    )
    return Arm(
        art + creases,
        fist + solid([at_wrist(box(-2, -2.2, 4, 4.4))], SKIN) + creases,
        place.at(*step(wrist, aim, palm)),
    )


def leg(place: Place, hip: XY, foot: Foot, dye: str, length: float, girth: float) -> tuple[str, XY, XY]:
    """A leg, then its knee and its ankle in the figure's own units."""
    knee, ankle = limb(hip, (foot.x, foot.y), 38 * length, 37 * length, -1)
    shin, turn_up, bare = (_bone(part, knee, ankle, length, girth) for part in (_SHIN, _TURN_UP, _ANKLE))
    folded, fold = distance(hip, ankle) < 26 * length, between(knee, between(hip, ankle), 0.3)
    art = (
        cloth(place, [bare], "#e4d8c4")
        + cloth(place, [move(_FOOT, *ankle, foot.tip, girth)], "#2c2038")
        + cloth(place, [shin, _bone(_THIGH, hip, knee, length, girth)], dye)
        + (lines([place([fold, between(hip, ankle)])], INK, 0.8 * place.scale) if folded else "")
        + solid([place(turn_up)], GOLD)
    )
    return art, knee, ankle
