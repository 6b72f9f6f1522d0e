"""Every way in which luck can answer one choice, by the real rules."""

from collections.abc import Iterator
from typing import Any

from ...rules.actions import Json
from ...rules.chance import Chance
from ...rules.flip.deck import FlipDeck, Option
from ...rules.flip.effects import All, DiscardPile
from ...rules.flip.play import choose
from ...rules.flip.state import State
from ..known import is_known

# Each call of `Chance.below`: out of how many, and which.
Rolls = tuple[tuple[int, int], ...]


class _Script(Chance):
    """Answers as it is told, then with 0, and notes each roll."""

    __slots__ = ("moot", "rolls", "told")

    def __init__(self, told: list[int], moot: frozenset[int]) -> None:
        self.state = 0
        self.told = told
        self.moot = moot
        self.rolls: list[tuple[int, int]] = []

    def below(self, count: int) -> int:
        asked = len(self.rolls)
        value = self.told[asked] if asked < len(self.told) else 0
        self.rolls.append((count, value))
        return value

    def shuffle(self, things: list[Any]) -> None:
        # A shuffle is of card numbers, or of the pile with the new cards last.
        if things and (things[-1] if isinstance(things[-1], int) else things[-1][0]) in self.moot:
            self.rolls += [(1, 0)] * (len(things) - 1)
        else:
            super().shuffle(things)


def outcomes(
    deck: FlipDeck, state: State, index: int, moot: frozenset[int] = frozenset()
) -> Iterator[tuple[State, list[Json], Rolls]]:
    """A shuffle that brings in `moot` cards is tried in one order alone."""
    told: list[int] = []
    while True:
        script = _Script(told, moot)
        after, events = choose(deck, state, index, script)
        rolls = script.rolls
        yield after, events, tuple(rolls)
        while rolls and rolls[-1][1] + 1 == rolls[-1][0]:
            rolls.pop()
        if not rolls:
            return
        told = [value for _, value in rolls]
        told[-1] += 1


def moot_cards(deck: FlipDeck, option: Option) -> frozenset[int]:
    """The cards that an option shuffles into the pile only to discard it, so that their order is nothing."""
    if not is_known(option):
        return frozenset()
    icons = {
        effect.icon
        for place, effect in enumerate(option.effects)
        if isinstance(effect, All) and effect.where != "aside" and DiscardPile() in option.effects[place:]
    }
    uses = [effect.icon for effect in option.effects if isinstance(effect, All)]
    return frozenset(
        number
        for icon in icons
        if uses.count(icon) == 1
        if sum(deck.cards[other].is_counter for other in deck.by_icon[icon]) < 2
        for number in deck.by_icon[icon]
    )
