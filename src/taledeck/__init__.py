"""Taledeck's Python API. These names are all of it: the subpackages are private."""

# Nothing loads until a name is asked for, so that the command is ready for Ctrl-C from its start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .decks.load import load_deck
    from .decks.problems import DeckError, Problem
    from .rules.actions import Refusal
    from .rules.kinds import Deck, Game, replay, start
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .decks import load, problems
        from .rules import actions, kinds

        return next(vars(home)[name] for home in (kinds, actions, problems, load) if name in vars(home))

    def __dir__():
        return __all__


__all__ = ["Deck", "DeckError", "Game", "Problem", "Refusal", "load_deck", "replay", "start"]
