// Takes apart panels that touch: by a balloon across their gutter, or by a line that they share.
import { type Axis, area, type Box, length, medianHigh, short } from "../../pictures/boxes";
import type { Region } from "./regions";

const FULL = 0.86;
const VERY_FULL = 0.95;
const BRIDGE = 0.72;
const GUTTER = 0.05;
const SMALLEST = 0.07;
const OVERHANG = 0.3;
const WALL = 4;
const RULE = 0.9;

/** The rectangles that a region is made of, or none. `size` is the root of the page's area. */
export function framesIn(region: Region, size: number): Box[] {
  if (short(region.box) < SMALLEST * size) return [];
  const gutter = gutterOf(region, size);
  if (gutter) {
    const [axis, line] = gutter;
    const first = framesIn(region.between(axis, 0, line), size);
    const second = first.length ? framesIn(region.between(axis, line, Infinity), size) : [];
    if (second.length) return [...first, ...second];
  }
  const frame = trimmed(trimmed(region, 0), 1);
  const full = area(frame.box) > 0.8 * area(region.box) ? FULL : VERY_FULL;
  return frame.fullness() >= full && short(frame.box) >= SMALLEST * size ? [frame.box] : [];
}

/** The cells of a ruled table. `lines` has its rules, and what touches them. */
export function cellsIn(lines: Region, size: number): Box[] {
  return betweenRules(lines.profile(1), length(lines.box, 0), size).flatMap(([first, after]) => {
    if (!lines.profile(1).slice(first, after).some(Boolean)) return [];
    const row = lines.between(1, first, after);
    const [x, top, , bottom] = row.box;
    return betweenRules(row.profile(0), bottom - top, size).map(
      ([left, right]): Box => [x + left, top, x + right, bottom],
    );
  });
}

function betweenRules(profile: number[], side: number, size: number): [number, number][] {
  const rules = [...profile, side].flatMap((count, line) => (count >= RULE * side ? line : []));
  const spaces = rules.map((after, index): [number, number] => [(rules[index - 1] ?? -1) + 1, after]);
  return spaces.filter(([first, after]) => after - first + 1 > SMALLEST * size);
}

/** The axis and the line that is emptiest beside the fuller lines on both sides of it. */
function gutterOf(region: Region, size: number): [Axis, number] | null {
  const [reach, least] = [Math.round(GUTTER * size), Math.round(SMALLEST * size)];
  const beside = (lines: number[], line: number) =>
    Math.min(Math.max(...lines.slice(line - reach, line)), Math.max(...lines.slice(line, line + reach)));
  let emptiest = BRIDGE;
  let found: [Axis, number] | null = null;
  for (const axis of [1, 0] as const) {
    const [profile, spans] = [region.profile(axis), region.spans(axis)];
    for (let line = least; line < profile.length - least; line++) {
      const [wall, count] = [beside(profile, line), profile[line] ?? 0];
      // Inside a frame with a gap, a line is empty too, but the frame passes both its ends.
      if (wall >= least && count < emptiest * wall && (spans[line] ?? 0) < RULE * beside(spans, line)) {
        emptiest = count / wall;
        found = [axis, line];
      }
    }
  }
  return found;
}

/** Without what hangs over its frame. */
function trimmed(region: Region, axis: Axis): Region {
  const spans = region.spans(axis);
  return region.between(axis, overhang(spans), spans.length - overhang([...spans].reverse()));
}

function overhang(spans: number[]): number {
  const usual = medianHigh(spans);
  const line = spans.slice(0, OVERHANG * spans.length).findIndex((span) => span >= 0.8 * usual);
  return line >= WALL && (spans[line - WALL] ?? 0) <= (spans[line] ?? 0) - 0.15 * usual ? line : 0;
}
