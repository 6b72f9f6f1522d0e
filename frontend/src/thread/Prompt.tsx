import { useRef } from "preact/hooks";
import type { TableSolution, ThreadView } from "../generated/api";
import { isShared, nameOf, peopleAt, standsBy, takingPart, useTable } from "../table/context";
import { confirm } from "../ui/confirm";
import { focusFallback } from "../ui/focus";
import { useChange } from "../ui/hooks";
import { Icon, Tool } from "../ui/Icon";
import { Styled } from "../ui/Prose";
import { announce } from "../ui/speech";
import { Tip } from "../ui/Tip";
import { andList, say, t } from "../words";
import { langAttributes } from "../words/direction";
import { areAllWords } from "./CardFace";
import { Clock } from "./Clock";
import type { Held } from "./cardRows";
import { Tokens } from "./Tokens";

const LETTERS = "ABC";

interface Props {
  held: Held | null;
  onDrop: () => void;
  onSolution: (solution: TableSolution) => void;
}

/** Says what to do now, with the button for the next step. */
export function Prompt({ held, onDrop, onSolution }: Props) {
  const { view, play } = useTable<ThreadView>();
  const letter = LETTERS[view.revealed] ?? "";
  const closed = view.phase === "revealing" || view.phase === "solved";
  const last = view.chapter + 1 === view.chapters;
  const onward = view.seat === null ? null : view.onward;
  const solutions = view.solutions.filter((solution) => solution.chapter === view.chapter);

  const lookFor = areAllWords(view.timeline) ? "words" : "details";
  const words = instruction(view, held, letter);
  const line = useRef<HTMLParagraphElement>(null);
  const step = `${view.phase} ${view.reciter} ${view.revealed}`;
  // Announce a new step, unless a Solution card does, or the focus lands on the new line and reads it.
  useChange(step, () => view.revealed || line.current === document.activeElement || announce(words));

  const awaited = awaitedBy(view);

  async function goOn() {
    const revealing = peopleAt(view).length === 1 ? "page.thread.revealing-alone" : "page.thread.revealing";
    if (onward === "close" && !(await confirm("page.thread.closing"))) return;
    if (onward === "reveal" && !(await confirm(revealing, { letter }))) return;
    if (onward) play({ do: onward });
  }

  return (
    <section class="prompt footer" aria-label={t("page.thread.now")}>
      {view.seat !== null && !standsBy(view) && view.phase === "playing" && (
        <Tip
          due={[
            view.timeline.length === 1 ? "timeline" : view.tokens > 0 && "tokens",
            view.timeline.length > 2 && lookFor,
          ]}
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
                  aria-label={t(`page.solution.again-${solution.right ? "right" : "wrong"}`, {
                    letter: each,
                  })}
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
        {view.clock?.started && (
          <Clock started={view.clock.started} minutes={view.house_rules?.minutes ?? 0} />
        )}
        <p
          key={step}
          ref={line}
          {...focusFallback}
          class={view.closing ? "closing" : ""}
          {...(view.closing && langAttributes(view.language))}
        >
          {words === view.closing ? <Styled from={view} name="closing" /> : words}
        </p>
        <div class="row">
          {held?.from === "timeline" ? (
            <Tool icon="close" label={t("page.thread.leave-it")} onClick={onDrop} />
          ) : (
            <>
              {view.phase === "reciting" && isShared(view) && <Recital />}
              {awaited.length > 0 && (
                <span class="small awaited">
                  {say({ code: "table.house-rule.not-agreed", values: { names: awaited } })}
                </span>
              )}
              {onward && !awaited.length && (
                <button type="button" class="button primary" onClick={goOn}>
                  {
                    {
                      close: t("page.thread.close"),
                      reveal: t("page.thread.reveal", { letter }),
                      next: last ? t("page.thread.to-debrief") : t("page.thread.next"),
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

/** Under that house rule, those who have yet to agree before this player may close the chapter. */
function awaitedBy(view: ThreadView): string[] {
  if (view.phase !== "reciting" || !view.house_rules?.unanimous || !isShared(view)) return [];
  const spared = [view.you, ...view.agreed, ...view.latecomers.filter((id) => id !== view.host)];
  return takingPart(view).flatMap(({ id, name }) =>
    view.present.includes(id) && !spared.includes(id) ? name : [],
  );
}

function instruction(view: ThreadView, held: Held | null, letter: string): string {
  if (held?.from === "timeline")
    return t(view.move_cost === 0 ? "page.thread.says.moving-free" : "page.thread.says.moving");
  if (held) return t("page.thread.says.holding");
  switch (view.phase) {
    case "playing":
      if (view.seat !== null && view.companions) return t("page.thread.says.asking");
      if (view.hand.length) return t("page.thread.says.playing");
      return t("page.thread.says.watching", { count: view.hand_sizes.reduce((sum, size) => sum + size, 0) });
    case "reciting":
      return peopleAt(view).length === 1 || (isShared(view) && view.reciter === view.you)
        ? t("page.thread.says.you-recite")
        : t("page.thread.says.recites", { name: nameOf(view, view.reciter) });
    case "revealing": {
      if (view.move_cost === 0) return t("page.thread.says.free", { letter });
      if (view.revealed)
        return view.solutions.slice(-view.revealed).every(({ right }) => right)
          ? t("page.thread.says.right")
          : t("page.thread.says.right-again", { letter: LETTERS[view.revealed - 1] ?? "" });
      const [count = 0] = view.solution_sizes;
      return count === 1 ? t("page.thread.says.closed-one") : t("page.thread.says.closed", { count });
    }
    default:
      return view.closing || t("page.thread.says.solved");
  }
}

/** Who agrees with the story as it was told. */
function Recital() {
  const { view, act, play } = useTable<ThreadView>();
  const people = takingPart(view);
  const agrees = view.agreed.includes(view.you);
  const next = people[(people.findIndex((person) => person.id === view.reciter) + 1) % people.length];
  const names = view.agreed.map((id) => nameOf(view, id));
  const agreed = names.length
    ? t("page.thread.agreed", { count: names.length, all: people.length, names: andList(names) })
    : t("page.thread.agreed-none", { all: people.length });
  useChange(agreed, () => announce(agreed));
  if (people.length < 2) return null;
  return (
    <>
      <span class="small muted agreed" title={agreed}>
        {agreed}
      </span>
      {view.seat !== null && !standsBy(view) && (
        <>
          <button type="button" class="link" onClick={() => next && act({ do: "recite", member: next.id })}>
            {t("page.thread.other-reciter")}
          </button>
          <button
            type="button"
            class="button"
            aria-pressed={agrees}
            onClick={() => play({ do: "agree", yes: !agrees })}
          >
            {agrees && <Icon name="check" />} {t("page.thread.agree")}
          </button>
        </>
      )}
    </>
  );
}
