"""What a member can do at a table, and who may do it. Pure."""

from collections.abc import Callable
from typing import NamedTuple

from ...rules.actions import Action, Json, Refusal, unknown_action, verb, whole_field
from ..roster import Member
from ..table import Table
from . import cards, hosting, talk

MAX_KEY_LENGTH = 200


class Act(NamedTuple):
    may: Callable[[Table, Member, Json], None]
    apply: Callable[[Table, Member, Json], Table]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()  # the fields that may be left out
    card_change: str = ""  # in words, if it changes the cards
    settle: Callable[[Table, Json], Json] | None = None  # fields that are worked out once, and stored


def entry_for(member: int, action: Action) -> Json:
    """An action as the log keeps it, with its own fields alone: the token says whose it is, not a `seat`."""
    if (act := ACTS.get(verb(action))) is None:
        raise unknown_action(*ACTS)
    fields = ("do", "key", *act.needs, *act.takes)
    entry = {field: value for field in fields if (value := action.get(field)) is not None}
    if "key" in entry and (type(entry["key"]) not in (str, int) or len(str(entry["key"])) > MAX_KEY_LENGTH):
        raise Refusal("malformed", f'"key" must be text of up to {MAX_KEY_LENGTH} characters.')
    entry["by"] = member
    return entry


def require_fresh(table: Table, action: Action) -> None:
    if action.get("seen") is not None and whole_field(action, "seen") < table.cards_version:
        raise Refusal("stale", f"{table.last_card_change} just before you. Look again, and try once more.")


def settled(table: Table, entry: Json) -> Json:
    if (act := ACTS[entry["do"]]).settle is None:
        return entry
    act.may(table, table.roster.member(entry["by"]), entry)
    return entry | act.settle(table, entry)


def acted(table: Table, entry: Json) -> Table:
    member, act = table.roster.member(entry["by"]), ACTS[entry["do"]]
    act.may(table, member, entry)
    version, last = table.version + 1, {"by": member.id, "name": member.name, "do": entry["do"]}
    if not act.card_change:
        return act.apply(table._replace(version=version, last=last), member, entry)
    change = f"{member.name} {act.card_change}"
    table = table._replace(
        version=version, last=last, cards_version=version, last_card_change=change, agreed=(), pointer=None
    )
    return act.apply(table, member, entry)


def _anyone(table: Table, member: Member, entry: Json) -> None:
    pass


def _admitted(table: Table, member: Member, entry: Json) -> None:
    if member.claims is not None:
        raise Refusal("waiting", "Wait for the host to let you back in.")


def _players(table: Table, member: Member, entry: Json) -> None:
    if member.seat is None:
        raise Refusal("watching", "Only someone with a seat can do that.")


def _the_host(table: Table, member: Member, entry: Json) -> None:
    if member.id != table.roster.host:
        raise Refusal("not-host", "Only the host can do that.")


def _the_host_or_stand_in(table: Table, member: Member, entry: Json) -> None:
    """A host who has lost their seat cannot answer their own claim, so any player may."""
    roster = table.roster
    claimants = [other.id for other in roster.members.values() if other.claims == roster.host]
    if member.seat is None or entry.get("member") not in claimants:
        _the_host(table, member, entry)


ACTS = {
    "choose": Act(_players, cards.by_the_rules, ("option",), card_change="made a choice"),
    "undo": Act(_players, cards.by_the_rules, takes=("to",), card_change="took a choice back"),
    "things": Act(_players, cards.choose_things, ("things",)),
    "start": Act(_the_host, cards.start, card_change="dealt the cards"),
    "play": Act(_players, cards.play, ("card", "end"), card_change="played a card"),
    "tell": Act(_players, cards.tell, ("member", "card", "end"), card_change="had a companion play a card"),
    "move": Act(_players, cards.by_the_rules, ("card", "to"), card_change="moved a card"),
    "close": Act(_players, cards.by_the_rules, card_change="closed the chapter"),
    "reveal": Act(_players, cards.reveal, card_change="revealed a Solution card"),
    "next": Act(_players, cards.go_on, card_change="went on with the story"),
    "say": Act(_admitted, talk.say, ("text",)),
    "point": Act(_admitted, talk.point, ("card", "at")),
    "ask": Act(_players, talk.ask_companions, ("text",), settle=talk.companions_answers),
    "recite": Act(_players, talk.recite, ("member",)),
    "agree": Act(_players, talk.agree, takes=("yes",)),
    "lock": Act(_the_host, hosting.lock, takes=("yes",)),
    "hide": Act(_the_host, hosting.hide),
    "hand-over": Act(_the_host, hosting.hand_over, ("member",)),
    "grant": Act(_the_host_or_stand_in, hosting.grant, ("member",)),
    "remove": Act(_the_host_or_stand_in, hosting.remove, ("member",), ("to",)),
    "add-companion": Act(_the_host, hosting.add_companion, settle=hosting.new_companion),
    "leave": Act(_anyone, hosting.leave),
}
