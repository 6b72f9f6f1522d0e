import type { ShownSolution } from "../generated/api";
import { loopMark } from "../thread/marks";
import { Styled, type Texts } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { ClassCard } from "./ClassCard";
import { type Act, useChapterNumber, useClass } from "./useClass";

export const ChapterName = (props: { chapter: Texts<"title">; number: number; language: string }) =>
  props.chapter.title ? (
    <span {...langAttributes(props.language)}>
      <Styled from={props.chapter} name="title" />
    </span>
  ) : (
    t("page.thread.chapter", { number: props.number })
  );

/** Goes some cards on, or back, in the Solution that is shown. */
export function stepSolution({ chapter, step, steps }: ShownSolution, by: number, act: Act): void {
  if (step + by >= 1 && step + by <= steps) act({ do: "show", chapter, step: step + by });
}

/** The card that the teacher has come to, with its story and clues, over the order so far. */
export function Solution({ showing }: { showing: ShownSolution }) {
  const { language } = useClass().view;
  const numberOf = useChapterNumber();
  const { cards, step, steps } = showing;
  const [previous, card] = [cards.at(-2), cards.at(-1)];
  return (
    <section class="class-solution" style={{ "--steps": steps }}>
      <h2>
        <ChapterName chapter={showing} number={numberOf(showing.chapter)} language={language} />{" "}
        <small>{t("classroom.solution.step", { step, steps })}</small>
      </h2>
      <div class="class-telling" aria-live="polite">
        {/* A sentence's clues point back to the one before, and the order below has no room for words. */}
        {previous && !previous.pictured && !card?.pictured && (
          <p class="class-previous muted" aria-hidden="true" {...langAttributes(language)}>
            <Styled from={previous} name="text" />
          </p>
        )}
        {card && <ClassCard key={card.id} card={card} clues={card.clues} />}
        {card && (card.story || card.clues.length > 0 || card.underlines.length > 0) && (
          <div class="stack tight" {...langAttributes(language)}>
            <p>
              <Styled from={card} name="story" />
            </p>
            {card.clues.map(
              (clue, index) =>
                clue.why && (
                  <p key={index} class="class-clue">
                    <b>{loopMark(card.clues, index)}</b> <Styled from={clue} name="why" />
                  </p>
                ),
            )}
            {card.underlines.map((clue, index) => (
              <p key={index} class="class-clue">
                <u>{clue.words}</u> {clue.why && "– "}
                <Styled from={clue} name="why" />
              </p>
            ))}
          </div>
        )}
      </div>
      <ol class="class-order" aria-hidden="true">
        {Array.from({ length: steps }, (_, place) => {
          const told = cards[place];
          return (
            <li key={place} class={told ? "told" : "card-back"}>
              {told?.pictured ? <ClassCard card={{ ...told, text: "" }} /> : place + 1}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
