// What a party adds to a chapter: the teller's view of it, and a latecomer's way to write.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { PartyView, TableMember } from "../generated/api";
import { nameOf, peopleAt, takingPart, useTable } from "../table/context";
import { Icon } from "../ui/Icon";
import { Scroller } from "../ui/Scroller";
import { t } from "../words";
import { InTurn } from "./InTurn";
import { outOfOrder } from "./lines";
import { progressOf } from "./view";

export function PartyBanner() {
  const { view, holders } = useTable<PartyView>();
  const guessing = view.phase === "playing" || view.phase === "reciting";
  if (holders > 1 && view.phase === "solved") return <LateTurns />;
  if (holders > 1)
    return guessing && <p class="banner">{t("party.teller.watches", { name: nameOf(view, view.teller) })}</p>;
  if (view.teller === view.you) return guessing && <Commentary />;
  return !view.debrief && progressOf(view) === "writing" && <LateStory />;
}

function Commentary() {
  const { answer, timeline, phase } = useTable<PartyView>().view;
  const count = outOfOrder(timeline.map((card) => answer.findIndex(({ id }) => id === card.id)));
  const news = timeline.length < 2 ? "begins" : phase === "playing" ? "right-so-far" : "all-right";
  return (
    <p class="banner" role="status">
      {count ? t("party.teller.astray", { count }) : t(`party.teller.${news}`)}
    </p>
  );
}

/** Leaves the table for the writing screen. */
export const GoWriting = createContext(() => {});

function LateStory() {
  return (
    <div class="banner absence">
      <span>{t("party.late")}</span>
      <button type="button" class="button" onClick={useContext(GoWriting)}>
        {t("party.own.write")}
      </button>
    </div>
  );
}

/** On a shared device, only between chapters, when no hand can show. */
function LateTurns() {
  const { view, setHolder } = useTable<PartyView>();
  const [writer, setWriter] = useState<TableMember | null>(null);
  const late = peopleAt(view).filter(({ id }) => progressOf(view, id) === "writing");
  function done() {
    setWriter(null);
    setHolder(takingPart(view)[0]?.seat ?? 0);
  }
  return (
    <>
      {late.length > 0 && (
        <div class="banner absence">
          {late.map((person) => (
            <button type="button" class="button" key={person.id} onClick={() => setWriter(person)}>
              {t("party.turn.write-for", { name: person.name })}
            </button>
          ))}
        </div>
      )}
      {writer && <InTurn writer={writer} onDone={done} />}
    </>
  );
}

/** In place of the teller's hand. */
export function Answer() {
  const { answer, timeline } = useTable<PartyView>().view;
  return (
    <section class="hands answer" aria-label={t("party.teller.answer")}>
      <h2 class="eyebrow">{t("party.teller.answer")}</h2>
      <Scroller>
        <ol>
          {answer.map(({ id, text }, index) => {
            const isLaid = timeline.some((card) => card.id === id);
            return (
              <li key={id} class={isLaid ? "laid" : ""}>
                <b>{index + 1}</b>
                <span dir="auto" lang="">
                  {text}
                </span>
                {isLaid && (
                  <span role="img" aria-label={t("party.teller.laid")}>
                    <Icon name="yarn" />
                  </span>
                )}
              </li>
            );
          })}
        </ol>
      </Scroller>
    </section>
  );
}

/** Thread would promise them cards in the next chapter, which a large party cannot. */
export function NoHand() {
  return (
    <section class="hands" aria-label={t("page.hand.title")}>
      <p class="no-hand">{t("party.no-hand")}</p>
    </section>
  );
}
