// Every sentence of the pages, in the reader's language. The entries are in src/taledeck/words/catalogues.
import { english, translations } from "virtual:catalogues";
import type { MessageJson } from "../generated/api";
import type { Codes } from "../generated/codes";
import { inTime } from "../timeLimit";
import { type Bundle, Catalogue, type Value } from "./catalogue";

export type { Value };
export type Code = keyof Codes;

/** What follows a prefix in the codes that have it: `After<"page.thread.ends.">` is `"before" | "after"`. */
export type After<Prefix extends string, C = Code> = C extends `${Prefix}${infer Rest}` ? Rest : never;

type Values<Name extends string> = { [Each in Name]: Each extends "count" ? number : Value };
export type ValuesFor<C extends Code> = [Codes[C]] extends [never] ? [] : [values: Values<Codes[C]>];

/** English is better than a page that waits. */
export const LOAD_LIMIT_MS = 5000;

const catalogue = new Catalogue();
catalogue.add(english.bundle);
let { others } = english;
/** Those of `others` that have been asked for, which a change of language needs again. */
const sections = new Set<string>();
let changes = 0;

export const ourLanguages = ["en", ...Object.keys(translations)];

/** The language that the pages are in. It is English until `loadLanguage` has fetched another. */
export let language = "en";

/** A sentence of the pages' own: `t("page.shelf.play-title", { title })`. */
export const t = <C extends Code>(code: C, ...[values]: ValuesFor<C>): string =>
  catalogue.text({ code, values: values ?? {} });

/** The same, with elements in place of some of its values. */
export const tWith = <C extends Code, Name extends Codes[C], Slot>(
  code: C,
  slots: Record<Name, Slot>,
  values: Values<Exclude<Codes[C], Name>>,
) => catalogue.parts({ code, values }, slots);

/** A sentence that the server has sent. Gives its `english` if there is none, or a code of it is not loaded. */
export function say(message: MessageJson | null | undefined, english?: string | null): string {
  return message && !catalogue.missing(message).length
    ? catalogue.text(message)
    : (english ?? message?.code ?? "");
}

/** For a code that is made from data, and so may have no entry. */
export const tOr = (code: string, otherwise: string) => say({ code, values: {} }, otherwise);

export const andList = (values: readonly Value[]): Value =>
  values.length > 1
    ? { code: "common.and", values: { most: values.slice(0, -1), last: values.at(-1) } }
    : values;

/** The catalogue for the first of these tags that has one: "fr" for "fr-CA". */
export const findLanguage = (tags: readonly string[]) =>
  tags
    .map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "")
    .find((tag) => tag === "en" || Object.hasOwn(translations, tag));

/** Changes to the first of the reader's languages that has a catalogue. Gives false if that is lost. */
export async function loadLanguage(tags: readonly string[]): Promise<boolean> {
  const [wanted, change] = [findLanguage(tags) ?? "en", ++changes];
  if (wanted === language) return true;
  const words = wanted === "en" ? english : await translations[wanted]?.().catch(() => null);
  if (change !== changes) return true;
  if (!words) return false;
  catalogue.add(words.bundle);
  [language, others] = [wanted, words.others];
  await loadSections(...sections);
  return true;
}

/** Fetches sections that players do not need, such as "editor" or "rules.author". Gives false if one is lost. */
export async function loadSections(...names: string[]): Promise<boolean> {
  for (const name of names) sections.add(name);
  const loads = names.map(async (name) => catalogue.add((await others[name]?.())?.bundle ?? []));
  return (await Promise.allSettled(loads)).every(({ status }) => status === "fulfilled");
}

/** For entries that come with a script. Call it again when the language has changed. */
export const addWords = (byLanguage: Record<string, Bundle>) => catalogue.add(byLanguage[language] ?? []);

/** Fetches what `say` needs for a message, or for a list of them. It never fails, and soon stops waiting. */
export async function loadFor(reason: unknown): Promise<void> {
  const names = catalogue.missing(reason).flatMap((code) => /^rules\.author|^\w+/.exec(code) ?? []);
  if (!names.length) return;
  await inTime(LOAD_LIMIT_MS, loadSections(...new Set(names)));
}
