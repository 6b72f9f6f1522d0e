import { useEffect, useState } from "preact/hooks";
import type { ClassDoor, PupilView } from "../../generated/api";
import { Cover, coverOf } from "../../ui/Cover";
import { useChange, useTitle } from "../../ui/hooks";
import { Flourish } from "../../ui/Icon";
import { LoadingPage } from "../../ui/Loading";
import { notify } from "../../ui/notices";
import { StoryTitle } from "../../ui/Prose";
import { t } from "../../words";
import { Panel, Reconnecting } from "../Panel";
import { classRoutes, forgetClass, forgetPupil, keptClass } from "../places";
import { Solution } from "../Solution";
import { ClassContext, useFeeds } from "../useClass";
import { AddPupil } from "./AddPupil";
import { CodePage } from "./CodePage";
import { JoinForm, useDoor } from "./Door";
import { GroupTable, type Pupil } from "./GroupTable";
import { Overlay } from "./Overlay";

/** The class as those at this device see it, from its door to its end. */
export function PupilPage({ id }: { id: string }) {
  const tokens = keptClass(id).pupils;
  const { statuses } = useFeeds<PupilView>(id, tokens);
  const [wasRemoved, setRemoved] = useState(false);
  const lost = tokens.filter((token) => statuses[token]?.lost);
  useEffect(() => {
    for (const token of lost) {
      if (statuses[token]?.lost?.status === 401) setRemoved(true);
      forgetPupil(id, token);
    }
  }, [lost.join()]);
  const pupils = tokens.flatMap((token) => {
    const { view, lost } = statuses[token] ?? {};
    return view && !lost ? [{ token, view }] : [];
  });
  const online = tokens.every((token) => statuses[token]?.online !== false);
  if (!tokens.length) return <DoorPage id={id} wasRemoved={wasRemoved} />;
  if (!pupils[0]) return online ? <LoadingPage /> : <Offline />;
  return (
    <ClassContext.Provider value={pupils[0]}>
      <InClass view={pupils[0].view} pupils={pupils} online={online} />
      {pupils.map(({ token, view }) => (
        <News key={token} view={view} />
      ))}
    </ClassContext.Provider>
  );
}

const Offline = () => <Panel title={t("page.common.offline")}>{t("line.failed.unreachable")}</Panel>;

const StoryCover = ({ of }: { of: ClassDoor | PupilView }) => (
  <Cover title={of.title} styled={<StoryTitle of={of} />} cover={coverOf(of.deck, of)} />
);

function DoorPage({ id, wasRemoved }: { id: string; wasRemoved: boolean }) {
  const { door, failure } = useDoor(id);
  useTitle(door?.title ?? "");
  useEffect(() => {
    if (failure?.final && !keptClass(id).teacher) forgetClass(id);
  }, [failure]);
  if (failure?.final) return <CodePage refusal={failure.message} />;
  if (!door) return failure ? <Offline /> : <LoadingPage />;
  return (
    <Panel title={<StoryTitle of={door} />} above={<StoryCover of={door} />} languages={door.languages}>
      {wasRemoved && <p role="alert">{t("classroom.door.removed")}</p>}
      <JoinForm door={door} />
    </Panel>
  );
}

function InClass({ view, pupils, online }: { view: PupilView; pupils: Pupil[]; online: boolean }) {
  useTitle(view.title);
  const { phase, paused, showing } = view;
  return (
    <>
      {phase === "running" ? (
        <GroupTable pupils={pupils} />
      ) : (
        <Panel
          title={t(phase === "lobby" ? "classroom.waiting.title" : "classroom.over.title")}
          above={<StoryCover of={view} />}
          languages={view.languages}
        >
          <ul class="waiting-names">
            {pupils.map(({ token, view }) => (
              <li key={token} dir="auto">
                {view.name}
              </li>
            ))}
          </ul>
          <p>{t(phase === "lobby" ? "classroom.waiting.about" : "classroom.over.about")}</p>
          {phase === "lobby" ? (
            <AddPupil />
          ) : (
            <a class="button" href={classRoutes.code}>
              {t("classroom.over.another")}
            </a>
          )}
          <Reconnecting online={online} />
        </Panel>
      )}
      {showing ? (
        <Overlay key="solution" label={t("classroom.solution.title")}>
          <Solution showing={showing} />
        </Overlay>
      ) : (
        paused && (
          <Overlay key="pause" label={t("classroom.paused.title")}>
            <p class="big-title">{t("classroom.paused.look-up")}</p>
            <Flourish />
            <p>{t("classroom.paused.about")}</p>
            <Reconnecting online={online} />
          </Overlay>
        )
      )}
    </>
  );
}

/** Tells a pupil what the teacher has changed. */
function News({ view: { name, group, together, kind } }: { view: PupilView }) {
  useChange(name, () => notify(t("classroom.news.renamed", { name })));
  useChange(group, () => {
    if (group && kind !== "flip" && !together) notify(t("classroom.news.placed", { name, number: group }));
  });
  return null;
}
