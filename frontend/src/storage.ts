// All that this browser stores.
import { useEffect, useState } from "preact/hooks";

// The format's version is in each key, so that a later one can find and migrate it.
const PREFIX = "taledeck.1.";
const CHANGED = "taledeck-stored";

/** A value that this browser remembers. Where storage is refused, it lasts until the page closes. */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly name: string,
    private readonly initial: T,
  ) {}

  get(): T {
    try {
      return this.unsaved ?? JSON.parse(localStorage.getItem(PREFIX + this.name) ?? "null") ?? this.initial;
    } catch {
      return this.initial;
    }
  }

  set(value: T): void {
    try {
      localStorage.setItem(PREFIX + this.name, JSON.stringify(value));
    } catch {
      this.unsaved = value;
    }
    dispatchEvent(new Event(CHANGED));
  }
}

export function useStored<T>(stored: Stored<T>): T {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    addEventListener(CHANGED, changed);
    return () => removeEventListener(CHANGED, changed);
  }, []);
  return stored.get();
}

export interface Seats {
  id: string;
  /** One for each player on this device, the host's first. */
  tokens: string[];
  watching?: boolean;
}

export const seats = new Stored<Seats[]>("seats", []);
export const playerName = new Stored("name", "");
export const tipsSeen = new Stored<string[]>("tips", []);
export const hideEffects = new Stored("hide-effects", false);
/** By deck, then by ending. */
export const endingsFound = new Stored<Record<string, Record<string, { title: string; text: string }>>>(
  "endings",
  {},
);

const same = (a: Omit<Seats, "tokens">) => (b: Seats) => a.id === b.id && !a.watching === !b.watching;

export const findSeats = (id: string, watching: boolean) => seats.get().find(same({ id, watching }));

export function forgetSeats(gone: Seats): void {
  seats.set(seats.get().filter((other) => !same(gone)(other)));
}

/** The latest comes first on the shelf. */
export function rememberSeats(kept: Seats): void {
  seats.set([kept, ...seats.get().filter((other) => !same(kept)(other))]);
}
