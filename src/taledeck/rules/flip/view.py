"""What can be seen of a flip game."""

from typing import cast

from . import shapes
from .deck import SCALE_MAX, SCALE_MIN, Card, FlipDeck, Option
from .effects import Effect
from .notation import Glossary
from .play import face_up, is_open, status
from .state import State


def player_view(deck: FlipDeck, state: State, choices: int = 0) -> shapes.FlipGameView:
    """The top card's upper face, the COUNTER, the items, and how many cards each heap holds (F3)."""
    glossary, face = Glossary(deck, state.counter), face_up(deck, state)
    return {
        **_facts(deck, state),
        "heading": _heading(deck.cards[state.pile[0][0]]) if face else None,
        "on_read": [_sign(effect, glossary) for effect in face.on_read] if face else [],
        "options": [_option(option, glossary, state) for option in face.options] if face else [],
        "counter": None if state.counter is None else _counter(deck.cards[state.counter], glossary),
        "kept": [_item(deck.cards[number], up) for number, up in state.items.items()],
        "pile_size": len(state.pile),
        "aside_size": len(state.aside),
        "ending_title": None if state.ending is None else deck.endings[state.ending].title,
        "choices": choices,
    }


def referee_view(deck: FlipDeck, state: State) -> shapes.FlipRefereeView:
    """The line protocol's object, with nothing hidden."""
    face = face_up(deck, state)
    return {
        **_facts(deck, state),
        "options": [{"text": o.text, "enabled": is_open(o, state)} for o in face.options] if face else [],
        "pile": [[number, up] for number, up in state.pile],
        "aside": [number for number, _ in state.aside],
    }


def journal_entry(deck: FlipDeck, before: State, index: int, after: State) -> shapes.JournalEntry:
    number, up = before.pile[0]
    card = deck.cards[number]
    option = card.faces[up].options[index]
    counter = None if after.counter is None else deck.cards[after.counter]
    scales = counter.scales if counter else {}
    return {
        "card": number,
        "title": card.title,
        "text": card.faces[up].text,
        "choice": option.text,
        "label": option.label.as_json() if option.label else None,
        "counter": after.counter,
        "chapter": counter.chapter if counter else "",
        "scales": [{"name": scale.name, "value": after.scales[key]} for key, scale in scales.items()],
    }


def _facts(deck: FlipDeck, state: State) -> shapes.FlipFacts:
    face = face_up(deck, state)
    number, up = state.pile[0] if face else (None, None)
    return {
        "game": deck.game,
        "status": status(deck, state),
        "card": number,
        "face": up,
        "text": deck.endings[state.ending].text if state.ending else face.text if face else "",
        "scales": dict(state.scales),
        "items": list(state.items),
        "ending": state.ending,
    }


def _heading(card: Card) -> shapes.Heading:
    return {"number": card.number, "title": card.title, "icon": card.icon, "pictured": bool(card.image)}


def _item(card: Card, up: str) -> shapes.KeptItem:
    face = card.faces.get(up)
    return {**_heading(card), "text": face.text if face else ""}


def _sign(effect: Effect, glossary: Glossary) -> shapes.Sign:
    icon, words = effect.sign(glossary)
    sign: shapes.Sign = {"icon": icon, "words": str(words), "code": words.code, "kind": effect.kind}
    return cast(shapes.Sign, words.as_json()["values"] | sign)


def _option(option: Option, glossary: Glossary, state: State) -> shapes.Option:
    condition, enabled = option.condition, is_open(option, state)
    needs = condition.words(glossary) if condition else None
    why = condition.why_closed(glossary, state) if condition and not enabled else None
    return {
        "text": option.text,
        "label": option.label.as_json() if option.label else None,
        "enabled": enabled,
        "needs": str(needs) if needs else None,
        "why": str(why) if why else None,
        "reason": reason.as_json() if (reason := why or needs) else None,
        "condition": [[c.view(glossary, state) for c in way] for way in condition.ways]
        if condition
        else None,
        "first": [_sign(effect, glossary) for effect in option.first],
        "do": [_sign(effect, glossary) for effect in option.do],
    }


def _counter(card: Card, glossary: Glossary) -> shapes.CounterCard:
    scales: list[shapes.Scale] = [
        {
            "key": key,
            "name": scale.name,
            "min": SCALE_MIN,
            "max": SCALE_MAX,
            "at_min": _sign(scale.at_min, glossary) if scale.at_min else None,
            "at_max": _sign(scale.at_max, glossary) if scale.at_max else None,
        }
        for key, scale in card.scales.items()
    ]
    return {**_heading(card), "chapter": card.chapter, "scales": scales}
