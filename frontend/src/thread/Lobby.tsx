import { backend } from "../backend";
import type { LobbyView } from "../generated/api";
import { mayChangeRules } from "../links";
import { isShared, nameOf, useTable } from "../table/context";
import { useAway, useHosting } from "../table/hosting";
import { Invite } from "../table/Invite";
import { Cover, coverOf } from "../ui/Cover";
import { confirm } from "../ui/confirm";
import { focusFallback } from "../ui/focus";
import { StoryTitle } from "../ui/Prose";
import { t } from "../words";
import { AWAY_MS } from "./Absences";
import { HouseRules } from "./HouseRules";
import { Players, Rules, ThreadBar } from "./ThreadBar";
import { TokenPicker } from "./Tokens";

export function Lobby() {
  const { view, play, slots } = useTable<LobbyView>();
  const players = view.members.filter((member) => member.seat !== null).length;
  const { isHost, hosting, asHost } = useHosting();
  const guest = !isHost && view.seat !== null;
  const host = nameOf(view, view.host);
  const hostIsAway = useAway(AWAY_MS.blocking).some(({ id }) => id === view.host);
  const dealer = hostIsAway && view.present.includes(view.stand_in ?? 0) ? nameOf(view, view.stand_in) : host;
  const dealInstead = async () =>
    (await confirm("page.absence.dealing", { host })) && asHost({ do: "start" }, play);
  return (
    <div class="table">
      <ThreadBar />
      <main class="lobby">
        <div class={view.seat === null ? "panels shared-screen" : "panels"}>
          <Cover title={view.title} styled={<StoryTitle of={view} />} cover={coverOf(view.deck, view)} />
          {slots?.Invite && (
            <div class="panel paper stack tight">
              <slots.Invite />
            </div>
          )}
          {isShared(view) && (
            <div class="panel paper stack tight">
              {!guest && <h2 {...focusFallback}>{t("page.invite.title")}</h2>}
              {!guest && <Invite />}
              <h2 {...focusFallback}>{t("page.people.title")}</h2>
              <Players />
              {view.seat === null && <HouseRules />}
            </div>
          )}
          {view.seat !== null && (
            <div class="panel paper">
              {view.tokens > 0 && <TokenPicker />}
              {isHost && mayChangeRules() && backend.HouseRulesForm && <backend.HouseRulesForm />}
              <HouseRules />
              <details open={guest}>
                <summary>{t("page.common.how-to-play")}</summary>
                <Rules />
              </details>
            </div>
          )}
        </div>
        <div class="footer row centre">
          {isHost ? (
            <button type="button" class="button primary" onClick={() => play({ do: "start" })}>
              {players === 1 ? t("page.thread.deal-alone") : t("page.thread.deal", { count: players })}
            </button>
          ) : hosting && hostIsAway ? (
            <>
              <p role="status">{t("page.absence.host", { host })}</p>
              <button type="button" class="button" onClick={dealInstead}>
                {t("page.thread.deal-alone")}
              </button>
            </>
          ) : (
            <p class="waiting">{t("page.thread.waiting-for", { host: dealer })}</p>
          )}
        </div>
      </main>
    </div>
  );
}
