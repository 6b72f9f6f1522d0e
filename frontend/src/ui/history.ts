// Back closes what is open, innermost first. Each open thing has one entry in the history, at its page's own address.
import { useLayoutEffect, useRef } from "preact/hooks";

/** A frame's sandbox may refuse a step back without a word. */
const GIVE_UP_MS = 2000;

interface Layer {
  page: string;
  close: () => void;
}

const layers = new Set<Layer>();
const openHere = () => [...layers].filter(({ page }) => page === location.hash);

/**
 * The entry that the page is at. Its `depth` is how many things were open when it was made.
 * `stale` counts the entries under those, of what was open before a reload.
 */
let entry = { page: "", depth: 0, stale: 0 };
const height = ({ depth, stale }: typeof entry) => stale + depth;
/** The history's length as we left it. It is shared with a page that frames this one. */
let length = 0;
/** The timer of a step back of our own, until it has happened. */
let unwinding = 0;
let destination: string | null = null;

/** Where the browser refuses its history, everything still closes by its button. */
function tolerating(use: () => void): void {
  try {
    use();
  } catch {}
}

function noteEntry(): void {
  entry = { page: location.hash, depth: 0, stale: 0 };
  tolerating(() => {
    entry.depth = Number(history.state?.depth) || 0;
    entry.stale = Number(history.state?.stale) || 0;
    length = history.length;
  });
}

/** Adds or takes back entries until there is one for each open thing, or none if another page is due. */
function reconcile(): void {
  if (unwinding) return;
  const wanted = destination === null ? openHere().length : 0;
  tolerating(() => {
    const outerPageMoved = top !== self && history.length !== length;
    noteEntry();
    if (entry.depth > wanted) (outerPageMoved ? relabel : unwind)(wanted);
    for (let depth = entry.depth + 1; depth <= wanted; depth++) {
      history.scrollRestoration = "manual"; // or closing would scroll to where the page was before
      history.pushState({ depth, stale: entry.stale }, "");
    }
  });
  noteEntry();
  if (unwinding || destination === null) return;
  const route = destination;
  destination = null;
  setAddress(route);
  reconcile();
}

function setAddress(route: string): void {
  const before = location.hash;
  location.hash = route;
  if (location.hash !== before || route === before) return;
  // A file in a sandboxed frame may not go even to its own fragments.
  tolerating(() => history.pushState(null, "", location.href.replace(/#.*|$/, route)));
  dispatchEvent(new Event("hashchange"));
}

/** For when there is no stepping back: the entry stays, and stands for a lower one. */
const relabel = (depth: number, stale = entry.stale) =>
  tolerating(() => history.replaceState({ depth, stale }, ""));

function unwind(depth: number): void {
  history.go(depth - entry.depth);
  unwinding = window.setTimeout(() => {
    unwinding = 0;
    relabel(depth);
    reconcile();
  }, GIVE_UP_MS);
}

function arrived(): void {
  const left = entry;
  noteEntry();
  if (unwinding) {
    clearTimeout(unwinding);
    unwinding = 0;
    reconcile();
  } else if (entry.page === left.page && height(entry) < height(left)) {
    const staying = Math.max(0, height(entry) - left.stale);
    const closing = openHere().slice(staying).reverse();
    for (const layer of closing) layer.close();
    // A reload or Forward can leave the page at the entry of something that is closed. Back passes over it.
    if (!closing.length) history.back();
  }
  setTimeout(() =>
    tolerating(() => {
      if (!entry.depth) history.scrollRestoration = "auto";
    }),
  );
}

export function followHistory(): void {
  noteEntry();
  // If something opens while a reload is on its way, Chromium reloads the entry under it with the new one's state.
  // So a depth that a page starts with may have no entries behind it, and stepping back by it could leave the site.
  if (entry.depth) relabel(0, height(entry));
  noteEntry();
  addEventListener("popstate", arrived);
  // Most things go with their page. What has outlasted it is closed, once the new page is drawn.
  addEventListener("hashchange", () =>
    setTimeout(() => {
      for (const layer of layers) if (layer.page !== location.hash) layer.close();
    }),
  );
  // A plain link would leave entries behind it, and in a `srcdoc` frame would load the outer page.
  addEventListener("click", (event) => {
    const route = (event.target as Element).closest?.("a[href^='#']")?.getAttribute("href");
    if (!route || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(route);
  });
}

/** Goes to another page, and leaves no entry behind for what was open on this one. */
export function go(route: string): void {
  destination = route;
  reconcile();
}

/** Back calls `close` for as long as the component is there. `Dialog` does this for all that it shows. */
export function useBack(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const layer = { page: location.hash, close: () => latest.current() };
    // After the whole render, so that what opens in another's place takes over its entry.
    layers.add(layer);
    queueMicrotask(reconcile);
    return () => {
      layers.delete(layer);
      queueMicrotask(reconcile);
    };
  }, []);
}
