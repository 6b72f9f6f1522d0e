"""A kind of game that is added at run time is read, described and exchanged like the others."""

from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest

from taledeck.decks import kinds
from taledeck.decks.json_schema import json_schema
from taledeck.decks.load import open_deck
from taledeck.decks.shapes import Key, ListOf, Record, Text
from taledeck.exchange import kinds as exchange_kinds
from taledeck.exchange.sheets import exporting
from taledeck.exchange.sheets.importing import read_sheet
from taledeck.exchange.sheets.layout import Fields, Layout, columns
from taledeck.exchange.sheets.parts import Part
from taledeck.rules.about import About
from taledeck.words import verbatim
from tests.decks.samples import edited, problems
from tests.kit.decks import load, write

QUIZ = "format: 1\ngame: quiz\ntitle: Birds\nquestions:\n  - text: Which one swims?\n"
QUESTION = Record(verbatim("a question"), {"text": Key(Text(), verbatim("what is asked"), required=True)})
SCHEMA = Record(verbatim("a quiz"), {"questions": Key(ListOf(QUESTION), verbatim("in order"), required=True)})


@dataclass(frozen=True)
class Quiz:
    about: About
    questions: tuple[str, ...]
    game: str = "quiz"


def build(root, about, pictures, report):
    return Quiz(about, tuple(entry.get("text") for entry in root.entries("questions")))


@pytest.fixture(autouse=True)
def quiz(monkeypatch):
    monkeypatch.setitem(kinds.KINDS, "quiz", SimpleNamespace(SCHEMA=SCHEMA, build=build))


def test_its_decks_are_read(tmp_path):
    deck = open_deck(write(tmp_path, QUIZ)).deck
    assert (deck.game, deck.about.title, deck.questions) == ("quiz", "Birds", ("Which one swims?",))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("quiz", "quizz", "'game' cannot be 'quizz'; did you mean 'quiz'?"),
        ("game: quiz\n", "", "a quiz needs 'game'; add it: flip, thread or quiz"),
        ("text:", "txt:", "a question has no key 'txt'; did you mean 'text'?"),
    ],
)
def test_its_mistakes_are_told(old, new, message):
    assert [problem.message for problem in problems(edited(QUIZ, old, new))] == [message]


def test_the_json_schema_describes_it():
    validator = jsonschema.Draft7Validator(json_schema())
    deck = {"format": 1, "game": "quiz", "title": "Birds", "questions": [{"text": "Which?"}]}
    assert validator.is_valid(deck)
    assert not validator.is_valid(deck | {"game": "flip"})
    assert not validator.is_valid(deck | {"questions": [{}]})


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_with_a_layout_it_goes_out_to_a_sheet_and_back(tmp_path, monkeypatch, form):
    fields = Fields(SCHEMA, "questions", text="question")

    def row_reader(deck):
        def add(row):
            deck.setdefault("questions", [], row, "question").append(Part(fields).fill(row))

        return SimpleNamespace(card_count=0, add=add, finish=lambda: None)

    kind = SimpleNamespace(
        LAYOUT=Layout(columns("text", [fields], text=verbatim("")), ["question"], verbatim(""), "question"),
        write_rows=lambda deck: map(fields.cells, deck["questions"]),
        row_reader=row_reader,
    )
    monkeypatch.setitem(exchange_kinds.KINDS, "quiz", kind)
    file = Path(tmp_path, f"sheet.{form}")
    file.write_bytes(getattr(exporting, f"as_{form}")(open_deck(write(tmp_path, QUIZ)), file)[file.name])
    assert read_sheet(file, tmp_path)[0].deck == load(QUIZ)
