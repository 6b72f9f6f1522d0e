import { go, routes } from "../routes";
import { confirm } from "../ui/confirm";
import { useAttempt } from "../ui/hooks";
import { t } from "../words";
import { peopleAt, useTable } from "./context";
import { isAway } from "./hosting";
import { leave } from "./membership";

/** The way back to the door: for a watcher who wants a seat, or a player who came in twice. */
export function ChangePlace({ hasRoom }: { hasRoom: boolean }) {
  const { view, mine } = useTable();
  const attempt = useAttempt();
  const sitting = view.seat === null && hasRoom && view.access === "open";
  const hasEmptySeat = peopleAt(view).some(({ id }) => isAway(view, id));
  if (view.class_id || view.host === view.you || !(sitting || hasEmptySeat)) return null;

  async function toDoor() {
    if (!sitting && !(await confirm("page.people.changing"))) return;
    if (await attempt(() => leave(mine))) go(routes.table(view.id));
  }
  return (
    <button type="button" class="link" onClick={toDoor}>
      {t(sitting ? "page.door.sit" : "page.people.other-seat")}
    </button>
  );
}
