import { useState } from "preact/hooks";
import type { TeacherView } from "../../generated/api";
import { Dialog } from "../../ui/Dialog";
import { focusFallback } from "../../ui/focus";
import { HomeTool } from "../../ui/HomeLink";
import { useChange, useTitle } from "../../ui/hooks";
import { Tool } from "../../ui/Icon";
import { StoryTitle } from "../../ui/Prose";
import { t } from "../../words";
import { langAttributes } from "../../words/direction";
import { Check, SizeChoice } from "../fields";
import { Joining } from "../Joining";
import { Reconnecting, Unready } from "../Panel";
import { type Act, ClassContext, useAct, useClass, useFeeds } from "../useClass";
import { BoardMenu, ProjectorLink } from "./BoardMenu";
import { Groups, hasGroups } from "./Groups";
import { ReadAloud } from "./ReadAloud";
import { Results } from "./Results";
import { Walkthrough } from "./Walkthrough";

type Tab = "reading" | "groups" | "pupils" | "results" | "solution";

/** The teacher's page. */
export function Board({ id, token }: { id: string; token: string }) {
  const { statuses, offer } = useFeeds<TeacherView>(id, [token]);
  const act = useAct(id, token, offer);
  const [open, setOpen] = useState<"menu" | "joining" | null>(null);
  const status = statuses[token];
  const view = status?.view;
  useTitle(view ? `${view.title} · ${id}` : "");
  if (!view || status.lost) return <Unready status={status} />;
  return (
    <ClassContext.Provider value={{ view, token, online: status.online }}>
      <div class="class-board">
        <header>
          <div class="bar">
            <HomeTool />
            <h1 {...focusFallback}>
              <span {...langAttributes(view.language)}>
                <StoryTitle of={view} />
              </span>
              <small>{summary(view)}</small>
            </h1>
            {view.phase === "running" && (
              <Tool icon="phone" label={t("classroom.board.invite")} onClick={() => setOpen("joining")} />
            )}
            <ProjectorLink />
            <Tool icon="more" label={t("page.common.menu")} onClick={() => setOpen("menu")} />
          </div>
          <Reconnecting online={status.online} />
          <Banners act={act} />
        </header>
        {view.phase === "lobby" ? <Lobby act={act} /> : <Lesson act={act} />}
        {open === "menu" && <BoardMenu act={act} onClose={() => setOpen(null)} />}
        {open === "joining" && (
          <Dialog title={t("classroom.board.invite")} onClose={() => setOpen(null)}>
            <Joining size="full" />
            <Lock act={act} />
          </Dialog>
        )}
      </div>
    </ClassContext.Provider>
  );
}

function summary({ pupils, phase }: TeacherView): string {
  const away = phase === "ended" ? 0 : pupils.filter((pupil) => pupil.away).length;
  const all = t("classroom.pupils", { count: pupils.length });
  return away ? `${all} · ${t("classroom.board.away", { count: away })}` : all;
}

/** Whatever keeps the pupils from playing, or may give answers away, is said on every tab. */
function Banners({ act }: { act: Act }) {
  const { phase, paused, showing, report_shared, other_classes } = useClass<TeacherView>().view;
  const banner = (text: string, button?: string, onClick?: () => void) => (
    <div class="banner row centre">
      <span role="status">{text}</span>
      {button && (
        <button type="button" class="link" onClick={onClick}>
          {button}
        </button>
      )}
    </div>
  );
  const putAway = t("classroom.solution.put-away");
  return (
    <>
      {phase === "ended" && banner(t("classroom.over.title"))}
      {paused && !showing && banner(t("classroom.board.paused"))}
      {showing && banner(t("classroom.board.showing"), putAway, () => act({ do: "show" }))}
      {report_shared &&
        !showing &&
        banner(t("classroom.board.sharing"), putAway, () => act({ do: "share-report", yes: false }))}
      {other_classes > 0 &&
        phase !== "ended" &&
        banner(t("classroom.board.others", { count: other_classes }))}
    </>
  );
}

const Lock = ({ act }: { act: Act }) => (
  <Check checked={useClass().view.locked} onChange={(yes) => act({ do: "lock", yes })}>
    {t("classroom.board.lock")}
  </Check>
);

function Lobby({ act }: { act: Act }) {
  const { view } = useClass<TeacherView>();
  return (
    <main class="class-lobby">
      <section class="paper panel" aria-label={t("classroom.board.invite")}>
        <Joining size="full" />
      </section>
      <div class="stack tight">
        <div class="row class-controls">
          <button
            type="button"
            class="button primary"
            aria-disabled={!view.pupils.length}
            onClick={() => act({ do: "start" })}
          >
            {t("classroom.board.start")}
          </button>
          {hasGroups(view) && (
            <>
              <SizeChoice
                size={view.group_size}
                largest={view.largest_group}
                onChange={(group_size) => act({ do: "regroup", group_size })}
              />
              <button type="button" class="button" onClick={() => act({ do: "regroup" })}>
                {t("classroom.board.shuffle")}
              </button>
            </>
          )}
          <Lock act={act} />
        </div>
        <Groups act={act} />
      </div>
    </main>
  );
}

function tabsOf(view: TeacherView): Tab[] {
  if (view.together) return ["reading", "pupils", "results"];
  return view.chapters.length ? ["groups", "results", "solution"] : ["pupils", "results"];
}

function Lesson({ act }: { act: Act }) {
  const { view } = useClass<TeacherView>();
  const { phase, paused, showing, game } = view;
  const tabs = tabsOf(view);
  const [tab, setTab] = useState(showing ? "solution" : phase === "ended" ? "results" : tabs[0]);
  useChange(phase, () => setTab("results"));
  return (
    <main class="stack tight">
      <div class="row spread class-controls">
        <div class="class-tabs">
          {tabs.map((each) => (
            <button type="button" key={each} aria-pressed={each === tab} onClick={() => setTab(each)}>
              {t(`classroom.tabs.${each}`)}
            </button>
          ))}
        </div>
        {phase === "running" && (
          <>
            <Joining size="line" />
            <button
              type="button"
              class={paused ? "button primary" : "button"}
              onClick={() => act({ do: paused ? "resume" : "pause" })}
            >
              {t(paused ? "classroom.board.resume" : "classroom.board.pause")}
            </button>
          </>
        )}
      </div>
      {tab === "reading" && game && <ReadAloud game={game} />}
      {(tab === "groups" || tab === "pupils") && <Groups act={act} />}
      {tab === "results" && <Results act={act} />}
      {tab === "solution" && <Walkthrough act={act} />}
    </main>
  );
}
