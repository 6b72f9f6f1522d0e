// Counts words as the deck's language parts them, which in Chinese or Thai is not by spaces.

/** Near enough for a label or a count: a star that styles nothing goes too. */
export const withoutStars = (text: string, format: number) =>
  format > 1 ? text.replace(/\\(\*)|\*/g, "$1") : text;

let segmenter: Intl.Segmenter | undefined; // made late, since older browsers lack it
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

export const isUnspaced = (text: string) => UNSPACED.test(text);

export function segmentsOf(text: string): Intl.SegmentData[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return [...segmenter.segment(text)];
}

/** As a word processor counts: "well-known" is one word, and a dash by itself is none. */
export const wordsIn = (text: string): number =>
  text.split(/[\s—]+/).reduce((count, run) => count + wordsInRun(run), 0);

const wordsInRun = (run: string) =>
  isUnspaced(run)
    ? segmentsOf(run).filter((part) => part.isWordLike).length
    : Number(/[\p{L}\p{N}]/u.test(run));

export const wordCount = (texts: readonly { text: string }[]) =>
  texts.reduce((count, { text }) => count + wordsIn(text), 0);
