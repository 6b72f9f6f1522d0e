// All that this browser stores.
import { useLayoutEffect, useState } from "preact/hooks";
import type { FoundEndings } from "./backend";

/** Either method may throw. */
export type StorageArea = Pick<Storage, "getItem" | "setItem">;

const CHANGED = "taledeck-stored";

// The format's version is in each key, so that a later one can find and migrate it.
let prefix = "taledeck.1.";
const browsers = (): StorageArea => localStorage;
let area = browsers;
/** What could not be stored, by key. It lasts until the page closes. */
const unsaved = new Map<string, string>();

/** For a published page, before anything is read. */
export function storeUnder(keyPrefix: string, other?: StorageArea): void {
  prefix = keyPrefix;
  if (other) area = () => other;
}

/** Or else a learning platform keeps everything. */
export const storesInBrowser = () => area === browsers;

/** Whether the browser has refused something, which will be lost with the page. */
export const hasUnsaved = () => unsaved.size > 0;

/** Unlike `typeof`, it tells lists, records and null apart. */
const typeOf = (value: unknown) => Object.prototype.toString.call(value);

/** A value that this browser remembers. One of another type than `initial` is someone else's, and is ignored. */
export class Stored<T> {
  constructor(
    private readonly name: string,
    private readonly initial: T,
    private readonly ownPrefix?: string,
  ) {}

  private get key(): string {
    return (this.ownPrefix ?? prefix) + this.name;
  }

  get(): T {
    try {
      const value = JSON.parse(unsaved.get(this.key) ?? area().getItem(this.key) ?? "null");
      return typeOf(value) === typeOf(this.initial) ? value : this.initial;
    } catch {
      return this.initial;
    }
  }

  set(value: T): void {
    const text = JSON.stringify(value);
    try {
      area().setItem(this.key, text);
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, text);
    }
    dispatchEvent(new Event(CHANGED));
  }
}

/** Hears of each change, in this tab or another. Gives a function that stops it. */
export function onStored(changed: () => void): () => void {
  const over = new AbortController();
  for (const event of [CHANGED, "storage"]) addEventListener(event, changed, { signal: over.signal });
  return () => over.abort();
}

/** Draws the component again whenever anything is stored. */
export function useStorage(): void {
  const [, redraw] = useState({});
  // Before the paint, or a slow screen would miss what a quick request stores.
  useLayoutEffect(() => onStored(() => redraw({})), []);
}

export function useStored<T>(stored: Stored<T>): T {
  useStorage();
  return stored.get();
}

export interface Seats {
  id: string;
  /** One for each player on this device, the host's first. */
  tokens: string[];
  watching?: boolean;
}

export const seats = new Stored<Seats[]>("seats", []);
/** Empty, except in a browser that Taledeck has let in as its owner's. */
export const ownerKeys = new Stored("owner", { secret: "", read_key: "" });
export const playerName = new Stored("name", "");
/** A tag, or nothing until the reader chooses. */
export const chosenLanguage = new Stored("language", "");
export const tipsSeen = new Stored<string[]>("tips", []);
export const hideEffects = new Stored("hide-effects", false);
export const showMechanics = new Stored("show-mechanics", false);
/** By deck. */
export const endingsFound = new Stored<Record<string, FoundEndings>>("endings", {});

/** The decks' names, the latest first. */
export const decksPlayed = new Stored<string[]>("played", []);

const same = (a: Omit<Seats, "tokens">) => (b: Seats) => a.id === b.id && !a.watching === !b.watching;

export const findSeats = (id: string, watching: boolean) => seats.get().find(same({ id, watching }));

/** By their token, since another tab may have found a new place at the same table. */
export function forgetSeats(gone: Seats): void {
  seats.set(seats.get().filter(({ tokens }) => tokens[0] !== gone.tokens[0]));
}

/** The latest comes first on the shelf. */
export function rememberSeats(kept: Seats): void {
  seats.set([kept, ...seats.get().filter((other) => !same(kept)(other))]);
}

/** Puts a game and its story first on the shelf. */
export function rememberPlayed({ id, watching }: Seats, deck: string): void {
  const kept = findSeats(id, !!watching); // as they are now: another tab may have changed them
  if (kept) rememberSeats(kept);
  decksPlayed.set([deck, ...decksPlayed.get().filter((other) => other !== deck)]);
}
