"""The tiger's body. In her own units she faces right and the ground is y = 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin

from art.paper.geometry import (
    XY,
    Outline,
    Place,
    Point,
    Shape,
    along,
    bend,
    both_sides,
    distance,
    heading,
    move,
    oval,
    points,
    ribbon,
    tapered,
)
from art.paper.rng import Rng
from art.paper.svg import clipped, mix, outlined, solid
from art.tiger.beast_head import NEAR, Coat, Cuts, mask, profile, slits
from art.tiger.palette import SEAM

# fmt: off

_TORSO = ("-212,-188 -168,-226 -105,-225 -35,-214 35,-222 92,-241 140,-231 200,-219 220,-150 172,-122 "
          "125,-96 50,-92 -30,-103 -100,-122 -185,-135")
_FORE = ("-44,-15 0,-46 42,-15 41,35 30,75 23,118 21,149 32,160 43,171 41,185! -6,185 -17,174 -20,152 "
         "-26,116 -37,78 -46,40")
_HIND = ("-53,-12 -12,-44 42,-25 60,22 51,64 23,97 -4,124 -8,149 4,158 16,168 14,180! -30,180 -41,166 "
         "-47,134 -54,113 -41,88 -44,55 -55,22")
_FORE_UPPER: Cuts = [("-14,-48 -27,-10 -22,22 -30,48", 9), ("10,-46 -2,-12 3,18 -8,50", 9),
                     ("30,-22 23,10 25,30 14,58", 9)]
_FORE_LOWER: Cuts = [("-38,55 -14,65 12,63", 7), ("-33,77 -14,87 10,85", 6.4), ("-29,97 -14,107 8,105", 5.8),
                     ("-24,117 -14,127 6,125", 5), ("16,169 21,175 21,183", 1.8),
                     ("27,169 32,175 32,183", 1.8)]
_HIND_UPPER: Cuts = [("22,-42 34,-8 32,22 41,52", 10), ("-4,-42 9,-10 8,22 22,62", 10),
                     ("-28,-33 -15,-6 -14,20 -2,46", 9), ("-49,-8 -36,18 -24,46 6,72", 8)]
_HIND_LOWER: Cuts = [("-42,58 -24,76 2,88", 7), ("-41,90 -27,100 -8,105", 6), ("-47,120 -34,126 -18,126", 5),
                     ("-11,164 -6,170 -6,178", 1.8), ("0,164 5,170 5,178", 1.8)]

_SITTING = ("62,-352 22,-322 -8,-274 -52,-226 -106,-172 -146,-106 -152,-48 -128,-8 -94,0! 16,0! 22,-14 8,-28 "
            "-14,-32! 4,-62 12,-96! 32,-110! 42,-66 44,-24 50,0! 108,0! 111,-15 95,-32 92,-80 101,-138 "
            "122,-192 134,-246 128,-296")
_SITTING_FAR_LEG = "84,-170! 118,-180! 120,-90 124,-36 141,-18 139,0! 90,0!"
_SITTING_CUTS: Cuts = [
    ("34,-322 48,-282 78,-250 118,-234", 9), ("14,-298 30,-256 58,-226 106,-200", 10),
    ("-4,-270 16,-236 28,-204 56,-172", 10), ("58,-204 78,-180 100,-168", 7),
    ("-24,-250 -6,-216 2,-180 24,-140", 10), ("-46,-226 -28,-196 -22,-170 -4,-136", 10),
    ("-68,-204 -54,-182 -44,-152", 9), ("-90,-182 -78,-168 -70,-152", 7),
    ("-104,-142 -62,-138 -24,-116 -4,-84", 3), ("-122,-128 -88,-118 -56,-104 -30,-76", 10),
    ("-138,-100 -104,-92 -76,-78 -46,-48", 10), ("-144,-68 -116,-64 -92,-52 -72,-32", 9),
    ("-140,-38 -120,-34 -102,-18", 7), ("42,-146 62,-134 92,-136", 7), ("46,-114 62,-104 86,-106", 6.4),
    ("50,-84 64,-76 84,-78", 5.6), ("52,-56 64,-50 82,-52", 4.6), ("84,-17 89,-11 89,-3", 1.8),
    ("95,-17 100,-11 100,-3", 1.8), ("-4,-17 1,-11 1,-3", 1.8), ("7,-17 12,-11 12,-3", 1.8),
]
_LYING = ("150,-160 96,-166 46,-152 -10,-134 -70,-138 -136,-150 -196,-128 -226,-74 -216,-20 -182,0! 296,0! "
          "301,-17 284,-34 240,-38 192,-48! 196,-100")
_LYING_CUTS: Cuts = [
    ("128,-158 116,-122 120,-92 136,-62", 9), ("102,-160 88,-122 94,-88 88,-54", 10),
    ("76,-154 62,-120 68,-86 60,-44", 10), ("48,-146 38,-112 42,-76 32,-22", 10),
    ("22,-136 16,-108 19,-78", 10), ("14,-84 12,-52 4,-18", 8), ("-4,-130 -10,-98 -6,-70 -16,-38", 10),
    ("-30,-129 -34,-104 -30,-74", 10), ("-56,-131 -55,-112 -48,-92", 8),
    ("-118,-138 -80,-112 -60,-76 -62,-44", 3), ("-142,-140 -112,-110 -98,-80 -86,-50", 10),
    ("-172,-132 -144,-104 -132,-74 -114,-46", 10), ("-198,-112 -174,-88 -164,-62 -144,-40", 10),
    ("-216,-78 -198,-58 -176,-28", 8), ("-150,-28 -100,-34 -48,-32 -26,-18 -26,-3", 2.6),
    ("-52,-17 -47,-11 -47,-3", 1.8), ("-41,-17 -36,-11 -36,-3", 1.8), ("120,-44 112,-26 118,-6", 7),
    ("150,-44 143,-26 148,-6", 7), ("180,-40 174,-24 178,-6", 6), ("208,-36 203,-22 206,-6", 5.4),
    ("234,-32 230,-20 232,-6", 4.6), ("272,-18 277,-11 277,-3", 1.8), ("284,-18 289,-11 289,-3", 1.8),
]

_RAISED_CHEST = tapered("146,-112 156,-84 184,-68", 8)

# Head-on, the right half only.
_FRONT = ["-1,-400! 60,-396 104,-350 122,-290 118,-226 100,-156 84,-90 80,-44 96,-20 92,0! 20,0! 16,-18 "
          "26,-44 24,-110 14,-170 -1,-186!"]
_HAUNCH = "90,-220! 130,-170 164,-110 166,-62 154,-36! 180,-24 184,-4! -1,-4! -1,-220!"
_FRONT_CUTS: Cuts = [
    ("118,-290 100,-252 70,-228", 10), ("116,-244 100,-214 66,-196", 10), ("106,-196 82,-174 36,-168", 9.6),
    ("94,-150 70,-134 32,-134", 9), ("84,-108 62,-98 32,-100", 8), ("78,-70 58,-62 32,-66", 6.4),
    ("54,-216 30,-202 4,-198", 8), ("38,-22 36,-12 38,-3", 2.6), ("56,-24 56,-12 56,-3", 2.6),
    ("74,-22 76,-12 74,-3", 2.6),
]
_HAUNCH_CUTS: Cuts = [
    ("134,-156 124,-136 106,-124", 8), ("156,-116 136,-94 100,-84", 9), ("160,-74 136,-58 100,-54", 8),
    ("142,-22 145,-14 144,-6", 2.2), ("162,-20 165,-13 164,-6", 2.2),
]
# fmt: on

HANGING_TAIL = "0,0 -42,26 -74,78 -116,106 -160,92 -170,52"


@dataclass(frozen=True)
class Tiger:
    """What she carries goes at `jaws`, under her `lip`; her wound or its bandage goes at `foreleg`."""

    art: str
    lip: str
    jaws: Place
    foreleg: Place


@dataclass(frozen=True)
class Paw:
    x: float
    lift: float = 0
    tip: float = 0


def striped_tail(root: Place, line: str, coat: Coat, stripes: str) -> str:
    spine = along(line, 3)
    rings = [
        move(tapered("0,-9 2,0 0,9", 7), *here, heading(before, after))
        for before, here, after in zip(spine[1:], spine[2:], spine[3:], strict=False)
    ]
    fur = root.all(ribbon(spine, [30, 20, 18, 17, 18, 17]), oval(*spine[-1], 8.5))
    return solid(fur, coat.fur) + solid(root.all(*rings), stripes)


def _flank() -> list[Shape]:
    """Long and short stripes alternate; a short one has a partner below it."""
    rng = Rng(4)

    def stripe(x: float, depths: Sequence[float], width: float) -> Shape:
        top, slant, length = -214 - abs(x + 30) * 0.12, (x + 10) * -0.1, 108 + min(x, 0) * 0.2
        return tapered(
            [(x + 9 * sin((v + 5) * 3) + slant * v + rng.about(4), top + v * length) for v in depths], width
        )

    cuts = slits([("150,-224 151,-195 156,-160 150,-128", 8), ("172,-218 165,-196 165,-172", 6)])
    for i, x in enumerate(range(-102, 70, 23)):
        if i % 2:
            cuts.append(stripe(x, (0, 0.3, 0.6, 0.92), 10.5))
        else:
            cuts += [stripe(x, (0, 0.22, 0.54), 11), stripe(x + 4, (0.48, 0.74, 0.98), 8)]
    return cuts


def _solve(miss: Callable[[float, float], float], guess: XY) -> XY:
    """The two joint angles near `guess` that miss by the least."""
    best = guess
    for size in (8, 4, 2, 1, 0.5):
        for _ in range(12):
            tries = [(best[0] + i * size, best[1] + j * size) for i in (0, -1, 1) for j in (0, -1, 1, -2, 2)]
            best = min(tries, key=lambda t: round(miss(*t) + 0.002 * distance(t, guess) ** 2, 6))
    return best


def _leg(body: Place, target: XY, tip: float, fore: bool) -> Callable[[Outline], Shape]:
    """A transform that bends a leg's outline and stripes so that its paw stands on `target`."""

    def posed(outline: Outline, a: float, b: float) -> Shape:
        long = [Point(x * (1 - max(y, 0) / 2200), y * 1.14, corner) for x, y, corner in points(outline)]
        if fore:
            return body(move(bend(long, [(0, 0), (-4, 80), (0, 170)], (a, b, tip - a - b)), 108, -183))
        joints = [(0, 0), (10, 70), (-26, 139), (-22, 176)]
        return body(move(bend(long, joints, (a, b, -b * 0.9, tip - a - b * 0.1), 18), -158, -180))

    sole, guess = ((12, 184), (-10, 30)) if fore else ((-10, 179), (10, -20))
    angles = _solve(lambda a, b: distance(posed([sole], a, b)[0].xy, target) / body.scale, guess)
    return lambda outline: posed(outline, *angles)


def walking(
    place: Place,
    *,
    nod: float = 0,
    pitch: float = 0,
    crouch: float = 0,
    fore: tuple[Paw, Paw] = (Paw(60), Paw(185)),
    hind: tuple[Paw, Paw] = (Paw(-95), Paw(-245, tip=-14)),
    tail: str = HANGING_TAIL,
    gape: float = 0,
    winces: bool = False,
    coat: Coat = NEAR,
) -> Tiger:
    """On her feet: walking, stalking or leaping. Paws are given far one first."""
    body = place.within(0, crouch - 196, turn=pitch).within(0, 180)
    stripes = coat.stripes(place)

    def leg(paw: Paw, is_fore: bool, near: bool) -> str:
        carry = _leg(body, place.at(paw.x, -paw.lift), pitch + paw.tip, is_fore)
        upper, lower = (_FORE_UPPER, _FORE_LOWER) if is_fore else (_HIND_UPPER, _HIND_LOWER)
        cuts = slits([*upper, *lower] if near else lower)
        fur = solid([carry(_FORE if is_fore else _HIND)], coat.fur)
        return fur + solid(map(carry, cuts), stripes, 1 if near else 0.4)

    head = body.within(212, -180, 1.02, turn=nod)
    face = profile(head, coat, stripes, winces, gape)
    art = (
        leg(fore[0], True, near=False)
        + leg(hind[0], False, near=False)
        + striped_tail(body.within(-196, -196), tail, coat, stripes)
        + solid([body(_TORSO)], coat.fur)
        + clipped([body(_TORSO)], solid(body.all(*_flank()), stripes))
        + leg(fore[1], True, near=True)
        + leg(hind[1], False, near=True)
        + face.art
    )
    carry = _leg(body, place.at(fore[1].x, -fore[1].lift), pitch + fore[1].tip, True)
    above, middle, below = (point.xy for point in carry([(-2, 84), (-2, 100), (-2, 116)]))
    return Tiger(art, face.lip, face.jaws, Place(*middle, place.scale, turn=heading(above, below) - 90))


def sitting(
    place: Place,
    *,
    nod: float = 0,
    tail: str = "0,0 -44,12 -92,8 -126,-20 -128,-64",
    asleep: bool = False,
    gape: float = 0,
    coat: Coat = NEAR,
) -> Tiger:
    stripes = coat.stripes(place, 380)
    head = place.within(92, -318, 1.02, turn=nod)
    face = profile(head, coat, stripes, asleep, gape)
    art = (
        striped_tail(place.within(-128, -24), tail, coat, stripes)
        + solid(place.all(_SITTING_FAR_LEG, _SITTING), coat.fur)
        + solid(place.all(*slits(_SITTING_CUTS)), stripes)
        + face.art
    )
    return Tiger(art, face.lip, face.jaws, place.within(68, -88))


def lying(
    place: Place,
    *,
    nod: float = 0,
    head_at: XY = (186, -160),
    tail: str = "0,0 -44,14 -96,16 -140,0 -156,-36",
    faces_us: bool = False,
    asleep: bool = False,
    gape: float = 0,
    coat: Coat = NEAR,
) -> Tiger:
    """`head_at=(196, -104)` rests her chin on her paws."""
    stripes = coat.stripes(place, 200)
    head = place.within(*head_at, 1.02, turn=nod)
    neck = ribbon([(96, -108), (head_at[0] - 6, head_at[1] + 12)], [110, 92])
    chest = [_RAISED_CHEST] if head_at[1] < -150 else []
    if head_at[0] > 240:
        chest += [
            tapered([(x + 10, top), (x - 2, top + 36), (x + 4, top + 76)], 9)
            for x, top in ((156, -182), (184, -196))
        ]
    face = profile(head, coat, stripes, asleep, gape)
    art = (
        striped_tail(place.within(-206, -28), tail, coat, stripes)
        + solid(place.all(_LYING, neck), coat.fur)
        + solid(place.all(*slits(_LYING_CUTS)), stripes)
        + clipped(place.all(_LYING, neck), solid(place.all(*chest), stripes))
        + (mask(head, coat, asleep=asleep) if faces_us else face.art)
    )
    return Tiger(art, face.lip, face.jaws, place.within(214, -20, 0.8, turn=-86))


def facing(place: Place, *, tilt: float = 0, holds: str = "", coat: Coat = NEAR) -> str:
    """Sitting, and looking straight at us."""
    stripes = coat.stripes(place, 420)
    head = place.within(0, -356, 1.34, turn=tilt)
    return (
        striped_tail(place.within(150, -30), "0,0 40,-10 62,-50 52,-104 50,-148 72,-172", coat, stripes)
        + solid(place.all(*both_sides(_HAUNCH)), mix(coat.fur, "#5c58a4", 0.2))
        + solid(place.all(*both_sides(*slits(_HAUNCH_CUTS))), stripes, 0.6)
        + outlined(place.all(*both_sides(*_FRONT)), coat.fur, SEAM, 1.4)
        + solid(place.all(*both_sides(*slits(_FRONT_CUTS))), stripes)
        + mask(head, coat, holds)
    )
