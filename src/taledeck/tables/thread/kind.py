"""How thread meets the tables' contract."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2s

from ...rules.actions import Json, Refusal
from ...rules.thread.deck import MAX_PLAYERS, TOKENS, Picture, ThreadDeck
from ...rules.thread.game import ThreadGame
from ...words import Message
from ..house_rules import HouseRules
from ..kind import Kind
from ..roster import Member
from ..store import Header
from .acts import ACTS, dealt_in, hand_passed
from .companions.lines import topics
from .shapes import Companions, LobbyBoard, LobbyView, OwnHand, ThreadTableFacts, ThreadView
from .state import ThreadState, ThreadTable, story_chapters
from .translation import translated

_LOBBY = LobbyBoard(game="thread", phase="lobby", chapter=0, timeline=[], tokens=TOKENS, revealed=0, errors=0)


class ThreadKind(Kind[ThreadDeck, ThreadState]):
    seats = MAX_PLAYERS
    acts = ACTS
    views = (ThreadView, LobbyView)
    growing = ("timeline", "solutions")

    def excerpt(self, deck: ThreadDeck, chapters: Sequence[int] | None) -> ThreadDeck:
        if chapters is None:
            return deck
        if not chapters or list(chapters) != [n for n in range(len(deck.chapters)) if n in chapters]:
            raise Refusal("no-chapter", Message("table.chapters.wrong", last=len(deck.chapters) - 1))
        return deck.excerpt(chapters)

    def under(self, deck: ThreadDeck, house_rules: HouseRules) -> ThreadDeck:
        return replace(self.excerpt(deck, house_rules.chapters), tokens=house_rules.tokens)

    def seats_companions(self, deck: ThreadDeck) -> bool:
        return deck.described

    def open(self, deck: ThreadDeck, header: Header) -> ThreadState:
        def opaque_id(chapter: int, picture: Picture) -> str:
            name = f"{chapter}/{picture.image or picture.id}".encode()
            return blake2s(name, key=header.secret.encode(), digest_size=8).hexdigest()

        return ThreadState(deck.relabelled(opaque_id), deck.described)

    def translated(self, state: ThreadState, earlier: ThreadState) -> ThreadState:
        return translated(state, earlier)

    def game(self, state: ThreadState) -> ThreadGame | None:
        return state.game

    def shared_view(self, table: ThreadTable) -> Json:
        state, game = table.state, table.state.game
        added: ThreadTableFacts = {
            "events": game.events if game else (),
            "described": state.described,
            "things": state.things,
            "played_by": state.played_by,
            "solutions": state.solutions,
            "reciter": state.reciter,
            "agreed": state.agreed,
            "pointer": state.pointer,
            "passed": state.passed,
            "companions": _companions(table, game) if game else None,
            "clock": state.clock,
            "story_chapters": story_chapters(table),
        }
        return {**(game.table_view() if game else {**_LOBBY, "tokens": state.deck.tokens}), **added}

    def own_view(self, state: ThreadState, seat: int | None) -> OwnHand:
        return {"hand": state.game.hand(seat) if state.game else []}

    def same_own_view(self, before: ThreadState, after: ThreadState, seat: int | None) -> bool:
        old, new = before.game, after.game
        return new is None or (old is not None and new.same_hand(old, seat))

    def will_deal(self, state: ThreadState) -> bool:
        return state.game is None or state.game.table_view()["chapter"] + 1 < len(state.deck.chapters)

    def dealt_in(self, state: ThreadState, member: Member) -> ThreadState:
        return dealt_in(state, member)

    def renamed(self, state: ThreadState, old: str, new: str) -> ThreadState:
        return state._replace(
            played_by={card: new if name == old else name for card, name in state.played_by.items()},
            passed=[{**hand, "name": new} if hand["name"] == old else hand for hand in state.passed],
            pointer=None,
        )

    def departed(self, table: ThreadTable, leaver: Member, heir: int | None) -> ThreadState:
        """Their cards stay with whoever now has the seat, or go to `heir`, or to whoever holds the fewest."""
        state, roster, game = table.state, table.roster, table.state.game
        successor = next((player for player in roster.players if player.seat == leaver.seat), None)
        if game and not successor and leaver.seat is not None and game.hand(leaver.seat):
            hand = game.hand
            taker = (
                min(roster.players, key=lambda p: len(hand(p.seat))) if heir is None else roster.player(heir)
            )
            state = hand_passed(table, leaver, taker)
        next_reciter = successor.id if successor else roster.host
        return state._replace(
            agreed=[id for id in state.agreed if id != leaver.id],
            reciter=next_reciter if state.reciter == leaver.id else state.reciter,
        )


def _companions(table: ThreadTable, game: ThreadGame) -> Companions | None:
    hands = {member.id: game.pictures_in_hand(member.seat) for member in table.roster.companions}
    if not any(hands.values()):
        return None
    heard = table.state.heard
    return {
        "hands": [
            {"member": member, "cards": [{"id": card.id, "heard": heard.get(card.id, ())} for card in cards]}
            for member, cards in hands.items()
        ],
        "topics": topics(card for cards in hands.values() for card in cards),
        "asked": table.state.asked,
    }
