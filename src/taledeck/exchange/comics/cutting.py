"""A comic as a thread deck, with a card for each panel."""

import hashlib
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median_high

from PIL import Image

from ...decks.load import LoadedDeck
from ...decks.problems import Report
from ...rules.thread.shapes import Shape
from ...words import Message
from ..album import MAX_PHOTOS
from ..files import new_deck
from ..kind import Photo
from ..photos import LONGEST_SIDE, MAX_PHOTO_BYTES, SIDES, SUFFIX, BadPhoto, as_jpeg, read_photo
from ..thread import MIN_PHOTOS, from_photos
from .boxes import Box
from .finder import find_panels
from .pdf import is_pdf, pdf_pages

_PAGE_SIDE = 6000  # pixels
_WHITE = (255, 255, 255)


def deck_from_comic(
    file: Path, title: str, tell: Callable[[Message], None], right_to_left: bool = False
) -> LoadedDeck:
    report = Report(str(file))
    with file.open("rb") as stream:
        data = stream.read(MAX_PHOTO_BYTES + 1)
    pictures: dict[str, bytes] = {}
    boxes: list[Box] = []
    counts = []
    try:
        for saved in pdf_pages(data) if is_pdf(data) else [data]:
            page = read_photo(saved, (_PAGE_SIDE, _PAGE_SIDE), _WHITE)
            angle, panels = find_panels(page, right_to_left)
            counts.append(len(panels))
            if len(boxes := boxes + panels) > MAX_PHOTOS:
                raise report.fatal(None, "limit", Message("exchange.comic.too-many", most=MAX_PHOTOS))
            for box in panels:
                picture = as_jpeg(cut_out(page, angle, box))
                pictures[_path(picture, pictures)] = picture
    except BadPhoto as error:
        raise report.fatal(None, "picture", Message("exchange.photo.this", fault=error.reason)) from None
    if len(boxes) < MIN_PHOTOS:
        raise report.fatal(
            None, "picture", Message("exchange.comic.too-few", least=MIN_PHOTOS, count=len(boxes))
        )
    tell(Message("exchange.comic.found", count=len(boxes)))
    if len(counts) > 1:
        tell(Message("exchange.comic.by-page", counts=counts))
    cards = from_photos([Photo(path, picture) for path, picture in pictures.items()])
    return new_deck("thread", title, f"shape: {shape_for(boxes)}\n{cards}", pictures)


def shape_for(panels: Iterable[Box]) -> Shape:
    """The one that is nearest to the usual panel's."""
    usual = median_high(box.width / box.height for box in panels)
    return min(SIDES, key=lambda shape: abs(math.log(usual * SIDES[shape][1] / SIDES[shape][0])))


def cut_out(page: Image.Image, angle: float, box: Box) -> Image.Image:
    """Straightened, and shrunk for a card."""
    left, top, right, bottom = (round(edge * max(page.size)) for edge in box)
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    x, y = left * cos + top * sin + page.width // 2, top * cos - left * sin + page.height // 2
    size, turn = (max(1, right - left), max(1, bottom - top)), (cos, sin, x, -sin, cos, y)
    sampling = Image.Resampling.BICUBIC if angle else Image.Resampling.NEAREST
    panel = page.transform(size, Image.Transform.AFFINE, turn, sampling, fillcolor=_WHITE)
    panel.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return panel


def _path(picture: bytes, taken: dict[str, bytes]) -> str:
    """By its pixels alone, so that it tells nothing of its place."""
    digest = hashlib.sha256(picture)
    while (path := f"art/{digest.hexdigest()[:12]}{SUFFIX}") in taken:
        digest.update(b"again")
    return path
