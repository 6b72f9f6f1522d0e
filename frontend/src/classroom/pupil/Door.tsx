import { useEffect, useRef, useState } from "preact/hooks";
import type { ClassDoor, PupilArrival } from "../../generated/api";
import { call } from "../../transport/http";
import { submitting, useAttempt, useLoaded } from "../../ui/hooks";
import { t } from "../../words";
import { wanted } from "../../words/reader";
import { PupilName } from "../fields";
import { classPath, joinClass } from "../places";

const LOOK_AGAIN_MS = 3000;

/** It is asked for again and again, since the teacher may unlock the class or release a place. */
export function useDoor(id: string) {
  const [look, setLook] = useState({});
  const [now, failure] = useLoaded(() => call<ClassDoor>(classPath(id, "/door")), [look, wanted]);
  const last = useRef(now);
  last.current = now ?? last.current;
  useEffect(() => {
    if (failure?.final) return;
    const timer = setTimeout(setLook, LOOK_AGAIN_MS, {});
    return () => clearTimeout(timer);
  }, [now, failure]);
  return { door: last.current, failure };
}

export function JoinForm({ door, onJoined }: { door: ClassDoor; onJoined?: () => void }) {
  const attempt = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const join = async (arrival: PupilArrival) =>
    (await attempt(() => joinClass(door.id, arrival))) && onJoined?.();
  useEffect(() => form.current?.querySelector("input")?.focus(), [door.locked]);
  if (door.phase === "ended") return <p>{t("classroom.over.title")}</p>;
  return (
    <>
      {door.locked ? (
        <p role="status">{t("classroom.door.locked")}</p>
      ) : (
        <form
          ref={form}
          class="stack"
          onSubmit={submitting((fields) => join({ name: `${fields.get("name")}` }))}
        >
          <PupilName label={t("page.door.your-name")} />
          <button type="submit" class="button primary">
            {t("classroom.door.join")}
          </button>
        </form>
      )}
      {door.released.map(({ id, name }) => (
        <button type="button" class="button" key={id} onClick={() => join({ reclaim: id })}>
          {t("classroom.door.reclaim", { name })}
        </button>
      ))}
      {door.phase === "running" && !door.released.length && (
        <p class="muted small">{t("classroom.door.other-device")}</p>
      )}
    </>
  );
}
