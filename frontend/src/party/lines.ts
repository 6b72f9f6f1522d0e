// What may be handed in as a story. The server judges it, in tables/party/stories.py; this tells the writer sooner.
import type { ToldStory } from "../generated/api";
import { t } from "../words";

export const MIN_LINES = 5;
export const MAX_LINES = 9;
export const MAX_LINE = 120;
export const MAX_TITLE = 40;

export const tidy = (line: string) => line.normalize("NFC").replace(/\s+/g, " ").trim();

export const lengthOf = (line: string) => [...tidy(line)].length;

export const filled = (lines: string[]) => lines.map(tidy).filter(Boolean);

/** For each line, what keeps it from being a card, if anything. */
export function faultsOf(lines: string[]): string[] {
  const plain = lines.map((line) => tidy(line).toLowerCase());
  return plain.map((line, index) => {
    const [over, first] = [lengthOf(lines[index] ?? "") - MAX_LINE, plain.indexOf(line)];
    if (over > 0) return t("party.write.over", { count: over });
    return line && first < index ? t("party.write.same", { number: first + 1 }) : "";
  });
}

/** Several lines pasted into one take the empty lines after it. What does not fit shares the last, so none is lost. */
export function withPasted(lines: string[], at: number, pasted: string[]): string[] {
  const later = lines.slice(at + 1).filter(tidy);
  const room = MAX_LINES - at - later.length;
  const all = [...lines.slice(0, at), ...pasted.slice(0, room - 1), pasted.slice(room - 1).join(" ")];
  return padded([...(all.at(-1) ? all : all.slice(0, -1)), ...later]);
}

export const padded = (lines: string[]) =>
  Array.from({ length: Math.max(MIN_LINES, lines.length) }, (_, index) => lines[index] ?? "");

/** As "Make a story" reads it. It takes the numbers off again, and so leaves a line's own dash or number alone. */
export const asList = ({ lines }: Pick<ToldStory, "lines">) =>
  lines.map((line, index) => `${index + 1}. ${line}\n`).join("");

/** The fewest cards that must move to put these places in rising order. */
export function outOfOrder(places: number[]): number {
  const runs: number[] = [];
  for (const place of places)
    runs.push(1 + Math.max(0, ...runs.filter((_, earlier) => (places[earlier] ?? 0) < place)));
  return places.length - Math.max(0, ...runs);
}
