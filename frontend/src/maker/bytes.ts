// Bytes as pages and `<img>` elements hold them.
import { mediaType } from "../published/archive";

const CHUNK = 0x6000; // a multiple of 3, and few enough for one call's arguments

export function toBase64(data: Uint8Array): string {
  let text = "";
  for (let at = 0; at < data.length; at += CHUNK)
    text += btoa(String.fromCharCode(...data.subarray(at, at + CHUNK)));
  return text;
}

const urls = new WeakMap<Uint8Array, string>();

/** A `data:` address, at which an SVG runs no script. */
export function pictureUrl(path: string, data: Uint8Array): string {
  const url = urls.get(data) ?? `data:${mediaType(path)};base64,${toBase64(data)}`;
  urls.set(data, url);
  return url;
}

export const sizeOf = (files: Iterable<Uint8Array | undefined>) =>
  [...files].reduce((bytes, file) => bytes + (file?.length ?? 0), 0);

export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
