"""Starting and replaying a game of either kind."""

from collections.abc import Iterable

from .actions import Action, Refusal
from .flip.deck import FlipDeck
from .flip.game import FlipGame
from .thread.deck import ThreadDeck
from .thread.game import ThreadGame

Deck = FlipDeck | ThreadDeck
Game = FlipGame | ThreadGame


def start(deck: Deck, *, seed: int = 0, players: int = 1) -> Game:
    """A new game. The same deck, seed and number of players always give the same one."""
    if isinstance(deck, ThreadDeck):
        return ThreadGame.start(deck, seed, range(players))
    if players != 1:
        raise Refusal("players", "A flip story is for one player.")
    return FlipGame.start(deck, seed)


def replay(deck: Deck, actions: Iterable[Action], *, seed: int = 0, players: int = 1) -> Game:
    """The game as it stands after `actions`."""
    game = start(deck, seed=seed, players=players)
    for action in actions:
        game = game.apply(action)
    return game
