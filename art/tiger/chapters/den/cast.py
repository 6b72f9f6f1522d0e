"""The cast at close range: rim light, hands with fingers, and the girl's face from the front."""

from collections.abc import Sequence

from art.paper.geometry import Outline, Place, along, both_sides, heading, move, oval, ribbon, slit
from art.paper.svg import cut, define, edged, lines, mix
from art.tiger.faces import TEAR
from art.tiger.palette import GOLD, INK
from art.tiger.people import Foot, Hand, Pose

SEAM = mix(INK, GOLD, 0.62)

# The spines of four fingers and a thumb, on a hand that points right from its wrist.
Gesture = Sequence[str]

# fmt: off
STROKING: Gesture = ("40,15 58,22 72,23", "44,6 66,10 84,10", "46,-3 70,-3 90,-4", "44,-12 66,-16 83,-18",
                     "16,-10 30,-28 46,-36")
CLENCHED: Gesture = ("36,17 50,18 55,15", "38,7 54,8 60,5", "38,-3 56,-3 62,-5", "38,-13 54,-14 59,-15",
                     "14,-10 30,-24 50,-27")
PUPPET: Gesture = ("38,15 58,25 74,31", "44,4 68,4 88,6", "46,-4 72,-5 94,-2", "44,-12 68,-14 88,-10",
                   "18,-10 26,-30 24,-50")
CUPPING: Gesture = ("14,-8 30,-24 40,-34", "42,-8 64,-10 78,-22", "44,0 70,-1 86,-16", "42,8 68,8 84,-4",
                    "38,15 58,16 72,10")
_PALM = "-14,-12! 4,-13 22,-19 44,-17 49,0 43,20 20,20 4,13 -14,12!"

# Head-on, the right half only.
_SKULL = "-.5,-52! 12,-49.5 21,-40 23.5,-28 22,-17 16,-7.6 7,-2.2 -.5,-1!"
_HAIR = ["0,-44 8,-36.6 21,-30.6", "3,-48 12,-42 20,-36", "2,-52.6 6,-52 10,-50.6"]
# fmt: on

# He sits with his hurt leg out before him.
LAME = Pose((0, -20), (Hand(50, -70), Hand(40, -46, "flat")), (Foot(102, -11, -66),) * 2, -8, 22)


def rimmed(art: str, colour: str = SEAM, width: float = 2.2) -> str:
    """A line of light all round a figure, so that it can cross another."""
    name = define("g", "", art)
    edge = f'stroke="{colour}" stroke-width="{2 * width}" stroke-linejoin="round"'
    return f'<use href="#{name}" {edge}/><use href="#{name}"/>'


def hand(wrist: Place, gesture: Gesture) -> str:
    """90 long. Fingers are drawn from the far one, each with a seam."""
    art = edged([wrist(_PALM)], INK, SEAM, 2)
    for finger in wrist.all(*gesture):
        art += lines([finger], SEAM, 11.4 * wrist.scale + 2.4) + lines([finger], INK, 11.4 * wrist.scale)
    return art + cut([wrist(_PALM)], INK)


def sleeve(line: Outline, width: float) -> str:
    """Ends in a cuff with the hem's gold cuts."""
    spine = along(line, 2)
    cuff = Place(*spine[-1], width / 60, turn=heading(spine[-2], spine[-1]))
    trim = [cuff(slit([(-22, y), (-15, y), (-8, y)], 5)) for y in (-20, -10, 0, 10, 20)]
    cloth = ribbon(spine, [width * 1.05, width * 1.05, width * 0.92, width])
    seams = [ribbon(spine, [width * 0.9, width * 1.05, width * 0.92, width])]
    root = oval(*spine[0], width * 0.52)
    return edged(seams, INK, SEAM, 2.2) + cut([cloth, root], INK) + cut(trim, GOLD)


def arm(line: Outline, width: float, gesture: Gesture, bend: float = 0, flip: int = 1) -> str:
    """A sleeve and its hand. The thumb is on top of an arm that points right, unless `flip` is -1."""
    *_, before, end = along(line, 2)
    aim = heading(before, end) + bend
    wrist = Place(*end, width / 62, flip, aim if flip == 1 else 180 - aim).within(8, 0)
    return hand(wrist, gesture) + sleeve(line, width)


def sorry_face(head: Place) -> str:
    """The girl, head-on and in tears, with her neck at the origin."""
    ink = [*both_sides(_SKULL, oval(23.4, -22, 3, 5), "-.5,-8! 6,-8! 6.6,8! -.5,8!"), oval(0, -60, 11.5)]
    cuts = [*(slit(line, 0.8) for line in _HAIR), slit("4,-32.6 9,-29.6 17,-28.4", 1)]
    cuts += [slit("23,-25 24.6,-22 23,-19", 0.6), slit("3,-68 7.4,-62 6,-55", 0.6)]
    lips = [slit("-2.4,-15 0,-14 2.4,-15", 0.7), slit("-4.6,-8.2 0,-9.8 4.6,-8.2", 0.9)]
    lips.append(slit("-1.8,-6.8 0,-6.6 1.8,-6.8", 0.5))
    drop = "0,0! 1.3,3.4 0,5 -1.3,3.4"
    tears = [move(drop, 14, -19.6), move(drop, -13.6, -15), slit("-14,-21 -14.2,-18 -13.6,-14", 0.7)]
    return (
        cut(head.all(*ink, slit("-27,-55 0,-61 27,-71", 2)), INK)
        + cut(head.all(*both_sides(*cuts, "5,-23.4! 8.6,-26.4 13.6,-25.6 17,-22.4! 11,-21"), *lips), GOLD)
        + cut(head.all(*(oval(x + 1.2, -23.2, 2.6) for x in (-10.4, 10))), INK)
        + cut(head.all(*tears, *(oval(x + 2, -24, 0.7) for x in (-10.4, 10))), TEAR)
        + cut(head.all(*both_sides(slit("6.4,-22 11,-20.8 16,-21.6", 0.8))), TEAR)
    )
