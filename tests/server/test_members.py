from tests.kit.decks import thread_deck, write
from tests.kit.server import Server
from tests.kit.shelf import HOSTILE


def names(client):
    return [member["name"] for member in client.view["members"]]


def test_twelve_take_seats_and_the_rest_can_watch(server):
    players = server.table("pair", *["Bo"] * 11, start=False)
    assert [player.seat for player in players] == list(range(12))
    assert names(players[0])[:4] == ["Ana", "Bo", "Bo 2", "Bo 3"]
    assert "watch" in players[0].try_join(name="Late").json()["error"]
    watcher = players[0].invite("Late", watch=True)
    players[0].act("start")
    assert [len(client.hand) for client in (*players, watcher)] == [1] * 12 + [0]
    assert "seat" in watcher.refused("play", card=players[0].hand[0], end="after", seat=0)


def test_a_name_is_found_as_it_is_heard(server):
    ana = server.create("pair")
    heard = ana.id.replace("-", " ").title()
    assert server.http.post(f"/api/games/{heard}/join", json={"name": "Bo"}).json()["id"] == ana.id


def test_names_and_chat_are_kept_as_typed(server):
    ana = server.create("pair", name=HOSTILE[:40])
    said = HOSTILE + " %s ? \x00 مرحبا 🐯"
    assert ana.act("say", text=said)["chat"] == [
        {"version": 2, "by": 1, "name": HOSTILE[:40].strip(), "text": said}
    ]


def test_the_host_locks_and_hands_over(server):
    ana, bo = server.table("pair", "Bo", start=False)
    for action in ("lock", "hide", "hand-over", "remove", "grant", "add-companion"):
        assert bo.refused(action, member=bo.member) == "Only the host can do that."
    assert bo.request("DELETE").status_code == 409
    ana.act("lock")
    assert {ana.try_join(name="Cy", watch=watch).status_code for watch in (True, False)} == {409}
    ana.refused("leave")
    ana.act("hand-over", member=bo.member)
    ana.refused("lock", yes=False)
    bo.act("lock", yes=False)
    ana.act("leave")
    assert bo.invite("Cy").seat == 0
    assert len(bo.act("start")["hand"]) == 6


def test_a_private_table_answers_as_if_it_were_not_there(server):
    reader = server.create("errand", private=True)
    assert reader.try_join(name="Bo").json() == server.http.post("/api/games/no-such-1/join", json={}).json()
    assert server.http.get(f"/api/games/{reader.id}").json() == server.http.get("/api/games/no-such-1").json()
    reader.act("lock", yes=False)
    friend = reader.invite("Bo")
    reader.act("choose", option=0)
    assert (friend.seat, friend.view["card"]) == (None, 3)
    friend.refused("choose", option=0)
    friend.refused("undo")


def test_a_leaver_s_hand_passes_on_and_a_latecomer_is_dealt_in_next(server):
    ana, bo, cy = server.table("pair", "Bo", "Cy")
    di = ana.invite("Di")
    assert di.hand == []
    cards = cy.hand + bo.hand
    ana.refused("remove", member=bo.member, to=bo.member)
    ana.act("remove", member=bo.member, to=cy.member)
    assert cy.hand == cards
    assert bo.request("GET").status_code == bo.send("say", text="Hello?").status_code == 401
    for player in (ana, cy):
        player.play_out()
    for step in ("close", "reveal", "reveal", "reveal", "next"):
        view = di.act(step)
    assert view["hand_sizes"] == [2, 0, 1, 1]


def test_one_who_leaves_gives_their_cards_to_whoever_holds_fewest(server):
    ana, bo, cy = server.table("pair", "Bo", "Cy")
    cy.act("play", card=cy.hand[0], end="after")
    bo.act("leave")
    assert ana.view["hand_sizes"] == [4, 0, 7]


def test_a_lost_seat_comes_back_only_with_the_host_s_leave(server):
    ana, bo = server.table("pair", "Bo")
    hand = bo.hand
    ana.act("lock")
    impostor, returner = (ana.invite("Bo", reclaim=bo.member) for _ in range(2))
    assert returner.view["waiting"]
    assert not {"hand", "timeline", "chat", "members"} & set(returner.view)
    assert returner.request("GET", f"/pictures/{ana.view['starting_card']}").status_code == 404
    returner.refused("grant", member=returner.member)
    with returner.live() as line:
        ana.act("grant", member=returner.member)
        assert [card["id"] for card in line.until(lambda view: not view["waiting"])["hand"]] == hand
    assert (returner.view["seat"], names(ana)) == (1, ["Ana", "Bo"])
    assert bo.request("GET").status_code == impostor.request("GET").status_code == 401


def test_any_player_answers_a_claim_on_the_host_s_seat_and_on_no_other(server):
    ana, bo, cy = server.table("pair", "Bo", "Cy")
    hand, watcher = ana.hand, ana.invite("TV", watch=True)
    impostor, returner, other = (ana.invite("Me", reclaim=lost.member) for lost in (ana, ana, cy))
    for do in ("grant", "remove"):
        for client, claimant in ((watcher, returner), (returner, returner), (bo, other), (bo, ana)):
            assert client.refused(do, member=claimant.member) == "Only the host can do that."
    cy.act("remove", member=impostor.member)
    assert bo.act("grant", member=returner.member)["host"] == returner.member
    assert returner.hand == hand
    assert ana.request("GET").status_code == impostor.request("GET").status_code == 401


def test_nobody_can_take_the_seat_of_a_host_who_is_there(server):
    ana, bo = server.table("pair", "Bo")
    usurper = ana.invite("Bo too", reclaim=ana.member)
    with ana.live():
        assert "The host is here" in bo.refused("grant", member=usurper.member)


def test_deleting_a_table_ends_it_for_everyone(server):
    ana, bo = server.table("pair", "Bo")
    with bo.live() as line:
        assert ana.request("DELETE").status_code == 204
        assert "no table" in line.next()["error"]
    assert bo.request("GET").status_code == 404


def test_companions_hold_hidden_cards_answer_questions_and_play_when_told(server):
    ana = server.create("half-each", private=True)
    for _ in range(2):
        ana.act("add-companion")
    companions = ana.act("start")["companions"]
    assert companions["topics"] == ["lantern", "scarf"]
    assert [card["heard"] for hand in companions["hands"] for card in hand["cards"]] == [[], []]
    assert ana.act("ask", text="Any dragons?")["companions"]["asked"]["answers"] == {}
    hand = ana.act("ask", text="Who has the lantern?")["companions"]["hands"][0]
    [card] = hand["cards"]
    assert card["heard"]
    assert all("lantern" in line for line in card["heard"])
    assert ana.request("GET", f"/pictures/{card['id']}").status_code == 404
    ana.refused("play", card=card["id"], end="after")
    ana.refused("hand-over", member=hand["member"])
    assert ana.act("tell", member=hand["member"], card=card["id"], end="before")["played_by"] == {
        card["id"]: "Wren"
    }


def test_a_companion_needs_words_for_every_picture(tmp_path):
    deck = thread_deck(4, 4)
    del deck["chapters"][1]["cards"][2]["describe"]
    with Server(write(tmp_path / "mute", deck), write(tmp_path / "told", thread_deck(4))) as server:
        shelf = {deck["name"]: deck.get("described") for deck in server.http.get("/api/decks").json()}
        mute, told = server.create("mute"), server.create("told")
        assert (shelf["mute"], shelf["told"]) == (mute.view["described"], told.view["described"])
        assert (shelf["mute"], shelf["told"]) == (False, True)
        assert "no description" in mute.refused("add-companion")


def test_nobody_can_be_told_to_play_but_a_companion(server):
    ana, bo = server.table("pair", "Bo")
    assert "own cards" in ana.refused("tell", member=bo.member, card=bo.hand[0], end="after")
