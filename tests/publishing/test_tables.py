"""A published page's table shows each seat what a server's would, and its companions say the same."""

import json
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from taledeck import Refusal, load_deck
from taledeck.decks.load import open_deck
from taledeck.decks.sources import bundled_names
from taledeck.publishing.page import extra_scripts
from taledeck.publishing.story import compile_story, compile_translated
from taledeck.publishing.thread import with_page_ids
from taledeck.tables import entries
from taledeck.tables.kinds import kind_of
from taledeck.tables.reading import AS_WRITTEN, Reading
from taledeck.tables.store import Header
from taledeck.tables.thread import clock
from taledeck.tables.thread.kind import ThreadKind
from taledeck.tables.thread.state import ThreadState
from taledeck.tables.views import member_view
from taledeck.words import languages
from taledeck.words.lexicon import lexicon_of
from tests.kit.contract import FIXTURES
from tests.kit.decks import load, thread_deck, words_deck, write
from tests.kit.random_decks import random_flip_deck
from tests.kit.translations import bread, translate

ONLY_WITH_A_NETWORK = ("access", "stand_in", "screen_code")
QUESTIONS = [
    "?",
    "Who has the tiger?",
    "lanterns",
    "the FISH",
    "scene",
    "Qui voit un bateau ?",
    " ",
    "girl’s",
]


@pytest.fixture(autouse=True)
def page_ids(monkeypatch):
    """A page needs no secret names for its cards."""
    monkeypatch.setattr(
        ThreadKind, "open", lambda _, deck, __: ThreadState(with_page_ids(deck), deck.described)
    )


def on_a_server(story, deck, seed, names, companions):
    header = Header("t", "table", "", seed, secret=f"{seed:x}")
    first = {"name": names[0], "token_hash": "", "private": False, "deck": story["identity"]}
    table = entries.opened(header, deck, first)
    for name in names[1:]:
        arrival = {"name": name, "token_hash": name, "at_home": False, "reclaim": None, "watch": False}
        table = entries.replayed(table, arrival | {"do": "join"})
    for _ in range(companions):
        table = acted(table, 0, {"do": "add-companion"})
    return table


def acted(table, seat, action, reading=AS_WRITTEN):
    act = entries.act_for(table, action)
    return entries.admitted(table, act, entries.entry_for(act, seat + 1, action), (), reading)[1]


def next_action(table, people, rng):
    """A seat, and mostly something that it may do."""
    seat, game = rng.randrange(people), kind_of(table.deck).game(table.state)
    if table.deck.game == "thread" and rng.random() < 0.3:
        things = {
            "do": "things",
            "things": rng.sample(["coin", "ring", " die ", "key", ""], rng.choice([2, 3, 3])),
        }
        tell = {"do": "tell", "member": rng.choice([1, 99]), "card": "", "end": "after"}
        asks = [{"do": "ask", "text": text} for text in QUESTIONS]
        return seat, rng.choice([things, things, tell, {"do": "reveal"}, *asks])
    if game is None or not (legal := game.legal_actions()):
        return 0, {"do": "start" if table.deck.game == "thread" else "undo"}
    onward = [action for action in legal if action["do"] not in ("move", "undo")]
    action = dict(rng.choice(onward if onward and rng.random() < 0.9 else legal))
    holder = action.pop("seat", seat)
    return (holder, action) if holder < people else (seat, action | {"do": "tell", "member": holder + 1})


def compare(runtime, deck, seed, names=("Ann",), companions=0, script=None, steps=150):
    story, rng = compile_story(deck), Random(seed)
    table = on_a_server(story, deck, seed, names, companions)
    taken, results = [], []
    for step in script or range(steps):
        seat, action = (0, step) if script else next_action(table, len(names), rng)
        taken.append({"seat": seat, "action": action})
        try:
            table = acted(table, seat, action)
            view = member_view(table, table.roster.member(seat + 1), [*range(1, len(names) + 1)])
            results.append(json.loads(json.dumps(view)))
        except Refusal as refusal:
            results.append({"code": refusal.code, "reason": refusal.reason.as_json()})
    seating = {"seed": str(seed), "names": names, "companions": companions, "lettered": False}
    theirs = runtime({"story": story, "seating": seating, "steps": taken})
    for step, ours, result in zip(taken, results, theirs, strict=True):
        ignored = dict.fromkeys(ONLY_WITH_A_NETWORK)
        assert result | ignored == ours | ignored, step
    return results


@pytest.mark.parametrize("name", bundled_names())
def test_a_bundled_story_to_its_end(runtime, name):
    deck = load_deck(name)
    companions = 3 if deck.game == "thread" else 0
    views = compare(runtime, deck, 2**39 + 11, companions=companions, steps=260)
    assert any(view.get("shuffle") or view.get("debrief") for view in views)


def test_generated_stories_with_people_and_companions(runtime):
    codes = set()
    for seed in range(8):
        compare(runtime, FIXTURES["flip"].deck(Random(seed)), seed, steps=25)
        deck = FIXTURES["thread"].deck(Random(seed))
        names = ["Ann", "ann", "Wren", "Ann"][: 1 + seed % 4]
        views = compare(runtime, deck, 2**33 + seed, names, seed % 3 * deck.described, steps=70)
        codes |= {view.get("code") for view in views}
    assert codes == {None, "malformed", "not-now", "no-member", "not-companion"}


@pytest.mark.parametrize("first", [0, 1, 3])
def test_house_rules_and_the_clock(runtime, monkeypatch, first):
    deck, time = load_deck("tiger"), SimpleNamespace(at=0)
    monkeypatch.setattr(clock, "now", lambda: time.at)

    def timed(action):
        """Python's clock gives the time that the page's transport puts in the action."""
        time.at += 1700
        return action | ({"at": time.at} if action["do"] in ("start", "close", "next") else {})

    def steps():
        yield from (
            {"do": "house-rules", **rule} for rule in ({"tokens": 7}, {"first_chapter": 4}, {"minutes": "5"})
        )
        yield {"do": "house-rules", "first_chapter": 2, "minutes": 5}
        yield {"do": "house-rules", "first_chapter": first, "tokens": 2 * first}
        yield timed({"do": "start"})
        yield {"do": "house-rules", "tokens": 1}
        for chapter in with_page_ids(deck.excerpt(range(first, 4))).chapters:
            yield from ({"do": "play", "card": card.id, "end": "before"} for card in chapter.pictures)
            yield from ({"do": "move", "card": chapter.pictures[0].id, "to": to} for to in range(3))
            yield from (timed({"do": do}) for do in ("close", "reveal", "reveal", "reveal", "next"))

    view = compare(runtime, deck, 5, script=steps())[-1]
    assert len(view["debrief"]["rows"]) == len(view["clock"]["seconds"]) == 4 - first


def test_companions_in_other_scripts(runtime):
    document = thread_deck(9)
    said = [
        "Die Straße. Ein Fuß!",
        "Ο λύκος τρέχει.",
        "猫が寝ている。犬もいる。",
        "एक बिल्ली है। दो कुत्ते।",
        "كَلْب كبير؟ قطة",
    ]
    said += ["Un élève, des ÉLÈVES.", "İstanbul’da bir kedi.", "𠮷野家 𝒂𝒃es", "Ёж спит.\u00a0Всё."]
    for picture, words in zip(document["chapters"][0]["cards"], said, strict=True):
        picture["describe"] = words
    questions = [
        "STRASSE",
        "fuß",
        "ΛΥΚΟΣ",
        "猫",
        "बिल्ली",
        "كلب",
        "eleve",
        "istanbul",
        "𠮷野",
        "еж",
        "𝒂𝒃",
        "?",
        "?",
    ]
    script = [{"do": "start"}, *({"do": "ask", "text": text} for text in questions)]
    answered = set()
    for seed in range(3):
        views = compare(runtime, load(document), seed, companions=7, script=script)[1:]
        answered |= {
            view["companions"]["asked"]["text"] for view in views if view["companions"]["asked"]["answers"]
        }
    assert answered >= {"ΛΥΚΟΣ", "猫", "बिल्ली", "كلب", "eleve", "istanbul", "еж", "?"}


def test_companions_with_cards_of_words_and_other_names(runtime):
    cards = ["Dawn.", "A *lantern* is lit. It smokes.", "A paper ship.", "Paper burns.", "猫が寝る。"]
    words = {"lantern": ["lamp"], "boat": ["paper ship", "the"], "猫": ["ねこ"]}
    deck = load(words_deck(*cards, words=words, title="The *Lantern*"))
    questions = ["lamps", "the boat", "ねこは", "whale", "?"]
    script = [{"do": "start"}, *({"do": "ask", "text": text} for text in questions)]
    asked = [
        view["companions"]["asked"]
        for seed in range(3)
        for view in compare(runtime, deck, seed, companions=3, script=script)[1:]
    ]
    assert {question["text"] for question in asked if question["answers"]} == {*questions} - {"whale"}


@pytest.mark.parametrize("language", languages())
def test_companions_understand_the_same_in_each_language(runtime, language):
    """Both stemmers see every word of the lexicon, and some of a story's are mistyped or denied."""
    loaded, rng = open_deck("muddle"), Random(1)
    deck = loaded.translations.get(language, loaded.deck)
    lexicon = lexicon_of(language)
    words = [
        *lexicon.spellings.values(),
        *(w for card in deck.chapters[0].pictures for w in card.describe.split()),
    ]
    rng.shuffle(words)
    questions = [" ".join(words[at : at + 14])[:200] for at in range(0, len(words), 14)]
    own = [word for card in deck.chapters[0].pictures for word in card.describe.split()]
    for _ in range(60):
        word, at = rng.choice(own), rng.randrange(6)
        mistyped = word[:at] + rng.choice(["", "e", "k"]) + word[at + rng.randrange(2) :]
        some = [
            mistyped,
            rng.choice(own),
            rng.choice(sorted(lexicon.negations)),
            "Wren",
            ",",
            rng.choice(own),
        ]
        questions.append(" ".join(rng.sample(some, 3)))
    for at in range(0, len(own), 4):  # phrases, in which it matters who does what
        questions += [" ".join(own[at : at + 4]), " ".join(own[at : at + 6 : 2][::-1])]
    script = [{"do": "start"}, *({"do": "ask", "text": text} for text in questions)]
    asked = [
        view["companions"]["asked"] for view in compare(runtime, deck, 1, companions=3, script=script)[1:]
    ]
    for key in ("ranked", "unknown", "corrected", "missing"):
        assert any(each[key] for each in asked), key


@pytest.mark.parametrize(
    ("name", "tags"), [("door", []), ("frog", ["en"]), ("muddle", ["de", "en", "es", "fr"])]
)
def test_a_page_carries_only_the_lexicons_that_its_story_needs(name, tags):
    assert extra_scripts([open_deck(name)]) == [f"lexicon-{tag}" for tag in tags]


def compare_in_every_language(runtime, loaded, seed, companions=0, steps=40):
    """Each step is taken, and its view read, in a language picked afresh."""
    story, rng, decks = compile_translated(loaded), Random(seed), loaded.translations
    table = on_a_server(story, loaded.deck, seed, ["Ann"], companions)
    readings = {tag: Reading(decks.languages, decks.get(tag)) for tag in decks.languages}
    taken, views = [], []
    for step in range(steps):
        _, action = next_action(table, 1, rng)
        if step == 0 and loaded.deck.game == "thread":
            action = {"do": "house-rules", "first_chapter": seed % len(loaded.deck.chapters), "tokens": seed}
        reading = readings[language := rng.choice(decks.languages)]
        if action["do"] == "ask":
            action = {
                "do": "ask",
                "text": rng.choice(["?", "¿el trigo?", "cielo", "wheat", "كلب", "gato", "dog"]),
            }
        with suppress(Refusal):
            table = acted(table, 0, action, reading)
            taken.append({"seat": 0, "action": action | {"language": language}, "language": language})
            view = member_view(reading.of(table), table.roster.member(1), [1]) | reading.label
            views.append(json.loads(json.dumps(view)))
    seating = {"seed": str(seed), "names": ["Ann"], "companions": companions, "lettered": False}
    ignored = dict.fromkeys(ONLY_WITH_A_NETWORK)
    theirs = runtime({"story": story, "seating": seating, "steps": taken})
    assert [view | ignored for view in theirs] == [view | ignored for view in views]
    return views


def test_translations_read_the_same_as_on_a_server(runtime, tmp_path):
    loaded = open_deck(bread(tmp_path / "bread"))
    views = [view for seed in range(6) for view in compare_in_every_language(runtime, loaded, seed, 3)]
    answered = [view for view in views if ((view["companions"] or {}).get("asked") or {}).get("answers")]
    for some in (answered, [view for view in views if view["solutions"]]):
        assert {view["language"] for view in some} == {"en", "es", "ar"}
    views = []
    for seed in range(6):
        folder = write(tmp_path / str(seed), random_flip_deck(Random(seed), format=2))
        translate(folder, "fr", lambda source: f"*Ah !* {source}")
        translate(folder, "nl", lambda source: source.replace("*", "").upper())
        views += compare_in_every_language(runtime, open_deck(folder), seed, steps=15)
    assert {view["language"] for view in views} == {"", "fr", "nl"}
