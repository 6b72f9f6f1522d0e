import { useRef, useState } from "preact/hooks";
import type { Card, Solution, ThreadView } from "../api/types";
import { Bar } from "../table/Bar";
import { useTable } from "../table/context";
import { confirm } from "../ui/confirm";
import { useGlide } from "../ui/motion";
import { t } from "../words";
import { Hands } from "./Hands";
import type { End, Held } from "./held";
import { Prompt } from "./Prompt";
import { SolutionCard } from "./SolutionCard";
import { ThreadMenu } from "./ThreadMenu";
import { Timeline } from "./Timeline";
import { thingName } from "./Tokens";
import { useNews } from "./useNews";
import { Zoom } from "./Zoom";

/** One chapter on the table, from the deal to the last Solution card. */
export function Chapter() {
  const { view, play } = useTable<ThreadView>();
  const [picked, setHeld] = useState<Held | null>(null);
  const [zoomed, setZoomed] = useState<string | null>(null);
  const [reopened, setReopened] = useState<Solution | null>(null);
  const [solutionsSeen, setSolutionsSeen] = useState(view.solutions.length);
  const fresh = view.solutions[solutionsSeen];
  const held = picked && canStillHold(picked, view) ? picked : null;

  // The cards wait behind a new Solution card, so that they can be seen going home once it is put down.
  const laid = useRef<Card[]>(view.timeline);
  if (!fresh) laid.current = view.timeline;
  const table = useRef<HTMLElement>(null);
  useGlide(table, laid.current.map((card) => card.id).join());
  useNews(view);

  async function playAt(end: End) {
    if (!held) return;
    const action = held.from === "companion" ? { do: "tell", member: held.member } : { do: "play" };
    if (await play({ ...action, card: held.card, end })) setHeld(null);
  }

  async function moveTo(to: number) {
    const thing = thingName(view.things[view.tokens - 1] ?? "");
    if (!held || (view.move_cost && !(await confirm(t.thread.spending(thing, to + 1, view.tokens - 1)))))
      return;
    if (await play({ do: "move", card: held.card, to })) setHeld(null);
  }

  return (
    <div class="table thread">
      <Bar
        subtitle={t.thread.chapterOf(view.chapter + 1, view.chapters, view.chapter_title)}
        menu={<ThreadMenu />}
      />
      <main
        ref={table}
        class={`thread-stage ${view.phase === "playing" && view.seat !== null ? "dealt" : "spread"}`}
        onKeyDown={(event) => event.key === "Escape" && setHeld(null)}
      >
        <Timeline
          cards={laid.current}
          held={held}
          onHold={setHeld}
          onPlay={playAt}
          onMove={moveTo}
          onZoom={setZoomed}
        />
        <Prompt held={held} onDrop={() => setHeld(null)} onSolution={setReopened} />
        {view.phase === "playing" && <Hands held={held} onHold={setHeld} onZoom={setZoomed} />}
      </main>
      {zoomed && <Zoom card={zoomed} onChange={setZoomed} />}
      {fresh && (
        <SolutionCard
          key={solutionsSeen}
          solution={fresh}
          fresh
          onClose={() => setSolutionsSeen(solutionsSeen + 1)}
        />
      )}
      {reopened && <SolutionCard solution={reopened} fresh={false} onClose={() => setReopened(null)} />}
    </div>
  );
}

/** Someone else's move can take the card, or the right to move it, away. */
function canStillHold(held: Held, view: ThreadView): boolean {
  const place = view.timeline.findIndex((card) => card.id === held.card);
  return held.from === "timeline" ? view.move_cost !== null && place >= view.locked : place < 0;
}
