// The network, the clock and the page's state. Tests give their own.

export interface Clock {
  /** Gives a function that cancels it. */
  after(ms: number, then: () => void): () => void;
}

export interface SocketEvents {
  open(): void;
  message(text: string): void;
  close(): void;
}

export interface Socket {
  send(text: string): void;
  /** No event follows. */
  close(): void;
}

export type PageChange = "visibility" | "network";

/** Paths are relative to `api/`. */
export interface Platform extends Clock {
  fetch(path: string, init: RequestInit): Promise<Response>;
  socket(path: string, on: SocketEvents): Socket;
  hidden(): boolean;
  onChange(listener: (change: PageChange) => void, until: AbortSignal): void;
}

export const browser: Platform = {
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
  fetch: (path, init) => fetch(`api/${path}`, init),
  socket(path, on) {
    const socket = new WebSocket(new URL(`api/${path}`, location.href).href.replace(/^http/, "ws"));
    socket.onopen = on.open;
    socket.onmessage = ({ data }) => on.message(data);
    socket.onclose = on.close;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
  hidden: () => document.hidden,
  onChange(listener, signal) {
    document.addEventListener("visibilitychange", () => listener("visibility"), { signal });
    for (const name of ["online", "offline"]) addEventListener(name, () => listener("network"), { signal });
  },
};

/** One timeout at a time: setting it cancels the last. */
export class Timer {
  private cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock) {}

  get running(): boolean {
    return this.cancel !== null;
  }

  set(ms: number, then: () => void): void {
    this.clear();
    this.cancel = this.clock.after(ms, () => {
      this.cancel = null;
      then();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = null;
  }
}
