import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SentAction } from "../generated/api";
import { Pictures } from "../transport/pictures";
import { CONNECTING, type Connect, type Transport } from "../transport/transport";
import { notify, notifyError } from "../ui/notices";
import { whilePending } from "../ui/pending";
import { t } from "../words";

/** What has been tapped and not yet answered. A move is made on one state of the cards. */
interface Tap {
  action: string;
  cardsVersion?: number;
  worked: Promise<boolean>;
}

/** The screens' side of a transport. `connect` gives that of each player who shares the device. */
export function useSeat(connect: (holder: number) => Connect) {
  const [holder, setHolder] = useState(0);
  const [status, setStatus] = useState(CONNECTING);
  const current = useRef<Transport | null>(null);
  const transport = () => current.current as Transport;
  const pictures = useMemo(() => new Pictures(transport), []);
  const taps = useMemo(() => new Set<Tap>(), []);

  useLayoutEffect(() => {
    // While the device changes hands, the table stays as the last holder saw it.
    const opened = connect(holder)((now) => setStatus((was) => ({ ...now, view: now.view ?? was.view })));
    current.current = opened;
    return () => opened.close();
  }, [holder]);

  function tap(action: SentAction, cardsVersion?: number, more = {}): Promise<boolean> {
    const json = JSON.stringify([holder, action]);
    for (const earlier of taps) {
      if (earlier.cardsVersion !== cardsVersion) continue;
      if (earlier.action === json) return earlier.worked; // a double tap
      if (cardsVersion === undefined) continue;
      // The first move would make this one stale.
      notify(t("line.busy.move"));
      return Promise.resolve(false);
    }
    const worked = delivered(transport().send({ ...action, ...more })).finally(() => taps.delete(made));
    const made = { action: json, cardsVersion, worked };
    taps.add(made);
    return worked;
  }

  const seen = status.view?.waiting ? null : status.view;
  return {
    ...status,
    holder,
    setHolder,
    pictures,
    journal: () => transport().journal(),
    act: (action: SentAction) => tap(action),
    play: (action: SentAction) => tap(action, seen?.cards_version, { seen: seen?.version }),
  };
}

/** Tells of a failure even if the player has left the table. Closing the page would lose the action, so that asks first. */
async function delivered(sending: Promise<void>): Promise<boolean> {
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  try {
    await whilePending(sending);
    return true;
  } catch (error) {
    notifyError(error);
    return false;
  } finally {
    removeEventListener("beforeunload", ask);
  }
}
