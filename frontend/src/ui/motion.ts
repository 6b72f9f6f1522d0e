import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function bringIntoView(element: Element | null | undefined, where: ScrollIntoViewOptions = {}): void {
  element?.scrollIntoView({
    behavior: prefersReducedMotion() ? "auto" : "smooth",
    block: "nearest",
    inline: "nearest",
    ...where,
  });
}

/** When `order` changes, each element with `data-glide` travels from where it was to where it now is. */
export function useGlide(root: RefObject<HTMLElement | null>, order: string): void {
  const cards = () => [...(root.current?.querySelectorAll<HTMLElement>("[data-glide]") ?? [])];
  const before = useRef({ order, places: new Map<string | undefined, DOMRect>() });
  if (before.current.order !== order) {
    // While rendering, the page still shows the old order.
    before.current = {
      order,
      places: new Map(cards().map((c) => [c.dataset.glide, c.getBoundingClientRect()])),
    };
  }
  useLayoutEffect(() => {
    if (prefersReducedMotion()) return;
    for (const card of cards()) {
      const from = before.current.places.get(card.dataset.glide);
      const to = card.getBoundingClientRect();
      if (from && [from.x - to.x, from.y - to.y, from.width - to.width].every((by) => Math.abs(by) < 1))
        continue;
      const start = from
        ? { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})` }
        : { transform: "translateY(2rem)", opacity: 0 };
      const far = from ? Math.hypot(from.x - to.x, from.y - to.y) : 0;
      card.animate(
        [
          { ...start, zIndex: 2 },
          { transform: "none", zIndex: 2 },
        ],
        {
          duration: Math.min(260 + far * 1.1, 900),
          easing: "ease-in-out",
        },
      );
    }
  }, [order]);
}
