import { useEffect, useState } from "preact/hooks";
import type { TableMember } from "../generated/api";
import { isShared, nameOf, peopleAt } from "../table/context";
import { useAway, useHosting } from "../table/hosting";
import { HouseRulesForm } from "../table/hostTools";
import { Invite } from "../table/Invite";
import { AWAY_MS } from "../thread/Absences";
import { HouseRules } from "../thread/HouseRules";
import { Rules, ThreadBar } from "../thread/ThreadBar";
import { confirm } from "../ui/confirm";
import { focusFallback } from "../ui/focus";
import { useBack } from "../ui/history";
import { useChange } from "../ui/hooks";
import { announce } from "../ui/speech";
import { andList, t } from "../words";
import { InTurn } from "./InTurn";
import { OwnStory } from "./OwnStory";
import { TakeHome } from "./TakeHome";
import { progressOf, useParty } from "./view";
import { Writers } from "./Writers";

/** In place of a lobby. It stays for someone who is still writing when the others begin, and a latecomer visits it. */
export function Writing({ onBack }: { onBack?: () => void }) {
  const { view, holders, setHolder } = useParty();
  const [writer, setWriter] = useState<TableMember | null>(null);
  const inTurn = holders > 1;
  const writes = view.seat !== null && !inTurn;
  const invites = isShared(view) && (view.seat === null || (view.host === view.you && view.round === 1));
  const done = view.writers.filter(({ progress }) => progress !== "writing").length;
  const tally = t("party.ready", { number: done, all: view.writers.length });
  useChange(done, () => announce(tally));
  // Between turns a shared device is the host's, who deals.
  useEffect(() => {
    if (!writer) setHolder(0);
  }, [writer]);

  return (
    <div class="table party">
      <ThreadBar subtitle={view.round > 1 && t("party.round", { number: view.round })} />
      <main class="lobby">
        <div class={view.seat === null ? "panels shared-screen" : "panels"}>
          {invites && (
            <div class="panel paper stack tight">
              <h2 {...focusFallback}>{t("page.invite.title")}</h2>
              <Invite />
            </div>
          )}
          {writes && (
            <div class="panel paper stack tight">
              <h2 {...focusFallback}>{t("party.write.heading")}</h2>
              <OwnStory />
            </div>
          )}
          <div class="panel paper stack tight">
            <h2 {...focusFallback}>{tally}</h2>
            {!writes && <p class="small">{t(inTurn ? "party.turn.about" : "party.about")}</p>}
            <Writers onPick={inTurn ? setWriter : undefined} />
            <HouseRules />
            {view.seat !== null && (
              <>
                <details>
                  <summary>{t("page.common.how-to-play")}</summary>
                  <p class="small">{t("party.about")}</p>
                  <Rules />
                </details>
                {view.host === view.you && view.phase === "lobby" && <HouseRulesForm />}
                <div class="row">
                  <TakeHome />
                </div>
              </>
            )}
          </div>
        </div>
        <div class="footer row centre">{onBack ? <BackToTable onBack={onBack} /> : <Start />}</div>
      </main>
      {writer && <InTurn writer={writer} onDone={() => setWriter(null)} />}
    </div>
  );
}

function BackToTable({ onBack }: { onBack: () => void }) {
  const { hand } = useParty().view;
  useBack(onBack);
  return (
    <>
      <p role="status" class="small">
        {hand.length > 0 && t("party.holding", { count: hand.length })}
      </p>
      <button type="button" class="button" onClick={onBack}>
        {t("page.solution.back")}
      </button>
    </>
  );
}

function Start() {
  const { view, play } = useParty();
  const { isHost, hosting, asHost } = useHosting();
  const hostIsAway = useAway(AWAY_MS.blocking).some(({ id }) => id === view.host);
  const slow = peopleAt(view).filter(({ id }) => progressOf(view, id) === "writing");
  const stories = view.writers.filter(({ progress }) => progress === "ready").length;
  const host = nameOf(view, view.host);
  const waiting = (words: string) => <p class="waiting">{words}</p>;

  async function start() {
    const names = andList(slow.map(({ name }) => name));
    if (!isHost && !(await confirm("page.absence.dealing", { host }))) return;
    if (!slow.length || (await confirm("party.starting", { names }))) asHost({ do: "start" }, play);
  }

  if (view.phase !== "lobby") return waiting(t("party.begun"));
  if (view.writers.length < 2) return waiting(t("party.refused.alone"));
  if (!stories) return waiting(t("party.refused.no-stories"));
  if (!isHost && !(hosting && hostIsAway))
    return waiting(
      slow.length ? t("party.waiting", { count: slow.length }) : t("page.thread.waiting-for", { host }),
    );
  return (
    <button type="button" class={slow.length ? "button" : "button primary"} onClick={start}>
      {t("party.start", { count: stories })}
    </button>
  );
}
