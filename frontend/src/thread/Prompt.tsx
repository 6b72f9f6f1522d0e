import { useRef } from "preact/hooks";
import type { Solution, ThreadView } from "../api/types";
import { isShared, nameOf, peopleAt, useTable } from "../table/context";
import { confirm } from "../ui/confirm";
import { home } from "../ui/focus";
import { useChange } from "../ui/hooks";
import { Icon, Tool } from "../ui/Icon";
import { announce } from "../ui/speech";
import { Tip } from "../ui/Tip";
import { t } from "../words";
import { written } from "../words/direction";
import type { Held } from "./held";
import { Tokens } from "./Tokens";

const LETTERS = "ABC";

interface Props {
  held: Held | null;
  onDrop: () => void;
  onSolution: (solution: Solution) => void;
}

/** Says what to do now, and holds the step that takes the story on. */
export function Prompt({ held, onDrop, onSolution }: Props) {
  const { view, play } = useTable<ThreadView>();
  const letter = LETTERS[view.revealed] ?? "";
  const closed = view.phase === "revealing" || view.phase === "solved";
  const last = view.chapter + 1 === view.chapters;
  const onward = view.seat === null ? null : view.onward;
  const solutions = view.solutions.filter((solution) => solution.chapter === view.chapter);

  const words = instruction(view, held, letter);
  const line = useRef<HTMLParagraphElement>(null);
  const step = `${view.phase} ${view.reciter} ${view.revealed}`;
  // A new step is a new element. If the focus was here it moves to that, and so reads it. A Solution card speaks for itself.
  useChange(step, () => view.revealed || line.current === document.activeElement || announce(words));

  async function goOn() {
    const question =
      onward === "close"
        ? t.thread.closing
        : onward === "reveal"
          ? t.thread.revealing(letter, peopleAt(view).length === 1)
          : null;
    if (onward && (!question || (await confirm(question)))) play({ do: onward });
  }

  return (
    <section class="prompt footer" aria-label={t.thread.now}>
      {view.seat !== null && view.phase === "playing" && (
        <Tip
          due={[view.timeline.length === 1 ? "timeline" : "tokens", view.timeline.length > 2 && "details"]}
          step={view.cards_version}
        />
      )}
      <div class="prompt-line">
        {closed ? (
          <div class="letters">
            {[...LETTERS].map((each, index) => {
              const solution = solutions[index];
              return solution ? (
                <button
                  type="button"
                  key={each}
                  class="letter paper"
                  aria-label={t.solution.again(each, solution.right)}
                  onClick={() => onSolution(solution)}
                >
                  {each}
                  <Icon name={solution.right ? "check" : "close"} />
                </button>
              ) : (
                <span key={each} class="letter card-back" aria-hidden="true">
                  {each}
                </span>
              );
            })}
          </div>
        ) : (
          <Tokens />
        )}
        <p
          key={step}
          ref={line}
          {...home}
          class={view.closing ? "closing" : ""}
          {...(view.closing && written(view.language))}
        >
          {words}
        </p>
        <div class="row">
          {held?.from === "timeline" ? (
            <Tool icon="close" label={t.thread.leaveIt} onClick={onDrop} />
          ) : (
            <>
              {view.phase === "reciting" && isShared(view) && <Recital />}
              {onward && (
                <button type="button" class="button primary" onClick={goOn}>
                  {
                    {
                      close: t.thread.close,
                      reveal: t.thread.reveal(letter),
                      next: last ? t.thread.toDebrief : t.thread.next,
                    }[onward]
                  }
                </button>
              )}
            </>
          )}
        </div>
      </div>
    </section>
  );
}

function instruction(view: ThreadView, held: Held | null, letter: string): string {
  const say = t.thread.says;
  if (held) return held.from === "timeline" ? say.moving(view.move_cost === 0) : say.holding;
  switch (view.phase) {
    case "playing":
      if (view.seat !== null && view.companions) return say.asking;
      return view.hand.length
        ? say.playing
        : say.watching(view.hand_sizes.reduce((sum, size) => sum + size, 0));
    case "reciting": {
      const alone = peopleAt(view).length === 1;
      return alone || (isShared(view) && view.reciter === view.you)
        ? say.youRecite
        : say.recites(nameOf(view, view.reciter));
    }
    case "revealing":
      return view.revealed === 0
        ? say.closed(view.solution_sizes[0] ?? 0)
        : view.move_cost === 0
          ? say.free(letter)
          : say.right;
    default:
      return view.closing || say.solved;
  }
}

/** Who agrees with the story as it was told. */
function Recital() {
  const { view, act } = useTable<ThreadView>();
  const people = peopleAt(view);
  const agrees = view.agreed.includes(view.you);
  const next = people[(people.findIndex((person) => person.id === view.reciter) + 1) % people.length];
  const names = view.agreed.map((id) => nameOf(view, id));
  const agreed = t.thread.agreed(names, people.length);
  useChange(agreed, () => announce(agreed));
  if (people.length < 2) return null;
  return (
    <>
      <span class="small muted">{agreed}</span>
      {view.seat !== null && (
        <>
          <button type="button" class="link" onClick={() => act({ do: "recite", member: next?.id })}>
            {t.thread.otherReciter}
          </button>
          <button
            type="button"
            class="button"
            aria-pressed={agrees}
            onClick={() => act({ do: "agree", yes: !agrees })}
          >
            {agrees && <Icon name="check" />} {t.thread.agree}
          </button>
        </>
      )}
    </>
  );
}
