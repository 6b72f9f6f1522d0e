"""Where every card of a thread game lies. A card is its true place in the chapter."""

from typing import NamedTuple


class State(NamedTuple):
    chapter: int
    phase: str  # playing, reciting, revealing, solved or debrief
    timeline: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    tokens: int
    marks: tuple[tuple[bool, ...], ...]  # by chapter, whether each revealed Solution card was right
    luck: int  # the generator's state
    errors: int = 0  # the wrong ones among `marks`

    @property
    def revealed(self) -> int:
        return len(self.marks[-1])
