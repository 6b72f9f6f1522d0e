// The deck as its backend last told it, and the queue of edits on their way there. Both outlive the screen.
import { useLayoutEffect, useState } from "preact/hooks";
import type { StudioState } from "../generated/api";
import { notifyError } from "../ui/notices";
import { loadFor } from "../words";
import { type Edit, type Follower, studioBackend } from "./backend";

export type { Edit };

/**
 * The revision that an edit is based on. This page's own edits advance it in place, and any other change
 * replaces it. So the server refuses an edit that was begun before a change from outside.
 */
export interface Base {
  revision: string;
}

export const studio = {
  state: null as StudioState | null,
  online: true,
  base: { revision: "" } as Base,
  sending: 0,
  /** Whatever holds typed text that the file lacks. */
  unsaved: new Set<object>(),
};

type DeckListener = (before: StudioState["deck"], after: StudioState["deck"]) => void;

const listeners = new Set<DeckListener>();
const kept = new Map<string, unknown>();
let queue: Promise<unknown> = Promise.resolve();
let draw: (() => void) | null = null;

const confirmLeaving = (event: Event) => event.preventDefault();

/** To be called after each change to `studio`. */
export function redraw(): void {
  if (studio.state && !studio.sending && studio.state.revision !== studio.base.revision) {
    studio.base = { revision: studio.state.revision };
  }
  // On the app's other screens too, for as long as closing the tab would lose something.
  if (studio.sending || studio.unsaved.size) addEventListener("beforeunload", confirmLeaving);
  else removeEventListener("beforeunload", confirmLeaving);
  draw?.();
}

/** For the studio's root, which follows the deck while it is shown. All below it draws from `studio`. */
export function useStudio(): typeof studio {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    draw = () => setDrawn({});
    const stop = studioBackend.follow(follower);
    return () => {
      stop();
      draw = null;
    };
  }, []);
  return studio;
}

const follower: Follower = {
  heard(state) {
    if (state) receive(state);
    else if (studio.online) return;
    studio.online = true;
    redraw();
  },
  lost() {
    studio.online = false;
    redraw();
  },
};

/** As `useState`, but the value is still there when the author comes back from another screen. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const set = (value: T) => {
    kept.set(key, value);
    redraw();
  };
  return [kept.has(key) ? (kept.get(key) as T) : initial, set];
}

/** Hears of each new version of the deck, before it is drawn. Gives a function that stops it. */
export function onDeck(listener: DeckListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function receive(state: StudioState): void {
  if (studio.state && state.serial <= studio.state.serial) return;
  for (const listener of listeners) listener(studio.state?.deck ?? null, state.deck);
  studio.state = state;
  loadFor(state.findings?.problems.map(({ reason, story }) => [reason, story])).then(() => draw?.());
}

/** Sends in the order asked. A function for `edit` is called when its turn comes, so it sees all before it. */
export function submit(
  path: "edit" | "undo" | "redo",
  edit?: Edit | (() => Edit),
  base = studio.base,
): Promise<void> {
  studio.sending++;
  redraw();
  const sent = queue.then(async () => {
    try {
      const made = await studioBackend.submit(
        path,
        base.revision,
        typeof edit === "function" ? edit() : edit,
      );
      base.revision = made.revision;
      receive(made.state);
    } finally {
      studio.sending--;
      redraw();
    }
  });
  queue = sent.catch(() => {});
  return sent;
}

/** Resolves when every edit submitted so far has been saved or refused. */
export const settled = () => queue;

/** Says whether it worked, and tells the author if not. */
export const edit = (change: Edit | (() => Edit), base?: Base): Promise<boolean> =>
  submit("edit", change, base).then(
    () => true,
    (failure) => {
      notifyError(failure);
      return false;
    },
  );

export const isLocked = () => !studio.state?.editable;

export function pictureUrl(path: string): string | undefined {
  const stamp = studio.state?.pictures[path];
  return stamp ? studioBackend.pictureUrl(path, stamp) : undefined;
}
