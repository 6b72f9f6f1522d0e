"""A game with the people round it, as it stands after some entries of its log. Pure."""

from collections.abc import Mapping, Sequence
from hashlib import blake2s
from typing import NamedTuple

from ..rules.actions import Json
from ..rules.flip.game import FlipGame
from ..rules.kinds import Deck, Game
from ..rules.thread.deck import MAX_PLAYERS, Picture, ThreadDeck
from .roster import Member, Roster
from .store import Header

DEFAULT_THINGS = ("button", "key", "shell")  # no log holds them, so old games count on these


class Table(NamedTuple):
    header: Header
    deck_name: str
    deck: Deck
    roster: Roster
    game: Game | None  # None in a thread game's lobby
    version: int = 1
    last: Json | None = None  # who made the latest change, and what it was
    cards_version: int = 0  # when the cards last changed
    last_card_change: str = ""  # and how, in words
    things: Sequence[str] = DEFAULT_THINGS  # what the group uses as its tokens
    played_by: Mapping[str, str] = {}
    solutions: Sequence[Json] = []  # kept from reveal to reveal, so that a move costs no more late in a story
    reciter: int | None = None
    agreed: Sequence[int] = ()
    pointer: Json | None = None
    heard: Mapping[str, Sequence[str]] = {}  # what companions have said of each of their cards
    asked: Json | None = None  # the last question put to them, and the cards that answered it
    chat: Sequence[Json] = []


def opened(header: Header, deck: Deck, entry: Json) -> Table:
    """The table after its first entry."""
    host = Member(1, entry["name"], entry["token_hash"], seat=0, at_home=header.at_home)
    roster = Roster({host.id: host}, host.id, "private" if entry["private"] else "open")
    if not isinstance(deck, ThreadDeck):
        return Table(header, entry["deck"], deck, roster, FlipGame.start(deck, header.seed))

    def opaque_id(chapter: int, picture: Picture) -> str:
        return blake2s(
            f"{chapter}/{picture.image}".encode(), key=header.secret.encode(), digest_size=8
        ).hexdigest()

    return Table(header, entry["deck"], deck.relabelled(opaque_id), roster, None)


def recovered(table: Table, entry: Json) -> Table:
    roster = table.roster
    for member, token_hash in entry["token_hashes"]:
        roster = roster.with_spare_token(member, token_hash)
    return table._replace(roster=roster, version=table.version + 1)


def joined(table: Table, entry: Json) -> Table:
    """A member's ID is the version at which they came, so that none is ever used twice."""
    newcomer = Member(table.version + 1, entry["name"], entry["token_hash"], at_home=entry["at_home"])
    if entry["reclaim"] is not None:
        roster = table.roster.with_claim(newcomer, entry["reclaim"])
    elif entry["watch"] or not isinstance(table.deck, ThreadDeck):
        roster = table.roster.with_watcher(newcomer)
    else:
        roster = table.roster.with_player(newcomer, MAX_PLAYERS)
    last = {"by": newcomer.id, "name": roster.members[newcomer.id].name, "do": "join"}
    return table._replace(roster=roster, version=newcomer.id, last=last)
