"""What each member sees of a table: a part that is common to all, and a part of their own."""

from typing import Annotated, Any, Literal

from ..rules.actions import Json
from ..rules.styled import has_styles, runs
from .arrivals import screen_code
from .kinds import KINDS, kind_of
from .roster import Member, Roster
from .shapes import Access, Activity, Person, RosterView, TableLabel, TableView
from .table import S, Table


class _OneOfTheKinds:
    def __get_pydantic_json_schema__(self, *_: object) -> Json:
        return {"type": "string", "enum": list(KINDS)}


GameName = Annotated[str, _OneOfTheKinds()]


class WaitingView(TableLabel):
    """Someone who claims a seat sees nothing of the game until the host agrees."""

    game: GameName
    you: int
    seat: None
    waiting: Literal[True]


class Door(TableLabel):
    """What anyone who knows the table's name may see, in order to join it or claim their seat."""

    game: GameName
    players: list[Person]
    watchers: list[Person]
    host: int
    access: Access
    started: bool
    seats_free: int
    will_deal: bool


def member_view(table: Table[S], member: Member, present: list[int]) -> Json:
    label, kind = _label(table), kind_of(table.deck)
    if member.claims is not None:
        waiting: WaitingView = {
            **label,
            "game": table.deck.game,
            "you": member.id,
            "seat": None,
            "waiting": True,
        }
        return dict(waiting)
    common: TableView = {
        **label,
        **roster_view(table.roster),
        **_activity(table),
        "you": member.id,
        "seat": member.seat,
        "waiting": False,
        "present": present,
        "screen_code": None if member.seat is None else screen_code(table, member),
    }
    return {**common, **kind.shared_view(table), **kind.own_view(table.state, member.seat)}


def changing_view(table: Table[Any]) -> Json:
    """The keys that all members share, less the roster's and those that never change."""
    shared = kind_of(table.deck).shared_view(table)
    view: Json = {"version": table.version, **_activity(table), **shared}
    if table.has_house_rules:
        view["house_rules"] = table.house_rules.view()
    if table.next_table:
        view["next_table"] = table.next_table
    return view


def roster_view(roster: Roster) -> RosterView:
    return {
        "members": [
            {"id": m.id, "name": m.name, "seat": m.seat, "claims": m.claims, "companion": m.is_companion}
            for m in roster.members.values()
        ],
        "host": roster.host,
        "stand_in": roster.stand_in,
        "latecomers": [m.id for m in roster.members.values() if m.is_late],
        "strangers": [m.id for m in roster.members.values() if m.is_stranger],
        "called": [m.id for m in roster.members.values() if m.is_called],
        "access": roster.access,
    }


def door_view(table: Table[S]) -> Door:
    roster, kind = table.roster, kind_of(table.deck)
    return {
        **_label(table),
        "game": table.deck.game,
        "players": [{"id": player.id, "name": player.name} for player in roster.people],
        "watchers": [{"id": m.id, "name": m.name} for m in roster.members.values() if m.is_watcher],
        "host": roster.host,
        "access": roster.access,
        "started": kind.game(table.state) is not None,
        "seats_free": kind.seats - len(roster.seats),
        "will_deal": kind.will_deal(table.state),
    }


def _activity(table: Table[S]) -> Activity:
    activity: Activity = {"chat": table.chat, "last": table.last, "cards_version": table.cards_version}
    if table.header.parent:
        activity["paused"] = table.halt is not None
    return activity


def _label(table: Table[S]) -> TableLabel:
    about = table.deck.about
    label: TableLabel = {
        "id": table.header.id,
        "version": table.version,
        "deck": table.deck_name,
        "title": about.title,
        "language": about.language,
        "has_cover": about.cover is not None,
    }
    if has_styles(about.title):
        label["title_runs"] = runs(about.title)
    if table.has_house_rules:
        label["house_rules"] = table.house_rules.view()
    if table.header.parent:
        label["class_id"] = table.header.parent
    if table.next_table:
        label["next_table"] = table.next_table
    return label
