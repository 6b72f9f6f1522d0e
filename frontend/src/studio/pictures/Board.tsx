// A turned picture with frames on it, which a mouse, a finger or the arrow keys move and resize.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Tool } from "../../ui/Icon";
import { repeatable } from "../../ui/taps";
import { t } from "../../words";
import { follow } from "../thread/ordering";
import { type Box, length } from "./boxes";
import { cutOut, type Picture, wholeOf } from "./canvas";
import { dragged, type Grip } from "./framing";
import "../styles/pictures.css";

const SHOWN_SIDE = 1800;
const NUDGE = 0.005;
const MOST_SLANT = 15;
const GRIPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y): Grip => [x, y])).filter(([x, y]) => x || y);

/** The style that lays a box on a board. */
export function placed(box: Box, bounds: Box) {
  const [width, height] = [length(bounds, 0) / 100, length(bounds, 1) / 100];
  return {
    left: `${(box[0] - bounds[0]) / width}%`,
    top: `${(box[1] - bounds[1]) / height}%`,
    width: `${length(box, 0) / width}%`,
    height: `${length(box, 1) / height}%`,
  };
}

/** Tells where a pointer is, in the picture's own measure. */
function locator(down: PointerEvent, bounds: Box) {
  const { left, top, width } = (
    (down.target as Element).closest(".turned-picture") as Element
  ).getBoundingClientRect();
  const scale = length(bounds, 0) / width;
  return ({ clientX, clientY }: PointerEvent): [number, number] => [
    bounds[0] + (clientX - left) * scale,
    bounds[1] + (clientY - top) * scale,
  ];
}

/** Follows a drag. One that is called off puts the box back. */
function drag(
  down: PointerEvent,
  box: Box,
  grip: Grip | null,
  { bounds, within, ratio, onChange }: Dragging,
): void {
  const locate = locator(down, within ?? bounds);
  const [startX, startY] = locate(down);
  const move = (to: PointerEvent) => {
    const [x, y] = locate(to);
    const held = grip ?? [Math.sign(x - startX) || 1, Math.sign(y - startY) || 1];
    onChange(dragged(box, held, [x - startX, y - startY], bounds, ratio), down);
  };
  if (down.isPrimary && !down.button) follow(down, move, (kept) => kept || !grip || onChange(box, down));
}

interface Dragging {
  bounds: Box;
  /** The board's, if a frame's own `bounds` are less. */
  within?: Box;
  ratio?: number;
  /** `gesture` is the same throughout a drag, or a run of keys. */
  onChange: (box: Box, gesture: unknown) => void;
}

export function Board(props: {
  picture: Picture;
  angle: number;
  /** For a drag on the bare picture. */
  onDraw?: Dragging["onChange"];
  children: ComponentChildren;
}) {
  const { picture, angle, onDraw } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const bounds = wholeOf(picture, angle);
  useLayoutEffect(() => {
    const small = cutOut(picture, 0, wholeOf(picture), SHOWN_SIDE);
    const shown = Object.assign(canvas.current as HTMLCanvasElement, {
      width: small.width,
      height: small.height,
    });
    shown.getContext("2d")?.drawImage(small, 0, 0);
  }, [picture]);
  function draw(down: PointerEvent) {
    if (!onDraw || down.target !== down.currentTarget) return;
    const [x, y] = locator(down, bounds)(down);
    drag(down, [x, y, x, y], null, { bounds, onChange: onDraw });
  }
  return (
    <div class="picture-board">
      <div
        class="turned-picture"
        style={{ "--ratio": length(bounds, 0) / length(bounds, 1) }}
        onPointerDown={draw}
      >
        <div class="underlay">
          <canvas ref={canvas} style={{ ...placed(wholeOf(picture), bounds), rotate: `${angle}deg` }} />
        </div>
        {props.children}
      </div>
    </div>
  );
}

interface FrameProps extends Dragging {
  box: Box;
  label: string;
  /** The ID of the text that tells its keys. */
  help: string;
  chosen: boolean;
  onChoose?: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children?: ComponentChildren;
}

export function Frame(props: FrameProps) {
  const { box, bounds, ratio, chosen, onChange, onChoose } = props;
  function press(event: KeyboardEvent) {
    const by = (less: string, more: string) =>
      NUDGE * (Number(event.key === more) - Number(event.key === less));
    const [x, y] = [by("ArrowLeft", "ArrowRight"), by("ArrowUp", "ArrowDown")];
    props.onKeyDown?.(event);
    if (!(x || y) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onChange(dragged(box, event.shiftKey ? [1, 1] : [0, 0], [x, y], bounds, ratio), event.currentTarget);
  }
  function grab(down: PointerEvent) {
    onChoose?.();
    const grip = GRIPS[Number((down.target as HTMLElement).dataset.grip)];
    drag(down, box, grip ?? [0, 0], props);
  }
  return (
    <button
      type="button"
      class={`cut-frame ${chosen ? "chosen" : ""}`}
      style={placed(box, props.within ?? bounds)}
      aria-label={props.label}
      aria-describedby={props.help}
      aria-pressed={onChoose && chosen}
      onClick={onChoose}
      onPointerDown={grab}
      onKeyDown={press}
      onFocus={onChoose}
      {...repeatable()}
    >
      {props.children}
      {chosen &&
        GRIPS.map(
          ([x, y], index) =>
            !(ratio && !(x && y)) && <span key={index} data-grip={index} style={{ "--x": x, "--y": y }} />,
        )}
    </button>
  );
}

export function Turning(props: {
  slant: number;
  onSlant: (degrees: number) => void;
  onTurn: (quarters: number) => void;
}) {
  return (
    <div class="turning">
      <Tool icon="turn-left" label={t("editor.picture.turn-left")} onClick={() => props.onTurn(-1)} repeats />
      <label>
        {t("editor.picture.straighten")}
        <input
          type="range"
          min={-MOST_SLANT}
          max={MOST_SLANT}
          step={0.1}
          value={props.slant}
          aria-valuetext={`${props.slant}°`}
          onInput={(event) => props.onSlant(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Tool
        icon="turn-right"
        label={t("editor.picture.turn-right")}
        onClick={() => props.onTurn(1)}
        repeats
      />
    </div>
  );
}
