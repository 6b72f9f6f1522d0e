"""What can be seen of a flip game.

Most of a player's view depends only on the face being read and the COUNTER. That part is worked out once for
each deck, and every view gets its own copy of it.
"""

from collections.abc import Callable, Hashable
from typing import cast

from . import shapes
from .conditions import Condition
from .copying import copier
from .deck import SCALE_MAX, SCALE_MIN, Card, FlipDeck, Option
from .effects import Effect
from .notation import Glossary
from .play import face_up, is_open, status
from .state import Placed, State

_MOST_CACHED = 256  # wordings of one condition: with many clauses, it has too many to keep


def player_view(deck: FlipDeck, state: State, choices: int = 0) -> shapes.FlipGameView:
    """The top card's upper face, the COUNTER, the items, and how many cards each heap holds (F3)."""
    if (viewer := deck.view_cache.get(state.counter)) is None:
        viewer = deck.view_cache[state.counter] = _Viewer(deck, state.counter)
    view: shapes.FlipGameView = viewer.view(state, choices)
    return view


class _ConditionViewer:
    """The keys that a condition gives to its option, cached by what its clauses read."""

    def __init__(self, condition: Condition, glossary: Glossary) -> None:
        self._condition = condition
        self._glossary = glossary
        self._readers = [clause.reading for way in condition.ways for clause in way]
        self._cache: dict[Hashable, Callable[[], shapes.OptionCondition]] = {}

    def view(self, state: State) -> shapes.OptionCondition:
        readings: tuple[Hashable, ...] = ()
        for read in self._readers:
            readings += (read(state),)
        if (copy := self._cache.get(readings)) is None:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            copy = self._cache[readings] = copier(self._worded(state))
        return copy()

    def _worded(self, state: State) -> shapes.OptionCondition:
        condition, glossary = self._condition, self._glossary
        needs = condition.words(glossary)
        why = None if condition.holds(state) else condition.why_closed(glossary, state)
        return {
            "enabled": why is None,
            "needs": str(needs),
            "why": str(why) if why else None,
            "reason": (why or needs).as_json(),
            "condition": [[clause.view(glossary, state) for clause in way] for way in condition.ways],
        }


# What gives a face's view with nothing on the table and every option open; its conditions, by the option's
# index; and whether every option has one.
_Template = tuple[Callable[[], shapes.FlipGameView], list[tuple[int, _ConditionViewer]], bool]


class _Viewer:
    """Makes a deck's views while one COUNTER, whose names they use, is current."""

    def __init__(self, deck: FlipDeck, counter: int | None) -> None:
        self._deck = deck
        self._glossary = Glossary(deck, counter)
        self._templates: dict[str | tuple[Placed, ...], _Template] = {}  # by ending, or by top card
        self._conditions: dict[Condition, _ConditionViewer] = {}
        self._signs: dict[Effect, shapes.Sign] = {}
        self._items: dict[Placed, shapes.KeptItem] = {}
        self._counter = None if counter is None else self._counter_card(deck.cards[counter])

    def view(self, state: State, choices: int) -> shapes.FlipGameView:
        pile, items = state.pile, state.items
        key = pile[:1] if state.ending is None else state.ending
        template = self._templates.get(key) or self._templates.setdefault(key, self._template(state))
        copy, conditions, may_be_stuck = template
        view = copy()
        for index, condition in conditions:
            view["options"][index].update(condition.view(state))  # type: ignore[typeddict-item]
        if may_be_stuck:
            view["status"] = status(self._deck, state)
        for placed in items.items():
            item = self._items.get(placed) or self._items.setdefault(placed, self._item(*placed))
            view["kept"].append(item.copy())
            view["items"].append(placed[0])
        view["scales"] = {**state.scales}
        view["pile_size"] = len(pile)
        view["aside_size"] = len(state.aside)
        view["choices"] = choices
        return view

    def _template(self, state: State) -> _Template:
        deck, face = self._deck, face_up(self._deck, state)
        on_read, options = (face.on_read, face.options) if face else ((), ())
        view: shapes.FlipGameView = {
            **_facts(deck, state._replace(scales={}, items={})),
            "heading": heading_view(deck.cards[state.pile[0][0]]) if face else None,
            "on_read": [*map(self._sign, on_read)],
            "options": [*map(self._option, options)],
            "counter": self._counter,
            "kept": [],
            "pile_size": 0,
            "aside_size": 0,
            "ending_title": None if state.ending is None else deck.endings[state.ending].title,
            "choices": 0,
        }
        conditions = [(index, self._condition(o.condition)) for index, o in enumerate(options) if o.condition]
        return copier(view), conditions, len(conditions) == len(options)

    def _condition(self, condition: Condition) -> _ConditionViewer:
        return self._conditions.setdefault(condition, _ConditionViewer(condition, self._glossary))

    def _option(self, option: Option) -> shapes.Option:
        return {
            "text": option.text,
            "label": option.label.as_json() if option.label else None,
            "enabled": True,
            "needs": None,
            "why": None,
            "reason": None,
            "condition": None,
            "first": [*map(self._sign, option.first)],
            "do": [*map(self._sign, option.do)],
        }

    def _sign(self, effect: Effect) -> shapes.Sign:
        if effect not in self._signs:
            self._signs[effect] = sign_view(effect, self._glossary)
        return self._signs[effect]

    def _counter_card(self, card: Card) -> shapes.CounterCard:
        scales: list[shapes.Scale] = [
            {
                "key": key,
                "name": scale.name,
                "min": SCALE_MIN,
                "max": SCALE_MAX,
                "at_min": self._sign(scale.at_min) if scale.at_min else None,
                "at_max": self._sign(scale.at_max) if scale.at_max else None,
            }
            for key, scale in card.scales.items()
        ]
        return {**heading_view(card), "chapter": card.chapter, "scales": scales}

    def _item(self, number: int, up: str) -> shapes.KeptItem:
        card = self._deck.cards[number]
        return {**heading_view(card), "text": card.faces[up].text if up in card.faces else ""}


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


def sign_view(effect: Effect, glossary: Glossary) -> shapes.Sign:
    icon, words = effect.sign(glossary)
    sign: shapes.Sign = {"icon": icon, "words": str(words), "code": words.code, "kind": effect.kind}
    return cast(shapes.Sign, words.as_json()["values"] | sign)


def heading_view(card: Card) -> shapes.Heading:
    return {"number": card.number, "title": card.title, "icon": card.icon, "pictured": bool(card.image)}
