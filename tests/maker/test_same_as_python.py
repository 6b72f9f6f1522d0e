"""The maker of a site edits, checks and publishes a thread deck as Python does."""

import json
import os
import re
import shutil
import zipfile
import zlib
from base64 import b64decode, b64encode
from io import BytesIO
from random import Random
from typing import get_args

import pytest
from pydantic import TypeAdapter

from taledeck.analysis.check import check
from taledeck.decks.load import open_deck, read_deck
from taledeck.decks.packs import write_pack
from taledeck.decks.pages import read_page
from taledeck.decks.problems import DeckError
from taledeck.decks.sources import HeldPictures, Source
from taledeck.publishing.page import make_page, page_template
from taledeck.publishing.story import compile_translated
from taledeck.rules import styled
from taledeck.rules.actions import Refusal
from taledeck.studio.about import read_about
from taledeck.studio.editor import _edited
from taledeck.studio.edits import Edit
from taledeck.studio.edits.flip import FlipEdit
from taledeck.studio.edits.translations import TranslationEdit
from taledeck.studio.snapshot import Snapshot
from taledeck.studio.thread import read_outline
from tests.kit.decks import as_yaml, card, flip_deck, thread_deck, write
from tests.kit.manual import ROOT
from tests.kit.translations import bread, translate
from tests.maker.random_edits import random_edit

EDITS = [edit for edit in get_args(get_args(Edit)[0]) if edit not in get_args(FlipEdit | TranslationEdit)]
KINDS = [get_args(edit.model_fields["do"].annotation)[0] for edit in EDITS]
STARTER = ROOT / "src/taledeck/exchange/starters/thread"
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
GAPS = "<!doctype html>{{preview}}{{fallback}}{{story}}"
SEEDS = int(os.environ.get("TALEDECK_MAKER_SEEDS", 3))


def as_json(value):
    return json.loads(json.dumps(value))


def without_layout(preview):
    """A file's lines, and the order of its tracks and things, depend on how it is laid out."""
    deck = json.loads(re.sub(r'"line": \d+', '"line": 0', json.dumps(preview)))
    deck["other_names"] = {each["thing"]: each["names"] for each in deck["other_names"]}
    for chapter in deck["chapters"]:
        chapter["tracks"] = {track["name"]: track["states"] for track in chapter["tracks"]}
        for each in chapter["cards"]:
            each["shows"] = dict(zip(chapter["tracks"], each["shows"], strict=True))
    return deck


def files_of(page):
    archive = re.search(r'id="taledeck-story"[^>]*>([^<]*)', page)[1]
    with zipfile.ZipFile(BytesIO(zlib.decompress(b64decode(archive)))) as pack:
        return {name: pack.read(name) for name in pack.namelist()}


def resaved(maker, loaded, template=GAPS, **changes):
    """The page, whose compiled story must be Python's own of the deck in it; and that deck."""
    page = maker("resave", page=b64encode(make_page(loaded)).decode(), template=template, **changes)["page"]
    again = read_deck(read_page(page.encode(), "page.html"))
    assert json.loads(files_of(page)["story.json"]) == as_json(compile_translated(again))
    assert {*files_of(page)} == {"story.json", "deck.yaml", *again.picture_paths}
    return page, again


def pictures_in(text):
    return dict.fromkeys(re.findall(r"art/[\w-]+\.svg", text), DRAWING)


def errors_in(text):
    try:
        return [
            p
            for p in check(read_deck(Source("", "", text, HeldPictures(pictures_in(text))))).problems
            if p.level == "error"
        ]
    except DeckError as error:
        return error.problems


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_edits_give_the_same_previews_refusals_errors_and_story(maker, tmp_path, seed):
    random = Random(seed)
    folder = [lambda _: STARTER, bread, lambda at: write(at, thread_deck(4, 5))][seed % 3](tmp_path / "deck")
    loaded = open_deck(folder)
    ours = theirs = playable = loaded.source.text
    for kind in random.sample(
        [*KINDS * 2, *["write", "show", "move-card", "add-words"] * 3], len(KINDS) * 2 + 12
    ):
        edit = random_edit(random, read_outline(ours), kind)
        answer = maker("edit", text=theirs, edit=edit)
        try:
            ours = _edited(Snapshot(data=ours.encode()), TypeAdapter(Edit).validate_python(edit)).decode()
        except Refusal as refusal:
            assert (answer.get("refused"), answer["reason"]["code"]) == (refusal.code, refusal.reason.code), (
                edit
            )
            assert refusal.code == "unfit" or answer["reason"] == refusal.reason.as_json()
            continue
        assert "text" in answer, (edit, answer)
        theirs = answer["text"]
        assert answer["deck"] == as_json(read_outline(theirs)), edit
        assert without_layout(answer["deck"]) == without_layout(read_outline(ours)), edit
        assert answer["about"] == read_about(ours), edit
        errors = sorted((p.code, p.reason.code.removesuffix("-near")) for p in errors_in(ours))
        assert sorted((p["code"], p["reason"]["code"]) for p in answer["findings"]["problems"]) == errors, (
            edit
        )
        if answer["findings"]["verdict"] != "malformed":
            playable = theirs
    pictures = {path: b64encode(data).decode() for path, data in pictures_in(playable).items()}
    resaved(maker, loaded, text=playable, pictures=pictures)


def test_stars_give_the_same_styles(maker):
    random = Random(0)
    texts = [
        "".join(random.choices(["*", "*", "**", "a", "é", " ", "\\", "\n", ".", "🐇"], k=12))
        for _ in range(2000)
    ]
    assert maker("prose", texts=texts) == [styled.runs(styled.parse(text)) for text in texts]


def test_a_story_comes_back_whole_with_its_id_comments_and_translations(maker):
    samples = [ROOT / "tests/samples" / name for name in ("format-2/thread", "translated-1")]
    for loaded in map(open_deck, ["broom", STARTER, *samples]):
        page, again = resaved(maker, loaded, page_template().decode())
        assert again.source.text == loaded.source.text
        assert compile_translated(again) == compile_translated(loaded)
        tags = r"<meta [^>]*(?:ifid|generator)[^>]*>"
        assert re.findall(tags, page) == re.findall(tags, make_page(loaded).decode())


def test_edits_keep_comments_and_translations_follow_their_cards_but_nothing_removed_stays(maker, tmp_path):
    folder = shutil.copytree(STARTER, tmp_path / "rabbit")
    translate(folder, "de")
    loaded = open_deck(folder)
    edits = [
        {"do": "set-cover", "image": "art/hop.svg"},
        {"do": "remove-card", "chapter": 0, "card": "art/hop.svg"},
        {"do": "move-card", "chapter": 0, "card": "art/sniff.svg", "to_chapter": 0, "to": 3},
        {"do": "set-shape", "shape": "square"},
        {"do": "write", "chapter": 0, "card": "art/sniff.svg", "key": "story", "text": "New: words."},
    ]
    page, again = resaved(maker, loaded, edits=edits)
    comments = [sorted(re.findall("#.*", each.source.text)) for each in (loaded, again)]
    assert comments[0] == comments[1]
    stories = [card.story for card in again.translations["de"].chapters[0].pictures]
    assert stories[1:] == [
        "LUNCH IS SERVED.",
        "IT TURNS OUT THAT THE HAT IS JUST THE RIGHT SIZE.",
        "New: words.",
    ]
    everything = (page + repr(files_of(page))).lower()
    assert [gone for gone in ("hop.svg", "by nightfall", "left lunch") if gone in everything] == []


def test_a_format_1_story_moves_up_with_its_stars_and_loses_the_names_of_its_photos(maker, tmp_path):
    deck = thread_deck(4, title="*Stars*")
    deck["chapters"][0] |= {"tracks": {"*sky*": ["*dark*"]}}
    deck["chapters"][0]["cards"][0] |= {"story": "2*3*4", "shows": {"*sky*": "*dark*"}}
    text = "# A note.\n" + as_yaml(deck).replace(".svg\n", ".svg  # from 'Ann at home.jpg'\n")
    translate(write(tmp_path, text), "de")
    _, again = resaved(maker, loaded := open_deck(tmp_path), upgrade=True)
    assert (again.deck.about.format, compile_translated(again)) == (2, compile_translated(loaded))
    assert "Ann at home" in text and re.findall("#.*", again.source.text) == ["# A note."]


def page_of(files, version=1, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(packed := BytesIO(), "w", compression) as pack:
        for name, data in files.items():
            pack.writestr(name, data)
    archive = b64encode(zlib.compress(packed.getvalue(), 1)).decode()
    return f'<script id="taledeck-story" data-format="{version}">{archive}</script>'.encode()


def test_a_page_that_cannot_be_edited_gets_one_reason(maker, tmp_path):
    loaded = open_deck(write(tmp_path / "thread", thread_deck(4)))
    page = make_page(loaded)
    files = files_of(page.decode())
    pack = write_pack(loaded.source.text, {path: files[path] for path in loaded.picture_paths}, "")
    story = page.index(b'id="taledeck-story"')

    def with_deck(text):
        return page_of(files | {"deck.yaml": text})

    pages = {
        "deck.page.not-a-story": [b"<html><script>alert(1)</script>", b"", b"\xff\xd8\xff"],
        "deck.page.damaged": [
            page[: story + 300],
            page[:story],
            page[: story + 200] + b"AAAA" + page[story + 204 :],
            with_deck("a: [b"),
            with_deck("[" * 50_000),
            page_of(files, compression=zipfile.ZIP_DEFLATED),
        ],
        "editor.maker.unfit": [
            with_deck(as_yaml(thread_deck(4, colour="red"))),
            with_deck("a: &a b\ntitle: *a"),
        ],
        "editor.maker.open.other-pack": [pack[:-30], pack.replace(b"taledeck.json", b"something.txt")],
        "deck.page.no-source": [make_page(loaded, with_source=False)],
        "deck.page.newer": [page_of(files, version=2)],
        "deck.file.newer": [with_deck("format: 3")],
        "editor.maker.open.flip": [
            make_page(open_deck(write(tmp_path / "flip", flip_deck(card(1, "end won")))))
        ],
        "editor.maker.open.site": [b'<meta name="generator" content="Taledeck site 0123">'],
        "deck.page.too-large": [page_of({f"{n}.png": bytes(26_000_000) for n in range(4)})],
        "deck.pack.file-too-large": [with_deck(bytes(4_000_001))],
        "deck.pack.too-many-files": [page_of({str(n): b"" for n in range(2_001)})],
    }
    for code, some in pages.items():
        answers = [maker("resave", page=b64encode(each).decode(), template=GAPS) for each in some]
        assert [answer.get("reason", answer).get("code") for answer in answers] == [code] * len(some)
    for again in (page.replace(b"\n", b"\r\n"), page.decode().encode("utf-16"), pack):
        assert (
            files_of(maker("resave", page=b64encode(again).decode(), template=GAPS)["page"]).keys()
            == files.keys()
        )
