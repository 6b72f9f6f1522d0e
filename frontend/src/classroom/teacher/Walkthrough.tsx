import type { TeacherView } from "../../generated/api";
import { confirm } from "../../ui/confirm";
import { Icon } from "../../ui/Icon";
import { repeatable } from "../../ui/taps";
import { t } from "../../words";
import { ChapterName, Solution, stepSolution } from "../Solution";
import { type Act, useChapterNumber, useClass } from "../useClass";

/** Takes the class through a chapter's true order, a card at a time. */
export function Walkthrough({ act }: { act: Act }) {
  const { chapters, showing, groups, report, phase, language } = useClass<TeacherView>().view;
  const numberOf = useChapterNumber();

  async function show(chapter: number) {
    const closed = report.kind === "thread" ? (report.chapters[chapter]?.groups ?? 0) : 0;
    const count = phase === "running" ? groups.length - closed : 0;
    if (!count || (await confirm("classroom.spoiling", { count }))) act({ do: "show", chapter, step: 1 });
  }

  if (!showing)
    return (
      <>
        <p>{t("classroom.solution.about")}</p>
        <div class="row">
          {chapters.map((chapter, index) => (
            <button type="button" class="button" key={index} onClick={() => show(index)}>
              <ChapterName chapter={chapter} number={numberOf(index)} language={language} />
            </button>
          ))}
        </div>
      </>
    );
  return (
    <>
      <div class="row centre">
        <button
          type="button"
          class="button"
          aria-disabled={showing.step <= 1}
          onClick={() => stepSolution(showing, -1, act)}
          {...repeatable()}
        >
          <Icon name="left" /> {t("classroom.solution.back")}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={showing.step === showing.steps}
          onClick={() => stepSolution(showing, 1, act)}
          {...repeatable()}
        >
          {t("classroom.solution.next")} <Icon name="right" />
        </button>
      </div>
      <Solution showing={showing} />
    </>
  );
}
