// Gives each node a cell in its chapter's grid. A node keeps its cell from one version of the deck to the next.
import { ENDINGS, type Graph, LOOSE, type MapNode, type NodeId, OPENING } from "./graph";

export const COLUMNS = 4;
export const NODE = { width: 132, height: 52 };
const GUTTER = 18;
const PITCH = { x: NODE.width + GUTTER, y: NODE.height + 26 };
const PAD = GUTTER;
const HEAD = 56;
const GAP = 12;
export const GROUP_WIDTH = COLUMNS * PITCH.x + PAD;

export interface Cell {
  group: string;
  column: number;
  row: number;
}
export type Cells = ReadonlyMap<NodeId, Cell>;

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  width: number;
  height: number;
  groups: (Point & { id: string; height: number })[];
  /** Each node's top left corner. */
  corners: Map<NodeId, Point>;
}

/** In the order in which the groups are drawn. */
export function cellsOf({ nodes }: Graph, before: Cells = new Map()): Cells {
  const known = new Set([...before.values()].map(({ group }) => group));
  const alive = new Set([OPENING, ENDINGS, ...nodes.map(({ id }) => id)]);
  // A link that is being retyped must not scatter what lies behind it. So a node moves only when it is first
  // linked, or when a chapter is begun or removed.
  const stays = ({ group }: MapNode, old: Cell) =>
    group === old.group || (alive.has(old.group) && (group === LOOSE || known.has(group)));

  const cells = new Map<NodeId, Cell>();
  const taken = new Set<string>();
  const spot = ({ group, column, row }: Cell) => `${row} ${column} ${group}`;
  function put(id: NodeId, cell: Cell) {
    cells.set(id, cell);
    taken.add(spot(cell));
  }
  for (const node of nodes) {
    const old = before.get(node.id);
    if (old && stays(node, old)) put(node.id, old);
  }
  for (const { id, group, parent } of nodes) {
    if (cells.has(id)) continue;
    const above = parent ? cells.get(parent) : undefined;
    // A COUNTER heads its chapter on the right, with its events under it, and the story runs down the left.
    const wanted =
      id === group
        ? { group, column: COLUMNS - 1, row: 0 }
        : above?.group === group
          ? { ...above, row: above.row + 1 }
          : { group, column: 0, row: 0 };
    const fits = (cell: Cell) =>
      !taken.has(spot(cell)) && !isCounters(id, cell) && (parent !== group || cell.column === wanted.column);
    put(id, nearestFree(wanted, fits));
  }

  const last = (group: string) => [ENDINGS, LOOSE].indexOf(group);
  const groups = [...new Set([...known, ...nodes.map(({ group }) => group)])].sort(
    (a, b) => last(a) - last(b),
  );
  const rank = ({ group }: Cell) => groups.indexOf(group);
  return new Map(
    [...cells].sort(([, a], [, b]) => rank(a) - rank(b) || a.row - b.row || a.column - b.column),
  );
}

/** Whether the cell is kept for its chapter's COUNTER, and this node is not that. */
const isCounters = (id: NodeId, { group, column, row }: Cell) =>
  group.includes(":") && id !== group && column === COLUMNS - 1 && row === 0;

function nearestFree(wanted: Cell, isFree: (cell: Cell) => boolean): Cell {
  const distance = (column: number) => Math.abs(column - wanted.column);
  const columns = [...Array(COLUMNS).keys()].sort((a, b) => distance(a) - distance(b));
  for (let row = wanted.row; ; row++) {
    const free = columns.map((column) => ({ ...wanted, column, row })).find(isFree);
    if (free) return free;
  }
}

/** With `across` groups side by side. The opening stands over the first chapter, and the rest under the last. */
export function geometryOf(cells: Cells, across: number): Geometry {
  const rows = new Map<string, number>();
  for (const { group, row } of cells.values()) rows.set(group, Math.max(rows.get(group) ?? 0, row + 1));
  const bottoms = Array<number>(across).fill(GAP);
  let lane = 0;
  let chapters = 0;
  const groups = [...rows].map(([id, count]) => {
    if (id.includes(":")) lane = chapters++ % across;
    else if (id !== OPENING && chapters < across) lane = Math.max(chapters, 1) % across;
    // Whole rows, so that the gaps between rows run on through the groups beside it.
    const [y, height] = [bottoms[lane] ?? 0, (count + 1) * PITCH.y - GAP];
    bottoms[lane] = y + height + GAP;
    return { id, x: GAP + lane * (GROUP_WIDTH + GAP), y, height };
  });
  const origins = new Map(groups.map((group) => [group.id, group]));
  const corners = new Map<NodeId, Point>();
  for (const [id, { group, column, row }] of cells) {
    const { x = 0, y = 0 } = origins.get(group) ?? {};
    corners.set(id, { x: x + PAD + column * PITCH.x, y: y + HEAD + row * PITCH.y });
  }
  const width = Math.max(GAP, ...groups.map(({ x }) => x)) + GROUP_WIDTH + GAP;
  return { width, height: Math.max(...bottoms), groups, corners };
}

/** An SVG path from the foot of one node to the head of another. It keeps to the gaps, and so runs under no third. */
export function route(from: Point, to: Point): string {
  const { width, height } = NODE;
  // Links from neighbouring columns take different lanes of a gap.
  const lane = Math.round(from.x / PITCH.x) % COLUMNS;
  const shift = (lane - 1.5) * 3;
  const [start, end] = [from.x + width / 2, to.x + width / 2];
  const [under, over] = [from.y + height + 9 + shift, to.y - 17 + shift];
  if (to.y - from.y === PITCH.y)
    return rounded([start, from.y + height], [start, under], [end, under], [end, to.y]);
  const side = (from.x >= to.x ? to.x + width + GUTTER / 2 : to.x - GUTTER / 2) + shift;
  return rounded(
    [start, from.y + height],
    [start, under],
    [side, under],
    [side, over],
    [end, over],
    [end, to.y],
  );
}

type Corner = [x: number, y: number];

function rounded(...corners: Corner[]): string {
  const towards = ([x, y]: Corner, [toX, toY]: Corner) => {
    const step = (gap: number) => Math.sign(gap) * Math.min(6, Math.abs(gap) / 2);
    return `${x + step(toX - x)} ${y + step(toY - y)}`;
  };
  return corners
    .map((corner, index) => {
      const [before, after] = [corners[index - 1], corners[index + 1]];
      if (!before || !after) return `${before ? "L" : "M"}${corner.join(" ")}`;
      return `L${towards(corner, before)}Q${corner.join(" ")} ${towards(corner, after)}`;
    })
    .join("");
}

/** The node that an arrow key goes to. */
export function neighbour(corners: Geometry["corners"], from: NodeId, way: Point): NodeId | undefined {
  const start = corners.get(from) ?? { x: 0, y: 0 };
  const costs = [...corners].flatMap(([id, { x, y }]) => {
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    return ahead > 0 ? [{ id, cost: ahead + aside * (way.x ? 8 : 0.4) }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.id;
}
