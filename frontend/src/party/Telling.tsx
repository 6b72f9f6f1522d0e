// What a party adds to a chapter: the teller's view of it, and a latecomer's way to write.
import { useState } from "preact/hooks";
import type { PartyView } from "../generated/api";
import { nameOf, useTable } from "../table/context";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Scroller } from "../ui/Scroller";
import { t } from "../words";
import { outOfOrder } from "./lines";
import { OwnStory } from "./OwnStory";
import { progressOf } from "./view";

export function PartyBanner() {
  const { view, holders } = useTable<PartyView>();
  const guessing = view.phase === "playing" || view.phase === "reciting";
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

function LateStory() {
  const [open, setOpen] = useState(false);
  return (
    <div class="banner absence">
      <span>{t("party.late")}</span>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("party.own.write")}
      </button>
      {open && (
        <Dialog title={t("party.write.heading")} onClose={() => setOpen(false)} stays>
          <OwnStory />
        </Dialog>
      )}
    </div>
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
