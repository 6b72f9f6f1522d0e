import { backend } from "../backend";
import type { Debrief as DebriefView, ThreadView } from "../generated/api";
import { useTable } from "../table/context";
import { focusFallback } from "../ui/focus";
import { HomeLink } from "../ui/HomeLink";
import { Icon } from "../ui/Icon";
import { Prose, Styled } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { useBookmark } from "./bookmark";
import { areAllWords, CardFace } from "./CardFace";
import { asTime } from "./Clock";
import { chapterNumber } from "./chapters";
import { HouseRules } from "./HouseRules";
import { PictureBook } from "./PictureBook";
import { ThreadBar } from "./ThreadBar";

export function Debrief({ debrief }: { debrief: DebriefView }) {
  const { view, slots } = useTable<ThreadView>();
  const [reading, setReading] = useBookmark("bookOpen", (stored): boolean => stored === true);
  const chapterName = (index: number) =>
    debrief.rows[index]?.title || t("page.thread.chapter", { number: chapterNumber(view, index) });
  function chapterTitle(index: number) {
    const row = debrief.rows[index];
    return row?.title ? <Styled from={row} name="title" /> : chapterName(index);
  }
  const lastCard = view.timeline.at(-1);
  const noPictures = areAllWords(view.solutions.flatMap(({ cards }) => cards));
  return (
    <>
      <ThreadBar />
      <main class="debrief panels">
        {lastCard && <CardFace card={lastCard} />}
        <article class="panel framed paper stack">
          <p class="eyebrow">{t("page.debrief.title")}</p>
          <h2 {...focusFallback}>
            {view.errors ? t("page.debrief.errors", { count: view.errors }) : t("page.debrief.no-errors")}
          </h2>
          <table>
            <thead>
              <tr>
                <th scope="col">{t("page.debrief.chapter")}</th>
                {view.solutions
                  .filter((solution) => solution.chapter === 0)
                  .map(({ letter }) => (
                    <th key={letter} scope="col">
                      {letter}
                    </th>
                  ))}
                {view.clock && <th scope="col">{t("page.house.time")}</th>}
              </tr>
            </thead>
            <tbody>
              {debrief.rows.map((row, index) => (
                <tr key={index}>
                  <th scope="row" {...(row.title && langAttributes(view.language))}>
                    {chapterTitle(index)}
                  </th>
                  {row.right.map((right, column) => (
                    <td key={column} class={right ? "right" : "wrong"}>
                      <Icon name={right ? "check" : "close"} />
                      <span class="visually-hidden">
                        {right ? t("page.debrief.right") : t("page.debrief.wrong")}
                      </span>
                    </td>
                  ))}
                  {view.clock && <td>{asTime(view.clock.seconds[index] ?? 0)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
          <Prose from={debrief} name="text" language={view.language} />
          <div class="row centre">
            {slots?.Debrief && <slots.Debrief />}
            <button
              type="button"
              class={slots?.Debrief ? "button" : "button primary"}
              onClick={() => setReading(true)}
            >
              <Icon name="book" /> {noPictures ? t("page.debrief.read-words") : t("page.debrief.read")}
            </button>
            {backend.NextStory && <backend.NextStory />}
            {!view.class_id && <HomeLink class="button" />}
          </div>
          <HouseRules />
        </article>
      </main>
      {reading && (
        <PictureBook
          chapterName={chapterName}
          chapterTitle={chapterTitle}
          onClose={() => setReading(false)}
        />
      )}
    </>
  );
}
