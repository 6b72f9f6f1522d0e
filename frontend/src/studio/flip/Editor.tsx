import type { ComponentChildren } from "preact";
import type { CardPreview, FlipPreview } from "../../generated/api";
import { t } from "../../words";
import { CardIndex } from "./CardIndex";
import { FACES, type Shown } from "./cards";

interface Props {
  deck: FlipPreview;
  shown: Shown;
  onShow: (shown: Shown) => void;
  onPlay: (card: number, face: string) => void;
  /** What lies under a card's form. */
  under: (card: CardPreview) => ComponentChildren;
}

export function Editor({ deck, shown, onShow, onPlay, under }: Props) {
  const card = deck.cards.find(({ number }) => number === shown) ?? deck.cards[0];
  return (
    <div class="beside-list">
      <CardIndex deck={deck} shown={shown} onShow={onShow} />
      {card && (
        <div class="stack">
          {FACES.filter((up) => card.faces[up]).map((up) => (
            <section key={up} class="one-face" aria-label={t(`editor.flip.faces.${up}`)}>
              {card.faces[up]?.paragraphs.map(({ text }, index) => (
                <p key={index}>{text}</p>
              ))}
              <button type="button" class="link" onClick={() => onPlay(card.number, up)}>
                {t("editor.flip.try-from")}
              </button>
            </section>
          ))}
          {under(card)}
        </div>
      )}
    </div>
  );
}
