"""F5: how a condition is written, when it holds, and how it reads."""

import operator
import re
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from ..actions import Json
from .notation import NUMBER, Glossary, Names, Phrase
from .state import State

_COMPARISONS: dict[str, tuple[Callable[[int, int], bool], str]] = {
    "<": (operator.lt, "below {}"),
    "<=": (operator.le, "at {} or less"),
    "=": (operator.eq, "at exactly {}"),
    "!=": (operator.ne, "at anything but {}"),
    ">=": (operator.ge, "at {} or more"),
    ">": (operator.gt, "above {}"),
}


class Clause(Phrase):
    __slots__ = ()

    @abstractmethod
    def holds(self, state: State) -> bool: ...

    @abstractmethod
    def words(self, glossary: Glossary) -> str:
        """What it asks for, to follow “Needs”."""

    @abstractmethod
    def fact(self, glossary: Glossary, state: State) -> str:
        """How things stand, when it does not hold."""


@dataclass(frozen=True, slots=True)
class Has(Clause):
    item: int
    wanted: bool = True

    pattern = rf"(has|lacks)\s*{NUMBER}"
    forms = ("has N", "lacks N")

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.item(int(match[2])), match[1].lower() == "has")

    def holds(self, state: State) -> bool:
        return (self.item in state.items) == self.wanted

    def words(self, glossary: Glossary) -> str:
        return glossary.item(self.item) if self.wanted else f"you to be without {glossary.item(self.item)}"

    def fact(self, glossary: Glossary, state: State) -> str:
        return f"you {'lack' if self.wanted else 'hold'} {glossary.item(self.item)}"

    def terms(self, glossary: Glossary) -> Json:
        title = glossary.deck.cards[self.item].title
        return {"kind": "has" if self.wanted else "lacks", "number": self.item, "title": title}


@dataclass(frozen=True, slots=True)
class Compare(Clause):
    scale: str
    sign: str
    value: int

    pattern = r"([^<>=!]+?) ?(<=|>=|!=|<|>|=) ?([0-9]{1,9})"
    forms = ("SCALE >= N",)

    @classmethod
    def read(cls, match: re.Match[str], names: Names) -> Self:
        return cls(names.scale(match[1]), match[2], int(match[3]))

    def holds(self, state: State) -> bool:
        value = state.scales.get(self.scale)  # F8: false for a scale that is not on the COUNTER
        return value is not None and _COMPARISONS[self.sign][0](value, self.value)

    def words(self, glossary: Glossary) -> str:
        return f"{glossary.scale(self.scale)} {_COMPARISONS[self.sign][1].format(self.value)}"

    def fact(self, glossary: Glossary, state: State) -> str:
        return f"{glossary.scale(self.scale)} is {state.scales.get(self.scale, 'not on your COUNTER')}"

    def terms(self, glossary: Glossary) -> Json:
        scale = glossary.scale(self.scale)
        return {"kind": "compare", "key": self.scale, "scale": scale, "sign": self.sign, "value": self.value}


CLAUSES: tuple[type[Clause], ...] = (Has, Compare)


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds when all the clauses of any one of its `ways` do."""

    ways: tuple[tuple[Clause, ...], ...]

    def holds(self, state: State) -> bool:
        for way in self.ways:  # plain loops, as `any` and `all` take several times as long
            for clause in way:
                if not clause.holds(state):
                    break
            else:
                return True
        return False

    def words(self, glossary: Glossary) -> str:
        return "Needs " + ", or ".join(" and ".join(c.words(glossary) for c in way) for way in self.ways)

    def terms(self, glossary: Glossary, state: State) -> list[list[Json]]:
        return [[c.terms(glossary) | {"holds": c.holds(state)} for c in way] for way in self.ways]

    def why_closed(self, glossary: Glossary, state: State) -> str:
        unmet = [clause for way in self.ways for clause in way if not clause.holds(state)]
        if all(len(way) == 1 and isinstance(way[0], Has) for way in self.ways):
            return f"{self.words(glossary)}."  # the facts would only say it again
        facts = dict.fromkeys(clause.fact(glossary, state) for clause in unmet)
        return f"{self.words(glossary)}, but {' and '.join(facts)}."
