"""Games that can be played again, and the faults that they run into."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...rules.flip.deck import FlipDeck
from ...rules.flip.play import choose, open_options, opening, status
from ...rules.flip.state import Placed, State

_SHORTENING_STEPS = 15_000

# Where a dead end is: a face with no open option, or a face and its option that took the last card.
Spot = tuple[Placed, int | None]


class Game(NamedTuple):
    seed: int | None  # None if the luck that it takes is so rare that no seed was found
    choices: tuple[int, ...]
    states: tuple[State, ...]  # the opening, and one after each choice

    def until(self, choices: int) -> "Game":
        return Game(self.seed, self.choices[:choices], self.states[: choices + 1])

    def spot(self) -> Spot:
        pile = self.states[-1].pile
        return (pile[0], None) if pile else (self.states[-2].pile[0], self.choices[-1])


@dataclass(frozen=True)
class Fault:
    code: str  # "dead-end" or "trap"
    game: Game


def played(deck: FlipDeck, seed: int, choices: tuple[int, ...]) -> Game:
    """As far as the choices are open."""
    return _played_on(deck, Game(seed, (), (opening(deck, seed),)), choices)


def shortened(deck: FlipDeck, game: Game, among: int = 1) -> Game:
    """A game to the same dead end, less what can be cut from it with an effort shared `among` some games."""

    def will_do(other: Game) -> bool:
        return status(deck, other.states[-1]) == "stuck" and other.spot() == game.spot()

    steps = 0
    shorter: Game | None = game
    while shorter is not None:
        game, shorter = shorter, None
        for kept, rest in _cuts(game.choices):
            other = _played_on(deck, game.until(kept), rest)
            steps += len(other.choices) - kept + 1
            if steps * among > _SHORTENING_STEPS:
                return game
            if will_do(other):
                shorter = other
                break
    return game


def earliest(game: Game, shown: Callable[[State], bool]) -> Game:
    """The game up to an early state of which something is `shown` that is so of its last."""
    low, high = 0, len(game.choices)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if shown(game.states[middle]) else (middle + 1, high)
    return game.until(high)


def _cuts(choices: tuple[int, ...]) -> Iterator[tuple[int, tuple[int, ...]]]:
    size = len(choices) // 2
    while size:
        for start in range(0, len(choices) - size + 1, max(1, size // 4)):
            yield start, choices[start + size :]
        size = size * 3 // 4


def _played_on(deck: FlipDeck, game: Game, choices: tuple[int, ...]) -> Game:
    states = list(game.states)
    for index in choices:
        if index not in open_options(deck, states[-1]):
            break
        states.append(choose(deck, states[-1], index)[0])
    return Game(game.seed, (game.choices + choices)[: len(states) - 1], tuple(states))
