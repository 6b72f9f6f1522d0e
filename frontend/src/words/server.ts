// What the server says in English, worded again from its kinds and codes. What is unknown here stays English.
import type { Clause, Option, Scales, Sign, Terms } from "../api/types";
import { language } from ".";
import { namesApart, written } from "./direction";
import { fr } from "./fr/server";

type ByKind<All extends { kind: string }, Gives> = {
  [Kind in All["kind"]]: (terms: All & { kind: Kind }, scales: Scales) => Gives;
};

export interface ServerWords {
  signs: ByKind<Terms & { icon: string }, string>;
  /** What a clause asks for, and how things stand when it does not hold. */
  clauses: ByKind<Clause, [wish: string, fact: string]>;
  condition: (ways: string[][], facts: string[]) => string;
  /** By code. A function is given the server's sentence, for details that only it holds. */
  refusals: Record<string, string | ((said: string) => string)>;
  keepIt: string;
}

const words = language === "fr" ? fr : null;

export function signWords(sign: Sign): string {
  const say = words?.signs[sign.kind as Terms["kind"]] as ((sign: Sign) => string) | undefined;
  return namesApart(say ? say(sign) : sign.words);
}

/** What an open option needs, or why a closed one is closed. */
export function conditionWords({ condition, enabled, needs, why }: Option, scales: Scales): string {
  const clauses = condition?.flat() ?? [];
  if (!words || !condition || !clauses.every(({ kind }) => kind in words.clauses))
    return namesApart((enabled ? needs : why) ?? "");
  const say = (clause: Clause) => words.clauses[clause.kind](clause as never, scales);
  const facts = enabled ? [] : clauses.filter(({ holds }) => !holds).map((clause) => say(clause)[1]);
  const ways = condition.map((way) => way.map((clause) => say(clause)[0]));
  return namesApart(words.condition(ways, [...new Set(facts)])) + (enabled ? "" : ".");
}

export function refusalWords(code: string, said: string): string {
  const known = words?.refusals[code] ?? said;
  return namesApart(typeof known === "string" ? known : known(said));
}

/** The option of an item that has none of its own is in the interface's language, not the deck's. */
export const optionWords = (text: string, lang: string) =>
  text === "Keep it."
    ? { ...written(language), children: words?.keepIt ?? text }
    : { ...written(lang), children: text };
