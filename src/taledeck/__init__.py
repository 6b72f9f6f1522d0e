"""Taledeck's Python API. These names are all of it: the subpackages are private."""

from .decks.load import load_deck
from .decks.problems import DeckError, Problem
from .rules.actions import Refusal
from .rules.games import Deck, Game, replay, start

__all__ = ["Deck", "DeckError", "Game", "Problem", "Refusal", "load_deck", "replay", "start"]
