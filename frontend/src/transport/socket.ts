import { type Platform, type Socket, Timer } from "./platform";

/** For opening, and for any message after one of ours. */
const LIMIT_MS = 10_000;
const RETRY_MS = [300, 1000, 2000, 4000, 8000];
const HIDDEN_RETRY_MS = 30_000;

interface Listener<Message> {
  /** Sent as each connection opens. */
  hello?: object;
  /** False drops the connection, as a failed try. */
  message(message: Message): boolean;
  /** The connection has ended, or could not be made. Another will be tried. */
  down(): void;
}

/** A WebSocket of JSON messages, which opens again when it closes or hangs. The server speaks first, or answers `hello`. */
export class ReconnectingSocket<Message> {
  private socket: Socket | null = null;
  private failures = 0;
  private readonly limit: Timer;
  private readonly retry: Timer;

  constructor(
    private readonly platform: Platform,
    private readonly path: string,
    private readonly listener: Listener<Message>,
  ) {
    this.limit = new Timer(platform);
    this.retry = new Timer(platform);
    this.connect();
  }

  /** Only for a connection that has brought a message. If none follows this, it is taken for dead. */
  send(message: object): void {
    this.socket?.send(JSON.stringify(message));
    if (!this.limit.running) this.limit.set(LIMIT_MS, () => this.drop());
  }

  /** Cuts short the wait between two tries. */
  hurry(): void {
    if (this.retry.running) this.connect();
  }

  /** Gives this connection up, and tries another. */
  drop(): void {
    this.close();
    const wait =
      RETRY_MS[this.failures++] ?? (this.platform.hidden() ? HIDDEN_RETRY_MS : Math.max(...RETRY_MS));
    this.retry.set(wait, () => this.connect());
    this.listener.down();
  }

  close(): void {
    this.limit.clear();
    this.retry.clear();
    this.socket?.close();
    this.socket = null;
  }

  private connect(): void {
    this.close();
    this.limit.set(LIMIT_MS, () => this.drop());
    try {
      this.socket = this.platform.socket(this.path, {
        open: () => this.opened(),
        message: (text) => this.received(text),
        close: () => this.drop(),
      });
    } catch {
      // A browser's policy can forbid WebSockets outright. The limit brings the next try.
    }
  }

  private opened(): void {
    this.limit.set(LIMIT_MS, () => this.drop());
    if (this.listener.hello) this.send(this.listener.hello);
  }

  private received(text: string): void {
    let message: Message;
    try {
      message = JSON.parse(text);
    } catch {
      this.drop();
      return;
    }
    this.limit.clear();
    if (this.listener.message(message)) this.failures = 0;
    else this.drop();
  }
}
