"""Finds a page's panels: what is left when the paper is taken away, less titles and page numbers."""

import math
from collections.abc import Callable, Iterator
from statistics import median_high
from typing import NamedTuple

from PIL import Image, ImageChops

from .boxes import Box, around, in_reading_order, total_area
from .edges import flat_pixels, slant_of
from .frames import cells_in, frames_in
from .regions import Region, all_but, regions_of

SEARCHED_PIXELS = 640_000

# How many times the page is shrunk, and the least step that is an edge. Soft edges show at half size.
_PASSES = (1, 11), (2, 7)
_FULLER = 1.03  # times the area in frames, for the second pass to be preferred
_MUCH_FULLER = 1.06  # if it has fewer frames, which closing thin gutters alone could explain
_LEAST_SIDE = 16  # pixels
_ENOUGH = 0.62  # of the picture, in frames, for the search to stop
_BETTER = 1.2  # times the area in frames, for a less likely paper to be preferred
_SAME_COLOUR = 30  # levels
_SPECK = 0.006  # of the page's size
_LETTER = 0.08  # of the page's size, at the largest
_NEAR = 0.022  # of the page's size, between the strokes of one drawing
_MOST_STROKES = 1500
_WHITE = (255, 255, 255)


class Cuts(NamedTuple):
    """Once the picture is turned clockwise by `angle` degrees about its centre, the panels are upright.

    Their boxes are measured from that centre, in parts of the picture's longer side.
    """

    angle: float
    panels: list[Box]


class _Layout(NamedTuple):
    angle: float
    frames: list[Box]
    drawings: list[Box]  # with no frame or ground of their own

    @property
    def score(self) -> float:
        return total_area(self.frames) if len(self.frames) > 1 else 0


def find_panels(picture: Image.Image, right_to_left: bool = False) -> Cuts:
    """`picture` is RGB. One with nothing on it has no panels."""
    fine, coarse = (_search(picture, *pass_) for pass_ in _PASSES)
    margin = _FULLER if len(coarse.frames) >= len(fine.frames) else _MUCH_FULLER
    best = coarse if coarse.score > margin * fine.score else fine
    return Cuts(best.angle, in_reading_order(best.frames + best.drawings, right_to_left))


def _search(picture: Image.Image, shrink: int, least_step: int) -> _Layout:
    scale = min(1, math.sqrt(SEARCHED_PIXELS / (picture.width * picture.height))) / shrink
    size = round(picture.width * scale), round(picture.height * scale)
    if min(size) < _LEAST_SIDE:
        return _Layout(0, [], [])
    page = picture.resize(size, Image.Resampling.BOX)
    flat, best = flat_pixels(page, least_step), None
    for paper in _papers(page, regions_of(flat)):
        layout = _layout(all_but(paper, size))
        if best is None or layout.score > _BETTER * best.score:
            best = layout
        if best.score > _ENOUGH * min(size) / max(size):
            break
    assert best
    if len(best.frames + best.drawings) == 1 and (cells := _ruled(ImageChops.invert(flat), best.angle)):
        return _Layout(best.angle, [], cells)
    return best


def _papers(page: Image.Image, flats: list[Region]) -> Iterator[list[Region]]:
    """What the paper may be, the likeliest first."""
    inside = Box(0, 0, *page.size).grown(-1)
    flats = sorted(flats, key=lambda flat: -flat.box.area)

    def is_outer(region: Region) -> bool:
        return inside.shared(region.box) < region.box.area

    yield (outer := list(filter(is_outer, flats)))
    # A page that lies on a desk, or has a line round it.
    inner = [flat for flat in flats if not is_outer(flat)]
    for flat in inner[:2]:
        if flat.box.area > 0.15 * inside.area:
            yield [flat, *filter(is_outer, regions_of(all_but([flat], page.size)))]
    # Panels that run off the picture.
    colours = [_colour(page, flat) for flat in outer]
    for paper in (*colours[:1], _WHITE):
        alike = [
            flat for flat, own in zip(outer, colours, strict=True) if math.dist(own, paper) < _SAME_COLOUR
        ]
        if 0 < len(alike) < len(outer):
            yield alike


def _colour(page: Image.Image, flat: Region) -> tuple[int, ...]:
    row, start, end = max(flat.runs, key=lambda run: run[2] - run[1])
    colour = page.getpixel(((start + end) // 2, row))
    assert isinstance(colour, tuple)
    return colour


def _straightened(mask: Image.Image, angle: float) -> tuple[list[Region], Callable[[Box], Box]]:
    """Its regions, and what measures their boxes as `Cuts` has them."""
    turned, longer = mask.rotate(-angle, expand=True), max(mask.size)
    x, y = turned.width / 2, turned.height / 2

    def measured(box: Box) -> Box:
        # A step is marked a pixel early.
        edges = box.left + 1 - x, box.top + 1 - y, box.right - x, box.bottom - y
        return Box(*(edge / longer for edge in edges))

    return regions_of(turned), measured


def _layout(ink: Image.Image) -> _Layout:
    size, angle = math.sqrt(ink.width * ink.height), slant_of(ink)
    regions, measured = _straightened(ink, angle)
    frames: list[Box] = []
    strokes: list[Box] = []
    for region in regions:
        box = region.box
        if found := frames_in(region, size):
            frames += found
        elif box.area > 0.04 * size**2 and region.fullness() > 0.75:  # an oval, or a slanting gutter's side
            frames.append(box)
        elif box.long > _SPECK * size:
            strokes.append(box)
    frames, drawings = _without_lettering(*_sorted_out(frames, strokes, size), size)
    return _Layout(angle, list(map(measured, frames)), list(map(measured, drawings)))


def _sorted_out(frames: list[Box], strokes: list[Box], size: float) -> tuple[list[Box], list[Box]]:
    """The frames that are panels, and the drawings that the rest make."""

    def is_page_edge(box: Box) -> bool:
        within = [frame for frame in frames if frame.area < box.area and box.holds(frame)]
        return box.area > 0.3 * size**2 and len(within) > 1 and total_area(within) > 0.2 * box.area

    def is_streak(box: Box) -> bool:
        return box.long > 30 * box.short or (box.long > 0.6 * size and box.long > 8 * box.short)

    strokes = [box for box in strokes if not is_page_edge(box) and not is_streak(box)]
    frames = _outermost([box for box in frames if not is_page_edge(box)])
    least = max((box.area for box in frames), default=0) / 16
    details = [
        box for box in frames if box.area < least or any(s.holds(box) and s.area > box.area for s in strokes)
    ]
    frames = [box for box in frames if box not in details]
    free = [box for box in strokes + details if not any(f.holds(box) or box.holds(f) for f in frames)]
    if not (large := frames + [box for box in free if box.short > _LETTER * size]):
        return [], _gathered(free, size)
    body = around(large)
    drawings = _gathered([box for box in free if body.shared(box)], size)
    if total_area(frames) < total_area(drawings) / 4:  # those were balloons and houses
        return [], _gathered(free + frames, size)
    return frames, [box for box in drawings if sum(box.shared(frame) for frame in frames) < box.area / 4]


def _outermost(boxes: list[Box]) -> list[Box]:
    return [box for box in boxes if not any(other.area > box.area and other.holds(box) for other in boxes)]


def _gathered(strokes: list[Box], size: float) -> list[Box]:
    """Strokes that are near each other make one drawing."""
    drawings: list[Box] = []
    for box in sorted(strokes, key=lambda box: -box.area)[:_MOST_STROKES]:
        while near := [other for other in drawings if other.shared(box.grown(_NEAR * size))]:
            drawings = [other for other in drawings if other not in near]
            box = around([box, *near])
        drawings.append(box)
    return drawings


def _without_lettering(frames: list[Box], drawings: list[Box], size: float) -> tuple[list[Box], list[Box]]:
    """A title, a caption or a page number is much thinner than the panels."""
    drawings = [box for box in drawings if box.short > 0.06 * size]
    if not frames + drawings:
        return [], []
    usual = median_high(box.short for box in frames or drawings)

    def is_panel(box: Box, least: float) -> bool:
        is_long = box.long > 4 * box.short
        beside = Box(-math.inf, box.top, math.inf, box.bottom)
        is_in_row = any(frame != box and frame.shared(beside) > frame.area / 3 for frame in frames)
        return box.short > usual * (0.3 if is_in_row and not is_long else 0.6 if is_long else least)

    return [box for box in frames if is_panel(box, 0.35)], [box for box in drawings if is_panel(box, 0.5)]


def _ruled(edges: Image.Image, angle: float) -> list[Box]:
    """For panels with no gutters, as in a word processor's table."""
    regions, measured = _straightened(edges, angle)
    size = math.sqrt(edges.width * edges.height)
    # A thick rule has two edges, which need not touch.
    runs = sorted(run for region in regions if region.box.area > 0.02 * size**2 for run in region.runs)
    cells = cells_in(Region(runs), size) if runs else []
    return list(map(measured, cells)) if len(cells) > 2 else []
