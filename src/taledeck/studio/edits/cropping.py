"""Puts pictures that the page has cropped or turned in place of the old ones, whose files stay for undo."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat

from ...decks.sources import tidy
from ...decks.thread import DEFAULT_LOOP
from ...rules.thread.shapes import Shape
from ..yaml_text.document import Document
from ..yaml_text.layout import Path
from .base import BaseEdit, drop, items

Point = tuple[FiniteFloat, FiniteFloat]


class Cropped(BaseModel):
    was: str
    image: str
    corners: tuple[Point, Point, Point]  # where the old top left, top right and bottom left now are
    scale: Annotated[FiniteFloat, Field(gt=0)]  # the old width, in parts of the new


class Crop(BaseEdit):
    """Wherever the deck shows them, so that what was cut away is in nothing that is shared."""

    game = "thread"
    do: Literal["crop"]
    pictures: list[Cropped]
    shape: Shape | None = None  # the deck's new one, if that is what they were cropped for

    def uploads(self) -> Sequence[str]:
        return [picture.image for picture in self.pictures]

    def apply(self, deck: Document) -> None:
        cards = [card for chapter in items(deck, ("chapters",)) for card in items(deck, (*chapter, "cards"))]
        uses: dict[str, list[Path]] = {}
        for path in [("cover",), *((*card, "image") for card in cards)]:
            if shown := deck.get(path):
                uses.setdefault(tidy(shown), []).append(path)
        for picture in self.pictures:
            for path in uses[picture.was]:
                deck.set(path, picture.image)
                for clue in reversed(items(deck, (*path[:-1], "clues"))):
                    if deck.get((*clue, "at")):
                        _move_loop(deck, clue, picture)
        if self.shape:
            deck.set(("shape",), self.shape)


def _move_loop(deck: Document, clue: Path, picture: Cropped) -> None:
    """It stays on what it ringed, or goes with that."""
    across, down = (float(share) for share in [*deck.get((*clue, "at")), 0][:2])
    at = [
        round(origin + across * (right - origin) + down * (bottom - origin), 3) + 0  # which mends a -0.0
        for origin, right, bottom in zip(*picture.corners, strict=True)
    ]
    if all(0 <= share <= 1 for share in at):
        size = float(deck.get((*clue, "size")) or DEFAULT_LOOP) * picture.scale
        deck.set((*clue, "at"), at)
        deck.set((*clue, "size"), round(min(2, max(0.01, size)), 3))
    else:
        for path in [(*clue, "at"), (*clue, "size")] if deck.get((*clue, "words")) else [clue]:
            drop(deck, path)
