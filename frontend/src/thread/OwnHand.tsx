import type { ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { Picture } from "../table/Picture";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { directionOf } from "../words/direction";
import type { Holding } from "./cardRows";
import { cardWidths, wheelSideways } from "./cardRows";

export function OwnHand({ held, onHold, onZoom }: Holding & { onZoom: (card: string) => void }) {
  const { view } = useTable<ThreadView>();
  return (
    <div class="hand" dir={directionOf(view)} onWheel={wheelSideways}>
      <ul class="cards" aria-label={t("page.hand.yours")} style={cardWidths(view.hand.length)}>
        {view.hand.map(({ id, describe }, index) => (
          <li key={id} class={held?.card === id ? "lifted" : ""}>
            <button
              type="button"
              class="card"
              data-glide={id}
              aria-pressed={held?.card === id}
              onClick={() => onHold(held?.card === id ? null : { card: id, from: "hand" })}
              draggable
              onDragStart={() => onHold({ card: id, from: "hand" })}
            >
              <Picture card={id} describe={describe || t("page.hand.card", { number: index + 1 })} />
            </button>
            <button
              type="button"
              class="magnifier"
              aria-label={t("page.zoom.hand", { number: index + 1 })}
              onClick={() => onZoom(id)}
            >
              <Icon name="zoom" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
