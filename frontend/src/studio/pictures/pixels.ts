// A picture's size is asked before it is decoded, since a small file can hold more pixels than there is memory for.
import { dataUrl } from "../../transport/request";

// As in exchange/photos.py.
export const MAX_PHOTO_BYTES = 100_000_000;
const MAX_JPEG_PIXELS = 150_000_000;
const MAX_PIXELS = 50_000_000;

export class TooManyPixels extends Error {
  readonly millions: number;

  constructor(most: number) {
    super(`Over ${most} pixels.`);
    this.millions = most / 1e6;
  }
}

/** An `<img>` that is never shown reads only the header. 0 for what the browser cannot read. */
export const pixelsAt = (url: string) =>
  new Promise<number>((done) => {
    const image = new Image();
    image.onload = image.onerror = () => done(image.naturalWidth * image.naturalHeight);
    image.src = url;
  });

/** Throws past a photo's limits: for its pixels, `TooManyPixels`. */
export async function decodePhoto(file: Blob, options: ImageBitmapOptions = {}): Promise<ImageBitmap> {
  if (file.size > MAX_PHOTO_BYTES) throw new Error("Too large.");
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const most = first === 0xff && second === 0xd8 ? MAX_JPEG_PIXELS : MAX_PIXELS;
  if ((await pixelsAt(await dataUrl(file))) > most) throw new TooManyPixels(most);
  return createImageBitmap(file, options);
}
