"""A folder of photos as a deck."""

import hashlib
import math
import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ..decks.json_schema import SCHEMA_COMMENT
from ..decks.load import LoadedDeck, read_deck
from ..decks.problems import DeckError, Problem, Report, quoted
from ..decks.schema import FORMAT
from ..decks.sources import DECK_FILE, HeldPictures, Source
from ..rules.thread.deck import MAX_PICTURES, MIN_PICTURES
from ..words import Message
from .photos import MAX_PHOTO_BYTES, SUFFIX, BadPhoto, fit_photo, is_mostly_margin
from .yaml_writer import as_yaml

MAX_PHOTOS = 500

_SUFFIXES = {
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".heic",
    ".heif",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
}
_WORKERS = min(4, os.cpu_count() or 1)  # each holds a whole photo
_MOST_NAMED = 5

_THREAD = """
# The photos stand in their true order. Move an entry to change it.
# Under `describe`, say what can be seen, for players who cannot see it.
# Under `story`, add a line to be told at the reveal.
chapters:
"""
_CHAPTER = """\
  - start: {start}  # the place of the photo that lies face up at the start
    cards:
"""
_PICTURE = """\
      - image: {path}  # from {name}
        describe:
        story:
"""
_FLIP = """
endings:
  done: {title: The End}

# A card for each photo, each leading to the next. Write their texts, and add options that lead elsewhere.
cards:
"""
_CARD = """\
  - number: {number}
    image: {path}  # from {name}
    front:
      text: What happens here?
      options:
        - text: Go on.
          do: {do}
"""


class Photo(NamedTuple):
    name: str  # quoted, and so safe in a comment
    path: str
    data: bytes


def deck_from_photos(game: str, folder: Path, title: str, tell: Callable[[str], None]) -> LoadedDeck:
    files = _photo_files(folder, MIN_PICTURES if game == "thread" else 1, tell)
    tell(f"Fitting {len(files)} photos on cards…")
    photos = _fit_all(files)
    if 2 * sum(is_mostly_margin(photo.data) for photo in photos) > len(photos):
        tell("Most of these photos are wide, so they fill under half a card. Upright ones show larger.")
    head = SCHEMA_COMMENT + as_yaml({"format": FORMAT, "game": game, "title": title})
    text = head + (_thread(photos) if game == "thread" else _flip(photos))
    return read_deck(Source(title, DECK_FILE, text, HeldPictures({p.path: p.data for p in photos})))


def natural_order(file: Path) -> tuple[list[str | int], str]:
    """2 before 10, in any letter case, and `a.jpg` before `a (1).jpg`."""
    pieces = re.split(r"(\d+)", unicodedata.normalize("NFKD", file.stem).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], file.name


def _photo_files(folder: Path, least: int, tell: Callable[[str], None]) -> list[Path]:
    if not folder.is_dir():
        raise Report(str(folder)).fatal(None, "file", Message("exchange.album.no-folder"))
    photos: list[Path] = []
    strays: list[Path] = []
    for file in sorted(folder.iterdir(), key=natural_order):
        is_photo = file.suffix.lower() in _SUFFIXES and not file.name.startswith(".") and file.is_file()
        (photos if is_photo else strays).append(file)
    if strays:
        more = f" and {len(strays) - _MOST_NAMED} more" if len(strays) > _MOST_NAMED else ""
        tell(f"Passed over what is not a photo: {', '.join(f.name for f in strays[:_MOST_NAMED])}{more}.")
    if not least <= len(photos) <= MAX_PHOTOS:
        message = Message("exchange.album.count", least=least, most=MAX_PHOTOS, found=len(photos))
        raise Report(str(folder)).fatal(None, "picture", message)
    return photos


def _fit_all(files: Sequence[Path]) -> list[Photo]:
    with ThreadPoolExecutor(_WORKERS) as pool:
        fitted = list(pool.map(_fit, files, range(len(files))))
    if problems := [result for result in fitted if isinstance(result, Problem)]:
        raise DeckError(problems)  # a story with a silent gap would be worse than none
    return [result for result in fitted if isinstance(result, Photo)]


def _fit(file: Path, place: int) -> Photo | Problem:
    try:
        with file.open("rb") as stream:
            data = fit_photo(stream.read(MAX_PHOTO_BYTES + 1))
    except BadPhoto as reason:
        return Problem(str(file), None, "picture", f"this {reason}")
    # A name that cannot tell the order. The place keeps two copies of a photo apart.
    digest = hashlib.sha256(data + str(place).encode()).hexdigest()
    return Photo(quoted(file.name), f"art/{digest[:12]}{SUFFIX}", data)


def _thread(photos: Sequence[Photo]) -> str:
    count = math.ceil(len(photos) / MAX_PICTURES)
    size, larger = divmod(len(photos), count)
    text, rest = _THREAD, iter(photos)
    for index in range(count):
        chapter = [next(rest) for _ in range(size + (index < larger))]
        start = len(chapter) // 2
        if index == 0:  # the one photo that gives nothing away
            text = f"cover: {chapter[start].path}\n{text}"
        text += _CHAPTER.format(start=start + 1)
        text += "".join(_PICTURE.format(path=photo.path, name=photo.name) for photo in chapter)
    return text


def _flip(photos: Sequence[Photo]) -> str:
    effects = [*(f"take {number + 1}, discard" for number in range(1, len(photos))), "end done"]
    return _FLIP + "\n".join(
        _CARD.format(number=number, path=photo.path, name=photo.name, do=do)
        for number, (photo, do) in enumerate(zip(photos, effects, strict=True), 1)
    )
