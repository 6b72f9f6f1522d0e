"""Plays a deck in outline until nothing new can happen, so that its scenes cover every real game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...rules.flip.deck import Option
from ...rules.flip.state import Placed, State
from .bits import CardBits
from .sketch import COMING, DISCARDS, PILE, Sketch, after
from .values import Values, openings


class Doubt(NamedTuple):
    """A face that `values` may close; or, with an `option` that they open, a choice that may go wrong."""

    placed: Placed
    values: Values
    option: int | None = None


class Scene(NamedTuple):
    """A face that may come up, once its `on_read` is done, and what may come of each option that may open."""

    placed: Placed
    sketch: Sketch
    options: tuple[Option, ...]
    outcomes: dict[int, list[Sketch]]

    def may_end(self) -> bool:
        return any(outcomes[0].ending is not None for outcomes in self.outcomes.values())

    def doubt(self, option: int) -> Doubt:
        return Doubt(self.placed, openings(self.options[option], self.sketch.possible)[0], option)


@dataclass(frozen=True)
class Survey:
    bits: CardBits
    scenes: list[Scene]  # the first is where the survey began
    work: int

    def faces(self) -> set[Placed]:
        return {scene.placed for scene in self.scenes}

    def endings(self) -> set[str]:
        lasts = (outcomes[0].ending for scene in self.scenes for outcomes in scene.outcomes.values())
        return {ending for ending in lasts if ending is not None}

    def options(self) -> set[tuple[Placed, int]]:
        return {(scene.placed, index) for scene in self.scenes for index in scene.outcomes}

    def counters(self) -> set[int]:
        """Those that may have been current, if only as a game stopped."""
        sketches = [scene.sketch for scene in self.scenes]
        sketches += (last for scene in self.scenes for some in scene.outcomes.values() for last in some)
        discarded = reduce(or_, (sketch.places[DISCARDS] for sketch in sketches))
        current = {sketch.counter for sketch in sketches if sketch.counter is not None}
        return current.union(self.bits.numbers(discarded & self.bits.counters))

    def may_end(self) -> bool:
        return any(scene.may_end() for scene in self.scenes)


class TooMuchWork(Exception):
    pass


def survey(bits: CardBits, state: State, watched: Iterable[int] = (), most_work: int | None = None) -> Survey:
    """Tables are kept apart where `watched` cards lie differently: slower, and sharper, but no more sound."""
    surveyor = Surveyor(bits, bits.of(watched))
    first = next(scenes := surveyor.scenes_from(Sketch.of(bits, state)))
    for _ in scenes:
        if most_work is not None and surveyor.work > most_work:
            raise TooMuchWork
    return Survey(
        bits, [first, *(scene for some in surveyor.widest.values() for scene in some)], surveyor.work
    )


class _Table:
    """All the states between two choices that share a COUNTER, a next card and the watched cards' places."""

    def __init__(self, places: list[int], counter: int | None) -> None:
        self.places = [0] * len(places)
        self.counter = counter
        self.scales: dict[str, int] = {}
        self.version = 0


class Surveyor:
    def __init__(self, bits: CardBits, watched: int = 0) -> None:
        self.bits = bits
        self.watched = watched
        self.tables: dict[tuple[int | None, ...], _Table] = {}
        self.readings: list[tuple[_Table, Placed]] = []
        self.widest: dict[int, list[Scene]] = {}  # for each of the readings
        self.work = 0

    def scenes_from(self, start: Sketch) -> Iterator[Scene]:
        """Each scene as it is played. A face comes again, in a wider scene, whenever its table has grown."""
        yield self._play(start.reading, start)
        read_at: dict[int, int] = {}
        settled = False
        while not settled:
            settled = True
            for index, (table, placed) in enumerate(self.readings):  # it grows as we go
                if read_at.get(index) != table.version:
                    read_at[index], settled = table.version, False
                    self.widest[index] = self._read(table, placed)
                    self.work += 1
                    yield from self.widest[index]

    def _read(self, table: _Table, placed: Placed) -> list[Scene]:
        number, up = placed
        sketch = Sketch(self.bits, table.places, table.counter, table.scales.copy(), placed)
        sketch.lift(self.bits.bit[number])
        face = self.bits.deck.cards[number].faces.get(up)
        return [self._play(placed, read) for read in after([sketch], face.on_read if face else ())]

    def _play(self, placed: Placed, sketch: Sketch) -> Scene:
        face = self.bits.deck.cards[placed[0]].faces.get(placed[1])
        scene = Scene(placed, sketch, face.options if face else (), {})
        for index, option in enumerate(scene.options):
            if opened := [sketch.given(values) for values in openings(option, sketch.possible)]:
                scene.outcomes[index] = after(opened, option.effects)
                for outcome in scene.outcomes[index]:
                    if outcome.ending is None:
                        self._gather(outcome)
        return scene

    def _gather(self, sketch: Sketch) -> None:
        pile, next_card = sketch.in_play(), sketch.next_card()
        places = sketch.places[:PILE] + pile + [0] * len(pile)
        watched = [cards & self.watched for cards in places[:COMING]] if self.watched else []
        if (table := self.tables.get(key := (sketch.counter, next_card, *watched))) is None:
            table = self.tables[key] = _Table(places, sketch.counter)
        places = list(map(or_, places, table.places))
        scales = {key: values | table.scales.get(key, 0) for key, values in sketch.scales.items()}
        if places != table.places or scales != table.scales:
            known = table.places[PILE:COMING]
            new = [cards & ~old & (next_card or cards) for cards, old in zip(pile, known, strict=True)]
            self.readings += [(table, placed) for placed in self.bits.placed(new)]
            table.places, table.scales = places, scales
            table.version += 1
