import type { Hello, JournalEntry, News, SentAction, View } from "../generated/api";
import { Failure, type Said, unsent } from "./failure";
import { Outbox } from "./outbox";
import { type PageChange, type Platform, Timer } from "./platform";
import { dataUrl, gamePath, type Options, requestBlob, requestJson } from "./request";
import { ReconnectingSocket } from "./socket";
import { CONNECTING, type Status, type Transport } from "./transport";

// The steps of a silence: ping, then doubt the socket and try HTTP, then say so. They leave a ping three
// seconds for its answer, and add up to less than five.
const PING_MS = 1500;
const DOUBT_MS = 2400;
const OFFLINE_MS = 700;

const POLL_MS = 1000;
/** Between a hidden page's pings or polls. */
const HIDDEN_MS = 30_000;
const REQUEST_LIMIT_MS = 10_000;
/** Pictures share the line with each other, so one may be silent for longer. */
const READ_LIMIT_MS = 30_000;
const READ_TRIES = 3;

type Splice = [list: string, start: number, going: number, ...coming: unknown[]];

/** A whole view at first. Then what has changed, or a failure. */
type Message = Partial<Omit<News, "splices">> & { splices?: Splice[] } & Said;

/** Over a socket a failure has no status. Any other code is a refusal. */
const STATUSES: Record<string, number> = { "too-much": 429, store: 503, newer: 503 };

/** A seat at a server's table. It uses the WebSocket while that answers, and HTTP whenever it does not. */
export class ServerTransport implements Transport {
  private status = CONNECTING;
  private readonly socket: ReconnectingSocket<Message>;
  private readonly outbox: Outbox;
  private readonly silence: Timer;
  private readonly nextPoll: Timer;
  private readonly stopping = new AbortController();
  /** What this connection's messages add up to. An HTTP reply may be ahead of it. */
  private socketView: View | null = null;
  /** The socket has given its view, and is not late with an answer. */
  private socketWorks = false;
  /** The keys of the actions that await an answer by each route. */
  private keyOnSocket: unknown;
  private keyOnHttp: unknown;
  private polling = false;
  private closed = false;

  constructor(
    private readonly platform: Platform,
    private readonly id: string,
    private readonly token: string,
    private readonly report: (status: Status) => void,
  ) {
    this.silence = new Timer(platform);
    this.nextPoll = new Timer(platform);
    this.outbox = new Outbox(platform, {
      transmit: (action) => this.transmit(action),
      changed: (pending) => this.update({ pending }),
    });
    this.socket = new ReconnectingSocket(platform, gamePath(id, "/live"), {
      hello: { token, presence: true, splices: true, acks: true } satisfies Hello,
      message: (news) => this.hear(news),
      down: () => this.socketDown(),
    });
    platform.onChange((change) => this.wake(change), this.stopping.signal);
    this.watchSilence();
    this.poll();
  }

  send(action: SentAction): Promise<void> {
    return this.stopped ? Promise.reject(this.status.lost ?? unsent()) : this.outbox.add(action);
  }

  async picture(card: string): Promise<string> {
    return dataUrl(await this.read(requestBlob, `/pictures/${encodeURIComponent(card)}`));
  }

  journal(): Promise<JournalEntry[]> {
    return this.read(requestJson<JournalEntry[]>, "/journal");
  }

  close(): void {
    this.closed = true;
    this.update({});
  }

  // The socket

  private hear({ ack, ...news }: Message): boolean {
    const failure = news.error === undefined ? null : Failure.of(STATUSES[news.code ?? ""] ?? 409, news);
    // The server is about to close. Whether the seat is lost is for HTTP to say: a restored backup closes it too.
    if (failure && ack === undefined && !(this.socketView && failure.temporary)) return false;
    const recovered = !this.socketWorks;
    this.socketWorks = true;
    this.heard();
    if (!failure) {
      this.socketView = merged(this.socketView, news);
      this.take(this.socketView);
    }
    if (ack === this.keyOnSocket) this.keyOnSocket = undefined;
    if (recovered && ack === undefined && this.status.pending[0]?.key !== this.keyOnSocket)
      this.outbox.resend();
    this.outbox.answer(ack, failure);
    this.planPoll();
    return true;
  }

  private socketDown(): void {
    const wasInUse = this.socketView !== null;
    this.socketView = null;
    this.keyOnSocket = undefined;
    if (wasInUse) this.useHttp();
  }

  // HTTP

  private useHttp(): void {
    this.socketWorks = false;
    this.outbox.resend();
    this.poll();
  }

  private async poll(): Promise<void> {
    if (this.polling || this.stopped) return;
    this.polling = true;
    this.nextPoll.clear();
    await this.fetchView("?present=true");
    this.polling = false;
    this.planPoll();
  }

  /** A socket that stays behind the view is slow, or the database has gone back. A poll tells which. */
  private planPoll(): void {
    const upToDate = this.socketWorks && this.socketView?.version === this.status.view?.version;
    if (upToDate || this.stopped) this.nextPoll.clear();
    else if (!this.nextPoll.running) {
      this.nextPoll.set(this.platform.hidden() ? HIDDEN_MS : POLL_MS, () => this.poll());
    }
  }

  private async post(action: SentAction): Promise<void> {
    const failure = await this.fetchView("/actions", action);
    if (this.keyOnHttp === action.key) this.keyOnHttp = undefined;
    this.outbox.answer(action.key, failure);
    // A refusal brings no view, and the player will want to see what got there first.
    if (failure && !failure.temporary) this.poll();
    else this.planPoll();
  }

  private async fetchView(path: string, body?: SentAction): Promise<Failure | null> {
    const before = this.status.view;
    try {
      const options = { ...this.options(REQUEST_LIMIT_MS), body };
      const view = await requestJson<View>(this.platform, gamePath(this.id, path), options);
      // After `leave` there is only a version.
      if (view.id) this.take(view, this.status.view === before);
      return null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.final) this.lose(error);
      else if (error.status === 409) this.heard();
      return error;
    }
  }

  private async read<T>(
    get: (platform: Platform, path: string, options: Options) => Promise<T>,
    path: string,
  ): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await get(this.platform, gamePath(this.id, path), this.options(READ_LIMIT_MS));
      } catch (error) {
        if (tries === READ_TRIES || this.stopped || !(error as Failure).temporary) throw error;
        await new Promise<void>((resume) => this.platform.after(tries * POLL_MS, resume));
      }
    }
  }

  /** Any bytes from the server show that the line is up, though pictures may be holding a ping back. */
  private options(limitMs: number): Options {
    return { token: this.token, limitMs, onProgress: () => this.heard() };
  }

  // Both

  /** By the socket, unless that has had this action and not answered. */
  private transmit(action: SentAction): boolean {
    if (this.socketWorks && this.keyOnSocket !== action.key) {
      this.keyOnSocket = action.key;
      this.socket.send(action);
      return true;
    }
    this.socketWorks = false;
    if (this.keyOnHttp === action.key) return false;
    this.keyOnHttp = action.key;
    this.post(action);
    return true;
  }

  /**
   * An older view has usually been overtaken on its way. But one that was asked for since the last change is
   * `fresh`, and is the truth even if it goes back, as after a restored backup.
   */
  private take(view: View, fresh = false): void {
    const known = this.status.view;
    if (known && view.version < known.version && !fresh) return;
    if (known?.version !== view.version || JSON.stringify(known) !== JSON.stringify(view))
      this.update({ view });
  }

  private heard(): void {
    if (this.stopped) return;
    this.watchSilence();
    if (this.status.online) return;
    this.update({ online: true });
    this.socket.hurry();
  }

  /** Each step starts the next, so a page that was frozen does not take its own silence for the server's. */
  private watchSilence(): void {
    this.silence.set(this.platform.hidden() ? HIDDEN_MS : PING_MS, () => {
      this.ping();
      this.silence.set(DOUBT_MS, () => {
        if (this.socketWorks) this.useHttp();
        if (!this.platform.hidden()) this.silence.set(OFFLINE_MS, () => this.update({ online: false }));
      });
    });
  }

  private ping(): void {
    if (this.socketView) this.socket.send({ do: "ping" });
  }

  /** After sleep or on another network, a socket may only look open. */
  private wake(change: PageChange): void {
    this.watchSilence();
    if (change === "network") this.socket.drop();
    if (this.platform.hidden()) return;
    this.socket.hurry();
    this.ping();
    this.poll();
  }

  private lose(failure: Failure): void {
    this.stop();
    this.update({ lost: failure });
    this.outbox.giveUp(failure);
  }

  private update(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    if (!this.closed) this.report(this.status);
    else if (!this.status.pending.length) this.stop();
  }

  private get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private stop(): void {
    this.stopping.abort();
    this.socket.close();
    this.silence.clear();
    this.nextPoll.clear();
  }
}

function merged(view: View | null, { splices = [], ...changes }: Message): View {
  const next: Record<string, unknown> = { ...view, ...changes };
  for (const [list, start, going, ...coming] of splices) {
    const items = [...(next[list] as unknown[])];
    items.splice(start, going, ...coming);
    next[list] = items;
  }
  return next as unknown as View;
}
