// What a companion can say of a card, and where each word stands in that: tables/thread/companions/lines.py.
import type { CompiledPicture } from "../../../generated/runtime";
import { KIND, type Lexicon, SAME_STEM, SAME_WORD } from "./lexicon";
import { unaccented } from "./spelling";

// With no lookbehind, which Safari 16.0 lacks.
const SENTENCE = /(.*?)(?:([.!?।॥؟۔])\s+|([。！？])|$)/gs;
const DENIED_WORDS = 2;

interface Word {
  plain: string;
  stem: string;
  line: number;
  at: number;
  offset: number;
  denied: boolean;
  isPart: boolean;
}

export interface Mention {
  line: number;
  at: number;
  offset: number;
  strength: number;
  denied: boolean;
}

export class Card {
  readonly id: string;
  readonly states: string[];
  readonly told: string[];
  readonly lines: string[];
  readonly words: Word[];
  private readonly byStem = new Map<string, Word[]>();

  constructor({ card, shows }: CompiledPicture, lexicon: Lexicon) {
    this.id = card.id;
    this.states = [...shows].sort(([a], [b]) => (a < b ? -1 : 1)).map(stateLine);
    this.told = [card.text, ...sentences(card.describe)].filter(Boolean);
    this.lines = [...this.states, ...this.told];
    this.words = this.lines.flatMap((text, line) => wordsOf(text, line, line < this.states.length, lexicon));
    for (const word of this.words) this.byStem.set(word.stem, [...this.withStem(word.stem), word]);
  }

  mentions(name: string, strength = SAME_STEM, typed = ""): Mention[] {
    const [first = "", ...rest] = name.split(" ");
    const isNear = (stem: string, { line, at }: Word) =>
      this.withStem(stem).some((word) => word.line === line && Math.abs(word.at - at) <= rest.length);
    return this.withStem(first)
      .filter((word) => rest.every((stem) => isNear(stem, word)))
      .map(({ plain, line, at, offset, denied, isPart }) => {
        const exact = plain === typed ? SAME_WORD : strength;
        return { line, at, offset, denied, strength: isPart ? Math.min(exact, KIND) : exact };
      });
  }

  private withStem(stem: string): Word[] {
    return this.byStem.get(stem) ?? [];
  }
}

function wordsOf(text: string, line: number, isState: boolean, lexicon: Lexicon): Word[] {
  const written = lexicon.words(text);
  const absent = isState && lexicon.negations.has(unaccented(written.at(-1) ?? ""));
  const words: Word[] = [];
  let [at, denying] = [0, 0];
  for (const [offset, word] of written.entries()) {
    const plain = unaccented(word);
    if (lexicon.negations.has(plain)) denying = DENIED_WORDS;
    else if (!lexicon.small.has(plain)) {
      const denied = absent || denying > 0;
      for (const [index, each] of [word, ...lexicon.parts(word)].entries())
        words.push({
          plain: unaccented(each),
          stem: lexicon.stem(each),
          line,
          at,
          offset,
          denied,
          isPart: index > 0,
        });
      [at, denying] = [at + 1, Math.max(0, denying - 1)];
    } else if (denying < DENIED_WORDS || lexicon.conjunctions.has(plain)) denying = 0;
  }
  return words;
}

/** Things worth asking about, in an order that tells nothing. */
export const topics = (cards: CompiledPicture[]) =>
  [...new Set(cards.flatMap(({ shows }) => shows.map(([track]) => spoken(track))))].sort();

/** What was said of a card, in the words of its twin in another language: tables/thread/translation.py. */
export function restated(lines: string[], picture: CompiledPicture, twin: CompiledPicture): string[] {
  if (picture === twin) return lines;
  const zipped = (ours: string[], theirs: string[]) =>
    ours.flatMap((one, index) =>
      (ours.length === theirs.length ? theirs.slice(index, index + 1) : theirs).map(
        (other) => [one, other] as const,
      ),
    );
  const pairs = [
    ...zipped(picture.shows.map(stateLine), twin.shows.map(stateLine)),
    [picture.card.text, twin.card.text] as const,
    ...zipped(sentences(picture.card.describe), sentences(twin.card.describe)),
  ];
  return [...new Set(lines.flatMap((line) => pairs.flatMap(([one, other]) => (one === line ? other : []))))];
}

const sentences = (text: string) =>
  [...text.matchAll(SENTENCE)].map(([, ...parts]) => parts.join("")).filter(Boolean);
const stateLine = ([track, state]: [string, string]) => `${spoken(track)}: ${spoken(state)}`;
const spoken = (name: string) => name.replaceAll("_", " ");
