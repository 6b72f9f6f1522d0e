// What a published page holds, and its limits: decks/pages.py and decks/packs.py.
import { message, Refusal } from "../../runtime/game";
import { MAX_DECK_BYTES } from "../deck/file";
import { quoted } from "../deck/names";
import type { Files } from "../deck/translations";

export const PAGE_FORMAT = 1;
export const PACK_FORMAT = 1;
export const MANIFEST = "taledeck.json"; // the first file in a pack
export const DECK_FILE = "deck.yaml";
export const MAX_PAGE_BYTES = 100_000_000;
export const MAX_PICTURE_BYTES = 30_000_000;
export const MAX_PACK_FILES = 2_000;
export const TOO_LARGE = message("deck.page.too-large", { megabytes: MAX_PAGE_BYTES / 1e6 });

/** A deck's text, with at least the files that it needs, by their paths. */
export interface Source {
  text: string;
  files: Files;
}

/** Gives a function to call for each file of a pack. It throws a `Refusal` at the first that is too much. */
export function packLimits(): (name: string, size: number) => void {
  let [files, bytes] = [0, 0];
  return (name, size) => {
    const most = name === DECK_FILE ? MAX_DECK_BYTES : MAX_PICTURE_BYTES;
    bytes += size;
    if (++files > MAX_PACK_FILES)
      throw new Refusal("limit", message("deck.pack.too-many-files", { most: MAX_PACK_FILES }));
    if (size > most)
      throw new Refusal(
        "limit",
        message("deck.pack.file-too-large", { name: quoted(name), megabytes: most / 1e6 }),
      );
    if (bytes > MAX_PAGE_BYTES) throw new Refusal("limit", TOO_LARGE);
  };
}
