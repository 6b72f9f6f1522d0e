// A draft's versions: its history, and the steps that undo and redo take. Each function gives a new draft.
import { strFromU8, strToU8 } from "fflate";
import { Refusal } from "../../runtime/game";
import type { Edit } from "../../studio/backend";
import { sizeOf } from "../bytes";
import { edited } from "../deck/edits";
import { DeckFile } from "../deck/file";
import { tidy } from "../deck/names";
import { picturesOf } from "../deck/preview";
import { type Files, isTranslation } from "../deck/translations";
import type { Source } from "../page/format";
import { type Draft, type DraftRecord, textKey, type Version } from "./database";

export const MAX_UNDOS = 100;
/** Of what only older versions need. */
export const MAX_HISTORY_BYTES = 50_000_000;

// As studio/history/thinning.py: each rule has a quota of its own, so much typing cannot push out a day.
const LATEST = 100;
const MILESTONES = 100;
/** The last version of each of so many minutes, hours and days. */
const PERIODS = [
  [60, 60],
  [3_600, 48],
  [86_400, 190],
] as const;
const MUCH_BYTES = 40; // a sentence

export const now = () => Math.floor(Date.now() / 1000);
export const latest = ({ versions }: DraftRecord) => versions.at(-1) as Version;

export function sourceOf(draft: Draft, version = latest(draft).id): Source {
  const text = draft.files.get(textKey(version));
  if (!text) throw new Refusal("no-version", "studio.history.no-version");
  return { text: strFromU8(text), files: draft.files };
}

export const newDraft = (name: string, { text, files }: Source): Draft =>
  withVersion({ name, serial: 0, versions: [], undos: [], redos: [], files }, text, "opened");

/** `uploads` holds the pictures that it may add. */
export function afterEdit(draft: Draft, edit: Edit, uploads: Files): Draft {
  const before = sourceOf(draft).text;
  const text = edited(before, edit);
  if (text === before) return draft;
  const files = new Map([...uploads, ...draft.files]);
  const had = picturesOf(new DeckFile(before).deck);
  if (picturesOf(new DeckFile(text).deck).some((path) => !had.includes(path) && !files.has(path)))
    throw new Refusal("no-upload", "studio.upload.missing");
  const field =
    edit.do === "write" ? [edit.chapter, edit.card, edit.loop, edit.underline, edit.key].join() : undefined;
  const undos = field && field === draft.field ? draft.undos : [...draft.undos, latest(draft).id];
  return { ...withVersion({ ...draft, files, undos, redos: [] }, text, "maker"), field };
}

export function afterStep(draft: Draft, way: "undo" | "redo"): Draft {
  const [from, to] = way === "undo" ? (["undos", "redos"] as const) : (["redos", "undos"] as const);
  const version = draft[from].at(-1);
  if (!version)
    throw new Refusal("no-history", way === "undo" ? "studio.edit.no-undo" : "studio.edit.no-redo");
  const steps = { [from]: draft[from].slice(0, -1), [to]: [...draft[to], latest(draft).id] };
  return withVersion({ ...draft, ...steps }, sourceOf(draft, version).text, "maker");
}

export function restored(draft: Draft, version: number): Draft {
  const { text } = sourceOf(draft, version);
  if (text === sourceOf(draft).text) return draft;
  return withVersion({ ...draft, undos: [...draft.undos, latest(draft).id], redos: [] }, text, "restored");
}

function withVersion(draft: Draft, text: string, origin: Version["origin"]): Draft {
  const [{ deck }, data, last] = [new DeckFile(text), strToU8(text), draft.versions.at(-1)];
  const named = [...picturesOf(deck), tidy(deck.font ?? "")];
  const paths = [...draft.files.keys()].filter((path) => named.includes(path) || isTranslation(path));
  const version = { id: (last?.id ?? 0) + 1, time: now(), origin, paths };
  const milestone = (old: Version) =>
    old.origin !== origin ||
    old.paths.some((path) => !paths.includes(path)) ||
    sizeOf([draft.files.get(textKey(old.id))]) - data.length >= MUCH_BYTES;
  const older = draft.versions.map((old) => (old === last ? { ...old, milestone: milestone(old) } : old));
  const files = new Map(draft.files).set(textKey(version.id), data);
  return thinned({ ...draft, field: undefined, versions: [...older, version], files });
}

function thinned(draft: Draft): Draft {
  const { versions: all, redos } = draft;
  const undos = draft.undos.slice(-MAX_UNDOS);
  const lastOfEach = ([seconds, most]: readonly [number, number]) =>
    [...new Map(all.map((version) => [Math.floor(version.time / seconds), version])).values()].slice(-most);
  const wanted = new Set([
    all[0],
    ...all.slice(-LATEST),
    ...all.filter(({ milestone }) => milestone).slice(-MILESTONES),
    ...all.filter(({ id }) => undos.includes(id) || redos.includes(id)),
    ...PERIODS.flatMap(lastOfEach),
  ]);

  const [versions, files] = [[] as Version[], new Map<string, Uint8Array>()];
  let room = MAX_HISTORY_BYTES;
  for (const version of all.filter((each) => wanted.has(each)).reverse()) {
    const paths = [textKey(version.id), ...version.paths].filter((path) => !files.has(path));
    if (versions.length) room -= sizeOf(paths.map((path) => draft.files.get(path)));
    if (room < 0) break;
    versions.unshift(version);
    for (const path of paths) files.set(path, draft.files.get(path) as Uint8Array);
  }
  const isKept = (id: number) => files.has(textKey(id));
  return { ...draft, versions, files, undos: undos.filter(isKept), redos: redos.filter(isKept) };
}
