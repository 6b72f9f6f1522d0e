import { call, Failure, gamePath } from "./http";
import type { Action, View } from "./types";

const PING_MS = 8_000;
const RETRY_MS = [300, 1000, 2000, 3000];

export interface Status {
  view: View | null;
  online: boolean;
  /** Why the seat is gone for good. */
  lost: Failure | null;
}

/** One seat's line to its table. News comes over a WebSocket that mends itself; actions go by HTTP. */
export class Connection {
  private status: Status = { view: null, online: true, lost: null };
  private socket: WebSocket | null = null;
  private answered = true;
  private failures = 0;
  private retry = 0;
  private readonly closing = new AbortController();
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);

  constructor(
    private readonly id: string,
    private readonly token: string,
    private readonly report: (status: Status) => void,
  ) {
    const { signal } = this.closing;
    // A phone that slept or changed network holds a socket that only looks open.
    addEventListener("online", () => this.connect(), { signal });
    addEventListener("offline", () => this.dropped(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.connect(), { signal });
    this.connect();
    // A socket takes three round trips to bring its first view, and this takes one.
    call<View>(gamePath(id), { token }).then(
      (view) => this.status.view ?? this.take(view),
      () => {},
    );
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  /** The key lets an action be sent again, when no answer comes, and still count once. */
  async act(action: Action): Promise<void> {
    const body = { ...action, key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    for (const wait of [...RETRY_MS, null]) {
      try {
        return this.take(await call(gamePath(this.id, "/actions"), { token: this.token, body }));
      } catch (error) {
        const passing = error instanceof Failure && [0, 502, 503, 504].includes(error.status);
        if (!passing || wait === null) throw error;
        await new Promise((resume) => setTimeout(resume, wait));
      }
    }
  }

  private connect(): void {
    this.hangUp();
    const url = new URL(`api/${gamePath(this.id, "/live")}`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket = socket;
    this.answered = true;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, presence: true, splices: true }));
    socket.onclose = () => this.dropped();
    let heard: View | null = null;
    socket.onmessage = (message) => {
      const news = JSON.parse(message.data);
      this.answered = true;
      if (news.error) return; // the close that follows has the reason asked for
      this.failures = 0;
      const first = heard === null;
      heard = updated(heard, news);
      this.take(heard, first);
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private ping(): void {
    if (!this.socket) return;
    if (!this.answered) {
      this.dropped();
      return;
    }
    this.answered = false;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send('{"do":"ping"}');
  }

  /** Asks over HTTP, which tells a lost seat from a lost line, and keeps a game going where sockets are blocked. */
  private dropped(): void {
    this.hangUp();
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.retry = setTimeout(() => this.connect(), wait);
    call<View>(gamePath(this.id), { token: this.token }).then(
      (view) => this.take(view),
      (failure: Failure) => {
        if (!failure.final && this.socket?.readyState === WebSocket.OPEN) return;
        this.update({ online: false, lost: failure.final ? failure : null });
        if (failure.final) this.close();
      },
    );
  }

  /** An answer can be overtaken by later news. Only a socket's first view may go back, as after a restored backup. */
  private take(view: View, first = false): void {
    const known = this.status.view;
    this.update({ view: known && !first && view.version < known.version ? known : view, online: true });
  }

  private update(change: Partial<Status>): void {
    if (this.closing.signal.aborted) return;
    this.status = { ...this.status, ...change };
    this.report(this.status);
  }
}

type Splice = [list: string, start: number, going: number, ...coming: unknown[]];

/** After a socket's first view, a message holds only what has changed. */
function updated(view: View | null, { splices = [], ...changes }: { splices?: Splice[] }): View {
  const next: Record<string, unknown> = { ...view, ...changes };
  for (const [list, start, going, ...coming] of splices) {
    const items = [...(next[list] as unknown[])];
    items.splice(start, going, ...coming);
    next[list] = items;
  }
  return next as unknown as View;
}
