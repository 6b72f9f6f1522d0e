"""F1 to F20 of docs/rules.md, through the public API."""

import operator
from collections import Counter

import pytest

from taledeck import DeckError, Refusal, replay, start
from tests.kit.decks import card, counter, face, flip_deck, item, load

UNDO = {"do": "undo"}


def choice(option):
    return {"do": "choose", "option": option}


def played(cards, *options, seed=0):
    return replay(load(flip_deck(*cards)), map(choice, options), seed=seed)


def table(cards, *options, seed=0):
    return played(cards, *options, seed=seed).referee_view()


def numbers(view):
    return [number for number, _ in view["pile"]]


def pile(cards, *options, seed=0):
    return numbers(table(cards, *options, seed=seed))


def piles(cards, *options, games=120):
    """How often each pile comes about, over many seeds."""
    deck = load(flip_deck(*cards))
    views = (replay(deck, map(choice, options), seed=seed).referee_view() for seed in range(games))
    return Counter(tuple(numbers(view)) for view in views)


def horses(*numbers):
    return [card(number, icon="horse") for number in numbers]


def four_faced(number, *options):
    return {"number": number} | {
        up: face(*options, text=f"Up: {up}") for up in ("front", "long", "short", "both")
    }


def joy(start):
    """COUNTER 9, whose ends call cards 7 and 8."""
    return [counter(9, joy={"start": start, "at_min": "take 7", "at_max": "take 8"}), card(7), card(8)]


def test_f01_card_1_is_the_whole_pile_and_the_rest_wait_in_their_decks():
    cards = [*horses(2), item(3), card(1, "draw hand, draw horse, discard")]
    view = table(cards)
    assert (view["pile"], view["items"], view["scales"]) == ([[1, "front"]], [], {})
    assert pile(cards, 0) == [2, 3]


@pytest.mark.parametrize(
    ("flips", "up"),
    [("0", "long"), ("1", "short"), ("01", "both"), ("10", "both"), ("00", "front"), ("11", "front"),
     ("010", "short"), ("101", "long"), ("0101", "front")],
)  # fmt: skip
def test_f02_faces_are_named_by_their_flips(flips, up):
    view = table([four_faced(1, "flip long, top", "flip short, top")], *map(int, flips))
    assert (view["face"], view["text"]) == (up, f"Up: {up}")


def test_f03_only_the_upper_face_of_the_top_card_is_seen():
    view = played([card(1, "take 2, back", title="Beneath"), four_faced(2, "top")], 0).view()
    assert view["text"] == "Up: front"
    assert not [hidden for hidden in ("Up: long", "Up: short", "Up: both", "Beneath") if hidden in str(view)]
    assert not {"pile", "aside"} & set(view)


def test_f03_a_card_keeps_its_face_in_the_pile_and_comes_from_a_deck_front_up():
    cards = [card(1, "take 2, back", "back"), four_faced(2, "flip long, back", "discard")]
    assert table(cards, 0, 0, 1)["pile"] == [[2, "long"], [1, "front"]]
    assert table(cards, 0, 0, 1, 1, 0)["pile"] == [[2, "front"], [1, "front"]]


def test_f04_scale_icons_apply_each_time_the_face_comes_up_and_not_on_a_resume():
    cards = [card(1, "take 9, take 2, discard"), card(2, front=face("top", on_read="joy -1")), *joy(5)]
    game = played(cards, 0)
    assert [game.view()["scales"], game.view()["scales"]] == [{"joy": 4}] * 2
    assert table(cards, 0, 0)["scales"] == {"joy": 3}
    assert game.apply(choice(0)).apply(UNDO).view()["scales"] == {"joy": 4}


@pytest.mark.parametrize(
    ("sign", "holds"),
    [("<", operator.lt), ("<=", operator.le), ("=", operator.eq), ("!=", operator.ne), (">=", operator.ge),
     (">", operator.gt)],
)  # fmt: skip
def test_f05_a_scale_is_judged_after_the_face_is_read(sign, holds):
    options = [{"if": f"joy {sign} {value}", "do": "top"} for value in range(8)]
    cards = [card(1, "take 9, take 2, discard"), card(2, front=face(*options, on_read="joy -1")), *joy(5)]
    assert [o["enabled"] for o in table(cards, 0)["options"]] == [holds(4, value) for value in range(8)]


@pytest.mark.parametrize(
    ("condition", "enabled"),
    [("has 2", True), ("lacks 2", False), ("has 3", False), ("lacks 3", True), ("has 2 and has 3", False),
     ("has 2 or has 3 and has 3", True), ("has 3 and has 3 or has 2", True)],
)  # fmt: skip
def test_f05_items_held_or_not_and_and_binds_tighter(condition, enabled):
    cards = [card(1, "take 2, top", {"if": condition, "do": "top"}), item(2), item(3)]
    assert table(cards, 0, 0)["options"][1]["enabled"] is enabled


def test_f05_a_closed_option_says_why_and_an_item_is_not_spent():
    cards = [card(1, "take 2, top", {"if": "has 2", "do": "top"}), item(2, title="The seal")]
    assert played(cards).view()["options"][1]["why"] == "Needs “The seal”."
    with pytest.raises(Refusal, match="The seal"):
        played(cards, 1)
    assert table(cards, 0, 0, 1, 1)["items"] == [2]


def test_f06_the_instruction_comes_first_and_each_runs_left_to_right():
    option = {"do": "joy -1, set joy 3, joy +2, top", "first": "take 9, set joy 1"}
    view = table([card(1, option), *joy(4)], 0)
    assert (view["scales"], numbers(view)) == ({"joy": 5}, [7, 1])


@pytest.mark.parametrize(
    ("place", "left", "items"),
    [("top", [2, 1], []), ("back", [1, 2], []), ("discard", [1], []), ("keep", [1], [2])],
)
def test_f07_an_icon_places_the_card(place, left, items):
    view = table([card(1, "take 2, top"), item(2, place)], 0, 0)
    assert (numbers(view), view["items"]) == (left, items)


def test_f07_the_card_is_held_apart_until_it_is_placed():
    assert pile([card(1, "all horse back, back"), *horses(2)], 0) == [2, 1]
    assert pile([card(1, "back, all horse back"), *horses(2)], 0) == [1, 2]


@pytest.mark.parametrize("do", ["flip long", "top, back", "discard, discard", "keep", "top, back, end won"])
def test_f07_an_option_places_its_card_exactly_once(do):
    with pytest.raises(DeckError) as error:
        played([four_faced(1, do)])
    assert {problem.code for problem in error.value.problems} == {"placing"}


def test_f07_a_flip_turns_the_card_wherever_it_lies():
    cards = [four_faced(1, "all horse back, back, flip short"), *horses(2)]
    assert table(cards, 0)["pile"] == [[2, "front"], [1, "short"]]
    cards = [card(1, "take 2, top"), item(2, "keep, flip long", long=face(text="Turned."))]
    assert played(cards, 0, 0).view()["kept"][0]["text"] == "Turned."


def test_f08_a_counter_is_current_at_once_and_discards_the_last():
    cards = [card(1, "take 2, joy +1, top", "take 3, top"), counter(2, joy=4), counter(3, gold=2)]
    assert (table(cards, 0)["scales"], pile(cards, 0)) == ({"joy": 5}, [1])
    assert table(cards, 0, 0)["scales"] == {"joy": 6}  # F14: it is in play, so it is left as it is
    assert table(cards, 0, 1)["scales"] == {"gold": 2}
    assert table(cards, 0, 0, 1, 0)["scales"] == {"joy": 5}


def test_f08_a_scale_that_is_not_there_is_ignored_and_false():
    options = [{"if": f"gold {test}", "do": "top"} for test in ("!= 3", ">= 0", "< 7")]
    cards = [
        card(1, "gold +1, take 2, gold -1, set gold 3, top", *options),
        counter(2, joy=4),
        counter(3, gold=2),
    ]
    view = table(cards, 0)
    assert (view["scales"], [o["enabled"] for o in view["options"]]) == ({"joy": 4}, [True] + [False] * 3)


@pytest.mark.parametrize(
    ("begin", "do", "end"),
    [(7, "joy +1, joy -1", 6), (0, "joy -1, joy +1", 1), (5, "joy +9", 7), (2, "joy -9", 0)],
)
def test_f09_points_beyond_an_end_are_lost_one_icon_at_a_time(begin, do, end):
    assert table([card(1, f"take 9, {do}, top"), *joy(begin)], 0)["scales"] == {"joy": end}


@pytest.mark.parametrize(
    ("begin", "do", "called"),
    [(6, "joy +1", [8]), (6, "joy +3", [8]), (1, "joy -1", [7]), (4, "set joy 7", [8]), (7, "set joy 0", [7]),
     (7, "joy +1", []), (0, "set joy 0", []), (0, "joy -2", []), (5, "joy +1", []),
     (7, "joy -1, joy +1", [8])],
)  # fmt: skip
def test_f10_only_arriving_at_an_end_calls_its_card(begin, do, called):
    assert pile([card(1, f"take 9, {do}, top"), *joy(begin)], 0) == [*called, 1]


def test_f10_an_end_triggers_again_after_the_marker_has_left():
    cards = [card(1, "take 9, joy +1, top", "joy -1, top"), *joy(6)]
    assert pile(cards, 0, 0, 0) == [1]
    assert pile(cards, 0, 0, 1, 0) == [8, 1]


def test_f11_each_card_with_the_icon_is_equally_likely():
    seen = piles([card(1, "draw horse, discard"), *horses(2, 3, 4), card(5, icon="book")], 0, games=1500)
    assert set(seen) == {(2,), (3,), (4,)}
    assert all(430 < count < 570 for count in seen.values())


@pytest.mark.parametrize(
    ("do", "expected"),
    [
        ("all horse, top", {(2, 3, 1), (3, 2, 1)}),
        ("draw book, all horse, discard", {(2, 3, 4), (3, 2, 4)}),
        ("top, all horse back", {(1, 2, 3), (1, 3, 2)}),
        ("all book back, all horse mix, back", {(2, 3, 4, 1), (2, 4, 3, 1), (3, 2, 4, 1), (3, 4, 2, 1),
                                                (4, 2, 3, 1), (4, 3, 2, 1)}),
        ("top, all book mix", {(1, 4), (4, 1)}),
        ("top, all book back, all target mix", {(1, 4)}),
    ],
)  # fmt: skip
def test_f12_all_cards_with_an_icon(do, expected):
    assert set(piles([card(1, do), *horses(2, 3), card(4, icon="book")], 0)) == expected


@pytest.mark.parametrize("do", ["draw horse", "all horse", "all horse back", "all horse mix"])
def test_f13_a_discarded_story_card_is_never_drawn(do):
    assert pile([card(1, "draw horse, top", f"{do}, top"), *horses(2)], 0, 0, 1) == [1]


def test_f13_a_discarded_or_lost_item_can_come_again():
    cards = [card(1, "draw hand, top", "lose 2, top", "take 2, top"), item(2, "keep", "discard")]
    assert pile(cards, 0, 0, 0) == [1]
    assert pile(cards, 0, 1, 0) == pile(cards, 0, 0, 1, 0) == [2, 1]


def test_f14_take_finds_a_discarded_card_and_leaves_one_in_play():
    assert pile([card(1, "take 2, top"), card(2)], 0, 0, 0) == [2, 1]
    assert pile([card(1, "take 2, top"), card(2, "back")], 0, 0, 0) == [1, 2]
    assert pile([card(1, "take 2, top"), item(2)], 0, 0, 0) == [1]
    assert pile([card(1, "take 1, top")], 0) == [1]
    assert pile([card(1, "draw horse, draw book, take 2, top"), *horses(2), card(3, icon="book")], 0) == [
        3,
        2,
        1,
    ]


def test_f15_set_aside_cards_go_on_top_the_latest_first():
    assert pile([card(1, "draw horse, top, draw book"), *horses(2), card(3, icon="book")], 0) == [3, 2, 1]


def test_f15_cards_set_aside_by_reading_wait_for_the_choice():
    reading = card(2, front=face("draw horse, top", on_read="joy +1, joy -7"))
    cards = [card(1, "take 9, take 2, discard"), reading, *horses(3), *joy(6)]
    assert (pile(cards, 0), table(cards, 0)["aside"]) == ([2], [7, 8])
    assert (pile(cards, 0, 0), table(cards, 0, 0)["aside"]) == ([3, 7, 8, 2], [])


def test_f16_cards_taken_by_number_go_above_all_in_the_order_listed():
    cards = [
        card(1, "take 9, take 4, draw horse, take 3, joy +1, top"),
        *horses(2),
        card(3),
        card(4),
        *joy(6),
    ]
    assert pile(cards, 0) == [4, 3, 8, 2, 1]


def test_f17_discard_pile_spares_all_that_is_not_in_the_pile():
    first = card(
        1, "take 6, all book back, top", "draw horse, take 3, discard pile, top", "take 3, top, discard pile"
    )
    cards = [first, *horses(2), card(3), card(4, icon="book"), item(6)]
    view = table(cards, 0, 0, 1)
    assert (numbers(view), view["items"]) == ([3, 2, 1], [6])
    assert pile(cards, 0, 0, 2) == [3]


def test_f18_items_stay_across_chapters_until_they_are_lost():
    first = card(1, "take 2, take 3, top", "discard pile, take 4, top", "lose 2, top")
    cards = [first, item(2), counter(3, joy=1), counter(4, gold=1)]
    assert table(cards, 0, 0, 1)["items"] == [2]
    assert table(cards, 0, 0, 1, 2)["items"] == table(cards, 2)["items"] == []


def test_f19_an_ending_ends_the_game():
    game = played([card(1, "end won")], 0)
    assert (game.view()["status"], game.view()["ending"], game.legal_actions()) == ("ended", "won", [UNDO])
    with pytest.raises(Refusal):
        game.apply(choice(0))


@pytest.mark.parametrize("do", ["discard", "take 2, top", "take 3, top"])
def test_f19_a_stuck_player_is_told_and_can_undo(do):
    game = played([card(1, do), card(2, {"if": "has 4", "do": "top"}), card(3, front=face()), item(4)], 0)
    assert (game.view()["status"], game.legal_actions()) == ("stuck", [UNDO])
    assert game.apply(UNDO).view()["status"] == "playing"


def test_f20_resume_restart_and_undo_bring_the_same_cards():
    cards = [card(1, "all horse, back"), *(card(n, "all book mix, back", icon="horse") for n in range(2, 9))]
    cards += [card(n, "back", icon="book") for n in range(9, 14)]
    game = played(cards, 0, 0, seed=5)
    assert game.referee_view() == table(cards, 0, 0, seed=5) != table(cards, 0, 0, seed=6)
    assert game.apply(UNDO).apply(choice(0)).referee_view() == game.referee_view()
    assert game.apply(UNDO).apply(UNDO).view() == start(game.deck, seed=5).view()
    with pytest.raises(Refusal):
        start(game.deck).apply(UNDO)


def test_f20_a_very_long_game_can_be_compared_shown_and_told():
    game, again = (played([card(1, "top")], *[0] * 3000) for _ in range(2))
    assert game == again
    assert len(repr(game)) < 1000
    assert len(game.journal()) == 3000
