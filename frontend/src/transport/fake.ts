// For tests: a clock that is moved by hand, and a small server at the far end of a line that can misbehave.
import type { View } from "../generated/api";
import type { PageChange, Platform, SocketEvents } from "./platform";

/** Whatever a page sent: a hello, a ping or an action. */
type Received = Record<string, unknown>;

declare const setImmediate: (then: () => void) => void;
const promisesSettled = () => new Promise<void>((resume) => setImmediate(resume));

export class FakeClock {
  now = 0;
  private timers: { at: number; run: () => void }[] = [];

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.now + ms, run };
    this.timers = [...this.timers, timer].sort((a, b) => a.at - b.at);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  get idle(): boolean {
    return !this.timers.length;
  }

  async pass(ms: number): Promise<void> {
    const end = this.now + ms;
    await promisesSettled();
    for (let [next] = this.timers; next && next.at <= end; [next] = this.timers) {
      this.timers.shift();
      this.now = next.at;
      next.run();
      await promisesSettled();
    }
    this.now = end;
  }
}

export const TOKEN = "secret";

const STATUSES = { stale: 409, store: 503, "too-much": 429, "not-seated": 401, "no-table": 404 };
type Code = keyof typeof STATUSES;
const failure = (code: Code) => ({ error: `Because of ${code}.`, code });

interface Listener {
  tell(message: object): void;
  dismiss(code: Code): void;
}

export type Splice = [start: number, deleteCount: number, ...added: unknown[]];

/**
 * As docs/server.md, for a table with a chat and a timeline. A `say` that has `seen` stands for a move: it also
 * goes to the front of the timeline, and is stale if that has changed since. Any other action but `leave` is refused.
 */
export class FakeServer {
  log: { text?: unknown; key?: unknown; splice?: Splice }[] = [];
  /** What every action fails with. */
  trouble: Code | null = null;
  gone: Code | null = null;
  readonly listeners = new Set<Listener>();

  get said(): unknown[] {
    return this.log.flatMap(({ text }) => text ?? []);
  }

  get view(): View {
    const timeline: unknown[] = [];
    for (const { splice } of this.log) if (splice) timeline.splice(...splice);
    return { id: "t", version: this.log.length, chat: this.said, timeline } as View;
  }

  act({ do: verb, text, key, seen }: Received): Code | "stored" | "repeat" {
    if (this.trouble) return this.trouble;
    if (key && this.log.some((entry) => entry.key === key)) return "repeat";
    const isMove = typeof seen === "number";
    if (verb !== "say" && verb !== "leave") return "stale";
    if (isMove && this.log.slice(seen).some(({ splice }) => splice)) return "stale";
    this.store({ text, key, splice: isMove ? [0, 0, text] : undefined });
    return "stored";
  }

  store(entry: FakeServer["log"][number]): void {
    const { text, key, splice } = entry;
    const splices = [
      ...(text ? [["chat", this.said.length, 0, text]] : []),
      ...(splice ? [["timeline", ...splice]] : []),
    ];
    const version = this.log.push(entry);
    for (const { tell } of this.listeners) tell({ version, splices, ack: key });
  }

  /** Another player's. */
  say(text: string): void {
    this.act({ do: "say", text });
  }

  removeSeat(): void {
    this.gone = "not-seated";
    for (const { dismiss } of this.listeners) dismiss(this.gone);
  }

  restoreBackup(version: number): void {
    this.log.length = version;
    for (const { dismiss } of this.listeners) dismiss("no-table");
  }
}

type Direction = "up" | "down";

/** A socket that is `dead` looks open and carries nothing. */
interface Wire {
  dead: boolean;
  cut(): void;
}

export class FakeLine extends FakeClock implements Platform {
  readonly server = new FakeServer();
  /** One way. A socket's messages keep their order, and requests do not. */
  delay: (route: "socket" | "http") => number = () => 10;
  /** How many times a request or its reply is delivered. */
  copies: (direction: Direction) => number = () => 1;
  sockets: "work" | "hang" | "mute" | "refused" = "work";
  /** Nothing gets through, and nothing says so. */
  stalled = false;
  /** A picture's parts come this far apart. */
  picture = { parts: 1, gapMs: 0 };
  isHidden = false;

  readonly wires: Wire[] = [];
  readonly requests: { path: string; body?: Received; signal?: AbortSignal | null }[] = [];
  readonly frames: Record<string, unknown>[] = [];
  private readonly watchers = new Set<(change: PageChange) => void>();

  get posts(): Received[] {
    return this.requests.flatMap(({ body }) => (body ? [body] : []));
  }

  get wire(): Wire {
    return this.wires.at(-1) as Wire;
  }

  hidden(): boolean {
    return this.isHidden;
  }

  onChange(listener: (change: PageChange) => void, until: AbortSignal): void {
    this.watchers.add(listener);
    until.addEventListener("abort", () => this.watchers.delete(listener));
  }

  change(change: PageChange): void {
    for (const watcher of this.watchers) watcher(change);
  }

  fetch(path: string, { body, headers, signal }: RequestInit): Promise<Response> {
    const action: Received | undefined = body ? JSON.parse(body as string) : undefined;
    this.requests.push({ path, body: action, signal });
    if (new Headers(headers).get("Authorization") !== `Bearer ${TOKEN}`)
      return Promise.resolve(Response.json(failure("not-seated"), { status: 401 }));
    const carry = (direction: Direction, arrive: () => void) => {
      for (let copies = this.copies(direction); copies > 0; copies--)
        this.after(this.delay("http"), () => this.stalled || arrive());
    };
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      carry("up", () => {
        const reply = path.includes("/pictures/") ? this.pictureReply(signal) : this.reply(path, action);
        carry("down", () => resolve(reply));
      });
    });
  }

  socket(_: string, on: SocketEvents) {
    let closed = false;
    const due = { up: 0, down: 0 };
    const carry = (direction: Direction, arrive: () => void) => {
      due[direction] = Math.max(due[direction], this.now + this.delay("socket"));
      this.after(due[direction] - this.now, () => {
        wire.dead ||= this.stalled;
        if (!wire.dead && !(closed && direction === "down")) arrive();
      });
    };
    const close = () => {
      closed = true;
      this.server.listeners.delete(listener);
    };
    const wire = {
      dead: this.sockets === "hang",
      cut() {
        wire.dead = true;
        if (!closed) on.close();
        close();
      },
    };
    const listener: Listener = {
      tell: (message) => carry("down", () => on.message(JSON.stringify(message))),
      dismiss: (code) => {
        this.server.listeners.delete(listener);
        listener.tell(failure(code));
        carry("down", wire.cut);
      },
    };
    this.wires.push(wire);
    carry("up", () => carry("down", this.sockets === "refused" ? wire.cut : on.open));
    const send = (text: string) => {
      const message = JSON.parse(text);
      this.frames.push(message);
      carry("up", () => this.sockets === "mute" || this.receive(message, listener, closed));
    };
    return { send, close };
  }

  private receive(message: Received, from: Listener, hasClosed: boolean): void {
    const { server } = this;
    if (server.gone) from.dismiss(server.gone);
    else if (message.token) {
      if (!hasClosed) server.listeners.add(from);
      from.tell(server.view);
    } else if (hasClosed || server.listeners.has(from)) {
      const outcome = message.do === "ping" ? "repeat" : server.act(message);
      const answer = { version: server.log.length, ack: message.key };
      if (outcome !== "stored") from.tell(outcome === "repeat" ? answer : { ...failure(outcome), ...answer });
    }
  }

  private reply(path: string, action?: Received): Response {
    const outcome = this.server.gone ?? (action ? this.server.act(action) : "repeat");
    if (outcome !== "stored" && outcome !== "repeat")
      return Response.json(failure(outcome), { status: STATUSES[outcome] });
    if (action?.do === "leave") return Response.json({ version: this.server.log.length });
    return Response.json(path.endsWith("/journal") ? this.server.said : this.server.view);
  }

  private pictureReply(signal?: AbortSignal | null): Response {
    let left = this.picture.parts;
    const start = (stream: ReadableStreamDefaultController) => {
      const next = () => {
        if (signal?.aborted) return;
        stream.enqueue(new Uint8Array([65]));
        if (--left) this.after(this.picture.gapMs, next);
        else stream.close();
      };
      this.after(this.picture.gapMs, next);
      signal?.addEventListener("abort", () => stream.error());
    };
    return new Response(new ReadableStream({ start }), { headers: { "Content-Type": "image/png" } });
  }
}
