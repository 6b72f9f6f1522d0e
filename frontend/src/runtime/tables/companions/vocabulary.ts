// The words that companions know: tables/thread/companions/vocabulary.py.
import { type Lexicon, SAME_STEM, SYNONYM } from "./lexicon";
import type { Card } from "./lines";
import { distance, isUnspaced, sound, unaccented } from "./spelling";

const [THING, OTHER_NAME, SIBLING] = [80, 70, 50];
const [SHORTEST_WORD, SHORTEST_RESPELT] = [3, 5];

export class Vocabulary {
  private readonly own: Map<string, string>;
  private readonly stems: Set<string>;
  private readonly things: string[][] = [];

  constructor(
    readonly lexicon: Lexicon,
    cards: Card[],
    things: string[][],
  ) {
    this.own = new Map(cards.flatMap(({ words }) => words.map(({ plain, stem }) => [plain, stem])));
    for (const written of things) {
      const names = written.map((name) => lexicon.name(name));
      if (!cards.some((card) => names.some((name) => card.mentions(name).length))) continue;
      this.things.push(names);
      for (const word of lexicon.words(written.join(" ")))
        if (!this.own.has(unaccented(word))) this.own.set(unaccented(word), lexicon.stem(word));
    }
    this.stems = new Set(this.own.values());
  }

  isPhrase(name: string): boolean {
    return this.lexicon.isPhrase(name) || this.things.some((names) => names.includes(name));
  }

  stem(word: string): string {
    return this.own.get(unaccented(word)) || this.lexicon.stem(word);
  }

  knows(word: string): boolean {
    const stem = this.stem(word);
    return this.stems.has(stem) || this.lexicon.stems.has(stem) || this.lexicon.small.has(unaccented(word));
  }

  lists(word: string): boolean {
    return this.own.has(unaccented(word)) || this.lexicon.spellings.has(unaccented(word));
  }

  related(name: string): Map<string, number> {
    const found = this.lexicon.related(name);
    const raise = (each: string, to: number) => found.set(each, Math.max(found.get(each) ?? 0, to));
    if (!this.lexicon.source) for (const stem of this.stems) if (isForm(name, stem)) raise(stem, SYNONYM);
    const same = [...found].flatMap(([each, strength]) => (strength >= SYNONYM ? each : []));
    for (const [thing = "", ...others] of this.things) {
      if (![thing, ...others].some((each) => same.includes(each))) continue;
      for (const each of others) raise(each, same.includes(thing) ? OTHER_NAME : SIBLING);
      raise(thing, others.includes(name) ? THING : same.includes(thing) ? OTHER_NAME : SIBLING);
    }
    return found.set(name, SAME_STEM);
  }

  corrected(word: string): string[] {
    const [plain, { source, spellings, small }] = [unaccented(word), this.lexicon];
    if (!source || !/^[a-z]{3,30}$/.test(plain)) return [];
    const known = new Set([...this.own.keys(), ...spellings.keys(), ...small]);
    const near = [...known].flatMap((other) => {
      const errors = errorsIn(plain, other);
      if (!errors) return [];
      const unlikely = other.length <= plain.length && sound(other) !== sound(plain);
      return { errors, other, key: [errors, Number(!this.own.has(other)), Number(unlikely), other].join() };
    });
    for (const other of respelt(plain).filter((each) => this.knows(each)))
      near.push({ errors: 1, other, key: [1, Number(!this.stems.has(this.stem(other))), 0, other].join() });
    const [best] = near.sort((a, b) => (a.key < b.key ? -1 : 1));
    if (!best || best.errors > 1)
      for (let at = SHORTEST_WORD; at <= plain.length - SHORTEST_WORD; at++) {
        const parts = [plain.slice(0, at), plain.slice(at)];
        if (parts.every((part) => known.has(part) && !small.has(part))) return parts;
      }
    return best ? [spellings.get(best.other) ?? best.other] : [];
  }
}

function respelt(word: string): string[] {
  const found: string[] = [];
  for (let at = 1; at < word.length - 1 && word.length >= SHORTEST_RESPELT; at++)
    found.push(
      word.slice(0, at + 1) + word.slice(at),
      word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
    );
  return found;
}

function errorsIn(typed: string, word: string): number {
  if (Math.abs(typed.length - word.length) > 2 || !/^[a-z0-9]{3,}$/.test(word)) return 0;
  const start = typed[0] === word[0];
  const swapped = typed[0] === word[1] && typed[1] === word[0];
  if (!start && typed[1] !== word[1] && !swapped && typed.slice(0, 3) !== word.slice(1, 4)) return 0;
  const [errors, alike] = [distance(typed, word), sound(typed) === sound(word)];
  const shuffled = [...typed].sort().join() === [...word].sort().join();
  if (errors === 1 && typed.length <= 4)
    return Number(shuffled || (word.length > typed.length && start) || (alike && typed.length > word.length));
  if (errors === 1) return Number(start || alike || typed.length > 5 || shuffled);
  return errors === 2 && (typed.length >= 9 || (alike && typed.length >= 5)) ? errors : 0;
}

function isForm(one: string, other: string): boolean {
  const [a, b] = [[...one], [...other]];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return isUnspaced(one) ? shared === a.length : shared >= 4 && Math.max(a.length, b.length) - shared <= 3;
}
