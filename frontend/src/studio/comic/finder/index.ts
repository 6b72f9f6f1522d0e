// Finds a page's panels. It follows exchange/comics/, which explains the numbers, and a test holds it to that.
import {
  area,
  around,
  type Box,
  grown,
  holds,
  long,
  medianHigh,
  shared,
  short,
  sum,
  totalArea,
} from "../../pictures/boxes";
import { flatPixels, slantOf } from "./edges";
import { cellsIn, framesIn } from "./frames";
import { inReadingOrder } from "./order";
import { levelAt, type Pixels, type Plane, rotated, shrunk } from "./pixels";
import { allBut, Region, regionsOf } from "./regions";

export const SEARCHED_PIXELS = 640_000;

const FULLER = 1.03;
const MUCH_FULLER = 1.06;
const LEAST_SIDE = 16;
const ENOUGH = 0.62;
const BETTER = 1.2;
const SAME_COLOUR = 30;
const SPECK = 0.006;
const LETTER = 0.08;
const NEAR = 0.022;
const MOST_STROKES = 1500;
const WHITE = [255, 255, 255];

export interface Cuts {
  /** Once the picture is turned clockwise by these degrees about its centre, the panels are upright. */
  angle: number;
  /** From that centre, in parts of the picture's longer side. */
  panels: Box[];
}

interface Layout {
  angle: number;
  frames: Box[];
  drawings: Box[];
}

const score = ({ frames }: Layout) => (frames.length > 1 ? totalArea(frames) : 0);

/** `framed` has those of the panels that are clear rectangles. */
export function findPanels(picture: Pixels, rightToLeft = false): Cuts & { framed: Box[] } {
  const [fine, coarse] = [search(picture, 1, 11), search(picture, 2, 7)];
  const margin = coarse.frames.length >= fine.frames.length ? FULLER : MUCH_FULLER;
  const { angle, frames, drawings } = score(coarse) > margin * score(fine) ? coarse : fine;
  return { angle, panels: inReadingOrder([...frames, ...drawings], rightToLeft), framed: frames };
}

function search(picture: Pixels, shrink: number, leastStep: number): Layout {
  const scale = Math.min(1, Math.sqrt(SEARCHED_PIXELS / (picture.width * picture.height))) / shrink;
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  if (Math.min(width, height) < LEAST_SIDE) return { angle: 0, frames: [], drawings: [] };
  const page = shrunk(picture, width, height);
  const flat = flatPixels(page, leastStep);
  let best: Layout | undefined;
  for (const paper of papers(page, flat)) {
    const layout = layoutOf(allBut(paper, flat));
    if (!best || score(layout) > BETTER * score(best)) best = layout;
    if (score(best) > (ENOUGH * Math.min(width, height)) / Math.max(width, height)) break;
  }
  const { angle, frames, drawings } = best as Layout;
  const cells = frames.length + drawings.length === 1 ? ruled(flat, angle) : [];
  return cells.length ? { angle, frames: [], drawings: cells } : { angle, frames, drawings };
}

/** What the paper may be, the likeliest first. */
function* papers(page: Plane[], flat: Plane): Generator<Region[]> {
  const inside = grown([0, 0, flat.width, flat.height], -1);
  const flats = regionsOf(flat).sort((a, b) => area(b.box) - area(a.box));
  const isOuter = ({ box }: Region) => shared(inside, box) < area(box);
  const outer = flats.filter(isOuter);
  yield outer;
  // A page that lies on a desk, or has a line round it.
  for (const region of flats.filter((each) => !isOuter(each)).slice(0, 2))
    if (area(region.box) > 0.15 * area(inside))
      yield [region, ...regionsOf(allBut([region], flat)).filter(isOuter)];
  // Panels that run off the picture.
  const colours = outer.map((region) => colourOf(page, region));
  for (const paper of [...colours.slice(0, 1), WHITE]) {
    const distance = (colour: number[]) =>
      Math.hypot(...colour.map((level, channel) => level - (paper[channel] ?? 0)));
    const alike = outer.filter((_, index) => distance(colours[index] ?? []) < SAME_COLOUR);
    if (alike.length && alike.length < outer.length) yield alike;
  }
}

function colourOf(page: Plane[], { runs }: Region): number[] {
  const [row, start, end] = runs.reduce((a, b) => (b[2] - b[1] > a[2] - a[1] ? b : a));
  return page.map((plane) => levelAt(plane, (start + end) >> 1, row));
}

/** Its regions, and what measures their boxes as `Cuts` has them. */
function straightened(mask: Plane, angle: number): [Region[], (box: Box) => Box] {
  const turned = rotated(mask, angle);
  const [x, y, longer] = [turned.width / 2, turned.height / 2, Math.max(mask.width, mask.height)];
  const measured = ([left, top, right, bottom]: Box) =>
    [left + 1 - x, top + 1 - y, right - x, bottom - y].map((edge) => edge / longer) as Box;
  return [regionsOf(turned), measured];
}

function layoutOf(ink: Plane): Layout {
  const [size, angle] = [Math.sqrt(ink.data.length), slantOf(ink)];
  const [regions, measured] = straightened(ink, angle);
  const rectangles: Box[] = [];
  const strokes: Box[] = [];
  for (const region of regions) {
    const found = framesIn(region, size);
    if (found.length) rectangles.push(...found);
    else if (area(region.box) > 0.04 * size ** 2 && region.fullness() > 0.75) rectangles.push(region.box);
    else if (long(region.box) > SPECK * size) strokes.push(region.box);
  }
  const [frames, drawings] = withoutLettering(...sortedOut(rectangles, strokes, size), size);
  return { angle, frames: frames.map(measured), drawings: drawings.map(measured) };
}

/** The frames that are panels, and the drawings that the rest make. */
function sortedOut(rectangles: Box[], allStrokes: Box[], size: number): [Box[], Box[]] {
  const isWithin = (box: Box, others: Box[]) =>
    others.some((other) => area(other) > area(box) && holds(other, box));
  const isStreak = (box: Box) =>
    long(box) > 30 * short(box) || (long(box) > 0.6 * size && long(box) > 8 * short(box));
  function isPageEdge(box: Box): boolean {
    const within = rectangles.filter((frame) => isWithin(frame, [box]));
    return area(box) > 0.3 * size ** 2 && within.length > 1 && totalArea(within) > 0.2 * area(box);
  }

  const strokes = allStrokes.filter((box) => !isPageEdge(box) && !isStreak(box));
  const outermost = rectangles.filter((box) => !isPageEdge(box)).filter((box, _, all) => !isWithin(box, all));
  const least = Math.max(0, ...outermost.map(area)) / 16;
  const details = outermost.filter((box) => area(box) < least || isWithin(box, strokes));
  const frames = outermost.filter((box) => !details.includes(box));
  const free = [...strokes, ...details].filter(
    (box) => !frames.some((frame) => holds(frame, box) || holds(box, frame)),
  );
  const large = [...frames, ...free.filter((box) => short(box) > LETTER * size)];
  if (!large.length) return [[], gathered(free, size)];
  const body = around(large);
  const drawings = gathered(
    free.filter((box) => shared(body, box)),
    size,
  );
  if (totalArea(frames) < totalArea(drawings) / 4) return [[], gathered([...free, ...frames], size)];
  return [frames, drawings.filter((box) => sum(frames.map((frame) => shared(box, frame))) < area(box) / 4)];
}

/** Strokes that are near each other make one drawing. */
function gathered(strokes: Box[], size: number): Box[] {
  let drawings: Box[] = [];
  for (let box of [...strokes].sort((a, b) => area(b) - area(a)).slice(0, MOST_STROKES)) {
    for (;;) {
      const reach = grown(box, NEAR * size);
      const near = drawings.filter((other) => shared(other, reach));
      if (!near.length) break;
      drawings = drawings.filter((other) => !near.includes(other));
      box = around([box, ...near]);
    }
    drawings.push(box);
  }
  return drawings;
}

/** A title, a caption or a page number is much thinner than the panels. */
function withoutLettering(frames: Box[], allDrawings: Box[], size: number): [Box[], Box[]] {
  const drawings = allDrawings.filter((box) => short(box) > 0.06 * size);
  const usual = medianHigh((frames.length ? frames : drawings).map(short));
  const isPanel = (least: number) => (box: Box) => {
    const beside: Box = [-Infinity, box[1], Infinity, box[3]];
    const isInRow = frames.some((frame) => frame !== box && shared(frame, beside) > area(frame) / 3);
    return short(box) > usual * (long(box) > 4 * short(box) ? 0.6 : isInRow ? 0.3 : least);
  };
  return [frames.filter(isPanel(0.35)), drawings.filter(isPanel(0.5))];
}

/** For panels with no gutters, as in a word processor's table. */
function ruled(flat: Plane, angle: number): Box[] {
  const [regions, measured] = straightened({ ...flat, data: flat.data.map((is) => 1 - is) }, angle);
  const size = Math.sqrt(flat.data.length);
  const runs = regions.flatMap(({ box, runs: own }) => (area(box) > 0.02 * size ** 2 ? own : []));
  runs.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const cells = runs.length ? cellsIn(new Region(runs), size) : [];
  return cells.length > 2 ? cells.map(measured) : [];
}
