import { useState } from "preact/hooks";
import type { StudioState } from "../generated/api";
import { go, routes } from "../routes";
import { focusFallback } from "../ui/focus";
import { Icon, Tool } from "../ui/Icon";
import { notify, notifyError } from "../ui/notices";
import { announce } from "../ui/speech";
import { t } from "../words";
import { type StudioDialog, studioBackend } from "./backend";
import { isBegun, VerdictButton } from "./Findings";
import { HistoryButton } from "./history/HistoryDialog";
import { isLocked, settled, studio, submit } from "./store";
import { saveNow } from "./unsaved";

function step(way: "undo" | "redo") {
  saveNow();
  submit(way).then(
    () => announce(way === "undo" ? t("editor.bar.undone") : t("editor.bar.redone")),
    notifyError,
  );
}

/** Ctrl-Z, Ctrl-Shift-Z and Ctrl-Y. A text field keeps them for its own undo. */
export function undoKeys(event: KeyboardEvent) {
  if (isLocked() || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  const typing = (event.target as Element).matches("textarea, input:not([type=range], [type=file])");
  if (typing || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** Or a print, a game or the shelf could miss what was just typed. */
function saveFirst() {
  saveNow();
  return settled();
}

function toShelf(event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // in another tab
  event.preventDefault();
  saveFirst().then(() => go(routes.shelf));
}

export function StudioBar({ state }: { state: StudioState }) {
  const [open, setOpen] = useState<{ Dialog: StudioDialog } | null>(null);
  const { Play, Share, sharesUnfinished } = studioBackend;
  const editing = state.editable;
  const title = state.deck?.title ?? state.file;
  const ask =
    (Dialog: StudioDialog, unfinished = false) =>
    async () => {
      await saveFirst();
      if (unfinished || studio.state?.shelf_name) setOpen({ Dialog });
      else if (studio.state && isBegun(studio.state)) notify(t("editor.play.begun"));
      else notifyError(t("editor.play.broken"));
    };

  return (
    <header class="bar studio-bar">
      <a class="tool" href={routes.shelf} onClick={toShelf} title={t("page.common.shelf")}>
        <Icon name="left" />
        <span class="tool-label">{t("page.common.shelf")}</span>
      </a>
      <p class="eyebrow">{t("editor.bar.studio")}</p>
      <h1 {...focusFallback}>
        <span lang={state.deck?.language} dir="auto">
          {title}
        </span>
        <small title={state.file}>
          {editing ? saving(state) : state.read_only ? t("editor.bar.read-only") : t("editor.bar.watching")}
        </small>
      </h1>
      {state.deck && <VerdictButton state={state} />}
      {editing && (
        <Tool icon="undo" label={t("editor.bar.undo")} idle={!state.can_undo} onClick={() => step("undo")} />
      )}
      {editing && (
        <Tool icon="redo" label={t("editor.bar.redo")} idle={!state.can_redo} onClick={() => step("redo")} />
      )}
      <HistoryButton state={state} />
      <button type="button" class="button" onClick={ask(Share, sharesUnfinished)}>
        {t("editor.bar.share")}
      </button>
      <button type="button" class="button primary" onClick={ask(Play)}>
        {t("editor.bar.play")}
      </button>
      {open && <open.Dialog state={state} onClose={() => setOpen(null)} />}
    </header>
  );
}

function saving({ history }: StudioState): string {
  const waiting: { failure?: string; timer?: number; held?: boolean }[] = [...studio.unsaved];
  if (waiting.some(({ failure, held }) => failure || held) || studioBackend.unkept?.())
    return t("editor.bar.unsaved");
  if (studio.sending || waiting.some(({ timer }) => timer)) return t("editor.bar.saving");
  if (history?.overwritten) return t("editor.bar.overwritten");
  return history?.origin === "outside" ? t("editor.bar.changed-outside") : t("editor.bar.saved");
}
