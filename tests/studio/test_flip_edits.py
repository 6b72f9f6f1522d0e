"""A flip deck's edits: they reach every key, change nothing else, and keep each game as it was."""

import io
import random
import re
import shutil
from dataclasses import replace

import pytest
import yaml
from PIL import Image
from pydantic import TypeAdapter

from taledeck.analysis.check import check
from taledeck.decks.load import open_deck
from taledeck.decks.schema import FLIP
from taledeck.decks.shapes import ListOf, Named, Paragraphs, Record
from taledeck.decks.sources import BUNDLED
from taledeck.decks.translations.translation import texts_of
from taledeck.exchange.flip import BLANK, STARTER
from taledeck.rules.actions import Refusal
from taledeck.rules.flip.conditions import CLAUSES
from taledeck.rules.flip.effects import EFFECTS
from taledeck.rules.flip.game import FlipGame
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.editor import DeckEditor
from taledeck.studio.edits import Edit
from taledeck.studio.flip_choices import choices
from taledeck.studio.flip_outline import read_outline
from taledeck.words import Message
from tests.analysis.proof_decks import trial_deck
from tests.kit.decks import SVG, as_yaml, write

EDIT = TypeAdapter(Edit)
FRONT = {"card": 1, "face": "front"}
OPTION = {**FRONT, "option": 0}
TEXTS = ["Plain.", "No", "12", "a: b # c", "*Run*, she says.", "two\n\nparts", "long words " * 20 + "end"]


class Author:
    def __init__(self, folder, source=None, text=None):
        if text:
            write(folder, text)
        else:
            shutil.copytree(source, folder)
        self.folder, self.editor = folder, DeckEditor(DeckFile.find(str(folder)))

    def __call__(self, do, at=None, **fields):
        edit = EDIT.validate_python({"do": f"flip-{do}", "at": at or {}, **fields})
        self.editor.edit(self.editor.latest.revision, edit)

    def undo(self):
        self.editor.undo(self.editor.latest.revision)

    def refusal(self, *args, **fields):
        before = self.text
        with pytest.raises(Refusal) as refused:
            self(*args, **fields)
        assert self.text == before
        return refused.value.message

    @property
    def text(self):
        return (self.folder / "deck.yaml").read_text(encoding="utf-8")

    @property
    def preview(self):
        return self.editor.latest.preview

    @property
    def deck(self):
        assert not self.editor.latest.problems
        return self.editor.latest.loaded.deck

    def option(self, card=1, face="front", option=0):
        return next(c for c in self.preview["cards"] if c["number"] == card)["faces"][face]["options"][option]


@pytest.fixture
def blank(tmp_path):
    return Author(tmp_path / "blank", BLANK)


@pytest.fixture
def baker(tmp_path):
    return Author(tmp_path / "baker", STARTER)


def keys_in(shape, value=None, path=()):
    """Each key of the schema, or each that a value has."""
    if isinstance(shape, Paragraphs) and not isinstance(value, str):
        yield from keys_in(ListOf(shape.conditional), value, path)
    elif isinstance(shape, ListOf | Named):
        for part in [None] if value is None else value.values() if isinstance(value, dict) else value:
            yield from keys_in(shape.shape, part, path)
    elif isinstance(shape, Record):
        for key in shape.keys if value is None else value:
            yield (*path, key)
            yield from keys_in(shape.keys[key].shape, value and value[key], (*path, key))


def test_every_key_of_the_format_can_be_set_from_a_blank_story(blank):
    def fill(at, **texts):
        for key, text in texts.items():
            blank("write", at, key=key.strip("_"), text=text)

    def picture(at):
        blank("picture", at, image=blank.editor.upload("a.svg", SVG))

    blank("add", what="fact", name="lied")
    blank("add", {"card": 1}, what="icon", name="Bad weather", use={"key": "icon"})
    blank("add", what="counter", name="Luck")
    scale, ending = {"card": 2, "scale": "luck"}, {"ending": "ending-1"}
    fill(scale, name="Good luck", at_min="take 1", at_max="draw bad-weather")
    blank("set", scale, key="start", value=0)
    blank("set", scale, key="carry", value=True)
    fill({"card": 2}, title="Stars", chapter="One")
    fill(ending, title="Home", hint="Go on.")
    fill({**ending, "paragraph": 0}, text="At last.", if_="lied")
    for at in ({"card": 1}, ending, {"icon": "bad-weather"}):
        picture(at)
    for up in ("front", "long", "short", "both"):
        blank("add", face := {"card": 1, "face": up}, what="face")
        picture(face)
        fill(face, on_read="luck +1")
        fill({**face, "paragraph": 0}, text="Rain.", if_="not lied")
        fill({**face, "option": 0}, text="Go.", if_="luck < 3", first="take 2", do="end ending-1")
        blank("set", {**face, "option": 0}, key="hidden", value=True)
    written = {key: value for key, value in yaml.safe_load(blank.text).items() if key in FLIP.keys}
    assert {*keys_in(FLIP, written)} == {*keys_in(FLIP)}
    assert blank.deck.cards[2].scales["luck"].start == 0


def test_a_link_makes_its_card_in_one_undo_and_leaves_nothing_blank_behind(blank):
    before = blank.text
    blank("lead", OPTION, to="card")
    assert (blank.option()["do"]["written"], [*blank.deck.cards]) == ("take 2, discard", [1, 2])
    assert not blank.deck.endings
    blank.undo()
    assert blank.text == before
    blank("lead", OPTION, to="face", name="both")
    assert blank.option()["do"]["written"] == "flip long, flip short, top"
    blank("lead", OPTION, to="card")
    assert [*blank.deck.cards[1].faces] == ["front"]
    blank("write", {"card": 2}, key="title", text="Worth keeping")
    blank("lead", OPTION, to="ending")
    assert (blank.option()["do"]["written"], [*blank.deck.cards]) == ("end ending-1", [1, 2])
    blank("remove", OPTION)
    assert not blank.deck.endings


@pytest.mark.parametrize(
    ("was", "to", "name", "now"),
    [
        ("take 2, take 3, discard", "card", "4", "take 2, take 4, discard"),
        ("discard, take 10", "card", "4", "discard, take 10, take 4"),
        ("heat +1, flip long, back", "card", "4", "heat +1, take 4, flip long, back"),
        ("heat +1, flip long, top", "card", "4", "heat +1, take 4, discard"),
        ("take 10, take 4, discard", "ending", "toast", "take 10, end toast"),
        ("heet +1, end toast", "pile", "", "heet +1, discard"),
        ("take 4, back", "face", "front", "top"),
    ],
)
def test_a_new_link_keeps_the_other_effects(baker, was, to, name, now):
    baker("write", {"card": 3, "face": "front", "option": 0}, key="do", text=was)
    baker("lead", {"card": 3, "face": "front", "option": 0}, to=to, name=name)
    option = baker.option(3)
    assert (option["do"]["written"], option["to"], option["target"]) == (now, to, name)


def test_the_check_counts_what_is_unwritten_and_places_a_fault_on_an_item(blank):
    blank("add", OPTION, what="item", use={"key": "do", "before": "take ", "after": ", discard"})
    found = {problem.code: problem for problem in check(blank.editor.playable()).problems}
    first, item = (card["faces"]["front"]["line"] for card in blank.preview["cards"])
    assert (found["unwritten"].line, found["dead-end"].line) == (first, item)
    assert found["unwritten"].message.startswith("4 texts are not written yet")
    assert "after “…” no card" in found["dead-end"].message


def test_a_mistake_is_kept_with_its_advice_and_a_half_made_deck_stays_editable(tmp_path):
    text = (STARTER / "deck.yaml").read_text(
        encoding="utf-8"
    ) + "  - number: 11\n  - {number: 12, front: {}}\n"
    baker = Author(tmp_path, text=text)
    baker("write", OPTION, key="do", text="heet +1, remember owed, take 5, discard")
    line = baker.option()["do"]
    assert "did you mean 'heat'?" in " ".join(str(Message.from_json(m)) for m in line["mistakes"])
    assert line["unknown"] == [{"kind": "fact", "name": "owed"}]
    baker("add", what="fact", name="owed")
    baker("add", what="card")  # which must not become the card 5 that is asked for
    assert [card["number"] for card in baker.preview["cards"]] == [1, 2, 3, 4, 6, 10, 11, 12]
    baker("add", {"card": 11, "face": "front"}, what="face")
    baker("write", {"card": 12, "face": "front", "paragraph": 0}, key="text", text="Done.")
    baker("write", OPTION, key="do", text="remember owed, discard")
    assert baker.deck.cards[12].faces["front"].text == "Done."


def test_what_is_removed_leaves_effects_but_not_conditions(baker):
    baker("remove", {"ending": "toast"})
    assert baker.option(3, "both", 1)["do"]["written"] == "discard"
    baker("remove", {"card": 4})
    assert baker.deck.cards[2].scales["heat"].at_max is None
    baker("remove", {"fact": "poked"})
    assert baker.option(3, "front", 1)["do"]["written"] == "heat +2, flip short, top"
    assert baker.option(3, "both", 3)["condition"]["written"] == "poked"
    baker("remove", {"card": 2})
    assert baker.option(3, "front", 1)["do"]["written"] == "flip short, top"
    for needed in ({"card": 1}, FRONT, {**FRONT, "paragraph": 0}):
        assert "cannot do without" in baker.refusal("remove", needed)


def test_names_and_keys_that_the_format_lacks_are_refused(baker, tmp_path):
    assert "already has" in baker.refusal("rename", {"ending": "toast"}, name="CLOSED")
    assert "whole number" in baker.refusal("rename", {"card": 3}, name="three")
    assert "card 1" in baker.refusal("rename", {"card": 2}, name="1")
    for at, name in [({"fact": "poked"}, "a and b"), ({"card": 2, "scale": "heat"}, "die")]:
        assert baker.refusal("rename", at, name=name)
    assert baker.refusal("add", what="fact", name="not so")
    assert baker.refusal("write", OPTION, key="hint", text="Not here")
    assert baker.refusal("write", {"card": 77}, key="title", text="Gone")
    old = Author(tmp_path / "old", text=(BLANK / "deck.yaml").read_text("utf-8").replace("t: 2", "t: 1"))
    old("lead", OPTION, to="card")
    assert "format" in old.refusal("add", what="fact", name="lied")
    assert "format" in old.refusal("add", FRONT, what="paragraph")
    assert not {"roll", "FACT"} & {form["written"] for form in choices(read_outline(old.text))}


def test_each_form_is_offered_with_the_decks_names():
    outline = read_outline((STARTER / "deck.yaml").read_text(encoding="utf-8"))
    forms = {form["written"]: form for form in choices(outline)}

    def leaves(choice):
        return [choice["written"]] if choice["meaning"] else [w for c in choice["choices"] for w in leaves(c)]

    assert [*forms] == [form for kind in (*EFFECTS, *CLAUSES) for form in kind.forms]
    assert all(map(leaves, forms.values()))
    assert (forms["has N"]["slot"], leaves(forms["has N"])) == ("item", ["has 10"])
    assert leaves(forms["SCALE -N"]) == [f"heat -{points}" for points in range(1, 8)]
    assert {"die = 6", "die <= 1"} < {*leaves(forms["die >= N"])}
    assert [form for form in forms if "at_max" in forms[form]["keys"]] == ["take N", "draw ICON"]


def test_a_photo_keeps_its_proportions_and_its_transparency(blank):
    Image.new("RGBA", (3000, 1000), (9, 9, 9, 0)).save(photo := io.BytesIO(), "PNG")
    blank("picture", FRONT, image=blank.editor.upload("wide.png", photo.getvalue()))
    with Image.open(blank.folder / blank.deck.cards[1].faces["front"].image) as kept:
        assert (kept.size, kept.mode) == ((1440, 480), "RGBA")


def a_renaming(deck, rng):
    """Its place and its name. A draw goes by number, so a card keeps its order among those of its icon."""
    places = [{"ending": name} for name in deck.endings] + [{"fact": name} for name in deck.facts]
    places += [{"icon": name} for name in deck.icons]
    places += [{"card": n, "scale": key} for n, card in deck.cards.items() for key in card.scales]
    cards = [n for n, c in deck.cards.items() if n > 1 and (not c.icon or n == deck.by_icon[c.icon][-1])]
    if cards and rng.random() < 0.4:
        return {"card": rng.choice(cards)}, str(max(deck.cards) + rng.randint(1, 9))
    return rng.choice(places), rng.choice(["Né", "take", "top", "7", "no", "x:y"]) + str(rng.randrange(999))


def played(deck, seed):
    """A random game, in terms that no name or number is part of."""
    rng, game, seen = random.Random(seed), FlipGame.start(deck, seed), []
    cards, facts, endings = [*deck.cards], [*deck.facts], [None, *deck.endings]
    while len(seen) < 60:
        state = game._state
        pile = [(cards.index(number), up) for number, up in (*state.pile, *state.items.items())]
        remembered = sorted(map(facts.index, state.facts))
        seen.append((pile, [*state.scales.values()], remembered, state.die, endings.index(state.ending)))
        if not (options := [action for action in game.legal_actions() if "option" in action]):
            break
        game = game.apply(rng.choice(options))
    return seen


@pytest.mark.parametrize("source", ["door", "soup", *range(12)])
def test_games_play_the_same_after_any_renaming(tmp_path, source):
    rng = random.Random(source)
    if isinstance(source, str):
        author = Author(tmp_path / "deck", BUNDLED / source)
    else:
        author = Author(tmp_path, text=as_yaml(trial_deck(source, 1 + source % 2)))
    games, text = [played(author.deck, seed) for seed in range(8)], author.text
    steps = []
    for _ in range(4):
        at, name = a_renaming(author.deck, rng)
        author("rename", at, name=name)
        assert [played(author.deck, seed) for seed in range(8)] == games
        key = [*at][-1]
        steps.append((at | {key: int(name) if key == "card" else name}, str(at[key])))
    for at, name in reversed(steps):
        author("rename", at, name=name)
    assert re.sub("['\"]", "", author.text).split() == re.sub("['\"]", "", text).split()


def test_two_cards_swap_numbers_and_prose_is_left_alone(baker):
    baker("write", {"card": 3}, key="title", text="take 3 and heat +1")
    baker("rename", {"card": 3}, name="4")
    baker("rename", {"card": 2, "scale": "heat"}, name="warmth")
    assert baker.deck.cards[4].title == "take 3 and heat +1"
    assert "warmth: {name: Heat, start: 3, at_max: take 3}  # at 7, card 4 arrives" in baker.text
    assert baker.option()["do"]["written"] == "take 2, take 4, discard"


def an_edit(author, rng):
    card = rng.choice([card for card in author.preview["cards"] if card["faces"]])
    up, face = rng.choice([*card["faces"].items()])
    at = {"card": card["number"], "face": up}
    options, paragraphs = range(len(face["options"])), range(len(face["paragraphs"]))
    paragraph = {**at, "paragraph": rng.choice(paragraphs)}
    edits = [
        ("write", {"card": card["number"]}, {"key": "title", "text": rng.choice(["", *TEXTS])}),
        ("write", paragraph, {"key": "text", "text": rng.choice(TEXTS)}),
        ("write", paragraph, {"key": "if", "text": rng.choice(["", "die > 2"])}),
        ("add", at, {"what": rng.choice(["option", "paragraph"])}),
    ]
    if len(paragraphs) > 1:
        edits += [("move", paragraph, {"to": rng.choice(paragraphs)}), ("remove", paragraph, {})]
    if options:
        option = {**at, "option": rng.choice(options)}
        edits += [("move", option, {"to": rng.choice(options)}), ("remove", option, {})]
        edits += [("set", option, {"key": "hidden", "value": rng.random() < 0.5})]
    return rng.choice(edits)


@pytest.mark.parametrize(("name", "count"), [("door", 20), ("soup", 10), ("crown", 2)])
def test_edits_keep_comments_and_every_line_outside_their_card(tmp_path, name, count):
    author, rng = Author(tmp_path / name, BUNDLED / name), random.Random(name)
    shutil.rmtree(author.folder / "translations", ignore_errors=True)
    author.editor.refresh()
    for _ in range(count):
        before, deck, (do, at, fields) = author.text, author.deck, an_edit(author, rng)
        starts = sorted(card["line"] for card in author.preview["cards"])
        start = deck.cards[at["card"]].line
        end = next((line for line in starts if line > start), before.count("\n") + 1)
        author(do, at, **fields)
        lines = before.splitlines(keepends=True)
        assert author.text.startswith("".join(lines[:start]))
        assert author.text.endswith("".join(lines[end - 1 :]))
        assert all(comment in author.text for comment in re.findall(r"(?m)(?:^|  )# .*", before))
        assert replace(author.deck, cards={**author.deck.cards, at["card"]: deck.cards[at["card"]]}) == deck
        if fields.get("key") == "text":
            card = next(card for card in author.preview["cards"] if card["number"] == at["card"])
            assert card["faces"][at["face"]]["paragraphs"][at["paragraph"]]["text"] == fields["text"]


def test_translations_follow_their_texts(tmp_path):
    author, rng = Author(tmp_path / "door", BUNDLED / "door"), random.Random(3)
    file = author.folder / "translations" / "fr.po"
    for other in ("de.po", "es.po"):
        file.with_name(other).unlink()

    def pairs():
        loaded = open_deck(author.folder)
        both = zip(texts_of(loaded.deck), texts_of(loaded.translations["fr"]), strict=True)
        return {(source.source, text.source) for source, text in both if source.source != "…"}

    author.editor.refresh()
    whole, po = pairs(), file.read_text(encoding="utf-8")
    for step in range(16):
        do, at, fields = an_edit(author, rng)
        if step % 2:
            at, name = a_renaming(author.deck, rng)
            author("rename", at, name=name)
        elif fields.get("key") not in ("title", "text"):
            author(do, at, **fields)
    assert pairs() <= whole
    assert len(pairs()) > len(whole) - 12
    assert re.sub("msgctxt .*", "", file.read_text(encoding="utf-8")) == re.sub("msgctxt .*", "", po)
    while author.editor.undos:
        author.undo()
    assert file.read_text(encoding="utf-8") == po
