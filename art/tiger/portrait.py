"""The girl seen square on, from the front or from behind, in the puppet's units."""

from typing import Literal

from art.paper.geometry import Place, both_sides, box, move, oval, tapered
from art.paper.svg import clipped, mix, outlined, solid
from art.tiger.faces import TEAR, plait, skin
from art.tiger.limbs import Hand, arm, cloth
from art.tiger.palette import CHEEK, CREAM, FEATURE, GOLD, INK, SKIN
from art.tiger.people import GIRL, Figure, sleeve_dye

Look = Literal["furious", "sorry", "away"]

# The right halves. Her face is 92 wide, with its middle at the origin.
# fmt: off
_SKULL = "-1,-50! 29,-43 45,-20 47,6 41,28 23,43 -1,48!"
_HAIR = "-1,-53! 31,-45 48,-20 49,8 44,22! 41,4 34,-12! 18,-15! 15,-24! 12,-15! -1,-15!"
_PARTING = ["0,-48 .5,-10 0,34", "6,-34 22,-14 38,10", "6,-6 18,10 34,18"]
# The eye, the brow and the mouth.
_LOOKS: dict[Look, tuple[str, str, str]] = {
    "furious": ("11,11! 19,6 30,5! 27,12 19,14", "9,3 19,-2 30,-4", "-6,34 -2.6,32 2.6,32 6,34"),
    "sorry": ("11,9! 20,12.6 31,9! 27,13.4 20,15 14,13.4", "9,-5 19,-1.6 30,1", "-5,34 -2,32.4 2,32.4 5,34"),
}
_TUNIC = "-1,-149! 7,-149! 16,-143 17,-124 17,-106 23,-82 30,-60! 14,-56 -1,-55!"
_LEG = "1,-62! 21,-62! 21,-36 18,-13! 7,-13! 3,-36"
_SHOE = "9,-14! 16,-14! 16.6,-8 20,-3 19,0! 8,0! 9,-8"
_KNEE = "0,-66! 26,-68! 34,-52 30,-40 16,-37 3,-41"
# fmt: on


def _head(head: Place, look: Look) -> str:
    art = "".join(plait(head.within(side * 40, 10, 1.7, side, 44)) for side in (1, -1))
    if look == "away":
        art += skin(head, box(-11, 30, 22, 26)) + solid(head.all(*both_sides(_SKULL)), INK)
        return art + solid(head.all(*both_sides(*(tapered(line, 1.8) for line in _PARTING))), "#584c8c")
    eye, brow, mouth = _LOOKS[look]
    cuts = [
        *both_sides(move(eye, 0, -1.4), tapered(brow, 2)),
        tapered("-3,22.4 0,24 3,22.4", 1.2),
        tapered(mouth, 1.6),
    ]
    eyes = head.all(*both_sides(eye)) if look == "furious" else []
    tears = [move("0,0! 2.2,6 0,9 -2.2,6", x, y) for x, y in ((26, 15), (-25, 20))]
    return (
        art
        + outlined(head.all(*both_sides(_SKULL)), SKIN, INK, head.scale)
        + solid(head.all(*both_sides(oval(28, 25, 9, 6.6))), CHEEK)
        + solid(head.all(*both_sides(_HAIR)), INK)
        + solid(head.all(*cuts), FEATURE)
        + (
            solid(eyes, CREAM) + clipped(eyes, solid(head.all(*both_sides(oval(20, 8.4, 5))), FEATURE))
            if eyes
            else ""
        )
        + outlined(head.all(*tears), TEAR, "#5c84b8", 0.5 * head.scale)
    )


def girl_square_on(
    place: Place, hands: tuple[Hand, Hand], look: Look = "away", tilt: float = 0, kneels: bool = False
) -> Figure:
    """Both hands are given as if on our right; the left one is first. She `kneels` on y = -38."""
    left, right = (
        arm(place.within(0, 0, flip=side), (16, -138), hand, sleeve_dye(GIRL))
        for hand, side in zip(hands, (-1, 1), strict=True)
    )
    hem = [move(tapered("0,-4 0,0 0,4", 3), x, -63 - x * x / 150, -x) for x in range(-21, 22, 7)]
    head = place.within(0, -146, GIRL.head_size, turn=tilt)
    trunk = (
        solid([] if kneels else place.all(*both_sides(_SHOE)), INK)
        + cloth(place, both_sides(_KNEE if kneels else _LEG), mix(GIRL.dye, INK, 0.32))
        + cloth(place, both_sides(_TUNIC), GIRL.dye)
        + solid(place.all(*hem, tapered("-17,-101 0,-99 17,-101", 2)), GOLD)
        + _head(head.within(0, -26, 0.5), look)
    )
    arms, neck = left.art + right.art, place.within(0, -146, 1.15)
    return Figure(arms, trunk, "", head, neck, left.palm, right.palm, place, hands=left.hand + right.hand)
