import { useEffect, useState } from "preact/hooks";
import type { Action, Recovered, Remembered, View } from "../generated/api";
import { kindOf } from "../kinds";
import { routes } from "../routes";
import { forgetSeats, type Seats, seats, useStored } from "../storage";
import { call, gamePath, send } from "../transport/http";
import { Cover, coverOf } from "../ui/Cover";
import { confirm } from "../ui/confirm";
import { useAttempt, useLoaded } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { t } from "../words";

const SHOWN_AT_FIRST = 4;
const MOST_KNOWN = 300;

/** Games that were begun at this machine, but in another browser or on another port. */
async function recover(): Promise<void> {
  const known = () => seats.get().flatMap(({ id, watching }) => (watching ? [] : [id]));
  const found = await call<Recovered[]>("saves", {
    body: { known: known().slice(0, MOST_KNOWN) } satisfies Remembered,
  });
  seats.set([...seats.get(), ...found.filter(({ id }) => !known().includes(id))]);
}

export function SavedGames({ recoverable }: { recoverable: boolean }) {
  useLoaded(async () => recoverable && recover(), [recoverable]);
  const all = useStored(seats);
  const [showAll, setShowAll] = useState(false);
  if (!all.length) return null;
  return (
    <section class="saved">
      <h2 class="eyebrow">{t("page.saved.title")}</h2>
      <ul>
        {(showAll ? all : all.slice(0, SHOWN_AT_FIRST)).map((mine) => (
          <SavedGame key={mine.tokens[0]} mine={mine} />
        ))}
      </ul>
      {!showAll && all.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" onClick={() => setShowAll(true)}>
          {t("page.saved.more", { count: all.length - SHOWN_AT_FIRST })}
        </button>
      )}
    </section>
  );
}

function SavedGame({ mine }: { mine: Seats }) {
  const token = mine.tokens[0];
  const [view, failure] = useLoaded(() => call<View>(gamePath(mine.id), { token }));
  const attempt = useAttempt();
  const title = view?.title ?? mine.id;
  const hosting = !view || (!view.waiting && view.host === view.you);

  useEffect(() => {
    if (failure?.status === 401) forgetSeats(mine);
  }, [failure]);

  async function remove() {
    if (view && !(await confirm(hosting ? "page.saved.deleting" : "page.saved.leaving", { title }))) return;
    await attempt(async () => {
      if (view && hosting) await send(gamePath(mine.id), { token, method: "DELETE" });
      else if (view)
        await send(gamePath(mine.id, "/actions"), { token, body: { do: "leave" } satisfies Action });
      forgetSeats(mine);
    });
  }

  return (
    <li>
      <a href={(mine.watching ? routes.watch : routes.table)(mine.id)}>
        <Cover title="" cover={view ? coverOf(view.deck, view) : undefined} />
        <span class="about">
          <b lang={view?.language} dir="auto">
            {view || failure ? title : "…"}
          </b>
          <small>
            {view ? progress(view) : failure?.status === 404 ? t("page.saved.gone") : failure?.message}
          </small>
        </span>
        {view && <span class="resume">{t("page.saved.go-on")}</span>}
      </a>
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

const progress = (view: View) =>
  view.waiting ? t("page.door.waiting-title") : kindOf(view).progress(view).join(" · ");
