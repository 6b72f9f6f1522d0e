"""While a class plays a story, its pupils cannot look the answer up, and strangers cannot lock it away."""

import time

import pytest

from taledeck.classes.codes import new_codes
from tests.kit import sql
from tests.kit.classes import coming_from, new_class, outside_address, try_class
from tests.kit.decks import card, flip_deck, thread_deck, write
from tests.kit.server import Client, Server, eventually

_SECRET_DOOR = flip_deck(
    card(
        1,
        {"text": "Peek.", "do": "remember peeked, take 2, discard"},
        {"text": "Walk on.", "do": "take 2, discard"},
    ),
    card(2, "end won", "end lost", {"text": "Use the hatch.", "if": "peeked", "do": "end won"}),
) | {"format": 2, "facts": ["peeked"]}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    deck = thread_deck(5)
    decks = [write(folder / name, deck) for name in ("story", "copy")]
    database = folder / "saves"
    with Server(*decks, write(folder / "door", _SECRET_DOOR), "--db", database, "--allow-printing") as server:
        server.database = database
        yield server


def opens(server, address=None, deck="story"):
    return server.http.post("/api/games", json={"deck": deck}, headers=coming_from(address)).is_success


def test_every_other_way_to_the_story_is_shut_until_the_class_ends(school):
    [older] = school.table("story")
    picture = f"/pictures/{older.hand[0]}"
    [teacher] = new_class(school, "story", address=None, start=False)
    assert opens(school)  # no pupil has come yet
    with older.live() as socket:
        pupil = teacher.admit("Bo")
        assert socket.next()["code"] == "in-class"
    replies = [
        *(school.http.post("/api/games", json={"deck": name}) for name in ("story", "copy")),
        *(older.request("GET", path) for path in ("", "/door", "/journal", picture)),
        older.send("close"),
        older.try_join(watch=True),
        *(school.http.get(f"/api/decks/story/{route}") for route in ("print", "publish", "endings")),
    ]
    assert {(reply.status_code, reply.json()["code"]) for reply in replies} == {(409, "in-class")}
    assert (opens(school, outside_address()), opens(school, deck="tiger")) == (False, True)

    teacher.act("start")
    teacher.act("move", pupil=teacher.admit("Cy").number)
    other = Client(school, teacher.view["groups"][1]["game"], pupil.token)
    assert {
        r.status_code for r in (other.request("GET"), other.request("GET", "/door"), other.try_join())
    } == {404}
    teacher.act("end")
    assert opens(school) and older.request("GET", picture).is_success


def test_a_stranger_keeps_a_story_only_from_their_own_class_and_not_for_ever(school):
    teacher, pupil = new_class(school, "story", "Bo")
    teacher.admit("Cy", at_home := outside_address())
    addresses = (teacher.address, at_home, outside_address(), None)
    assert [opens(school, address) for address in addresses] == [False, False, True, True]

    table, day = pupil.table, 86_400
    with school.killed():
        sql.run(school.database, f"UPDATE reservations SET until = until - {day}")
        sql.run(school.database, f"UPDATE actions SET at = at - {day * 10**6}")
    [group] = teacher.view["groups"]
    assert (opens(school, at_home), group["stuck"], group["idle_minutes"] // 60) == (True, True, 24)
    table.act("play", card=table.hand[0], end="after")
    eventually(lambda: sql.run(school.database, f"SELECT 1 FROM reservations WHERE until > {time.time()}"))
    assert (opens(school, at_home), teacher.view["groups"][0]["stuck"]) == (False, False)
    teacher.request("DELETE")
    assert opens(school, at_home)


def test_a_second_teacher_may_play_the_story_and_a_pupil_may_not_pose_as_one(school):
    first, *_ = new_class(school, "story", "Ana", "Bo")
    [prepared] = new_class(school, "story", address=(tablet := outside_address()), start=False)
    first.admit("Cy", tablet)
    prepared.admit("Cy again")
    assert (
        try_class(school, "story", tablet).json()["code"]
        == prepared.send("start").json()["code"]
        == "in-class"
    )
    prepared.request("DELETE")

    second, pupil = new_class(school, "story", "Di", address=first.address)
    pupil.table.play_out()
    assert first.view["other_classes"] == 1
    first.act("exclusive")
    refused = [try_class(school, "story", first.address), second.send("show", chapter=0, step=5)]
    assert [reply.json()["code"] for reply in refused] == ["in-class"] * 2
    first.act("end")
    assert not opens(school, first.address)
    second.act("end")
    assert opens(school, first.address)


def test_a_server_may_keep_no_story_from_anyone(tmp_path):
    with Server("--db", tmp_path / "saves", "--no-reserving") as server:
        [older] = server.table("tiger")
        teacher, _ = new_class(server, "tiger", "Bo", address=None, exclusive=True)
        older.act("play", card=older.hand[0], end="after")
        assert opens(server, deck="tiger") and try_class(server, "tiger").is_success
        assert teacher.view["phase"] == "running"


def test_a_hidden_option_stays_hidden_in_splits_and_votes(school):
    teacher, ana, bo = new_class(school, "door", "Ana", "Bo")
    for option in (1, 0):
        bo.table.act("choose", option=option)
    assert "hatch" not in teacher.request("GET").text
    for option in (0, 2):
        ana.table.act("choose", option=option)
    teacher.act("share-report")
    board, shown = teacher.request("GET").text, teacher.projector.request("GET").text
    assert ("hatch" in board, "hatch" in shown, "peeked" in board) == (True, False, False)

    reader = school.create("door")
    reader.act("choose", option=1)
    watcher = reader.invite("Wanda")
    assert watcher.refused("vote", option=2) == watcher.refused("vote", option=3)


def test_slips_in_typing_cost_nothing_and_guessing_is_limited(school):
    [teacher] = new_class(school, "door", start=False)
    headers, codes = coming_from(teacher.address), new_codes("guesses")
    with type(school.http)(base_url=school.url, trust_env=False, headers=headers) as guesser:
        guesses = 0
        while guesser.get(f"/api/classes/{next(codes)}/door").status_code == 404:
            guesses += 1
            assert guesses < 1_200
        assert guesses >= 1_000
        assert guesser.get("/api/classes/AEIOU/door").status_code == 404
    assert teacher.request("GET").is_success
    assert teacher.try_join("Bo", outside_address()).is_success
