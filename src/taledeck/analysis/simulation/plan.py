"""What a simulation is asked to do. Its result depends on this and the deck alone."""

from dataclasses import dataclass
from enum import StrEnum

from ...rules.chance import Chance

DEFAULT_GAMES = 1_000
DEFAULT_MAX_CHOICES = 5_000


class Style(StrEnum):
    EVEN = "even"
    CAREFUL = "careful"
    FIRST = "first"


@dataclass(frozen=True, slots=True)
class Plan:
    games: int = DEFAULT_GAMES
    seed: int = 0
    player: Style = Style.EVEN
    max_choices: int = DEFAULT_MAX_CHOICES

    def game_seeds(self) -> range:
        """Short enough to type, and scattered, so that neighbouring seeds do not share their games."""
        first = Chance(self.seed).below(10**9)
        return range(first, first + self.games)
