import type { StudioProblem } from "../../generated/api";
import { say, t } from "../../words";
import { asSentence } from "../sentence";
import { studio } from "../store";
import { useEditing } from "./editing";

/** The problems of one card, face or ending, where they are mended. */
export function Faults({ problems }: { problems: StudioProblem[] }) {
  const { onPlayUpTo } = useEditing();
  const { checking, shelf_name: plays } = studio.state ?? {};
  if (!problems.length) return null;
  return (
    <ul class="faults stack tight" aria-busy={checking}>
      {problems.map((problem, index) => {
        const { level, face, option, seed, story, code } = problem;
        const where = [
          t(`editor.check.levels.${level}`),
          option !== undefined && t("editor.texts.option", { number: option + 1 }),
        ];
        return (
          <li key={index} class={`finding paper ${level}`}>
            <p class="eyebrow">{where.filter(Boolean).join(" · ")}</p>
            <p>{asSentence(say(problem.reason))}</p>
            {plays && (seed || (face && code !== "overflow")) && (
              <p>
                <button type="button" class="link" onClick={() => onPlayUpTo(problem)}>
                  {seed
                    ? t("editor.check.play-up-to", { count: story.length - 1 })
                    : t("editor.check.play-at")}
                </button>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
