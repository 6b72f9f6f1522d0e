"""Seeded random numbers that give the same picture on every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def about(self, spread: float) -> float:
        return self.between(-spread, spread)

    def chance(self, likelihood: float) -> bool:
        return self._random.random() < likelihood

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random.random() * len(options))]
