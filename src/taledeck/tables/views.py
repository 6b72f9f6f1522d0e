"""What each member sees of a table: a part that is common to all, and a part of their own."""

from ..rules.actions import Json
from ..rules.thread.deck import TOKENS
from ..rules.thread.game import ThreadGame
from .companions import topics
from .company import Member
from .shuffles import code_of
from .table import Table

_LOBBY: Json = {"phase": "lobby", "chapter": 0, "timeline": [], "tokens": TOKENS, "revealed": 0, "errors": 0}


def common_view(table: Table) -> Json:
    game, company = table.game, table.company
    view = _label(table) | {
        "members": [
            {"id": m.id, "name": m.name, "seat": m.seat, "claims": m.claims, "companion": m.is_companion}
            for m in company.members.values()
        ],
        "host": company.host,
        "access": company.access,
        "chat": table.chat,
        "last": table.last,
        "cards_version": table.cards_version,
        "events": game.events if game else (),
    }
    if game is not None and not isinstance(game, ThreadGame):
        # The code is the seed, so it is kept back until there is nothing left to foresee.
        return view | game.view() | {"shuffle": code_of(table.header.seed) if game.over else None}
    return (
        view
        | (game.table_view() if game else _LOBBY)
        | {
            "things": table.things,
            "played_by": table.played_by,
            "solutions": table.solutions,
            "reciter": table.reciter,
            "agreed": table.agreed,
            "pointer": table.pointer,
            "companions": _companions(table, game) if game else None,
        }
    )


def own_view(table: Table, member: Member) -> Json:
    view: Json = {"you": member.id, "seat": member.seat, "waiting": False}
    if table.deck.game == "thread":
        view["hand"] = table.game.hand(member.seat) if isinstance(table.game, ThreadGame) else []
    return view


def waiting_view(table: Table, member: Member) -> Json:
    """Someone who claims a seat sees nothing of the game until the host agrees."""
    return _label(table) | {"you": member.id, "seat": None, "waiting": True}


def door_view(table: Table) -> Json:
    """What anyone who knows the table's name may see, in order to join it or claim their seat."""
    company = table.company
    return _label(table) | {
        "players": [{"id": player.id, "name": player.name} for player in company.people],
        "host": company.host,
        "access": company.access,
        "started": table.game is not None,
    }


def _companions(table: Table, game: ThreadGame) -> Json | None:
    hands = {member.id: game.pictures_in_hand(member.seat) for member in table.company.companions}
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
