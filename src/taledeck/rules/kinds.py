"""The kinds of game by name, and starting or replaying a game of any of them."""

from collections.abc import Iterable
from typing import Any, cast

from .actions import Action
from .flip import game as flip
from .flip.deck import FlipDeck
from .kind import Kind
from .thread import game as thread
from .thread.deck import ThreadDeck

KINDS: dict[str, Kind[Any]] = {"flip": flip, "thread": thread}

# The public API's types. They are unions, and not the protocols of `kind.py`, so that `isinstance` works.
Deck = FlipDeck | ThreadDeck
Game = flip.FlipGame | thread.ThreadGame


def start(deck: Deck, *, seed: int = 0, players: int = 1) -> Game:
    """A new game. The same deck, seed and number of players always give the same one."""
    return cast(Game, KINDS[deck.game].start(deck, seed, players))


def replay(deck: Deck, actions: Iterable[Action], *, seed: int = 0, players: int = 1) -> Game:
    """The game as it stands after `actions`."""
    game = start(deck, seed=seed, players=players)
    for action in actions:
        game = game.apply(action)
    return game
