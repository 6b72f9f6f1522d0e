// What a thread table does about those who are away, so that it waits on none of them.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableMember, ThreadView } from "../generated/api";
import { standsBy, useTable } from "../table/context";
import { isAway, useAway, useHosting } from "../table/hosting";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Icon";
import { announce } from "../ui/speech";
import { t } from "../words";

/**
 * Phones sleep while people talk, so an absence is mentioned soon only if nothing else can be done.
 * Even then, whoever holds the last cards has time to wake their phone, since a hand cannot be unseen.
 */
export const AWAY_MS = { blocking: 2000, lastCards: 15_000, otherwise: 30_000 };

export function Absences() {
  const { view, act } = useTable<ThreadView>();
  const { hosting } = useHosting();
  const lately = useAway(AWAY_MS.blocking);
  const [awhile, long] = [useAway(AWAY_MS.lastCards), useAway(AWAY_MS.otherwise)];
  const [passing, setPassing] = useState<TableMember | null>(null);
  const cards = ({ seat }: TableMember) => (seat === null ? 0 : (view.hand_sizes[seat] ?? 0));
  const blocked = view.members.every((member) => !cards(member) || isAway(view, member.id));
  const holder = hosting && (blocked ? awhile : long).find(cards);
  const giver = passing && isAway(view, passing.id) && cards(passing) > 0 ? passing : null;
  // Or the question would come back by itself when their phone next sleeps.
  if (passing && !giver) setPassing(null);
  const reciter =
    view.phase === "reciting" &&
    view.seat !== null &&
    !standsBy(view) &&
    lately.find(({ id }) => id === view.reciter);
  return (
    <>
      {view.passed.map(({ version, giver, name, taker, cards }) => {
        if (view.phase !== "playing") return null;
        if (taker === view.you && view.hand.length)
          return <Banner key={version} text={t("page.absence.inherited", { name, count: cards })} />;
        return giver === view.you && <Banner key={version} text={t("page.absence.passed")} />;
      })}
      {holder && (
        <Banner
          key={`holder ${holder.id} ${blocked}`}
          text={t("page.absence.holder", { name: holder.name, count: cards(holder) })}
        >
          <button type="button" class="button" onClick={() => setPassing(holder)}>
            {t("page.absence.pass")}
          </button>
        </Banner>
      )}
      {reciter && (
        <Banner key={`reciter ${reciter.id}`} text={t("page.absence.reciter", { name: reciter.name })}>
          <button type="button" class="button" onClick={() => act({ do: "recite", member: view.you })}>
            {t("page.absence.recite")}
          </button>
        </Banner>
      )}
      {giver && (
        <Dialog title={giver.name} onClose={() => setPassing(null)} class="question">
          <div class="stack">
            <PassHand giver={giver} onPassed={() => setPassing(null)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Gives the cards of someone who is away to someone who is there. */
export function PassHand({ giver, onPassed }: { giver: TableMember; onPassed: () => void }) {
  const { view } = useTable();
  const { asHost } = useHosting();
  const takers = view.members.filter(
    ({ id, seat }) => seat !== null && !isAway(view, id) && !standsBy(view, id),
  );
  return (
    <>
      <p>{t("page.absence.pass-about", { name: giver.name })}</p>
      {takers.map(({ id, name }) => (
        <button
          type="button"
          class="button"
          key={id}
          onClick={async () => (await asHost({ do: "pass-hand", member: giver.id, to: id })) && onPassed()}
        >
          {id === view.you ? t("page.absence.take") : t("page.absence.give", { name })}
        </button>
      ))}
    </>
  );
}

function Banner({ text, children }: { text: string; children?: ComponentChildren }) {
  const [closed, setClosed] = useState(false);
  useEffect(() => announce(text), []);
  if (closed) return null;
  return (
    <div class="banner absence">
      <span>{text}</span>
      {children}
      <Tool icon="close" label={t("page.absence.dismiss")} onClick={() => setClosed(true)} />
    </div>
  );
}
