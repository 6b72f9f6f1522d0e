"""Setting a thread table's house rules in its lobby, and holding a chapter open until all agree. Pure."""

from ...rules.actions import Json, Refusal, whole_field
from ...words import Message
from ..acts import Attempt, yes_field
from ..house_rules import MAX_MINUTES, MAX_TOKENS
from ..roster import Member
from .state import ThreadTable, story_chapters


def require_settable(table: ThreadTable, entry: Json) -> Json:
    if table.header.parent:
        raise Refusal("not-teacher", Message("table.class.teacher-only"))
    limits = {"tokens": MAX_TOKENS, "minutes": MAX_MINUTES, "first_chapter": story_chapters(table) - 1}
    for key, most in limits.items():
        if key in entry and not 0 <= whole_field(entry, key) <= most:
            raise Refusal("malformed", Message("table.field.out-of-range", key=key, most=most))
    return {}


def set_house_rules(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    """Those that the entry leaves out stay as they are."""
    from ..kinds import first_state  # which imports every kind's actions

    if table.state.game is not None:
        raise Refusal("not-now", Message("table.thread.started"))
    changes: Json = {key: entry[key] for key in ("tokens", "minutes") if key in entry}
    changes |= {key: yes_field(entry, key) for key in ("chat", "unanimous") if key in entry}
    if (first := entry.get("first_chapter")) is not None:
        changes["chapters"] = tuple(range(first, story_chapters(table))) if first else None
    rules = table.house_rules._replace(**changes)
    state = first_state(table.deck, table.header, rules)._replace(things=table.state.things)
    return table._replace(house_rules=rules, has_house_rules=True, state=state)


def require_agreement(table: ThreadTable, attempt: Attempt) -> None:
    """To close is to agree. Nobody waits for a companion, a latecomer or a player who is away.

    Those at a private table share one device, and agree aloud.
    """
    state, roster = table.state, table.roster
    if not table.house_rules.unanimous or roster.access == "private":
        return
    if state.game is None or state.game.phase != "reciting":
        return  # the rules say why not
    awaited = (roster.trusted & {*attempt.present}) - {*state.agreed, attempt.member.id}
    if names := [person.name for person in roster.people if person.id in awaited]:
        raise Refusal("house-rule", Message("table.house-rule.not-agreed", names=names))
