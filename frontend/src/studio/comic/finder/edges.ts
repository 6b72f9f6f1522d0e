// Where a page's colour changes sharply, and how crooked those lines lie.
import { blurred, levelAt, type Plane, planeOf } from "./pixels";

const MAX_SLANT = 12;
const NEARBY = 3;
const SAMPLES = 4000;
const CLEARLY = 1.3;

/** Only neighbours are compared, so the paper's colour and uneven light do not matter. */
export function flatPixels(page: Plane[], leastStep: number): Plane {
  const steps = stepsOf(page);
  const grain = steps.data.slice().sort()[Math.ceil(steps.data.length / 4) - 1] ?? 0;
  // A step must stand out from those nearby, or a JPEG's ripples beside the frames would close the gutters.
  const nearby = blurred(steps, NEARBY);
  return planeOf(steps.width, steps.height, (x, y) =>
    Number(levelAt(steps, x, y) - (levelAt(nearby, x, y) >> 1) <= leastStep + grain),
  );
}

/** The degrees clockwise by which to turn a mask so that its outlines run level and upright. */
export function slantOf(mask: Plane): number {
  const found: number[] = [];
  stepsOf([mask]).data.forEach((step, index) => void (step && found.push(index)));
  // The golden ratio spreads the samples with no pattern that could pass for lines.
  const picks = found
    .slice(0, SAMPLES)
    .map((_, n) => found[Math.floor(((n * 0.6180339887) % 1) * found.length)] ?? 0);
  const reach = mask.width + mask.height;

  function sharpness(tenths: number): number {
    const [sin, cos] = [Math.sin((tenths * Math.PI) / 1800), Math.cos((tenths * Math.PI) / 1800)];
    const lines = new Int32Array(4 * reach);
    for (const pick of picks) {
      const [x, y] = [pick % mask.width, Math.floor(pick / mask.width)];
      const column = Math.floor((x * cos - y * sin) / 2 + reach);
      const row = Math.floor((x * sin + y * cos) / 2 + 3 * reach);
      for (const line of [column, row]) lines[line] = (lines[line] ?? 0) + 1;
    }
    return lines.reduce((total, count, line) => total + (count - (lines[line + 1] ?? 0)) ** 2, 0);
  }

  function sharpest(from: number, to: number, step: number): number {
    let [best, most] = [from, -1];
    for (let tenths = from; tenths <= to; tenths += step) {
      const score = sharpness(tenths);
      if (score > most) [best, most] = [tenths, score];
    }
    return best;
  }

  const rough = sharpest(-10 * MAX_SLANT, 10 * MAX_SLANT, 4);
  const best = sharpest(rough - 3, rough + 3, 1);
  return sharpness(best) > CLEARLY * sharpness(0) ? best / 10 : 0;
}

/** The range of levels in each square of four pixels, in the channel where it is greatest. */
function stepsOf(channels: Plane[]): Plane {
  const { width, height } = channels[0] as Plane;
  return planeOf(width, height, (column, row) => {
    const [x, y] = [Math.min(column, width - 2), Math.min(row, height - 2)];
    let most = 0;
    for (const plane of channels) {
      const [a, b] = [levelAt(plane, x, y), levelAt(plane, x + 1, y)];
      const [c, d] = [levelAt(plane, x, y + 1), levelAt(plane, x + 1, y + 1)];
      most = Math.max(most, Math.max(a, b, c, d) - Math.min(a, b, c, d));
    }
    return most;
  });
}
