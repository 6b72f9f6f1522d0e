"""A party, through the API."""

from tests.kit.players import correct_plays
from tests.kit.server import Client


def party(server, *guests):
    made = server.http.post("/api/parties", json={"name": "Ana"}).json()
    host = Client(server, made["id"], made["token"])
    return [host, *map(host.invite, guests)]


def story(mark, lines=5):
    return [f"{mark} does thing {number}." for number in range(lines)]


def lay_out(teller, players):
    """Rightly, from the teller's answer."""
    view = teller.view
    holders = {card["id"]: player for player in players for card in player.view["hand"]}
    for card, end in correct_plays([line["id"] for line in view["answer"]], view["starting_card"]):
        holders[card].act("play", card=card, end=end)


def through_the_solution(player):
    for do in ("close", "reveal", "reveal", "reveal"):
        player.act(do)


def solve(teller, players):
    lay_out(teller, players)
    through_the_solution(next(player for player in players if player is not teller))
