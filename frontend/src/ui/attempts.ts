// The one rule for a tap that comes while an earlier one is still on its way.
import { t } from "../words";
import { notify, notifyError } from "./notices";
import { whilePending } from "./pending";

const DOUBLE_TAP_MS = 400;

interface Tap {
  /** Taps of one group wait for each other. */
  group?: string;
  /** Only a tap that asks for the same can be half of a double tap. */
  asks?: string;
  /** What a tap is told if it has to wait. */
  busy?: "line.busy.request" | "line.busy.move";
}

export type Attempt = (work: () => Promise<unknown>, tap?: Tap) => Promise<boolean>;

/**
 * Gives a function that runs work, shows when it is slow, tells the player if it fails, and says whether it worked.
 * A tap during that work does nothing: silently if it is half of a double tap, and otherwise with a notice.
 */
export function attempts(): Attempt {
  const running = new Map<string, { asks?: string; since: number }>();
  return async (work, { group = "", asks, busy = "line.busy.request" } = {}) => {
    const earlier = running.get(group);
    if (earlier) {
      if (earlier.asks !== asks || performance.now() - earlier.since > DOUBLE_TAP_MS) notify(t(busy));
      return false;
    }
    running.set(group, { asks, since: performance.now() });
    try {
      await whilePending(work());
      return true;
    } catch (error) {
      notifyError(error);
      return false;
    } finally {
      running.delete(group);
    }
  };
}
