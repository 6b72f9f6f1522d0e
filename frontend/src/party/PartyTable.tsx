// A party's screens: the writing, and then thread's own. Only a party fetches them.
import { useEffect } from "preact/hooks";
import { nameOf, type Slots, TableContext, takingPart } from "../table/context";
import { useHosting } from "../table/hosting";
import { ThreadTable } from "../thread/ThreadTable";
import { confirm } from "../ui/confirm";
import { t } from "../words";
import { useDraftTidying } from "./draft";
import "./party.css";
import { TakeHome } from "./TakeHome";
import { Answer, NoHand, PartyBanner } from "./Telling";
import { type Party, useParty, worded } from "./view";
import { Writing } from "./Writing";

export function PartyTable() {
  const table = useParty();
  const { view, holders, setHolder } = table;
  const inTurn = holders > 1;
  const isSlow = view.bystanders.includes(view.you) && view.teller !== view.you && !inTurn;
  useDraftTidying(view);
  // A shared device acts as its holder, so in a chapter that must be someone who may move the cards.
  useEffect(() => {
    if (inTurn && view.phase !== "lobby") setHolder(takingPart(view)[0]?.seat ?? 0);
  }, [view.teller]);

  if (view.phase === "lobby" || isSlow) return <Writing />;
  const slots: Slots = { Banner: PartyBanner, Debrief, Menu, Hands: inTurn ? undefined : handsFor(view) };
  return (
    <TableContext.Provider value={{ ...table, view: worded(view), slots }}>
      <ThreadTable key={view.round} />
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
