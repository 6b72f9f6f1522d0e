"""One flip card as it will be printed, and how much room each of its faces has left."""

from typing import NamedTuple

from ..decks.load import LoadedDeck
from ..rules.actions import Json
from ..rules.flip.deck import FlipDeck
from .flip import card_sides
from .kind import TEMPLATES
from .options import Options
from .typesetter import open_typesetter

_PIXELS_PER_MM = 9
_MOST_SIDES = 4  # a COUNTER with many scales takes many cards
_FULLEST = 20  # past this, the template has given up on a text, and its height means nothing


class Room(NamedTuple):
    points: float | None  # the size that the face is set at. None if it does not fit.
    full: float  # the share of the face that its words take at the least size
    spare: int | None  # about how many more characters fit, or too many if negative. None if beyond telling.


class CardProof(NamedTuple):
    sides: list[bytes]  # as PNG
    faces: dict[str, Room]


def card_proof(loaded: LoadedDeck, number: int, options: Options) -> CardProof:
    """Raises `DeckError` for a picture or a font that cannot be printed."""
    assert isinstance(loaded.deck, FlipDeck)
    sides = card_sides(loaded.deck, number)[:_MOST_SIDES]
    with open_typesetter(loaded, TEMPLATES / "flip.typ", options) as typesetter:
        pngs, measures = typesetter.preview(
            ({"draw": "side", "side": side} for side in sides), _PIXELS_PER_MM
        )
    faces = (face for side in sides for face in side.get("faces", ()) if face)
    return CardProof(pngs, {face["name"]: _room(measures[face["location"]]) for face in faces})


def _room(measure: Json) -> Room:
    full = measure["full"]
    return Room(
        measure.get("points") if full <= 1 else None,
        min(full, _FULLEST),
        round(measure["spare"]) if full < _FULLEST else None,
    )
