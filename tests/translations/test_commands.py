"""`translate`, and what the other commands do with a translation."""

import asyncio
import io
import json
import shutil
import sys
from pathlib import Path

import polib
import pytest

from taledeck.decks.load import open_deck
from taledeck.decks.translations import writing
from taledeck.decks.translations.translation import texts_of
from taledeck.tables.archive import Archive
from taledeck.tables.store import Store
from tests.kit.command import run as run
from tests.kit.decks import EXAMPLES, card, counter, face, flip_deck, thread_deck, write
from tests.kit.systems import native
from tests.kit.translations import translate

SAMPLE = EXAMPLES.parent / "samples" / "translated-1"
STORY = flip_deck(card(1, "flip long, top", long=face("end won", text="It ends."))) | {"language": "en"}


@pytest.fixture
def story(run):
    return write(Path("story"), STORY)


@pytest.fixture
def play(run, monkeypatch):
    def played(*words, typed="", fails=False):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
            return run("play", *words, fails=fails)

    return played


def problems(run, deck):
    return [
        (p["file"], p["line"], p["code"]) for p in json.loads(run("check", deck, "--json").out)["problems"]
    ]


def line_of(file, place):
    return file.read_text("utf-8").splitlines().index(f'msgctxt "{place}"') + 1


def test_an_editors_file_is_played_and_left_alone(run, play, story):
    run("translate", story, "pt_br")
    po = polib.pofile(file := story / "translations" / "pt_BR.po")
    assert po.metadata["Language"] == "pt_BR" and po.metadata["X-Source-Language"] == "en"
    entry = po.find("Something happens.")
    assert entry.msgctxt == "cards.1.front.text" and "card 1" in entry.comment and "Room" in entry.comment
    entry.msgstr = "Algo acontece."
    po.wrapwidth = 999
    file.write_bytes(saved := str(po).replace("\n", "\r\n").encode("utf-8-sig"))
    assert "Translated: 1." in run("translate", story, "pt-BR").err
    assert [(f.name, f.read_bytes()) for f in file.parent.iterdir()] == [(file.name, saved)]
    shown = play(story, "--json", "--language", "pt").out
    assert "Algo acontece." in shown and "Go on." in shown


def test_the_sample_is_up_to_date(run):
    run("translate", shutil.copytree(SAMPLE, "tea"), "fr")
    texts = [
        [
            (entry.key, entry.text, entry.comments)
            for entry in open_deck(deck).translations.read("fr").po.entries
        ]
        for deck in ("tea", SAMPLE)
    ]
    assert texts[0] == texts[1]


def test_what_cannot_be_translated_gets_one_message_and_nothing_is_written(run, story):
    run("export", story, "--to", "pack")
    for deck, language, said in [
        (story, "../fr", "is not a language's code"),
        (story, "EN", "language: en"),
        ("story.taledeck", "fr", "taledeck import"),
        ("tiger", "la", "comes with Taledeck"),
    ]:
        assert said in run("translate", deck, language, fails=True).err
    assert not (story / "translations").exists()
    file = translate(story, "fr")
    file.write_bytes(cut := file.read_bytes()[:-3])
    assert run("translate", story, "fr", fails=True).err.startswith(f"{file}:{len(cut.splitlines())}: ")
    assert file.read_bytes() == cut


def test_a_file_that_is_saved_during_an_update_is_not_replaced(run, story, monkeypatch):
    file, write_po = translate(story, "fr"), writing.write_po
    monkeypatch.setattr(writing, "write_po", lambda po: file.write_text("# Saved.\n") and write_po(po))
    assert "another program" in run("translate", story, "fr", fails=True).err
    assert [(f.name, f.read_text()) for f in file.parent.iterdir()] == [("fr.po", "# Saved.\n")]


def test_a_saved_game_goes_on_in_a_language_that_came_later(play, story):
    play(story, typed="1\nq\n")
    translate(story, "fr")
    french = play(story, "--language", "fr-CA", typed="q\n").out
    assert "IT ENDS." in french and "quitter" in french and "modifi" not in french
    english = play(story, typed="q\n").out
    assert "It ends." in english and "changed" not in english


def test_a_language_that_nothing_speaks_is_refused_and_a_damaged_one_stops_no_game(run, play, story):
    translate(story, "ja")
    said = play(story, "--language", "xx", fails=True).err
    assert said.startswith("There is no language 'xx'.") and "ja" in said and "fr" in said
    translate(story, "fr").write_text("Bonjour")
    played = play(story, "--language", "fr", typed="q\n")
    assert "Something happens." in played.out and played.err.startswith(native("story/translations/fr.po:1"))
    assert "fr.po:1" in run("print", story, "--language", "fr", fails=True).err
    assert "fr.po:1" in run("export", story, "--to", "html").err


def test_check_groups_what_is_missing_and_what_is_behind(run, story):
    file = translate(story, "es", lambda source: "" if source in ("Won", "Lost") else source.upper())
    assert problems(run, story)[-1:] == [(str(file), line_of(file, "endings.won.title"), "untranslated")]
    write(story, STORY | {"title": "Another Story", "blurb": "New."})
    assert problems(run, story)[-3:-1] == [
        (str(file), 1, "untranslated"),
        (str(file), line_of(file, "title"), "stale-translation"),
    ]
    run("translate", story, "es")
    assert problems(run, story)[-2:] == [
        (str(file), line_of(file, "title"), "stale-translation"),
        (str(file), line_of(file, "blurb"), "untranslated"),
    ]
    assert open_deck(story).translations["es"].about.title == "Another Story"


def test_check_tells_of_a_clue_that_its_text_lacks(run):
    folder, place = shutil.copytree(SAMPLE, Path("tea")), "chapters.1.cards.2.underlines.1.words"
    file = translate(folder, "de", {place: "Gleich"})
    assert (str(file), line_of(file, place), "stale-translation") in problems(run, folder)


def test_check_and_print_try_a_translation_for_fit_and_fonts(run, story):
    file = translate(story, "es", {"cards.1.front.text": "Muy largo. " * 300, "cards.1.long.text": "おわり"})
    found = problems(run, story)
    assert (str(file), line_of(file, "cards.1.front.text"), "overflow") in found
    assert (str(file), line_of(file, "cards.1.long.text"), "missing-glyph") in found
    assert (
        f"{file}:{line_of(file, 'cards.1.front.text')}"
        in run("print", story, "--language", "es", fails=True).err
    )


def test_a_translation_that_takes_the_room_it_is_told_of_fits(run):
    def filling(text):
        rooms = [note.values for note in text.notes if "characters" in note.values]
        share = len(text.words) / rooms[0].get("used", len(text.words)) if rooms else 0
        words = f"{text.place[-9:]} la lluvia cae sobre el tejado y nadie sale. " * 20
        return words[: int(rooms[0]["characters"] * share)] if rooms else ""

    titled = card(1, "take 2, oil +1, end won", "oil -1, end lost", title="A card")
    flip = flip_deck(titled, counter(2, oil=3, rope=3) | {"chapter": "One"}) | {"blurb": "Short."}
    thread = thread_deck(4) | {"format": 2}
    thread["chapters"][0]["cards"][:2] = [{"text": "Words."}, {"text": "More.", "image": "art/a.svg"}]
    for name, document in {"flip": flip, "thread": thread}.items():
        folder = write(Path(name), document)
        translate(folder, "es", {text.place: filling(text) for text in texts_of(open_deck(folder).deck)})
        assert "overflow" not in [code for *_, code in problems(run, folder)]


@pytest.mark.parametrize(("form", "name"), [("pack", "a.taledeck"), ("html", "a.html"), ("csv", "a.csv")])
def test_the_files_go_out_and_come_back(run, story, form, name):
    file = translate(story, "fr")
    run("export", story, "--to", form, "-o", name)
    run("import", name, "-o", "back")
    assert Path("back/translations/fr.po").read_bytes() == file.read_bytes()


def test_a_sheets_old_copy_never_replaces_a_translators_work(run, story):
    translate(story, "fr")
    assert "translations are kept beside it" in run("export", story, "--to", "csv").err
    newer = translate(story, "fr", str.lower).read_bytes()
    run("import", "story.csv", "-o", story, "--force")
    assert (story / "translations" / "fr.po").read_bytes() == newer


def test_a_stored_deck_keeps_its_translations(tmp_path):
    async def stored_and_read():
        store = await Store.open(str(tmp_path / "games.db"))
        digest = (await Archive(store.database).keep(open_deck(SAMPLE))).digest
        found = await (archive := Archive(store.database)).find(digest)
        loaded = await archive.loaded("tea", found)
        await store.aclose()
        return found.translations, loaded.translations

    assert [*map(dict, asyncio.run(stored_and_read()))] == [dict(open_deck(SAMPLE).translations)] * 2
