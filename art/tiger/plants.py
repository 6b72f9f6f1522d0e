"""Trees, reeds and grass. Each leaf or frond is cut once and stamped many times."""

from collections.abc import Callable, Sequence

from art.paper.dice import Dice
from art.paper.geometry import Place, Point, along, move, points, polygon, ribbon, slit
from art.paper.svg import cut, mix, put, stamp, tint
from art.tiger.palette import INK

# A limb's spine, and its width at the root.
Limb = tuple[str, float]

GINKGO_GOLD = ("#d98a24", "#f2b233", "#ffd75e")
_GINKGO_LEAF = (
    "-.7,0! -1,-9 -7,-15 -15,-19! -10,-27 -1.6,-30! 0,-23! 1.6,-30! 10,-27 15,-19! 7,-15 1,-9 .7,0!"
)


def _tuft(seed: int) -> str:
    dice = Dice(seed)
    blades = [(dice.about(14), dice.between(-34, 44), dice.between(25, 70)) for _ in range(9)]
    return cut(ribbon([(x, 6), (x + k * 0.3, -h * 0.58), (x + k, -h)], [3.6, 2.8, 0]) for x, k, h in blades)


def bank(seed: int, line: str, colour: str, grass: float = 0.5, per_span: int = 5) -> str:
    """Ground below `line`, with grass along it."""
    dice, (first, *middle, last) = Dice(seed), points(line)
    land = [Point(*first.xy, True), *middle, *polygon(last.xy, (last.x, 1210), (first.x, 1210))]
    tufts = [_tuft(i) for i in range(3)]
    blades = [
        stamp(dice.pick(tufts), x, y + 2, dice.about(12), grass * dice.between(0.35, 1.2))
        for x, y in (along(line, per_span) if grass else [])
    ]
    return tint(colour, [cut([land], digits=0), *blades])


def fern() -> str:
    stem = along("0,0 8,-70 36,-135 84,-172 124,-172", 5)
    leaflets = [
        move(slit("0,0 15,-3 32,0", 7), x, y, -88 + i * 5 + side * 62, 1.35 - i * 0.055)
        for i, (x, y) in enumerate(stem)
        for side in (1, -1)
        if i > 2
    ]
    return cut([ribbon(stem[::5], [4, 0]), *leaflets], digits=0)


def reed() -> str:
    stem = along("0,0 4,-110 20,-200 48,-256", 8)
    plume = [
        move(slit("0,0 22,-12 50,-2", 3), x, y, 22 - i * 6 - k * 30, 1 - k * 0.3)
        for i, (x, y) in enumerate(stem[15:])
        for k in (0, 1)
    ]
    leaves = [slit("2,-40 -24,-120 -70,-140", 6), slit("2,-20 36,-96 84,-100", 6)]
    return cut([ribbon(stem[::8], [3.4, 1.2]), *leaves, *plume], digits=0)


def clump(
    seed: int, plant: Callable[[], str], x: float, y: float, size: float, colour: str = INK, count: int = 5
) -> str:
    dice, art = Dice(seed), plant()
    stems = [
        (x + dice.about(25) * size, dice.between(-16, 30), dice.between(0.65, 1.1)) for _ in range(count)
    ]
    return tint(
        colour, (stamp(art, u, y, turn, size * k, 1 - i % 2 * 2) for i, (u, turn, k) in enumerate(stems))
    )


def undergrowth(seed: int, y: float, colour: str) -> str:
    """Tone-on-tone ferns, so that the ground is not a dead black band."""
    return "".join(
        clump(seed + i, fern, x, y + i % 2 * 25, 0.72, mix(INK, colour, 0.55 + i % 2 * 0.45), 4)
        for i, x in enumerate(range(40, 720, 155))
    )


def _wood(limbs: Sequence[Limb], dice: Dice) -> str:
    spines = [[(x + dice.about(2), y + dice.about(2)) for x, y in along(line, 3)] for line, _ in limbs]
    return cut((ribbon(s, [w, w * 0.6, 3]) for s, (_, w) in zip(spines, limbs, strict=True)), digits=0)


def ginkgo(
    seed: int,
    limbs: Sequence[Limb],
    wood: str = INK,
    shades: Sequence[str] = GINKGO_GOLD,
    size: float = 1,
    spread: float = 26,
) -> str:
    """Boughs with sprays of fan leaves along their outer parts. The first of `shades` lies behind them."""
    dice = Dice(seed)
    fan = ((0, 0, -70), (4, -8, -8), (8, 0, 58), (2, 6, 130), (-6, 8, 205))
    spray = cut(
        move(move(_GINKGO_LEAF, 0, -3), x, y, turn, 0.8 + i % 2 * 0.2) for i, (x, y, turn) in enumerate(fan)
    )
    twigs = [spot for line, _ in limbs for spots in [along(line, 2)] for spot in spots[len(spots) * 2 // 5 :]]

    def foliage(shade: str) -> str:
        spots = [(x + dice.about(spread), y + dice.about(spread)) for x, y in twigs]
        return tint(
            shade, (stamp(spray, x, y, dice.about(180), size * dice.between(0.75, 1.1)) for x, y in spots)
        )

    return foliage(shades[0]) + tint(wood, [_wood(limbs, dice)]) + "".join(map(foliage, shades[1:]))


def leaves(colour: str, *spots: tuple[float, float, float]) -> str:
    """Single ginkgo leaves, falling or fallen: x, y and size."""
    leaf = cut([_GINKGO_LEAF])
    return tint(colour, (stamp(leaf, x, y, (x * 7 + y * 3) % 360, size) for x, y, size in spots))


def leaf_litter(seed: int, count: int, top: float, bottom: float, shades: Sequence[str] = GINKGO_GOLD) -> str:
    dice = Dice(seed)
    return "".join(
        leaves(
            shade,
            *(
                (dice.between(0, 700), dice.between(top, bottom), dice.between(0.5, 0.95))
                for _ in range(count)
            ),
        )
        for shade in shades
    )


def fir(place: Place, colour: str, snow: str) -> str:
    """A fir 200 tall, laden with snow."""
    tier = "0,-46! 14,-22 44,2! 26,0! 22,8! 10,3! 0,10! -10,3! -22,8! -26,0! -44,2! -14,-22"
    cap = "0,-48! 13,-24 33,-7! 18,-9 9,-15 0,-9 -10,-16 -20,-8 -33,-7! -13,-24"
    tiers = [Place(0, -34 - i * 33, 1.25 - i * 0.17) for i in range(5)]
    art = cut(["-4,0! -3,-40! 3,-40! 4,0!"], colour)
    return put(art + "".join(cut([t(tier)], colour) + cut([t(cap)], snow) for t in tiers), place)


def pine(seed: int, limbs: Sequence[Limb], colour: str = INK, size: float = 1) -> str:
    dice = Dice(seed)
    fan = cut(move("-1.7,0! 0,-34! 1.7,0!", turn=turn) for turn in range(-84, 85, 12))
    twigs = [spot for line, _ in limbs for spots in [along(line, 3)] for spot in spots[len(spots) // 2 :] * 3]
    needles = [
        stamp(
            fan,
            x + dice.about(22) * size,
            y - dice.between(-2, 16) * size,
            dice.about(20),
            size * dice.between(0.7, 1.1),
        )
        for x, y in twigs
    ]
    return tint(colour, [_wood(limbs, dice), *needles])


def lily_pads(colour: str, *spots: tuple[float, float, float], squash: float = 1) -> str:
    """Each spot is x, y and size. They are seen from the bank, and from above with a `squash` near 2."""
    pad = [
        p._replace(y=p.y * squash)
        for p in points("0,0! 54,-9! 30,-19 -14,-21 -52,-11 -58,4 -30,18 20,19 56,5!")
    ]
    under = cut([move(pad, x, y + 4, 0, size) for x, y, size in spots], mix(colour, INK, 0.55))
    return under + cut([move(pad, x, y, 0, size) for x, y, size in spots], colour)
