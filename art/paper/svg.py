"""Outlines in, SVG text out. Every function returns a fragment; `document` wraps them into a file.

There are no filters and no group `opacity`: they make a table full of cards slow to paint.
"""

import re
from collections.abc import Callable, Iterable
from hashlib import sha256
from math import floor, fsum

from art.paper.geometry import XY, Outline, Place, Shape, cubics, points

# Offset, colour and opacity.
Stop = tuple[float, str] | tuple[float, str, float]

# Gradients, clips and stamps, keyed by their content, so the order of drawing cannot change a file.
_DEFINITIONS: dict[str, tuple[str, str, str]] = {}
_REFERENCE = re.compile(r"@[0-9a-f]{16}")
_COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')


def _in_steps(value: float, digits: int) -> int:
    # The nudge keeps exact halves from rounding either way with the platform's last bit of sin and cos.
    return floor(value * 10.0**digits + 0.500001)


def number(value: float, digits: int = 1) -> str:
    """The shortest spelling of a rounded number."""
    text = f"{_in_steps(value, digits) / 10**digits:.{digits}f}"
    if digits:
        text = text.rstrip("0").rstrip(".")
    return re.sub(r"^(-?)0\.", r"\1.", text)


def mix(a: str, b: str, share: float) -> str:
    """The colour `share` of the way from a to b, both as #rrggbb."""
    channels = (int(a[i : i + 2], 16) * (1 - share) + int(b[i : i + 2], 16) * share for i in (1, 3, 5))
    return "#" + "".join(f"{_in_steps(channel, 0):02x}" for channel in channels)


def _trace(shape: Shape, digits: int, closed: bool) -> str:
    def offset(point: XY, origin: XY) -> str:
        ticks = (_in_steps(p, digits) - _in_steps(o, digits) for p, o in zip(point, origin, strict=True))
        return " ".join(number(t / 10**digits, digits) for t in ticks)

    text = "M" + offset(shape[0].xy, (0, 0))
    for a, b, c, d in cubics(shape, closed):
        straight = (a, c) == (b, d)
        text += f"l{offset(d, a)}" if straight else f"c{offset(b, a)} {offset(c, a)} {offset(d, a)}"
    return text.replace(" -", "-") + "z" * closed


def path(outline: Outline, digits: int = 1) -> str:
    """Path data for a closed outline, always clockwise so that overlapping shapes add up."""
    shape = points(outline)
    area = fsum(a.x * b.y - a.y * b.x for a, b in zip(shape, shape[1:] + shape[:1], strict=True))
    return _trace(shape[::-1] if area < -1e-6 else shape, digits, closed=True)


def _paint(kind: str, colour: str | None, opacity: float) -> str:
    return (f' {kind}="{colour}"' if colour else "") + (
        f' {kind}-opacity="{number(opacity, 2)}"' if opacity < 1 else ""
    )


def solid(shapes: Iterable[Outline], fill: str | None = None, opacity: float = 1, digits: int = 1) -> str:
    """Filled shapes, as one path. With no `fill` they take the colour of an enclosing `tint`."""
    data = "".join(path(shape, digits) for shape in shapes)
    return f'<path d="{data}"{_paint("fill", fill, opacity)}/>' if data else ""


def outlined(shapes: Iterable[Outline], fill: str, edge: str, width: float) -> str:
    """Shapes with one outline round them all, so that they show on pale and on dark."""
    name = define("g", "", solid(shapes))
    return (
        f'<use href="#{name}" stroke="{edge}" stroke-width="{number(2 * width)}" stroke-linejoin="round"/>'
        f'<use href="#{name}" fill="{fill}"/>'
    )


def lines(curves: Iterable[Outline], colour: str, width: float, opacity: float = 1) -> str:
    """Open curves of even width."""
    data = "".join(_trace(points(curve), 1, closed=False) for curve in curves)
    return (
        f'<path d="{data}" fill="none"{_paint("stroke", colour, opacity)} stroke-width="{number(width)}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def disc(x: float, y: float, radius: float, fill: str | None = None, opacity: float = 1) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"{_paint("fill", fill, opacity)}/>'


def define(tag: str, attributes: str, body: str) -> str:
    """Register a definition, and return a name that `document` turns into an ID."""
    name = "@" + sha256(f"{tag}|{attributes}|{body}".encode()).hexdigest()[:16]
    _DEFINITIONS[name] = tag, attributes, body
    return name


def _stops(stops: Iterable[Stop]) -> str:
    return "".join(
        f'<stop offset="{number(stop[0], 2)}" stop-color="{stop[1]}"'
        + (f' stop-opacity="{number(stop[2], 2)}"/>' if len(stop) == 3 else "/>")
        for stop in stops
    )


def gradient(top: float, bottom: float, *stops: Stop) -> str:
    """A fill that changes from y = top to y = bottom."""
    extent = f'gradientUnits="userSpaceOnUse" x2="0" y1="{number(top, 0)}" y2="{number(bottom, 0)}"'
    return f"url(#{define('linearGradient', extent, _stops(stops))})"


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.8) -> str:
    stops = _stops((i / 5, colour, strength * (1 - i / 5) * (1 - i / 5)) for i in range(6))
    return disc(x, y, radius, f"url(#{define('radialGradient', '', stops)})")


def stamp(art: str, x: float, y: float, turn: float = 0, scale: float = 1, flip: int = 1) -> str:
    """Draw `art` once and reuse it, for about 60 bytes a time."""
    how = f"translate({number(x)} {number(y)})"
    if flip != 1:
        how += f"scale({number(-scale, 2)} {number(scale, 2)})"
    elif scale != 1:
        how += f"scale({number(scale, 2)})"
    if turn:
        how += f"rotate({number(turn, 0)})"
    return f'<use href="#{define("g", "", art)}" transform="{how}"/>'


def stamp_at(art: str, place: Place) -> str:
    """`stamp` art that was drawn in its own units."""
    return stamp(art, place.x, place.y, place.turn, place.scale, place.flip)


def tint(colour: str, parts: Iterable[str], opacity: float = 1) -> str:
    return f"<g{_paint('fill', colour, opacity)}>{''.join(parts)}</g>"


def clipped(shapes: Iterable[Outline], art: str) -> str:
    """Only as much of `art` as falls within the shapes."""
    return f'<g clip-path="url(#{define("clipPath", "", solid(shapes))})">{art}</g>'


def document(layers: Iterable[str], width: int, height: int, prefix: str = "d") -> str:
    """A whole SVG file, back layer first. Files inlined in one page need different ID prefixes."""
    ids: dict[str, str] = {}
    definitions: list[str] = []

    def resolve(reference: re.Match[str]) -> str:
        name = reference[0]
        if name not in ids:
            ids[name] = f"{prefix}{len(ids)}"
            tag, attributes, body = _DEFINITIONS[name]
            opening = f'{tag} id="{ids[name]}" {attributes}'.rstrip()
            definitions.append(f"<{opening}>{_REFERENCE.sub(resolve, body)}</{tag}>")
        return ids[name]

    body = _REFERENCE.sub(resolve, "".join(layers))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}"><defs>{"".join(definitions)}</defs>{body}</svg>\n'
    )


def recolour(art: str, change: Callable[[str], str]) -> str:
    """Pass each plain colour through `change`. Gradients and stamps keep their own."""
    return _COLOUR.sub(lambda colour: change(colour[0]), art)
