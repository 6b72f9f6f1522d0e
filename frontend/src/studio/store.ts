// The deck as the server last told it, and the queue of edits on their way there.
import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../api/http";
import type { Action } from "../api/types";
import { complain } from "../ui/notices";
import type { State } from "./types";

const RETRY_MS = 1000;

/** A run of revisions that only this page has made. An edit begun in one run is refused in the next. */
export interface Run {
  revision: string;
}

export const studio = { state: null as State | null, online: true, run: { revision: "" } as Run, sending: 0 };

const listeners = new Set<() => void>();
let queue: Promise<unknown> = Promise.resolve();

export function redraw(): void {
  if (studio.state && !studio.sending && studio.state.revision !== studio.run.revision) {
    studio.run = { revision: studio.state.revision };
  }
  for (const listener of listeners) listener();
}

/** For the root: all below it draws from `studio`. */
export function useStudio(): typeof studio {
  const [, draw] = useState({});
  useLayoutEffect(() => {
    const listener = () => draw({});
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return studio;
}

function hear(state: State): void {
  if (!studio.state || !studio.online || state.serial > studio.state.serial) studio.state = state;
  studio.online = true;
}

export function connect(): void {
  const socket = new WebSocket(new URL("api/live", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    hear(JSON.parse(data));
    redraw();
  };
  socket.onclose = () => {
    studio.online = false;
    redraw();
    setTimeout(connect, RETRY_MS);
  };
}

/** In the order asked. A function for `edit` is called when its turn comes, and so sees all before it. */
export function submit(path: string, edit?: Action | (() => Action), run = studio.run): Promise<void> {
  studio.sending++;
  redraw();
  const sent = queue.then(async () => {
    try {
      const body = { revision: run.revision, edit: typeof edit === "function" ? edit() : edit };
      const made = await call<{ revision: string; state: State }>(path, { body });
      run.revision = made.revision;
      hear(made.state);
    } finally {
      studio.sending--;
      redraw();
    }
  });
  queue = sent.catch(() => {});
  return sent;
}

/** Says whether it worked, and tells the author if not. */
export const edit = (action: Action | (() => Action), run?: Run): Promise<boolean> =>
  submit("edit", action, run).then(
    () => true,
    (failure) => {
      complain(failure);
      return false;
    },
  );

export const isLocked = () => !studio.state || !!studio.state.lock || studio.state.outdated;

export function pictureUrl(path: string): string | undefined {
  const stamp = studio.state?.pictures[path];
  return stamp ? `api/picture?${new URLSearchParams({ path, stamp })}` : undefined;
}
