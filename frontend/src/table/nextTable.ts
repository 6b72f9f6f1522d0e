// Following a table that has gone on to another story. The tokens of this one work there too.
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../generated/api";
import { go, routes } from "../routes";
import { findSeats, rememberSeats, type Seats } from "../storage";
import { call, type Failure, gamePath } from "../transport/http";

const RETRY_MS = 3000;

/** Once: whoever comes back to the old game from the new one stays to read it. A screen always follows. */
export function useNextTable(view: View | null, mine: Seats, screen: boolean): void {
  const id = view?.next_table;
  const sawItGo = useRef(false);
  sawItGo.current ||= !!view && !id;
  useEffect(() => {
    if (!id) return;
    const known = () => findSeats(id, !!mine.watching);
    if (known() && !screen && !sawItGo.current) return;
    let [wanted, timer] = [true, 0];
    const enter = () => wanted && go(screen ? routes.watch(id) : routes.table(id));
    const follow = () =>
      call(gamePath(id), { token: mine.tokens[0] }).then(
        () => {
          if (!known()) rememberSeats({ ...mine, id });
          enter();
        },
        ({ final, status }: Failure) => {
          // Whoever came to this table after it went on has no place there yet.
          if (screen && status === 401) enter();
          else if (!final && wanted) timer = window.setTimeout(follow, RETRY_MS);
        },
      );
    follow();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);
}
