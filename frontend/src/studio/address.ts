// The addresses of the open draft's routes. Nothing else spells one out.
import { ownerKeys } from "../storage";

/** Empty for the deck of `taledeck studio DECK`. */
let draft = "";

export const draftName = () => draft;

export function setDraft(name: string): void {
  draft = name;
}

type Query = Record<string, string | number>;

/** For `call` and `send`. It always has a query, so more can be added after an `&`. */
export function draftPath(route: string, query: Query = {}): string {
  const pairs = Object.entries({ draft, ...query }).map(([key, value]) => [key, String(value)]);
  return `studio/${route}?${new URLSearchParams(pairs)}`;
}

/** A socket and an `<img>` can send no header, so their addresses hold a key that is good only for reading. */
export const socketPath = (route: string, query?: Query) =>
  draftPath(route, { ...query, key: ownerKeys.get().read_key });

/** For an `<img>`. */
export const draftUrl = (route: string, query?: Query) => `api/${socketPath(route, query)}`;
