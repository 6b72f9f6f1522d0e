import type { AnyClassView } from "../generated/api";
import { wanted } from "../words/reader";
import type { Failure, FailureBody } from "./failure";
import { type Platform, Timer } from "./platform";
import { requestJson } from "./request";
import { ReconnectingSocket } from "./socket";

const PING_MS = 4000;
const POLL_MS = 1500;
const POLL_LIMIT_MS = 6000;

export interface FeedStatus<V> {
  view: V | null;
  online: boolean;
  /** Why the place is gone for good. */
  lost: Failure | null;
}

/** One token's view of a class. It listens on the WebSocket, and polls whenever that is down. */
export class ClassFeed<V extends AnyClassView> {
  private status: FeedStatus<V> = { view: null, online: true, lost: null };
  /** What the socket's changes apply to. `status.view` may be newer, from an action's reply. */
  private socketView: V | null = null;
  private polling = false;
  private readonly socket: ReconnectingSocket<Partial<V> & FailureBody>;
  private readonly next: Timer;
  private readonly stopping = new AbortController();

  constructor(
    private readonly platform: Platform,
    private readonly path: string,
    private readonly token: string,
    private readonly report: (status: FeedStatus<V>) => void,
  ) {
    this.next = new Timer(platform);
    this.socket = new ReconnectingSocket(platform, `${path}/live`, {
      hello: { token, language: wanted.join() || undefined },
      message: (news) => this.receive(news),
      down: () => {
        this.socketView = null;
        this.poll();
      },
    });
    platform.onChange(() => !platform.hidden() && this.socket.drop(), this.stopping.signal);
    this.poll();
  }

  /** Takes the reply to an action, unless the socket was quicker. */
  offer(view: V): void {
    if (view.version > (this.status.view?.version ?? -1)) this.update({ view });
  }

  close(): void {
    this.stopping.abort();
    this.socket.close();
    this.next.clear();
  }

  private receive(news: Partial<V> & FailureBody): boolean {
    if (news.error !== undefined) return false; // a poll finds out why
    this.next.set(PING_MS, () => this.socket.send({ do: "ping" }));
    if (Object.keys(news).length === 1) return true; // a ping's answer has only the version
    const isFirst = !this.socketView;
    const view = { ...this.socketView, ...news } as V;
    this.socketView = view;
    if (isFirst || view.version >= (this.status.view?.version ?? 0)) this.update({ view, online: true });
    return true;
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    const [before, options] = [this.status.view, { token: this.token, limitMs: POLL_LIMIT_MS }];
    try {
      const view = await requestJson<V>(this.platform, `${this.path}?present=true`, options);
      if (this.status.view === before && view.role) this.update({ view, online: true });
    } catch (error) {
      const failure = error as Failure;
      if (failure.final) {
        this.update({ lost: failure });
        this.close();
      } else if (!this.socketView) this.update({ online: false });
    }
    this.polling = false;
    if (!this.socketView && !this.stopping.signal.aborted) this.next.set(POLL_MS, () => this.poll());
  }

  private update(change: Partial<FeedStatus<V>>): void {
    this.status = { ...this.status, ...change };
    if (!this.stopping.signal.aborted) this.report(this.status);
  }
}
