"""The games' own random generator, specified so that a record replays alike anywhere."""

from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Chance:
    """SplitMix64. Every draw goes through `below`, so a subclass can script or list the outcomes."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def next(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, count: int) -> int:
        """One of 0 to `count` - 1, each equally likely."""
        fair_limit = _SPAN - _SPAN % count
        while (bits := self.next()) >= fair_limit:
            pass
        return bits % count

    def shuffle(self, things: list[T]) -> None:
        """Fisher-Yates, from the last place to the second."""
        for place in range(len(things) - 1, 0, -1):
            other = self.below(place + 1)
            things[place], things[other] = things[other], things[place]
