// What Python's finder has Pillow do.

/** One byte to a pixel. As a mask, it has the pixels that are not 0. */
export interface Plane {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Four bytes to a pixel, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export function planeOf(width: number, height: number, level: (x: number, y: number) => number): Plane {
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data[y * width + x] = level(x, y);
  return { width, height, data };
}

export const levelAt = ({ width, data }: Plane, x: number, y: number) => data[y * width + x] ?? 0;

/** Red, green and blue, with each pixel the mean of those that it covers. */
export function shrunk(pixels: Pixels, width: number, height: number): Plane[] {
  const [across, down] = [pixels.width / width, pixels.height / height];
  return [0, 1, 2].map((channel) =>
    planeOf(width, height, (x, y) => {
      const [left, right] = [Math.round(x * across), Math.round((x + 1) * across)];
      const [top, bottom] = [Math.round(y * down), Math.round((y + 1) * down)];
      let total = 0;
      for (let row = top; row < bottom; row++)
        for (let column = left; column < right; column++)
          total += pixels.data[4 * (row * pixels.width + column) + channel] ?? 0;
      return Math.round(total / ((right - left) * (bottom - top)));
    }),
  );
}

export function blurred(plane: Plane, radius: number): Plane {
  const { width, height } = plane;
  const along = (from: Plane, across: number, down: number) =>
    planeOf(width, height, (x, y) => {
      let total = 0;
      for (let by = -radius; by <= radius; by++) {
        const column = Math.max(0, Math.min(width - 1, x + by * across));
        total += levelAt(from, column, Math.max(0, Math.min(height - 1, y + by * down)));
      }
      return Math.round(total / (2 * radius + 1));
    });
  return along(along(plane, 1, 0), 0, 1);
}

/** Clockwise, on a plane that is large enough. */
export function rotated(plane: Plane, degrees: number): Plane {
  if (!degrees) return plane;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const room = (own: number, other: number) =>
    own + 2 * Math.ceil((own * cos + other * Math.abs(sin) - own) / 2);
  const [width, height] = [room(plane.width, plane.height), room(plane.height, plane.width)];
  return planeOf(width, height, (column, row) => {
    const [across, down] = [column + 0.5 - width / 2, row + 0.5 - height / 2];
    const x = Math.floor(across * cos + down * sin + plane.width / 2);
    const y = Math.floor(down * cos - across * sin + plane.height / 2);
    return x >= 0 && x < plane.width && y >= 0 && y < plane.height ? levelAt(plane, x, y) : 0;
  });
}
