"""What holds in every game of every deck."""

import copy
import json
import re
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from taledeck import Refusal, replay, start
from taledeck.rules.flip.conditions import CLAUSES
from taledeck.rules.flip.effects import EFFECTS
from tests.kit.decks import load
from tests.kit.random_decks import random_flip_deck, random_thread_deck

SEEDS = st.integers(0, 2**64 - 1)
QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=40)
JUNK = [None, [], {}, {"do": "fly"}, {"do": "choose", "option": "0"}, {"do": "move", "card": [], "to": 0}]


def walk(deck, seed, players=1, steps=40):
    """Each game of a random walk, whose record must replay to where it stopped."""
    rng, game, record = Random(seed), start(deck, seed=seed, players=players), []
    for _ in range(steps):
        yield game
        if not (legal := game.legal_actions()):
            break
        verb = rng.choice(sorted({action["do"] for action in legal}) + ["choose"] * 4)
        record.append(rng.choice([action for action in legal if action["do"] == verb] or legal))
        game = game.apply(record[-1])
    assert replay(deck, json.loads(json.dumps(record)), seed=seed, players=players) == game


def check_only_legal_actions_are_accepted(game, candidates):
    before, legal = copy.deepcopy(game._state), game.legal_actions()
    for action in [*candidates, *JUNK]:
        try:
            game.apply(action)
        except Refusal:
            assert action not in legal
        else:
            assert action in legal
    assert game._state == before


def test_random_flip_decks_use_every_effect_and_condition():
    decks = [load(random_flip_deck(Random(seed))) for seed in range(15)]
    options = [o for deck in decks for c in deck.cards.values() for f in c.faces.values() for o in f.options]
    assert {type(effect) for o in options for effect in o.effects} == set(EFFECTS)
    assert {type(c) for o in options if o.condition for way in o.condition.ways for c in way} == set(CLAUSES)


@QUICK
@given(SEEDS)
def test_flip_invariants(seed):
    deck = load(random_flip_deck(Random(seed)))
    for game in walk(deck, seed):
        state = game._state
        places = [
            *(number for number, _ in state.pile + state.aside),
            *state.items,
            *state.stock,
            *state.discards,
        ]
        assert sorted(places + [state.counter] * (state.counter is not None)) == sorted(deck.cards)
        assert all(0 <= value <= 7 for value in state.scales.values())
        assert game.over or all(up in deck.cards[number].faces for number, up in state.pile)
        choices = [{"do": "choose", "option": option} for option in range(-1, 5)]
        check_only_legal_actions_are_accepted(game, [*choices, {"do": "undo"}])


@QUICK
@given(SEEDS)
def test_a_flip_view_does_not_depend_on_what_is_hidden(seed):
    deck, rng = load(random_flip_deck(Random(seed))), Random(seed)
    for game in walk(deck, seed):
        state, view = game._state, game.view()
        others = [(rng.choice(list(deck.cards)), "both") for _ in state.pile[1:] + state.aside]
        cut = len(state.pile[1:])
        changed = state._replace(
            pile=(*state.pile[:1], *others[:cut]),
            aside=tuple(others[cut:]),
            stock=state.discards,
            discards=state.stock,
            luck=rng.getrandbits(64),
        )
        assert replace(game, _state=changed).view() == view
        open_faces = {(str(n), up) for n, up in [*state.pile[:1], *state.items.items()]}
        assert set(re.findall(r"Face (\d+) (\w+)", json.dumps(view))) <= open_faces
        # An event may count cards, and names none but an item that lay on the table.
        keys = {key for event in game.events for key in event}
        assert keys <= {"event", "count", "where", "edge", "scale", "scales", "from", "to", "item", "option"}


@settings(QUICK, max_examples=25)
@given(SEEDS, st.integers(1, 12))
def test_thread_invariants(seed, players):
    deck, rng = load(random_thread_deck(Random(seed))), Random(seed)
    for game in walk(deck, seed, players, steps=90):
        view = game.referee_view()
        cards = [picture.id for picture in deck.chapters[view["chapter"]].pictures]
        assert sorted(view["timeline"] + [card for hand in view["hands"] for card in hand]) == cards
        assert 0 <= view["tokens"] <= 3
        card, legal = rng.choice(cards), game.legal_actions()
        candidates = [{"do": verb} for verb in ("close", "reveal", "next")] + rng.sample(
            legal, min(3, len(legal))
        )
        candidates += [{"do": "move", "card": card, "to": to} for to in range(-1, len(cards) + 1)]
        candidates += [
            {"do": "play", "seat": s, "card": card, "end": "after"} for s in range(-1, players + 1)
        ]
        check_only_legal_actions_are_accepted(game, candidates)


@settings(QUICK, max_examples=25)
@given(SEEDS, st.integers(1, 12))
def test_a_thread_view_does_not_depend_on_other_hands_or_the_unrevealed_order(seed, players):
    deck, rng = load(random_thread_deck(Random(seed))), Random(seed)
    for game in walk(deck, seed, players, steps=90):
        state, seat = game._state, rng.randrange(players)
        chapter, view = deck.chapters[state.chapter], game.view(seat)
        loose = range(view["locked"], len(chapter.pictures))
        new_place = [*range(loose.start), *rng.sample(loose, len(loose))]
        pictures = [
            chapter.pictures[old] if old < loose.start else replace(chapter.pictures[old], story="", clues=())
            for old in sorted(range(loose.stop), key=new_place.__getitem__)
        ]
        chapters = list(deck.chapters)
        chapters[state.chapter] = replace(chapter, pictures=tuple(pictures), start=new_place[chapter.start])
        theirs = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
        assert not [card for card in theirs if chapter.pictures[card].id in json.dumps([view, game.events])]
        rng.shuffle(theirs)
        hands = [hand if s == seat else [theirs.pop() for _ in hand] for s, hand in enumerate(state.hands)]
        changed = state._replace(
            timeline=tuple(new_place[card] for card in state.timeline),
            hands=tuple(tuple(new_place[card] for card in hand) for hand in hands),
            luck=0,
        )
        assert replace(game, deck=replace(deck, chapters=tuple(chapters)), _state=changed).view(seat) == view
