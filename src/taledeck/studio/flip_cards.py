"""A flip deck as the studio shows it: every face, in the form that a player's page draws."""

from ..analysis.story_map import card_places
from ..rules.actions import Json
from ..rules.flip.deck import Card, FlipDeck
from ..rules.flip.play import opening
from ..rules.flip.view import player_view


def flip_cards(deck: FlipDeck) -> Json:
    return {
        "game": deck.game,
        "title": deck.about.title,
        "language": deck.about.language,
        "cards": [_card(deck, deck.cards[number]) for number in sorted(deck.cards)],
        "endings": [
            {
                "title": ending.title,
                "text": ending.text,
                "hint": ending.hint,
                "line": ending.line,
                "name": name,
            }
            for name, ending in deck.endings.items()
        ],
    }


def _card(deck: FlipDeck, card: Card) -> Json:
    table = opening(deck, 0)
    faces = {}
    for up, face in card.faces.items():
        view = player_view(deck, table._replace(pile=((card.number, up),)))
        options = [option | {"enabled": True} for option in view["options"]]  # no game, so none is closed
        faces[up] = {"text": face.text, "on_read": view["on_read"], "options": options, "line": face.line}
    return {
        "number": card.number,
        "title": card.title,
        "icon": card.icon,
        "pictured": bool(card.image),
        "image": card.image,
        "line": card.line,
        "faces": faces,
        "counter": player_view(deck, table._replace(counter=card.number))["counter"] if card.scales else None,
        "starts": {key: scale.start for key, scale in card.scales.items()},
    }


def map_stops(deck: FlipDeck) -> list[Json]:
    """Where each card lies on the story map. The page shows that as a picture, and lays links over it."""
    return [{"card": card, "x": x, "y": y} for card, (x, y) in card_places(deck).items()]
