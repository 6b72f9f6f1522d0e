import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import type { ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { useChange, useLoaded } from "../ui/hooks";
import { announce } from "../ui/speech";
import { t } from "../words";

export const asTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Counts down. At zero it says so and counts on, and takes nothing from the players. */
export function Clock({ started, minutes }: { started: number; minutes: number }) {
  const { online } = useTable<ThreadView>();
  const [ahead, failure] = useLoaded(async () => (await backend.timeAhead?.()) ?? 0, [online]);
  const [, redraw] = useState({});
  const passed = Math.max(0, Date.now() + (ahead ?? 0) - started);
  useEffect(() => {
    const timer = setTimeout(() => redraw({}), 1000 - (passed % 1000));
    return () => clearTimeout(timer);
  });
  const left = minutes * 60 - Math.floor(passed / 1000);
  const known = ahead !== null || !!failure;
  const over = known && left <= 0;
  useChange(over, () => over && announce(t("page.house.time-up")));
  return (
    <span class={over ? "clock over" : "clock"} role="timer">
      {over ? `${t("page.house.time-up")} +${asTime(-left)}` : known && asTime(left)}
    </span>
  );
}
