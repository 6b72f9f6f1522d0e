"""A code and its values, as a sentence."""

import dataclasses
import json
import pickle

import pytest

from taledeck import Problem, Refusal
from taledeck.words import Message, and_list, catalogue, current_language, or_list, verbatim

TEMPLATE = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "trial.cards"
msgid "{count:,} card, {{{share:.1f}}}"
msgid_plural "{count:,} cards, {{{share:.1f}}}"
msgstr[0] ""
msgstr[1] ""

msgctxt "trial.doubtful"
msgid "Doubtful"
msgstr ""
"""
FRENCH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\n"

msgctxt "trial.cards"
msgid "{count:,} card, {{{share:.1f}}}"
msgid_plural "{count:,} cards, {{{share:.1f}}}"
msgstr[0] "{count:,} carte, {{{share:.1f}}}"
msgstr[1] "{count:,} cartes, {{{share:.1f}}}"

#, fuzzy
msgctxt "trial.doubtful"
msgid "Doubtful"
msgstr "Douteux"
"""


@pytest.fixture
def trial_section(tmp_path, monkeypatch):
    for language, text in {"en": TEMPLATE, "fr": FRENCH}.items():
        (tmp_path / language).write_text(text, "utf-8")
    real = catalogue.section_file
    monkeypatch.setattr(
        catalogue, "section_file", lambda to, name: tmp_path / to if name == "trial" else real(to, name)
    )


@pytest.mark.parametrize(
    ("count", "english", "french"),
    [
        (0, "0 cards, {2.5}", "0 carte, {2,5}"),
        (1, "1 card, {2.5}", "1 carte, {2,5}"),
        (1200, "1,200 cards, {2.5}", "1\u202f200 cartes, {2,5}"),
    ],
)
def test_each_language_has_its_own_plurals_and_numbers(trial_section, count, english, french):
    message = Message("trial.cards", count=count, share=2.46)
    assert (str(message), message.text("fr")) == (english, french)


def test_a_fuzzy_entry_and_an_unknown_language_fall_back_to_english(trial_section):
    assert Message("trial.doubtful").text("fr") == Message("trial.doubtful").text("xx") == "Doubtful"


def test_a_value_is_never_read_as_a_template():
    assert str(and_list(["{last}", "{{"])) == "{last} and {{"


def test_nested_messages_survive_json_and_another_process():
    message = and_list([1, or_list(["a", "b", verbatim("c")])])
    assert Message.from_json(json.loads(json.dumps(message.as_json()))) == message
    refusal = pickle.loads(pickle.dumps(Refusal("some", message)))
    assert (refusal.code, refusal.message) == ("some", "1 and a, b or c")
    assert refusal.reason.text("fr") == "1 et a, b ou c"


def test_programs_can_still_make_refusals_and_problems_from_plain_text():
    assert Refusal("mine", "No {way}.").message == "No {way}."
    assert str(Problem("deck.yaml", 3, "mine", "No {way}.")) == "deck.yaml:3: No {way}."


def test_refusals_and_problems_are_still_plain_data_to_a_program():
    reason = and_list(["a", "b"])
    problem, refusal = Problem.of("deck.yaml", 3, "some", reason), Refusal("some", reason)
    assert json.dumps(dataclasses.astuple(problem)) == '["deck.yaml", 3, "some", "a and b", "error"]'
    assert json.dumps(refusal.args) == '["some", "a and b"]'
    assert str(dataclasses.replace(problem, message="mine")) == "deck.yaml:3: mine"
    moved = pickle.loads(pickle.dumps(dataclasses.replace(problem, line=4)))
    assert moved.located.text("fr") == "deck.yaml:4: a et b"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANGUAGE": "br:fr:en", "LANG": "en_GB"}, "fr"),
        ({"TALEDECK_LANGUAGE": "en", "LANG": "fr_FR"}, "en"),
    ],
)
def test_the_terminal_follows_the_locale(monkeypatch, variables, language):
    for name in ("TALEDECK_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert current_language() == language
