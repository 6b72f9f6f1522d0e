"""The entries by which a class runs its groups' tables. No member can send one. Pure."""

from ..rules.actions import Json
from .common_acts import without
from .kinds import kind_of
from .roster import Member
from .table import S, Table


def _seat(table: Table[S], entry: Json) -> Table[S]:
    """Unlike one who joins, a pupil is vouched for, and is dealt in at once."""
    kind = kind_of(table.deck)
    newcomer = Member(table.version + 1, entry["name"], entry["token_hash"], pupil=entry["pupil"])
    roster = table.roster
    roster = roster.with_watcher(newcomer) if kind.seats == 1 else roster.with_player(newcomer, kind.seats)
    member = roster.members[newcomer.id]
    table = table._replace(
        roster=roster, version=member.id, last={"by": member.id, "name": member.name, "do": "join"}
    )
    return table._replace(state=kind.dealt_in(table.state, member))


def _unseat(table: Table[S], entry: Json) -> Table[S]:
    roster = table.roster
    leaver = roster.member(entry["member"])
    if leaver.id == roster.host:
        heir = min(person.id for person in roster.people if person is not leaver)
        roster = roster._replace(host=heir, stand_in=None)
    table = table._replace(
        roster=roster, version=table.version + 1, last={"by": leaver.id, "name": leaver.name, "do": "leave"}
    )
    return without(table, leaver, None)


def _amend(table: Table[S], entry: Json) -> Table[S]:
    """A new name or token. The old name may have been a rude one, so it goes from every view."""
    old = table.roster.member(entry["member"])
    roster = table.roster.with_amended(old.id, entry["name"], entry["token_hash"])
    name, last = roster.members[old.id].name, table.last
    return table._replace(
        roster=roster,
        version=table.version + 1,
        state=kind_of(table.deck).renamed(table.state, old.name, name),
        chat=[{**line, "name": name} if line["by"] == old.id else line for line in table.chat],
        last={**last, "name": name} if last and last["by"] == old.id else last,
        card_change=None,
    )


def _halt(table: Table[S], entry: Json) -> Table[S]:
    return table._replace(halt=entry["halt"], version=table.version + 1)


DIRECTIONS = {"seat": _seat, "unseat": _unseat, "amend": _amend, "halt": _halt}
