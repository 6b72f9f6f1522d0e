import type { PointAction, ThreadView } from "../generated/api";
import { isShared, standsBy, useTable } from "../table/context";
import { Styled } from "../ui/Prose";
import { repeatable } from "../ui/taps";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { inWords } from "./CardFace";
import { Loops, Pointer } from "./marks";
import { Viewer } from "./Viewer";

type Spot = PointAction["at"];

// The keyboard points at one of nine spots.
const SPOTS = [1, 3, 5].flatMap((down) => [1, 3, 5].map((across): Spot => [across / 6, down / 6]));
// biome-ignore format: as they lie
const SPOT_NAMES = [
  "top-left", "top", "top-right",
  "left", "middle", "right",
  "bottom-left", "bottom", "bottom-right",
] as const;

export const spotName = (index: number) => t(`page.zoom.spots.${SPOT_NAMES[index] ?? "middle"}`);

interface Props {
  card: string;
  onChange: (card: string | null) => void;
  /** What a card is called by its place in the hand. */
  nameAt?: (place: number) => string;
}

const numbered = (place: number) => t("page.hand.card", { number: place + 1 });

export function Zoom({ card: id, onChange, nameAt = numbered }: Props) {
  const { view, act } = useTable<ThreadView>();
  const placed = view.timeline.some((card) => card.id === id);
  const cards = placed ? view.timeline : view.hand;
  const index = cards.findIndex((card) => card.id === id);
  const card = cards[index];
  if (!card) return null;
  const told = view.solutions.flatMap((solution) => solution.cards).find((other) => other.id === id);
  const pointing = placed && isShared(view) && !standsBy(view);

  function point(event: MouseEvent, spot: Spot) {
    const { x, y, width, height } = (
      (event.currentTarget as HTMLElement).parentElement as HTMLElement
    ).getBoundingClientRect();
    const within = (fraction: number) => Math.min(1, Math.max(0, fraction));
    act({
      do: "point",
      card: id,
      at: event.detail ? [within((event.clientX - x) / width), within((event.clientY - y) / height)] : spot,
    });
  }

  return (
    <Viewer
      title={placed ? t("page.thread.place", { number: index + 1 }) : nameAt(index)}
      index={index}
      count={cards.length}
      onTurn={(next) => onChange(cards[next]?.id ?? null)}
      onClose={() => onChange(null)}
      card={told ?? card}
      words={inWords(card)}
      caption={
        told?.story ? (
          <p {...langAttributes(view.language)}>
            <Styled from={told} name="story" />
          </p>
        ) : (
          <>
            {pointing && card.pictured && <p class="small muted">{t("page.zoom.point")}</p>}
            {pointing && !card.pictured && (
              <button
                type="button"
                class="link"
                onClick={() => act({ do: "point", card: id, at: [0.5, 0.5] })}
              >
                {t("page.zoom.point-card")}
              </button>
            )}
            {card.describe && (
              <details>
                <summary>{t("page.zoom.in-words")}</summary>
                <p class="small" {...langAttributes(view.language)}>
                  <Styled from={card} name="describe" />
                </p>
              </details>
            )}
          </>
        )
      }
    >
      {told && <Loops clues={told.clues} />}
      <Pointer card={card} />
      {pointing && card.pictured && (
        <span class="spots">
          {SPOTS.map((spot, index) => (
            <button
              type="button"
              key={index}
              aria-label={t("page.zoom.point-at", { spot: spotName(index) })}
              onClick={(event) => point(event, spot)}
              {...repeatable()}
            />
          ))}
        </span>
      )}
    </Viewer>
  );
}
