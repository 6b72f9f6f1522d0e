"""The fire through the night."""

from typing import Literal

from art.paper.geometry import Place, move, rod, tapered
from art.paper.rng import Rng
from art.paper.svg import disc, glow, gradient, lines, outlined, solid, tint
from art.tiger import props
from art.tiger.palette import CREAM, INK, WOOD
from art.tiger.picture import Piece

Burn = Literal["unlit", "blazing", "low", "embers", "ash"]


# fmt: off
_BLAZE = ("0,0 -36,-8 -52,-40 -46,-74 -50,-104! -32,-80! -28,-116 -8,-146 -8,-190! 14,-156 22,-124 20,-100! "
          "34,-114 38,-140! 52,-100 48,-70 54,-40 38,-8")
_LICK = "0,0 -11,-6 -12,-20 -4,-32 -2,-48! 8,-32 13,-18 10,-5"
# fmt: on


def sparks(seed: int, place: Place, count: int, reach: float) -> str:
    rng = Rng(seed)
    spots = [(rng.about(56), -rng.between(0.45, 1) * reach, rng.between(1, 2.4)) for _ in range(count)]
    return tint("#fff6c8", (disc(*place.at(x, y), size * place.scale) for x, y, size in spots))


def tongues(place: Place, outline: str = _BLAZE) -> str:
    layers = ((0.78, "#ffb32e", -1), (0.56, "#ffe27a", 1), (0.32, "#fffdf0", -1))
    return outlined([place(outline)], "#f47a1c", "#8a3414", 1.6) + "".join(
        solid([place(move(outline, 0, -2, 0, size, flip))], colour) for size, colour, flip in layers
    )


def _logs(place: Place, long: float, colour: str) -> str:
    logs = [place(rod((-side * long, -8), (side * long * 0.7, -26), 12)) for side in (1, -1)]
    return "".join(outlined([log], colour, INK, 2) for log in logs)


def fire(place: Place, burn: Burn) -> Piece:
    """In a ring of stones 150 wide, with the origin on the ground."""
    if burn == "unlit":
        sticks = [rod((x, -4), (-x * 0.3, -82 + abs(x) * 0.2), 8) for x in (-50, 48, -26, 24, 0)]
        art, top = "".join(outlined([place(stick)], WOOD, INK, 2) for stick in sticks), 84
    elif burn == "blazing":
        art = glow(*place.at(0, -70), 230 * place.scale, "#fff0b0", 0.95) + tongues(place.within(0, -12))
        art, top = art + _logs(place, 58, WOOD) + sparks(1, place, 12, 260), 190
    elif burn == "low":
        licks = [place.within(x, -18, size) for x, size in ((-25, 0.7), (24, 0.8), (0, 1.05))]
        art = glow(*place.at(0, -30), 150 * place.scale, "#ffd880", 0.95) + _logs(place, 46, "#3a2028")
        art, top = art + "".join(tongues(lick, _LICK) for lick in licks), 70
    elif burn == "embers":
        bed = place("-56,-4! -42,-20 -22,-27 0,-35 22,-28 42,-21 56,-4!")
        art, top = glow(*place.at(0, -20), 150 * place.scale, "#ff9a40", 1), 46
        art += solid([bed], gradient(place.at(0, -34)[1], place.y, (0, "#ffe27a"), (1, "#e8601c")))
        for x, y, turn in ((-26, -20, -24), (28, -21, 20), (2, -13, -4)):
            brand = place.within(x, y, turn=turn)
            art += outlined([brand("-22,-4! 14,-6! 21,-1! 17,5! -21,5!")], "#2c1820", "#ffb32e", 1.2)
            art += lines(brand.all(*([(u, -4), (u + 2, 0), (u, 4)] for u in (-10, 0, 9))), "#ff8a2e", 1.6)
        art += sparks(2, place.within(0, -10, 0.7), 7, 80)
    else:
        art = lines([place("0,-44 -10,-70 8,-100 -4,-130")], "#9c98b0", 3) + outlined(
            [place("-54,-4! -30,-24 -4,-40 22,-28 54,-4!")], "#b4b0c4", INK, 2
        )
        art, top = (
            art
            + solid(
                place.all(tapered("-24,-16 -10,-26 2,-28", 3), tapered("8,-16 20,-20 32,-12", 3)), "#8884a0"
            ),
            60,
        )
    for x, y in ((-62, 0), (62, 0), (-34, 7), (34, 7), (0, 10)):
        stone = place.within(x, y)
        art += outlined([stone("-16,2! -14,-10 -2,-16 12,-12 16,2! 0,5")], "#5c5078", INK, 2)
        art += solid([stone(tapered("-10,-8 -2,-12 9,-9", 3))], CREAM, 0.5)
    return Piece.around(art, place([(-76, 0), (76, 0), (0, 14), (0, -top)]))


def spit(foot: Place, state: Literal["raw", "roasted", "eaten"]) -> Piece:
    """Their one fish, head up on a stick 140 tall."""
    fish = props.fish(foot.within(0, -128, turn=90), eaten=state == "eaten")
    stick = outlined([foot(rod((0, 0), (0, -140), 4))], WOOD, INK, 1.6)
    art = props.cooked(fish.art) if state == "roasted" else fish.art
    return Piece(stick + art, fish.centre, fish.radius)
