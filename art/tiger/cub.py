"""A tiger cub, all head and paws. In its own units it faces right, the ground is y = 0 and it is 150 tall.

For a shadow, give it a `Coat` whose marks are the colour of its fur or of the wall.
"""

from typing import Literal

from art.paper.geometry import XY, Place, along, both_sides, heading, move, oval, ribbon, tapered
from art.paper.svg import clipped, mix, solid
from art.tiger.beast_head import NEAR, Coat, Cuts
from art.tiger.palette import CREAM, GOLD

Stance = Literal["sitting", "standing", "pouncing", "snared"]

# fmt: off
_HEAD = ("-33,-14 -22,-32 0,-38 22,-33 35,-19 42,-8 51,-3 54,4! 53,15 45,21! 42,28 30,33 13,35 0,39! 2,33! "
         "-15,35! -11,29! -28,28! -23,22! -35,8")
_EAR = "-28,-24! -35,-42 -27,-56 -12,-55 -2,-36!"
_NOTCHED_EAR = "-28,-24! -39,-40 -36,-57! -20,-42! -18,-63! -5,-55 0,-36!"
_FACE: Cuts = [("-14,-24 -24,-2 -15,22", 6), ("-2,-20 -10,0 1,22", 5.5), ("10,2 9,13 18,24", 4),
               ("2,-35 6,-28 4,-21", 4), ("14,-34 17,-29 16,-24", 3.4), ("-25,-31 -27,-41 -21,-47", 6)]
_MUZZLE = ["50,7! 50,15 42,19 28,19! 34,8 42,4", "41,23! 37,29 24,30! 30,24"]

# Head-on, the right half only.
_MASK = "-1,-38! 20,-36 38,-22 45,-2 54,10! 47,11! 50,23! 42,22! 39,33! 33,30! 18,39 -1,42!"
_MASK_EAR = "18,-34! 27,-52 43,-54 51,-41 41,-16!"
_TORN_MASK_EAR = "18,-34! 25,-52 38,-58! 37,-40! 53,-44! 49,-28 41,-16!"
_MASK_CUTS: Cuts = [("0,-32 8,-31 18,-28", 4), ("0,-23 5,-23 11,-21", 3.4), ("30,-22 39,-2 42,16", 5),
                    ("33,2 32,14 26,27", 4.6), ("30,-34 37,-44 43,-36", 8), ("14,-17 21,-19 28,-15", 2.2)]
_MASK_MUZZLE = ["1,21! 8,16 14,12! 21,20 18,28 8,29 1,26!", "-.5,31! 10,32! 6,37 -.5,38!"]

_BACK = "-66,-62 -50,-86 -10,-88 30,-94 56,-76 52,-44 24,-32 -14,-32 -50,-36"
_SEATED = "8,-104 -20,-80 -48,-50 -54,-18 -38,0! 2,0! 6,-8 0,-16! 26,-30 46,-56 44,-96"
_FLANK: Cuts = [(f"{x + 3},-98 {x - 3},-72 {x + 1},{y}", 7.5)
                for x, y in ((-50, -48), (-33, -42), (-16, -48), (1, -40), (18, -50))]
_SEATED_FLANK: Cuts = [("-4,-92 6,-70 28,-60", 7), ("-18,-80 -6,-60 10,-48", 7),
                       ("-34,-66 -20,-52 -8,-34", 7),
                       ("-48,-48 -32,-38 -22,-18", 7), ("-52,-26 -42,-20 -36,-6", 5)]

# The body's place, the head's place, the tail and the legs' spines, far pair first.
_STANCES: dict[Stance, tuple[Place, Place, str, list[str]]] = {
    "sitting": (Place(), Place(32, -112), "-44,-12 -72,-10 -92,-28 -88,-54",
                ["36,-60 44,-34 48,-10", "22,-60 24,-34 24,-10"]),
    "standing": (Place(), Place(66, -98), "-58,-72 -82,-82 -92,-108 -80,-130",
                 ["36,-56 48,-32 54,-10", "-40,-56 -30,-32 -26,-10", "28,-56 22,-32 20,-10",
                  "-48,-58 -58,-32 -64,-10"]),
    "pouncing": (Place(14, -22, turn=-20), Place(48, -134, turn=8), "-60,-68 -82,-80 -88,-106 -74,-128",
                 ["34,-92 66,-80 92,-92", "-48,-52 -44,-28 -52,-10", "28,-80 46,-58 70,-56",
                  "-56,-54 -70,-32 -88,-14"]),
    "snared": (Place(0, -2, turn=12), Place(62, -84, turn=8), "-46,-82 -60,-104 -56,-130 -38,-142",
               ["40,-50 58,-30 70,-10", "-30,-60 -30,-32 -30,-10", "28,-50 30,-28 36,-10",
                "-38,-66 -68,-72 -98,-96"]),
}
# fmt: on


def _marks(coat: Coat) -> str:
    return mix(coat.marks, GOLD, 0.3) if coat == NEAR else coat.marks


def _profile(head: Place, coat: Coat, notched: bool) -> str:
    cuts = [tapered(line, width) for line, width in _FACE]
    art = solid(head.all(_HEAD, _NOTCHED_EAR if notched else _EAR), coat.fur)
    art += solid(head.all(*cuts, *_MUZZLE), _marks(coat))
    art += solid([head("17,-10! 25,-18 33,-13 35,-5! 25,-4")], GOLD if coat == NEAR else coat.marks)
    art += solid([head(oval(28, -10.5, 4, 5))], coat.fur)
    if coat == NEAR:
        art += solid([head(oval(29, -12.5, 1.4))], CREAM) + solid([head("45,-3! 54,-1! 52,6!")], "#ec9e7e")
    return art


def face(head: Place, coat: Coat, notched: bool) -> str:
    """Head-on, 108 wide."""
    cuts = [tapered(line, width) for line, width in _MASK_CUTS]
    whiskers = [tapered([(16, 20 + k * 4), (38, 19 + k * 8), (62, 22 + k * 13)], 0.8) for k in range(2)]
    return (
        solid(
            head.all(*both_sides(_MASK), _MASK_EAR, move(_TORN_MASK_EAR if notched else _MASK_EAR, flip=-1)),
            coat.fur,
        )
        + solid(head.all(*both_sides(*cuts, *_MASK_MUZZLE)), _marks(coat))
        + solid(head.all(*both_sides("10,3! 12,-8 20,-12 28,-7 28,1 20,5")), "#ffdf70")
        + solid(head.all(*both_sides(oval(18.4, -3.6, 6.6, 7))), coat.fur)
        + solid(head.all(*both_sides("-.5,11! 7,11! 4,16 -.5,19!")), "#ec9e7e")
        + solid(head.all(oval(20.6, -5.6, 1.9), oval(-16.6, -5.6, 1.9), *both_sides(*whiskers)), CREAM)
    )


def _rings(spine: list[XY], half: float, width: float) -> list[list[XY]]:
    ring = tapered([(0, -half), (2, 0), (0, half)], width)
    return [
        [p.xy for p in move(ring, *here, heading(before, after))]
        for before, here, after in zip(spine[1:], spine[2:], spine[3:], strict=False)
    ]


def _leg(place: Place, line: str, coat: Coat, opacity: float) -> str:
    spine = along(line, 3)
    paw = Place(*spine[-1], turn=0 if spine[-1][1] > -20 else heading(spine[-2], spine[-1]))
    fur = place.all(ribbon(spine, [34, 24, 21]), paw("-12,-4 0,-11 14,-7 19,3 14,10 -8,10"))
    toes = paw.all(*(tapered([(x, -1), (x + 2.4, 4), (x + 2, 9)], 1.4) for x in (4, 10)))
    return solid(fur, coat.fur) + solid(place.all(*_rings(spine, 9, 3.4), *toes), _marks(coat), opacity)


def cub(
    place: Place,
    stance: Stance = "sitting",
    *,
    nod: float = 0,
    notched: bool = False,
    looks_out: bool = False,
    coat: Coat = NEAR,
) -> str:
    """`looks_out` turns its face to us."""
    trunk, skull, tail, legs = _STANCES[stance]
    body = place.within(trunk.x, trunk.y, turn=trunk.turn)
    head = place.within(skull.x, skull.y, turn=skull.turn + nod)
    back, flank = (_SEATED, _SEATED_FLANK) if stance == "sitting" else (_BACK, _FLANK)
    spine, half = along(tail, 2), len(legs) // 2
    return (
        "".join(_leg(place, line, coat, 0.45) for line in legs[:half])
        + solid([*place.all(ribbon(spine, [17, 13, 13]), oval(*spine[-1], 6.5)), body(back)], coat.fur)
        + solid(place.all(*_rings(spine, 6, 4.4)), _marks(coat))
        + "".join(_leg(place, line, coat, 1) for line in legs[half:])
        + clipped(
            [body(back)], solid(body.all(*(tapered(line, width) for line, width in flank)), _marks(coat))
        )
        + (face(head, coat, notched) if looks_out else _profile(head, coat, notched))
    )
