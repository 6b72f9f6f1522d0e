// A deck as the editor shows it, as studio/thread.py and studio/about.py give it. It need not be playable yet.
import type { AboutPreview, ChapterPreview, PicturePreview, ThreadPreview } from "../../generated/api";
import type { DeckFile } from "./file";
import { findName, tidy } from "./names";
import { readProse, underlined, withStyles } from "./prose";
import type { Card, Chapter, Clue, Deck } from "./schema";

const DEFAULT_LOOP = 0.2;

/** Its `image`, as the deck spells it; or else its place, since a text changes as it is typed. */
export const cardId = ({ image }: Card, place: number) => image ?? `#${place}`;

export const imagesIn = ({ chapters }: Deck) =>
  chapters.flatMap(({ cards }) => cards.flatMap(({ image }) => (image ? [tidy(image)] : [])));

/** Every picture that it names. */
export const picturesOf = (deck: Deck) => [
  ...new Set([...imagesIn(deck), ...(deck.cover ? [tidy(deck.cover)] : [])]),
];

export const loopOf = ({ at = [], size = DEFAULT_LOOP, why = "" }: Clue) => ({
  at: [at[0] ?? 0, at[1] ?? 0] as [number, number],
  size,
  why,
});

export function aboutPreview(deck: Deck): AboutPreview {
  const { format, title, blurb = "", cover = "", authors = [], language = "", license = "" } = deck;
  const { minutes = null, age = null } = deck;
  const images = [...new Set(imagesIn(deck))];
  return { format, title, blurb, cover: tidy(cover), authors, language, license, minutes, age, images };
}

export function threadPreview(file: DeckFile): ThreadPreview {
  const {
    format,
    shape = "portrait",
    title,
    blurb = "",
    language = "",
    debrief = [],
    words = [],
  } = file.deck;
  const chapters = file.deck.chapters.map((chapter) => chapterPreview(file, chapter));
  const other_names = [...words].map(([thing, names]) => ({ thing, names }));
  return { game: "thread", format, shape, title, blurb, language, chapters, debrief, other_names };
}

function chapterPreview(file: DeckFile, chapter: Chapter): ChapterPreview {
  const { title = "", closing = "", solutions = [] } = chapter;
  const tracks = [...(chapter.tracks ?? [])].map(([name, states]) => ({ name, states }));
  const cards = chapter.cards.map((card, place) => cardPreview(file, chapter, card, place));
  return { title, closing, line: file.line(chapter), start: chapter.start - 1, tracks, cards, solutions };
}

function cardPreview(file: DeckFile, chapter: Chapter, card: Card, place: number): PicturePreview {
  const { image = "", text = "", describe = "", story = "", clues = [] } = card;
  const { format } = file.deck;
  const underlines = clues.flatMap(({ words, why = "" }) => (words ? [{ words, why }] : []));
  const plain = underlines.map(({ words }) => readProse(words, format).text);
  const shown = shownBy(card, chapter);
  return {
    id: cardId(card, place),
    image: tidy(image),
    text,
    words: withStyles({ text: underlined(readProse(text, format), plain) }),
    describe,
    story,
    line: file.line(card),
    shows: [...(chapter.tracks?.keys() ?? [])].map((track) => shown.get(track) ?? null),
    clues: clues.filter(({ at }) => at).map(loopOf),
    underlines,
  };
}

/** Each track and its state as the chapter spells them, leaving out those that it lacks. */
export function shownBy({ shows }: Card, { tracks }: Chapter): Map<string, string> {
  const shown = new Map<string, string>();
  for (const [name, written] of shows ?? []) {
    const track = findName(name, tracks?.keys() ?? []);
    const state = track !== undefined && findName(written, tracks?.get(track) ?? []);
    if (state) shown.set(track, state);
  }
  return shown;
}
