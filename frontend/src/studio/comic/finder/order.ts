import { type Axis, type Box, endOf, length } from "../../pictures/boxes";

/** Of the smaller panel, by which two rows or columns may overlap. */
const OVERLAP = 0.25;

/** Row by row. Where a tall panel blocks the rows, what is before it is read first. */
export function inReadingOrder(boxes: Box[], rightToLeft = false): Box[] {
  if (boxes.length < 2) return boxes;
  let parts = bands(boxes, 1);
  if (parts.length === 1) {
    const columns = rightToLeft ? bands(boxes, 0).reverse() : bands(boxes, 0);
    const lateness = (box: Box) => box[1] + (rightToLeft ? -box[2] : box[0]);
    if (columns.length === 1) return [...boxes].sort((a, b) => lateness(a) - lateness(b));
    const tall = Math.max(
      1,
      columns.findIndex((column) => bands(column, 1).length === 1),
    );
    parts = [columns.slice(0, tall).flat(), columns.slice(tall).flat()];
  }
  return parts.flatMap((part) => inReadingOrder(part, rightToLeft));
}

/** Columns for axis 0, and rows for axis 1. */
function bands(boxes: Box[], axis: Axis): Box[][] {
  const found: Box[][] = [];
  for (const box of [...boxes].sort((a, b) => a[axis] - b[axis])) {
    const overlaps = (other: Box) =>
      endOf(other, axis) - box[axis] > OVERLAP * Math.min(length(box, axis), length(other, axis));
    const last = found.at(-1);
    if (last?.some(overlaps)) last.push(box);
    else found.push([box]);
  }
  return found;
}
