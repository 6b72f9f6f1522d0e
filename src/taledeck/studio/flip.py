"""A flip deck as the studio shows it: every face, in the form that a player's page draws."""

from typing import Literal

from typing_extensions import TypedDict

from ..analysis.story_map import card_places
from ..rules.flip.deck import Card, FlipDeck
from ..rules.flip.notation import Glossary
from ..rules.flip.play import opening
from ..rules.flip.shapes import CounterCard, Heading, Option, Sign
from ..rules.flip.view import player_view
from .kind import DeckPart

EDITABLE = False


class FacePreview(TypedDict):
    text: str
    on_read: list[Sign]
    options: list[Option]
    line: int


class CardPreview(Heading):
    image: str | None
    line: int
    faces: dict[str, FacePreview]
    counter: CounterCard | None
    starts: dict[str, int]  # of a COUNTER's scales


class EndingPreview(TypedDict):
    name: str
    title: str
    text: str
    hint: str
    line: int


class FlipPreview(TypedDict):
    game: Literal["flip"]
    title: str
    language: str
    cards: list[CardPreview]
    endings: list[EndingPreview]


class MapPosition(TypedDict):
    card: int
    x: float
    y: float


def preview(text: str, deck: FlipDeck | None) -> FlipPreview | None:
    if deck is None:
        return None
    return {
        "game": "flip",
        "title": deck.about.title,
        "language": deck.about.language,
        "cards": [_card(deck, deck.cards[number]) for number in sorted(deck.cards)],
        "endings": [
            {"name": name, "title": end.title, "text": end.text, "hint": end.hint, "line": end.line}
            for name, end in deck.endings.items()
        ],
    }


def part_at(preview: FlipPreview, line: int) -> DeckPart:
    starts: dict[int, int | None] = {ending["line"]: None for ending in preview["endings"]}
    starts |= {card["line"]: card["number"] for card in preview["cards"]}
    return {"chapter": None, "card": starts.get(max((at for at in starts if at <= line), default=0))}


def map_positions(deck: FlipDeck) -> list[MapPosition]:
    """Where each card lies on the story map. The page shows the map as a picture, with buttons over it."""
    return [{"card": card, "x": x, "y": y} for card, (x, y) in card_places(deck).items()]


def _card(deck: FlipDeck, card: Card) -> CardPreview:
    state = opening(deck, 0)
    faces: dict[str, FacePreview] = {}
    for up, face in card.faces.items():
        view = player_view(deck, state._replace(pile=((card.number, up),)))
        options: list[Option] = []
        for option, shown in zip(face.options, view["options"], strict=True):
            # There is no game, so each is open, and says what it needs.
            needs = option.condition.words(Glossary(deck, None)).as_json() if option.condition else None
            options.append({**shown, "enabled": True, "why": None, "reason": needs})
        faces[up] = {"text": face.text, "on_read": view["on_read"], "options": options, "line": face.line}
    return {
        "number": card.number,
        "title": card.title,
        "icon": card.icon,
        "pictured": bool(card.image),
        "image": card.image,
        "line": card.line,
        "faces": faces,
        "counter": player_view(deck, state._replace(counter=card.number))["counter"] if card.scales else None,
        "starts": {key: scale.start for key, scale in card.scales.items()},
    }
