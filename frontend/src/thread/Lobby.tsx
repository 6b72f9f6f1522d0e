import type { ThreadView } from "../api/types";
import { Bar } from "../table/Bar";
import { isShared, nameOf, useTable } from "../table/context";
import { Invite } from "../table/Invite";
import { People } from "../table/People";
import { usePicture } from "../table/Picture";
import { useFallbackFocus } from "../ui/hooks";
import { t } from "../words";
import { ThreadMenu } from "./ThreadMenu";
import { TokenPicker } from "./Tokens";

export function Lobby() {
  const { view, play } = useTable<ThreadView>();
  const cover = usePicture(view.has_cover ? "cover" : null);
  const players = view.members.filter((member) => member.seat !== null).length;
  return (
    <div class="table">
      <Bar menu={<ThreadMenu />} />
      <main class="lobby" ref={useFallbackFocus<HTMLElement>()} tabIndex={-1}>
        <div class={view.has_cover ? "lid" : "lid card-back"} aria-hidden="true">
          {cover && <img src={cover} alt="" />}
          <span dir="auto">{view.title}</span>
        </div>
        {isShared(view) && (
          <div class="leaf paper stack tight">
            <h2>{t.invite.title}</h2>
            <Invite />
            <h2>{t.people.title}</h2>
            <People />
          </div>
        )}
        <div class="leaf paper stack">
          {view.seat !== null && <TokenPicker />}
          {view.host === view.you ? (
            <button type="button" class="button primary" onClick={() => play({ do: "start" })}>
              {t.thread.deal(players)}
            </button>
          ) : (
            <p class="waiting">{t.thread.waitingFor(nameOf(view, view.host))}</p>
          )}
        </div>
      </main>
    </div>
  );
}
