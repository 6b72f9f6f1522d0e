"""The girl seen close and from the front. Her face is 92 wide, with its middle at the origin."""

from typing import Literal

from art.paper.geometry import Outline, Place, both_sides, move, oval, ribbon, slit
from art.paper.svg import cut, edged, inside, mix
from art.tiger.faces import TEAR
from art.tiger.palette import CREAM, GOLD, INK, JADE

Look = Literal["furious", "senseless", "wondering"]

SEAM = mix(INK, GOLD, 0.5)

# fmt: off
_SKULL = "0,-52 29,-45 44,-22 45,4 38,27 20,45 0,52 -20,45 -38,27 -45,4 -44,-22 -29,-45"
_LOCK = "34,-38! 47,-20 49,-2 52,6 50,16 42,20! 38,0!"
_FRINGE = ["1,-44 10,-29 26,-19 41,-4", "6,-47 20,-34 38,-24"]
# The right eye and brow, and the mouth.
_LOOKS: dict[Look, tuple[str, str, str]] = {
    "furious": ("10,9! 19,4 31,2! 28,9 19,11.4", "7,1 18,-5 31,-7", "-7,35 -3,33 3,33 7,35"),
    "senseless": ("10,6! 20,9.6 31,6! 27,10.6 20,12.4 14,10.6", "9,-8 19,-5.6 30,-1",
                  "-5,34.4 -2,33.4 2,33.4 5,34.4"),
    "wondering": ("11,9! 14,1.6 21,-1 28,1.6 32,8! 22,12.4", "9,-13 19,-11.6 30,-6",
                  "-6,32 -2.4,34.2 2.4,34.2 6,32"),
}
_RAISED_ARMS = ("-24,56! -46,72 -58,98 -66,130 -72,142! -75,110! -109,116! -108,160 -98,190 -78,194 -60,176 "
                "-50,156! -50,230! 52,230! 52,156! 66,178 88,194 110,190 122,160 123,116! 87,110! 84,142! "
                "72,126 60,96 46,72 24,56!")
_REACHING = "-8,-6! 6,-7 14,-15 24,-19 26,-15 19,-8! 34,-8 43,-6 46,-1 44,5 38,9 16,11 4,7 -8,7!"
_FINGER = "-13,-4 -2,-5.4 12,-4.6 16,0 12,4.6 -2,5 -13,4 -16,0"
_CUPPED = "-30,14! -27,-4 -25,-18 -19,-19 -17,-6 -10,8 6,10 16,2 24,-10 30,-8 26,8 14,26 8,40! -16,40! -22,28"
# fmt: on


def face(head: Place, look: Look, gaze: tuple[float, float] = (0, 0), hatted: bool = False) -> str:
    eye, brow, mouth = _LOOKS[look]
    eyes = head.all(*both_sides(eye))
    bun: list[Outline] = [] if hatted else [oval(-6, -66, 19, 17), slit("-42,-60 -6,-70 30,-86", 4)]
    pupils = [oval(x + gaze[0], 6.2 + gaze[1], 4.2 if look == "furious" else 5.6) for x in (-21, 21)]
    glints = [oval(x + gaze[0] + 1.4, 5.2 + gaze[1], 1) for x in (-21, 21)]
    cuts = both_sides(slit(brow, 1.6), *(slit(line, 1.1) for line in _FRINGE))
    tears = [move("0,0! 2.4,7 0,10 -2.4,7", x, y) for x, y in ((25, 12), (-24, 12), (-25, 25))]
    return (
        cut(head.all(_SKULL, *both_sides(_LOCK), *bun), INK)
        + cut([*head.all(*cuts, slit("-3.4,22 0,23.8 3.4,22", 1), slit(mouth, 1.3)), *eyes], GOLD)
        + (
            ""
            if look == "senseless"
            else inside(eyes, cut(head.all(*pupils), INK) + cut(head.all(*glints), CREAM))
        )
        + cut(head.all(*(tears if look == "furious" else [])), TEAR)
    )


def muffler(head: Place) -> str:
    """The scarf's turns under her chin; drawn before the `face`."""
    turns = "-40,50 0,60 42,48 46,66 20,80 -16,81 -44,68", "-42,34 0,40 42,32 48,50 24,66 -14,68 -46,54"
    diamonds = [move("-4,0! 0,-4! 4,0! 0,4!", x, 61 - x * x / 130) for x in range(-32, 33, 16)]
    return "".join(edged([head(turn)], JADE, INK, 3) for turn in turns) + cut(
        head.all(*diamonds), mix(JADE, INK, 0.45)
    )


def raised_arms(head: Place) -> str:
    """Her shoulders, and both forearms held up: the wrists are at x = -92 and 106, y = 112."""
    creases = [
        slit(line, 1.2)
        for line in (
            "-40,108 -46,134 -46,170",
            "42,108 48,134 48,170",
            "-74,150 -68,160 -70,172",
            "86,150 78,160 80,172",
        )
    ]
    cuffs = slit("-108,124 -92,120 -76,118", 3), slit("88,118 106,120 122,124", 3)
    return cut([head(_RAISED_ARMS)], INK) + cut(head.all(*creases), SEAM) + cut(head.all(*cuffs), GOLD)


def reaching_arm(wrist: Place) -> str:
    """A sleeve, and an open hand that points right from the origin."""
    sleeve = "-90,-15! -40,-14 -6,-15! -4,17! -40,16 -90,18!"
    fingers = [slit([(22, y), (32, y * 1.1), (42, y * 1.2)], 0.8) for y in (-3.6, 0.6, 4.6)]
    cuff = slit("-11,-14 -10,0 -9,16", 2.6)
    return cut(wrist.all(sleeve, _REACHING), INK) + cut(wrist.all(*fingers, cuff), GOLD)


def fist(place: Place) -> str:
    """Closed on an upright shaft at the origin, fingers toward us."""
    parts = [place("-6,-18 14,-20 25,-4 24,16 20,36! -2,36! -6,18")]
    parts += [
        place(move(_FINGER, -1 + i * i * 0.4, y, 6, 1 - i * 0.05)) for i, y in enumerate((-12, -3, 6, 14))
    ]
    parts.append(place("20,-8 16,-22 2,-26 -9,-22 -7,-16 6,-15 12,-6"))
    return "".join(edged([part], INK, SEAM, 1.5) for part in parts)


def cupped_hand(place: Place) -> str:
    """Holds something round, about 44 across, just above the origin."""
    fingers = [
        ribbon([(x, 22), (x - 3, 8), (x - 2, top)], [9, 8.4, 7]) for x, top in ((-15, -8), (-6, -6), (3, -1))
    ]
    tips = [oval(x - 2, top, 3.5) for x, top in ((-15, -8), (-6, -6), (3, -1))]
    art = edged([place(_CUPPED)], INK, SEAM, 1.5)
    art += "".join(edged(place.all(*finger), INK, SEAM, 1.3) for finger in zip(fingers, tips, strict=True))
    return art + cut([place("-20,16! 10,14! 6,36! -14,36!")], INK)
