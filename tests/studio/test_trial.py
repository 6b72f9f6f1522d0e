"""Playing from anywhere, on the real rules."""

import random

import pytest

from taledeck.decks.load import load_deck
from taledeck.exchange.files import STARTERS
from taledeck.rules.actions import Refusal
from taledeck.rules.kinds import start
from taledeck.studio.flip import map_positions, preview
from taledeck.studio.trial import Trial, TrialSetup, play, suggest_setup
from taledeck.words import Message
from tests.kit.decks import card, flip_deck, load

DRAGON = load_deck(STARTERS / "flip")


def tried(*choices, **setup):
    laid_out = TrialSetup(**TrialSetup.alone(1, "front").model_dump() | setup)
    result = play(DRAGON, Trial(setup=laid_out, seed="0", choices=choices))
    return result["view"] | result


@pytest.mark.parametrize(("heat", "items", "is_open"), [(5, [10], True), (6, [10], False), (5, [], False)])
def test_the_chosen_scales_and_items_decide_what_is_open(heat, items, is_open):
    view = tried(card=3, face="both", counter=2, scales={"heat": heat}, items=items)
    assert view["options"][0]["enabled"] is is_open


def test_the_first_face_is_read_and_can_trigger():
    view = tried(card=3, face="short", counter=2, scales={"heat": 6})
    assert (view["scales"], view["aside"]) == ({"heat": 7}, [4])


def test_a_card_is_never_in_two_places():
    view = tried(1, card=1, items=[10], pile=[(3, "long"), (1, "front"), (10, "front")], discards=[3])
    assert (view["pile"], view["items"]) == ([(3, "long")], [10])


def test_what_an_edit_took_away_is_left_out():
    view = tried(0, 9, 0, card=3, counter=77, items=[78, 4], pile=[(79, "front"), (4, "both")])
    assert (view["choices"], view["pile"], view["items"], view["counter"]) == (1, [(3, "long")], [], None)
    with pytest.raises(Refusal, match="no card 4 with that face"):
        tried(card=4, face="long")


def test_from_the_beginning_it_is_the_real_game():
    crown, chance, choices = load_deck("crown"), random.Random(1), []
    game = start(crown, seed=2**63 + 1)
    while not game.over:
        choices.append(chance.choice([a["option"] for a in game.legal_actions() if "option" in a]))
        game = game.apply({"do": "choose", "option": choices[-1]})
    assert play(crown, Trial(setup=None, seed=str(2**63 + 1), choices=choices))["view"] == game.view()


def test_the_rest_of_the_table_comes_from_a_real_game():
    found = suggest_setup(DRAGON, 4, "front")
    assert (found.reached, found.setup.scales) == (True, {"heat": 7})
    assert tried(0, **found.setup.model_dump())["card"] == 3
    assert not suggest_setup(load(flip_deck(card(1, "end won"), card(2))), 2, "front").reached


def test_each_card_has_a_place_of_its_own_on_the_map():
    stops = map_positions(crown := load_deck("crown"))
    assert sorted(stop["card"] for stop in stops) == sorted(crown.cards)
    assert len({(stop["x"], stop["y"]) for stop in stops}) == len(stops)


def test_a_previewed_option_says_what_it_needs_and_not_why_it_is_closed():
    (dragon,) = (card for card in preview("", DRAGON)["cards"] if card["number"] == 3)
    option = dragon["faces"]["both"]["options"][0]
    assert (option["enabled"], option["why"]) == (True, None)
    assert str(Message.from_json(option["reason"])) == option["needs"]
