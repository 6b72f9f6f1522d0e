import { useEffect } from "preact/hooks";
import type { TeacherView } from "../generated/api";
import { useStored } from "../storage";
import { call } from "../transport/http";
import { useLoaded } from "../ui/hooks";
import { t } from "../words";
import { Panel, Unready } from "./Panel";
import { Projector } from "./Projector";
import { classPath, classRoutes, keep, keptClass, readCode } from "./places";
import { CodePage } from "./pupil/CodePage";
import { PupilPage } from "./pupil/PupilPage";
import { classes } from "./route";
import { Board } from "./teacher/Board";

/** `route` is `c`, the code, which screen, and a token. */
export function ClassPage({ route: [, typed = "", screen, token] }: { route: string[] }) {
  useStored(classes);
  const id = readCode(typed);
  const { teacher } = keptClass(id);
  if (!id) return <CodePage />;
  if (screen === "projector" && token) return <Projector id={id} token={token} />;
  if (screen !== "board") return <PupilPage id={id} />;
  if (token) return <CarriedBoard id={id} token={token} />;
  if (teacher) return <Board id={id} token={teacher} />;
  return <Panel title={t("classroom.gone.no-board")}>{t("classroom.gone.no-board-about")}</Panel>;
}

/** Takes the teacher's private link, and leaves no trace of it in the browser's history. */
function CarriedBoard({ id, token }: { id: string; token: string }) {
  const [view, failure] = useLoaded(() => call<TeacherView>(classPath(id), { token }));
  useEffect(() => {
    if (!view) return;
    if (view.role === "teacher") keep(id, { teacher: token });
    location.replace(classRoutes.board(id));
  }, [view]);
  return <Unready status={{ online: !failure, lost: failure?.final ? failure : null }} />;
}
