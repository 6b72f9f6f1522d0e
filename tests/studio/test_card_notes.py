"""What the editor tells of a flip card: its faults, and how it prints."""

import asyncio
import re
import sys
from dataclasses import replace

import pytest

from taledeck.analysis.check import check
from taledeck.decks.load import read_deck
from taledeck.decks.sources import FolderPictures, read_source
from taledeck.printing.options import Options
from taledeck.printing.pdf import print_warnings
from taledeck.printing.preview import card_proof
from taledeck.rules.actions import Refusal
from taledeck.studio import printed_worker
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.findings import _findings, reader_findings
from taledeck.studio.flip_faults import REWORDED
from taledeck.studio.printed import CardPrinter, Order
from taledeck.studio.snapshot import take_snapshot
from taledeck.words import ENGLISH, Message
from taledeck.words.catalogue import section

DECK = """\
format: 2
game: flip
title: Gate
cards:
  - number: 1
    front:
      text: WORDS
      options:
        - text: Knock.
          do: flip long, top
    long:
      text: Nobody comes.
      options:
        - text: Go home.
          do: end home
        - text: Wait.
          do: discard
  - number: 2
    front: {text: A key., options: [{text: Use it., do: end home}]}
facts: [told]
endings:
  home: {title: Home}
  away: {title: Away}
"""
PROSE = "The gate has been shut since your grandmother was a girl, and nobody living has seen the key. "


def told(tmp_path, text):
    (file := tmp_path / "deck.yaml").write_text(text)
    snapshot = take_snapshot(DeckFile(file))
    found = (
        _findings(check(snapshot.loaded).as_json(), snapshot)
        if snapshot.loaded
        else reader_findings(snapshot)
    )
    keys = "card", "face", "option", "ending", "key"
    return {
        tuple(problem[key] for key in keys if problem.get(key) is not None): str(
            Message.from_json(problem["reason"])
        )
        for problem in found["problems"]
    }


def test_the_checks_faults_lie_on_their_parts_in_a_writers_words(tmp_path):
    faults = told(tmp_path, DECK)
    assert faults.keys() == {(1, "long", 1), (2,), ("facts",), ("away",)}
    assert faults[1, "long", 1].startswith(
        "the pile can run out after “Wait.” on the long-flip face of card 1"
    )
    assert faults[2,] == "card 2 is never read: nothing leads to it; have an option lead to it, or remove it"


def test_so_do_the_readers(tmp_path):
    faults = told(
        tmp_path, DECK.replace("flip long", "flip short").replace("      text: Nobody comes.\n", "")
    )
    assert faults == {
        (
            1,
            "front",
            0,
        ): "this leaves the card on its short-flip face, which it lacks; add it, or change the flip",
        (1, "long"): "a face has no words yet; write some",
    }


def test_each_reworded_sentence_has_a_twin_that_needs_no_other_values():
    def values(code):
        return set(re.findall(r"\{(\w+)", section(ENGLISH, code.partition(".")[0]).forms[code][0]))

    for code in REWORDED:
        given = values(code)
        assert values(f"studio.fault.{code}") <= (given - {"line"}) | ({"card"} if "line" in given else set())
    assert {code for code in section(ENGLISH, "check").forms if "line" in values(code)} <= REWORDED


def source(tmp_path, letters, text=DECK):
    text = text.replace("WORDS", (PROSE * 50)[:letters])
    return read_source("gate", "deck.yaml", text.encode(), FolderPictures(tmp_path))


def test_the_room_that_is_told_is_the_room_that_print_has(tmp_path):
    def front(letters):
        return card_proof(read_deck(source(tmp_path, letters)), 1, Options()).faces["front"]

    short = front(100)
    assert short.points == 10
    most, line = 100 + short.spare, 70
    assert front(most - line).points == 6
    assert not print_warnings(read_deck(source(tmp_path, most - line)))
    over = front(most + 3 * line)
    assert over.points is None
    assert -over.spare == pytest.approx(3 * line, abs=line)
    assert [problem.code for problem in print_warnings(read_deck(source(tmp_path, most + 2 * line)))] == [
        "overflow"
    ]


def test_one_child_typesets_the_latest_text_even_with_errors_and_is_replaced_if_it_dies(tmp_path):
    async def run():
        printer, order = CardPrinter(), Order(source(tmp_path, 50), 1, Options())
        first = asyncio.create_task(printer.preview(lambda: order))
        second = asyncio.create_task(printer.preview(lambda: order))
        await asyncio.sleep(0)
        child, order = (
            printer._child,
            order._replace(source=source(tmp_path, 2000, DECK.replace("discard", "tk 9"))),
        )
        try:
            assert [(await task)["faces"]["front"]["points"] for task in (first, second)] == [10, None]
            assert printer._child is child
            child.kill()
            child.wait()
            with pytest.raises(Refusal, match="once the story"):
                await printer.preview(lambda: order._replace(card=3))
        finally:
            printer.close()

    asyncio.run(run())


def test_it_says_why_a_card_cannot_be_previewed(tmp_path, monkeypatch):
    order = Order(source(tmp_path, 50), 1, Options())
    outside = replace(
        order.source, text=order.source.text.replace("number: 1", "number: 1\n    image: ../a.png")
    )
    assert printed_worker.answer(order._replace(source=outside))["refusal"]["code"] == "deck.fault.picture"
    monkeypatch.setitem(sys.modules, "typst", None)
    assert printed_worker.answer(order)["refusal"]["code"] == "print.refused.no-typst"
