// Which card brings which, and the chapter that each belongs to. Conditions are ignored.
import type { CardPreview, FlipPreview, LinePreview } from "../../../generated/api";

/** "card:3", "pool:book" for the cards with one icon, or "ending:home". */
export type NodeId = string;

export const OPENING = "opening";
export const ENDINGS = "endings";
export const LOOSE = "loose";

export interface Link {
  from: NodeId;
  to: NodeId;
  cost: number;
  /** The COUNTER that comes into use on the way. */
  counter?: NodeId;
}

export interface MapNode {
  id: NodeId;
  /** A COUNTER's ID, or one of the three above. */
  group: string;
  /** What brings it on the cheapest way from card 1. */
  parent?: NodeId;
}

export interface Graph {
  /** Each after its parent. */
  nodes: MapNode[];
  links: Link[];
}

// So that the main line follows what is sure to happen.
const COST = { taken: 1, drawn: 10, triggered: 100 };

export const cardId = (number: number | string): NodeId => `card:${number}`;
export const kindOf = (id: NodeId) => id.slice(0, id.indexOf(":"));
export const keyOf = (id: NodeId) => id.slice(id.indexOf(":") + 1);

export function graphOf(deck: FlipPreview): Graph {
  const counters = new Set(deck.cards.filter((card) => card.scales).map((card) => cardId(card.number)));
  const links = deck.cards.flatMap((card) => linksOf(deck, card, counters));
  const pools = new Set(links.map(({ to }) => to).filter((to) => kindOf(to) === "pool"));
  for (const { icon, number } of deck.cards) {
    if (pools.has(`pool:${icon}`)) links.push({ from: `pool:${icon}`, to: cardId(number), cost: COST.drawn });
  }
  const outOf = new Map<NodeId, Link[]>();
  for (const link of links) outOf.set(link.from, [...(outOf.get(link.from) ?? []), link]);

  const found = new Map<NodeId, MapNode>();
  const nodes: MapNode[] = [];
  const brought = new Set(links.map(({ to }) => to));
  const cards = deck.cards.map(({ number }) => cardId(number));
  const first = cards.filter((id) => id === cardId(1));
  for (const id of [...first, ...cards.filter((id) => !brought.has(id)), ...cards]) {
    if (found.has(id)) continue;
    const root = { id, group: first.includes(id) ? OPENING : LOOSE };
    nodes.push(...inOrder(reach(root, outOf, counters, found)));
  }
  const endings = deck.endings.map(({ name }) => ({ id: `ending:${name}`, group: ENDINGS }));
  return { nodes: [...nodes, ...endings], links };
}

function linksOf(deck: FlipPreview, card: CardPreview, counters: Set<NodeId>): Link[] {
  const from = cardId(card.number);
  const meanings = (...lines: (LinePreview | null)[]) =>
    lines.flatMap((line) => line?.ways.flat() ?? []).flatMap((part) => deck.phrases[`effect ${part}`] ?? []);
  const options = Object.values(card.faces)
    .flatMap((face) => face.options.map((option) => meanings(option.first, option.do)))
    .map((effects) => {
      const ids = effects.flatMap(({ brings }) => brings ?? []);
      return {
        ids,
        counter: ids.find((id) => counters.has(id)),
        stays: effects.some(({ icon }) => icon === "top"),
      };
    });
  // A card that takes a COUNTER and is then read on brings all else under that one.
  const own = options.find(({ counter, stays }) => counter && stays)?.counter;
  const links: Link[] = [
    ...options.flatMap(({ ids, counter = own }) =>
      ids.map((to) => ({ from, to, counter, cost: COST.taken })),
    ),
    ...(card.scales ?? [])
      .flatMap((scale) => meanings(scale.at_min, scale.at_max))
      .flatMap(({ brings }) => (brings ? { from, to: brings, cost: COST.triggered } : [])),
  ];
  return links.filter(({ to }, index) => to !== from && links.findIndex((link) => link.to === to) === index);
}

/** All that the root leads to and that is not `found` yet, the nearest first. */
function reach(
  root: MapNode,
  outOf: Map<NodeId, Link[]>,
  counters: Set<NodeId>,
  found: Map<NodeId, MapNode>,
): MapNode[] {
  const reached: MapNode[] = [];
  const queue = [{ node: root, cost: 0 }];
  for (let next = queue.shift(); next; next = queue.shift()) {
    const { node, cost } = next;
    if (found.has(node.id)) continue;
    found.set(node.id, node);
    reached.push(node);
    for (const link of outOf.get(node.id) ?? []) {
      if (found.has(link.to) || kindOf(link.to) === "ending") continue;
      const chapter = counters.has(link.to) ? link.to : (link.counter ?? node.group);
      const group = root.group === LOOSE ? LOOSE : chapter;
      queue.push({ node: { id: link.to, group, parent: node.id }, cost: cost + link.cost });
    }
    queue.sort((a, b) => a.cost - b.cost);
  }
  return reached;
}

/** What one node brings comes together. Short branches are finished first, so that they stay near their roots. */
function inOrder(tree: MapNode[]): MapNode[] {
  const sizes = new Map<NodeId | undefined, number>();
  const children = new Map<NodeId | undefined, MapNode[]>();
  for (const node of tree.toReversed()) {
    sizes.set(node.parent, (sizes.get(node.parent) ?? 0) + (sizes.get(node.id) ?? 0) + 1);
    children.set(node.parent, [node, ...(children.get(node.parent) ?? [])]);
  }
  const size = ({ id }: MapNode) => sizes.get(id) ?? 0;
  const ordered = tree.slice(0, 1);
  const stack = [...ordered];
  for (let node = stack.pop(); node; node = stack.pop()) {
    const brought = (children.get(node.id) ?? []).toSorted((a, b) => size(b) - size(a));
    ordered.push(...brought);
    // Its COUNTER goes first, to keep the events under it.
    stack.push(...brought.sort((a, b) => Number(a.id === a.group) - Number(b.id === b.group)));
  }
  return ordered;
}
