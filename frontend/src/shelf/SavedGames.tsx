import { useEffect } from "preact/hooks";
import { KeepingSeats } from "../browsers/KeepingSeats";
import type { Recovered, Remembered, View } from "../generated/api";
import { routes } from "../routes";
import { forgetSeats, type Seats, seats, useStored } from "../storage";
import { leave, unlessGone } from "../table/membership";
import { call, gamePath, send } from "../transport/http";
import { confirm } from "../ui/confirm";
import { useAttempt, useLoaded } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { t } from "../words";
import { wanted } from "../words/reader";
import { SavedLink, SavedList } from "./SavedList";

const MOST_KNOWN = 300;

/** Games that were begun at this machine, but in another browser or on another port. */
export async function recoverSaves(): Promise<void> {
  const known = () => seats.get().flatMap(({ id, watching }) => (watching ? [] : [id]));
  const found = await call<Recovered[]>("saves", {
    body: { known: known().slice(0, MOST_KNOWN) } satisfies Remembered,
  });
  seats.set([...seats.get(), ...found.filter(({ id }) => !known().includes(id))]);
}

/** Each game is asked for again when `visit` changes. */
export function SavedGames({ visit }: { visit: object }) {
  return (
    <SavedList below={<KeepingSeats />}>
      {useStored(seats).map((mine) => (
        <SavedGame key={mine.tokens[0]} mine={mine} visit={visit} />
      ))}
    </SavedList>
  );
}

function SavedGame({ mine, visit }: { mine: Seats; visit: object }) {
  const token = mine.tokens[0];
  const [view, failure] = useLoaded(() => call<View>(gamePath(mine.id), { token }), [visit, wanted]);
  const attempt = useAttempt();
  const title = view?.title ?? mine.id;
  const hosting = !view || (!view.waiting && view.host === view.you);

  useEffect(() => {
    if (failure?.status === 401) forgetSeats(mine);
  }, [failure]);

  async function remove() {
    if (view && !(await confirm(hosting ? "page.saved.deleting" : "page.saved.leaving", { title }))) return;
    await attempt(async () => {
      if (!hosting) return leave(mine);
      if (view) await unlessGone(send(gamePath(mine.id), { token, method: "DELETE" }));
      forgetSeats(mine);
    });
  }

  return (
    <li>
      <SavedLink
        href={(mine.watching ? routes.watch : routes.table)(mine.id)}
        title={view || failure ? title : "…"}
        view={view}
        note={failure?.status === 404 ? t("page.saved.gone") : failure?.message}
      />
      {(view || failure?.final) && (
        <Tool
          icon="bin"
          label={hosting ? t("page.saved.remove", { title }) : t("page.saved.leave", { title })}
          onClick={remove}
        />
      )}
    </li>
  );
}
