// Typed text that the file does not hold yet. It outlives its field and the screen, so that none is lost.

import type { StudioState, WriteText, WriteValue } from "../generated/api";
import { notifyError } from "../ui/notices";
import { followed as followedInFlip } from "./flip/targets";
import { type Base, onDeck, redraw, studio, submit } from "./store";
import { followed } from "./thread/places";

const PAUSE_MS = 500;

export type ThreadPlace = Omit<WriteText, "do" | "text">;
export type Place = ThreadPlace | Omit<WriteValue, "do" | "text">;

export interface UnsavedText {
  place: Place;
  label: string;
  text: string;
  /** The state in which the typing began, and the text's place in that one. */
  begun: { base: Base; place: Place };
  /** Its chapter, card or clue is no longer there. */
  gone?: boolean;
  timer?: number;
  /** How many of its saves are in the queue. */
  queued?: number;
  /** It waits for its field to save it, as half of an effect would be a mistake. */
  held?: boolean;
  /** Why it was refused. It then waits for the author to save it or discard it. */
  failure?: string;
}

export const unsavedTexts = new Map<string, UnsavedText>();

const STEPS = [
  "key",
  "at",
  "chapter",
  "card",
  "ending",
  "icon",
  "scale",
  "face",
  "paragraph",
  "option",
  "loop",
  "underline",
];

const keyOf = (place: Place) => JSON.stringify(place, STEPS);

function moved(place: Place, before: StudioState["deck"], after: StudioState["deck"]): Place | null {
  if (!("at" in place)) return followed(place, before, after);
  const at = before?.game === "flip" && after?.game === "flip" && followedInFlip(place.at, before, after);
  return at ? { ...place, at } : null;
}

export const unsavedAt = (place: Place) => unsavedTexts.get(keyOf(place));

let orphans = 0;

// Each text stays with its part of the deck. One whose part is gone gets a place that no field has.
onDeck((before, after) => {
  const entries = [...unsavedTexts.values()];
  unsavedTexts.clear();
  for (const entry of entries) {
    const place = moved(entry.place, before, after);
    entry.gone = !place;
    entry.place = place ?? { chapter: 0, card: `gone ${orphans++}`, key: "text" };
    unsavedTexts.set(keyOf(entry.place), entry);
  }
});

export function typeText(place: Place, label: string, text: string, held = false): void {
  const entry = unsavedAt(place) ?? { place, label, text, begun: { base: studio.base, place } };
  unsavedTexts.set(keyOf(place), entry);
  studio.unsaved.add(entry);
  const wasWaiting = entry.timer || entry.held;
  entry.text = text;
  clearTimeout(entry.timer);
  entry.held = held;
  entry.timer = entry.failure || held ? undefined : setTimeout(() => save(entry), PAUSE_MS);
  // A flip field draws itself, and a large deck is too much to draw at each key.
  if (!(wasWaiting && "at" in place)) redraw();
}

async function save(entry: UnsavedText): Promise<void> {
  const { text } = entry;
  clearTimeout(entry.timer);
  [entry.timer, entry.held] = [undefined, false];
  const { place, base } = entry.begun;
  entry.queued = (entry.queued ?? 0) + 1;
  try {
    await submit(
      "edit",
      "at" in place ? { do: "flip-write", ...place, text } : { do: "write", ...place, text },
      base,
    );
    entry.failure = undefined;
  } catch (failure) {
    entry.failure = (failure as Error).message;
    notifyError(failure);
  }
  entry.queued--;
  const waits = entry.failure || entry.queued || entry.timer || entry.held;
  if (waits || !studio.unsaved.has(entry)) redraw();
  else if (entry.text === text) discard(entry);
  else save(entry); // what was typed after a refusal set no timer
}

/** Sends whatever is waiting for a pause in the typing. */
export function saveNow(): void {
  for (const entry of unsavedTexts.values()) if (entry.timer) save(entry);
}

/** Sends one field's text, also if that was held. */
export function saveAt(place: Place): void {
  const entry = unsavedAt(place);
  if (entry && !entry.failure && (entry.timer || entry.held)) save(entry);
}

/** Saves a refused text over what the file now says. Its notice stays up until that is done. */
export function overwrite(entry: UnsavedText): void {
  entry.begun = { base: studio.base, place: entry.place };
  save(entry);
}

export function discard(entry: UnsavedText): void {
  clearTimeout(entry.timer);
  if (unsavedAt(entry.place) === entry) unsavedTexts.delete(keyOf(entry.place));
  studio.unsaved.delete(entry);
  redraw();
}
