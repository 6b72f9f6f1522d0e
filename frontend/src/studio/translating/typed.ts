// Translations as they are typed. Each outlives its field and the screen, until the file holds it.
import type { TranslatedText } from "../../generated/api";
import { notifyError } from "../../ui/notices";
import { draftName } from "../address";
import { redraw, studio, submit } from "../store";

const PAUSE_MS = 600;

export interface Typed {
  draft: string;
  language: string;
  place: string;
  /** What the translator saw. The server refuses the text if either has changed since. */
  source: string;
  seen: string;
  text: string;
  timer?: number;
  /** Why it was refused. It then waits for the translator to save it or discard it. */
  failure?: string;
}

const entries = new Set<Typed>();

export const typedIn = (language: string) =>
  [...entries].filter((entry) => entry.draft === draftName() && entry.language === language);

/** One in which a text waits for the translator to save it or discard it. */
export const refusedLanguage = () =>
  [...entries].find((entry) => entry.draft === draftName() && entry.failure)?.language;

export function type(language: string, { place, source, text: seen }: TranslatedText, text: string): void {
  const old = typedIn(language).find((entry) => entry.place === place);
  const entry = old ?? { draft: draftName(), language, place, source, seen, text };
  entries.add(entry);
  studio.unsaved.add(entry);
  entry.text = text;
  clearTimeout(entry.timer);
  entry.timer = entry.failure ? undefined : setTimeout(() => save(entry), PAUSE_MS);
  redraw();
}

async function save(entry: Typed): Promise<void> {
  clearTimeout(entry.timer);
  entry.timer = undefined;
  let sent = entry.text;
  try {
    await submit("edit", () => {
      const { language, place, source, seen } = entry;
      sent = entry.text;
      return { do: "translate", language, place, source, seen, text: sent };
    });
    Object.assign(entry, { seen: sent.trim(), failure: undefined });
    if (entry.text === sent) studio.unsaved.delete(entry);
    else if (!entry.timer) save(entry);
  } catch (failure) {
    entry.failure = (failure as Error).message;
    notifyError(failure);
  }
  redraw();
}

/** Sends whatever is waiting for a pause in the typing. */
export function saveTyped(): void {
  for (const entry of entries) if (entry.timer) save(entry);
}

/** Saves a refused text over what the file now says. */
export function overwrite(entry: Typed, { source, text: seen }: TranslatedText): void {
  save(Object.assign(entry, { source, seen }));
}

export function discard(entry: Typed): void {
  clearTimeout(entry.timer);
  entries.delete(entry);
  studio.unsaved.delete(entry);
  redraw();
}

/** A saved text stays, with the spaces round it, only for as long as the file agrees with it. */
export function dropOutdated(language: string, texts: readonly TranslatedText[]): void {
  for (const entry of typedIn(language).filter((entry) => !studio.unsaved.has(entry))) {
    const now = texts.find(({ place }) => place === entry.place);
    if (now?.text !== entry.seen || now.source !== entry.source) entries.delete(entry);
  }
}
