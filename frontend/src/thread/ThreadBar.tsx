import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LobbyView, TableMember, ThreadView } from "../generated/api";
import { USUAL } from "../runtime/tables/usualRules";
import { Bar } from "../table/Bar";
import { ChangePlace } from "../table/ChangePlace";
import { useTable } from "../table/context";
import { useHosting } from "../table/hosting";
import { People } from "../table/People";
import { t } from "../words";
import { Absences, PassHand } from "./Absences";
import { chapterNumber } from "./chapters";
import { HouseRules } from "./HouseRules";
import { SolutionCard } from "./SolutionCard";
import { MOST_PLAYERS } from "./ThreadSetup";

export const cardsOf = (view: ThreadView | LobbyView, { seat }: TableMember) =>
  view.phase === "lobby" || seat === null ? 0 : (view.hand_sizes[seat] ?? 0);

export function ThreadBar({ subtitle }: { subtitle?: ComponentChildren }) {
  const dealt = useTable<ThreadView | LobbyView>().view.phase !== "lobby";
  return (
    <Bar subtitle={subtitle} menu={<ThreadMenu />} players={<Players />} banners={dealt && <Absences />} />
  );
}

export function Players() {
  const { view } = useTable<ThreadView | LobbyView>();
  const { asHost } = useHosting();
  const hasRoom = view.members.filter(({ seat }) => seat !== null).length < MOST_PLAYERS;
  return (
    <>
      <People cardsOf={(member) => cardsOf(view, member)} PassHand={PassHand}>
        {view.described && view.house_rules?.companions !== false && hasRoom && (
          <button type="button" class="link" onClick={() => asHost({ do: "add-companion" })}>
            {t("page.people.add-companion")}
          </button>
        )}
      </People>
      <ChangePlace hasRoom={hasRoom} />
    </>
  );
}

function ThreadMenu() {
  const { view } = useTable<ThreadView | LobbyView>();
  const [opened, setOpen] = useState(-1);
  const open = view.solutions[opened];
  return (
    <>
      <HouseRules />
      <details open={!view.solutions.length}>
        <summary>{t("page.common.how-to-play")}</summary>
        <Rules />
      </details>
      {view.solutions.length > 0 && (
        <section class="stack tight">
          <h3 class="eyebrow">{t("page.solution.revealed")}</h3>
          <div class="row">
            {view.solutions.map((solution, index) => (
              <button type="button" class="button" key={index} onClick={() => setOpen(index)}>
                {t("page.solution.short", {
                  chapter: chapterNumber(view, solution.chapter),
                  letter: solution.letter,
                })}
              </button>
            ))}
          </div>
        </section>
      )}
      {open && <SolutionCard solution={open} fresh={false} onClose={() => setOpen(-1)} />}
    </>
  );
}

export function Rules() {
  const { tokens } = useTable().view.house_rules ?? USUAL;
  return (
    <ol class="points">
      {(["story", "talk", "ends", "tokens", "recite", "solutions"] as const).map((rule) => (
        <li key={rule}>
          {rule === "tokens" && tokens !== USUAL.tokens
            ? t("page.house.tokens-rule", { number: tokens })
            : t(`page.thread.rules.${rule}`)}
        </li>
      ))}
    </ol>
  );
}
