"""What an entry of the log does to a table. Pure.

Permissions, limits and word lists bear only on a new entry. So a log replays the same whoever is present, and
whatever a later release allows.
"""

from collections.abc import Collection
from typing import Any, NoReturn

from ..rules.actions import Action, Json, Refusal, unknown_action, verb, whole_field
from ..rules.kind import Deck
from ..words import Message
from . import common_acts
from .acts import Act, Attempt
from .arrivals import ARRIVALS, admit_arrival, require_room
from .directions import DIRECTIONS
from .errors import DamagedSave, NewerSave
from .house_rules import USUAL, HouseRules
from .kinds import KINDS, first_state, kind_of
from .next_story import NEXT_STORY, carried_roster
from .party.deck import PartyDeck
from .reading import AS_WRITTEN, Reading
from .roster import Member, Roster
from .store import Header
from .table import S, Table

MAX_ENTRIES = 50_000
MAX_ENTRIES_FOR_TALK = 40_000  # the rest are kept for the cards and the host, so that talk cannot end a game
MAX_KEY_LENGTH = 200

_SERVERS_OWN = ARRIVALS | DIRECTIONS | NEXT_STORY


def all_acts() -> list[tuple[str, Act[Any]]]:
    """Of every kind of game. Two kinds may use one verb."""
    return [pair for acts in (*(k.acts for k in KINDS.values()), common_acts.ACTS) for pair in acts.items()]


def opened(header: Header, deck: Deck, entry: Json) -> Table[Any]:
    """The table after its first entry."""
    if entry.get("party"):
        deck = PartyDeck(deck.about)
    host = Member(1, entry["name"], entry["token_hash"], 0, at_home=header.at_home, pupil=entry.get("pupil"))
    roster = Roster({host.id: host}, host.id, "private" if entry["private"] else "open")
    if "idle_companions" in entry:  # its people come from another table
        roster = carried_roster(entry)
    rules = HouseRules.read(entry.get("house_rules", {}))
    state = first_state(deck, header, rules)
    return Table(
        header,
        entry["deck"],
        deck,
        roster,
        state,
        house_rules=rules,
        has_house_rules=rules != USUAL,
        story_language=entry.get("story_language"),
    )


def act_for(table: Table[S], action: Action) -> Act[S]:
    if act := _own_act(table, do := verb(action)):
        return act
    if (other := dict(all_acts()).get(do)) is None:
        raise unknown_action(*dict(all_acts()))

    def refuse(*_: object) -> NoReturn:
        raise Refusal(other.code_elsewhere, Message("table.other-kind"))

    return other._replace(admit=refuse, condition=None)


def entry_for(act: Act[S], member: int, action: Action) -> Json:
    """An action as the log keeps it, with its own fields alone: the token says whose it is, not a `seat`."""
    fields = (*act.shape.__annotations__, "key")
    entry = {field: value for field in fields if (value := action.get(field)) is not None}
    if "key" in entry and (type(entry["key"]) not in (str, int) or len(str(entry["key"])) > MAX_KEY_LENGTH):
        raise Refusal("malformed", Message("table.field.bad-key", most=MAX_KEY_LENGTH))
    entry["by"] = member
    return entry


def require_fresh(table: Table[S], action: Action) -> None:
    if action.get("seen") is not None and whole_field(action, "seen") < table.cards_version:
        raise Refusal("stale", table.card_change or Message("table.stale.other"))


def admitted(
    table: Table[S], act: Act[S], entry: Json, present: Collection[int], reading: Reading = AS_WRITTEN
) -> tuple[Json, Table[S]]:
    """A member's new entry as it is to be stored, and the table after it."""
    if table.halt == "paused":
        raise Refusal("paused", Message("table.class.paused"))
    if table.halt == "ended":
        raise Refusal("class-ended", Message("table.class.ended"))
    _require_log_room(table, act.is_talk)
    member = table.roster.member(entry["by"])
    act.permission(attempt := Attempt(table.roster, member, entry, present))
    if act.condition:
        act.condition(table, attempt)
    if act.longest:
        _require_short(entry, *act.longest)
    if act.admit:
        entry = entry | act.admit(reading.of(table), entry)
    return entry, _acted(table, act, member, entry)


def arrived(table: Table[S], entry: Json, present: Collection[int]) -> tuple[Json, Table[S]]:
    """The same for an entry of the server's own."""
    _require_log_room(table, is_talk=entry["do"] == "join")
    if entry["do"] != "join":
        return entry, replayed(table, entry)
    entry = admit_arrival(table, entry, present)
    table = replayed(table, entry)
    require_room(table.roster, table.roster.members[table.version])
    return entry, table


def replayed(table: Table[S], entry: Json) -> Table[S]:
    if (do := entry["do"]) in _SERVERS_OWN:
        return _SERVERS_OWN[do](table, entry)
    if (act := _own_act(table, do)) is None:
        raise NewerSave if isinstance(do, str) else DamagedSave
    return _acted(table, act, table.roster.member(entry["by"]), entry)


def _own_act(table: Table[S], do: str) -> Act[S] | None:
    return kind_of(table.deck).acts.get(do) or common_acts.ACTS.get(do)


def _require_log_room(table: Table[S], is_talk: bool) -> None:
    if table.version >= MAX_ENTRIES:
        raise Refusal("table-spent", Message("table.full.actions"))
    if is_talk and table.version >= MAX_ENTRIES_FOR_TALK:
        raise Refusal("talk-spent", Message("table.full.talk"))


def _require_short(entry: Json, key: str, most: int) -> None:
    """Of a text, or of each in a list. The action itself refuses anything else."""
    value = entry.get(key)
    for text in value if isinstance(value, list) else [value]:
        if isinstance(text, str) and len(text.strip()) > most:
            raise Refusal("malformed", Message("table.field.too-long", key=key, most=most))


def _acted(table: Table[S], act: Act[S], member: Member, entry: Json) -> Table[S]:
    version = table.version + 1
    table = table._replace(
        version=version,
        last={"by": member.id, "name": member.name, "do": entry["do"]},
        cards_version=version if act.stale else table.cards_version,
        card_change=Message(act.stale, name=member.name) if act.stale else table.card_change,
    )
    return act.apply(table, member, entry)
