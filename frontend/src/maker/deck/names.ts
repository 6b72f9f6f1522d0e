// How Python compares and quotes an author's words: decks/problems.py and decks/sources.py.

const LONGEST_QUOTE = 60;
const SIGNS: Record<string, string> = { "≥": ">=", "≤": "<=", "≠": "!=", "、": ",", "،": "," };
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", "'": "\\'" };

export const oneLine = (text: string) => text.replace(/[\s\x85]+/g, " ").trim();

/** Through capitals, so that ß is ss. A dotless ı stays itself. */
export const casefold = (text: string) =>
  text.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());

/** As Python sorts texts. JavaScript's own order is by UTF-16 units. */
export function byCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export const plainSigns = (text: string) =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐‑‒–—]/g, "-")
    .replace(/[≥≤≠、،]/g, (sign) => SIGNS[sign] ?? sign);

export const folded = (name: string) => oneLine(casefold(name.normalize("NFC")));

/** The known name that was meant: the same, or the same but for letter case, spacing or Unicode form. */
export function findName(written: string, known: Iterable<string>): string | undefined {
  const [names, wanted] = [[...known], folded(plainSigns(written))];
  return names.includes(written) ? written : names.find((name) => folded(plainSigns(name)) === wanted);
}

export function quoted(text: string): string {
  const letters = [...text];
  const short = letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : text;
  const quote = short.includes("'") && !short.includes('"') ? '"' : "'";
  const special = quote === "'" ? /[\n\r\t\\']/g : /[\n\r\t\\]/g;
  return quote + short.replace(special, (sign) => ESCAPES[sign] ?? sign) + quote;
}

/** A path with forward slashes, and no needless steps. */
export function tidy(written: string): string {
  const steps: string[] = [];
  for (const step of written.split(/[\\/]/)) {
    if (step === ".." && steps.length && steps.at(-1) !== "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}
