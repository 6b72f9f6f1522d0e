// Connected sets of pixels, held as runs along rows.
import { type Axis, area, around, type Box, length, sum } from "../../pictures/boxes";
import { levelAt, type Plane } from "./pixels";

export type Run = [row: number, start: number, end: number];

export class Region {
  readonly runs: Run[];
  readonly box: Box;

  /** `runs` are in reading order, and there is at least one. */
  constructor(runs: Run[]) {
    this.runs = runs;
    this.box = around(runs.map(([row, start, end]) => [start, row, end, row + 1]));
  }

  /** How many pixels it has in each of its columns (axis 0) or rows (axis 1). */
  profile(axis: Axis): number[] {
    const counts = Array<number>(length(this.box, axis)).fill(0);
    this.eachPiece(axis, (line, start, end) => {
      counts[line] = (counts[line] ?? 0) + end - start;
    });
    return counts;
  }

  /** As `profile`, but from each line's first pixel to its last, so that an empty frame counts as full. */
  spans(axis: Axis): number[] {
    const spans = Array<number>(length(this.box, axis)).fill(0);
    const firsts = Array<number | undefined>(spans.length);
    this.eachPiece(axis, (line, start, end) => {
      firsts[line] ??= start;
      spans[line] = end - firsts[line];
    });
    return spans;
  }

  /** Its part in those lines of its profile. */
  between(axis: Axis, firstLine: number, afterLine: number): Region {
    const [first, after] = [firstLine + this.box[axis], afterLine + this.box[axis]];
    if (axis) return new Region(this.runs.filter(([row]) => first <= row && row < after));
    const runs = this.runs.map(
      ([row, start, end]): Run => [row, Math.max(start, first), Math.min(end, after)],
    );
    return new Region(runs.filter(([, start, end]) => start < end));
  }

  /** The share of its box that it spans. */
  fullness(): number {
    return sum(this.spans(1)) / area(this.box);
  }

  private eachPiece(axis: Axis, visit: (line: number, start: number, end: number) => void): void {
    for (const [row, start, end] of this.runs) {
      if (axis) visit(row - this.box[1], start, end);
      else for (let column = start; column < end; column++) visit(column - this.box[0], row, row + 1);
    }
  }
}

/** Pixels that meet only at a corner are not connected. */
export function regionsOf(mask: Plane): Region[] {
  const runs: Run[] = [];
  const parents: number[] = [];
  const parent = (index: number) => parents[index] as number;
  function root(from: number): number {
    let index = from;
    for (; parent(index) !== index; index = parent(index)) parents[index] = parent(parent(index));
    return index;
  }

  for (let row = 0, above = 0; row < mask.height; row++) {
    const first = runs.length;
    for (let end = 0; end < mask.width; end++) {
      const start = end;
      while (end < mask.width && levelAt(mask, end, row)) end++;
      if (start === end) continue;
      const index = runs.push([row, start, end]) - 1;
      parents.push(index);
      while (above < first && (runs[above] as Run)[2] <= start) above++;
      for (let other = above; other < first && (runs[other] as Run)[1] < end; other++)
        parents[root(index)] = root(other);
    }
    above = first;
  }
  const grouped = new Map<number, Run[]>();
  for (const [index, run] of runs.entries())
    grouped.get(root(index))?.push(run) ?? grouped.set(root(index), [run]);
  return [...grouped.values()].map((group) => new Region(group));
}

/** A mask of the pixels that are in none of them. */
export function allBut(regions: Region[], { width, height }: Plane): Plane {
  const data = new Uint8Array(width * height).fill(1);
  for (const { runs } of regions)
    for (const [row, start, end] of runs) data.fill(0, row * width + start, row * width + end);
  return { width, height, data };
}
