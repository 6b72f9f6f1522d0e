// Pasted text as a card for each line. A list's numbers would give the order away.
// It follows exchange/list_marks.py, and a test holds it to that.

const BULLET = /^(?:[-*+]\s+(?:\[[ xX]\]\s+)?|[-*+]$|[•◦▪▫■□●○‣⁃∙·➢➤►▶→✓✔☐・\uf0a7\uf0b7]\s*|o\t)/;
const NUMBER = /^(?:[(（]?([0-9０-９]{1,3})(?:\.[)-]|[.．](?![0-9])|[)）、])\s*|[①-⑳]\s*)/;
const DASH = /^(?:–\s*|-(?=[^\s0-9-]))/;
const QUESTION = /^[–-].*[?？]/;
const LOOSE_NUMBER = /^#?([0-9]{1,3})(?:\s*[:/–—-]\s+|\t\s*| +(?![a-zà-ÿа-я0-9 ]))/;
const LETTER = /^\(?([a-z]{1,5})[.)]\s+/i;
const UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/** Its mark, if that is its place as a number, a letter or a Roman numeral. */
function counted(line: string, place: number): string | undefined {
  const mark = NUMBER.exec(line) ?? LOOSE_NUMBER.exec(line) ?? LETTER.exec(line);
  const roman = "x".repeat(place / 10) + UNITS[place % 10];
  const names = [`${place}`, `${place}`.padStart(2, "0"), String.fromCharCode(96 + place), roman];
  return names.includes(mark?.[1]?.toLowerCase() ?? "") ? mark?.[0] : undefined;
}

/** From 1, or with no gap. Dates such as "3. Mai" and "9. Juni" do not. */
function doCount(lines: string[]): boolean {
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.[1]?.normalize("NFKC") ?? []).map(Number);
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return !numbers.length || least <= 1 || (most > least && new Set(numbers).size === most - least + 1);
}

export const linesOf = (text: string) =>
  text.split(/[\n\r\v\f\u2028\u2029]/).flatMap((line) => line.trim() || []);

export function sentencesOf(text: string): string[] {
  const unfenced = text.replace(/^\s*```\w*\s(.*\n)```\s*$/s, "$1"); // as copied from a chat
  const lines = linesOf(unfenced);
  const own = lines.map((line, index) => counted(line, index + 1));
  const isCounted = lines.length > 1 && own.every(Boolean);
  const kinds = [BULLET, DASH, ...(doCount(lines) ? [NUMBER] : [])];
  const isDialogue = lines.some((line) => QUESTION.test(line));
  const marks = lines.map((line) =>
    isDialogue && /^[–-]/.test(line) ? "" : kinds.find((kind) => kind.test(line))?.exec(line)?.[0],
  );
  const isList = 2 * marks.filter(Boolean).length > lines.length;
  return lines.flatMap((line, index) => {
    const isMarked = isList || BULLET.test(line) || own[index];
    const mark = isCounted ? own[index] : isMarked ? marks[index] : "";
    return line.slice(mark?.length).trim() || [];
  });
}
