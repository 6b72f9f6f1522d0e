// What the editor's screens call a deck's parts.
import type { CardPreview, EndingPreview, FlipPlace, FlipPreview, PhrasePreview } from "../../generated/api";
import { say, t } from "../../words";

/** What the editor's form shows: a card, an ending, or a list of names. */
export type Shown = number | `ending:${string}` | "facts" | "icons";

export const FACES = ["front", "long", "short", "both"] as const;
export type Up = (typeof FACES)[number];

export const FIRST_CARD = 1;
export const ITEM_ICON = "hand";
export const SCALE = { min: 0, max: 7 };

const unstyled = (text: string) =>
  text.replace(/\\\*|\*+(?=\S)|(?<=\S)\*+/g, (stars) => (stars === "\\*" ? "*" : ""));

const LONGEST_NAME = 40;

function opening(text: string): string {
  if (text.length <= LONGEST_NAME) return text;
  return `${text.slice(0, LONGEST_NAME).replace(/[\s,;:]+\S*$|[\ud800-\udbff]$/, "")}…`;
}

export const nameOf = ({ title, chapter, faces, scales }: CardPreview) =>
  unstyled(title || chapter || opening(faces.front?.paragraphs[0]?.text ?? "")) ||
  scales?.map(({ name, key }) => name || key).join(", ") ||
  (scales ? t("page.flip.counter") : t("editor.form.unwritten"));

/** An item or a COUNTER is taken on the way, and is not where the story goes. */
export const isStoryCard = ({ scales, icon }: CardPreview) => !scales && icon !== ITEM_ICON;

export const titleOf = (ending: EndingPreview) =>
  unstyled(ending.title) || t("editor.form.untitled", { name: ending.name });

export const shownAt = ({ card, ending }: FlipPlace): Shown => card ?? `ending:${ending}`;

/** Such as "3 The dragon · Long flip · Option 2". */
export function placeName(deck: FlipPreview, at: FlipPlace): string {
  const card = deck.cards.find(({ number }) => number === at.card);
  const ending = deck.endings.find(({ name }) => name === at.ending);
  const steps = [
    card && `${card.number} ${nameOf(card)}`,
    ending && titleOf(ending),
    at.face && at.face !== "front" && t(`editor.flip.faces.${at.face}`),
    at.scale ?? at.icon ?? at.fact,
    typeof at.option === "number" && t("editor.form.option", { number: at.option + 1 }),
  ];
  return steps.filter(Boolean).join(" · ");
}

/** An effect or a clause in words, with the card or the ending that a player's sign leaves out. */
export function meaningOf(deck: FlipPreview, { icon, words, names }: PhrasePreview): string {
  const [kind, name] = names[0] ?? [];
  const card = kind === "card" && icon === "take" && deck.cards.find(({ number }) => `${number}` === name);
  const ending = kind === "ending" && deck.endings.find((ending) => ending.name === name);
  return [say(words), card && nameOf(card), ending && titleOf(ending)].filter(Boolean).join(" · ");
}
