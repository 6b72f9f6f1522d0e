"""A flip game with its past, so that it can be told and taken back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from ...words import Message
from ..actions import Action, Refusal, unknown_action, verb, whole_field
from .deck import FlipDeck
from .journal import chosen_view, journal_entry
from .pictures import visible_pictures
from .play import choose, open_options, opening
from .player_view import player_view
from .shapes import Chosen, FlipAction, FlipEvent, FlipGameView, FlipRefereeView, JournalEntry
from .state import Placed, State
from .view import referee_view

# The state before the last choice, the option chosen there, and the past before that.
Past: TypeAlias = "tuple[State, int, Past] | None"
# The option that was last taken back, and those that had followed it.
Undone: TypeAlias = "tuple[int, Undone] | None"


@dataclass(slots=True)  # not frozen, which would make each `apply` a tenth slower
class FlipGame:
    deck: FlipDeck = field(repr=False)
    _state: State
    events: Sequence[FlipEvent] = field(default=(), compare=False)
    _past: Past = field(default=None, compare=False, repr=False)
    _choices: int = 0
    _undone: Undone = field(default=None, compare=False, repr=False)

    @classmethod
    def start(cls, deck: FlipDeck, seed: int) -> FlipGame:
        return cls(deck, opening(deck, seed))

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def choices(self) -> int:
        return self._choices

    @property
    def redo(self) -> int | None:
        """The option that was taken back here. Choosing it is a redo, and choosing another forgets it."""
        return self._undone[0] if self._undone else None

    @property
    def chosen(self) -> Chosen | None:
        if not self._past:
            return None
        before, option, _ = self._past
        return chosen_view(self.deck, before, option)

    def legal_actions(self) -> list[FlipAction]:
        options = open_options(self.deck, self._state)
        choices: list[FlipAction] = [{"do": "choose", "option": index} for index in options]
        return [*choices, {"do": "undo"}] if self._past else choices

    def apply(self, action: Action) -> FlipGame:
        match verb(action):
            case "choose":
                option = whole_field(action, "option")
                state, events = choose(self.deck, self._state, option)
                past = (self._state, option, self._past)
                undone = self._undone[1] if self._undone and self._undone[0] == option else None
                return FlipGame(self.deck, state, events, past, self._choices + 1, undone)
            case "undo":
                return self._rewound(whole_field(action, "to") if "to" in action else self._choices - 1)
        raise unknown_action("choose", "undo")

    def _rewound(self, choices: int) -> FlipGame:
        """The game as it stood after that many choices (F20)."""
        if not 0 <= choices < self._choices:
            raise Refusal("no-past", Message("rules.flip.no-past"))
        state, past, undone = self._state, self._past, self._undone
        for _ in range(self._choices - choices):
            assert past
            state, option, past = past
            undone = (option, undone)
        return FlipGame(self.deck, state, [{"event": "undo"}], past, choices, undone)

    def view(self, seat: int | None = 0) -> FlipGameView:
        """The reader and anyone looking over their shoulder see the same."""
        return player_view(self.deck, self._state, self._choices)

    def referee_view(self) -> FlipRefereeView:
        return referee_view(self.deck, self._state)

    def journal(self) -> list[JournalEntry]:
        """The story so far: each face that was read, and what was chosen there."""
        entries, after, past = [], self._state, self._past
        while past:
            before, option, past = past
            entries.append(journal_entry(self.deck, before, option, after))
            after = before
        return entries[::-1]

    def path(self) -> list[tuple[Placed, int]]:
        """Each face at which a choice stands, with the option taken."""
        steps, past = [], self._past
        while past:
            before, option, past = past
            steps.append((before.pile[0], option))
        return steps[::-1]

    def image(self, card: str, seat: int | None) -> str | None:
        """The file of a picture that can be seen, by its card's number or by the ID that a view gave."""
        return visible_pictures(self.deck, self._state).get(card)


def start(deck: FlipDeck, seed: int, players: int) -> FlipGame:
    if players != 1:
        raise Refusal("players", Message("rules.flip.players"))
    return FlipGame.start(deck, seed)
