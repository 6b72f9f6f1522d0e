"""One simulated game."""

from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.flip.deck import FlipDeck
from ...rules.flip.play import choose, face_up, open_options, opening, status
from ...rules.flip.state import State
from .plan import Plan
from .players import PLAYERS


class Outcome(NamedTuple):
    status: str  # ended, stuck or unfinished
    ending: str | None = None


STUCK, UNFINISHED = Outcome("stuck"), Outcome("unfinished")


class Replay(NamedTuple):
    """All that `play --json` needs to play a game again."""

    seed: int
    choices: tuple[int, ...]


class Playout(NamedTuple):
    replay: Replay
    states: list[State]  # before each choice, and after the last
    outcome: Outcome


def play_out(deck: FlipDeck, plan: Plan, seed: int) -> Playout:
    # The player has a generator of its own, so that a replay needs no player.
    player = PLAYERS[plan.player](Chance(~seed))
    state = opening(deck, seed)
    states, choices = [state], list[int]()
    while len(choices) < plan.max_choices and (allowed := open_options(deck, state)):
        face = face_up(deck, state)
        assert face is not None
        choices.append(player.pick(face, state.scales, allowed))
        state, _ = choose(deck, state, choices[-1])
        states.append(state)
    last = status(deck, state)
    outcome = UNFINISHED if last == "playing" else Outcome(last, state.ending)
    return Playout(Replay(seed, tuple(choices)), states, outcome)
