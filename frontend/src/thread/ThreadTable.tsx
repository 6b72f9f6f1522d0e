import { useRef, useState } from "preact/hooks";
import type { Card, LobbyView, ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { useShape } from "../table/Picture";
import { Chapter } from "./Chapter";
import { Debrief } from "./Debrief";
import { Lobby } from "./Lobby";
import { SolutionCard } from "./SolutionCard";

// Cards take the Starting card's aspect ratio, within these limits.
const [NARROWEST, WIDEST] = [0.5, 1.6];

/** Each player reads a new Solution card at their own pace, even if the others have gone on. */
export function ThreadTable() {
  const { view } = useTable<ThreadView | LobbyView>();
  const shape = useShape(view.phase === "lobby" ? null : view.starting_card);
  const [seen, setSeen] = useState(view.solutions.length);
  const fresh = view.solutions[seen];
  const laidBefore = useRef<Card[][]>([]);
  laidBefore.current[view.solutions.length] = view.timeline;
  const laid = laidBefore.current[seen];

  if (view.phase === "lobby") return <Lobby />;
  // The old order stays until a new Solution card is closed, so that the player sees the cards move.
  const cards = (fresh?.chapter === view.chapter && laid) || view.timeline;
  return (
    <div class="table thread" style={{ "--shape": Math.min(WIDEST, Math.max(NARROWEST, shape)) }}>
      {view.debrief ? (
        <Debrief debrief={view.debrief} />
      ) : (
        <Chapter key={view.chapter} cards={cards} settled={fresh ? fresh.first : view.locked} />
      )}
      {fresh && (
        <SolutionCard key={seen} solution={fresh} fresh laid={laid} onClose={() => setSeen(seen + 1)} />
      )}
    </div>
  );
}
