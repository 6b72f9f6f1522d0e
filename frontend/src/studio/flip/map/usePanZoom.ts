// A box that scrolls as any other does, which a mouse can also drag, and a wheel or two fingers can zoom.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./layout";

const ZOOM = { least: 0.2, most: 2 };
const DRAG_PX = 5;

/** `resting` is the zoom until the author chooses one. `zoomTo(null)` goes back to it. */
export function usePanZoom(frame: RefObject<HTMLElement | null>, resting: number) {
  const [chosen, setChosen] = useState<number | null>(null);
  const zoom = chosen ?? resting;
  const now = useRef({ zoom, resting, drawn: zoom, still: null as Point | null });
  Object.assign(now.current, { zoom, resting });

  /** What lies at `still`, on the screen, stays there. By default that is the middle of the box. */
  function zoomTo(wanted: number | null, still: Point | null = null) {
    const next = wanted && Math.min(ZOOM.most, Math.max(ZOOM.least, wanted));
    Object.assign(now.current, { zoom: next ?? now.current.resting, still });
    setChosen(next);
  }

  useLayoutEffect(() => {
    const { drawn, still } = now.current;
    now.current.drawn = zoom;
    const box = frame.current;
    if (!box || !scrolled.current) return;
    const { left, top } = box.getBoundingClientRect();
    const x = still ? still.x - left : box.clientWidth / 2;
    const y = still ? still.y - top : box.clientHeight / 2;
    // An edge that is in sight stays so, unless a pointer says what to keep.
    const moved = (at: number, offset: number) => (at || still ? ((at + offset) * zoom) / drawn - offset : 0);
    box.scrollTo(moved(scrolled.current.x, x), moved(scrolled.current.y, y));
  }, [zoom]);
  // Read before it is drawn smaller, which would cut the scroll short.
  const scrolled = useRef<Point | null>(null);
  scrolled.current = frame.current && { x: frame.current.scrollLeft, y: frame.current.scrollTop };

  useLayoutEffect(() => {
    const over = new AbortController();
    const zoomBy = (factor: number, at: Point) => zoomTo(now.current.zoom * factor, at);
    if (frame.current) listen(frame.current, zoomBy, over.signal);
    return () => over.abort();
  }, []);

  return { zoom, zoomTo };
}

function listen(box: HTMLElement, zoomBy: (factor: number, at: Point) => void, signal: AbortSignal) {
  const options = { signal, passive: false };
  let grip: Point | null = null;
  let dragged = false;
  let span = 0;

  function wheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey) return; // a touchpad's pinch comes with Ctrl
    event.preventDefault();
    zoomBy(2 ** (-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
  }

  function pinch(event: TouchEvent) {
    const [a, b] = event.touches;
    const before = span;
    span = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (!a || !b || event.type !== "touchmove") return;
    if (event.cancelable) event.preventDefault();
    if (before) zoomBy(span / before, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
  }

  function press(event: PointerEvent) {
    dragged = false;
    const onScrollbar =
      event.target === box && (event.offsetX > box.clientWidth || event.offsetY > box.clientHeight);
    grip = event.pointerType === "mouse" && event.button === 0 && !onScrollbar ? event : null;
  }

  function drag(event: PointerEvent) {
    if (!grip || !event.buttons) return;
    dragged ||= Math.hypot(event.x - grip.x, event.y - grip.y) > DRAG_PX;
    if (!dragged) return;
    box.scrollBy(grip.x - event.x, grip.y - event.y);
    grip = event;
  }

  function release() {
    grip = null;
  }

  box.addEventListener("wheel", wheel, options);
  for (const type of ["touchstart", "touchmove", "touchend"] as const)
    box.addEventListener(type, pinch, options);
  box.addEventListener("pointerdown", press, options);
  addEventListener("pointermove", drag, options);
  addEventListener("pointerup", release, options);
  // A drag that began on a card does not open it. A key's click has no `detail`.
  const click = (event: MouseEvent) => dragged && event.detail > 0 && event.stopPropagation();
  box.addEventListener("click", click, { signal, capture: true });
}
