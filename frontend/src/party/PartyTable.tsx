// A party's screens: the writing, and then thread's own. Only a party fetches them.
import { useEffect, useState } from "preact/hooks";
import { nameOf, type Slots, TableContext, takingPart } from "../table/context";
import { useHosting } from "../table/hosting";
import { ThreadTable } from "../thread/ThreadTable";
import { confirm } from "../ui/confirm";
import { t } from "../words";
import { useDraftTidying } from "./draft";
import "./party.css";
import { TakeHome } from "./TakeHome";
import { Answer, GoWriting, NoHand, PartyBanner } from "./Telling";
import { type Party, progressOf, useParty, worded } from "./view";
import { Writing } from "./Writing";

export function PartyTable() {
  const table = useParty();
  const { view, holders, setHolder } = table;
  const inTurn = holders > 1;
  const isSlow = view.bystanders.includes(view.you) && view.teller !== view.you && !inTurn;
  const [stepsAside, setStepsAside] = useState(false);
  if (stepsAside && (view.phase === "lobby" || progressOf(view) !== "writing")) setStepsAside(false);
  useDraftTidying(view);
  // A shared device acts as its holder, so in a chapter that must be someone who may move the cards.
  // After the last, it is the host again.
  useEffect(() => {
    if (inTurn && view.phase !== "lobby") setHolder(view.debrief ? 0 : (takingPart(view)[0]?.seat ?? 0));
  }, [view.teller]);

  if (view.phase === "lobby" || isSlow || stepsAside)
    return <Writing onBack={stepsAside ? () => setStepsAside(false) : undefined} />;
  const slots: Slots = { Banner: PartyBanner, Debrief, Menu, Hands: inTurn ? undefined : handsFor(view) };
  return (
    <TableContext.Provider value={{ ...table, view: worded(view), slots }}>
      <GoWriting.Provider value={() => setStepsAside(true)}>
        <ThreadTable key={view.round} />
      </GoWriting.Provider>
    </TableContext.Provider>
  );
}

function handsFor(view: Party): Slots["Hands"] {
  if (view.teller === view.you) return Answer;
  const hasPlayed = Object.values(view.played_by).includes(nameOf(view, view.you));
  return view.seat === null || view.hand.length || hasPlayed ? undefined : NoHand;
}

function Debrief() {
  const { view, play } = useParty();
  const { hosting, asHost } = useHosting();
  return (
    <>
      {hosting ? (
        <button type="button" class="button primary" onClick={() => asHost({ do: "new-round" }, play)}>
          {t("party.again")}
        </button>
      ) : (
        <p class="small muted">{t("party.again-by", { host: nameOf(view, view.host) })}</p>
      )}
      <TakeHome />
    </>
  );
}

function Menu() {
  const { view } = useParty();
  const { hosting, asHost } = useHosting();
  const end = async () => (await confirm("party.ending")) && asHost({ do: "new-round" });
  return (
    <>
      <TakeHome />
      {hosting && view.phase !== "debrief" && (
        <button type="button" class="button" onClick={end}>
          {t("party.ending.yes")}
        </button>
      )}
    </>
  );
}
