// What studio/editor.py and studio/draft.py do for a server's screens, for a draft in the browser.
import type { EditResult, StudioState } from "../generated/api";
import { Refusal } from "../runtime/game";
import type { Edit } from "../studio/backend";
import { randomHex } from "./bytes";
import { DeckFile } from "./deck/file";
import { findingsOf } from "./deck/findings";
import { aboutPreview, picturesOf, threadPreview } from "./deck/preview";
import { DECK_FILE, type Source } from "./page/format";
import { shrinkPhoto } from "./photos";
import type { Draft } from "./store/database";
import { changeDraft, openDraft } from "./store/drafts";
import { afterEdit, afterStep, latest, restored, sourceOf } from "./store/versions";

/** Shrunk photos, until an edit adds them. */
const uploads = new Map<string, Uint8Array>();

const revisionOf = (draft: Draft) => String(latest(draft).id);

/** One that has been deleted, perhaps in another tab, takes no edits. */
function live(draft: Draft): Draft {
  if (draft.removed) throw new Refusal("no-draft", "editor.maker.gone");
  return draft;
}

export const liveDraft = async (name: string) => live((await openDraft(name)).draft);

export function stateOf(draft: Draft): StudioState {
  const file = new DeckFile(sourceOf(draft).text);
  const findings = findingsOf(file, (path) => draft.files.has(path));
  return {
    serial: draft.serial,
    file: DECK_FILE,
    argument: "",
    shelf_name: findings.verdict === "malformed" ? null : draft.name,
    read_only: null,
    editable: true,
    revision: revisionOf(draft),
    deck: threadPreview(file),
    about: aboutPreview(file.deck),
    outdated: false,
    // A path's bytes never change, so it is its own stamp.
    pictures: Object.fromEntries(
      picturesOf(file.deck).map((path) => [path, draft.files.has(path) ? path : ""]),
    ),
    can_undo: draft.undos.length > 0,
    can_redo: draft.redos.length > 0,
    checking: false,
    findings,
    history: { origin: latest(draft).origin, overwritten: null, fault: null },
  };
}

async function change(name: string, changed: (draft: Draft) => Draft): Promise<EditResult> {
  const { draft } = await changeDraft(name, (draft) => changed(live(draft)));
  for (const path of draft.files.keys()) uploads.delete(path);
  return { revision: revisionOf(draft), state: stateOf(draft) };
}

/** `revision` is the one that the author was looking at. */
export const submit = (name: string, way: "edit" | "undo" | "redo", revision: string, edit?: Edit) =>
  change(name, (draft) => {
    if (revision !== revisionOf(draft)) throw new Refusal("changed", "studio.edit.changed-outside");
    return way === "edit" ? afterEdit(draft, edit as Edit, uploads) : afterStep(draft, way);
  });

export const rename = (name: string, title: string) =>
  change(name, (draft) => afterEdit(draft, { do: "write", key: "title", text: title }, uploads));

export const restore = (name: string, version: number | null) =>
  change(name, (draft) => (version ? restored(draft, version) : draft));

/** Gives its path, which does not tell its place. */
export async function upload(file: File): Promise<string> {
  const path = `art/${randomHex(6)}.jpg`;
  uploads.set(path, await shrinkPhoto(file));
  return path;
}

export async function playableSource(name: string): Promise<Source> {
  const draft = await liveDraft(name);
  if (!stateOf(draft).shelf_name) throw new Refusal("unplayable", "studio.unplayable");
  return sourceOf(draft);
}
