"""A folder of photos as a deck."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Problem, Report
from ..words import Message
from .files import new_deck
from .kind import Photo
from .kinds import KINDS
from .photos import MAX_PHOTO_BYTES, SUFFIX, BadPhoto, fit_photo, is_mostly_margin

MAX_PHOTOS = 500

_PHOTO_SUFFIX = re.compile(r"\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|bmp|tiff?)")
_WORKERS = min(4, os.cpu_count() or 1)  # each holds a whole photo
_MOST_NAMED = 5


def deck_from_photos(game: str, folder: Path, title: str, tell: Callable[[Message], None]) -> LoadedDeck:
    kind = KINDS[game]
    files = _photo_files(folder, kind.MIN_PHOTOS, tell)
    tell(Message("exchange.album.fitting", count=len(files)))
    photos = _fit_all(files)
    if 2 * sum(is_mostly_margin(photo.data) for photo in photos) > len(photos):
        tell(Message("exchange.album.wide"))
    return new_deck(game, title, kind.from_photos(photos), {photo.path: photo.data for photo in photos})


def natural_order(file: Path) -> tuple[list[str | int], str]:
    """2 before 10, in any letter case, and `a.jpg` before `a (1).jpg`."""
    pieces = re.split(r"(\d+)", unicodedata.normalize("NFKD", file.stem).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], file.name


def _photo_files(folder: Path, least: int, tell: Callable[[Message], None]) -> list[Path]:
    if not folder.is_dir():
        raise Report(str(folder)).fatal(None, "file", Message("exchange.album.no-folder"))
    photos: list[Path] = []
    others: list[Path] = []
    for file in sorted(folder.iterdir(), key=natural_order):
        is_photo = _PHOTO_SUFFIX.fullmatch(file.suffix.lower()) and not file.name.startswith(".")
        (photos if is_photo and file.is_file() else others).append(file)
    if others:
        names, more = [file.name for file in others[:_MOST_NAMED]], len(others) - _MOST_NAMED
        if more > 0:
            tell(Message("exchange.album.skipped-many", names=names, count=more))
        else:
            tell(Message("exchange.album.skipped", names=names))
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
    except BadPhoto as error:
        return Problem.of(str(file), None, "picture", Message("exchange.photo.this", fault=error.reason))
    return Photo(card_path(data, place), data)


def card_path(data: bytes, place: int) -> str:
    """A name that does not give away the order. Hashing the place too keeps two copies of a photo apart."""
    return f"art/{hashlib.sha256(data + str(place).encode()).hexdigest()[:12]}{SUFFIX}"
