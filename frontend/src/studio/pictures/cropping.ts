// Cuts a deck's picture down, and tells the deck where everything on it has gone.
import type { Cropped, ThreadPreview } from "../../generated/api";
import { SHAPES } from "../../thread/wordFit";
import { studioBackend } from "../backend";
import { pictureUrl } from "../store";
import { type Box, centred, length } from "./boxes";
import {
  cutOut,
  fileOf,
  loadPicture,
  MARGIN_COLOUR,
  type Picture,
  pixelsOf,
  type Size,
  turned,
  wholeOf,
} from "./canvas";

/** Levels by which a JPEG's plain margin may stray. */
const JPEG_NOISE = 10;
/** Of a side, below which a margin is not worth taking off. */
const LEAST_MARGIN = 0.02;
/** Pixels by which a JPEG smears a margin's edge. */
const SMEAR = 16;

export const openPicture = (path: string) => loadPicture(pictureUrl(path) ?? "", /\.svg$/i.test(path));

/** From a loop's `at` to its place on the turned picture. */
export function spotOn(picture: Size, angle: number, [across, down]: [number, number]) {
  const whole = wholeOf(picture);
  return turned((across - 0.5) * length(whole, 0), (down - 0.5) * length(whole, 1), angle);
}

export function movement(picture: Size, angle: number, box: Box): Pick<Cropped, "corners" | "scale"> {
  const after = (at: [number, number]): [number, number] => {
    const [x, y] = spotOn(picture, angle, at);
    return [(x - box[0]) / length(box, 0), (y - box[1]) / length(box, 1)];
  };
  return {
    corners: [after([0, 0]), after([1, 0]), after([0, 1])],
    scale: length(wholeOf(picture), 0) / length(box, 0),
  };
}

export async function cropped(was: string, picture: Picture, angle: number, box: Box): Promise<Cropped> {
  const image = await studioBackend.upload(await fileOf(cutOut(picture, angle, box), "cropped"));
  return { was, image, ...movement(picture, angle, box) };
}

/** The photo on a picture to which `new --from-photos` gave margins, or null if it is not one. */
export function withinMargins(picture: Picture): Box | null {
  const { width, height } = picture;
  if (!Object.values(SHAPES).some((shape) => Math.abs(width - height * shape) < 0.5)) return null;
  const { data } = pixelsOf(picture);
  const stray = (x: number, y: number) =>
    Math.max(
      ...MARGIN_COLOUR.map((level, channel) => Math.abs((data[4 * (y * width + x) + channel] ?? 0) - level)),
    );

  function margin(lines: number, along: number, at: (line: number, place: number) => number): number {
    const isBare = (line: number, noise: number) => {
      let total = 0;
      for (let place = 0; place < along; place++)
        total += Math.max(at(line, place), at(lines - 1 - line, place));
      return total < noise * along;
    };
    let bare = 0;
    while (bare < lines / 2 && isBare(bare, JPEG_NOISE / 4)) bare++;
    if (bare < LEAST_MARGIN * lines || bare >= lines / 2) return 0;
    for (const most = bare + SMEAR; bare < most && isBare(bare, 3 * JPEG_NOISE); ) bare++;
    return bare + 1 < lines / 2 ? bare + 1 : 0;
  }

  const [across, down] = [margin(width, height, stray), margin(height, width, (y, x) => stray(x, y))];
  const longer = Math.max(width, height);
  return across || down ? centred((width - 2 * across) / longer, (height - 2 * down) / longer) : null;
}

/** The deck's photos whose margins were made for a card of another shape, without them. */
export async function unpadded(deck: ThreadPreview, shape: ThreadPreview["shape"]): Promise<Cropped[]> {
  const paths = new Set(deck.chapters.flatMap(({ cards }) => cards.map(({ image }) => image)));
  const found: Cropped[] = [];
  for (const path of [...paths].filter((each) => /\.jpe?g$/i.test(each))) {
    const picture = await openPicture(path).catch(() => null);
    if (!picture || Math.abs(picture.width - picture.height * SHAPES[shape]) < 1) continue;
    const box = withinMargins(picture);
    if (box) found.push(await cropped(path, picture, 0, box));
  }
  return found;
}
