// A comic's pages. Each is held as a file, and only the one at hand as pixels.
import type { ThreadPreview } from "../../generated/api";
import { SHAPES } from "../../thread/wordFit";
import { t } from "../../words";
import type { StudioBackend } from "../backend";
import { area, type Box, length, medianHigh, totalArea } from "../pictures/boxes";
import { cutOut, fileOf, type Picture, pixelsOf, readPicture, wholeOf } from "../pictures/canvas";
import { MAX_PHOTO_BYTES, TooManyPixels } from "../pictures/pixels";
import { findPanels } from "./finder";

// As in Python.
export const MAX_PANELS = 500;
/** Enough for the finder, which shrinks it again. */
const SEARCHED_SIDE = 2400;

export interface Page {
  file: Blob;
  /** Quarter turns, and then degrees, clockwise. */
  turns: number;
  slant: number;
  panels: Box[];
}

export const angleOf = ({ turns, slant }: Pick<Page, "turns" | "slant">) => 90 * turns + slant;

export const isPdf = async (file: Blob) => (await file.slice(0, 1024).text()).includes("%PDF-");

const search = (picture: Picture, turns: number, rightToLeft: boolean) =>
  findPanels(pixelsOf(cutOut(picture, 90 * turns, wholeOf(picture, 90 * turns), SEARCHED_SIDE)), rightToLeft);

export function searched(file: Blob, picture: Picture, turns: number, rightToLeft: boolean): Page {
  const { angle, panels } = search(picture, turns, rightToLeft);
  return { file, turns, slant: angle, panels };
}

/** `onPage` hears how many are done, and of how many. Throws an error whose message is for the author. */
export async function readComic(
  file: File,
  pdfPages: StudioBackend["pdfPages"],
  stop: AbortSignal,
  onPage: (done: number, all: number) => void,
) {
  const { name } = file;
  if (file.size > MAX_PHOTO_BYTES)
    throw new Error(t("editor.comic.too-large", { name, megabytes: MAX_PHOTO_BYTES / 1e6 }));
  const files = (await isPdf(file)) ? await pdfPages(file) : [file];
  const pages: Page[] = [];
  for (const each of files) {
    if (stop.aborted) break;
    onPage(pages.length, files.length);
    const picture = await readPicture(each).catch((error) => {
      throw new Error(
        error instanceof TooManyPixels
          ? t("editor.comic.too-many-pixels", { name, millions: error.millions })
          : t("editor.comic.unreadable", { name }),
      );
    });
    pages.push(searched(each, picture, 0, false));
  }
  return pages;
}

/** Whether a file is better cut up than put on one card. */
export async function isComic(file: File): Promise<boolean> {
  if (await isPdf(file)) return true;
  const picture = await readPicture(file).catch(() => null);
  if (!picture) return false;
  const { framed } = search(picture, 0, false);
  return framed.length >= 3 && totalArea(framed) > 0.4 * area(wholeOf(picture));
}

export async function cutPanels(pages: Page[]): Promise<File[]> {
  const files: File[] = [];
  for (const page of pages.filter(({ panels }) => panels.length)) {
    const picture = await readPicture(page.file);
    for (const box of page.panels)
      files.push(await fileOf(cutOut(picture, angleOf(page), box), `${files.length + 1}`));
  }
  return files;
}

/** The one that is nearest to the usual panel's. */
export function shapeFor(panels: Box[]): ThreadPreview["shape"] {
  const usual = medianHigh(panels.map((box) => length(box, 0) / length(box, 1)));
  const misfit = (shape: ThreadPreview["shape"]) => Math.abs(Math.log(usual / SHAPES[shape]));
  return (Object.keys(SHAPES) as ThreadPreview["shape"][]).reduce((a, b) => (misfit(b) < misfit(a) ? b : a));
}
