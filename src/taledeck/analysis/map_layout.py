"""The story map's layout: a spanning tree of which card brings which, with one main line from card 1."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..rules.flip.deck import FIRST_CARD, SCALE_MAX, SCALE_MIN, FlipDeck
from ..rules.flip.effects import All, Draw, Effect, End, Take
from ..words import Message

# Edge costs. The tree is one of cheapest paths, so the main line follows what is sure to happen.
_TAKEN, _DRAWN, _TRIGGERED = 1, 10, 100


class Node(NamedTuple):
    kind: str  # card, pool (the cards with one icon) or ending
    name: int | str


class Edge(NamedTuple):
    to: Node
    cost: int
    when: Message | None = None  # the end of a scale that triggers it


@dataclass(eq=False)
class Branch:
    node: Node
    when: Message | None = None
    children: list["Branch"] = field(default_factory=list)
    onward: "Branch | None" = None  # the child that stays on this line, taken out of the others
    size: int = 1  # the size of this subtree


class Row(NamedTuple):
    node: Node
    depth: int  # 0 on the main line
    parent: Node | None
    when: Message | None
    sources: tuple[Node, ...]  # all that bring it


def map_rows(deck: FlipDeck) -> tuple[list[Row], list[Row]]:
    """A row for each node that card 1 leads to, and for each of the rest. Conditions are ignored."""
    nodes = [Node("card", n) for n in sorted(deck.cards)] + [Node("ending", name) for name in deck.endings]
    edges = {node: list(_edges(deck, node)) for node in (*nodes, *(Node("pool", i) for i in deck.by_icon))}
    placed: set[Node] = set()
    trees = [
        _spanning_tree(deck, root, edges, placed)
        for root in (Node("card", FIRST_CARD), *nodes)
        if root not in placed
    ]
    sources: dict[Node, dict[Node, None]] = {node: {} for node in edges}
    for node in filter(placed.__contains__, edges):
        for edge in edges[node]:
            if edge.to != node:
                sources[edge.to][node] = None
    main, *detached = [list(_rows(tree, 0, None, sources)) for tree in trees]
    return main, [row for rows in detached for row in rows]


def _edges(deck: FlipDeck, node: Node) -> Iterator[Edge]:
    if node.kind == "pool":
        yield from (Edge(Node("card", number), _DRAWN) for number in deck.by_icon[str(node.name)])
    elif node.kind == "card":
        card = deck.cards[int(node.name)]
        for scale in card.scales.values():
            for end, trigger in ((SCALE_MIN, scale.at_min), (SCALE_MAX, scale.at_max)):
                if to := target_of(trigger):
                    yield Edge(to, _TRIGGERED, Message("simulate.map.trigger", scale=scale.name, value=end))
        effects = (e for face in card.faces.values() for option in face.options for e in option.effects)
        yield from (Edge(to, _TAKEN) for to in map(target_of, effects) if to)


def target_of(effect: Effect | None) -> Node | None:
    match effect:
        case Take(number):
            return Node("card", number)
        case Draw(icon) | All(icon):
            return Node("pool", icon)
        case End(ending):
            return Node("ending", ending)
    return None


def _spanning_tree(deck: FlipDeck, root: Node, edges: dict[Node, list[Edge]], placed: set[Node]) -> Branch:
    branches: list[Branch] = []
    order = count()
    queue: list[tuple[int, int, Branch | None, Edge]] = [(0, next(order), None, Edge(root, 0))]
    while queue:
        cost, _, parent, edge = heappop(queue)
        if edge.to not in placed:
            placed.add(edge.to)
            branches.append(branch := Branch(edge.to, edge.when))
            if parent:
                parent.children.append(branch)
            for onward in edges[edge.to]:
                heappush(queue, (cost + onward.cost, next(order), branch, onward))
    for branch in reversed(branches):
        _arrange(deck, branch)
    return branches[0]


def _arrange(deck: FlipDeck, branch: Branch) -> None:
    """The line goes on through the largest subtree. A COUNTER that comes with that card stands before it."""
    branch.size += sum(child.size for child in branch.children)
    cards = {
        child: deck.cards[int(child.node.name)] for child in branch.children if child.node.kind == "card"
    }
    counter = next((child for child, card in cards.items() if card.is_counter), None)
    onward = [child for child, card in cards.items() if not (card.is_counter or card.is_item or child.when)]
    if counter and onward:
        largest = max(onward, key=lambda child: child.size)
        branch.children.remove(largest)
        counter.children += [counter.onward] if counter.onward else []
        counter.onward = largest
        counter.size += largest.size
    if lines := [child for child in cards if child in branch.children and child.size > 1]:
        largest = max(lines, key=lambda child: child.size)
        if 3 * largest.size >= branch.size:  # so that a long story does not run off the page
            branch.children.remove(largest)
            branch.onward = largest


def _rows(
    branch: Branch | None, depth: int, parent: Node | None, sources: dict[Node, dict[Node, None]]
) -> Iterator[Row]:
    while branch:
        yield Row(branch.node, depth, parent, branch.when, tuple(sources[branch.node]))
        for side in sorted(branch.children, key=lambda child: (child.node.kind == "ending", child.node)):
            yield from _rows(side, depth + 1, branch.node, sources)
        parent, branch = branch.node, branch.onward
