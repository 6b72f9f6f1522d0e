import json
import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.kit import sql


def scenes(*texts):
    return set(re.findall(r"(?:Scene|Tale|Clue) (\d-\d\d)", json.dumps(texts)))


def test_nothing_sent_to_a_player_or_a_watcher_tells_of_a_hidden_card(server):
    ana, bo = server.table("pair", "Bo", start=False)
    watcher = ana.invite("TV", watch=True)
    with bo.live(presence=True) as line, watcher.live() as screen:
        ana.act("start")
        for card in ana.hand[:3]:
            version = ana.act("play", card=card, end="after")["version"]
        line.reach(version), screen.reach(version)
    door = server.http.get(f"/api/games/{ana.id}/door").json()
    [(seed, secret)] = sql.run(server.database, f"SELECT seed, secret FROM games WHERE id = '{ana.id}'")
    for told, may_see, hidden in (
        ([line.messages, bo.view, door], bo.view["hand"], ana.hand),
        ([screen.messages, watcher.view, door], [], ana.hand + bo.hand),
    ):
        assert scenes(told) == scenes(may_see, bo.view["timeline"])
        for word in (*hidden, seed, secret, "art/", ".svg", "Tale", "Clue", "Chapter 2", "token_hash"):
            assert word not in json.dumps(told)


def test_the_length_of_a_reply_and_the_count_of_versions_tell_nothing_of_a_hidden_card(server):
    """Scenes are described at one length, so games that were dealt differently must look alike."""

    def overheard():
        ana, bo = server.table("pair", "Bo")
        replies = [bo.request("GET", f"/pictures/{card}") for card in ana.hand]
        replies += [bo.send("play", card=card, end="after") for card in ana.hand]
        for card in ana.hand:
            ana.act("play", card=card, end="before")
            replies.append(bo.request("GET"))
        lengths = [int(r.headers["content-length"]) - r.text.count(ana.id) * len(ana.id) for r in replies]
        return (
            lengths,
            [r.json().get("version") for r in replies],
            {name for r in replies for name in r.headers},
        )

    assert overheard() == overheard() == overheard()


def test_a_private_link_is_drawn_without_standing_in_an_address(server):
    link = "http://192.168.1.5:8253/#secret"
    drawing = server.http.post("/api/qr", json={"text": link})
    assert drawing.headers["content-type"] == "image/svg+xml"
    assert drawing.content == server.http.get("/api/qr", params={"text": link}).content


def test_a_flip_view_has_no_pile_and_shows_no_picture_of_a_hidden_card(server):
    reader = server.create("errand")
    assert reader.request("GET", "/pictures/3").status_code == 404
    view = reader.act("choose", option=0)
    assert not {"pile", "aside"} & set(view)
    assert not re.search("Rider|The gate again|You win", json.dumps(view))
    assert [reader.request("GET", f"/pictures/{number}").status_code for number in (3, 4)] == [200, 404]


def test_ids_are_new_for_each_game_and_their_order_tells_nothing(server):
    games = [server.table("pair")[0].view["hand"] for _ in range(3)]
    assert len({card["id"] for hand in games for card in hand}) == 36
    orders = {tuple(card["describe"] for card in sorted(hand, key=lambda card: card["id"])) for hand in games}
    assert len(orders) == 3


def test_another_s_card_and_no_card_are_refused_alike(server):
    ana, bo = server.table("pair", "Bo")
    for card in (bo.hand[0], "art/c0-p00.svg"):
        for action in ({"do": "play", "end": "after", "seat": 1}, {"do": "move", "to": 0}):
            assert ana.refused(**action, card=card) == ana.refused(**action, card="0" * 16)


def test_a_picture_goes_only_to_those_who_may_see_it(server):
    ana, bo = server.table("pair", "Bo")
    card = ana.view["hand"][0]
    path = f"/pictures/{card['id']}"
    picture = ana.request("GET", path)
    assert f'class="p{card["describe"][6:10]}"' in picture.text
    assert picture.headers["content-security-policy"].endswith("sandbox")
    assert not {"etag", "last-modified", "content-disposition"} & set(picture.headers)
    refusal = bo.request("GET", path)
    assert (refusal.status_code, refusal.text) == (404, bo.request("GET", "/pictures/nothing").text)
    assert server.http.get(f"/api/games/{ana.id}{path}").status_code == 401
    ana.act("play", card=card["id"], end="after")
    assert bo.request("GET", path).content == picture.content


def test_a_token_opens_its_own_table_alone_and_is_kept_nowhere(server):
    ana, other = server.create("pair"), server.create("pair")
    with ana.live():
        ana.act("say", text="Hello.", token=ana.token)
    other.token = ana.token
    assert other.request("GET").status_code == 401
    assert ana.token not in server.log + repr(
        sql.run(server.database, "SELECT * FROM actions, games WHERE id = game")
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 400),
        ({"Host": "localhost.rebound.example"}, 400),
        ({"Host": "[broken"}, 400),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "192.168.1.20:8253", "Origin": "http://192.168.1.20:8253"}, 201),
        ({"Host": "games.example", "Origin": "https://games.example"}, 201),
        ({"Origin": "https://games.example"}, 201),
    ],
)
def test_host_and_origin_are_checked(server, headers, status):
    assert server.http.post("/api/games", json={"deck": "pair"}, headers=headers).status_code == status


def test_a_socket_from_another_site_is_refused(server):
    with pytest.raises(InvalidStatus), server.create("pair").socket(origin="https://elsewhere.example"):
        pass


def test_pages_carry_a_strict_content_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert server.http.get("/assets/%2e%2e/%2e%2e/app.py").status_code == 404
