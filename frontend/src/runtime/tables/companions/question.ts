// Reading a question: tables/thread/companions/question.py.
import { sure } from "../../game";
import type { Lexicon } from "./lexicon";
import { PAUSE, split, unaccented } from "./spelling";
import type { Vocabulary } from "./vocabulary";

const LONGEST_PHRASE = 4;

export interface Term {
  typed: string;
  name: string;
  attached: boolean;
}

export interface Clause {
  denied: boolean;
  terms: Term[];
}

export function addressed(text: string, names: string[], lexicon: Lexicon) {
  const byWord = new Map(names.map((name) => [split(name).join(" "), name]));
  const called = new Set<string>();
  const rest = lexicon.words(text).filter((word, at, words) => {
    const [name, before] = [byWord.get(word), unaccented(words[at - 1] ?? "")];
    if (!name || lexicon.articles.has(before) || lexicon.negations.has(before)) return true;
    called.add(name);
    return false;
  });
  return { called, rest };
}

export function read(words: string[], vocabulary: Vocabulary) {
  const { lexicon } = vocabulary;
  const [unknown, corrected] = [new Set<string>(), new Set<string>()];
  const required: string[] = [];
  const spelt = joined(words, vocabulary).flatMap((word) => {
    if (vocabulary.knows(word)) return word;
    const guess = vocabulary.corrected(word);
    const meant = guess.length ? guess : lexicon.parts(word);
    for (const each of meant) if (!lexicon.small.has(unaccented(each))) corrected.add(each);
    if (meant.length > 1) required.push(...meant);
    if (meant.length) return lexicon.words(meant.join(" "));
    if (lexicon.source) unknown.add(word);
    return word;
  });

  const clauses: Clause[] = [{ denied: false, terms: [] }];
  for (const [at, word] of [...spelt, PAUSE].entries()) {
    const [plain, last, before] = [unaccented(word), sure(clauses.at(-1)), clauses.at(-2)];
    if (lexicon.negations.has(plain)) {
      if (!last.denied || last.terms.length) clauses.push({ denied: true, terms: [] });
    } else if (lexicon.conjunctions.has(plain) || lexicon.alternatives.has(plain)) {
      if (last.denied && !last.terms.length && before?.terms.length) before.denied = true;
      clauses.push({ denied: last.denied && lexicon.alternatives.has(plain), terms: [] });
    } else if (!lexicon.small.has(plain)) {
      const attached = !lexicon.small.has(unaccented(spelt[at - 1] ?? PAUSE));
      last.terms.push({ typed: word, name: vocabulary.stem(word), attached });
    }
  }
  const filled = clauses
    .filter(({ terms }) => terms.length)
    .map(({ denied, terms }) => ({ denied, terms: phrased(terms, vocabulary) }));
  for (const [a, b] of filled.flatMap(({ terms }) => pairwise(terms)))
    if (b.attached && lexicon.isCompound(a.typed, b.typed)) required.push(b.typed);
  return { clauses: filled, unknown: [...unknown], corrected: [...corrected], required };
}

export const pairwise = (terms: Term[]) => terms.slice(1).map((term, at) => [sure(terms[at]), term] as const);

function joined(words: string[], vocabulary: Vocabulary): string[] {
  const [found, { lexicon }] = [[] as string[], vocabulary];
  for (const word of words) {
    const pair = [...found.slice(-1), word];
    const small = pair.some((each) => lexicon.small.has(unaccented(each)));
    if (found.length && !small && vocabulary.lists(pair.join("")))
      found.splice(-1, 1, ...lexicon.words(pair.join("")));
    else found.push(word);
  }
  return found;
}

function phrased(terms: Term[], vocabulary: Vocabulary): Term[] {
  const [rest, found] = [[...terms], [] as Term[]];
  const first = (size: number, key: "typed" | "name") =>
    rest
      .slice(0, size)
      .map((term) => term[key])
      .join(" ");
  while (rest.length) {
    let size = Math.min(LONGEST_PHRASE, rest.length);
    while (size > 1 && !vocabulary.isPhrase(first(size, "name"))) size--;
    found.push({ typed: first(size, "typed"), name: first(size, "name"), attached: sure(rest[0]).attached });
    rest.splice(0, size);
  }
  return found;
}
