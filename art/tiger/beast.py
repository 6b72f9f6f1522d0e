"""The tiger, known by the notch in her ear. In her own units she faces right and the ground is y = 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin

from art.paper.dice import Dice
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
    slit,
)
from art.paper.svg import cut, fade, inside, mix
from art.tiger.palette import AMBER, CREAM, GOLD, INK

Cuts = Sequence[tuple[str, float]]

# fmt: off
_HEAD = ("-36,-30 -21,-42! -27,-55 -22,-66 -16,-68! -12,-57! -8,-67! -1,-62 9,-49! 30,-47 51,-39 64,-28 "
         "82,-19 96,-10 100,-3 96,8! 98,19 94,30 85,34! 85,43 77,52 60,54 46,56 37,63 26,66! 29,61! 17,69 "
         "3,71! 8,65! -6,70 -20,68! -14,63! -27,63 -38,57! -36,15")
_FACE: Cuts = [
    ("-8,-36 -20,-12 -19,16 -4,42 16,53", 8), ("6,-34 -4,-12 -1,12 14,33 36,43", 7), ("50,-4 39,4 29,1", 4),
    ("30,-21 17,-12 15,2 26,16", 5.5), ("16,-45 19,-36 13,-25", 4.5), ("28,-43 30,-37 26,-30", 3.6),
    ("-26,-30 -35,-2 -31,28 -18,50", 6), ("62,-23 75,-17 91,-9", 3.6), ("62,-5 56,8 46,17", 3.5),
    ("34,-26 47,-30 60,-23", 2.4),
]
_MUZZLE = ["93,10! 95,19 91,28 78,31 62,30 50,26! 65,18 74,7 83,5",
           "82,36! 80,45 72,50 56,50 42,52! 56,43 68,39",
           "-14,-44! -21,-54 -19,-61! -12,-51! -5,-59! 1,-49!"]

_TORSO = ("-212,-188 -168,-226 -105,-225 -35,-214 35,-222 92,-241 140,-231 200,-219 220,-150 172,-122 "
          "125,-96 50,-92 -30,-103 -100,-122 -185,-135")
_TURNED_NECK = "120,-230! 130,-290! 186,-322! 214,-262 226,-200 214,-146!"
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

_RAISED_CHEST = slit("146,-112 156,-84 184,-68", 8)

# Head-on, the right half only.
_MASK = ("-1,-78! 24,-77 44,-70! 75,-48! 86,-24 100,2! 93,1! 100,18 102,36! 94,30! 92,48 84,64! 81,55! 68,71 "
         "50,82! 52,74! 30,80! 20,95 -1,100!")
_EARS = ["44,-66! 54,-86 74,-92 86,-74 75,-44!",
         "-44,-66! -52,-84 -64,-92 -72,-92! -68,-79! -83,-83! -85,-68 -75,-44!"]
_EAR_CUTS = ["54,-66! 61,-81 74,-83 77,-70 70,-56! 66,-68",
             "-54,-66! -59,-79 -65,-85! -62,-73! -78,-76! -70,-56! -65,-67"]
_MASK_CUTS: Cuts = [
    ("0,-71 16,-67 36,-66", 6), ("0,-57 18,-56 40,-58 58,-46", 6.5), ("0,-43 12,-45 28,-47", 5.5),
    ("18,-28 34,-37 56,-35", 5), ("64,-42 78,-14 86,14 82,44", 9), ("58,-24 70,2 70,32 54,66", 9),
    ("54,-6 54,16 42,38", 8), ("25,0 34,3 46,-3", 4), ("9,-30 10,-4 16,26", 7),
]
_MASK_MUZZLE = "2,54! 12,46 22,36! 36,48 37,64 22,72 8,68 2,63!"
_MASK_CHIN = "-.5,75! 10,77 22,78! 14,89 -.5,93!"
_RUFF: Cuts = [("92,30 86,52 70,70 50,84", 2.4), ("50,76 36,84 22,98", 2)]
_FRONT = ["-1,-400! 60,-396 112,-350 138,-286 140,-220 124,-150 106,-84 102,-42 116,-18 110,0! 26,0! 20,-16 "
          "20,0! -1,0!",
          "110,-200! 146,-160 172,-104 172,-60 162,-36! 188,-22 190,-4! -1,-4! -1,-200!"]
_FRONT_CUTS: Cuts = [
    ("132,-290 112,-252 78,-226", 10), ("136,-246 116,-214 80,-194", 10), ("130,-200 104,-174 58,-166", 9.6),
    ("118,-156 92,-136 46,-134", 9), ("106,-114 82,-100 42,-100", 8), ("98,-76 76,-66 42,-68", 6.4),
    ("40,-190 32,-130 31,-70 27,-32", 2.6), ("134,-184 116,-110 106,-44", 2.6), ("58,-206 34,-192 4,-186", 8),
    ("50,-22 48,-12 50,-3", 2.6), ("70,-24 70,-12 70,-3", 2.6), ("90,-22 92,-12 90,-3", 2.6),
    ("150,-146 142,-128 126,-114", 7), ("166,-112 148,-92 120,-82", 8), ("168,-74 146,-58 116,-54", 7),
    ("150,-22 153,-14 152,-6", 2.2), ("168,-20 171,-13 170,-6", 2.2),
]
# fmt: on

HANGING_TAIL = "0,0 -42,26 -74,78 -116,106 -160,92 -170,52"


@dataclass(frozen=True)
class Coat:
    """Far off or in mist, her colours move toward the air's."""

    fur: str = INK
    marks: str = AMBER

    def stripes(self, place: Place, height: float = 250) -> str:
        top, foot = place.y - height * place.scale, place.y - 20 * place.scale
        light, dark = mix(self.marks, GOLD, 0.45), mix(self.marks, self.fur, 0.3)
        return fade(
            top, foot, (0, light if self.marks == AMBER else self.marks), (0.5, self.marks), (1, dark)
        )


NEAR = Coat()


@dataclass(frozen=True)
class Tiger:
    art: str
    mouth: XY
    back: XY


@dataclass(frozen=True)
class Paw:
    x: float
    lift: float = 0
    tip: float = 0


def _slits(cuts: Cuts) -> list[Shape]:
    return [slit(line, width) for line, width in cuts]


def _head(head: Place, coat: Coat, stripes: str, asleep: bool) -> str:
    if asleep:
        eye = cut([head(slit("37,-21 48,-14 61,-13", 3))], GOLD)
    else:
        eye = (
            cut([head("38,-22! 49,-25 59,-18 61,-12! 48,-13")], GOLD)
            + cut([head("50,-25 55,-21 55,-16 51,-14.5 47.5,-19")], coat.fur)
            + cut([head(oval(52.6, -20, 1))], CREAM)
        )
    pores = [oval(88 - i * 6 - k * 1.5, 15 + k * 5 + i * 0.6, 0.95) for k in range(3) for i in range(3)]
    whiskers = [
        slit([(72, 17 + k * 4), (48 + k * 3, 17 + k * 8), (18 + k * 7, 25 + k * 13)], 0.7) for k in range(3)
    ]
    art = cut([head(_HEAD)], coat.fur) + cut(head.all(*_slits(_FACE), *_MUZZLE), stripes) + eye
    art += cut([head("84,-4! 97,-4! 94,5! 90,0")], mix(coat.marks, "#e9a0a0", 0.7 if coat == NEAR else 0))
    if head.scale > 0.6 and coat == NEAR:
        art += cut(head.all(*pores), coat.fur) + cut(head.all(*whiskers), CREAM)
    return art


def _tail(root: Place, line: str, coat: Coat, stripes: str) -> str:
    spine = along(line, 3)
    rings = [
        move(slit("0,-9 2,0 0,9", 7), *here, heading(before, after))
        for before, here, after in zip(spine[1:], spine[2:], spine[3:], strict=False)
    ]
    fur = root.all(ribbon(spine, [30, 20, 18, 17, 18, 17]), oval(*spine[-1], 8.5))
    return cut(fur, coat.fur) + cut(root.all(*rings), stripes)


def _flank() -> list[Shape]:
    """Long and short stripes alternate; a short one has a partner below it."""
    dice = Dice(4)

    def stripe(x: float, depths: Sequence[float], width: float) -> Shape:
        top, slant, length = -214 - abs(x + 30) * 0.12, (x + 10) * -0.1, 108 + min(x, 0) * 0.2
        return slit(
            [(x + 9 * sin((v + 5) * 3) + slant * v + dice.about(4), top + v * length) for v in depths], width
        )

    cuts = _slits([("150,-224 151,-195 156,-160 150,-128", 8), ("172,-218 165,-196 165,-172", 6)])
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
    """What carries a leg's outline and stripes to where its paw stands on `target`."""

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
    looks_back: bool = False,
    coat: Coat = NEAR,
) -> Tiger:
    """On her feet: walking, stalking or leaping. Paws are given far one first."""
    body = place.within(0, crouch - 196, turn=pitch).within(0, 180)
    stripes = coat.stripes(place)

    def leg(paw: Paw, is_fore: bool, near: bool) -> str:
        carry = _leg(body, place.at(paw.x, -paw.lift), pitch + paw.tip, is_fore)
        upper, lower = (_FORE_UPPER, _FORE_LOWER) if is_fore else (_HIND_UPPER, _HIND_LOWER)
        cuts = _slits([*upper, *lower] if near else lower)
        fur = cut([carry(_FORE if is_fore else _HIND)], coat.fur)
        return fur + cut(map(carry, cuts), stripes, 1 if near else 0.4)

    head = body.within(150, -300, 1.02, -1, nod) if looks_back else body.within(212, -180, 1.02, turn=nod)
    art = (
        leg(fore[0], True, near=False)
        + leg(hind[0], False, near=False)
        + _tail(body.within(-196, -196), tail, coat, stripes)
        + cut(body.all(_TORSO, *([_TURNED_NECK] if looks_back else [])), coat.fur)
        + inside([body(_TORSO)], cut(body.all(*_flank()), stripes))
        + leg(fore[1], True, near=True)
        + leg(hind[1], False, near=True)
        + _head(head, coat, stripes, asleep=False)
    )
    return Tiger(art, head.at(74, 34), body.at(30, -220))


def sitting(
    place: Place,
    *,
    nod: float = 0,
    tail: str = "0,0 -44,12 -92,8 -126,-20 -128,-64",
    asleep: bool = False,
    coat: Coat = NEAR,
) -> Tiger:
    stripes = coat.stripes(place, 380)
    head = place.within(92, -318, 1.02, turn=nod)
    art = (
        _tail(place.within(-128, -24), tail, coat, stripes)
        + cut(place.all(_SITTING_FAR_LEG, _SITTING), coat.fur)
        + cut(place.all(*_slits(_SITTING_CUTS)), stripes)
        + _head(head, coat, stripes, asleep)
    )
    return Tiger(art, head.at(74, 34), place.at(-52, -226))


def lying(
    place: Place,
    *,
    nod: float = 0,
    head_at: XY = (186, -160),
    tail: str = "0,0 -44,14 -96,16 -140,0 -156,-36",
    asleep: bool = False,
    coat: Coat = NEAR,
) -> Tiger:
    """`head_at=(196, -104)` rests her chin on her paws."""
    stripes = coat.stripes(place, 200)
    head = place.within(*head_at, 1.02, turn=nod)
    neck = ribbon([(96, -108), (head_at[0] - 6, head_at[1] + 12)], [110, 92])
    art = (
        _tail(place.within(-206, -28), tail, coat, stripes)
        + cut(place.all(_LYING, neck), coat.fur)
        + cut(place.all(*_slits(_LYING_CUTS), *([_RAISED_CHEST] if head_at[1] < -150 else [])), stripes)
        + _head(head, coat, stripes, asleep)
    )
    return Tiger(art, head.at(74, 34), place.at(-10, -134))


def mask(head: Place, coat: Coat = NEAR, holds: str = "") -> str:
    """Her face, head-on, 200 wide. What she `holds` goes between her jaws."""
    stripes = coat.stripes(head.within(0, 160))
    pores = [oval(14 + i * 6, 54 + k * 6 - i, 1) for i in range(3) for k in range(2)]
    whiskers = [
        slit([(30, 52 + k * 5), (66, 50 + k * 10), (118 - k * 6, 60 + k * 17)], 1.1) for k in range(3)
    ]
    return (
        cut(head.all(*both_sides(_MASK), *_EARS), coat.fur)
        + cut(head.all(*both_sides(_MASK_CHIN, *_slits(_RUFF))), stripes)
        + holds
        + cut(head.all(*both_sides("-1,40! 24,32 40,48 40,67 23,76 8,72 -1,68!")), coat.fur)
        + cut(head.all(*both_sides(*_slits(_MASK_CUTS), _MASK_MUZZLE), *_EAR_CUTS), stripes)
        + cut(head.all(*both_sides("19,-7! 25,-18 38,-23 53,-24! 45,-12 33,-8")), "#ffdf70")
        + cut(head.all(*both_sides(oval(34, -17, 4.6, 5.6), *pores)), coat.fur)
        + cut(head.all(*both_sides("-.5,34! 10,32 17,34! 9,42 -.5,49!")), "#ec9e7e")
        + cut(head.all(*both_sides(*whiskers), oval(36, -18.6, 1.3), oval(-32, -18.6, 1.3)), CREAM)
    )


def facing(place: Place, *, tilt: float = 0, holds: str = "", coat: Coat = NEAR) -> Tiger:
    """Sitting, and looking straight at us."""
    stripes = coat.stripes(place, 420)
    head = place.within(0, -356, 1.34, turn=tilt)
    art = (
        _tail(place.within(150, -30), "0,0 40,-10 62,-50 52,-104 50,-148 72,-172", coat, stripes)
        + cut(place.all(*both_sides(*_FRONT)), coat.fur)
        + cut(place.all(*both_sides(*_slits(_FRONT_CUTS))), stripes)
        + mask(head, coat, holds)
    )
    return Tiger(art, head.at(0, 73), place.at(0, -300))
