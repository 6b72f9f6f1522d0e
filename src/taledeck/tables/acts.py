"""What a member can do at a table, and who may do it. The game's own actions go on to the rules."""

from collections.abc import Callable

from ..rules.actions import Action, Json, Refusal, text_field, verb, whole_field
from ..rules.games import Game
from ..rules.thread.deck import TOKENS, ThreadDeck
from ..rules.thread.game import ThreadGame
from .company import MAX_NAME, Member
from .table import Table

MAX_CHAT_LENGTH = 1000
CHAT_KEPT = 100
MAX_KEY_LENGTH = 200

# All that is stored of an action. A `seat` is not among them: the token alone says whose action it is.
_FIELDS = frozenset(("do", "key", "option", "card", "end", "to", "text", "things", "at", "member", "yes"))

_CARD_CHANGES = {
    "start": "dealt the cards",
    "play": "played a card",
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
    return entry | {"by": member}


def require_fresh(table: Table, action: Action) -> None:
    if action.get("seen") is not None and whole_field(action, "seen") < table.cards_version:
        raise Refusal("stale", f"{table.last_card_change} just before you. Look again, and try once more.")


def acted(table: Table, entry: Json) -> Table:
    member, do = table.company.member(entry["by"]), verb(entry)
    may, act = _ACTS.get(do, (_players, _play_the_game))
    may(table, member)
    table = act(table._replace(version=table.version + 1), member, entry)
    last = {"by": member.id, "name": member.name, "do": do}
    if do not in _CARD_CHANGES:
        return table._replace(last=last)
    change = f"{member.name} {_CARD_CHANGES[do]}"
    return table._replace(
        last=last, cards_version=table.version, last_card_change=change, agreed=(), pointer=None
    )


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


def _start(table: Table, member: Member, entry: Json) -> Table:
    if table.game is not None or not isinstance(table.deck, ThreadDeck):
        raise Refusal("not-now", "The game has already started.")
    return table._replace(game=ThreadGame.start(table.deck, table.header.seed, table.company.seats))


def _play_the_game(table: Table, member: Member, entry: Json) -> Table:
    game, do = _game(table), entry["do"]
    if not isinstance(game, ThreadGame):
        return table._replace(game=game.apply(entry))
    if do == "next":
        game = game.next_chapter(table.company.seats)  # which deals latecomers in
        return table._replace(game=game, played_by={}, reciter=None)
    game = game.apply(entry | {"seat": member.seat})
    if do == "play":
        reciter = _pick_reciter(table) if game.phase == "reciting" else None
        return table._replace(
            game=game, played_by={**table.played_by, entry["card"]: member.name}, reciter=reciter
        )
    return table._replace(game=game, solutions=game.solutions() if do == "reveal" else table.solutions)


def _pick_reciter(table: Table) -> int:
    """T8. The task goes round the table, chapter by chapter."""
    players, chapter = table.company.players, _thread(table).table_view()["chapter"]
    return players[(int(table.header.secret, 16) + int(chapter)) % len(players)].id


def _choose_things(table: Table, member: Member, entry: Json) -> Table:
    if table.game is not None:
        raise Refusal("not-now", "Tokens are chosen before the game starts.")
    things = entry.get("things")
    if not isinstance(things, list) or len(things) != TOKENS:
        raise Refusal("malformed", f'"things" must list {TOKENS} small things.')
    return table._replace(things=[_short_text({"things": thing}, "things", MAX_NAME) for thing in things])


def _say(table: Table, member: Member, entry: Json) -> Table:
    text = _short_text(entry, "text", MAX_CHAT_LENGTH)
    line = {"version": table.version, "by": member.id, "name": member.name, "text": text}
    return table._replace(chat=[*table.chat[1 - CHAT_KEPT :], line])


def _point(table: Table, member: Member, entry: Json) -> Table:
    card, at = text_field(entry, "card"), entry.get("at")
    if _thread(table).image(card, None) is None:
        raise Refusal("not-placed", "That card is not on the timeline.")
    if not (
        isinstance(at, list) and len(at) == 2 and all(type(n) in (int, float) and 0 <= n <= 1 for n in at)
    ):
        raise Refusal("malformed", '"at" must be two fractions, across and down.')
    return table._replace(pointer={"version": table.version, "name": member.name, "card": card, "at": at})


def _recite(table: Table, member: Member, entry: Json) -> Table:
    _require_recital(table)
    return table._replace(reciter=table.company.player(whole_field(entry, "member")).id)


def _agree(table: Table, member: Member, entry: Json) -> Table:
    _require_recital(table)
    others = [id for id in table.agreed if id != member.id]
    return table._replace(agreed=[*others, member.id] if _yes(entry) else others)


def _lock(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(company=table.company._replace(access="locked" if _yes(entry) else "open"))


def _hide(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(company=table.company._replace(access="private"))


def _hand_over(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(
        company=table.company._replace(host=table.company.player(whole_field(entry, "member")).id)
    )


def _grant(table: Table, member: Member, entry: Json) -> Table:
    claimant = table.company.member(whole_field(entry, "member"))
    reciter = claimant.id if table.reciter == claimant.claims else table.reciter
    agreed = [id for id in table.agreed if id != claimant.claims]
    return table._replace(company=table.company.granting(claimant.id), reciter=reciter, agreed=agreed)


def _remove(table: Table, member: Member, entry: Json) -> Table:
    heir = whole_field(entry, "to") if "to" in entry else None
    return _depart(table, table.company.member(whole_field(entry, "member")), heir)


def _leave(table: Table, member: Member, entry: Json) -> Table:
    return _depart(table, member, None)


def _depart(table: Table, leaver: Member, heir: int | None) -> Table:
    """Their cards go to `heir`, or else to whoever holds the fewest."""
    if leaver.id == table.company.host:
        raise Refusal("host", "The host hands the table over before leaving it.")
    company, game = table.company.without(leaver.id), table.game
    if isinstance(game, ThreadGame) and leaver.seat is not None and game.hand(leaver.seat):
        hand = game.hand
        taker = (
            company.player(heir)
            if heir is not None
            else min(company.players, key=lambda p: len(hand(p.seat)))
        )
        assert taker.seat is not None
        game = game.pass_hand(leaver.seat, taker.seat)
    reciter = company.host if table.reciter == leaver.id else table.reciter
    agreed = [id for id in table.agreed if id != leaver.id]
    return table._replace(company=company, game=game, reciter=reciter, agreed=agreed)


def _game(table: Table) -> Game:
    if table.game is None:
        raise Refusal("not-now", "The host has not started the game yet.")
    return table.game


def _thread(table: Table) -> ThreadGame:
    if not isinstance(game := _game(table), ThreadGame):
        raise Refusal("not-now", "That belongs to a thread story.")
    return game


def _require_recital(table: Table) -> None:
    if _thread(table).phase != "reciting":
        raise Refusal("not-now", "That belongs to the recital, once every card is placed.")


def _yes(entry: Json) -> bool:
    if not isinstance(yes := entry.get("yes", True), bool):
        raise Refusal("malformed", '"yes" must be true or false.')
    return yes


def _short_text(entry: Json, key: str, most: int) -> str:
    if not 0 < len(text := text_field(entry, key).strip()) <= most:
        raise Refusal("malformed", f'"{key}" must hold 1 to {most} characters.')
    return text


_ACTS: dict[str, tuple[Callable[[Table, Member], None], Callable[[Table, Member, Json], Table]]] = {
    "start": (_the_host, _start),
    "lock": (_the_host, _lock),
    "hide": (_the_host, _hide),
    "hand-over": (_the_host, _hand_over),
    "grant": (_the_host, _grant),
    "remove": (_the_host, _remove),
    "things": (_players, _choose_things),
    "recite": (_players, _recite),
    "agree": (_players, _agree),
    "say": (_admitted, _say),
    "point": (_admitted, _point),
    "leave": (_anyone, _leave),
}
