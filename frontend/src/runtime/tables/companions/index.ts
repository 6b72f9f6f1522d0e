// What companions say: tables/thread/companions/. They know their own cards, and nothing of the order.
import type { Question } from "../../../generated/api";
import type { CompiledPicture } from "../../../generated/runtime";
import { lexiconOf } from "./lexicon";
import { Card } from "./lines";
import { addressed, read } from "./question";
import { ranked } from "./ranking";
import { Vocabulary } from "./vocabulary";

// biome-ignore format: a list of words
export const COMPANION_NAMES = ["Wren", "Moss", "Pip", "Juniper", "Otto", "Fern", "Bram", "Tansy", "Ivo", "Sorrel", "Nell"];

// A saved game asks all its questions again as it opens.
const cardsRead = new WeakMap<CompiledPicture, { language: string; card: Card }>();

function cardOf(picture: CompiledPicture, language: string): Card {
  const known = cardsRead.get(picture);
  const card = known?.language === language ? known.card : new Card(picture, lexiconOf(language));
  cardsRead.set(picture, { language, card });
  return card;
}

export function reply(
  text: string,
  hands: { name: string; cards: CompiledPicture[] }[],
  heard: (id: string) => string[],
  words: string[][],
  language: string,
): Omit<Question, "version" | "text"> {
  const lexicon = lexiconOf(language);
  const { called, rest } = addressed(
    text,
    hands.map(({ name }) => name),
    lexicon,
  );
  const cards = hands
    .filter(({ name }) => called.has(name) || !called.size)
    .flatMap((hand) => hand.cards.map((picture) => cardOf(picture, language)));
  const vocabulary = new Vocabulary(lexicon, cards, words);
  const { clauses, unknown, corrected, required } = read(rest, vocabulary);
  const clear = clauses.filter(
    ({ denied, terms }) => !(denied && terms.every(({ typed }) => unknown.includes(typed))),
  );
  const unsaid = (card: Card) => {
    const said = heard(card.id);
    return {
      card,
      lines: [...card.told, ...card.states].filter((line) => !said.includes(line)).slice(0, 1),
      missing: [],
    };
  };
  const matches = clear.length
    ? ranked(cards, clear, vocabulary).filter(
        ({ missing }) => !missing.some((word) => required.includes(word)),
      )
    : clauses.length
      ? []
      : cards.map(unsaid).filter(({ lines }) => lines.length);
  return {
    answers: Object.fromEntries(matches.map(({ card, lines }) => [card.id, lines])),
    ranked: matches.map(({ card }) => card.id),
    open: !clauses.length,
    unknown,
    corrected,
    missing: matches[0]?.missing.filter((word) => lexicon.source && !unknown.includes(word)) ?? [],
  };
}
