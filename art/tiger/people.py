"""The girl and her grandfather as jointed puppets.

A pose says where the hip, hands and feet go, in the figure's own units: it faces right, the ground is
y = 0, the girl is 200 tall and the old man 245. Elbows and knees are solved.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Point,
    Shape,
    along,
    between,
    both_sides,
    distance,
    heading,
    limb,
    move,
    oval,
    points,
    slit,
    step,
)
from art.paper.svg import cut, edged, inside, mix
from art.tiger.faces import Mood, beard, girl_head, grandfather_head
from art.tiger.palette import GOLD, INK

Grasp = Literal["open", "grip", "flat", "point"]

# Parts are typed pointing right from their joint, at the girl's size.
# fmt: off
_UPPER_ARM = "-6,0 -3,-6.2 8,-6.6 28,-5.6 33.4,0 28,5.6 8,6.8 -3,6.2"
_SLEEVE = "-5,0 0,-5.6 10,-5.8 20,-6.6! 22,8.6! 10,6.8 0,5.6"
_WRIST = "18,-2.8! 27.5,-2.2! 27.5,2.2! 18,2.8!"
_CUFF = "16.4,-5.2! 18,-5.4! 19.6,7! 18,6.6!"
_THIGH = "-10,0 -5,-9.5 12,-10 38,-7.8 45,0 38,7.8 12,10.5 -5,10"
_SHIN = "-7,0 0,-7.8 12,-7.6 24,-8! 24,-3.2! 37,-2.8 39,0 37,2.8 24,3.6! 24,8.6! 12,8 0,7.8"
_TURN_UP = slit("21,-7 21,0 21,7.6", 1.3)
_FOOT = "-3,-3! 3,-3! 5,.4 11,2.4 16.5,2.2! 16,5 13,6! -4,6! -5,3"
_HANDS: dict[Grasp, str] = {
    "open": ("-1,-2.3! 3,-3 6,-6.4 9.2,-8.2 9.9,-6.8 7.4,-3.4! 12,-4 16,-4.4 16.4,-2.8 11.6,-1.4! 17,-1 "
             "17.2,.7 11.4,.9! 16,2.4 15.6,4 10.4,2.9! 13.4,5.4 12.6,6.7 7,4.6 3,3.2 -1,2.3!"),
    "grip": ("-1,-2.4! 3,-3.6 6,-5.8 10,-5.4 10.4,-3.6! 12.4,-2.6 12.2,-1! 12.9,.4 12.2,1.6! 12.3,3 11,4! "
             "9,5.2 4,4.2 -1,2.4!"),
    "flat": ("-1,-2.3! 3,-3.2 6.4,-6 9.4,-7 9.8,-5.6 7.6,-3.2! 13,-3.2 16.6,-2.4 17.6,-.6 16.6,1.4 14.4,3 "
             "6,3.9 -1,2.3!"),
    "point": ("-1,-2.4! 3,-3.6 7,-4.6 12,-4 18,-3.8 18,-2 11,-1.4! 11.8,.6 11,3 9,4.8 4,4.2 -1,2.4!"),
}
_FINGERS: dict[Grasp, list[Shape]] = {
    "grip": [slit([(7.4, y), (9.4, y + 0.2), (11.6, y)], 0.5) for y in (-3.2, -0.9, 1.6)],
    "flat": [slit([(9.6, y), (13, y), (16.6, y)], 0.4) for y in (-1.4, 0, 1.4)],
}
# fmt: on
_PALM = 7.5
_SEAM = mix(INK, GOLD, 0.5)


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


@dataclass(frozen=True)
class Pose:
    """`lean` tips the spine forward at the hip, `curl` rounds it, and `nod` is the head's own tilt down.

    Hands and feet are given far one first.
    """

    hip: XY
    hands: tuple[Hand, Hand]
    feet: tuple[Foot, Foot]
    lean: float = 0
    curl: float = 0
    nod: float = 0
    mood: Mood = "calm"
    looks_back: bool = False
    astride: bool = False  # The far leg is hidden, and the near one is edged to show on a dark mount.


@dataclass(frozen=True)
class Build:
    back: float
    arms: float
    legs: float
    girth: float
    coat: float  # How far down the thigh the hem falls.
    torso: str  # Upright, from the hip at 0 to the neck at -100.
    head_size: float
    head: Callable[[Place, Mood, bool], str]


# fmt: off
GIRL = Build(68, 1, 1, 1, 0.52,
             "-6,-102! 6,-102! 12,-84 13,-58 13,-30 15,0 0,14 -15,0 -12.5,-30 -12.5,-58 -13,-84",
             1, girl_head)
GRANDFATHER = Build(92, 1.36, 1.36, 1.2, 0.66,
                    "-8,-102! 8,-101! 16,-84 17,-58 17,-30 18,0 0,12 -18,0 -18,-30 -21,-58 -19,-84",
                    0.98, grandfather_head)
# fmt: on


@dataclass(frozen=True)
class Figure:
    """A drawn person, in layers so that a prop can go under the near arm, or a scarf under the beard."""

    body: str
    near_arm: str
    head: Place
    neck: Place
    far_hand: XY
    near_hand: XY
    beard: str = ""
    hands: str = ""  # Both hands alone, to be drawn once more over what they grip.

    @property
    def art(self) -> str:
        return self.body + self.near_arm + self.beard


def _bone(outline: Outline, start: XY, end: XY, length: float, girth: float) -> Shape:
    stretched = [Point(x * length, y * girth, corner) for x, y, corner in points(outline)]
    return move(stretched, *start, heading(start, end))


def _spine(build: Build, pose: Pose, across: float, up: float) -> XY:
    """The point `across` in front of the spine, `up` of the way from the hip to the neck."""
    spot = pose.hip
    for i in range(8):
        spot = step(spot, pose.lean + pose.curl * max(up, 0) * (i + 0.5) / 8 - 90, build.back * up / 8)
    return step(spot, pose.lean + pose.curl * max(up, 0), across)


def _arm(build: Build, shoulder: XY, hand: Hand) -> tuple[list[Shape], list[Shape], XY]:
    """An arm's ink (the hand last), its gold cuts (the cuff first), and the middle of its palm."""
    upper, fore, palm = 28 * build.arms, 27 * build.arms, _PALM * build.girth
    if hand.aim is None:
        elbow, tip = limb(shoulder, (hand.x, hand.y), upper, fore + palm, hand.elbow)
        aim = heading(elbow, tip)
        wrist = step(elbow, aim, fore)
    else:
        aim = hand.aim
        elbow, wrist = limb(shoulder, step((hand.x, hand.y), aim, -palm), upper, fore, hand.elbow)
    at_wrist = Place(*wrist, build.girth, turn=aim)
    sleeve, bare, cuff = (_bone(p, elbow, wrist, build.arms, build.girth) for p in (_SLEEVE, _WRIST, _CUFF))
    ink = [_bone(_UPPER_ARM, shoulder, elbow, build.arms, build.girth), sleeve, bare]
    ink += [oval(*wrist, 2.3 * build.girth), at_wrist(_HANDS[hand.grasp])]
    return ink, [cuff, *at_wrist.all(*_FINGERS.get(hand.grasp, []))], step(wrist, aim, palm)


def _leg(build: Build, hip: XY, foot: Foot) -> tuple[list[Shape], Shape, XY]:
    """A leg's ink, its gold cut, and its knee."""
    knee, ankle = limb(hip, (foot.x, foot.y), 38 * build.legs, 37 * build.legs, -1)
    return (
        [
            _bone(_THIGH, hip, knee, build.legs, build.girth),
            _bone(_SHIN, knee, ankle, build.legs, build.girth),
            move(_FOOT, *ankle, foot.tip, build.girth),
        ],
        _bone(_TURN_UP, knee, ankle, build.legs, build.girth),
        knee,
    )


def _skirt(build: Build, pose: Pose, knees: list[XY]) -> tuple[Shape, list[Shape]]:
    """The coat below the waist, spread by the thighs, and the row of gold cuts along its hem."""
    down = pose.lean + 90
    front, back = sorted((heading(pose.hip, knee) - down + 220) % 360 - 220 + down for knee in knees)
    length, flare = 38 * build.legs * build.coat, 16 * build.girth
    lead = step(step(pose.hip, front, length), front - 90, flare)
    trail = step(step(pose.hip, back, length), back + 90, flare + 5 * min(1, max(0, back - 40) / 50))
    middle = step(pose.hip, (front + back) / 2, length + 4)
    waist = [_spine(build, pose, side * 12 * build.girth, 0.36) for side in (-1, 1)]
    seat = step(pose.hip, (back + 90 + pose.lean + 180) / 2, 16.5 * build.girth)
    skirt = [Point(*waist[0], True), Point(*waist[1], True), Point(*lead, True), Point(*middle)]
    skirt += [Point(*trail, True), Point(*seat)]
    hem = along([lead, middle, trail], 4)[1:-1]
    belt = between(waist[0], waist[1])
    trim = [move(slit("-11,0 -7,0 -3,0", 2.9), *spot, heading(belt, spot)) for spot in hem]
    return skirt, trim


def person(build: Build, place: Place, pose: Pose, hatted: bool = False) -> Figure:
    """Pose a puppet. The hat is a prop of its own; `hatted` only dresses the hair to go under it."""
    torso = [Point(*_spine(build, pose, x, -y / 100), corner) for x, y, corner in points(build.torso)]
    shoulder = _spine(build, pose, 0, 0.84)
    feet = (pose.feet[1], pose.feet[1]) if pose.astride else pose.feet
    (far_leg, far_cut, far_knee), (near_leg, near_cut, near_knee) = (_leg(build, pose.hip, f) for f in feet)
    (far, far_cuts, far_palm), (near, near_cuts, near_palm) = (_arm(build, shoulder, h) for h in pose.hands)
    skirt, trim = _skirt(build, pose, [far_knee, near_knee])
    sash = slit([_spine(build, pose, x * build.girth, up) for x, up in ((-12, 0.3), (0, 0.27), (12, 0.3))], 2)
    kneeling = distance(pose.hip, (feet[1].x, feet[1].y)) < 40 * build.legs
    neck = _spine(build, pose, 0, 1)
    head = place.within(*neck, build.head_size, -1 if pose.looks_back else 1, pose.nod)
    trunk = place.all(torso, skirt, *far_leg, *near_leg)
    body = (
        cut(place.all(*far), INK)
        + cut(place.all(*far_cuts), GOLD)
        + (edged(place.all(*near_leg), INK, GOLD, 1.2 * place.scale) if pose.astride else "")
        + cut(trunk, INK)
        + cut(place.all(*trim, sash, *([] if kneeling else [far_cut, near_cut])), GOLD)
        + build.head(head, pose.mood, hatted)
    )
    # A seam where the near arm crosses the body keeps ink from vanishing into ink.
    near_arm = (
        inside(trunk, edged(place.all(*near), INK, _SEAM, 0.7 * place.scale))
        + inside(trunk, cut([place(oval(*between(shoulder, neck, 0.1), 10 * build.girth))], INK))
        + cut(place.all(*near), INK)
        + cut(place.all(*near_cuts), GOLD)
    )
    hands = cut(place.all(far[-1], near[-1]), INK) + cut(place.all(*far_cuts[1:], *near_cuts[1:]), GOLD)
    collar = place.within(*neck, build.girth, turn=(pose.lean + pose.curl + pose.nod) / 2)
    return Figure(
        body,
        near_arm,
        head,
        collar,
        place.at(*far_palm),
        place.at(*near_palm),
        beard(head) if build is GRANDFATHER else "",
        hands,
    )


def girl_from_behind(place: Place, hands: tuple[Hand, Hand], tilt: float = 0) -> Figure:
    """She stands with her back to us. Both hands are given as if they were her right; the left is first."""
    tunic = "-1,-150! 7,-150! 17,-143 18,-124 17,-106 23,-82 30,-60! 14,-56 -1,-55!"
    leg = "1,-62! 21,-62! 22,-40 23,-19! 17,-19! 16.6,-9 20,-3 19,0! 9,0! 10,-9 10,-19! 5,-19!"
    ink = both_sides(tunic, leg)
    cuts = [move(slit("0,-4 0,0 0,4", 3), x, -63 - x * x / 150, -x) for x in range(-21, 22, 7)]
    cuts += [slit("-16,-101 0,-99 16,-101", 2), *both_sides(slit("6,-22 14,-22 22,-22", 1.3))]
    palms = []
    for hand, side in zip(hands, (-1, 1), strict=True):
        arm, arm_cuts, (x, y) = _arm(GIRL, (13, -138), hand)
        ink += Place(flip=side).all(*arm)
        cuts += Place(flip=side).all(*arm_cuts)
        palms.append(place.at(side * x, y))
    head = place.within(0, -148, turn=tilt)
    skull = both_sides("-1,4! 6,4! 7,-5 17,-12 22,-28 16,-44 -1,-50!", oval(22, -23, 3.4, 5.4))
    hair = head.all(*skull, oval(0, -54, 12), slit("-26,-50 0,-56 26,-66", 2.2))
    strands = both_sides(slit("5,-40 10,-27 7,-12", 0.9), slit("10,-42 17,-30 15,-18", 0.9))
    strands.append(slit("-10,-47 0,-42.6 10,-47", 1.6))
    art = cut([*place.all(*ink), *hair], INK) + cut([*place.all(*cuts), *head.all(*strands)], GOLD)
    return Figure(art, "", head, place.within(0, -148, 1.1), palms[0], palms[1])
