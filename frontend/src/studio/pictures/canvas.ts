// Pictures as canvases, which keep no metadata. Boxes are from a picture's centre, in parts of its longer side.
import { type Box, centred, length, long } from "./boxes";
import { decodePhoto } from "./pixels";

export type Picture = HTMLCanvasElement;

// As in exchange/photos.py.
const LONGEST_SIDE = 1440;
export const MARGIN_COLOUR = [250, 246, 237];
/** Safari draws no larger canvas. */
const MOST_PIXELS = 16_000_000;

function blank(width: number, height: number, ground: number[]): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.fillStyle = `rgb(${ground})`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

function drawn(source: CanvasImageSource, width: number, height: number, ground: number[]): Picture {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  const context = blank(width * scale, height * scale, ground);
  context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}

/** Upright, and on white paper. */
export async function readPicture(file: Blob): Promise<Picture> {
  const bitmap = await decodePhoto(file);
  try {
    return drawn(bitmap, bitmap.width, bitmap.height, [255, 255, 255]);
  } finally {
    bitmap.close();
  }
}

/** A drawing has no pixels of its own, so it is given enough to crop from. */
export async function loadPicture(url: string, isDrawing = false): Promise<Picture> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = isDrawing ? (2 * LONGEST_SIDE) / Math.max(width, height) : 1;
  return drawn(image, width * scale, height * scale, MARGIN_COLOUR);
}

export interface Size {
  width: number;
  height: number;
}

/** A point of a picture, once that is turned clockwise. */
export function turned(x: number, y: number, degrees: number): [number, number] {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** All of a picture that is turned so. */
export function wholeOf({ width, height }: Size, degrees = 0): Box {
  const [[x, y], [otherX, otherY]] = [turned(width, height, degrees), turned(width, -height, degrees)];
  const side = (one: number, other: number) =>
    Math.max(Math.abs(one), Math.abs(other)) / Math.max(width, height);
  return centred(side(x, otherX), side(y, otherY));
}

/** That box of the turned picture, never enlarged. */
export function cutOut(picture: Picture, degrees: number, box: Box, longestSide = LONGEST_SIDE): Picture {
  const longer = Math.max(picture.width, picture.height);
  const unit = Math.min(longer, longestSide / long(box));
  const context = blank(length(box, 0) * unit, length(box, 1) * unit, MARGIN_COLOUR);
  context.translate(-box[0] * unit, -box[1] * unit);
  context.rotate((degrees * Math.PI) / 180);
  context.scale(unit / longer, unit / longer);
  context.drawImage(picture, -picture.width / 2, -picture.height / 2);
  return context.canvas;
}

export const pixelsOf = (picture: Picture) =>
  (picture.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, picture.width, picture.height);

/** By default without loss, since an upload is compressed. */
export const fileOf = (picture: Picture, name: string, type = "png", quality = 0.95) =>
  new Promise<File>((resolve, reject) =>
    picture.toBlob(
      (blob) =>
        blob ? resolve(new File([blob], `${name}.${type}`, blob)) : reject(new Error("No picture.")),
      `image/${type}`,
      quality,
    ),
  );
