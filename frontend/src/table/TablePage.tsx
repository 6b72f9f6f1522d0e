import { useEffect, useState } from "preact/hooks";
import { findSeats, forgetSeats, rememberPlayed, type Seats, seats, useStored } from "../storage";
import { browser } from "../transport/platform";
import { ServerTransport } from "../transport/server";
import { useAttempt, useTitle } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { isCalled, useAnswer } from "./calls";
import { TableContext } from "./context";
import { FetchedScreen } from "./FetchedScreen";
import { JoinPage } from "./JoinPage";
import { answerCall, type Entrance, leave } from "./membership";
import { useNextTable } from "./nextTable";
import { useSeat } from "./useSeat";
import { Watcher } from "./Watcher";

/** The table's link leads to this browser's seat, or else to where it watches. A screen's shows no hand. */
export function TablePage({ id, screen, code }: Entrance & { code?: string }) {
  useStored(seats);
  const [away, setAway] = useState(false);
  const attempt = useAttempt();
  const mine = findSeats(id, screen) ?? findSeats(id, true);
  if (!mine) return <JoinPage id={id} screen={screen} code={code} />;
  if (away) {
    const comeBack = () => attempt(() => answerCall(mine).then(() => setAway(false)));
    return (
      <MessagePage title={t("page.call.away")}>
        <p>{t("page.call.away-why")}</p>
        <button type="button" class="button primary" onClick={comeBack}>
          {t("page.call.back")}
        </button>
      </MessagePage>
    );
  }
  return <Seated key={mine.tokens.join()} mine={mine} screen={screen} onAway={() => setAway(true)} />;
}

function Seated({ mine, screen, onAway }: { mine: Seats; screen: boolean; onAway: () => void }) {
  const seat = useSeat(
    (holder) => (report) => new ServerTransport(browser, mine.id, mine.tokens[holder] ?? "", report),
  );
  const { view, online, trouble, lost } = seat;
  const attempt = useAttempt();
  useTitle(view?.title ?? "");
  useAnswer(!!view && !view.waiting && isCalled(view), seat.act, onAway);
  useNextTable(view, mine, screen);
  useEffect(() => {
    if (view) rememberPlayed(mine, view.deck);
  }, [view?.deck]);
  // A screen that lost its place while it was off comes in afresh. One that is removed stays out.
  useEffect(() => {
    if (screen && !view && lost?.status === 401) forgetSeats(mine);
  }, [lost]);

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
  if (trouble && !view) return <MessagePage title={t("page.door.not-now")}>{trouble}</MessagePage>;
  if (!online && (!view || view.waiting))
    return <MessagePage title={t("page.common.offline")}>{t("line.failed.unreachable")}</MessagePage>;
  if (!view) return <LoadingPage />;
  if (view.waiting) {
    return (
      <MessagePage title={t("page.door.waiting-title")}>
        <p>{t("page.door.waiting")}</p>
        <button type="button" class="button" onClick={() => attempt(() => leave(mine))}>
          {t("page.door.withdraw")}
        </button>
      </MessagePage>
    );
  }

  const table = <FetchedScreen />;
  return (
    <TableContext.Provider value={{ ...seat, view, mine, holders: mine.tokens.length }}>
      {view.seat === null ? <Watcher screen={screen}>{table}</Watcher> : table}
    </TableContext.Provider>
  );
}
