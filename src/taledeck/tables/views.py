"""What each member sees of a table: a part that is common to all, and a part of their own."""

from ..rules.actions import Json
from ..rules.flip.game import FlipGame
from ..rules.thread.deck import TOKENS, ThreadDeck
from ..rules.thread.game import ThreadGame
from .companions import topics
from .roster import Member, Roster
from .shuffles import code_of
from .table import Table

_LOBBY: Json = {"phase": "lobby", "chapter": 0, "timeline": [], "tokens": TOKENS, "revealed": 0, "errors": 0}


def member_view(table: Table, member: Member, present: list[int]) -> Json:
    """Someone who claims a seat sees nothing of the game until the host agrees."""
    view = _label(table) | {"you": member.id, "seat": member.seat, "waiting": member.claims is not None}
    if member.claims is not None:
        return view
    if isinstance(table.deck, ThreadDeck):
        view["hand"] = table.game.hand(member.seat) if isinstance(table.game, ThreadGame) else []
        view["described"] = table.deck.described
    return view | roster_view(table.roster) | play_view(table) | {"present": present}


def new_hand(before: Table, table: Table, member: Member) -> list[Json] | None:
    """None if it is as it was. No other part of a view differs from member to member and can change."""
    old, new = before.game, table.game
    if not isinstance(new, ThreadGame) or (isinstance(old, ThreadGame) and new.same_hand(old, member.seat)):
        return None
    return new.hand(member.seat)


def roster_view(roster: Roster) -> Json:
    return {
        "members": [
            {"id": m.id, "name": m.name, "seat": m.seat, "claims": m.claims, "companion": m.is_companion}
            for m in roster.members.values()
        ],
        "host": roster.host,
        "access": roster.access,
    }


def play_view(table: Table) -> Json:
    game = table.game
    view = {
        "version": table.version,
        "chat": table.chat,
        "last": table.last,
        "cards_version": table.cards_version,
        "events": game.events if game else (),
    }
    if isinstance(game, FlipGame):
        # The code is the seed, so it is kept back until there is nothing left to foresee.
        return view | game.view() | {"shuffle": code_of(table.header.seed) if game.over else None}
    return {
        **view,
        **(game.table_view() if game else _LOBBY),
        "things": table.things,
        "played_by": table.played_by,
        "solutions": table.solutions,
        "reciter": table.reciter,
        "agreed": table.agreed,
        "pointer": table.pointer,
        "companions": _companions(table, game) if game else None,
    }


def door_view(table: Table) -> Json:
    """What anyone who knows the table's name may see, in order to join it or claim their seat."""
    roster = table.roster
    return _label(table) | {
        "players": [{"id": player.id, "name": player.name} for player in roster.people],
        "host": roster.host,
        "access": roster.access,
        "started": table.game is not None,
    }


def _companions(table: Table, game: ThreadGame) -> Json | None:
    hands = {member.id: game.pictures_in_hand(member.seat) for member in table.roster.companions}
    if not any(hands.values()):
        return None
    return {
        "hands": [
            {
                "member": member,
                "cards": [{"id": card.id, "heard": table.heard.get(card.id, ())} for card in cards],
            }
            for member, cards in hands.items()
        ],
        "topics": topics(card for cards in hands.values() for card in cards),
        "asked": table.asked,
    }


def _label(table: Table) -> Json:
    return {
        "id": table.header.id,
        "version": table.version,
        "deck": table.deck_name,
        "game": table.deck.game,
        "title": table.deck.about.title,
        "language": table.deck.about.language,
        "has_cover": table.deck.about.cover is not None,
    }
