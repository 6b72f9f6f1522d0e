import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { persistQuietly } from "../browsers/persistence";
import type { SentAction } from "../generated/api";
import { Pictures } from "../transport/pictures";
import { CONNECTING, type Connect, type Transport } from "../transport/transport";
import { useAttempt } from "../ui/hooks";
import { wanted } from "../words/reader";

/** The screens' side of a transport. `connect` gives that of each player who shares the device. */
export function useSeat(connect: (holder: number) => Connect) {
  const [holder, setHolder] = useState(0);
  const [status, setStatus] = useState(CONNECTING);
  const current = useRef<Transport | null>(null);
  const transport = () => current.current as Transport;
  const pictures = useMemo(() => new Pictures(transport), []);
  const attempt = useAttempt();
  // A new language waits for what is on its way, which a new transport's actions could overtake.
  const languages = useRef(wanted);
  if (!status.pending.length) languages.current = wanted;

  useLayoutEffect(() => {
    // While the device changes hands or languages, the table stays as it was last seen.
    const opened = connect(holder)((now) => setStatus((was) => ({ ...now, view: now.view ?? was.view })));
    current.current = opened;
    return () => opened.close();
  }, [holder, languages.current]);

  useLayoutEffect(persistQuietly, []);

  function act(action: SentAction) {
    const group = JSON.stringify([holder, action]);
    return attempt(() => guardingUnload(transport().send(action)), { group });
  }

  /** Moves on one state of the cards wait for each other, since the first makes the rest stale. */
  function play(action: SentAction) {
    const seen = status.view?.waiting ? null : status.view;
    return attempt(() => guardingUnload(transport().send({ ...action, seen: seen?.version })), {
      group: `cards ${seen?.cards_version}`,
      busy: "line.busy.move",
    });
  }

  return {
    ...status,
    holder,
    setHolder,
    pictures,
    journal: () => transport().journal(),
    viewIn: (language: string) => transport().viewIn(language),
    act,
    play,
  };
}

/** Closing the page would lose the action, so the browser asks first. */
function guardingUnload(sending: Promise<void>): Promise<void> {
  const ask = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", ask);
  return sending.finally(() => removeEventListener("beforeunload", ask));
}
