import { useEffect } from "preact/hooks";
import type { Arrival, Door, Joined } from "../generated/api";
import { kindOf } from "../kinds";
import { go, routes } from "../routes";
import { playerName, rememberSeats } from "../storage";
import { call, gamePath } from "../transport/http";
import { Cover, coverOf } from "../ui/Cover";
import { submitting, useAttempt, useLoaded, useTitle } from "../ui/hooks";
import { LoadFailure, LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { t } from "../words";
import { NameField } from "./NameField";

/** Where someone with no seat arrives: to join, to watch, or to ask for a lost seat. */
export function JoinPage({ id, watching }: { id: string; watching: boolean }) {
  const [door, failure, retry] = useLoaded(() => call<Door>(gamePath(id, "/door")));
  const attempt = useAttempt();
  useTitle(door?.title ?? "");

  const enter = (body: Arrival, watching = false) =>
    attempt(async () => {
      const seat = await call<Joined>(gamePath(id, "/join"), { body });
      rememberSeats({ id: seat.id, tokens: [seat.token], watching });
      go((watching ? routes.watch : routes.table)(seat.id));
    });

  useEffect(() => {
    // A television has no keyboard to type a name on.
    if (watching && door?.access === "open") enter({ name: t("page.door.screen"), watch: true }, true);
  }, [door]);

  if (failure?.temporary) {
    return (
      <MessagePage title={t("page.common.offline")}>
        <LoadFailure failure={failure} onRetry={retry} />
      </MessagePage>
    );
  }
  if (failure) return <MessagePage title={t("page.door.not-found")}>{failure.message}</MessagePage>;
  if (!door) return <LoadingPage />;

  const join = submitting((fields) => {
    const [name, watch] = [String(fields.get("name")).trim(), fields.has("watch")];
    playerName.set(name);
    enter({ name, watch }, watch);
  });
  const { text, canSit, note } = kindOf(door).invitation(door);
  // Another player has to answer a claim.
  const claimable = door.players.length > 1 ? door.players : [];
  return (
    <MessagePage
      title={door.title}
      language={door.language}
      above={<Cover title={door.title} cover={coverOf(door.deck, door)} />}
    >
      <p class="muted">{text}</p>
      {door.access === "open" ? (
        <form class="stack" onSubmit={join}>
          <NameField />
          {note && <p class="small">{note}</p>}
          <div class="row">
            {canSit && (
              <button type="submit" class="button primary">
                {t("page.door.sit")}
              </button>
            )}
            <button type="submit" name="watch" value="yes" class={canSit ? "button" : "button primary"}>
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
    </MessagePage>
  );
}
