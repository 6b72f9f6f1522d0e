import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Card, ThreadView } from "../generated/api";
import { standsBy, useTable } from "../table/context";
import { dragSource, dropTarget } from "../ui/dragging";
import { Icon } from "../ui/Icon";
import { bringIntoView } from "../ui/motion";
import { Scroller } from "../ui/Scroller";
import { t } from "../words";
import { directionOf } from "../words/direction";
import { CardFace, useSmallScreen, useStrips } from "./CardFace";
import type { End, Held } from "./cardRows";
import { cardWidths } from "./cardRows";
import { Pointer, Yarn } from "./marks";
import { useTimelineNews } from "./useTimelineNews";

interface Props {
  cards: Card[];
  settled: number;
  held: Held | null;
  onHold: (held: Held | null) => void;
  onPlay: (end: End) => void;
  onMove: (to: number) => void;
  onZoom: (card: string) => void;
}

export function Timeline({ cards, settled, held, onHold, onPlay, onMove, onZoom }: Props) {
  const { view } = useTable<ThreadView>();
  useTimelineNews(view);
  const strips = useStrips();
  const origin = held?.from === "timeline" ? cards.findIndex((card) => card.id === held.card) : -1;
  const several = view.members.filter((member) => member.seat !== null).length > 1;
  const plays = view.seat !== null && !standsBy(view);
  const movable = (place: number) =>
    plays && view.move_cost !== null && place >= view.locked && cards.length > 1;
  const lastRevealed = settled - (view.solution_sizes[view.revealed - 1] ?? 0);
  const armed = held && origin < 0 ? held.card : null;
  const small = useSmallScreen();
  // Too little of these is left to press.
  const slidTogether = (place: number) => small && !!armed && place > 0 && place < cards.length - 1;

  // Scrolls at once to what has changed. The cards' own animation hides the jump.
  const list = useRef<HTMLOListElement>(null);
  const show = (place: number) =>
    list.current?.children[place]?.scrollIntoView({ block: "nearest", inline: "center" });
  useLayoutEffect(() => {
    const [last] = view.events;
    const changed = last && "card" in last ? cards.findIndex(({ id }) => id === last.card) : -1;
    if (view.phase === "playing" || last?.event === "move") show(changed);
    else show(lastRevealed);
  }, [cards.map((card) => card.id).join(), settled, !armed]);

  return (
    <section
      class={armed ? "timeline compact" : "timeline"}
      aria-label={t("page.thread.timeline")}
      dir={directionOf(view)}
    >
      <Scroller>
        <div class={strips ? "strips" : "cards"} style={cardWidths(cards.length)}>
          {view.phase === "playing" && plays && <Ends armed={armed} onPlay={onPlay} />}
          <ol ref={list}>
            {cards.map((card, place) => (
              <li
                key={card.id}
                class={place === origin ? "lifted" : ""}
                style={{ "--order": Math.max(0, place - lastRevealed) }}
              >
                {place < settled && <Yarn way={strips ? "down" : "across"} />}
                <button
                  type="button"
                  class="card"
                  data-glide={card.id}
                  disabled={slidTogether(place)}
                  onClick={() => onZoom(card.id)}
                  title={t("page.zoom.open")}
                  draggable={movable(place)}
                  {...dragSource(() => onHold({ card: card.id, from: "timeline" }))}
                >
                  <span class="visually-hidden">{t("page.thread.place", { number: place + 1 })}.</span>
                  <CardFace card={card}>
                    <Pointer card={card} />
                  </CardFace>
                </button>
                <div class="card-foot">
                  <b aria-hidden="true">{place + 1}</b>
                  <span class="by">
                    {card.id === view.starting_card ? (
                      <>
                        <Icon name="yarn" /> <span>{t("page.thread.start")}</span>
                      </>
                    ) : (
                      several && <bdi>{view.played_by[card.id]}</bdi>
                    )}
                  </span>
                  {movable(place) && (
                    <button
                      type="button"
                      class="move-button"
                      aria-label={t("page.thread.move", { place: place + 1 })}
                      title={t("page.thread.move", { place: place + 1 })}
                      aria-pressed={place === origin}
                      onClick={() => onHold(place === origin ? null : { card: card.id, from: "timeline" })}
                    >
                      <Icon name="move" />
                    </button>
                  )}
                </div>
                {origin >= 0 && place !== origin && movable(place) && (
                  <button
                    type="button"
                    class={`gap ${place < origin ? "before" : "after"}`}
                    aria-label={t("page.thread.move-to", { place: place + 1 })}
                    onClick={() => onMove(place)}
                    {...dropTarget(() => onMove(place))}
                  >
                    <span>{t("page.thread.here")}</span>
                  </button>
                )}
              </li>
            ))}
          </ol>
        </div>
      </Scroller>
    </section>
  );
}

/** The two places where a card can be played. They are adjacent in tab order, and CSS puts them at the ends. */
function Ends({ armed, onPlay }: { armed: string | null; onPlay: (end: End) => void }) {
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (armed && document.activeElement?.matches(":focus-visible")) first.current?.focus();
    // With large text, a hand of strips can be a screen away.
    else if (armed) bringIntoView(first.current?.closest(".strips")?.closest(".timeline"));
  }, [armed]);
  return (
    <>
      {(["before", "after"] as const).map((end) => (
        <button
          type="button"
          key={end}
          ref={end === "before" ? first : undefined}
          class={`slot ${end} ${armed ? "armed" : ""}`}
          aria-label={t(`page.thread.play-at.${end}`)}
          disabled={!armed}
          onClick={() => onPlay(end)}
          {...dropTarget(() => onPlay(end))}
        >
          <Icon name={end === "before" ? "left" : "right"} />
          <span>{t(`page.thread.ends.${end}`)}</span>
        </button>
      ))}
    </>
  );
}
