"""What an entry of the log does to a table. Pure.

Limits and word lists bear only on a new entry, so that changing one leaves old games as they were.
"""

from ..rules.actions import Json, Refusal
from .acts import ACTS, acted, settled
from .errors import NewerSave
from .roster import MAX_NAME, Roster
from .table import Table, joined, recovered

MAX_ENTRIES = 50_000
MAX_ENTRIES_FOR_TALK = 40_000  # the rest are kept for the cards and the host, so that talk cannot end a game
MAX_WATCHERS = 100
MAX_CLAIMS = 24
MAX_LENGTHS = {"say": 1000, "ask": 200, "things": MAX_NAME}

_TALK = frozenset({"join", "say", "point", "ask", "things", "recite", "agree"})
_APPLY = {"join": joined, "recover": recovered, **dict.fromkeys(ACTS, acted)}


def admitted(table: Table, entry: Json) -> tuple[Json, Table]:
    """A new entry as it is to be stored, and the table after it."""
    do = entry["do"]
    if table.version >= MAX_ENTRIES:
        raise Refusal("table-spent", "This table has used up its actions. Start a new one.")
    if table.version >= MAX_ENTRIES_FOR_TALK and do in _TALK:
        raise Refusal("talk-spent", "This table has no room for more talk or guests. The game can go on.")
    if do in ACTS:
        entry = settled(table, entry)
    table = _APPLY[do](table, entry)
    if do == "join":
        _require_room(table.roster, newcomer=table.version)
    elif most := MAX_LENGTHS.get(do):
        key, texts = ("things", entry["things"]) if do == "things" else ("text", [entry["text"]])
        if any(len(text.strip()) > most for text in texts):
            raise Refusal("malformed", f'"{key}" may hold {most} characters at most.')
    return entry, table


def replayed(table: Table, entry: Json) -> Table:
    require_known(entry)
    return _APPLY[entry["do"]](table, entry)


def require_known(entry: Json) -> None:
    if isinstance(do := entry.get("do"), str) and do not in _APPLY:
        raise NewerSave


def _require_room(roster: Roster, newcomer: int) -> None:
    member = roster.members[newcomer]
    claims = sum(other.claims is not None for other in roster.members.values())
    if member.claims is not None:
        if claims > MAX_CLAIMS:
            raise Refusal("claims-full", "Too many people are waiting for the host's answer.")
    elif member.seat is None and len(roster.members) - len(roster.seats) - claims > MAX_WATCHERS:
        raise Refusal("watchers-full", f"This table already has {MAX_WATCHERS} watchers.")
