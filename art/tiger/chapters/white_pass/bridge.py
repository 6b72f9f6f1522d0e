"""The rope bridge."""

from collections.abc import Sequence
from itertools import pairwise

from art.paper.geometry import XY, Place, along, between, polygon, tapered
from art.paper.svg import lines, outlined, solid
from art.tiger.palette import INK
from art.tiger.winter import snow_cap

TIMBER = "#c98a58"
ROPE = "#2a1630"


def span(left: str, right: str, rails: tuple[float, float], per_span: int = 5) -> str:
    """Planks between two ropes. `rails` is the handrails' height at the start and at the end."""
    edges = along(left, per_span), along(right, per_span)
    planks = [
        polygon(a, between(a, b, 0.72), between(c, d, 0.72), c)
        for (a, b), (c, d) in zip(pairwise(edges[0]), pairwise(edges[1]), strict=True)
    ]
    art = lines([left, right], ROPE, 4) + outlined(planks, TIMBER, ROPE, 1.6)
    for edge in edges if max(rails) else ():
        last = len(edge) - 1
        rail = [(x, y - rails[0] - (rails[1] - rails[0]) * i / last) for i, (x, y) in enumerate(edge)]
        art += lines([rail], ROPE, 4.6) + lines(list(zip(edge, rail, strict=True))[::2], ROPE, 2.2)
    return art


def post(foot: Place) -> str:
    """A lashed post, 130 tall; a rail meets it at 100."""
    lashing = [tapered([(-13, y), (0, y + 3), (13, y + 1)], 3.6) for y in (-108, -101, -94)]
    return (
        solid([foot("-13,6! -10,-60 -11,-126! 11,-128! 10,-60 14,6!")], ROPE)
        + solid(foot.all(*lashing), TIMBER)
        + snow_cap(1, foot("-16,-126 0,-135 16,-127"), 14 * foot.scale)
    )


def loose_planks(*places: Place) -> str:
    boards = [place("-46,-10! 44,-10! 38,-3! 47,1! 42,10! -46,10!") for place in places]
    grain = [place(tapered("-38,-2 -4,1 28,-2", 2)) for place in places]
    return outlined(boards, TIMBER, INK, 2) + solid(grain, ROPE, 0.6)


def frayed(*ropes: Sequence[XY] | str) -> str:
    """Ropes whose last ends have parted."""
    ends = [along(rope)[-3::2] for rope in ropes]
    strands = [
        [(x, y), (x + (x - u) * 0.5 + k * 8, y + (y - v) * 0.5 + abs(k) * 4 - k * 8)]
        for (u, v), (x, y) in ends
        for k in (-1, 0, 1)
    ]
    return lines(ropes, ROPE, 4.6) + lines(strands, ROPE, 2)
