import { useLayoutEffect } from "preact/hooks";
import { keepAwake } from "../display/awake";
import { keepInSight, resetType } from "../display/overflow";
import type { ProjectorView } from "../generated/api";
import { useIdle } from "../table/useUnattended";
import { focusFallback } from "../ui/focus";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { StoryTitle } from "../ui/Prose";
import { t } from "../words";
import { langAttributes } from "../words/direction";
import { Joining } from "./Joining";
import { Reconnecting, Unready } from "./Panel";
import { Progress } from "./Progress";
import { keptClass } from "./places";
import { Reading } from "./Reading";
import { Report } from "./Report";
import { Solution, stepSolution } from "./Solution";
import { ClassContext, useAct, useClass, useFeeds } from "./useClass";

const POINTER_MS = 4000;
/** A presenter's clicker sends the page keys. */
const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** What the whole room sees. It follows the board, and needs no touching. */
export function Projector({ id, token }: { id: string; token: string }) {
  const status = useFeeds<ProjectorView>(id, [token]).statuses[token];
  const view = status?.view;
  const still = useIdle(["pointermove", "pointerdown"], POINTER_MS, false);
  useTitle(t("classroom.board.projector"));
  useLayoutEffect(keepAwake, [view]);
  useLayoutEffect(keepInSight, []);
  useLayoutEffect(() => resetType, []);
  if (!view || status.lost) return <Unready status={status} />;
  return (
    <ClassContext.Provider value={{ view, token, online: status.online }}>
      <div class={still ? "projector still" : "projector"}>
        <header>
          <h1 {...focusFallback} {...langAttributes(view.language)}>
            <StoryTitle of={view} />
          </h1>
          {view.paused && <b class="flag">{t("classroom.paused.title")}</b>}
          {view.phase === "running" && !view.locked && <Joining size="line" unattended />}
          <Controls />
        </header>
        <Reconnecting online={status.online} />
        <main>
          <Shown view={view} />
        </main>
      </div>
    </ClassContext.Provider>
  );
}

function Shown({ view }: { view: ProjectorView }) {
  if (view.showing) return <Solution showing={view.showing} />;
  if (view.report) return <Report report={view.report} most={6} />;
  if (view.phase === "lobby")
    return (
      <>
        <Joining size="wall" unattended />
        <h2>{t("classroom.pupils", { count: view.size })}</h2>
        <ul class="projected-names">
          {view.names.map((name) => (
            <li key={name} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      </>
    );
  if (view.reading) return <Reading reading={view.reading} pupils={view.size} />;
  const alone = !view.chapters.length;
  return (
    <ul class={alone || view.groups.length > 12 ? "projected-groups many" : "projected-groups"}>
      {view.groups.map((group) => (
        <li key={group.number}>
          <h2 dir="auto">
            {alone ? (group.names[0] ?? group.number) : t("classroom.group", { number: group.number })}
          </h2>
          <Progress group={group} chapters={view.chapters.length} />
          {!alone && <p class="muted">{group.names.join(", ")}</p>}
        </li>
      ))}
    </ul>
  );
}

/** Where the projector mirrors the teacher's own screen, the board is out of sight. So it can start and step. */
function Controls() {
  const { id, phase, size, showing } = useClass<ProjectorView>().view;
  const { teacher } = keptClass(id);
  const act = useAct(id, teacher);
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const by = STEPS[event.key];
      if (!teacher || !showing || !by || event.altKey || event.metaKey) return;
      event.preventDefault();
      stepSolution(showing, by, act);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class="row projector-controls">
      {teacher && phase === "lobby" && size > 0 && (
        <button type="button" class="button primary" onClick={() => act({ do: "start" })}>
          {t("classroom.board.start")}
        </button>
      )}
      {teacher && showing && (
        <button type="button" class="button primary" onClick={() => stepSolution(showing, 1, act)}>
          {t("classroom.solution.next")} <Icon name="right" />
        </button>
      )}
      {document.fullscreenEnabled && (
        <button type="button" class="button" onClick={fill}>
          {t("classroom.projector.fill")}
        </button>
      )}
    </div>
  );
}
