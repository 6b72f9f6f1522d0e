import { useEffect, useRef, useState } from "preact/hooks";
import type { Arrival, Door, Person } from "../generated/api";
import { kindOf } from "../kinds";
import { playerName } from "../storage";
import { call, gamePath } from "../transport/http";
import { Cover, coverOf } from "../ui/Cover";
import { Dialog } from "../ui/Dialog";
import { submitting, useAttempt, useLoaded, useTitle } from "../ui/hooks";
import { LanguageChoice } from "../ui/LanguageChoice";
import { LoadFailure, LoadingPage } from "../ui/Loading";
import { MessagePage } from "../ui/MessagePage";
import { StoryTitle } from "../ui/Prose";
import { t } from "../words";
import { wanted } from "../words/reader";
import { GoneOn } from "./GoneOn";
import { type Entrance, join, resumeJoin, titleOf } from "./membership";
import { NameField } from "./NameField";

const REFRESH_MS = 3000;

/** Where someone with no seat arrives: to join, to watch, or to ask for a lost seat. */
export function JoinPage({ id, screen, code }: Entrance & { code?: string }) {
  const at = { id, screen };
  const [round, setRound] = useState(0);
  const [fresh, failure, retry] = useLoaded(async () => {
    await resumeJoin(at);
    const door = await call<Door>(gamePath(id, "/door"));
    if (screen) await showOnScreen(at, door, code);
    return door;
  }, [round, wanted]);
  const last = useRef(fresh);
  const door = fresh ?? (failure?.temporary && !screen ? last.current : null);
  last.current = door;
  useTitle(door?.title ?? "");

  // Names, the lock and the line all change, and a screen has nobody to press "Try again".
  useEffect(() => {
    if (failure ? failure.final : !fresh) return;
    const timer = setTimeout(() => setRound(round + 1), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [fresh, failure]);

  if (door) {
    return (
      <MessagePage
        title={<StoryTitle of={door} />}
        language={door.language}
        above={
          <Cover title={door.title} styled={<StoryTitle of={door} />} cover={coverOf(door.deck, door)} />
        }
        below={<LanguageChoice stories={[door.languages]} />}
      >
        {!screen && <GoneOn id={door.next_table} class="offer" />}
        {screen ? <p>{t("page.door.screen-locked")}</p> : <Choices at={at} door={door} />}
      </MessagePage>
    );
  }
  if (!failure) return <LoadingPage />;
  if (failure.status === 404 && failure.final)
    return <MessagePage title={t("page.door.not-found")}>{failure.message}</MessagePage>;
  return (
    <MessagePage title={titleOf(failure)}>
      <LoadFailure failure={failure} onRetry={retry} />
    </MessagePage>
  );
}

/** A television has no keyboard to type a name on. */
async function showOnScreen(at: Entrance, door: Door, code?: string): Promise<void> {
  if (door.access !== "open" && !code) return;
  await join(at, { name: t("page.door.screen"), watch: true, screen: code }).catch((failure) => {
    if (failure.code !== "table-locked") throw failure;
  });
}

const isNamed = (name: string) => (person: Person) =>
  person.name.localeCompare(name, undefined, { sensitivity: "base" }) === 0;

function Choices({ at, door }: { at: Entrance; door: Door }) {
  const attempt = useAttempt();
  const [clash, setClash] = useState<{ name: string; same: Arrival; other: Arrival } | null>(null);
  const { text, canSit, note } = kindOf(door).invitation(door);
  const hasRoom = canSit && door.seats_free > 0;
  const claimable = canSit ? door.players : [];
  const enter = (arrival: Arrival) => attempt(() => join(at, arrival));

  const submit = submitting((fields) => {
    const name = String(fields.get("name")).trim();
    const arrival = { name, watch: fields.has("watch") };
    playerName.set(name);
    const [player, watcher] = [claimable.find(isNamed(name)), door.watchers.find(isNamed(name))];
    if (player) setClash({ name: player.name, same: { reclaim: player.id }, other: arrival });
    else if (watcher)
      setClash({ name: watcher.name, same: { ...arrival, replaces: watcher.id }, other: arrival });
    else enter(arrival);
  });

  return (
    <>
      <p class="muted">{text}</p>
      {door.access === "open" ? (
        <form class="stack" onSubmit={submit}>
          <NameField />
          {canSit && !hasRoom ? (
            <p class="small">{t("page.door.full")}</p>
          ) : (
            note && <p class="small">{note}</p>
          )}
          <div class="row">
            {hasRoom && (
              <button type="submit" class="button primary">
                {t("page.door.sit")}
              </button>
            )}
            <button type="submit" name="watch" value="yes" class={hasRoom ? "button" : "button primary"}>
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
            {claimable.map(({ id, name }) => (
              <button type="button" class="button" key={id} onClick={() => enter({ reclaim: id })}>
                {t("page.door.i-am", { name })}
              </button>
            ))}
          </div>
        </details>
      )}
      {clash && (
        <Dialog
          title={t("page.door.clash.title", clash)}
          onClose={() => setClash(null)}
          class="question"
          brief
        >
          <div class="stack">
            <p>{t(clash.same.reclaim ? "page.door.clash.player" : "page.door.clash.watcher")}</p>
            <button type="button" class="button primary" onClick={() => enter(clash.same)} autofocus>
              {t("page.door.clash.same")}
            </button>
            <button type="button" class="button" onClick={() => enter(clash.other)}>
              {t("page.door.clash.other")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
