// Typed text that the file does not hold yet. It outlives its field and the screen, so that none is lost.

import type { WriteText } from "../generated/api";
import { notifyError } from "../ui/notices";
import { type Base, onDeck, redraw, studio, submit } from "./store";
import { followed } from "./thread/places";

const PAUSE_MS = 500;

export type Place = Omit<WriteText, "do" | "text">;

export interface UnsavedText {
  place: Place;
  label: string;
  text: string;
  /** The state in which the typing began, and the text's place in that one. */
  begun: { base: Base; place: Place };
  /** Its chapter, card or clue is no longer there. */
  gone?: boolean;
  timer?: number;
  /** Why it was refused. It then waits for the author to save it or discard it. */
  failure?: string;
}

export const unsavedTexts = new Map<string, UnsavedText>();

const keyOf = ({ chapter, card, loop, underline, key }: Place) =>
  JSON.stringify([chapter, card, loop, underline, key]);

export const unsavedAt = (place: Place) => unsavedTexts.get(keyOf(place));

let orphans = 0;

// Each text stays with its part of the deck. One whose part is gone gets a place that no field has.
onDeck((before, after) => {
  const entries = [...unsavedTexts.values()];
  unsavedTexts.clear();
  for (const entry of entries) {
    const place = followed(entry.place, before, after);
    entry.gone = !place;
    entry.place = place ?? { chapter: 0, card: `gone ${orphans++}`, key: entry.place.key };
    unsavedTexts.set(keyOf(entry.place), entry);
  }
});

export function typeText(place: Place, label: string, text: string): void {
  const entry = unsavedAt(place) ?? { place, label, text, begun: { base: studio.base, place } };
  unsavedTexts.set(keyOf(place), entry);
  studio.unsaved.add(entry);
  entry.text = text;
  clearTimeout(entry.timer);
  if (!entry.failure) entry.timer = setTimeout(() => save(entry), PAUSE_MS);
  redraw();
}

async function save(entry: UnsavedText): Promise<void> {
  const { text, failure: wasRefused } = entry;
  clearTimeout(entry.timer);
  entry.timer = undefined;
  try {
    await submit("edit", { do: "write", ...entry.begun.place, text }, entry.begun.base);
    entry.failure = undefined;
    if (entry.text === text && !entry.timer) discard(entry);
    else if (wasRefused) save(entry); // what was typed meanwhile set no timer
  } catch (failure) {
    entry.failure = (failure as Error).message;
    notifyError(failure);
    redraw();
  }
}

/** Sends whatever is waiting for a pause in the typing. */
export function saveNow(): void {
  for (const entry of unsavedTexts.values()) if (entry.timer) save(entry);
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
