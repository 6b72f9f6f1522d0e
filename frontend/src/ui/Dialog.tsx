import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { focusFallback } from "./focus";
import { useBack } from "./history";
import { Tool } from "./Icon";
import { LiveRegion } from "./speech";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  /** A `sheet` is an ordinary modal, a `stage` fills the screen, and a `dock` is a side panel that is not modal. */
  kind?: "sheet" | "stage" | "dock";
  class?: string;
  /** The title's language, if the title is a deck's. */
  language?: string;
  /** Its body is short enough for a screen reader to say as it opens. */
  brief?: boolean;
  /** A tap beside it does not close it, as that would lose what was typed. */
  stays?: boolean;
  /** Beside its title. */
  tools?: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

export function Dialog(props: Props) {
  const {
    title,
    onClose,
    kind = "sheet",
    class: extra = "",
    language,
    brief,
    stays,
    tools,
    onKeyDown,
    children,
  } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag between the dialog and its backdrop, as when selecting text, also ends in a click on the dialog.
  const pressedBeside = useRef(false);
  useBack(onClose);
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
      aria-describedby={brief ? `${heading}-body` : undefined}
      onKeyDown={onKeyDown}
      onCancel={(event) => {
        event.preventDefault();
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={({ target }) => {
        pressedBeside.current = target === dialog.current;
      }}
      onPointerUp={({ target }) => {
        pressedBeside.current &&= target === dialog.current;
      }}
      onClick={({ target }) =>
        kind === "sheet" && !stays && pressedBeside.current && target === dialog.current && onClose()
      }
    >
      <div class="dialog-head">
        <h2 id={heading} lang={language} dir="auto" {...(kind !== "dock" && focusFallback)}>
          {title}
        </h2>
        {tools}
        <Tool icon="close" label={t("page.common.close")} onClick={onClose} />
      </div>
      <div class="dialog-body" id={`${heading}-body`}>
        {children}
      </div>
      {kind !== "dock" && <LiveRegion />}
    </dialog>
  );
}
