"""What any kind of game gives to `check` and `simulate`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from ..rules.kind import Deck
from .findings import Checked
from .simulation.plan import Plan

if TYPE_CHECKING:
    from rich.console import RenderableType


class Simulation(Protocol):
    """How some games went. Its words are in the terminal's language."""

    def as_json(self) -> Mapping[str, Any]: ...

    def summary(self) -> RenderableType: ...

    def report(self, name: str) -> str:
        """An HTML page, which starts with `simulation.report.head()`. `name` is the deck as it was typed."""


D = TypeVar("D", bound=Deck, contravariant=True)


class Kind(Protocol[D]):
    def check(self, deck: D, file: str) -> Checked:
        """The same deck always gets the same answer, so no limit may be one of time."""

    def simulate(self, deck: D, plan: Plan, jobs: int | None, progress: Callable[[int], None]) -> Simulation:
        """`progress` is told how many games are done. Raises `Refusal` if the kind cannot be simulated."""
