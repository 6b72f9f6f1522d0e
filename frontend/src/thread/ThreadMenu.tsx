import { useState } from "preact/hooks";
import type { Solution, ThreadView } from "../api/types";
import { useTable } from "../table/context";
import { t } from "../words";
import { SolutionCard } from "./SolutionCard";

export function ThreadMenu() {
  const { view } = useTable<ThreadView>();
  const [open, setOpen] = useState<Solution | null>(null);
  return (
    <>
      <details open={!view.solutions.length}>
        <summary>{t("page.common.how-to-play")}</summary>
        <Rules />
      </details>
      {view.solutions.length > 0 && (
        <section class="stack tight">
          <h3 class="eyebrow">{t("page.solution.revealed")}</h3>
          <div class="row">
            {view.solutions.map((solution, index) => (
              <button type="button" class="button" key={index} onClick={() => setOpen(solution)}>
                {t("page.solution.short", { chapter: solution.chapter + 1, letter: solution.letter })}
              </button>
            ))}
          </div>
        </section>
      )}
      {open && <SolutionCard solution={open} fresh={false} onClose={() => setOpen(null)} />}
    </>
  );
}

export function Rules() {
  return (
    <ol class="points">
      {(["story", "talk", "ends", "tokens", "recite", "solutions"] as const).map((rule) => (
        <li key={rule}>{t(`page.thread.rules.${rule}`)}</li>
      ))}
    </ol>
  );
}
