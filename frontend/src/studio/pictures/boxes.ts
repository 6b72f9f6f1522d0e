// Upright rectangles, as in exchange/comics/boxes.py.

export type Box = [left: number, top: number, right: number, bottom: number];
/** 0 runs across, and 1 down. */
export type Axis = 0 | 1;

export const endOf = (box: Box, axis: Axis) => (axis ? box[3] : box[2]);
export const length = (box: Box, axis: Axis) => endOf(box, axis) - box[axis];
export const area = (box: Box) => length(box, 0) * length(box, 1);
export const short = (box: Box) => Math.min(length(box, 0), length(box, 1));
export const long = (box: Box) => Math.max(length(box, 0), length(box, 1));
export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
export const totalArea = (boxes: Box[]) => sum(boxes.map(area));
export const medianHigh = (numbers: number[]) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? 0;

export const shared = (a: Box, b: Box) =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) *
  Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

export const holds = (box: Box, other: Box) => shared(box, other) > 0.6 * area(other);

export const grown = ([left, top, right, bottom]: Box, by: number): Box => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

export const around = (boxes: Box[]): Box =>
  boxes.reduce((a, b) => [
    Math.min(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.max(a[2], b[2]),
    Math.max(a[3], b[3]),
  ]);

/** Round the origin. */
export const centred = (width: number, height: number): Box => [
  -width / 2,
  -height / 2,
  width / 2,
  height / 2,
];
