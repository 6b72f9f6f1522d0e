import type { BoardPupil } from "../../generated/api";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { submitting } from "../../ui/hooks";
import { t } from "../../words";
import { Check, PupilName } from "../fields";
import { type Act, useClass } from "../useClass";

interface Props {
  pupil: BoardPupil;
  /** Empty if nobody can be moved. */
  groups: number[];
  act: Act;
  onMove: (group?: number) => Promise<boolean>;
  onClose: () => void;
}

export function PupilDialog({
  pupil: { id: pupil, name, group, released },
  groups,
  act,
  onMove,
  onClose,
}: Props) {
  const { phase } = useClass().view;
  const closing = async (done: Promise<boolean>) => (await done) && onClose();
  const rename = submitting((fields) => closing(act({ do: "rename", pupil, name: `${fields.get("name")}` })));
  const remove = async () =>
    (await confirm("classroom.removing", { name })) && closing(act({ do: "remove", pupil }));
  return (
    <Dialog title={name} onClose={onClose} class="class-dialog">
      <div class="stack">
        {groups.length > 0 && (
          <fieldset class="row">
            <legend class="eyebrow">{t("classroom.pupil.move")}</legend>
            {[...groups.filter((number) => number !== group), undefined].map((number) => (
              <button type="button" class="button" key={number} onClick={() => closing(onMove(number))}>
                {number ? t("classroom.group", { number }) : t("classroom.pupil.new-group")}
              </button>
            ))}
          </fieldset>
        )}
        <form class="class-rename" onSubmit={rename}>
          <PupilName label={t("classroom.pupil.name")} name={name} />
          <button type="submit" class="button">
            {t("classroom.pupil.rename")}
          </button>
        </form>
        {phase !== "ended" && (
          <div>
            <Check checked={released} onChange={(yes) => act({ do: "release", pupil, yes })}>
              {t("classroom.pupil.release")}
            </Check>
            <p class="muted small">{t("classroom.pupil.release-about", { name })}</p>
          </div>
        )}
        <button type="button" class="button" onClick={remove}>
          {t("classroom.pupil.remove")}
        </button>
      </div>
    </Dialog>
  );
}
