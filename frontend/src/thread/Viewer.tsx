import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Icon";
import { t } from "../words";

const SWIPE_PX = 50;

interface Props {
  title: string;
  class?: string;
  index: number;
  count: number;
  onTurn: (index: number) => void;
  onClose: () => void;
  caption: ComponentChildren;
  children: ComponentChildren;
}

/** One picture as large as the screen allows, with its neighbours an arrow or a swipe away. */
export function Viewer({
  title,
  class: extra = "",
  index,
  count,
  onTurn,
  onClose,
  caption,
  children,
}: Props) {
  const turn = (by: number) => index + by >= 0 && index + by < count && onTurn(index + by);
  const touched = useRef(0);
  const swiped = (distance: number) =>
    Math.abs(distance) > SWIPE_PX && (visualViewport?.scale ?? 1) <= 1 && turn(distance < 0 ? 1 : -1);
  return (
    <Dialog
      kind="stage"
      class={`viewer ${extra}`}
      title={title}
      onClose={onClose}
      onKeyDown={({ key }) => turn({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN)}
    >
      <div
        class="viewed"
        onTouchStart={(event) => {
          touched.current = event.touches.length === 1 ? (event.touches[0]?.clientX ?? 0) : Number.NaN;
        }}
        onTouchEnd={(event) => swiped((event.changedTouches[0]?.clientX ?? 0) - touched.current)}
      >
        {children}
      </div>
      <div class="viewer-foot">
        <Tool icon="left" label={t.zoom.previous} idle={index === 0} onClick={() => turn(-1)} />
        <div class="viewer-caption" aria-live="polite">
          {caption}
        </div>
        <Tool icon="right" label={t.zoom.next} idle={index === count - 1} onClick={() => turn(1)} />
      </div>
    </Dialog>
  );
}
