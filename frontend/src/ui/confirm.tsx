import { useState } from "preact/hooks";
import { t } from "../words";
import { Dialog } from "./Dialog";

export interface Question {
  title: string;
  detail: string;
  yes: string;
}

type Open = Question & { answer: (yes: boolean) => void };

let show: (question: Open | null) => void = () => {};

/** Asks before something that cannot be taken back. */
export const confirm = (question: Question) =>
  new Promise<boolean>((answer) => show({ ...question, answer }));

export function Questions() {
  const [open, setOpen] = useState<Open | null>(null);
  show = setOpen;
  if (!open) return null;
  const reply = (yes: boolean) => () => {
    setOpen(null);
    open.answer(yes);
  };
  return (
    <Dialog title={open.title} onClose={reply(false)} class="question" brief>
      <p>{open.detail}</p>
      <div class="row end">
        <button type="button" class="button" onClick={reply(false)}>
          {t.common.notYet}
        </button>
        <button type="button" class="button primary" onClick={reply(true)} autofocus>
          {open.yes}
        </button>
      </div>
    </Dialog>
  );
}
