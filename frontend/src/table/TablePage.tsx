import { kindOf } from "../kinds";
import { findSeats, forgetSeats, type Seats, seats, useStored } from "../storage";
import { browser } from "../transport/platform";
import { ServerTransport } from "../transport/server";
import { useTitle } from "../ui/hooks";
import { LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { TableContext } from "./context";
import { JoinPage } from "./JoinPage";
import { useSeat } from "./useSeat";

export function TablePage({ id, watching }: { id: string; watching: boolean }) {
  useStored(seats);
  const mine = findSeats(id, watching);
  return mine ? <Seated key={mine.tokens[0]} mine={mine} /> : <JoinPage id={id} watching={watching} />;
}

function Seated({ mine }: { mine: Seats }) {
  const seat = useSeat(
    (holder) => (report) => new ServerTransport(browser, mine.id, mine.tokens[holder] ?? "", report),
  );
  const { view, online, lost } = seat;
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
  if (!online && (!view || view.waiting))
    return <MessagePage title={t("page.common.offline")}>{t("line.failed.unreachable")}</MessagePage>;
  if (!view) return <LoadingPage />;
  if (view.waiting)
    return <MessagePage title={t("page.door.waiting-title")}>{t("page.door.waiting")}</MessagePage>;

  return (
    <TableContext.Provider value={{ ...seat, view, mine, holders: mine.tokens.length }}>
      {kindOf(view).table()}
    </TableContext.Provider>
  );
}
