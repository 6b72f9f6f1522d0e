"""The heads of the girl and her grandfather, in profile, facing right, with the neck at the origin."""

from typing import Literal

from art.paper.geometry import Outline, Place, box, move, oval, ribbon, tapered
from art.paper.svg import clipped, outlined, solid
from art.tiger.palette import CHEEK, CREAM, FEATURE, GOLD, INK, SKIN

Mood = Literal["calm", "glad", "laughing", "asleep", "worried", "afraid", "fierce", "weeping", "resolute"]

SILVER = "#e9e6f4"
TEAR = "#cfe8ff"
BROW = "#ffffff"

# fmt: off
_GIRL_SKULL = ("-6,6! -7,-6 -18,-13 -23,-29 -17,-44 -2,-49 13,-46 19.6,-36 20.2,-30 "
               "19.5,-25 20.4,-21.8 22.2,-19.2 21.6,-17.3 20.1,-16.5! ")
_GIRL_JAW = {
    "shut": "20.2,-14 18.8,-12.8! 19.3,-11.4 18.4,-9.4 17,-6 12.6,-4 6,-4.6! 5,6!",
    "smiling": "20.2,-14 17.6,-13.3 14.8,-14.4! 16.6,-12.4 19.2,-12! 18.5,-9.4 17,-6 12.6,-4 6,-4.6! 5,6!",
    "laughing": "20.2,-14.2! 17.2,-13.9 14.4,-14.8! 15.8,-11.6 18.8,-10.4! 18,-8 16.2,-5 12,-3.4 6,-4! 5,6!",
    "crying": "20.2,-14.2! 17.6,-13.6 16,-11.8 16.8,-10.2 18.7,-9.8! 17.8,-7.4 16,-4.6 12,-3.2 6,-4! 5,6!",
}
_PLAIT = "-3,-4! 4,-5.4 8,-3.4! 12,-4.6 16,-2.2! 21,-4.4 30,-2! 25,0! 29,3! 21,4.4 16,2.2! 12,4.6 8,3.4! 3,5"
_PLAIT_CUTS: list[Outline] = [box(15, -3.2, 2.4, 6.4), tapered("1,-3 5,-1 8,2.4", 0.6)]
_GIRL_HAIR = ("-8,-7! -19,-12 -25,-29 -19,-45 -2,-52 15,-48 23,-35! 15,-36 14,-39! 12,-36! 5,-34! 2,-27 "
              "1,-20! -2,-26! -6.4,-25 -7.4,-19 -5,-14!")
_LIPS = tapered("15.4,-12.6 17,-12.9 19,-12.8", 0.7)
_GIRL_SHEEN = [tapered(line, 1) for line in ("12,-44 -2,-42 -14,-30", "2,-48 -12,-43 -20,-31")]
_OLD_HAIR = "-9,-7! -18,-15 -22.4,-30 -17,-43.4 -9,-48.6! -9,-39 -3,-31 3,-25 2,-16! -2,-26! -7,-23"
_EAR = tapered("-2,-23.6 -5.4,-23 -5.6,-19 -2,-16.4", 0.8)
_OLD_SKULL = ("-8,8! -9,-6 -18,-15 -22,-30 -15,-45 0,-50 13,-45 19,-36 21,-30 19.6,-26.6! 23,-21 26,-16.6 "
              "24,-14.4 20,-14! 19,-6 12,-1 7,0! 6,8!")
_BEARD = "1,-17! 6,-12 13,-11.6 20,-12! 22.6,0 22.6,12 18,24 19,36! 11,25 7,12 1,2 -2,-8"
_MOUSTACHE = "20.6,-15! 23.6,-10 22.6,-6! 19.6,-10.4! 14,-5 7,0 1,-1! 8,-6 13,-12.6"

_OPEN = "8.5,-25.6! 13,-28.2 17.2,-26.6! 16.6,-24.4! 13,-23.8"
_WIDE = "8.8,-25.6! 12.6,-29.2 17,-27.6! 16.8,-23.8! 12.6,-22.8"
_NARROW = "8.2,-27.2! 13,-27.4 17.4,-25.2! 16.4,-23.8! 12,-24"
_SHUT = tapered("8.2,-26.4 12.5,-24.2 17.2,-25.6", 1.5)
_CREASED = tapered("8.2,-24.6 12.8,-27 17.2,-25", 1.6)
_LEVEL, _RAISED = "9,-30.6 13.6,-32 17.4,-31", "8.6,-31.4 13.4,-33.6 17.4,-32.8"
_SAD, _KNIT = "8,-29.6 13.4,-30.8 17.4,-33.6", "8.4,-32.4 13.4,-30.8 18,-27.8"

# The eye, the brow and the jaw of each mood.
_MOODS: dict[Mood, tuple[Outline, str, str]] = {
    "calm": (_OPEN, _LEVEL, "shut"),       "glad": (_CREASED, _LEVEL, "smiling"),
    "laughing": (_OPEN, _RAISED, "laughing"), "asleep": (_SHUT, _LEVEL, "shut"),
    "worried": (_OPEN, _SAD, "shut"),      "afraid": (_WIDE, _SAD, "crying"),
    "fierce": (_NARROW, _KNIT, "crying"),  "weeping": (_SHUT, _SAD, "shut"),
    "resolute": (_NARROW, _KNIT, "shut"),
}
# fmt: on


def _eye(head: Place, mood: Mood) -> str:
    eye = _MOODS[mood][0]
    drops = (head.within(x, y, 1, turn=-head.turn) for x, y in ((11.5, -22.6), (11, -15.5)))
    tears = [drop("0,0! 1.3,3.2 0,4.8 -1.3,3.2") for drop in drops] if mood == "weeping" else []
    if eye not in (_OPEN, _WIDE, _NARROW):
        return solid([head(eye)], FEATURE) + (
            outlined(tears, TEAR, "#5c84b8", 0.3 * head.scale) if tears else ""
        )
    return (
        solid([head(move(eye, -0.2, -0.8))], FEATURE)
        + solid([head(eye)], CREAM)
        + clipped([head(eye)], solid([head(oval(14.6, -26.2, 2.4))], FEATURE))
    )


def skin(place: Place, *outlines: Outline) -> str:
    return outlined(place.all(*outlines), SKIN, INK, 0.6 + 0.3 * place.scale)


def plait(root: Place) -> str:
    return solid([root(_PLAIT)], INK) + solid(root.all(*_PLAIT_CUTS), GOLD)


def girl_head(head: Place, mood: Mood) -> str:
    """Her two plaits are low enough to show under the hat."""
    _, brow, jaw = _MOODS[mood]
    features: list[Outline] = [tapered(brow, 0.9), _EAR, *([_LIPS] if jaw == "shut" else [])]
    return (
        plait(head.within(-19, -27, 0.9, turn=160))
        + plait(head.within(-16, -19, turn=140))
        + skin(head, _GIRL_SKULL + _GIRL_JAW[jaw])
        + solid([head(oval(8.6, -16.6, 4.6, 3.6))], CHEEK)
        + solid([head(_GIRL_HAIR)], INK)
        + solid(head.all(*_GIRL_SHEEN), "#584c8c")
        + solid(head.all(*features), FEATURE)
        + _eye(head, mood)
    )


def beard(head: Place) -> str:
    strands = [tapered(line, 0.7) for line in ("8,-6 12,8 16,24", "15,-5 17.6,6 17,17")]
    return (
        outlined([head(_BEARD)], SILVER, INK, 0.9 * head.scale)
        + solid(head.all(*strands), "#8d86a8")
        + outlined([head(_MOUSTACHE)], SILVER, "#8d86a8", 0.4 * head.scale)
    )


def grandfather_head(head: Place, mood: Mood) -> str:
    """Without the `beard`, which has to fall over whatever he wears."""
    brow = ribbon(_MOODS[mood][1], [0.6, 2.6, 2])
    wrinkles = [
        tapered(line, 0.5)
        for line in ("7,-23 9,-21 12,-20.6", "7,-39 12,-39.6 16,-38", "4,-25 6,-25.6 8,-25.4")
    ]
    return (
        outlined([head(oval(-19, -45, 5.4))], SILVER, INK, 0.8 * head.scale)
        + skin(head, _OLD_SKULL)
        + solid([head(_OLD_HAIR)], SILVER)
        + solid(
            head.all(tapered("-14,-42 -16,-32 -15,-20", 0.7), tapered("-12,-38 -10,-30 -11,-18", 0.7)),
            "#8d86a8",
        )
        + solid([head(move(brow, 0, -1))], BROW)
        + solid(head.all(_EAR, *wrinkles), FEATURE)
        + _eye(head, mood)
    )
