"""Playing from anywhere, on the real rules."""

import json
import random

import pytest

from taledeck.decks.load import load_deck
from taledeck.exchange.files import STARTERS
from taledeck.rules.actions import Refusal
from taledeck.rules.kinds import start
from taledeck.studio.flip import preview
from taledeck.studio.trial import Trial, TrialSetup, play, suggest_setup
from taledeck.words import Message
from tests.kit.decks import EXAMPLES, card, flip_deck, load
from tests.kit.random_decks import random_flip_deck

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


def test_the_chosen_facts_decide_what_is_seen():
    poked, gentle = (tried(card=3, face="both", facts=facts) for facts in (["poked", "gone"], []))
    assert (poked["facts"], poked["unseen"], len(poked["options"])) == (["poked"], [], 4)
    assert (gentle["unseen"], len(gentle["options"])) == (["Offer it the other half of the baguette."], 3)
    assert suggest_setup(DRAGON, 3, "short").setup.facts == ["poked"]


def test_the_chosen_throw_stands_for_the_faces_own():
    assert ["You duck" in tried(card=4, die=die)["text"] for die in range(1, 7)] == [False] * 4 + [True] * 2
    assert tried(card=4)["die"] in range(1, 7)


def test_an_author_sees_what_is_kept_from_a_player():
    shown = preview((EXAMPLES / "skerry-light.yaml").read_text("utf-8"), None)
    face = shown["cards"][0]["faces"]["long"]
    assert [p["condition"] and p["condition"]["written"] for p in face["paragraphs"]] == [None, "lied"]
    assert face["options"][0]["condition"]["written"] == "lied"
    assert str(Message.from_json(shown["phrases"]["effect forget lied"]["words"])) == "Forget “lied”"
    plain = preview(json.dumps(flip_deck(card(1))), None)
    assert (shown["facts"], shown["has_die"], plain["has_die"]) == (["lied"], True, False)


def test_every_picture_of_a_preview_has_its_file():
    for seed in range(10):
        written = random_flip_deck(random.Random(seed), format=2)
        shown, deck = preview(json.dumps(written), None), load(written)
        parts = [*shown["endings"], *(face for card in shown["cards"] for face in card["faces"].values())]
        real = [
            *deck.endings.values(),
            *(f for n in sorted(deck.cards) for f in deck.cards[n].faces.values()),
        ]
        assert [part["image"] or None for part in parts] == [part.image for part in real]
        assert shown["pictures"]["icon-0"] == "art/storm.svg"
