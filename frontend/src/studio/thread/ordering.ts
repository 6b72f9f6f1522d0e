// Putting pictures in order: by mouse, by finger, and by the arrow keys.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChapterPreview, MoveCard } from "../../generated/api";
import { notify } from "../../ui/notices";
import { announce } from "../../ui/speech";
import { andList, t } from "../../words";
import { edit, studio } from "../store";
import { type CardAt, followed, moved, partsAt } from "./places";

const SLOP_PX = 6;
const EDGE_PX = 90;

interface Drag extends CardAt {
  shift: [number, number];
  /** Its index afterwards, which counts the other cards only. */
  landing: { to_chapter: number; to: number } | null;
}

export type Ordering = ReturnType<typeof useOrdering>;

const chapters = (): ChapterPreview[] =>
  studio.state?.deck?.game === "thread" ? studio.state.deck.chapters : [];

/** A card shows only its own chapter's tracks, so the author is told of any that a move leaves behind. */
export async function moveCard(move: MoveCard | (() => MoveCard)): Promise<boolean> {
  let lost: string[] = [];
  const noting = (made: MoveCard) => {
    lost = tracksLeftBy(made);
    return made;
  };
  const done = await edit(typeof move === "function" ? () => noting(move()) : noting(move));
  if (done && lost.length) notify(t("editor.card.shows-lost", { tracks: andList(lost) }));
  return done;
}

function tracksLeftBy(move: MoveCard): string[] {
  const { chapter, card } = partsAt(move, { chapters: chapters() });
  const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
  const isThere = (track: string, shown: string) =>
    chapters()[move.to_chapter]?.tracks.some(
      ({ name, states }) => same(name, track) && states.some((state) => same(state, shown)),
    );
  return (chapter?.tracks ?? []).flatMap(({ name }, index) => {
    const shown = card?.shows[index];
    return shown && !isThere(name, shown) ? `${name} (${shown})` : [];
  });
}

/** Follows a pointer that is down, from when it has clearly moved. The click that ends a drag is dropped. */
export function follow(down: PointerEvent, move: (to: PointerEvent) => void, end: (kept: boolean) => void) {
  const over = new AbortController();
  const options = { signal: over.signal };
  let dragged = false;
  const finish = (kept: boolean) => {
    over.abort();
    if (!dragged) return;
    const drop = (click: Event) => click.stopPropagation();
    addEventListener("click", drop, true);
    setTimeout(() => removeEventListener("click", drop, true));
    end(kept);
  };
  const moving = (to: PointerEvent) => {
    dragged ||= Math.hypot(to.clientX - down.clientX, to.clientY - down.clientY) > SLOP_PX;
    if (dragged && to.pointerId === down.pointerId) move(to);
  };
  addEventListener("pointermove", moving, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(false), options);
}

function landingAt({ clientX: x, clientY: y }: PointerEvent): Drag["landing"] {
  const sections = [...document.querySelectorAll(".chapter-editor")];
  const to_chapter = sections.findIndex((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return top <= y && y <= bottom;
  });
  const others = sections[to_chapter]?.querySelectorAll(".tile:not(.dragged)");
  if (!others) return null;
  const boxes = [...others].map((tile) => tile.getBoundingClientRect());
  const before = boxes.filter((box) => y > box.bottom || (y > box.top && x > box.left + box.width / 2));
  return { to_chapter, to: before.length };
}

export function useOrdering() {
  const [drag, setDrag] = useState<Drag | null>(null);
  const held = useRef<CardAt | null>(null); // the card whose grip has the keyboard

  // Moving an element in the page takes the focus from it.
  useLayoutEffect(() => {
    if (!held.current || !document.activeElement?.matches("body, .grip")) return;
    const chapter = document.querySelectorAll(".chapter-editor")[held.current.chapter];
    chapter?.querySelector<HTMLElement>(`[data-card="${CSS.escape(held.current.card)}"] .grip`)?.focus();
  });

  function grab(down: PointerEvent, at: CardAt) {
    // A finger on the picture scrolls the page, so it drags by the grip.
    if (down.button || (down.pointerType !== "mouse" && !(down.target as Element).closest(".grip"))) return;
    const deck = studio.state?.deck ?? null;
    const startY = down.clientY + scrollY;
    let last = down;
    let frame = 0;
    const track = () => {
      const { clientX, clientY } = last;
      scrollBy(0, (Math.min(0, clientY - EDGE_PX) + Math.max(0, clientY - innerHeight + EDGE_PX / 2)) / 4);
      setDrag({
        ...at,
        shift: [clientX - down.clientX, clientY + scrollY - startY],
        landing: landingAt(last),
      });
      frame = requestAnimationFrame(track);
    };
    follow(
      down,
      (to) => {
        last = to;
        if (!frame) track();
      },
      async (kept) => {
        cancelAnimationFrame(frame);
        const landing = kept ? landingAt(last) : null;
        const now = followed(at, deck, studio.state?.deck ?? null); // the deck may have changed meanwhile
        if (landing && now) await moveCard({ do: "move-card", ...now, ...landing });
        setDrag(null);
      },
    );
  }

  async function press(event: KeyboardEvent, at: CardAt) {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (!across && !down) return;
    event.preventDefault();
    held.current ??= at;
    let said = "";
    let from = at;
    const done = await moveCard(() => {
      from = held.current ?? at; // an earlier key may have moved it since
      const [all, { chapter, card }] = [chapters(), from];
      const place = all[chapter]?.cards.findIndex(({ id }) => id === card) ?? -1;
      const to_chapter = all[chapter + down] ? chapter + down : chapter;
      const last = (all[to_chapter]?.cards.length ?? 0) - Number(to_chapter === chapter);
      const to = Math.max(0, Math.min(place + across, last));
      said = t("editor.card.moved", { place: to + 1, chapter: to_chapter + 1 });
      held.current = moved(from, to_chapter, to);
      return { do: "move-card", chapter, card, to_chapter, to };
    });
    if (done) announce(said);
    else held.current = from;
    requestAnimationFrame(() => {
      if (!studio.sending) held.current = null;
    });
  }

  return { drag, grab, press };
}
