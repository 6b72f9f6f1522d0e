"""What an entry of the log does to a table. Pure.

Limits and word lists bear only on a new entry, so that changing one leaves old games as they were.
"""

from collections.abc import Collection
from typing import Any, NoReturn

from ..rules.actions import Action, Json, Refusal, unknown_action, verb, whole_field
from ..rules.kind import Deck
from ..words import Message
from . import common_acts
from .acts import Act, Attempt
from .errors import DamagedSave, NewerSave
from .kinds import KINDS, kind_of
from .roster import Member, Roster
from .store import Header
from .table import S, Table

MAX_ENTRIES = 50_000
MAX_ENTRIES_FOR_TALK = 40_000  # the rest are kept for the cards and the host, so that talk cannot end a game
MAX_WATCHERS = 100
MAX_CLAIMS = 24
MAX_KEY_LENGTH = 200


def all_acts() -> list[tuple[str, Act[Any]]]:
    """Of every kind of game. Two kinds may use one verb."""
    return [pair for acts in (*(k.acts for k in KINDS.values()), common_acts.ACTS) for pair in acts.items()]


def opened(header: Header, deck: Deck, entry: Json) -> Table[Any]:
    """The table after its first entry."""
    host = Member(1, entry["name"], entry["token_hash"], seat=0, at_home=header.at_home)
    roster = Roster({host.id: host}, host.id, "private" if entry["private"] else "open")
    return Table(header, entry["deck"], deck, roster, kind_of(deck).open(deck, header))


def entry_for(table: Table[S], member: int, action: Action) -> Json:
    """An action as the log keeps it, with its own fields alone: the token says whose it is, not a `seat`."""
    fields = (*_act(table, verb(action)).shape.__annotations__, "key")
    entry = {field: value for field in fields if (value := action.get(field)) is not None}
    if "key" in entry and (type(entry["key"]) not in (str, int) or len(str(entry["key"])) > MAX_KEY_LENGTH):
        raise Refusal("malformed", Message("table.field.bad-key", most=MAX_KEY_LENGTH))
    entry["by"] = member
    return entry


def require_fresh(table: Table[S], action: Action) -> None:
    if action.get("seen") is not None and whole_field(action, "seen") < table.cards_version:
        raise Refusal("stale", table.card_change or Message("table.stale.other"))


def admitted(table: Table[S], entry: Json, present: Collection[int]) -> tuple[Json, Table[S]]:
    """A new entry as it is to be stored, and the table after it."""
    do = entry["do"]
    act = None if do in _SERVERS_OWN else _act(table, do)
    if table.version >= MAX_ENTRIES:
        raise Refusal("table-spent", Message("table.full.actions"))
    if table.version >= MAX_ENTRIES_FOR_TALK and (act.is_talk if act else do == "join"):
        raise Refusal("talk-spent", Message("table.full.talk"))
    if act is None:
        table = _SERVERS_OWN[do](table, entry)
        if do == "join":
            _require_room(table.roster, newcomer=table.version)
        return entry, table
    member = _permitted(table, act, entry, present)
    if act.admit:
        entry = entry | act.admit(table, entry)
    return entry, _acted(table, act, member, entry)


def replayed(table: Table[S], entry: Json) -> Table[S]:
    if (do := entry["do"]) in _SERVERS_OWN:
        return _SERVERS_OWN[do](table, entry)
    if (act := _own_act(table, do)) is None:
        raise NewerSave if isinstance(do, str) else DamagedSave
    return _acted(table, act, _permitted(table, act, entry, present=()), entry)


def _own_act(table: Table[S], do: str) -> Act[S] | None:
    return kind_of(table.deck).acts.get(do) or common_acts.ACTS.get(do)


def _act(table: Table[S], do: str) -> Act[S]:
    if act := _own_act(table, do):
        return act
    if (other := dict(all_acts()).get(do)) is None:
        raise unknown_action(*dict(all_acts()))

    def refuse(*_: object) -> NoReturn:
        raise Refusal(other.code_elsewhere, Message("table.other-kind"))

    return other._replace(admit=refuse)


def _permitted(table: Table[S], act: Act[S], entry: Json, present: Collection[int]) -> Member:
    member = table.roster.member(entry["by"])
    act.permission(Attempt(table, member, entry, present))
    return member


def _acted(table: Table[S], act: Act[S], member: Member, entry: Json) -> Table[S]:
    version = table.version + 1
    table = table._replace(
        version=version,
        last={"by": member.id, "name": member.name, "do": entry["do"]},
        cards_version=version if act.stale else table.cards_version,
        card_change=Message(act.stale, name=member.name) if act.stale else table.card_change,
    )
    return act.apply(table, member, entry)


def _joined(table: Table[S], entry: Json) -> Table[S]:
    """A member's ID is the version at which they came, so that none is ever used twice."""
    newcomer = Member(table.version + 1, entry["name"], entry["token_hash"], at_home=entry["at_home"])
    seats = kind_of(table.deck).seats
    if entry["reclaim"] is not None:
        roster = table.roster.with_claim(newcomer, entry["reclaim"])
    elif entry["watch"] or seats == 1:
        roster = table.roster.with_watcher(newcomer)
    else:
        roster = table.roster.with_player(newcomer, seats)
    name = roster.members[newcomer.id].name
    return table._replace(
        roster=roster, version=newcomer.id, last={"by": newcomer.id, "name": name, "do": "join"}
    )


def _recovered(table: Table[S], entry: Json) -> Table[S]:
    roster = table.roster
    for member, token_hash in entry["token_hashes"]:
        roster = roster.with_spare_token(member, token_hash)
    return table._replace(roster=roster, version=table.version + 1)


# Entries that no member can send.
_SERVERS_OWN = {"join": _joined, "recover": _recovered}


def _require_room(roster: Roster, newcomer: int) -> None:
    member = roster.members[newcomer]
    claims = sum(other.claims is not None for other in roster.members.values())
    if member.claims is not None:
        if claims > MAX_CLAIMS:
            raise Refusal("claims-full", Message("table.full.claims"))
    elif member.seat is None and len(roster.members) - len(roster.seats) - claims > MAX_WATCHERS:
        raise Refusal("watchers-full", Message("table.full.watchers", most=MAX_WATCHERS))
