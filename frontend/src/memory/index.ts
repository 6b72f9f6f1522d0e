// All that this browser remembers.
import { Stored } from "./storage";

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
