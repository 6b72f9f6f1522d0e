"""What the host may change before the deal."""

import pytest

from taledeck.tables.house_rules import MAX_MINUTES, MAX_TOKENS, USUAL
from tests.kit.server import Server, eventually


def test_the_host_sets_them_before_the_deal_and_everyone_is_told(server):
    ana, bo = server.table("tiger", "Bo", start=False)
    assert "house_rules" not in bo.view
    bo.refused("house-rules", tokens=1)
    with bo.live() as socket:
        view = socket.reach(ana.act("house-rules", tokens=0, chat=False)["version"])
        assert (view["tokens"], view["house_rules"]["chat"]) == (0, False)
        bo.refused("say", text="Hello.")
        view = socket.reach(ana.act("house-rules", tokens=3, chat=True)["version"])
        assert view["house_rules"] == bo.view["house_rules"] == USUAL.view()
    ana.act("house-rules", tokens=0)
    ana.act("start")
    ana.play_out()
    ana.refused("move", card=ana.view["timeline"][0]["id"], to=1)
    ana.refused("house-rules", tokens=1)


@pytest.mark.parametrize(
    "rule",
    [
        {"tokens": MAX_TOKENS + 1},
        {"minutes": MAX_MINUTES + 1},
        {"tokens": -1},
        {"first_chapter": 4},
        {"minutes": "5"},
        {"chat": 0},
    ],
)
def test_a_rule_out_of_bounds_is_refused_by_name(server_on, rule):
    assert next(iter(rule)) in server_on("sqlite").create("tiger").refused("house-rules", **rule)


def test_a_later_chapter_is_dealt_in_every_language_and_has_its_debrief(server):
    ana = server.create("muddle")
    french, last = ana.reading("fr"), ana.view["story_chapters"] - 1
    titles = [
        each["title"]
        for each in server.http.get("/api/decks/muddle/chapters", headers={"Taledeck-Language": "fr"}).json()
    ]
    assert french.view["phase"] == "lobby"
    ana.act("house-rules", first_chapter=last, tokens=5)
    view = french.act("start")
    assert (view["chapter_title"], view["chapters"], view["tokens"]) == (titles[last], 1, 5)
    ana.play_out()
    for step in ("close", "reveal", "reveal", "reveal", "next"):
        view = french.act(step)
    assert [row["title"] for row in view["debrief"]["rows"]] == [titles[last]]
    assert view["debrief"]["text"]


def test_the_clock_is_the_same_after_a_replay(server, shelf):
    ana = server.create("tiger", house_rules={"minutes": 1})
    before = server.http.get("/api/time").json()["now"]
    started = ana.act("start")["clock"]["started"]
    assert before <= started <= server.http.get("/api/time").json()["now"]
    ana.play_out()
    assert ana.act("close")["clock"]["started"] is None
    for step in ("reveal", "reveal", "reveal", "next"):
        clock = ana.act(step)["clock"]
    assert (clock["started"] >= started, len(clock["seconds"])) == (True, 1)
    with Server(*shelf, "--db", server.database) as other:
        assert ana.via(other).view["clock"] == clock


def test_a_chapter_closes_once_all_who_are_there_agree(server):
    ana, bo, away = server.table("tiger", "Bo", "Away", start=False)
    ana.act("house-rules", unanimous=True)
    ana.act("start")
    late = ana.invite("Late")
    ana.act("add-companion")
    for player in (ana, bo, away):
        player.play_out()
    with bo.live(), late.live():
        eventually(lambda: len(ana.view["present"]) == 2)
        assert ana.refused("close").endswith("Waiting for: Bo.")
        bo.act("agree")
        ana.act("move", card=ana.view["timeline"][0]["id"], to=1)
        ana.refused("close")
        bo.act("agree")
        assert ana.act("close")["phase"] == "revealing"
