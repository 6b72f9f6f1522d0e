import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from taledeck.tables import presence
from tests.kit.server import Client, eventually


@pytest.mark.parametrize("splices", [False, True])
def test_the_messages_add_up_to_the_view_through_a_whole_story(server, splices):
    ana, bo = players = server.table("pair", "Bo", start=False)
    with bo.live(splices=splices) as line:
        ana.act("start")
        for _ in range(2):
            for player in players:
                player.play_out()
            for step in ("close", "reveal", "reveal", "reveal", "next"):
                assert line.reach(ana.act(step)["version"]) | {"present": []} == bo.view | {"present": []}
        assert [message["version"] for message in line.messages] == list(range(2, bo.view["version"] + 1))


def test_the_messages_add_up_while_people_come_and_go(server):
    ana, bo, cy = server.table("pair", "Bo", "Cy")
    heir = ana.invite("Bo", reclaim=bo.member)
    with heir.live(splices=True) as line:
        ana.act("say", text="Is that you?")
        assert "chat" not in line.next()
        for do, fields in (
            ("grant", {"member": heir.member}),
            ("remove", {"member": cy.member, "to": heir.member}),
            ("hand-over", {"member": heir.member}),
        ):
            assert line.reach(ana.act(do, **fields)["version"]) | {"present": []} == heir.view | {
                "present": []
            }
        assert len(line.view["hand"]) == 8


def test_with_splices_a_message_is_no_longer_late_in_a_talk(server):
    ana = server.create("pair")
    with ana.live(splices=True) as line:
        for number in range(120):
            line.send("say", text=f"Line {number}.")
            line.next()
        assert line.view["chat"] == ana.view["chat"]
    first, last = (len(json.dumps(line.messages[place])) for place in (2, -1))
    assert (len(line.view["chat"]), last < first + 30) == (100, True)


def test_actions_can_be_sent_over_the_socket(server):
    ana, bo = server.table("pair", "Bo")
    with ana.live() as mine, bo.live() as theirs:
        card = mine.view["hand"][0]
        mine.send("play", card=card["id"], end="before", key="once")
        assert theirs.next()["timeline"][0] == card
        assert "hand" not in theirs.messages[-1]
        assert card not in mine.next()["hand"]
        mine.send("play", card=card["id"], end="before", key="once")
        assert mine.next() == {"version": theirs.view["version"]}
        mine.send("close")
        assert mine.next()["code"] == "not-now"
        mine.socket.send("{")
        assert mine.next()["error"] == "That is not JSON."


def test_presence_follows_connections(server):
    ana, bo = server.table("pair", "Bo")
    with ana.live(presence=True) as line:
        with bo.live():
            line.until(lambda view: view["present"] == [ana.member, bo.member])
        assert line.until(lambda view: view["present"] == [ana.member])["version"] == ana.view["version"]


@pytest.mark.parametrize("hello", ['{"token": "wrong"}', "{}", "[1]", "not json"])
def test_a_socket_without_a_token_learns_nothing(server, hello):
    with server.create("pair").socket() as line:
        line.send(hello)
        assert set(json.loads(line.recv(timeout=10))) <= {"error", "code", "reason"}
        with pytest.raises(ConnectionClosed):
            line.recv(timeout=10)


def test_a_removed_player_hears_no_more(server):
    ana, bo = server.table("pair", "Bo")
    with bo.live() as line:
        ana.act("remove", member=bo.member)
        assert (
            line.next().items() >= {"error": "You have no seat at this table.", "code": "not-seated"}.items()
        )
        with pytest.raises(ConnectionClosed) as closed:
            line.next()
    assert closed.value.rcvd.code == 4401


def test_a_client_that_never_reads_holds_up_nobody_and_is_dropped(server):
    ana, bo = server.table("pair", "Bo")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with Client.socket(bo, sock=narrow, max_queue=1, close_timeout=0) as deaf, ana.live() as line:
        deaf.send(json.dumps({"token": bo.token}))
        eventually(lambda: bo.member in ana.view["present"])
        for number in range(250):
            line.send("say", text=f"{number} {'x' * 990}")
            assert line.next()["chat"][-1]["text"].startswith(f"{number} ")
            line.messages.clear()
        eventually(lambda: bo.member not in ana.view["present"], seconds=5)


def test_only_the_actor_who_asked_for_it_is_told_which_key_was_answered(server):
    ana, bo = server.table("pair", "Bo")
    with ana.live(acks=True) as own, ana.live() as plain, bo.live(acks=True) as other:
        own.send("say", text="Hello.", key="a")
        assert [line.next().get("ack") for line in (own, plain, other)] == ["a", None, None]
        own.send("say", text="Hello.", key="a")
        assert own.next() == {"ack": "a", "version": ana.view["version"]}
        own.send("close", key=7)
        assert own.next().items() >= {"ack": 7, "code": "not-now"}.items()
        ana.act("say", text="By HTTP.", key="b")
        assert own.next()["ack"] == "b"


def test_a_host_who_polls_is_present_and_keeps_their_seat(server):
    ana, bo = server.table("pair", "Bo")
    claimant = ana.invite("Ana", reclaim=ana.member)
    assert bo.view["present"] == []
    with bo.live(presence=True) as line:
        assert ana.request("GET", "?present=true").json()["present"] == [ana.member, bo.member]
        line.until(lambda view: view["present"] == [ana.member, bo.member])
        assert bo.send("grant", member=claimant.member).json()["code"] == "not-host"
        with ana.live():
            pass
        line.until(lambda view: view["present"] == [bo.member])
        assert bo.act("grant", member=claimant.member)["host"] == claimant.member


def test_a_poll_stops_counting(monkeypatch):
    now, seen = [0.0], presence.Presence()
    monkeypatch.setattr(presence.time, "monotonic", lambda: now[0])
    seen.note_poll(1)
    now[0] += presence.POLL_COUNTS_FOR / 2
    seen.note_poll(2)
    assert seen.polling() == {1, 2}
    now[0] += presence.POLL_COUNTS_FOR / 2
    assert seen.polling() == {2}
