import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, Card, TableSolution, ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { confirm } from "../ui/confirm";
import { Flourish } from "../ui/Icon";
import { useGlide } from "../ui/motion";
import { Styled } from "../ui/Prose";
import { announce } from "../ui/speech";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { inWords } from "./CardFace";
import type { End, Held } from "./cardRows";
import { handShare } from "./cardRows";
import { chapterNumber } from "./chapters";
import { Hands } from "./Hands";
import { Prompt } from "./Prompt";
import { SolutionCard } from "./SolutionCard";
import { ThreadBar } from "./ThreadBar";
import { Timeline } from "./Timeline";
import { thingName } from "./Tokens";
import { Zoom } from "./Zoom";

interface Props {
  /** The timeline as this player has seen it, and how many of its places are revealed. */
  cards: Card[];
  settled: number;
}

/** One chapter on the table, from the deal to the last Solution card. */
export function Chapter({ cards, settled }: Props) {
  const { view, play, slots } = useTable<ThreadView>();
  const [picked, setHeld] = useState<Held | null>(null);
  const [zoomed, setZoomed] = useState<string | null>(null);
  const [reopened, setReopened] = useState<TableSolution | null>(null);
  const [justDealt] = useState(cards.length === 1);
  const held = picked && canStillHold(picked, view) ? picked : null;
  const { chapter_title: title, story_chapters: chapters } = view;
  const number = chapterNumber(view);
  const numbered = endsInNumber(title, number);
  const name = t("page.thread.chapter", { number });
  const count = chapters > 1 && !numbered ? t("page.thread.chapter-of", { number, all: chapters }) : "";
  const before = count && title ? `${count} · ` : count;
  const after = chapters > 1 && numbered ? `/${chapters}` : "";
  const heading = before + title + after;
  const styledTitle = <Styled from={view} name="chapter_title" />;
  const dealt = view.phase === "playing" && view.seat !== null;
  const all = view.hand_sizes.reduce((sum, size) => sum + size, view.timeline.length);

  const table = useRef<HTMLElement>(null);
  useGlide(table, `${cards.map((card) => card.id)} ${held !== null && held.from !== "timeline"}`);
  useEffect(() => {
    if (!justDealt) return;
    announce(heading);
    announce(t("page.news.start"));
    announce(inWords(cards[0]), view.language);
  }, []);

  // The answer can come after another card has been picked up.
  const putDown = () => setHeld((now) => (now?.card === held?.card ? null : now));

  async function playAt(end: End) {
    if (!held) return;
    const laid = { card: held.card, end };
    const action: Action =
      held.from === "companion" ? { do: "tell", member: held.member, ...laid } : { do: "play", ...laid };
    if (await play(action)) putDown();
  }

  async function moveTo(to: number) {
    const thing = thingName(view.things[(view.tokens - 1) % view.things.length] ?? "");
    if (
      !held ||
      (view.move_cost &&
        !(await confirm("page.thread.spending", { thing, place: to + 1, count: view.tokens - 1 })))
    )
      return;
    if (await play({ do: "move", card: held.card, to })) putDown();
  }

  return (
    <>
      <ThreadBar
        subtitle={
          heading && (
            <>
              {before}
              {styledTitle}
              {after}
            </>
          )
        }
      />
      <main
        ref={table}
        class={`thread-stage ${dealt ? "dealt" : "spread"}`}
        style={{ "--held": view.hand.length, "--share": handShare(view.hand.length, all) }}
        onKeyDown={(event) => event.key === "Escape" && setHeld(null)}
      >
        <Timeline
          cards={cards}
          settled={settled}
          held={held}
          onHold={setHeld}
          onPlay={playAt}
          onMove={moveTo}
          onZoom={setZoomed}
        />
        <Prompt held={held} onDrop={() => setHeld(null)} onSolution={setReopened} />
        {view.phase === "playing" &&
          (slots?.Hands ? (
            <slots.Hands held={held} onHold={setHeld} />
          ) : (
            <Hands held={held} onHold={setHeld} onZoom={setZoomed} />
          ))}
      </main>
      {zoomed && <Zoom card={zoomed} onChange={setZoomed} />}
      {justDealt && (
        <div class="chapter-intro" aria-hidden="true">
          {title && !numbered && <p class="eyebrow">{name}</p>}
          <p class="big-title" {...(title && langAttributes(view.language))}>
            {title ? styledTitle : name}
          </p>
          <Flourish />
        </div>
      )}
      {reopened && <SolutionCard solution={reopened} fresh={false} onClose={() => setReopened(null)} />}
    </>
  );
}

/** A title that ends in its chapter's number, such as "Chapitre 1", is shown in place of our numbering. */
const endsInNumber = (title: string, number: number) => /\d+$/.exec(title)?.[0] === String(number);

/** Someone else's move can take the card, or the right to move it, away. */
function canStillHold(held: Held, view: ThreadView): boolean {
  const place = view.timeline.findIndex((card) => card.id === held.card);
  return held.from === "timeline" ? view.move_cost !== null && place >= view.locked : place < 0;
}
