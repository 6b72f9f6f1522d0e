// A text with `*italic*` and `**bold**` in it, as rules/styled.py reads it.
import type { Run } from "../../generated/runtime";
import { oneLine } from "./names";

type Style = Run["styles"][number];
type Span = [start: number, end: number];

/** Its plain words, and their runs. */
export interface Prose {
  text: string;
  runs: Run[];
}

interface Piece extends Run {
  opens?: boolean;
  closes?: boolean;
  endsWord?: boolean;
}

const STARS = { bold: 2, italic: 1 };
const IN_WORD = "[\\p{L}\\p{N}_]";

/** In format 1, a star is only a star. */
export function readProse(written = "", format = 2): Prose {
  if (format < 2) return joined([{ text: written, styles: [] }]);
  const pieces = piecesOf(written);
  let opened: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (/^\n\s*\n$/.test(piece.text)) opened = [];
    for (let opener = opened.at(-1); opener && piece.closes && piece.text; opener = opened.at(-1)) {
      if (piece.opens && opener.text.length + piece.text.length === 3 && !piece.endsWord) break;
      const style = Math.min(opener.text.length, piece.text.length) > 1 ? "bold" : "italic";
      for (const inside of pieces.slice(pieces.lastIndexOf(opener, index) + 1, index))
        inside.styles = [...new Set([...inside.styles, style] as Style[])].sort();
      for (const stars of [opener, piece]) stars.text = stars.text.slice(STARS[style]);
      if (!opener.text) opened.pop();
    }
    if (piece.opens && piece.text) opened.push(piece);
  }
  return joined(pieces);
}

function piecesOf(written: string): Piece[] {
  let end = 0;
  return written.split(/(\\\*|\*+|\n\s*\n)/).map((text) => {
    const before = written[end - 1] ?? " ";
    end += text.length;
    if (!/^\*{1,3}$/.test(text)) return { text: text === "\\*" ? "*" : text, styles: [] };
    const after = written.slice(end, end + 2) || " ";
    const [opens, closes] = [/^\S/.test(after), /\S/.test(before)];
    return { text, styles: [], opens, closes, endsWord: !/^[\p{L}\p{N}]/u.test(after) };
  });
}

function joined(parts: Run[]): Prose {
  const runs: Run[] = [];
  for (const { text, styles } of parts) {
    const last = runs.at(-1);
    if (last && `${last.styles}` === `${styles}`) last.text += text;
    else if (text) runs.push({ text, styles });
  }
  return { text: runs.map(({ text }) => text).join(""), runs };
}

/** What is read as exactly these words. */
export const escaped = (plain: string) => plain.replaceAll("*", "\\*");

/** Where the words first stand whole, or else inside others, as in scripts that have no spaces. */
export function placeOf(words: string, text: string): Span | null {
  const pattern = oneLine(words)
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replaceAll(" ", "[\\s\\x85]+");
  const whole = new RegExp(`(?<!${IN_WORD})${pattern}(?!${IN_WORD})`, "u");
  const found = whole.exec(text) ?? new RegExp(pattern, "u").exec(text);
  return found && [found.index, found.index + found[0].length];
}

export function underlined({ text, runs }: Prose, clues: string[]): Prose {
  const spans = clues.map((words) => placeOf(words, text) ?? ([0, 0] as Span));
  const letters = runs.flatMap(({ text, styles }) => text.split("").map((text) => ({ text, styles })));
  for (const [at, letter] of letters.entries())
    if (spans.some(([start, end]) => start <= at && at < end))
      letter.styles = [...letter.styles, "underline"];
  return joined(letters);
}

type Plain<T> = { [Key in keyof T]: T[Key] extends Prose ? string : T[Key] };

/** The same object for JSON: its texts made plain, and their runs put under `styled`. */
export function withStyles<T extends object>(fields: T): Plain<T> & { styled?: Record<string, Run[]> } {
  const plain: Record<string, unknown> & { styled?: object } = { ...(fields as object) };
  for (const [key, value] of Object.entries(fields)) {
    if (!value?.runs) continue;
    const { text, runs } = value as Prose;
    plain[key] = text;
    if (runs.some(({ styles }) => styles.length)) plain.styled = { ...plain.styled, [key]: runs };
  }
  return plain as Plain<T>;
}
