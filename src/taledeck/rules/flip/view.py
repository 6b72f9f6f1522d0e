"""What can be seen of a flip game."""

from collections.abc import Iterable

from ..actions import Json
from .deck import SCALE_MAX, SCALE_MIN, Card, FlipDeck, Option
from .effects import Effect
from .notation import Glossary
from .play import face_up, is_open, status
from .state import State


def referee_view(deck: FlipDeck, state: State) -> Json:
    """The line protocol's object, with nothing hidden."""
    return _open_facts(deck, state) | {
        "pile": [list(card) for card in state.pile],
        "aside": [number for number, _ in state.aside],
    }


def player_view(deck: FlipDeck, state: State) -> Json:
    """F3: the top card's upper face, the COUNTER, the items, and how thick each heap is."""
    glossary = Glossary(deck, state.counter)
    face = face_up(deck, state)
    return _open_facts(deck, state) | {
        "heading": _heading(deck.cards[state.pile[0][0]]) if face else None,
        "on_read": _signs(face.on_read, glossary) if face else [],
        "options": [_option(option, state, glossary) for option in face.options] if face else [],
        "counter": None if state.counter is None else _counter(deck.cards[state.counter], glossary),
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


def _open_facts(deck: FlipDeck, state: State) -> Json:
    face = face_up(deck, state)
    number, up = state.pile[0] if face else (None, None)
    return {
        "game": deck.game,
        "status": status(deck, state),
        "card": number,
        "face": up,
        "text": deck.endings[state.ending].text if state.ending else face.text if face else "",
        "options": [{"text": o.text, "enabled": is_open(o, state)} for o in face.options] if face else [],
        "scales": dict(state.scales),
        "items": list(state.items),
        "ending": state.ending,
    }


def _heading(card: Card) -> Json:
    return {"number": card.number, "title": card.title, "icon": card.icon, "pictured": bool(card.image)}


def _item(card: Card, up: str) -> Json:
    face = card.faces.get(up)
    return _heading(card) | {"text": face.text if face else ""}


def _signs(effects: Iterable[Effect], glossary: Glossary) -> list[Json]:
    signs = [effect.sign(glossary) for effect in effects]
    return [{"icon": icon, "words": words} for icon, words in signs]


def _option(option: Option, state: State, glossary: Glossary) -> Json:
    condition, enabled = option.condition, is_open(option, state)
    return {
        "text": option.text,
        "enabled": enabled,
        "needs": condition.words(glossary) if condition else None,
        "why": condition.why_closed(glossary, state) if condition and not enabled else None,
        "first": _signs(option.first, glossary),
        "do": _signs(option.do, glossary),
    }


def _counter(card: Card, glossary: Glossary) -> Json:
    scales = [
        {
            "key": key,
            "name": scale.name,
            "min": SCALE_MIN,
            "max": SCALE_MAX,
            "at_min": scale.at_min and scale.at_min.sign(glossary)._asdict(),
            "at_max": scale.at_max and scale.at_max.sign(glossary)._asdict(),
        }
        for key, scale in card.scales.items()
    ]
    return _heading(card) | {"chapter": card.chapter, "scales": scales}
