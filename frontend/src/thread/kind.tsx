import type { ThreadView } from "../api/types";
import type { Kind } from "../kinds";
import { t } from "../words";
import { apart } from "../words/direction";
import { ThreadSetup } from "./ThreadSetup";
import { ThreadTable } from "./ThreadTable";

export const thread: Kind<ThreadView> = {
  table: () => <ThreadTable />,
  summary: ({ cards, chapters }) => ({
    genre: t("page.shelf.kind.thread"),
    facts: [t("page.shelf.pictures", { count: cards }), t("page.shelf.chapters", { count: chapters ?? 1 })],
  }),
  start: { Setup: ThreadSetup },
  progress(view) {
    const players = view.members.filter(({ seat }) => seat !== null).map(({ name }) => apart(name));
    return players.length > 1 ? [stage(view), players.join(t("common.comma"))] : [stage(view)];
  },
  invitation: ({ players, host, started }) => ({
    text: t("page.door.invited", { host: players.find(({ id }) => id === host)?.name ?? "" }),
    canSit: true,
    note: started ? t("page.door.late") : undefined,
  }),
};

function stage({ phase, debrief, chapter }: ThreadView): string {
  if (phase === "lobby") return t("page.saved.lobby");
  return debrief ? t("page.saved.finished") : t("page.thread.chapter", { number: chapter + 1 });
}
