// A deck that plays, with its defaults filled in, as decks/thread.py builds it. Its texts still have their stars.
import { byCodePoints, casefold, tidy } from "./names";
import { loopOf, shownBy } from "./preview";
import { readProse } from "./prose";
import type { Card, Chapter, Deck } from "./schema";

export type BuiltDeck = ReturnType<typeof build>;
export type BuiltChapter = ReturnType<typeof buildChapter>;
export type BuiltCard = BuiltChapter["cards"][number];

/** Near-equal parts, the larger first. */
export const evenSolutions = (cards: number) =>
  [0, 1, 2].map((part) => Math.floor(cards / 3) + Number(part < cards % 3));

export function build(deck: Deck) {
  const { blurb = "", language = "", debrief = [], words = new Map<string, string[]>() } = deck;
  return { ...deck, blurb, language, debrief, words, chapters: deck.chapters.map(buildChapter) };
}

function buildChapter(chapter: Chapter) {
  const { title = "", closing = "", start, tracks = new Map<string, string[]>() } = chapter;
  const solutions = chapter.solutions ?? evenSolutions(chapter.cards.length);
  // Only a deck of format 2 has cards of words, or underlines.
  const sortKey = (card: Card) => casefold(readProse(card.text).text);
  // In a page, a card of words goes by its alphabetical rank: `with_page_ids` in publishing/thread.py.
  const ranked = chapter.cards
    .filter(({ image }) => !image)
    .sort((a, b) => byCodePoints(sortKey(a), sortKey(b)));
  const cards = chapter.cards.map((card) => {
    const { image = "", text = "", describe = "", story = "", clues = [] } = card;
    return {
      id: image || `#${String(ranked.indexOf(card)).padStart(2, "0")}`,
      image: tidy(image),
      text,
      describe,
      story,
      shows: [...shownBy(card, chapter)],
      loops: clues.filter(({ at }) => at).map(loopOf),
      // A clue that is also a loop gives its reason there.
      underlines: clues.flatMap(({ at, words, why = "" }) =>
        words ? [{ words: readProse(words).text, why: at ? "" : why }] : [],
      ),
    };
  });
  return { title, closing, start: start - 1, solutions, tracks, cards };
}
