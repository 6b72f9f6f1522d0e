"""Trees, reeds and grass. Each leaf or frond is drawn once and stamped many times."""

from collections.abc import Callable, Sequence

from art.paper.geometry import Place, Point, along, move, points, polygon, ribbon, tapered
from art.paper.rng import Rng
from art.paper.svg import mix, solid, stamp, stamp_at, tint
from art.tiger.palette import INK

# A limb's spine, and its width at the root.
Limb = tuple[str, float]

GINKGO_GOLD = ("#d98a24", "#f2b233", "#ffd75e")
_GINKGO_LEAF = (
    "-.7,0! -1,-9 -7,-15 -15,-19! -10,-27 -1.6,-30! 0,-23! 1.6,-30! 10,-27 15,-19! 7,-15 1,-9 .7,0!"
)


def _tuft(seed: int) -> str:
    rng = Rng(seed)
    blades = [(rng.about(14), rng.between(-34, 44), rng.between(25, 70)) for _ in range(9)]
    return solid(ribbon([(x, 6), (x + k * 0.3, -h * 0.58), (x + k, -h)], [3.6, 2.8, 0]) for x, k, h in blades)


def bank(seed: int, line: str, colour: str, grass: float = 0.5, per_span: int = 5) -> str:
    """Ground below `line`, with grass along it."""
    rng, (first, *middle, last) = Rng(seed), points(line)
    land = [Point(*first.xy, True), *middle, *polygon(last.xy, (last.x, 1210), (first.x, 1210))]
    tufts = [_tuft(i) for i in range(3)]
    blades = [
        stamp(rng.pick(tufts), x, y + 2, rng.about(12), grass * rng.between(0.35, 1.2))
        for x, y in (along(line, per_span) if grass else [])
    ]
    return tint(colour, [solid([land], digits=0), *blades])


def fern() -> str:
    stem = along("0,0 8,-70 36,-135 84,-172 124,-172", 5)
    leaflets = [
        move(tapered("0,0 15,-3 32,0", 7), x, y, -88 + i * 5 + side * 62, 1.35 - i * 0.055)
        for i, (x, y) in enumerate(stem)
        for side in (1, -1)
        if i > 2
    ]
    return solid([ribbon(stem[::5], [4, 0]), *leaflets], digits=0)


def reed() -> str:
    stem = along("0,0 4,-110 20,-200 48,-256", 8)
    plume = [
        move(tapered("0,0 22,-12 50,-2", 3), x, y, 22 - i * 6 - k * 30, 1 - k * 0.3)
        for i, (x, y) in enumerate(stem[15:])
        for k in (0, 1)
    ]
    leaves = [tapered("2,-40 -24,-120 -70,-140", 6), tapered("2,-20 36,-96 84,-100", 6)]
    return solid([ribbon(stem[::8], [3.4, 1.2]), *leaves, *plume], digits=0)


def clump(
    seed: int, plant: Callable[[], str], x: float, y: float, size: float, colour: str = INK, count: int = 5
) -> str:
    rng, art = Rng(seed), plant()
    stems = [(x + rng.about(25) * size, rng.between(-16, 30), rng.between(0.65, 1.1)) for _ in range(count)]
    return tint(
        colour, (stamp(art, u, y, turn, size * k, 1 - i % 2 * 2) for i, (u, turn, k) in enumerate(stems))
    )


def undergrowth(seed: int, y: float, colour: str) -> str:
    """Tone-on-tone ferns, so that the ground is not a dead black band."""
    return "".join(
        clump(seed + i, fern, x, y + i % 2 * 25, 0.72, mix(INK, colour, 0.55 + i % 2 * 0.45), 4)
        for i, x in enumerate(range(40, 720, 155))
    )


def _wood(limbs: Sequence[Limb], rng: Rng) -> str:
    spines = [[(x + rng.about(2), y + rng.about(2)) for x, y in along(line, 3)] for line, _ in limbs]
    return solid((ribbon(s, [w, w * 0.6, 3]) for s, (_, w) in zip(spines, limbs, strict=True)), digits=0)


def ginkgo(
    seed: int,
    limbs: Sequence[Limb],
    wood: str = INK,
    shades: Sequence[str] = GINKGO_GOLD,
    size: float = 1,
    spread: float = 26,
) -> str:
    """Boughs with sprays of fan leaves along their outer parts. The first of `shades` lies behind them."""
    rng = Rng(seed)
    fan = ((0, 0, -70), (4, -8, -8), (8, 0, 58), (2, 6, 130), (-6, 8, 205))
    spray = solid(
        move(move(_GINKGO_LEAF, 0, -3), x, y, turn, 0.8 + i % 2 * 0.2) for i, (x, y, turn) in enumerate(fan)
    )
    twigs = [spot for line, _ in limbs for spots in [along(line, 2)] for spot in spots[len(spots) * 2 // 5 :]]

    def foliage(shade: str) -> str:
        spots = [(x + rng.about(spread), y + rng.about(spread)) for x, y in twigs]
        return tint(
            shade, (stamp(spray, x, y, rng.about(180), size * rng.between(0.75, 1.1)) for x, y in spots)
        )

    return foliage(shades[0]) + tint(wood, [_wood(limbs, rng)]) + "".join(map(foliage, shades[1:]))


def leaves(colour: str, *spots: tuple[float, float, float]) -> str:
    """Single ginkgo leaves, falling or fallen: x, y and size."""
    leaf = solid([_GINKGO_LEAF])
    return tint(colour, (stamp(leaf, x, y, (x * 7 + y * 3) % 360, size) for x, y, size in spots))


def leaf_litter(seed: int, count: int, top: float, bottom: float, shades: Sequence[str] = GINKGO_GOLD) -> str:
    rng = Rng(seed)
    return "".join(
        leaves(
            shade,
            *((rng.between(0, 700), rng.between(top, bottom), rng.between(0.5, 0.95)) for _ in range(count)),
        )
        for shade in shades
    )


def fir(place: Place, colour: str, snow: str) -> str:
    """A fir 200 tall, laden with snow."""
    tier = "0,-46! 14,-22 44,2! 26,0! 22,8! 10,3! 0,10! -10,3! -22,8! -26,0! -44,2! -14,-22"
    cap = "0,-48! 13,-24 33,-7! 18,-9 9,-15 0,-9 -10,-16 -20,-8 -33,-7! -13,-24"
    tiers = [Place(0, -34 - i * 33, 1.25 - i * 0.17) for i in range(5)]
    art = solid(["-4,0! -3,-40! 3,-40! 4,0!"], colour)
    return stamp_at(art + "".join(solid([t(tier)], colour) + solid([t(cap)], snow) for t in tiers), place)


def pine(seed: int, limbs: Sequence[Limb], colour: str = INK, size: float = 1) -> str:
    rng = Rng(seed)
    fan = solid(move("-1.7,0! 0,-34! 1.7,0!", turn=turn) for turn in range(-84, 85, 12))
    twigs = [spot for line, _ in limbs for spots in [along(line, 3)] for spot in spots[len(spots) // 2 :] * 3]
    needles = [
        stamp(
            fan,
            x + rng.about(22) * size,
            y - rng.between(-2, 16) * size,
            rng.about(20),
            size * rng.between(0.7, 1.1),
        )
        for x, y in twigs
    ]
    return tint(colour, [_wood(limbs, rng), *needles])


def lily_pads(colour: str, *spots: tuple[float, float, float], squash: float = 1) -> str:
    """Each spot is x, y and size. They are seen from the bank, and from above with a `squash` near 2."""
    pad = [
        p._replace(y=p.y * squash)
        for p in points("0,0! 54,-9! 30,-19 -14,-21 -52,-11 -58,4 -30,18 20,19 56,5!")
    ]
    under = solid([move(pad, x, y + 4, 0, size) for x, y, size in spots], mix(colour, INK, 0.55))
    return under + solid([move(pad, x, y, 0, size) for x, y, size in spots], colour)
