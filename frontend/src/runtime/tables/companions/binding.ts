// How surely two words of a card belong together: tables/thread/companions/binding.py.
import type { Card, Mention } from "./lines";

export const SIDE_BY_SIDE = 60;
const BY_GAP = [SIDE_BY_SIDE, SIDE_BY_SIDE, 48, 38, 32] as const;
const [SAME_LINE, FIRST_NAMED, PRONOUN] = [24, 44, 36];

export function closeness(ones: Mention[], others: Mention[]): number {
  let best = 0;
  for (const a of ones)
    for (const b of others)
      if (a.line === b.line) best = Math.max(best, BY_GAP[Math.abs(a.at - b.at)] ?? SAME_LINE);
  return best;
}

export function sequence(deeds: Mention[], things: Mention[]): number {
  const after = (deed: Mention) => things.filter(({ at }) => at > deed.at);
  return Math.max(0, ...deeds.map((deed) => closeness([deed], after(deed))));
}

export function agency(card: Card, doer: Mention[], deeds: Mention[], beings: Set<string>): number {
  const score = (deed: Mention) => {
    const line = card.words.filter((word) => word.line === deed.line && beings.has(word.stem));
    const before = line.filter(({ at }) => at < deed.at);
    const own = doer.filter((m) => m.line === deed.line).flatMap(({ at }) => [at, at + 1]);
    const described = line.find(({ offset }) => offset === deed.offset + 1);
    const nearest = described ?? before.at(-1);
    if (!nearest) return Math.max(PRONOUN, closeness(doer, [deed]));
    if (own.includes(nearest.at)) return SIDE_BY_SIDE;
    return !described && own.includes(before[0]?.at ?? -1) ? FIRST_NAMED : 0;
  };
  return doer.length ? Math.max(0, ...deeds.map(score)) : 0;
}

export function countsAnother(card: Card, count: Mention, thing: Mention[]): boolean {
  const followed = card.words.some(({ line, offset }) => line === count.line && offset === count.offset + 1);
  return followed && closeness([count], thing) < BY_GAP[3];
}
