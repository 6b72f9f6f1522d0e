// Pasted text as a card for each line. A list's numbers would give the order away.

const BULLET = /^(?:[•◦▪▫●○■□‣·➢✓\uf0a7\uf0b7]\s*|[-*+]\s+|o\t)(?=\S)/u;
const NUMBER = /^\(?(\d{1,2}|[a-z])(?:[.)]-?\s+|\)|\s*[-–:]\s+|\t\s*|(?<=\d)[.、．](?=\p{L}))(?=\S)/iu;

export const linesOf = (text: string) => text.split(/[\n\r\u2028]/).flatMap((line) => line.trim() || []);

const countOf = (mark: string) => (/\d/.test(mark) ? Number(mark) : mark.toLowerCase().charCodeAt(0) - 96);

/** Numbers or letters go only if they count, so that "3. Mai" and "J. Smith" stay. */
export function sentencesOf(text: string): string[] {
  const lines = linesOf(text).map((line) => line.replace(BULLET, ""));
  const values = lines.flatMap((line) => NUMBER.exec(line)?.slice(1).map(countOf) ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const counts = new Set(values).size === most - least + 1 && (most > least || least === 1);
  const isList = counts && values.length > Math.max(1, lines.length / 2);
  return isList ? lines.map((line) => line.replace(NUMBER, "")) : lines;
}
