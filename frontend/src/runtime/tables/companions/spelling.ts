// Cutting text into words, and telling how near two spellings are: words/spelling.py.

export const PAUSE = ",";

const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|\u05c1|\u05c2|[\u064b-\u065f]/g;
const UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\uac00-\ud7af";
const HAN = "\u3400-\u9fff";
const RUNS = new RegExp(`([${UNSPACED}]+)|[${HAN}]|[^${UNSPACED}${HAN}]+`, "g");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}${HAN}]`);
// biome-ignore format: a table
const SOUNDS = [[/ph/g, "f"], [/ck|c|q/g, "k"], [/z/g, "s"], [/[aeiouy]+/g, "a"], [/(.)\1+/g, "$1"]] as const;

export function split(text: string): string[] {
  // Through capitals, which turns "ß" into "ss" as Python's case folding does. That leaves a dotless i alone.
  const lower = text
    .normalize("NFC")
    .replace(/[^ı]+/g, (run) => run.toLowerCase().toUpperCase().toLowerCase())
    .replaceAll("ς", "σ")
    .replaceAll("œ", "oe");
  const spaced = lower.replace(/[;.!?，、。！？]/g, PAUSE).match(/[\p{L}\p{M}\p{N}]+|,/gu) ?? [];
  return spaced
    .flatMap((word) => [...word.matchAll(RUNS)])
    .flatMap(([run, unspaced]) =>
      unspaced ? Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2)) : run,
    );
}

export const unaccented = (word: string) =>
  word.normalize("NFD").replace(OPTIONAL_MARKS, "").normalize("NFC");
export const isUnspaced = (word: string) => STARTS_UNSPACED.test(word);
export const sound = (word: string) =>
  SOUNDS.reduce((w, [letters, alike]) => w.replace(letters, alike), word);

export function distance(one: string, other: string): number {
  let before: number[] = [];
  let last = Array.from({ length: other.length + 1 }, (_, j) => j);
  const at = (row: number[], j: number) => row[j] ?? 0;
  for (let i = 0; i < one.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < other.length; j++) {
      const cost = Math.min(at(last, j + 1) + 1, at(row, j) + 1, at(last, j) + Number(one[i] !== other[j]));
      const swapped = i && j && one[i] === other[j - 1] && other[j] === one[i - 1];
      row.push(swapped ? Math.min(cost, at(before, j - 1) + 1) : cost);
    }
    [before, last] = [last, row];
  }
  return at(last, other.length);
}
