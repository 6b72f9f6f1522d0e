import { useRef, useState } from "preact/hooks";
import type { ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { dragSource } from "../ui/dragging";
import { Icon } from "../ui/Icon";
import { Scroller, useResize } from "../ui/Scroller";
import { t } from "../words";
import { directionOf } from "../words/direction";
import { areAllWords, CardFace, cardsInSight, useCardShape, useStrips } from "./CardFace";
import type { Holding } from "./cardRows";
import { arrange, GAP_PX } from "./cardRows";
import { wordFit } from "./wordFit";

/** Under each picture, for the magnifier: any corner may hold a clue. */
const FOOT_PX = 14;
/** Narrower cards show no clue until they are magnified, and have no height to spare. */
const NARROWEST_WITH_FOOT_PX = 90;

export function OwnHand({ held, onHold, onZoom }: Holding & { onZoom: (card: string) => void }) {
  const { view } = useTable<ThreadView>();
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useResize(room, () =>
    setSize({ width: room.current?.clientWidth ?? 0, height: room.current?.clientHeight ?? 0 }),
  );
  const [shape, strips] = [useCardShape(), useStrips()];
  const { least, caption } = wordFit(cardsInSight(view), shape);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const laid = (foot: number) => arrange(view.hand.length, shape, size, least * rem, caption * rem + foot);
  const foot = areAllWords(view.hand) || laid(0).width < NARROWEST_WITH_FOOT_PX ? 0 : FOOT_PX;
  const { columns, width } = laid(foot);
  return (
    <div class="hand" dir={directionOf(view)}>
      <div class="hand-room" ref={room} />
      <Scroller>
        <ul
          class={strips ? "strips" : "cards"}
          aria-label={t("page.hand.yours")}
          style={{
            "--columns": columns,
            "--card": `${Math.floor(width)}px`,
            "--gap": `${GAP_PX}px`,
            "--foot": `${foot}px`,
          }}
        >
          {view.hand.map((card, index) => (
            <li key={card.id} class={held?.card === card.id ? "lifted" : ""}>
              <button
                type="button"
                class="card"
                data-glide={card.id}
                aria-pressed={held?.card === card.id}
                onClick={() => onHold(held?.card === card.id ? null : { card: card.id, from: "hand" })}
                draggable
                {...dragSource(() => onHold({ card: card.id, from: "hand" }))}
              >
                <CardFace card={card} name={t("page.hand.card", { number: index + 1 })} />
              </button>
              {card.pictured && (
                <button
                  type="button"
                  class="magnifier"
                  aria-label={t("page.zoom.hand", { number: index + 1 })}
                  onClick={() => onZoom(card.id)}
                >
                  <Icon name="zoom" />
                </button>
              )}
            </li>
          ))}
        </ul>
      </Scroller>
    </div>
  );
}
