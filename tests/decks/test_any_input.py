"""Whatever is in the file, the reader gives a deck that plays, or problems with lines."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from taledeck import DeckError, start
from tests.decks.samples import FLIP, THREAD, edited, problems
from tests.kit.decks import load

SCRAPS = ["", "[]", "{}", "[[]]", "[{}]", "{a: b}", "''", "' '", "~", "0", "-1", "1", "9" * 30,
          "? ", ": ", "- ", "#", "*a", "&a ", "!", "|", '"', ",",
          "\t", "\n", "\u2028", "\ufeff", '"\\ud800"', "²", "and", "or"]  # fmt: skip


def check(text):
    try:
        game = start(load(text))
    except DeckError as error:
        assert error.problems
        assert all(1 <= problem.line <= len(text.splitlines()) + 1 for problem in error.problems)
        assert error.reason.text("fr") != str(error)
        return
    rng = Random(0)
    for _ in range(12):
        assert game.view(0)["game"] == game.deck.game
        if legal := game.legal_actions():
            game = game.apply(rng.choice(legal))


@settings(derandomize=True, deadline=None, database=None, max_examples=600)
@given(st.sampled_from([FLIP, THREAD]), st.data())
def test_mutated_decks(deck, data):
    pieces = re.findall(data.draw(st.sampled_from([r"\w+|\s+|.", r".*\n"])), deck)
    scraps = st.sampled_from(SCRAPS) | st.sampled_from(pieces) | st.text(max_size=4)
    for place, scrap in data.draw(st.lists(st.tuples(st.integers(0, len(pieces) - 1), scraps), max_size=3)):
        pieces[place] = scrap
    check("".join(pieces))


@pytest.mark.parametrize("deck", [FLIP, THREAD], ids=["flip", "thread"])
def test_every_value_replaced_by_every_wrong_kind(deck):
    for key in re.finditer(r"(?m)^([ -]*)\w+:", deck):
        value = re.compile(rf".*\n( {{{len(key[1]) + 1},}}.*\n)*").match(deck, key.end())
        for scrap in SCRAPS[:12]:
            check(f"{deck[: key.end()]} {scrap}\n{deck[value.end() :]}")


@pytest.mark.parametrize(
    ("deck", "old", "new"),
    [
        (FLIP, "The Toll", "[" * 200_000),
        (FLIP, "treasury -1", "a " * 200_000),
        (FLIP, "treasury -1", ", ".join(f"scale{n} +1" for n in range(50_000))),
        (FLIP, "start: 4", "start: " + "9" * 200_000),
        (THREAD, "0.15", "1" * 500_000 + "x"),
    ],
    ids=["nesting", "long effect", "many effects", "long number", "long fraction"],
)
def test_huge_values_get_short_messages(deck, old, new):
    assert max(len(problem.message) for problem in problems(edited(deck, old, new))) < 400
