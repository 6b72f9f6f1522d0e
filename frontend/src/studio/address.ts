// The addresses of the open draft's routes. Nothing else spells one out.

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

export const socketPath = (route: string) => draftPath(route);

/** For an `<img>`. */
export const draftUrl = (route: string, query?: Query) => `api/${draftPath(route, query)}`;
