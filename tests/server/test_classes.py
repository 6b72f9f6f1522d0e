"""A class, from its code to its results."""

import csv
import io
import re
import secrets
import zipfile
from random import Random

import pytest

from taledeck.classes.thread import _share
from taledeck.tables.house_rules import USUAL
from tests.kit.classes import new_class, outside_address, try_class
from tests.kit.schema import watch
from tests.kit.server import Client


@pytest.fixture
def server(server_on):
    """These ask nothing of a store that test_class_store.py does not try on both."""
    return server_on("sqlite")


@pytest.fixture
def described(server):
    yield watch(server.http)
    server.http.event_hooks = {}


def code(reply):
    return reply.json()["code"]


def place(table, card):
    """The test deck's pictures hold their own."""
    return int(re.search(r'class="p\d-(\d+)"', table.request("GET", f"/pictures/{card}").text)[1])


def lay(table, order):
    """One player's hand, about the Starting card, so that the timeline is in this order."""
    cards = {place(table, card): card for card in table.hand}
    start = order.index(place(table, table.view["starting_card"]))
    for card in reversed(order[:start]):
        table.act("play", card=cards[card], end="before")
    for card in order[start + 1 :]:
        table.act("play", card=cards[card], end="after")


def unplayed(*pupils):
    return [len(pupil.table.hand) for pupil in pupils]


def test_pupils_join_by_a_code_and_are_dealt_even_groups(server, described):
    teacher, *pupils = new_class(server, "pair", "Bo", "bo", "Cy", "Di", start=False, chapters=[0])
    typed = f"{teacher.id[:3].lower()} {teacher.id[3:]}"
    assert server.http.get(f"/api/classes/{typed}/door").json()["id"] == teacher.id
    token = secrets.token_urlsafe(24)
    pupils.append(teacher.admit("Ed", token=token))
    teacher.act("lock")
    assert (teacher.admit("Ed", token=token).token, code(teacher.try_join("Flo"))) == (token, "class-locked")
    assert (pupils[0].view["game"], teacher.view["groups"]) == (None, [])
    assert pupils[0].send("start").status_code == 403

    with pupils[0].live() as socket:
        version = teacher.act("start", key="once")["version"]
        described.check(socket.until(lambda view: view["game"]), "PupilView")
    assert (teacher.act("start", key="once")["version"], code(teacher.send("start"))) == (version, "not-now")
    assert teacher.names == [["Bo", "Cy", "Ed"], ["bo 2", "Di"]]
    assert unplayed(*pupils) == [4, 6, 4, 6, 4]
    assert Client(server, pupils[0].table.id, teacher.token).request("GET").status_code == 404


def test_making_a_class_is_safe_to_repeat_and_refuses_what_cannot_be_played(server):
    token, address = secrets.token_urlsafe(24), outside_address()
    assert len({try_class(server, "pair", address, token=token).json()["id"] for _ in range(2)}) == 1
    wrong = [{"chapters": []}, {"chapters": [1, 0]}, {"chapters": [2]}, {"together": True}, {"group_size": 0}]
    codes = [code(try_class(server, "pair", address, **choices)) for choices in wrong]
    assert codes == [*["no-chapter"] * 3, "not-for-class", "malformed"]
    [teacher] = new_class(server, "pair", group_size=12, start=False)
    assert (teacher.view["group_size"], code(teacher.send("start"))) == (4, "no-pupils")
    assert [chapter["largest_group"] for chapter in server.http.get("/api/decks/pair/chapters").json()] == [
        12,
        4,
    ]


def test_the_teacher_arranges_groups_before_the_start(server):
    teacher, ana, bo, *_ = new_class(server, "pair", "Ana", "Bo", "Cy", "Di", group_size=2, start=False)
    assert [pupil["group"] for pupil in teacher.act("move", pupil=ana.number, group=2)["pupils"]] == [
        2,
        2,
        1,
        2,
    ]
    teacher.admit("Ed", beside=bo.token)
    teacher.act("rename", pupil=bo.number, name="cy")
    teacher.act("start")
    assert teacher.names == [["Cy"], ["Ana", "cy 2", "Di", "Ed"]]
    assert code(teacher.send("regroup")) == "not-now"
    assert code(teacher.send("move", pupil=teacher.view["groups"][0]["pupils"][0], group=2)) == "group-full"


def test_no_card_is_stranded_as_pupils_come_go_and_change_group(server, described):
    teacher, ana, bo, cy, di = new_class(
        server, "pair", "Ana", "Bo", "Rude", "Di", group_size=2, chapters=[0]
    )
    first = ana.table
    ed = teacher.admit("Ed")
    assert unplayed(ana, cy, ed) == [4, 4, 4]
    cy.table.act("say", text="Hello.")
    cy.table.act("play", card=cy.table.hand[0], end="after")
    teacher.act("rename", pupil=cy.number, name="Cy")
    assert "Rude" not in first.request("GET").text

    with first.live() as socket:
        teacher.act("move", pupil=ana.number, group=2)
        assert socket.next()["code"] == "not-seated"
    assert (sum(unplayed(cy, ed)), unplayed(ana, bo, di)) == (11, [4, 4, 4])
    teacher.act("remove", pupil=cy.number)
    assert (cy.request("GET").status_code, unplayed(ed)) == (401, [11])
    last = ed.table
    teacher.act("move", pupil=ed.number)
    assert ([group["number"] for group in teacher.view["groups"]], unplayed(ed)) == ([2, 3], [12])
    assert last.request("GET").status_code == 404
    assert [code(teacher.send(do, pupil=99)) for do in ("move", "remove", "release")] == ["no-pupil"] * 3


def test_every_card_is_with_a_pupil_of_its_group_whatever_the_teacher_does(server):
    luck = Random(1)
    teacher, *pupils = new_class(server, "pair", "Bo", "Bo", "Bo", group_size=2, chapters=[1])
    present = {pupil.number: pupil for pupil in pupils}
    for _ in range(40):
        number, groups = luck.choice([*present]), [group["number"] for group in teacher.view["groups"]]
        match luck.choice(["join", "move", "move", "remove", "play", "pause", "resume"]):
            case "remove" if len(present) > 1:
                teacher.act("remove", pupil=present.pop(number).number)
            case "join" | "remove":
                newcomer = teacher.admit("Bo", beside=present[number].token)
                present[newcomer.number] = newcomer
            case "move":
                reply = teacher.send("move", pupil=number, group=luck.choice([None, *groups, *groups]))
                assert reply.is_success or code(reply) == "group-full"
            case "play":
                table = present[number].table
                table.send("play", card=[*table.hand, ""][0], end="after")
            case do:
                teacher.act(do)
        for group in (board := teacher.view)["groups"]:
            view = Client(server, group["game"], present[group["pupils"][0]].token).view
            assert sorted(member["name"] for member in view["members"]) == sorted(group["names"])
            seats = {member["seat"] for member in view["members"]}
            held = sum(size for seat, size in enumerate(view["hand_sizes"]) if seat in seats)
            assert (held + len(view["timeline"]), view["paused"]) == (5, board["paused"])
            assert len(seats) <= 4


def test_a_pupil_whose_device_died_gets_their_place_and_hand_again(server):
    teacher, ana, _ = new_class(server, "pair", "Ana", "Bo")
    old, hand, number = ana.table, ana.table.hand, ana.number
    teacher.act("lock")
    assert code(teacher.try_join("Ana", reclaim=number)) == "not-released"
    teacher.act("release", pupil=number)
    assert teacher.request("GET", "/door").json()["released"] == [{"id": number, "name": "Ana"}]
    with old.live() as at_table, ana.live() as in_class:
        again = teacher.admit("ANA")
        assert at_table.next()["code"] == in_class.next()["code"] == "not-seated"
    assert (again.number, again.table.hand, teacher.names) == (number, hand, [["Ana", "Bo"]])
    assert code(teacher.try_join("Ana", reclaim=number)) == "not-released"


def test_a_group_cannot_undo_what_the_teacher_chose(server):
    teacher, ana, bo = new_class(server, "tiger", "Ana", "Bo", chat=False, companions=False)
    host = ana.table
    assert {code(host.send(do, text="Psst.")) for do in ("say", "add-companion")} == {"house-rule"}
    refused = [host.send(do, member=bo.table.member) for do in ("lock", "hide", "hand-over", "remove")]
    assert {*map(code, [*refused, bo.table.send("leave"), host.request("DELETE")])} == {"not-teacher"}
    assert [code(host.send(do, halt=None)) for do in ("halt", "seat", "amend")] == ["malformed"] * 3

    with host.live() as socket:
        teacher.act("pause")
        assert socket.next()["paused"]
    late = teacher.admit("Cy").table
    assert code(late.send("play", card=late.hand[0], end="after")) == "paused"
    teacher.act("resume")
    late.act("play", card=late.hand[0], end="after")
    teacher.act("end")
    refused = [
        late.send("play", card=late.hand[0], end="after"),
        teacher.try_join("Di"),
        teacher.send("resume"),
    ]
    assert {*map(code, refused)} == {"class-ended"}


def test_a_companion_is_dealt_in_at_once_and_gives_way_to_a_pupil(server):
    teacher, ana = new_class(server, "tiger", "Wren", chapters=[0], group_size=12)
    table = ana.table
    while (reply := table.send("add-companion")).is_success:
        view = reply.json()
    assert (code(reply), min(view["hand_sizes"])) == ("seats-full", 1)
    late = teacher.admit(view["members"][1]["name"]).table
    assert (len(late.hand), late.view["hand_sizes"]) == (1, view["hand_sizes"])
    version = table.view["version"]
    teacher.act("lock")
    assert table.view["version"] == version


def test_the_board_follows_the_groups_and_marks_them(server, described):
    names = ["=1+1", "Zoë", "<r>x</r>"]
    teacher, *pupils = new_class(server, "pair", *names, group_size=1, chapters=[1])
    right, near, _ = (pupil.table for pupil in pupils)
    with teacher.live() as board:
        assert [pupil["away"] for pupil in board.view["pupils"]] == [True] * 3
        with near.live():
            board.until(lambda view: [pupil["away"] for pupil in view["pupils"]] == [True, False, True])
        lay(right, [0, 1, 2, 3, 4])
        lay(near, [1, 2, 3, 4, 0])
        assert teacher.view["report"]["chapters"] == []
        for table in (right, near):
            for step in ("close", "reveal", "reveal", "reveal"):
                table.act(step)
        view = board.until(lambda view: view["groups"][1]["finished"])
    described.check(view, "TeacherView")
    standings = [(group["phase"], group["errors"]) for group in view["groups"]]
    assert standings == [("solved", 0), ("solved", 1), ("playing", 0)]
    [chapter] = view["report"]["chapters"]
    [card] = chapter["misplaced"]
    assert (chapter["pairs_right"], chapter["pairs"], card["place"], card["groups"]) == (7, 8, 0, 1)
    assert place(teacher, card["id"]) == 0
    assert pupils[2].request("GET", f"/pictures/{card['id']}").status_code == 404

    rows = list(
        csv.reader(io.StringIO(teacher.request("GET", "/results?as=csv").content.decode("utf-8-sig")))
    )
    assert rows[0][-2:] == ["Chapter 2: errors", "Chapter 2: pairs right (%)"]
    assert rows[1:] == [
        ["'<r>x</r>", "3", "0", *[""] * 6],
        ["'=1+1", "1", "1", "0", "4", "4", "100", "0", "100"],
        ["Zoë", "2", "1", "1", "3", "4", "75", "1", "75"],
    ]
    book = zipfile.ZipFile(io.BytesIO(teacher.request("GET", "/results?as=xlsx", language="fr").content))
    texts = book.read("xl/sharedStrings.xml").decode()
    assert all(f"<t>{text}</t>" in texts for text in ("=1+1", "Zoë", "Erreurs", "Bonne position"))
    assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
    assert {who.request("GET", "/results").status_code for who in (pupils[0], teacher.projector)} == {403}


def test_the_projector_holds_no_answer_until_the_teacher_shows_one(server, described):
    teacher, ana, bo = new_class(server, "pair", "Anastasia", "Bo", group_size=1, chapters=[1])
    lay(ana.table, [1, 2, 3, 4, 0])
    ana.table.act("close")
    projector, [card] = teacher.projector, teacher.view["report"]["chapters"][0]["misplaced"]
    shown = projector.request("GET").text
    assert "Anastasia" in shown
    assert [word for word in (card["id"], "describe", ana.table.id, 'projector":') if word in shown] == []
    assert projector.request("GET", f"/pictures/{card['id']}").status_code == 404
    assert projector.send("share-report").status_code == 403
    teacher.act("hide-names")
    assert "Anastasia" not in projector.request("GET").text

    with projector.live() as screen:
        last = teacher.act("show", chapter=0, step=9)["showing"]["cards"][-1]
        teacher.act("show", chapter=0, step=2)
        showing = screen.until(lambda view: view["showing"] and view["showing"]["step"] == 2)["showing"]
    assert [place(bo, card["id"]) for card in showing["cards"]] == [0, 1]
    assert bo.request("GET", f"/pictures/{last['id']}").status_code == 404
    assert code(teacher.send("show", chapter=1)) == "no-chapter"
    teacher.act("show")
    teacher.act("share-report")
    assert (bo.view["showing"], projector.view["report"]) == (None, teacher.view["report"])


def test_each_pupil_reads_their_own_game_and_the_board_has_the_split(server, described):
    teacher, *pupils = new_class(server, "errand", "Ana", "Bo", "Cy")
    for pupil in pupils[:2]:
        table = pupil.table
        while (view := table.view)["status"] == "playing":
            table.act(
                "choose", option=[option for option in view["options"] if option["enabled"]][-1]["index"]
            )
    report = teacher.view["report"]
    splits = [
        (split["face"], [option["pupils"] for option in split["options"]]) for split in report["splits"]
    ]
    assert splits == [("front", [2, 0]), ("long", [0, 2])]
    assert report["endings"] == [{"title": view["ending_title"], "games": 2}]
    assert [group["progress"]["ending"] for group in teacher.projector.view["groups"]] == [None] * 3
    assert code(teacher.send("move", pupil=pupils[0].number)) == "no-group"
    assert f"Ana,{view['choices']},{view['ending_title']}" in teacher.request("GET", "/results").text


def test_a_class_reads_one_game_and_votes(server, described):
    teacher, ana, bo = new_class(server, "errand", "Ana", "Bo", together=True)
    reader, voters = teacher.table, [pupil.table for pupil in (ana, bo, teacher.admit("Cy"))]
    while reader.view["card"] != 3:
        reader.act("choose", option=0)
    assert [code(voters[0].send(do, option=1)) for do in ("choose", "vote")] == ["watching", "closed"]
    while reader.view["face"] != "long":
        reader.act("choose", option=0)
    assert code(voters[0].send("vote", option=1, seen=1)) == "stale"
    for voter in voters:
        voter.act("vote", option=1)
    voters[1].act("vote")
    teacher.act("remove", pupil=ana.number)
    tally = [{"option": 1, "voters": [voters[2].member]}]
    assert teacher.projector.view["reading"]["votes"] == tally
    view = reader.act("choose", option=1)
    assert (view["votes"], view["voted"], view["chosen"]["option"]) == ([], tally, 1)
    [split] = teacher.view["report"]["splits"]
    assert ([option["pupils"] for option in split["options"]], split["chosen"]) == ([0, 1], 1)
    assert teacher.request("GET", "/results").text.splitlines()[1:] == ["Bo,0,0", "Cy,1,1"]
    assert reader.act("undo")["voted"] == teacher.view["report"]["splits"] == []


def test_any_table_may_have_house_rules(server):
    host = server.create("pair", house_rules={"chapters": [1], "chat": False})
    view = host.act("start")
    assert view["house_rules"] == USUAL.view() | {"chapters": [1], "chat": False}
    assert (view["chapters"], len(view["hand"]), code(host.send("say", text="Psst."))) == (1, 4, "house-rule")
    flip = server.http.post("/api/games", json={"deck": "errand", "house_rules": {"chapters": [0]}})
    assert code(flip) == "no-chapter"


@pytest.mark.parametrize(("fixed", "read"), [(None, "de"), ("fr", "fr"), ("en", "en"), ("ja", "en")])
def test_a_language_teacher_has_everyone_read_one_language(described, server, fixed, read):
    teacher, pupil = new_class(server, "broom", "Bo", story_language=fixed, chapters=[1])
    late = teacher.admit("Cy")
    teacher.act("move", pupil=late.number)
    views = [who.request("GET", language="de").json() for who in (teacher, pupil)]
    views += [who.table.reading("de").view for who in (pupil, late)]
    assert {view["language"][:2] for view in views} == {read}
    assert [view["house_rules"]["chapters"] for view in views] == [[1]] * 4  # by which screens number them


def test_a_sheet_rounds_a_half_up_as_the_board_does():
    assert _share([(0, 1, 8, 7, 6, 5, 4, 3, 2)]) == 13  # one pair of eight
