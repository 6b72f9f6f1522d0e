"""Acts that change who is at the table."""

from ...rules.actions import Json, Refusal, whole_field
from ...rules.thread.deck import MAX_PLAYERS, ThreadDeck
from ...rules.thread.game import ThreadGame
from ..companions import NAMES
from ..roster import Member
from ..table import Table
from .fields import yes_field


def lock(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(roster=table.roster._replace(access="locked" if yes_field(entry) else "open"))


def hide(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(roster=table.roster._replace(access="private"))


def hand_over(table: Table, member: Member, entry: Json) -> Table:
    heir = table.roster.person(whole_field(entry, "member"))
    return table._replace(roster=table.roster._replace(host=heir.id))


def new_companion(table: Table, entry: Json) -> Json:
    if isinstance(table.deck, ThreadDeck) and not table.deck.described:
        raise Refusal("undescribed", "A companion cannot play this story: some pictures have no description.")
    taken = {member.name for member in table.roster.members.values()}
    return {"name": next((name for name in NAMES if name not in taken), NAMES[0])}


def add_companion(table: Table, member: Member, entry: Json) -> Table:
    if not isinstance(table.deck, ThreadDeck):
        raise Refusal("not-now", "A flip story has one reader.")
    companion = Member(table.version, entry["name"], None)
    return table._replace(roster=table.roster.with_player(companion, MAX_PLAYERS))


def grant(table: Table, member: Member, entry: Json) -> Table:
    claimant = table.roster.member(whole_field(entry, "member"))
    roster = table.roster.granting(claimant.id)
    return _replaced(table._replace(roster=roster), claimant.claims, claimant.id)


def remove(table: Table, member: Member, entry: Json) -> Table:
    heir = whole_field(entry, "to") if "to" in entry else None
    return _depart(table, table.roster.member(whole_field(entry, "member")), heir)


def leave(table: Table, member: Member, entry: Json) -> Table:
    return _depart(table, member, None)


def _depart(table: Table, leaver: Member, heir: int | None) -> Table:
    """Their cards go to `heir`, or else to whoever holds the fewest."""
    if leaver.id == table.roster.host:
        raise Refusal("host-stays", "The host hands the table over before leaving it.")
    roster, game = table.roster.without(leaver.id), table.game
    if isinstance(game, ThreadGame) and leaver.seat is not None and game.hand(leaver.seat):
        hand = game.hand
        taker = min(roster.players, key=lambda p: len(hand(p.seat))) if heir is None else roster.player(heir)
        assert taker.seat is not None
        game = game.pass_hand(leaver.seat, taker.seat)
    return _replaced(table._replace(roster=roster, game=game), leaver.id, roster.host)


def _replaced(table: Table, gone: int | None, reciter: int) -> Table:
    """The recital without a member who has gone."""
    agreed = [id for id in table.agreed if id != gone]
    return table._replace(agreed=agreed, reciter=reciter if table.reciter == gone else table.reciter)
