// How the class did: the cards most often misplaced, or how it split at each choice.
import { optionWords } from "../flip/Signs";
import type { ChapterReport, ClassReport, FlipReport, Split } from "../generated/api";
import { Icon } from "../ui/Icon";
import { Styled } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { ClassCard } from "./ClassCard";
import { Bar } from "./Progress";
import { ChapterName } from "./Solution";
import { useChapterNumber, useClass } from "./useClass";

export const percent = (part: number, whole: number) => Math.round((100 * part) / whole);

/** `most` limits the cards of each chapter. */
export function Report({ report, most }: { report: ClassReport; most?: number }) {
  const isEmpty =
    report.kind === "flip" ? !report.splits.length && !report.endings.length : !report.chapters.length;
  if (isEmpty) return <p class="muted">{t(`classroom.report.empty-${report.kind}`)}</p>;
  if (report.kind === "flip") return <Splits report={report} />;
  return (
    <div class="stack">
      {report.chapters.map((chapter) => (
        <Misplaced key={chapter.chapter} chapter={chapter} most={most} />
      ))}
    </div>
  );
}

function Misplaced({ chapter, most }: { chapter: ChapterReport; most?: number }) {
  const { language } = useClass().view;
  const numberOf = useChapterNumber();
  const { groups, misplaced, pairs, pairs_right } = chapter;
  return (
    <section class="stack tight">
      <h2>
        <ChapterName chapter={chapter} number={numberOf(chapter.chapter)} language={language} />
      </h2>
      <p class="muted">
        {t("classroom.report.closed", { count: groups })} ·{" "}
        {t("classroom.report.pairs", { percent: percent(pairs_right, pairs) })} ·{" "}
        {t(misplaced.length ? "classroom.report.misplaced" : "classroom.report.all-right")}
      </p>
      <ol class="class-misplaced">
        {misplaced.slice(0, most).map((card) => (
          <li key={card.id}>
            <ClassCard card={card} />
            <Bar share={card.groups / groups} />
            <b>{t("classroom.report.wrong-in", { wrong: card.groups, count: groups })}</b>
            <small>{t("classroom.report.belongs", { place: card.place + 1 })}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Splits({ report: { endings, splits } }: { report: FlipReport }) {
  const { language } = useClass().view;
  const ended = endings.reduce((sum, { games }) => sum + games, 0);
  return (
    <div class="class-splits">
      {ended > 0 && (
        <section class="paper">
          <h2>{t("classroom.report.endings")}</h2>
          {endings.map((ending, index) => (
            <p key={index} class="class-count">
              <span {...langAttributes(language)}>
                <Styled from={ending} name="title" />
              </span>
              <b>{ending.games}</b>
              <Bar share={ending.games / ended} />
            </p>
          ))}
        </section>
      )}
      {splits.map((split, index) => (
        <OneSplit key={index} split={split} language={language} />
      ))}
    </div>
  );
}

function OneSplit({ split, language }: { split: Split; language: string }) {
  const all = split.options.reduce((sum, { pupils }) => sum + pupils, 0);
  return (
    <section class="paper">
      <h2 {...(split.title && langAttributes(language))}>
        {split.title ? <Styled from={split} name="title" /> : t("page.flip.card", { number: split.card })}
      </h2>
      <p class="class-excerpt" {...langAttributes(language)}>
        <Styled from={split} name="text" />
      </p>
      {split.options.map((option) => (
        <p key={option.index} class="class-count">
          <span>
            <span {...optionWords(option, "text", language)} />{" "}
            {option.index === split.chosen && (
              <small>
                <Icon name="check" /> {t("classroom.report.taken")}
              </small>
            )}
          </span>
          <b>{option.pupils}</b>
          <Bar share={option.pupils / all} />
        </p>
      ))}
    </section>
  );
}
