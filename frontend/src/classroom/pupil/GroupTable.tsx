import { useLayoutEffect, useState } from "preact/hooks";
import type { PupilView } from "../../generated/api";
import { GameScreen } from "../../screens";
import { type Slots, TableContext, useTable } from "../../table/context";
import { useSeat } from "../../table/useSeat";
import { browser } from "../../transport/platform";
import { ServerTransport } from "../../transport/server";
import { LoadingPage } from "../../ui/Loading";
import { t } from "../../words";
import { Panel } from "../Panel";
import { ClassContext, useClass } from "../useClass";
import { AddPupil } from "./AddPupil";

export interface Pupil {
  token: string;
  view: PupilView;
}

/**
 * The game of those at this device. Those in one group pass it round as at any table.
 * Those who have different games, or each a vote, take turns by their names.
 */
export function GroupTable({ pupils }: { pupils: Pupil[] }) {
  const [turn, setTurn] = useState("");
  const current = pupils.find(({ token }) => token === turn) ?? (pupils[0] as Pupil);
  const { game, together } = current.view;
  const tokens = pupils
    .filter((other) => (together ? other === current : other.view.game === game))
    .map(({ token }) => token);
  const takesTurns = tokens.length < pupils.length;
  return (
    <div class={takesTurns ? "class-turns" : undefined}>
      {takesTurns && (
        <nav class="row centre" aria-label={t("classroom.table.whose")}>
          {pupils.map(({ token, view }) => (
            <button
              type="button"
              class="button"
              key={token}
              dir="auto"
              aria-pressed={tokens.includes(token)}
              onClick={() => setTurn(token)}
            >
              {view.name}
            </button>
          ))}
        </nav>
      )}
      <ClassContext.Provider value={current}>
        {game && <Seated key={`${game} ${tokens}`} id={game} tokens={tokens} />}
      </ClassContext.Provider>
    </div>
  );
}

function GroupMark() {
  const { group, kind, name } = useClass<PupilView>().view;
  const isOneHolder = useTable().holders === 1;
  return (
    <p class="group-mark">
      {isOneHolder && <bdi>{name}</bdi>}
      {kind !== "flip" && <b>{t("classroom.group", { number: group ?? 0 })}</b>}
    </p>
  );
}

const SLOTS: Slots = { Home: GroupMark, Menu: AddPupil };

function Seated({ id, tokens }: { id: string; tokens: string[] }) {
  const seat = useSeat(
    (holder) => (report) => new ServerTransport(browser, id, tokens[holder] ?? "", report),
  );
  const sharers = useSharers(id, tokens);
  const { view, online, lost, trouble } = seat;
  // A pupil who is moved loses this table a moment before the class names the next.
  if (lost && lost.status !== 410) return <LoadingPage />;
  if (lost || (trouble && !view))
    return <Panel title={t("page.door.not-now")}>{lost?.message ?? trouble}</Panel>;
  if (!view || view.waiting)
    return online ? (
      <LoadingPage />
    ) : (
      <Panel title={t("page.common.offline")}>{t("line.failed.unreachable")}</Panel>
    );
  // The screens name a holder by their seat, and the transport by their token's place.
  const seats = sharers.map((sharer) => view.members.find((member) => member.id === sharer)?.seat);
  const table = {
    ...seat,
    view,
    mine: { id, tokens },
    holders: tokens.length,
    holder: seats[seat.holder] ?? -1,
    setHolder: (wanted: number) => seat.setHolder(Math.max(0, seats.indexOf(wanted))),
    sharers,
    slots: SLOTS,
  };
  return (
    <TableContext.Provider value={table}>
      <GameScreen />
    </TableContext.Provider>
  );
}

/** Keeps all who share the device present at their table, whoever holds it. Gives their IDs there. */
function useSharers(id: string, tokens: string[]): number[] {
  const [members, setMembers] = useState<Record<string, number>>({});
  useLayoutEffect(() => {
    if (tokens.length < 2) return;
    const lines = tokens.map(
      (token) =>
        new ServerTransport(browser, id, token, ({ view }) => {
          if (view) setMembers((known) => (known[token] ? known : { ...known, [token]: view.you }));
        }),
    );
    return () => {
      for (const line of lines) line.close();
    };
  }, []);
  return tokens.map((token) => members[token] ?? -1);
}
