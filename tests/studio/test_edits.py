"""Edits change what they should, and nothing else, in a file of any layout."""

import copy
import io
import json
import random
import re

import pytest
import yaml
from PIL import Image
from pydantic import TypeAdapter

from taledeck.exchange.files import STARTERS
from taledeck.rules.actions import Refusal
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.editor import DeckEditor
from taledeck.studio.edits import Edit
from tests.kit.decks import SVG, as_yaml, thread_deck, write
from tests.kit.systems import needs_modes

STARTER = (STARTERS / "thread" / "deck.yaml").read_text(encoding="utf-8")
EDIT = TypeAdapter(Edit)
TEXTS = [
    *["Plain words.", "No", "12", "", "a: b # not a comment", "- dash", "'single' \"double\" \\", "[x], {y}"],
    *[
        "two\nlines",
        "a\n\n  indented\n# hash",
        "long words " * 20 + "end",
        "é 中 🦊",
        "Ã©",
        "tab\tand\u2028break",
    ],
    *["*star", "&and", "!bang", "| bar", "> angle", "%", "@", "?", "x:", "null", "2024-13-45", "---"],
]


def editor_of(folder, text=STARTER, encoding="utf-8", newline="\n"):
    write(folder, text)
    (folder / "deck.yaml").write_bytes(text.replace("\n", newline).encode(encoding))
    return DeckEditor(DeckFile.find(str(folder)))


def do(editor, verb, **fields):
    for image in fields.get("images", ()):
        editor.uploads[image] = SVG
    editor.edit(editor.latest.revision, EDIT.validate_python({"do": verb, **fields}))
    return editor.latest.text


def a_file(chance):
    """A deck in one of many layouts, with numbered comments wherever one can stand."""

    def card(name):
        keys = {
            "image": f"art/{name}.svg",
            "describe": chance.choice(["Café # 1", "Long text " * 12 + "ends."]),
        }
        extra = {"story": "Told.", "shows": {"sun": "up"}, "clues": [{"at": [0.5, 0.25], "why": "See."}]}
        entries = [*keys.items(), *(pair for pair in extra.items() if chance.random() < 0.5)]
        return copy.deepcopy(dict(chance.sample(entries, len(entries))))

    chapters = [
        {"start": 2, "tracks": {"sun": ["up", "down"]}, "cards": [card(f"{c}{n}") for n in range(4)]}
        for c in "ab"
    ]
    chapters[1]["solutions"] = [2, 1, 1]
    deck = {"format": 1, "game": "thread", "title": "Sample", "chapters": chapters}
    match chance.randrange(6):
        case 0:
            text = STARTER
        case 1:
            text = json.dumps(deck, indent=2, ensure_ascii=False) + "\n"
        case layout:
            flow, indent = [False, False, None, True][layout - 2], chance.choice([2, 4])
            text = yaml.dump(
                deck, default_flow_style=flow, indent=indent, sort_keys=False, allow_unicode=True
            )
    meaning, lines = yaml.load(text, yaml.CBaseLoader), text.splitlines()
    for number in range(25):
        tried, at = [*lines], chance.randrange(len(lines))
        comment = f"# note{number}: it's - [a], {{b}}"
        if chance.random() < 0.5 and "# note" not in tried[at]:
            tried[at] += f"  {comment}"
        else:
            tried.insert(at, chance.choice(["", " " * chance.randrange(12) + comment]))
        try:
            if yaml.load("\n".join(tried) + "\n", yaml.CBaseLoader) == meaning:
                lines = tried
        except yaml.YAMLError:
            pass
    return "\n".join(lines) + chance.choice(["\n", "\n", ""])


def meaning_of(editor):
    """The deck as the page sees it, with pictures and names in place of indexes."""
    deck = copy.deepcopy(editor.latest.preview)
    for chapter in deck["chapters"]:
        chapter["tracks"] = {track["name"]: track["states"] for track in chapter["tracks"]}
        chapter["start"] = chapter["cards"][chapter["start"]]["id"] if chapter["cards"] else None
        del chapter["line"], chapter["solutions"]
        for card in chapter["cards"]:
            card["shows"] = {t: s for t, s in zip(chapter["tracks"], card["shows"], strict=True) if s}
            for key in ("line", "text", "words", "underlines"):  # these decks have only pictures
                del card[key]
    return deck


def an_edit(chance, deck, fresh):
    """Makes a random edit to `deck` by plain means, and gives it as the page would send it."""
    chapters, text = deck["chapters"], chance.choice(TEXTS)
    index = chance.randrange(len(chapters))
    chapter = chapters[index]
    cards, tracks, here = chapter["cards"], chapter["tracks"], {"chapter": index}
    verbs = ["title", "add-pictures", "add-chapter", "move-chapter", "add-track"]
    verbs += ["remove-chapter"] * (len(chapters) > 2) + ["change-track", "remove-track"] * bool(tracks)
    if cards:
        card = chance.choice(cards)
        there = here | {"card": card["id"]}
        verbs += ["write", "write", "remove-card", "move-card", "move-card", "pick-start", "add-loop"]
        verbs += ["show"] * bool(tracks) + ["why", "move-loop", "remove-loop"] * bool(card["clues"])
    match verb := chance.choice(verbs):
        case "title":
            chapter[key := chance.choice(["title", "closing"])] = text
            return "write", here | {"key": key, "text": text}
        case "write":
            card[key := chance.choice(["describe", "story"])] = text
            return verb, there | {"key": key, "text": text}
        case "why":
            card["clues"][0]["why"] = text
            return "write", there | {"loop": 0, "key": "why", "text": text}
        case "add-pictures":
            image = f"art/{fresh}.svg"
            cards.append({"id": image, "image": image, "describe": "", "story": "", "shows": {}, "clues": []})
            return verb, here | {"images": [image]}
        case "remove-card":
            cards.remove(card)
            return verb, there
        case "move-card":
            cards.remove(card)
            target = chapters[to_chapter := chance.randrange(len(chapters))]
            target["cards"].insert(to := chance.randint(0, len(target["cards"])), card)
            card["shows"] = {t: s for t, s in card["shows"].items() if s in target["tracks"].get(t, ())}
            return verb, there | {"to_chapter": to_chapter, "to": to}
        case "pick-start":
            chapter["start"] = card["id"]
            return verb, there
        case "add-loop":
            card["clues"].append({"at": (0.125, 1), "size": 0.3, "why": ""})
            return "place-loop", there | {"centre": [0.125, 1], "size": 0.3}
        case "move-loop":
            card["clues"][0] |= {"at": (0, 0.75), "size": 0.5}
            return "place-loop", there | {"loop": 0, "centre": [0, 0.75], "size": 0.5}
        case "remove-loop":
            del card["clues"][loop := chance.randrange(len(card["clues"]))]
            return verb, there | {"loop": loop}
        case "show":
            state = chance.choice([None, *tracks[track := chance.choice(list(tracks))]])
            card["shows"] = {t: s for t, s in (card["shows"] | {track: state}).items() if s}
            return verb, there | {"track": track, "state": state}
        case "add-track":
            tracks[name := f"{text} {fresh}".strip()] = ["yes", text or "empty"]
            return "set-track", here | {"name": name, "states": [{"name": state} for state in tracks[name]]}
        case "change-track" | "remove-track":
            old = tracks.pop(was := chance.choice(list(tracks)))
            kept = chance.sample(old, chance.randint(1, len(old))) if verb == "change-track" else []
            renamed = {state: f"{fresh}, {place}" for place, state in enumerate(kept)}
            for each in cards:
                if state := renamed.get(each["shows"].pop(was, None)):
                    each["shows"][fresh] = state
            if not kept:
                return verb, here | {"track": was}
            tracks[fresh] = [*renamed.values(), "more"]
            states = [*({"was": a, "name": b} for a, b in renamed.items()), {"name": "more"}]
            return "set-track", here | {"was": was, "name": fresh, "states": states}
        case "add-chapter":
            chapters.append({"title": fresh, "closing": "", "start": None, "tracks": {}, "cards": []})
            return verb, {"title": fresh}
        case "move-chapter":
            chapters.insert(to := chance.randrange(len(chapters)), chapters.pop(index))
            return verb, here | {"to": to}
    del chapters[index]
    return verb, here


def notes(text):
    return sorted(re.findall(r"# note.*", text))


@pytest.mark.parametrize("seed", range(20))
def test_any_edit_changes_only_what_it_should_and_keeps_the_comments(tmp_path, seed):
    chance = random.Random(seed)
    text = a_file(chance)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
    newline = chance.choice(["\n", "\r\n"])
    editor = editor_of(tmp_path, text, encoding, newline)
    first = (tmp_path / "deck.yaml").read_bytes()
    for step in range(15):
        wanted = meaning_of(editor)
        verb, fields = an_edit(chance, wanted, f"new{step}")
        after = do(editor, verb, **fields)
        found = meaning_of(editor)
        for chapter, made in zip(wanted["chapters"], found["chapters"], strict=True):
            if chapter["start"] not in [card["id"] for card in chapter["cards"]]:
                chapter["start"] = made["start"]  # any picture may take over
        assert found == wanted
        if verb in ("remove-card", "remove-chapter"):
            assert {*notes(after)} <= {*notes(text)}
            text = after
        assert notes(after) == notes(text)
        assert after.endswith("\n") == text.endswith("\n")
        spelt = "utf-8" if first.isascii() and "16" not in encoding else encoding
        assert (tmp_path / "deck.yaml").read_bytes() == after.replace("\n", newline).encode(spelt)
        assert all("a chapter holds" in problem.message for problem in editor.latest.problems)
    while editor.undos:
        editor.undo(editor.latest.revision)
    assert (tmp_path / "deck.yaml").read_bytes() == first


@pytest.mark.parametrize(
    ("verb", "fields", "old", "new"),
    [
        (
            "write",
            {"key": "story", "text": "Look: lunch."},
            "Someone has left lunch on a sledge.",
            '"Look: lunch."',
        ),
        ("write", {"key": "story", "text": ""}, " Someone has left lunch on a sledge.", ""),
        ("pick-start", {}, "start: 3", "start: 1"),
        ("place-loop", {"loop": 0, "centre": [0.1, 0.20004], "size": 0.5}, "[0.35, 0.82]", "[0.1, 0.2]"),
        (
            "place-loop",
            {"centre": [0.1, 0.2], "size": 0.3},
            "on the sledge.}\n",
            "on the sledge.}\n          - {at: [0.1, 0.2], size: 0.3}\n",
        ),
        ("show", {"track": "snowman", "state": None}, "{snowman: begun, carrot", "{carrot"),
    ],
)
def test_the_rest_of_the_file_stays_letter_for_letter(tmp_path, verb, fields, old, new):
    assert STARTER.count(old) == 1
    assert do(editor_of(tmp_path), verb, chapter=0, card="art/sniff.svg", **fields) == STARTER.replace(
        old, new
    )


@pytest.mark.parametrize("to", range(1, 5))
def test_a_card_moves_with_its_comments_and_comes_back_the_same(tmp_path, to):
    editor = editor_of(tmp_path)
    moved = do(editor, "move-card", chapter=0, card="art/sniff.svg", to_chapter=0, to=to)
    assert "- image: art/sniff.svg\n        # All that can be seen" in moved
    assert sorted(moved.replace("start: 2", "start: 3").splitlines()) == sorted(STARTER.splitlines())
    assert do(editor, "move-card", chapter=0, card="art/sniff.svg", to_chapter=0, to=0) == STARTER


@pytest.mark.parametrize(
    ("verb", "fields", "gone"),
    [("remove-card", {"card": "two.svg"}, "defg"), ("remove-chapter", {}, "bcdefghi")],
)
def test_a_removed_part_takes_its_own_comments_and_no_others(tmp_path, verb, fields, gone):
    text = """format: 2
game: thread
title: Notes
chapters:  # a
  # b
  - start: 1
    cards:
      - text: One
      # c

      # d
      - image: two.svg  # e
        # f
        story: Told.
        # g
      # h
      - {text: Three}  # i

  # j
  - {start: 1, cards: [{text: Four}]}  # k
"""
    edited = do(editor_of(tmp_path, text), verb, chapter=0, **fields)
    assert re.findall(r"# (.)", edited) == [letter for letter in "abcdefghijk" if letter not in gone]


def test_keys_in_another_letter_case_are_found(tmp_path):
    text = STARTER.replace("story:", "Story:").replace("cards:", "CARDS:")
    edited = do(
        editor_of(tmp_path, text), "write", chapter=0, card="art/crunch.svg", key="story", text="Yum."
    )
    assert edited == text.replace("Lunch is served.", "Yum.")


def test_mixed_line_endings_stay_on_their_lines(tmp_path):
    editor = editor_of(tmp_path)
    mixed = STARTER.replace("\n", "\r\n", 8).encode()
    (tmp_path / "deck.yaml").write_bytes(mixed)
    editor.refresh()
    do(editor, "write", chapter=0, key="title", text="Noses")
    assert (tmp_path / "deck.yaml").read_bytes() == mixed.replace(b"The Nose", b"Noses")


def test_a_change_made_outside_is_never_overwritten(tmp_path):
    editor = editor_of(tmp_path)
    do(editor, "write", key="title", text="Mine")
    (tmp_path / "deck.yaml").write_text(theirs := STARTER + "# theirs\n")
    seen = editor.latest.revision
    with pytest.raises(Refusal, match="changed outside"):
        do(editor, "add-pictures", chapter=0, images=["art/new.svg"])
    with pytest.raises(Refusal, match="changed outside"):
        editor.undo(seen)
    with pytest.raises(Refusal, match="nothing to undo"):
        editor.undo(editor.latest.revision)
    with pytest.raises(Refusal, match="changed outside"):
        editor.file.swap(STARTER.encode(), b"late")
    assert (tmp_path / "deck.yaml").read_text() == theirs
    assert not [*tmp_path.glob(".deck*"), *tmp_path.glob("art/new*")]


def test_a_full_disk_leaves_the_deck_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    editor = editor_of(tmp_path)
    editor.refresh()
    files = sorted(tmp_path.rglob("*"))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Refusal, match="not saved: No space left"):
        do(editor, "add-pictures", chapter=0, images=["art/new.svg"])
    assert (sorted(tmp_path.rglob("*")), (tmp_path / "deck.yaml").read_text()) == (files, STARTER)


@needs_modes
def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(tmp_path):
    write(tmp_path, STARTER)
    real = (tmp_path / "deck.yaml").rename(tmp_path / "real.yaml")
    real.chmod(0o600)
    (tmp_path / "deck.yaml").symlink_to(real)
    do(DeckEditor(DeckFile.find(str(tmp_path))), "write", key="title", text="Linked")
    assert "title: Linked" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("verb", "fields", "reason"),
    [
        ("write", {"key": "title", "text": " "}, "needs 'title'"),
        ("write", {"key": "why", "text": "Astray"}, "no key 'why'"),
        ("remove-card", {"chapter": 0, "card": "art/none.svg"}, "no longer there"),
        ("remove-chapter", {"chapter": 7}, "no longer there"),
        ("remove-track", {"chapter": 7, "track": "x"}, "no longer there"),
        (
            "add-pictures",
            {"chapter": 0, "images": [f"art/{n}.svg" for n in range(21)]},
            "25 cards at most",
        ),
        ("set-track", {"chapter": 0, "name": "Carrot", "states": [{"name": "a"}]}, "already has a track"),
        ("set-track", {"chapter": 0, "name": "x", "states": [{"name": "a"}, {"name": "A"}]}, "its own name"),
    ],
)
def test_an_edit_that_would_spoil_the_deck_is_refused(tmp_path, verb, fields, reason):
    with pytest.raises(Refusal, match=reason):
        do(editor_of(tmp_path), verb, **fields)
    assert (tmp_path / "deck.yaml").read_text() == STARTER


def test_typing_in_one_field_is_one_step_to_undo_and_redo(tmp_path):
    editor = editor_of(tmp_path)
    for text in ("A", "A ra", "A rabbit"):
        typed = do(editor, "write", key="title", text=text)
    editor.undo(editor.latest.revision)
    assert editor.latest.text == STARTER
    editor.redo(editor.latest.revision)
    assert editor.latest.text == typed


WORDS = """\
format: 2
game: thread
title: Bread
chapters:
  - start: 2
    cards:
      - text: Sow the *good* wheat.  # first
      - text: Reap it.
      - image: art/mill.svg
        text: The old mill
        clues: [{words: old}, {at: [0.5, 0.5], words: mill}, {at: [0.1, 0.1]}]
      - text: Bake.
"""


def test_cards_of_words_are_written_underlined_added_and_moved(tmp_path):
    editor, first = editor_of(tmp_path, WORDS), {"chapter": 0, "card": "#0"}
    do(editor, "write", **first, key="text", text=r"Sow the **best** wheat, 2 \* 3.")
    for words in ("the **best", "2 * 3"):
        do(editor, "add-underline", **first, words=words)
    do(editor, "write", **first, underline=1, key="why", text="A *sum*.")
    do(editor, "add-words", chapter=0, texts=["*Eat*: all"])
    do(editor, "move-card", **first, to_chapter=0, to=2)
    text = do(editor, "set-shape", shape="square")
    assert r"text: Sow the **best** wheat, 2 \* 3.  # first" in text
    deck = editor.playable().deck
    reap, _, sow, _, eat = deck.chapters[0].pictures
    assert (deck.shape, deck.chapters[0].start, reap.text, eat.text) == ("square", 0, "Reap it.", "Eat: all")
    assert [(clue.words, clue.why) for clue in sow.underlines] == [("the best", ""), ("2 * 3", "A sum.")]


def test_loops_and_underlines_of_one_card_leave_each_other_alone(tmp_path):
    editor, mill = editor_of(tmp_path, WORDS), {"chapter": 0, "card": "art/mill.svg"}
    do(editor, "place-loop", **mill, loop=1, centre=[0.2, 0.2], size=0.3)
    do(editor, "remove-loop", **mill, loop=0)
    text = do(editor, "remove-underline", **mill, underline=0)
    clues = yaml.safe_load(text)["chapters"][0]["cards"][2]["clues"]
    assert clues == [{"words": "mill"}, {"at": [0.2, 0.2], "size": 0.3}]


FORMAT_1 = (
    "format: 1\ngame: thread\ntitle: T\nchapters: [{start: 1, cards: [{image: art/a.svg, story: 2*3*4}]}]\n"
)


@pytest.mark.parametrize(
    ("text", "verb", "fields", "reason"),
    [
        (FORMAT_1, "set-shape", {"shape": "square"}, "taledeck upgrade"),
        (FORMAT_1, "add-words", {"texts": ["Hello"]}, "taledeck upgrade"),
        (FORMAT_1, "write", {"card": "art/a.svg", "key": "text", "text": "Hello"}, "taledeck upgrade"),
        (WORDS, "add-words", {"texts": ["Eat.", "Bake."]}, "'Bake.' twice"),
        (WORDS, "add-underline", {"card": "#1", "words": "wheat"}, "does not say 'wheat'"),
        (WORDS, "add-underline", {"card": "#0", "words": "*"}, "does not say"),
        (WORDS, "write", {"card": "#1", "key": "text", "text": ""}, "not saved"),
    ],
)
def test_an_edit_of_words_that_cannot_be_made_changes_nothing(tmp_path, text, verb, fields, reason):
    with pytest.raises(Refusal, match=reason):
        do(editor_of(tmp_path, text), verb, chapter=0, **fields)
    assert (tmp_path / "deck.yaml").read_text("utf-8") == text


@pytest.mark.parametrize("shape", ["portrait", "landscape", "square"])
def test_a_photo_is_shrunk_and_keeps_its_own_shape(tmp_path, shape):
    editor = editor_of(tmp_path, as_yaml(thread_deck(4) | {"format": 2, "shape": shape}))
    Image.new("RGB", (2000, 1500)).save(photo := io.BytesIO(), "JPEG")
    assert Image.open(io.BytesIO(editor.uploads[editor.upload("a.jpg", photo.getvalue())])).size == (
        1440,
        1080,
    )
