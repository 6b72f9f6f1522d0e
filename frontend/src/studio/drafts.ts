// Typed text that the file does not hold yet. It outlives its field, so that none is ever lost.
import { complain } from "../ui/notices";
import { type Run, redraw, studio, submit } from "./store";

const PAUSE_MS = 500;

export interface Place {
  chapter?: number;
  card?: string;
  loop?: number;
  key: string;
}

export interface Draft {
  place: Place;
  label: string;
  text: string;
  run: Run;
  timer?: number;
  failure?: string;
}

export const drafts = new Map<string, Draft>();

const keyOf = ({ chapter, card, loop, key }: Place) => JSON.stringify([chapter, card, loop, key]);

export const draftAt = (place: Place) => drafts.get(keyOf(place));

export function type(place: Place, label: string, text: string): void {
  const draft = draftAt(place) ?? { place, label, text, run: studio.run };
  drafts.set(keyOf(place), draft);
  draft.text = text;
  clearTimeout(draft.timer);
  if (!draft.failure) draft.timer = setTimeout(() => save(draft), PAUSE_MS);
  redraw();
}

async function save(draft: Draft): Promise<void> {
  const { text } = draft;
  clearTimeout(draft.timer);
  draft.timer = undefined;
  try {
    await submit("edit", { do: "write", ...draft.place, text }, draft.run);
    if (draft.text === text && !draft.timer) discard(draft);
  } catch (failure) {
    draft.failure = (failure as Error).message;
    complain(failure);
    redraw();
  }
}

export function saveWaiting(): void {
  for (const draft of drafts.values()) if (draft.timer) save(draft);
}

/** The author has seen what the file now says. */
export function insist(draft: Draft): void {
  save(Object.assign(draft, { run: studio.run, failure: undefined }));
}

export function discard(draft: Draft): void {
  clearTimeout(draft.timer);
  if (draftAt(draft.place) === draft) drafts.delete(keyOf(draft.place));
  redraw();
}
