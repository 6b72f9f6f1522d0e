// What the map calls its nodes and groups.
import type { FlipPreview } from "../../../generated/api";
import { t, tOr } from "../../../words";
import { withoutStars } from "../../texts/counting";
import { nameOf, type Shown } from "../cards";
import { cardId, ENDINGS, keyOf, kindOf, LOOSE, type NodeId, OPENING } from "./graph";

export interface Label {
  kind: "card" | "item" | "counter" | "pool" | "ending";
  /** A card's number. */
  number?: number;
  title: string;
  /** What a click opens. */
  opens?: Shown;
}

export const idOf = (shown: Shown): NodeId => (typeof shown === "number" ? cardId(shown) : shown);

export function labelsOf(deck: FlipPreview): (id: NodeId) => Label {
  const cards = new Map(deck.cards.map((card) => [cardId(card.number), card]));
  const plain = (text: string) => withoutStars(text, deck.format);
  return (id) => {
    const [card, key] = [cards.get(id), keyOf(id)];
    if (card) {
      const kind = card.scales ? "counter" : card.icon === "hand" ? "item" : "card";
      return { kind, number: card.number, title: plain(nameOf(card)), opens: card.number };
    }
    if (kindOf(id) === "ending") {
      const title = deck.endings.find(({ name }) => name === key)?.title || t("editor.form.unwritten");
      return { kind: "ending", title: plain(title), opens: `ending:${key}` };
    }
    const own = deck.icons.find((icon) => icon.key === key)?.name;
    return { kind: "pool", title: own ? plain(own) : tOr(`editor.map.pools.${key}`, key) };
  };
}

export function headingOf(deck: FlipPreview, group: string): string {
  if (group === OPENING || group === ENDINGS || group === LOOSE) return t(`editor.map.groups.${group}`);
  const counter = deck.cards.find(({ number }) => cardId(number) === group);
  const name = withoutStars(counter?.chapter || counter?.title || "", deck.format);
  return name || t("editor.map.groups.counter", { number: keyOf(group) });
}
