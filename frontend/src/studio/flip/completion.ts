// Finds the effect or clause that is being typed, and the choices that fit it. It never reads one: Python does.
import type { PhraseChoice } from "../../generated/api";
import type { Sort } from "./uses";

const SEPARATORS = { effect: /\s*[,，、،]\s*/g, condition: /\s+(?:and|or)(?:\s+|$)/gi };

/** The text on each side of the place that a choice is to fill. */
export interface Gap {
  before: string;
  after: string;
}

/** The part that the caret is in, as far as it has been typed. */
export function partAt(text: string, caret: number, sort: Sort): Gap & { typed: string } {
  let [start, end] = [0, text.length];
  for (const { index, 0: separator } of text.matchAll(SEPARATORS[sort])) {
    if (index < caret) start = index + separator.length;
    else end = Math.min(end, index);
  }
  const before = text.slice(0, start);
  return {
    before: before && `${before.trimEnd()} `,
    typed: text.slice(start, Math.max(start, end)),
    after: text.slice(Math.max(start, end)),
  };
}

/** A gap for one more part, at the end or else ahead of the last. */
export function gapFor(text: string, sort: Sort, joiner: string, aheadOfLast: boolean): Gap {
  const { before, typed } = partAt(text, text.length, sort);
  if (!typed.trim()) return { before, after: "" };
  return aheadOfLast ? { before, after: joiner + typed } : { before: text.trimEnd() + joiner, after: "" };
}

/** A gap among effects, moved ahead of the first one before it that passes the test. */
export function movedAhead(gap: Gap, test: (effect: string) => boolean): Gap {
  const effects = gap.before.trim().split(SEPARATORS.effect).filter(Boolean);
  const first = effects.findIndex(test);
  if (first < 0) return gap;
  return {
    before: [...effects.slice(0, first), ""].join(", "),
    after: ["", ...effects.slice(first)].join(", ") + gap.after,
  };
}

export const lineOf = (ways: string[][], sort: Sort) =>
  ways
    .filter((way) => way.length)
    .map((way) => way.join(sort === "effect" ? ", " : " and "))
    .join(" or ");

const leavesOf = (choice: PhraseChoice): PhraseChoice[] =>
  choice.meaning ? [choice] : choice.choices.flatMap(leavesOf);

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those that begin as typed come first, then those that hold each of its words, also in their meaning. */
export function matching(
  forms: PhraseChoice[],
  typed: string,
  wordsOf: (choice: PhraseChoice) => string,
): PhraseChoice[] {
  const squeezed = (text: string) => folded(text).replace(/\s/g, "");
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const leaves = forms.flatMap(leavesOf);
  const begun = leaves.filter(({ written }) => squeezed(written).startsWith(squeezed(typed)));
  const holding = leaves.filter((leaf) => {
    const text = folded(`${leaf.written} ${wordsOf(leaf)}`);
    return words.every((word) => text.includes(word));
  });
  return [...new Set([...begun, ...holding])];
}
