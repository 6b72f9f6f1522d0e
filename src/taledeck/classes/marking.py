"""How near an order is to the true one. A card is known by its true place. Pure."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise


def pairs_right(laid: Sequence[int]) -> int:
    """How many neighbours are also neighbours in the story, and the right way round."""
    return sum(after == before + 1 for before, after in pairwise(laid))


@lru_cache(maxsize=4096)
def misplaced(laid: tuple[int, ...]) -> frozenset[int]:
    """The cards that some shortest mending would move.

    So one stray card is not held against those that it shifts, and of two that are swapped both count.
    """
    ending = _longest_runs(laid)
    starting = _longest_runs([-card for card in reversed(laid)])[::-1]
    longest = max(ending)
    ranks = {card: to for card, to, on in zip(laid, ending, starting, strict=True) if to + on - 1 == longest}
    rivals = Counter(ranks.values())
    return frozenset(card for card in laid if card not in ranks or rivals[ranks[card]] > 1)


def _longest_runs(cards: Sequence[int]) -> list[int]:
    """The length of the longest rising subsequence that ends at each."""
    lengths: list[int] = []
    for card in cards:
        lengths.append(
            1 + max((n for other, n in zip(cards, lengths, strict=False) if other < card), default=0)
        )
    return lengths
