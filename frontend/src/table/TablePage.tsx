import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Connection, type Status } from "../api/connection";
import { Pictures } from "../api/pictures";
import type { Action } from "../api/types";
import { kindOf } from "../kinds";
import { findSeats, forgetSeats, type Seats, seats, useStored } from "../storage";
import { useAttempt, useTitle } from "../ui/hooks";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { TableContext } from "./context";
import { JoinPage } from "./JoinPage";

export function TablePage({ id, watching }: { id: string; watching: boolean }) {
  useStored(seats);
  const mine = findSeats(id, watching);
  return mine ? <Seated key={mine.tokens[0]} mine={mine} /> : <JoinPage id={id} watching={watching} />;
}

function Seated({ mine }: { mine: Seats }) {
  const [holder, setHolder] = useState(0);
  const [{ view, online, lost }, setStatus] = useState<Status>({ view: null, online: true, lost: null });
  const token = mine.tokens[holder] ?? "";
  const connection = useRef<Connection | null>(null);
  const pictures = useMemo(() => new Pictures(mine.id), []);
  const [talking, playing] = [useAttempt(), useAttempt()];

  useLayoutEffect(() => {
    // While the device changes hands, the table stays as the last holder saw it.
    const line = new Connection(mine.id, token, (now) =>
      setStatus((was) => ({ ...now, view: now.view ?? was.view })),
    );
    connection.current = line;
    return () => line.close();
  }, [token]);
  useTitle(view?.title ?? "");

  if (lost) {
    return (
      <MessagePage title={lost.status === 401 ? t("page.door.seat-gone") : t("page.door.table-gone")}>
        <p>
          {lost.status === 401
            ? t("page.door.seat-gone-why")
            : lost.status === 404
              ? t("page.saved.gone")
              : lost.message}
        </p>
        {lost.status === 401 && (
          <button type="button" class="button" onClick={() => forgetSeats(mine)}>
            {t("page.door.knock-again")}
          </button>
        )}
      </MessagePage>
    );
  }
  if (!view)
    return online ? null : (
      <MessagePage title={t("page.common.offline")}>{t("page.common.unreachable")}</MessagePage>
    );
  if (view.waiting)
    return <MessagePage title={t("page.door.waiting-title")}>{t("page.door.waiting")}</MessagePage>;

  const send = async (action: Action) => connection.current?.act(action);
  const act = (action: Action) => talking(() => send(action));
  const play = (action: Action) => playing(() => send({ ...action, seen: view.version }));
  return (
    <TableContext.Provider value={{ view, online, mine, token, pictures, act, play, holder, setHolder }}>
      {kindOf(view).table()}
    </TableContext.Provider>
  );
}
