// Every text that a player reads, as it is written. Names that effects, conditions and tracks use are not among them.
import type {
  CardPreview,
  EndingPreview,
  FlipPreview,
  Rewritten,
  StudioState,
  ThreadPreview,
} from "../../generated/api";
import { t } from "../../words";

export type Place = Rewritten["place"];

export interface DeckText {
  place: Place;
  text: string;
  /** Where it stands, from the outside in. */
  where: string[];
}

/** What a text is called, by its key. */
type Key =
  | "title"
  | "blurb"
  | "chapter"
  | "name"
  | "hint"
  | "closing"
  | "text"
  | "describe"
  | "story"
  | "why"
  | "words";

const keyed = <K extends Key>(
  part: Record<K, string>,
  keys: K[],
  place: Place,
  where: string[],
): DeckText[] =>
  keys.map((key) => ({
    place: [...place, key],
    text: part[key],
    where: key === "text" ? where : [...where, t(`editor.texts.keys.${key as Exclude<Key, "text">}`)],
  }));

export function textsOf({ deck, about }: StudioState): DeckText[] {
  if (!deck || !about) return [];
  const own = deck.game === "flip" ? flipTexts(deck) : threadTexts(deck);
  return [...keyed(about, ["title", "blurb"], [], [t("editor.texts.story")]), ...own].filter(
    ({ text }) => text,
  );
}

const paragraphs = (part: Pick<EndingPreview, "paragraphs">, place: Place, where: string[]) =>
  part.paragraphs.map(({ text }, index) => ({ place: [...place, "text", index], text, where }));

export function cardTexts(card: CardPreview): DeckText[] {
  const [place, where] = [["cards", card.number], [t("editor.texts.card", { number: card.number })]];
  return [
    ...keyed(card, ["title", "chapter"], place, where),
    ...(card.scales ?? []).flatMap((scale) =>
      keyed(scale, ["name"], [...place, "counter", scale.key], where),
    ),
    ...Object.entries(card.faces).flatMap(([up, face]) => {
      const onFace = [...where, t(`editor.flip.faces.${up as "front"}`)];
      return [
        ...paragraphs(face, [...place, up], onFace),
        ...face.options.flatMap((option, index) =>
          keyed(
            option,
            ["text"],
            [...place, up, "options", index],
            [...onFace, t("editor.texts.option", { number: index + 1 })],
          ),
        ),
      ];
    }),
  ];
}

const flipTexts = (deck: FlipPreview): DeckText[] => [
  ...deck.cards.flatMap(cardTexts),
  ...deck.endings.flatMap((ending) => {
    const [place, where] = [
      ["endings", ending.name],
      [t("editor.texts.ending", { title: ending.title || ending.name })],
    ];
    return [...keyed(ending, ["title", "hint"], place, where), ...paragraphs(ending, place, where)];
  }),
  ...deck.icons.flatMap((icon) => keyed(icon, ["name"], ["icons", icon.key], [t("editor.texts.icon")])),
];

const threadTexts = (deck: ThreadPreview): DeckText[] => [
  ...deck.chapters.flatMap((chapter, index) => {
    const [place, where] = [["chapters", index], [t("editor.chapter.name", { number: index + 1 })]];
    return [
      ...keyed(chapter, ["title"], place, where),
      ...chapter.cards.flatMap((card, position) => {
        const [at, on] = [
          [...place, "cards", position],
          [...where, t("editor.texts.card", { number: position + 1 })],
        ];
        return [
          ...keyed(card, ["text", "describe", "story"], at, on),
          ...card.clues.flatMap((clue, n) => keyed(clue, ["why"], [...at, "clues", n], on)),
          ...card.underlines.flatMap((clue, n) =>
            keyed(clue, ["words", "why"], [...at, "underlines", n], on),
          ),
        ];
      }),
      ...keyed(chapter, ["closing"], place, where),
    ];
  }),
  ...deck.debrief.flatMap((line, index) =>
    keyed(line, ["text"], ["debrief", index], [t("editor.texts.debrief")]),
  ),
];

/** An underlined clue only quotes its card. It is neither found nor counted, and follows what it quotes. */
export const isQuote = ({ place }: DeckText) => place.at(-1) === "words" && place.at(-3) === "underlines";

export const isWithin = ({ place }: DeckText, start: Place) => start.every((step, at) => place[at] === step);
