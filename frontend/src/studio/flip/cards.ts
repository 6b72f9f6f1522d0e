// What the editor's screens call a deck's parts.
import type { CardPreview } from "../../generated/api";
import { t } from "../../words";

/** What the editor's form shows: a card, an ending, or a list of names. */
export type Shown = number | `ending:${string}` | "facts" | "icons";

export const FACES = ["front", "long", "short", "both"] as const;
export const SCALE = { min: 0, max: 7 };

export const nameOf = (card: CardPreview) =>
  card.title || card.chapter || card.faces.front?.paragraphs[0]?.text.slice(0, 40) || t("page.flip.counter");
