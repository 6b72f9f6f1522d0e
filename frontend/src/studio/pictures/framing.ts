// How a frame follows a drag or a key.
import { type Box, length } from "./boxes";

/** The side that is held on each axis: -1, 1, or 0 for neither. With neither on both, the whole frame is. */
export type Grip = [number, number];

const SMALLEST = 0.03;

const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** `ratio` is the width over the height that it keeps, if any. */
export function dragged(
  box: Box,
  [sideX, sideY]: Grip,
  [x, y]: [number, number],
  bounds: Box,
  ratio?: number,
): Box {
  const [left, top, right, bottom] = box;
  if (!sideX && !sideY) {
    const [across, down] = [
      within(x, bounds[0] - left, bounds[2] - right),
      within(y, bounds[1] - top, bounds[3] - bottom),
    ];
    return [left + across, top + down, right + across, bottom + down];
  }
  const [fixedX, fixedY] = [sideX < 0 ? right : left, sideY < 0 ? bottom : top];
  const [roomX, roomY] = [
    sideX < 0 ? right - bounds[0] : bounds[2] - left,
    sideY < 0 ? bottom - bounds[1] : bounds[3] - top,
  ];
  let [width, height] = [length(box, 0) + sideX * x, length(box, 1) + sideY * y];
  if (ratio) {
    width = within(
      Math.abs(x) > Math.abs(y) ? width : height * ratio,
      SMALLEST,
      Math.min(roomX, roomY * ratio),
    );
    height = width / ratio;
  } else [width, height] = [within(width, SMALLEST, roomX), within(height, SMALLEST, roomY)];
  const [newLeft, newTop] = [sideX < 0 ? fixedX - width : fixedX, sideY < 0 ? fixedY - height : fixedY];
  return [newLeft, newTop, newLeft + width, newTop + height];
}

/** The largest of that shape, in the middle of a box. */
export function largestIn(box: Box, ratio: number): Box {
  const width = Math.min(length(box, 0), length(box, 1) * ratio);
  const [x, y] = [(length(box, 0) - width) / 2, (length(box, 1) - width / ratio) / 2];
  return [box[0] + x, box[1] + y, box[2] - x, box[3] - y];
}
