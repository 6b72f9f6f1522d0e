"""What is written on a deck's box, as its author wrote it. The same for every kind."""

from typing_extensions import TypedDict

from ..decks.problems import DeckError
from ..decks.sources import tidy
from .edits.common import images_in
from .keys import deck_keys


class AboutPreview(TypedDict):
    format: int
    title: str
    blurb: str
    cover: str
    authors: list[str]
    language: str
    license: str
    minutes: int | None
    age: int | None
    images: list[str]  # the story's pictures, any of which can be its cover


def read_about(text: str) -> AboutPreview | None:
    try:
        root = deck_keys(text).root
    except DeckError:
        return None
    return {
        "format": root.format,
        "title": root.get("title") or "",
        "blurb": root.get("blurb") or "",
        "cover": tidy(root["cover"]) if root.get("cover") else "",
        "authors": [name for name in root.get("authors") or () if name],
        "language": root.get("language") or "",
        "license": root.get("license") or "",
        "minutes": root.get("minutes"),
        "age": root.get("age"),
        "images": [*dict.fromkeys(images_in(root))],
    }
