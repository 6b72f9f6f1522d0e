import type { SentAction } from "../generated/api";
import { type Failure, unconfirmed, unsent } from "./failure";
import { type Clock, Timer } from "./platform";
import { newKey } from "./transport";

/** Longer than a slow line's round trip, so that it carries nothing twice. */
export const RESEND_MS = 3000;
const AFTER_FAILURE_MS = 1000;
const GIVE_UP_MS = 30_000;
/** How often the server may say "not now" before the player is told why. */
const MOST_DEFERRALS = 5;

interface Entry {
  action: SentAction;
  resolve(): void;
  reject(failure: Failure): void;
  copies: number;
  /** The copies that the server has answered with "not now". */
  deferrals: number;
}

interface Carrier {
  transmit(action: SentAction): void;
  changed(pending: SentAction[]): void;
}

/**
 * Actions that wait for an answer. Only the first is ever in flight, which keeps their order over any mix of
 * routes. It is sent again until it is answered, and its `key` makes it count once.
 */
export class Outbox {
  private entries: Entry[] = [];
  private readonly resending: Timer;
  private readonly limit: Timer;

  constructor(
    clock: Clock,
    private readonly carrier: Carrier,
  ) {
    this.resending = new Timer(clock);
    this.limit = new Timer(clock);
  }

  add(action: SentAction): Promise<void> {
    return new Promise((resolve, reject) => {
      const entry = { action: { key: newKey(), ...action }, resolve, reject, copies: 0, deferrals: 0 };
      this.become([...this.entries, entry]);
    });
  }

  resend(): void {
    const [first] = this.entries;
    if (!first) return;
    this.resending.set(RESEND_MS, () => this.resend());
    first.copies++;
    this.carrier.transmit(first.action);
  }

  /** The outcome of one copy. That of an action which is already settled changes nothing. */
  answer(key: unknown, failure: Failure | null): void {
    const [first, ...rest] = this.entries;
    if (!first || first.action.key !== key) return;
    if (failure?.temporary) {
      if (failure.code) first.deferrals++;
      // While any copy is unanswered, the server's reason may be wrong: that copy may have been stored.
      if (first.deferrals < Math.max(MOST_DEFERRALS, first.copies)) {
        this.resending.set(AFTER_FAILURE_MS, () => this.resend());
        return;
      }
    }
    if (failure) first.reject(failure);
    else first.resolve();
    this.become(rest);
  }

  /** Those behind the first were never sent, and might make no sense without it. */
  giveUp(why?: Failure): void {
    for (const { reject, copies } of this.entries) reject(why ?? (copies ? unconfirmed() : unsent()));
    this.become([]);
  }

  private become(entries: Entry[]): void {
    const isNewFirst = entries[0] !== this.entries[0];
    this.entries = entries;
    if (!entries.length) {
      this.resending.clear();
      this.limit.clear();
    } else if (isNewFirst) {
      this.limit.set(GIVE_UP_MS, () => this.giveUp());
      this.resend();
    }
    this.carrier.changed(entries.map(({ action }) => action));
  }
}
