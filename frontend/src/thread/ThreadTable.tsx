import type { ThreadView } from "../api/types";
import { useTable } from "../table/context";
import { Chapter } from "./Chapter";
import { Debrief } from "./Debrief";
import { Lobby } from "./Lobby";

export function ThreadTable() {
  const { view } = useTable<ThreadView>();
  if (view.phase === "lobby") return <Lobby />;
  return view.debrief ? <Debrief debrief={view.debrief} /> : <Chapter key={view.chapter} />;
}
