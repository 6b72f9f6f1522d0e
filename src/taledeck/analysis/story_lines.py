"""Lays a flip deck out like a railway: one main line from card 1, with branches that never cross."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..rules.flip.deck import FIRST_CARD, SCALE_MAX, SCALE_MIN, FlipDeck
from ..rules.flip.effects import All, Draw, Effect, End, Take

# A stop hangs from its cheapest way in, so that the main line follows what is sure to happen.
_TAKEN, _DRAWN, _TRIGGERED = 1, 10, 100


class Stop(NamedTuple):
    kind: str  # card, pool (the cards with one icon) or ending
    name: int | str


class Link(NamedTuple):
    to: Stop
    cost: int
    when: str = ""


@dataclass(eq=False)
class Branch:
    stop: Stop
    when: str = ""
    children: list["Branch"] = field(default_factory=list)
    onward: "Branch | None" = None  # the child that stays on this line, taken out of the others
    weight: int = 1  # the stops from here on


class Row(NamedTuple):
    stop: Stop
    depth: int  # 0 on the main line
    parent: Stop | None
    when: str
    sources: tuple[Stop, ...]  # all that bring it


def story_lines(deck: FlipDeck) -> tuple[list[Row], list[Row]]:
    """A row for each stop that card 1 leads to, and for each of the rest. Conditions are not weighed."""
    stops = [Stop("card", n) for n in sorted(deck.cards)] + [Stop("ending", name) for name in deck.endings]
    links = {stop: list(_links(deck, stop)) for stop in (*stops, *(Stop("pool", i) for i in deck.by_icon))}
    placed: set[Stop] = set()
    trees = [
        _grow(deck, root, links, placed) for root in (Stop("card", FIRST_CARD), *stops) if root not in placed
    ]
    sources: dict[Stop, dict[Stop, None]] = {stop: {} for stop in links}
    for stop in filter(placed.__contains__, links):
        for link in links[stop]:
            if link.to != stop:
                sources[link.to][stop] = None
    main, *strays = [list(_rows(tree, 0, None, sources)) for tree in trees]
    return main, [row for rows in strays for row in rows]


def _links(deck: FlipDeck, stop: Stop) -> Iterator[Link]:
    if stop.kind == "pool":
        yield from (Link(Stop("card", number), _DRAWN) for number in deck.by_icon[str(stop.name)])
    elif stop.kind == "card":
        card = deck.cards[int(stop.name)]
        for scale in card.scales.values():
            for end, trigger in ((SCALE_MIN, scale.at_min), (SCALE_MAX, scale.at_max)):
                if to := _target(trigger):
                    yield Link(to, _TRIGGERED, f"{scale.name} at {end}")
        effects = (e for face in card.faces.values() for option in face.options for e in option.effects)
        yield from (Link(to, _TAKEN) for to in map(_target, effects) if to)


def _target(effect: Effect | None) -> Stop | None:
    match effect:
        case Take(number):
            return Stop("card", number)
        case Draw(icon) | All(icon):
            return Stop("pool", icon)
        case End(ending):
            return Stop("ending", ending)
    return None


def _grow(deck: FlipDeck, root: Stop, links: dict[Stop, list[Link]], placed: set[Stop]) -> Branch:
    grown: list[Branch] = []
    order = count()
    waiting: list[tuple[int, int, Branch | None, Link]] = [(0, next(order), None, Link(root, 0))]
    while waiting:
        cost, _, parent, link = heappop(waiting)
        if link.to not in placed:
            placed.add(link.to)
            grown.append(branch := Branch(link.to, link.when))
            if parent:
                parent.children.append(branch)
            for onward in links[link.to]:
                heappush(waiting, (cost + onward.cost, next(order), branch, onward))
    for branch in reversed(grown):
        _arrange(deck, branch)
    return grown[0]


def _arrange(deck: FlipDeck, branch: Branch) -> None:
    """The line goes on through its weightiest card. A COUNTER that comes with that card stands before it."""
    branch.weight += sum(child.weight for child in branch.children)
    cards = {
        child: deck.cards[int(child.stop.name)] for child in branch.children if child.stop.kind == "card"
    }
    counter = next((child for child, card in cards.items() if card.is_counter), None)
    onward = [child for child, card in cards.items() if not (card.is_counter or card.is_item or child.when)]
    if counter and onward:
        heaviest = max(onward, key=lambda child: child.weight)
        branch.children.remove(heaviest)
        counter.children += [counter.onward] if counter.onward else []
        counter.onward = heaviest
        counter.weight += heaviest.weight
    if lines := [child for child in cards if child in branch.children and child.weight > 1]:
        heaviest = max(lines, key=lambda child: child.weight)
        if 3 * heaviest.weight >= branch.weight:  # so that a long story does not run off the page
            branch.children.remove(heaviest)
            branch.onward = heaviest


def _rows(
    branch: Branch | None, depth: int, parent: Stop | None, sources: dict[Stop, dict[Stop, None]]
) -> Iterator[Row]:
    while branch:
        yield Row(branch.stop, depth, parent, branch.when, tuple(sources[branch.stop]))
        for side in sorted(branch.children, key=lambda child: (child.stop.kind == "ending", child.stop)):
            yield from _rows(side, depth + 1, branch.stop, sources)
        parent, branch = branch.stop, branch.onward
