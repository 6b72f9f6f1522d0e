// What an author does to a page's panels. Each gives the panels afterwards, and the one that is then chosen.
import { type Axis, around, type Box, length, short } from "../pictures/boxes";
import { inReadingOrder } from "./finder/order";

export type Mended = [panels: Box[], chosen: number];

const replaced = (panels: Box[], at: number, count: number, ...boxes: Box[]) => [
  ...panels.slice(0, at),
  ...boxes,
  ...panels.slice(at + count),
];

export const changed = (panels: Box[], at: number, box: Box): Mended => [replaced(panels, at, 1, box), at];

/** In the middle of the page, and read after the chosen one. */
export function added(panels: Box[], at: number, bounds: Box): Mended {
  const [half, place] = [short(bounds) / 6, Math.min(at + 1, panels.length)];
  return [replaced(panels, place, 0, [-half, -half, half, half]), place];
}

export const removed = (panels: Box[], at: number): Mended => [
  replaced(panels, at, 1),
  Math.max(0, Math.min(at, panels.length - 2)),
];

export function split(panels: Box[], at: number, axis: Axis, rightToLeft: boolean): Mended {
  const box = panels[at] as Box;
  const [first, second]: [Box, Box] = [[...box], [...box]];
  first[axis + 2] = second[axis] = box[axis] + length(box, axis) / 2;
  return [replaced(panels, at, 1, ...(rightToLeft && !axis ? [second, first] : [first, second])), at];
}

/** With the next. */
export const joined = (panels: Box[], at: number): Mended => [
  replaced(panels, at, 2, around(panels.slice(at, at + 2))),
  at,
];

export const moved = (panels: Box[], at: number, to: number): Mended => [
  replaced(replaced(panels, at, 1), to, 0, panels[at] as Box),
  to,
];

/** One that was drawn takes its place in the reading, and the others keep their order. */
export function inserted(panels: Box[], box: Box, rightToLeft: boolean): Mended {
  const place = inReadingOrder([...panels, box], rightToLeft).indexOf(box);
  return [replaced(panels, place, 0, box), place];
}
