"""A thread game, driven by actions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from ..actions import Action, text_field, unknown_action, verb, whole_field
from . import play, view
from .deck import Chapter, Picture, ThreadDeck
from .play import State
from .shapes import (
    ENDS,
    Card,
    End,
    Phase,
    Solution,
    ThreadAction,
    ThreadBoard,
    ThreadEvent,
    ThreadGameView,
    ThreadRefereeView,
)


@dataclass(frozen=True, slots=True)
class ThreadGame:
    deck: ThreadDeck = field(repr=False)
    _state: State
    events: Sequence[ThreadEvent] = field(default=(), compare=False)

    @classmethod
    def start(cls, deck: ThreadDeck, seed: int, seats: Sequence[int]) -> ThreadGame:
        return cls(deck, play.opening(deck, seed, seats))

    @property
    def over(self) -> bool:
        return self.phase == "debrief"

    @property
    def phase(self) -> Phase:
        return self._state.phase

    def legal_actions(self) -> list[ThreadAction]:
        state, pictures = self._state, self._chapter.pictures
        actions: list[ThreadAction] = [
            {"do": "play", "seat": seat, "card": pictures[card].id, "end": end}
            for seat, hand in enumerate(state.hands)
            for card in hand
            for end in ENDS
        ]
        if play.move_cost(state) is not None:
            loose = range(play.locked(self._chapter, state), len(state.timeline))
            actions += [
                {"do": "move", "card": pictures[state.timeline[origin]].id, "to": to}
                for origin in loose
                for to in loose
                if origin != to
            ]
        if onward := view.ONWARD.get(state.phase):
            actions.append({"do": onward})
        return actions

    def apply(self, action: Action) -> ThreadGame:
        state = self._state
        event: ThreadEvent
        match verb(action):
            case "play":
                seat, end = whole_field(action, "seat"), text_field(action, "end")
                state = play.play(state, seat, self._card(action), end)
                event = {"event": "play", "seat": seat, "card": action["card"], "end": cast(End, end)}
            case "move":
                state = play.move(self._chapter, state, self._card(action), whole_field(action, "to"))
                event = {"event": "move", "card": action["card"], "to": action["to"]}
            case "close":
                state, event = play.close(state), {"event": "close"}
            case "reveal":
                state, event = play.reveal(self._chapter, state), {"event": "reveal"}
            case "next":
                return self.next_chapter(range(len(state.hands)))
            case _:
                raise unknown_action("play", "move", "close", "reveal", "next")
        return ThreadGame(self.deck, state, [event])

    def next_chapter(self, seats: Sequence[int]) -> ThreadGame:
        """`next`, for a table whose players have come and gone."""
        return ThreadGame(self.deck, play.next_chapter(self.deck, self._state, seats), [{"event": "next"}])

    def pass_hand(self, giver: int, taker: int) -> ThreadGame:
        return ThreadGame(self.deck, play.pass_hand(self._state, giver, taker))

    def deal_in(self, seat: int) -> ThreadGame:
        return ThreadGame(self.deck, play.deal_in(self._state, seat))

    def view(self, seat: int | None = 0) -> ThreadGameView:
        """What a seat sees; None is an onlooker, with no hand."""
        return {**self.table_view(), "solutions": self.solutions(), "hand": self.hand(seat)}

    def table_view(self) -> ThreadBoard:
        return view.table_view(self.deck, self._state)

    def solutions(self) -> list[Solution]:
        return view.solutions_view(self.deck, self._state)

    def last_solution(self) -> Solution:
        return view.solution_view(self.deck, self._state, self._state.chapter, self._state.revealed - 1)

    def referee_view(self) -> ThreadRefereeView:
        return view.referee_view(self.deck, self._state)

    def hand(self, seat: int | None) -> list[Card]:
        return view.hand_view(self.deck, self._state, seat)

    def same_hand(self, other: ThreadGame, seat: int | None) -> bool:
        """Quicker than comparing two `hand`s."""
        mine, theirs = self._state, other._state
        return seat is None or (
            mine.chapter == theirs.chapter and mine.hands[seat : seat + 1] == theirs.hands[seat : seat + 1]
        )

    def pictures_in_hand(self, seat: int | None) -> list[Picture]:
        return view.hand_pictures(self.deck, self._state, seat)

    def is_face_up(self, card: str) -> bool:
        return any(picture.id == card for picture in view.visible_pictures(self.deck, self._state, None))

    def image(self, card: str, seat: int | None) -> str | None:
        """The file of a card, if this seat may see it."""
        visible = view.visible_pictures(self.deck, self._state, seat)
        return next((picture.image or None for picture in visible if picture.id == card), None)

    @property
    def _chapter(self) -> Chapter:
        return self.deck.chapters[self._state.chapter]

    def _card(self, action: Action) -> int | None:
        """An unknown ID is None, so that it is refused in the same words as someone else's card."""
        # Not a search that stops at the card: how long that took would tell its true place.
        return {p.id: card for card, p in enumerate(self._chapter.pictures)}.get(text_field(action, "card"))


def start(deck: ThreadDeck, seed: int, players: int) -> ThreadGame:
    return ThreadGame.start(deck, seed, range(players))
