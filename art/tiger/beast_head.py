"""The tiger's coat and her head, in profile and head-on. She is known by the notch in her ear."""

from collections.abc import Sequence
from dataclasses import dataclass

from art.paper.geometry import Place, Shape, both_sides, oval, tapered
from art.paper.svg import gradient, lines, mix, outlined, solid
from art.tiger.palette import AMBER, CREAM, GOLD, INK, ROSE

Cuts = Sequence[tuple[str, float]]


# fmt: off
_SKULL = ("-36,-30 -18,-44 9,-49 30,-47 51,-39 64,-28 82,-19 96,-10 100,-3 96,8! 98,19 94,30 85,34! 68,35 "
          "52,31! 46,42 46,56 37,63 26,66! 29,61! 17,69 3,71! 8,65! -6,70 -20,68! -14,63! -27,63 -38,57! "
          "-36,15")
_JAW = "36,28! 85,33! 85,43 77,52 60,54 40,58!"
_CHIN = "82,37! 80,45 72,50 56,50 44,52! 56,43 68,39"
_LIP = "50,26! 62,12 78,4 96,8! 98,19 94,30 85,34! 68,35 52,31!"
_MUZZLE = "93,10! 95,19 91,28 78,31 62,30 52,26! 65,18 74,7 83,5"
# An ear stands on the origin. The notch is a small nick in its outer rim, so that it keeps its round top.
_EAR = "-17,6! -20,-12 -14,-27 0,-32 14,-26 19,-10 17,6!"
_NICKED_EAR = "-17,6! -20,-6 -20,-13! -8,-14! -14,-27! 0,-32 14,-26 19,-10 17,6!"
_EAR_CUT = "-4,-2! -3,-13 -4,-23! 5,-24 11,-16 11,-2! 4,-8"
_SCAR = "-20,-13! -8,-14! -14,-27!"

_FACE: Cuts = [
    ("-8,-36 -20,-12 -19,16 -4,42 16,53", 8), ("6,-34 -4,-12 -1,12 14,33 36,43", 7), ("50,-4 39,4 29,1", 4),
    ("30,-21 17,-12 15,2 26,16", 5.5), ("16,-45 19,-36 13,-25", 4.5), ("28,-43 30,-37 26,-30", 3.6),
    ("-26,-30 -35,-2 -31,28 -18,50", 6), ("62,-23 75,-17 91,-9", 3.6), ("62,-5 56,8 46,17", 3.5),
    ("34,-26 47,-30 60,-23", 2.4),
]


_MASK = ("-1,-78! 24,-77 44,-70! 75,-48! 86,-24 100,2! 93,1! 100,18 102,36! 94,30! 92,48 84,64! 81,55! 68,71 "
         "50,82! 52,74! 30,80! 20,95 -1,100!")


_MASK_CUTS: Cuts = [
    ("0,-71 16,-67 36,-66", 6), ("0,-57 18,-56 40,-58 58,-46", 6.5), ("0,-43 12,-45 28,-47", 5.5),
    ("18,-28 34,-37 56,-35", 5), ("64,-42 78,-14 86,14 82,44", 9), ("58,-24 70,2 70,32 54,66", 9),
    ("54,-6 54,16 42,38", 8), ("25,0 34,3 46,-3", 4), ("9,-30 10,-4 16,26", 7),
]


_MASK_MUZZLE = "2,54! 12,46 22,36! 36,48 37,64 22,72 8,68 2,63!"


_MASK_CHIN = "-.5,75! 10,77 22,78! 14,89 -.5,93!"


_RUFF: Cuts = [("92,30 86,52 70,70 50,84", 2.4), ("50,76 36,84 22,98", 2)]

# fmt: on


@dataclass(frozen=True)
class Coat:
    """Far off or in mist, her colours are mixed with the sky's."""

    fur: str = INK
    marks: str = AMBER

    def stripes(self, place: Place, height: float = 250) -> str:
        top, foot = place.y - height * place.scale, place.y - 20 * place.scale
        light, dark = mix(self.marks, GOLD, 0.45), mix(self.marks, self.fur, 0.3)
        return gradient(
            top, foot, (0, light if self.marks == AMBER else self.marks), (0.5, self.marks), (1, dark)
        )


NEAR = Coat()


def slits(cuts: Cuts) -> list[Shape]:
    return [tapered(line, width) for line, width in cuts]


@dataclass(frozen=True)
class Head:
    """What she carries is drawn at `jaws`, over `art` and under `lip`."""

    art: str
    lip: str
    jaws: Place


def _ear(root: Place, coat: Coat, stripes: str, nicked: bool) -> str:
    art = solid([root(_NICKED_EAR if nicked else _EAR)], coat.fur) + solid([root(_EAR_CUT)], stripes)
    return art + (lines([root(_SCAR)], ROSE, 2.2 * root.scale) if nicked and coat == NEAR else "")


def profile(head: Place, coat: Coat, stripes: str, asleep: bool = False, gape: float = 0) -> Head:
    """Facing right. `gape` is how many degrees her jaw drops."""
    if asleep:
        eye = solid([head(tapered("37,-21 48,-14 61,-13", 3))], GOLD)
    else:
        eye = (
            solid([head("38,-22! 49,-25 59,-18 61,-12! 48,-13")], GOLD)
            + solid([head("50,-25 55,-21 55,-16 51,-14.5 47.5,-19")], coat.fur)
            + solid([head(oval(52.6, -20, 1))], CREAM)
        )
    jaw = head.within(42, 38, turn=gape).within(-42, -38)
    lip = solid([head("78,31! 86,31! 82,44!")] if gape else [], CREAM)
    lip += solid([head(_LIP)], coat.fur) + solid([head(_MUZZLE)], stripes)
    if head.scale > 0.6 and coat == NEAR:
        pores = [oval(88 - i * 6 - k * 1.5, 15 + k * 5 + i * 0.6, 0.95) for k in range(3) for i in range(3)]
        whiskers = [
            tapered([(72, 17 + k * 4), (48 + k * 3, 17 + k * 8), (18 + k * 7, 25 + k * 13)], 0.7)
            for k in range(3)
        ]
        lip += solid(head.all(*pores), coat.fur) + solid(head.all(*whiskers), CREAM)
    art = (
        solid([[head.at(46, 26), head.at(74, 32), jaw.at(76, 36), jaw.at(46, 44)]] if gape else [], "#8c3860")
        + solid([head.within(14, -42, 0.74, turn=8)(_EAR), head(_SKULL), jaw(_JAW)], coat.fur)
        + _ear(head.within(-10, -42, turn=-14), coat, stripes, nicked=True)
        + solid([*head.all(*slits(_FACE)), jaw(_CHIN)], stripes)
        + solid([head("84,-4! 97,-4! 94,5! 90,0")], mix(coat.marks, "#e9a0a0", 0.7 if coat == NEAR else 0))
    )
    return Head(art + eye + lip, lip, head.within(76, 34 + gape * 0.3))


def tongue(jaws: Place) -> str:
    """Broad and flat, over her lower lip."""
    shape = jaws("-16,-4! 4,-5 19,0 29,12 30,26 21,33 10,28 4,15 -4,7 -16,3!")
    return outlined([shape], ROSE, INK, 1.2 * jaws.scale) + solid(
        [jaws(tapered("2,0 14,9 20,24", 2))], "#b85c7c"
    )


def mask(head: Place, coat: Coat = NEAR, holds: str = "", asleep: bool = False) -> str:
    """Her face, head-on, 200 wide. What she `holds` goes between her jaws."""
    stripes = coat.stripes(head.within(0, 160))
    pores = [oval(14 + i * 6, 54 + k * 6 - i, 1) for i in range(3) for k in range(2)]
    whiskers = [
        tapered([(30, 52 + k * 5), (66, 50 + k * 10), (118 - k * 6, 60 + k * 17)], 1.1) for k in range(3)
    ]
    if asleep:
        eyes = solid(head.all(*both_sides(tapered("19,-13 35,-8 53,-17", 4))), GOLD)
    else:
        eyes = solid(head.all(*both_sides("19,-7! 25,-18 38,-23 53,-24! 45,-12 33,-8")), "#ffdf70")
        eyes += solid(head.all(*both_sides(oval(34, -17, 4.6, 5.6))), coat.fur)
        eyes += solid(head.all(oval(36, -18.6, 1.3), oval(-32, -18.6, 1.3)), CREAM)
    return (
        _ear(head.within(-60, -58, 1.1, turn=-32), coat, stripes, nicked=True)
        + _ear(head.within(60, -58, 1.1, -1, -32), coat, stripes, nicked=False)
        + solid(head.all(*both_sides(_MASK)), coat.fur)
        + solid(head.all(*both_sides(_MASK_CHIN, *slits(_RUFF))), stripes)
        + holds
        + solid(head.all(*both_sides("-1,40! 24,32 40,48 40,67 23,76 8,72 -1,68!")), coat.fur)
        + solid(
            head.all(
                *both_sides(*slits(_MASK_CUTS), _MASK_MUZZLE),
            ),
            stripes,
        )
        + eyes
        + solid(head.all(*both_sides(*pores)), coat.fur)
        + solid(head.all(*both_sides("-.5,34! 10,32 17,34! 9,42 -.5,49!")), "#ec9e7e")
        + solid(head.all(*both_sides(*whiskers)), CREAM)
    )
