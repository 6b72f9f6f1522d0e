"""The heads of the girl and her grandfather, in profile, facing right, with the neck at the origin."""

from typing import Literal

from art.paper.geometry import Outline, Place, move, oval, ribbon, slit
from art.paper.svg import cut, edged
from art.tiger.palette import GOLD, INK

Mood = Literal["calm", "glad", "laughing", "asleep", "worried", "afraid", "fierce", "weeping", "resolute"]

SILVER = "#e9e6f4"
TEAR = "#cfe8ff"

# fmt: off
_GIRL_SKULL = ("-6,6! -7,-6 -18,-13 -24,-29 -18,-44 -2,-50.5 14,-47 22.4,-35.6! 19.6,-34.6! 20.2,-30 "
               "19.5,-25 20.4,-21.8 22.4,-19.2 21.8,-17.3 20.1,-16.5! ")
_GIRL_JAW = {
    "shut": "20.2,-14 18.8,-12.8! 19.3,-11.4 18.4,-9.4 17,-6 12.6,-4 6,-4.6! 5,6!",
    "smiling": "20.2,-14 17.6,-13.3 14.8,-14.4! 16.6,-12.4 19.2,-12! 18.5,-9.4 17,-6 12.6,-4 6,-4.6! 5,6!",
    "laughing": "20.2,-14.2! 17.2,-13.9 14.4,-14.8! 15.8,-11.6 18.8,-10.4! 18,-8 16.2,-5 12,-3.4 6,-4! 5,6!",
    "crying": "20.2,-14.2! 17.6,-13.6 16,-11.8 16.8,-10.2 18.7,-9.8! 17.8,-7.4 16,-4.6 12,-3.2 6,-4! 5,6!",
}
_GIRL_HAIR: list[Outline] = [
    "-13,-42 -25,-39 -33,-48 -29,-60 -17,-61 -10,-52", slit("-41,-44 -24,-54 -5,-68", 2.2),
]
_GIRL_PARTING = [slit(line, 0.9) for line in ("18,-37 7,-35 0,-27", "13,-43 -3,-39 -12,-26",
                                              "-25,-41 -17,-44 -12,-52")]
_EAR = slit("-2,-23.6 -5.4,-23 -5.6,-19 -2,-16.4", 0.8)
_OLD_SKULL = ("-8,8! -9,-6 -18,-15 -22,-30 -15,-45 0,-50 13,-45 19,-36 21,-30 19.6,-26.6! 23,-21 26,-16.6 "
              "24,-14.4 20,-14! 19,-6 12,-1 7,0! 6,8!")
_BEARD = "1,-17! 6,-12 13,-11.6 20,-12! 22.6,0 22.6,12 18,24 19,36! 11,25 7,12 1,2 -2,-8"
_MOUSTACHE = "20.6,-15! 23.6,-10 22.6,-6! 19.6,-10.4! 14,-5 7,0 1,-1! 8,-6 13,-12.6"

_OPEN = "8.5,-25.6! 13,-28.2 17.2,-26.6! 16.6,-24.4! 13,-23.8"
_WIDE = "8.8,-25.6! 12.6,-29.2 17,-27.6! 16.8,-23.8! 12.6,-22.8"
_NARROW = "8.2,-27.2! 13,-27.4 17.4,-25.2! 16.4,-23.8! 12,-24"
_SHUT = slit("8.2,-26.4 12.5,-24.2 17.2,-25.6", 1.5)
_CREASED = slit("8.2,-24.6 12.8,-27 17.2,-25", 1.6)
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
    pupil = [head(oval(14.6, -26, 1.75))] if eye in (_OPEN, _WIDE, _NARROW) else []
    drops = (head.within(x, y, 1, turn=-head.turn) for x, y in ((12.5, -22.6), (12, -14.5)))
    tears = [drop("0,0! 1.5,3.6 0,5.4 -1.5,3.6") for drop in drops] if mood == "weeping" else []
    return cut([head(eye)], GOLD) + cut(pupil, INK) + cut(tears, TEAR)


def girl_head(head: Place, mood: Mood, hatted: bool = False) -> str:
    """Under a hat her bun is worn low, so that she keeps her outline."""
    _, brow, jaw = _MOODS[mood]
    hair: list[Outline] = [oval(-27, -18, 10)] if hatted else _GIRL_HAIR
    parting = _GIRL_PARTING[:2] if hatted else _GIRL_PARTING
    return (
        cut(head.all(_GIRL_SKULL + _GIRL_JAW[jaw], *hair), INK)
        + cut(head.all(*parting, slit(brow, 0.9), _EAR), GOLD)
        + _eye(head, mood)
    )


def beard(head: Place) -> str:
    strands = [slit(line, 0.7) for line in ("8,-6 12,8 16,24", "15,-5 17.6,6 17,17")]
    return (
        edged([head(_BEARD)], SILVER, INK, 0.9 * head.scale)
        + cut(head.all(*strands), "#8d86a8")
        + edged([head(_MOUSTACHE)], SILVER, "#8d86a8", 0.4 * head.scale)
    )


def grandfather_head(head: Place, mood: Mood, hatted: bool = False) -> str:
    """Without the `beard`, which has to fall over whatever he wears."""
    brow = ribbon(_MOODS[mood][1], [0.6, 2.6, 2])
    topknot = [] if hatted else [oval(-12, -53, 7)]
    temple = [slit(line, 1.3) for line in ("-7,-31 -12,-25 -13,-15", "-11,-33 -17,-27 -17,-19")]
    return (
        cut(head.all(_OLD_SKULL, *topknot), INK)
        + cut(head.all(move(brow, 0, -1), *temple), SILVER)
        + cut(head.all(_EAR, slit("7,-23 9,-21 12,-20.6", 0.6)), GOLD)
        + _eye(head, mood)
    )
