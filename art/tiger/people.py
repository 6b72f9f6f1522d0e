"""The girl and her grandfather as jointed puppets.

A pose says where the hip, hands and feet go, in the figure's own units: it faces right, the ground is
y = 0, the girl is 200 tall and the old man 245. Elbows and knees are solved.
"""

from collections.abc import Callable
from dataclasses import dataclass

from art.paper.geometry import XY, Place, Point, Shape, along, between, heading, move, points, step, tapered
from art.paper.svg import mix, solid
from art.tiger.faces import Mood, beard, girl_head, grandfather_head
from art.tiger.limbs import Foot, Hand, arm, cloth, leg
from art.tiger.palette import GOLD, INK, MULBERRY, WOAD

_COLLAR = "-8.6,-3! 0,-1 7,0! 8,8! 0,9.4 -10,7!"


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


@dataclass(frozen=True)
class Build:
    back: float
    arms: float
    legs: float
    girth: float
    coat: float  # How far down the thigh the hem falls.
    torso: str  # Upright, from the hip at 0 to the neck at -100.
    dye: str
    head_size: float
    head: Callable[[Place, Mood], str]


# fmt: off
GIRL = Build(66, 1, 1, 1, 0.52,
             "-6,-102! 6,-102! 12,-84 14,-58 14,-30 15,0 0,14 -15,0 -13,-30 -13.5,-58 -13,-84",
             MULBERRY, 1.14, girl_head)
GRANDFATHER = Build(92, 1.36, 1.36, 1.2, 0.66,
                    "-8,-102! 8,-101! 16,-84 17,-58 17,-30 18,0 0,12 -18,0 -18,-30 -21,-58 -19,-84",
                    WOAD, 0.98, grandfather_head)
# fmt: on


@dataclass(frozen=True)
class Figure:
    """A drawn person, in layers so that a prop can go under the near arm, or a scarf under the beard."""

    far_arm: str
    trunk: str
    near_arm: str
    head: Place
    neck: Place
    far_hand: XY
    near_hand: XY
    shin: Place  # The middle of the near shin, with x running toward the ankle.
    beard: str = ""
    hands: str = ""  # Both hands alone, to be drawn once more over what they grip.

    @property
    def body(self) -> str:
        return self.far_arm + self.trunk

    @property
    def art(self) -> str:
        return self.body + self.near_arm + self.beard


def _spine(build: Build, pose: Pose, across: float, up: float) -> XY:
    """The point `across` in front of the spine, `up` of the way from the hip to the neck."""
    spot = pose.hip
    for i in range(8):
        spot = step(spot, pose.lean + pose.curl * max(up, 0) * (i + 0.5) / 8 - 90, build.back * up / 8)
    return step(spot, pose.lean + pose.curl * max(up, 0), across)


def _skirt(build: Build, pose: Pose, knees: list[XY]) -> tuple[Shape, list[Shape]]:
    """The coat below the waist, spread by the thighs, and the row of gold cuts along its hem."""
    down = pose.lean + 90
    front, back = sorted((heading(pose.hip, knee) - down + 220) % 360 - 220 + down for knee in knees)
    length, flare = 38 * build.legs * build.coat, 16 * build.girth
    lead = step(step(pose.hip, front, length), front - 90, flare)
    hanging = min(1, max(0, back - 30) / 55)
    trail = step(step(pose.hip, back, length), back + 90, flare * (0.62 + 0.66 * hanging))
    middle = step(pose.hip, (front + back) / 2, length + 4)
    waist = [_spine(build, pose, side * 12 * build.girth, 0.36) for side in (-1, 1)]
    seat = step(pose.hip, (back + 90 + pose.lean + 180) / 2, 16.5 * build.girth)
    skirt = [Point(*waist[0], True), Point(*waist[1], True), Point(*lead, True), Point(*middle)]
    skirt += [Point(*trail, True), Point(*seat)]
    hem = along([lead, middle, trail], 4)[1:-1]
    belt = between(waist[0], waist[1])
    trim = [move(tapered("-11,0 -7,0 -3,0", 2.9), *spot, heading(belt, spot)) for spot in hem]
    # Over drawn-up knees the hem folds away, and its cuts would bunch.
    return skirt, trim if back > -10 else []


def person(build: Build, place: Place, pose: Pose) -> Figure:
    """Pose a puppet. The hat and the scarf are props of their own."""
    torso = [Point(*_spine(build, pose, x, -y / 100), corner) for x, y, corner in points(build.torso)]
    shoulder, neck = _spine(build, pose, 0, 0.82), _spine(build, pose, 0, 1)
    (far_leg, far_knee, _), (near_leg, knee, ankle) = (
        leg(place, pose.hip, foot, mix(build.dye, INK, shade), build.legs, build.girth)
        for foot, shade in zip(pose.feet, (0.5, 0.32), strict=True)
    )
    far, near = (
        arm(place, shoulder, hand, dye, build.arms, build.girth)
        for hand, dye in zip(pose.hands, (mix(build.dye, INK, 0.3), sleeve_dye(build)), strict=True)
    )
    skirt, trim = _skirt(build, pose, [far_knee, knee])
    sash = tapered(
        [_spine(build, pose, x * build.girth, up) for x, up in ((-13, 0.3), (0, 0.27), (13, 0.3))], 2
    )
    head = place.within(*neck, build.head_size, turn=pose.nod)
    collar = place.within(*neck, build.girth, turn=(pose.lean + pose.curl + pose.nod) / 2)
    coat = cloth(place, [torso, skirt], build.dye) + solid(place.all(*trim, sash), GOLD)
    return Figure(
        far.art,
        far_leg + near_leg + coat + build.head(head, pose.mood) + cloth(collar, [_COLLAR], sleeve_dye(build)),
        near.art,
        head,
        collar,
        far.palm,
        near.palm,
        place.within(*between(knee, ankle, 0.44), turn=heading(knee, ankle)),
        beard(head) if build is GRANDFATHER else "",
        far.hand + near.hand,
    )


def sleeve_dye(build: Build) -> str:
    """The near sleeve catches the light."""
    return mix(build.dye, "#d8c8ff", 0.13)
