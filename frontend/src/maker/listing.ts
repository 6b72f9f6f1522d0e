// The drafts as the shelf lists them. Of each, only the latest text and one picture are read.
import { strFromU8 } from "fflate";
import type { DraftList, ListedDraft } from "../generated/api";
import { pictureUrl } from "./bytes";
import { DeckFile } from "./deck/file";
import { findingsOf } from "./deck/findings";
import { tidy } from "./deck/names";
import { imagesIn } from "./deck/preview";
import { readProse } from "./deck/prose";
import { type DraftRecord, textKey } from "./store/database";
import { allDrafts, fileOf } from "./store/drafts";
import { latest } from "./store/versions";

/** Addresses for an `<img>`, by the draft's name. */
export const covers = new Map<string, string>();

/** By the draft's name and version. */
const labels = new Map<string, ListedDraft>();

async function labelOf(record: DraftRecord): Promise<ListedDraft> {
  const [{ name }, { id, time: changed, paths }] = [record, latest(record)];
  try {
    const file = new DeckFile(strFromU8((await fileOf(name, textKey(id))) as Uint8Array));
    const { title, language = "", cover: named } = file.deck;
    const cover = named ? tidy(named) : (imagesIn(file.deck)[0] ?? "");
    const picture = cover && (await fileOf(name, cover));
    if (picture) covers.set(name, pictureUrl(cover, picture));
    const plays = findingsOf(file, (path) => paths.includes(path)).verdict !== "malformed";
    const status = plays ? "plays" : "unfinished";
    return { name, title: readProse(title).text, language, status, changed, cover, shelf_name: null };
  } catch {
    // So that it hides no other, and can be deleted.
    return { name, title: name, language: "", status: "broken", changed, cover: "", shelf_name: null };
  }
}

export async function listDrafts(): Promise<DraftList> {
  const list: DraftList = { drafts: [], deleted: [] };
  const lastTouched = (record: DraftRecord) => record.removed ?? latest(record).time;
  for (const record of (await allDrafts()).sort((a, b) => lastTouched(b) - lastTouched(a))) {
    const key = `${record.name} ${latest(record).id}`;
    const label = labels.get(key) ?? (await labelOf(record));
    if (label.status !== "broken") labels.set(key, label);
    if (record.removed) list.deleted.push({ label: label.name, title: label.title });
    else list.drafts.push(label);
  }
  return list;
}
