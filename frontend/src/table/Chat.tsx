import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { submitting } from "../ui/hooks";
import { t } from "../words";
import { useTable } from "./context";

export function Chat({ onClose }: { onClose: () => void }) {
  const { view, act } = useTable();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [view.chat]);
  const say = submitting(async (fields, form) => {
    const text = String(fields.get("text")).trim();
    if (text && (await act({ do: "say", text }))) form.reset();
  });
  return (
    <Dialog
      title={t("page.chat.title")}
      onClose={onClose}
      kind="dock"
      class="chat"
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <div class="log" role="log" aria-live="off" aria-label={t("page.chat.title")} ref={log} tabIndex={0}>
        {view.chat.length === 0 && <p class="muted">{t("page.chat.empty")}</p>}
        {view.chat.map((line) => (
          <p key={line.version} class={line.by === view.you ? "line own" : "line"}>
            <b dir="auto">{line.name}</b> <span dir="auto">{line.text}</span>
          </p>
        ))}
      </div>
      <form class="row joined" onSubmit={say}>
        <input
          name="text"
          maxLength={1000}
          aria-label={t("page.chat.message")}
          autocomplete="off"
          dir="auto"
          autofocus
        />
        <button type="submit" class="button primary">
          {t("page.chat.send")}
        </button>
      </form>
    </Dialog>
  );
}
