// Flip at a table: tables/flip.py.
import type { CompiledFlip, CompiledPassage } from "../../generated/runtime";
import { codeOf, readCode } from "../code";
import { type FlipGame, flip } from "../flip/game";
import { type English, type Fields, Refusal } from "../game";
import { digest } from "./log";
import type { Seating, TableGame } from "./table";

const CODE_LENGTH = 8;
export const SHUFFLE_BITS = 5 * CODE_LENGTH;

export function seedOfShuffle(code: string): number {
  const seed = readCode(code, CODE_LENGTH);
  if (seed === null) throw new Refusal("no-code", "table.shuffle.no-code");
  return seed;
}

export function flipTable({ deck }: { deck: CompiledFlip }, english: English) {
  const start = flip(deck, english);
  let passages: number[] | undefined;
  const allPassages = () => (passages ??= passagesOf(deck));
  return ({ seed }: Seating): TableGame =>
    new FlipTable(start(BigInt(seed), 1), Number(seed), allPassages, english);
}

/** A digest of all the words of one face, or of an ending, whichever paragraphs are shown. */
const passage = (title: string | null, face: string | null, part?: CompiledPassage) =>
  digest([title, face, part?.paragraphs?.map(({ text }) => text).join("\n\n") ?? part?.text ?? ""]);

/** Nothing before the first throw, so that places which were saved with no die still hold. */
const thrown = (die: number | null) => (die === null ? [] : [die]);

const passagesOf = ({ cards, endings }: CompiledFlip) => [
  ...cards.flatMap(({ heading, faces }) =>
    Object.entries(faces).map(([face, part]) => passage(heading.title, face, part)),
  ),
  ...endings.map((ending) => passage(ending.title, null, ending)),
];

class FlipTable implements TableGame {
  constructor(
    readonly game: FlipGame,
    private readonly seed: number,
    private readonly passages: () => number[],
    private readonly english: English,
  ) {}

  get standing(): number {
    return this.game.view().choices;
  }

  get undone(): readonly number[] {
    return this.game.undone;
  }

  apply(action: Fields): FlipTable {
    return new FlipTable(this.game.apply(action), this.seed, this.passages, this.english);
  }

  translated(deck: CompiledFlip): FlipTable {
    return new FlipTable(this.game.translated(deck, this.english), this.seed, this.passages, this.english);
  }

  view() {
    const { game } = this;
    // The code is the seed, so it is kept back until there is nothing left to foresee.
    return {
      ...game.view(),
      events: game.events,
      chosen: game.chosen,
      redo: game.undone[0] ?? null,
      votes: [],
      voted: [],
      shuffle: game.over ? codeOf(this.seed, CODE_LENGTH) : null,
    };
  }

  /** With no facts: a reader cannot see them, and they follow from the choices. */
  place() {
    const { card, face, scales, items, ending, die } = this.game.view();
    return [card, face, Object.entries(scales).sort(), items, ending, ...thrown(die)];
  }

  *wordings() {
    const { heading, ending_title, face, counter, scales, kept, die } = this.game.view();
    const read = passage(heading?.title ?? ending_title, face, this.game.passage);
    const held = digest([
      counter?.scales.map(({ key, name }) => [name, scales[key]]).sort(),
      kept.map((item) => item.title || item.text),
      ...thrown(die),
    ]);
    yield [read, held];
    const all = this.passages();
    const own = all.indexOf(read);
    for (const [index, other] of all.entries()) if (index !== own) yield [other, held];
  }

  wordsOf(action: Fields): string | undefined {
    return this.game.view().options.find(({ index }) => index === action.option)?.text;
  }
}
