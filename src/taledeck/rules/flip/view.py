"""What can be seen of a flip game."""

from ..actions import Json
from .deck import SCALE_MAX, SCALE_MIN, Card, Face, FlipDeck, Option
from .effects import Effect
from .notation import Glossary
from .play import face_up, is_open, status
from .state import State


class _Signs:
    """Effects as a view holds them. Wording them is much of a view's cost, so the deck keeps each wording."""

    __slots__ = ("_known", "glossary")

    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        by_counter = vars(glossary.deck).setdefault("_signs", {})  # as `cached_property` would
        self._known: dict[int, tuple[Effect, Json]] = by_counter.setdefault(glossary.counter, {})

    def one(self, effect: Effect) -> Json:
        known = self._known.get(id(effect))
        if known is None or known[0] is not effect:  # a copied deck brings its original's IDs
            sign = effect.sign(self.glossary)._asdict() | effect.terms(self.glossary)
            known = self._known[id(effect)] = effect, sign
        return known[1].copy()

    def of(self, effects: tuple[Effect, ...]) -> list[Json]:
        return list(map(self.one, effects)) if effects else []


def referee_view(deck: FlipDeck, state: State) -> Json:
    """The line protocol's object, with nothing hidden."""
    face = face_up(deck, state)
    return _open_facts(deck, state, face) | {
        "options": [{"text": o.text, "enabled": is_open(o, state)} for o in face.options] if face else [],
        "pile": [list(card) for card in state.pile],
        "aside": [number for number, _ in state.aside],
    }


def player_view(deck: FlipDeck, state: State) -> Json:
    """F3: the top card's upper face, the COUNTER, the items, and how thick each heap is."""
    signs = _Signs(Glossary(deck, state.counter))
    face = face_up(deck, state)
    return _open_facts(deck, state, face) | {
        "heading": _heading(deck.cards[state.pile[0][0]]) if face else None,
        "on_read": signs.of(face.on_read) if face else [],
        "options": [_option(option, state, signs) for option in face.options] if face else [],
        "counter": None if state.counter is None else _counter(deck.cards[state.counter], signs),
        "kept": [_item(deck.cards[number], up) for number, up in state.items.items()],
        "pile_size": len(state.pile),
        "aside_size": len(state.aside),
        "ending_title": None if state.ending is None else deck.endings[state.ending].title,
    }


def journal_entry(deck: FlipDeck, before: State, option: int, after: State) -> Json:
    """A face that was read and the choice made there, with the COUNTER as it stood afterwards."""
    number, up = before.pile[0]
    card = deck.cards[number]
    counter = None if after.counter is None else deck.cards[after.counter]
    return {
        "card": number,
        "title": card.title,
        "text": card.faces[up].text,
        "choice": card.faces[up].options[option].text,
        "counter": after.counter,
        "chapter": counter.chapter if counter else "",
        "scales": [{"name": s.name, "value": after.scales[key]} for key, s in counter.scales.items()]
        if counter
        else [],
    }


def _open_facts(deck: FlipDeck, state: State, face: Face | None) -> Json:
    number, up = state.pile[0] if face else (None, None)
    return {
        "game": deck.game,
        "status": status(deck, state),
        "card": number,
        "face": up,
        "text": deck.endings[state.ending].text if state.ending else face.text if face else "",
        "options": [],
        "scales": dict(state.scales),
        "items": list(state.items),
        "ending": state.ending,
    }


def _heading(card: Card) -> Json:
    return {"number": card.number, "title": card.title, "icon": card.icon, "pictured": bool(card.image)}


def _item(card: Card, up: str) -> Json:
    face = card.faces.get(up)
    return _heading(card) | {"text": face.text if face else ""}


def _option(option: Option, state: State, signs: _Signs) -> Json:
    condition, enabled, glossary = option.condition, is_open(option, state), signs.glossary
    return {
        "text": option.text,
        "enabled": enabled,
        "needs": condition.words(glossary) if condition else None,
        "why": condition.why_closed(glossary, state) if condition and not enabled else None,
        "condition": condition.terms(glossary, state) if condition else None,
        "first": signs.of(option.first),
        "do": signs.of(option.do),
    }


def _counter(card: Card, signs: _Signs) -> Json:
    scales = [
        {
            "key": key,
            "name": scale.name,
            "min": SCALE_MIN,
            "max": SCALE_MAX,
            "at_min": scale.at_min and signs.one(scale.at_min),
            "at_max": scale.at_max and signs.one(scale.at_max),
        }
        for key, scale in card.scales.items()
    ]
    return _heading(card) | {"chapter": card.chapter, "scales": scales}
