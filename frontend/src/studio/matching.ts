// Which parts of one version of a deck are which parts of the next. A deck's file gives them no IDs, so they
// are known by what they hold. A part is any object in a list: a chapter, a card, a loop, an option.

/** They tell where a part stands or how it is drawn, and not what it is. */
const INCIDENTAL = new Set(["line", "id", "styled"]);

interface Part {
  value: object;
  /** The key of its list, such as "cards". It may move to any list of that name. */
  list: string;
  /** Its list, named alike in both versions if that list's owner is in both. */
  home: string;
  index: number;
  content: string;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Equal for two values that an author would call the same. */
export const contentOf = (value: unknown): string =>
  JSON.stringify(value ?? null, (key, inner) => (INCIDENTAL.has(key) ? undefined : inner));

function partsIn(owner: object, home: string): Part[] {
  return Object.entries(owner).flatMap(([list, inner]) => {
    if (INCIDENTAL.has(list) || !isObject(inner)) return [];
    if (!Array.isArray(inner)) return partsIn(inner, `${home}/${list}`);
    return inner.flatMap((value, index) =>
      isObject(value) ? { value, list, home: `${home}/${list}`, index, content: contentOf(value) } : [],
    );
  });
}

function wordsIn(value: unknown, key = ""): string[] {
  if (INCIDENTAL.has(key)) return [];
  if (typeof value === "number") return [`${key}=${value}`];
  if (typeof value === "string")
    return value.toLowerCase().match(/[\p{L}\p{N}]+(?:[./-][\p{L}\p{N}]+)*/gu) ?? [];
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, key));
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => wordsIn(inner, key)) : [];
}

/** For each part of `after` that was in `before`, the part that it was. */
export function matchParts(before: object, after: object): Map<object, object> {
  const was = new Map<object, object>();
  let [old, now] = [partsIn(before, ""), partsIn(after, "")];
  while (old.length && now.length) {
    const pairs = pairUp(old, now);
    for (const [part, earlier] of pairs) was.set(part.value, earlier.value);
    const homes = new Map(old.map((part, index) => [part, `${index}`]));
    [old, now] = [
      old.flatMap((part) => partsIn(part.value, homes.get(part) as string)),
      now.flatMap((part, index) => partsIn(part.value, homes.get(pairs.get(part) as Part) ?? `new ${index}`)),
    ];
  }
  return was;
}

/** A chapter whose cards have nothing in common with those of the one that stood there is another chapter. */
function holdOtherCards(...parts: { cards?: unknown[] }[]): boolean {
  const [first, second] = parts.map(({ cards }) => cards ?? []) as [unknown[], unknown[]];
  const words = new Set(wordsIn(first));
  return first.length > 1 && second.length > 1 && !wordsIn(second).some((word) => words.has(word));
}

/** Pairs parts that are equal, then those that are alike, then those that were rewritten where they lie. */
function pairUp(old: Part[], now: Part[]): Map<Part, Part> {
  const pairs = new Map<Part, Part>();
  const free = new Set(old);
  const left = () => now.filter((part) => !pairs.has(part));
  const pair = (part: Part, earlier?: Part) => {
    if (earlier && !pairs.has(part) && free.delete(earlier)) pairs.set(part, earlier);
  };

  for (const place of [(p: Part) => `${p.home} ${p.index}`, (p: Part) => p.home, (p: Part) => p.list]) {
    const keyOf = (part: Part) => `${place(part)} ${part.content}`;
    const equals = new Map<string, Part[]>();
    for (const part of free) equals.set(keyOf(part), [...(equals.get(keyOf(part)) ?? []), part]);
    for (const part of left()) pair(part, equals.get(keyOf(part))?.shift());
  }

  const words = new Map([...free, ...left()].map((part) => [part, new Set(wordsIn(part.value))]));
  const likeness = (part: Part, earlier: Part) => {
    const [a, b] = [words.get(part), words.get(earlier)] as [Set<string>, Set<string>];
    const shared = [...a].filter((word) => b.has(word)).length;
    return { mostly: 2 * shared > Math.min(a.size, b.size), score: shared / (a.size + b.size) };
  };
  const distance = (a: Part, b: Part) => (a.home === b.home ? Math.abs(a.index - b.index) : now.length);
  const alike = left().flatMap((part) =>
    [...free].flatMap((earlier) => {
      const { mostly, score } =
        earlier.list === part.list ? likeness(part, earlier) : { mostly: false, score: 0 };
      return mostly ? { part, earlier, score, far: distance(part, earlier) } : [];
    }),
  );
  for (const { part, earlier } of alike.sort((a, b) => b.score - a.score || a.far - b.far))
    pair(part, earlier);

  const at = (parts: Part[], home: string, index: number) =>
    parts.find((part) => part.home === home && part.index === index);
  for (const part of left()) {
    const neighbour = pairs.get(at(now, part.home, part.index - 1) as Part);
    const earlier = at(
      [...free],
      part.home,
      neighbour?.home === part.home ? neighbour.index + 1 : part.index,
    );
    if (earlier && !holdOtherCards(part.value, earlier.value)) pair(part, earlier);
  }
  return pairs;
}

const identities = new WeakMap<object, number>();
let count = 0;

/** A number that stays with a part of a preview while the deck changes, also as the key of its element. */
export function identityOf(part: object): number {
  if (!identities.has(part)) identities.set(part, ++count);
  return identities.get(part) as number;
}

export function passIdentities(before: object, after: object): void {
  for (const [part, earlier] of matchParts(before, after)) identities.set(part, identityOf(earlier));
}

/** Where a part of an earlier version stands in a list, or -1. */
export const indexIn = (list: readonly object[], part: object | undefined): number =>
  part ? list.findIndex((other) => identityOf(other) === identityOf(part)) : -1;
