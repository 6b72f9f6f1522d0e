import type { ThreadView } from "../api/types";
import { isShared } from "../table/context";
import { useChange } from "../ui/hooks";
import { bringIntoView } from "../ui/motion";
import { announce, notify } from "../ui/notices";
import { t } from "../words";

const placed = (card: string) => document.querySelector(`.timeline [data-glide="${card}"]`)?.closest("li");

/** Says what has just happened on the timeline, and turns the eye to where someone points. */
export function useNews(view: ThreadView): void {
  useChange(view.cards_version, () => {
    const [event] = view.events;
    const card = view.timeline.find(({ id }) => id === event?.card);
    if (!event || !card) return;
    const mover = view.last?.name ?? "";
    const news = event.end
      ? t.news.play(view.played_by[card.id] ?? mover, event.end)
      : t.news.move(mover, (event.to ?? 0) + 1);
    if (isShared(view) && view.last?.by !== view.you) notify(news);
    announce(`${news} ${card.describe}`);
  });

  useChange(view.pointer?.version, () => {
    if (!view.pointer) return;
    const { card, name } = view.pointer;
    const tell = view.last?.by === view.you ? announce : notify;
    tell(t.news.point(name, view.timeline.findIndex(({ id }) => id === card) + 1));
    bringIntoView(placed(card));
  });
}
