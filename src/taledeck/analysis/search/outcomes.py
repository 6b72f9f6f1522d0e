"""Enumerates every outcome that chance can give to one choice."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...rules.chance import Chance
from ...rules.flip.deck import FlipDeck, Option
from ...rules.flip.effects import All, Change, DiscardPile, Draw, Effect, End, Set, Take
from ...rules.flip.play import choose
from ...rules.flip.shapes import FlipEvent
from ...rules.flip.state import State
from ..proof.abstract_state import is_known

# Each call of `Chance.below`: its argument, and its result.
Rolls = tuple[tuple[int, int], ...]


class _ScriptedChance(Chance):
    """Gives scripted results, then zeros, and records each roll."""

    __slots__ = ("irrelevant", "results", "rolls")

    def __init__(self, results: list[int], irrelevant: frozenset[int]) -> None:
        self.state = 0
        self.results = results
        self.irrelevant = irrelevant
        self.rolls: list[tuple[int, int]] = []

    def below(self, count: int) -> int:
        asked = len(self.rolls)
        value = self.results[asked] if asked < len(self.results) else 0
        self.rolls.append((count, value))
        return value

    def shuffle(self, things: list[Any]) -> None:
        # A shuffle is of card numbers, or of the pile with the new cards last.
        if things and (things[-1] if isinstance(things[-1], int) else things[-1][0]) in self.irrelevant:
            self.rolls += [(1, 0)] * (len(things) - 1)
        else:
            super().shuffle(things)


def outcomes(
    deck: FlipDeck, state: State, index: int, irrelevant: frozenset[int] = frozenset()
) -> Iterator[tuple[State, list[FlipEvent], Rolls]]:
    """A shuffle that brings in `irrelevant` cards is tried in only one order."""
    results: list[int] = []
    while True:
        script = _ScriptedChance(results, irrelevant)
        after, events = choose(deck, state, index, script)
        rolls = script.rolls
        yield after, events, tuple(rolls)
        while rolls and rolls[-1][1] + 1 == rolls[-1][0]:
            rolls.pop()
        if not rolls:
            return
        results = [value for _, value in rolls]
        results[-1] += 1


def irrelevant_cards(deck: FlipDeck, option: Option, state: State) -> frozenset[int]:
    """The cards whose shuffled order cannot matter: the option then discards, remixes or ends the game."""
    effects = option.effects
    shuffles = [(place, effect) for place, effect in enumerate(effects) if isinstance(effect, All)]
    if not shuffles or not is_known(option):
        return frozenset()
    undoings = [place for place, effect in enumerate(effects) if isinstance(effect, DiscardPile)]
    undoings += (
        place
        for place, effect in shuffles[1:]
        if effect.where == "mix" and _surely_finds(deck, state, effects[:place], effect.icon)
    )
    icons = [effect.icon for _, effect in shuffles]
    return frozenset(
        number
        for place, effect in shuffles
        if isinstance(effects[-1], End) or (effect.where != "aside" and place < max(undoings, default=0))
        if icons.count(effect.icon) == 1
        if sum(deck.cards[other].is_counter for other in deck.by_icon[effect.icon]) < 2
        for number in deck.by_icon[effect.icon]
    )


def _surely_finds(deck: FlipDeck, state: State, earlier: Sequence[Effect], icon: str) -> bool:
    """Whether the `earlier` effects leave a card with this icon. A mix that finds none shuffles nothing."""
    if any(isinstance(effect, All) and effect.icon == icon for effect in earlier):
        return False
    stocked = sum(n in state.stock and not deck.cards[n].is_counter for n in deck.by_icon[icon])
    return stocked > sum(_may_fetch(deck, effect, icon) for effect in earlier)


def _may_fetch(deck: FlipDeck, effect: Effect | None, icon: str) -> bool:
    match effect:
        case Draw():
            return effect.icon == icon
        case Take():
            return deck.cards[effect.number].icon == icon
        case Change() | Set():
            scales = (
                card.scales[effect.scale] for card in deck.cards.values() if effect.scale in card.scales
            )
            return any(_may_fetch(deck, end, icon) for s in scales for end in (s.at_min, s.at_max))
    return False
