"""What can be done at a thread table. The rules judge the cards; the table notes who did what."""

from typing import Any

from ...rules.actions import Json, Refusal, text_field, whole_field
from ...rules.thread.deck import MAX_PLAYERS, TOKENS
from ...rules.thread.game import ThreadGame
from ...rules.thread.shapes import MoveAction, OnwardAction
from ...words import Message
from ..acts import (
    Act,
    Attempt,
    admitted_member,
    filled_text,
    host_or_stand_in,
    player,
    require_away,
    yes_field,
)
from ..roster import MAX_NAME, Member
from . import clock, shapes
from .companions import NAMES, reply
from .house_rules import require_agreement, require_settable, set_house_rules
from .state import ThreadState, ThreadTable
from .translation import restated

MAX_QUESTION = 200


def _with(table: ThreadTable, **changes: Any) -> ThreadTable:
    return table._replace(state=table.state._replace(**changes))


def _with_game(table: ThreadTable, game: ThreadGame, **changes: Any) -> ThreadTable:
    """Agreement and pointing were about the cards as they lay, so both lapse."""
    return _with(table, game=game, agreed=(), pointer=None, **changes)


def _game(table: ThreadTable) -> ThreadGame:
    if table.state.game is None:
        raise Refusal("not-now", Message("table.thread.not-started"))
    return table.state.game


def _choose_things(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    if table.state.game is not None:
        raise Refusal("not-now", Message("table.thread.things-too-late"))
    if not isinstance(things := entry.get("things"), list) or len(things) != TOKENS:
        raise Refusal("malformed", Message("table.field.bad-things", count=TOKENS))
    return _with(table, things=[filled_text({"things": thing}, "things") for thing in things])


def _start(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    if table.state.game is not None:
        raise Refusal("not-now", Message("table.thread.started"))
    game = ThreadGame.start(table.state.deck, table.header.seed, table.roster.seats)
    return _with_game(table, game, clock=clock.started(None, entry))


def _play(table: ThreadTable, holder: Member, entry: Json) -> ThreadTable:
    game = _game(table).apply(entry | {"do": "play", "seat": holder.seat})
    reciter = _pick_reciter(table, game) if game.phase == "reciting" else None
    return _with_game(
        table, game, played_by={**table.state.played_by, entry["card"]: holder.name}, reciter=reciter
    )


def _pick_reciter(table: ThreadTable, game: ThreadGame) -> int:
    """Someone tells the story once every card is placed (T8). The task goes round, chapter by chapter."""
    people = table.roster.people
    return people[(int(table.header.secret, 16) + game.table_view()["chapter"]) % len(people)].id


def _tell(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    companion = table.roster.member(whole_field(entry, "member"))
    if not companion.is_companion:
        raise Refusal("not-companion", Message("table.member.not-companion", name=companion.name))
    return _play(table, companion, entry)


def _by_the_rules(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    return _with_game(table, _game(table).apply(entry))


def _close(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    return _with_game(table, _game(table).apply(entry), clock=clock.stopped(table.state.clock, entry))


def _reveal(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    before = _game(table)
    game, laid = before.apply(entry), [card["id"] for card in before.table_view()["timeline"]]
    solution: shapes.TableSolution = {**game.last_solution(), "laid": laid}
    return _with_game(table, game, solutions=[*table.state.solutions, solution])


def _next(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    game = _game(table).next_chapter(table.roster.seats)
    if game.phase == "playing":
        table = table._replace(roster=table.roster.with_all_dealt_in())
        table = _with(table, clock=clock.started(table.state.clock, entry))
    return _with_game(table, game, played_by={}, reciter=None, heard={}, asked=None, passed=())


def hand_passed(table: ThreadTable, giver: Member, taker: Member) -> ThreadState:
    game = _game(table)
    assert giver.seat is not None and taker.seat is not None
    passed = shapes.PassedHand(
        version=table.version,
        giver=giver.id,
        name=giver.name,
        taker=taker.id,
        cards=len(game.hand(giver.seat)),
    )
    kept = table.state.passed[1 - MAX_PLAYERS :]
    return table.state._replace(game=game.pass_hand(giver.seat, taker.seat), passed=[*kept, passed])


def _may_pass_hand(attempt: Attempt) -> None:
    host_or_stand_in(attempt)
    if attempt.named:
        require_away(attempt, attempt.named.id)


def _pass_hand(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    giver = table.roster.person(whole_field(entry, "member"))
    taker = table.roster.player(whole_field(entry, "to"))
    if giver is taker or not _game(table).hand(giver.seat):
        raise Refusal("no-cards", Message("table.thread.no-cards", name=giver.name))
    return table._replace(state=hand_passed(table, giver, taker))


def _point(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    card, at = text_field(entry, "card"), entry.get("at")
    if not _game(table).is_face_up(card):
        raise Refusal("not-placed", Message("table.thread.not-placed"))
    if not (
        isinstance(at, list) and len(at) == 2 and all(type(n) in (int, float) and 0 <= n <= 1 for n in at)
    ):
        raise Refusal("malformed", Message("table.field.bad-spot"))
    return _with(
        table, pointer=shapes.Pointer(version=table.version, name=member.name, card=card, at=(at[0], at[1]))
    )


def _recite(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    _require_recital(table)
    return _with(table, reciter=table.roster.person(whole_field(entry, "member")).id)


def _agree(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    _require_recital(table)
    others = [id for id in table.state.agreed if id != member.id]
    return _with(table, agreed=[*others, member.id] if yes_field(entry) else others)


def _require_recital(table: ThreadTable) -> None:
    if _game(table).phase != "reciting":
        raise Refusal("not-now", Message("table.thread.not-reciting"))


def _name_companion(table: ThreadTable, entry: Json) -> Json:
    if not table.house_rules.companions:
        raise Refusal("house-rule", Message("table.house-rule.no-companions"))
    if table.header.parent and len(table.roster.seats) >= table.state.deck.most_players:
        raise Refusal("seats-full", Message("table.full.seats"))
    if not table.state.described:
        raise Refusal("undescribed", Message("table.thread.undescribed"))
    taken = {member.name for member in table.roster.members.values()}
    return {"name": next((name for name in NAMES if name not in taken), NAMES[0])}


def _add_companion(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    roster = table.roster.with_player(Member(table.version, entry["name"], None), MAX_PLAYERS)
    if table.header.parent:  # a group has no lobby in which to add one, and may play only this chapter
        table = table._replace(state=dealt_in(table.state, roster.members[table.version]))
    return table._replace(roster=roster)


def dealt_in(state: ThreadState, member: Member) -> ThreadState:
    if state.game is None or member.seat is None:
        return state
    return state._replace(game=state.game.deal_in(member.seat))


def _find_answers(table: ThreadTable, entry: Json) -> Json:
    game, question = _game(table), filled_text(entry, "text")
    hands = [(each.name, game.pictures_in_hand(each.seat)) for each in table.roster.companions]
    if not any(cards for _, cards in hands):
        raise Refusal("not-now", Message("table.thread.no-companion"))
    state = table.state
    found = reply(question, hands, state.heard, game.deck.words, game.deck.about.language)
    if state.source:
        found["answers"] = restated(found["answers"], state.deck, state.source)
    return {**found}


def _ask(table: ThreadTable, member: Member, entry: Json) -> ThreadTable:
    text = filled_text(entry, "text")
    # An older log has only the answers.
    asked = shapes.Question(
        version=table.version,
        text=text,
        answers=entry["answers"],
        ranked=entry.get("ranked", [*entry["answers"]]),
        open=entry.get("open", text == "?"),
        unknown=entry.get("unknown", []),
        corrected=entry.get("corrected", []),
        missing=entry.get("missing", []),
    )
    heard = dict(table.state.heard)
    for card, lines in asked["answers"].items():
        heard[card] = list(dict.fromkeys([*heard.get(card, ()), *lines]))
    return _with(table, heard=heard, asked=asked)


ACTS = {
    "things": Act(
        shapes.ChooseThingsAction, player, _choose_things, longest=("things", MAX_NAME), is_talk=True
    ),
    "house-rules": Act(
        shapes.HouseRulesAction, host_or_stand_in, set_house_rules, admit=require_settable, is_talk=True
    ),
    "start": Act(shapes.StartAction, host_or_stand_in, _start, stale="table.stale.start", admit=clock.stamp),
    "play": Act(shapes.PlayOwnAction, player, _play, stale="table.stale.play"),
    "tell": Act(shapes.TellAction, player, _tell, stale="table.stale.tell"),
    "move": Act(MoveAction, player, _by_the_rules, stale="table.stale.move", code_elsewhere="malformed"),
    "close": Act(
        OnwardAction,
        player,
        _close,
        stale="table.stale.close",
        admit=clock.stamp,
        condition=require_agreement,
        code_elsewhere="malformed",
    ),
    "reveal": Act(OnwardAction, player, _reveal, stale="table.stale.reveal"),
    "next": Act(OnwardAction, player, _next, stale="table.stale.next", admit=clock.stamp),
    "point": Act(shapes.PointAction, admitted_member, _point, is_talk=True),
    "recite": Act(shapes.ReciteAction, player, _recite, is_talk=True),
    "agree": Act(shapes.AgreeAction, player, _agree, is_talk=True),
    "add-companion": Act(shapes.AddCompanionAction, host_or_stand_in, _add_companion, admit=_name_companion),
    "ask": Act(
        shapes.AskAction, player, _ask, admit=_find_answers, longest=("text", MAX_QUESTION), is_talk=True
    ),
    "pass-hand": Act(shapes.PassHandAction, _may_pass_hand, _pass_hand),
}
