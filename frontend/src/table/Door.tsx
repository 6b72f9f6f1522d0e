import { useEffect } from "preact/hooks";
import { call, gamePath } from "../api/http";
import type { Door as DoorView } from "../api/types";
import { playerName, rememberSeats } from "../memory";
import { go, routes } from "../routes";
import { submitting, useAttempt, useLoaded, useTitle } from "../ui/hooks";
import { coverOf, Lid } from "../ui/Lid";
import { Message } from "../ui/Message";
import { t } from "../words";
import { NameField } from "./NameField";

/** Where someone with no seat arrives: to join, to watch, or to ask for a lost seat. */
export function Door({ id, watching }: { id: string; watching: boolean }) {
  const [door, failure] = useLoaded(() => call<DoorView>(gamePath(id, "/door")));
  const attempt = useAttempt();
  useTitle(door?.title ?? "");

  const enter = (body: object, watching = false) =>
    attempt(async () => {
      const seat = await call<{ id: string; token: string }>(gamePath(id, "/join"), { body });
      rememberSeats({ id: seat.id, tokens: [seat.token], watching });
      go((watching ? routes.watch : routes.table)(seat.id));
    });

  useEffect(() => {
    // A television has no keyboard to type a name on.
    if (watching && door?.access === "open") enter({ name: t("page.door.screen"), watch: true }, true);
  }, [door]);

  if (failure) return <Message title={t("page.door.not-found")}>{failure.message}</Message>;
  if (!door) return null;

  const join = submitting((fields) => {
    const [name, watch] = [String(fields.get("name")).trim(), fields.has("watch")];
    playerName.set(name);
    enter({ name, watch }, watch);
  });
  const host = door.players.find((player) => player.id === door.host)?.name ?? "";
  // Another player has to answer a claim.
  const claimable = door.players.length > 1 ? door.players : [];
  return (
    <Message
      title={door.title}
      language={door.language}
      above={<Lid title={door.title} cover={coverOf(door.deck, door)} />}
    >
      <p class="muted">{door.game === "flip" ? t("page.door.reading") : t("page.door.invited", { host })}</p>
      {door.access === "open" ? (
        <form class="stack" onSubmit={join}>
          <NameField />
          {door.game === "thread" && door.started && <p class="small">{t("page.door.late")}</p>}
          <div class="row">
            {door.game === "thread" && (
              <button type="submit" class="button primary">
                {t("page.door.sit")}
              </button>
            )}
            <button
              type="submit"
              name="watch"
              value="yes"
              class={door.game === "flip" ? "button primary" : "button"}
            >
              {t("page.door.watch")}
            </button>
          </div>
        </form>
      ) : (
        <p>{t("page.door.locked")}</p>
      )}
      {claimable.length > 0 && (
        <details>
          <summary>{t("page.door.lost-seat")}</summary>
          <div class="row">
            {claimable.map((player) => (
              <button
                type="button"
                class="button"
                key={player.id}
                onClick={() => enter({ reclaim: player.id })}
              >
                {t("page.door.i-am", { name: player.name })}
              </button>
            ))}
          </div>
        </details>
      )}
    </Message>
  );
}
