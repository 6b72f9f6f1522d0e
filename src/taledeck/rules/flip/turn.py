"""The table while one choice is carried out: the handling of cards that effects are made of."""

from collections.abc import Iterable

from ..actions import Json
from ..chance import Chance
from .deck import FLIPPED, FRONT, SCALE_MAX, SCALE_MIN, FlipDeck, landing
from .state import Placed, State


class Turn:
    """A scratch copy of a state. `events` tells what a player would see happen, and never a hidden card."""

    def __init__(self, deck: FlipDeck, state: State, chance: Chance) -> None:
        self.deck = deck
        self.chance = chance
        pile, self.aside, self.items, self.counter, self.scales, self.stock, self.discards, _, _ = state
        self.ending: str | None = None
        self.pile = [*pile]
        self.taken: tuple[Placed, ...] = ()
        self.events: list[Json] = []
        # F7: the card being read is held apart until it is placed.
        self.number, self.face = self.pile.pop(0)
        self.held = True

    def move_marker(self, key: str, target: int) -> None:
        """F9 and F10, for a scale of the current COUNTER."""
        assert self.counter is not None
        before = self.scales[key]
        if SCALE_MIN < target < SCALE_MAX:  # most moves, which are spared the call
            after, arrives = target, False
        else:
            after, arrives = landing(before, target)
        self.scales = {**self.scales, key: after}
        self.events.append({"event": "scale", "scale": key, "from": before, "to": after})
        if arrives:
            scale = self.deck.cards[self.counter].scales[key]
            if trigger := scale.at_min if after == SCALE_MIN else scale.at_max:
                self.set_aside(trigger.find(self))

    def in_stock(self, icon: str) -> list[int]:
        return [number for number in self.deck.by_icon[icon] if number in self.stock]

    def fetch(self, numbers: list[int]) -> tuple[Placed, ...]:
        """Lift cards out of the decks, front up (F3). A COUNTER goes to work at once instead (F8)."""
        if not numbers:
            return ()
        self.stock = self.stock.difference(numbers)
        if not self.discards.isdisjoint(numbers):  # seldom, and a copy costs by the deck's size
            self.discards = self.discards.difference(numbers)
        fetched = []
        for number in numbers:
            if self.deck.cards[number].is_counter:
                self._replace_counter(number)
            else:
                fetched.append((number, FRONT))
        return tuple(fetched)

    def set_aside(self, numbers: list[int]) -> None:
        if cards := self.fetch(numbers):
            self.aside = cards + self.aside
            self.events.append({"event": "set-aside", "count": len(cards)})

    def discard(self, number: int) -> None:
        """F13: an item can come again, and a story card only by number."""
        if self.deck.cards[number].is_item:
            self.stock |= {number}
        else:
            self.discards |= {number}

    def flip(self, edge: str) -> None:
        """F7: turn the card being read, wherever it now lies."""
        if self.held:
            self.face = FLIPPED[edge][self.face]
        elif self.number in self.items:
            self.items = {**self.items, self.number: FLIPPED[edge][self.items[self.number]]}
        else:
            self.pile = [*_turned(self.pile, self.number, edge)]
            self.aside = _turned(self.aside, self.number, edge)
            self.taken = _turned(self.taken, self.number, edge)

    def gather(self) -> None:
        """F15 and F16: set-aside cards go on the pile, and cards taken by number on top of them."""
        if self.held:  # only an option that ends the game leaves it so
            self.pile.insert(0, (self.number, self.face))
        if self.taken or self.aside:
            arriving = self.taken + self.aside
            self.pile[:0] = arriving
            self.taken = self.aside = ()
            self.events.append({"event": "arrive", "count": len(arriving)})

    def read_top(self) -> None:
        """F4."""
        if self.ending is None and self.pile:
            number, up = self.pile[0]
            self.events.append({"event": "read"})
            if face := self.deck.cards[number].faces.get(up):
                for effect in face.on_read:
                    effect.apply(self)

    def state(self) -> State:
        fields = (
            tuple(self.pile),
            self.aside,
            self.items,
            self.counter,
            self.scales,
            self.stock,
            self.discards,
            self.ending,
            self.chance.state,
        )
        return tuple.__new__(State, fields)  # twice as fast as `State(*fields)`

    def _replace_counter(self, number: int) -> None:
        if self.counter is not None:
            self.discard(self.counter)
        self.counter = number
        self.scales = {key: scale.start for key, scale in self.deck.cards[number].scales.items()}
        self.events.append({"event": "counter", "scales": dict(self.scales)})


def _turned(cards: Iterable[Placed], card: int, edge: str) -> tuple[Placed, ...]:
    return tuple((number, FLIPPED[edge][up] if number == card else up) for number, up in cards)
