"""Flip at a table: one reader, and others who watch and vote."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from ..rules.actions import Json, Refusal, whole_field
from ..rules.flip.deck import FlipDeck
from ..rules.flip.game import FlipGame
from ..rules.flip.shapes import ChooseAction, Chosen, FlipEvent, FlipGameView, JournalEntry, UndoAction
from ..rules.styled import with_styles
from ..words import Message
from .acts import Act, admitted_member, player
from .kind import Kind
from .roster import Member
from .shapes import EndingHint, TableView
from .store import Header
from .table import Table

# A shuffle code is a seed in Crockford's base 32, which has no letter that looks like another.
_SEED_BITS = 40
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("ILO", "110")


Ballot = Mapping[int, int]  # each voter's option, by member


class FlipState(NamedTuple):
    game: FlipGame
    votes: Mapping[int, int] = {}  # on the face being read
    ballots: Mapping[int, Ballot] = {}  # for each choice that stands and was voted on, by its number from 0


FlipTable = Table[FlipState]


class VoteAction(TypedDict):
    """With no `option`, it takes the vote back."""

    do: Literal["vote"]
    option: NotRequired[int | None]


class Tally(TypedDict):
    option: int
    voters: list[int]


class FlipShared(FlipGameView):
    """`votes` are on the face being read, and `voted` on the one where `chosen` was chosen."""

    events: list[FlipEvent]
    chosen: Chosen | None
    redo: int | None
    shuffle: str | None
    votes: list[Tally]
    voted: list[Tally]


class FlipView(TableView, FlipShared):
    pass


def _choose(table: FlipTable, member: Member, entry: Json) -> FlipTable:
    game, votes, ballots = table.state
    ballots = {**ballots, game.choices: votes} if votes else ballots
    return table._replace(state=FlipState(game.apply(entry), {}, ballots))


def _undo(table: FlipTable, member: Member, entry: Json) -> FlipTable:
    game = table.state.game.apply(entry)
    ballots = {number: votes for number, votes in table.state.ballots.items() if number < game.choices}
    return table._replace(state=FlipState(game, {}, ballots))


def _vote(table: FlipTable, member: Member, entry: Json) -> FlipTable:
    votes = {voter: option for voter, option in table.state.votes.items() if voter != member.id}
    if "option" in entry:
        votes[member.id] = option = whole_field(entry, "option")
        # Refused as that choice would be, so a hidden option is one that does not exist.
        table.state.game.apply({"do": "choose", "option": option})
    return table._replace(state=table.state._replace(votes=votes))


def _tallies(ballot: Ballot) -> list[Tally]:
    return [
        {"option": option, "voters": [voter for voter in ballot if ballot[voter] == option]}
        for option in sorted(set(ballot.values()))
    ]


ACTS = {
    "choose": Act(ChooseAction, player, _choose, stale="table.stale.choose", code_elsewhere="malformed"),
    "undo": Act(UndoAction, player, _undo, stale="table.stale.undo", code_elsewhere="malformed"),
    "vote": Act(VoteAction, admitted_member, _vote, is_talk=True),
}


class FlipKind(Kind[FlipDeck, FlipState]):
    seats = 1
    views = (FlipView,)
    acts = ACTS

    def open(self, deck: FlipDeck, header: Header) -> FlipState:
        return FlipState(FlipGame.start(deck, header.seed))

    def translated(self, state: FlipState, earlier: FlipState) -> FlipState:
        return state._replace(game=replace(state.game, deck=earlier.game.deck))

    def game(self, state: FlipState) -> FlipGame:
        return state.game

    def departed(self, table: FlipTable, leaver: Member, heir: int | None) -> FlipState:
        votes = {voter: option for voter, option in table.state.votes.items() if voter != leaver.id}
        return table.state._replace(votes=votes)

    def shared_view(self, table: FlipTable) -> FlipShared:
        game, votes, ballots = table.state
        # The code is the seed, so it is kept back until there is nothing left to foresee.
        shuffle = _code_of(table.header.seed) if game.over else None
        return {
            **game.view(),
            "events": list(game.events),
            "chosen": game.chosen,
            "redo": game.redo,
            "shuffle": shuffle,
            "votes": _tallies(votes),
            "voted": _tallies(ballots.get(game.choices - 1, {})),
        }

    def seed(self, shuffle: str | None) -> int:
        return secrets.randbits(_SEED_BITS) if shuffle is None else _seed_of(shuffle)

    def journal(self, state: FlipState) -> list[JournalEntry]:
        return state.game.journal()

    def endings(self, deck: FlipDeck) -> list[EndingHint]:
        return [with_styles(EndingHint(name=name, hint=ending.hint)) for name, ending in deck.endings.items()]


def _code_of(seed: int) -> str:
    letters = "".join(_LETTERS[seed >> shift & 31] for shift in range(_SEED_BITS - 5, -1, -5))
    return f"{letters[:4]}-{letters[4:]}"


def _seed_of(code: str) -> int:
    letters = re.sub(r"[\s-]", "", code.upper().translate(_LOOKALIKES))
    if not re.fullmatch(f"[{_LETTERS}]{{8}}", letters):
        raise Refusal("no-code", Message("table.shuffle.no-code"))
    return sum(_LETTERS.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
