import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/Loading";
import { t } from "../../words";
import { useClass } from "../useClass";
import { JoinForm, useDoor } from "./Door";

/** Lets another pupil join at this device. */
export function AddPupil() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("classroom.door.share")}
      </button>
      {open && <Adding onClose={() => setOpen(false)} />}
    </>
  );
}

function Adding({ onClose }: { onClose: () => void }) {
  const { door } = useDoor(useClass().view.id);
  return (
    <Dialog title={t("classroom.door.share")} onClose={onClose}>
      <div class="stack">{door ? <JoinForm door={door} onJoined={onClose} /> : <Loading />}</div>
    </Dialog>
  );
}
