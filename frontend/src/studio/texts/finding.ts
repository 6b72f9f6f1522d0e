// Finds words in a deck's texts, and works out what replacing them would write.
import type { Rewritten } from "../../generated/api";
import { isUnspaced, segmentsOf } from "./counting";
import { type DeckText, isQuote, isWithin } from "./deckTexts";

export interface Search {
  words: string;
  matchCase: boolean;
  wholeWords: boolean;
}

export interface Match {
  in: DeckText;
  start: number;
  end: number;
  /** How its capitals differ from those that were sought. What replaces it gets the same. */
  capitals?: "first" | "all";
}

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;

export function find(texts: readonly DeckText[], { words, matchCase, wholeWords }: Search): Match[] {
  if (!words.trim()) return [];
  // A keyboard's plain quotes find curly ones, and a space finds any other.
  const literal = words
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/'/g, "['‘’]")
    .replace(/"/g, '["“”]')
    .replace(/ /g, "[ \u00a0\u202f]");
  const bySegments = wholeWords && isUnspaced(words);
  const source = wholeWords && !bySegments ? `(?<!${LETTER})${literal}(?!${LETTER})` : literal;
  const pattern = new RegExp(source, matchCase ? "gu" : "giu");
  return texts
    .filter((text) => !isQuote(text))
    .flatMap((text) =>
      [...text.text.matchAll(pattern)].map(({ index, 0: found }) => ({
        in: text,
        start: index,
        end: index + found.length,
        capitals: capitalsOf(found, words),
      })),
    )
    .filter((match) => !bySegments || isOnBoundaries(match));
}

function capitalsOf(found: string, sought: string): Match["capitals"] {
  if (/\p{Lu}.*\p{Lu}/u.test(found) && !/\p{Ll}/u.test(found) && /\p{Ll}/u.test(sought)) return "all";
  return /^\p{Lu}/u.test(found) && /^\p{Ll}/u.test(sought) ? "first" : undefined;
}

function cased(words: string, { capitals }: Match): string {
  const capital = (letters: string) => letters.toUpperCase();
  return capitals ? words.replace(capitals === "all" ? /.+/su : /^./u, capital) : words;
}

function isOnBoundaries({ in: { text }, start, end }: Match): boolean {
  const boundaries = [...segmentsOf(text).map(({ index }) => index), text.length];
  return boundaries.includes(start) && boundaries.includes(end);
}

/** A text that would be left empty is among them, for the caller to refuse. */
export function replaced(texts: readonly DeckText[], matches: readonly Match[], words: string): Rewritten[] {
  return [...new Set(matches.map((match) => match.in))]
    .flatMap((text) => {
      const own = matches.filter((match) => match.in === text);
      const quotes =
        text.place.at(-1) === "text"
          ? texts.filter((other) => isQuote(other) && isWithin(other, text.place.slice(0, -1)))
          : [];
      return [
        { place: text.place, seen: text.text, text: rewritten(text.text, own, words, 0, text.text.length) },
        ...quotes.map((quote) => ({
          place: quote.place,
          seen: quote.text,
          text: requoted(quote.text, text.text, own, words),
        })),
      ];
    })
    .filter(({ seen, text }) => seen !== text);
}

/** The stretch of a text from `start` to `end`, with these matches in it replaced. */
function rewritten(
  text: string,
  matches: readonly Match[],
  words: string,
  start: number,
  end: number,
): string {
  const pieces = matches.map(
    (match, index) => text.slice(matches[index - 1]?.end ?? start, match.start) + cased(words, match),
  );
  return (pieces.join("") + text.slice(matches.at(-1)?.end ?? start, end)).trim();
}

/** A clue grows to hold the whole of any match that it cuts. One whose words all go underlines the whole text. */
function requoted(quote: string, text: string, matches: readonly Match[], words: string): string {
  const [start, end] = quoteIn(text, quote) ?? [0, 0];
  const cut = matches.filter((match) => match.start < end && match.end > start);
  if (!cut.length) return quote;
  const [from, to] = [Math.min(start, cut[0]?.start ?? start), Math.max(end, cut.at(-1)?.end ?? end)];
  // Stars that were cut from their pair would be read as part of the words.
  const changed = rewritten(text, cut, words, from, to) || rewritten(text, matches, words, 0, text.length);
  return quote.includes("*") ? changed : changed.replace(/(?<!\\)\*/g, "");
}

/** As `Underline.place` finds it, but in the text as written, so stars may lie among its letters. */
function quoteIn(text: string, quote: string): [number, number] | undefined {
  const letters = [...quote.replace(/\\?\*/g, "").replace(/\s+/g, " ")];
  const source = letters
    .map((letter) => (letter === " " ? "\\s+" : `\\u{${letter.codePointAt(0)?.toString(16)}}`))
    .join("[\\\\*]*");
  const whole = new RegExp(`(?<!${LETTER})${source}(?!${LETTER})`, "u");
  const found = whole.exec(text) ?? new RegExp(source, "u").exec(text);
  return found ? [found.index, found.index + found[0].length] : undefined;
}
