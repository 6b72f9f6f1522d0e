// The deck as its backend last told it, and the queue of edits on their way there. Both outlive the screen.
import { useLayoutEffect, useState } from "preact/hooks";
import type { EditResult, StudioState } from "../generated/api";
import { confirm } from "../ui/confirm";
import { notifyError } from "../ui/notices";
import { loadFor, t } from "../words";
import { type Edit, type Follower, studioBackend } from "./backend";
import { type Base, carried } from "./following";
import { passIdentities } from "./matching";

export type { Base, Edit };

export const studio = {
  state: null as StudioState | null,
  online: true,
  /** The present state. An edit that takes a while keeps the one that it was begun in. */
  base: { state: null } as Base,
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

/** Before the screens are drawn for another deck, in the same page. */
export function forgetDeck(): void {
  Object.assign(studio, { state: null, base: { state: null } });
  kept.clear();
}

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
  if (studio.state?.deck && state.deck) passIdentities(studio.state.deck, state.deck);
  for (const listener of listeners) listener(studio.state?.deck ?? null, state.deck);
  studio.state = state;
  studio.base.next = { state };
  studio.base = studio.base.next;
  loadFor(state.findings?.problems.map(({ reason, story }) => [reason, story])).then(() => draw?.());
}

/** What an edit would replace was changed from outside. `edit` and `base` would make it all the same. */
export class ChangedOutside extends Error {
  constructor(
    readonly edit: Edit,
    readonly base: Base,
  ) {
    super(t("editor.changed.refused"));
  }
}

/** Runs what changes the deck in the order asked. */
export function enqueue(job: () => Promise<void>): Promise<void> {
  studio.sending++;
  redraw();
  const done = queue.then(job).finally(() => {
    studio.sending--;
    redraw();
  });
  queue = done.catch(() => {});
  return done;
}

/** Makes a change to the present revision, and takes in the state that it gives. */
export async function change(request: (revision: string) => Promise<EditResult>): Promise<void> {
  const revision = studio.state?.revision ?? "";
  let step: Base | undefined = studio.base;
  const made = await request(revision);
  receive(made.state);
  while (step?.state?.revision === revision) step = step.next;
  if (step?.state?.revision === made.revision) step.own = true;
}

async function send(begun: Edit, base: Base): Promise<void> {
  const { edit, changed } = carried(begun, base);
  const revision = studio.state?.revision;
  if (!edit) throw new Error(t("editor.changed.gone"));
  if (changed) throw new ChangedOutside(edit, studio.base);
  try {
    await change((revision) => studioBackend.submit("edit", revision, edit));
  } catch (failure) {
    // The deck was saved from outside a moment ago, and the page had not heard yet.
    if ((failure as { code?: string }).code !== "changed" || !studioBackend.current) throw failure;
    receive(await studioBackend.current());
    if (studio.state?.revision === revision) throw failure;
    await send(begun, base);
  }
}

/** `edit` names its target as it stood in `base`. A function is called in its turn, so it sees all before it. */
export function submit(
  way: "edit" | "undo" | "redo",
  edit?: Edit | (() => Edit),
  base?: Base,
): Promise<void> {
  const asked = studio.base;
  return enqueue(() => {
    if (!edit) return change((revision) => studioBackend.submit(way, revision));
    return typeof edit === "function" ? send(edit(), base ?? studio.base) : send(edit, base ?? asked);
  });
}

/** Resolves when every edit submitted so far has been saved or refused. */
export const settled = () => queue;

/** Says whether it worked, and tells the author if not. A clash with a change from outside is put to them. */
export async function edit(wanted: Edit | (() => Edit), base?: Base): Promise<boolean> {
  try {
    await submit("edit", wanted, base);
    return true;
  } catch (failure) {
    if (failure instanceof ChangedOutside)
      return (await confirm("editor.changed.question")) && edit(failure.edit, failure.base);
    notifyError(failure);
    return false;
  }
}

/** Resolves once the deck takes edits, as after a save from outside that broke it for a while. */
export function unlocked(): Promise<void> {
  return new Promise((resolve) => {
    if (!isLocked()) return resolve();
    const stop = onDeck(() => {
      stop();
      queueMicrotask(() => resolve(unlocked()));
    });
  });
}

export const isLocked = () => !studio.state?.editable;

export function pictureUrl(path: string): string | undefined {
  const stamp = studio.state?.pictures[path];
  return stamp ? studioBackend.pictureUrl(path, stamp) : undefined;
}
