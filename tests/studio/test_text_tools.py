"""Replacing many texts at once, and translating, through the editor."""

import shutil

import pytest
from pydantic import TypeAdapter

from taledeck.decks.load import open_deck
from taledeck.decks.sources import BUNDLED
from taledeck.decks.translations.po import read_po
from taledeck.rules.actions import Refusal
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.editor import DeckEditor
from taledeck.studio.edits import Edit
from taledeck.studio.translating import translation_sheet
from tests.studio.running import save

FLIP = """\
format: 2
game: flip
title: Luck  # a working title
language: en
facts: [luck]
endings:
  luck: {title: Good luck, hint: Trust to luck.}
cards:
  - number: 7
    chapter: Luck
    counter: {fortune: {start: 3, name: Luck}}
  - Number: 1
    front:
      Text:
        - >-
          You have had no luck since the ferry sank, and that was a good many years ago now, when the river
          still ran the other way.
        - {if: luck, text: Or some luck.}
      options:
        - text: Try your luck.
          do: take 7, remember luck, end luck
"""
OPTION = "cards.1.front.options.1"


@pytest.fixture
def editor(tmp_path):
    (file := tmp_path / "deck.yaml").write_text(FLIP)
    return DeckEditor(DeckFile(file))


def do(editor, name, **fields):
    editor.refresh()
    return editor.edit(editor.latest.revision, TypeAdapter(Edit).validate_python({"do": name, **fields}))


def rewrite(editor, *texts):
    do(editor, "rewrite-texts", texts=[dict(zip(("place", "seen", "text"), t, strict=True)) for t in texts])


def test_many_texts_are_rewritten_as_one_undo_and_the_file_keeps_its_form(editor):
    long = editor.playable().deck.cards[1].faces["front"].paragraphs[0].text
    rewrite(
        editor,
        (["title"], "Luck", "Joy"),
        (["endings", "luck", "hint"], "Trust to luck.", "Trust, then: joy."),
        (["cards", 7, "counter", "fortune", "name"], "Luck", "Joy"),
        (["cards", 1, "front", "text", 0], long, long.replace("luck", "joy")),
        (["cards", 1, "front", "text", 1], "Or some luck.", "Or some joy."),
        (["cards", 1, "front", "options", 0, "text"], "Try your luck.", "Try your joy."),
    )
    text, deck = editor.latest.text, editor.playable().deck
    assert deck.endings["luck"].hint == "Trust, then: joy."
    assert deck.cards[7].scales["fortune"].name == "Joy"
    for kept in (
        "title: Joy  # a working",
        "- >-\n          You have had no joy",
        "{if: luck, text: Or some joy.}",
    ):
        assert kept in text
    editor.undo(editor.latest.revision)
    assert editor.latest.text == FLIP


@pytest.mark.parametrize(
    ("place", "seen", "code"),
    [
        (["cards", 1, "front", "options", 0, "do"], "take 7, remember luck, end luck", "gone"),
        (["cards", 1, "front", "text", 1, "if"], "luck", "gone"),
        (["facts", 0], "luck", "gone"),
        (["language"], "en", "gone"),
        (["cards", 7, "chapter"], "What it said before", "changed"),
    ],
)
def test_a_rewrite_takes_only_players_texts_as_they_were_seen_and_all_or_none(editor, place, seen, code):
    with pytest.raises(Refusal) as refused:
        rewrite(editor, (["title"], "Luck", "Joy"), (place, seen, "joy"))
    assert refused.value.code == code
    assert editor.file.path.read_text() == FLIP


def test_a_thread_cards_loops_and_underlines_are_counted_apart(rabbit):
    clues = "clues: [{words: ab, why: One}, {at: [0.5, 0.5], why: Two}, {words: cd, why: Three}]"
    rabbit.write_text(
        f"format: 2\ngame: thread\ntitle: T\nchapters:\n- start: 1\n  cards:\n  - {clues}\n    text: ab cd\n"
    )
    editor, card = DeckEditor(DeckFile(rabbit)), ["chapters", 0, "cards", 0]
    rewrite(
        editor, ([*card, "clues", 0, "why"], "Two", "Zwei"), ([*card, "underlines", 1, "words"], "cd", "d")
    )
    assert "why: Zwei}, {words: d, why: Three}" in rabbit.read_text()


def rows(editor, language="fr"):
    editor.refresh()
    return {text["place"]: text for text in translation_sheet(editor.playable(), language)["texts"]}


def translate(editor, text, seen="", source="Try your luck."):
    do(editor, "translate", language="fr", place=OPTION, source=source, seen=seen, text=text)


def test_a_language_is_removed_and_comes_back_by_undo_or_by_history(editor):
    do(editor, "add-language", language="fr")
    translate(editor, "Tente ta chance.")
    written = (po := editor.file.path.parent / "translations/fr.po").read_bytes()
    do(editor, "remove-language", language="fr")
    assert not po.exists() and not editor.latest.translations
    with pytest.raises(Refusal):
        do(editor, "remove-language", language="../deck")
    editor.undo(editor.latest.revision)
    assert po.read_bytes() == written
    editor.redo(editor.latest.revision)
    editor.restore(editor.history.versions()[-2].id)
    assert po.read_bytes() == written


def test_a_translation_is_added_typed_outdated_and_confirmed(editor):
    do(editor, "add-language", language="FR")
    po = editor.file.path.parent / "translations/fr.po"
    assert {row["state"] for row in rows(editor).values()} == {"missing"}
    save(po, "#. Option 1", "# Tutoyer.\n#. Option 1")
    translate(editor, "Tente ta")
    translate(editor, "Tente ta chance.", seen="Tente ta")
    assert (
        open_deck(po.parent.parent).translations["fr"].cards[1].faces["front"].options[0].text
        == "Tente ta chance."
    )

    save(editor.file.path, "Try your luck", "Push your luck")
    written, row = po.read_bytes(), rows(editor)[OPTION]
    assert (row["state"], row["text"], row["comments"]) == ("stale", "Tente ta chance.", ["Tutoyer."])
    assert [tuple(c.values()) for c in row["changes"]] == [
        ("removed", "Try"),
        ("added", "Push"),
        ("same", " your luck."),
    ]
    assert po.read_bytes() == written

    translate(editor, row["text"], seen=row["text"], source=row["source"])
    assert (rows(editor)[OPTION]["state"], rows(editor)[OPTION]["comments"]) == ("done", ["Tutoyer."])
    editor.undo(editor.latest.revision)
    assert po.read_bytes() == written


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("translations/fr.po", '"Essaie."', '"Vas-y."', "changed"),
        ("translations/fr.po", '"Essaie."', '"Essaie.', "damaged"),
        ("deck.yaml", "Try your luck", "Push your luck", "source-changed"),
        ("deck.yaml", "take 7", "take 8", "unplayable"),
    ],
)
def test_a_translation_never_writes_over_what_its_translator_did_not_see(editor, file, old, new, reason):
    do(editor, "add-language", language="fr")
    translate(editor, "Essaie.")
    folder = editor.file.path.parent
    save(folder / file, old, new)
    written = (folder / "translations/fr.po").read_bytes()
    with pytest.raises(Refusal) as refused:
        translate(editor, "Tente ta chance.", seen="Essaie.")
    assert refused.value.reason.code == f"studio.translation.{reason}"
    assert (folder / "translations/fr.po").read_bytes() == written


@pytest.mark.parametrize("language", ["en", "", "../fr", "Français", "und"])
def test_a_language_needs_a_tag_of_its_own(editor, language):
    with pytest.raises(Refusal):
        do(editor, "add-language", language=language)
    assert not (editor.file.path.parent / "translations").exists()


def test_typing_in_a_finished_thread_translation_changes_that_entry_alone(tmp_path):
    folder = shutil.copytree(BUNDLED / "muddle", tmp_path / "muddle")
    editor, po = DeckEditor(DeckFile(folder / "deck.yaml")), folder / "translations/fr.po"
    before, title = read_po(po.read_bytes(), ""), rows(editor)["title"]
    do(editor, "add-language", language="fr")
    do(
        editor,
        "translate",
        language="fr",
        place="title",
        source=title["source"],
        seen=title["text"],
        text="Oh",
    )
    after = read_po(po.read_bytes(), "")
    assert (after.header, after.entries[0].text, after.entries[1:]) == (
        before.header,
        "Oh",
        before.entries[1:],
    )
