import { cutOut, fileOf, readPicture, wholeOf } from "./canvas";

/** By its first bytes, whatever it is called. */
export async function isHeic(file: Blob): Promise<boolean> {
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s.test(String.fromCharCode(...new Uint8Array(start)));
}

/** Safari reads an iPhone's photos, and the server may not. Any other file, or in any other browser, is as it was. */
export async function heicAsJpeg(file: File): Promise<Blob> {
  const picture = (await isHeic(file)) && (await readPicture(file).catch(() => null));
  return picture ? fileOf(cutOut(picture, 0, wholeOf(picture)), file.name, "jpeg") : file;
}
