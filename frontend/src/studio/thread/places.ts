// A part of a thread deck, by its place in one version, and how to find it in another.
import type { StudioState, ThreadPreview } from "../../generated/api";
import { indexIn } from "../matching";

export interface CardAt {
  chapter: number;
  card: string;
}

export interface PartAt {
  chapter?: number | null;
  card?: string | null;
  loop?: number | null;
  underline?: number | null;
}

type Deck = StudioState["deck"];

/** Where a card will be after a move. One of words goes by its place, as in `card_id` of studio/thread.py. */
export const moved = ({ card }: CardAt, chapter: number, place: number): CardAt => ({
  chapter,
  card: /^#\d+$/.test(card) ? `#${place}` : card,
});

export function partsAt(at: PartAt, deck: Pick<ThreadPreview, "chapters">) {
  const chapter = deck.chapters[at.chapter ?? -1];
  const card = chapter?.cards.find(({ id }) => id === at.card);
  return { chapter, card, loop: card?.clues[at.loop ?? -1], underline: card?.underlines[at.underline ?? -1] };
}

/** The same, with its places as they are after any change of the file. Null if the part is gone. */
export function followed<At extends PartAt>(at: At, before: Deck, after: Deck): At | null {
  if (typeof at.chapter !== "number") return at;
  if (before?.game !== "thread" || after?.game !== "thread") return null;
  const was = partsAt(at, before);
  const chapter = at.card
    ? after.chapters.findIndex(({ cards }) => indexIn(cards, was.card) >= 0)
    : indexIn(after.chapters, was.chapter);
  if (chapter < 0) return null;
  const cards = after.chapters[chapter]?.cards ?? [];
  const card = cards[indexIn(cards, was.card)];
  const now = {
    ...at,
    chapter,
    ...(card && { card: card.id }),
    ...(typeof at.loop === "number" && { loop: indexIn(card?.clues ?? [], was.loop) }),
    ...(typeof at.underline === "number" && { underline: indexIn(card?.underlines ?? [], was.underline) }),
  };
  return now.loop === -1 || now.underline === -1 ? null : now;
}

/** The text that a field shows. */
export function textAt(at: PartAt & { key: string }, deck: ThreadPreview): string | undefined {
  const { chapter, card, loop, underline } = partsAt(at, deck);
  const part =
    at.key === "why" ? (loop ?? underline) : at.card ? card : typeof at.chapter === "number" ? chapter : deck;
  return (part as Record<string, string> | undefined)?.[at.key];
}
