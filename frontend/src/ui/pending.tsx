// Shows that something is on its way. It belongs to the page, so it outlasts the screen that began the wait.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../words";
import { announce } from "./speech";

/** A quick line shows nothing. */
export const SLOW_MS = 400;
/** It lingers, so that it neither flickers nor blinks between two waits. */
const LINGER_MS = 300;

let slow = 0;
let show: (shown: boolean) => void = () => {};

export async function whilePending<T>(work: Promise<T>): Promise<T> {
  let counted = false;
  const timer = setTimeout(() => {
    counted = true;
    if (++slow === 1) announce(t("line.pending"));
    show(true);
  }, SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (counted) setTimeout(() => show(--slow > 0), LINGER_MS);
  }
}

export function Pending() {
  const [shown, setShown] = useState(false);
  const sign = useRef<HTMLDivElement>(null);
  show = setShown;
  useEffect(() => sign.current?.showPopover?.(), [shown]); // the only way to lie above an open dialog
  return (
    shown && (
      <div ref={sign} popover="manual" class="pending" aria-hidden="true">
        {t("line.pending")}
      </div>
    )
  );
}
