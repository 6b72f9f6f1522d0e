// Which cards answer a question, best first: tables/thread/companions/ranking.py.
import { sure } from "../../game";
import { agency, closeness, countsAnother, SIDE_BY_SIDE, sequence } from "./binding";
import { KIND, type Lexicon } from "./lexicon";
import type { Card, Mention } from "./lines";
import { type Clause, pairwise, type Term } from "./question";
import { unaccented } from "./spelling";
import type { Vocabulary } from "./vocabulary";

const [SAYS_SO, RAREST, REPEATED, ONLY_A_TRACK, IN_ORDER] = [50, 40, 3, 15, 15];

type Has = (term: Term) => Mention[];

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

const describes = (pair: readonly Term[], qualities: Set<string>) =>
  pair.some(({ name }) => qualities.has(name));

export function ranked(cards: Card[], clauses: Clause[], vocabulary: Vocabulary) {
  const { lexicon } = vocabulary;
  const names = clauses
    .flatMap(({ terms }) => terms)
    .map((term) => [term, [...vocabulary.related(term.name)]] as const);
  const wanted = clauses.filter((clause) => !clause.denied).map(({ terms }) => terms);
  const denied = clauses.filter((clause) => clause.denied).map(({ terms }) => terms);
  const [terms, pairs] = [wanted.flat(), wanted.flatMap(pairwise)];
  const things = terms.filter(({ name }) => !lexicon.qualities.has(name));
  const needed = things.length ? things : terms;
  const opposites = new Map(terms.map((term) => [term, lexicon.opposites(term.name)]));

  const searched = cards.map((card) => {
    const found = new Map(
      names.map(([term, related]) => [
        term,
        related.flatMap(([name, strength]) => card.mentions(name, strength, unaccented(term.typed))),
      ]),
    );
    const has: Has = (term) => sure(found.get(term)).filter((mention) => !mention.denied);
    return {
      card,
      has,
      denials: denied.flat().flatMap((term) => sure(found.get(term)).filter((m) => m.denied)),
    };
  });
  const rarity = (term: Term) => Math.floor(RAREST / searched.filter(({ has }) => has(term).length).length);

  const matches = searched.flatMap(({ card, has: mentioned, denials }) => {
    const own = new Map(terms.map((term) => [term, mentioned(term)]));
    const has: Has = (term) =>
      own.get(term) ?? mentioned(term).filter((mention) => !(denials.length && isTrack(mention, card)));
    const holds = (term: Term) => has(term).length > 0;
    const against = (a: Term, b: Term) => contradicts(card, has(a), has(b), sure(opposites.get(b)));
    const saysSo = terms.some((term) => closeness(has(term), denials) === SIDE_BY_SIDE);
    if (!saysSo && denied.some((clause) => shows(clause, has, lexicon.qualities))) return [];
    if (pairs.some(([a, b]) => against(a, b) || against(b, a))) return [];
    for (const [count, thing] of pairs)
      if (lexicon.counts.has(count.name) && !lexicon.qualities.has(thing.name))
        own.set(
          count,
          has(count).filter((mention) => !countsAnother(card, mention, has(thing))),
        );
    if (needed.length && !needed.some(holds)) return [];
    const score =
      sum(terms.filter(holds).map((term) => strength(has(term), card) + rarity(term))) +
      sum(pairs.map(([a, b]) => bond(card, a, b, has, lexicon))) +
      IN_ORDER *
        pairs.filter(([a, b]) =>
          has(a).some((m) => has(b).some((n) => m.line === n.line && n.offset - m.offset === 1)),
        ).length +
      (denials.length ? SAYS_SO : 0);
    const said = [...terms.map(has), denials].map((mentions) => mentions.map(({ line }) => line));
    const hits = (line: number) => said.filter((each) => each.includes(line)).length;
    const numbers = [...new Set(said.flat())].sort((a, b) => hits(b) - hits(a) || a - b);
    const lines = numbers.length
      ? numbers.map((n) => sure(card.lines[n]))
      : [...card.told, ...card.states].slice(0, 1);
    const missing = [...new Set(terms.filter((term) => !holds(term)).map(({ typed }) => typed))];
    const whole = wanted.some((clause) => clause.every(holds));
    return { card, lines: [...new Set(lines)], missing, score, whole, text: card.lines.join(" ") };
  });

  matches.sort(
    (a, b) =>
      a.missing.length - b.missing.length ||
      b.score - a.score ||
      a.card.words.length - b.card.words.length ||
      Number(a.text > b.text) - Number(a.text < b.text),
  );
  if (!lexicon.source) return matches.sort((a, b) => b.score - a.score);
  return matches.filter(({ missing, whole }) => whole || missing.length === matches[0]?.missing.length);
}

function bond(card: Card, a: Term, b: Term, has: Has, { beings, qualities }: Lexicon): number {
  if (beings.has(a.name) && qualities.has(b.name)) return 2 * agency(card, has(a), has(b), beings);
  const near = closeness(has(a), has(b));
  if (!qualities.has(a.name)) return near * (qualities.has(b.name) ? 2 : 1);
  const does = beings.has(b.name) ? agency(card, has(b), has(a), beings) : undefined;
  return near + (b.attached ? (does ?? near) : sequence(has(a), has(b)) - Math.floor((does ?? 0) / 2));
}

function shows(clause: Term[], has: Has, qualities: Set<string>): boolean {
  const surely: Has = (term) => has(term).filter((mention) => mention.strength >= KIND);
  const described = pairwise(clause).filter((pair) => describes(pair, qualities));
  return (
    clause.every((term) => surely(term).length) &&
    described.every(([a, b]) => closeness(surely(a), surely(b)))
  );
}

function contradicts(card: Card, thing: Mention[], quality: Mention[], opposites: string[]): boolean {
  const others = opposites.flatMap((name) => card.mentions(name)).filter(({ denied }) => !denied);
  const nearest = (qualities: Mention[], within: number) => {
    let least = Number.POSITIVE_INFINITY;
    for (const a of thing)
      for (const b of qualities)
        if (a.line === b.line && (a.line < card.states.length || Math.abs(a.at - b.at) <= within))
          least = Math.min(least, Math.abs(a.offset - b.offset));
    return least;
  };
  return nearest(others, 1) < nearest(quality, 2);
}

const isTrack = ({ line, at }: Mention, card: Card) => line < card.states.length && !at;

function strength(mentions: Mention[], card: Card): number {
  const each = mentions.map((m) => m.strength - (isTrack(m, card) ? ONLY_A_TRACK : 0));
  return Math.max(...each) + REPEATED * Math.min(3, new Set(mentions.map((m) => `${m.line} ${m.at}`)).size);
}
