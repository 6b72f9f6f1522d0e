"""A party: the players write the stories, and each is a chapter for the others."""

import json
from collections import Counter
from random import Random

import pytest

from taledeck import Refusal
from taledeck.exchange.lists import deck_from_list
from taledeck.tables.entries import act_for, admitted, arrived, entry_for, opened, replayed
from taledeck.tables.party.deck import blank_deck
from taledeck.tables.party.state import MAX_CHAPTERS, STORIES_KEPT
from taledeck.tables.party.stories import tidied
from taledeck.tables.store import Header
from taledeck.tables.views import member_view
from tests.kit.party import lay_out, party, solve, story, through_the_solution
from tests.kit.server import Server


def code(client, do, **fields):
    reply = client.send(do, **fields)
    assert reply.status_code == 409, reply.text
    return reply.json()["code"]


def test_a_round_from_the_writing_to_the_next(server):
    ana, bo, cy = players = party(server, "Bo", "Cy")
    tv = ana.invite("TV", watch=True)
    assert (code(ana, "start"), code(tv, "write", lines=story("TV"))) == ("not-now", "watching")
    marked = ["*Bo* wakes.", "**b** \\*", "<b>c</b>", "{d}", "1. e"]
    with cy.live(splices=True) as live:
        bo.act("write", lines=marked, title="Bo's *day*")
        ana.act("write", lines=story("Ana", 9))
        assert [writer["progress"] for writer in cy.act("just-play")["writers"]] == [
            "ready",
            "ready",
            "no-story",
        ]
        assert (bo.view["story"]["lines"], cy.view["story"]) == (marked, None)
        assert "wakes" not in json.dumps([ana.view, cy.view, tv.view])

        view = ana.act("start")
        assert (view["teller"], view["chapters"], view["hand_sizes"]) == (bo.member, 2, [2, 0, 2])
        assert view["tellings"] == [{"name": "Bo", "title": "Bo's *day*"}]
        assert [line["text"] for line in bo.view["answer"]] == marked
        assert ana.view["answer"] == tv.view["answer"] == []
        card = view["starting_card"]
        assert ana.request("GET", f"/pictures/{card}").status_code == 404
        lay_out(bo, players)
        assert "styled" not in json.dumps(tv.view["timeline"])
        assert tv.view["reciter"] != bo.member
        for do in ("move", "point", "agree", "recite", "close"):
            assert code(bo, do, card=card, to=0, at=[0, 0], member=ana.member) == "teller"
        assert code(cy, "recite", member=bo.member) == "no-seat"
        through_the_solution(cy)
        assert tv.view["told"] == [{"name": "Bo", "title": "Bo's *day*", "lines": marked}]

        bo.act("next")
        assert (bo.view["answer"], len(bo.hand)) == ([], 4)
        solve(ana, players)
        view = bo.act("next")
        assert (view["phase"], view["errors"], len(view["debrief"]["rows"])) == ("debrief", 0, 2)
        assert code(bo, "new-round") == "not-host"
        view = ana.act("new-round")
        assert (view["phase"], view["round"], view["solutions"], len(view["told"])) == ("lobby", 2, [], 2)
        cy.act("write", lines=story("Cy"))
        live.reach(ana.act("start")["version"])
        assert live.view | {"present": []} == cy.view | {"present": []}


def test_the_slow_the_late_and_the_gone(server):
    ana, bo, cy = party(server, "Bo", "Cy")
    for each in (ana, bo):
        each.act("write", lines=story(each.token))
    view = ana.act("start")
    assert (view["bystanders"], view["hand_sizes"]) == ([ana.member, cy.member], [0, 4])
    assert code(ana, "pass-hand", member=bo.member, to=ana.member) == "no-seat"
    assert code(ana, "take-back") == "not-now"
    di = ana.invite("Di")
    assert cy.act("write", lines=story("Cy"))["chapters"] == 3
    # Bo's story goes with Bo, and the cards do not go to their teller.
    view = ana.act("remove", member=bo.member, to=ana.member)
    assert (view["chapters"], view["hand"], len(cy.hand)) == (2, [], 4)
    solve(ana, [cy])
    assert (ana.act("next")["teller"], len(di.hand)) == (cy.member, 2)

    again = ana.invite("Cy", reclaim=cy.member)
    ana.act("grant", member=again.member)
    assert [line["text"] for line in again.view["answer"]] == story("Cy")


def test_whoever_has_walked_off_gets_no_more_cards_until_they_are_back(server):
    ana, bo, cy, di = party(server, "Bo", "Cy", "Di")
    for each in (ana, bo, cy, di):
        each.act("write", lines=story(each.token))
    ana.act("start")
    ana.act("pass-hand", member=di.member, to=bo.member)
    solve(ana, [bo, cy])
    ana.act("next")
    assert [len(each.hand) for each in (ana, bo, cy, di)] == [2, 0, 2, 0]
    di.act("answer")
    ana.act("call", member=bo.member)
    solve(bo, [ana, cy])
    ana.act("next")
    assert [len(each.hand) for each in (ana, bo, cy, di)] == [2, 0, 0, 2]


def test_a_table_goes_on_to_a_party_and_its_companions_wait_for_a_story(server):
    ana, bo = server.table("tiger", "Bo", start=False)
    for _ in range(2):
        ana.act("add-companion")
    ana.act("house-rules", tokens=1)
    (ana.id,) = {ana.request("POST", "/next", json={"deck": ""}).json()["id"] for _ in range(2)}
    bo.id = ana.id
    bo.act("write", lines=story("Bo"))
    view = ana.act("start")
    assert (view["game"], view["tokens"], len(view["members"]), len(view["hand"])) == ("party", 1, 2, 4)

    for number in range(9):  # the first two take the companions' seats, and only one other is left
        ana.invite(f"Guest {number}")
    ana.id = ana.request("POST", "/next", json={"deck": "tiger"}).json()["id"]
    seats = {member["seat"]: member["name"] for member in ana.view["members"]}
    assert (sorted(seats), len(ana.view["members"])) == ([*range(12)], 12)
    assert [seats[seat] for seat in range(4)] == ["Ana", "Bo", "Guest 0", "Guest 1"]


def test_house_rules_hold_and_nobody_waits_for_the_teller_to_agree(server):
    ana, bo, cy = party(server, "Bo", "Cy")
    ana.act("write", lines=story("Ana"))
    assert code(ana, "house-rules", first_chapter=1) == "no-chapter"
    view = ana.act("house-rules", tokens=1, minutes=2, unanimous=True)
    assert (view["story"]["lines"], view["described"]) == (story("Ana"), False)
    view = ana.act("start")
    assert (view["tokens"], view["shape"], bool(view["clock"]["started"])) == (1, "landscape", True)
    lay_out(ana, [bo, cy])
    with ana.live(), cy.live():
        assert code(bo, "close") == "house-rule"
        cy.act("agree")
        bo.act("close")
    view = ana.act("new-round")
    assert (view["tokens"], view["clock"]) == (1, None)


def test_a_party_goes_on_to_a_story_where_nobody_writes(server):
    ana, bo = party(server, "Bo")
    bo.id = ana.request("POST", "/next", json={"deck": "errand"}).json()["id"]
    ana.id = bo.id
    assert (bo.view["game"], code(ana, "write", lines=story("Ana"))) == ("flip", "not-now")
    assert code(ana, "close") == "malformed"


def test_a_party_outlives_its_server_and_is_the_same_on_another(server, shelf):
    with Server(shelf[0], "--db", server.database) as first:
        ana, bo = party(first, "Bo")
        for each in (ana, bo):
            each.act("write", lines=story(each.token), key="story")
        ana.act("start")
        before = [ana.view, bo.view]
        first.kill()
    ana, bo = ana.via(server), bo.via(server)
    ana.act("write", lines=story("again"), key="story")
    assert [ana.view, bo.view] == before
    solve(ana, [bo])
    assert [line["text"] for line in bo.act("next")["answer"]] == story(bo.token)


def test_a_story_is_tidied():
    lines = ["  a\tb\nc ", "", "\u200b \u200d", "e\u0301", "\u202ex\0", "👩\u200d👧", "y" * 120]
    assert tidied({"lines": lines, "title": " A\n day "}) == {
        "title": "A day",
        "lines": ["a b c", "é", "x", "👩\u200d👧", "y" * 120],
    }


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"lines": [*"abcd", " "]}, "5 to 9 lines"),
        ({"lines": [*"abcdefghij"]}, "5 to 9 lines"),
        ({"lines": ["", *"abcd", " B\u200b"]}, "Line 6 is the same as line 3"),
        ({"lines": [*"abcd", "e" * 121]}, "Line 5 is too long"),
        ({"lines": [*"abcde"], "title": "t" * 41}, "at most 40"),
        ({"lines": "abcde"}, "a list of texts"),
        ({"lines": [*"abcd", 5]}, "a list of texts"),
        ({"lines": [*"abcde"], "title": 5}, "a list of texts"),
    ],
)
def test_a_story_is_refused_in_plain_words(entry, words):
    with pytest.raises(Refusal, match=words):
        tidied(entry)


def test_a_saved_story_makes_a_deck(tmp_path):
    lines = ["- Hello?", "3. Mai", "***", "# one", "*She* ran."]
    listed = "".join(f"{number}. {line}\n" for number, line in enumerate(lines, 1))
    (file := tmp_path / "Bo.txt").write_text(f"# A story by Bo\n{listed}", "utf-8")
    deck = deck_from_list(file, "Bo", print).deck
    assert (deck.about.title, [card.text for card in deck.chapters[0].pictures]) == ("A story by Bo", lines)


class Pure:
    """A party with no server, for long games."""

    def __init__(self, players, seed=1):
        opening = {"deck": "", "name": "P", "token_hash": "0", "private": False, "party": True}
        self.first = self.table = opened(Header("id", "table", "", seed, "5e"), blank_deck("P").deck, opening)
        self.log = []
        for _ in range(players - 1):
            self.join()

    def join(self, reclaim=None):
        entry = {"do": "join", "name": "P", "token_hash": str(self.table.version), "at_home": False}
        self._note(*arrived(self.table, entry | {"watch": False, "reclaim": reclaim}, [1]))
        return self.table.version

    def act(self, by, do, **fields):
        act = act_for(self.table, action := {"do": do, **fields})
        self._note(*admitted(self.table, act, entry_for(act, by, action), [by]))

    def _note(self, entry, table):
        self.log.append(json.loads(json.dumps(entry)))
        self.table = table

    def view(self, id=1):
        return member_view(self.table, self.table.roster.members[id], [])

    def solve(self):
        """Gives how many cards each player had."""
        hands = {each.id: self.view(each.id)["hand"] for each in self.table.roster.players}
        for id, hand in hands.items():
            for card in hand:
                self.act(id, "play", card=card["id"], end="after")
        for do in ("close", "reveal", "reveal", "reveal", "next"):
            self.act(self.view()["reciter"], do)
        return Counter({id: len(hand) for id, hand in hands.items()})


def test_twelve_take_turns_at_the_few_cards():
    table = Pure(12)
    for id in range(1, 13):
        table.act(id, "write", lines=story(id))
    table.act(1, "start")
    dealt = sum((table.solve() for _ in range(12)), Counter())
    assert table.view()["phase"] == "debrief"
    assert len(dealt) == 12
    assert set(dealt.values()) <= {3, 4, 5}


def test_a_round_and_the_stories_kept_have_their_limits():
    table = Pure(2)
    for _ in range(2):
        table.act(writer := table.join(), "write", lines=story(writer))
        table.act(1, "just-play")
        table.act(1, "start")
        while table.view()["phase"] == "playing":
            table.act(writer, "leave")
            table.act(writer := table.join(), "write", lines=story(writer))
            table.solve()
        assert len(table.view()["debrief"]["rows"]) == MAX_CHAPTERS
        table.act(1, "new-round")
        assert table.view(writer)["story"]["lines"] == story(writer)
        table.act(writer, "leave")
    assert len(table.view()["told"]) == STORIES_KEPT


@pytest.mark.parametrize("seed", range(6))
def test_whatever_people_do_no_secret_shows_and_the_log_replays(seed):
    rng, table, writers, phases = Random(seed), Pure(3, seed), {}, set()
    for step in range(500):
        members = table.table.roster.members
        by, other = rng.choice([*members]), rng.choice([*members])
        host, view = table.table.roster.host, table.view(by)
        card = rng.choice(view.get("hand") or view.get("timeline") or [{"id": ""}])["id"]
        usual = ["play"] * 6 + ["write", "start", "close", "reveal", "next", "move", "recite", "grant"]
        rare = [
            "join",
            "join",
            "claim",
            "leave",
            "remove",
            "pass-hand",
            "take-back",
            "just-play",
            "new-round",
        ]
        do = rng.choice(rare if rng.random() < 0.12 else usual)
        fields = {"card": card, "end": "after", "to": by, "member": other, "lines": story(f"<{step}>")}
        try:
            if do in ("join", "claim"):
                table.join(other if do == "claim" else None)
            else:
                table.act(host if do in ("start", "grant", "remove", "pass-hand") else by, do, **fields)
        except Refusal:
            continue
        if do == "write":
            writers[f"<{step}>"] = members[by].seat
        _check_secrets(table, writers)
        phases.add(table.table.state.thread.game and table.table.state.thread.game.phase)
    assert "solved" in phases
    again = table.first
    for entry in table.log:
        again = replayed(again, entry)
    assert again == table.table


def _check_secrets(table, writers):
    state, players = table.table.state, table.table.roster.players
    views = {each.seat: table.view(each.id) for each in players}
    for seat, view in views.items():
        shown = json.dumps(view)
        for waiting in state.stories.values():
            mark = waiting["lines"][0].split()[0]
            assert (mark in shown) == (writers[mark] == seat)
        assert bool(view["answer"]) == (view["teller"] == view["you"])
        if view["you"] in view["bystanders"]:
            assert not view["hand"]
            assert view["phase"] != "reciting" or view["reciter"] != view["you"]
        elif view["phase"] == "playing":
            others = [card for each in views.values() if each is not view for card in each["hand"]]
            assert not [card for card in others if card["id"] in shown or card["text"] in shown]
    if view["phase"] == "playing":  # no card is left at an empty seat
        assert sum(len(each["hand"]) for each in views.values()) == sum(view["hand_sizes"])
