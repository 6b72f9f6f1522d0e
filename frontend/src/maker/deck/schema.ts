// The keys of a thread deck, as decks/schema.py has them. It stops at the first wrong value, and gives no advice:
// its decks come from pages that Python has checked, and from edits.
import { isMap, isScalar, isSeq, type YAMLMap } from "yaml";
import type { MessageJson } from "../../generated/api";
import { message } from "../../runtime/game";
import { findName, plainSigns, quoted } from "./names";

export const FORMAT = 2;
export const [MIN_CARDS, MAX_CARDS] = [4, 25];
/** The keys of the texts that players read, in which stars give styles. */
export const PROSE_KEYS = ["title", "blurb", "closing", "text", "describe", "story", "words", "why"];

/** A key or a value that the format lacks. */
export class Unfit extends Error {
  constructor(readonly reason: MessageJson) {
    super(reason.code);
  }
}

/** The node that each record was read from, so that its comments go wherever an edit moves it. */
export const origins = new WeakMap<object, YAMLMap>();

type Shape<T> = (node: unknown, key: string, format: number) => T;
type Values<Keys> = { [Key in keyof Keys]: Keys[Key] extends Shape<infer T> ? T : never };

function refuse(key: string): never {
  throw new Unfit(message("editor.maker.unfit", { key: quoted(key) }));
}

/** Undefined for a list or a mapping. */
export const textOf = (node: unknown) => (isScalar(node) ? String(node.value ?? "") : node ? undefined : "");

const text: Shape<string> = (node, key) => textOf(node)?.trim() || refuse(key);

const choice =
  <Word extends string>(...words: Word[]): Shape<Word> =>
  (node, key) =>
    (findName(textOf(node) ?? "", words) as Word | undefined) ?? refuse(key);

const uuid: Shape<string> = (node, key) =>
  /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/.exec(textOf(node)?.trim().toUpperCase() ?? "")?.[0] ??
  refuse(key);

const number =
  (least: number, most: number, fits: (value: number) => boolean = Number.isFinite): Shape<number> =>
  (node, key) => {
    const written = plainSigns(textOf(node) ?? "").trim();
    const value = /^[\d.e+-]+$/i.test(written) ? Number(written) : Number.NaN;
    return fits(value) && least <= value && value <= most ? value : refuse(key);
  };

const whole = (least: number, most: number) => number(least, most, Number.isInteger);

const list =
  <T>(item: Shape<T>): Shape<T[]> =>
  (node, key, format) =>
    isSeq(node) ? node.items.map((each) => item(each, key, format)) : refuse(key);

/** One text may stand for a list of one. */
const texts: Shape<string[]> = (node, ...rest) =>
  isSeq(node) ? list(text)(node, ...rest) : [text(node, ...rest)];

const named =
  <T>(shape: Shape<T>): Shape<Map<string, T>> =>
  (node, key, format) => {
    if (!isMap(node)) refuse(key);
    const values = new Map(
      node.items.map((pair) => [textOf(pair.key) ?? refuse(key), shape(pair.value, key, format)]),
    );
    return values.size === node.items.length ? values : refuse(key);
  };

const since2 =
  <T>(shape: Shape<T>): Shape<T> =>
  (node, key, format) => {
    if (format > 1) return shape(node, key, format);
    throw new Unfit(message("deck.value.needs-format", { what: quoted(key), format: 2 }));
  };

/** Fixed keys, in any letter case. A key left empty counts as left out. */
const record =
  <Required extends object, Optional extends object>(
    required: Required,
    optional: Optional,
    either?: [noun: string, key: string, other: string],
  ): Shape<Values<Required> & Partial<Values<Optional>>> =>
  (node, name, format) => {
    if (!isMap(node)) refuse(name);
    const shapes = new Map<string, Shape<unknown>>(Object.entries({ ...required, ...optional }) as []);
    const values: Record<string, unknown> = {};
    for (const pair of node.items) {
      const key = textOf(pair.key)?.toLowerCase() ?? name;
      const shape = (!(key in values) && shapes.get(key)) || refuse(key);
      if (textOf(pair.value) !== "") values[key] = shape(pair.value, key, format);
    }
    for (const key in required) if (!(key in values)) refuse(key);
    const [noun, key, other] = either ?? [];
    if (noun && key && other && !(key in values || other in values))
      throw new Unfit(message("deck.value.missing-either", { noun: message(noun), key, other }));
    origins.set(values, node);
    return values as Values<Required> & Partial<Values<Optional>>;
  };

const clue = record({}, { at: list(number(0, 1)), size: number(0, 2), words: since2(text), why: text }, [
  "deck.noun.clue",
  "at",
  "words",
]);

const card = record(
  {},
  { image: text, text: since2(text), describe: text, story: text, shows: named(text), clues: list(clue) },
  ["deck.noun.picture", "image", "text"],
);

const chapter = record(
  { start: whole(1, MAX_CARDS), cards: list(card) },
  { title: text, solutions: list(whole(1, MAX_CARDS)), tracks: named(list(text)), closing: text },
);

export const deck = record(
  { format: whole(1, FORMAT), game: choice("thread"), title: text, chapters: list(chapter) },
  {
    blurb: text,
    cover: text,
    authors: texts,
    language: text,
    license: text,
    font: text,
    id: since2(uuid),
    minutes: since2(whole(1, 9_999)),
    age: since2(whole(0, 99)),
    debrief: list(record({ up_to: whole(0, 999_999_999), text }, {})),
    shape: since2(choice("portrait", "landscape", "square")),
    words: since2(named(texts)),
  },
);

/** Each as its author wrote it. */
export type Deck = ReturnType<typeof deck>;
export type Chapter = ReturnType<typeof chapter>;
export type Card = ReturnType<typeof card>;
export type Clue = ReturnType<typeof clue>;
