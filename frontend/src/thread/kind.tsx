import type { LobbyView, ThreadView } from "../generated/api";
import type { Kind } from "../kinds";
import { t } from "../words";
import { isolate } from "../words/direction";
import { chapterNumber } from "./chapters";
import { ThreadSetup } from "./ThreadSetup";

export const thread: Kind<ThreadView | LobbyView> = {
  summary: ({ cards, chapters }) => ({
    genre: t("page.shelf.kind.thread"),
    facts: [t("page.shelf.cards", { count: cards }), t("page.shelf.chapters", { count: chapters ?? 1 })],
  }),
  start: { Setup: ThreadSetup },
  hasWorksheet: true,
  progress(view) {
    const players = view.members.filter(({ seat }) => seat !== null).map(({ name }) => isolate(name));
    return players.length > 1 ? [stage(view), players.join(t("common.comma"))] : [stage(view)];
  },
  invitation: ({ players, host, started, will_deal }) => ({
    text: t("page.door.invited", { host: players.find(({ id }) => id === host)?.name ?? "" }),
    canSit: true,
    note: started ? t(will_deal ? "page.door.late" : "page.door.too-late") : undefined,
  }),
};

function stage(view: ThreadView | LobbyView): string {
  if (view.phase === "lobby") return t("page.saved.lobby");
  return view.debrief ? t("page.saved.finished") : t("page.thread.chapter", { number: chapterNumber(view) });
}
