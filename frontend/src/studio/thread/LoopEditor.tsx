import { useRef, useState } from "preact/hooks";
import type { LoopPreview, PicturePreview } from "../../generated/api";
import { Icon, Tool } from "../../ui/Icon";
import { t } from "../../words";
import { identityOf } from "../matching";
import { type Base, edit, isLocked, studio } from "../store";
import { CardPicture } from "./CardPicture";
import { follow } from "./ordering";
import type { CardAt } from "./places";
import { TextField } from "./TextField";

const NEW_SIZE = 0.3;
const SMALLEST = 0.05;
const LARGEST = 1.2;
const NUDGE = 0.02;

const within = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

type Spot = LoopPreview["at"];
type Loops = ReturnType<typeof useLoops>;

interface Held {
  id: number;
  place: CardAt & { loop: number };
  clue: LoopPreview;
  base: Base;
  sent?: boolean;
}

/** A card's loops, with the one that is being moved drawn in its new place before that is saved. */
export function useLoops(at: CardAt, card: PicturePreview) {
  const [, redraw] = useState({});
  const held = useRef<Held | null>(null);
  const { base } = studio; // a drag goes on with the functions of the drawing in which it began
  const clues = card.clues.map((clue) => (held.current?.id === identityOf(clue) ? held.current.clue : clue));

  function hold(loop: number, { at: [across, down], size, why }: LoopPreview) {
    const centre: Spot = [within(across, 0, 1), within(down, 0, 1)];
    held.current = {
      id: identityOf(card.clues[loop] as LoopPreview),
      place: { ...at, loop },
      clue: { at: centre, size: within(size, SMALLEST, 2), why },
      base,
    };
    redraw({});
  }

  async function release(kept = true) {
    const last = held.current;
    if (last?.sent) return; // each key's release calls this, Delete's too
    if (last && kept) {
      last.sent = true;
      const { place, clue, base } = last;
      await edit({ do: "place-loop", ...place, centre: clue.at, size: clue.size }, base);
    }
    if (held.current === last) held.current = null;
    redraw({});
  }

  async function add(centre: Spot) {
    if (!(await edit({ do: "place-loop", ...at, centre, size: NEW_SIZE }))) return;
    // Focuses the new loop's text, except on a touch screen, whose keyboard would hide the picture.
    if (matchMedia("(pointer: coarse)").matches) return;
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".loop-list li:last-child textarea")?.focus(),
    );
  }

  const keys = card.clues.map(identityOf);
  return {
    clues,
    keys,
    hold,
    release,
    add,
    remove: (loop: number) => edit({ do: "remove-loop", ...at, loop }),
  };
}

export function LoopPicture({ card, loops }: { card: PicturePreview; loops: Loops }) {
  const board = useRef<HTMLSpanElement>(null);
  const box = () => (board.current as HTMLElement).getBoundingClientRect();
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => [
    within((clientX - box().left) / box().width, 0, 1),
    within((clientY - box().top) / box().height, 0, 1),
  ];

  function grab(down: PointerEvent, loop: number, clue: LoopPreview) {
    const sizing = (down.target as Element).matches(".sizer");
    const [across, below] = clue.at;
    const moved = ({ clientX, clientY }: PointerEvent): LoopPreview => {
      const { left, top, width, height } = box();
      const radius = Math.hypot(clientX - left - across * width, clientY - top - below * height);
      const at: Spot = [across + (clientX - down.clientX) / width, below + (clientY - down.clientY) / height];
      return sizing ? { ...clue, size: (2 * radius) / width } : { ...clue, at };
    };
    follow(down, (to) => loops.hold(loop, moved(to)), loops.release);
  }

  function press(event: KeyboardEvent, loop: number, { at: [across, down], size, why }: LoopPreview) {
    const by = (less: string, more: string) =>
      NUDGE * (Number(event.key === more) - Number(event.key === less));
    const [x, y, grown] = [
      by("ArrowLeft", "ArrowRight"),
      by("ArrowUp", "ArrowDown"),
      by("-", "+") + by("", "="),
    ];
    if (event.key === "Delete" || event.key === "Backspace") loops.remove(loop);
    if (!(x || y || grown) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    loops.hold(loop, { at: [across + x, down + y], size: size + grown, why });
  }

  return (
    <CardPicture card={card} clues={loops.clues}>
      {!isLocked() && (
        // biome-ignore lint/a11y: the keyboard has the button that adds a loop
        <span ref={board} class="board" onClick={(e) => e.target === board.current && loops.add(spotOf(e))}>
          {loops.clues.map((clue, loop) => (
            <button
              key={loops.keys[loop]}
              type="button"
              class="loop-grip"
              aria-label={t("editor.loop.name", { number: loop + 1 })}
              title={t("editor.loop.keys")}
              style={{
                left: `${clue.at[0] * 100}%`,
                top: `${clue.at[1] * 100}%`,
                width: `${clue.size * 100}%`,
              }}
              onPointerDown={(event) => grab(event, loop, clue)}
              onKeyDown={(event) => press(event, loop, clue)}
              onKeyUp={() => loops.release()}
            >
              <span class="loop-number">{loop + 1}</span>
              <span class="sizer" />
            </button>
          ))}
        </span>
      )}
    </CardPicture>
  );
}

export function LoopList({ at, loops }: { at: CardAt; loops: Loops }) {
  return (
    <div class="stack tight">
      <div class="row spread">
        <h3>{t("editor.loop.title")}</h3>
        {!isLocked() && (
          <button type="button" class="link" onClick={() => loops.add([0.5, 0.5])}>
            <Icon name="plus" /> {t("editor.loop.add")}
          </button>
        )}
      </div>
      {!loops.clues.length && !isLocked() && <p class="muted small">{t("editor.loop.how")}</p>}
      <ol class="loop-list stack tight">
        {loops.clues.map((clue, loop) => (
          <li key={loops.keys[loop]}>
            <TextField
              place={{ ...at, loop, key: "why" }}
              label={t("editor.loop.why", { number: loop + 1 })}
              value={clue.why}
            />
            {!isLocked() && (
              <div class="row small">
                {t("editor.loop.size")}
                <input
                  type="range"
                  class="grow"
                  aria-label={t("editor.loop.size-of", { number: loop + 1 })}
                  min={SMALLEST}
                  max={Math.max(LARGEST, clue.size)}
                  step={0.01}
                  value={clue.size}
                  onInput={(event) => loops.hold(loop, { ...clue, size: event.currentTarget.valueAsNumber })}
                  onChange={() => loops.release()}
                />
                <Tool
                  icon="bin"
                  label={t("editor.loop.remove", { number: loop + 1 })}
                  onClick={() => loops.remove(loop)}
                />
              </div>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
