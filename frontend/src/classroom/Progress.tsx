import type { ProjectedGroup } from "../generated/api";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import { useChapterNumber } from "./useClass";

/** How far a group has come, with no hint of how well. */
export function Progress({ group, chapters }: { group: ProjectedGroup; chapters: number }) {
  const { progress, finished, phase } = group;
  const numberOf = useChapterNumber();
  if (!progress) return <p class="class-standing">{t("classroom.progress.lost")}</p>;
  if (finished)
    return (
      <p class="class-standing finished">
        <Icon name="check" />{" "}
        {(progress.kind === "flip" && progress.ending) || t("classroom.progress.finished")}
      </p>
    );
  if (progress.kind === "flip")
    return <p class="class-standing">{t("classroom.progress.choices", { count: progress.choices })}</p>;
  const { chapter, placed, cards } = progress;
  const filled = (index: number) => (index === chapter ? placed / cards : Number(index < chapter));
  const doing =
    phase === "playing"
      ? t("classroom.progress.placed", { placed, cards })
      : t(phase === "reciting" ? "classroom.progress.reciting" : "classroom.progress.checking");
  return (
    <>
      <div class="class-bars" aria-hidden="true">
        {Array.from({ length: chapters }, (_, index) => (
          <Bar key={index} share={filled(index)} />
        ))}
      </div>
      <p class="class-standing">
        {chapters > 1 && <b>{t("page.thread.chapter", { number: numberOf(chapter) })}</b>}{" "}
        <span>{doing}</span>
      </p>
    </>
  );
}

export const Bar = ({ share }: { share: number }) => (
  <span class="class-bar" style={{ "--share": share || 0 }} />
);
