"""Seeded comic pages with known panels, as they are drawn, scanned and photographed."""

import io
import math
import random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

TRAITS = (
    "crooked", "title", "off-white", "dark", "noisy", "uneven", "tall", "borderless", "open",
    "balloon", "number", "photo", "desk", "sketched", "strip",
)  # fmt: skip
TOLERANCE = 0.015  # of the picture's longer side


class Page(NamedTuple):
    data: bytes
    panels: list  # the four corners of each, from the picture's centre, in parts of its longer side
    traits: set


def comic_page(seed, traits=None):
    rng = random.Random(seed)
    if traits is None:
        traits = {trait for trait in TRAITS if rng.random() < (0.15 if trait in ("dark", "strip") else 0.3)}
    traits = set(traits)
    width = rng.randint(800, 1500)
    height = round(
        width * (rng.uniform(0.3, 0.4) if "strip" in traits else rng.choice([1.41, 1.29, 1.5, 0.75]))
    )
    paper = (255, 255, 255)
    if "off-white" in traits:
        paper = (rng.randint(228, 248), rng.randint(218, 238), rng.randint(185, 220))
    if "dark" in traits:
        paper = tuple(rng.randint(5, 45) for _ in "rgb")
    ink = (235, 235, 235) if "dark" in traits else (rng.randint(0, 50),) * 3
    page = Image.new("RGB", (width, height), paper)
    unit = math.sqrt(width * height) / 100
    boxes = _lay_out(rng, page, unit, ink, traits)
    bare = rng.randrange(len(boxes)) if "open" in traits else None
    for index, box in enumerate(boxes):
        _draw_panel(rng, page, box, unit, (paper, ink), traits, index == bare)
    if "balloon" in traits:
        framed = [box for index, box in enumerate(boxes) if index != bare]
        _cross_gutters(rng, page, framed, unit)
    corners = [[(x, y) for x in box[::2] for y in box[1::2]] for box in boxes]
    return Page(*_captured(rng, page, corners, paper, traits), traits)


def is_cut_right(page, angle, boxes):
    """Every panel and nothing else, in order, with each side within the tolerance."""
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    if len(boxes) != len(page.panels):
        return False
    for corners, box in zip(page.panels, boxes, strict=True):
        xs, ys = [x * cos - y * sin for x, y in corners], [x * sin + y * cos for x, y in corners]
        if any(
            abs(a - b) > TOLERANCE for a, b in zip((min(xs), min(ys), max(xs), max(ys)), box, strict=True)
        ):
            return False
    return True


def grid_page(columns, rows, size=(100, 100), *, first=1, margin=20, frame=2):
    """A plain page. Each panel's redness tells its number."""
    across, down = size[0] + 8, size[1] + 8
    page = Image.new("RGB", (columns * across - 8 + 2 * margin, rows * down - 8 + 2 * margin), "white")
    for place in range(columns * rows):
        x, y = margin + place % columns * across, margin + place // columns * down
        box = x, y, x + size[0] - 1, y + size[1] - 1
        ImageDraw.Draw(page).rectangle(box, (8 * (first + place), 140, 190), "black", frame)
    return page


def panel_number(file):
    with Image.open(file) as image:
        return round(image.getpixel((image.width // 4, image.height // 4))[0] / 8)


def as_pdf(pages):
    pages[0].save(file := io.BytesIO(), "PDF", save_all=True, append_images=pages[1:], quality=95)
    return file.getvalue()


def _shares(rng, start, end, count, gutter, uneven):
    weights = [rng.uniform(0.65, 1.35) if uneven else 1 for _ in range(count)]
    for weight in weights:
        yield start, (after := start + (end - start - gutter * (count - 1)) * weight / sum(weights))
        start, weights, count = after + gutter, weights[1:], count - 1


def _lay_out(rng, page, unit, ink, traits):
    draw, uneven = ImageDraw.Draw(page), "uneven" in traits
    margin, gutter = rng.uniform(5, 8) * unit, rng.uniform(1, 3.5) * unit
    left, top, right, bottom = margin, margin, page.width - margin, page.height - margin
    if "title" in traits:
        size = rng.uniform(3, 7) * unit
        title = rng.choice(["The Lost Mitten", "MONDAY", "Pip and the very big wave", "Oh no!"])
        x, anchor = rng.choice([(left, "lt"), (page.width / 2, "mt")])
        draw.text((x, top), title, ink, ImageFont.load_default(size), anchor, stroke_width=rng.randint(0, 2))
        top += size + rng.uniform(1, 4) * unit
    if "number" in traits:
        at = rng.choice([page.width / 2, right]), bottom + margin / 2
        draw.text(at, str(rng.randint(1, 99)), ink, ImageFont.load_default(2.4 * unit), "mm")
    is_strip, is_wide = "strip" in traits, page.width > page.height
    rows = list(
        _shares(rng, top, bottom, 1 if is_strip else rng.randint(2, 3 if is_wide else 4), gutter, uneven)
    )
    boxes, count = [], rng.randint(2, 3)
    if "tall" in traits and not is_strip:
        first, second, *rows = rows
        one, other = _shares(rng, left, right, 2, gutter, True)
        if rng.random() < 0.5:
            boxes = [(one, (first[0], second[1])), (other, first), (other, second)]
        else:
            boxes = [(one, first), (one, second), (other, (first[0], second[1]))]
    for row in rows:
        across = rng.randint(4, 5) if is_strip else rng.randint(1, 3) if uneven and boxes else count
        boxes += [(column, row) for column in _shares(rng, left, right, across, gutter, uneven)]
    return [tuple(map(round, (x[0], y[0], x[1], y[1]))) for x, y in boxes]


def _draw_panel(rng, page, box, unit, colours, traits, is_open):
    """An open panel is a drawing on the bare paper, which reaches each side of its box."""
    paper, ink = colours
    width, height = box[2] - box[0], box[3] - box[1]
    is_line_art = is_open or ("borderless" not in traits and rng.random() < 0.4)

    def colour():
        while math.dist(chosen := tuple(rng.randint(30, 250) for _ in "rgb"), paper) < 60:
            pass
        return chosen

    panel = Image.new("RGB", (width, height), paper if is_line_art else colour())
    draw, pen = ImageDraw.Draw(panel), max(1, round(rng.uniform(0.15, 0.5) * unit))
    ground = rng.uniform(0.6, 0.85) * height
    if is_open:
        draw.line([(0, height - pen), (width / 2, ground), (width, height - pen)], ink, pen)
        draw.line([(width / 2, ground), (width / 2, height / 5)], ink, pen)
        draw.ellipse((width * 0.3, 0, width * 0.7, height / 4), colour(), ink, pen)
    elif rng.random() < 0.7:
        draw.rectangle((-9, ground, width + 9, height + 9), paper if is_line_art else colour(), ink, pen)
    for _ in range(rng.randint(2, 7)):
        w, h = rng.uniform(0.1, 0.4) * width, rng.uniform(0.1, 0.5) * height
        x, y = rng.uniform(0, width - w), rng.uniform(0, height - h)
        rng.choice([draw.ellipse, draw.rectangle])(
            (x, y, x + w, y + h), rng.choice([colour(), "white"]), ink, pen
        )
    if rng.random() < 0.5:
        _balloon(draw, width * rng.uniform(0.35, 0.65), height * 0.25, width * 0.25, height * 0.12)
    page.paste(panel, box[:2])
    if is_open or "borderless" in traits:
        return
    if "sketched" not in traits:
        ImageDraw.Draw(page).rectangle((*box[:2], box[2] - 1, box[3] - 1), None, ink, pen)
        return
    ring = [
        box[:2],
        (box[2], box[1]),
        box[2:],
        (box[0], box[3]),
        (box[0], box[1] + rng.choice([0, 2 * unit])),
    ]
    wobbly = [(x + rng.uniform(-0.2, 0.2) * unit, y + rng.uniform(-0.2, 0.2) * unit) for x, y in ring]
    ImageDraw.Draw(page).line(wobbly, ink, pen)


def _balloon(draw, x, y, across, down):
    draw.ellipse((x - across, y - down, x + across, y + down), "white", "black", 2)
    draw.text((x, y), "Look!", "black", ImageFont.load_default(max(6, min(down, across / 2))), "mm")


def _cross_gutters(rng, page, boxes, unit):
    places = []
    for a in boxes:
        for b in boxes:
            left, top, right, bottom = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
            if 0 < b[0] - a[2] < 4 * unit and bottom - top > 14 * unit:
                places.append(((left + right) / 2, top + (bottom - top) * rng.uniform(0.3, 0.7)))
            if 0 < b[1] - a[3] < 4 * unit and right - left > 24 * unit:
                places.append((left + (right - left) * rng.uniform(0.35, 0.65), (top + bottom) / 2))
    for x, y in rng.sample(places, min(len(places), rng.randint(1, 2))):
        _balloon(ImageDraw.Draw(page), x, y, rng.uniform(4, 7) * unit, rng.uniform(2.5, 4) * unit)


def _captured(rng, page, panels, paper, traits):
    is_photo = bool(traits & {"photo", "desk"})
    angle = rng.uniform(-4, 4) if is_photo or "crooked" in traits else 0
    centre, around = (page.width / 2, page.height / 2), paper
    if "desk" in traits:
        around = rng.choice([(120, 84, 50), (70, 72, 80), (176, 150, 110)])
        border = round(rng.uniform(0.01, 0.1) * page.width)
        desk = Image.new("RGB", (page.width + 2 * border, page.height + 2 * border), around)
        for y in range(0, desk.height, 23):
            grain = tuple(level - rng.randint(0, 30) for level in around)
            ImageDraw.Draw(desk).line([(0, y), (desk.width, y + 40)], grain, rng.randint(1, 4))
        desk.paste(page, (border, border))
        page = desk
    page = page.rotate(-angle, Image.Resampling.BILINEAR, "strip" in traits, fillcolor=around)
    sin, cos, longer = math.sin(math.radians(angle)), math.cos(math.radians(angle)), max(page.size)
    panels = [[((x - centre[0]) / longer, (y - centre[1]) / longer) for x, y in panel] for panel in panels]
    panels = [[(x * cos - y * sin, x * sin + y * cos) for x, y in panel] for panel in panels]
    exif = Image.Exif()
    if is_photo:
        light = Image.frombytes("L", (3, 3), bytes(rng.randint(150, 255) for _ in range(9)))
        page = ImageChops.multiply(page, light.resize(page.size, Image.Resampling.BICUBIC).convert("RGB"))
        page = page.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.1))).transpose(
            Image.Transpose.ROTATE_90
        )
        exif[0x0112], exif[0x010F] = 6, "Secret Phone Co"
    saved = io.BytesIO()
    if is_photo or "noisy" in traits:
        grain = Image.frombytes("L", page.size, rng.randbytes(page.width * page.height)).point(
            lambda n: n // 16
        )
        page = ImageChops.subtract(page, grain.convert("RGB"))
        page.save(saved, "JPEG", quality=rng.randint(35, 60) if "noisy" in traits else 85, exif=exif)
    else:
        page.save(saved, "PNG", compress_level=1)
    return saved.getvalue(), panels
