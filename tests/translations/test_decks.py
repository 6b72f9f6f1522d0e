"""A translated deck: the same game in other words."""

import dataclasses
import random
import shutil
from collections.abc import Mapping
from pathlib import PurePath

import pytest

from taledeck.decks.load import open_deck
from taledeck.decks.translations.translation import texts_of
from taledeck.rules.kinds import KINDS
from taledeck.rules.styled import runs
from tests.kit.decks import EXAMPLES, card, counter, flip_deck, item, load, thread_deck, write
from tests.kit.random_decks import random_flip_deck
from tests.kit.systems import link
from tests.kit.translations import translate

SAMPLE = EXAMPLES.parent / "samples" / "translated-1"


def marked(source):
    return f"¡{source}"


def unmarked_texts(part, path=""):
    """The fields that hold words which were not translated."""
    if dataclasses.is_dataclass(part):
        return set().union(*(unmarked_texts(getattr(part, f.name), f.name) for f in dataclasses.fields(part)))
    if isinstance(part, Mapping | tuple):
        values = part.values() if isinstance(part, Mapping) else part
        return set().union(*(unmarked_texts(value, path) for value in values))
    return {path} if isinstance(part, str) and part and "¡" not in part else set()


def test_every_text_of_a_flip_deck_is_translated_and_it_plays_the_same(tmp_path):
    for seed in range(10):
        rng = random.Random(seed)
        folder = write(tmp_path / str(seed), random_flip_deck(rng, format=2))
        translate(folder, "es", marked)
        loaded = open_deck(folder)
        deck, spanish = loaded.deck, loaded.translations["es"]
        assert len({text.place for text in texts_of(deck)}) == len(texts_of(deck))
        assert [text.words for text in texts_of(spanish)] == [f"¡{text.words}" for text in texts_of(deck)]
        games = [KINDS["flip"].start(each, seed, 1) for each in (deck, spanish)]
        for _ in range(20):
            assert games[0].legal_actions() == games[1].legal_actions()
            if legal := games[0].legal_actions():
                action = rng.choice(legal)
                games = [game.apply(action) for game in games]


def test_no_field_that_holds_words_is_forgotten(tmp_path):
    flip = write(tmp_path / "flip", (EXAMPLES / "skerry-light.yaml").read_text("utf-8"))
    thread = shutil.copytree(SAMPLE, tmp_path / "thread")
    for folder in (flip, thread):
        translate(folder, "de", marked)
    names = {"icon", "scale", "fact", "sign", "edge", "where", "ending"}
    assert unmarked_texts(open_deck(flip).translations["de"]) <= {"id", "language", *names}
    assert unmarked_texts(open_deck(thread).translations["de"]) <= {"id", "language", "shape", "words"}


def test_the_sample_opens_whole():
    loaded = open_deck(SAMPLE)
    assert [*loaded.translations] == ["fr"]
    source, french = loaded.deck, loaded.translations["fr"]
    assert (french.about.title, french.about.language) == ("Une tasse de thé", "fr")
    (chapter,) = french.chapters
    assert [p.id for p in chapter.pictures] == [p.id for p in source.chapters[0].pictures]
    assert chapter.tracks == {"bouilloire": ("froide", "chaude")}
    assert chapter.pictures[1].shows == {"bouilloire": "chaude"}
    assert french.words == {"bouilloire": ("casserole", "eau", "marmite")}
    assert runs(chapter.pictures[1].solved_text) == [
        {"text": "Bientôt", "styles": ["underline"]},
        {"text": ", elle ", "styles": []},
        {"text": "siffle", "styles": ["italic"]},
        {"text": ".", "styles": []},
    ]
    assert chapter.pictures[3].text == source.chapters[0].pictures[3].text  # its entry is fuzzy


def test_stars_are_plain_in_format_1_and_our_own_option_is_left_to_us(tmp_path):
    folder = write(tmp_path, flip_deck(card(1, "end won"), counter(2, oil=3), item(3)))
    translate(folder, "es", {"cards.1.front.text": "*5* \\*", "cards.2.counter.oil.name": "aceite"})
    loaded = open_deck(folder)
    cards = loaded.translations["es"].cards
    assert runs(cards[1].faces["front"].text) == [{"text": "*5* \\*", "styles": []}]
    assert {key: scale.name for key, scale in cards[2].scales.items()} == {"oil": "aceite"}
    assert "Keep it." not in [text.source for text in texts_of(loaded.deck)]


@pytest.mark.parametrize(
    ("text", "words", "underlined"),
    [
        ("Bald pfeift er.", "Bald", "Bald"),
        ("Bald pfeift er.", "Gleich", "Bald pfeift er."),
        ("Bald pfeift er.", "", "Bald pfeift er."),
        ("", "Bald", "Soon"),
    ],
)
def test_a_clue_is_always_in_its_text(tmp_path, text, words, underlined):
    folder = shutil.copytree(SAMPLE, tmp_path / "tea")
    translate(folder, "de", {"chapters.1.cards.2.text": text, "chapters.1.cards.2.underlines.1.words": words})
    assert open_deck(folder).translations["de"].chapters[0].pictures[1].underlines[0].words == underlined


@pytest.mark.parametrize(
    ("first", "second", "states"), [("lau", "lau", ("lau", "hot")), ("hot", "", ("cold", "hot"))]
)
def test_states_that_differ_stay_apart(tmp_path, first, second, states):
    folder = shutil.copytree(SAMPLE, tmp_path / "tea")
    place = "chapters.1.tracks.kettle.states"
    translate(folder, "de", {f"{place}.1": first, f"{place}.2": second})
    assert open_deck(folder).translations["de"].chapters[0].tracks == {"kettle": states}


def test_a_deck_opens_whatever_is_in_its_folder(tmp_path):
    folder = write(tmp_path / "deck", thread_deck(4, language="en"))
    (folder / "translations").write_text("a file, and no folder")
    assert open_deck(folder).translations == {}
    (folder / "translations").unlink()
    good = translate(folder, "pt-BR")
    for name in ("pt_BR.po", "French.po", "en.po", "und.po", "pt-BR.mo", ".#fr.po", "../../outside.po"):
        shutil.copy(good, good.parent / name)
    (good.parent / "de.po").write_bytes(b"\xff\x00 damaged")
    (good.parent / "it.po").mkdir()
    link(good.parent / "nl.po", tmp_path / "outside.po")
    loaded = open_deck(folder)
    assert loaded.deck == load(thread_deck(4, language="en"))
    assert not any("mean 'translations/it.po'" in str(problem) for problem in loaded.translations.problems())
    assert [*loaded.translations] == ["pt-BR"] and loaded.translations.get("de") is None
    assert [path for path in loaded.picture_paths if path.endswith(".po")] == [
        "translations/de.po",
        "translations/pt-BR.po",
    ]
    told = sorted(PurePath(problem.file).name for problem in loaded.translations.problems())
    assert told == ["French.po", "de.po", "en.po", "it.po", "nl.po", "pt_BR.po", "und.po"]
