import { useEffect, useState } from "preact/hooks";
import { PrintDialog } from "../printing/PrintDialog";
import { home } from "../ui/focus";
import { Tool } from "../ui/Icon";
import { complain } from "../ui/notices";
import { announce } from "../ui/speech";
import { t } from "../words";
import { drafts, saveWaiting } from "./drafts";
import { VerdictLink } from "./Findings";
import { PlayDialog } from "./PlayDialog";
import { isLocked, studio, submit } from "./store";
import type { State } from "./types";

function step(way: "undo" | "redo") {
  saveWaiting();
  submit(way).then(
    () => announce(way === "undo" ? t("editor.bar.undone") : t("editor.bar.redone")),
    complain,
  );
}

export function StudioBar({ state }: { state: State }) {
  const [open, setOpen] = useState<"play" | "print" | null>(null);
  const editing = state.deck?.game === "thread" && !isLocked();
  const title = state.deck?.title ?? state.file;
  const ask = (dialog: typeof open) => () =>
    state.playable ? setOpen(dialog) : complain(t("editor.play.broken"));

  useEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      const typing = (event.target as Element).matches("textarea, input:not([type=range], [type=file])");
      if (!editing || typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      step(key === "y" || event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [editing]);

  return (
    <header class="bar studio-bar">
      <p class="eyebrow">{t("editor.bar.studio")}</p>
      <h1 {...home}>
        <span lang={state.deck?.language} dir="auto">
          {title}
        </span>
        <small title={state.file}>
          {editing ? saving() : state.lock ? t("editor.bar.read-only") : t("editor.bar.watching")}
        </small>
      </h1>
      {state.deck && <VerdictLink state={state} />}
      {editing && (
        <Tool icon="undo" label={t("editor.bar.undo")} idle={!state.can_undo} onClick={() => step("undo")} />
      )}
      {editing && (
        <span class="mirrored">
          <Tool
            icon="undo"
            label={t("editor.bar.redo")}
            idle={!state.can_redo}
            onClick={() => step("redo")}
          />
        </span>
      )}
      <Tool icon="print" label={t("editor.bar.print")} onClick={ask("print")} />
      <button type="button" class="button primary" onClick={ask("play")}>
        {t("editor.bar.play")}
      </button>
      {open === "print" && (
        <PrintDialog
          path="print"
          title={title}
          deckLanguage={state.deck?.language ?? ""}
          onClose={() => setOpen(null)}
        />
      )}
      {open === "play" && <PlayDialog state={state} onClose={() => setOpen(null)} />}
    </header>
  );
}

function saving(): string {
  if ([...drafts.values()].some((draft) => draft.failure)) return t("editor.bar.unsaved");
  return studio.sending || drafts.size ? t("editor.bar.saving") : t("editor.bar.saved");
}
