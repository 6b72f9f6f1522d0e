import { useState } from "preact/hooks";
import { forgetsInAWeek } from "../../browsers/persistence";
import type { TeacherView } from "../../generated/api";
import { go, pageAddress, routes } from "../../routes";
import { Reachable } from "../../table/Invite";
import { Copy, QrCode } from "../../ui/Copy";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { useAttempt } from "../../ui/hooks";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { t } from "../../words";
import { Check } from "../fields";
import { classRoutes } from "../places";
import { type Act, useClass } from "../useClass";
import { deleteClass } from "./records";

export function ProjectorLink() {
  const { id, projector } = useClass<TeacherView>().view;
  const label = t("classroom.board.projector");
  return (
    <a
      class="tool"
      href={pageAddress() + classRoutes.projector(id, projector)}
      target="_blank"
      rel="noopener"
      title={label}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2.5 4h19M4 4v12h16V4M12 16v2.5M8 21l4-2.5 4 2.5" />
      </svg>
      <span class="tool-label">{label}</span>
    </a>
  );
}

export function BoardMenu({ act, onClose }: { act: Act; onClose: () => void }) {
  const { view, token } = useClass<TeacherView>();
  const attempt = useAttempt();
  const end = async () => (await confirm("classroom.ending")) && (await act({ do: "end" })) && onClose();
  const remove = async () => (await deleteClass(view.id, token, attempt)) && go(routes.shelf);
  return (
    <Dialog title={t("page.common.menu")} onClose={onClose}>
      <div class="stack tight">
        <LanguageChoice stories={[view.languages]} />
        <Check checked={view.names_hidden} onChange={(yes) => act({ do: "hide-names", yes })}>
          {t("classroom.menu.hide-names")}
        </Check>
        {view.phase !== "ended" && (
          <Check checked={view.exclusive} onChange={(yes) => act({ do: "exclusive", yes })}>
            {t("classroom.menu.exclusive")}
          </Check>
        )}
        <PrivateLink name="projector" route={classRoutes.projector(view.id, view.projector)} />
        <PrivateLink name="carry" route={classRoutes.carry(view.id, token)} />
        {view.phase === "running" && (
          <button type="button" class="button" onClick={end}>
            {t("classroom.ending.yes")}
          </button>
        )}
        <button type="button" class="button" onClick={remove}>
          {t("classroom.menu.delete")}
        </button>
      </div>
    </Dialog>
  );
}

/** The link holds a token, so it is on the page only while it is asked for. */
function PrivateLink({ name, route }: { name: "projector" | "carry"; route: string }) {
  const [shown, setShown] = useState(false);
  const label = t(`classroom.menu.${name}`);
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{label}</summary>
      <div class="stack tight">
        <p>{t(`classroom.menu.${name}-about`)}</p>
        {name === "carry" && forgetsInAWeek() && <p>{t("classroom.menu.bookmark")}</p>}
        {shown && (
          <Reachable meanwhile={<Copy label={label} text={pageAddress() + route} />}>
            {([address]) => (
              <>
                <QrCode text={address + route} />
                <Copy label={label} text={address + route} />
              </>
            )}
          </Reachable>
        )}
      </div>
    </details>
  );
}
