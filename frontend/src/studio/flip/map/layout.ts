// Gives each node a cell in its chapter's grid. A node keeps its cell from one version of the deck to the next.
import { ENDINGS, type Graph, LOOSE, type MapNode, type NodeId, OPENING } from "./graph";

export const COLUMNS = 4;
export const NODE = { width: 136, height: 52 };
const PITCH = { x: NODE.width + 14, y: NODE.height + 22 };
const PAD = 14;
const HEAD = 38;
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
    put(
      id,
      nearestFree(wanted, (cell) => !taken.has(spot(cell)) && !isCounters(id, cell)),
    );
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
    const [y, height] = [bottoms[lane] ?? 0, HEAD + count * PITCH.y - 8];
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

/** An SVG path from the edge of one node to the edge of another. */
export function curve(from: Point, to: Point): string {
  const { width, height } = NODE;
  if (from.y === to.y && Math.abs(from.x - to.x) <= PITCH.x) {
    const [start, end] = from.x < to.x ? [from.x + width, to.x] : [from.x, to.x + width];
    const y = from.y + height / 2 + (from.x < to.x ? -7 : 7);
    return `M${start} ${y}H${end}`;
  }
  if (from.x === to.x && to.y - from.y !== PITCH.y) {
    // Round the side of the nodes between them.
    const [x, bulge] = to.y > from.y ? [from.x, -14] : [from.x + width, 14];
    const [start, end] = [from.y + height / 2, to.y + height / 2];
    return `M${x} ${start}C${x + bulge} ${start} ${x + bulge} ${end} ${x} ${end}`;
  }
  const lean = Math.sign(to.x - from.x) * 24;
  const [x1, x2] = [from.x + width / 2 + lean, to.x + width / 2 - lean];
  const [out, into] = [to.y > from.y ? 1 : -1, to.y >= from.y ? -1 : 1];
  const [y1, y2] = [from.y + (out > 0 ? height : 0), to.y + (into > 0 ? height : 0)];
  return `M${x1} ${y1}C${x1} ${y1 + out * 22} ${x2} ${y2 + into * 22} ${x2} ${y2}`;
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
