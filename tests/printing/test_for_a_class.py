"""Worksheets, and a set for each group."""

import asyncio
import re

import pytest

from taledeck.decks.load import open_deck
from taledeck.decks.problems import DeckError
from taledeck.printing.options import PAPERS, Options
from taledeck.printing.worker import print_in_child
from taledeck.rules.actions import Refusal
from tests.kit.decks import thread_deck


def of_words(*sizes, filler=""):
    chapters = [
        {
            "title": f"Part{c}",
            "start": 1,
            "cards": [{"text": f"Step{c}x{n:02} {filler}"} for n in range(size)],
        }
        for c, size in enumerate(sizes)
    ]
    return thread_deck(4, format=2, chapters=chapters)


@pytest.mark.parametrize("size", [4, 8, 25])
def test_the_answers_letters_put_the_shuffled_page_in_order(printed, size):
    task, answer = printed(of_words(size, filler="and on " * 12), "worksheet").texts
    steps = {letter: int(step) for letter, step in re.findall(r"\b([A-Z]) Step0x(\d\d)", task)}
    assert len(steps) == size and list(steps.values()) != sorted(steps.values())
    assert [steps[letter] for letter in answer.partition("In order: ")[2].split()[:size]] == [*range(size)]


@pytest.mark.parametrize("paper", PAPERS)
def test_eight_pictures_take_two_pages_inside_any_printers_margin(printed, paper):
    pdf = printed(thread_deck(8), "worksheet", paper=PAPERS[paper])
    assert len(pdf.pages) == 2 and pdf.pages_with("ANSWER") == [1]
    width, height = pdf.size(0)
    for left, top, right, bottom in pdf.path_boxes(0):
        assert min(left, top, width - right, height - bottom) > 12.7


def test_every_piece_of_a_worksheet_has_its_set_and_the_answers_come_once_and_last(printed):
    pdf = printed(of_words(4, 5), "worksheet", copies=3)
    assert [text.count("Set 2") for text in pdf.texts] == [0, 0, 4, 5, 0, 0, 0, 0]
    assert pdf.pages_with("In order") == [6, 7]


def test_only_the_backs_of_a_set_are_marked(printed):
    one, three = printed(of_words(4)).texts, printed(of_words(4), copies=3).texts
    assert three[::2] == one[::2] * 3
    assert three[1::2] == [f"{back} {number}" for number in (1, 2, 3) for back in one[1::2]]


def test_each_set_starts_a_sheet_and_the_rules_come_once(printed):
    two = printed(of_words(4), "sheet", copies=2)
    assert two.pages_with("Step0x01")[:2] == [2, 4] and two.pages_with("How to play") == [1]


def test_words_too_long_for_a_worksheet_are_named(printed):
    with pytest.raises(DeckError, match="does not fit on a worksheet"):
        printed(of_words(25, filler="and on " * 120), "worksheet")


@pytest.mark.parametrize(
    ("options", "why"), [(Options("worksheet"), "This story has none"), (Options(copies=40), "sets at most")]
)
def test_what_a_deck_cannot_give_is_refused_as_an_option(options, why):
    with pytest.raises(Refusal, match=why) as refused:
        asyncio.run(print_in_child(open_deck("crown"), options))
    assert refused.value.code == "print-option"
