// Stars inside words, as in "2*3*4" or "Schüler*innen und Lehrer*innen", which pair up into italics by accident.

/** In a script that has no spaces, every star stands between letters. */
const LETTER = "(?![\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Thai}])[\\p{L}\\p{N}]";
const INSIDE = new RegExp(`(?<=${LETTER})\\*+(?=${LETTER})`, "gu");
/** A pair round whole words, which is surely meant. */
const MEANT = /(?<![\p{L}\p{N}\\*])(\*{1,3})[^*\s](?:[^*]*[^*\s\\])?\1(?![\p{L}\p{N}*])/gu;
/** As in `parse` of rules/styled.py, stars open a style before a word, and close it after one. */
const PAIR = /(?<![\\*])\*{1,3}[^*\s].*?(?<![\s\\])\*/su;

/** The first word that would lose a star. `between` parts the stretches within which stars pair. */
export function wordWithStrayStar(text: string, between = /\n\s*\n/): string | undefined {
  return text
    .split(between)
    .map((paragraph) => paragraph.replace(MEANT, (pair) => pair.replaceAll("*", "")))
    .filter((paragraph) => PAIR.test(paragraph))
    .flatMap((paragraph) => paragraph.split(/\s+/))
    .find((word) => word.search(INSIDE) >= 0);
}

export const withStarsKept = (text: string) => text.replace(INSIDE, (stars) => "\\*".repeat(stars.length));
