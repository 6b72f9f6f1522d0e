"""What a member can do at a table, and who may do it. Pure."""

from collections.abc import Callable

from ...rules.actions import Action, Json, Refusal, verb, whole_field
from ..company import Member
from ..table import Table
from . import cards, hosting, talk

MAX_KEY_LENGTH = 200

# All that is stored of an action. A `seat` is not among them: the token alone says whose action it is.
_FIELDS = frozenset(("do", "key", "option", "card", "end", "to", "text", "things", "at", "member", "yes"))

_CARD_CHANGES = {
    "start": "dealt the cards",
    "play": "played a card",
    "tell": "had a companion play a card",
    "move": "moved a card",
    "close": "closed the chapter",
    "reveal": "revealed a Solution card",
    "next": "went on with the story",
    "choose": "made a choice",
    "undo": "took a choice back",
}


def entry_for(member: int, action: Action) -> Json:
    """An action as the log keeps it."""
    verb(action)
    entry = {key: value for key, value in action.items() if key in _FIELDS and value is not None}
    if "key" in entry and (type(entry["key"]) not in (str, int) or len(str(entry["key"])) > MAX_KEY_LENGTH):
        raise Refusal("malformed", f'"key" must be text of up to {MAX_KEY_LENGTH} characters.')
    if any(isinstance(value, dict | list) and not _is_flat_list(value) for value in entry.values()):
        raise Refusal("malformed", "An action's values are numbers, text, or lists of those.")
    return entry | {"by": member}


def _is_flat_list(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)


def require_fresh(table: Table, action: Action) -> None:
    if action.get("seen") is not None and whole_field(action, "seen") < table.cards_version:
        raise Refusal("stale", f"{table.last_card_change} just before you. Look again, and try once more.")


def acted(table: Table, entry: Json) -> Table:
    member, do = table.company.member(entry["by"]), verb(entry)
    may, act = _ACTS.get(do, (_players, cards.by_the_rules))
    may(table, member)
    version, last = table.version + 1, {"by": member.id, "name": member.name, "do": do}
    if do not in _CARD_CHANGES:
        return act(table._replace(version=version, last=last), member, entry)
    change = f"{member.name} {_CARD_CHANGES[do]}"
    table = table._replace(
        version=version, last=last, cards_version=version, last_card_change=change, agreed=(), pointer=None
    )
    return act(table, member, entry)


def _anyone(table: Table, member: Member) -> None:
    pass


def _admitted(table: Table, member: Member) -> None:
    if member.claims is not None:
        raise Refusal("waiting", "Wait for the host to let you back in.")


def _players(table: Table, member: Member) -> None:
    if member.seat is None:
        raise Refusal("watching", "Only someone with a seat can do that.")


def _the_host(table: Table, member: Member) -> None:
    if member.id != table.company.host:
        raise Refusal("not-host", "Only the host can do that.")


_ACTS: dict[str, tuple[Callable[[Table, Member], None], Callable[[Table, Member, Json], Table]]] = {
    "start": (_the_host, cards.start),
    "things": (_players, cards.choose_things),
    "tell": (_players, cards.tell_companion),
    "lock": (_the_host, hosting.lock),
    "hide": (_the_host, hosting.hide),
    "hand-over": (_the_host, hosting.hand_over),
    "grant": (_the_host, hosting.grant),
    "remove": (_the_host, hosting.remove),
    "add-companion": (_the_host, hosting.add_companion),
    "leave": (_anyone, hosting.leave),
    "say": (_admitted, talk.say),
    "point": (_admitted, talk.point),
    "ask": (_players, talk.ask_companions),
    "recite": (_players, talk.recite),
    "agree": (_players, talk.agree),
}
