// Writing on one device, which is covered whenever it may change hands.
import { useState } from "preact/hooks";
import type { TableMember } from "../generated/api";
import { HandoverScreen } from "../thread/Hands";
import { Dialog } from "../ui/Dialog";
import { useChange, useLeaving } from "../ui/hooks";
import { Loading } from "../ui/Loading";
import { t } from "../words";
import { OwnStory } from "./OwnStory";
import { progressOf, useParty } from "./view";

export function InTurn({ writer, onDone }: { writer: TableMember; onDone: () => void }) {
  const { view, setHolder } = useParty();
  const [looking, setLooking] = useState(false);
  const { name, id, seat } = writer;
  useLeaving(() => setLooking(false));
  useChange(progressOf(view, id), (before) => before === "writing" && onDone());
  if (!looking) {
    const look = () => {
      setHolder(seat ?? 0);
      setLooking(true);
    };
    const words = { title: t("party.turn.cover"), button: t("party.turn.i-am", { name }) };
    return <HandoverScreen name={name} words={words} onLook={look} onClose={onDone} />;
  }
  return (
    <Dialog title={t("party.untitled", { name })} onClose={onDone} stays>
      {/* Until the new holder's view has come, it is still the last one's. */}
      <div class="stack tight">{view.you === id ? <OwnStory /> : <Loading />}</div>
    </Dialog>
  );
}
