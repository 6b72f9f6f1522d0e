// What a screen reader says besides the focus: each piece of news once, and in order.
import { useLayoutEffect, useRef } from "preact/hooks";

/** A screen reader drops what it is saying when the focus moves, or a dialog opens. News waits for that. */
const SETTLE_MS = 150;
const LINES_KEPT = 8;

const regions: HTMLElement[] = [];
const waiting: HTMLElement[] = [];

/** `language` is that of a deck's own words, which need another voice. */
export function announce(text: string, language?: string): void {
  if (!text) return;
  const line = document.createElement("p");
  line.textContent = text;
  if (language !== undefined) line.lang = language;
  if (waiting.push(line) === 1) setTimeout(speak, SETTLE_MS);
}

function speak(): void {
  const region = regions.at(-1);
  for (const old of [...(region?.children ?? [])].slice(0, -LINES_KEPT)) old.remove();
  region?.append(...waiting);
  waiting.length = 0;
}

/** A modal dialog silences all that is outside it, so each has its own live region. */
export function LiveRegion() {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = region.current as HTMLElement;
    regions.push(element);
    return () => void regions.splice(regions.indexOf(element), 1);
  }, []);
  return (
    <div ref={region} class="visually-hidden live-region" aria-live="polite" aria-relevant="additions" />
  );
}
