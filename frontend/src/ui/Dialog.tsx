import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Tool } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  /** A `sheet` is paper laid on the table; a `stage` takes the whole screen; play goes on beside a `dock`. */
  kind?: "sheet" | "stage" | "dock";
  class?: string;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, kind = "sheet", class: extra = "", onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (kind === "dock") element?.show();
    else element?.showModal();
    return () => element?.close(); // which hands the focus back
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`${kind} ${kind === "stage" ? "" : "paper"} ${extra}`}
      aria-labelledby={heading}
      onKeyDown={onKeyDown}
      onCancel={(event) => {
        event.preventDefault();
        if (event.target === dialog.current) onClose();
      }}
      onClick={(event) => kind === "sheet" && event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading} dir="auto">
          {title}
        </h2>
        <Tool icon="close" label={t.common.close} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
