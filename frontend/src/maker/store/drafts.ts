// The drafts that this tab works on. A change that the browser will not store stays in memory, and is tried again
// with the next. A change counts only on the version that is stored, so two tabs cannot undo each other's work.
import { persist } from "../../browsers/persistence";
import { hasDrafts } from "../../published/site/maker";
import { Refusal } from "../../runtime/game";
import { randomHex } from "../bytes";
import type { Source } from "../page/format";
import {
  type Draft,
  type DraftRecord,
  eraseDraft,
  readDraft,
  readFile,
  readRecords,
  writeDraft,
} from "./database";
import { newDraft } from "./versions";

/** Why a draft's last changes are not stored. */
export type Unkept = "full" | "refused" | "overtaken";

export interface Held {
  draft: Draft;
  /** The serial that it was last read or written with. */
  stored?: number;
  unkept?: Unkept;
}

const held = new Map<string, Held>();
const listeners = new Set<() => void>();
const tabs = new BroadcastChannel("taledeck.maker");
let queue: Promise<unknown> = Promise.resolve();

function tell(): void {
  for (const listener of listeners) listener();
}

tabs.onmessage = tell;
addEventListener("focus", tell); // tabs of a page on a disk may share storage, but no channel
addEventListener("beforeunload", (event) => {
  if ([...held.values()].some(({ unkept, draft }) => unkept && !draft.removed && !handedOver.has(draft)))
    event.preventDefault();
});

/** The versions that have been saved as a page, and so are not lost with the tab. */
export const handedOver = new WeakSet<Draft>();

/** Hears whenever a draft may have changed, in this tab or another. Gives a function that stops it. */
export function onDrafts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

async function read(name: string): Promise<Held> {
  const known = held.get(name);
  if (known?.unkept) return known;
  // One that has gone from storage is still whole here, and its next change stores it again.
  const draft = (await readDraft(name, known?.draft).catch(() => null)) ?? known?.draft;
  if (!draft) throw new Refusal("no-draft", "editor.maker.gone");
  if (known?.draft === draft) return known;
  const found = { draft, stored: draft.serial };
  held.set(name, found);
  return found;
}

/** Gives null if another tab has written first, and nothing here would be lost by reading that. */
async function write(changed: Draft, before?: Held): Promise<Held | null> {
  const draft = { ...changed, serial: changed.serial + 1 };
  const unkept: Unkept | undefined = await writeDraft(draft, before?.stored).then(
    (written) => (written ? undefined : "overtaken"),
    (error) => (error?.name === "QuotaExceededError" ? "full" : "refused"),
  );
  if (unkept === "overtaken" && !before?.unkept) return null;
  const after = { draft, unkept, stored: unkept ? before?.stored : draft.serial };
  held.set(draft.name, after);
  tabs.postMessage(null);
  tell();
  return after;
}

export const openDraft = (name: string) => inTurn(() => read(name));

/** `change` gets the draft as it is now stored, and may throw. */
export const changeDraft = (name: string, change: (draft: Draft) => Draft) =>
  inTurn(async () => {
    for (;;) {
      const before = await read(name);
      const draft = change(before.draft);
      const after = draft === before.draft ? before : await write(draft, before);
      if (after) return after;
    }
  });

/** Gives its name. */
export async function addDraft(source: Source): Promise<string> {
  const name = randomHex(6);
  hasDrafts.set(true);
  persist();
  await inTurn(() => write(newDraft(name, source)));
  return name;
}

export const eraseForGood = (name: string) =>
  inTurn(async () => {
    if (held.get(name)?.stored !== undefined || !held.has(name)) await eraseDraft(name);
    held.delete(name);
    tabs.postMessage(null);
    tell();
  });

export const allDrafts = () =>
  inTurn(async (): Promise<DraftRecord[]> => {
    const stored = await readRecords().catch(() => []);
    const unkept = [...held.values()].flatMap(({ draft, unkept }) => (unkept ? [draft] : []));
    return [...new Map([...stored, ...unkept].map((draft) => [draft.name, draft])).values()];
  });

/** Without reading the rest of the draft. */
export const fileOf = async (name: string, path: string) =>
  held.get(name)?.draft.files.get(path) ?? readFile(name, path);

export const heldDraft = (name: string) => held.get(name);
