"""The tiger curled up, with a hollow of pale belly fur in which someone dark can be seen to lie."""

from dataclasses import dataclass

from art.paper.geometry import XY, Place, along, between, heading, move, slit
from art.paper.svg import cut, edged, fade, inside, mix
from art.tiger.beast import _HEAD, NEAR, Coat, Cuts, _head, _slits, _tail
from art.tiger.palette import CREAM

# fmt: off
_BODY = ("-206,0 -250,-50 -256,-128 -226,-204 -170,-250 -110,-266 -40,-284 40,-282 104,-262 160,-252 "
         "214,-206 250,-136 258,-62 232,-4 190,0 -160,0")
_BELLY = "-170,34! -150,-70 -116,-136 -56,-180 14,-188 80,-168 134,-120 150,6! 50,14! 30,34"
_SPINE = "-168,-244 -110,-264 -40,-282 44,-280 122,-256 188,-230 236,-166"
_FLANK = "-128,-168 -90,-176 -38,-196 22,-200 80,-184 130,-166 176,-140"
_HAUNCH = "-200,2 -246,-50 -250,-124 -212,-184 -156,-180 -122,-130 -120,-76 -140,-38! -96,-34 -76,-18 -80,2!"
_HAUNCH_CUTS: Cuts = [
    ("-206,-178 -168,-158 -144,-126 -134,-92", 10), ("-230,-150 -192,-132 -166,-102 -152,-62", 11),
    ("-244,-114 -210,-98 -188,-72 -176,-40", 11), ("-244,-74 -220,-60 -202,-30", 9),
    ("-104,-18 -98,-11 -98,-1", 2), ("-92,-19 -86,-12 -86,-1", 2), ("-136,-30 -142,-16 -138,-2", 5),
]
_FORELEG = "250,-70 244,-14 206,14 120,20 44,22! 34,6 46,-14 78,-20 130,-30 190,-70"
_FORELEG_CUTS: Cuts = [
    ("238,-62 224,-34 228,-6", 8), ("214,-44 200,-18 204,8", 8), ("186,-30 176,-8 180,12", 7),
    ("104,-18 98,0 102,16", 5), ("56,2 51,9 51,19", 2), ("69,1 64,9 64,19", 2),
]
# fmt: on


@dataclass(frozen=True)
class Curl:
    """Whoever lies at `nest` is drawn between `behind` and `front`. `foreleg` is where her wound is."""

    behind: str
    front: str
    nest: XY
    foreleg: Place

    @property
    def art(self) -> str:
        return self.behind + self.front


def curled(
    place: Place,
    *,
    nod: float = 14,
    head_at: XY = (178, -104),
    tail: str = "0,0 12,42 70,68 150,78 230,76 296,70",
    asleep: bool = True,
    coat: Coat = NEAR,
) -> Curl:
    """She is 520 wide and 290 tall, on the ground at y = 0. Her head is on the right, turned inward."""
    stripes, seam = coat.stripes(place, 300), mix(coat.fur, coat.marks, 0.55)
    bands = []
    for i, (top, low) in enumerate(zip(along(_SPINE, 3), along(_FLANK, 3), strict=True)):
        run = Place(*top, turn=heading(top, low))
        waist = between(top, low, 0.3), between(top, low, 0.62)
        sway = [move([spot], 5 * side, 2 * side)[0].xy for spot, side in zip(waist, (-1, 1), strict=True)]
        bands.append(slit([run.at(2, 0), *sway, between(top, low, 0.78 if i % 2 else 1.02)], 11 - i % 2 * 3))
    rim = along(_BELLY, 4)
    tufts = [move(slit("-22,-4 0,-2 24,7", 13), *spot, heading(spot, (0, -30)) + 232) for spot in rim[3:-12]]
    down = [move(slit("10,0 26,3 46,0", 2.4), *spot, heading(spot, (0, -30)) + 14) for spot in rim[3:-12]]
    warm = mix(coat.marks, CREAM, 0.45)
    belly = fade(place.at(0, -190)[1], place.y, (0, warm), (0.5, CREAM), (1, warm))
    behind = (
        cut([place(_BODY)], coat.fur)
        + inside([place(_BODY)], cut(place.all(*bands), stripes))
        + cut(place.all(_BELLY, *tufts), belly)
        + cut(place.all(*down), coat.marks, 0.6)
        + edged([place(_HAUNCH)], coat.fur, coat.fur, 3 * place.scale)
        + cut(place.all(*_slits(_HAUNCH_CUTS), slit("-200,-188 -152,-178 -122,-130 -121,-76", 2.4)), stripes)
    )
    head = place.within(*head_at, 1.12, -1, nod)
    front = (
        _tail(place.within(-232, -40), tail, coat, stripes)
        + cut([place(_FORELEG)], coat.fur)
        + cut(place.all(*_slits(_FORELEG_CUTS)), stripes)
        + edged([head(_HEAD)], coat.fur, seam, 1.6 * place.scale)
        + _head(head, coat, stripes, asleep)
    )
    return Curl(behind, front, place.at(-20, -70), place.within(138, -4, turn=-6))
