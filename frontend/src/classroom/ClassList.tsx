import { useEffect } from "preact/hooks";
import { KeepingAdvice } from "../browsers/advice";
import { persist } from "../browsers/persistence";
import type { PupilView, TeacherView } from "../generated/api";
import { routes } from "../routes";
import { useStored } from "../storage";
import { call } from "../transport/http";
import { Cover, coverOf } from "../ui/Cover";
import { useAttempt, useLoaded } from "../ui/hooks";
import { Tool } from "../ui/Icon";
import { t } from "../words";
import { wanted } from "../words/reader";
import { classPath, classRoutes, forgetClass, forgetPupil } from "./places";
import { classes, type KeptClass } from "./route";
import { deleteClass } from "./teacher/records";

/** On the shelf: the classes that this browser teaches, or has joined. */
export function ClassList({ recoverable }: { recoverable: boolean }) {
  const all = useStored(classes).filter(({ teacher, pupils }) => teacher || pupils.length);
  if (!all.length) return null;
  return (
    <section class="saved">
      <h2 class="eyebrow">{t("classroom.list.title")}</h2>
      <ul>
        {all.map((kept) => (
          <Listed key={kept.id} kept={kept} />
        ))}
      </ul>
      {!recoverable && all.some(({ teacher }) => teacher) && (
        <KeepingAdvice title={t("classroom.list.forgets")} ways={[t("classroom.list.keep")]} />
      )}
    </section>
  );
}

function Listed({ kept: { id, teacher, pupils } }: { kept: KeptClass }) {
  const token = teacher ?? pupils[0] ?? "";
  const load = () => call<TeacherView | PupilView>(classPath(id), { token });
  const [view, failure] = useLoaded(load, [token, wanted]);
  const attempt = useAttempt();
  useEffect(() => {
    if (failure?.final && !teacher) forgetPupil(id, token);
  }, [failure]);
  const who = view?.role === "teacher" ? t("classroom.pupils", { count: view.pupils.length }) : view?.name;
  return (
    <li>
      <a href={(teacher ? classRoutes.board : routes.class)(id)} onClick={teacher ? persist : undefined}>
        <Cover title="" cover={view ? coverOf(view.deck, view) : undefined} />
        <span class="about">
          <b lang={view?.language} dir="auto">
            {view?.title ?? id}
          </b>
          <small>{view ? [id, who, t(`classroom.list.${view.phase}`)].join(" · ") : failure?.message}</small>
        </span>
      </a>
      {teacher && (view || failure?.final) && (
        <Tool
          icon="bin"
          label={t("classroom.list.delete", { code: id })}
          onClick={() => (view ? deleteClass(id, teacher, attempt) : forgetClass(id))}
        />
      )}
    </li>
  );
}
