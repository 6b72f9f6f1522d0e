// The one rule for a second tap: just after a tap, the same spot takes no other, since the screen may have changed.
// Text and fields take it while they are still what lies there, and a control marked `repeatable` even if it has moved.

/** What most systems allow between the halves of a double click. */
const DOUBLE_TAP_MS = 500;
/** How far the second half may stray. */
const REACH_PX = { mouse: 12, finger: 30 };
const CONTROL = "button, a, summary";

/** The attribute of a control that is meant to be pressed in a run, such as "one more" or "next page". */
export const repeatable = (yes = true) => ({ "data-repeatable": yes ? "" : undefined });

const isRepeatable = (element: Element) => element.matches("[data-repeatable]");
const controlAround = (element: Element) => element.closest(CONTROL) ?? element;

interface Spot {
  x: number;
  y: number;
  reach: number;
}

interface Tap extends Spot {
  element: Element;
  /** The cursor over it, by which anything that acts on a tap is told from text. */
  cursor: string;
}

const isNear = ({ x, y, reach }: Spot, { clientX, clientY }: MouseEvent) =>
  Math.max(Math.abs(clientX - x), Math.abs(clientY - y)) < reach;

const takesAnother = ({ element, cursor }: Tap) =>
  isRepeatable(element) || !(element.matches(CONTROL) || cursor === "pointer" || cursor === "crosshair");

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Covers the spot of the last tap, so that hit tests agree with the rule: a script that drives the page waits for it. */
class Shield {
  private readonly element = Object.assign(document.createElement("div"), {
    className: "tap-shield",
    popover: "manual",
  });
  private readonly changes = new MutationObserver(() => this.update());
  private last: (Tap & { time: number }) | null = null;
  private timer = 0;

  raise(tap: Tap, time: number): void {
    this.lower();
    this.last = { ...tap, time };
    const { x, y, reach, cursor } = tap;
    const side = `${2 * reach + 2}px`;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: side, height: side, cursor });
    this.changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["open", "data-repeatable"],
    });
    this.timer = window.setTimeout(() => this.uncover(), DOUBLE_TAP_MS);
    this.update();
  }

  lower(): void {
    this.last = null;
    this.uncover();
  }

  /** By the events' own times, since a busy page may hear of a tap long after it was made. */
  stops(down: PointerEvent): boolean {
    if (down.target === this.element) return true;
    const { last } = this;
    return !!last && down.timeStamp - last.time < DOUBLE_TAP_MS && isNear(last, down) && this.update();
  }

  /** "One more" often pushes its own button from under the finger, so the tap is passed on to it. */
  repeat(time: number): void {
    const { last } = this;
    if (!last?.element.isConnected || !isRepeatable(last.element)) return;
    this.raise(last, time);
    (last.element as HTMLElement).click();
  }

  /** A mouse that has left the spot comes back on purpose. */
  follow(move: PointerEvent): void {
    if (this.last && move.pointerType === "mouse" && !isNear(this.last, move)) this.lower();
  }

  /** Covers or bares the spot, by what lies there, and says whether it is closed to taps. */
  private update(): boolean {
    const { last, element } = this;
    const under = last && document.elementsFromPoint(last.x, last.y).find((other) => other !== element);
    const closed = !!under && !(controlAround(under) === last.element && takesAnother(last));
    // All that is outside the top modal dialog is inert, and would let the pointer through.
    const parent = closed && this.timer ? (under.closest("dialog") ?? document.body) : null;
    if (!parent) element.remove();
    else if (element.parentElement !== parent) parent.appendChild(element).showPopover?.();
    return closed;
  }

  private uncover(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.changes.disconnect();
    this.element.remove();
  }
}

/** A click that no pointer made, as by a key or a screen reader, always counts. */
export function guardTaps(): void {
  const shield = new Shield();
  /** The press that is under way, with the controls that were on offer as it began. */
  let press: (Tap & { offered: Set<Element> }) | "second" | null = null;
  const on = <K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, hear, true);

  on("pointerdown", (event) => {
    if (shield.stops(event)) {
      press = "second";
      return event.stopPropagation();
    }
    const target = event.target as Element;
    press = {
      x: event.clientX,
      y: event.clientY,
      reach: event.pointerType === "mouse" ? REACH_PX.mouse : REACH_PX.finger,
      element: controlAround(target),
      cursor: getComputedStyle(target).cursor,
      offered: new Set(document.querySelectorAll(`:is(${CONTROL}):not([aria-disabled=true], :disabled)`)),
    };
  });
  on("mousedown", (event) => press === "second" && drop(event)); // or it would move the focus, and select
  on("pointermove", (event) => shield.follow(event));
  on("pointercancel", () => {
    press = null;
  });
  // On the document, since a click that was stopped at the window has done nothing, and so is no first tap.
  document.addEventListener(
    "click",
    (event) => {
      const ended = press;
      press = null;
      if (!ended || !event.detail) return;
      if (ended === "second") {
        drop(event);
        return shield.repeat(event.timeStamp);
      }
      // A finger's click goes to whatever is there as it lifts, even if that came after it went down.
      const control = (event.target as Element).closest(CONTROL);
      if (control && !ended.offered.has(control)) drop(event);
      if (isNear(ended, event)) shield.raise(ended, event.timeStamp);
    },
    true,
  );

  // A key that is held is a run of second taps.
  let struck: EventTarget | null = null;
  on("keydown", (event) => {
    const target = event.target as Element;
    if (!event.repeat) {
      struck = target;
      shield.lower();
    } else if (event.key === "Escape") drop(event);
    else if (event.key === "Enter" || (event.key === " " && target !== struck && target.matches(CONTROL))) {
      if (target !== struck || !(isRepeatable(target) || target.matches("textarea"))) drop(event);
    }
  });
}
