// What has changed between two versions of a deck, in an author's words. It reads the keys of any kind of deck.
import type { VersionContent } from "../../generated/api";
import { language, t, tOr } from "../../words";
import { contentOf, matchParts } from "../matching";

type Keys = Record<string, unknown>;

export interface Change {
  /** The parts that it lies in, such as a chapter and a card. */
  where: string[];
  what: string;
  /** The words that went, and those that came. */
  before?: string;
  after?: string;
  /** Their paths, in the earlier version and in the later. */
  pictures?: { before?: string; after?: string };
}

const PICTURES = ["image", "cover"];
const FACES = ["front", "long", "short", "both"];
/** Mappings whose keys are the author's own names. */
const NAMED = ["tracks", "shows", "words", "endings", "icons", "counter"];

const isKeys = (value: unknown): value is Keys =>
  typeof value === "object" && !!value && !Array.isArray(value);
const isParts = (value: unknown): value is Keys[] => Array.isArray(value) && value.some(isKeys);
const listOf = (value: unknown) => (isParts(value) ? value.filter(isKeys) : []);
const isEmpty = (value: unknown) => ["null", '""', "[]", "{}"].includes(contentOf(value));
const label = (key: string) => tOr(`editor.history.keys.${key.replaceAll("_", "-")}`, key);
const shapeName = (shape: unknown) => tOr(`editor.story.shapes.${gist(shape)}`, gist(shape));

/** The words of a value that players would read, or else whatever it holds. */
function gist(value: unknown): string {
  if (Array.isArray(value))
    return value
      .map(gist)
      .filter(Boolean)
      .join(isParts(value) ? " " : ", ");
  if (!isKeys(value)) return String(value ?? "");
  const said = ["title", "text", "name", "story", "describe", "why", "words", "front"].find(
    (key) => value[key],
  );
  return said ? gist(value[said]) : "";
}

function partName(list: string, part: Keys, index: number): string {
  const number = Number(part.number ?? index + 1);
  if (list === "chapters") return t("editor.chapter.name", { number });
  if (list === "cards") return t("editor.card.name", { place: number });
  if (list === "clues") return part.at ? t("editor.history.parts.loop") : t("editor.history.parts.underline");
  if (list === "debrief") return t("editor.debrief.title");
  return list === "options"
    ? t("editor.history.parts.option", { number })
    : t("editor.history.parts.paragraph", { number });
}

/** Those of `order` that stand outside its longest rising run, which are the fewest that can have moved. */
function displaced(order: number[]): Set<number> {
  const runs: number[][] = [];
  for (const place of order) {
    const fitting = runs.filter((run) => (run.at(-1) as number) < place);
    runs.push([...fitting.reduce((best, run) => (run.length > best.length ? run : best), []), place]);
  }
  const longest = new Set(runs.reduce((best, run) => (run.length > best.length ? run : best), []));
  return new Set(order.filter((place) => !longest.has(place)));
}

function deckChanges(before: Keys, after: Keys): Change[] {
  const was = matchParts(before, after) as Map<Keys, Keys>;
  const staying = new Set(was.values());
  const picture = (part: Keys) => (typeof part.image === "string" ? part.image : undefined);

  function* inList(list: string, old: Keys[], now: Keys[], where: string[]): Generator<Change> {
    for (const [index, part] of old.entries()) {
      if (staying.has(part)) continue;
      const [name, pictures] = [partName(list, part, index), { before: picture(part) }];
      yield { where: [...where, name], what: t("editor.history.removed"), before: gist(part), pictures };
    }
    const order = now.map((part) => old.indexOf(was.get(part) as Keys));
    const moved = displaced(order.filter((place) => place >= 0));
    for (const [index, part] of now.entries()) {
      const [earlier, place = -1, here] = [
        was.get(part),
        order[index],
        [...where, partName(list, part, index)],
      ];
      const pictures = { after: picture(part) };
      if (!earlier) yield { where: here, what: t("editor.history.added"), after: gist(part), pictures };
      else if (place < 0) yield { where: here, what: t("editor.history.moved-here"), pictures };
      else if (moved.has(place))
        yield { where: here, what: t("editor.history.moved", { place: place + 1 }), pictures };
      if (earlier) yield* inKeys(earlier, part, here);
    }
  }

  function* inKeys(old: Keys, now: Keys, where: string[], named?: string): Generator<Change> {
    for (const key of new Set([...Object.keys(now), ...Object.keys(old)])) {
      const [a, b] = [old, now].map((keys) => (Object.hasOwn(keys, key) ? keys[key] : undefined));
      const what = named ? `${label(named)}: ${key}` : label(key);
      if (key === "start" && isParts(now.cards)) {
        const [first, second] = [listOf(old.cards)[Number(a) - 1], listOf(now.cards)[Number(b) - 1]];
        if (first && second && staying.has(first) && was.get(second) !== first)
          yield { where, what: t("editor.card.starts"), after: t("editor.card.name", { place: Number(b) }) };
      } else if (JSON.stringify(a) === JSON.stringify(b) || (isEmpty(a) && isEmpty(b))) {
      } else if ((isParts(a) || isEmpty(a)) && (isParts(b) || isEmpty(b))) {
        yield* inList(key, listOf(a), listOf(b), where);
      } else if (isKeys(a) || isKeys(b)) {
        const isNamed = !named && NAMED.includes(key);
        const inner = isNamed ? where : [...where, named || FACES.includes(key) ? what : key];
        yield* inKeys(isKeys(a) ? a : {}, isKeys(b) ? b : {}, inner, isNamed ? key : undefined);
      } else if (!named && PICTURES.includes(key)) {
        yield { where, what, pictures: { before: gist(a), after: gist(b) } };
      } else if (!named && key === "shape") {
        yield { where, what, before: shapeName(a), after: shapeName(b) };
      } else if (key === "at" || key === "size") {
        yield { where, what };
      } else {
        yield { where, what, before: gist(a), after: gist(b) };
      }
    }
  }
  return [...inKeys(before, after, [])];
}

function languageName(path: string): string {
  const tag = path.replace(/^.*\/|\.[^.]*$/g, "").replace("_", "-");
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

function* fileChanges(before: VersionContent, after: VersionContent): Generator<Change> {
  for (const path of new Set([...Object.keys(after.files), ...Object.keys(before.files)])) {
    const [a, b] = [before.files[path], after.files[path]];
    if (a === b) continue;
    const how = !a
      ? t("editor.history.added")
      : b
        ? t("editor.history.changed")
        : t("editor.history.removed");
    if (path.startsWith("translations/"))
      yield { where: [t("editor.history.translation", { language: languageName(path) })], what: how };
    // One that came or went with its card is told of there.
    else if ((a && b) || before.text === after.text)
      yield { where: [label("image")], what: how, pictures: { before: a && path, after: b && path } };
  }
}

export function changes(before: VersionContent, after: VersionContent): Change[] {
  const files = [...fileChanges(before, after)];
  if (before.text === after.text) return files;
  const only = (what: string) => [{ where: [], what }, ...files];
  if (!after.keys) return only(t("editor.history.broken"));
  if (!before.keys) return only(t("editor.history.mended"));
  const inDeck = deckChanges(before.keys, after.keys);
  return inDeck.length ? [...inDeck, ...files] : only(t("editor.history.layout"));
}

/** The lines of `text` that `other` lacks, with their numbers. */
export function linesOnlyIn(text: string, other: string): [number, string][] {
  const left = new Map<string, number>();
  for (const line of other.split("\n")) left.set(line, (left.get(line) ?? 0) + 1);
  return text.split("\n").flatMap((line, index): [number, string][] => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count > 0 ? [] : [[index + 1, line]];
  });
}

const WORDS_AROUND = 4;

/** Two versions of a text, cut down to where they differ, or one new word would be lost in a paragraph. */
export function excerpts(before: string, after: string): string[] {
  const [old, now] = [before.split(" "), after.split(" ")];
  const shortest = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === now[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === now.at(-1 - end)) end++;
  [start, end] = [Math.max(0, start - WORDS_AROUND), Math.max(0, end - WORDS_AROUND)];
  return [old, now].map(
    (words) => `${start ? "…" : ""}${words.slice(start, words.length - end).join(" ")}${end ? "…" : ""}`,
  );
}
