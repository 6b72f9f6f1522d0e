"""A saved game is a seed and actions, so these values must never change."""

import pytest

from taledeck import replay, start
from taledeck.rules.chance import Chance
from tests.kit.decks import card, flip_deck, load, thread_deck


@pytest.mark.parametrize(
    ("seed", "outputs"),
    [
        (0, [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]),
        (1234567, [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431]),
    ],
)
def test_splitmix64_gives_its_published_outputs(seed, outputs):
    chance = Chance(seed)
    assert [chance.next() for _ in outputs] == outputs


def test_an_output_that_would_bias_a_draw_is_skipped():
    assert Chance(0).below(2**63 + 1) == 0x6E789E6AA1B965F4


def test_a_deal_is_pinned():
    hands = start(load(thread_deck(start=3)), seed=7, players=3).referee_view()["hands"]
    assert [[int(card[-6:-4]) for card in hand] for hand in hands] == [
        [11, 1, 9, 7],
        [12, 8, 3, 0],
        [6, 5, 10, 4],
    ]


def test_draws_and_shuffles_are_pinned():
    cards = [card(n, icon=["horse", "book", "target"][n % 3]) for n in range(2, 14)]
    deck = load(flip_deck(card(1, "draw horse, all horse, all book back, top, all target mix"), *cards))
    pile = replay(deck, [{"do": "choose", "option": 0}], seed=7).referee_view()["pile"]
    assert [number for number, _ in pile] == [6, 9, 3, 12, 4, 10, 13, 1, 7, 2, 11, 5, 8]
