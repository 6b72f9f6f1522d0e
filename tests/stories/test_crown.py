"""The bundled flip story: its shape, its tuning, and its continuity over simulated games."""

import json
import re
from collections import Counter, defaultdict
from itertools import permutations

import pytest
from typer.testing import CliRunner

from taledeck import load_deck
from taledeck.analysis.simulation.plan import Plan, Style
from taledeck.analysis.simulation.playout import play_out
from taledeck.analysis.simulation.results import Results, minutes
from taledeck.analysis.simulation.tally import Tally
from taledeck.cli.app import app
from taledeck.rules.flip.deck import ICONS
from taledeck.rules.flip.effects import EFFECTS, All, Change, Place, Take
from taledeck.rules.flip.play import is_open

DECK = load_deck("crown")
FACES = {(number, up): face for number, card in DECK.cards.items() for up, face in card.faces.items()}
OPTIONS = [option for face in FACES.values() for option in face.options]
COUNTERS = [card for card in DECK.cards.values() if card.is_counter]
LAST_CHAPTER = COUNTERS[-1].number
RIBBON = 48  # held by those who lost Dab

# Where each person may first be named.
INTRODUCED = {
    "Pounce": {(1, "long"), (1, "short"), (1, "both")},
    "Dab": {(4, "front")},
    "Vetch": {(7, "front")},
    "Gault": {(8, "front")},
    "Lambert": {(9, "front"), (14, "front")},
    "Oakum": {(10, "front")},
    "Sprat": {(11, "short"), (36, "front")},
    "Tom": {(28, "long"), (28, "short")},
    "Minnow": {(30, "front")},
    "Margravine": {(38, "front"), (46, "both")},
    "Osk": {(39, "front")},
    "Lull": {(41, "front")},
    "Tench": {(58, "front")},
    "Conger": {(60, "front")},
}
# Where each person dies, and the faces that may name them afterwards.
DEATHS = {
    "Dab": (
        {(16, "both"), (25, "short")},
        {(29, "front"), (29, "long"), (29, "short"), (55, "short"), (72, "both")},
    ),
    "Pounce": ({(31, "both")}, {(50, up) for up in DECK.cards[50].faces} | {(68, "short")}),
    "Tom": ({(28, "both")}, {(55, "long")}),
}
# What a later face may allude to, and the faces that explain it. Some face of each set must come first.
EXPLAINED = {
    "in sevens|the sevens|ceiling": {(5, "front")},
    "Weeper": {(4, "front")},
    "Bailiff": {(3, "front")},
    "hen house": {(10, "front")},
    "tin whistle": {(5, "front")},
    "account book": {(29, "front")},
    "green shoes": {(5, "both")},
    "forty years’ notice": {(24, "front"), (35, "front")},
    "the Lump": {(51, "front")},
    "Gull": {(36, "front")},
}


def words(text):
    return len(text.split())


def price(option):
    """Its points on each scale, and all else that it does."""
    points = Counter()
    for effect in option.effects:
        if isinstance(effect, Change):
            points[effect.scale] += effect.by
    return points, [effect for effect in option.effects if not isinstance(effect, Change)]


def read(game):
    return [state.pile[0] for state in game.states[:-1]]


def naming(name):
    spelt = re.compile(rf"\b({name}|{name.upper()})\b")
    return {place for place, face in FACES.items() if spelt.search(face.text)}


def played(player, count):
    plan = Plan(games=count, seed=1, player=player)
    return [play_out(DECK, plan, seed) for seed in plan.game_seeds()]


def last_chapter_share(games):
    return sum(game.states[-1].counter == LAST_CHAPTER for game in games) / len(games)


@pytest.fixture(scope="module")
def games():
    return played(Style.EVEN, 1200)


@pytest.fixture(scope="module")
def findings(games):
    return Results(DECK, Plan(), Tally.of(DECK, games))


def test_it_is_the_size_of_the_rulebooks_deck():
    assert sorted(DECK.cards) == list(range(1, 73))
    assert len({card.title for card in DECK.cards.values()} - {""}) == 72
    assert len(FACES) >= 190
    assert 9 <= len(DECK.by_icon["hand"]) <= 11


def test_it_has_a_cover_and_each_card_its_own_picture():
    assert DECK.about.cover
    assert len({card.image for card in DECK.cards.values()} - {None}) == 72


def test_three_chapters_have_an_event_of_its_own_at_each_end_of_each_scale():
    assert [list(card.scales) for card in COUNTERS] == [
        ["joy", "worthiness"],
        ["people", "treasury"],
        ["wall", "heart"],
    ]
    assert all(card.chapter for card in COUNTERS)
    scales = [scale for card in COUNTERS for scale in card.scales.values()]
    assert len({event.number for scale in scales for event in (scale.at_min, scale.at_max)}) == 12


def test_it_uses_every_icon_and_mechanism():
    effects = [effect for option in OPTIONS for effect in option.effects]
    assert all(DECK.by_icon[icon] for icon in ICONS)
    assert {type(effect) for effect in effects} == set(EFFECTS)
    assert {effect.where for effect in effects if isinstance(effect, All)} == {"aside", "back", "mix"}
    assert {e.where for e in effects if isinstance(e, Place)} == {"top", "back", "discard", "keep"}
    assert any(option.first for option in OPTIONS)
    assert any(face.on_read for face in FACES.values())


def test_every_face_fits_half_a_card():
    for (number, up), face in FACES.items():
        options = [words(option.text) for option in face.options]
        fewest = 1 if DECK.cards[number].is_item and up == "both" else 2
        assert 25 <= words(face.text) <= 60, (number, up)
        assert fewest <= len(options) <= 3, (number, up)
        assert max(options) <= 12, (number, up)
        assert words(face.text) + sum(options) <= 92, (number, up)


def test_endings_are_written_in_full_and_hinted_at():
    assert len(DECK.endings) >= 16
    for name, ending in DECK.endings.items():
        assert 120 <= words(ending.text) <= 170, name
        assert ending.hint, name


def test_options_are_not_all_of_one_pattern():
    assert sum(", and " in option.text for option in OPTIONS) < 0.4 * len(OPTIONS)
    assert [text for text, count in Counter(option.text for option in OPTIONS).items() if count > 1] == []


def test_no_run_of_six_words_is_used_three_times():
    uses = defaultdict(set)
    for text in [face.text for face in FACES.values()] + [ending.text for ending in DECK.endings.values()]:
        said = re.findall(r"[\w’]+", text.lower())
        for start in range(len(said) - 5):
            uses[" ".join(said[start : start + 6])].add(text)
    assert [run for run, texts in uses.items() if len(texts) > 2] == []


@pytest.mark.parametrize(("phrase", "most"), [("(has|have) never", 20), ("for years", 5), ("would like", 8)])
def test_stock_phrases_are_rationed(phrase, most):
    parts = [*FACES.values(), *OPTIONS, *DECK.endings.values()]
    assert sum(len(re.findall(phrase, part.text)) for part in parts) <= most


def test_an_earned_option_is_never_simply_worse_than_a_free_one():
    worse = []
    for face in FACES.values():
        for earned, free in permutations(face.options, 2):
            (gets, does), (could_get, would_do) = price(earned), price(free)
            if earned.condition and not free.condition and does == would_do and gets < could_get:
                worse.append(earned.text)
    assert worse == []


def test_check_proves_it_with_no_warning():
    report = json.loads(CliRunner().invoke(app, ["check", "crown", "--json"]).stdout)
    assert (report["proved"], report["problems"]) == (True, [])


def test_random_games_all_end_and_no_ending_dominates(games):
    assert {game.outcome.status for game in games} == {"ended"}
    endings = Counter(game.outcome.ending for game in games)
    assert len(endings) >= 16
    assert max(endings.values()) <= len(games) / 4


def test_every_face_is_read(findings):
    assert [place for place, count in findings.faces.items() if not count] == []


def test_games_are_long_and_a_second_one_is_fresh(findings):
    assert findings.all_games.choices / findings.all_games.games >= 60
    assert 45 <= minutes(findings.full_games) <= 90
    assert findings.full_games.new_in_second_game() >= 1 / 3


def test_skill_matters(games):
    assert last_chapter_share(played(Style.CAREFUL, 200)) >= 2 * last_chapter_share(games) > 0
    assert last_chapter_share(played(Style.FIRST, 50)) == 0


def test_no_face_is_read_twice(games):
    for game in games:
        assert [place for place, count in Counter(read(game)).items() if count > 1] == [], game.replay


@pytest.mark.parametrize("name", INTRODUCED)
def test_people_are_introduced_before_they_are_named(games, name):
    named = naming(name)
    firsts = {next((place for place in read(game) if place in named), None) for game in games}
    assert firsts - {None} == INTRODUCED[name]


@pytest.mark.parametrize("allusion", EXPLAINED)
def test_things_are_explained_before_they_are_alluded_to(games, allusion):
    sources = EXPLAINED[allusion]
    alluding = {place for place, face in FACES.items() if re.search(allusion, face.text)} - sources
    assert alluding
    for faces in map(read, games):
        first = next((place for place in faces if place in sources | alluding), None)
        assert first not in alluding


def test_ages_only_go_up(games):
    ages = ["nine", "twelve", "fifteen", "eighteen", "nineteen"]
    ages += ["twenty-eight", "thirty-seven", "forty-five", "forty-six"]
    stated = re.compile(rf"(?:^You are|Your Dryness, aged) ({'|'.join(ages)})\b")
    told = {place: found[1] for place, face in FACES.items() if (found := stated.search(face.text))}
    assert sorted(told.values()) == sorted(ages)
    for game in games:
        met = [told[place] for place in read(game) if place in told]
        assert met == ages[: len(met)], game.replay


def test_an_option_names_an_item_only_when_it_is_held(games):
    things = {"cork": 19, "green shoes": 20, "your spade": 21, "rowlock": 22, "ribbon": 48, "your hill": 51}
    for game in games:
        for state in game.states[:-1]:
            number, up = state.pile[0]
            for option in FACES[number, up].options:
                gained = {effect.number for effect in option.effects if isinstance(effect, Take)}
                named = {item for thing, item in things.items() if thing in option.text}
                if is_open(option, state):
                    assert named <= {number, *gained, *state.items}, option.text


@pytest.mark.parametrize("name", DEATHS)
def test_the_dead_are_only_remembered(games, name):
    deaths, memorials = DEATHS[name]
    afterwards = set()
    for faces in map(read, games):
        if died := next((at for at, place in enumerate(faces) if place in deaths), None):
            afterwards.update(faces[died + 1 :])
    assert afterwards & naming(name) == memorials


def test_dab_is_mourned_or_met_as_the_coronation_left_her(games):
    living = {(28, "front"), (55, "long"), (55, "both"), (72, "short"), "bees", "penny", "gratis"}
    mourning = {(29, "front"), (55, "short"), (72, "both"), "dry", "ribbon", "untied"}
    for game in games:
        story = {*read(game), game.outcome.ending}
        drowned = bool(story & DEATHS["Dab"][0])
        assert (RIBBON in game.states[-1].items) == drowned, game.replay
        assert not story & (living if drowned else mourning), game.replay


def test_the_last_night_never_comes_unexplained(games):
    """Pounce's evidence, the sum, Minnow's childhood and Pounce's death all come first, in that order."""
    needed = [(31, "front"), (46, "front"), (30, "both"), (31, "both"), (54, "front")]
    for game in games:
        if game.states[-1].counter == LAST_CHAPTER:
            assert [place for place in read(game) if place in needed] == needed, game.replay
