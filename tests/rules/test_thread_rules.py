"""T1 to T15 of docs/rules.md, through the public API. Here a card goes by its true place, from 0."""

import pytest

from taledeck import DeckError, Refusal, start
from tests.kit.decks import load, picture_id, thread_deck

TRUE = list(range(13))


def begin(*sizes, players=1, seed=0, **keys):
    return start(load(thread_deck(*sizes, **keys)), players=players, seed=seed)


def fact(game, key):
    return game.referee_view()[key]


def row(game):
    return [int(card[-6:-4]) for card in fact(game, "timeline")]


def put(game, place, end="after"):
    card = picture_id(place, fact(game, "chapter"))
    seat = next(seat for seat, hand in enumerate(fact(game, "hands")) if card in hand)
    return game.apply({"do": "play", "seat": seat, "card": card, "end": end})


def move(game, place, to):
    return game.apply({"do": "move", "card": picture_id(place, fact(game, "chapter")), "to": to})


def do(game, *verbs):
    for verb in verbs:
        game = game.apply({"do": verb})
    return game


def lay(game, order):
    middle = order.index(row(game)[0])
    for place in reversed(order[:middle]):
        game = put(game, place, "before")
    for place in order[middle + 1 :]:
        game = put(game, place)
    return game


def solve(game, order):
    return do(lay(game, order), "close", "reveal", "reveal", "reveal")


def refused(step, *arguments):
    with pytest.raises(Refusal) as refusal:
        step(*arguments)
    return refusal.value.code


def test_t01_chapters_are_played_in_order():
    game = begin(4, 25, 13)
    for chapter, size in enumerate([4, 25, 13]):
        assert (fact(game, "chapter"), fact(game, "phase")) == (chapter, "playing")
        assert refused(do, game, "next") == "not-now"
        game = do(solve(game, list(range(size))), "next")
    assert (fact(game, "phase"), fact(game, "errors")) == ("debrief", 0)


@pytest.mark.parametrize("size", [3, 26])
def test_t01_a_chapter_holds_4_to_25_pictures(size):
    with pytest.raises(DeckError, match="4 to 25"):
        begin(size)


@pytest.mark.parametrize("place", [1, 7, 13])
def test_t02_the_starting_card_opens_the_timeline(place):
    assert row(begin(start=place)) == [place - 1]


@pytest.mark.parametrize("players", range(1, 13))
def test_t03_the_rest_are_shuffled_and_dealt_evenly(players):
    hands = fact(begin(players=players), "hands")
    assert len(hands) == players
    assert sorted(card for hand in hands for card in hand) == [picture_id(place) for place in TRUE[1:]]
    assert max(map(len, hands)) - min(map(len, hands)) == (12 % players > 0)
    assert hands != fact(begin(players=players, seed=1), "hands")


@pytest.mark.parametrize("players", [-1, 0, 13])
def test_t03_one_to_twelve_players(players):
    assert refused(lambda: begin(players=players)) == "players"


def test_t04_a_player_sees_their_own_hand_and_no_solution():
    game = begin(players=2)
    mine, theirs = fact(game, "hands")
    assert [card["id"] for card in game.view(0)["hand"]] == mine
    assert not [hidden for hidden in [*theirs, "Tale", "Clue"] if hidden in str(game.view(0))]
    assert (game.image(mine[0], 0), game.image(theirs[0], 0)) == (mine[0], None)
    assert game.view(None)["hand"] == game.view(-1)["hand"] == []
    assert do(lay(game, TRUE), "close").view(0)["solutions"] == []


def test_t05_anyone_plays_their_own_cards_at_any_time():
    game = begin(players=3)
    hands = fact(game, "hands")
    for seat, turn in [(2, 0), (2, 1), (0, 0), (2, 2), (1, 3)]:
        game = game.apply({"do": "play", "seat": seat, "card": hands[seat][turn], "end": "after"})
    assert len(row(game)) == 6
    assert (
        refused(game.apply, {"do": "play", "seat": 0, "card": hands[1][0], "end": "after"}) == "not-in-hand"
    )


def test_t06_a_card_goes_at_an_end_and_never_inside():
    game = put(put(put(begin(), 5), 9, "before"), 2)
    assert row(game) == [9, 0, 5, 2]
    assert refused(put, game, 3, "inside") == "not-an-end"


def test_t07_three_tokens_move_any_placed_card_anywhere():
    game = lay(begin(), [0, 1, 2, 3])
    for place, to, after, left in [(3, 1, [0, 3, 1, 2], 2), (0, 2, [3, 1, 0, 2], 1), (3, 3, [1, 0, 2, 3], 0)]:
        game = move(game, place, to)
        assert (row(game), fact(game, "tokens")) == (after, left)
    assert refused(move, game, 1, 1) == "no-tokens"


def test_t07_a_move_to_the_same_place_or_off_the_row_is_refused():
    game = lay(begin(), [0, 1, 2])
    codes = [refused(move, game, *where) for where in [(1, 1), (1, 3), (1, -1), (5, 0)]]
    assert codes == ["same-place", "no-place", "no-place", "not-placed"]
    assert (
        refused(game.apply, {"do": "play", "seat": 0, "card": picture_id(1), "end": "after"}) == "not-in-hand"
    )
    assert fact(game, "tokens") == 3


def test_t08_the_recital_comes_when_all_are_placed_and_tokens_still_work():
    game = lay(begin(), TRUE[:-1])
    assert (fact(game, "phase"), refused(do, game, "close")) == ("playing", "not-now")
    game = move(put(game, 12, "before"), 12, 12)
    assert (fact(game, "phase"), fact(game, "tokens"), row(game)) == ("reciting", 2, TRUE)
    assert refused(do, game, "reveal") == "not-now"


def test_t09_closing_removes_the_tokens_and_the_next_chapter_has_three():
    game = do(move(lay(begin(13, 4), TRUE), 0, 1), "close")
    assert (fact(game, "phase"), fact(game, "tokens")) == ("revealing", 0)
    assert refused(move, game, 0, 0) == "no-free-move"
    assert fact(do(game, "reveal", "reveal", "reveal", "next"), "tokens") == 3


def test_t10_solution_cards_show_5_4_and_4_with_their_loops():
    game = do(lay(begin(), TRUE), "close")
    for count, (letter, places) in enumerate([("A", TRUE[:5]), ("B", TRUE[5:9]), ("C", TRUE[9:])], 1):
        game = do(game, "reveal")
        shown = game.view(0)["solutions"]
        assert (len(shown), fact(game, "revealed"), shown[-1]["letter"]) == (count, count, letter)
        assert [card["id"] for card in shown[-1]["cards"]] == [picture_id(place) for place in places]
    assert shown[0]["cards"][0]["clues"] == [{"at": [0.5, 0.25], "size": 0.1, "why": "Clue 0-00."}]
    assert (fact(game, "phase"), refused(do, game, "reveal")) == ("solved", "not-now")


@pytest.mark.parametrize(
    ("order", "errors"),
    [(TRUE, 0), (TRUE[:5] + TRUE[:4:-1], 0), (TRUE[4::-1] + TRUE[5:], 1), ([12, *TRUE[:12]], 1)],
)
def test_t11_right_means_exactly_its_cards_in_its_places(order, errors):
    assert fact(do(lay(begin(), order), "close", "reveal"), "errors") == errors


def test_t12_one_error_and_the_other_cards_keep_their_order():
    game = do(lay(begin(), [12, 4, 7, 3, 5, 2, 11, 1, 6, 0, 8, 10, 9]), "close", "reveal")
    assert (fact(game, "errors"), row(game)) == (1, [0, 1, 2, 3, 4, 12, 7, 5, 11, 6, 8, 10, 9])


def test_t13_moves_are_free_only_after_a_wrong_card_and_revealed_places_are_locked():
    game = do(lay(begin(), [1, 0, 2, 3, 4, 6, 5, 8, 7, 9, 10, 12, 11]), "close", "reveal")
    assert refused(move, game, 4, 6) == refused(move, game, 6, 4) == "locked"
    game = move(move(move(move(game, 5, 5), 7, 7), 9, 12), 9, 9)
    game = do(game, "reveal")
    assert (fact(game, "errors"), refused(move, game, 11, 11)) == (1, "no-free-move")


def test_t14_revealed_cards_stay_open_in_later_chapters():
    game = do(solve(begin(4, 4), TRUE[:4]), "next")
    assert [(s["chapter"], s["letter"]) for s in game.view(0)["solutions"]] == [(0, "A"), (0, "B"), (0, "C")]
    assert game.image(picture_id(3), None) == picture_id(3)


@pytest.mark.parametrize(
    ("order", "right", "words"),
    [([0, 1, 2, 3], [True] * 3, "Perfect."), ([1, 0, 2, 3], [False, True, True], "Good."),
     ([3, 2, 1, 0], [False, False, True], "")],
)  # fmt: skip
def test_t15_the_debrief_has_the_table_and_the_words_for_the_total(order, right, words):
    game = begin(4, 4, debrief=[{"up_to": 0, "text": "Perfect."}, {"up_to": 2, "text": "Good."}])
    game = do(solve(do(solve(game, order), "next"), order), "next")
    debrief = game.view(0)["debrief"]
    assert ([line["right"] for line in debrief["rows"]], debrief["text"]) == ([right, right], words)
    assert (fact(game, "errors"), game.legal_actions()) == (2 * right.count(False), [])
